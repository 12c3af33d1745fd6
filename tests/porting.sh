#!/usr/bin/env bash
# Follows docs/porting.md: new.sh, sync.sh, edits to a port, and the examples. Needs fpc.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"
cp -R "$ROOT"/src/{pascal,pas2rs,*.rs} src
cp "$ROOT"/Cargo.{toml,lock} .
cp "$ROOT/testdata/random.rs" testdata

# build NAME PASCAL [OPTION...] makes NAME.rs and the program NAME.
build() {
  echo "$2" >"$1.pas"
  scripts/pas2rs.sh "$1.pas" >"$1.rs" && rustc -D warnings "${@:3}" "$1.rs" || exit 2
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
  expect 0 'agrees' scripts/stress.sh --gen testdata/sum/gen.rs --ref ./'-a sum.pas' --with src/bin/sum.rs --runs 5
  expect 0 '^1 passed' ./run_tests.sh --stdio sum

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

  echo 'var x: extended; begin read(x); writeln(x / 3:0:2) end.' >third.pas
  expect 0 'Wrote' scripts/new.sh --no-extended third third.pas
  holds 'new.sh passes --no-extended on' grep -q 'let x: f64' src/bin/third.rs

  echo 'begin writeln(x) end.' >wrong.pas
  expect 2 '^wrong.pas:1:15: x is not declared' scripts/new.sh wrong wrong.pas
  holds 'a refusal writes nothing' test ! -e src/bin/wrong.rs -a ! -e testdata/wrong
}

test_skeleton() {
  expect 0 'Wrote' scripts/new.sh blank
  holds 'a skeleton is formatted' rustfmt --check src/bin/blank.rs
  holds 'a skeleton builds' rustc -D warnings -o blank src/bin/blank.rs
  expect 0 '^9$' bash -c 'echo 2 4 5 | ./blank'
}

# The first edits that someone who knows Rust would make.
test_edits() {
  build edited 'var a: array[1..9] of longint; n, i: longint;
    begin read(n); for i := 1 to n do read(a[i]); writeln(n); writeln(a[1]) end.'
  cat >added <<'END'
    a[2..=n].sort();
    let mut counts = std::collections::HashMap::new();
    for i in 1..=n {
        *counts.entry(a[i]).or_insert(0) += 1;
    }
    let round = a[1..=n].iter().sum::<i32>() as f64 / read::<f64>();
    println!("{:?} {} {:.2} {:.1}", &a[1..=n], counts[&7], round, Real(round));
END
  sed '/println!("{}", n);/r added' edited.rs | sed '/^\/\/ ---- Stamped/,$!s/ = /=/' >mine.rs
  holds 'an edited port is stamped' scripts/sync.sh mine.rs
  holds 'an edited port builds' rustc -D warnings mine.rs
  expect 0 '^4/\[7, 1, 7, 9\] 2 4.80 4.8/7/$' bash -c 'echo 4 7 9 7 1 5.0 | ./mine | tr "\n" /'
}

# The guide's last block of Rust goes after the first loop of its example.
test_edit_in_guide() {
  build guide "$(awk '/^```/ { inside = /^```pascal/; next } inside' "$ROOT/docs/porting.md")"
  awk '/^```/ { inside = /^```rust/ && ++blocks == 2; next } inside' "$ROOT/docs/porting.md" >added
  sed "$(grep -n -m1 '^        }' <(sed '1,/fn main/s/.*//' guide.rs) | cut -d: -f1)r added" guide.rs >followed.rs
  holds "the guide's edit is stamped" scripts/sync.sh followed.rs
  holds "the guide's edit builds" rustc -D warnings followed.rs
  expect 0 '^2 3.00$' bash -c 'echo 3 3 1 1 1.5 | tr " " "\n" | ./followed'
}

