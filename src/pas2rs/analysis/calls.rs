//! The call graph.

use crate::tree::*;
use std::collections::{HashMap, HashSet};

pub fn callees(routine: &Routine) -> Vec<RoutineId> {
    let mut callees = Vec::new();
    visit_expressions(&routine.body, &mut |part| {
        if let Node::Call { routine, .. } = part.node {
            callees.push(routine);
        }
    });
    callees
}

pub struct CallOrder {
    /// Each routine after those that it calls, as far as recursion allows.
    pub callees_first: Vec<RoutineId>,
    pub has_recursion: bool,
}

/// Of these routines and all that they call.
pub fn call_order(program: &Program, roots: Vec<RoutineId>) -> CallOrder {
    let count = program.routines.len();
    let (mut is_started, mut is_done) = (vec![false; count], vec![false; count]);
    let mut order = CallOrder { callees_first: Vec::new(), has_recursion: false };
    let mut stack = vec![(None, roots)];
    while let Some((routine, waiting)) = stack.last_mut() {
        match waiting.pop() {
            Some(next) if is_started[next] => order.has_recursion |= !is_done[next],
            Some(next) => {
                is_started[next] = true;
                stack.push((Some(next), callees(&program.routines[next])));
            }
            None => {
                routine.iter().for_each(|&routine| is_done[routine] = true);
                order.callees_first.extend(*routine);
                stack.pop();
            }
        }
    }
    order
}

pub fn callees_first(program: &Program) -> Vec<RoutineId> {
    call_order(program, (0..program.routines.len()).collect()).callees_first
}

/// Shows each statement, and whether it may run more than once in one run of the block.
pub fn visit_with_repetition<'a>(
    block: &'a [Statement],
    repeats: bool,
    action: &mut impl FnMut(&'a Statement, bool),
) {
    for statement in block {
        let repeats = repeats || matches!(statement, Statement::Loop { .. });
        action(statement, repeats);
        statement
            .blocks()
            .into_iter()
            .for_each(|inner| visit_with_repetition(inner, repeats, action));
    }
}

/// The main block, and the routines that are called from one place which itself runs once.
pub fn run_once(program: &Program) -> HashSet<RoutineId> {
    let mut counts = HashMap::<RoutineId, usize>::new();
    for routine in &program.routines {
        visit_with_repetition(&routine.body, false, &mut |statement, repeats| {
            for expression in statement.expressions() {
                expression.visit(&mut |part| {
                    if let Node::Call { routine, .. } = part.node {
                        *counts.entry(routine).or_default() += 1 + usize::from(repeats);
                    }
                });
            }
        });
    }
    let (mut once, mut waiting) = (HashSet::new(), vec![MAIN]);
    while let Some(routine) = waiting.pop() {
        once.insert(routine);
        waiting.extend(
            callees(&program.routines[routine]).into_iter().filter(|callee| counts[callee] == 1),
        );
    }
    once
}
