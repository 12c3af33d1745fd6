# shellcheck shell=bash disable=SC2034
# Finds problems and their cases. Case number i is CASE_INPUTS[i] of PROBLEMS[CASE_PROBLEMS[i]].

PROBLEMS=() PROBLEM_FILES=() CASE_PROBLEMS=() CASE_INPUTS=()

# Sets FOLDER and SOURCE for a problem, and OWN_FILES to the file names that its programs use.
locate_problem() {
  FOLDER=$ROOT/testdata/$1 SOURCE=$ROOT/src/bin/$1.rs OWN_FILES=input.txt,output.txt
  if [[ -f $ROOT/docs/$1/port.rs ]]; then FOLDER=$ROOT/docs/$1; fi
  if [[ -f $FOLDER/port.rs ]]; then SOURCE=$FOLDER/port.rs; fi
  if [[ -f $FOLDER/files ]]; then
    IFS= read -r OWN_FILES <"$FOLDER/files" || true # It may lack a final newline.
    OWN_FILES=${OWN_FILES%$'\r'}
    check_file_names "$OWN_FILES" "$FOLDER/files"
  fi
  [[ -n $1 && $1 != .* && $1 != */* ]] && [[ -d $FOLDER || -f $SOURCE ]]
}

# Sets EXPECTED to the expected file of an input, and fails unless it has one.
find_expected() {
  for EXPECTED in "${1%.in}".{out,ans,err}; do
    if [[ -f $EXPECTED ]]; then return 0; fi
  done
  return 1
}

# Prints the file of a problem's reference program.
reference_source() {
  local source
  for source in "$1"/ref.{pas,rs}; do
    if [[ -f $source ]]; then printf '%s' "$source" && return; fi
  done
  die "there is no reference program: ${1#"$ROOT"/} has no ref.rs and no ref.pas"
}

add_cases() {
  local problem=${1%%/*} case_name='' number=0 is_tied_to_files=false inputs input
  if [[ $1 == */* ]]; then case_name=${1#*/}; fi
  # Another program on other cases needs no problem of ours, so it goes by the name "cases".
  locate_problem "$problem" || [[ $problem == cases && -n $WITH && -n $CASES_FOLDER ]] ||
    die "unknown problem $problem"
  # Unlike the seven, a port that opens files does not turn to the standard streams.
  if [[ -f $FOLDER/files && $OWN_FILES != -,- ]]; then is_tied_to_files=true; fi
  FOLDER=${CASES_FOLDER:-$FOLDER}
  inputs=("$FOLDER"/*.in)
  if [[ -n $case_name ]]; then
    inputs=("$FOLDER/$case_name.in")
    [[ -f ${inputs[0]} ]] || inputs=("$FOLDER/$case_name")
    [[ -f ${inputs[0]} && ${inputs[0]} == *.in ]] || die "$problem has no case $case_name"
  elif [[ -z $CASES_FOLDER ]]; then
    for input in "$FOLDER"/*.out "$FOLDER"/*.err; do
      [[ -e ${input%.*}.in ]] || die "${input#"$ROOT"/} has no .in file beside it"
    done
  fi
  [[ ${#inputs[@]} -gt 0 ]] || die "$problem has no cases: there is no .in file in $FOLDER"

  while [[ $number -lt ${#PROBLEMS[@]} && ${PROBLEMS[number]} != "$problem" ]]; do
    number=$((number + 1))
  done
  PROBLEMS[number]=$problem
  PROBLEM_FILES[number]=${FILES:-$OWN_FILES}
  if $is_tied_to_files && [[ $FILES == -,- && -z $WITH ]]; then PROBLEM_FILES[number]=''; fi
  for input in "${inputs[@]}"; do
    CASE_PROBLEMS+=("$number")
    CASE_INPUTS+=("$input")
  done
}

add_all_problems() {
  local path
  for path in "$ROOT"/src/bin/*.rs; do
    path=${path##*/}
    add_cases "${path%.rs}"
  done
  for path in "$ROOT"/testdata/*/ "$ROOT"/docs/*/port.rs; do
    path=${path%/*}
    [[ -f $ROOT/src/bin/${path##*/}.rs ]] || add_cases "${path##*/}"
  done
}

select_cases() {
  local name=${WITH##*/}
  if [[ $# -gt 0 ]]; then
    for name in "$@"; do add_cases "${name#testdata/}"; done
  elif [[ -n $WITH ]] && locate_problem "${name%.*}"; then
    add_cases "${name%.*}"
  elif [[ -n $WITH && -n $CASES_FOLDER ]]; then
    add_cases cases
  elif [[ -n $WITH$CASES_FOLDER ]]; then
    die "name the problem to judge"
  else
    add_all_problems
  fi
  [[ ${#PROBLEMS[@]} -gt 0 ]] || die "there are no cases"
}
