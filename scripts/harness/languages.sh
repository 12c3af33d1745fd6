# shellcheck shell=bash disable=SC2034
# How a program of each language is built and started, as a judge would do it.

# Sets LANGUAGE and COMPILER for a file. Both are empty for one that runs as it is.
find_language() {
  local start=''
  LANGUAGE='' COMPILER=''
  shopt -s nocasematch
  case $1 in
    *.rs) LANGUAGE=rust COMPILER=${RUSTC:-rustc} ;;
    *.c) LANGUAGE=c COMPILER=${CC:-cc} ;;
    *.cpp | *.cc | *.cxx) LANGUAGE=c++ COMPILER=${CXX:-c++} ;;
    *.pas | *.pp) LANGUAGE=pascal COMPILER=${FPC:-fpc} ;;
    *.dpr) LANGUAGE=delphi COMPILER=${FPC:-fpc} ;;
    *.py)
      read -r -n 2 start <"$1"
      [[ -x $1 && $start == '#!' ]] || LANGUAGE=python COMPILER=${PYTHON:-python3}
      ;;
  esac
  shopt -u nocasematch
}

# What cannot even be tried is no fault of the program, so it gets no verdict.
require_language() {
  find_language "$1"
  if [[ -n $LANGUAGE ]]; then
    command -v -- "$COMPILER" >/dev/null || die "${1##*/} needs $COMPILER, which is not installed"
  # Some archives mark every file as executable, and the shell would run such text as a script.
  elif [[ ! -x $1 ]] || { read_small "$1" && [[ $TEXT != '#!'* ]]; }; then
    die "${1##*/} is not an executable, a script with #!, or a .c, .cpp, .dpr, .pas, .py or .rs file"
  fi
}

# compile SOURCE FOLDER [SYMBOL] makes FOLDER/main if the LANGUAGE needs one, with SYMBOL defined.
# shellcheck disable=SC2086 # The flags are lists of words, as they are for make.
compile() (
  set -f
  export TMPDIR=$2 # So that an interrupted compiler leaves nothing behind.
  case $LANGUAGE in
    rust)
      [[ ${RUSTFLAGS-} == *--edition* ]] || RUSTFLAGS="--edition 2021 ${RUSTFLAGS-}"
      "$COMPILER" -O ${3:+--cfg $3} $RUSTFLAGS --crate-name main --emit link,dep-info --out-dir "$2" "$1"
      ;;
    c | c++)
      if [[ $LANGUAGE == c ]]; then flags=${CFLAGS-}; else flags=${CXXFLAGS-}; fi
      "$COMPILER" -O2 ${3:+-D$3} ${CPPFLAGS-} $flags ${LDFLAGS-} -o "$2/main" -x $LANGUAGE "$1" -x none ${LDLIBS-} -lm
      ;;
    pascal | delphi)
      flags='-O2 -l- -v0e' units=''
      if [[ $LANGUAGE == delphi ]]; then flags+=' -Mdelphi' units=,delphi_files; fi
      if [[ ${2##*/} == reference* ]]; then units+=,unclosed_files; fi
      # fpc takes the quotes out of its arguments, so the program's folder gets a plain name.
      cd "$2" && cp "$ROOT"/scripts/harness/{delphi,unclosed}_files.pas . && cp "$1" main.pas && ln -s "${1%/*}" beside &&
        "$COMPILER" $flags ${units:+-Fa${units#,}} ${3:+-d$3} ${FPCFLAGS-} -Fibeside -Fubeside -FU. main.pas
      ;;
    python) "$COMPILER" -c 'import sys; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")' "$1" ;;
  esac
)

# find_command LABEL SOURCE sets COMMAND. What needs no build runs where it is, because a script
# looks for its files beside itself.
find_command() {
  COMMAND=("$SCRATCH/$1/main")
  [[ ! -e ${COMMAND[0]} ]] || return 0
  find_language "$2"
  if [[ $LANGUAGE == python ]]; then COMMAND=("$COMPILER" -B "$2"); else COMMAND=("$2"); fi
}
