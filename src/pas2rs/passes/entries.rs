//! A `goto` may enter an `if`, a `while` or a `repeat`. Such a statement is spelt out in labels and
//! jumps, so that the label comes to stand in the block that the `goto` is in.

use super::jumps::label_of;
use crate::tree::*;
use std::collections::HashMap;

fn count_gotos(block: &[Statement]) -> HashMap<LabelId, usize> {
    let mut counts = HashMap::new();
    visit_statements(block, &mut |statement| {
        if let Statement::Goto(label) = *statement {
            *counts.entry(label).or_default() += 1;
        }
    });
    counts
}

/// A label of this block to which a `goto` leads from outside it.
fn entry(block: &[Statement], gotos: &HashMap<LabelId, usize>) -> Option<LabelId> {
    let labels: Vec<LabelId> = block.iter().filter_map(label_of).collect();
    let own = if labels.is_empty() { HashMap::new() } else { count_gotos(block) };
    labels.into_iter().find(|label| own.get(label) < gotos.get(label))
}

pub fn spell_out(program: &mut Program, body: &mut Block) {
    let gotos = count_gotos(body);
    rewrite_statements(body, &mut |statement, block| {
        let entered = match statement.blocks().into_iter().find_map(|inner| entry(inner, &gotos)) {
            Some(entered) => program.labels[entered].position,
            None => return block.push(statement),
        };
        let [start, end] =
            ["start", "end"].map(|name| program.add_label(Some(name.into()), entered));
        let unless = |condition: Expression, label: LabelId| {
            Statement::when(condition.inverted(), vec![Statement::Goto(label)])
        };
        match statement {
            Statement::If { condition, then, otherwise } => {
                block.push(unless(condition, start));
                block.extend(
                    then.into_iter()
                        .chain([Statement::Goto(end), Statement::Label(start)])
                        .chain(otherwise),
                );
            }
            Statement::Loop { label, head: head @ (Head::Forever | Head::While(_)), mut body } => {
                rewrite_statements(&mut body, &mut |statement, block| {
                    block.push(match statement {
                        Statement::Continue(target) if target == label => Statement::Goto(start),
                        Statement::Break(target) if target == label => Statement::Goto(end),
                        _ => statement,
                    })
                });
                block.push(Statement::Label(start));
                if let Head::While(condition) = head {
                    block.push(unless(condition, end));
                }
                block.extend(body.into_iter().chain([Statement::Goto(start)]));
            }
            _ => return block.push(statement),
        }
        block.push(Statement::Label(end));
    });
}
