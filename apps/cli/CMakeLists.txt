find_package(CLI11 2 REQUIRED)
find_library(RECKON_LIBEDIT edit REQUIRED)
find_library(RECKON_LIBQRENCODE qrencode REQUIRED)

add_executable(reckon)
reckon_sources(reckon .)
reckon_configure(reckon reckon_server reckon_schema reckon_api CLI11::CLI11 ${RECKON_LIBEDIT} ${RECKON_LIBQRENCODE})
# Nothing here is hot, and full optimisation would double its time to compile.
target_compile_options(reckon PRIVATE $<$<CONFIG:Release>:-O1>)
target_include_directories(reckon PRIVATE ..)
set_target_properties(reckon PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS reckon)

# The program describes itself, so the manual page and the completions cannot fall behind.
function(reckon_describe file)
  set(path ${PROJECT_BINARY_DIR}/share/${file})
  cmake_path(GET path PARENT_PATH built_in)
  cmake_path(GET file PARENT_PATH folder)
  add_custom_command(OUTPUT ${path} DEPENDS reckon VERBATIM
    COMMAND ${CMAKE_COMMAND} -E make_directory ${built_in}
    COMMAND reckon ${ARGN} > ${path})
  target_sources(manual PRIVATE ${path})
  install(FILES ${path} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} OPTIONAL)
endfunction()

add_custom_target(manual ALL)
reckon_describe(man/man1/reckon.1 manual)
reckon_describe(bash-completion/completions/reckon completion bash)
reckon_describe(zsh/vendor-completions/_reckon completion zsh)
reckon_describe(fish/vendor_completions.d/reckon.fish completion fish)
