#!/usr/bin/env bash
# Follows docs/porting.md, compiles its snippets, and checks the expected files against fpc.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"
cp -R "$ROOT"/src/{pascal,judge.rs} src
cp "$ROOT/testdata/random.rs" testdata

# port NAME puts standard input in place of a new port's skeleton.
port() {
  { echo 'use pascal::*;' && cat && sed -n '/^\/\/ ---- Stamped/,$p' "src/bin/$1.rs"; } >edited
  mv edited "src/bin/$1.rs"
}

test_workflow() {
  # Saved on Windows, with a comment in another encoding.
  printf '%s\r\n' $'{ \xD1\xF3\xEC\xEC\xE0; assign(input, \'old.in\') }' "const task = 'Sum';" \
    'var f: text; a, b: integer;' "begin Assign(f, task + '.in'); Reset(f); read(f, a, b);" \
    "assign(output, 'sum.out'); rewrite(output); a := a + b; writeln(a); close(output) end." >'a sum.pas'
  expect 0 'Sum.in,sum.out' scripts/new.sh sum 'a sum.pas'
  holds 'the Pascal is there as comments' grep -q '^// var f: text; a, b: integer;$' src/bin/sum.rs
  holds 'ref.pas is the Pascal' cmp -s 'a sum.pas' testdata/sum/ref.pas
  holds 'a new port compiles at once' rustc -D warnings -o "$WORK/sum" src/bin/sum.rs
  holds 'a new port is formatted' rustfmt --check src/bin/sum.rs
  expect 2 'exists already' scripts/new.sh sum
  expect 2 'a name is' scripts/new.sh ../sum
  echo 1 2 >testdata/sum/small.in
  expect 1 '^NO ' ./run_tests.sh --update sum
  holds 'the expected file is from the Pascal' grep -qx 3 testdata/sum/small.out

  port sum <<'END'
record! { Program { f: Text, a: Integer, b: Integer } }
fn main() {
    run(|program: &mut Program| {
        assign(program.f, "Sum.in");
        reset(program.f);
        read!(program.f, program.a, program.b);
        assign(OUTPUT, "sum.out");
        rewrite(OUTPUT);
        writeln!(program.a + program.b);
    })
}
END
  expect 0 '^1 passed' ./run_tests.sh sum
  expect 2 '1 skipped' ./run_tests.sh --stdio sum
  awk '/^```/ { inside = /^```rust/; next } inside' "$ROOT/docs/testing.md" >testdata/sum/gen.rs
  expect 1 '^WA +sum +seed' scripts/stress.sh sum # The port forgot that the sum wraps.
}

test_stamping() {
  expect 0 'Wrote' scripts/new.sh blank
  holds 'a new port is at most 30,000 bytes' test "$(wc -c <src/bin/blank.rs)" -le 30000
  holds 'fresh copies pass the check' scripts/sync.sh --check
  echo 'pub const ADDED: u8 = 1;' >>src/pascal/math.rs
  expect 1 'blank.rs holds a stale copy' scripts/sync.sh --check
  holds 'sync mends stale copies' eval 'scripts/sync.sh && scripts/sync.sh --check'
}

# Where the kit does more than Free Pascal, which cannot be the judge of it.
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
  rustc -o blank src/bin/blank.rs
  expect 0 '^value 0$' bash -c "ulimit -s 1024; for byte in '\357' '\273' '\277' -2; do printf %b \$byte; sleep 0.1; done | ./blank"
  holds 'a file that is never closed is flushed' grep -qx kept unclosed.txt
  expect 201 'index 3 is outside -2..2 on line 10' bash -c 'echo 3 | ./blank'
  expect 106 'expected a number, found "three"' bash -c 'echo three | ./blank'
  expect 101 'No space left' bash -c 'echo 1 | ./blank >/dev/full'
}

# The guide's first Rust block declares the globals. The last cell of each table row under
# "Statements" is code for a method, and each later block holds items.
test_guide() {
  awk '
    /^## / { in_statements = $0 == "## Statements" }
    /^```/ { in_block = /^```rust/; next }
    in_block { print }
    in_statements && /^\| `/ {
      gsub(/\\\|/, "\001")
      cells = split($0, cell, "|")
      parts = split(cell[cells - 1], part, "`")
      for (i = 2; i < parts; i += 2) {
        gsub(/\001/, "|", part[i])
        print "impl Program { fn snippet" ++count "(&mut self) { let _ = { " part[i] " }; } }"
      }
    }' "$ROOT/docs/porting.md" | port blank
  holds 'the guide has snippets' test "$(grep -c 'fn snippet' src/bin/blank.rs)" -gt 30
  holds 'the snippets compile' rustc -A warnings -o blank src/bin/blank.rs
}

test_expected_files() {
  local pascal
  for pascal in "$ROOT"/{testdata,docs}/*/ref.pas; do
    expect 0 ' 0 failed' "$ROOT/run_tests.sh" --with "$pascal" "$(basename "${pascal%/*}")"
  done
  holds "the walk-through prints the lecture's steps" \
    cmp "$ROOT/docs/checkers_stack/lecture.out" "$ROOT/testdata/ex143_checkers/lecture.out"
}

test_workflow
test_stamping
test_beyond_pascal
test_guide
test_expected_files
finish
