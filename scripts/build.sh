# shellcheck shell=bash
# Building into build/, for ./run and ./test.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}
# Huge pages make Clang a tenth faster. Only compilers get them, since some tests measure memory.
compiler_settings=(GLIBC_TUNABLES=glibc.malloc.hugetlb=1)

# [project=SOURCES] configure FOLDER [SETTING…]
configure() {
  cmake -S "${project:-$root}" -B "$root/$1" -G Ninja -DCMAKE_UNITY_BUILD=ON --log-level=WARNING "${@:2}"
}

configure_for_development() {
  grep -qs '^RECKON_PRECOMPILE:BOOL=ON' "$root/build/CMakeCache.txt" && [[ -f $root/build/build.ninja ]] && return
  configure build -DRECKON_DEVELOP=ON -DRECKON_PRECOMPILE=ON -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
}

# Builds the named targets, in silence when they are up to date.
build() (
  mkdir -p "$root/build"
  # Several commands may start at once on a fresh clone.
  exec 9>"$root/build/.lock"
  if command -v flock >/dev/null; then flock 9; fi
  [[ -f $root/build/build.ninja ]] || configure build
  env "${compiler_settings[@]}" cmake --build "$root/build" --target "$@" |
    awk '!/Re-checking globbed|no work to do/ { print; fflush() }'
)

# use_python_tools REQUIREMENTS…  puts them on the PATH, from an environment in build/python
use_python_tools() {
  local tools=$root/build/python list
  [[ -x $tools/bin/pip ]] || python3 -m venv "$tools"
  PATH=$tools/bin:$PATH
  for list in "$@"; do
    cmp -s "$list" "$tools/${list##*/}" || { pip install --quiet --no-compile -r "$list" && cp "$list" "$tools"; }
  done
}
