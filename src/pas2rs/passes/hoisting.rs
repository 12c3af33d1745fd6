//! Takes operands out into temporaries. A `Rule` says which have to go and in what order the rest
//! must be computed; this also takes out those that would otherwise be overtaken.

use crate::analysis::access::Use;
use crate::analysis::effects::{Effects, Summaries};
use crate::tree::*;
use crate::types::BOOLEAN;
use std::marker::PhantomData;

/// What has operands.
#[derive(Clone, Copy)]
pub enum Site<'a> {
    Statement(&'a Statement),
    Expression(&'a Expression),
}

pub struct Operand<'a> {
    pub value: &'a mut Expression,
    pub usage: Use,
}

/// A value that an operation needs: an operand, or an index or a pointer on the way to one.
pub struct Leaf<'a> {
    pub value: &'a mut Expression,
    pub operand: usize,
    pub must_move: bool,
    is_on_the_way: bool,
    /// Rust goes from the left, but finds the variable that it stores into last.
    pub turn: (bool, usize),
}

pub trait Rule {
    /// What it needs to know of the whole site.
    type Plan;
    fn plan(program: &Program, site: Site) -> Self::Plan;
    /// The leaves, in the order in which they have to be computed.
    fn arrange<'a>(
        program: &Program,
        summaries: &Summaries,
        plan: Self::Plan,
        operands: Vec<Operand<'a>>,
    ) -> Vec<Leaf<'a>>;
}

impl<'a> Operand<'a> {
    /// The operand as one value, or else the values on the way to it.
    pub fn leaves(self, program: &Program, number: usize, is_whole: bool) -> Vec<Leaf<'a>> {
        let (turn, mut found) = ((self.usage == Use::Stored, number), Vec::new());
        if is_whole {
            found.push((self.value, false));
        } else {
            values_on_the_way(program, self.value, &mut found);
        }
        found.retain(|(value, _)| value.constant.is_none());
        let leaf = |(value, is_on_the_way)| Leaf {
            value,
            operand: number,
            must_move: false,
            is_on_the_way,
            turn,
        };
        found.into_iter().map(leaf).collect()
    }
}

/// What is no place is its own only value.
fn values_on_the_way<'a>(
    program: &Program,
    place: &'a mut Expression,
    found: &mut Vec<(&'a mut Expression, bool)>,
) {
    let is_step = match &place.node {
        Node::Convert { operand, .. } => {
            operand.unconverted().is_place()
                && (program.types.is_string(operand.ty)
                    || program.types.ordinal(place.ty).is_some())
        }
        _ => place.container().is_some(),
    };
    if is_step && place.constant.is_none() {
        let mut children = place.children_mut().into_iter();
        children
            .next()
            .into_iter()
            .for_each(|container| values_on_the_way(program, container, found));
        found.extend(children.map(|index| (index, true)));
    } else if place.is_place() || matches!(place.node, Node::Named(_)) {
        found.extend(place.children_mut().into_iter().map(|pointer| (pointer, true)));
    } else {
        found.push((place, false));
    }
}

struct Hoister<'a, R> {
    program: &'a mut Program,
    summaries: &'a Summaries,
    routine: RoutineId,
    rule: PhantomData<R>,
}

pub fn hoist<R: Rule>(program: &mut Program, summaries: &Summaries) {
    program.change_bodies(|program, routine, body| {
        let mut hoister = Hoister::<R> { program, summaries, routine, rule: PhantomData };
        rewrite_statements(body, &mut |statement, block| hoister.statement(statement, block))
    });
}

impl<R: Rule> Hoister<'_, R> {
    fn statement(&mut self, mut statement: Statement, block: &mut Block) {
        if statement.target().is_some() {
            let plan = R::plan(self.program, Site::Statement(&statement));
            let uses = [Use::Stored, Use::Value, Use::Value];
            self.operation(plan, statement.expressions_mut(), &uses, block);
            return block.push(statement);
        }
        let mut stores = Block::new();
        statement
            .expressions_mut()
            .into_iter()
            .for_each(|expression| self.expression(expression, &mut stores));
        match statement {
            // The temporaries are needed before each test.
            Statement::Loop { label, head: Head::While(condition), body } if !stores.is_empty() => {
                stores.push(Statement::when(condition.inverted(), vec![Statement::Break(label)]));
                block.push(Statement::Loop {
                    label,
                    head: Head::Forever,
                    body: [stores, body].concat(),
                })
            }
            _ => block.extend(stores.into_iter().chain([statement])),
        }
    }

    /// For what is not always computed: its temporaries stay inside it.
    fn enclosed(&mut self, expression: &mut Expression) {
        let mut stores = Block::new();
        self.expression(expression, &mut stores);
        for store in stores.into_iter().rev() {
            if let Statement::Assign {
                target: Expression { node: Node::Variable(variable), .. },
                value,
            } = store
            {
                expression.replace(|body| {
                    Expression::new(
                        Node::Let { variable, value: value.into(), body: body.into() },
                        BOOLEAN,
                    )
                });
            }
        }
    }

    fn expression(&mut self, expression: &mut Expression, stores: &mut Block) {
        if expression.constant.is_some() {
            return;
        }
        let is_place = expression.is_place_or_part();
        match &mut expression.node {
            Node::Binary { operator, left, right, .. } if operator.is_short_circuit() => {
                self.expression(left, stores);
                self.enclosed(right);
            }
            Node::Let { value, body, .. } => {
                self.expression(value, stores);
                self.enclosed(body);
            }
            _ if is_place => {
                let plan = R::plan(self.program, Site::Expression(expression));
                self.operation(plan, vec![expression], &[Use::Borrowed], stores)
            }
            _ => {
                let (plan, uses) = (
                    R::plan(self.program, Site::Expression(expression)),
                    self.program.uses(expression),
                );
                self.operation(plan, expression.children_mut(), &uses, stores)
            }
        }
    }

    fn operation(
        &mut self,
        plan: R::Plan,
        values: Vec<&mut Expression>,
        uses: &[Use],
        stores: &mut Block,
    ) {
        let operands =
            values.into_iter().zip(uses).map(|(value, &usage)| Operand { value, usage }).collect();
        let mut leaves = R::arrange(self.program, self.summaries, plan, operands);
        let has_calls = leaves.iter().any(|leaf| leaf.value.has_calls());
        let effects: Vec<Effects> = leaves
            .iter()
            .filter(|_| has_calls)
            .map(|leaf| self.summaries.of(self.program, leaf.value))
            .collect();
        let mut inner = vec![Block::new(); leaves.len()];
        leaves
            .iter_mut()
            .zip(&mut inner)
            .for_each(|(leaf, stores)| self.expression(leaf.value, stores));
        for first in (0..effects.len()).rev() {
            let would_overtake = |second: usize| {
                let is_earlier = leaves[second].must_move
                    || !inner[second].is_empty()
                    || leaves[second].turn < leaves[first].turn;
                is_earlier && effects[first].conflicts(&effects[second])
            };
            leaves[first].must_move |= (first + 1..leaves.len()).any(would_overtake);
        }
        for (leaf, mut inner) in leaves.into_iter().zip(inner) {
            stores.append(&mut inner);
            if leaf.must_move {
                let name = match self.program.types.target(leaf.value.ty) {
                    _ if !leaf.is_on_the_way => "value",
                    Some(_) => "pointer",
                    None => "index",
                };
                leaf.value
                    .replace(|value| self.program.temporary(name, value, self.routine, stores));
            }
        }
    }
}
