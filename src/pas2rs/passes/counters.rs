//! A `for` loop's counter is an ordinary variable in Pascal, and the loop's own in Rust.
//!
//! So each round starts by storing the loop's counter into the variable, and `globals` drops that
//! store where nothing reads it. Where the body may change the variable, the loop is written out.

use crate::analysis::effects::Summaries;
use crate::tree::*;
use crate::types::{Class, INT64};
use std::collections::HashSet;

/// The variables that a parameter or a pointer may stand for in this block.
fn lent_variables(program: &Program, block: &[Statement]) -> HashSet<VariableId> {
    let mut lent = HashSet::new();
    program.visit_references(block, &mut |place| lent.extend(place.as_variable()));
    lent
}

pub fn give_loops_their_own(program: &mut Program) {
    let summaries = Summaries::new(program);
    let lent: HashSet<VariableId> = program
        .routines
        .iter()
        .flat_map(|routine| lent_variables(program, &routine.body))
        .collect();
    program.change_bodies(|program, routine, body| {
        rewrite_statements(body, &mut |statement, block| match statement {
            Statement::Loop { label, head: Head::For(mut counting), mut body } => {
                match counting
                    .counter
                    .as_variable()
                    .filter(|&counter| !may_change(program, &summaries, &lent, counter, &body))
                {
                    Some(counter)
                        if program.types.class(counting.counter.ty) != Some(Class::Boolean) =>
                    {
                        if program.variables[counter].role != Role::Temporary {
                            counting.counter = own_counter(program, routine, counter, &mut body);
                        }
                        block.push(Statement::Loop { label, head: Head::For(counting), body })
                    }
                    _ => write_out(program, routine, label, *counting, body, block),
                }
            }
            _ => block.push(statement),
        })
    });
}

fn may_change(
    program: &Program,
    summaries: &Summaries,
    lent: &HashSet<VariableId>,
    counter: VariableId,
    body: &[Statement],
) -> bool {
    let (writes, declared) =
        (summaries.of_block(program, body).writes, &program.variables[counter]);
    let mut changes_parameter = false;
    visit_expressions(body, &mut |part| {
        let is_alias = |variable: VariableId| {
            program.variables[variable].role == Role::Var && writes.has_variable(variable)
        };
        changes_parameter |= part.as_variable().is_some_and(is_alias)
            && program.types.are_equal(part.ty, declared.ty);
    });
    let may_be_aliased = writes.has_anything || (declared.owner.is_none() && changes_parameter);
    declared.role == Role::Var
        || writes.has_variable(counter)
        || (lent.contains(&counter) && may_be_aliased)
}

fn own_counter(
    program: &mut Program,
    routine: RoutineId,
    variable: VariableId,
    body: &mut Block,
) -> Expression {
    let own = program.add_copy(variable, routine);
    program.variables[own].role = Role::Temporary;
    if !lent_variables(program, body).contains(&variable) {
        rename(body, variable, own);
    }
    let store =
        Statement::SideAssign { target: program.variable(variable), value: program.variable(own) };
    let trailing =
        body.iter().take_while(|first| matches!(first, Statement::Comment(Comment::Trailing(_))));
    let at = trailing.count();
    body.insert(at, store);
    program.variable(own)
}

/// Where the store into a local has stayed, the body goes on using that, and the loop's counter
/// needs another name.
pub fn name_outer_variables(program: &mut Program) {
    program.change_bodies(|program, _, body| {
        rewrite_statements(body, &mut |mut statement, block| {
            if let Statement::Loop { head: Head::For(counting), body, .. } = &mut statement {
                let first = body.iter().position(|first| !first.is_comment()).unwrap_or(0);
                if let Some(Statement::Assign { target, value }) = body.get(first) {
                    match target.as_variable().zip(value.as_variable()) {
                        Some((outer, own))
                            if *value == counting.counter
                                && is_local_of_same_origin(program, outer, own) =>
                        {
                            rename(&mut body[first + 1..], own, outer);
                            let own_variable = &mut program.variables[own];
                            own_variable.name = "counter".into();
                            own_variable.origin = own;
                        }
                        _ => {}
                    }
                }
            }
            block.push(statement)
        })
    });
}

fn is_local_of_same_origin(program: &Program, outer: VariableId, own: VariableId) -> bool {
    let outer = &program.variables[outer];
    outer.owner.is_some() && outer.origin == program.variables[own].origin
}

/// Free Pascal tests the counter after each round, and steps it only if it has not reached the end.
fn write_out(
    program: &mut Program,
    routine: RoutineId,
    label: LabelId,
    counting: Counting,
    body: Block,
    block: &mut Block,
) {
    let Counting { counter, first, last, is_downward, .. } = counting;
    let [first, last] =
        [("first", first), ("last", last)].map(|(name, bound)| match bound.constant {
            Some(_) => bound,
            None => program.temporary(name, bound, routine, block),
        });
    let (operator, has_reached) = if is_downward {
        (Operator::Subtract, Operator::AtMost)
    } else {
        (Operator::Add, Operator::AtLeast)
    };
    let number = counter.clone().converted(Conversion::Cast, INT64);
    let next = Expression::binary(operator, number, Expression::ordinal(1, INT64), INT64);
    let step = [
        Statement::when(
            Expression::comparison(has_reached, counter.clone(), last.clone()),
            vec![Statement::Break(label)],
        ),
        Statement::Assign {
            target: counter.clone(),
            value: next.converted(Conversion::Cast, counter.ty),
        },
    ];
    let rounds = Statement::forever(label, body, &step);
    let runs = Expression::comparison(has_reached.mirrored(), first.clone(), last);
    block.push(Statement::when(
        runs,
        vec![Statement::Assign { target: counter, value: first }, rounds],
    ));
}
