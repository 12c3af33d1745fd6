# shellcheck shell=bash disable=SC2034,SC2154
# Checkers follow many conventions, so a checker's marks are never read, only compared: a right
# answer must get what the jury's own gets.

MARKS=whole BOTH_ORDERS=true

# run_checker PREFIX FILE... adds to MARK what the checker printed or put in files. A `brief` mark is
# only the lines that are a number, and the first word.
run_checker() {
  rm -rf -- "$1.checker" && mkdir "$1.checker" || exit 2
  find_command checker "$CHECKER"
  run_limited "$1.checker" "$1.checker" "$TOOL_LIMIT_MS" '' "${COMMAND[@]}" "${@:2}" </dev/null
  MARK+=/$(awk -v marks="$MARKS" 'marks == "whole" || /^[ \t]*[0-9.]+[ \t\r]*$/ { print; next } FNR == 1 { print $1 }' \
    "$1".checker.std{out,err} "$1".checker/* 2>/dev/null | tr -d '\000')
}

# mark INPUT OUTPUT ANSWER PREFIX sets STATUS and MARK. CMS's checkers, which always end with 0, take
# the two answers the other way round.
mark() {
  MARK=''
  run_checker "$4" "$1" "$2" "$3"
  if $BOTH_ORDERS && [[ $STATUS -eq 0 ]]; then run_checker "$4.exchanged" "$1" "$3" "$2"; fi
  # 3 is testlib's own failure. A script's uncaught exception ends with 1, as a wrong answer does.
  if ((STATUS == 3 || STATUS > 100)) || grep -qs '^Traceback' "$4.checker.stderr"; then MARK=crashed; fi
}

# learn_marks INPUT ANSWER tries the checker on the jury's answer and on a plainly wrong one.
learn_marks() {
  local trial=$SCRATCH/trial right
  { sed -e 's/[0-9][0-9]*/98765/g' -e 's/[^0-9[:space:].-][^0-9[:space:]]*/banana/g' "$2" && echo banana; } >"$trial.answer"
  mark "$1" "$trial.answer" "$2" "$trial.wrong"
  if [[ $STATUS -ne 0 && $MARK != crashed ]]; then BOTH_ORDERS=false; fi
  for MARKS in brief whole; do
    mark "$1" "$2" "$2" "$trial.right"
    [[ $STATUS -eq 0 ]] || break
    right=$MARK
    mark "$1" "$trial.answer" "$2" "$trial.wrong"
    WRONG_MARK="$STATUS $MARK"
    # A crash does not show that the first word of a rejection is another.
    if [[ $WRONG_MARK != "0 $right" && ($MARK != crashed || $MARKS == whole) ]]; then return; fi
  done
  for right in right wrong; do quote_checker "on a $right answer" "$trial.$right"; done >&2
  die "cannot tell how the checker marks a right answer: it was tried on $2 and on a wrong one"
}

# Works on the variables of judge_case.
ask_checker() {
  local right
  mark "$input" "$expected" "$expected" "$prefix"
  right="$STATUS $MARK"
  if [[ $STATUS -ne 0 || $right == "$WRONG_MARK" ]]; then
    VERDICT=ERR REASON="the checker does not accept the jury's answer: exit status $STATUS"
    return
  fi
  mark "$input" "$ANSWER" "$expected" "$prefix"
  case "$STATUS $MARK" in
    "$right") VERDICT=AC ;;
    "$STATUS crashed") VERDICT=ERR REASON="the checker failed with exit status $STATUS" ;;
    *) REASON='the checker does not give full marks' ;;
  esac
}
