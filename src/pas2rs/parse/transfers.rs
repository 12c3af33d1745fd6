//! Values to and from text: `read`, `write`, `str`, `val` and `format`.

use super::*;

impl Parser {
    /// transfer = ("read" | "readln" | "write" | "writeln") ["(" [item {"," item}] ")"]
    pub fn transfer(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let (is_read, is_unchecked) = (name.starts_with("read"), self.switches().no_io_checks);
        let is_range_checked = self.switches().range_checks;
        let mut items = Vec::new();
        if self.accept("(") && !self.accept(")") {
            items = self.separated(if is_read { Parser::value } else { Parser::written_item })?;
            self.expect(")")?;
        }
        let is_file = |item: &Expression| self.types().shape(item.ty) == Shape::Text;
        let has_file = items.first().map_or(false, is_file);
        if items.iter().skip(1).any(is_file) {
            return self.fail("a file can only be the first item");
        }
        let mut afterwards = Vec::new();
        for item in items.iter_mut().skip(has_file.into()).filter(|_| is_read) {
            if item.is_call_of("randseed(") {
                let seed = self.temporary("seed", item.clone(), block);
                afterwards.push(self.assignment(std::mem::replace(item, seed.clone()), seed)?);
            }
            *item = self.read_item(item.clone(), &mut afterwards)?;
        }
        let transfer = Transfer {
            is_read,
            ends_line: name.ends_with("ln"),
            has_file,
            is_unchecked,
            is_range_checked,
        };
        block.push(Statement::new(Action::Transfer(transfer), items));
        block.append(&mut afterwards);
        Ok(())
    }

    fn read_item(
        &mut self,
        place: Expression,
        afterwards: &mut Vec<Statement>,
    ) -> Result<Expression> {
        self.check_variable(&place)?;
        match self.types().shape(place.ty) {
            Shape::Array { index, .. } if self.types().is_char_array(place.ty) => {
                let text = format!("CharArray({{m}}, {})", self.types().range(index).0 == 0);
                return Ok(Expression::library(&text, vec![self.items(place)], NOTHING));
            }
            Shape::Real(Precision::Comp) if !place.has_calls() => {
                let whole = Expression::library("comp({v})", vec![place.clone()], COMP);
                afterwards.push(Statement::new(Action::Assign, vec![place.clone(), whole]));
            }
            Shape::Real(_) => {}
            _ if self.types().is_integer(place.ty) || self.types().is_text(place.ty) => {}
            _ => return self.mismatch("a number, a character or a string to read", &place),
        }
        Ok(place)
    }

    /// item = expression [":" expression [":" expression]]
    fn written_item(&mut self) -> Result<Expression> {
        let mut operands = vec![self.value()?];
        while operands.len() < 3 && self.accept(":") {
            let number = self.value()?;
            operands.push(self.convert(number, LONGINT)?);
        }
        self.formatted_item(operands)
    }

    /// A value, with its width and decimals if it has them.
    fn formatted_item(&mut self, mut operands: Vec<Expression>) -> Result<Expression> {
        let (types, value) = (self.types(), operands[0].clone());
        let hole = match types.shape(value.ty) {
            Shape::Real(Precision::Comp) if operands.len() < 3 => {
                return self.unported("writing a comp without decimals")
            }
            Shape::Real(_) => "{t}",
            _ if operands.len() == 3 => return self.mismatch("a real before two colons", &value),
            Shape::Ordinal(Ordinal { class: Class::Enumeration(number), .. }) => {
                operands.resize(2, integers::constant(0));
                let text = format!("named(&{:?}, {{v}}, {{v}})", types.enumerations[number]);
                return Ok(Expression::library(&text, operands, ANSISTRING));
            }
            Shape::Ordinal(_) => "{v}",
            Shape::Text if operands.len() == 1 => "",
            _ if types.is_text(value.ty) => {
                operands[0] = self.text(value)?;
                "{s}"
            }
            _ => {
                return self
                    .mismatch("a number, a boolean, a character or a string to write", &value)
            }
        };
        if operands.len() == 1 {
            return Ok(operands.remove(0));
        }
        Ok(Expression::library(
            &format!("({}{})", hole, ", {v}".repeat(operands.len() - 1)),
            operands,
            NOTHING,
        ))
    }

