# Initial settings, for `cmake -C`, of a build under AddressSanitizer and UndefinedBehaviorSanitizer.
set(CMAKE_CXX_COMPILER clang++-14 CACHE STRING "")
set(CMAKE_BUILD_TYPE Sanitize CACHE STRING "")
# The check of function types makes Clang 14 fail on the server's coroutines.
set(CMAKE_CXX_FLAGS_SANITIZE
  "-gline-tables-only -fsanitize=address,undefined -fno-sanitize=function -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS" CACHE STRING "")
set(RECKON_DEVELOP ON CACHE BOOL "")
set(RECKON_SANITIZED ON CACHE BOOL "")
set(RECKON_PAGE OFF CACHE BOOL "")
