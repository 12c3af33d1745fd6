//! The grammar of expressions.

use super::*;
use crate::tokens::radix;

impl Parser {
    /// An expression on the right of `:=`, or an argument.
    pub fn value(&mut self) -> Result<Expression> {
        let outer = std::mem::replace(&mut self.is_in_value, true);
        let value = self.expression();
        self.is_in_value = outer;
        value
    }

    /// expression = sum {("=" | "<>" | "<" | "<=" | ">" | ">=" | "in") sum}
    pub fn expression(&mut self) -> Result<Expression> {
        self.chain("= <> < <= > >= in", Parser::sum)
    }

    /// sum = term {("+" | "-" | "or" | "xor") term}
    pub fn sum(&mut self) -> Result<Expression> {
        self.chain("+ - or xor", Parser::term)
    }

    /// term = power {("*" | "/" | "div" | "mod" | "and" | "shl" | "shr" | "><") power}
    fn term(&mut self) -> Result<Expression> {
        self.chain("* / div mod and shl shr ><", Parser::power)
    }

    /// power = factor {"**" factor}
    fn power(&mut self) -> Result<Expression> {
        self.chain("**", Parser::factor)
    }

    fn chain(
        &mut self,
        signs: &str,
        operand: fn(&mut Parser) -> Result<Expression>,
    ) -> Result<Expression> {
        let mut left = operand(self)?;
        while self.is_any(signs) {
            let sign = self.advance().text;
            let right = operand(self)?;
            left = self.binary(&sign, left, right)?;
            self.check_depth(left.height)?;
        }
        Ok(left)
    }

    pub fn factor(&mut self) -> Result<Expression> {
        self.nested(Parser::any_factor)
    }

    /// factor = number | string | "nil" | designator | "(" expression ")" | "[" members "]"
    ///     | ("-" | "+") power | "not" factor | "@" designator
    fn any_factor(&mut self) -> Result<Expression> {
        let value = if self.is_name() {
            let is_qualified = self.skip_unit_name();
            return self.designator(is_qualified, false);
        } else if self.token().kind == Kind::Number {
            return self.number();
        } else if self.is("^") || matches!(self.token().kind, Kind::Literal(_)) {
            let bytes = self.literal()?;
            match bytes[..] {
                [only] => Expression::ordinal(only.into(), CHAR),
                _ => self.string_constant(bytes),
            }
        } else if self.accept("(") {
            let value = self.expression()?;
            self.expect(")")?;
            value
        } else if self.accept("[") {
            self.set_constructor()?
        } else if self.is_any("- + not") {
            let sign = self.advance().text;
            let operand = if sign == "not" { self.factor()? } else { self.power()? };
            self.unary(&sign, operand)?
        } else if self.accept("nil") {
            Expression::zero(POINTER)
        } else if self.accept("@") {
            return self.address();
        } else if self.accept("string") {
            let ty = self.default_string();
            let [value] = self.exactly()?;
            self.convert(value, ty)?
        } else {
            return self.expected("an expression");
        };
        self.selectors(value)
    }

    /// string = {literal | "^" letter}, where `^M` is the character that Ctrl-M types.
    fn literal(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        loop {
            if let Kind::Literal(piece) = self.token().kind.clone() {
                self.advance();
                bytes.extend(piece);
            } else if self.accept("^") {
                match *self.token().spelling.as_bytes() {
                    [letter] => bytes.push(letter.to_ascii_uppercase() ^ 0x40),
                    _ => return self.expected("one letter after `^`"),
                }
                self.advance();
            } else if self.switches().has_code_page && !bytes.is_ascii() {
                return self
                    .fail("{$codepage} would convert this text; without it, the bytes are kept");
            } else {
                return Ok(bytes);
            }
        }
    }

    fn number(&mut self) -> Result<Expression> {
        let text = self.advance().text;
        let base = radix(text.as_bytes()[0]);
        match u64::from_str_radix(&text[usize::from(base != 10)..], base) {
            Ok(bits) => {
                let value = if base == 10 { i128::from(bits) } else { i128::from(bits as i64) };
                let node = Node::Literal { is_hexadecimal: base == 16 && value >= 0 };
                Ok(Expression { node, ..integers::constant(value) })
            }
            Err(_) if base == 10 => self.real_literal(&text),
            Err(_) => self.fail("this is not a number of at most 64 bits"),
        }
    }

    pub fn string_constant(&self, bytes: Vec<u8>) -> Expression {
        let ty = if bytes.len() > 255 { ANSISTRING } else { self.default_string() };
        Expression::literal(Constant::Text(bytes), ty)
    }

