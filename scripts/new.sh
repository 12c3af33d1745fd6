#!/usr/bin/env bash
# Starts a port of a Pascal program. See docs/porting.md.
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export LC_ALL=C

die() {
  printf 'new.sh: %s\n' "$1" >&2
  exit 2
}

print_template() {
  cat <<END
//! A line-by-line port of Pascal.
use pascal::*;

// The global variables.
record! { Program {} }

impl Program {
    fn main(&mut self) {}
}

fn main() {
    run(Program::main)
}
END
}

# Rust source has to be UTF-8, so bytes of another encoding are left out. ref.pas keeps them.
print_as_comments() {
  echo
  { cat "$1" && echo; } | sed $'s/\r$//' | tr '\r' '\n' | tr -d '\000\032' |
    { iconv -c -f UTF-8 -t UTF-8 || [[ $? -eq 1 ]]; } |
    sed -e $'1s/^\xEF\xBB\xBF//' -e '${/^$/d;}' -e 's|^|// |' -e 's/[[:space:]]*$//'
}

if [[ ${1-} == -h || ${1-} == --help ]]; then
  echo 'Usage: scripts/new.sh NAME [FILE.pas]'
  exit
fi
[[ $# -eq 1 || $# -eq 2 ]] || die 'usage: scripts/new.sh NAME [FILE.pas]'
name=$1 pascal=${2-} pattern='^[A-Za-z0-9_][A-Za-z0-9_-]*$'
[[ $name =~ $pattern ]] || die "a name is letters, digits, _ and -, which $name is not"
case $name in build | deps | examples | incremental) die "cargo reserves the name $name" ;; esac
[[ $# -eq 1 || (-f $pascal && -r $pascal) ]] || die "cannot read $pascal"
[[ -z $pascal || $pascal == /* ]] || pascal=$PWD/$pascal
cd "$root"
for path in "src/bin/$name.rs" "testdata/$name" "docs/$name"; do
  [[ ! -e $path && ! -L $path ]] || die "$path exists already"
done

mkdir "testdata/$name"
{
  print_template
  [[ -z $pascal ]] || print_as_comments "$pascal"
  printf '\n// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal\n'
} >"src/bin/$name.rs"
scripts/sync.sh "src/bin/$name.rs"
echo "Wrote src/bin/$name.rs."

files=input.txt,output.txt
if [[ -n $pascal ]]; then
  cat "$pascal" >"testdata/$name/ref.pas"
  files=$(tr '\r' '\n' <"$pascal" | awk -f scripts/file_names.awk)
fi
if [[ $files == *'?'* ]]; then
  files=input.txt,output.txt
  echo "The Pascal's file names are not plain to see. Put them in testdata/$name/files."
fi
printf '%s\n' "$files" >"testdata/$name/files"
cat <<END
Wrote testdata/$name/. Its "files" says that the programs use $files (- is a standard stream).
Next, put inputs in testdata/$name/CASE.in, port the program, and run:
  ./run_tests.sh --update $name
END
