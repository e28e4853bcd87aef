find_package(CLI11 2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

add_executable(reckon)
reckon_configure(reckon FOLDERS . USES reckon_api CLI11::CLI11 PkgConfig::libedit)
target_include_directories(reckon PRIVATE ..)
set_target_properties(reckon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
