# Pairs the inputs of a folder with their answers. Two files are a case if their paths are the
# same but for the words that say "input" and "answer". See docs/testing.md.
#
# Reads one path a line. Prints ORDER, NAME, INPUT and ANSWER for each case, with \037 between
# them: an answer that is missing is where --update would put it, and an input that is missing is
# empty. A file of no case has only its NAME. Set `own` for a problem's own folder.

BEGIN {
  OFS = "\037"
  UNSAID = 100 # The rank of a file such as 01, which no word calls an input.
  # Of two files for one place the earlier word wins: beside a jury's .ans, a .out is a leftover.
  learn("input", "in inp input inputs i")
  learn("answer", own ? "out ans err" : \
    "ans answer answers a expected expect exp correct ok std sol out ou output outputs o res err")
  learn("filler", "txt dat tpl")
}

function learn(role, list,    words, count, i) {
  count = split(list, words, " ")
  for (i = 1; i <= count; i++) {
    word_role[words[i]] = role
    word_rank[words[i]] = i
  }
}

# Sets role[file] and rank[file] from the last word that has a role, and other_words[file].
function read_words(file,    text, letter_at, word, at) {
  text = tolower(path[file])
  # A single letter says nothing, except in the places that it has in 01.a, sum.i1 and O.1.
  if (match(text, /(\.a|(^|[.\/])[io]\.?[0-9]+)$/)) letter_at = RSTART + (substr(text, RSTART, 1) ~ /[.\/]/)
  role[file] = "input"
  rank[file] = UNSAID
  other_words[file] = ""
  for (at = 1; match(substr(text, at), /[a-z]+|[0-9]+|[\200-\377]+/); at += RLENGTH) {
    at += RSTART - 1
    word = substr(text, at, RLENGTH)
    if (!(word in word_role) || (RLENGTH == 1 && at != letter_at)) {
      other_words[file] = other_words[file] " " word
    } else if (word_role[word] != "filler") {
      role[file] = word_role[word]
      rank[file] = word_rank[word]
    }
  }
}

# Pairs the files that are still single and have the same key. A tie pairs nothing.
function pair(keys,    file, place, best, is_tied, answer) {
  for (file in keys) {
    if (file in partner) continue
    place = role[file] SUBSEP keys[file]
    if (!(place in best) || rank[file] < rank[best[place]]) {
      best[place] = file
      is_tied[place] = 0
    } else if (rank[file] == rank[best[place]]) {
      is_tied[place] = 1
    }
  }
  for (place in best) {
    file = best[place]
    answer = "answer" SUBSEP keys[file]
    if (role[file] != "input" || !(answer in best) || is_tied[place] || is_tied[answer]) continue
    partner[file] = best[answer]
    partner[best[answer]] = file
    is_answered[own ? stem[file] : other_words[file]] = 1
  }
}

# Whether a single file is half of a case, which must not be passed over.
function is_half_a_case(file,    name) {
  name = tolower(path[file])
  sub(/.*\//, "", name)
  if (!(file in role) || (name == "a.out" && !own)) return 0
  if (rank[file] == UNSAID) return name ~ /^[0-9]+(\.(txt|dat))?$/ && !(other_words[file] in is_answered)
  if (role[file] == "answer" && (own ? stem[file] : other_words[file]) in is_answered) return 0
  return name ~ /\.(in|out|ans|err)$/ || path[file] ~ /[0-9]/
}

# A text that sorts 2 before 10: each number follows the count of its digits.
function order(text,    sortable, digits) {
  while (match(text, /[0-9]+/)) {
    digits = substr(text, RSTART, RLENGTH)
    sub(/^0+/, "", digits)
    sortable = sortable substr(text, 1, RSTART - 1) sprintf("%03d", length(digits)) digits
    text = substr(text, RSTART + RLENGTH)
  }
  return sortable text
}

{
  sub(/^\.\//, "")
  path[NR] = $0
  ending = match($0, /\.[A-Za-z][^.\/]*$/) ? tolower(substr($0, RSTART + 1)) : ""
  stem[NR] = ending in word_role && word_role[ending] != "filler" ? substr($0, 1, RSTART - 1) : $0
  sub(/[^a-z].*/, "", ending)
  # Any other ending is that of a source, a script or the like.
  if (ending == "" || ending in word_role) read_words(NR)
  else delete stem[NR]
}

END {
  # Endings first, so that the words in a name such as gap-in-the-middle.in do no harm.
  pair(stem)
  if (!own) pair(other_words)
  for (file = 1; file <= NR; file++) {
    name = path[file]
    sub(/\.in$/, "", name)
    if (!(file in partner) && !is_half_a_case(file)) print order(path[file]), path[file]
    else if (role[file] == "input") print order(name), name, path[file], (file in partner ? path[partner[file]] : name ".out")
    else if (!(file in partner)) print order(name), name, "", path[file]
  }
}
