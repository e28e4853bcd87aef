cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(reckon 1.0 REQUIRED)

add_executable(solve_plate ../solve_plate.cpp)
target_link_libraries(solve_plate PRIVATE reckon::reckon)
