# shellcheck shell=bash disable=SC2034,SC2153
# Takes the selected cases through their verdicts, several at a time.

BATCH=50 # Bash holds on to memory for each program that it has run, which slows every later fork.

write_missing_answers() {
  while read_case; do
    [[ ! -e $EXPECTED ]] || continue
    locate_problem "${PROBLEMS[PROBLEM]}"
    build_reference
    if run_reference "$INPUT" "$SCRATCH/update"; then
      (set -o noclobber && cat "$ANSWER" >"$EXPECTED") || exit 2
      printf 'wrote %s\n' "${EXPECTED#"$ROOT"/}"
    else
      printf 'no answer for %s: %s\n' "${INPUT#"$ROOT"/}" "$REASON"
      quote_file stderr "$SCRATCH/update.stderr"
    fi 3<&-
    rm -rf -- "$SCRATCH/update"
  done 3<"$SCRATCH/selected"
}

# judge_selected_case NUMBER FOLDER judges the case that was read last.
judge_selected_case() {
  local left
  CASE_MS=0 REASON='' SAW_LARGE_FILE=false
  if ! ${BUILT[PROBLEM]}; then
    VERDICT=CE
  elif [[ -z $INPUT ]]; then
    VERDICT=ERR REASON='an answer with no input'
  elif [[ ! -e $EXPECTED ]]; then
    VERDICT=ERR REASON='no expected file; --update writes one if the problem has a reference'
  elif [[ ! -f $INPUT || ! -r $INPUT || ! -f $EXPECTED || ! -r $EXPECTED ]]; then
    VERDICT=ERR REASON='the files of the case cannot be read'
  elif [[ -n $SKIP_REASON ]]; then
    VERDICT=SKIP REASON=$SKIP_REASON
  else
    judge_case "$INPUT" "$EXPECTED" "$2" "$2.$1"
    if [[ $VERDICT == AC ]]; then REASON=''; else show_evidence "$2.$1" >"$SCRATCH/evidence/$1"; fi
    if [[ -s $2.$1.usage ]]; then REASON=$(<"$2.$1.usage")${REASON:+, $REASON}; fi
    # Small streams are not worth a process for each case, so they wait for the end of the batch.
    left=("$2"/{*,.[!.]*,..?*})
    if [[ ${#left[@]} -gt 0 || $VERDICT != AC || $CASE_MS -ge 20 || -n $CHECKER ]] || $SAW_LARGE_FILE; then
      rm -rf -- ${left[@]+"${left[@]}"} "$2".* || die 'cannot remove what a program left behind'
    fi
  fi
}

# judge_batch FIRST judges every JOBS-th case from there on, in a subshell. It prints a line for
# each: number, verdict, milliseconds, reason.
judge_batch() (
  folder=$SCRATCH/worker$WORKER/run earlier_job=$!
  trap '[[ $! == "$earlier_job" ]] || kill -KILL -- "-$!" 2>/dev/null; exit 1' TERM PIPE
  mkdir -p "$folder" || exit
  for ((number = $1; number < $1 + BATCH * JOBS && number < CASE_COUNT; number++)); do
    read_case
    ((number % JOBS == WORKER - 1)) || continue
    judge_selected_case "$number" "$folder" 3<&-
    printf '%s %s %s %s\n' "$number" "$VERDICT" "$CASE_MS" "${REASON//$'\n'/ }"
  done
  rm -f -- "$folder".*
)

worker() {
  local first
  WORKER=$1
  trap exit TERM # Unlike the default, this waits for the batch to end its program.
  for ((first = 0; first < CASE_COUNT; first += BATCH * JOBS)); do
    judge_batch "$first" || exit
  done 3<"$SCRATCH/selected"
}

# Starts the workers, and reports their results in the order of the cases.
judge_cases() {
  local number result results=() next=0 finished=0 reported_problem
  { mkfifo "$SCRATCH/results" && mkdir "$SCRATCH/evidence"; } || exit 2
  while [[ -n $CHECKER && -z ${WRONG_MARK-} ]] && read_case; do
    if [[ -f $INPUT && -f $EXPECTED && $EXPECTED != *.err ]]; then learn_marks "$INPUT" "$EXPECTED"; fi
  done 3<"$SCRATCH/selected"
  start_job start_workers
  exec 3<"$SCRATCH/selected"
  read_case
  while read -r number result; do
    results[number]=$result
    finished=$((finished + 1))
    while [[ -n ${results[next]-} ]]; do
      report_case "$SCRATCH/evidence/$next" "${results[next]}"
      unset "results[$next]"
      next=$((next + 1)) reported_problem=$PROBLEM
      read_case
      [[ $PROBLEM == "$reported_problem" ]] || report_problem "${PROBLEMS[reported_problem]}"
      if $FAIL_FAST && [[ $FAILED -gt 0 ]]; then return; fi
    done
    show_progress "$finished of $CASE_COUNT cases"
  done <"$SCRATCH/results"
  [[ $next -eq $CASE_COUNT ]] || die "a worker stopped before all cases were judged"
}

# The workers share one end of the pipe, so it closes only when the last of them is done.
start_workers() {
  local number
  exec >"$SCRATCH/results"
  trap 'stop_jobs; exit' TERM
  for ((number = 1; number <= JOBS && number <= CASE_COUNT; number++)); do
    start_job worker "$number"
  done
  wait
}
