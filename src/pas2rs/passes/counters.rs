//! A `for` loop's counter is an ordinary variable in Pascal, and the loop's own in Rust.
//!
//! Where nothing else looks at the variable, the Rust loop takes its place. Where something does,
//! each round stores into it. Where the body may change it, or it is a `qword`, which the run-time
//! would count as signed, the loop is written out in full.

use super::access::Root;
use super::effects::Effects;
use crate::tree::*;
use crate::types::{TypeId, INT64, LONGINT, NOTHING, QWORD};
use std::collections::{HashMap, HashSet};

/// For each variable and routine, the number of its last statement that may read what a loop left.
type Readers = HashMap<VariableId, HashMap<RoutineId, usize>>;

pub fn settle(program: &mut Program, summaries: &[Effects]) {
    // Those that a parameter or a pointer may stand for.
    let mut lent = HashSet::new();
    program.visit_expressions(&mut |part| {
        let is_lent = |index: usize| match part.node {
            Node::Call(routine) => {
                program.is_by_reference(program.routines[routine].parameters[index])
            }
            _ => part.node == Node::Address,
        };
        for (index, operand) in part.operands.iter().enumerate() {
            if let (Node::Variable(variable), true) = (&operand.node, is_lent(index)) {
                lent.insert(*variable);
            }
        }
    });
    program.change_bodies(|program, routine, body| {
        write_out(program, summaries, &lent, routine, body)
    });

    let mut readers = Readers::new();
    for (routine, declared) in program.routines.iter().enumerate() {
        let mut search = Search {
            program,
            summaries,
            routine,
            readers: &mut readers,
            number: 0,
            counting: Vec::new(),
        };
        search.block(&declared.body, &mut HashSet::new());
        declared.result.into_iter().for_each(|result| search.note(result, usize::MAX));
    }
    program.change_bodies(|program, routine, body| {
        let mut has_labels = false;
        visit_statements(body, &mut |statement| {
            has_labels |= matches!(statement.action, Action::Label(_))
        });
        let mut loops = Loops { program, readers: &readers, lent: &lent, routine, number: 0 };
        loops.block(body, has_labels.then(|| 0));
    });
}

fn write_out(
    program: &mut Program,
    summaries: &[Effects],
    lent: &HashSet<VariableId>,
    routine: RoutineId,
    block: &mut Vec<Statement>,
) {
    for mut statement in std::mem::take(block) {
        statement
            .blocks
            .iter_mut()
            .for_each(|inner| write_out(program, summaries, lent, routine, inner));
        match statement.action {
            Action::For(is_downward)
                if may_change_counter(program, summaries, lent, &statement)
                    || program.types.width(statement.expressions[0].ty)
                        == program.types.width(QWORD) =>
            {
                full_loop(program, routine, statement, is_downward, block)
            }
            _ => block.push(statement),
        }
    }
}

fn may_change_counter(
    program: &Program,
    summaries: &[Effects],
    lent: &HashSet<VariableId>,
    statement: &Statement,
) -> bool {
    let counter = match statement.expressions[0].node {
        Node::Variable(counter) if program.variables[counter].role != Role::Var => counter,
        _ => return true,
    };
    let writes = Effects::of_block(program, summaries, &statement.blocks[0]).writes;
    let parameters = var_parameters(program, &statement.blocks[0]);
    let has_aliases = program.variables[counter].owner.is_none()
        && parameters.iter().any(|&parameter| writes.has_variable(parameter));
    writes.has_variable(counter)
        || (lent.contains(&counter) && (writes.has_anything || has_aliases))
}

/// The `var` parameters that a block names as a whole.
fn var_parameters(program: &Program, block: &[Statement]) -> Vec<VariableId> {
    let mut parameters = Vec::new();
    visit_expressions(block, &mut |part| match part.node {
        Node::Variable(variable)
            if program.variables[variable].role == Role::Var && program.types.is_small(part.ty) =>
        {
            parameters.push(variable)
        }
        _ => {}
    });
    parameters
}

/// As Free Pascal runs it: `i := first - 1; repeat inc(i); ... until i >= last`.
fn full_loop(
    program: &mut Program,
    routine: RoutineId,
    mut statement: Statement,
    is_downward: bool,
    block: &mut Vec<Statement>,
) {
    let counter = statement.expressions[0].clone();
    let [first, last] = [(1, "first"), (2, "last")].map(|(index, name)| {
        let bound = statement.expressions[index].clone();
        if bound.constant.is_some() {
            return bound;
        }
        let saved = program.add_variable(name, bound.ty, Some(routine), Role::Temporary);
        block.push(Statement::new(Action::Let(saved), vec![bound]));
        program.variable(saved)
    });
    let step = |is_down: bool| {
        let cast = |value: Expression, ty: TypeId| {
            Expression::new(Node::Convert(Conversion::Cast), vec![value], ty)
        };
        if program.types.is_integer(counter.ty) {
            let call = Expression::library(
                if is_down { "dec!({p})" } else { "inc!({p})" },
                vec![counter.clone()],
                NOTHING,
            );
            return Statement::new(Action::Evaluate, vec![call]);
        }
        let node = Node::Binary(if is_down { Operator::Subtract } else { Operator::Add }, false);
        let moved = Expression::new(
            node,
            vec![cast(counter.clone(), INT64), Expression::ordinal(1, INT64)],
            INT64,
        );
        Statement::new(Action::Assign, vec![counter.clone(), cast(moved, counter.ty)])
    };
    let has_reached = if is_downward { Operator::AtMost } else { Operator::AtLeast };
    let mut body = statement.blocks.remove(0);
    body.insert(body.iter().take_while(|inner| inner.is_comment()).count(), step(is_downward));
    let rounds =
        Statement::repeat(body, Expression::comparison(has_reached, counter.clone(), last.clone()));
    let start = Statement::new(Action::Assign, vec![counter.clone(), first.clone()]);
    let runs = Expression::comparison(has_reached.mirrored(), first, last);
    block.push(Statement::around(
        Action::If,
        vec![runs],
        vec![vec![start, step(!is_downward), rounds], Vec::new()],
    ));
}

