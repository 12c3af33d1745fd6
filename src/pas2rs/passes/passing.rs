//! How each parameter is passed. A reference is a Rust borrow wherever the borrow checker would
//! allow every call; then nothing else can reach the variable, so the borrow is also right.
//! Elsewhere it is a *place*, which names the variable without borrowing it.

use super::access::Root;
use super::effects::{Effects, Locations};
use super::order::Borrow;
use crate::tree::*;
use crate::types::Shape;

/// An argument of up to this many bytes is copied where that spares its parameter from being a place.
const CHEAP: i128 = 256;

pub fn choose(program: &mut Program, callees_first: &[RoutineId], summaries: &[Effects]) {
    for parameter in
        program.routines.iter().flat_map(|routine| routine.parameters.clone()).collect::<Vec<_>>()
    {
        let Variable { ty, is_written, .. } = program.variables[parameter];
        program.variables[parameter].storage = match is_written {
            true if program.is_by_reference(parameter) => Storage::Mutable,
            false if !program.types.is_small(ty) => Storage::Borrowed,
            _ => Storage::Owned,
        };
    }
    // A place makes its routine a method, and the arguments for it places too, so this spreads
    // both to callers and to callees.
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &routine in callees_first.iter().chain(callees_first.iter().rev()) {
            let (receiver, named) = needs(program, summaries, routine);
            has_changed |=
                receiver != std::mem::replace(&mut program.routines[routine].receiver, receiver);
            for variable in named {
                let storage =
                    if program.is_by_reference(variable) { Storage::Place } else { Storage::Boxed };
                if program.variables[variable].owner.is_some() {
                    has_changed |= storage
                        != std::mem::replace(&mut program.variables[variable].storage, storage);
                }
            }
        }
    }
    program.change_bodies(|program, _, body| {
        change_expressions(body, &mut |part| copy_what_cannot_be_borrowed(program, part))
    });
}

/// How the routine must take `self`, and the variables that places must be able to name.
fn needs(
    program: &Program,
    summaries: &[Effects],
    routine: RoutineId,
) -> (Receiver, Vec<VariableId>) {
    let declared = &program.routines[routine];
    let (mut receiver, mut named) = (declared.receiver, Vec::new());
    visit_statements(&declared.body, &mut |statement| {
        program.statement_accesses(statement, &mut |place, is_written| {
            let root = program.root(place);
            let is_boxed = matches!(root, Root::Variable(variable) if program.variables[variable].storage == Storage::Boxed);
            if program.is_in_self(root) {
                receiver = receiver.max(if is_written || is_boxed { Receiver::Mutable } else { Receiver::Shared });
            }
        })
    });
    visit_expressions(&declared.body, &mut |part| {
        let mut name = |place: &Expression| match program.root(place) {
            Root::Variable(variable) => named.push(variable),
            Root::Temporary => receiver = Receiver::Mutable,
            _ => {}
        };
        if part.node == Node::Address {
            name(&part.operands[0]);
        } else if let Node::Call(callee) = part.node {
            let mut places = Vec::new();
            for (index, &parameter) in program.routines[callee].parameters.iter().enumerate() {
                if program.variables[parameter].storage == Storage::Place {
                    name(&part.operands[index]);
                } else if needs_place(program, summaries, callee, part, index) {
                    places.push(parameter);
                }
            }
            named.extend(places);
            receiver = receiver.max(program.routines[callee].receiver);
        }
    });
    (if routine == MAIN { Receiver::Mutable } else { receiver }, named)
}

fn needs_place(
    program: &Program,
    summaries: &[Effects],
    callee: RoutineId,
    call: &Expression,
    index: usize,
) -> bool {
    let parameter = program.routines[callee].parameters[index];
    let Variable { ty, is_written, .. } = program.variables[parameter];
    let is_cheap = program.types.size(ty) <= CHEAP
        && !program.types.list[ty].has_dynamic
        && !matches!(program.types.shape(ty), Shape::Open(_));
    if !program.is_by_reference(parameter) {
        false
    } else if is_written || !is_cheap {
        cannot_borrow(program, callee, call, index)
    } else {
        may_change(program, &summaries[callee], call, index)
    }
}

/// Whether the borrow checker would object to borrowing this argument.
fn cannot_borrow(program: &Program, callee: RoutineId, call: &Expression, index: usize) -> bool {
    let declared = &program.routines[callee];
    let borrow = |index: usize| match program.variables[declared.parameters[index]].storage {
        Storage::Borrowed => Borrow::of(program, &call.operands[index], false),
        Storage::Mutable => Borrow::of(program, &call.operands[index], true),
        _ => None,
    };
    // A value parameter gives way by being copied, so it does not count against the others.
    let others = (0..call.operands.len())
        .filter(|&other| other != index && program.is_by_reference(declared.parameters[other]));
    let mut others = others.filter_map(borrow).chain(Borrow::of_receiver(declared.receiver));
    borrow(index).map_or(false, |own| others.any(|other| own.conflicts(&other)))
}

/// Whether this argument may change while the routine runs.
fn may_change(program: &Program, summary: &Effects, call: &Expression, index: usize) -> bool {
    let (mut own, mut writes) = (Locations::default(), summary.writes.clone());
    own.add(program, program.root(&call.operands[index]));
    for (argument, _) in
        call.operands.iter().zip(program.written_operands(call)).filter(|pair| pair.1)
    {
        writes.add(program, program.root(argument));
    }
    own.overlaps(&writes)
}

fn copy_what_cannot_be_borrowed(program: &Program, call: &mut Expression) {
    if let Node::Call(callee) = call.node {
        for (index, &parameter) in program.routines[callee].parameters.iter().enumerate() {
            if program.variables[parameter].storage == Storage::Borrowed
                && cannot_borrow(program, callee, call, index)
            {
                let argument = call.operands[index].clone();
                call.operands[index] =
                    Expression::library("{t}", vec![argument.clone()], argument.ty);
            }
        }
    }
}
