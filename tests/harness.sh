#!/usr/bin/env bash
# Provokes every verdict and every failure of run_tests.sh and stress.sh. Needs fpc, cc, c++,
# python3 and GNU time.
# shellcheck disable=SC2016 # The programs under test are shell scripts in single quotes.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"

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
  expect 2 'there are no cases' ./run_tests.sh
  expect 2 'copy has no cases' ./run_tests.sh copy
  mkdir testdata/copy
  new_case a 'one two\n' out 'one two\n'
  new_case b '2\n' ans '2\n'
  expect 0 '^2 passed, 0 failed$' ./run_tests.sh
  holds 'one line for a problem that passes' test "$(wc -l <<<"$OUTPUT")" -eq 2
  mkdir testdata/begun && rust src/bin/begun.rs missing
  expect 0 '^SKIP +begun +no cases yet' ./run_tests.sh
  holds 'a port with no cases stops nothing' shows '^2 passed, 0 failed$'
  expect 2 'unknown problem cpy; the problems are: begun copy$' ./run_tests.sh cpy
  expect 2 'the problems are: begun copy$' scripts/stress.sh cpy
  rm -r testdata/begun src/bin/begun.rs
  expect 2 'copy has no case c' ./run_tests.sh copy/c
  expect 2 'unknown option' ./run_tests.sh --lose
  expect 2 'needs a whole number' ./run_tests.sh -j 'a[$(touch injected)]'
  expect 2 'needs a number of seconds' ./run_tests.sh --time-limit 1s
  expect 2 'without folders' ./run_tests.sh --files ../in,out
  expect 0 '^Usage' ./run_tests.sh --help

  echo 3 >testdata/copy/c.in
  expect 1 '^ERR +copy/c +no expected file' ./run_tests.sh
  rm testdata/copy/c.in
  for ending in out ans err; do
    echo 3 >testdata/copy/c.$ending
    expect 1 "^ERR +copy/c.$ending +an answer with no input" ./run_tests.sh
    rm testdata/copy/c.$ending
  done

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
  program litter 'test ! -e .mark && touch .mark && cat'
  expect 0 '^2 passed' ./run_tests.sh -j 1 --stdio --with litter copy
  holds "the user's files are untouched" test "$(cat input.txt output.txt)" = $'mine\none two'
  program vandal 'cp input.txt output.txt; echo >input.txt'
  expect 2 'only once' ./run_tests.sh --with silent --with vandal copy
  expect 0 '2 passed' ./run_tests.sh --with vandal copy
  holds 'a program cannot change a case' grep -q 'one two' testdata/copy/a.in
}

test_cache() {
  mkdir 'src/bin/a folder'
  rust src/bin/copy.rs 'input + helper::END' && echo '#[path = "a folder/helper.rs"] mod helper;' >>src/bin/copy.rs
  echo 'pub const END: &str = if cfg!(loud) { "!" } else { "" };' >'src/bin/a folder/helper.rs'
  program compiler "echo \"\$*\" >>'$WORK/builds'; exec rustc \"\$@\""
  export RUSTC=$PWD/compiler
  expect 0 '2 passed' ./run_tests.sh
  expect 0 '2 passed' ./run_tests.sh
  holds 'what has not changed is built once' test "$(grep -c copy.rs "$WORK/builds")" -eq 1
  program compiler 'exec rustc --cfg loud "$@"'
  expect 1 '^WA' ./run_tests.sh
  unset RUSTC
  expect 0 '2 passed' ./run_tests.sh
  expect 1 '^WA' env RUSTFLAGS='--cfg loud --edition 2018' ./run_tests.sh
  expect 0 '2 passed' ./run_tests.sh
  echo 'pub const END: &str = env!("ENDING");' >'src/bin/a folder/helper.rs'
  expect 1 '^WA' env ENDING=. ./run_tests.sh
  expect 0 '2 passed' env ENDING= ./run_tests.sh
  expect 1 '^WA' env ENDING=. ./run_tests.sh
  rm -r 'src/bin/a folder'
  rust src/bin/copy.rs input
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
  program many_lines 'sed "5s/5/x/; 7s/7/y/" input.txt >output.txt'
  expect 1 'line 7 +got: y' ./run_tests.sh --with many_lines copy/long
  new_case windows '1\n\n2\n' out '\0357\0273\02771 \r\n\r\n2\r\n\r\n\032'
  expect 1 '^WA' ./run_tests.sh copy/windows
  expect 0 '1 passed' ./run_tests.sh --loose copy/windows
  new_case windows '1\n2\n' out '1\n\n2\n'
  expect 1 '^WA' ./run_tests.sh --loose copy/windows
  rm testdata/copy/{windows,long}.*
}

