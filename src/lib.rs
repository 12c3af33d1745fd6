//! The code that `scripts/sync.sh` stamps into the files of `src/bin`.
//! No solution links to it. `pas2rs` does, to compute real constants as a port would.
//!
//! The copies are pasted into judges, so this code keeps to Rust 1.56.

#[clippy::msrv = "1.56"]
pub mod judge;
#[clippy::msrv = "1.56"]
pub mod numbers;
#[clippy::msrv = "1.56"]
pub mod pascal;
#[clippy::msrv = "1.56"]
pub mod puzzle;
