cmake_minimum_required(VERSION 3.25)
project(reckon VERSION 1.0.0 DESCRIPTION "Three arithmetic puzzles on one exact engine" LANGUAGES CXX)

option(RECKON_PROGRAM "Build the reckon program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(RECKON_DEVELOP "Build tests, benchmarks and tools, with warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(apps/wasm)
  return()
endif()

if(RECKON_PROGRAM)
  add_subdirectory(apps/cli)
endif()
if(RECKON_DEVELOP)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(tools)
endif()