# compared_within STATUS TOLERANCE ANSWER EXPECTED
compared_within() {
  new_case near "$3" out "$4"
  expect "$1" "^$((1 - $1)) passed, $1 failed$" ./run_tests.sh --tolerance "$2" copy/near
}

test_tolerance() {
  local long
  long=$(printf %01500d 0)
  compared_within 0 1e-6 ' yes\t0.3333333\n\n-0.0 1e3' 'yes 0.333333333 0 1000\r\n'
  compared_within 0 0.1 '1.1 1090 -0.05' '1 1000 0.05'
  compared_within 1 0.1 '1 1101' '1 1000'
  holds 'the word is named' shows 'word 2 +got: 1101'
  compared_within 1 0.1 '1' '1 2'
  compared_within 1 0.1 '1 2' '1'
  compared_within 1 0.1 'Yes' 'yes'
  compared_within 1 0.1 'nan' '0'
  compared_within 1 0.1 '1x' '1'
  compared_within 1 0.1 '0x10' '16'
  compared_within 1 0.1 '5' '1e999'
  compared_within 0 0 '1.50' '1.5'
  compared_within 1 0 '9007199254740993' '9007199254740992'
  compared_within 0 0.1 "x$long " "x$long"
  compared_within 1 0.1 "x${long}1" "x${long}0"
  expect 2 'needs a number' ./run_tests.sh --tolerance tiny
  rm testdata/copy/near.*
}

# A fault here shows as a run that takes many minutes.
test_floods() {
  program flood 'head -c 200000000 /dev/zero | tr "\0" x | tee output.txt >&2'
  expect 1 'line 1 +got: x{60}\.\.\.' ./run_tests.sh --time-limit 1000 --with flood copy/a
  program blanks 'cp input.txt output.txt; yes "" | head -n 1000000 >>output.txt'
  expect 0 '1 passed' ./run_tests.sh --loose --with blanks copy/a
  program gap 'printf "one%1000000stwo \n" "" >output.txt'
  expect 1 '^WA' ./run_tests.sh --loose --with gap copy/a
  program hoarder 'find "$TMPDIR" -size +2000 | sed "s/^/kept /" >&2; head -c 2000000 /dev/zero; exit 1'
  expect 1 '^0 passed, 2 failed$' ./run_tests.sh -j 1 --with hoarder copy
  holds "a failed case's output goes before the next case runs" lacks kept
}

# checked SCRIPT holds if that checker passes another right answer to copy/a, and fails a wrong one.
checked() {
  program checker "$1"
  expect 0 '^1 passed' ./run_tests.sh --checker checker --with spaces copy/a
  expect 1 '^WA .*full marks' ./run_tests.sh --checker checker --with banana copy/a
}

test_checkers() {
  local is_right='grep -q "^one.two[^a-z]*$" "$2"'
  program banana 'echo banana >output.txt'
  checked "cmp -s \"\$1\" \"\$3\" && $is_right"' || { echo "no one" >&2; exit 1; }; echo ok $(wc -c <"$2") bytes'
  holds 'the checker is quoted' shows 'checker: no one'
  checked "if $is_right; then printf 'Correct!\n10\n'; else printf 'Wrong Answer!\n0\n'; fi"
  checked "if $is_right; then echo 10; else echo 0; fi"
  checked "if $is_right; then echo 5; else echo 0; fi >score.log"
  checked "if $is_right; then echo Your answer is right; else echo Your answer is wrong; fi"
  checked 'if grep -q ^one "$3"; then echo 1.0; else echo 0.0; fi' # As in CMS, the answer to mark comes last.
  for ending in 'echo partially correct >&2' 'echo 0.5' 'exit 7'; do
    checked "if $is_right; then echo ok >&2; elif [ \$(wc -l <\"\$2\") = 1 ]; then $ending; else exit 1; fi"
  done
  # These reject garbage in other words than a well-formed wrong answer.
  for ending in 'Score: 10/Score: 0' 'Answer is right/Answer is wrong'; do
    checked "if [ \$(wc -l <\"\$2\") != 1 ]; then echo Bad format; elif $is_right; then echo ${ending%/*}; else echo ${ending#*/}; fi"
  done
  checked "if $is_right; then echo Answer right, error \$(wc -c <\"\$2\")e-9; else echo Answer wrong; fi"
  program checker "$is_right || { [ \$(wc -l <\"\$2\") = 1 ] && echo Runtime error 2 at 0 && exit 2; exit 1; }"
  expect 1 '^ERR .*checker failed' ./run_tests.sh --checker checker --with banana copy/a
  program checker 'echo Fine.'
  expect 2 'on a wrong answer: Fine' ./run_tests.sh --checker checker --with banana copy/a
  holds 'a checker that passes everything judges nothing' lacks 'passed'
  program checker 'echo usage >&2; exit 3'
  expect 2 'on a right answer: usage' ./run_tests.sh --checker checker copy/a
  program checker "$is_right || { [ \$(wc -l <\"\$2\") = 1 ] && kill -SEGV \$\$; exit 1; }"
  expect 1 '^ERR .*checker failed' ./run_tests.sh --checker checker --with banana copy/a
  expect 1 "^ERR +copy/b .*the jury's answer" ./run_tests.sh --checker checker copy
}

