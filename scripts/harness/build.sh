# shellcheck shell=bash disable=SC2034,SC2153
# Builds programs in the background. The project's own Rust is cached under a checksum of all that
# went into it, because file times cannot be trusted to reveal a change.

CACHE=$(absolute_path "${CARGO_TARGET_DIR:-$ROOT/target}")/harness
RUST_IDENTITY=''

# Prints one word that stands for the compiler, its flags and the files named on standard input.
checksum_of_build() {
  { echo "$RUST_IDENTITY" && tr '\n' '\000' | xargs -0 cksum; } 2>&1 | cksum | tr ' ' -
}

compile_cached() {
  local name=${1#"$ROOT"/} cached source
  name=$CACHE/${name//\//-}
  if [[ -f $name.sources ]] && cp "$name@$(checksum_of_build <"$name.sources")" "$2/main" 2>/dev/null; then return; fi
  : >"$2/started"
  compile "$1" "$2" || return
  # rustc lists each file that it read on a line of its own, and each variable as env-dep.
  sed -n -e 's/\\ / /g' -e 's/:$//p' "$2/main.d" >"$2/sources"
  cached=$name@$(checksum_of_build <"$2/sources")
  if grep -q '^# env-dep' "$2/main.d"; then return; fi
  while IFS= read -r source; do
    [[ -f $source && ! $source -nt $2/started ]] || return 0 # It was edited meanwhile.
  done <"$2/sources"
  # A cache that cannot be written costs only time.
  { mkdir -p "$CACHE" && rm -f -- "$name"@* && cp "$2/sources" "$name.sources" &&
    cp "$2/main" "$cached.$$" && mv "$cached.$$" "$cached"; } || true
}

# start_build LABEL SOURCE [IN,OUT] builds in $SCRATCH/LABEL, with the messages in LABEL.log.
start_build() {
  local how=compile symbol=''
  require_language "$2"
  if [[ ${3-} == -,- ]]; then symbol=ONLINE_JUDGE; fi
  if [[ $LANGUAGE == rust && ($2 == "$SOURCE" || $2 == "$FOLDER"/*) && $2 != "$WITH" ]]; then
    how=compile_cached
    : "${RUST_IDENTITY:=$("$COMPILER" -vV 2>&1; cksum <"$(command -v -- "$COMPILER")"; declare -f compile) ${RUSTFLAGS-}}"
  fi
  mkdir "$SCRATCH/$1" || exit 2
  start_job "$how" "$2" "$SCRATCH/$1" "$symbol" >"$SCRATCH/$1.log" 2>&1 </dev/null
}

# build_tool LABEL SOURCE [IN,OUT] is for a program that nothing can go on without.
build_tool() {
  start_build "$@"
  wait $! && return
  cat "$SCRATCH/$1.log" >&2
  die "cannot build ${2#"$ROOT"/}"
}

# Builds the located problem's reference, unless that is done.
build_reference() {
  REFERENCE=$GIVEN_REFERENCE
  [[ -n $REFERENCE ]] || REFERENCE=$(own_program ref 'reference program') || exit
  [[ -d $SCRATCH/reference$PROBLEM ]] || build_tool "reference$PROBLEM" "$REFERENCE" "$OWN_FILES"
}

# Builds the checker, and the program of each problem. BUILT[number] is true or false.
build_programs() {
  local count=${#PROBLEMS[@]} builds=() number finished=0
  [[ -z $CHECKER ]] || build_tool checker "$CHECKER"
  for ((number = 0; number < count; number++)); do
    show_progress "building ${PROBLEMS[number]}"
    locate_problem "${PROBLEMS[number]}"
    start_build "program$number" "${WITH:-$SOURCE}" "${PROBLEM_FILES[number]}"
    builds[number]=$!
    while ((finished <= number && (number - finished + 1 >= JOBS || number + 1 == count))); do
      if wait "${builds[finished]}"; then BUILT[finished]=true; else BUILT[finished]=false; fi
      finished=$((finished + 1))
    done
  done
  clear_progress
}
