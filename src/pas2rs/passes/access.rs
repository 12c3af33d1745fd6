//! Which variables a statement names, and whether it changes them.

use crate::tree::*;
use crate::types::{Shape, TypeId};

/// What a place is a part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    Variable(VariableId),
    Heap(TypeId),
    /// The target of a pointer that `@` may have made, which can be anything.
    Anything,
    /// A function's result.
    Temporary,
}

impl Program {
    pub fn is_shared(&self, ty: TypeId) -> bool {
        self.shared_types.contains(&self.types.same(ty))
    }

    pub fn is_addressed(&self, ty: TypeId) -> bool {
        self.addressed_types.contains(&self.types.same(ty))
    }

    /// Whether the way to this place starts here, at a pointer of some kind.
    pub fn is_behind_pointer(&self, place: &Expression) -> bool {
        place.node == Node::Dereference
            || (place.node == Node::Items && self.is_shared(place.operands[0].ty))
    }

    /// The place that this one is a part of.
    pub fn whole<'a>(&self, mut place: &'a Expression) -> &'a Expression {
        while place.is_part() && !self.is_behind_pointer(place) {
            place = &place.operands[0];
        }
        place
    }

    pub fn root(&self, place: &Expression) -> Root {
        let whole = self.whole(place);
        match whole.node {
            Node::Variable(variable) => Root::Variable(variable),
            Node::Dereference if self.is_addressed(whole.ty) => Root::Anything,
            Node::Dereference | Node::Items | Node::Heap => Root::Heap(self.types.same(whole.ty)),
            _ => Root::Temporary,
        }
    }

    /// Whether a port reaches it through `self`.
    pub fn is_in_self(&self, root: Root) -> bool {
        match root {
            Root::Variable(variable) => {
                let variable = &self.variables[variable];
                variable.owner.is_none()
                    || matches!(variable.storage, Storage::Place | Storage::Boxed)
            }
            _ => root != Root::Temporary,
        }
    }

    /// Whether Pascal passes the variable itself, so that the routine sees changes to it.
    pub fn is_by_reference(&self, parameter: VariableId) -> bool {
        let Variable { role, ty, .. } = self.variables[parameter];
        let is_copied = self.types.is_small(ty)
            || self
                .types
                .record(ty)
                .map_or(false, |record| record.methods.is_empty() && self.types.fits_registers(ty))
            || self.types.shape(ty) == Shape::AnsiString
            || self.is_shared(ty);
        role == Role::Var || (role == Role::Const && !is_copied)
    }

    /// For each operand, whether the operation may change it.
    pub fn written_operands(&self, expression: &Expression) -> Vec<bool> {
        match &expression.node {
            Node::Call(routine) => {
                let is_written = |&parameter: &VariableId| {
                    self.is_by_reference(parameter) && self.variables[parameter].is_written
                };
                self.routines[*routine].parameters.iter().map(is_written).collect()
            }
            Node::Library(template) => template.holes().map(Hole::is_written).collect(),
            node => vec![*node == Node::Address; expression.operands.len()],
        }
    }

    /// Reports each place that computing this looks at or changes, with `true` for a change.
    pub fn accesses(
        &self,
        expression: &Expression,
        is_written: bool,
        report: &mut impl FnMut(&Expression, bool),
    ) {
        if expression.constant.is_some() {
            return;
        } else if !expression.is_place() && !expression.is_part() {
            for (operand, is_written) in
                expression.operands.iter().zip(self.written_operands(expression))
            {
                self.accesses(operand, is_written, report);
            }
            return;
        }
        let whole = self.whole(expression);
        report(expression, is_written);
        let mut part = expression;
        while !std::ptr::eq(part, whole) {
            part.operands[1..].iter().for_each(|index| self.accesses(index, false, report));
            part = &part.operands[0];
        }
        if self.root(whole) == Root::Temporary {
            self.accesses(whole, false, report);
        } else {
            whole.operands.iter().for_each(|pointer| self.accesses(pointer, false, report));
        }
    }

    /// The same for a statement, without its blocks.
    pub fn statement_accesses(
        &self,
        statement: &Statement,
        report: &mut impl FnMut(&Expression, bool),
    ) {
        for (index, expression) in statement.expressions.iter().enumerate() {
            self.accesses(expression, statement.writes(index), report);
        }
    }
}

impl Statement {
    pub fn writes(&self, index: usize) -> bool {
        match self.action {
            Action::Assign | Action::Resize | Action::For(_) => index == 0,
            Action::Transfer(transfer) => {
                transfer.is_read && index >= usize::from(transfer.has_file)
            }
            _ => false,
        }
    }
}
