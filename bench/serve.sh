#!/usr/bin/env bash
# bench/serve.sh  loads `reckon serve` with wrk: plate.check, and as a baseline a small static file
set -euo pipefail
cd "$(dirname "$0")/.."

coproc { exec build/reckon serve --port 0; }
trap 'kill "$COPROC_PID"' EXIT
read -r announcement <&"${COPROC[0]}"
address=${announcement##* }

rate() {
  wrk --threads 1 --connections 32 --duration 5s "$@" | awk '/Non-2xx|Socket errors/ { exit 1 } /^Requests/ { print int($2) }'
}

checks=$(rate --script bench/plate_check.lua "${address%/}/api/v1/plate.check")
baseline=$(rate "${address%/}/manifest.webmanifest")
echo "plate.check: $checks a second, $((100 * checks / baseline))% of the rate for a small static file ($baseline)"
