//! A typed constant that is never changed becomes a constant of Rust, if Rust can build it as one.

use crate::analysis::layout::MOST_AXES;
use crate::tree::*;
use crate::types::{Shape, TypeId};
use std::collections::HashMap;

pub fn extract(program: &mut Program) {
    // The one use of the whole that is allowed is the store of the first value.
    let mut whole_uses = HashMap::<VariableId, usize>::new();
    program.visit_statements(&mut |statement| {
        program.statement_accesses(statement, &mut |place, is_written| match place
            .whole()
            .as_variable()
        {
            Some(variable) if is_written || program.types.item(place.ty).is_some() => {
                *whole_uses.entry(variable).or_default() += 1
            }
            _ => {}
        })
    });
    let mut constants = HashMap::new();
    for statement in std::mem::take(&mut program.routines[MAIN].body) {
        let variable = statement.target().and_then(Expression::as_variable);
        let variable = variable.filter(|variable| {
            whole_uses[variable] == 1 && program.typed_constants.contains(variable)
        });
        match (variable, statement) {
            (Some(variable), Statement::Assign { value, .. })
                if is_buildable(program, value.ty)
                    && !value.any(&|part| matches!(part.node, Node::Address { .. })) =>
            {
                let Variable { name, comments, .. } = program.variables[variable].clone();
                let comments = comments.map_or(Vec::new(), |group| {
                    std::mem::take(&mut program.variable_comments[group])
                });
                constants.insert(variable, program.add_constant(&name, value, comments));
            }
            (_, statement) => program.routines[MAIN].body.push(statement),
        }
    }
    program.change_bodies(|_, _, body| {
        change_expressions(body, &mut |part| {
            if let Some(constant) = part.as_variable().and_then(|variable| constants.get(&variable))
            {
                *part = constant.clone();
            }
        })
    });
}

fn is_buildable(program: &Program, ty: TypeId) -> bool {
    let types = &program.types;
    let mut rows: Vec<TypeId> = std::iter::successors(Some(ty), |&row| match types.shape(row) {
        Shape::Array { item, .. } => Some(item),
        _ => None,
    })
    .collect();
    let is_built_by_code =
        |shape: Shape| !matches!(shape, Shape::Ordinal(_) | Shape::Real(_) | Shape::Record(_));
    rows.pop().is_some_and(|item| !types.has_part(item, is_built_by_code))
        && rows.len() <= MOST_AXES
}
