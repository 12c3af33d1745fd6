#!/usr/bin/env bash
# Ports a Pascal program, and gives it a folder for its cases. See docs/porting.md.
set -euo pipefail
root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export LC_ALL=C

die() {
  printf 'new.sh: %s\n' "$1" >&2
  exit 2
}

print_skeleton() {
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

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal with-basics
END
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
for path in "src/bin/$name.rs" "testdata/$name"; do
  [[ ! -e $root/$path && ! -L $root/$path ]] || die "$path exists already"
done

# Nothing is written until the port is whole.
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
files=input.txt,output.txt
if [[ -n $pascal ]]; then
  # As ./run_tests.sh does, define ONLINE_JUDGE for a program on the standard streams.
  translate=("$root/scripts/pas2rs.sh" --define ONLINE_JUDGE)
  [[ $("${translate[@]}" --files -- "$pascal" 2>/dev/null) == -,- ]] || translate=("${translate[0]}")
  "${translate[@]}" -- "$pascal" >"$scratch/port.rs"
  files=$("${translate[@]}" --files -- "$pascal")
else
  print_skeleton >"$scratch/port.rs"
  "$root/scripts/sync.sh" "$scratch/port.rs" 2>"$scratch/messages" || die "$(cat "$scratch/messages")"
fi

mkdir "$root/testdata/$name"
cat "$scratch/port.rs" >"$root/src/bin/$name.rs"
echo "Wrote src/bin/$name.rs."
next_step="inputs in testdata/$name/CASE.in"
case $pascal in
  '') next_step+=", a ref.pas or the answers as CASE.out beside them," ;;
  *.[dD][pP][rR]) cat <"$pascal" >"$root/testdata/$name/ref.dpr" ;;
  *) cat <"$pascal" >"$root/testdata/$name/ref.pas" ;;
esac
if [[ $files == *'?'* || ($files != -,- && ${files%,*} == "${files#*,}") ]]; then
  files=input.txt,output.txt
  echo "The Pascal's file names are not plain to see. Put them in testdata/$name/files."
fi
printf '%s\n' "$files" >"$root/testdata/$name/files"
cat <<END
Wrote testdata/$name/. Its "files" says that the programs use $files (- is a standard stream).
Next, put $next_step and run:
  ./run_tests.sh --update $name
END
