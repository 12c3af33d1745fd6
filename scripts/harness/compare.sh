# shellcheck shell=bash
# Compares an answer with the expected file, and says how they differ. No long line reaches awk,
# where it may take quadratic time.

# same_text COMPARISON EXPECTED ACTUAL PREFIX. If they differ, PREFIX.difference says how.
same_text() {
  local expected end='' crlf=$'\r\n' lf=$'\n'
  if read_small "$2" && expected=$TEXT && read_small "$3"; then
    [[ $TEXT != "$expected" ]] || return 0
    [[ ${#expected} -gt 500 || $TEXT != "${expected//$crlf/$lf}" ]] || return 0
  elif cmp -s "$2" "$3"; then
    return 0
  fi
  if [[ $1 == exact ]]; then end='<end>'; fi # It lets a missing final newline show.
  # An expected file may have been saved on Windows or DOS.
  (
    set -o pipefail
    { cat "$2" && echo "$end"; } | sed -e $'1s/^\xEF\xBB\xBF//' -e $'s/\r$//' -e $'$s/\x1A'"$end\$/$end/" |
      "keep_$1" "$4.expected" && { cat "$3" && echo "$end"; } | "keep_$1" "$4.actual"
  ) || return
  if [[ $1 == words ]]; then same_words "$4"; else same_lines "$4"; fi >"$4.difference"
}

# keep_COMPARISON FILE writes what counts of standard input to FILE.
keep_exact() {
  cat >"$1"
}

keep_loose() {
  local last_line
  # Without the character before them, a long run of spaces would be tried from each of its places.
  sed -e 's/^[[:space:]]*$//' -e '/[[:space:]]$/s/\([^[:space:]]\)[[:space:]]*$/\1/' >"$1.trimmed" || return
  last_line=$(sed -n '/^$/!=' "$1.trimmed" | tail -n 1)
  { [[ -z $last_line ]] || head -n "$last_line" "$1.trimmed"; } >"$1" && echo '<end>' >>"$1"
}

# A line that starts with a space starts a word. A long word goes on in lines that do not.
keep_words() {
  tr -s '[:space:]' '[\n*]' | tr '\000' '\001' | sed -n '/^$/!s/^/ /p' | fold -b -w 1000 >"$1"
}

same_words() {
  PREFIX=$1 awk -v tolerance="$TOLERANCE" -f "$ROOT/scripts/harness/words.awk"
}

# Prints the first three lines that differ, from a little before the first differing column.
same_lines() {
  local message place='([0-9]+), line ([0-9]+)$' start=1 line=1 side
  message=$(cmp "$1.expected" "$1.actual" 2>/dev/null) && return
  if [[ $message =~ $place ]]; then start=$((BASH_REMATCH[1] > 40 ? BASH_REMATCH[1] - 40 : 1)) line=${BASH_REMATCH[2]}; fi
  for side in expected actual; do
    tail -c "+$start" "$1.$side" 2>/dev/null | head -c 65536 | tr '\000' '\001' >"$1.$side.part"
  done
  PREFIX=$1 awk -v first="$line" '
    function visible(line, from,    text) {
      text = substr(line, from, 60)
      gsub(/ /, "·", text); gsub(/\t/, "→", text); gsub(/\r/, "␍", text)
      gsub(/\357\273\277/, "<byte-order mark>", text); gsub(/[\001-\037\177]/, "?", text)
      return (from > 1 ? "..." : "") text (length(line) >= from + 60 ? "..." : "")
    }
    BEGIN {
      while (shown < 3 && (getline expected <(ENVIRON["PREFIX"] ".expected.part")) > 0 &&
             (getline actual <(ENVIRON["PREFIX"] ".actual.part")) > 0) {
        bytes += length(expected actual) + 2
        if (shown && bytes >= 65536) exit # This line may have been cut short.
        number = shown ? number + 1 : first
        if (expected "" == actual "") continue
        for (column = 1; substr(expected, column, 1) == substr(actual, column, 1); column++) continue
        from = column > 40 ? column - 20 : 1
        printf "line %d expected: %s\n", number, visible(expected, from)
        printf "line %d      got: %s\n", number, visible(actual, from)
        shown++
      }
    }'
  return 1
}
