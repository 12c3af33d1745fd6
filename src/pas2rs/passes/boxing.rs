//! A place can name only what `Program` holds. So a local or a value that one has to name goes
//! into a heap for as long as its routine runs, and `new` gives a place where `@` does too.

use crate::analysis::access::{Root, Use};
use crate::analysis::flow::Graph;
use crate::library::Builtin;
use crate::refusal::{refuse, Result};
use crate::tree::*;
use crate::types::{Shape, TypeId, POINTER};
use std::collections::BTreeMap;

fn heap(ty: TypeId) -> Expression {
    Expression::new(Node::Heap, ty)
}

pub fn lower(program: &mut Program) -> Result<()> {
    let mut result = Ok(());
    program.change_bodies(|program, routine, body| {
        // For each pointer into a heap, the type of its target, and its first value if it has one.
        let (mut slots, mut pointers) = (Vec::new(), BTreeMap::new());
        change_expressions(body, &mut |part| {
            if let Some(variable) = part
                .as_variable()
                .filter(|&variable| program.variables[variable].storage == Storage::Boxed)
            {
                let pointer = *pointers.entry(variable).or_insert_with(|| {
                    let pointer = program.add_copy(variable, routine);
                    program.variables[pointer] = Variable {
                        ty: POINTER,
                        role: Role::Plain,
                        storage: Storage::Owned,
                        ..program.variables[pointer].clone()
                    };
                    let is_parameter = program.routines[routine].parameters.contains(&variable);
                    slots.push((pointer, part.ty, is_parameter.then(|| part.clone())));
                    pointer
                });
                *part = program.variable(pointer).dereferenced(part.ty);
            }
            let uses = program.uses(part);
            for (child, _) in
                part.children_mut().into_iter().zip(uses).filter(|(_, usage)| *usage == Use::Named)
            {
                if program.root(child) == Root::Value {
                    let (pointer, ty) = (
                        program.add_variable("slot", POINTER, Some(routine), Role::Plain),
                        child.ty,
                    );
                    slots.push((pointer, ty, None));
                    let arguments =
                        |value: Expression| vec![heap(ty), program.variable(pointer), value];
                    child.replace(|value| {
                        Expression::library(Builtin::Holding, arguments(value), POINTER)
                            .dereferenced(ty)
                    });
                }
            }
            if part.arguments_of(Builtin::Allocate).is_some() && program.is_place_pointer(part.ty) {
                let (ty, target) = (part.ty, part.children()[0].ty);
                part.replace(|new| {
                    Expression::new(
                        Node::Address {
                            place: Expression { ty: POINTER, ..new }.dereferenced(target).into(),
                        },
                        ty,
                    )
                });
            }
        });
        if slots.iter().any(|&(_, ty, _)| matches!(program.types.shape(ty), Shape::Open(_))) {
            result = refuse(
                program.routines[routine].position,
                "passing this open array on by reference is not ported",
            );
        }
        pointers.keys().for_each(|&variable| program.variables[variable].storage = Storage::Owned);
        manage(program, routine, slots, body);
    });
    result
}

/// Takes the slots when the routine starts, and gives them back wherever it ends.
fn manage(
    program: &mut Program,
    routine: RoutineId,
    slots: Vec<(VariableId, TypeId, Option<Expression>)>,
    body: &mut Block,
) {
    let dispose = |&(pointer, ty, _): &(VariableId, TypeId, Option<Expression>)| {
        evaluate(Builtin::Dispose, vec![heap(ty), program.variable(pointer)])
    };
    let disposals: Block = slots.iter().filter(|_| routine != MAIN).map(dispose).collect();
    if !disposals.is_empty() && Graph::new(program, body).falls_off_the_end() {
        body.push(Statement::Return(None));
    }
    rewrite_statements(body, &mut |statement, block| match statement {
        Statement::Return(value) if !disposals.is_empty() => {
            let value = value.map(|value| program.temporary("returned", value, routine, block));
            block.extend(disposals.iter().cloned().chain([Statement::Return(value)]));
        }
        // A pointer that may be an address is never freed, as it cannot say which heap it is in.
        Statement::Evaluate(call)
            if call
                .arguments_of(Builtin::Dispose)
                .is_some_and(|arguments| program.is_place_pointer(arguments[1].ty)) => {}
        _ => block.push(statement),
    });
    let allocate = |(pointer, ty, first): (VariableId, TypeId, Option<Expression>)| {
        let value = match first {
            Some(first) => Expression::library(Builtin::AddToHeap, vec![heap(ty), first], POINTER),
            None => Expression::library(Builtin::Allocate, vec![heap(ty)], POINTER),
        };
        Statement::Assign { target: program.variable(pointer), value }
    };
    body.splice(..0, slots.into_iter().map(allocate));
}
