find_package(ZLIB REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_library(RECKON_LIBSODIUM sodium REQUIRED)

add_library(reckon_server STATIC)
reckon_sources(reckon_server .)
reckon_configure(reckon_server reckon_schema reckon_api reckon_together ZLIB::ZLIB SQLite::SQLite3 ${RECKON_LIBSODIUM})
set_target_properties(reckon_server PROPERTIES UNITY_BUILD ON)
target_include_directories(reckon_server PUBLIC ..)
# Asio takes long to compile and gains little from more optimisation.
target_compile_options(reckon_server PRIVATE $<$<CONFIG:Release>:-O1>)
