#!/usr/bin/env bash
# Builds the programs, runs their cases and compares the answers. See docs/testing.md.
# shellcheck disable=SC2034 # The parts read the options.
ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 2
# shellcheck source=scripts/harness/load.sh
source "$ROOT/scripts/harness/load.sh"

usage() {
  cat <<END
Usage: ./run_tests.sh [options] [PROBLEM[/CASE] ...]

With no names, runs every case of every problem.

  -v                    list each case with its time, and with GNU time its memory too
  -j N                  run N cases at a time (default: the number of cores)
  --fail-fast           stop at the first failure
  --cases DIR           take the cases from DIR and its subfolders; may be repeated
  --update              first write missing expected files from the reference program
  --refusals            with --with, also run the cases that must be refused
$COMMON_USAGE

Verdicts: AC accepted, WA wrong answer, RE run-time error, TLE time limit exceeded,
CE compile error, NO no output file, ERR the case or the checker is at fault.
END
}

VERBOSE=false FAIL_FAST=false UPDATE=false REFUSALS=false JOBS=''
names=()
while [[ $# -gt 0 ]]; do
  OPTION_WORDS=1
  case $1 in
    -v) VERBOSE=true ;;
    --fail-fast) FAIL_FAST=true ;;
    --update) UPDATE=true ;;
    --refusals) REFUSALS=true REPEATED_OPTIONS+=("$1") ;;
    -j) whole_number_option JOBS 1 "$@" ;;
    -j*) whole_number_option JOBS 1 -j "${1#-j}" && OPTION_WORDS=1 ;;
    --cases)
      take_value "$@"
      [[ -d $2 ]] || die "--cases: there is no folder $2"
      CASE_FOLDERS+=("$2")
      REPEATED_OPTIONS+=("$1" "$2")
      ;;
    -*) common_option "$@" ;;
    *) names+=("$1") ;;
  esac
  shift $OPTION_WORDS
done
[[ -n $JOBS ]] || JOBS=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

if $VERBOSE && [[ $(env time --version 2>&1) == *GNU* ]]; then GNU_TIME=$(type -P time); fi

open_scratch
select_cases ${names[@]+"${names[@]}"}
build_programs
if $UPDATE; then write_missing_answers; fi
judge_cases
report_total
