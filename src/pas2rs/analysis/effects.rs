//! What a piece of code may read and change, through the routines that it calls too.

use super::access::Root;
use super::calls::callees_first;
use crate::library::{Builtin, Effect};
use crate::tree::*;
use crate::types::Shape;

// The first members of a set of locations. Each variable follows them.
const HEAPS: usize = 0;
const WORLD: usize = 1;
const VARIABLES: usize = 2;

#[derive(Clone, Default, PartialEq)]
pub struct Locations {
    bits: Vec<u64>,
    /// Whether it holds a global or a heap, and whether it may hold any of them.
    has_globals: bool,
    pub has_anything: bool,
}

impl Locations {
    pub fn of(program: &Program, place: &Expression) -> Locations {
        let mut locations = Locations::default();
        locations.add(program, program.root(place));
        locations
    }

    fn insert(&mut self, member: usize) {
        self.bits.resize(self.bits.len().max(member / 64 + 1), 0);
        self.bits[member / 64] |= 1 << (member % 64);
    }

    fn has(&self, member: usize) -> bool {
        self.bits.get(member / 64).is_some_and(|bits| (bits >> (member % 64)) & 1 == 1)
    }

    pub fn has_variable(&self, variable: VariableId) -> bool {
        self.has(VARIABLES + variable)
    }

    /// The files, the clock, the random numbers, and whether the program goes on.
    pub fn has_world(&self) -> bool {
        self.has(WORLD)
    }

    pub fn is_empty(&self) -> bool {
        !self.has_anything && self.bits.iter().all(|&bits| bits == 0)
    }

    pub fn extend(&mut self, other: &Locations) {
        self.bits.resize(self.bits.len().max(other.bits.len()), 0);
        self.bits.iter_mut().zip(&other.bits).for_each(|(own, other)| *own |= other);
        self.has_globals |= other.has_globals;
        self.has_anything |= other.has_anything;
    }

    fn add(&mut self, program: &Program, root: Root) {
        self.has_globals |= program.is_in_self(root);
        match root {
            Root::Variable(variable) => {
                self.insert(VARIABLES + variable);
                self.has_anything |= program.variables[variable].storage == Storage::Place;
            }
            Root::Heap(_) => self.insert(HEAPS),
            Root::Anything => self.has_anything = true,
            Root::Value => {}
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
    /// Whether it may give another array, or another length, to a dynamic array that is not its
    /// own.
    pub resizes: bool,
}

impl Effects {
    /// Whether it matters which of the two comes first.
    pub fn conflicts(&self, other: &Effects) -> bool {
        self.writes.overlaps(&other.writes)
            || self.writes.overlaps(&other.reads)
            || other.writes.overlaps(&self.reads)
    }

    fn add(&mut self, program: &Program, place: &Expression, is_written: bool) {
        if is_written { &mut self.writes } else { &mut self.reads }
            .add(program, program.root(place));
    }
}

/// The effects of each routine. What it does to a `var` parameter is not among them: that counts as
/// done to the argument, where the call is.
pub struct Summaries(pub Vec<Effects>);

impl Summaries {
    /// Also marks each variable that is changed anywhere.
    pub fn new(program: &mut Program) -> Summaries {
        program.variables.iter_mut().for_each(|variable| variable.is_written = false);
        let (order, mut summaries) =
            (callees_first(program), Summaries(vec![Effects::default(); program.routines.len()]));
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &routine in &order {
                let mut written = Vec::new();
                let effects = summaries.filtered(
                    program,
                    &program.routines[routine].body,
                    |root, is_written| match root {
                        Root::Variable(variable) => {
                            written.extend(is_written.then_some(variable));
                            program.variables[variable].owner.is_none()
                        }
                        _ => true,
                    },
                );
                has_changed |= effects != summaries.0[routine];
                summaries.0[routine] = effects;
                for variable in written {
                    has_changed |=
                        !std::mem::replace(&mut program.variables[variable].is_written, true);
                }
            }
        }
        summaries
    }

    pub fn of(&self, program: &Program, expression: &Expression) -> Effects {
        let mut effects = Effects::default();
        program.accesses(expression, false, &mut |place, is_written| {
            effects.add(program, place, is_written)
        });
        self.add_calls(program, expression, &mut effects);
        effects
    }

    pub fn of_block(&self, program: &Program, block: &[Statement]) -> Effects {
        self.filtered(program, block, |_, _| true)
    }

    /// `counts` is asked about each access, with `true` for a change.
    fn filtered(
        &self,
        program: &Program,
        block: &[Statement],
        mut counts: impl FnMut(Root, bool) -> bool,
    ) -> Effects {
        let mut effects = Effects::default();
        visit_statements(block, &mut |statement| {
            program.statement_accesses(statement, &mut |place, is_written| {
                if counts(program.root(place), is_written) {
                    effects.add(program, place, is_written);
                }
            });
            statement
                .expressions()
                .into_iter()
                .for_each(|expression| self.add_calls(program, expression, &mut effects));
            effects.resizes |= statement.target().is_some_and(|target| is_resize(program, target));
            if let Statement::Write { .. } = statement {
                effects.writes.insert(WORLD);
            }
        });
        effects
    }

    fn add_calls(&self, program: &Program, expression: &Expression, effects: &mut Effects) {
        expression.visit(&mut |part| match &part.node {
            &Node::Call { routine, .. } => {
                effects.reads.extend(&self.0[routine].reads);
                effects.writes.extend(&self.0[routine].writes);
                effects.resizes |= self.0[routine].resizes;
            }
            Node::Library { function: Builtin::SetLength, arguments } => {
                effects.resizes |= is_resize(program, &arguments[0])
            }
            Node::Library { function, .. } if function.row().effect != Effect::Pure => {
                effects.writes.insert(WORLD)
            }
            _ => {}
        });
    }
}

fn is_resize(program: &Program, target: &Expression) -> bool {
    let is_own = target.whole().as_variable().is_some_and(|variable| {
        let Variable { owner, role, .. } = program.variables[variable];
        owner.is_some() && matches!(role, Role::Plain | Role::Temporary)
    });
    !is_own
        && program.types.list[target.ty].has_dynamic
        && !matches!(program.types.shape(target.ty), Shape::Open(_))
}