struct Search<'a> {
    program: &'a Program,
    summaries: &'a [Effects],
    routine: RoutineId,
    readers: &'a mut Readers,
    number: usize,
    counting: Vec<Node>,
}

impl Search<'_> {
    fn note(&mut self, variable: VariableId, number: usize) {
        self.readers.entry(variable).or_default().insert(self.routine, number);
    }

    /// `assigned` holds the variables that have surely been assigned since any loop counted with them.
    fn block(&mut self, block: &[Statement], assigned: &mut HashSet<VariableId>) {
        let program = self.program;
        for statement in block {
            self.number += 1;
            self.forget(statement, assigned);
            let is_store =
                matches!(statement.action, Action::Assign | Action::For(_) | Action::Transfer(_));
            let mut stored = Vec::new();
            for (index, expression) in statement.expressions.iter().enumerate() {
                match expression.node {
                    Node::Variable(variable) if is_store && statement.writes(index) => {
                        stored.push(variable)
                    }
                    _ => program.accesses(expression, false, &mut |place, _| match place.node {
                        Node::Variable(variable)
                            if !assigned.contains(&variable)
                                && !self.counting.contains(&place.node) =>
                        {
                            self.note(variable, self.number)
                        }
                        _ => {}
                    }),
                }
            }
            let is_for = matches!(statement.action, Action::For(_));
            self.counting.extend(is_for.then(|| statement.expressions[0].node.clone()));
            statement.blocks.iter().for_each(|inner| self.block(inner, &mut assigned.clone()));
            self.counting.truncate(self.counting.len() - usize::from(is_for));
            // The set is copied for each block, so it is kept small.
            if !is_for && assigned.len() < 64 {
                assigned.extend(stored.into_iter().filter(|&variable| {
                    program.types.ordinal(program.variables[variable].ty).is_some()
                }));
            }
        }
    }

    /// Takes out the variables that this statement may count with.
    fn forget(&self, statement: &Statement, assigned: &mut HashSet<VariableId>) {
        visit_statements(std::slice::from_ref(statement), &mut |inner| {
            match (&inner.action, inner.expressions.first().map(|first| &first.node)) {
                (Action::Label(_), _) => assigned.clear(),
                (Action::For(_), Some(Node::Variable(counter))) => drop(assigned.remove(counter)),
                _ => {}
            }
            for expression in &inner.expressions {
                expression.visit(&mut |part| {
                    if let Node::Call(callee) = part.node {
                        assigned.retain(|&variable| {
                            !self.summaries[callee].writes.has_variable(variable)
                        });
                    }
                });
            }
        });
    }
}

struct Loops<'a> {
    program: &'a mut Program,
    readers: &'a Readers,
    lent: &'a HashSet<VariableId>,
    routine: RoutineId,
    number: usize,
}

impl Loops<'_> {
    /// `earliest` is the first statement that can run again after this block, if any can.
    fn block(&mut self, block: &mut [Statement], earliest: Option<usize>) {
        for statement in block {
            self.number += 1;
            let earliest = earliest.or_else(|| statement.is_loop().then(|| self.number));
            statement.blocks.iter_mut().for_each(|inner| self.block(inner, earliest));
            if let (Action::For(_), Root::Variable(counter)) = (
                &statement.action,
                statement
                    .expressions
                    .first()
                    .map_or(Root::Temporary, |first| self.program.root(first)),
            ) {
                if self.program.variables[counter].role != Role::Temporary {
                    self.give_own_counter(statement, counter, earliest.unwrap_or(0));
                }
            }
        }
    }

    fn give_own_counter(
        &mut self,
        statement: &mut Statement,
        counter: VariableId,
        earliest: usize,
    ) {
        let Variable { name, ty, owner, .. } = self.program.variables[counter].clone();
        let may_see = |(&routine, &number): (&RoutineId, &usize)| {
            routine != self.routine || number >= earliest || (owner.is_none() && routine != MAIN)
        };
        let is_lent = self.lent.contains(&counter);
        let is_seen =
            self.readers.get(&counter).map_or(false, |readers| readers.iter().any(may_see));
        // A variable that is lent stays the one that the body names.
        let (is_stored, is_replaced) =
            (is_seen || is_lent, !is_lent && (!is_seen || owner.is_none()));
        let types = &self.program.types;
        let own_type = if types.is_integer(ty) && types.size(ty) < 4 { LONGINT } else { ty };
        let name = if is_replaced || owner.is_none() { &name } else { "counter" };
        let own = self.program.add_variable(name, own_type, Some(self.routine), Role::Temporary);
        let (own_counter, body) = (self.program.variable(own), &mut statement.blocks[0]);
        if is_replaced {
            change_expressions(body, &mut |part| {
                if part.node == Node::Variable(counter) {
                    part.node = Node::Variable(own);
                }
            });
        }
        if is_stored {
            let store = Statement::new(
                Action::Assign,
                vec![self.program.variable(counter), Expression { ty, ..own_counter.clone() }],
            );
            body.insert(
                body.iter()
                    .take_while(|inner| {
                        matches!(inner.action, Action::Comment(Comment::Trailing(_)))
                    })
                    .count(),
                store,
            );
        }
        statement.expressions[0] = own_counter;
    }
}
