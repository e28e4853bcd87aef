add_executable(fuzzer)
reckon_sources(fuzzer .)
reckon_configure(fuzzer reckon_server reckon_api)
target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

# The seeds of each target are a test.
file(GLOB folders CONFIGURE_DEPENDS seeds/*)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  add_test(NAME ${name}_seeds COMMAND ${CMAKE_COMMAND} -E env RECKON_FUZZ=${name} $<TARGET_FILE:fuzzer> -runs=0 ${folder})
endforeach()
