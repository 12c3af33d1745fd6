//! The names of types.

use super::*;
use crate::analysis::layout::Kind;

pub fn integer_name(width: Width) -> &'static str {
    ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"][width.integer()]
}

impl Emitter<'_> {
    /// The name of a type of Rust's own.
    pub fn primitive_name(&self, ty: TypeId) -> Option<&'static str> {
        Some(match self.types.shape(ty) {
            Shape::Ordinal(Ordinal { class: Class::Integer | Class::Char, width, .. }) => {
                integer_name(width)
            }
            Shape::Ordinal(Ordinal { class: Class::Boolean, .. }) => "bool",
            Shape::Real(Precision::Single) => "f32",
            Shape::Real(_) if !self.types.is_extended(ty) => "f64",
            Shape::Routine(_) => "u32",
            _ => return None,
        })
    }

    /// The name that the program gives it.
    fn declared_name(&mut self, ty: TypeId) -> Option<String> {
        let is_nominal = self.types.record(ty).is_some() || self.types.ordinal(ty).is_some();
        let ty = if is_nominal { self.types.base(ty) } else { ty };
        let name = self.names.types.get(&ty)?.clone();
        self.need(Needed::Definition(Defined::Type(ty)));
        Some(name)
    }

    pub fn type_name(&mut self, ty: TypeId) -> Code {
        self.spelled_type(ty, "")
    }

    /// The same before `::`.
    pub fn type_path(&mut self, ty: TypeId) -> Code {
        if self.is_unnamed_array(ty) {
            code!["<", self.type_name(ty), ">"]
        } else {
            self.spelled_type(ty, "::")
        }
    }

    pub fn is_unnamed_array(&self, ty: TypeId) -> bool {
        matches!(self.types.shape(ty), Shape::Array { .. }) && !self.names.types.contains_key(&ty)
    }

    fn spelled_type(&mut self, ty: TypeId, before_arguments: &str) -> Code {
        if let Some(name) =
            self.primitive_name(ty).map(String::from).or_else(|| self.declared_name(ty))
        {
            return name.into();
        }
        let (name, argument) = match self.types.shape(ty) {
            Shape::Array { .. } => return self.array_name(ty),
            Shape::Open(item) => return code!["[", self.type_name(item), "]"],
            Shape::Pointer(_) if self.program.is_place_pointer(ty) => {
                return self.places_name(self.types.target(ty).unwrap_or(ty)).into()
            }
            Shape::Pointer(_) => ("Pointer", None),
            Shape::ShortString(255) => ("ShortString", None),
            Shape::ShortString(capacity) => ("Str", Some(capacity.to_string().into())),
            Shape::AnsiString => ("AnsiString", None),
            Shape::Dynamic(_) if self.program.is_shared(ty) => ("SharedArray", None),
            Shape::Dynamic(item) => ("Dynamic", Some(self.type_name(item))),
            Shape::Set(_) => ("Set", None),
            Shape::Text => ("Text", None),
            Shape::Real(_) => ("Extended", None),
            _ => return "()".into(),
        };
        let arguments = argument
            .map_or(Code::default(), |argument| code![before_arguments, "<", argument, ">"]);
        code![self.run_time(name), arguments]
    }

    fn array_name(&mut self, ty: TypeId) -> Code {
        let (axes, item) = self.layout.axes(self.types, ty);
        self.array_type(
            self.layout.kind(self.program, ty),
            &axes,
            item,
            self.layout.margin(self.program, ty),
        )
    }

    pub fn array_type(
        &mut self,
        kind: Kind,
        axes: &[TypeId],
        item: TypeId,
        margin: Option<i128>,
    ) -> Code {
        let kind = match kind {
            Kind::Boxed => "",
            Kind::Small => "Small ",
            Kind::Lazy => "Lazy ",
        };
        let ranges: Vec<Code> = axes.iter().map(|&axis| self.bounds(axis)).collect();
        let margin = margin.map_or(String::new(), |margin| format!(", margin {margin}"));
        code![
            "array![",
            kind,
            "[",
            Code::separated(ranges),
            "] of ",
            self.type_name(item),
            margin,
            "]"
        ]
    }

    fn bounds(&mut self, ty: TypeId) -> Code {
        let (low, high) = self.types.range(ty);
        let written = self.types.list[ty].bounds.clone();
        let literal_type =
            if self.types.is_integer(ty) && SIGNED_32.holds((low, high)) { LONGINT } else { ty };
        let [first, last] = written
            .unwrap_or_else(|| [low, high].map(|end| Expression::ordinal(end, literal_type)));
        self.range(&first, "..=", &last)
    }
}
