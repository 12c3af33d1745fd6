//! Types as Rust, and for each array type the representation that suits how it is used.

use super::laziness::{is_scalar, lazy_types, paged_types, with_parts};
use super::*;
use crate::types::{Class, Precision, Types};

/// A row of more bytes than this is worth leaving out while it is unused.
const LARGE: i128 = 4096;

/// By the type that stands for all equal ones, because those must be the same in Rust too.
#[derive(Default)]
pub struct Layout {
    /// Those whose rows are used on their own, or that are written out as constants.
    has_rows: HashSet<TypeId>,
    is_lazy: HashSet<TypeId>,
    /// The lazy ones that are kept in pages.
    is_paged: HashSet<TypeId>,
    /// Those of which a large array or a heap is made.
    pub is_many: HashSet<TypeId>,
}

impl Layout {
    pub fn new(program: &Program) -> Layout {
        let (types, mut layout) = (&program.types, Layout::default());
        let mut note_use = |whole: &Expression| {
            if matches!(whole.node, Node::Index(_)) {
                layout.has_rows.insert(types.same(whole.operands[0].ty));
            } else if whole.node == Node::List {
                layout.has_rows.insert(types.same(whole.ty));
            }
        };
        for routine in &program.routines {
            visit_statements(&routine.body, &mut |statement| {
                statement.expressions.iter().for_each(&mut note_use)
            });
        }
        let mut open = Vec::new();
        program.visit_expressions(&mut |part| {
            part.operands
                .iter()
                .skip(usize::from(matches!(part.node, Node::Index(_))))
                .for_each(&mut note_use);
            open.extend((part.node == Node::Items).then(|| types.same(part.operands[0].ty)));
        });
        layout.has_rows.extend(&open);

        let mut many = types.targets.clone();
        for (ty, entry) in types.list.iter().enumerate() {
            match entry.shape {
                Shape::Array { item: row, .. } => {
                    let item = layout.dimensions(types, ty).1;
                    many.extend((entry.size >= 64 * types.size(item)).then(|| item));
                    many.extend(
                        (row != item && !layout.is_table(types, ty) && types.size(row) > LARGE)
                            .then(|| row),
                    );
                }
                Shape::Dynamic(item) => many.push(item),
                _ => {}
            }
        }
        layout.is_many = with_parts(types, many);
        layout.is_lazy = lazy_types(program, &layout);
        layout.is_paged = paged_types(types, &layout, &layout.is_lazy);
        layout.is_paged.retain(|ty| !open.contains(ty));
        layout.is_lazy.extend(open);
        layout
    }

    /// The index types of as many dimensions as are always indexed together, and the item's type.
    pub fn dimensions(&self, types: &Types, mut ty: TypeId) -> (Vec<TypeId>, TypeId) {
        let mut indexes = Vec::new();
        while let Shape::Array { index, item } = types.shape(ty) {
            indexes.push(index);
            let is_last = self.has_rows.contains(&types.same(ty)) || indexes.len() == 5;
            ty = item;
            if is_last {
                break;
            }
        }
        (indexes, ty)
    }

    /// What the Rust array holds: the items of a table, and otherwise the rows.
    pub fn stored_item(&self, types: &Types, ty: TypeId) -> TypeId {
        if self.is_table(types, ty) {
            return self.dimensions(types, ty).1;
        }
        types.item(ty).unwrap_or(ty)
    }

    /// Wide rows of records stay rows, so that those never used take no memory.
    pub fn is_table(&self, types: &Types, ty: TypeId) -> bool {
        let (indexes, item) = self.dimensions(types, ty);
        let has_wide_rows = indexes.len() > 1
            && types.size(ty) > 1 << 20
            && types.size(ty) / types.count(indexes[0]) > LARGE;
        indexes.len() > 1 && (is_scalar(types, item) || !has_wide_rows)
    }
}

pub fn integer_name(width: Width) -> &'static str {
    ["Shortint", "Byte", "Integer", "Word", "Longint", "Cardinal", "Int64", "Qword"]
        [width.integer()]
}

impl Emitter<'_> {
    pub fn type_name(&mut self, ty: TypeId) -> String {
        let types = &self.program.types;
        if let Some(name) = self.names.types.get(&ty) {
            return name.clone();
        }
        let name = match types.shape(ty) {
            Shape::Ordinal(ordinal) if ordinal.class == Class::Char => "Char",
            Shape::Ordinal(ordinal) if ordinal.class == Class::Boolean => "bool",
            Shape::Ordinal(ordinal) => integer_name(ordinal.width),
            Shape::Routine(_) => "Int64",
            Shape::Real(Precision::Single) => "Single",
            Shape::Real(Precision::Double) => "Real",
            Shape::Real(_) => "Extended",
            Shape::ShortString(255) => "ShortString",
            Shape::ShortString(capacity) => return format!("Str<{}>", capacity),
            Shape::AnsiString => "AnsiString",
            Shape::Array { .. } => return self.array_name(ty),
            Shape::Dynamic(_) if self.program.is_shared(ty) => "Shared",
            Shape::Dynamic(item) | Shape::Open(item) => {
                return format!("Dynamic<{}>", self.type_name(item))
            }
            Shape::Set(_) if types.size(ty) == 4 => "SmallSet",
            Shape::Set(_) => "Set",
            Shape::Record(record) => &self.names.records[record],
            Shape::Pointer(target) if self.program.is_addressed(types.targets[target]) => {
                return self.pointer_name(types.targets[target])
            }
            Shape::Pointer(_) => "Pointer",
            Shape::Text => "Text",
            Shape::Nothing => "Char",
        };
        name.to_string()
    }

    fn array_name(&mut self, ty: TypeId) -> String {
        let (types, (mut indexes, mut item)) =
            (&self.program.types, self.layout.dimensions(&self.program.types, ty));
        let (is_table, row) = (self.layout.is_table(types, ty), types.item(ty).unwrap_or(item));
        // The short form stands for rows that are packed.
        if !is_table
            && (self.layout.is_lazy.contains(&types.same(row)) || self.layout.is_table(types, row))
        {
            indexes.truncate(1);
            item = row;
        }
        let range = |index: &TypeId| {
            let (low, high) = types.range(*index);
            let written = types.list[*index].bounds.clone();
            let bounds = written.unwrap_or_else(|| {
                vec![Expression::ordinal(low, *index), Expression::ordinal(high, *index)]
            });
            format!(
                "{}..={}",
                self.ordinal_constant(&bounds[0]).text,
                self.ordinal_constant(&bounds[1]).text
            )
        };
        let ranges: Vec<String> = indexes.iter().map(range).collect();
        let start = match is_table {
            true if self.checks.indexes == [false, true] => "table![checked ",
            true => "table![",
            false => "array![",
        };
        let kind = match types.same(ty) {
            same if self.layout.is_paged.contains(&same) => "paged ",
            same if self.layout.is_lazy.contains(&same) => "lazy ",
            same if self.layout.is_many.contains(&same) => "packed ",
            _ => "",
        };
        format!("{}{}[{}] of {}]", start, kind, ranges.join(", "), self.type_name(item))
    }
}