test_hints() {
  program misnamed 'cat sum.in >sum.out'
  expect 1 'wrote sum.out.* --files sum.in,sum.out$' ./run_tests.sh --with misnamed copy
  holds 'a hint comes once' test "$(grep -c hint: <<<"$OUTPUT")" -eq 1
  expect 0 '^2 passed' ./run_tests.sh --files sum.in,sum.out --with misnamed copy
  program unopened 'echo Runtime error 2 at 0; exit 2'
  expect 1 'hint: .*cannot open a file' ./run_tests.sh --with unopened copy/a
  program waiting 'until read -r line && [ -n "$line" ]; do :; done; echo "$line"'
  expect 1 'hint: .*add --stdio' ./run_tests.sh --time-limit 0.3 --with waiting copy/a
  expect 1 '^NO' ./run_tests.sh --with silent copy/a
  holds 'a program that does nothing gets no hint' lacks hint:
  program endless 'while :; do head -c 1000000 /dev/zero; sleep 0.02; done'
  expect 1 '^TLE .*output flood' ./run_tests.sh --stdio --time-limit 0.3 --with endless copy/a
  expect 0 '^AC +copy/a +[0-9]+ ms, [0-9.]+ s user, .* [2-5][0-9]{5} KB$' ./run_tests.sh -v --with greedy.rs copy/a
}

test_refusals() {
  new_case bad 'x' err 'no\n'
  expect 1 '^WA .*should refuse' ./run_tests.sh copy/bad
  expect 0 '^2 passed, 0 failed, 1 skipped$' ./run_tests.sh --with vandal copy
  expect 2 'nothing was tested' ./run_tests.sh --with vandal copy/bad
  expect 1 '^WA .*should refuse' ./run_tests.sh --refusals --with vandal copy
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
  program wrapped_checker 'test -x "$(dirname "$0")/capital" && cmp "$2" "$3"'
  expect 0 '2 passed' ./run_tests.sh --with wrapper --checker wrapped_checker copy
  program named 'cp "a b.in" a.out'
  expect 0 '2 passed' ./run_tests.sh --files 'a b.in,a.out' --with named copy
  echo 'var s: string; begin readln(s); writeln(s) end.' >'my program.pas'
  expect 0 '2 passed' ./run_tests.sh --stdio --with 'my program.pas' copy
  expect 1 'hint: .*--stdio' ./run_tests.sh --with 'my program.pas' copy
  printf '#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }\n' >copy.cpp
  expect 0 '2 passed' ./run_tests.sh --stdio --with copy.cpp
  echo 'begin' >broken.pas
  expect 1 '^CE' ./run_tests.sh --with broken.pas copy
}

# answers FILE SOURCE [OPTION...] holds if the program answers copy/b with its 2.
answers() {
  printf '%s\n' "$2" >"$1"
  expect 0 '^1 passed' ./run_tests.sh --with "$1" "${@:3}" copy/b
}

