//! What rustc would say about the finished tree: which variables need `mut`, which are never read,
//! and which lints the Pascal itself sets off.

use super::calls::call_order;
use super::flow::{end, start, Graph, Mention, ENTRY, EXIT};
use crate::tree::*;
use crate::types::{Shape, TypeId};
use std::collections::{BTreeSet, HashSet};

#[derive(Default)]
pub struct Lints {
    pub mutable: HashSet<VariableId>,
    pub read: HashSet<VariableId>,
    /// The fields that are read, each with its record.
    pub read_fields: HashSet<(TypeId, usize)>,
    /// The routines that the main block can reach.
    pub called: HashSet<RoutineId>,
    /// For each routine, the lints that have to be allowed in it.
    pub allowed: Vec<BTreeSet<&'static str>>,
}

impl Lints {
    pub fn new(program: &Program) -> Lints {
        let called = call_order(program, vec![MAIN]).callees_first.into_iter().collect();
        let mut lints = Lints { called, ..Lints::default() };
        for routine in 0..program.routines.len() {
            let allowed = lints.routine(program, routine);
            lints.allowed.push(allowed);
        }
        lints
    }

    fn routine(&mut self, program: &Program, routine: RoutineId) -> BTreeSet<&'static str> {
        let declared = &program.routines[routine];
        let graph = Graph::new(program, &declared.body);
        let mut has_dead_store = false;
        for &variable in graph.mentions.keys() {
            has_dead_store |=
                self.variable(program, &graph, variable, declared.parameters.contains(&variable));
        }
        visit_statements(&declared.body, &mut |statement| {
            for (number, expression) in statement.expressions().into_iter().enumerate() {
                self.note_fields(
                    program,
                    expression,
                    number == 0 && matches!(statement, Statement::Assign { .. }),
                );
            }
        });
        let mut has_useless_comparison = false;
        visit_expressions(&declared.body, &mut |part| {
            has_useless_comparison |= is_decided_by_type(program, part)
        });
        let lints = [
            ("dead_code", !self.called.contains(&routine)),
            ("unconditional_recursion", always_recurses(&graph, routine)),
            ("unused_assignments", has_dead_store),
            ("unused_comparisons", has_useless_comparison),
        ];
        lints.iter().filter(|lint| lint.1).map(|lint| lint.0).collect()
    }

    /// Notes how the variable is used, and says whether a value that it is given is never read.
    fn variable(
        &mut self,
        program: &Program,
        graph: &Graph,
        variable: VariableId,
        is_parameter: bool,
    ) -> bool {
        let Variable { owner, storage, .. } = program.variables[variable];
        let points =
            |wanted: &[Mention]| graph.points(variable, |mention| wanted.contains(&mention));
        let is_local = owner.is_some() && storage == Storage::Owned;
        let is_read = !points(&[Mention::Read, Mention::Changed]).is_empty();
        if is_read
            || (owner.is_some() && !is_local)
            || (owner.is_none() && !points(&[Mention::Updated, Mention::FieldStored]).is_empty())
        {
            self.read.insert(variable);
        }
        if !is_local {
            return false;
        }
        // A `let` without a value needs no `mut` unless one store can follow another.
        let (mut declarations, mut stores) = (Vec::new(), Vec::new());
        for &(number, mention) in
            graph.mentions[&variable].iter().filter(|(_, mention)| *mention != Mention::Read)
        {
            match graph.statements[number].statement {
                Statement::Let { variable: declared, value } if *declared == variable => {
                    declarations.push(start(number));
                    stores.extend(value.as_ref().map(|_| (number, mention)));
                }
                Statement::Loop { .. } if mention == Mention::Overwritten => return false,
                _ => stores.push((number, mention)),
            }
        }
        let assignments = points(&[Mention::Overwritten])
            .into_iter()
            .filter(|point| !declarations.contains(point));
        let before_assignment = graph.reaching(assignments.collect(), declarations);
        let is_reassigned = |&(number, mention): &(usize, Mention)| {
            mention != Mention::Overwritten || before_assignment.contains(&end(number))
        };
        if stores.iter().any(is_reassigned) || (is_parameter && !stores.is_empty()) {
            self.mutable.insert(variable);
        }
        // For rustc, `x -= 1` is no use of `x` unless something reads the result.
        let live = graph
            .reaching(points(&[Mention::Read, Mention::Changed]), points(&[Mention::Overwritten]));
        let is_dead = |&(number, mention): &(usize, Mention)| {
            mention != Mention::Changed && !live.contains(&end(number))
        };
        is_read && (stores.iter().any(is_dead) || (is_parameter && !live.contains(&ENTRY)))
    }

    fn note_fields(&mut self, program: &Program, expression: &Expression, is_stored: bool) {
        let is_field = matches!(expression.node, Node::Field { .. });
        if let (Node::Field { record, field }, false) = (&expression.node, is_stored) {
            self.read_fields.insert((program.types.same(record.ty), *field));
        }
        expression
            .children()
            .into_iter()
            .for_each(|child| self.note_fields(program, child, is_stored && is_field));
    }
}

fn always_recurses(graph: &Graph, routine: RoutineId) -> bool {
    let is_conditional = |part: &Expression| match part.node {
        Node::Binary { operator, .. } => operator.is_short_circuit(),
        _ => false,
    };
    let is_certain = |number: &&usize| {
        !graph.statements[**number]
            .statement
            .expressions()
            .iter()
            .any(|expression| expression.any(&is_conditional))
    };
    let certain = graph
        .calls
        .get(&routine)
        .into_iter()
        .flatten()
        .filter(is_certain)
        .map(|&number| start(number));
    let halts =
        (0..graph.statements.len()).filter(|&number| graph.statements[number].statement.is_halt());
    let ways_out = halts.map(start).chain([EXIT]).collect();
    graph.calls.contains_key(&routine)
        && !graph.reaching(ways_out, certain.collect()).contains(&ENTRY)
}

/// Whether it compares with a literal at an end of the type, as `x >= 0` does for a byte.
fn is_decided_by_type(program: &Program, comparison: &Expression) -> bool {
    let (operator, literal) = match &comparison.node {
        Node::Binary { operator, left, right, .. } => match (&left.node, &right.node) {
            (_, Node::Literal { .. }) => (*operator, right),
            (Node::Literal { .. }, _) => (operator.mirrored(), left),
            _ => return false,
        },
        _ => return false,
    };
    let (low, high) = match program.types.shape(literal.ty) {
        Shape::Ordinal(ordinal) if program.types.is_integer(literal.ty) => ordinal.width.range(),
        _ => return false,
    };
    match operator {
        Operator::Less | Operator::AtLeast => literal.value() == Some(low) && low == 0,
        Operator::Greater | Operator::AtMost => literal.value() == Some(high),
        _ => false,
    }
}
