//! Labels, constants, types and variables.

use super::*;

impl Parser {
    /// block = {labels | constants | types | variables | routine} "begin" statements "end"
    pub fn block(&mut self) -> Result<()> {
        loop {
            if self.accept("label") {
                self.separated(Parser::label_declaration)?;
                self.expect(";")?;
            } else if self.accept("const") {
                self.section(Parser::constant_declaration)?;
            } else if self.accept("type") {
                self.section(Parser::type_declaration)?;
                self.close_pointers()?;
            } else if self.accept("var") {
                self.section(Parser::variable_declaration)?;
            } else if self.is_any("procedure function constructor destructor operator") {
                self.nested(Parser::routine_declaration)?;
            } else {
                break;
            }
        }
        self.expect("begin")?;
        let mut body = std::mem::take(&mut self.program.routines[self.routine].body);
        self.statements(&mut body, "end")?;
        self.program.routines[self.routine].body = body;
        Ok(())
    }

    /// Each declaration says in which list it belongs, and the comments around it go there too.
    fn section(&mut self, declaration: fn(&mut Parser) -> Result<Declaration>) -> Result<()> {
        loop {
            let above = std::mem::take(&mut self.comments);
            let declared = declaration(self)?;
            self.expect(";")?;
            let trailing = self.trailing_comments();
            let list = match &declared {
                Declaration::Variables(group) => match self.program.variables[group[0]].owner {
                    Some(routine) => &mut self.program.routines[routine].locals,
                    None => &mut self.program.globals,
                },
                _ => &mut self.program.definitions,
            };
            list.extend(above.into_iter().map(Declaration::Comment));
            list.push(declared);
            list.extend(trailing.into_iter().map(Declaration::Comment));
            if !self.is_name() {
                return Ok(());
            }
        }
    }

    pub fn trailing_comments(&mut self) -> Vec<Comment> {
        let count = self
            .comments
            .iter()
            .take_while(|comment| matches!(comment, Comment::Trailing(_)))
            .count();
        self.comments.drain(..count).collect()
    }

    fn label_declaration(&mut self) -> Result<()> {
        let name = if self.token().kind == Kind::Number { self.advance() } else { self.name()? };
        self.program.labels.push((name.spelling.clone(), name.position));
        self.declare(&name, Symbol::Label(self.program.labels.len() - 1))
    }

    /// constant = name "=" expression | name ":" type "=" initial
    fn constant_declaration(&mut self) -> Result<Declaration> {
        let name = self.name()?;
        let ty = if self.accept(":") { Some(self.complete_type()?) } else { None };
        self.expect("=")?;
        let value = match ty {
            Some(ty) => self.initial_value(ty)?,
            None => self.constant()?,
        };
        // A typed constant is a global that starts with a value. A set cannot be a Rust constant.
        if ty.is_some() || value.constant.is_none() {
            let variable = self.program.add_variable(
                &name.spelling,
                ty.unwrap_or(value.ty),
                None,
                Role::Plain,
            );
            if ty.is_none() {
                self.program.variables[variable].role = Role::Const;
            }
            let target = self.program.variable(variable);
            self.initial.push(Statement::new(Action::Assign, vec![target.clone(), value]));
            self.declare(&name, Symbol::Value(target))?;
            return Ok(Declaration::Variables(vec![variable]));
        }
        let named = self.name_constant(&name.spelling, value);
        self.declare(&name, Symbol::Value(named))?;
        Ok(Declaration::Constant(self.program.constants.len() - 1))
    }

    pub fn name_constant(&mut self, name: &str, value: Expression) -> Expression {
        let mut named =
            Expression::new(Node::Named(self.program.constants.len()), Vec::new(), value.ty);
        named.constant = value.constant.clone();
        self.program.constants.push((name.to_string(), value));
        named
    }

    /// A constant expression, which may be a set.
    pub fn constant(&mut self) -> Result<Expression> {
        let value = self.expression()?;
        self.check_constant(&value)?;
        Ok(value)
    }

    pub fn check_constant(&self, value: &Expression) -> Result<()> {
        match value.node {
            _ if value.constant.is_some() => Ok(()),
            Node::Variable(variable) if self.program.variables[variable].role == Role::Const => {
                Ok(())
            }
            Node::Set | Node::Range | Node::Binary(..) | Node::Convert(_) => {
                value.operands.iter().try_for_each(|operand| self.check_constant(operand))
            }
            Node::Address => Ok(()),
            _ => self.fail("expected a constant"),
        }
    }

