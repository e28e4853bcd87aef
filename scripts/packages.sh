# shellcheck shell=bash
# What building and testing need, and how to get what is missing. It runs on the bash 3.2 of macOS too.
#
# Each entry is "PACKAGES:PROOFS" or "PACKAGES:PROOFS:LEAST VERSION", with commas between alternatives. Of the
# Debian packages, the first that is on offer and new enough is installed; `-` means that none is needed. A
# proof that it is there already is a command or a file.

# shellcheck disable=SC2034 # The scripts that source this file use them.
program_needs=(
  g++:c++:12 cmake:cmake:3.25 ninja-build:ninja
  "libboost-dev,libboost1.81-dev:boost/unordered/unordered_flat_map.hpp:1.81"
  rapidjson-dev:rapidjson/reader.h
  libfmt-dev:fmt/format.h:9 libexpected-dev:tl/expected.hpp libcli11-dev:CLI/CLI.hpp:2
  libedit-dev:editline/readline.h zlib1g-dev:zlib.h
  libsqlite3-dev:sqlite3.h:3.38 libsodium-dev:sodium.h libqrencode-dev:qrencode.h
)
page_needs=(emscripten:emcmake:3.1.6 nodejs:node:18 npm:npm)
package_needs=(
  python3-dev:python3-config python3-venv:ensurepip/__init__.py dpkg-dev:dpkg-shlibdeps file:file
)
native_test_needs=(
  libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h librapidcheck-dev:rapidcheck.h
  libbenchmark-dev:benchmark/benchmark.h nlohmann-json3-dev:nlohmann/json.hpp:3.11
  # FLINT 3 has taken in the other three.
  libflint-dev:flint/fmpz.h "libcalcium-dev,-:calcium/ca.h,flint/ca.h"
  "libantic-dev,-:antic/nf.h,flint/nf.h" "libflint-arb-dev,-:arb.h,flint/arb.h"
)
test_needs=(
  "${native_test_needs[@]}" "${package_needs[@]}"
  # The Clang that Emscripten brings: 14 on Debian 12, and 19 on Debian 13.
  "clang-14,clang-19:clang++-14,clang++-19" "libclang-rt-14-dev,libclang-rt-19-dev:sanitizer/asan_interface.h"
  "lld-14,lld-19:ld.lld-14,ld.lld-19"
  # The first is three times as fast.
  "clang-tidy-22,clang-tidy-19:clang-tidy-22,clang-tidy-19"
  # Each version lays code out differently, so where apt has no 14, ./test takes it from PyPI.
  "clang-format-14,-:clang-format-14,build/formatter/bin/clang-format"
  shellcheck:shellcheck fonts-dejavu-core:DejaVuSans.ttf
  "chromium-headless-shell:chromium-headless-shell,chromium" "firefox-esr:firefox-esr,firefox"
  webkit2gtk-driver:WebKitWebDriver xvfb:xvfb-run xauth:xauth
  curl:curl lintian:lintian
  openssl:openssl zbar-tools:zbarimg
)

# name_for dnf|brew PACKAGE  prints what that package manager calls a Debian package, if it has it
name_for() {
  local names
  case $2 in
    g++) names="gcc-c++ -" ;;
    ninja-build) names="ninja-build ninja" ;;
    libboost-dev) names="boost-devel boost" ;;
    nlohmann-json3-dev) names="json-devel nlohmann-json" ;;
    rapidjson-dev) names="rapidjson-devel rapidjson" ;;
    libfmt-dev) names="fmt-devel fmt" ;;
    libexpected-dev) names="expected-devel tl-expected" ;;
    libcli11-dev) names="cli11-devel cli11" ;;
    libedit-dev) names="libedit-devel -" ;;
    zlib1g-dev) names="zlib-devel -" ;;
    libsqlite3-dev) names="sqlite-devel sqlite" ;;
    libsodium-dev) names="libsodium-devel libsodium" ;;
    libqrencode-dev) names="qrencode-devel qrencode" ;;
    emscripten) names="- emscripten" ;;
    nodejs) names="nodejs node" ;;
    npm) names="npm node" ;;
    cmake) names="cmake cmake" ;;
    *) return ;;
  esac
  if [[ $1 == dnf ]]; then names=${names% *}; else names=${names#* }; fi
  [[ $names == - ]] || echo "$names"
}

has() { command -v "$1" >/dev/null; }

# The tests look in a folder of their own.
if [[ -n ${RECKON_SEARCH_FOLDER-} ]]; then
  search_folders=("$RECKON_SEARCH_FOLDER")
