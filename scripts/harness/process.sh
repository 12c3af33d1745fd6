# shellcheck shell=bash disable=SC2034
# The scratch folder, background jobs and limits. Every job gets a process group of its own,
# so that ending it ends its children too. One watchdog stands in for `timeout`, which macOS
# lacks and which would cost a process for each case.

TICK_MS=50
LARGEST_OUTPUT_KB=1048576
STACK_KB=1048576 # Without a memory limit. Endless recursion must not take the whole machine.
WORKER=0

start_job() {
  set -m
  "$@" &
  set +m
}

# Ends the jobs that are still running. A worker passes the signal on to its program.
stop_jobs() {
  local job
  if read -r job _ <"$SCRATCH/running.$WORKER" && [[ -n $job ]]; then kill -KILL -- "-$job"; fi
  for job in $(jobs -p); do kill -TERM -- "-$job"; done
  wait
} 2>/dev/null

open_scratch() {
  SCRATCH=''
  trap 'trap "" INT TERM HUP; stop_jobs; [[ -z $SCRATCH ]] || rm -rf -- "$SCRATCH"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM HUP PIPE
  SCRATCH=$(mktemp -d "$(absolute_path "${TMPDIR:-/tmp}")/run_tests.XXXXXX") || exit 2
  echo >"$SCRATCH/empty_line"
  start_job watchdog >/dev/null 2>&1
}

# Kills a program that has been seen in the same running.N file for longer than its limit.
watchdog() {
  local file worker process limit seen=() waited=()
  while sleep "0.0$TICK_MS" && kill -0 $$; do
    for file in "$SCRATCH"/running.*; do
      worker=${file##*.}
      process=''
      read -r process limit <"$file"
      [[ -n $process ]] || continue
      if [[ $process != "${seen[worker]-}" ]]; then
        seen[worker]=$process waited[worker]=0
      elif (((waited[worker] += TICK_MS) >= limit)); then
        kill -KILL -- "-$process"
      fi
    done
  done
}

# run_limited FOLDER PREFIX MILLISECONDS MEGABYTES COMMAND...
# Runs in FOLDER, with its streams in PREFIX.stdout and PREFIX.stderr. Sets STATUS and ELAPSED_MS.
run_limited() {
  local folder=$1 prefix=$2 limit=$3 megabytes=$4 TIMEFORMAT=%3R line seconds
  shift 4
  {
    time {
      set -m
      (
        cd "$folder" || exit
        ulimit -c 0
        ulimit -f $LARGEST_OUTPUT_KB 2>/dev/null # Fails only where the limit is lower already.
        if [[ -n $megabytes ]] || ! ulimit -S -s $STACK_KB 2>/dev/null; then ulimit -S -s hard; fi
        [[ -z $megabytes ]] || ulimit -v $((megabytes * 1024)) || exit
        exec "$@"
      ) <&0 >"$prefix.stdout" 2>"$prefix.stderr" &
      set +m
      # Overwritten, because ext4 waits for the disk when a file is emptied and written again.
      echo "$! $limit" 1<>"$SCRATCH/running.$WORKER"
      wait $!
      STATUS=$?
    }
  } 2>"$prefix.time"
  echo 1<>"$SCRATCH/running.$WORKER"
  kill -KILL -- "-$!" 2>/dev/null
  # The time comes last, after anything that the shell says about a signal.
  while read -r line; do seconds=$line; done <"$prefix.time"
  ELAPSED_MS=$((10#${seconds/./}))
}

# run_on_input INPUT FOLDER PREFIX IN,OUT MILLISECONDS MEGABYTES COMMAND...
# Runs a program on a copy of INPUT, and sets ANSWER to where its answer should be. One that uses
# files gets an empty line as standard input, which shows whether it has read from there.
run_on_input() {
  local copy=$2/${4%,*} stdin=$SCRATCH/empty_line
  ANSWER=$2/${4#*,}
  if [[ $4 == -,* ]]; then copy=$3.stdin stdin=$3.stdin; fi
  if [[ $4 == *,- ]]; then ANSWER=$3.stdout; fi
  if read_small "$1"; then printf '%s' "$TEXT"; else cat "$1"; fi >"$copy" ||
    die "cannot copy $1 to the scratch folder"
  { run_limited "$2" "$3" "${@:5}"; read -r -n 1 && READ_STDIN=false || READ_STDIN=true; } <"$stdin"
}

# Puts a file into TEXT without starting a process. Fails if it is long or holds a NUL.
read_small() {
  [[ -r $1 ]] && ! IFS= read -r -d '' -n 65536 TEXT <"$1" && return
  SAW_LARGE_FILE=true
  return 1
}
