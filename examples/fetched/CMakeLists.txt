cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(reckon GIT_REPOSITORY ${RECKON_URL} GIT_TAG ${RECKON_COMMIT})
FetchContent_MakeAvailable(reckon)

add_executable(solve_plate ../solve_plate.cpp)
target_link_libraries(solve_plate PRIVATE reckon::reckon)
