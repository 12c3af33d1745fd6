//! The constants, types, records and enumerations that the routines have turned out to need.

use super::*;

const SCALAR_DERIVES: &str = "Debug, PartialEq, Eq, PartialOrd, Ord, Hash";

impl Emitter<'_> {
    /// In the order of the Pascal, and then those that it does not name.
    pub fn definitions(&mut self) -> Lines {
        let (program, mut sections) = (self.program, Vec::new());
        // Writing one may add others to those that are needed.
        while let Some(&needed) = self.needed.get(sections.len()) {
            let is_it = |definition: &Definition| match (definition.subject, needed) {
                (Defined::Type(ty), Needed::Definition(Defined::Type(wanted))) => {
                    ty == wanted
                        || (self.types.base(ty) == wanted && !self.names.types.contains_key(&ty))
                }
                (subject, _) => needed == Needed::Definition(subject),
            };
            let number = program.definitions.iter().position(is_it);
            let comments = number.map_or(&[][..], |number| &program.definitions[number].comments);
            let lines = self.section(|emitter| emitter.definition(needed, comments));
            let is_long = match needed {
                Needed::Definition(Defined::Type(ty)) => {
                    self.types.record(ty).is_some() || self.types.ordinal(ty).is_some()
                }
                Needed::Definition(Defined::Constant(_)) => false,
                Needed::Places(_) => true,
            };
            sections.push((
                number.unwrap_or(usize::MAX),
                is_long,
                comments.first() == Some(&Comment::EmptyLine),
                lines,
            ));
        }
        sections.sort_by_key(|section| section.0);
        let (mut all, mut was_long) = (Lines::default(), false);
        for (_, is_long, is_set_apart, lines) in sections {
            if std::mem::replace(&mut was_long, is_long) || is_long || is_set_apart {
                all.empty();
            }
            all.append(lines);
        }
        all
    }

    fn definition(&mut self, needed: Needed, comments: &[Comment]) {
        let ty = match needed {
            Needed::Places(ty) => return self.declare_places(ty),
            Needed::Definition(Defined::Type(ty)) => ty,
            Needed::Definition(Defined::Constant(constant)) => {
                let line = self.constant_declaration(constant);
                return self.lines.commented(comments, line);
            }
        };
        let name = self.names.types[&ty].clone();
        match (self.types.shape(ty), &self.types.list[ty].alias) {
            (Shape::Record(record), _) => self.declare_record(&name, ty, record, comments),
            (Shape::Ordinal(Ordinal { class: Class::Enumeration(number), .. }), _) => {
                self.declare_enumeration(&name, number, comments)
            }
            (_, alias) => {
                let original = self.type_name(alias.as_ref().map_or(NOTHING, |alias| alias.1));
                self.lines.commented(comments, code!["type ", name, " = ", original, ";"])
            }
        }
    }

    fn declare_record(&mut self, name: &str, ty: TypeId, record: usize, comments: &[Comment]) {
        let (types, fields) = (self.types, &self.types.records[record].fields);
        let parts = types.with_parts(vec![ty]);
        let is_opaque = |&part: &TypeId| {
            types.item(part).is_some() || part == TEXT || self.program.is_place_pointer(part)
        };
        let has_floats =
            parts.iter().any(|&part| types.precision(part).is_some() && !types.is_extended(part));
        let more = match (parts.iter().any(is_opaque), has_floats) {
            (true, _) => String::new(),
            (_, true) => ", Debug, PartialEq, PartialOrd".into(),
            _ => format!(", {SCALAR_DERIVES}"),
        };
        self.lines.comments_above(comments);
        self.lines.push(format!(
            "#[derive(Clone, {}Default{})]",
            if types.is_copy(ty) { "Copy, " } else { "" },
            more
        ));
        self.lines.open(code!["struct ", name]);
        self.lines.comments_after(comments);
        for (number, field) in fields.iter().enumerate() {
            let is_read = !more.is_empty()
                || self.byte_types.contains(&ty)
                || self.lints.read_fields.contains(&(ty, number));
            let allow = if is_read { "" } else { "#[allow(dead_code)] " };
            let line = code![
                allow,
                self.names.fields[record][number].clone(),
                ": ",
                self.type_name(field.ty),
                ","
            ];
            self.lines.commented(&field.comments, line);
        }
        self.lines.close();
        if self.byte_types.contains(&ty) {
            self.open_impl("Memory", name);
            self.lines.push(format!("const SIZE: i64 = {};", types.size(ty)));
            self.lines.open("fn visit(&mut self, start: i64, window: &mut Window)");
            for (field, offset) in
                self.names.fields[record].iter().zip(types.offsets(&types.records[record]))
            {
                self.lines.push(format!("self.{field}.visit(start + {offset}, window);"));
            }
            self.close_impl();
        }
    }

    fn declare_enumeration(&mut self, name: &str, number: usize, comments: &[Comment]) {
        let (Enumeration { ty, values }, variants) =
            (&self.types.enumerations[number], self.names.enumerators[number].clone());
        self.lines.comments_above(comments);
        self.lines.push(format!("#[derive(Clone, Copy, {SCALAR_DERIVES})]"));
        self.lines.open(code!["enum ", name]);
        self.lines.comments_after(comments);
        // Zeroed memory holds 0, so that needs a variant even if the Pascal has no name for it.
        let mut zero = variants[0].clone();
        let lacks_zero = values[0].value != 0;
        if lacks_zero {
            zero = "Unset".to_string();
            while variants.contains(&zero) {
                zero += "Value";
            }
            self.lines.push(format!("{zero},"));
        }
        let mut next = i128::from(lacks_zero);
        for (variant, &Enumerator { value, .. }) in variants.iter().zip(values) {
            self.lines.push(if value == next {
                format!("{variant},")
            } else {
                format!("{variant} = {value},")
            });
            next = value + 1;
        }
        self.lines.close();

        self.open_impl("Default", name);
        self.lines.open("fn default() -> Self");
        self.lines.push(format!("Self::{zero}"));
        self.close_impl();

        self.open_impl("Ordinal", name);
        self.lines.open("fn ordinal(self) -> i64");
        self.lines.push("self as i64");
        self.close_impl();

        self.open_impl("Enumeration", name);
        let all = Code::separated(variants.iter().map(|variant| format!("Self::{variant}").into()));
        self.lines.push(code!["const VALUES: &'static [Self] = &[", all, "];"]);
        self.lines.close();

        if self.written_types.contains(ty) {
            self.open_impl("std::fmt::Display", name);
            self.lines.open("fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result");
            self.lines.open("match self");
            for (variant, value) in variants.iter().zip(values) {
                self.lines.push(format!("Self::{} => out.pad({:?}),", variant, value.name));
            }
            if lacks_zero {
                let stop = self.run_time("stop");
                self.lines.push(code![
                    format!("Self::{zero} => "),
                    stop,
                    "(107, \"a value has no name\"),"
                ]);
            }
            self.lines.close();
            self.close_impl();
        }
    }

    fn open_impl(&mut self, trait_name: &str, name: &str) {
        self.lines.empty();
        self.lines.open(format!("impl {trait_name} for {name}"));
    }

    /// Closes its one function too.
    fn close_impl(&mut self) {
        self.lines.close();
        self.lines.close();
    }
}
