//! Which arrays are `lazy` or `paged`. A plain array is the quicker to index, and a lazy one to
//! create, copy and clear, because only the items that have been written exist.

use super::layout::Layout;
use crate::tree::*;
use crate::types::{Precision, Shape, TypeId, Types};
use std::collections::{HashMap, HashSet};

/// Up to these sizes in bytes, it costs little to create an array, to copy it, or to clear it, often.
const CHEAP_TO_CREATE: i128 = 2 << 10;
const CHEAP_TO_COPY: i128 = 16 << 10;
const CHEAP_TO_CLEAR: i128 = 256 << 10;
/// The same for filling it once with anything but zeros, which cost nothing.
const CHEAP_TO_FILL: i128 = 4 << 20;
/// How many bytes of plain arrays a port may have. Those of records take all their memory from the
/// start, and those of numbers do in a build without optimisation.
const FOR_RECORDS: i128 = 256 << 10;
const FOR_NUMBERS: i128 = 100 << 20;
/// A lazy array of records takes memory up to the last item written. Pages take only what Pascal
/// takes, but are about a fifth slower, so they are for arrays that could break a judge's limit.
const WORTH_PAGING: i128 = 32 << 20;

pub fn is_scalar(types: &Types, ty: TypeId) -> bool {
    types.ordinal(ty).is_some()
        || matches!(types.precision(ty), Some(Precision::Single | Precision::Double))
}

/// Each of these types and all that they hold.
pub fn with_parts(types: &Types, mut waiting: Vec<TypeId>) -> HashSet<TypeId> {
    let mut all = HashSet::new();
    while let Some(ty) = waiting.pop() {
        if all.insert(types.same(ty)) {
            waiting.extend(types.parts(types.shape(ty)));
        }
    }
    all
}

/// Shows each statement, and whether it may run more than once in one run of its block.
fn visit_rounds<'a>(
    block: &'a [Statement],
    repeats: bool,
    action: &mut impl FnMut(&'a Statement, bool),
) {
    for statement in block {
        let repeats =
            repeats || statement.is_loop() || matches!(statement.action, Action::Region(_, true));
        action(statement, repeats);
        statement.blocks.iter().for_each(|inner| visit_rounds(inner, repeats, action));
    }
}

/// The routines that are called from one place, which itself runs once.
fn run_once(program: &Program) -> HashSet<RoutineId> {
    let (mut calls, mut callees) = (HashMap::<RoutineId, usize>::new(), Vec::new());
    for routine in &program.routines {
        let mut own = Vec::new();
        visit_rounds(&routine.body, false, &mut |statement, repeats| {
            for expression in &statement.expressions {
                expression.visit(&mut |part| {
                    if let Node::Call(callee) = part.node {
                        *calls.entry(callee).or_default() += 1 + usize::from(repeats);
                        own.push(callee);
                    }
                });
            }
        });
        callees.push(own);
    }
    let (mut once, mut waiting) = (HashSet::new(), vec![MAIN]);
    while let Some(routine) = waiting.pop() {
        once.insert(routine);
        waiting.extend(callees[routine].iter().filter(|callee| calls[callee] == 1));
    }
    once
}

pub fn lazy_types(program: &Program, layout: &Layout) -> HashSet<TypeId> {
    let (types, once) = (&program.types, run_once(program));
    let (mut created, mut copied, mut cleared) = (Vec::new(), Vec::new(), Vec::new());
    let mut bytes = HashMap::<TypeId, i128>::new();
    for variable in program
        .variables
        .iter()
        .filter(|variable| matches!(variable.storage, Storage::Owned | Storage::Boxed))
    {
        created.extend(variable.owner.filter(|owner| !once.contains(owner)).map(|_| variable.ty));
        *bytes.entry(types.same(variable.ty)).or_default() += types.size(variable.ty);
    }
    for (number, routine) in program.routines.iter().enumerate() {
        visit_rounds(&routine.body, !once.contains(&number), &mut |statement, repeats| match (
            &statement.action,
            &statement.expressions[..],
        ) {
            (Action::Assign, [target, _]) if repeats => copied.push(target.ty),
            (_, [call]) if call.is_call_of("fillchar!") => {
                let (ty, value) = (call.operands[0].ty, &call.operands[call.operands.len() - 1]);
                cleared.extend(
                    (repeats || (value.value() != Some(0) && types.size(ty) > CHEAP_TO_FILL))
                        .then(|| ty),
                );
            }
            _ => {}
        });
    }
    let [created, copied, cleared] = [created, copied, cleared].map(|list| with_parts(types, list));

    let is_array =
        |&ty: &TypeId| types.same(ty) == ty && matches!(types.shape(ty), Shape::Array { .. });
    let weight = |ty: &TypeId| bytes.get(ty).copied().unwrap_or_else(|| types.size(*ty));
    let mut arrays: Vec<TypeId> = (0..types.list.len()).filter(is_array).collect();
    arrays.retain(|&ty| types.size(ty) > CHEAP_TO_CREATE);
    arrays.sort_by_key(weight);
    let mut room = [FOR_RECORDS, FOR_NUMBERS];
    arrays.retain(|ty| {
        if layout.is_many.contains(ty)
            || created.contains(ty)
            || (copied.contains(ty) && types.size(*ty) > CHEAP_TO_COPY)
            || (cleared.contains(ty) && types.size(*ty) > CHEAP_TO_CLEAR)
        {
            return true;
        }
        // The margins of an array of large items may be most of it.
        let item = layout.stored_item(types, *ty);
        let room = &mut room[usize::from(is_scalar(types, item))];
        *room -= weight(ty) + 32 * types.size(item);
        *room < 0
    });
    arrays.into_iter().collect()
}

pub fn paged_types(types: &Types, layout: &Layout, lazy: &HashSet<TypeId>) -> HashSet<TypeId> {
    let is_worth_it = |&ty: &TypeId| {
        let item = layout.stored_item(types, ty);
        types.size(ty) > WORTH_PAGING
            && !is_scalar(types, item)
            && !lazy.contains(&types.same(item))
    };
    lazy.iter().copied().filter(is_worth_it).collect()
}
