#!/usr/bin/env bash
# What a judge's sandbox demands of the seven. Needs Linux and strace.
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
finish
