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
use pascal::*;

fn solve() {
    let count: i32 = read();
    let mut items: array![[1..=1000] of i32] = Array::default();
    for i in 1..=count {
        items[i] = read();
    }
    println!("{}", items[1..=count].iter().sum::<i32>());
}

fn main() {
    run(solve)
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: src/pascal
END
}

usage='scripts/new.sh [--no-extended] NAME [FILE.pas]'
translator=("$root/scripts/pas2rs.sh") operands=()
for argument; do
  case $argument in
    -h | --help) echo "Usage: $usage" && exit ;;
    --no-extended) translator+=("$argument") ;;
    *) operands+=("$argument") ;;
  esac
done
set -- ${operands[@]+"${operands[@]}"}
[[ $# -eq 1 || $# -eq 2 ]] || die "usage: $usage"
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
files=-,-
if [[ -n $pascal ]]; then
  # As ./run_tests.sh does, define ONLINE_JUDGE for a program on the standard streams.
  translate=("${translator[@]}" --define ONLINE_JUDGE)
  [[ $("${translate[@]}" --files -- "$pascal" 2>/dev/null) == -,- ]] || translate=("${translator[@]}")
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
