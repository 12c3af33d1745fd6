# shellcheck shell=bash disable=SC2034
# The options that run_tests.sh and stress.sh share. Each sets OPTION_WORDS to the words it took.

COMMON_USAGE='  --with FILE           judge this instead: an executable, .c, .cpp, .dpr, .pas, .py or .rs
  --all                 with --with, also try input that goes beyond the statement
  --files IN,OUT        the file names that the program uses; - is a standard stream
  --stdio               the same as --files -,-
  --loose               ignore whitespace at the ends of lines and of the answer
  --exact               do not ignore it, even where a contest would
  --tolerance E         compare word by word, and numbers within E, absolutely or relatively
  --checker PROGRAM     let a checker decide: PROGRAM input output answer
  --time-limit SECONDS  wall-clock time for a case (default: 10)
  --memory-limit MB     address space for a case (default: no limit)
  --help                show this text'

WITH='' ALL=false FILES='' COMPARISON='' TOLERANCE='' CHECKER='' TIME_LIMIT_MS=10000 MEMORY_LIMIT_MB=''
CASE_FOLDERS=() GIVEN_REFERENCE='' GNU_TIME=''
TOOL_LIMIT_MS=60000 # The reference, the generator and the checker may be slow, but may not hang.
REPEATED_OPTIONS=() # What a command that reruns one case has to say again.

die() {
  printf '%s: %s\n' "${0##*/}" "$1" >&2
  exit 2
}

absolute_path() {
  if [[ $1 == /* ]]; then printf '%s' "$1"; else printf '%s' "$PWD/$1"; fi
}

take_value() {
  [[ -n ${2-} ]] || die "$1 needs a value"
  OPTION_WORDS=2
}

# whole_number_option VARIABLE LEAST OPTION VALUE
whole_number_option() {
  local pattern='^[0-9]{1,12}$'
  take_value "$3" "${4-}"
  [[ $4 =~ $pattern && $((10#$4)) -ge $2 ]] || die "$3 needs a whole number from $2 up, not $4"
  printf -v "$1" %d $((10#$4))
}

# program_option VARIABLE OPTION FILE
program_option() {
  take_value "$2" "${3-}"
  [[ -f $3 ]] || die "$2: there is no file $3"
  [[ -z ${!1} ]] || die "$2 may be given only once"
  printf -v "$1" %s "$(absolute_path "$3")"
}

# check_file_names IN,OUT PLACE. The names must stay inside a case's scratch folder.
check_file_names() {
  local pattern='^[^/,]+,[^/,]+$'
  [[ $1 =~ $pattern ]] || die "$2 needs two file names without folders, as in a.in,a.out, not $1"
  [[ $1 == -,- || ${1%,*} != "${1#*,}" ]] || die "$2 needs two different file names"
}

common_option() {
  local seconds='^([0-9]{0,6})(\.([0-9]*))?$' thousandths
  local number='^([0-9]+\.?[0-9]*|\.[0-9]+)([eE]-?[0-9]{1,2})?$'
  case $1 in
    -h | --help) usage && exit 0 ;;
    --all) ALL=true ;;
    --loose | --exact) COMPARISON=${1#--} ;;
    --tolerance)
      take_value "$@"
      [[ $2 =~ $number ]] || die "$1 needs a number such as 1e-6, not $2"
      COMPARISON=words TOLERANCE=$2
      ;;
    --stdio) FILES=-,- ;;
    --files)
      take_value "$@"
      check_file_names "$2" "$1"
      FILES=$2
      ;;
    --with) program_option WITH "$@" ;;
    --checker) program_option CHECKER "$@" ;;
    --time-limit)
      take_value "$@"
      [[ $2 =~ $seconds ]] || die "$1 needs a number of seconds, not $2"
      thousandths=${BASH_REMATCH[3]-}000
      TIME_LIMIT_MS=$((10#${BASH_REMATCH[1]}${thousandths:0:3}))
      [[ $TIME_LIMIT_MS -gt 0 ]] || die "$1 needs at least 0.001 seconds"
      TOOL_LIMIT_MS=$((TIME_LIMIT_MS > TOOL_LIMIT_MS ? TIME_LIMIT_MS : TOOL_LIMIT_MS))
      ;;
    --memory-limit)
      whole_number_option MEMORY_LIMIT_MB 1 "$@"
      (ulimit -v $((MEMORY_LIMIT_MB * 1024))) 2>/dev/null || die "this system cannot set $1 $2"
      ;;
    *) die "unknown option $1; see --help" ;;
  esac
  REPEATED_OPTIONS+=("${@:1:OPTION_WORDS}")
}