    /// member = expression [".." expression]
    pub fn member_of_set(&mut self) -> Result<Expression> {
        let first = self.expression()?;
        if !self.accept("..") {
            return Ok(first);
        }
        let last = self.expression()?;
        if self.types().class(first.ty).is_none()
            || self.types().class(first.ty) != self.types().class(last.ty)
        {
            return self.fail("the bounds of a range must be ordinals of one type");
        }
        let ty = first.ty;
        Ok(Expression::new(Node::Range { first: first.into(), last: last.into() }, ty))
    }

    /// Brackets around anything but ordinals of one kind can still be an argument for an open
    /// array.
    fn set_constructor(&mut self) -> Result<Expression> {
        let members = if self.is("]") { Vec::new() } else { self.operands(Parser::member_of_set)? };
        self.expect("]")?;
        let class = members.first().map(|first| self.types().class(first.ty));
        let item = match class {
            None => NOTHING,
            Some(class)
                if class.is_none()
                    || members.iter().any(|member| self.types().class(member.ty) != class) =>
            {
                return Ok(Expression::new(Node::Set { members }, NOTHING))
            }
            Some(Some(Class::Integer)) => BYTE,
            Some(Some(Class::Char)) => CHAR,
            _ => members[0].ty,
        };
        Ok(Expression::new(Node::Set { members }, self.program.types.add(Shape::Set(item))))
    }

    fn address(&mut self) -> Result<Expression> {
        let routines =
            self.meanings(&self.token().text).find(|symbol| !matches!(symbol, Symbol::OwnName(_)));
        if let Some(Symbol::Routines(overloads)) = routines {
            self.advance();
            return self.routine_value(&overloads);
        }
        let place = self.factor()?;
        if matches!(self.types().shape(place.ty), Shape::Routine(_)) && self.mode.is_borland() {
            return Ok(place);
        } else if !place.is_place() {
            return self.fail("expected a variable after @");
        }
        self.program.addressed_types.insert(self.program.types.same(place.ty));
        let ty = self.program.types.add_pointer(place.ty);
        Ok(Expression::new(Node::Address { place: place.into() }, ty))
    }

    /// Passes the `system.` of `system.halt`.
    pub fn skip_unit_name(&mut self) -> bool {
        let name = &self.token().text;
        let is_unit =
            self.units.contains(name) && self.is_at(1, ".") && self.meanings(name).next().is_none();
        if is_unit {
            self.advance();
            self.advance();
        }
        is_unit
    }

    /// designator = name [arguments] selectors. `is_call` is for a name that is a whole statement.
    pub fn designator(&mut self, is_qualified: bool, is_call: bool) -> Result<Expression> {
        let name = self.name()?;
        let is_call = is_call || self.is("(") || (self.is_in_value && self.mode.is_borland());
        let own = self
            .meanings(&name.text)
            .find(|symbol| !(is_call && matches!(symbol, Symbol::OwnName(_))));
        let value = match own.filter(|_| !is_qualified).or_else(|| self.predefined(&name.text)) {
            Some(Symbol::Value(value)) => value,
            Some(Symbol::OwnName(routine)) => self.program.variable(
                self.program.routines[routine].result.expect("only a function has an own name"),
            ),
            Some(Symbol::Type(ty)) if self.types().is_class(ty) && self.accept(".") => {
                self.construction(ty)?
            }
            Some(Symbol::Type(ty)) => {
                let [value] = self.exactly()?;
                self.cast(value, ty)?
            }
            Some(Symbol::Routines(overloads)) => self.named_call(&name, &overloads)?,
            Some(Symbol::Methods(overloads, object)) => self.method_call(&overloads, object)?,
            Some(Symbol::Label(_)) => return self.fail("a label is not a value"),
            None => self.standard_function(&name)?,
        };
        self.selectors(value)
    }

    fn named_call(&mut self, name: &Token, overloads: &[RoutineId]) -> Result<Expression> {
        let first = &self.program.routines[overloads[0]];
        let needs_more = first.result.is_none() || first.parameters.len() > first.defaults.len();
        if self.mode.is_borland() && self.is_in_value && !self.is("(") && needs_more {
            return self.routine_value(overloads);
        }
        let arguments = self.arguments()?;
        // An overload may be in an outer scope, or in the library.
        let mut all = overloads.to_vec();
        if self.best_routine(&all, &arguments)?.is_none() {
            let outer = self.meanings(&name.text).filter_map(|symbol| match symbol {
                Symbol::Routines(outer) => Some(outer),
                _ => None,
            });
            all = outer.flatten().collect();
            if self.best_routine(&all, &arguments)?.is_none() {
                if let Ok(call) = self.library_call(name, arguments.clone()) {
                    return Ok(call);
                }
            }
        }
        self.call(&all, arguments)
    }

    fn method_call(&mut self, overloads: &[RoutineId], object: Expression) -> Result<Expression> {
        let mut arguments = self.arguments()?;
        arguments.insert(0, object);
        self.call(overloads, arguments)
    }

