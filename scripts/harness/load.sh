# shellcheck shell=bash
# Loads the parts that run_tests.sh and stress.sh are made of. All of it runs on bash 3.2.
# Names in capitals are shared between the parts.
set -u
shopt -s nullglob
export LC_ALL=C # Text is bytes, and cases sort the same way everywhere.

# shellcheck source=options.sh
source "$ROOT/scripts/harness/options.sh"
# shellcheck source=cases.sh
source "$ROOT/scripts/harness/cases.sh"
# shellcheck source=process.sh
source "$ROOT/scripts/harness/process.sh"
# shellcheck source=build.sh
source "$ROOT/scripts/harness/build.sh"
# shellcheck source=compare.sh
source "$ROOT/scripts/harness/compare.sh"
# shellcheck source=verdict.sh
source "$ROOT/scripts/harness/verdict.sh"
# shellcheck source=schedule.sh
source "$ROOT/scripts/harness/schedule.sh"
# shellcheck source=report.sh
source "$ROOT/scripts/harness/report.sh"
