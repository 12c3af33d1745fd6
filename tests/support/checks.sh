# shellcheck shell=bash
# What the shell tests share. They work in a copy of the scripts, in a folder with an awkward name.
set -u
ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd) || exit 2
WORK=$(mktemp -d) || exit 2
trap 'rm -rf -- "$WORK"' EXIT
PROJECT="$WORK/it's a \$(touch injected) [project]; *"
mkdir -p "$PROJECT"/{src/bin,testdata} "$WORK/scratch space"
cp -R "$ROOT/run_tests.sh" "$ROOT/scripts" "$PROJECT"
cd "$PROJECT" || exit 2
export TMPDIR="$WORK/scratch space"
unset CARGO_TARGET_DIR
passed=0 failed=0 OUTPUT=''
# shellcheck disable=SC2034
SEVEN=(8no_bfs 8no_dfs ex3_cups ex143_checkers neural_network clever_typist street_race)

# holds DESCRIPTION COMMAND...
holds() {
  if "${@:2}"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED: %s\n%s\n\n' "$1" "$OUTPUT"
  fi
}

shows() {
  grep -Eq -- "$1" <<<"$OUTPUT"
}

lacks() {
  ! shows "$1"
}

# expect STATUS PATTERN COMMAND... leaves what the command printed in OUTPUT.
expect() {
  OUTPUT=$("${@:3}" 2>&1 </dev/null)
  local status=$?
  holds "${*:3} ends with $1, not $status" test $status -eq "$1"
  holds "${*:3} shows $2" shows "$2"
}

# program NAME SCRIPT
program() {
  printf '#!/bin/sh\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

finish() {
  if [[ $((passed + failed)) -eq 0 ]]; then holds 'something was tested' false; fi
  holds 'no name ran as a command' test -z "$(find "$WORK" -name injected)"
  holds 'no scratch folder is left' test -z "$(ls -A "$TMPDIR")"
  echo "$passed passed, $failed failed"
  [[ $failed -eq 0 ]]
}