    /// construction = class "." constructor arguments
    fn construction(&mut self, class: TypeId) -> Result<Expression> {
        let name = self.name()?;
        let record = self.types().target(class).and_then(|target| self.types().record(target));
        let overloads =
            record.and_then(|record| record.methods.get(&name.text)).cloned().unwrap_or_default();
        match overloads.first() {
            Some(&first) if self.program.routines[first].is_constructor => {
                self.method_call(&overloads, self.new_target(class)?)
            }
            None if name.text == "create" && self.arguments()?.is_empty() => self.new_target(class),
            _ => self.fail(format!("{} is not a constructor", name.spelling)),
        }
    }

    /// The record that a class stands for. Delphi lets any pointer to one go without its `^`.
    pub fn opened(&self, value: Expression) -> Expression {
        match self.types().target(value.ty) {
            Some(target) if self.mode == Mode::Delphi || self.types().is_class(value.ty) => {
                value.dereferenced(target)
            }
            _ => value,
        }
    }

    /// selectors = {"[" expression {"," expression} "]" | "." name | "^" | arguments}
    fn selectors(&mut self, mut value: Expression) -> Result<Expression> {
        loop {
            self.check_depth(value.height)?;
            value = if self.accept("[") {
                for index in self.separated(Parser::expression)? {
                    value = self.index(self.opened(value), index)?;
                }
                if self.is("..") {
                    return self.unported("a slice of an array");
                }
                self.expect("]")?;
                value
            } else if self.accept("^") {
                match self.types().target(value.ty) {
                    Some(NOTHING) => return self.unported("`^` on an untyped pointer"),
                    Some(target) => value.dereferenced(target),
                    None => return self.mismatch("a pointer", &value),
                }
            } else if self.is(".")
                && self.tokens.get(self.at + 1).is_some_and(|next| next.kind == Kind::Word)
            {
                self.advance();
                self.selected(self.opened(value))?
            } else if let (Shape::Routine(caller), true) =
                (self.types().shape(value.ty), self.is("("))
            {
                self.method_call(&[caller], value)?
            } else {
                return Ok(value);
            };
        }
    }

    fn selected(&mut self, record: Expression) -> Result<Expression> {
        let name = self.advance();
        let is_class = self.types().record(record.ty).is_some_and(|declared| declared.is_class);
        let is_free = is_class && name.text == "free" && self.member(&record, "free").is_none();
        match (self.member(&record, if is_free { "destroy" } else { &name.text }), record.node) {
            (Some(Symbol::Value(field)), _) => Ok(field),
            (Some(Symbol::Methods(overloads, object)), _) => self.method_call(&overloads, object),
            (_, Node::Dereference { pointer })
                if is_class && (is_free || name.text == "destroy") =>
            {
                self.exactly::<0>()?;
                self.disposal(*pointer)
            }
            _ => self.fail(format!(
                "{} has no field {}",
                self.types().describe(record.ty),
                name.spelling
            )),
        }
    }

    pub fn index(&mut self, array: Expression, index: Expression) -> Result<Expression> {
        let (class, item) = match self.types().shape(array.ty) {
            Shape::Array { index, item } => (self.types().class(index), item),
            Shape::Open(item) | Shape::Dynamic(item) => (Some(Class::Integer), item),
            Shape::ShortString(_) | Shape::AnsiString => (Some(Class::Integer), CHAR),
            Shape::Pointer(_) => return self.unported("an index on a pointer"),
            _ => return self.mismatch("an array or a string", &array),
        };
        if self.types().class(index.ty) != class {
            return self.fail(format!("{} cannot be this index", self.types().describe(index.ty)));
        } else if array.constant.is_some() && self.types().is_string(array.ty) {
            return Ok(Expression::library(Builtin::CharAt, vec![array, index], CHAR));
        }
        let is_checked = self.switches().range_checks;
        Ok(Expression::new(
            Node::Index { array: array.into(), index: index.into(), is_checked },
            item,
        ))
    }

    /// Any array as an open one.
    pub fn items(&mut self, array: Expression) -> Expression {
        match self.types().shape(array.ty) {
            Shape::Array { index, .. } => {
                let [first, last] = [false, true].map(|is_high| self.bound(index, is_high));
                self.slice(array, first, last, true)
            }
            Shape::Dynamic(item) => {
                let ty = self.program.types.add(Shape::Open(item));
                Expression::new(Node::Items { array: array.into() }, ty)
            }
            _ => array,
        }
    }

    pub fn slice(
        &mut self,
        array: Expression,
        first: Expression,
        end: Expression,
        includes_end: bool,
    ) -> Expression {
        let item = self.types().item(array.ty).unwrap_or(NOTHING);
        let node =
            Node::Slice { array: array.into(), first: first.into(), end: end.into(), includes_end };
        Expression::new(node, self.program.types.add(Shape::Open(item)))
    }
}
