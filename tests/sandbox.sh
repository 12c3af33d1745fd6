#!/usr/bin/env bash
# What a judge's sandbox demands of the seven and of ports. Needs Linux, strace and fpc.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"

# within_limits PROGRAM INPUT
within_limits() {
  (ulimit -s 1024 -v 16384 && "$1" <"$2" | cmp -s - "${2%.in}.out")
}

starts_a_thread=' (clone3?|v?fork)\('
changes_a_file='O_CREAT|O_WRONLY|O_RDWR| (creat|mkdir|rename|unlink|f?sync)[a-z0-9]*\('
strace -f -o "$WORK/calls" bash -c '(: >created); :'
OUTPUT=$(cat "$WORK/calls")
holds 'a trace shows a new process' shows "$starts_a_thread"
holds 'a trace shows a new file' shows "$changes_a_file"

for name in "${SEVEN[@]}"; do
  source=$ROOT/src/bin/$name.rs
  for level in 0 3; do
    rustc -C opt-level=$level -o "$WORK/$name" "$source" || exit
    for answer in "$ROOT/testdata/$name"/*.out; do
      holds "$answer in a 1 MB stack and 16 MB" within_limits "$WORK/$name" "${answer%.out}.in" 2>/dev/null
    done
  done
  strace -f -o "$WORK/calls" "$WORK/$name" <"$ROOT/testdata/$name/saved-on-windows.in" >/dev/null
  OUTPUT=$(cat "$WORK/calls")
  holds "$name is traced to its end" shows 'exited with 0'
  holds "$name starts no thread" lacks "$starts_a_thread"
  holds "$name creates no file" lacks "$changes_a_file"
done

# port NAME PASCAL makes the programs NAME and NAME-pascal.
port() {
  echo "$2" >"$1.pas"
  "$ROOT/scripts/pas2rs.sh" "$1.pas" >"$1.rs" && rustc -O "$1.rs" && fpc -O2 -l- -v0e "-o$1-pascal" "$1.pas" || exit 2
}

# fits NAME INPUT ULIMIT-OPTION... says whether the Pascal and its port both answer under the limits.
fits() {
  (ulimit "${@:3}" && "./$1-pascal" <<<"$2" >answer && "./$1" <<<"$2" | cmp -s - answer)
}

port recursive 'var a: array of longint; s: array[1..100000] of ansistring; n, depth, i: longint;
  function Sum(k: longint): int64; begin if k = 0 then exit(0); Sum := Sum(k - 1) xor a[k mod n] + k end;
  begin read(n, depth); setlength(a, n); for i := 0 to n - 1 do a[i] := i;
  for i := 1 to 100000 do str(i, s[i]); writeln(Sum(depth), s[depth mod 100000 + 1]) end.'
for megabytes in 64 128 256; do
  holds "a recursive port fills most of $megabytes MB" \
    fits recursive "$(((megabytes - 24) * 1024 * 256)) 100" -v $((megabytes * 1024))
done
holds 'a port recurses as deep as its Pascal' fits recursive '9 2000000' -s 102400
strace -f -o "$WORK/calls" ./recursive <<<'9 9' >/dev/null
OUTPUT=$(cat "$WORK/calls")
holds 'a recursive port is traced to its end' shows 'exited with 0'
holds 'a recursive port starts no thread' lacks "$starts_a_thread"

port filed "var n: longint; begin assign(input, 'n.in'); reset(input); assign(output, 'n.out'); rewrite(output);
  write('n? '); readln(n); writeln(2 * n); close(output) end."
expect 0 '^n\? 42$' bash -c 'echo 21 | strace -o calls ./filed'
OUTPUT=$(cat calls)
holds 'without its input file, a port creates no file' lacks "$changes_a_file"
holds 'a prompt is written before the port waits' test "$(grep -Eo -m1 '^(write\(1|read\(0)' calls)" = 'write(1'

port stepwise "var f: text; n: longint; begin assign(f, 'n.in'); reset(f); read(f, n);
  assign(f, 'n.out'); rewrite(f); writeln(f, 2 * n); close(f) end."
expect 0 '^42$' bash -c 'echo 21 | ./stepwise && test ! -e n.out'

port late "var n: longint; begin assign(input, 'late.in'); reset(input); read(n); write('screen');
  assign(output, 'late.out'); rewrite(output); write(n); close(output) end."
expect 0 '^screen/7$' bash -c 'echo 7 >late.in; ./late; printf /; cat late.out'

port looking "begin assign(input, 'n.in'); {\$I-} reset(input); {\$I+} writeln(ioresult) end."
holds 'a port that tests for its file finds it missing' fits looking '' -c 0
finish
