//! Rewrites the tree until each statement can be written as safe Rust with the same effect.

pub mod access;
mod counters;
mod effects;
mod entries;
mod evaluation;
mod jumps;
mod nesting;
mod order;
mod passing;
pub mod results;
mod sharing;

use crate::refusal::Result;
use crate::tree::Program;

/// Returns whether any routine can call itself.
pub fn prepare(program: &mut Program) -> Result<bool> {
    let (callees_first, is_recursive) = effects::call_order(program);
    nesting::lift(program, &callees_first);
    results::return_directly(program);
    let summaries = effects::summarise(program, &callees_first);
    sharing::share_dynamic_arrays(program, &summaries);
    counters::settle(program, &summaries);
    jumps::structure(program)?;
    let summaries = effects::summarise(program, &callees_first);
    passing::choose(program, &callees_first, &summaries);
    order::fix(program, &summaries);
    Ok(is_recursive)
}
