# shellcheck shell=bash disable=SC2034,SC2154
# Checkers follow many conventions, so a checker's marks are never read, only compared: a right
# answer must get what the jury's own gets.

MARKS=whole BOTH_ORDERS=true

# run_checker PREFIX FILE... adds to MARK what the checker printed or put in files. A `brief` mark is
# only the lines that are a number, and the first word. A tiny number, such as an error, counts as 0.
run_checker() {
  rm -rf -- "$1.checker" && mkdir "$1.checker" || exit 2
  find_command checker "$CHECKER"
  run_limited "$1.checker" "$1.checker" "$TOOL_LIMIT_MS" '' "${COMMAND[@]}" "${@:2}" </dev/null
  MARK+=/$(awk -v marks="$MARKS" '
    { for (i = 1; i <= NF; i++) if ($i ~ /^-?[0-9][0-9.e-]*$/ && $i * $i < 1e-6) $i = 0 }
    marks == "whole" || /^[ \t]*[0-9.]+[ \t\r]*$/ { print; next }
    FNR == 1 { print $1, ($1 ~ /:$/ ? $2 : "") }' "$1".checker.std{out,err} "$1".checker/* 2>/dev/null | tr -d '\000')
}

# mark INPUT OUTPUT ANSWER PREFIX sets STATUS and MARK. CMS's checkers, which always end with 0, take
# the two answers the other way round.
mark() {
  MARK=''
  rm -rf -- "$4".exchanged.checker*
  run_checker "$4" "$1" "$2" "$3"
  if $BOTH_ORDERS && [[ $STATUS -eq 0 ]]; then run_checker "$4.exchanged" "$1" "$3" "$2"; fi
  # 3 is testlib's own failure. A crash of Python or Pascal may end with the status of a wrong answer.
  if ((STATUS == 3 || STATUS > 100)) || grep -Eqs '^(Traceback|Runtime error [0-9]+ at)' "$4".checker.std{out,err}; then MARK=crashed; fi
}

# is_marked_down INPUT TRIAL ANSWER says whether the trial gets another mark than the jury's answer.
is_marked_down() {
  local right
  mark "$1" "$3" "$3" "$SCRATCH/trial.right"
  right="$STATUS $MARK"
  mark "$1" "$2" "$3" "$SCRATCH/trial.wrong"
  [[ $right == '0 '* && "$STATUS $MARK" != "$right" ]]
}

# learn_marks INPUT ANSWER tries the checker on the jury's answer and on two wrong ones: garbage, and a
# near miss in which only the last word is changed. A checker may well reject the two in different words.
learn_marks() {
  local garbage=$SCRATCH/trial.garbage near=$SCRATCH/trial.near kind
  { sed -e 's/[0-9][0-9]*/98765/g' -e 's/[^0-9[:space:].-][^0-9[:space:]]*/banana/g' "$2" && echo banana; } >"$garbage"
  awk 'NR == FNR { if (NF) last = NR; next }
    FNR == last && !(sub(/[0-9]/, "1&", $NF) || sub(/^YES/, "NO", $NF) || sub(/^NO/, "YES", $NF)) { $NF = $NF "x" } 1' "$2" "$2" >"$near"
  mark "$1" "$garbage" "$2" "$SCRATCH/trial.wrong"
  if [[ $STATUS -ne 0 && $MARK != crashed ]]; then BOTH_ORDERS=false; fi
  is_marked_down "$1" "$near" "$2" || near=$garbage # The problem may have several right answers.
  # Brief marks let a right answer get a message of its own, but they must tell both trials from it.
  MARKS=brief
  is_marked_down "$1" "$near" "$2" && [[ $MARK != crashed ]] && is_marked_down "$1" "$garbage" "$2" || MARKS=whole
  if is_marked_down "$1" "$garbage" "$2"; then WRONG_MARK="$STATUS $MARK" && return; fi
  for kind in right wrong; do quote_checker "on a $kind answer" "$SCRATCH/trial.$kind"; done >&2
  die "cannot tell how the checker marks a right answer: it must end with 0 on $2, and mark a wrong answer otherwise"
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
