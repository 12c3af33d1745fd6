//! `swap(a[i], a[j])` lends two parts of one array, which Rust forbids. Where a routine only
//! exchanges its two `var` parameters, such a call is done on the spot.

use crate::analysis::borrows::Borrow;
use crate::analysis::calls::callees;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::Shape;
use std::collections::HashSet;

pub fn inline(program: &mut Program) {
    let swaps: HashSet<RoutineId> =
        program.bodies.iter().copied().filter(|&routine| is_swap(program, routine)).collect();
    let mut inlined = HashSet::new();
    program.change_bodies(|program, caller, body| {
        rewrite_statements(body, &mut |statement, block| match statement {
            Statement::Evaluate(Expression {
                node: Node::Call { routine, mut arguments }, ..
            }) if swaps.contains(&routine)
                && should_inline(program, &arguments[0], &arguments[1]) =>
            {
                inlined.insert(routine);
                exchange(program, caller, arguments.remove(0), arguments.remove(0), block)
            }
            _ => block.push(statement),
        })
    });
    let called: HashSet<RoutineId> = program.routines.iter().flat_map(callees).collect();
    program.bodies.retain(|routine| called.contains(routine) || !inlined.contains(routine));
}

/// Whether its body is `t := a; a := b; b := t`.
fn is_swap(program: &Program, routine: RoutineId) -> bool {
    let Routine { parameters, body, .. } = &program.routines[routine];
    let store = |statement: &Statement| match statement {
        Statement::Assign { target, value } => target.as_variable().zip(value.as_variable()),
        _ => None,
    };
    let stores: Option<Vec<_>> =
        body.iter().filter(|statement| !statement.is_comment()).map(store).collect();
    let is_var = |variable: VariableId| program.variables[variable].role == Role::Var;
    match stores.as_deref() {
        Some(&[(spare, first), second_store, (second, last_value)]) => {
            let is_spare = program.variables[spare].owner.is_some() && !parameters.contains(&spare);
            let has_both = parameters[..] == [first, second] || parameters[..] == [second, first];
            is_spare
                && has_both
                && is_var(first)
                && is_var(second)
                && second_store == (first, second)
                && last_value == spare
        }
        _ => false,
    }
}

/// The two cannot both be borrowed, and the way to each stays the same during the exchange.
fn should_inline(program: &Program, first: &Expression, second: &Expression) -> bool {
    match (Borrow::of(program, first, true), Borrow::of(program, second, true)) {
        (Some(one), Some(other)) => {
            let is_fixed = |value: &Expression| {
                !value.has_calls() && !one.forbids(program, value) && !other.forbids(program, value)
            };
            one.conflicts(&other)
                && first.path_values().into_iter().chain(second.path_values()).all(is_fixed)
        }
        _ => false,
    }
}

fn exchange(
    program: &mut Program,
    routine: RoutineId,
    first: Expression,
    second: Expression,
    block: &mut Block,
) {
    if let (
        Node::Index { array, index, is_checked: false },
        Node::Index { array: other, index: other_index, .. },
    ) = (&first.node, &second.node)
    {
        let is_row = matches!(array.node, Node::Index { .. });
        if array == other && !is_row && matches!(program.types.shape(array.ty), Shape::Array { .. })
        {
            let arguments =
                [array, index, other_index].map(|argument| (**argument).clone()).to_vec();
            return block.push(evaluate(Builtin::SwapItems, arguments));
        }
    }
    let spare = program.temporary("spare", first.clone(), routine, block);
    block.push(Statement::Assign { target: first, value: second.clone() });
    block.push(Statement::Assign { target: second, value: spare });
}
