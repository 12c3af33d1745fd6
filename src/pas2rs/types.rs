//! Pascal's types, and their sizes in Free Pascal's memory.

use crate::tree::{Comment, Expression, RoutineId};
use std::collections::{BTreeMap, HashMap, HashSet};

pub type TypeId = usize;

/// How an ordinal is stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Width {
    pub bytes: u32,
    pub is_signed: bool,
}

pub const SIGNED_32: Width = Width { bytes: 4, is_signed: true };
pub const UNSIGNED_32: Width = Width { bytes: 4, is_signed: false };
pub const SIGNED_64: Width = Width { bytes: 8, is_signed: true };
pub const UNSIGNED_64: Width = Width { bytes: 8, is_signed: false };

impl Width {
    pub fn bits(self) -> i128 {
        8 * i128::from(self.bytes)
    }

    pub fn range(self) -> (i128, i128) {
        let count = 1 << (8 * self.bytes);
        if self.is_signed {
            (-count / 2, count / 2 - 1)
        } else {
            (0, count - 1)
        }
    }

    pub fn holds(self, (low, high): (i128, i128)) -> bool {
        self.range().0 <= low && high <= self.range().1
    }

    pub fn wrap(self, value: i128) -> i128 {
        let (low, high) = self.range();
        value.wrapping_sub(low).rem_euclid(high - low + 1) + low
    }