else
  search_folders=(
    ${CONDA_PREFIX:+"$CONDA_PREFIX/include"} /usr/local/include /opt/homebrew/include /usr/include
    /usr/lib/llvm-{14,19}/lib/clang/*/include /usr/share/fonts/{truetype/,}* /usr/lib/python3.*
  )
  if has xcrun; then search_folders+=("$(xcrun --show-sdk-path 2>/dev/null || true)/usr/include"); fi
fi

first_version() { sed -nE '1s/^([0-9]+:)?[^0-9]*([0-9]+(\.[0-9]+)*).*/\2/p'; }

# is_at_least VERSION LEAST  holds too if either is unknown
is_at_least() {
  [[ -z $1 || -z $2 || $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]
}

# Prints the version of a command or header, if it is quick to tell, and fails if it is not there.
installed_version() {
  local folder
  if has "$1"; then
    case $1 in
      c++) c++ -dumpversion 2>/dev/null | first_version || return ;;
      cmake | node) "$1" --version | first_version ;;
    esac
    return 0
  fi
  for folder in "${search_folders[@]}"; do
    [[ -f $folder/$1 ]] || continue
    case $1 in
      fmt/*) sed -n 's/^#define FMT_VERSION \(.*\)....$/\1/p' "$folder"/fmt/{base,core}.h 2>/dev/null || true ;;
      nlohmann/*) sed -nE '1,9s/.*version ([0-9.]+).*/\1/p' "$folder/$1" ;;
    esac
    return 0
  done
  return 1
}

is_present() {
  local packages proofs least proof version
  IFS=: read -r packages proofs least <<<"$1"
  for proof in ${proofs//,/ }; do
    version=$(installed_version "$proof") && is_at_least "$version" "$least" && return
  done
  return 1
}

# Prints the package that would meet a need; or fails, and prints what falls short.
choose_package() {
  local packages proofs least package offered shortfall=
  IFS=: read -r packages proofs least <<<"$1"
  for package in ${packages//,/ }; do
    [[ $package == - ]] && return
    # A name that other packages merely mention has no candidate.
    offered=$(LC_ALL=C apt-cache policy "$package" 2>/dev/null |
      awk -v name="$package:" '/^[^ ]/ { mine = $1 == name } mine && /Candidate:/ { print $2 }' | first_version)
    [[ -n $offered ]] || continue
    if is_at_least "$offered" "$least"; then
      echo "$package"
      return
    fi
    shortfall=${shortfall:-"$package $least or later, but apt has $offered"}
  done
  echo "${shortfall:-${packages%%,*}, which apt does not have}"
  return 1
}

# advise NEED…  says what to install on a system without apt
advise() {
  local manager='' need packages proofs least name names='' others='' versions=''
  if has dnf; then manager=dnf; elif has brew || has xcrun; then manager=brew; fi
  for need in "$@"; do
    IFS=: read -r packages proofs least <<<"$need"
    name=${manager:+$(name_for "$manager" "${packages%%,*}")}
    [[ -z $name || "$names " == *" $name "* ]] || names+=" $name"
    [[ -z $name ]] || versions+=${least:+", $name $least"}
    case $name:$manager:${packages%%,*} in
      :brew:g++ | :brew:libedit-dev | :brew:zlib1g-dev) name="Apple's command line tools: xcode-select --install" ;;
      :*:emscripten) name="Emscripten $least or later, from https://emscripten.org (only the page needs it)" ;;
      :*) name="what Debian calls ${packages%%,*}${least:+, $least or later}" ;;
      *) continue ;;
    esac
    [[ $others == *"$name"* ]] || others+="  $name"$'\n'
  done
  echo "Reckon needs these. Install them and try again:"
  printf %s "$others"
  if [[ $manager == dnf ]]; then manager="sudo dnf"; fi
  [[ -z $names ]] || echo "  $manager install$names"
  [[ -z $versions ]] || echo "The oldest that will do: ${versions#, }."
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named needs that are missing or too old. Unless it can meet them all, it installs
# nothing, says what is wanted, and fails.
require() {
  local need choice missing=() packages=() shortfalls=()
  for need in "$@"; do
    is_present "$need" || missing+=("$need")
  done
  ((${#missing[@]} == 0)) && return

  if ! has apt-get; then
    advise "${missing[@]}"
    exit 2
  fi
  if ((EUID == 0)) || has sudo; then
    echo "Some packages are missing. Asking apt for them$( ((EUID == 0)) || echo ", through sudo")."
    as_root apt-get update -qq || echo "Some package lists could not be updated; trying with those at hand."
  fi
  for need in "${missing[@]}"; do
    if ! choice=$(choose_package "$need"); then
      shortfalls+=("$choice")
    elif [[ -n $choice ]]; then
      packages+=("$choice")
    fi
  done
  if ((${#shortfalls[@]} > 0)); then
    echo "Nothing was installed, since Reckon needs:"
    printf '  %s\n' "${shortfalls[@]}"
    echo "Debian 12 and 13 have it all, once their package lists are up to date."
    exit 2
  fi
  ((${#packages[@]} == 0)) && return
  if ((EUID != 0)) && ! has sudo; then
    echo "Reckon needs some packages. As root, run: apt-get install ${packages[*]}"
    exit 2
  fi
  echo "Installing with apt-get: ${packages[*]}"
  if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"; then
    echo "Could not install: ${packages[*]}"
    exit 2
  fi
} >&2
