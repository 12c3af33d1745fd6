# shellcheck shell=bash disable=SC2034
# Takes the selected cases through their verdicts, several at a time.

write_missing_answers() {
  local number input problem source
  for number in "${!CASE_INPUTS[@]}"; do
    input=${CASE_INPUTS[number]} problem=${CASE_PROBLEMS[number]}
    if find_expected "$input"; then continue; fi
    locate_problem "${PROBLEMS[problem]}"
    if [[ ! -d $SCRATCH/reference$problem ]]; then
      source=$(reference_source "$FOLDER") || exit
      build_tool "reference$problem" "$source"
    fi
    if run_reference "reference$problem" "$input" "$SCRATCH/update$number" "$OWN_FILES"; then
      (set -o noclobber && cat "$ANSWER" >"${input%.in}.out") || exit 2
      input=${input#"$ROOT"/}
      printf 'wrote %s\n' "${input%.in}.out"
    else
      printf 'no answer for %s: %s\n' "${input#"$ROOT"/}" "$REASON"
      quote_file stderr "$SCRATCH/update$number.stderr"
    fi
  done
}

# Judges every JOBS-th case, and prints a line for each: number, verdict, milliseconds, reason.
worker() {
  local number problem input
  WORKER=$1
  trap 'kill -KILL -- "-$!" 2>/dev/null; exit' TERM PIPE
  for ((number = WORKER - 1; number < ${#CASE_INPUTS[@]}; number += JOBS)); do
    problem=${CASE_PROBLEMS[number]} input=${CASE_INPUTS[number]} CASE_MS=0 REASON=''
    if ! ${BUILT[problem]}; then
      VERDICT=CE
    elif ! find_expected "$input"; then
      VERDICT=ERR REASON='no expected file; --update takes one from the reference'
    elif [[ ! -f $input || ! -r $input || ! -r $EXPECTED ]]; then
      VERDICT=ERR REASON='the files of the case cannot be read'
    elif [[ -n $WITH && $EXPECTED == *.err ]]; then
      VERDICT=SKIP REASON='a refusal'
    elif [[ -z ${PROBLEM_FILES[problem]} ]]; then
      VERDICT=SKIP REASON='the port does not use the standard streams'
    else
      judge_case "$problem" "$input" "$EXPECTED" "$SCRATCH/$number" "${PROBLEM_FILES[problem]}"
      # Large cases would fill the disk if they all stayed until the end.
      if [[ $VERDICT == AC && $CASE_MS -ge 20 ]]; then rm -rf -- "${SCRATCH:?}/$number" "$SCRATCH/$number".*; fi
    fi
    printf '%s %s %s %s\n' "$number" "$VERDICT" "$CASE_MS" "${REASON//$'\n'/ }"
  done
}

# Starts the workers, and reports their results in the order of the cases.
judge_cases() {
  local total=${#CASE_INPUTS[@]} number result results=() next=0 finished=0
  (cd "$SCRATCH" && mkfifo results && printf '%s\n' "${!CASE_INPUTS[@]}" | xargs mkdir) || exit 2
  start_job start_workers
  while read -r number result; do
    results[number]=$result
    finished=$((finished + 1))
    while [[ -n ${results[next]-} ]]; do
      report_case "$next" "${results[next]}"
      if $FAIL_FAST && [[ $FAILED -gt 0 ]]; then return; fi
      next=$((next + 1))
    done
    show_progress "$finished of $total cases"
  done <"$SCRATCH/results"
  [[ $next -eq $total ]] || die "a worker stopped before all cases were judged"
}

# The workers share one end of the pipe, so it closes only when the last of them is done.
start_workers() {
  local number
  exec >"$SCRATCH/results"
  trap 'stop_jobs; exit' TERM
  for ((number = 1; number <= JOBS && number <= ${#CASE_INPUTS[@]}; number++)); do
    start_job worker "$number"
  done
  wait
}
