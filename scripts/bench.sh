#!/usr/bin/env bash
# Runs the benchmarks of docs/performance.md. See --help for what each one needs.
python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null || {
  echo 'bench.sh: this needs Python 3.9 or later, besides rustc and g++' >&2
  exit 2
}
script=compare.py
if [[ ${1-} == ports ]]; then script=ports.py && shift; fi
exec python3 -B "$(dirname -- "$0")/bench/$script" "$@"
