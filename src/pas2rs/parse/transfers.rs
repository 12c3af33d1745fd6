//! Values to and from text: `read`, `write`, `str`, `val` and `format`.

use super::*;

/// A format string takes no greater width, and no more decimals.
const WIDEST: i128 = 255;

impl Parser {
    /// transfer = ("read" | "readln" | "write" | "writeln") ["(" [item {"," item}] ")"]
    pub fn transfer(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let (is_read, ends_line) = (name.starts_with("read"), name.ends_with("ln"));
        let mut items = Vec::new();
        if self.accept("(") && !self.accept(")") {
            items = self.separated(Parser::item)?;
            self.expect(")")?;
        }
        let file = match items.first().map(Vec::as_slice) {
            Some([file]) if self.types().shape(file.ty) == Shape::Text => {
                let mut file = items.remove(0).remove(0);
                if file.has_calls() || items.iter().flatten().any(Expression::has_calls) {
                    self.save_indexes(&mut file, block);
                }
                file
            }
            _ => Expression::library(
                if is_read { Builtin::Input } else { Builtin::Output },
                Vec::new(),
                TEXT,
            ),
        };
        if let Some(item) = self.types().list[file.ty].file_item {
            if ends_line || items.iter().any(|parts| parts.len() > 1) {
                return self.fail("a `file of` has no lines and no widths");
            }
            items.into_iter().flatten().try_for_each(|value| {
                let statement = self.transfer_block(file.clone(), item, value, is_read, block)?;
                block.push(statement);
                Ok(())
            })
        } else if is_read {
            self.read_items(file, items, ends_line, block)
        } else {
            self.write_items(file, items, ends_line, block)
        }
    }

    /// item = expression [":" expression [":" expression]]
    fn item(&mut self) -> Result<Vec<Expression>> {
        let mut parts = vec![self.value()?];
        while parts.len() < 3 && self.accept(":") {
            let number = self.value()?;
            parts.push(self.convert(number, LONGINT)?);
        }
        Ok(parts)
    }

    fn read_items(
        &mut self,
        file: Expression,
        items: Vec<Vec<Expression>>,
        mut ends_line: bool,
        block: &mut Block,
    ) -> Result<()> {
        let count = items.len();
        for (number, mut parts) in items.into_iter().enumerate() {
            let (target, types) = (parts.remove(0), self.types());
            let is_single =
                types.class(target.ty) == Some(Class::Char) || types.is_char_array(target.ty);
            let takes_end = ends_line && number + 1 == count && !is_single;
            ends_line &= !takes_end;
            if !parts.is_empty() {
                return self.fail("an item that is read has no width");
            }
            block.push(self.read_item(file.clone(), target, takes_end)?);
        }
        if ends_line {
            block.push(Statement::Evaluate(self.with_io_switch(
                Builtin::SkipLine,
                vec![file],
                NOTHING,
            )));
        }
        Ok(())
    }

    fn read_item(
        &mut self,
        file: Expression,
        target: Expression,
        ends_line: bool,
    ) -> Result<Statement> {
        let (types, is_input) = (self.types(), file.arguments_of(Builtin::Input).is_some());
        let value = match types.shape(target.ty) {
            Shape::Array { index, .. } if types.is_char_array(target.ty) => {
                self.check_variable(&target)?;
                let is_from_zero = operators::boolean(types.range(index).0 == 0);
                let arguments = vec![self.items(target), file, is_from_zero];
                return Ok(Statement::Evaluate(self.with_io_switch(
                    Builtin::ReadChars,
                    arguments,
                    NOTHING,
                )));
            }
            Shape::ShortString(_) | Shape::AnsiString => self.with_io_switch(
                if ends_line { Builtin::ReadLine } else { Builtin::ReadText },
                vec![file],
                target.ty,
            ),
            _ if types.is_text(target.ty) => {
                self.with_io_switch(Builtin::ReadChar, vec![file], CHAR)
            }
            _ => {
                let (function, arguments) = match (is_input, ends_line) {
                    (true, false) => (Builtin::Read, Vec::new()),
                    (true, true) => (Builtin::Readln, Vec::new()),
                    (false, false) => (Builtin::ReadFrom, vec![file]),
                    (false, true) => (Builtin::ReadlnFrom, vec![file]),
                };
                self.with_io_switch(function, arguments, self.parsed_type(&target)?)
            }
        };
        self.assignment(target, value)
    }

