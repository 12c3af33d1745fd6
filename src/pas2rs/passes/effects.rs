//! What each routine may read and change, through the routines that it calls too.

use super::access::Root;
use crate::tree::*;
use crate::types::Shape;

// The first members of a set of locations. Each variable follows them.
const HEAPS: usize = 0;
const FILES: usize = 1;
const VARIABLES: usize = 2;

#[derive(Clone, Default, PartialEq)]
pub struct Locations {
    bits: Vec<u64>,
    /// Whether it holds a global or a heap, and whether it may hold any of them.
    pub has_globals: bool,
    pub has_anything: bool,
}

impl Locations {
    fn insert(&mut self, member: usize) {
        self.bits.resize(self.bits.len().max(member / 64 + 1), 0);
        self.bits[member / 64] |= 1 << (member % 64);
    }

    pub fn has_variable(&self, variable: VariableId) -> bool {
        let member = VARIABLES + variable;
        self.bits.get(member / 64).map_or(false, |bits| (bits >> (member % 64)) & 1 == 1)
    }

    fn extend(&mut self, other: &Locations) {
        self.bits.resize(self.bits.len().max(other.bits.len()), 0);
        self.bits.iter_mut().zip(&other.bits).for_each(|(own, other)| *own |= other);
        self.has_globals |= other.has_globals;
        self.has_anything |= other.has_anything;
    }

    pub fn add(&mut self, program: &Program, root: Root) {
        self.has_globals |= program.is_in_self(root);
        match root {
            Root::Variable(variable) => {
                self.insert(VARIABLES + variable);
                self.has_anything |= program.variables[variable].storage == Storage::Place;
            }
            Root::Heap(_) => self.insert(HEAPS),
            Root::Anything => self.has_anything = true,
            Root::Temporary => {}
        }
    }

    pub fn overlaps(&self, other: &Locations) -> bool {
        self.bits.iter().zip(&other.bits).any(|(own, other)| own & other != 0)
            || (self.has_anything && other.has_globals)
            || (other.has_anything && self.has_globals)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Effects {
    pub reads: Locations,
    pub writes: Locations,
    /// Whether it may give another array, or another length, to a dynamic array that is not its own.
    pub resizes: bool,
}

impl Effects {
    pub fn of(program: &Program, summaries: &[Effects], expression: &Expression) -> Effects {
        let mut effects = Effects::default();
        program.accesses(expression, false, &mut |place, is_written| {
            effects.add(program, place, is_written)
        });
        effects.add_calls(summaries, expression);
        effects
    }

    pub fn of_block(program: &Program, summaries: &[Effects], block: &[Statement]) -> Effects {
        Effects::filtered(program, summaries, block, |_| true)
    }

    fn filtered(
        program: &Program,
        summaries: &[Effects],
        block: &[Statement],
        counts: impl Fn(Root) -> bool,
    ) -> Effects {
        let mut effects = Effects::default();
        visit_statements(block, &mut |statement| {
            program.statement_accesses(statement, &mut |place, is_written| {
                if counts(program.root(place)) {
                    effects.add(program, place, is_written);
                }
            });
            statement
                .expressions
                .iter()
                .for_each(|expression| effects.add_calls(summaries, expression));
            match (&statement.action, statement.expressions.first()) {
                (Action::Transfer(_), _) => effects.writes.insert(FILES),
                (Action::Assign | Action::Resize, Some(target)) => {
                    effects.resizes |= is_resize(program, target)
                }
                _ => {}
            }
        });
        effects
    }

    fn add(&mut self, program: &Program, place: &Expression, is_written: bool) {
        if is_written { &mut self.writes } else { &mut self.reads }
            .add(program, program.root(place));
    }

    fn add_calls(&mut self, summaries: &[Effects], expression: &Expression) {
        expression.visit(&mut |part| match &part.node {
            &Node::Call(routine) => {
                self.reads.extend(&summaries[routine].reads);
                self.writes.extend(&summaries[routine].writes);
                self.resizes |= summaries[routine].resizes;
            }
            Node::Library(template) if template.has_effects => self.writes.insert(FILES),
            _ => {}
        });
    }

    /// Whether it matters which of the two comes first.
    pub fn conflicts(&self, other: &Effects) -> bool {
        self.writes.overlaps(&other.writes)
            || self.writes.overlaps(&other.reads)
            || other.writes.overlaps(&self.reads)
    }
}

fn is_resize(program: &Program, target: &Expression) -> bool {
    let is_own = match program.root(target) {
        Root::Variable(variable) => {
            program.variables[variable].owner.is_some()
                && program.variables[variable].role == Role::Plain
        }
        _ => false,
    };
    !is_own
        && program.types.list[target.ty].has_dynamic
        && !matches!(program.types.shape(target.ty), Shape::Open(_))
}

pub fn callees(routine: &Routine) -> Vec<RoutineId> {
    let mut callees = Vec::new();
    visit_expressions(&routine.body, &mut |part| {
        if let Node::Call(callee) = part.node {
            callees.push(callee);
        }
    });
    callees
}

/// The routines, each after those that it calls as far as recursion allows, and whether there is any.
pub fn call_order(program: &Program) -> (Vec<RoutineId>, bool) {
    let count = program.routines.len();
    let (mut is_started, mut is_done) = (vec![false; count], vec![false; count]);
    let (mut order, mut is_recursive) = (Vec::new(), false);
    let mut stack = vec![(None, (0..count).collect::<Vec<_>>())];
    while let Some((routine, waiting)) = stack.last_mut() {
        match waiting.pop() {
            Some(next) if is_started[next] => is_recursive |= !is_done[next],
            Some(next) => {
                is_started[next] = true;
                stack.push((Some(next), callees(&program.routines[next])));
            }
            None => {
                routine.iter().for_each(|&routine| is_done[routine] = true);
                order.extend(*routine);
                stack.pop();
            }
        }
    }
    (order, is_recursive)
}

/// Also marks each variable that is changed anywhere. What a routine does to a `var` parameter is
/// not in its summary: it counts as done to the argument, where the call is.
pub fn summarise(program: &mut Program, callees_first: &[RoutineId]) -> Vec<Effects> {
    program.variables.iter_mut().for_each(|variable| variable.is_written = false);
    let mut summaries = vec![Effects::default(); program.routines.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &routine in callees_first {
            let (body, mut written) = (&program.routines[routine].body, Vec::new());
            visit_statements(body, &mut |statement| {
                program.statement_accesses(statement, &mut |place, is_written| match program
                    .root(place)
                {
                    Root::Variable(variable) if is_written => written.push(variable),
                    _ => {}
                })
            });
            let is_outside = |root: Root| !matches!(root, Root::Variable(variable) if program.variables[variable].owner.is_some());
            let effects = Effects::filtered(program, &summaries, body, is_outside);
            has_changed |= effects != summaries[routine];
            summaries[routine] = effects;
            for variable in written {
                has_changed |=
                    !std::mem::replace(&mut program.variables[variable].is_written, true);
            }
        }
    }
    summaries
}
