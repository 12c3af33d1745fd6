#!/usr/bin/env bash
# Provokes every verdict and every failure of run_tests.sh and stress.sh. Needs fpc and c++.
# shellcheck disable=SC2016 # The programs under test are shell scripts in single quotes.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"

# program NAME SCRIPT
program() {
  printf '#!/bin/sh\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

# rust FILE EXPRESSION writes a program that answers the text `input` with EXPRESSION.
rust() {
  cat >"$1" <<END
fn main() {
    let input = std::fs::read_to_string("input.txt").unwrap();
    std::fs::write("output.txt", $2).unwrap();
}
END
}

# new_case NAME INPUT ENDING EXPECTED
new_case() {
  printf %b "$2" >"testdata/copy/$1.in"
  printf %b "$4" >"testdata/copy/$1.$3"
}

is_gone() {
  local state
  for _ in 1 2 3 4 5 6 7 8 9 10; do
    state=$(ps -o stat= -p "$(cat "$1")")
    [[ -s $1 && (-z $state || $state == *Z*) ]] && return
    sleep 0.2
  done
  return 1
}

test_nothing_passes_by_accident() {
  expect 2 'there are no cases' ./run_tests.sh
  rust src/bin/copy.rs input
  expect 2 'copy has no cases' ./run_tests.sh
  mkdir testdata/copy
  new_case a 'one two\n' out 'one two\n'
  new_case b '2\n' ans '2\n'
  expect 0 '^2 passed, 0 failed$' ./run_tests.sh
  holds 'one line for a problem that passes' test "$(wc -l <<<"$OUTPUT")" -eq 2
  expect 2 'unknown problem cpy' ./run_tests.sh cpy
  expect 2 'copy has no case c' ./run_tests.sh copy/c
  expect 2 'unknown option' ./run_tests.sh --lose
  expect 2 'needs a whole number' ./run_tests.sh -j 'a[$(touch injected)]'
  expect 2 'needs a number of seconds' ./run_tests.sh --time-limit 1s
  expect 2 'without folders' ./run_tests.sh --files ../in,out
  expect 0 '^Usage' ./run_tests.sh --help

  echo 3 >testdata/copy/c.in
  expect 1 '^ERR +copy/c +no expected file' ./run_tests.sh
  mv testdata/copy/c.{in,out}
  expect 2 'c.out has no .in file' ./run_tests.sh
  rm testdata/copy/c.out

  # A changed source that looks older than its binary.
  rust src/bin/copy.rs 'input + "!"' && touch -t 200001010000 src/bin/copy.rs
  expect 1 '^WA +copy/a' ./run_tests.sh
  rust src/bin/copy.rs missing
  expect 1 '^CE +copy' ./run_tests.sh
  holds 'the compiler is quoted, and every case fails' shows 'compiler: .*missing'
  holds 'every case of a failed build fails' shows '^0 passed, 2 failed$'
  rust src/bin/copy.rs input

  # Neither the user's output.txt nor an earlier case's counts, and the user's files stay.
  echo mine >input.txt && echo 'one two' >output.txt
  program silent true
  expect 1 '^NO +copy/a +no output.txt' ./run_tests.sh --with silent copy
  new_case a2 'skip\n' out 'one two\n'
  program lazy 'grep -q skip input.txt || cp input.txt output.txt'
  expect 1 '^NO +copy/a2' ./run_tests.sh -j 1 --with lazy copy
  rm testdata/copy/a2.*
  holds "the user's files are untouched" test "$(cat input.txt output.txt)" = $'mine\none two'
  program vandal 'cp input.txt output.txt; echo >input.txt'
  expect 0 '2 passed' ./run_tests.sh --with vandal copy
  holds 'a program cannot change a case' grep -q 'one two' testdata/copy/a.in
}

test_verdicts() {
  program spaces 'printf "one\ttwo \r\n" >output.txt; echo oops >&2'
  expect 1 '^WA +copy/a' ./run_tests.sh --with spaces copy/a
  holds 'the expected line is visible' shows 'line 1 expected: one·two$'
  holds 'the actual line is visible' shows 'line 1 +got: one→two·␍$'
  holds 'standard error is quoted' shows 'stderr: oops'
  holds 'no colour or progress in a pipe' lacks $'[\033\r]'
  program crash 'cp input.txt output.txt; exit 3'
  expect 1 '^RE +copy/a +exit status 3' ./run_tests.sh --with crash copy
  expect 1 '^0 passed, 1 failed$' ./run_tests.sh --fail-fast --with crash copy
  program signal 'kill -SEGV $$'
  expect 1 '^RE .*SIGSEGV' ./run_tests.sh --with signal copy/a
  rust greedy.rs '&(input + &" ".repeat(200 << 20))[..8]'
  expect 0 '1 passed' ./run_tests.sh --with greedy.rs copy/a
  expect 1 '^RE .*limit of 64 MB' ./run_tests.sh --memory-limit 64 --with greedy.rs copy/a
  program slow "trap '' TERM; sleep 1000 & echo \$! >'$WORK/child'; wait"
  expect 1 '^TLE +copy/a' ./run_tests.sh --time-limit 0.3 --with slow copy/a
  holds 'the time limit ends children too' is_gone "$WORK/child"
  program first_is_slow 'grep -q one input.txt && sleep 0.3; cp input.txt output.txt'
  expect 0 '^AC +copy/b +[0-9]+ ms' ./run_tests.sh -v -j 2 --with first_is_slow copy
  holds 'the order is fixed' test "$(grep -o 'copy/.' <<<"$OUTPUT" | xargs)" = 'copy/a copy/b'
}

test_comparison() {
  program trailing 'printf "one two \r\n\n" >output.txt'
  expect 1 '^WA' ./run_tests.sh --with trailing copy/a
  expect 0 '1 passed' ./run_tests.sh --loose --with trailing copy/a
  expect 1 '^WA' ./run_tests.sh --loose --with spaces copy/a
  program unfinished 'printf "one two" >output.txt'
  expect 1 'got: one·two<end>' ./run_tests.sh --with unfinished copy/a
  program nul 'printf "one two\n\000" >output.txt'
  expect 1 '^WA' ./run_tests.sh --with nul copy/a
  new_case windows '1\n2\n' out '\0357\0273\02771\r\n2\r\n'
  seq 100000 | tee testdata/copy/long.out >testdata/copy/long.in
  expect 0 '2 passed' ./run_tests.sh copy/windows copy/long
  program last_line 'sed "\$s/0/1/" input.txt >output.txt'
  expect 1 'line 100000 +got: 110000' ./run_tests.sh --with last_line copy/long
  rm testdata/copy/{windows,long}.*

  program checker 'cmp -s "$1" "$3" && grep -q ^one "$2" || { echo "no one" >&2; exit 1; }'
  expect 0 '1 passed' ./run_tests.sh --checker checker --with spaces copy/a
  expect 1 'checker: no one' ./run_tests.sh --checker checker copy/b
  program checker 'exit 2'
  expect 1 '^WA .*format' ./run_tests.sh --checker checker copy/a
  program checker 'exit 3'
  expect 1 '^ERR .*checker failed' ./run_tests.sh --checker checker copy/a
}

test_refusals() {
  new_case bad 'x' err 'no\n'
  expect 1 '^WA .*should refuse' ./run_tests.sh copy/bad
  expect 0 '^2 passed, 0 failed, 1 skipped$' ./run_tests.sh --with vandal copy
  expect 2 'nothing was tested' ./run_tests.sh --with vandal copy/bad
  refuser() { echo "fn main() { $1; eprintln!(\"$2\"); std::process::exit($3) }" >src/bin/copy.rs; }
  refuser '' no 2 && expect 0 '1 passed' ./run_tests.sh copy/bad
  refuser '' No 2 && expect 1 'another message' ./run_tests.sh copy/bad
  refuser '' no 1 && expect 1 '^RE' ./run_tests.sh copy/bad
  refuser 'std::fs::write("output.txt", "").ok()' no 2 && expect 1 'changed output.txt' ./run_tests.sh copy/bad
  rm testdata/copy/bad.*
  rust src/bin/copy.rs input
}

test_other_programs() {
  program capital 'cp input.txt Output.txt'
  expect 0 '2 passed' ./run_tests.sh --with capital copy
  program wrapper 'exec "$(dirname "$0")/capital"'
  program wrapped_checker 'test -x "$(dirname "$0")/capital"'
  expect 0 '2 passed' ./run_tests.sh --with wrapper --checker wrapped_checker copy
  program named 'cp "a b.in" a.out'
  expect 0 '2 passed' ./run_tests.sh --files 'a b.in,a.out' --with named copy
  echo 'var s: string; begin readln(s); writeln(s) end.' >'my program.pas'
  expect 0 '2 passed' ./run_tests.sh --stdio --with 'my program.pas' copy
  expect 1 '^NO .*--stdio' ./run_tests.sh --with 'my program.pas' copy
  printf '#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }\n' >copy.cpp
  expect 0 '2 passed' ./run_tests.sh --stdio --with copy.cpp
  echo 'begin' >broken.pas
  expect 1 '^CE' ./run_tests.sh --with broken.pas copy
}

test_cases_and_update() {
  local folder='judge "data" `touch injected`' name="-it's \$(touch injected) *" rerun
  mkdir "$folder"
  expect 2 'has no cases' ./run_tests.sh --cases "$folder" copy
  echo 1 >"$folder/$name.in" && echo 2 >"$folder/$name.ans" && echo 5 >"$folder/new.in"
  expect 1 '^0 passed, 2 failed$' ./run_tests.sh --cases "$folder" --with vandal
  rerun=$(sed -n 's/^ *rerun: //p' <<<"$OUTPUT" | head -n 1)
  expect 1 '^0 passed, 1 failed$' bash -c "$rerun"
  holds 'the rerun is of the same case' shows 'expected: 2'

  expect 2 'no reference program' ./run_tests.sh --update --cases "$folder" copy
  rust testdata/copy/ref.rs 'input.replace("5", "").parse::<u8>().unwrap().to_string()'
  expect 1 'no answer for .*exit status 101' ./run_tests.sh --update --cases "$folder" copy
  holds 'a failed reference writes nothing' test ! -e "$folder/new.out"
  rust testdata/copy/ref.rs 'input.replace("5", "five")'
  expect 1 'expected: five' ./run_tests.sh --update --cases "$folder" copy
  holds '--update overwrites nothing' test "$(cat "$folder/$name".{ans,out} 2>/dev/null)" = 2
}

test_stress() {
  expect 2 'no generator' scripts/stress.sh copy
  echo 'fn main() { println!("{}", std::env::args().nth(1).unwrap()) }' >testdata/copy/gen.rs
  expect 0 'seeds 1 to 4' scripts/stress.sh copy --runs 4
  expect 1 '^WA +copy +seed 15' scripts/stress.sh copy --seed 6 --with vandal
  expect 1 'input: 5$' scripts/stress.sh copy
  holds 'stress shows the difference' shows 'expected: five'
  bash -c "$(sed -n 's/^ *keep it as a case: //p' <<<"$OUTPUT")"
  expect 1 'expected: five' ./run_tests.sh copy/seed-5
}

test_interruption() {
  local command
  for command in ./run_tests.sh scripts/stress.sh; do
    rm -f "$WORK/child"
    set -m
    # If this test was itself started with Ctrl-C ignored, bash could not undo that.
    perl -e '$SIG{INT} = "DEFAULT"; exec @ARGV' $command --time-limit 1000 --with slow copy >/dev/null 2>&1 &
    set +m
    until [[ -s $WORK/child ]] || ! kill -0 $!; do sleep 0.05; done
    kill -INT -- "-$!"
    wait $!
    holds "$command ends with 130 on Ctrl-C" test $? -eq 130
    holds "$command leaves no process" is_gone "$WORK/child"
  done
}

test_nothing_passes_by_accident
test_verdicts
test_comparison
test_refusals
test_other_programs
test_cases_and_update
test_stress
test_interruption
finish
