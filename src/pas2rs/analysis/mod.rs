//! Questions about the tree that the passes and the emitter ask. Nothing here rewrites it.

pub mod access;
pub mod borrows;
pub mod calls;
pub mod effects;
pub mod evaluation;
pub mod flow;
pub mod layout;
pub mod lints;
pub mod ranges;
