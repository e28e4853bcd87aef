# Gives a target every source under a folder.
#
# Most compile time goes to shared headers, so a unity build reads them once for the whole target.
function(reckon_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
endfunction()

# Gives a target the project's compiler settings, and links it to the libraries named after it.
function(reckon_configure target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${RECKON_DEVELOP}>:-Werror>
    # GCC 12 sees overlapping copies in plain string concatenation.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    # GCC 13 and 14 take any reference for dangling if the call that gave it was passed a temporary.
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>>:-Wno-dangling-reference>
    # GCC spends less time collecting its garbage, and position-independent code can still be inlined.
    "$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432;-fno-semantic-interposition>"
    # Fused multiply-adds would round differently from one processor to the next.
    -ffp-contract=off)
  target_link_libraries(${target} PRIVATE reckon_dependencies ${ARGN})
endfunction()