    /// initial = expression | "(" initial {"," initial} ")" | "(" {name ":" initial ";"} ")"
    fn initial_value(&mut self, ty: TypeId) -> Result<Expression> {
        let items = match self.types().shape(ty) {
            Shape::Array { index, item } => {
                let count = self.types().count(index);
                let items = if self.types().is_char_array(ty) && !self.is("(") {
                    self.characters(count)?
                } else {
                    self.expect("(")?;
                    let items = self
                        .separated(|parser| parser.nested(|parser| parser.initial_value(item)))?;
                    self.expect(")")?;
                    items
                };
                if items.len() as i128 != count {
                    return self.fail(format!("expected {} items, found {}", count, items.len()));
                }
                items
            }
            Shape::Record(record) => self.initial_fields(record)?,
            _ => {
                let value = self.constant()?;
                return self.convert(value, ty);
            }
        };
        Ok(Expression::new(Node::List, items, ty))
    }

    fn characters(&mut self, count: i128) -> Result<Vec<Expression>> {
        let value = self.constant()?;
        match self.convert(value, ANSISTRING)?.constant {
            Some(Constant::Text(mut bytes)) if count < 1 << 16 => {
                bytes.resize(bytes.len().max(count as usize), 0);
                Ok(bytes.into_iter().map(|byte| Expression::ordinal(byte.into(), CHAR)).collect())
            }
            _ => self.unported("this value for an array of characters"),
        }
    }

    fn initial_fields(&mut self, record: usize) -> Result<Vec<Expression>> {
        self.expect("(")?;
        let mut values = Vec::new();
        while self.is_name() {
            let name = self.advance();
            let declared = &self.types().records[record];
            if declared.field_numbers.get(&name.text) != Some(&values.len()) {
                return self.fail(format!("{} is not the record's next field", name.spelling));
            }
            let ty = declared.fields[values.len()].ty;
            self.expect(":")?;
            values.push(self.nested(|parser| parser.initial_value(ty))?);
            if !self.accept(";") {
                break;
            }
        }
        self.expect(")")?;
        Ok(values)
    }

    /// type declaration = name "=" type
    fn type_declaration(&mut self) -> Result<Declaration> {
        let name = self.name()?;
        self.expect("=")?;
        self.accept("type");
        if self.is("class") && self.mode.is_object_pascal() {
            return self.class_declaration(&name);
        }
        let original = self.type_specifier()?;
        let ty = self.alias(&name.spelling, original);
        self.declare(&name, Symbol::Type(ty))?;
        Ok(Declaration::Type(ty))
    }

    pub fn alias(&mut self, name: &str, original: TypeId) -> TypeId {
        let types = &mut self.program.types;
        let ty = types.add(types.shape(original));
        types.list[ty].alias = Some((name.to_string(), original));
        types.list[ty].bounds = types.list[original].bounds.clone();
        ty
    }

    /// variables = names ":" type ["=" initial | "absolute" variable]
    fn variable_declaration(&mut self) -> Result<Declaration> {
        let names = self.names()?;
        self.expect(":")?;
        let ty = self.complete_type()?;
        if names.len() == 1 && self.accept("absolute") {
            return self.absolute(&names[0], ty);
        }
        let owner = Some(self.routine).filter(|&routine| routine != MAIN);
        let mut group = Vec::new();
        for name in &names {
            group.push(self.program.add_variable(&name.spelling, ty, owner, Role::Plain));
            self.declare(name, Symbol::Value(self.program.variable(group[group.len() - 1])))?;
        }
        if names.len() == 1 && self.accept("=") {
            let parts = vec![self.program.variable(group[0]), self.initial_value(ty)?];
            let block =
                owner.map_or(&mut self.initial, |routine| &mut self.program.routines[routine].body);
            block.push(Statement::new(Action::Assign, parts));
        }
        Ok(Declaration::Variables(group))
    }

    /// Another name for a variable, or for the first item or field of one.
    fn absolute(&mut self, name: &Token, ty: TypeId) -> Result<Declaration> {
        let mut place = self.factor()?;
        while !self.types().are_equal(place.ty, ty) {
            place = match self.types().shape(place.ty) {
                Shape::Array { index, .. } => {
                    let first = self.bound(index, false);
                    self.index(place, first)?
                }
                Shape::Record(record) if !self.types().records[record].fields.is_empty() => {
                    Expression::new(
                        Node::Field(0),
                        vec![place],
                        self.types().records[record].fields[0].ty,
                    )
                }
                Shape::ShortString(_) if self.types().same(ty) == BYTE => {
                    let length = self.index(place, Expression::ordinal(0, SHORTINT))?;
                    Expression::new(Node::Convert(Conversion::Cast), vec![length], BYTE)
                }
                _ => return self.unported("`absolute` over a variable of another type"),
            };
        }
        if place.constant.is_some() || place.has_calls() {
            return self.unported("`absolute` at an address");
        }
        self.declare(name, Symbol::Value(place))?;
        let note = format!(
            "{} is absolute, so the variable that it lies on stands in its place.",
            name.spelling
        );
        Ok(Declaration::Comment(Comment::Above(note)))
    }
}
