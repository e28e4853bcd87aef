find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# The library under test keeps its own optimisation. Here, more would cost more time than it saves.
add_compile_options($<$<CONFIG:Release>:-Og>)

add_library(test_support STATIC)
reckon_configure(test_support FOLDERS support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE RECKON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC GTest::gmock_main rapidcheck reckon_core)

# Calcium is the independent oracle for exact arithmetic.
add_library(calcium_oracle INTERFACE)
find_path(FLINT_INCLUDE_DIR fmpz.h PATH_SUFFIXES flint REQUIRED)
target_include_directories(calcium_oracle SYSTEM INTERFACE ${FLINT_INCLUDE_DIR})
target_link_libraries(calcium_oracle INTERFACE calcium flint-arb antic flint gmp mpfr)

function(reckon_tests name)
  file(GLOB_RECURSE present CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT present)
    return()
  endif()
  add_executable(${name}_tests)
  reckon_configure(${name}_tests FOLDERS ${name} USES test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

reckon_tests(core)
reckon_tests(number reckon_number calcium_oracle)
reckon_tests(expr reckon_expr calcium_oracle)
reckon_tests(plate reckon_plate)
reckon_tests(target reckon_target)
reckon_tests(mathem reckon_mathem)
reckon_tests(api reckon_api)
reckon_tests(cli)
if(TARGET cli_tests)
  add_dependencies(cli_tests reckon)
endif()
