#!/usr/bin/env bash
# Follows docs/porting.md: new.sh, sync.sh, ports by hand, and the examples. Needs fpc.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"
cp -R "$ROOT"/src/{pascal,pas2rs,*.rs} src
cp "$ROOT"/Cargo.{toml,lock} .
cp "$ROOT/testdata/random.rs" testdata

# port NAME puts standard input in place of a new port's skeleton.
port() {
  { echo 'use pascal::*;' && cat && sed -n '/^\/\/ ---- Stamped/,$p' "src/bin/$1.rs"; } >edited
  mv edited "src/bin/$1.rs"
}

test_workflow() {
  # Saved on Windows, with a comment and a literal in another encoding, and one file variable.
  printf '%s\r\n' $'{ \xD1\xF3\xEC\xEC\xE0; assign(input, \'old.in\') }' "const task = 'Sum';" \
    'var f: text; a, b: integer;' "begin Assign(f, task + '.in'); Reset(f); read(f, a, b); close(f);" \
    $'assign(f, \'sum.out\'); rewrite(f); a := a + b; writeln(f, \'\xD1 \', a); close(f) end.' >'-a sum.pas'
  expect 0 'Sum.in,sum.out' scripts/new.sh sum '-a sum.pas'
  holds 'ref.pas is the Pascal' cmp -s ./'-a sum.pas' testdata/sum/ref.pas
  holds 'a new port is in sync' scripts/sync.sh --check
  expect 2 'exists already' scripts/new.sh sum
  expect 2 'a name is' scripts/new.sh ../sum
  echo 1 2 >testdata/sum/small.in
  expect 0 '^1 passed' ./run_tests.sh --update sum
  holds 'the expected file is from the Pascal' test "$(cat testdata/sum/small.out)" = $'\xD1 3'
  awk '/^```/ { inside = /^```rust/; next } inside' "$ROOT/docs/testing.md" >testdata/sum/gen.rs
  expect 0 'agrees' scripts/stress.sh sum --runs 100

  echo 'var a, b: integer; begin read(a, b); a := a + b; writeln(a) end.' >wide.dpr
  expect 0 'use -,- ' scripts/new.sh wide wide.dpr
  echo 20000 20000 >testdata/wide/large.in
  expect 0 '^1 passed' ./run_tests.sh --update wide
  holds "Delphi's integer has 32 bits" grep -qx 40000 testdata/wide/large.out

  # shellcheck disable=SC2016 # These are Pascal's directives.
  echo 'begin {$ifndef ONLINE_JUDGE} assign(output, #97); rewrite(output); {$endif} writeln(1) end.' >judged.pas
  expect 0 'use -,- ' scripts/new.sh judged judged.pas
  touch testdata/judged/empty.in
  expect 0 '^1 passed' ./run_tests.sh --update judged

  echo 'begin writeln(x) end.' >wrong.pas
  expect 2 '^wrong.pas:1:15: x is not declared' scripts/new.sh wrong wrong.pas
  holds 'a refusal writes nothing' test ! -e src/bin/wrong.rs -a ! -e testdata/wrong
}

test_stamping() {
  local file
  expect 0 'Wrote' scripts/new.sh blank
  holds 'a skeleton is formatted' rustfmt --check src/bin/blank.rs
  sed '/^\/\/ ---- Stamped/,$d' "$ROOT/tests/ports/by_hand.rs" | sed '1,/^use pascal/d' | port blank
  holds 'a skeleton has all the notation at once' rustc -A warnings -o blank src/bin/blank.rs
  cp "$ROOT/tests/ports/by_hand.rs" "$ROOT/src/bin/ex3_cups.rs" .
  expect 1 'by_hand.rs holds a stale copy' scripts/sync.sh --check by_hand.rs

  for file in by_hand.rs ex3_cups.rs src/bin/sum.rs; do
    printf '\n#[allow(dead_code)]\nmod mine {\n    fn added() {}\n}\n// No line end' | tee added >>"$file"
    holds "$file is stamped" scripts/sync.sh "$file"
    holds "$file keeps what was added at its end" test "$(tail -n 6 "$file")" = "$(cat added)"
    holds "$file builds" rustc -A warnings -o stamped "$file"
    holds "$file is now in sync" scripts/sync.sh --check "$file"
  done
  expect 2 'cannot read missing.rs' scripts/sync.sh missing.rs
  sed 's/as-used/as-used real-inptu/' src/bin/sum.rs >misspelt.rs
  expect 2 'names real-inptu' scripts/sync.sh misspelt.rs
  sed 's/as-used/with-basics/' src/bin/sum.rs >large.rs
  expect 0 'some judges take only 50000' scripts/sync.sh large.rs
  sed '/^} \/\/ The run-time/d' src/bin/sum.rs | tee unchanged >damaged.rs
  expect 1 'damaged.rs is left alone' scripts/sync.sh damaged.rs
  holds 'a copy without an end is not replaced' cmp -s unchanged damaged.rs
}

# Where the run-time does more than Free Pascal, which cannot be the judge of it.
test_beyond_pascal() {
  port blank <<'END'
record! { Program { table: array![[-2..=2, 1..=5_000_000] of Longint], n: Longint, f: Text } }
fn main() {
    run(|program: &mut Program| {
        read!(program.n);
        let copy = program.table.clone();
        assign(program.f, "unclosed.txt");
        rewrite(program.f);
        write!(program.f, "kept");
        write!("value ", copy[program.n][5_000_000]);
    })
}
END
  scripts/sync.sh src/bin/blank.rs && rustc -o blank src/bin/blank.rs
  expect 0 '^value 0$' bash -c "ulimit -s 1024; for byte in '\357' '\273' '\277' -2; do printf %b \$byte; sleep 0.1; done | ./blank"
  holds 'a file that is never closed is flushed' grep -qx kept unclosed.txt
  expect 201 'index 3 is outside -2..2 on line 10' bash -c 'echo 3 | ./blank'
  expect 106 'expected a number, found "three"' bash -c 'echo three | ./blank'
  expect 101 'No space left' bash -c 'echo 1 | ./blank >/dev/full'
}

test_strays() {
  echo 'var a: array[1..3] of longint; i: longint; begin read(i); a[i] := 7; writeln(a[i], a[i + 1]) end.' >strays.pas
  scripts/pas2rs.sh strays.pas >strays.rs && rustc strays.rs
  expect 0 '^70$' bash -c 'echo 4 | ./strays'
  holds 'one warning names the line' test "$(grep -c '^Warning: index 4 is outside 1..3 on line [0-9]' <<<"$OUTPUT")$(grep -c Warning <<<"$OUTPUT")" = 11
  expect 0 '^70$' bash -c 'echo -2 | ./strays'
  expect 201 'index 1000 is outside 1..3' bash -c 'echo 1000 | ./strays'
}

test_expected_files() {
  local pascal
  for pascal in "$ROOT"/testdata/*/ref.pas; do
    expect 0 ' 0 failed' "$ROOT/run_tests.sh" --with "$pascal" "$(basename "${pascal%/*}")"
  done
  holds "the checkers on a stack print the lecture's steps" \
    cmp "$ROOT/testdata/checkers_stack/lecture.out" "$ROOT/testdata/ex143_checkers/lecture.out"
}

test_workflow
test_stamping
test_beyond_pascal
test_strays
test_expected_files
finish