test_languages() {
  local c='#include <stdio.h>
int main(void) {
#ifndef ONLINE_JUDGE
  freopen("output.txt", "w", stdout);
#endif
  puts("2");
}'
  local pascal="begin {\$ifndef ONLINE_JUDGE} assign(output, 'output.txt'); rewrite(output); {\$endif} writeln(2) end."
  answers judged.c "$c" && answers judged.c "$c" --stdio && answers JUDGED.CPP "$c" --stdio
  answers judged.pas "$pascal" && answers JUDGED.PAS "$pascal" --stdio
  answers judged.rs 'fn main() { if cfg!(ONLINE_JUDGE) { println!("2") } }' --stdio
  answers WIDE.DPR 'var a: integer; begin a := 20000; a := a + a; writeln(a div 20000) end.' --stdio
  mkdir 'a "b' && echo 'const TWO = 2;' >'a "b/two.inc'
  answers 'a "b/quoted.pas' '{$I two.inc} begin writeln(TWO) end.' --stdio
  answers named.dpr "var a: byte; begin reset(input, 'a.in'); rewrite(output, 'a.out'); read(a); writeln(a) end." --files a.in,a.out
  answers PLAIN.C '#include <math.h>
#include <stdio.h>
int main(void) { double class; scanf("%lf", &class); printf("%.0f\n", cbrt(class * 4)); }' --stdio
  echo 'TWO = 2' >beside.py
  answers SCRIPT.PY 'import beside; print(beside.TWO)' --stdio
  holds 'Python leaves nothing beside the program' test ! -e __pycache__
  echo 'print(' >broken.py
  expect 1 '^CE' ./run_tests.sh --with broken.py copy

  c='#include <stdio.h>
int main(void) { printf("%d\n", A + B); }'
  CFLAGS='-DA=1 -DB=1' answers flags.c "$c" --stdio
  CPPFLAGS=-DA=1 CXXFLAGS=-DB=1 answers flags.cc "$c" --stdio
  FPCFLAGS=-Mobjfpc answers flags.pas 'begin writeln(sizeof(integer) div 2) end.' --stdio
  expect 2 'needs no-compiler' env CXX=no-compiler ./run_tests.sh --with flags.cc copy
  echo 'class Main {}' >Main.java
  expect 2 'Main.java is not' ./run_tests.sh --with Main.java copy
  chmod +x Main.java
  expect 2 'Main.java is not' ./run_tests.sh --with Main.java copy

  pascal='function f(n: longint): longint; var a: array[0..15] of longint;
    begin a[n and 15] := 2; if n > 0 then a[n and 15] := f(n - 1); f := a[n and 15] end;
    begin writeln(f(400000)) end.'
  answers deep.pas "$pascal" --stdio && answers deep.pas "$pascal" --stdio --memory-limit 128
}

test_contest_problems() {
  new_case wide 'two\n' out 'two\n'
  program narrow 'grep -v ^two input.txt >output.txt; true'
  expect 1 '^2 passed, 1 failed$' ./run_tests.sh --with narrow copy
  printf 'absent\r\nwide\r\n' >testdata/copy/extensions
  expect 0 '^2 passed, 0 failed, 1 skipped$' ./run_tests.sh --with narrow copy
  expect 1 '^2 passed, 1 failed$' ./run_tests.sh --all --with narrow copy
  expect 1 '^0 passed, 1 failed$' ./run_tests.sh --with narrow copy/wide
  expect 0 '^3 passed, 0 failed$' ./run_tests.sh
  touch testdata/copy/contest
  expect 0 '1 passed' ./run_tests.sh --with trailing copy/a
  expect 1 '^WA' ./run_tests.sh --exact --with trailing copy/a
  rm testdata/copy/{wide.*,extensions,contest}
  expect 0 '1 passed' ./run_tests.sh --with trailing --cases testdata/copy cases/a
  cp trailing copy.sh
  expect 1 '^1 passed, 1 failed' ./run_tests.sh --with copy.sh --cases testdata/copy
}

# archive FILE... makes a folder in which each two files in a row hold the same text.
archive() {
  local number=0 file
  rm -rf archive
  for file in "$@"; do
    mkdir -p "$(dirname "archive/$file")" && echo $((number++ / 2)) >"archive/$file"
  done
}

