#!/usr/bin/env bash
# Runs this checkout's pas2rs, which cargo builds first if it has to.
exec cargo run --quiet --manifest-path "$(dirname -- "$0")/../Cargo.toml" --bin pas2rs -- "$@"
