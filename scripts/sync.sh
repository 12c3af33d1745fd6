#!/usr/bin/env bash
# Stamps shared code into the files of src/bin, so that each of them builds alone.
# A file's marker line names the modules of src/ to copy. Only their old copies are replaced.
#
#   scripts/sync.sh [--check] [FILE ...]     --check changes nothing, and fails on a stale copy
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export LC_ALL=C MARKER='// ---- Stamped by scripts/sync.sh; edit the source, not this copy:'
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

die() {
  printf 'sync.sh: %s\n' "$1" >&2
  exit 2
}

# Splits a file into $scratch/above, which ends with the marker line, and $scratch/below, which is
# all that follows but the copies. Fails if a copy has no end.
split_file() {
  ABOVE=$scratch/above BELOW=$scratch/below awk '
    BEGIN { printf "" >ENVIRON["ABOVE"]; printf "" >ENVIRON["BELOW"] }
    { line = $0; sub(/\r$/, "", line) }
    names == "" {
      print >ENVIRON["ABOVE"]
      if (index(line, ENVIRON["MARKER"]) == 1) names = substr(line, length(ENVIRON["MARKER"]) + 1) " "
      next
    }
    last_line != "" { if (line == last_line) last_line = ""; next }
    line == "" || line ~ /^#\[(cfg_attr\(any\(\), rustfmt::skip\)|allow\(.*\))\]$/ { held = held $0 "\n"; next }
    $1 == "mod" && line ~ /^mod [a-z_]+ \{/ && index(names, " " $2 " ") {
      last_line = line ~ /The run-time\.$/ ? "} // The run-time." : "}"
      held = ""
      next
    }
    { printf "%s%s\n", held, $0 >ENVIRON["BELOW"]; held = "" }
    END { exit last_line != "" }' <"$1"
}

print_module() {
  if [[ $1 == pascal ]]; then
    cat "$scratch/above" "$scratch/below" >"$scratch/port.rs"
    "$root/scripts/pas2rs.sh" --run-time "$scratch/port.rs"
  else
    [[ -f $root/src/$1.rs ]] || die "the marker line names $1, which is no module and no part of the run-time"
    printf '\n#[cfg_attr(any(), rustfmt::skip)]\n#[allow(dead_code)]\nmod %s {\n' "$1"
    sed 's/^./    &/' "$root/src/$1.rs"
    echo '}'
  fi
}

check=false
case ${1-} in
  --check) check=true && shift ;;
  -h | --help) sed -n '2,5s/^# \{0,1\}//p' "$0" && exit ;;
esac
[[ $# -gt 0 ]] || set -- "$root"/src/bin/*.rs

status=0
for file in "$@"; do
  [[ -f $file && -r $file ]] || die "cannot read $file"
  if ! split_file "$file"; then
    echo "${file#"$root"/} is left alone: the copy below its marker line has lost its last line" >&2
    status=1
    continue
  fi
  marker_line=$(tail -n 1 "$scratch/above" | tr -d '\r')
  [[ $marker_line == "$MARKER"* ]] || continue
  read -r -a names <<<"${marker_line#"$MARKER"}"
  {
    cat "$scratch/above"
    for name in ${names[@]+"${names[@]}"}; do
      case $name in as-used | with-basics | real-input | real-output) ;; *) print_module "$name" ;; esac
    done
    cat "$scratch/below"
  } >"$scratch/stamped"
  if cmp -s "$scratch/stamped" "$file"; then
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
