# shellcheck shell=bash
# Compares an answer with the expected file, and shows how they differ.

# Prints a file as it is compared. The closing <end> lets a missing final newline show.
comparable() {
  if $LOOSE; then
    { cat && echo; } | sed 's/[[:space:]]*$//' | sed -e :more -e '/^\n*$/{$d;N;bmore' -e '}'
  else
    cat
  fi
  echo '<end>'
}

# same_text EXPECTED ACTUAL PREFIX. If they differ, PREFIX.expected and PREFIX.actual say how.
same_text() {
  local expected
  if read_small "$1" && expected=$TEXT && read_small "$2"; then
    [[ $TEXT != "$expected" ]] || return 0
  elif cmp -s "$1" "$2"; then
    return 0
  fi
  # An expected file may have been saved on Windows.
  comparable <"$1" | sed -e $'1s/^\xEF\xBB\xBF//' -e $'s/\r$//' >"$3.expected" &&
    comparable <"$2" >"$3.actual" &&
    cmp -s "$3.expected" "$3.actual"
}

# Prints the first three lines that differ, from a little before the first differing column.
show_difference() {
  EXPECTED_FILE=$1.expected ACTUAL_FILE=$1.actual awk '
    function visible(line, from,    text) {
      text = substr(line, from, 60)
      gsub(/ /, "·", text); gsub(/\t/, "→", text); gsub(/\r/, "␍", text)
      gsub(/\357\273\277/, "<byte-order mark>", text); gsub(/[\001-\037\177]/, "?", text)
      return (from > 1 ? "..." : "") text (length(line) >= from + 60 ? "..." : "")
    }
    BEGIN {
      while (shown < 3 && (getline expected <ENVIRON["EXPECTED_FILE"]) > 0 &&
             (getline actual <ENVIRON["ACTUAL_FILE"]) > 0) {
        number++
        if (expected "" == actual "") continue
        for (column = 1; substr(expected, column, 1) == substr(actual, column, 1); column++) continue
        from = column > 40 ? column - 20 : 1
        printf "line %d expected: %s\n", number, visible(expected, from)
        printf "line %d      got: %s\n", number, visible(actual, from)
        shown++
      }
    }'
}
