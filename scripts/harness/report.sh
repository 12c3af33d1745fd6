# shellcheck shell=bash
# Everything that the user reads.

PASSED=0 FAILED=0 SKIPPED=0
problem_passed=0 problem_failed=0 problem_skipped=0 problem_slowest=0
on_terminal=false red='' green='' plain=''
if [[ -t 1 && ${TERM-} != dumb ]]; then
  on_terminal=true
  if [[ -z ${NO_COLOR-} ]]; then red=$'\033[31m' green=$'\033[32m' plain=$'\033[0m'; fi
fi

show_progress() {
  if $on_terminal; then printf '%-60s\r' "$1"; fi
}

clear_progress() {
  show_progress ''
}

# report_line VERDICT NAME TEXT
report_line() {
  local colour=$red
  case $1 in AC) colour=$green ;; SKIP | NOTE) colour='' ;; esac
  clear_progress
  printf '%s%-4s%s %-22s %s\n' "$colour" "$1" "$plain" "$2" "$3"
}

# quote_file LABEL FILE [LINES] shows the start of a file, without its control characters.
quote_file() {
  [[ -s $2 ]] || return 0
  head -c 65536 "$2" 2>/dev/null | tr -d '\000-\010\013-\037' 2>/dev/null | awk -v label="$1" -v most="${3:-10}" '
    NR > most { print "     " label ": ..."; exit }
    { print "     " label ": " substr($0, 1, 200) }'
}

# Shows what judge_case left under a failed case's prefix.
show_evidence() {
  if [[ -s $1.difference ]]; then sed 's/^/     /' "$1.difference"; fi
  quote_file stderr "$1.stderr"
  quote_checker checker "$1"
  cmp -s "$1"{,.exchanged}.checker.stdout || quote_checker "checker, in CMS's order" "$1.exchanged"
}

quote_checker() {
  local file
  for file in "$2".checker.std{out,err} "$2".checker/*; do quote_file "$1" "$file"; done
}

# show_command LABEL WORD... prints a command that is safe to paste, whatever the words hold.
show_command() {
  local word safe='^[A-Za-z0-9_./,:@+-]+$' quote="'" escaped_quote="'\\''"
  printf '     %s:' "$1"
  shift
  for word in "$@"; do
    [[ $word =~ $safe ]] || word=$quote${word//$quote/$escaped_quote}$quote
    printf ' %s' "$word"
  done
  echo
}

report_build_failure() {
  report_line CE "${PROBLEMS[PROBLEM]}" 'compile error'
  quote_file compiler "$SCRATCH/program$PROBLEM.log" 30
}

# report_case EVIDENCE 'VERDICT MILLISECONDS REASON' is for the case that was read last.
report_case() {
  local verdict=${2%% *} rest=${2#* } name=${PROBLEMS[PROBLEM]}/$CASE
  local milliseconds=${rest%% *} reason=${rest#* }
  case $verdict in
    AC)
      PASSED=$((PASSED + 1)) problem_passed=$((problem_passed + 1))
      if [[ $milliseconds -gt $problem_slowest ]]; then problem_slowest=$milliseconds; fi
      if $VERBOSE; then report_line AC "$name" "$milliseconds ms${reason:+, $reason}"; fi
      ;;
    SKIP)
      SKIPPED=$((SKIPPED + 1)) problem_skipped=$((problem_skipped + 1))
      if $VERBOSE; then report_line SKIP "$name" "$reason"; fi
      ;;
    *)
      if [[ $verdict != CE ]]; then
        if $VERBOSE; then reason="$milliseconds ms, $reason"; fi
        report_line "$verdict" "$name" "$reason"
        [[ ! -s $1 ]] || cat "$1"
      elif [[ $problem_failed -eq 0 ]]; then
        report_build_failure
      fi
      if [[ $verdict != CE || $problem_failed -eq 0 ]]; then
        show_command rerun "$0" ${REPEATED_OPTIONS[@]+"${REPEATED_OPTIONS[@]}"} "$name"
      fi
      FAILED=$((FAILED + 1)) problem_failed=$((problem_failed + 1))
      ;;
  esac
}

report_problem() {
  local text="$problem_passed of $((problem_passed + problem_failed)) passed"
  if [[ $problem_skipped -gt 0 ]]; then text+=", $problem_skipped skipped"; fi
  if [[ $problem_failed -gt 0 ]]; then
    report_line FAIL "$1" "$text"
  elif [[ $problem_passed -gt 0 ]]; then
    report_line AC "$1" "$text, slowest $problem_slowest ms"
  else
    report_line SKIP "$1" "$text"
  fi
  problem_passed=0 problem_failed=0 problem_skipped=0 problem_slowest=0
}

report_total() {
  local text="$PASSED passed, $FAILED failed"
  if [[ $SKIPPED -gt 0 ]]; then text+=", $SKIPPED skipped"; fi
  clear_progress
  quote_file hint "$SCRATCH/hint"
  echo "$text"
  [[ $FAILED -eq 0 ]] || exit 1
  [[ $PASSED -gt 0 ]] || die 'every case was skipped, so nothing was tested'
}
