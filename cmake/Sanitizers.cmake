# Initial settings, for `cmake -C`, of a build under AddressSanitizer and UndefinedBehaviorSanitizer.
find_program(CMAKE_CXX_COMPILER NAMES clang++-14 clang++-19 REQUIRED)
set(CMAKE_BUILD_TYPE Sanitize CACHE STRING "")
set(CMAKE_CXX_FLAGS_SANITIZE
  "-gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS_SANITIZE -fuse-ld=lld CACHE STRING "")
set(RECKON_DEVELOP ON CACHE BOOL "")
set(RECKON_SANITIZED ON CACHE BOOL "")
set(RECKON_PROGRAM ON CACHE BOOL "")
set(RECKON_PAGE OFF CACHE BOOL "")
