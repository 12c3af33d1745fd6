//! Which variables an expression names, and how it uses them.

use crate::library::Spelling;
use crate::tree::*;
use crate::types::{Shape, TypeId, ANSISTRING};

/// What a place is a part of.
#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    Variable(VariableId),
    Heap(TypeId),
    /// The target of a pointer that `@` may have made, which can be anything.
    Anything,
    /// A constant, or a function's result.
    Value,
}

/// How the Rust of an operation uses an operand.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Value,
    /// As `&`, until the operation is done.
    Borrowed,
    /// As a method's `&mut self`.
    Changed,
    /// As `&mut`.
    Lent,
    /// Written, when all others are computed.
    Stored,
    /// As a value of an enum of places, for which only the indexes are computed.
    Named,
}

impl Program {
    pub fn is_shared(&self, ty: TypeId) -> bool {
        self.shared_types.contains(&self.types.same(ty))
    }

    /// Whether a pointer of this type may have been made by `@`, so that it is an enum of places.
    pub fn is_place_pointer(&self, pointer: TypeId) -> bool {
        self.types
            .target(pointer)
            .is_some_and(|target| self.addressed_types.contains(&self.types.same(target)))
    }

    pub fn root(&self, place: &Expression) -> Root {
        let whole = place.whole();
        match &whole.node {
            Node::Variable(variable) => Root::Variable(*variable),
            Node::Dereference { pointer } if self.is_place_pointer(pointer.ty) => Root::Anything,
            Node::Dereference { .. } | Node::Heap => Root::Heap(self.types.same(whole.ty)),
            _ => Root::Value,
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
            _ => root != Root::Value,
        }
    }

    /// Whether Pascal passes the variable itself, so that the routine sees changes to it.
    pub fn is_by_reference(&self, parameter: VariableId) -> bool {
        let Variable { role, ty, .. } = self.variables[parameter];
        let types = &self.types;
        let is_copied = types.is_scalar(ty)
            || types
                .record(ty)
                .is_some_and(|record| record.methods.is_empty() && types.fits_registers(ty))
            || types.shape(ty) == Shape::AnsiString
            || self.is_shared(ty);
        role == Role::Var || (role == Role::Const && !is_copied)
    }

    /// Whether Rust's operators on it are built in, and so borrow nothing.
    pub fn is_primitive(&self, ty: TypeId) -> bool {
        match self.types.shape(ty) {
            Shape::Ordinal(ordinal) => {
                !matches!(ordinal.class, crate::types::Class::Enumeration(_))
            }
            Shape::Real(_) => !self.types.is_extended(ty),
            Shape::Pointer(_) => !self.is_place_pointer(ty),
            shape => matches!(shape, Shape::Routine(_)),
        }
    }

    /// How an operation uses each of its children.
    pub fn uses(&self, operation: &Expression) -> Vec<Use> {
        let children = operation.children();
        let usage = |(number, child): (usize, &&Expression)| match &operation.node {
            Node::Call { routine, .. } => {
                match self.variables[self.routines[*routine].parameters[number]].storage {
                    Storage::Borrowed => Use::Borrowed,
                    Storage::Mutable => Use::Lent,
                    Storage::Place => Use::Named,
                    Storage::Owned | Storage::Boxed => Use::Value,
                }
            }
            Node::Library { function, .. } => match (function.row().spelling, number) {
                (Spelling::Changing(_) | Spelling::Assigning(_), 0) => Use::Changed,
                (Spelling::Lending(_), 0) => Use::Lent,
                (Spelling::Method(_), 0) if !self.types.is_scalar(child.ty) => Use::Borrowed,
                _ if function.parameter(number) == ANSISTRING => Use::Borrowed,
                _ if matches!(self.types.shape(child.ty), Shape::Open(_))
                    && child.is_place_or_part() =>
                {
                    Use::Borrowed
                }
                _ => Use::Value,
            },
            Node::Binary { operator, .. }
                if operator.is_comparison() && !self.is_primitive(child.ty) =>
            {
                Use::Borrowed
            }
            Node::Concat { .. } => Use::Borrowed,
            Node::In { .. } if number == 0 => Use::Borrowed,
            Node::Address { .. } => Use::Named,
            _ => Use::Value,
        };
        children.iter().enumerate().map(usage).collect()
    }

    /// Whether the operation may change its child with this number.
    pub fn may_change(&self, operation: &Expression, number: usize) -> bool {
        match &operation.node {
            Node::Call { routine, .. } => {
                let parameter = self.routines[*routine].parameters[number];
                self.is_by_reference(parameter) && self.variables[parameter].is_written
            }
            Node::Library { function, .. } => number == 0 && function.changes_first_argument(),
            node => matches!(node, Node::Address { .. }),
        }
    }

    /// Reports each place that computing this looks at or changes, with `true` for a change.
    pub fn accesses<'a>(
        &self,
        expression: &'a Expression,
        is_written: bool,
        report: &mut impl FnMut(&'a Expression, bool),
    ) {
        if !expression.is_place() {
            for (number, child) in expression.children().into_iter().enumerate() {
                self.accesses(child, self.may_change(expression, number), report);
            }
            return;
        }
        report(expression, is_written);
        expression.path_values().into_iter().for_each(|value| self.accesses(value, false, report));
    }

    /// The same for a statement, without its blocks.
    pub fn statement_accesses<'a>(
        &self,
        statement: &'a Statement,
        report: &mut impl FnMut(&'a Expression, bool),
    ) {
        for (number, expression) in statement.expressions().into_iter().enumerate() {
            self.accesses(expression, number == 0 && statement.target().is_some(), report);
        }
    }

    /// Reports each place that is passed by reference, or whose address is taken.
    pub fn visit_references<'a>(
        &self,
        block: &'a [Statement],
        report: &mut impl FnMut(&'a Expression),
    ) {
        visit_expressions(block, &mut |part| match &part.node {
            Node::Call { routine, arguments } => {
                let pairs = arguments.iter().zip(&self.routines[*routine].parameters);
                pairs
                    .filter(|(_, &parameter)| self.is_by_reference(parameter))
                    .for_each(|(argument, _)| report(argument))
            }
            Node::Address { place } => report(place),
            _ => {}
        });
    }
}

impl Expression {
    /// The indexes and the pointer that are computed on the way to a place, from the left.
    pub fn path_values(&self) -> Vec<&Expression> {
        let mut children = self.children();
        match self.container() {
            Some(container) => [container.path_values(), children.split_off(1)].concat(),
            None => children,
        }
    }
}
