# shellcheck shell=bash disable=SC2034
# Selects cases, and lists them in $SCRATCH/selected. In an array they would slow every fork.

CASE_COUNT=0

# Reads the next selected case from descriptor 3.
read_case() {
  IFS=$'\037' read -r -d '' -u 3 PROBLEM CASE INPUT EXPECTED SKIP_REASON
}

# Prints the cases of a folder in order, as pairs.awk describes, with \036 for a newline in a name.
list_cases() {
  local own=$((${#CASE_FOLDERS[@]} == 0))
  cd "$1" 2>/dev/null || return 0
  if ((own)); then
    for name in *.in *.out *.ans *.err; do printf '%s\0' "$name"; done
  else
    find -L . -name '.?*' -prune -o ! -type d -print0
  fi | tr '\n\000' '\036\n' | awk -v own=$own -f "$ROOT/scripts/harness/pairs.awk" | sort
}

# add_folder PROBLEM FOLDER PREFIX [CASE] selects one case or all. PREFIX goes before their names.
add_folder() {
  local name input expected extensions='' skip_reason others=0
  OTHER_FILES=''
  if [[ -n $WITH && -z ${4-} && -f $2/extensions ]] && ! $ALL; then extensions=$(tr -d '\r' <"$2/extensions"); fi
  (set -o pipefail && list_cases "$2") >"$SCRATCH/listed" || die "cannot list all of $2"
  while IFS=$'\037' read -r _ name input expected; do
    name=$3${name//$'\036'/$'\n'} input=${input//$'\036'/$'\n'} expected=${expected//$'\036'/$'\n'} skip_reason=''
    if [[ -z $expected ]]; then
      if ((++others <= 8)); then OTHER_FILES+=${OTHER_FILES:+, }$name; fi
    elif [[ -z ${4-} || $4 == "$name" || $4 == "$3$input" ]]; then
      number_problem "$1"
      if [[ -n $WITH && $expected == *.err ]] && ! $REFUSALS; then
        skip_reason='a refusal; see --refusals'
      elif [[ $'\n'$extensions$'\n' == *$'\n'"$name"$'\n'* ]]; then
        skip_reason='an extension of the statement; see --all'
      elif [[ -z ${PROBLEM_FILES[PROBLEM]} ]]; then
        skip_reason='the port does not use the standard streams'
      fi
      printf '%s\037%s\037%s\037%s\037%s\0' "$PROBLEM" "$name" "${input:+$2/$input}" "$2/$expected" "$skip_reason"
      CASE_COUNT=$((CASE_COUNT + 1))
    fi
  done <"$SCRATCH/listed" >>"$SCRATCH/selected"
  if ((others > 8)); then OTHER_FILES+=" and $((others - 8)) more"; fi
}

# add_cases PROBLEM[/CASE]
add_cases() {
  local problem=${1%%/*} name='' folder prefix='' at_first=$CASE_COUNT before
  if [[ $1 == */* ]]; then name=${1#*/}; fi
  # Another program on other cases needs no problem of ours, so it goes by the name "cases".
  locate_problem "$problem" || [[ $problem == cases && -n $WITH && ${#CASE_FOLDERS[@]} -gt 0 ]] ||
    require_problem "$problem"
  for folder in "${CASE_FOLDERS[@]-$FOLDER}"; do
    if [[ ${#CASE_FOLDERS[@]} -gt 1 ]]; then prefix=${folder%/}/; fi
    before=$CASE_COUNT
    add_folder "$problem" "$(absolute_path "${folder%/}")" "$prefix" "$name"
    [[ -z $name ]] || continue
    [[ $CASE_COUNT -gt $before ]] ||
      die "$problem has no cases: in $folder there is ${OTHER_FILES:+only }${OTHER_FILES:-no input}"
    [[ -z $OTHER_FILES ]] || report_line NOTE "$problem" "not part of a case: $OTHER_FILES"
  done
  [[ $CASE_COUNT -gt $at_first ]] || die "$problem has no case $name"
}

# A port that has only just been started must not keep the others from being tested.
add_all_problems() {
  local problem files
  find_known_problems
  for problem in ${KNOWN[@]+"${KNOWN[@]}"}; do
    files=("$ROOT/testdata/$problem"/*.{in,out,ans,err})
    if [[ ${#files[@]} -gt 0 ]]; then add_cases "$problem"; else report_line SKIP "$problem" 'no cases yet'; fi
  done
}

select_cases() {
  local name=${WITH##*/}
  if [[ $# -gt 0 ]]; then
    for name in "$@"; do add_cases "${name#testdata/}"; done
  elif [[ -n $WITH && ${#CASE_FOLDERS[@]} -gt 0 ]]; then
    add_cases cases
  elif [[ -n $WITH ]] && locate_problem "${name%.*}"; then
    add_cases "${name%.*}"
  elif [[ -n $WITH || ${#CASE_FOLDERS[@]} -gt 0 ]]; then
    die "name the problem to judge"
  else
    add_all_problems
  fi
  [[ $CASE_COUNT -gt 0 ]] || die "there are no cases"
}