test_archives() {
  local files
  while read -r -a files; do
    archive "${files[@]}"
    expect 0 "^$((${#files[@]} / 2)) passed, 0 failed$" ./run_tests.sh --cases archive copy
  done <<'END'
net.in1 net.ou1 net.in2 NET.OU2 net.in.1a net.out.1a
01 01.a 02 answers/02.a a a.a
INPUT-1.TXT OUTPUT-1.TXT INPUT-A.TXT OUTPUT-A.TPL INPUT.002 OUTPUT.002 input.txt output.txt
in/1.txt out/1.txt in/2.in out/2.out input/input03.txt output/output03.txt
Test1/SUM.INP Test1/sum.out Test2/SUM.INP Test2/sum.out 001.dat 001.ans
sum.i1 sum.o1 I.2 O.2 3.in 3.sol 4.in.txt 4.ok.txt 5_in.txt 5_out.txt
a.in a.out a-in.in a-in.out a-out.in a-out.out in.in in.out no-answer.in no-answer.out
END
  archive {10,2,1,b/1,a9/1,a10/1}.{in,ans} gen.cpp 1.cpp a.out .git/1.in 1.out
  expect 0 '^6 passed' ./run_tests.sh -v --cases archive copy
  holds 'numbers run in order' test "$(grep -o 'copy/[^ ]*' <<<"$OUTPUT" | xargs)" = \
    'copy/1 copy/2 copy/10 copy/a9/1 copy/a10/1 copy/b/1'
  holds 'the other files are named' shows 'not part of a case: 1.cpp, 1.out, a.out, gen.cpp$'
  expect 0 '^1 passed' ./run_tests.sh --cases archive copy/a9/1
  expect 0 '^3 passed' ./run_tests.sh --cases archive/b --cases testdata/copy copy
  expect 0 '^1 passed' ./run_tests.sh --cases archive/b --cases archive/a9 copy/archive/a9/1
  archive 01 01.a 02 03.a $'two\nlines.in' $'two\nlines.out' in-4.txt in_4.txt out4.txt
  expect 1 '^2 passed, 5 failed$' ./run_tests.sh --cases archive copy
  holds 'a lone input is named' shows '^ERR +copy/02 +no expected file'
  holds 'a lone answer is named' shows '^ERR +copy/03.a +an answer with no input'
  # shellcheck disable=SC2046 # The names have no spaces.
  archive $(seq 230 | sed 's/.*/& &.a/')
  expect 0 '^230 passed, 0 failed$' ./run_tests.sh -j 2 --cases archive copy
  archive gen.bat notes.txt
  expect 2 'in archive there is only gen.bat, notes.txt' ./run_tests.sh --cases archive copy

  # A problem's own folder may hold anything besides its cases.
  mv archive testdata/copy/old && touch testdata/copy/{old/1.in,input1.txt,5}
  expect 0 '^2 passed, 0 failed$' ./run_tests.sh
  rm -r testdata/copy/{old,input1.txt,5}
}

test_pascal_references() {
  local start="var f: text; a: integer; begin assign(f, 'output.txt'); rewrite(f);" count
  archive INPUT.1
  for count in 1 200; do
    echo "$start for a := 1 to $count do writeln(f, 0) end." >testdata/copy/ref.pas
    expect 1 'never closes' ./run_tests.sh --update --cases archive copy
    holds 'a lost answer is not recorded' test "$(ls archive)" = INPUT.1
  done
  echo "$start close(f) end." >testdata/copy/ref.pas
  expect 1 'expected: <end>' ./run_tests.sh --update --cases archive copy
  rm testdata/copy/ref.pas archive/INPUT.1.out
  echo "var f: text; a: integer; begin rewrite(f, 'output.txt'); a := 20000; a := a + a; writeln(f, a); close(f) end." >testdata/copy/ref.dpr
  expect 1 'expected: 40000' ./run_tests.sh --update --cases archive copy
  expect 1 'expected: 40000' ./run_tests.sh --cases archive copy
  rm testdata/copy/ref.dpr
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

  echo 'fn main() { println!("{}", std::env::args().last().unwrap()) }' >testdata/copy/gen.rs
  expect 1 'input: 1$' scripts/stress.sh copy --with silent
  touch testdata/copy/contest
  expect 1 'input: contest$' scripts/stress.sh copy --with silent
  expect 1 'input: 1$' scripts/stress.sh copy --all --with silent
  expect 1 'input: 5$' scripts/stress.sh copy
}

test_stress_without_a_problem() {
  local own=(scripts/stress.sh --gen gen.py --ref slow.c)
  echo 'import sys; print(sys.argv[1])' >gen.py
  printf '#include <stdio.h>\nint main(void) { int n; scanf("%%d", &n); printf("%%d\\n", n %% 7); }\n' >slow.c
  program mine cat
  expect 0 'seeds 1 to 6' "${own[@]}" --with mine --runs 6
  expect 1 '^WA .*seed 7' "${own[@]}" --with mine
  expect 1 '^WA .*seed 7' bash -c "$(sed -n 's/^ *rerun: //p' <<<"$OUTPUT")"
  program checker 'test $(($(cat "$2") % 7)) = "$(cat "$3")"'
  expect 0 'seeds 1 to 9' "${own[@]}" --with mine --checker checker --runs 9
  expect 2 'every answer of the reference was empty' scripts/stress.sh --gen gen.py --ref silent --with silent --runs 2
  expect 2 'give --gen, --ref and --with' "${own[@]}"
  mkdir testdata/scripted && cp gen.py testdata/scripted && cp vandal testdata/scripted/ref
  expect 0 'seeds 1 to 3' scripts/stress.sh scripted --with capital --runs 3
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
test_cache
test_verdicts
test_comparison
test_tolerance
test_floods
test_checkers
test_hints
test_refusals
test_other_programs
test_languages
test_contest_problems
test_archives
test_pascal_references
test_cases_and_update
test_stress
test_stress_without_a_problem
test_interruption
finish
