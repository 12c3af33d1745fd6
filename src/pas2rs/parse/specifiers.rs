//! Type specifiers.

use super::*;

/// No variable may be larger.
const LARGEST: i128 = 1 << 36;

impl Parser {
    /// A type outside a `type` section, where no pointer can wait for its target.
    pub fn complete_type(&mut self) -> Result<TypeId> {
        let ty = self.type_specifier()?;
        self.close_pointers()?;
        Ok(ty)
    }

    pub fn close_pointers(&mut self) -> Result<()> {
        for (pointer, name) in std::mem::take(&mut self.open_pointers) {
            match self.lookup(&name.text) {
                Some(Symbol::Type(target)) => self.program.types.targets[pointer] = target,
                _ => return refuse(name.position, format!("{} is not a type", name.spelling)),
            }
        }
        Ok(())
    }

    pub fn type_specifier(&mut self) -> Result<TypeId> {
        let ty = self.nested(Parser::any_type)?;
        if self.types().size(ty) > LARGEST {
            return self.fail("this type takes more than 64 GiB");
        }
        Ok(ty)
    }

    /// type = name | subrange | enumeration | string | "^" name | ["packed"] structure | routine
    fn any_type(&mut self) -> Result<TypeId> {
        let is_packed = self.accept("packed");
        if self.accept("array") {
            self.array_type()
        } else if self.accept("record") || self.accept("object") {
            let alignment = if is_packed { 1 } else { self.field_alignment() };
            self.program.types.records.push(Record { alignment, ..Record::default() });
            self.record_type(self.types().records.len() - 1, None)
        } else if self.accept("set") {
            self.expect("of")?;
            let item = self.ordinal_type()?;
            if self.types().range(item).0 < 0 || self.types().range(item).1 > 255 {
                return self.fail("the members of a set must be from 0 to 255");
            }
            Ok(self.program.types.add(Shape::Set(item)))
        } else if self.accept("file") {
            self.file_type()
        } else if self.accept("^") {
            self.pointer_type()
        } else if self.is("procedure") || self.is("function") {
            self.procedural_type()
        } else if self.accept("string") {
            self.string_type()
        } else if self.is("(") && (self.is_at(2, ",") || self.is_at(2, ")") || self.is_at(2, "=")) {
            self.enumeration_type()
        } else if let Some(ty) = self.type_name().filter(|_| !self.is_at(1, "(")) {
            self.advance();
            Ok(ty)
        } else if self.is_name() && self.lookup(&self.token().text).is_none() && !self.is_at(1, "(")
        {
            let name = self.advance();
            self.fail(format!("the type {} is not declared, or not ported", name.spelling))
        } else {
            self.subrange_type()
        }
    }

    fn field_alignment(&self) -> i128 {
        self.switches().field_alignment.map_or(16, i128::from)
    }

    /// file = "file" "of" type. One of characters is taken as a text.
    fn file_type(&mut self) -> Result<TypeId> {
        if !self.accept("of") {
            return self.unported("a file without a type");
        }
        let item = self.type_specifier()?;
        let ty = self.program.types.add(Shape::Text);
        self.program.types.list[ty].file_item = Some(item).filter(|&item| item != CHAR);
        Ok(ty)
    }

    pub fn type_name(&self) -> Option<TypeId> {
        match self.lookup(&self.token().text) {
            Some(Symbol::Type(ty)) if self.is_name() => Some(ty),
            _ => None,
        }
    }

    pub fn default_string(&self) -> TypeId {
        [SHORTSTRING, ANSISTRING][usize::from(self.switches().long_strings)]
    }

    /// string = "string" ["[" expression "]"]
    fn string_type(&mut self) -> Result<TypeId> {
        if !self.accept("[") {
            return Ok(self.default_string());
        }
        let capacity = self.constant()?.value();
        self.expect("]")?;
        match capacity {
            Some(capacity @ 1..=255) => {
                Ok(self.program.types.add(Shape::ShortString(capacity as usize)))
            }
            _ => self.fail("a short string holds from 1 to 255 characters"),
        }
    }

    fn pointer_type(&mut self) -> Result<TypeId> {
        if self.accept("string") {
            let target = self.default_string();
            return Ok(self.program.types.add_pointer(target));
        }
        let name = self.name()?;
        self.open_pointers.push((self.types().targets.len(), name));
        Ok(self.program.types.add_pointer(NOTHING))
    }

