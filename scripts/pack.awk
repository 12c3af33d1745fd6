# Packs Rust source for a judge's size limit: drops comments and the spaces that mean nothing.
# It knows the Rust of src/pascal, which has no raw strings, block comments or '"'.

function is_word(character) {
  return character ~ /[A-Za-z0-9_"']/
}

{
  rest = $0
  gap = 1
  while (rest != "" && rest !~ /^\/\//) {
    if (match(rest, /^ +/)) {
      gap = 1
    } else {
      if (!match(rest, /^"([^"\\]|\\.)*"/) && !match(rest, /^' '/)) match(rest, /^./)
      first = substr(rest, 1, 1)
      # Two words, or two signs that could be read as one operator, stay apart.
      if (gap && (is_word(last) && is_word(first) || index(" <- && || :: >= .= /* !=", " " last first))) line = line " "
      if (first == "}" && last == ",") line = substr(line, 1, length(line) - 1)
      line = line substr(rest, 1, RLENGTH)
      last = substr(rest, RLENGTH, 1)
      gap = 0
    }
    rest = substr(rest, RLENGTH + 1)
  }
  if (length(line) >= 140 && last ~ /[;}]/) {
    print line
    line = last = ""
  }
}

END { if (line != "") print line }
