# shellcheck shell=bash disable=SC2034
# Compiles programs as a judge would, each file alone. The project's own are cached under a
# checksum of their sources, because file times cannot be trusted to reveal a change.

CACHE=$(absolute_path "${CARGO_TARGET_DIR:-$ROOT/target}")/harness
SHARED_CHECKSUM=''

# compile SOURCE FOLDER makes FOLDER/main, unless SOURCE is an executable already.
compile() {
  cd "$2" || return
  export TMPDIR=$2 # So that an interrupted compiler leaves nothing behind.
  case $1 in
    *.rs) "${RUSTC:-rustc}" -O --edition 2021 --crate-name main -o main "$1" ;;
    *.cpp | *.cc) "${CXX:-c++}" -O2 -o main "$1" ;;
    *.pas | *.PAS | *.pp | *.dpr) cp "$1" main.pas && fpc -O2 -l- -v0e "-Fi${1%/*}" "-Fu${1%/*}" -FU. main.pas ;;
    *) [[ -x $1 ]] || { echo "$1 is not executable, .pas, .rs or .cpp" && false; } ;;
  esac
}

compile_cached() {
  local name=${1#"$ROOT"/} checksum
  checksum=$(cksum <"$1") || return
  name=$CACHE/${name//\//-}
  local cached="$name@${checksum// /-}-${SHARED_CHECKSUM// /-}"
  if [[ -x $cached ]]; then
    cp "$cached" "$2/main" && return
  fi
  compile "$1" "$2" || return
  # A cache that cannot be written costs only time.
  { mkdir -p "$CACHE" && rm -f -- "$name"@* && cp main "$cached.$$" && mv "$cached.$$" "$cached"; } || true
}

# start_build LABEL SOURCE makes $SCRATCH/LABEL/main in the background, or only LABEL.log.
start_build() {
  local how=compile_cached
  # A stranger's source may include files that we do not know of.
  if [[ $2 == "$WITH" || $2 == "$CHECKER" ]]; then
    how=compile
  elif [[ -z $SHARED_CHECKSUM ]]; then
    SHARED_CHECKSUM=$(cd "$ROOT" && find src testdata docs -path src/bin -prune -o -type f \
      \( -name '*.rs' -o -name '*.pas' -o -name '*.inc' \) -exec cksum {} + 2>/dev/null | sort | cksum)
  fi
  mkdir "$SCRATCH/$1" || exit 2
  start_job "$how" "$2" "$SCRATCH/$1" >"$SCRATCH/$1.log" 2>&1 </dev/null
}

# find_executable LABEL SOURCE sets EXECUTABLE. One that needed no build runs where it is,
# because a wrapper script looks for its files beside itself.
find_executable() {
  EXECUTABLE=$SCRATCH/$1/main
  [[ -e $EXECUTABLE ]] || EXECUTABLE=$2
}

# build_tool LABEL SOURCE is for a program that nothing can go on without.
build_tool() {
  start_build "$1" "$2"
  wait $! && return
  cat "$SCRATCH/$1.log" >&2
  die "cannot build ${2#"$ROOT"/}"
}

build_checker() {
  [[ -z $CHECKER ]] || build_tool checker "$CHECKER"
}

# Builds the program of each problem named. BUILT[number] is true or false.
build_programs() {
  local problems=("$@") builds=() number finished=0
  for ((number = 0; number < $#; number++)); do
    show_progress "building ${problems[number]}"
    locate_problem "${problems[number]}"
    start_build "program$number" "${WITH:-$SOURCE}"
    builds[number]=$!
    while ((finished <= number && (number - finished + 1 >= JOBS || number + 1 == $#))); do
      if wait "${builds[finished]}"; then BUILT[finished]=true; else BUILT[finished]=false; fi
      finished=$((finished + 1))
    done
  done
  clear_progress
}
