# shellcheck shell=bash disable=SC2034
# Runs one case and decides on it.

# judge_case PROBLEM_NUMBER INPUT EXPECTED FOLDER IN,OUT
# Sets VERDICT, CASE_MS and, for a failure, REASON. FOLDER must be new and empty.
judge_case() {
  local input=$2 expected=$3 folder=$4 files=$5 old_answer='an earlier answer'
  local proper_status=0
  if [[ $expected == *.err ]]; then
    proper_status=2
    [[ $files == *,- ]] || printf '%s' "$old_answer" >"$folder/${files#*,}"
  fi
  find_executable "program$1" "$WITH"
  run_on_input "$EXECUTABLE" "$input" "$folder" "$files" "$TIME_LIMIT_MS" "$MEMORY_LIMIT_MB"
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
    if [[ -s $folder.stdout ]]; then REASON+='; for an answer on standard output, see --stdio'; fi
  elif [[ -n $CHECKER ]]; then
    ask_checker
  elif same_text "$expected" "$ANSWER" "$folder"; then
    VERDICT=AC
  fi
}

# This and ask_checker work on the variables of judge_case.
judge_refusal() {
  if [[ $files == -,* ]]; then
    read_small "$folder.stderr"
    TEXT=${TEXT/#standard input (no input.txt)/input.txt}
    printf '%s' "$TEXT" >"$folder.stderr"
  fi
  if [[ $STATUS -eq 0 ]]; then
    REASON='answered an input that it should refuse'
  elif [[ -s $folder.stdout ]]; then
    REASON='refused, but wrote to standard output'
  elif [[ $files != *,- ]] && ! { read_small "$ANSWER" && [[ $TEXT == "$old_answer" ]]; }; then
    REASON="refused, but changed ${files#*,}"
  elif same_text "$expected" "$folder.stderr" "$folder"; then
    VERDICT=AC
  else
    REASON='refused with another message'
  fi
}

ask_checker() {
  mkdir "$folder.checker"
  find_executable checker "$CHECKER"
  run_limited "$folder.checker" /dev/null "$TOOL_LIMIT_MS" '' "$EXECUTABLE" "$input" "$ANSWER" "$expected"
  case $STATUS in
    0) VERDICT=AC ;;
    1) REASON='the checker says wrong answer' ;;
    2 | 4 | 8) REASON='the checker says wrong format' ;;
    7) REASON='the checker gives only partial credit' ;;
    *) VERDICT=ERR REASON="the checker failed with exit status $STATUS" ;;
  esac
}

# run_reference LABEL INPUT FOLDER IN,OUT sets ANSWER, or REASON if the reference gives none.
run_reference() {
  mkdir "$3" || exit 2
  run_on_input "$SCRATCH/$1/main" "$2" "$3" "$4" "$TOOL_LIMIT_MS" ''
  if [[ $ELAPSED_MS -ge $TOOL_LIMIT_MS ]]; then
    REASON="the reference was still running after $TOOL_LIMIT_MS ms"
  elif [[ $STATUS -ne 0 ]]; then
    REASON="the reference ended with exit status $STATUS"
  elif [[ ! -f $ANSWER ]]; then
    REASON="the reference wrote no ${4#*,}"
  else
    return 0
  fi
  return 1
}
