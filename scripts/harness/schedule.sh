# shellcheck shell=bash disable=SC2034,SC2153
# Takes the selected cases through their verdicts, several at a time.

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

# Judges the case that was read last, in the folder given.
judge_selected_case() {
  CASE_MS=0 REASON='' SAW_LARGE_FILE=false
  if ! ${BUILT[PROBLEM]}; then
    VERDICT=CE
  elif [[ -z $INPUT ]]; then
    VERDICT=ERR REASON='an answer with no input'
  elif [[ ! -e $EXPECTED ]]; then
    VERDICT=ERR REASON='no expected file; --update takes one from the reference'
  elif [[ ! -f $INPUT || ! -r $INPUT || ! -f $EXPECTED || ! -r $EXPECTED ]]; then
    VERDICT=ERR REASON='the files of the case cannot be read'
  elif [[ -n $SKIP_REASON ]]; then
    VERDICT=SKIP REASON=$SKIP_REASON
  else
    judge_case "$INPUT" "$EXPECTED" "$1/run"
    [[ $VERDICT == AC ]] || show_evidence "$1/run" >"$1.evidence"
    # What may be large goes at once. The rest is not worth a process for each case.
    if [[ $VERDICT != AC || $CASE_MS -ge 20 ]] || $SAW_LARGE_FILE; then rm -rf -- "$1"; fi
  fi
}

# Judges every JOBS-th case, and prints a line for each: number, verdict, milliseconds, reason.
worker() {
  local number
  WORKER=$1
  trap 'kill -KILL -- "-$!" 2>/dev/null; exit' TERM PIPE
  for ((number = 0; number < CASE_COUNT; number++)); do
    read_case
    ((number % JOBS == WORKER - 1)) || continue
    judge_selected_case "$SCRATCH/cases/$number" 3<&-
    printf '%s %s %s %s\n' "$number" "$VERDICT" "$CASE_MS" "${REASON//$'\n'/ }"
  done 3<"$SCRATCH/selected"
}

# Starts the workers, and reports their results in the order of the cases.
judge_cases() {
  local number result results=() next=0 finished=0 reported_problem
  mkfifo "$SCRATCH/results" || exit 2
  (cd "$SCRATCH" && seq -f 'cases/%.0f/run' 0 $((CASE_COUNT - 1)) | xargs mkdir -p) || exit 2
  start_job start_workers
  exec 3<"$SCRATCH/selected"
  read_case
  while read -r number result; do
    results[number]=$result
    finished=$((finished + 1))
    while [[ -n ${results[next]-} ]]; do
      report_case "$SCRATCH/cases/$next.evidence" "${results[next]}"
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
