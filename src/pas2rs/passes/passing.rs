//! How each parameter is passed. A reference is a Rust borrow wherever the borrow checker would
//! allow every call; then nothing else can reach the variable, so the borrow is also right.
//! Elsewhere it is a *place*, which names the variable without borrowing it.

use crate::analysis::access::Root;
use crate::analysis::borrows::Borrow;
use crate::analysis::calls::callees_first;
use crate::analysis::effects::{Locations, Summaries};
use crate::library::Builtin;
use crate::tree::*;
use crate::types::Shape;

/// A record of up to this many bytes is passed by value, if it is `Copy`.
const BY_VALUE: i128 = 32;
/// An argument of up to this many bytes is copied where that spares its parameter from being a
/// place.
const CHEAP: i128 = 256;

pub fn choose(program: &mut Program) {
    let (summaries, order) = (Summaries::new(program), callees_first(program));
    for parameter in
        program.routines.iter().flat_map(|routine| routine.parameters.clone()).collect::<Vec<_>>()
    {
        let (Variable { ty, is_written, .. }, types) =
            (program.variables[parameter].clone(), &program.types);
        let is_light = types.is_scalar(ty)
            || (types.record(ty).is_some() && types.is_copy(ty) && types.size(ty) <= BY_VALUE);
        program.variables[parameter].storage = match is_written {
            true if program.is_by_reference(parameter) => Storage::Mutable,
            false if !is_light => Storage::Borrowed,
            _ => Storage::Owned,
        };
    }
    // A place makes its routine a method, and the arguments for it places too, so this spreads
    // both to callers and to callees.
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &routine in order.iter().chain(order.iter().rev()) {
            let (receiver, named) = needs(program, &summaries, routine);
            has_changed |=
                receiver != std::mem::replace(&mut program.routines[routine].receiver, receiver);
            for variable in named {
                has_changed |= make_nameable(program, variable);
            }
        }
    }
    program.change_bodies(|program, _, body| {
        change_expressions(body, &mut |part| copy_what_cannot_be_borrowed(program, part))
    });
}

/// Keeps the variable where a place can name it. Says whether that is a change.
fn make_nameable(program: &mut Program, variable: VariableId) -> bool {
    let storage = if program.is_by_reference(variable) { Storage::Place } else { Storage::Boxed };
    match &mut program.variables[variable] {
        Variable { owner: None, .. } => false,
        Variable { owner, may_be_global: true, .. } => owner.take().is_some(),
        variable => storage != std::mem::replace(&mut variable.storage, storage),
    }
}

/// How the routine must take `self`, and the variables that places must be able to name.
fn needs(
    program: &Program,
    summaries: &Summaries,
    routine: RoutineId,
) -> (Receiver, Vec<VariableId>) {
    let declared = &program.routines[routine];
    let (mut receiver, mut named) = (declared.receiver, Vec::new());
    visit_statements(&declared.body, &mut |statement| {
        program.statement_accesses(statement, &mut |place, is_written| {
            let is_boxed = place
                .whole()
                .as_variable()
                .is_some_and(|variable| program.variables[variable].storage == Storage::Boxed);
            if program.is_in_self(program.root(place)) {
                receiver = receiver.max(if is_written || is_boxed {
                    Receiver::Mutable
                } else {
                    Receiver::Shared
                });
            }
        })
    });
    let mut places = Vec::new();
    visit_expressions(&declared.body, &mut |part| match &part.node {
        Node::Address { place } => places.push(&**place),
        Node::Call { routine, arguments } => {
            receiver = receiver.max(program.routines[*routine].receiver);
            for (number, &parameter) in program.routines[*routine].parameters.iter().enumerate() {
                if program.variables[parameter].storage == Storage::Place {
                    places.push(&arguments[number]);
                } else if needs_place(program, summaries, *routine, part, number) {
                    named.push(parameter);
                }
            }
        }
        _ => {}
    });
    for place in places {
        match program.root(place) {
            Root::Variable(variable) => named.push(variable),
            Root::Value => receiver = Receiver::Mutable, // It is put into a heap.
            _ => {}
        }
    }
    (receiver, named)
}

fn needs_place(
    program: &Program,
    summaries: &Summaries,
    callee: RoutineId,
    call: &Expression,
    number: usize,
) -> bool {
    let parameter = program.routines[callee].parameters[number];
    let Variable { ty, is_written, .. } = program.variables[parameter];
    let types = &program.types;
    let is_cheap = types.size(ty) <= CHEAP
        && !types.list[ty].has_dynamic
        && !matches!(types.shape(ty), Shape::Open(_));
    if !program.is_by_reference(parameter) {
        false
    } else if is_written || !is_cheap {
        cannot_borrow(program, callee, &call.children(), number)
    } else {
        // A copy will do, unless the argument may change while the routine runs.
        let (arguments, mut writes) = (call.children(), summaries.0[callee].writes.clone());
        for other in (0..arguments.len()).filter(|&other| program.may_change(call, other)) {
            writes.extend(&Locations::of(program, arguments[other]));
        }
        Locations::of(program, arguments[number]).overlaps(&writes)
    }
}

/// Whether the borrow checker would object to borrowing this argument.
fn cannot_borrow(
    program: &Program,
    callee: RoutineId,
    arguments: &[&Expression],
    number: usize,
) -> bool {
    let declared = &program.routines[callee];
    let borrow = |number: usize| match program.variables[declared.parameters[number]].storage {
        Storage::Borrowed => Borrow::of(program, arguments[number], false),
        Storage::Mutable => Borrow::of(program, arguments[number], true),
        _ => None,
    };
    // A value parameter gives way by being copied, so it does not count against the others.
    let others = (0..arguments.len())
        .filter(|&other| other != number && program.is_by_reference(declared.parameters[other]));
    let mut others = others.filter_map(borrow).chain(Borrow::of_receiver(declared.receiver));
    borrow(number).is_some_and(|own| others.any(|other| own.conflicts(&other)))
}

fn copy_what_cannot_be_borrowed(program: &Program, call: &mut Expression) {
    if let Node::Call { routine, arguments } = &mut call.node {
        for (number, &parameter) in program.routines[*routine].parameters.iter().enumerate() {
            let is_borrowed = program.variables[parameter].storage == Storage::Borrowed;
            if is_borrowed && cannot_borrow(program, *routine, &Vec::from_iter(&*arguments), number)
            {
                arguments[number].replace(|argument| {
                    Expression::library(Builtin::Cloned, vec![argument.clone()], argument.ty)
                });
            }
        }
    }
}
