//! A `goto` may enter an `if`, a `while` or a `repeat`. Such a statement is spelt out in labels and
//! jumps, so that the label comes to stand in the block that the `goto` is in.

use crate::tree::*;
use std::collections::HashMap;

fn count_gotos(block: &[Statement]) -> HashMap<LabelId, usize> {
    let mut counts = HashMap::new();
    visit_statements(block, &mut |statement| {
        if let Action::Goto(label) = statement.action {
            *counts.entry(label).or_default() += 1;
        }
    });
    counts
}

pub fn spell_out(program: &mut Program, body: &mut Vec<Statement>) {
    let gotos = count_gotos(body);
    spell_out_in(program, body, &gotos);
}

fn spell_out_in(
    program: &mut Program,
    block: &mut Vec<Statement>,
    gotos: &HashMap<LabelId, usize>,
) {
    for mut statement in std::mem::take(block) {
        statement.blocks.iter_mut().for_each(|inner| spell_out_in(program, inner, gotos));
        let entry = statement.blocks.iter().find_map(|inner| entry(inner, gotos));
        let entered = match (&statement.action, entry) {
            (Action::If | Action::While | Action::Repeat, Some(entered)) => entered,
            _ => {
                block.push(statement);
                continue;
            }
        };
        let (start, end) = (program.labels.len(), program.labels.len() + 1);
        program
            .labels
            .extend(["start", "end"].map(|name| (name.into(), program.labels[entered].1)));
        let plain = |action: Action| Statement::new(action, Vec::new());
        let Statement { action, expressions, mut blocks } = statement;
        let test = Expression::new(Node::Not, expressions, crate::types::BOOLEAN);
        let unless = |label: LabelId| {
            Statement::around(
                Action::If,
                vec![test],
                vec![vec![plain(Action::Goto(label))], Vec::new()],
            )
        };
        let mut body = blocks.remove(0);
        if action == Action::If {
            body.insert(0, unless(start));
            body.extend([Action::Goto(end), Action::Label(start)].map(plain));
            body.append(&mut blocks[0]);
        } else {
            leave_by_goto(&mut body, start, end);
            if action == Action::While {
                body.insert(0, unless(end));
                body.push(plain(Action::Goto(start)));
            } else {
                body.push(unless(start));
            }
            block.push(plain(Action::Label(start)));
        }
        block.append(&mut body);
        block.push(plain(Action::Label(end)));
    }
}

/// A label of this block to which a `goto` leads from outside it.
fn entry(block: &[Statement], gotos: &HashMap<LabelId, usize>) -> Option<LabelId> {
    let labels: Vec<LabelId> = block.iter().filter_map(super::jumps::label_of).collect();
    let own = if labels.is_empty() { HashMap::new() } else { count_gotos(block) };
    labels.into_iter().find(|label| own.get(label) < gotos.get(label))
}

fn leave_by_goto(block: &mut [Statement], start: LabelId, end: LabelId) {
    for statement in block.iter_mut().filter(|statement| !statement.is_loop()) {
        match statement.action {
            Action::Continue => statement.action = Action::Goto(start),
            Action::Break => statement.action = Action::Goto(end),
            _ => statement.blocks.iter_mut().for_each(|inner| leave_by_goto(inner, start, end)),
        }
    }
}
