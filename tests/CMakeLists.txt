find_package(GTest REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED)

# The library under test keeps its own optimisation. Here, more would cost more time than it saves.
add_compile_options($<$<CONFIG:Release>:-Og>)

add_library(test_support STATIC)
reckon_sources(test_support support)
reckon_configure(test_support)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC RECKON_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC GTest::gmock_main nlohmann_json::nlohmann_json rapidcheck reckon_core)

# Calcium is the independent oracle for exact arithmetic.
add_library(calcium_oracle INTERFACE)
find_path(FLINT_INCLUDE_DIR fmpz.h PATH_SUFFIXES flint REQUIRED)
target_include_directories(calcium_oracle SYSTEM INTERFACE ${FLINT_INCLUDE_DIR})
if(NOT EXISTS ${FLINT_INCLUDE_DIR}/ca.h)  # Before FLINT 3, these were libraries of their own.
  target_link_libraries(calcium_oracle INTERFACE calcium flint-arb antic)
endif()
target_link_libraries(calcium_oracle INTERFACE flint gmp mpfr)

if(RECKON_PRECOMPILE)
  target_precompile_headers(test_support PRIVATE <gmock/gmock.h> <rapidcheck.h> <fmt/format.h> <tl/expected.hpp>
    <algorithm> <filesystem> <fstream> <span> <variant>)
endif()

# The tests take longer to compile than the library, so the sanitized build borrows them from the plain one. The library
# comes first, so that of each inline function the linker keeps the sanitized copy.
if(RECKON_SANITIZED)
  file(STRINGS ${RECKON_TEST_OBJECTS} objects REGEX "\\.o$")
  list(FILTER objects EXCLUDE REGEX "/cli_tests")
  set(layers server schema api together digits plate target mathem play expr number json core)
  list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:reckon_\\0>")
  add_executable(sanitized_tests ${PROJECT_SOURCE_DIR}/examples/referee.cpp ${layers})
  reckon_configure(sanitized_tests ${objects} test_support reckon_server calcium_oracle)
  add_test(NAME library COMMAND sanitized_tests --gtest_brief=1)
  return()
endif()

add_custom_target(all_tests)

function(reckon_tests name)
  add_executable(${name}_tests)
  reckon_sources(${name}_tests ${name})
  reckon_configure(${name}_tests test_support ${ARGN})
  if(RECKON_PRECOMPILE)
    target_precompile_headers(${name}_tests REUSE_FROM test_support)
  endif()
  add_dependencies(all_tests ${name}_tests)
  set_property(TARGET all_tests APPEND PROPERTY objects $<TARGET_OBJECTS:${name}_tests>)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

reckon_tests(core)
reckon_tests(json reckon_schema reckon_json)
reckon_tests(number reckon_number calcium_oracle)
reckon_tests(expr reckon_expr calcium_oracle)
reckon_tests(plate reckon_plate)
reckon_tests(digits reckon_api)
reckon_tests(target reckon_target)
reckon_tests(mathem reckon_mathem)
reckon_tests(play reckon_api)
reckon_tests(together reckon_api)
reckon_tests(api reckon_api)
reckon_tests(server reckon_server)
# Built as a user would: C++17, with nothing but the public headers.
add_library(referee SHARED ${PROJECT_SOURCE_DIR}/examples/referee.cpp)
target_link_libraries(referee PRIVATE reckon::reckon)
reckon_tests(plugin referee)
reckon_tests(cli)
add_dependencies(cli_tests reckon)
set_tests_properties(cli PROPERTIES COST 100)  # The longest starts first.

get_property(objects TARGET all_tests PROPERTY objects)
file(GENERATE OUTPUT objects.txt CONTENT "$<JOIN:${objects},\n>\n")
