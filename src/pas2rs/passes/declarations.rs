//! Gives each local its `let`: in the innermost blocks that no value of it enters or leaves, and
//! there at its first assignment if the old value is not needed. Each `let` is a variable of its
//! own.

use crate::analysis::flow::{end, start, Graph, Mention, Point};
use crate::analysis::layout::is_zero;
use crate::library::Builtin;
use crate::tree::*;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq)]
enum FirstValue {
    /// The statement is its assignment, and becomes the `let`.
    Assigned,
    /// Each way through the statement assigns it before it is read.
    Deferred,
    Zero,
}

/// By the number of the statement at which they stand.
type Declarations = HashMap<usize, Vec<(VariableId, FirstValue)>>;

pub fn place(program: &mut Program) {
    program.change_bodies(|program, routine, body| {
        let (graph, mut declarations) = (Graph::new(program, body), Declarations::new());
        let mut bound: HashSet<VariableId> =
            program.routines[routine].parameters.iter().copied().collect();
        visit_statements(body, &mut |statement| {
            if let Statement::Loop { head: Head::For(counting), .. } = statement {
                bound.extend(counting.counter.as_variable());
            }
        });
        visit_expressions(body, &mut |part| {
            if let Node::Let { variable, .. } = part.node {
                bound.insert(variable);
            }
        });
        for (&variable, mentions) in &graph.mentions {
            if program.variables[variable].owner.is_some() && !bound.contains(&variable) {
                let live = graph.live(variable, Vec::new());
                Search { graph: &graph, variable, live, declarations: &mut declarations }
                    .block(&graph.top, mentions);
            }
        }
        Rewrite { program, routine, declarations, next: 0, current: HashMap::new() }.block(body);
    });
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    variable: VariableId,
    live: HashSet<Point>,
    declarations: &'a mut Declarations,
}

impl Search<'_> {
    /// `mentions` are those in the block, whose statements have these `numbers`.
    fn block(&mut self, numbers: &[usize], mut mentions: &[(usize, Mention)]) {
        while let Some(&(first, _)) = mentions.first() {
            let number = numbers[numbers.partition_point(|&number| number <= first) - 1];
            let statement = &self.graph.statements[number];
            let (mut inside, after) =
                mentions.split_at(mentions.partition_point(|mention| mention.0 < statement.next));
            if first == number || !self.stays_inside(number) {
                let first_value = match self.live.contains(&start(number)) {
                    true => FirstValue::Zero,
                    false if first == number => FirstValue::Assigned,
                    false => FirstValue::Deferred,
                };
                return self
                    .declarations
                    .entry(number)
                    .or_default()
                    .push((self.variable, first_value));
            }
            for (inner, last) in
                statement.blocks.iter().filter_map(|inner| Some((inner, *inner.last()?)))
            {
                let (own, rest) = inside.split_at(
                    inside.partition_point(|mention| mention.0 < self.graph.statements[last].next),
                );
                self.block(inner, own);
                inside = rest;
            }
            mentions = after;
        }
    }

    /// Whether no value of the variable enters one of the statement's blocks, or leaves the
    /// statement.
    fn stays_inside(&self, number: usize) -> bool {
        let statement = &self.graph.statements[number];
        let inside = start(number + 1)..start(statement.next);
        let mut firsts = statement.blocks.iter().filter_map(|inner| inner.first());
        let mut ways_on = inside.clone().flat_map(|point| &self.graph.successors[point]);
        !firsts.any(|&first| self.live.contains(&start(first)))
            && !self.live.contains(&end(number))
            && !ways_on.any(|next| !inside.contains(next) && self.live.contains(next))
    }
}

struct Rewrite<'a> {
    program: &'a mut Program,
    routine: RoutineId,
    declarations: Declarations,
    next: usize,
    /// What each variable has become at its latest `let`.
    current: HashMap<VariableId, VariableId>,
}

impl Rewrite<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut statement in std::mem::take(block) {
            let mut assigned = None;
            // A `let` goes above the comments on its statement.
            let above = block
                .iter()
                .rev()
                .take_while(|last| matches!(last, Statement::Comment(Comment::Above(_))));
            let mut at = block.len() - above.count();
            for (old, first_value) in self.declarations.remove(&self.next).unwrap_or_default() {
                let variable = self.program.add_copy(old, self.routine);
                self.current.insert(old, variable);
                if first_value == FirstValue::Assigned {
                    assigned = Some(variable);
                } else {
                    let value = (first_value == FirstValue::Zero)
                        .then(|| Expression::zero(self.program.variables[old].ty));
                    block.insert(at, Statement::Let { variable, value });
                    at += 1;
                }
            }
            self.next += 1;
            for expression in statement.expressions_mut() {
                expression.change(&mut |part| {
                    if let Node::Variable(variable) = &mut part.node {
                        *variable = self.current.get(variable).copied().unwrap_or(*variable);
                    }
                });
            }
            statement.blocks_mut().into_iter().for_each(|inner| self.block(inner));
            match (assigned, statement) {
                (Some(variable), Statement::Assign { value, .. }) => {
                    block.push(Statement::Let { variable, value: Some(value) })
                }
                (_, statement) => self.push_or_merge(statement, block),
            }
        }
    }

    /// Makes the statement the value of the `let` before it, if all that it does is give one.
    fn push_or_merge(&self, statement: Statement, block: &mut Block) {
        if let Some(Statement::Let { variable, value }) = block.last_mut() {
            let target = self.program.variable(*variable);
            let given = match (&statement, &value) {
                (Statement::If { .. }, None) => chosen_value(&statement, &target),
                (Statement::Evaluate(call), Some(zero))
                    if zero.constant == Some(Constant::Zero) =>
                {
                    first_contents(call, &target)
                }
                _ => None,
            };
            if let Some(given) = given.filter(|given| !given.any(&|part| *part == target)) {
                return *value = Some(given);
            }
        }
        block.push(statement)
    }
}

/// The value of an `if` whose branches do nothing but assign to the target.
fn chosen_value(statement: &Statement, wanted: &Expression) -> Option<Expression> {
    match statement {
        Statement::Assign { target, value } if target == wanted => Some(value.clone()),
        Statement::If { condition, then, otherwise } if then.len() == 1 && otherwise.len() == 1 => {
            let (then, otherwise) = (
                chosen_value(&then[0], wanted)?.into(),
                chosen_value(&otherwise[0], wanted)?.into(),
            );
            Some(Expression::new(
                Node::Choice { condition: condition.clone().into(), then, otherwise },
                wanted.ty,
            ))
        }
        _ => None,
    }
}

/// What `fill` makes of a new array, or `set_text` of a new string, which has no old bytes to keep.
fn first_contents(call: &Expression, wanted: &Expression) -> Option<Expression> {
    let (function, contents) = match &call.node {
        Node::Library { function, arguments } if arguments.first() == Some(wanted) => {
            (function, arguments.get(1)?.clone())
        }
        _ => return None,
    };
    match function {
        Builtin::Fill if is_zero(&contents) => Some(Expression::zero(wanted.ty)),
        Builtin::Fill => Some(Expression::library(Builtin::Filled, vec![contents], wanted.ty)),
        Builtin::SetText if contents.arguments_of(Builtin::ReadLine).is_some() => Some(contents),
        Builtin::SetText => Some(contents.converted(Conversion::Cast, wanted.ty)),
        _ => None,
    }
}
