#!/usr/bin/env bash
# Stamps shared code into the files of src/bin, so that each of them builds alone.
# A file's marker line names what to copy. The line after it seals the copy with its length and its
# checksum, and only a copy that still fits its seal is replaced.
#
#   scripts/sync.sh [--check] [FILE ...]     --check changes nothing, and fails on a stale copy
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export LC_ALL=C
marker='// ---- Stamped by scripts/sync.sh; edit the source, not this copy:'
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

die() {
  printf 'sync.sh: %s\n' "$1" >&2
  exit 2
}

# print_lines FIRST LAST FILE, whatever its line ends are.
print_lines() {
  sed -n "$1,$2p" <"$3" | tr -d '\r'
}

print_seal() {
  local checksum
  checksum=$(cksum <"$1")
  echo "// $(($(wc -l <"$1"))) lines, cksum ${checksum%% *}"
}

# split_file FILE leaves all that follows the copy in $scratch/below. It prints the cause and fails
# if it cannot prove where the copy ends, and that nobody has edited it.
split_file() {
  local seal pattern='^// ([1-9][0-9]*) lines, cksum [0-9]+$' last_line=$marker_number
  seal=$(print_lines $((marker_number + 1)) $((marker_number + 1)) "$1")
  if [[ $seal =~ $pattern ]]; then
    last_line=$((marker_number + 1 + BASH_REMATCH[1]))
    print_lines $((marker_number + 2)) $last_line "$1" | awk 1 >"$scratch/old"
    [[ $(print_seal "$scratch/old") == "$seal" ]] || { echo 'has been edited' && return 1; }
  fi
  tail -n +$((last_line + 1)) <"$1" >"$scratch/below"
  local modules=${names[*]#src/}
  ! grep -Eaq "^mod (${modules// /|}) " "$scratch/below" || { echo 'has no seal' && return 1; }
}

print_module() {
  if [[ $1 == src/pascal ]]; then
    cat "$scratch/above" "$scratch/below" >"$scratch/port.rs"
    "$root/scripts/pas2rs.sh" --run-time "$scratch/port.rs"
  else
    [[ -f $root/src/$1.rs ]] || die "the marker line names $1, which is no module of src"
    printf '\n#[cfg_attr(any(), rustfmt::skip)]\n#[allow(dead_code)]\nmod %s {\n' "$1"
    sed 's/^./    &/' "$root/src/$1.rs"
    echo '}'
  fi
}

check=false
case ${1-} in
  --check) check=true && shift ;;
  -h | --help) sed -n '2,6s/^# \{0,1\}//p' "$0" && exit ;;
esac
[[ $# -gt 0 ]] || set -- "$root"/src/bin/*.rs

status=0
for file in "$@"; do
  [[ -f $file && -r $file ]] || die "cannot read $file"
  marker_number=$(MARKER=$marker awk 'index($0, ENVIRON["MARKER"]) == 1 { print NR; exit }' <"$file")
  [[ -n $marker_number ]] || continue
  marker_line=$(print_lines "$marker_number" "$marker_number" "$file")
  read -r -a names <<<"${marker_line#"$marker"}"
  # A marker line that says "pascal" is from a port with a run-time of its own.
  [[ ${#names[@]} -gt 0 && " ${names[*]} " != *' pascal '* ]] || continue
  if ! cause=$(split_file "$file"); then
    echo "${file#"$root"/} is left alone: the copy below its marker line $cause." \
      'Move any code of yours above that line, delete all below it, and sync again.' >&2
    status=1
    continue
  fi
  head -n "$marker_number" <"$file" | awk 1 >"$scratch/above"
  for name in "${names[@]}"; do print_module "$name"; done >"$scratch/new"
  print_seal "$scratch/new" | cat "$scratch/above" - "$scratch/new" "$scratch/below" >"$scratch/stamped"
  if cmp -s <(tr -d '\r' <"$scratch/stamped") <(tr -d '\r' <"$file"); then
    continue
  elif $check; then
    echo "${file#"$root"/} holds a stale copy; run scripts/sync.sh" >&2
    status=1
  else
    cat "$scratch/stamped" >"$file"
    size=$(($(wc -c <"$file")))
    [[ $size -le 50000 ]] || echo "${file##*/} has $size bytes, and some judges take only 50000" >&2
  fi
done
exit $status