    fn ordinal_type(&mut self) -> Result<TypeId> {
        let ty = self.type_specifier()?;
        self.types().ordinal(ty).map_or_else(|| self.fail("expected an ordinal type"), |_| Ok(ty))
    }

    /// subrange = sum ".." sum
    fn subrange_type(&mut self) -> Result<TypeId> {
        let first = self.sum()?;
        self.expect("..")?;
        let last = self.sum()?;
        match (self.types().ordinal(first.ty), first.value(), last.value()) {
            (Some(base), Some(low), Some(high))
                if self.types().class(last.ty) == Some(base.class) =>
            {
                let width = if base.class == Class::Integer {
                    subrange_width(low, high)
                } else {
                    base.width
                };
                if low > high || !width.holds((low, high)) {
                    return self.fail("this range is empty, or too wide");
                }
                let ty =
                    self.program.types.add(Shape::Ordinal(Ordinal { width, low, high, ..base }));
                self.program.types.list[ty].bounds = Some([first, last]);
                Ok(ty)
            }
            _ => self.fail("the bounds of a range must be ordinal constants of one type"),
        }
    }

    /// enumeration = "(" name ["=" expression] {"," name ["=" expression]} ")"
    fn enumeration_type(&mut self) -> Result<TypeId> {
        self.expect("(")?;
        let mut next = 0;
        let names = self.separated(|parser| {
            let name = parser.name()?;
            let value = if parser.accept("=") || parser.accept(":=") {
                parser.constant()?.value()
            } else {
                Some(next)
            };
            match value.filter(|value| (next..=i32::MAX.into()).contains(value)) {
                Some(value) => next = value + 1,
                None => {
                    return parser
                        .unported("an enumeration whose values do not rise from 0 or more")
                }
            }
            Ok((name, next - 1))
        })?;
        self.expect(")")?;
        let (class, low, high) =
            (Class::Enumeration(self.types().enumerations.len()), names[0].1, next - 1);
        let least =
            self.switches().enumeration_size.unwrap_or(if self.mode.is_borland() { 1 } else { 4 });
        let bytes = subrange_width(low, high).bytes.max(least);
        let width = Width { bytes, is_signed: bytes >= 4 };
        let ty = self.program.types.add(Shape::Ordinal(Ordinal { class, width, low, high }));
        for (name, value) in &names {
            self.declare(name, Symbol::Value(Expression::ordinal(*value, ty)))?;
        }
        let enumerators =
            names.into_iter().map(|(name, value)| Enumerator { name: name.spelling, value });
        self.program.types.enumerations.push(Enumeration { ty, values: enumerators.collect() });
        Ok(ty)
    }

    /// array = "array" ["[" type {"," type} "]"] "of" type
    fn array_type(&mut self) -> Result<TypeId> {
        let mut indexes = Vec::new();
        if self.accept("[") {
            indexes = self.separated(Parser::ordinal_type)?;
            self.expect("]")?;
        }
        self.expect("of")?;
        let item = self.type_specifier()?;
        if self.types().has_part(item, |shape| shape == Shape::Text) {
            return self.unported("an array of files");
        } else if indexes.is_empty() {
            return Ok(self.program.types.add(Shape::Dynamic(item)));
        } else if indexes.len() > 16 {
            return self.unported("an array of more than 16 dimensions");
        }
        let types = &mut self.program.types;
        Ok(indexes
            .into_iter()
            .rev()
            .fold(item, |item, index| types.add(Shape::Array { index, item })))
    }

