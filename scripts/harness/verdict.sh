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
  [[ -z $GNU_TIME ]] || COMMAND=("$GNU_TIME" -q -o "$prefix.usage" -f '%U s user, %S s system, %M KB' "${COMMAND[@]}")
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
  elif [[ -n $CHECKER ]]; then
    ask_checker
  elif same_text "${PROBLEM_COMPARISONS[PROBLEM]}" "$expected" "$ANSWER" "$prefix"; then
    VERDICT=AC
  fi
  [[ $VERDICT == AC || $proper_status -eq 2 ]] || leave_hint
}

# This and leave_hint work on the variables of judge_case.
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

leave_hint() {
  local file input_name=${files%,*}
  for file in "$ANSWER" "$prefix.stdout" "$prefix.stderr"; do
    if [[ -f $file ]] && (($(wc -c <"$file") > 2 * $(wc -c <"$expected") + 1000000)); then REASON+=', with an output flood' && return; fi
  done
  [[ ! -s $ANSWER ]] || return 0
  if [[ $files != -,* ]] && $READ_STDIN; then input_name=-; fi
  if [[ $files != "$input_name",* || -s $prefix.stdout ]]; then echo 'the program uses the standard streams: add --stdio' >"$SCRATCH/hint"; fi
  if grep -qs '^Runtime error 2 ' "$prefix".std{out,err}; then echo 'the program cannot open a file: name its files with --files IN,OUT' >"$SCRATCH/hint"; fi
  for file in "$folder"/*; do
    file=${file##*/}
    [[ ,$files, != *,"$file",* ]] || continue
    if [[ $input_name != - || $files == -,* ]]; then
      case $file in
        *.out) input_name=${file%.out}.in ;;
        output.txt) input_name=input.txt ;;
        OUTPUT.TXT) input_name=INPUT.TXT ;;
      esac
    fi
    show_command "the program wrote $file; if that is its answer, add" --files "$input_name,$file" | cut -c 6- >"$SCRATCH/hint"
  done
}

# run_reference INPUT FOLDER sets ANSWER, or REASON if the located problem's reference gives none.
run_reference() {
  mkdir "$2" || exit 2
  find_command "reference$PROBLEM" "$REFERENCE"
  run_on_input "$1" "$2" "$2" "$OWN_FILES" "$TOOL_LIMIT_MS" '' "${COMMAND[@]}"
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
