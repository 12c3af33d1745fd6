//! Each way out of a function returns its result. Storing that as the last thing is returning it.

use crate::tree::*;

pub fn return_directly(program: &mut Program) {
    program.change_bodies(|program, routine, body| {
        if let Some(result) = program.routines[routine].result {
            let last = body.iter().rposition(|last| !last.is_comment()).map_or(0, |last| last + 1);
            let trailing = body[last..]
                .iter()
                .take_while(|next| matches!(next, Statement::Comment(Comment::Trailing(_))));
            let at = last + trailing.count();
            body.insert(at, Statement::Return(None));
            rewrite(body, &program.variable(result), false);
        }
    });
}

/// `returns_next` says that the function ends when this block does.
fn rewrite(block: &mut Block, result: &Expression, mut returns_next: bool) {
    // Backwards, so that each statement knows whether the function ends after it.
    for statement in block.iter_mut().rev().filter(|statement| !statement.is_comment()) {
        match statement {
            Statement::Assign { target, value } if returns_next && target == result => {
                *statement = Statement::Return(Some(value.clone()));
                returns_next = false;
            }
            Statement::Return(value) => {
                *value = Some(result.clone());
                returns_next = true;
            }
            _ => {
                let is_tail = returns_next
                    && !matches!(statement, Statement::Loop { .. })
                    && statement.blocks().into_iter().all(|inner| ends_by_storing(inner, result));
                statement
                    .blocks_mut()
                    .into_iter()
                    .for_each(|inner| rewrite(inner, result, is_tail));
                returns_next = false;
            }
        }
    }
}

/// Whether each way through the block ends by storing the result, by leaving, or by halting.
fn ends_by_storing(block: &[Statement], result: &Expression) -> bool {
    match block.iter().rfind(|statement| !statement.is_comment()) {
        Some(last @ (Statement::If { .. } | Statement::Case { .. })) => {
            last.blocks().into_iter().all(|inner| ends_by_storing(inner, result))
        }
        Some(Statement::Assign { target, .. }) => target == result,
        Some(last) => matches!(last, Statement::Return(_)) || last.is_halt(),
        None => false,
    }
}