    /// The type in which a number is taken from text, before it is stored and perhaps checked.
    fn parsed_type(&self, target: &Expression) -> Result<TypeId> {
        match (self.types().width(target.ty), self.working_type(target.ty)) {
            (Some(width), _) if self.switches().range_checks && width.bytes < 8 => Ok(INT64),
            (Some(width), _) => Ok(width.integer()),
            (_, Some(ty)) => Ok(ty),
            _ => self.mismatch("a variable for a number, a character or a string", target),
        }
    }

    fn write_items(
        &mut self,
        file: Expression,
        items: Vec<Vec<Expression>>,
        ends_line: bool,
        block: &mut Block,
    ) -> Result<()> {
        let (is_unchecked, mut written) = (self.is_unchecked_here(), Vec::new());
        for parts in items {
            let mut item = self.written_item(parts)?;
            // A routine that is called here has switches of its own.
            if is_unchecked && item.value.has_calls() {
                if !written.is_empty() {
                    let items = std::mem::take(&mut written);
                    block.push(Statement::Write {
                        file: file.clone(),
                        items,
                        ends_line: false,
                        is_unchecked,
                    });
                }
                item.value = self.temporary("value", item.value, block);
            }
            written.push(item);
        }
        block.push(Statement::Write { file, items: written, ends_line, is_unchecked });
        Ok(())
    }

    /// A value, with its width and decimals if it has them. Those that are not small constants
    /// go to the run-time with the value.
    fn written_item(&mut self, mut parts: Vec<Expression>) -> Result<Item> {
        parts[0] = self.writable(&parts)?;
        let size = |number: usize| {
            parts.get(number).map(|size| size.value().filter(|&size| size <= WIDEST))
        };
        match (size(1), size(2)) {
            (Some(None), _) | (_, Some(None)) => {
                Ok(Item { value: self.as_text(parts)?, width: None, decimals: None })
            }
            (width, decimals) => Ok(Item {
                width: width.flatten().map(|width| width.max(0) as usize),
                decimals: decimals.flatten().and_then(|decimals| usize::try_from(decimals).ok()),
                value: parts.remove(0),
            }),
        }
    }

    /// The value of an item, in a type that Rust can format as Pascal does.
    fn writable(&mut self, parts: &[Expression]) -> Result<Expression> {
        let (types, value) = (self.types(), parts[0].clone());
        match types.shape(value.ty) {
            Shape::Real(Precision::Comp) if parts.len() < 3 => {
                self.unported("writing a comp without decimals")
            }
            Shape::Real(_) if !real_of(&value).is_none_or(reals::is_finite) => {
                self.unported("writing an infinity")
            }
            Shape::Real(_) => Ok(value),
            _ if parts.len() == 3 => self.mismatch("a real before two colons", &value),
            Shape::Ordinal(Ordinal { class: Class::Boolean, .. }) => {
                Ok(Expression::library(Builtin::BooleanName, vec![value], STD_STRING))
            }
            // Rust would write a character above 127 as two bytes if it had to pad it.
            Shape::Ordinal(Ordinal { class: Class::Char, .. }) if parts.len() > 1 => {
                self.text(value)
            }
            Shape::Ordinal(_) => Ok(value),
            _ if types.is_text(value.ty) => self.text(value),
            _ => self.mismatch("a number, a boolean, a character or a string to write", &value),
        }
    }

    /// What `write` would write for an item whose value is `writable`.
    fn as_text(&mut self, mut parts: Vec<Expression>) -> Result<Expression> {
        let (value, types) = (parts.remove(0), self.types());
        if let Some(ty) = self.working_type(value.ty) {
            let full_width = match ty {
                SINGLE => 16,
                DOUBLE => 24,
                _ => 29,
            };
            let defaults = [full_width, -1].map(|size| Expression::ordinal(size, LONGINT));
            parts.extend_from_slice(&defaults[parts.len()..]);
            parts.insert(0, value);
            return Ok(Expression::library(Builtin::FormatReal, parts, STD_STRING));
        } else if matches!(types.class(value.ty), Some(Class::Enumeration(_))) && !parts.is_empty()
        {
            return self.unported("this width for an enumeration");
        }
        let text = match types.is_text(value.ty) || value.ty == STD_STRING {
            true => value,
            false => Expression::library(Builtin::ToString, vec![value], STD_STRING),
        };
        Ok(match parts.pop() {
            Some(width) if width.value() != Some(0) => {
                Expression::library(Builtin::Padded, vec![text, width], ANSISTRING)
            }
            _ => text,
        })
    }

