#!/usr/bin/env bash
# Builds each pasteable file alone, as judges do, and runs its cases. See docs/judges.md.
#
#   scripts/judges.sh [NAME ...]
#
# It needs Rust 1.56: `rustup toolchain install 1.56.0`, or its rustc named in OLD_RUSTC.
set -euo pipefail
shopt -s nullglob
ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
# shellcheck source=harness/options.sh
source "$ROOT/scripts/harness/options.sh"
# shellcheck source=harness/problems.sh
source "$ROOT/scripts/harness/problems.sh"
source_limit=50000

fail() {
  printf 'judges.sh: %s\n' "$1" >&2
  exit 1
}

old_rustc=${OLD_RUSTC:-$(RUSTUP_AUTO_INSTALL=0 rustup which --toolchain 1.56.0 rustc 2>/dev/null || true)}
[[ $("$old_rustc" --version 2>/dev/null) == 'rustc 1.56.'* ]] ||
  fail 'no Rust 1.56: run "rustup toolchain install 1.56.0", or name its rustc in OLD_RUSTC'
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

# check NAME RUSTC EDITION OPTIMISATION
check() {
  local program=$scratch/$1/main$4 files=-,-
  if [[ -f $FOLDER/files ]]; then files=$OWN_FILES; fi # A port is given the files that its Pascal names.
  {
    "$2" --edition "$3" -C "opt-level=$4" -D warnings -o "$program" "$scratch/$1/main.rs" &&
      "$ROOT/run_tests.sh" --all --refusals --exact --files "$files" --with "$program" "$1"
  } >"$program.log" 2>&1 || fail "$(cat "$program.log")"$'\n'"$1 fails on $2, edition $3, opt-level $4"
}

check_all_builds() {
  local size build unoptimised status
  require_problem "$1"
  mkdir "$scratch/$1"
  cp "$SOURCE" "$scratch/$1/main.rs"
  size=$(($(wc -c <"$scratch/$1/main.rs")))
  [[ $size -le $source_limit ]] || fail "$1 is $size bytes, over the limit of $source_limit"
  for build in "$old_rustc":{2015,2018,2021} rustc:{2015,2018,2021,2024}; do
    "${build%:*}" --edition "${build##*:}" -D warnings --emit=metadata --out-dir "$scratch/$1" "$scratch/$1/main.rs" ||
      fail "$1 does not compile on ${build%:*}, edition ${build##*:}"
  done
  # The cases run on the oldest and the newest of those.
  for build in "$old_rustc":2015 rustc:2024; do
    check "$1" "${build%:*}" "${build##*:}" 0 &
    unoptimised=$! status=0
    (check "$1" "${build%:*}" "${build##*:}" 3) || status=1
    wait $unoptimised && [[ $status -eq 0 ]] || exit 1
  done
  printf '%-16s %5d bytes, and every build passes\n' "$1" "$size"
}

if [[ $# -eq 0 ]]; then
  for path in "$ROOT"/src/bin/*.rs "$ROOT"/testdata/*/port.rs; do
    path=${path%/port.rs}
    set -- "$@" "$(basename "$path" .rs)"
  done
fi
for name in "$@"; do check_all_builds "$name"; done
