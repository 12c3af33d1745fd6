//! How a port keeps each type of array, by how the program uses it.

use super::calls::{run_once, visit_with_repetition};
use crate::library::Builtin;
use crate::tree::*;
use crate::types::{Shape, TypeId, Types};
use std::collections::HashSet;

/// Up to this many bytes, an array is cheap to create and to copy.
const SMALL: i128 = 2 << 10;
/// Past this many, an array may not take its memory before it is used.
const VAST: i128 = 768 << 10;
/// Past this many items, the default margins of an array are large enough to matter.
const LONG: i128 = 4096;
/// How many indexes the run-time takes in one pair of brackets.
pub const MOST_AXES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Boxed,
    Small,
    Lazy,
}

/// Each set holds the first of the types that are the same, because those must be one in Rust too.
#[derive(Default)]
pub struct Layout {
    /// Those whose rows are used on their own.
    has_rows: HashSet<TypeId>,
    /// Those of which a long array or a heap is made.
    is_many: HashSet<TypeId>,
    /// Those that are often created, which costs Pascal nothing, and those that are often copied.
    is_local: HashSet<TypeId>,
    is_copied: HashSet<TypeId>,
    /// Those that are lent as slices, for which all items have to exist.
    is_sliced: HashSet<TypeId>,
    /// Those that are indexed without `{$R+}`.
    may_stray: HashSet<TypeId>,
}

impl Layout {
    pub fn new(program: &Program) -> Layout {
        let (types, mut layout) = (&program.types, Layout::default());
        program.visit_statements(&mut |statement| {
            statement
                .expressions()
                .into_iter()
                .for_each(|expression| layout.note_use(program, expression, false))
        });
        let once = run_once(program);
        let is_local = |variable: &&Variable| {
            variable.storage == Storage::Owned
                && variable.owner.is_some_and(|owner| !once.contains(&owner))
        };
        let locals = program.variables.iter().filter(is_local).map(|variable| variable.ty);
        let mut copied = Vec::new();
        for (number, routine) in program.routines.iter().enumerate() {
            visit_with_repetition(
                &routine.body,
                !once.contains(&number),
                &mut |statement, repeats| match statement {
                    Statement::Assign { target, value } if repeats && value.constant.is_none() => {
                        copied.push(target.ty)
                    }
                    _ => {}
                },
            );
        }
        let mut many = types.targets.clone();
        for ty in 0..types.list.len() {
            match types.shape(ty) {
                Shape::Array { .. } => {
                    let item = layout.axes(types, ty).1;
                    many.extend((types.size(ty) >= 16 * types.size(item)).then_some(item))
                }
                Shape::Dynamic(item) => many.push(item),
                _ => {}
            }
        }
        Layout {
            is_many: types.with_parts(many),
            is_local: types.with_parts(locals.collect()),
            is_copied: types.with_parts(copied),
            ..layout
        }
    }

    /// `is_indexed` says that the expression is only a step on the way to an item.
    fn note_use(&mut self, program: &Program, expression: &Expression, is_indexed: bool) {
        let types = &program.types;
        match &expression.node {
            Node::Index { array, is_checked, .. } => {
                self.may_stray.extend((!is_checked).then(|| types.same(array.ty)));
                self.has_rows.extend((!is_indexed).then(|| types.same(array.ty)));
            }
            Node::Slice { array, .. } => {
                self.has_rows.insert(types.same(array.ty));
                self.may_stray.extend(
                    expression.children()[1..]
                        .iter()
                        .any(|end| end.constant.is_none())
                        .then(|| types.same(array.ty)),
                );
            }
            Node::Library { function: Builtin::CopyWithin | Builtin::SwapItems, arguments } => {
                self.has_rows.insert(types.same(arguments[0].ty));
                self.may_stray.insert(types.same(arguments[0].ty));
            }
            _ => {}
        }
        for (number, child) in expression.children().into_iter().enumerate() {
            if let (Node::Slice { array, .. }, false) =
                (&child.node, program.may_change(expression, number))
            {
                self.is_sliced.insert(types.same(array.ty));
            }
            self.note_use(
                program,
                child,
                number == 0 && matches!(expression.node, Node::Index { .. }),
            );
        }
    }

    /// The index types of as many dimensions as are always indexed together, and the item's type.
    pub fn axes(&self, types: &Types, mut ty: TypeId) -> (Vec<TypeId>, TypeId) {
        let mut indexes = Vec::new();
        while let Shape::Array { index, item } = types.shape(ty) {
            indexes.push(index);
            let is_last = self.has_rows.contains(&types.same(ty)) || indexes.len() == MOST_AXES;
            ty = item;
            if is_last {
                break;
            }
        }
        (indexes, ty)
    }

    /// How many items its Rust array has, without the margins.
    pub fn count(&self, types: &Types, ty: TypeId) -> i128 {
        self.axes(types, ty).0.iter().map(|&axis| types.count(axis)).product()
    }

    /// The Rust array that this one is indexed as a part of: itself, unless it is a row of a table.
    pub fn outermost<'a>(&self, types: &Types, array: &'a Expression) -> &'a Expression {
        let mut rows = vec![array];
        while let Some(Node::Index { array, .. }) = rows.last().map(|row| &row.node) {
            if !matches!(types.shape(array.ty), Shape::Array { .. }) {
                break;
            }
            rows.push(array);
        }
        // Each Rust array takes as many indexes as it has axes, starting from the outside.
        let mut at = rows.len() - 1;
        while let Some(inner) = at.checked_sub(self.axes(types, rows[at].ty).0.len().max(1)) {
            at = inner;
        }
        rows[at]
    }

    pub fn kind(&self, program: &Program, ty: TypeId) -> Kind {
        let (types, same) = (&program.types, program.types.same(ty));
        let is_often_made = self.is_many.contains(&same) || self.is_local.contains(&same);
        let is_copied = self.is_copied.contains(&same);
        // Only numbers come from the system as zeros that take no memory until they are used.
        let has_free_zeros = program.is_primitive(self.axes(types, ty).1);
        match types.size(ty) {
            size if size <= SMALL && (is_often_made || is_copied) => Kind::Small,
            _ if self.is_sliced.contains(&same) => Kind::Boxed,
            size if is_often_made || (size > VAST && (is_copied || !has_free_zeros)) => Kind::Lazy,
            _ => Kind::Boxed,
        }
    }

    /// The number of spare items at each end, unless it is the run-time's default.
    pub fn margin(&self, program: &Program, ty: TypeId) -> Option<i128> {
        let (types, same) = (&program.types, program.types.same(ty));
        let axes = self.axes(types, ty).0;
        let count = self.count(types, ty);
        let mut rows = std::iter::successors(Some(ty), |&row| types.item(row)).take(axes.len());
        let narrow = count / types.count(axes[0]) + 1 + count / 32; // A row, and a little more.
        let has_free_zeros = program.is_primitive(self.axes(types, ty).1);
        match self.kind(program, ty) {
            _ if !rows.any(|row| self.may_stray.contains(&types.same(row))) => Some(0),
            Kind::Small if count <= 4 && self.is_many.contains(&same) => Some(0),
            Kind::Small => Some(narrow),
            // The default margins double what it costs to copy an array, or to set each item.
            Kind::Boxed if count > LONG && (self.is_copied.contains(&same) || !has_free_zeros) => {
                Some(narrow)
            }
            _ => None,
        }
    }
}

pub fn is_zero(value: &Expression) -> bool {
    match &value.constant {
        Some(Constant::Real(real)) => *real == 0,
        constant => matches!(constant, Some(Constant::Zero | Constant::Ordinal(0))),
    }
}
