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

finish() {
  holds 'no name ran as a command' test -z "$(find "$WORK" -name injected)"
  holds 'no scratch folder is left' test -z "$(ls -A "$TMPDIR")"
  echo "$passed passed, $failed failed"
  [[ $failed -eq 0 ]]
}
