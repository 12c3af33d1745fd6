#!/usr/bin/env bash
# Stamps shared code into the files of src/bin, so that each of them builds alone.
# A file's marker line names the modules of src/ to copy; all below it is replaced.
#
#   scripts/sync.sh [--check] [FILE ...]     --check changes nothing, and fails on a stale copy
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
marker='// ---- Stamped by scripts/sync.sh; edit the source, not this copy:'

# A module of one file is copied as it is. A folder is too large for that, and is packed.
print_module() {
  local name=$1 line
  if [[ -f $root/src/$name.rs ]]; then
    printf '#[allow(dead_code)]\nmod %s {\n' "$name"
    sed 's/^./    &/' "$root/src/$name.rs"
  else
    printf '#[allow(clippy::all)]\nmod %s { // Packed: read it in src/%s.\n' "$name" "$name"
    while IFS= read -r line; do
      if [[ $line == 'mod '*';' ]]; then
        line=${line%;}
        echo "$line {" && cat "$root/src/$name/${line#mod }.rs" && echo '}'
      else
        printf '%s\n' "$line"
      fi
    done <"$root/src/$name/mod.rs" | awk -f "$root/scripts/pack.awk"
  fi && echo '}'
}

print_stamped() {
  local line name names
  while IFS= read -r line || [[ -n $line ]]; do
    printf '%s\n' "$line"
    if [[ $line == "$marker"* ]]; then
      read -r -a names <<<"${line#"$marker"}"
      for name in "${names[@]}"; do
        # A plain rustfmt::skip would hide the module's macros from the code above it.
        printf '\n#[cfg_attr(any(), rustfmt::skip)]\n'
        print_module "$name" || return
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
