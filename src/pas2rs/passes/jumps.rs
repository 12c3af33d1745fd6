//! `goto` becomes a labelled `break` or `continue`.

use crate::refusal::{refuse, Result};
use crate::tree::*;
use crate::types::LONGINT;
use std::collections::HashMap;

const MOST_LABELS: usize = 100;

pub fn structure(program: &mut Program) -> Result<()> {
    let mut result = Ok(());
    program.change_bodies(|program, routine, body| {
        super::entries::spell_out(program, body);
        let mut labels = Vec::new();
        visit_statements(body, &mut |statement| labels.extend(label_of(statement)));
        if let Some(&label) = labels.get(MOST_LABELS) {
            result = refuse(
                program.labels[label].1,
                format!("a routine has more than {} labels", MOST_LABELS),
            );
            return;
        }
        structure_all(program, routine, body);
        visit_statements(body, &mut |statement| {
            if let Action::Goto(label) = statement.action {
                let cause =
                    "a goto into a `for` or a `case`, out of its routine, or to a label that is not placed";
                result = refuse(program.labels[label].1, format!("{} is not ported", cause));
            }
        });
    });
    result
}

pub fn label_of(statement: &Statement) -> Option<LabelId> {
    match statement.action {
        Action::Label(label) => Some(label),
        _ => None,
    }
}

fn goes_to(statement: &Statement, label: LabelId) -> bool {
    statement.action == Action::Goto(label)
        || statement.blocks.iter().flatten().any(|inner| goes_to(inner, label))
}

fn structure_all(program: &mut Program, routine: RoutineId, block: &mut Vec<Statement>) {
    for statement in block.iter_mut() {
        statement.blocks.iter_mut().for_each(|inner| structure_all(program, routine, inner));
    }
    if block.iter().all(|statement| label_of(statement).is_none()) {
        return;
    }
    // The block is about to be cut up, so a temporary must outlive its piece.
    for statement in block.iter_mut() {
        if let Action::Let(variable) = statement.action {
            program.variables[variable].role = Role::Plain;
            program.routines[routine].locals.push(Declaration::Variables(vec![variable]));
            statement.action = Action::Assign;
            statement.expressions.insert(0, program.variable(variable));
        }
    }
    *block =
        nested(block.clone()).unwrap_or_else(|| by_number(program, routine, std::mem::take(block)));
}

fn region(mut block: Vec<Statement>, label: LabelId, is_loop: bool) -> Statement {
    change_statements(&mut block, &mut |statement| {
        if statement.action == Action::Goto(label) {
            statement.action = Action::Jump(label, is_loop);
        }
    });
    Statement::around(Action::Region(label, is_loop), Vec::new(), vec![block])
}

/// The plain form, unless a jump forwards lands inside the stretch that a jump backwards repeats.
fn nested(mut block: Vec<Statement>) -> Option<Vec<Statement>> {
    let mut done: Vec<Statement> = Vec::new();
    while let Some(at) = block.iter().position(|statement| label_of(statement).is_some()) {
        let mut rest = block.split_off(at);
        let label = label_of(&rest.remove(0))?;
        done.append(&mut block);
        if let Some(first) = done.iter().position(|statement| goes_to(statement, label)) {
            let skipped = done.split_off(first);
            done.push(region(skipped, label, false));
        }
        if let Some(last) = rest.iter().rposition(|statement| goes_to(statement, label)) {
            let later: Vec<LabelId> = rest.iter().filter_map(label_of).collect();
            let inside = rest[..last].iter().any(|statement| label_of(statement).is_some());
            if inside
                && later.iter().any(|&later| done.iter().any(|statement| goes_to(statement, later)))
            {
                return None;
            }
            let after = rest.split_off(if inside { rest.len() } else { last + 1 });
            done.push(region(nested(rest)?, label, true));
            rest = after;
        }
        block = rest;
    }
    done.append(&mut block);
    Some(done)
}

/// The general form: a jump notes its label's number and starts the block again, and each stretch
/// between two labels runs unless that number is past it.
fn by_number(
    program: &mut Program,
    routine: RoutineId,
    mut block: Vec<Statement>,
) -> Vec<Statement> {
    let labels: Vec<LabelId> = block.iter().filter_map(label_of).collect();
    let numbers: HashMap<LabelId, i128> = labels.iter().copied().zip(1..).collect();
    let variable = program.add_variable("label", LONGINT, Some(routine), Role::Plain);
    program.routines[routine].locals.push(Declaration::Variables(vec![variable]));
    let wanted = program.variable(variable);
    let note = |number: i128| {
        Statement::new(Action::Assign, vec![wanted.clone(), Expression::ordinal(number, LONGINT)])
    };
    fn redirect(block: &mut Vec<Statement>, jump: &impl Fn(LabelId) -> Option<[Statement; 2]>) {
        for mut statement in std::mem::take(block) {
            statement.blocks.iter_mut().for_each(|inner| redirect(inner, jump));
            match statement.action {
                Action::Goto(label) => block.extend(jump(label).map_or(vec![statement], Vec::from)),
                _ => block.push(statement),
            }
        }
    }
    redirect(&mut block, &|label| {
        Some([
            note(*numbers.get(&label)?),
            Statement::new(Action::Jump(labels[0], true), Vec::new()),
        ])
    });
    let guarded = |(number, stretch): (i128, &[Statement])| {
        let is_due = Expression::comparison(
            Operator::AtMost,
            wanted.clone(),
            Expression::ordinal(number, LONGINT),
        );
        Statement::around(Action::If, vec![is_due], vec![stretch.to_vec(), Vec::new()])
    };
    let stretches =
        (0..).zip(block.split(|statement| label_of(statement).is_some())).map(guarded).collect();
    vec![note(0), Statement::around(Action::Region(labels[0], true), Vec::new(), vec![stretches])]
}
