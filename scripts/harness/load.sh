# shellcheck shell=bash
# Loads the parts that run_tests.sh and stress.sh are made of. All of it runs on bash 3.2.
# Names in capitals are shared between the parts.
set -u
shopt -s nullglob
export LC_ALL=C # Text is bytes, and cases sort the same way everywhere.
unset CDPATH

for part in options problems cases process languages build compare checker verdict schedule report; do
  # shellcheck source=/dev/null
  source "$ROOT/scripts/harness/$part.sh"
done
