//! `goto` becomes a labelled `break` or `continue`, and what no jump reaches is left out.

use crate::analysis::flow::{rewrite_numbered, start, Graph};
use crate::refusal::{refuse, Result};
use crate::tree::*;
use crate::types::LONGINT;

const MOST_LABELS: usize = 100;

pub fn structure(program: &mut Program) -> Result<()> {
    let mut result = Ok(());
    program.change_bodies(|program, routine, body| {
        super::entries::spell_out(program, body);
        let mut labels = Vec::new();
        visit_statements(body, &mut |statement| labels.extend(label_of(statement)));
        if let Some(&label) = labels.get(MOST_LABELS) {
            let cause = format!("a routine has more than {MOST_LABELS} labels");
            return result = refuse(program.labels[label].position, cause);
        }
        structure_block(program, routine, body);
        visit_statements(body, &mut |statement| {
            if let Statement::Goto(label) = *statement {
                let cause = if labels.contains(&label) {
                    "a goto into a `for` or a `case` is not ported"
                } else {
                    "a goto names this label, which is not placed in the same routine"
                };
                result = refuse(program.labels[label].position, cause);
            }
        });
    });
    result
}

pub fn label_of(statement: &Statement) -> Option<LabelId> {
    match *statement {
        Statement::Label(label) => Some(label),
        _ => None,
    }
}

fn goes_to(statement: &Statement, label: LabelId) -> bool {
    *statement == Statement::Goto(label)
        || statement.blocks().into_iter().flatten().any(|inner| goes_to(inner, label))
}

fn structure_block(program: &mut Program, routine: RoutineId, block: &mut Block) {
    block
        .iter_mut()
        .flat_map(Statement::blocks_mut)
        .for_each(|inner| structure_block(program, routine, inner));
    if block.iter().any(|statement| label_of(statement).is_some()) {
        *block = nested(block.clone())
            .unwrap_or_else(|| by_number(program, routine, std::mem::take(block)));
    }
}

/// A loop that runs once, unless a `goto` to the label, which becomes `jump`, starts it again.
fn region(mut body: Block, label: LabelId, jump: Statement) -> Statement {
    rewrite_statements(&mut body, &mut |statement, block| {
        block.push(if statement == Statement::Goto(label) { jump.clone() } else { statement })
    });
    body.push(Statement::Break(label));
    Statement::Loop { label, head: Head::Forever, body }
}

/// The plain form, unless a jump forwards lands inside the stretch that a jump backwards repeats.
fn nested(mut block: Block) -> Option<Block> {
    let mut done = Block::new();
    while let Some(at) = block.iter().position(|statement| label_of(statement).is_some()) {
        let mut rest = block.split_off(at);
        let label = label_of(&rest.remove(0))?;
        done.append(&mut block);
        if let Some(first) = done.iter().position(|statement| goes_to(statement, label)) {
            let skipped = done.split_off(first);
            done.push(region(skipped, label, Statement::Break(label)));
        }
        if let Some(last) = rest.iter().rposition(|statement| goes_to(statement, label)) {
            let has_label_inside =
                rest[..last].iter().any(|statement| label_of(statement).is_some());
            let is_entered =
                |later: LabelId| done.iter().any(|statement| goes_to(statement, later));
            if has_label_inside && rest.iter().filter_map(label_of).any(is_entered) {
                return None;
            }
            let after = rest.split_off(if has_label_inside { rest.len() } else { last + 1 });
            done.push(region(nested(rest)?, label, Statement::Continue(label)));
            rest = after;
        }
        block = rest;
    }
    done.append(&mut block);
    Some(done)
}

/// The general form: a jump notes its label's number and starts the block again, and each stretch
/// between two labels runs unless that number is past it.
fn by_number(program: &mut Program, routine: RoutineId, mut block: Block) -> Block {
    let labels: Vec<LabelId> = block.iter().filter_map(label_of).collect();
    let variable = program.add_variable("label", LONGINT, Some(routine), Role::Plain);
    let (wanted, again) = (program.variable(variable), labels[0]);
    let number = |number: usize| Expression::ordinal(number as i128, LONGINT);
    let note =
        |stretch: usize| Statement::Assign { target: wanted.clone(), value: number(stretch) };
    rewrite_statements(&mut block, &mut |statement, block| match labels
        .iter()
        .position(|&label| statement == Statement::Goto(label))
    {
        Some(index) => block.extend([note(index + 1), Statement::Continue(again)]),
        None => block.push(statement),
    });
    let guarded = |(index, stretch): (usize, &[Statement])| {
        Statement::when(
            Expression::comparison(Operator::AtMost, wanted.clone(), number(index)),
            stretch.to_vec(),
        )
    };
    let stretches = block.split(|statement| label_of(statement).is_some()).enumerate().map(guarded);
    vec![note(0), region(stretches.collect(), again, Statement::Continue(again))]
}

pub fn drop_unreachable(program: &mut Program) {
    program.change_bodies(|program, _, body| {
        let reachable = Graph::new(program, body).reachable();
        let note =
            Statement::Comment(Comment::Above("The Pascal's next statements never run.".into()));
        rewrite_numbered(body, &mut 0, &mut |number, statement, block| match statement {
            _ if statement.is_comment() || reachable.contains(&start(number)) => {
                block.push(statement)
            }
            Statement::Break(_) | Statement::Return(_) => {}
            _ if block.contains(&note) => {}
            _ => block.push(note.clone()),
        });
    });
}