test_stamping() {
  local file
  cp "$ROOT/src/bin/ex3_cups.rs" .
  sed 's/a + b/max(a, b)/; s/a += b/a = max(a, b)/' src/bin/sum.rs >greater.rs
  expect 1 'greater.rs holds a stale copy' scripts/sync.sh --check greater.rs
  for file in greater.rs ex3_cups.rs; do
    printf '// Mine.\n#[allow(dead_code)]\nmod mine {\n    fn added() {}\n}\n// No line end' | tee added >>"$file"
    holds "$file is stamped" scripts/sync.sh "$file"
    holds "$file keeps what was added at its end" test "$(tail -n 6 "$file")" = "$(cat added)"
    holds "$file builds" rustc -A warnings -o stamped "$file"
    holds "$file is now in sync" scripts/sync.sh --check "$file"
  done
  sed $'s/$/\r/' src/bin/sum.rs >windows.rs
  holds "Windows's line ends do not break the seal" scripts/sync.sh --check windows.rs
  expect 2 'cannot read missing.rs' scripts/sync.sh missing.rs
  sed 's|copy: src/pascal|& nubmers|' src/bin/sum.rs >misspelt.rs
  expect 2 'names nubmers' scripts/sync.sh misspelt.rs

  for file in src/bin/sum.rs "$ROOT/src/bin/ex3_cups.rs"; do
    left_alone 1 'has been edited' "$(sed '$s|$| // Mine.|' "$file" && printf 'fn mine() {\n}\n')"
    left_alone 1 'has been edited' "$(sed '$d' "$file" && printf '    fn mine() {}\n}\n')"
    left_alone 1 'has been edited' "$(sed '$d' "$file")"
    left_alone 1 'has no seal' "$(sed '/^\/\/ [0-9]* lines, cksum/d' "$file")"
  done
  # The marker lines of stored ports, which have run-times of their own.
  for file in pascal 'pascal as-used real-input' 'pascal with-basics'; do
    left_alone 0 '^$' "$(sed -e "s|copy: src/pascal|copy: $file|" -e '/^\/\/ [0-9]* lines, cksum/d' greater.rs)"
  done
}

# left_alone STATUS MESSAGE TEXT
left_alone() {
  printf '%s\n' "$3" | tee unchanged >touched.rs
  expect "$1" "$2" scripts/sync.sh touched.rs
  holds 'sync.sh changes nothing' cmp -s unchanged touched.rs
}

# Where a port does more than Free Pascal, which cannot be the judge of it.
test_beyond_pascal() {
  build beyond "var table: array[-2..2, 1..5000000] of longint; n: longint; x: real; f: text;
    begin read(n); assign(f, 'unclosed.txt'); rewrite(f); write(f, 'kept');
    x := 1 / n; write('value ', table[n, 5000000], x > 1); write(trunc(x)) end."
  expect 0 '^value 0FALSE0$' bash -c "ulimit -s 1024; for byte in '\357' '\273' '\277' -2; do printf %b \$byte; sleep 0.1; done | ./beyond"
  holds 'a file that is never closed is flushed' grep -qx kept unclosed.txt
  expect 201 'panicked at .*beyond.rs:[0-9]' bash -c 'echo 3 | ./beyond'
  expect 207 'value 0TRUE' bash -c 'echo 0 | ./beyond'
  expect 106 '"three" is not a number' bash -c 'echo three | ./beyond'
  expect 101 'No space left' bash -c 'echo 1 | ./beyond >/dev/full'
}

test_strays() {
  build strays 'var a: array[1..3] of longint; i: longint; begin read(i); a[i] := 7; writeln(a[i], a[i + 1]) end.'
  expect 0 '^70$' bash -c 'echo 4 | ./strays'
  expect 0 '^70$' bash -c 'echo -2 | ./strays'
  expect 201 'index out of' bash -c 'echo 1000 | ./strays'
  sed 's/of i32\]/of i32, margin 0]/' strays.rs >strict.rs && rustc strict.rs
  expect 201 'index out of' bash -c 'echo 4 | ./strict'
}

test_hash_without_optimisation() {
  build hash 'var h: longint; c: char; begin h := 7; while not eoln do begin read(c); h := h * 131 + ord(c) end; writeln(h) end.'
  fpc -l- -v0e -opascal_hash hash.pas >/dev/null
  expect 0 "^$(echo a longer line | ./pascal_hash)\$" bash -c 'echo a longer line | ./hash'
}

test_benchmark() {
  mkdir -p corpus/sum
  echo 1 2 >corpus/sum/1.in
  echo 'var a, b: longint; begin read(a, b); writeln(a + b) end.' >corpus/sum/plain.pas
  echo 'begin asm nop end; writeln(3) end.' >corpus/sum/refused.pas
  expect 1 '^50.0% of 2; 1 same, 1 refused; bytes' "$ROOT/scripts/bench.sh" ports corpus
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
test_skeleton
test_edits
test_edit_in_guide
test_stamping
test_beyond_pascal
test_strays
test_hash_without_optimisation
test_benchmark
test_expected_files
finish
