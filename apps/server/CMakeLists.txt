find_package(ZLIB REQUIRED)

add_library(reckon_server STATIC)
reckon_sources(reckon_server .)
reckon_configure(reckon_server reckon_api ZLIB::ZLIB)
target_include_directories(reckon_server PUBLIC ..)
# Beast takes long to compile and gains little from more optimisation.
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
