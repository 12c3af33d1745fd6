# Prints IN,OUT: the files that a Pascal program first resets and rewrites.
# A standard stream is -, and a name that is not made of literals and constants is ?.

# The value of an expression such as  task + '.in'
function evaluate(expression,    parts, count, i, value) {
  count = split(expression, parts, "+")
  for (i = 1; i <= count; i++) {
    if (parts[i] ~ /^'[^'\/,]*'$/) value = value substr(parts[i], 2, length(parts[i]) - 2)
    else if (parts[i] in constants) value = value constants[parts[i]]
    else return "?"
  }
  return value
}

function stream_or_name(variable) {
  if (!(variable in assigned)) return variable == "" || variable ~ /^(in|out)put$/ ? "-" : "?"
  return assigned[variable] == "" ? "-" : assigned[variable]
}

{ source = source $0 "\n" }

END {
  # Split into statements without comments or spaces, in lower case outside their literals.
  for (at = 1; at <= length(source); at += length(token)) {
    rest = substr(source, at)
    if (match(rest, /^(\{[^}]*\}|\(\*([^*]|\*+[^*)])*\*+\)|\/\/[^\n]*|[ \t\n]+|'[^']*'|[A-Za-z0-9_]+)/)) token = substr(rest, 1, RLENGTH)
    else token = substr(rest, 1, 1)
    if (tolower(token) ~ /^(;|begin|end|const|then|else|do)$/) count++
    else if (token ~ /^'/) statements[count + 0] = statements[count + 0] token
    else if (token !~ /^(\{|\(\*|\/\/|[ \t\n])/) statements[count + 0] = statements[count + 0] tolower(token)
  }
  for (number = 0; number <= count; number++) {
    statement = statements[number]
    inside = substr(statement, index(statement, "(") + 1)
    sub(/\)$/, "", inside)
    if (match(statement, /^[a-z0-9_]+(:[a-z0-9]*)?=/)) {
      name = statement
      sub(/[:=].*/, "", name)
      constants[name] = evaluate(substr(statement, RLENGTH + 1))
    } else if (statement ~ /^assign(file)?\(/) {
      comma = index(inside, ",")
      assigned[substr(inside, 1, comma - 1)] = substr(inside, comma + 1)
    } else if (statement ~ /^reset\(/ && reads == "") reads = inside
    else if (statement ~ /^rewrite\(/ && writes == "") writes = inside
  }
  # Only now, because a variable may get its name further down than the assign that uses it.
  for (name in assigned) assigned[name] = evaluate(assigned[name])
  print stream_or_name(reads) "," stream_or_name(writes)
}
