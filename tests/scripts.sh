#!/usr/bin/env bash
# What ./run does on systems that it is not running on, against stand-ins for their package managers; and
# that ./test cannot lose a failure.
# shellcheck disable=SC2016 # The stand-ins and inner shells expand these.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

bare_system() {
  rm -rf bin && mkdir bin
  for tool in awk env sed sort; do ln -s "$(command -v $tool)" bin; done
  stand_in sudo 'exec "$@"'
}

# with_apt PACKAGE=VERSION…  offers every other package at version 99
with_apt() {
  bare_system
  printf '%s\n' "$@" >offers
  stand_in apt-get 'echo "ran apt-get $*"'
  stand_in apt-cache 'v=$(sed -n "s/^$2=//p" offers); printf "%s:\n  Installed: (none)\n  Candidate: %s\n" "$2" "${v:-99}"'
}

require() {
  output=$(PATH=$scratch/bin RECKON_SEARCH_FOLDER=$scratch "$BASH" -euo pipefail -c \
    'source "$0"; require "${program_needs[@]}" "${page_needs[@]}" ${1:+"${test_needs[@]}"}' \
    "$root/scripts/packages.sh" "$@" 2>&1) || output+=" status $?"
}

# expect PATTERN…  of the last output; one that starts with ! must be absent
expect() {
  local pattern
  for pattern in "$@"; do
    if grep -qE -- "${pattern#!}" <<<"$output"; then [[ $pattern != !* ]]; else [[ $pattern == !* ]]; fi && continue
    printf 'Expected %s in:\n%s\n' "$pattern" "$output" >&2
    exit 1
  done
}

# Debian 12
with_apt libboost-dev=1.74.0.3 libboost1.81-dev=1.81.0-5+deb12u1 g++=4:12.2.0-3 emscripten=3.1.6~dfsg-5
require tests
expect "ran apt-get install .* g\+\+ .*libboost1.81-dev .*emscripten .*libcalcium-dev .*clang-14" "!libboost-dev" "!status"

# Debian 13, where the old names are still mentioned
with_apt libboost-dev=1.83.0.2+b2 {libboost1.81-dev,libcalcium-dev,libantic-dev,libflint-arb-dev}="(none)" \
  {clang-14,libclang-rt-14-dev,lld-14,clang-format-14}="(none)"
require tests
expect "ran apt-get install .*libboost-dev .*libflint-dev .*clang-19 libclang-rt-19-dev" "!1\.81|calcium|-14" "!status"

# Ubuntu 22.04, with its own CMake installed
with_apt g++=4:11.2.0-1ubuntu1 cmake=3.22.1-1ubuntu1 libboost-dev=1.74.0.3 libboost1.81-dev="(none)" nodejs=12.22.9~dfsg-1
stand_in cmake 'echo cmake version 3.22.1'
require
expect "g\+\+ 12 or later, but apt has 11.2.0" "cmake 3.25 .* 3.22.1" "libboost-dev 1.81" "nodejs 18" "status 2" "!apt-get install"
stand_in cmake 'echo cmake version 4.1.0'
require
expect "!cmake" "status 2"

# Fedora, macOS and any other
bare_system && stand_in dnf 'echo ran'
require
expect "sudo dnf install gcc-c\+\+ cmake ninja-build boost-devel" "emscripten.org" "status 2" "!^ran|Debian"
bare_system && stand_in brew 'echo ran'
require
expect "brew install cmake ninja boost .* emscripten node$" "xcode-select --install" "status 2" "!^ran|Debian|sudo"
bare_system
require
expect "what Debian calls libfmt-dev, 9 or later" "status 2"

lanes() {
  output=$(bash -euo pipefail -c 'source "$0"
    stage_good() { echo fine; }
    stage_bad() { false; echo "went on"; }
    stage_long() { sleep 20; echo "was not stopped"; }
    '"$1"'; await_lanes' "$root/scripts/stages.sh" 2>&1) || output+=" status $?"
}

lanes 'start_lane 0 good; start_lane 1 good good'
expect "fine" "good passed" "!status"
lanes 'start_lane 0 long; start_lane 0 bad good'
expect "bad FAILED" "status 1" "!went on|fine|not stopped"
lanes 'choose_stages good; start_lane 0 bad good'
expect "good passed" "!bad|status"
