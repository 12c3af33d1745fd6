//! Pascal's dynamic arrays are references: after `b := a`, a change to `b[0]` shows in `a[0]`. A
//! type that is never copied like that can be a plain value. The items of the others go into a
//! heap.

use crate::analysis::effects::Summaries;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::{Shape, TypeId, POINTER};
use std::collections::HashSet;

pub fn share_dynamic_arrays(program: &mut Program) {
    let summaries = Summaries::new(program);
    let mut shared = program.types.with_parts(copied_types(program, &summaries));
    shared.retain(|&ty| matches!(program.types.shape(ty), Shape::Dynamic(_)));
    program.shared_types = shared;
    // A routine can change the items of a value parameter, as it can those of a `const` one.
    for variable in 0..program.variables.len() {
        let Variable { role, ty, .. } = program.variables[variable];
        if role == Role::Value
            && matches!(program.types.shape(ty), Shape::Dynamic(_))
            && !program.is_shared(ty)
        {
            program.variables[variable].role = Role::Const;
        }
    }
    program.change_bodies(|program, _, body| {
        change_expressions(body, &mut |part| lower(program, part));
        rewrite_statements(body, &mut |statement, block| {
            block.push(lower_resize(program, statement))
        });
    });
}

fn copied_types(program: &Program, summaries: &Summaries) -> Vec<TypeId> {
    let (types, mut copied, mut replaced) = (&program.types, Vec::new(), HashSet::new());
    for (routine, summary) in program.routines.iter().zip(&summaries.0) {
        let last = routine.body.iter().rfind(|last| !last.is_comment());
        visit_statements(&routine.body, &mut |statement| {
            program.statement_accesses(statement, &mut |place, is_written| {
                replaced.extend(place.as_variable().filter(|_| is_written))
            });
            if let Statement::Assign { target, value } = statement {
                let is_local = |variable: VariableId| {
                    program.variables[variable].owner.is_some()
                        && program.variables[variable].role == Role::Plain
                };
                let is_returned = target.as_variable() == routine.result
                    && value.as_variable().is_some_and(is_local)
                    && last.is_some_and(|last| std::ptr::eq(last, statement));
                copied.extend((value.is_place() && !is_returned).then_some(value.ty));
            }
        });
        visit_expressions(&routine.body, &mut |part| match &part.node {
            Node::List { .. } | Node::Library { function: Builtin::Copy, .. } => {
                copied.extend(types.item(part.ty))
            }
            Node::Library { function: Builtin::CopyItems, arguments } => {
                copied.extend(types.item(arguments[0].ty))
            }
            _ => {}
        });
        for &parameter in &routine.parameters {
            let Variable { role, ty, is_written, .. } = program.variables[parameter];
            let is_dynamic = matches!(types.shape(ty), Shape::Dynamic(_));
            let is_changed = if is_dynamic { replaced.contains(&parameter) } else { is_written };
            if (role == Role::Value || (role == Role::Const && is_dynamic))
                && (is_changed || summary.resizes)
            {
                copied.push(ty);
            }
        }
    }
    copied
}

/// The heap for the items of a shared array. They have the type of an open one.
fn heap_of(program: &mut Program, array: TypeId) -> Option<Expression> {
    let item = program.types.item(array).filter(|_| program.is_shared(array))?;
    Some(Expression::new(Node::Heap, program.types.add(Shape::Open(item))))
}

fn lower(program: &mut Program, part: &mut Expression) {
    let array = match &mut part.node {
        Node::Index { array, .. } | Node::Slice { array, .. } | Node::Items { array } => {
            Some(&mut **array)
        }
        Node::Library { function: Builtin::Length | Builtin::Copy, arguments } => {
            arguments.first_mut()
        }
        _ => None,
    };
    if let Some((heap, array)) = array.and_then(|array| Some((heap_of(program, array.ty)?, array)))
    {
        array.replace(|array| {
            Expression::library(Builtin::SharedPointer, vec![array], POINTER).dereferenced(heap.ty)
        });
    }
    // `copy` and a list in brackets make a new array.
    if let Node::List { .. } | Node::Library { function: Builtin::Copy, .. } = part.node {
        if let Some(heap) = heap_of(program, part.ty) {
            part.replace(|items| {
                Expression::library(Builtin::Share, vec![heap, items.clone()], items.ty)
            });
        }
    }
}

fn lower_resize(program: &mut Program, statement: Statement) -> Statement {
    if let Statement::Evaluate(call) = &statement {
        if let Some([array, length]) = call.arguments_of(Builtin::SetLength) {
            if let Some(heap) = heap_of(program, array.ty) {
                let value = Expression::library(
                    Builtin::Resized,
                    vec![heap, array.clone(), length.clone()],
                    array.ty,
                );
                return Statement::Assign { target: array.clone(), value };
            }
        }
    }
    statement
}
