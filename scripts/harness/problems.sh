# shellcheck shell=bash disable=SC2034
# Finds problems, and settles how each is judged. The arrays go by a problem's number.

PROBLEMS=() PROBLEM_FILES=() PROBLEM_COMPARISONS=()

# Sets FOLDER and SOURCE for a problem, and OWN_FILES to the file names that its programs use.
locate_problem() {
  FOLDER=$ROOT/testdata/$1 SOURCE=$ROOT/src/bin/$1.rs OWN_FILES=input.txt,output.txt
  if [[ -f $FOLDER/port.rs ]]; then SOURCE=$FOLDER/port.rs; fi
  if [[ -f $FOLDER/files ]]; then
    IFS= read -r OWN_FILES <"$FOLDER/files" || true # It may lack a final newline.
    OWN_FILES=${OWN_FILES%$'\r'}
    check_file_names "$OWN_FILES" "$FOLDER/files"
  fi
  [[ -z $GIVEN_REFERENCE ]] || OWN_FILES=${FILES:-$OWN_FILES}
  [[ -n $1 && $1 != .* && $1 != */* ]] && [[ -d $FOLDER || -f $SOURCE ]]
}

# Sets KNOWN to the names of all problems.
find_known_problems() {
  local path
  KNOWN=()
  for path in "$ROOT"/src/bin/*.rs "$ROOT"/testdata/*/; do
    path=${path%/}
    [[ -f $path || ! -f $ROOT/src/bin/${path##*/}.rs ]] || continue
    path=${path##*/}
    KNOWN+=("${path%.rs}")
  done
}

require_problem() {
  locate_problem "$1" && return
  find_known_problems
  die "unknown problem $1; the problems are: ${KNOWN[*]-none}"
}

# own_program NAME ROLE prints the file of the located problem's gen or ref, whatever its language.
own_program() {
  local source
  for source in "$FOLDER/$1".{pas,dpr,rs} "$FOLDER/$1"{.*,}; do
    if [[ -f $source && ! $source =~ \.(in|out|ans|err|o)$ ]]; then printf '%s' "$source" && return; fi
  done
  die "there is no $2: ${FOLDER#"$ROOT"/} has no $1.rs, $1.pas or the like"
}

# Sets PROBLEM to the number of the located problem, which is new unless it has one already.
number_problem() {
  local comparison=exact
  PROBLEM=0
  while [[ $PROBLEM -lt ${#PROBLEMS[@]} && ${PROBLEMS[PROBLEM]} != "$1" ]]; do PROBLEM=$((PROBLEM + 1)); done
  PROBLEMS[PROBLEM]=$1
  PROBLEM_FILES[PROBLEM]=${FILES:-$OWN_FILES}
  # Only a port that calls one of these can turn from its files to the standard streams.
  if [[ -f $FOLDER/files && $OWN_FILES != -,- && $FILES == -,- && -z $WITH ]]; then
    grep -Eqs 'open_files|use_streams_if_missing' "$SOURCE" || PROBLEM_FILES[PROBLEM]=''
  fi
  # On a contest's problem or the user's own data, spaces at the ends of lines do not count.
  if [[ -n $WITH || ${#CASE_FOLDERS[@]} -gt 0 ]] && [[ -f $FOLDER/contest || ! (-d $FOLDER || -f $SOURCE) ]]; then
    comparison=loose
  fi
  PROBLEM_COMPARISONS[PROBLEM]=${COMPARISON:-$comparison}
}
