//! The code that `scripts/sync.sh` stamps into the files of `src/bin`.
//! No solution links to it. `pas2rs` does, to compute real constants as a port would.

pub mod judge;
pub mod numbers;
pub mod pascal;
pub mod puzzle;
