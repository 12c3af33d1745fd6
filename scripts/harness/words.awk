# Compares $PREFIX.expected with $PREFIX.actual, as keep_words writes them, and numbers within
# `tolerance`. Prints the first word that differs, and then fails.

function next_word(side,    word) {
  return (getline word <(ENVIRON["PREFIX"] "." side)) > 0 ? word "" : "<no more words>"
}

function magnitude(number) {
  return number < 0 ? -number : number
}

function is_number(word) {
  # A double has 15 sure digits, which is too few to say that two longer numbers are equal.
  return length(word) < (tolerance < 1e-15 ? 17 : 1000) &&
    word ~ /^ [-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ && magnitude(word + 0) < 1e308
}

function is_near(expected, actual,    scale) {
  scale = magnitude(expected) > 1 ? magnitude(expected) : 1
  # The addition makes up for rounding, so that 1.1 is within 0.1 of 1.
  return magnitude(actual - expected) <= scale * (tolerance > 0 ? tolerance + 4e-16 : 0)
}

function visible(word) {
  sub(/^ /, "", word)
  gsub(/[\001-\037\177]/, "?", word)
  return substr(word, 1, 60) (length(word) > 60 ? "..." : "")
}

BEGIN {
  tolerance += 0
  do {
    expected = next_word("expected")
    actual = next_word("actual")
    if (expected ~ /^ / || actual ~ /^ /) number++
    if (expected != actual && !(is_number(expected) && is_number(actual) && is_near(expected + 0, actual + 0))) {
      printf "word %d expected: %s\nword %d      got: %s\n", number, visible(expected), number, visible(actual)
      exit 1
    }
  } while (expected != "<no more words>")
}
