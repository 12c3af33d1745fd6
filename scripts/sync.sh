#!/usr/bin/env bash
# Stamps shared code into the files of src/bin, so that each of them builds alone.
# A file's marker line names the modules of src/ to copy; all below it is replaced.
#
#   scripts/sync.sh [--check] [FILE ...]     --check changes nothing, and fails on a stale copy
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
marker='// ---- Stamped by scripts/sync.sh; edit the source, not this copy:'

# Prints module $1 of the folder $2 with the files of its own modules written in place.
print_module() {
  local name=$1 folder=$2 line
  echo "mod $name {"
  if [[ -d $folder/$name ]]; then
    while IFS= read -r line; do
      if [[ $line == 'mod '*';' ]]; then
        line=${line#mod }
        # Source limits are tight, so a copy leaves the reference comments behind.
        print_module "${line%;}" "$folder/$name" | sed '/^ *\/\/\//d'
      else
        printf '%s\n' "$line"
      fi
    done <"$folder/$name/mod.rs"
  else
    sed 's/^./    &/' "$folder/$name.rs"
  fi
  echo '}'
}

print_stamped() {
  local line name names
  while IFS= read -r line || [[ -n $line ]]; do
    printf '%s\n' "$line"
    if [[ $line == "$marker"* ]]; then
      read -r -a names <<<"${line#"$marker"}"
      for name in "${names[@]}"; do
        printf '\n#[rustfmt::skip]\n#[allow(dead_code)]\n'
        print_module "$name" "$root/src" || return
      done
      return
    fi
  done <"$1"
}

check=false
if [[ ${1-} == --check ]]; then
  check=true
  shift
fi
[[ $# -gt 0 ]] || set -- "$root"/src/bin/*.rs

status=0
for file in "$@"; do
  stamped=$(print_stamped "$file")
  [[ $stamped != "$(<"$file")" ]] || continue
  if $check; then
    echo "${file#"$root"/} holds a stale copy; run scripts/sync.sh" >&2
    status=1
  else
    printf '%s\n' "$stamped" >"$file"
  fi
done
exit $status
