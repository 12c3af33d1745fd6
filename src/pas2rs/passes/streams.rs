//! A port whose input file is missing takes the standard streams, unless it tests for that itself.

use crate::analysis::calls::run_once;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::ANSISTRING;

/// The usual way to start, as each call and the file that it is given.
const OPENING: [(Builtin, Builtin); 4] = [
    (Builtin::Assign, Builtin::Input),
    (Builtin::Reset, Builtin::Input),
    (Builtin::Assign, Builtin::Output),
    (Builtin::Rewrite, Builtin::Output),
];

/// The names are as `files::file_names` gives them.
pub fn fall_back(program: &mut Program, [input, output]: &[String; 2]) {
    if count_calls(program, &[Builtin::IoResult]) > 0
        || input == "-"
        || input == "?"
        || output == "?"
    {
        return;
    }
    let names = [input.as_str(), if output == "-" { "" } else { output }]
        .map(|name| Expression::literal(Constant::Text(name.into()), ANSISTRING));
    let call = |function| evaluate(function, names.to_vec());
    let openers = [Builtin::Assign, Builtin::Reset, Builtin::Rewrite, Builtin::Append];
    if count_calls(program, &openers) == OPENING.len() && output != "-" && input != output {
        for routine in run_once(program) {
            if merge_opening(&mut program.routines[routine].body, call(Builtin::OpenFiles)) {
                return drop_last_closes(program);
            }
        }
    }
    program.routines[MAIN].body.insert(0, call(Builtin::UseStreams));
}

fn count_calls(program: &Program, functions: &[Builtin]) -> usize {
    let mut count = 0;
    program.visit_expressions(&mut |part| {
        count += functions.iter().filter(|&&function| part.arguments_of(function).is_some()).count()
    });
    count
}

fn is_call(statement: &Statement, (function, file): (Builtin, Builtin)) -> bool {
    let arguments = match statement {
        Statement::Evaluate(call) => call.arguments_of(function),
        _ => None,
    };
    arguments.is_some_and(|arguments| arguments[0].arguments_of(file).is_some())
}

/// Puts `merged` in place of the four statements of `OPENING`, and says whether it could.
fn merge_opening(block: &mut Block, merged: Statement) -> bool {
    let find = |&step| block.iter().position(|statement| is_call(statement, step));
    let positions: Vec<usize> = OPENING.iter().filter_map(find).collect();
    let (first, last, reset) = match positions[..] {
        [assign_input, reset, assign_output, rewrite] => {
            (assign_input.min(assign_output), reset.max(rewrite), reset)
        }
        _ => return false,
    };
    let is_opening = |statement: &Statement| OPENING.iter().any(|&step| is_call(statement, step));
    if !block[first..last.max(first)].iter().all(|step| is_opening(step) || is_quiet(step)) {
        return false;
    }
    block[reset] = merged;
    block.retain(|statement| !is_opening(statement));
    true
}

/// Whether the statement writes nothing and runs to its end, so that it does not matter whether the
/// output is opened before it or after.
fn is_quiet(statement: &Statement) -> bool {
    let (block, mut is_quiet) = (std::slice::from_ref(statement), true);
    visit_statements(block, &mut |inner| {
        use Statement::{Goto, Label, Return};
        is_quiet &= !inner.is_halt() && !matches!(inner, Return(_) | Goto(_) | Label(_));
    });
    visit_expressions(block, &mut |part| {
        is_quiet &=
            !matches!(part.node, Node::Call { .. }) && part.arguments_of(Builtin::Output).is_none()
    });
    is_quiet
}

/// A port writes its files out as it ends, so it need not close them just before that.
fn drop_last_closes(program: &mut Program) {
    let drop_closes = |block: &mut Block| {
        let files = [Builtin::Input, Builtin::Output];
        while let Some(last) = block.iter().rposition(|statement| !statement.is_comment()) {
            if !files.iter().any(|&file| is_call(&block[last], (Builtin::Close, file))) {
                break;
            }
            block.remove(last);
        }
    };
    drop_closes(&mut program.routines[MAIN].body);
    for routine in &mut program.routines {
        rewrite_statements(&mut routine.body, &mut |statement, before| {
            let is_plain = |halt: &Expression| !halt.children().iter().any(|part| part.has_calls());
            if statement.is_halt() && is_plain(statement.expressions()[0]) {
                drop_closes(before);
            }
            before.push(statement);
        });
    }
}