    pub fn str_call(&mut self, _: &str, block: &mut Block) -> Result<()> {
        self.expect("(")?;
        let mut parts = self.item()?;
        self.expect(",")?;
        let target = self.value()?;
        self.expect(")")?;
        parts[0] = self.writable(&parts)?;
        let (target, text) = (self.string_variable(target)?, self.as_text(parts)?);
        block.push(self.assignment(target, text)?);
        Ok(())
    }

    pub fn val_call(&mut self, _: &str, block: &mut Block) -> Result<()> {
        let (text, mut target, code) = match &self.arguments()?[..] {
            [text, target] => (text.clone(), target.clone(), None),
            [text, target, code] => (text.clone(), target.clone(), Some(code.clone())),
            _ => return self.fail("expected a string, a variable, and one for the error"),
        };
        let (mut text, ty) = (self.text(text)?, self.parsed_type(&target)?);
        if let Some(code) = code {
            // The code is stored first, so what it could change is found before that.
            let is_touched = |value: &Expression| {
                value.has_calls() || value.any(&|part| part.whole() == code.whole())
            };
            if is_touched(&text) {
                text = self.temporary("text", text, block);
            }
            if is_touched(&target) {
                self.save_indexes(&mut target, block);
            }
            self.check_variable(&self.integer(code.clone())?)?;
            let position = Expression::library(
                Builtin::ValCode,
                vec![text.clone(), Expression::zero(ty)],
                LONGINT,
            );
            block.push(Statement::SideAssign {
                value: self.to_ordinal(position, code.ty, true),
                target: code,
            });
        }
        block.push(self.assignment(target, Expression::library(Builtin::Val, vec![text], ty))?);
        Ok(())
    }

    /// `format` with a constant pattern of `%d`, `%s` and `%f`, as a sum of strings.
    pub fn formatted(&mut self) -> Result<Expression> {
        let [pattern, list] = self.exactly()?;
        let (pattern, mut values) = match (&pattern.constant, list.node) {
            (Some(Constant::Text(pattern)), Node::Set { members }) => {
                (pattern, members.into_iter())
            }
            _ => return self.unported("`format` without a constant pattern and a list"),
        };
        let mut all = Expression::literal(Constant::Text(Vec::new()), ANSISTRING);
        let mut rest = &pattern[..];
        while !rest.is_empty() {
            let (plain, after) =
                rest.split_at(rest.iter().position(|&byte| byte == b'%').unwrap_or(rest.len()));
            let (part, used) = match after {
                [b'%', b'%', ..] if plain.is_empty() => (self.string_constant(b"%".to_vec()), 2),
                [b'%', more @ ..] if plain.is_empty() => {
                    let length = more
                        .iter()
                        .take_while(|byte| byte.is_ascii_digit() || **byte == b'.')
                        .count();
                    let sizes = String::from_utf8_lossy(&more[..length]).into_owned();
                    (
                        self.format_item(&sizes, more.get(length).copied(), values.next())?,
                        length + 2,
                    )
                }
                _ => (self.string_constant(plain.to_vec()), plain.len()),
            };
            all = self.binary("+", all, part)?;
            rest = &rest[used..];
        }
        self.convert(all, ANSISTRING)
    }

    fn format_item(
        &mut self,
        sizes: &str,
        letter: Option<u8>,
        value: Option<Expression>,
    ) -> Result<Expression> {
        let (width, decimals) = sizes.split_once('.').unwrap_or((sizes, ""));
        // Free Pascal keeps these in a byte, and so pads by 44 for a width of 300.
        if [width, decimals].iter().any(|size| !size.is_empty() && size.parse::<u8>().is_err()) {
            return self.unported("a width over 255 in `format`");
        }
        let number = |digits: &str, otherwise: u8| {
            Expression::ordinal(digits.parse().unwrap_or(otherwise).into(), LONGINT)
        };
        let text = match (letter.map(|letter| letter.to_ascii_lowercase()), value) {
            (Some(b'd'), Some(value)) if decimals.is_empty() => {
                self.as_text(vec![self.integer(value)?, number(width, 0)])?
            }
            (Some(b's'), Some(value)) if decimals.is_empty() => {
                let text = self.text(value)?;
                self.as_text(vec![text, number(width, 0)])?
            }
            (Some(b'f'), Some(value)) if self.types().precision(value.ty).is_some() => {
                let operands =
                    vec![self.to_real(value, EXTENDED)?, number(width, 0), number(decimals, 2)];
                Expression::library(Builtin::FormatFixed, operands, STD_STRING)
            }
            _ => return self.unported("this pattern for `format`"),
        };
        self.text(text)
    }
}
