#!/usr/bin/env bash
# Holds ports to Free Pascal: both builds of a program must print the same and end alike. Needs fpc.
#
#   tests/ports.sh [--long]      --long: 10,000 random statements, and 100,000 reals of each type
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"
tests=$ROOT/tests/ports seeds=4 reals=2000
if [[ ${1-} == --long ]]; then seeds=40 reals=100000; fi
old_rustc=${OLD_RUSTC:-$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain 1.56.0 rustc)} || exit 2

# translate SOURCE makes ./pascal and port.rs.
translate() {
  local mode=fpc
  if [[ $1 == *.dpr ]]; then mode=delphi; fi
  rm -f pascal
  cp "$1" main.pas
  OUTPUT=$(fpc -O2 -l- -v0e "-M$mode" -opascal main.pas 2>&1 && "$ROOT/scripts/pas2rs.sh" "$1" 2>&1 >port.rs)
}

# build RUSTC OPTION...
build() {
  rm -f port # Or an earlier build would be judged in its place.
  OUTPUT=$("$@" -D warnings --error-format=short port.rs 2>&1)
}

# agree INPUT [ARGUMENT]
agree() {
  local program
  for program in pascal port; do
    "./$program" "${@:2}" <"$1" >"$program.out" 2>/dev/null
    echo "status $?" >>"$program.out"
  done
  OUTPUT=$(diff pascal.out port.out | head)
  [[ -z $OUTPUT && -x pascal && -x port ]] && ! grep -aq 'status 99$' pascal.out # 99 is for an unknown row.
}

# The whole run-time, since the programs below may not name every item of it.
test_old_compiler() {
  expect 0 '^$' "$old_rustc" --edition 2021 -D warnings --emit=metadata --crate-type lib "$ROOT/src/lib.rs"
}

# The two builds are as unlike as judges' builds can be. They run side by side, to save time.
test_programs() {
  local source old_build
  for source in "$tests"/programs/*.{pas,dpr}; do
    holds "${source##*/} is ported" translate "$source"
    # Several of the programs wrap on purpose.
    "$old_rustc" --edition 2015 -C overflow-checks=off -D warnings -o old_port port.rs &
    old_build=$!
    holds "${source##*/} builds" build rustc -O --edition 2024
    holds "${source##*/} agrees" agree "$tests/programs/all.in"
    holds "${source##*/} builds on Rust 1.56" wait $old_build
    rm -f port && mv old_port port
    holds "${source##*/} agrees on Rust 1.56" agree "$tests/programs/all.in"
  done
}

test_precomputed_tables() {
  local number
  {
    echo 'var a: array[-100..99] of int64; b: array[0..9, 0..19] of real; i: longint;'
    echo 'procedure Fill(var c: array of byte); begin'
    for number in {0..199}; do echo "c[$number] := $((255 - number));"; done
    echo 'end; var c: array[0..199] of byte; begin Fill(c);'
    for number in {0..199}; do echo "a[$((number - 100))] := $((number ** 7 - 9));"; done
    for number in {0..199}; do echo "b[$((number / 20)), $((number % 20))] := $number.5;"; done
    echo 'for i := 0 to 199 do writeln(a[i - 100], b[i div 20, i mod 20]:7:1, c[i]:4) end.'
  } >tables.pas
  holds 'the tables are ported' translate tables.pas
  holds 'a table is a loop over data' test "$(grep -c 'for &(index, value)' port.rs)" -eq 2
  holds 'the tables build' build "$old_rustc"
  holds 'the tables agree' agree /dev/null
}

# A row is a name, a space, and its input with \n, \r, \t and \xNN for bytes.
test_rows() {
  local row seed
  holds 'the rows are ported' translate "$tests/rows/rows.pas"
  holds 'the rows build' build rustc -O
  rustc -o random_rows "$tests/rows/gen.rs" || exit 2
  { cat "$tests"/rows/*.rows && for seed in {81..95}; do ./random_rows "$seed"; done; } >rows
  holds 'there are rows' test "$(wc -l <rows)" -gt 1000
  while IFS= read -r row; do
    if [[ $row == *' '* ]]; then printf %b "${row#* }"; fi >row.txt
    holds "row $row" agree row.txt "${row%% *}"
  done <rows
}

# outcome PROGRAM NUMBER prints what one random statement gives. Where a statement fails both a check
# of range and one of overflow, either may come first.
outcome() {
  local text
  text=$("./$1" <<<"$2" 2>/dev/null)
  local status=$?
  case $status in
    0) echo "$text" ;;
    201 | 215) echo 'stopped by a check' ;;
    200 | 217) echo 'stopped by a division' ;;
    *) echo "status $status" ;;
  esac
}

# The optimiser of Free Pascal changes a few results, and there a port agrees with the plain build.
test_random_programs() {
  local seed number own theirs swapped=0
  rustc -o random_program "$tests/random_program.rs" || exit 2
  for ((seed = 1; seed <= seeds; seed++)); do
    ./random_program $seed >random.pas
    holds "random program $seed is ported" translate random.pas
    holds "random program $seed builds" build rustc -C overflow-checks=off
    fpc -O- -l- -v0e -ounoptimised main.pas >/dev/null
    for number in {0..249}; do
      own=$(outcome port "$number") theirs=$(outcome pascal "$number")
      if [[ $own == 'stopped by a check' && $theirs == 'stopped by a division' ]]; then
        swapped=$((swapped + 1))
      elif [[ $own != "$theirs" ]]; then
        holds "statement $number of random program $seed agrees" test "$own" = "$(outcome unoptimised "$number")"
      fi
    done
  done
  # A statement that both overflows and divides by zero may stop on either, but that is rare.
  holds "few statements stop on another error, not $swapped" test $swapped -le $((seeds / 20))
}

test_library() {
  rustc -o library_program "$tests/library_program.rs" || exit 2
  expect 0 'Trial80' ./library_program
  echo "$OUTPUT" >library.pas
  holds 'the calls of the library are ported' translate library.pas
  holds 'the calls of the library build' build rustc -C overflow-checks=off
  holds 'the calls of the library agree' agree /dev/null
  holds 'the calls of the library all run' grep -aq 'status 0$' port.out
}

test_reals() {
  holds 'the reals are ported' translate "$tests/reals.pas"
  holds 'the reals build' build rustc -O
  echo $reals 0 >count
  holds 'every digit of arithmetic agrees' agree count
  holds 'the reals are all printed' test "$(wc -l <port.out)" -gt $((4 * reals))
  # Processors round a few of these the other way, and each make differently.
  echo $reals 1 >count
  agree count
  OUTPUT=$(diff pascal.out port.out | sed -n 's/^< \([a-z]*\).*/\1/p' | sort | uniq -c)
  [[ $seeds -eq 4 ]] || printf 'Lines that differ, of %d for a function and 1198 idioms:\n%s\n' $reals "$OUTPUT"
  holds 'at least 96% of the functions agree to the last bit' test "$(diff pascal.out port.out | grep -c '^<')" -lt $((reals / 5 + 100))
}

test_old_compiler
test_programs
test_precomputed_tables
test_rows
test_random_programs
test_library
test_reals
finish
