//! Rewrites the tree until each statement is one of safe, plain Rust with the same effect.

mod boxing;
mod constants;
mod counters;
mod declarations;
mod entries;
mod exact_operations;
mod exchanges;
mod globals;
mod hoisting;
mod idioms;
mod jumps;
mod lending;
mod narrowing;
mod nesting;
mod operands;
mod order;
mod passing;
mod results;
mod sharing;
mod streams;
mod strings;
mod widths;

use crate::analysis::layout::Layout;
use crate::refusal::Result;
use crate::tree::Program;

pub fn prepare(program: &mut Program, file_names: &[String; 2]) -> Result<Layout> {
    streams::fall_back(program, file_names);
    // Control flow: functions, loops, and jumps out of loops are all that remains.
    nesting::lift(program);
    sharing::share_dynamic_arrays(program);
    counters::give_loops_their_own(program);
    jumps::structure(program)?;
    results::return_directly(program);
    jumps::drop_unreachable(program);
    // Where each variable lives, and how it is passed.
    constants::extract(program);
    globals::localise(program);
    counters::name_outer_variables(program);
    exchanges::inline(program);
    passing::choose(program);
    boxing::lower(program)?;
    // The operations.
    strings::change_in_place(program);
    order::keep(program);
    let layout = Layout::new(program);
    widths::choose(program, &layout);
    idioms::apply(program);
    lending::satisfy_borrow_checker(program);
    declarations::place(program);
    Ok(layout)
}
