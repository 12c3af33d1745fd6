//! Storing a function's result as the last thing that it does is returning it.

use crate::tree::*;

pub fn return_directly(program: &mut Program) {
    program.change_bodies(|program, routine, body| {
        if let Some(result) = program.routines[routine].result {
            rewrite(body, &Node::Variable(result), true);
        }
    });
}

fn rewrite(block: &mut Vec<Statement>, result: &Node, is_tail: bool) {
    let mut is_last = is_tail;
    let mut rewritten: Vec<Statement> = Vec::new();
    // Backwards, so that each statement knows whether the function ends after it.
    for mut statement in block.drain(..).rev() {
        let is_return = statement.action == Action::Return;
        if is_last && statement.action == Action::Assign && statement.expressions[0].node == *result
        {
            if let Some(next) = rewritten.iter().rposition(|next| !next.is_comment()) {
                rewritten.remove(next);
            }
            statement = Statement::new(Action::Return, statement.expressions.split_off(1));
        }
        let is_branch = matches!(statement.action, Action::If | Action::Case);
        statement.blocks.iter_mut().for_each(|inner| rewrite(inner, result, is_last && is_branch));
        is_last = is_return || (is_last && statement.is_comment());
        rewritten.push(statement);
    }
    block.extend(rewritten.into_iter().rev());
}

/// Whether every way through the block ends by returning a value.
pub fn always_returns(block: &[Statement]) -> bool {
    match block.iter().rfind(|statement| !statement.is_comment()) {
        Some(last) if last.action == Action::Return => !last.expressions.is_empty(),
        Some(last) if matches!(last.action, Action::If | Action::Case) => {
            last.blocks.iter().all(|inner| always_returns(inner))
        }
        _ => false,
    }
}
