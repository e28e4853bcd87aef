#!/usr/bin/env bash
# Installs and packages what is in build/, and uses the results as a stranger would.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT

expect() {
  local wanted=$1 output
  output=$("${@:2}")
  if [[ $output != *"$wanted"* ]]; then
    echo "Expected \"$wanted\" from ${*:2}, but got: $output" >&2
    exit 1
  fi
}

works_from() {
  local reckon=$1/bin/reckon address server
  expect "reckon 1." "$reckon" --version
  expect "1 = 3! − 7 + 2" "$reckon" plate solve 1372
  expect "countdown census" cat "$1/share/man/man1/reckon.1"
  # shellcheck disable=SC2016 # The inner shell expands these.
  expect "solve" bash -c 'source "$0"; COMP_WORDS=(reckon plate so) COMP_CWORD=2; _reckon; echo "${COMPREPLY[@]}"' \
    "$1/share/bash-completion/completions/reckon"

  coproc { cd / && exec "$reckon" serve --port 0; }
  server=$COPROC_PID
  read -r address <&"${COPROC[0]}"
  expect "<title>Reckon" curl --silent --fail --noproxy '*' "${address##* }"
  kill "$server"
  wait "$server"
}

example_works() {
  cmake -S "examples/$1" -B "$scratch/$1" -G Ninja --log-level=WARNING "${@:2}"
  cmake --build "$scratch/$1"
  expect "1 = 3! − 7 + 2" "$scratch/$1/solve_plate"
}

cmake --install build --prefix "$scratch/prefix" >/dev/null
works_from "$scratch/prefix"
example_works installed -DCMAKE_PREFIX_PATH="$scratch/prefix"

cpack --config build/CPackConfig.cmake -B "$scratch/package"
dpkg-deb --extract "$scratch"/package/reckon_*.deb "$scratch/unpacked"
works_from "$scratch/unpacked/usr"

if commit=$(git rev-parse HEAD 2>/dev/null); then
  example_works fetched -DRECKON_URL="file://$root" -DRECKON_COMMIT="$commit" -DCMAKE_UNITY_BUILD=ON
else
  echo "Skipped the FetchContent example: this is not a git checkout."
fi
