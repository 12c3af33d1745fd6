#!/usr/bin/env bash
# Checks the seven's cases: each answer against the reference, and the contests' against their forms.
# shellcheck disable=SC2016 # The programs in single quotes are for sh and awk.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"

# A reference may fail to read an extension, but it never gives another answer.
test_reference() {
  local folder=$ROOT/testdata/$1 answer name cases=() wrong
  for answer in "$folder"/*.out; do
    name=$1/$(basename "$answer" .out)
    # The listings search too slowly for these. tests/exhaustive.rs covers such boards.
    case $name in 8no_?fs/31-moves | 8no_?fs/no-answer | 8no_bfs/20-moves) ;; *) cases+=("$name") ;; esac
  done
  OUTPUT=$("$ROOT/run_tests.sh" --exact --time-limit 600 --with "$folder/ref.rs" "${cases[@]}" 2>&1)
  holds "the reference of $1 answers a dozen cases" shows '^(1[2-9]|[2-9][0-9]|[0-9]{3,}) passed'
  holds "the reference of $1 gives no other answer" lacks '^(WA|TLE|NO|CE|ERR) '
  wrong=$(sed -n "s|^RE  *$1/\([^ ]*\) .*|\1|p" <<<"$OUTPUT" | grep -vxFf "$folder/extensions")
  holds "the reference of $1 reads all but extensions" test -z "$wrong"
  while IFS= read -r name; do
    holds "$1/$name, an extension, is a case" test -f "$folder/$name.out"
  done <"$folder/extensions"
}

# test_form PROBLEM CONDITION. The condition is awk's, on the lines and words of an input.
test_form() {
  rustc -o solution "$ROOT/src/bin/$1.rs" || exit
  echo "/[^-0-9 ]/ { odd = 1 } { line[NR] = \$0; words += NF } NR == 1 { n = \$1; p = \$2 }
    END { exit odd || !($2) }" >form.awk
  program strict 'awk -f "${0%/*}/form.awk" input.txt && exec "${0%/*}/solution"'
  expect 0 '^(1[2-9]|[2-9][0-9]) passed, 0 failed' "$ROOT/run_tests.sh" --with strict "$1"
  expect 1 '^RE ' "$ROOT/run_tests.sh" --all --with strict "$1"
  expect 0 agrees "$ROOT/scripts/stress.sh" --with strict "$1" "${@:3}"
}

for problem in "${SEVEN[@]}"; do test_reference "$problem"; done
test_form neural_network 'n >= 1 && n <= 100 && NR == 1 + n + p && words == 2 + 2 * n + 3 * p' --runs 100
test_form clever_typist 'NR == 1 && words == 2' --seed 99 --runs 2
test_form street_race 'line[NR - 1] line[NR] == "-2-1" && NR <= 51 && words - NR <= 100' --runs 100
finish
