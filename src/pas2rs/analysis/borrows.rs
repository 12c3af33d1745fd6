//! A model of Rust's borrow checker.

use super::access::Root;
use crate::tree::*;

/// A variable as the borrow checker sees it: a root, and fields as far as the first index.
pub struct Borrow {
    root: Root,
    fields: Vec<usize>,
    is_in_self: bool,
    pub is_mutable: bool,
}

impl Borrow {
    /// `None` for what is no place.
    pub fn of(program: &Program, place: &Expression, is_mutable: bool) -> Option<Borrow> {
        let (mut part, mut fields) = (without_string_conversions(program, place), Vec::new());
        while let Some(container) = part.container() {
            match part.node {
                Node::Field { field, .. } => fields.insert(0, field),
                _ => fields.clear(),
            }
            part = container;
        }
        let root = match program.root(part) {
            Root::Value => return None,
            Root::Variable(variable) => match program.variables[variable].storage {
                Storage::Place => Root::Anything,
                Storage::Boxed => Root::Heap(program.types.same(part.ty)),
                _ => Root::Variable(variable),
            },
            root => root,
        };
        fields.retain(|_| matches!(root, Root::Variable(_)));
        Some(Borrow { root, fields, is_in_self: program.is_in_self(root), is_mutable })
    }

    pub fn of_receiver(receiver: Receiver) -> Option<Borrow> {
        let is_mutable = receiver == Receiver::Mutable;
        (receiver != Receiver::None).then(|| Borrow {
            root: Root::Anything,
            fields: Vec::new(),
            is_in_self: true,
            is_mutable,
        })
    }

    pub fn conflicts(&self, other: &Borrow) -> bool {
        let is_nested = self.root == other.root
            && self.fields.iter().zip(&other.fields).all(|(own, other)| own == other);
        let is_all = self.is_in_self
            && other.is_in_self
            && (self.root == Root::Anything || other.root == Root::Anything);
        (self.is_mutable || other.is_mutable) && (is_nested || is_all)
    }

    /// Whether the value cannot be computed while this is held.
    pub fn forbids(&self, program: &Program, value: &Expression) -> bool {
        let conflicts = |borrow: Option<Borrow>| borrow.is_some_and(|other| self.conflicts(&other));
        let mut forbids = value.any(&|part| match part.node {
            Node::Call { routine, .. } => {
                conflicts(Borrow::of_receiver(program.routines[routine].receiver))
            }
            _ => false,
        });
        program.accesses(value, false, &mut |place, is_written| {
            forbids |= conflicts(Borrow::of(program, place, is_written))
        });
        forbids
    }
}

/// Whether `&mut` of it, as a method's receiver, is a two-phase borrow: one that lets the arguments
/// still look at it. That is so unless `IndexMut` is on the way.
pub fn is_two_phase(program: &Program, place: &Expression) -> bool {
    match &place.node {
        Node::Field { record, .. } => is_two_phase(program, record),
        Node::Variable(variable) => program.variables[*variable].storage != Storage::Place,
        node => *node == Node::Heap,
    }
}

/// A string of one kind is borrowed as it is where another kind is wanted.
pub fn without_string_conversions<'a>(program: &Program, value: &'a Expression) -> &'a Expression {
    match &value.node {
        Node::Convert { operand, .. }
            if program.types.is_string(operand.ty) && value.constant.is_none() =>
        {
            without_string_conversions(program, operand)
        }
        _ => value,
    }
}
