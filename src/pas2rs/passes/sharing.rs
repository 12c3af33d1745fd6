//! Pascal's dynamic arrays are references: after `b := a`, a change to `b[0]` shows in `a[0]`. A
//! type that is never copied like that can be a plain value. The others go into a heap.

use super::effects::Effects;
use crate::tree::*;
use crate::types::{Shape, TypeId, NOTHING};
use std::collections::HashSet;

pub fn share_dynamic_arrays(program: &mut Program, summaries: &[Effects]) {
    let mut copied = copied_types(program, summaries);
    let mut seen = HashSet::new();
    while let Some(ty) = copied.pop() {
        if program.types.list[ty].has_dynamic && seen.insert(ty) {
            if let Shape::Dynamic(_) = program.types.shape(ty) {
                program.shared_types.insert(program.types.same(ty));
            }
            copied.extend(program.types.parts(program.types.shape(ty)));
        }
    }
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
        change_expressions(body, &mut |part| lower_new_array(program, part));
        change_statements(body, &mut |statement| lower_resize(program, statement));
    });
}

fn copied_types(program: &Program, summaries: &[Effects]) -> Vec<TypeId> {
    let (mut copied, mut replaced) = (Vec::new(), HashSet::new());
    for (routine, summary) in program.routines.iter().zip(summaries) {
        visit_statements(&routine.body, &mut |statement| {
            program.statement_accesses(statement, &mut |place, is_written| match place.node {
                Node::Variable(variable) if is_written => drop(replaced.insert(variable)),
                _ => {}
            });
            let is_own = |value: &Expression| matches!(value.node, Node::Variable(variable) if program.variables[variable].owner.is_some() && program.variables[variable].role == Role::Plain);
            match (&statement.action, statement.expressions.last()) {
                (Action::Return, Some(value)) if is_own(value) => {}
                (Action::Assign | Action::Return | Action::Let(_), Some(value))
                    if value.is_place() =>
                {
                    copied.push(value.ty)
                }
                _ => {}
            }
        });
        visit_expressions(&routine.body, &mut |part| {
            if let (Node::List | Node::Convert(_), Shape::Dynamic(item) | Shape::Open(item)) =
                (&part.node, program.types.shape(part.ty))
            {
                copied.push(item)
            }
        });
        for &parameter in &routine.parameters {
            let Variable { role, ty, is_written, .. } = program.variables[parameter];
            let is_dynamic = matches!(program.types.shape(ty), Shape::Dynamic(_));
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

fn heap_of(program: &mut Program, array: TypeId) -> Option<Expression> {
    let item = program.types.item(array).filter(|_| program.is_shared(array))?;
    Some(Expression::new(Node::Heap, Vec::new(), program.types.add(Shape::Open(item))))
}

/// `copy` and a list in brackets make a new array.
fn lower_new_array(program: &mut Program, part: &mut Expression) {
    if matches!(part.node, Node::List | Node::Convert(_)) && part.constant.is_none() {
        if let Some(heap) = heap_of(program, part.ty) {
            let items =
                if part.node == Node::List { part.clone() } else { part.operands.remove(0) };
            let items = Expression { ty: heap.ty, ..items };
            *part = Expression::library("share({m}, {t})", vec![heap, items], part.ty);
        }
    }
}

fn lower_resize(program: &mut Program, statement: &mut Statement) {
    if statement.action == Action::Resize {
        let mut operands = std::mem::take(&mut statement.expressions);
        let heap = heap_of(program, operands[0].ty);
        let text = if heap.is_some() { "setlength!({p}, {p}, {v})" } else { "{q}.setlength({v})" };
        operands.splice(..0, heap);
        *statement =
            Statement::new(Action::Evaluate, vec![Expression::library(text, operands, NOTHING)]);
    }
}
