# shellcheck shell=bash disable=SC2034
# Runs one case and decides on it.

# judge_case INPUT EXPECTED FOLDER PREFIX runs the program of PROBLEM in FOLDER, which is empty.
# Sets VERDICT, CASE_MS and, for a failure, REASON. The evidence is in files named PREFIX.*.
judge_case() {
  local input=$1 expected=$2 folder=$3 prefix=$4 files=${PROBLEM_FILES[PROBLEM]}
  local old_answer='an earlier answer' proper_status=0
  if [[ $expected == *.err ]]; then
    proper_status=2
    [[ $files == *,- ]] || printf '%s' "$old_answer" >"$folder/${files#*,}"
  fi
  find_command "program$PROBLEM" "$WITH"
  run_on_input "$input" "$folder" "$prefix" "$files" "$TIME_LIMIT_MS" "$MEMORY_LIMIT_MB" "${COMMAND[@]}"
  CASE_MS=$ELAPSED_MS VERDICT=WA REASON='wrong answer'
  # The lecture's listings spell it with a capital.
  if [[ -n $WITH && $files == *,output.txt && ! -f $ANSWER ]]; then ANSWER=$folder/Output.txt; fi

  if [[ $CASE_MS -ge $TIME_LIMIT_MS ]]; then
    VERDICT=TLE REASON="still running after $TIME_LIMIT_MS ms"
  elif [[ $STATUS -ne 0 && $STATUS -ne $proper_status ]]; then
    VERDICT=RE REASON="exit status $STATUS"
    if [[ $STATUS -gt 128 && $STATUS -lt 160 ]]; then REASON+=" (SIG$(kill -l "$STATUS"))"; fi
    if [[ -n $MEMORY_LIMIT_MB ]]; then REASON+=" under a limit of $MEMORY_LIMIT_MB MB"; fi
  elif [[ $proper_status -eq 2 ]]; then
    judge_refusal
  elif [[ ! -f $ANSWER ]]; then
    VERDICT=NO REASON="no ${files#*,} was written"
    if [[ -s $prefix.stdout ]]; then REASON+='; for an answer on standard output, see --stdio'; fi
  elif [[ -n $CHECKER ]]; then
    ask_checker
  elif same_text "${PROBLEM_COMPARISONS[PROBLEM]}" "$expected" "$ANSWER" "$prefix"; then
    VERDICT=AC
  fi
}

# This and ask_checker work on the variables of judge_case.
judge_refusal() {
  if [[ $files == -,* ]]; then
    read_small "$prefix.stderr"
    TEXT=${TEXT/#standard input (no input.txt)/input.txt}
    printf '%s' "$TEXT" >"$prefix.stderr"
  fi
  if [[ $STATUS -eq 0 ]]; then
    REASON='answered an input that it should refuse'
  elif [[ -s $prefix.stdout ]]; then
    REASON='refused, but wrote to standard output'
  elif [[ $files != *,- ]] && ! { read_small "$ANSWER" && [[ $TEXT == "$old_answer" ]]; }; then
    REASON="refused, but changed ${files#*,}"
  elif same_text "${PROBLEM_COMPARISONS[PROBLEM]}" "$expected" "$prefix.stderr" "$prefix"; then
    VERDICT=AC
  else
    REASON='refused with another message'
  fi
}

# Some checkers end with status 0 whatever they find, and print the points.
ask_checker() {
  local score full_score='^(1|100)(\.0*)?$'
  find_command checker "$CHECKER"
  run_checker "$ANSWER" "$expected"
  # CMS's do so, and take the two answers the other way round: so far it has marked the jury's.
  if [[ $STATUS -eq 0 && $score =~ $full_score && $score != 100* ]]; then run_checker "$expected" "$ANSWER"; fi
  read_small "$prefix.checker.stderr"
  if [[ $TEXT == 'partially correct'* || $STATUS -eq 7 ]]; then
    REASON='the checker gives only partial credit'
  elif [[ $STATUS -eq 0 && -n $score && ! $score =~ $full_score ]]; then
    REASON="the checker gives a score of $score"
  else
    case $STATUS in
      0) VERDICT=AC ;;
      1 | 5) REASON='the checker says wrong answer' ;;
      2 | 4 | 8) REASON='the checker says wrong format' ;;
      *) VERDICT=ERR REASON="the checker failed with exit status $STATUS" ;;
    esac
  fi
}

# Sets score if the checker's first line is a number and nothing else.
run_checker() {
  local number='^[0-9]*\.?[0-9]+([eE][-+]?[0-9]+)?$'
  run_limited "$folder" "$prefix.checker" /dev/null "$TOOL_LIMIT_MS" '' "${COMMAND[@]}" "$input" "$1" "$2"
  IFS=$' \t\r' read -r -n 100 score <"$prefix.checker.stdout"
  [[ $score =~ $number ]] || score=''
}

# run_reference INPUT FOLDER sets ANSWER, or REASON if the located problem's reference gives none.
run_reference() {
  mkdir "$2" || exit 2
  run_on_input "$1" "$2" "$2" "$OWN_FILES" "$TOOL_LIMIT_MS" '' "$SCRATCH/reference$PROBLEM/main"
  if [[ $ELAPSED_MS -ge $TOOL_LIMIT_MS ]]; then
    REASON="the reference was still running after $TOOL_LIMIT_MS ms"
  elif [[ $STATUS -ne 0 ]]; then
    REASON="the reference ended with exit status $STATUS"
  elif [[ ! -f $ANSWER ]]; then
    REASON="the reference wrote no ${OWN_FILES#*,}"
  else
    return 0
  fi
  return 1
}
