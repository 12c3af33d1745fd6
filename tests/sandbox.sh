#!/usr/bin/env bash
# What a judge's sandbox demands of the seven. Needs Linux and strace.
# shellcheck source=support/checks.sh
source "$(dirname -- "$0")/support/checks.sh"

# within_limits PROGRAM INPUT
within_limits() {
  (ulimit -s 1024 -v 16384 && "$1" <"$2" | cmp -s - "${2%.in}.out")
}

for source in "$ROOT"/src/bin/*.rs; do
  name=$(basename "$source" .rs)
  grep -q '^mod judge {' "$source" || continue
  for level in 0 3; do
    rustc -C opt-level=$level -o "$WORK/$name" "$source" || exit
    for answer in "$ROOT/testdata/$name"/*.out; do
      holds "$answer in a 1 MB stack and 16 MB" within_limits "$WORK/$name" "${answer%.out}.in" 2>/dev/null
    done
  done
  strace -f -o "$WORK/calls" "$WORK/$name" <"$ROOT/testdata/$name/saved-on-windows.in" >/dev/null
  OUTPUT=$(cat "$WORK/calls")
  holds "$name is traced to its end" shows 'exited with 0'
  holds "$name starts no thread" lacks ' (clone3?|v?fork)\('
  holds "$name creates no file" lacks 'O_CREAT|O_WRONLY|O_RDWR| (creat|mkdir|rename|unlink|f?sync)[a-z0-9]*\('
done
finish
