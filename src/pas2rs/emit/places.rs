//! Variables and their parts: as Rust names them, and as values of the enums of `places!`.

use super::names::{camel_case, snake_case, Taken};
use super::*;

/// The enum of the places of one type.
pub struct Places {
    name: String,
    taken: Taken,
    /// Each variant's place with its indexes and pointers blanked, its name, and its declaration.
    variants: Vec<(Expression, String, Code)>,
}

/// The way to a place, or with `is_reference` a reference to it.
struct Path {
    code: Code,
    is_reference: bool,
}

/// What a variant holds, when its declaration is being written: the name and the type of each
/// value.
type Holes = Vec<(String, Code)>;

impl Emitter<'_> {
    /// A word for a type, as part of a name of ours.
    fn type_word(&self, ty: TypeId) -> String {
        let names = &self.names.types;
        let alias = || {
            names
                .iter()
                .filter(|(&named, _)| self.types.are_equal(named, ty))
                .min()
                .map(|(_, name)| name)
        };
        match (self.primitive_name(ty), names.get(&ty).or_else(alias), self.types.item(ty)) {
            (Some(name), ..) => name.into(),
            (_, Some(name), _) => snake_case(name),
            (_, _, Some(item)) => self.type_word(item) + "_array",
            _ if self.types.precision(ty).is_some() => "extended".into(),
            _ => self.types.describe(ty).rsplit(' ').next().unwrap_or_default().into(),
        }
    }

    /// All pointers to one type are one type in Rust.
    fn rust_identity(&self, ty: TypeId) -> TypeId {
        match self.types.shape(ty) {
            Shape::Pointer(_) => (0..ty)
                .find(|&other| {
                    self.types.target(other).is_some() && self.types.are_equal(other, ty)
                })
                .unwrap_or(ty),
            _ => self.types.same(ty),
        }
    }

    pub fn places_name(&mut self, ty: TypeId) -> String {
        let identity = self.rust_identity(ty);
        if !self.places.contains_key(&identity) {
            let name = self.names.taken_types.take(camel_case(&(self.type_word(ty) + "_place")));
            self.places
                .insert(identity, Places { name, taken: Taken::of("Nil"), variants: Vec::new() });
            self.need(Needed::Places(ty));
        }
        self.places[&identity].name.clone()
    }

    fn heap_name(&mut self, ty: TypeId) -> String {
        let same = self.types.same(ty);
        if !self.heaps.contains_key(&same) {
            self.heaps.insert(same, self.names.taken_globals.take(self.type_word(ty) + "_heap"));
        }
        self.heaps[&same].clone()
    }

    /// The parameter or the pointer that holds this place as a value of an enum, if one does.
    fn holder<'a>(&self, place: &'a Expression) -> Option<&'a Expression> {
        match &place.node {
            &Node::Variable(variable)
                if self.program.variables[variable].storage == Storage::Place =>
            {
                Some(place)
            }
            Node::Dereference { pointer } if self.program.is_place_pointer(pointer.ty) => {
                Some(pointer)
            }
            _ => None,
        }
    }

    /// The value of a holder, an index or a pointer.
    fn step_value(&mut self, value: &Expression, is_holder: bool) -> Code {
        match value.as_variable() {
            Some(variable) if is_holder && self.holder(value).is_some() => {
                self.names.variables[&variable].clone().into()
            }
            _ => self.value(value),
        }
    }

    /// The same, but in a variant's declaration it is a hole that the variant fills.
    fn step(
        &mut self,
        value: &Expression,
        held: Option<TypeId>,
        holes: &mut Option<Holes>,
    ) -> Code {
        match holes {
            Some(holes) if value.constant.is_none() => {
                let ty = held.map(|held| self.places_name(held).into());
                let name = match self.types.ordinal(value.ty).filter(|_| held.is_none()) {
                    Some(_) => ["i", "j", "k", "l"]
                        .get(holes.len())
                        .map_or(format!("index{}", holes.len()), |name| name.to_string()),
                    None => "at".into(),
                };
                holes.push((name.clone(), ty.unwrap_or_else(|| self.type_name(value.ty))));
                name.into()
            }
            _ => self.step_value(value, held.is_some()),
        }
    }

    fn path(&mut self, place: &Expression, holes: &mut Option<Holes>) -> Path {
        let own = if holes.is_some() { "program" } else { "self" };
        let code = match (&place.node, self.holder(place)) {
            (Node::Dereference { pointer }, Some(_)) => {
                let held = if holes.is_some() {
                    self.step(pointer, Some(place.ty), holes)
                } else {
                    self.value(pointer)
                };
                code![own, "[", held, "]"]
            }
            (_, Some(holder)) => code![own, "[", self.step(holder, Some(place.ty), holes), "]"],
            (&Node::Variable(variable), _) => {
                let (declared, name) =
                    (&self.program.variables[variable], self.names.variables[&variable].clone());
                match declared.owner {
                    None => code![own, ".", name],
                    Some(_) => {
                        return Path {
                            code: name.into(),
                            is_reference: declared.storage != Storage::Owned,
                        }
                    }
                }
            }
            (Node::Heap, _) => code![own, ".", self.heap_name(place.ty)],
            (Node::Dereference { pointer }, _) => {
                code![own, ".", self.heap_name(place.ty), "[", self.step(pointer, None, holes), "]"]
            }
            (Node::Items { array }, _) => return self.path(array, holes),
            (Node::Field { record, field }, _) => {
                code![self.path(record, holes).code, ".", self.field_name(record.ty, *field)]
            }
            (Node::Slice { array, first, end, includes_end }, _) => {
                let [first, end] = [first, end]
                    .map(|end| self.subscript(array, end, holes).at_least(Precedence::Sum));
                code![
                    self.path(array, holes).code,
                    "[",
                    first,
                    if *includes_end { "..=" } else { ".." },
                    end,
                    "]"
                ]
            }
            (Node::Index { .. }, _) => self.indexed(place, holes),
            _ => self.value(place).at_least(Precedence::Atom),
        };
        Path { code, is_reference: false }
    }

    fn field_name(&self, record: TypeId, field: usize) -> String {
        match self.types.shape(record) {
            Shape::Record(record) => self.names.fields[record][field].clone(),
            _ => String::new(),
        }
    }

    /// An open array is a slice, unless it stands for the items of a shared one.
    pub fn is_slice(&self, array: &Expression) -> bool {
        matches!(self.types.shape(array.ty), Shape::Open(_))
            && !matches!(array.node, Node::Dereference { .. })
    }

    fn subscript(
        &mut self,
        array: &Expression,
        index: &Expression,
        holes: &mut Option<Holes>,
    ) -> Code {
        let code = self.step(index, None, holes);
        match index.node {
            Node::Literal { .. } if index.value() >= Some(0) => code,
            _ if self.is_slice(array) => code.cast("usize"),
            _ => code,
        }
    }

    /// The indexes of one Rust array go together, as `a[(i, j)]`.
    fn indexed(&mut self, item: &Expression, holes: &mut Option<Holes>) -> Code {
        let (mut array, mut steps) = (item, Vec::new());
        while let Node::Index { array: outer, index, .. } = &array.node {
            steps.insert(0, (&**outer, &**index));
            array = outer;
            let is_constant_row =
                matches!(array.node, Node::Index { .. }) && self.is_constant_table(array);
            if std::ptr::eq(self.layout.outermost(self.types, array), array) && !is_constant_row {
                break;
            }
        }
        let path = self.path(array, holes).code;
        let mut indexes: Vec<Code> =
            steps.into_iter().map(|(array, index)| self.subscript(array, index, holes)).collect();
        code![
            path,
            "[",
            if indexes.len() == 1 { indexes.remove(0) } else { Code::call("", indexes) },
            "]"
        ]
    }

    fn is_constant_table(&self, array: &Expression) -> bool {
        matches!(array.whole().node, Node::Named(_)) && self.types.item(array.ty).is_some()
    }

    /// As a value, or as the target of a store.
    pub fn place(&mut self, place: &Expression) -> Code {
        let Path { code, is_reference } = self.path(place, &mut None);
        if is_reference {
            code.prefixed("*")
        } else {
            code
        }
    }

    /// Before a method or a field, where Rust follows a reference by itself. It may be any value.
    pub fn receiver(&mut self, value: &Expression) -> Code {
        self.path(value, &mut None).code
    }

    /// `&` or `&mut` of any value.
    pub fn reference(&mut self, value: &Expression, is_mutable: bool) -> Code {
        match self.path(value, &mut None) {
            Path { code, is_reference: true } => code,
            Path { code, .. } => code.prefixed(if is_mutable { "&mut " } else { "&" }),
        }
    }

    /// The place as a value of its type's enum.
    pub fn named_place(&mut self, place: &Expression) -> Code {
        if let Some(holder) = self.holder(place) {
            return self.step_value(holder, std::ptr::eq(holder, place));
        }
        let (name, identity) = (self.places_name(place.ty), self.rust_identity(place.ty));
        let (mut values, blank) = (Vec::new(), self.blanked(place));
        self.held_values(place, &mut values);
        let known = self.places[&identity]
            .variants
            .iter()
            .find(|variant| variant.0 == blank)
            .map(|variant| variant.1.clone());
        let variant = known.unwrap_or_else(|| self.add_variant(place, identity, blank));
        let variant = code![name, "::", variant];
        if values.is_empty() {
            variant
        } else {
            Code::call(variant, values)
        }
    }

    /// The values that fill the holes of a place's variant.
    fn held_values(&mut self, place: &Expression, values: &mut Vec<Code>) {
        if let Some(holder) =
            self.holder(place.whole()).filter(|holder| std::ptr::eq(*holder, place.whole()))
        {
            values.push(self.step_value(holder, true));
        }
        let changing = place.path_values().into_iter().filter(|value| value.constant.is_none());
        values.extend(changing.map(|value| self.value(value)));
    }

    /// The place without what its variant holds, so that all places of one variant are equal.
    fn blanked(&self, place: &Expression) -> Expression {
        let blank = |value: &Expression| match value.constant {
            Some(_) => Box::new(value.clone()),
            None => Box::new(Expression::zero(self.rust_identity(value.ty))),
        };
        let node = match &place.node {
            Node::Variable(_) if self.holder(place).is_some() => Node::Heap,
            Node::Index { array, index, .. } => Node::Index {
                array: self.blanked(array).into(),
                index: blank(index),
                is_checked: false,
            },
            Node::Slice { array, first, end, includes_end } => Node::Slice {
                array: self.blanked(array).into(),
                first: blank(first),
                end: blank(end),
                includes_end: *includes_end,
            },
            Node::Field { record, field } => {
                Node::Field { record: self.blanked(record).into(), field: *field }
            }
            Node::Items { array } => return self.blanked(array),
            Node::Dereference { pointer } => Node::Dereference { pointer: blank(pointer) },
            node => node.clone(),
        };
        Expression::new(node, self.rust_identity(place.ty))
    }

    /// The words for a variant, such as `NodeLeft` for `p^.left`.
    fn variant_words(&self, place: &Expression) -> String {
        match &place.node {
            Node::Variable(variable) if self.holder(place).is_none() => {
                self.names.variables[variable].clone()
            }
            Node::Field { record, field } => {
                format!("{}_{}", self.variant_words(record), self.field_name(record.ty, *field))
            }
            _ => place.container().map_or_else(
                || self.type_word(place.ty),
                |container| self.variant_words(container),
            ),
        }
    }

    fn add_variant(&mut self, place: &Expression, identity: TypeId, blank: Expression) -> String {
        let (mut holes, words) = (Some(Holes::new()), camel_case(&self.variant_words(place)));
        let path = self.path(place, &mut holes).code;
        let holes: Vec<Code> =
            holes.into_iter().flatten().map(|(name, ty)| code![name, ": ", ty]).collect();
        let places = self.places.get_mut(&identity).expect("it has been named");
        let name = places.taken.take(words);
        let head =
            if holes.is_empty() { name.clone().into() } else { Code::call(name.clone(), holes) };
        places.variants.push((blank, name.clone(), code![head, " => ", path, ","]));
        name
    }

    pub fn declare_places(&mut self, ty: TypeId) {
        let (target, identity) = (self.type_name(ty), self.rust_identity(ty));
        let Places { name, variants, .. } = &self.places[&identity];
        self.lines.open("places!");
        self.lines.open(code![
            name.clone(),
            " of ",
            target,
            ", in ",
            if variants.is_empty() { "_program" } else { "program" }
        ]);
        variants.iter().for_each(|(.., declaration)| self.lines.push(declaration.clone()));
        self.lines.close();
        self.lines.close();
    }
}