    /// class = "class" ["(" "TObject" ")"] [members "end"]. Without members, it is only announced.
    pub fn class_declaration(&mut self, name: &Token) -> Result<Option<TypeId>> {
        self.expect("class")?;
        let pointer = match self.innermost().get(&name.text) {
            Some(&Symbol::Type(announced)) => announced,
            _ => {
                let pointer = self.program.types.add_pointer(NOTHING);
                let named = self.alias(&name.spelling, pointer);
                self.declare(name, Symbol::Type(named))?;
                named
            }
        };
        if self.is("(") && self.is_at(1, "tobject") && self.is_at(2, ")") {
            self.at += 2;
            self.advance();
        }
        match self.types().shape(pointer) {
            Shape::Pointer(target) if target > 0 && self.types().targets[target] == NOTHING => {
                if self.is(";") {
                    return Ok(None);
                }
                self.program.types.records.push(Record {
                    is_class: true,
                    alignment: 16,
                    ..Record::default()
                });
                let record = self.record_type(self.types().records.len() - 1, Some(pointer))?;
                self.program.types.targets[target] =
                    self.alias(&format!("{}_fields", name.spelling), record);
                let subject = Defined::Type(self.types().targets[target]);
                self.program.definitions.push(Definition { subject, comments: Vec::new() });
                Ok(Some(pointer))
            }
            _ => refuse(name.position, format!("{} is declared twice", name.spelling)),
        }
    }

    /// members = {visibility | names ":" type ";" | heading ";"}
    fn record_type(&mut self, record: usize, class: Option<TypeId>) -> Result<TypeId> {
        // A method may name the type that is being declared, so that is added first.
        let ty = self.program.types.add(Shape::Record(record));
        let is_prefix =
            |text: &&String| ["=", "packed", "record", "object"].contains(&text.as_str());
        let mut before = self.tokens[..self.at].iter().rev().map(|token| &token.text);
        let own_name = before.find(|text| !is_prefix(text)).cloned().unwrap_or_default();
        while !self.accept("end") {
            if self.is_any("private protected public published strict")
                && !self.is_at(1, ":")
                && !self.is_at(1, ",")
            {
                self.advance();
            } else if self.is_any("procedure function constructor destructor") {
                self.scopes.push(Scope::Names(HashMap::from([(
                    own_name.clone(),
                    Symbol::Type(class.unwrap_or(ty)),
                )])));
                self.method_declaration(record, class.unwrap_or(ty))?;
                self.scopes.pop();
            } else if self.accept("(") {
                return self.unported("inheritance");
            } else if self.accept("case") {
                return self.unported("a record with variants");
            } else if self.is_any("property class") && !self.is_at(1, ":") && !self.is_at(1, ",") {
                let word = self.advance();
                return self.unported(&format!("a member that starts with `{}`", word.text));
            } else {
                self.fields(record)?;
            }
        }
        let complete = self.program.types.add(Shape::Record(record));
        let Type { size, align, has_dynamic, .. } = self.types().list[complete];
        let first = &mut self.program.types.list[ty];
        first.size = size;
        first.align = align;
        first.has_dynamic = has_dynamic;
        Ok(ty)
    }

    fn fields(&mut self, record: usize) -> Result<()> {
        let mut comments = std::mem::take(&mut self.comments);
        let names = self.names()?;
        self.expect(":")?;
        let ty = self.type_specifier()?;
        if !self.is("end") {
            self.expect(";")?;
        }
        comments.append(&mut self.trailing_comments());
        let record = &mut self.program.types.records[record];
        for name in names {
            if record.field_numbers.insert(name.text, record.fields.len()).is_some() {
                return refuse(name.position, format!("{} is declared twice", name.spelling));
            }
            record.fields.push(Field {
                name: name.spelling,
                ty,
                comments: std::mem::take(&mut comments),
            });
        }
        Ok(())
    }

    /// `low` or `high` of an ordinal type, as it was written if it was.
    pub fn bound(&self, ty: TypeId, is_high: bool) -> Expression {
        let (low, high) = self.types().range(ty);
        let written = self.types().list[ty]
            .bounds
            .as_ref()
            .map(|bounds| bounds[usize::from(is_high)].clone());
        written.unwrap_or_else(|| {
            let (end, value) =
                if is_high { (Builtin::Greatest, high) } else { (Builtin::Least, low) };
            match self.types().width(ty) {
                Some(width) if width.bytes > 1 && value != 0 => {
                    Expression::library(end, Vec::new(), ty).with_value(Constant::Ordinal(value))
                }
                _ => Expression::ordinal(value, ty),
            }
        })
    }
}

/// Unlike a constant, a range without negative values is unsigned.
fn subrange_width(low: i128, high: i128) -> Width {
    let unsigned = [1, 2, 4].map(|bytes| Width { bytes, is_signed: false });
    unsigned
        .into_iter()
        .find(|width| width.holds((low, high)))
        .unwrap_or_else(|| narrowest((low, high)))
}