    /// The predefined integer type of this width.
    pub fn integer(self) -> TypeId {
        2 * self.bytes.trailing_zeros() as usize + usize::from(!self.is_signed)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    Integer,
    Char,
    Boolean,
    /// An index into `Types::enumerations`.
    Enumeration(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ordinal {
    pub class: Class,
    pub width: Width,
    pub low: i128,
    pub high: i128,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd)]
pub enum Precision {
    Single,
    Double,
    Extended,
    Comp,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Ordinal(Ordinal),
    Real(Precision),
    ShortString(usize),
    AnsiString,
    Array {
        index: TypeId,
        item: TypeId,
    },
    Dynamic(TypeId),
    Open(TypeId),
    Set(TypeId),
    /// An index into `Types::records`. An object is a record, and a class a pointer to one.
    Record(usize),
    /// An index into `Types::targets`, because a pointer may be declared before its target.
    Pointer(usize),
    /// The routine that calls whichever one the value stands for.
    Routine(RoutineId),
    Text,
    /// Text or bytes in a type of Rust's own, which only the library's routines give.
    StdString,
    Nothing,
}

pub struct Type {
    pub shape: Shape,
    /// The name that the program gives it, and the type that this name stands for.
    pub alias: Option<(String, TypeId)>,
    /// A subrange's bounds as they were written.
    pub bounds: Option<[Expression; 2]>,
    /// The first of the types that Pascal does not tell from this one.
    pub same: TypeId,
    pub size: i128,
    pub align: i128,
    /// Whether it is or holds a dynamic array.
    pub has_dynamic: bool,
    /// The `T` of a `file of T`.
    pub file_item: Option<TypeId>,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub ty: TypeId,
    pub comments: Vec<Comment>,
}

#[derive(Default)]
pub struct Record {
    pub fields: Vec<Field>,
    pub field_numbers: HashMap<String, usize>,
    pub methods: HashMap<String, Vec<RoutineId>>,
    /// The most that a field is aligned to.
    pub alignment: i128,
    pub is_class: bool,
}

pub struct Enumeration {
    pub ty: TypeId,
    pub values: Vec<Enumerator>,
}

pub struct Enumerator {
    pub name: String,
    pub value: i128,
}

// The predefined types. The integers are in the order of `Width::integer`.
pub const SHORTINT: TypeId = 0;
pub const BYTE: TypeId = 1;
pub const SMALLINT: TypeId = 2;
pub const WORD: TypeId = 3;
pub const LONGINT: TypeId = 4;
pub const CARDINAL: TypeId = 5;
pub const INT64: TypeId = 6;
pub const QWORD: TypeId = 7;
pub const CHAR: TypeId = 8;
pub const BOOLEAN: TypeId = 9;
pub const SINGLE: TypeId = 10;
pub const DOUBLE: TypeId = 11;
pub const EXTENDED: TypeId = 12;
pub const COMP: TypeId = 13;
pub const SHORTSTRING: TypeId = 14;
pub const ANSISTRING: TypeId = 15;
pub const POINTER: TypeId = 16;
pub const TEXT: TypeId = 17;
pub const STD_STRING: TypeId = 18;
pub const NOTHING: TypeId = 19;
/// An `int64` for Pascal, where the run-time takes an integer of any type.
pub const ORDINAL: TypeId = 20;
/// Plus the number of a type up to `EXTENDED`, this is a pointer to that.
pub const POINTER_TO: TypeId = 21;

#[derive(Default)]
pub struct Types {
    pub list: Vec<Type>,
    pub records: Vec<Record>,
    pub enumerations: Vec<Enumeration>,
    pub targets: Vec<TypeId>,
    /// In Borland's modes, a set has only the bytes that its members need.
    pub packs_sets: bool,
    known: HashMap<Shape, TypeId>,
}

impl Types {
    /// `widest` is the precision of `extended`.
    pub fn predefined(widest: Precision) -> Types {
        let mut types = Types { targets: vec![NOTHING], ..Types::default() };
        let ordinal = |class: Class, width: Width, high: i128| {
            Shape::Ordinal(Ordinal { class, width, low: width.range().0, high })
        };
        for bytes in [1, 2, 4, 8] {
            for width in [true, false].map(|is_signed| Width { bytes, is_signed }) {
                types.add(ordinal(Class::Integer, width, width.range().1));
            }
        }
        let byte = Width { bytes: 1, is_signed: false };
        let reals = [Precision::Single, Precision::Double, widest, Precision::Comp];
        let shapes = [ordinal(Class::Char, byte, 255), ordinal(Class::Boolean, byte, 1)];
        let others = [Shape::ShortString(255), Shape::AnsiString, Shape::Pointer(0), Shape::Text];
        for shape in shapes.into_iter().chain(reals.map(Shape::Real)).chain(others) {
            types.add(shape);
        }
        types.add(Shape::StdString);
        types.add(Shape::Nothing);
        types.add(types.shape(INT64));
        for target in SHORTINT..=EXTENDED {
            types.add_pointer(target);
        }
        types
    }

    pub fn add(&mut self, shape: Shape) -> TypeId {
        let plain = match shape {
            Shape::Array { index, item } => {
                Shape::Array { index: self.same(index), item: self.same(item) }
            }
            Shape::Dynamic(item) => Shape::Dynamic(self.same(item)),
            Shape::Open(item) => Shape::Open(self.same(item)),
            Shape::Set(item) => Shape::Set(self.same(item)),
            _ => shape,
        };
        let same = *self.known.entry(plain).or_insert(self.list.len());
        let (size, align) = self.layout(shape);
        let is_dynamic = matches!(shape, Shape::Dynamic(_));
        let has_dynamic =
            is_dynamic || self.parts(shape).iter().any(|&part| self.list[part].has_dynamic);
        self.list.push(Type {
            shape,
            alias: None,
            bounds: None,
            same,
            size,
            align,
            has_dynamic,
            file_item: None,
        });
        self.list.len() - 1
    }

    pub fn add_pointer(&mut self, target: TypeId) -> TypeId {
        self.targets.push(target);
        self.add(Shape::Pointer(self.targets.len() - 1))
    }

    fn layout(&self, shape: Shape) -> (i128, i128) {
        match shape {
            Shape::Ordinal(ordinal) => (ordinal.width.bytes.into(), ordinal.width.bytes.into()),
            Shape::Real(Precision::Single) => (4, 4),
            Shape::Real(Precision::Extended) => (10, 16),
            Shape::ShortString(capacity) => (capacity as i128 + 1, 1),
            Shape::Array { index, item } => {
                (self.count(index).saturating_mul(self.size(item)), self.list[item].align)
            }
            Shape::Set(item) if self.packs_sets => {
                let (low, high) = self.range(item);
                let size = high / 8 - low / 8 + 1;
                let size = size + i128::from(size == 3);
                (size, (size as u32).next_power_of_two().min(8).into())
            }
            Shape::Set(item) if self.range(item).1 < 32 => (4, 4),
            Shape::Set(_) => (32, 8),
            Shape::Record(record) => {
                let record = &self.records[record];
                let mut fields = self.offsets(record).into_iter().zip(&record.fields);
                let size =
                    fields.next_back().map_or(0, |(start, field)| start + self.size(field.ty));
                let aligns = record.fields.iter().map(|field| self.list[field.ty].align);
                let widest = aligns.max().unwrap_or(1).min(record.alignment);
                (size + (-size).rem_euclid(widest), widest)
            }
            Shape::Text => (888, 8),
            _ => (8, 8),
        }
    }

    /// The types of its items or fields.
    pub fn parts(&self, shape: Shape) -> Vec<TypeId> {
        match shape {
            Shape::Array { item, .. } | Shape::Dynamic(item) | Shape::Open(item) => vec![item],
            Shape::Record(record) => {
                self.records[record].fields.iter().map(|field| field.ty).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn shape(&self, ty: TypeId) -> Shape {
        self.list[ty].shape
    }

    pub fn same(&self, ty: TypeId) -> TypeId {
        self.list[ty].same
    }

    /// The first of the types that are the same, or for a subrange of an enumeration, the whole.
    pub fn base(&self, ty: TypeId) -> TypeId {
        match self.class(ty) {
            Some(Class::Enumeration(number)) => self.enumerations[number].ty,
            _ => self.same(ty),
        }
    }

    pub fn size(&self, ty: TypeId) -> i128 {
        self.list[ty].size
    }

    /// Whether a variable of one type can be passed for a `var` parameter of the other.
    pub fn are_equal(&self, first: TypeId, second: TypeId) -> bool {
        match (self.target(first), self.target(second)) {
            (Some(first), Some(second)) => self.same(first) == self.same(second),
            _ => self.same(first) == self.same(second),
        }
    }

    pub fn ordinal(&self, ty: TypeId) -> Option<Ordinal> {
        match self.shape(ty) {
            Shape::Ordinal(ordinal) => Some(ordinal),
            _ => None,
        }
    }

    pub fn class(&self, ty: TypeId) -> Option<Class> {
        self.ordinal(ty).map(|ordinal| ordinal.class)
    }

    pub fn is_integer(&self, ty: TypeId) -> bool {
        self.class(ty) == Some(Class::Integer)
    }

    /// The width of an integer.
    pub fn width(&self, ty: TypeId) -> Option<Width> {
        self.ordinal(ty)
            .filter(|ordinal| ordinal.class == Class::Integer)
            .map(|ordinal| ordinal.width)
    }

    pub fn range(&self, ty: TypeId) -> (i128, i128) {
        self.ordinal(ty).map_or((0, 0), |ordinal| (ordinal.low, ordinal.high))
    }

    pub fn count(&self, ty: TypeId) -> i128 {
        self.range(ty).1 - self.range(ty).0 + 1
    }

    /// Whether these ranges, each a last value by its first, hold all that a variable of the type can.
    pub fn is_covered(&self, ty: TypeId, ranges: &BTreeMap<i128, i128>) -> bool {
        let covers = |(low, high): (i128, i128)| {
            let lengths = ranges.iter().map(|(&first, &last)| last.min(high) - first.max(low) + 1);
            lengths.filter(|&length| length > 0).sum::<i128>() > high - low
        };
        match self.ordinal(ty) {
            Some(Ordinal { class: Class::Boolean, .. }) => covers((0, 1)),
            Some(Ordinal { class: Class::Enumeration(number), .. }) => {
                // A variable that was never set holds 0, even if that has no name.
                let named = self.enumerations[number].values.iter().map(|known| known.value);
                named.chain([0]).all(|value| covers((value, value)))
            }
            Some(Ordinal { width, .. }) => covers(width.range()),
            None => false,
        }
    }

    pub fn is_number(&self, ty: TypeId) -> bool {
        self.is_integer(ty) || self.precision(ty).is_some()
    }

    pub fn precision(&self, ty: TypeId) -> Option<Precision> {
        match self.shape(ty) {
            Shape::Real(precision) => Some(precision),
            _ => None,
        }
    }

    /// Whether it is computed in 80 bits.
    pub fn is_extended(&self, ty: TypeId) -> bool {
        self.precision(ty) >= Some(Precision::Extended)
            && self.precision(EXTENDED) == Some(Precision::Extended)
    }

    /// The most characters that a string or a character can hold.
    pub fn capacity(&self, ty: TypeId) -> usize {
        match self.shape(ty) {
            Shape::ShortString(capacity) => capacity,
            Shape::Ordinal(_) => 1,
            _ => usize::MAX,
        }
    }

    pub fn is_string(&self, ty: TypeId) -> bool {
        matches!(self.shape(ty), Shape::ShortString(_) | Shape::AnsiString)
    }

    pub fn is_char_array(&self, ty: TypeId) -> bool {
        matches!(self.shape(ty), Shape::Array { item, .. } if self.same(item) == CHAR)
    }

    /// Whether it can stand where a string is wanted.
    pub fn is_text(&self, ty: TypeId) -> bool {
        self.is_string(ty) || self.class(ty) == Some(Class::Char) || self.is_char_array(ty)
    }

    pub fn item(&self, ty: TypeId) -> Option<TypeId> {
        match self.shape(ty) {
            Shape::Array { item, .. } | Shape::Dynamic(item) | Shape::Open(item) => Some(item),
            _ => None,
        }
    }

    pub fn target(&self, ty: TypeId) -> Option<TypeId> {
        match self.shape(ty) {
            Shape::Pointer(target) => Some(self.targets[target]),
            _ => None,
        }
    }

    pub fn record(&self, ty: TypeId) -> Option<&Record> {
        match self.shape(ty) {
            Shape::Record(record) => Some(&self.records[record]),
            _ => None,
        }
    }

    pub fn is_class(&self, ty: TypeId) -> bool {
        self.target(ty).and_then(|target| self.record(target)).is_some_and(|record| record.is_class)
    }

    /// Whether it has no parts: an ordinal, a real, a set, a pointer or a file.
    pub fn is_scalar(&self, ty: TypeId) -> bool {
        !self.is_string(ty)
            && self.item(ty).is_none()
            && self.record(ty).is_none()
            && ty != STD_STRING
    }

    /// These types and all that they hold, each as the first of those that are the same.
    pub fn with_parts(&self, mut waiting: Vec<TypeId>) -> HashSet<TypeId> {
        let mut all = HashSet::new();
        while let Some(ty) = waiting.pop() {
            if all.insert(self.same(ty)) {
                waiting.extend(self.parts(self.shape(ty)));
            }
        }
        all
    }

    /// Whether its shape, or that of anything that it holds, passes the test.
    pub fn has_part(&self, ty: TypeId, test: impl Fn(Shape) -> bool) -> bool {
        self.with_parts(vec![ty]).into_iter().any(|part| test(self.shape(part)))
    }

    /// Whether a port copies it without `clone`.
    pub fn is_copy(&self, ty: TypeId) -> bool {
        use Shape::*;
        self.is_scalar(ty)
            || !self.has_part(ty, |shape| {
                matches!(shape, AnsiString | Array { .. } | Dynamic(_) | Open(_))
            })
    }

    /// Where each field of a record starts in Free Pascal's memory.
    pub fn offsets(&self, record: &Record) -> Vec<i128> {
        let mut end = 0_i128;
        let place = |field: &Field| {
            let Type { size, align, .. } = self.list[field.ty];
            end += (-end).rem_euclid(align.min(record.alignment)) + size;
            end - size
        };
        record.fields.iter().map(place).collect()
    }

    /// Whether Free Pascal passes a record of this type, or with it inside, in registers.
    pub fn fits_registers(&self, ty: TypeId) -> bool {
        match self.shape(ty) {
            Shape::AnsiString | Shape::Dynamic(_) | Shape::Real(Precision::Extended) => false,
            shape => {
                (1..=16).contains(&self.size(ty))
                    && self.parts(shape).iter().all(|&part| self.fits_registers(part))
            }
        }
    }

    /// For messages.
    pub fn describe(&self, ty: TypeId) -> String {
        if let Some((name, _)) = &self.list[ty].alias {
            return name.clone();
        }
        let description = match self.shape(ty) {
            Shape::Ordinal(ordinal) => match ordinal.class {
                Class::Integer => "an integer",
                Class::Char => "a character",
                Class::Boolean => "a boolean",
                Class::Enumeration(_) => "an enumeration",
            },
            Shape::Real(_) => "a real",
            Shape::ShortString(_) | Shape::AnsiString | Shape::StdString => "a string",
            Shape::Array { .. } | Shape::Dynamic(_) | Shape::Open(_) => "an array",
            Shape::Set(_) => "a set",
            Shape::Record(_) => "a record",
            Shape::Pointer(_) => "a pointer",
            Shape::Routine(_) => "a routine",
            Shape::Text => "a file",
            Shape::Nothing => "no value",
        };
        description.to_string()
    }
}

/// The first of the predefined integers that holds the range, as the type of a constant is.
pub fn narrowest(range: (i128, i128)) -> Width {
    let widths =
        [1, 2, 4, 8].map(|bytes| [true, false].map(|is_signed| Width { bytes, is_signed }));
    let fitting = widths.iter().flatten().find(|width| width.holds(range));
    fitting.copied().unwrap_or(SIGNED_64)
}
