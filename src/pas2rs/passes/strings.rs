//! Stores into strings that are better done in place: `s := s + t`, which would copy `s`, and those
//! that have to leave the bytes past a short string's new length as they were.

use crate::analysis::borrows::without_string_conversions;
use crate::analysis::effects::{Effects, Locations, Summaries};
use crate::library::Builtin;
use crate::tree::*;
use crate::types::{Shape, TypeId, ANSISTRING, CHAR};
use std::collections::HashSet;

/// The strings that are not told apart: a variable, one field of all records of a type, or all
/// that are the items of one type of array or the targets of pointers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Variable(VariableId),
    Field(TypeId, usize),
    Items(TypeId),
    Targets,
}

fn family(program: &Program, place: &Expression) -> Family {
    match &place.node {
        Node::Variable(variable) => Family::Variable(*variable),
        Node::Field { record, field } => Family::Field(program.types.same(record.ty), *field),
        Node::Index { .. } => Family::Items(program.types.same(place.ty)),
        _ => Family::Targets,
    }
}

pub fn change_in_place(program: &mut Program) {
    let summaries = Summaries::new(program);
    let exposed = exposed_families(program, &summaries);
    let call = |procedure: Builtin, target: &Expression, text: Expression| {
        evaluate(procedure, vec![target.clone(), text])
    };
    program.change_bodies(|program, _, body| {
        rewrite_statements(body, &mut |statement, block| match &statement {
            Statement::Assign { target, value } if program.types.is_string(target.ty) => {
                match appended(program, &summaries, target, value) {
                    Some(parts) => block.extend(parts.into_iter().map(|part| {
                        let is_char = program.types.same(part.ty) == CHAR;
                        call(
                            if is_char { Builtin::Push } else { Builtin::AppendText },
                            target,
                            part,
                        )
                    })),
                    None if exposed.contains(&family(program, target))
                        && program.types.capacity(target.ty) < 256 =>
                    {
                        // The target cuts the text by itself.
                        let text = match &value.node {
                            Node::Convert { operand, .. } => (**operand).clone(),
                            _ => value.clone(),
                        };
                        block.push(call(Builtin::SetText, target, text))
                    }
                    None => block.push(statement),
                }
            }
            _ => block.push(statement),
        })
    });
}

/// What `s := s + a + b` adds to `s`, in as many steps as give the same.
fn appended(
    program: &Program,
    summaries: &Summaries,
    target: &Expression,
    value: &Expression,
) -> Option<Vec<Expression>> {
    let rest = match &without_string_conversions(program, value).node {
        Node::Concat { parts } if parts[0] == *target && !target.has_calls() => &parts[1..],
        _ => return None,
    };
    let effects: Vec<Effects> = rest.iter().map(|part| summaries.of(program, part)).collect();
    let finds_target = |value: &&Expression| {
        effects.iter().any(|part| part.conflicts(&summaries.of(program, value)))
    };
    if target.path_values().iter().any(finds_target)
        || rest.iter().filter(|part| part.has_calls()).count() > 1
    {
        return None;
    }
    let store = Effects { writes: Locations::of(program, target), ..Effects::default() };
    let is_independent = |later: usize| {
        !effects[later].conflicts(&store)
            && effects[..later].iter().all(|earlier| !earlier.conflicts(&effects[later]))
    };
    if (1..rest.len()).all(is_independent) {
        return Some(rest.to_vec());
    }
    Some(vec![Expression::new(Node::Concat { parts: rest.to_vec() }, ANSISTRING)])
}

/// The families in which a byte past a string's length may be looked at.
fn exposed_families(program: &Program, summaries: &Summaries) -> HashSet<Family> {
    let (mut exposed, mut aliases) = (HashSet::new(), Vec::new());
    let is_short =
        |value: &Expression| matches!(program.types.shape(value.ty), Shape::ShortString(_));
    let mut safe_indexes = Vec::new();
    program.visit_statements(&mut |statement| {
        safe_indexes.extend(index_within_length(program, summaries, statement))
    });
    let mut exposes_all = false;
    program.visit_expressions(&mut |part| match &part.node {
        Node::Index { array, index, .. }
            if is_short(array) && !safe_indexes.contains(&(array, index)) =>
        {
            exposed.insert(family(program, array));
        }
        Node::Library { function: Builtin::SetLength, arguments } => {
            exposed.extend([family(program, &arguments[0])])
        }
        Node::Library { function: Builtin::GetBytes | Builtin::SetBytes, .. }
        | Node::Address { .. } => exposes_all = true,
        Node::Call { routine, arguments } => {
            for (argument, &parameter) in
                arguments.iter().zip(&program.routines[*routine].parameters)
            {
                if is_short(argument) && program.is_by_reference(parameter) {
                    aliases.push([family(program, argument), Family::Variable(parameter)]);
                }
            }
        }
        _ => {}
    });
    if exposes_all {
        program.visit_statements(&mut |statement| {
            exposed.extend(statement.target().map(|target| family(program, target)))
        });
    }
    while let Some(pair) =
        aliases.iter().find(|[first, second]| exposed.contains(first) != exposed.contains(second))
    {
        exposed.extend(pair);
    }
    exposed
}

/// The string and the counter of `for i := 1 to length(s)`, if the loop leaves that length alone.
fn index_within_length<'a>(
    program: &Program,
    summaries: &Summaries,
    statement: &'a Statement,
) -> Option<(&'a Expression, &'a Expression)> {
    let Statement::Loop { head: Head::For(counting), body, .. } = statement else {
        return None;
    };
    let (low, high) = if counting.is_downward {
        (&counting.last, &counting.first)
    } else {
        (&counting.first, &counting.last)
    };
    let string = high.unconverted().arguments_of(Builtin::Length)?.first()?;
    let stays =
        !summaries.of_block(program, body).writes.overlaps(&summaries.of(program, string).reads);
    (low.value()? >= 1 && stays).then_some((string, &counting.counter))
}
