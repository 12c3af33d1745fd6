#!/usr/bin/env bash
# Compares a program with the reference on generated inputs. See docs/testing.md.
# shellcheck disable=SC2034 # The parts read the options.
ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
# shellcheck source=harness/load.sh
source "$ROOT/scripts/harness/load.sh"

usage() {
  cat <<END
Usage: scripts/stress.sh PROBLEM [options]
       scripts/stress.sh --gen FILE --ref FILE --with FILE [options]

Runs the generator seed after seed, and stops at the first input on which the program
and the reference differ.

  --gen FILE            the generator, in place of the problem's; it gets the seed as its argument
  --ref FILE            the reference, in place of the problem's
  --seed N              the first seed (default: 1)
  --runs N              how many seeds to try (default: 200)
$COMMON_USAGE
END
}

# Keeps the input and the reference's answer where they outlive the scratch folder.
report_difference() {
  local kept=$CACHE/stress/$problem/seed-$seed
  report_line "$VERDICT" "$problem" "seed $seed: $REASON"
  quote_file input "$input" 30
  show_evidence "$1"
  quote_file hint "$SCRATCH/hint"
  show_command rerun "$0" ${REPEATED_OPTIONS[@]+"${REPEATED_OPTIONS[@]}"} --seed "$seed" --runs 1
  if [[ $VERDICT != ERR ]] && mkdir -p "${kept%/*}" && cp "$input" "$kept.in" && cp "$expected" "$kept.out"; then
    [[ -d $FOLDER ]] || FOLDER=.
    show_command 'keep it as a case' cp "${kept#"$PWD"/}".{in,out} "${FOLDER#"$PWD"/}/"
  fi
  exit 1
}

problem='' generator='' first_seed=1 runs=200 has_answer=false JOBS=1
while [[ $# -gt 0 ]]; do
  OPTION_WORDS=1
  case $1 in
    --seed) whole_number_option first_seed 0 "$@" ;;
    --runs) whole_number_option runs 1 "$@" ;;
    --gen) program_option generator "$@" && REPEATED_OPTIONS+=("$1" "$2") ;;
    --ref) program_option GIVEN_REFERENCE "$@" && REPEATED_OPTIONS+=("$1" "$2") ;;
    -*) common_option "$@" ;;
    *)
      [[ -z $problem ]] || die 'name only one problem'
      problem=$1 REPEATED_OPTIONS+=("$1")
      ;;
  esac
  shift $OPTION_WORDS
done
if [[ -z $problem ]]; then
  [[ -n $generator && -n $GIVEN_REFERENCE && -n $WITH ]] || die 'name a problem, or give --gen, --ref and --with; see --help'
  problem=cases # As in run_tests.sh, this is the name for what is no problem of ours.
  # A Pascal reference says which files it uses, and its port uses the same.
  find_language "$GIVEN_REFERENCE"
  if [[ -z $FILES && $COMPILER == "${FPC:-fpc}" ]]; then FILES=$("$ROOT/scripts/pas2rs.sh" --files "$GIVEN_REFERENCE" 2>/dev/null); fi
  [[ -n $FILES && $FILES != *'?'* ]] || FILES=-,-
  locate_problem cases
else
  require_problem "$problem"
fi
[[ -n $generator ]] || generator=$(own_program gen generator) || exit
number_problem "$problem"
[[ -n ${PROBLEM_FILES[PROBLEM]} ]] || die 'the port does not use the standard streams'
generator_option=''
if [[ -n $WITH && -f $FOLDER/contest ]] && ! $ALL; then generator_option=contest; fi

open_scratch
build_tool generator "$generator"
build_reference
build_programs
if ! ${BUILT[PROBLEM]}; then
  report_build_failure
  exit 1
fi

for ((seed = first_seed; seed < first_seed + runs; seed++)); do
  show_progress "seed $seed"
  run=$SCRATCH/run input=$SCRATCH/run/generator.stdout
  rm -rf -- "$run"
  mkdir -p "$run/generator" "$run/program" || exit 2
  find_command generator "$generator"
  run_limited "$run/generator" "$run/generator" "$TOOL_LIMIT_MS" '' "${COMMAND[@]}" "$seed" ${generator_option:+"$generator_option"} </dev/null
  if [[ $STATUS -ne 0 ]]; then
    VERDICT=ERR REASON="the generator ended with exit status $STATUS"
    report_difference "$run/generator"
  elif ! run_reference "$input" "$run/reference"; then
    VERDICT=ERR
    report_difference "$run/reference"
  fi
  expected=$run/expected
  mv "$ANSWER" "$expected" || exit 2
  if [[ -s $expected ]]; then has_answer=true; fi
  [[ -z $CHECKER || -n ${WRONG_MARK-} ]] || learn_marks "$input" "$expected"
  judge_case "$input" "$expected" "$run/program" "$run/program"
  [[ $VERDICT == AC ]] || report_difference "$run/program"
done
$has_answer || die 'every answer of the reference was empty; if it uses files, name them with --files IN,OUT'
report_line AC "$problem" "agrees with the reference on seeds $first_seed to $((seed - 1))"