    fn item_hole(&self, item: &Expression) -> &'static str {
        match self.types().shape(item.ty) {
            Shape::Real(_) => "{t}",
            _ if self.types().is_string(item.ty) => "{s}",
            _ => "{v}",
        }
    }

    pub fn str_call(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        self.expect("(")?;
        let item = self.written_item()?;
        self.expect(",")?;
        let string = self.value()?;
        self.expect(")")?;
        if self.types().shape(item.ty) == Shape::Text {
            return self.mismatch("a number", &item);
        }
        let text = format!("str({}, {{m}})", self.item_hole(&item));
        let call = Expression::library(&text, vec![item, self.string_variable(string)?], NOTHING);
        block.push(Statement::new(Action::Evaluate, vec![call]));
        Ok(())
    }

    pub fn val_call(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        let mut operands = self.arguments()?;
        if !(2..=3).contains(&operands.len()) {
            return self.fail("expected a string, a variable, and one for the error");
        }
        operands[0] = self.text(operands[0].clone())?;
        operands[1..].iter().try_for_each(|place| self.check_variable(place))?;
        let is_real = matches!(self.types().precision(operands[1].ty), Some(precision) if precision != Precision::Comp);
        if !operands[1 + usize::from(is_real)..]
            .iter()
            .all(|place| self.types().is_integer(place.ty))
        {
            return self.fail("expected a number variable, and an integer one for the error");
        }
        // Both are stored afterwards, so the two may be parts of one array, or even the same variable.
        let is_own = |place: &Expression| matches!(place.node, Node::Variable(variable) if self.program.variables[variable].role != Role::Var);
        let mut afterwards = Vec::new();
        if operands.len() == 3
            && (!is_own(&operands[2]) || !is_own(&operands[1]) || operands[1] == operands[2])
        {
            let code = self.temporary(
                "code",
                self.typed_call("longint(0)", Vec::new(), LONGINT, LONGINT),
                block,
            );
            afterwards
                .push(self.assignment(std::mem::replace(&mut operands[2], code.clone()), code)?);
        }
        let text = ["val({s}, {m}, &mut longint(0))", "val({s}, {m}, {m})"][operands.len() - 2];
        block.push(Statement::new(
            Action::Evaluate,
            vec![Expression::library(text, operands, NOTHING)],
        ));
        block.append(&mut afterwards);
        Ok(())
    }

    /// `format` with a constant pattern of `%d`, `%s` and `%f`, as a sum of strings.
    pub fn formatted(&mut self) -> Result<Expression> {
        let [pattern, list] = self.exactly()?;
        let (pattern, mut values) = match (&pattern.constant, list.node) {
            (Some(Constant::Text(pattern)), Node::Set) => (pattern, list.operands.into_iter()),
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
            self.check_depth(all.height)?;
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
        let number = |digits: &str, otherwise: u8| {
            integers::constant(digits.parse().unwrap_or(otherwise).into())
        };
        let operands = match (letter.map(|letter| letter.to_ascii_lowercase()), value) {
            (Some(b'd'), Some(value)) if decimals.is_empty() => {
                vec![self.integer(value)?, number(width, 0)]
            }
            (Some(b's'), Some(value)) if decimals.is_empty() => {
                vec![self.text(value)?, number(width, 0)]
            }
            (Some(b'f'), Some(value)) if self.types().precision(value.ty).is_some() => {
                let operands =
                    vec![self.to_real(value, EXTENDED)?, number(width, 0), number(decimals, 2)];
                return Ok(Expression::library("fixed({t}, {v}, {v})", operands, ANSISTRING));
            }
            _ => return self.unported("this pattern for `format`"),
        };
        Ok(Expression::library("inttostr({v})", vec![self.formatted_item(operands)?], ANSISTRING))
    }
}
