//! The code that `scripts/sync.sh` stamps into the files of `src/bin`.
//! It is a library only so that cargo lints and documents it; no solution links to it.

pub mod judge;
pub mod numbers;
pub mod pascal;
pub mod puzzle;
