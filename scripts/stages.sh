# shellcheck shell=bash
# Runs the functions named stage_NAME in lanes, side by side, so that no core is idle while one stage waits.
# Each stage writes to build/logs/NAME.log, which is shown whole when it ends. The first failure ends them all.

chosen=
lanes=()

fail() {
  echo "$1" >&2
  exit "${2:-1}"
}

# choose_stages [STAGE…]  none means all
choose_stages() {
  local stage
  for stage in "$@"; do
    declare -F "stage_$stage" >/dev/null || fail "There is no stage \"$stage\". See the top of ./test." 2
  done
  chosen=$*
}

run_stage() {
  local log=build/logs/$1.log started=$SECONDS status verdict=passed
  echo "== $1 started"
  # Not as a condition, where bash would ignore `set -e` inside it.
  set +e
  (
    set -e
    TIMEFORMAT="Processor time: %0U s, and %0S s in the system"
    time "stage_$1"
  ) </dev/null &>"$log"
  status=$?
  set -e
  ((status == 0)) || verdict=FAILED
  echo "== $1 $verdict after $((SECONDS - started)) s" >>"$log"
  flock build/logs/.lock cat <(echo "== $1") "$log"
  return "$status"
}

# start_lane NICENESS STAGE…
start_lane() {
  mkdir -p build/logs
  trap stop_lanes EXIT
  # Each lane is a process group, so that it can be stopped with all that it started.
  set -m
  (
    set +m
    renice -n "$1" -p "$BASHPID" &>/dev/null || true
    for stage in "${@:2}"; do
      if [[ -z $chosen || " $chosen " == *" $stage "* ]]; then run_stage "$stage"; fi
    done
  ) &
  set +m
  lanes+=($!)
}

stop_lanes() {
  local lane
  for lane in "${lanes[@]}"; do kill -- "-$lane" 2>/dev/null || true; done
}

await_lanes() {
  local lane running
  while ((${#lanes[@]} > 0)); do
    sleep 0.2
    running=()
    for lane in "${lanes[@]}"; do
      if kill -0 "$lane" 2>/dev/null; then running+=("$lane"); else wait "$lane" || exit 1; fi
    done
    lanes=("${running[@]}")
  done
}
