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

    fn section(&mut self, declaration: fn(&mut Parser) -> Result<()>) -> Result<()> {
        declaration(self)?;
        while self.is_name() {
            declaration(self)?;
        }
        Ok(())
    }

    /// Passes the `;` that ends a declaration, and adds its trailing comments to those above it.
    fn end_declaration(&mut self, mut above: Vec<Comment>) -> Result<Vec<Comment>> {
        above.extend(self.comments.drain(..).filter(|comment| *comment != Comment::EmptyLine));
        self.expect(";")?;
        above.append(&mut self.trailing_comments());
        Ok(above)
    }

    /// Gives variables that are declared together their comments.
    fn comment_on(&mut self, variables: &[VariableId], comments: Vec<Comment>) {
        for &variable in variables {
            self.program.variables[variable].comments = Some(self.program.variable_comments.len());
        }
        self.program.variable_comments.push(comments);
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
        let label = self.program.add_label(Some(name.spelling.clone()), name.position);
        self.declare(&name, Symbol::Label(label))
    }

    /// constant = name "=" expression | name ":" type "=" initial
    fn constant_declaration(&mut self) -> Result<()> {
        let above = std::mem::take(&mut self.comments);
        let name = self.name()?;
        let ty = if self.accept(":") { Some(self.complete_type()?) } else { None };
        self.expect("=")?;
        let value = match ty {
            Some(ty) => self.initial_value(ty)?,
            None => self.constant()?,
        };
        let comments = self.end_declaration(above)?;
        if ty.is_none() && value.constant.is_some() {
            let named = self.program.add_constant(&name.spelling, value, comments);
            return self.declare(&name, Symbol::Value(named));
        }
        // A typed constant is a global that starts with a value. So is a set, which cannot be
        // changed.
        let role = if ty.is_some() { Role::Plain } else { Role::Const };
        let variable =
            self.program.add_variable(&name.spelling, ty.unwrap_or(value.ty), None, role);
        self.comment_on(&[variable], comments);
        self.program.typed_constants.push(variable);
        let target = self.program.variable(variable);
        self.initial.push(Statement::Assign { target: target.clone(), value });
        self.declare(&name, Symbol::Value(target))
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
            // A `const` parameter has the same role as a constant, but it has an owner.
            Node::Variable(variable)
                if matches!(
                    self.program.variables[variable],
                    Variable { role: Role::Const, owner: None, .. }
                ) =>
            {
                Ok(())
            }
            Node::Set { .. } | Node::Range { .. } | Node::Binary { .. } | Node::Convert { .. } => {
                value.children().into_iter().try_for_each(|child| self.check_constant(child))
            }
            Node::Address { .. } => Ok(()),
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
        Ok(Expression::new(Node::List { items }, ty))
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
        values.extend(
            self.types().records[record].fields[values.len()..]
                .iter()
                .map(|field| Expression::zero(field.ty)),
        );
        Ok(values)
    }

    /// type declaration = name "=" type
    fn type_declaration(&mut self) -> Result<()> {
        let above = std::mem::take(&mut self.comments);
        let name = self.name()?;
        if self.is("<") || (name.text == "generic" && self.is_name()) {
            return self.unported("a generic type");
        }
        self.expect("=")?;
        self.accept("type");
        let ty = if self.is("class") && self.mode.is_object_pascal() {
            self.class_declaration(&name)?
        } else {
            let original = self.type_specifier()?;
            let ty = self.alias(&name.spelling, original);
            self.declare(&name, Symbol::Type(ty))?;
            Some(ty)
        };
        let comments = self.end_declaration(above)?;
        self.program
            .definitions
            .extend(ty.map(|ty| Definition { subject: Defined::Type(ty), comments }));
        Ok(())
    }

    pub fn alias(&mut self, name: &str, original: TypeId) -> TypeId {
        let types = &mut self.program.types;
        let ty = types.add(types.shape(original));
        types.list[ty].alias = Some((name.to_string(), original));
        types.list[ty].bounds = types.list[original].bounds.clone();
        types.list[ty].file_item = types.list[original].file_item;
        ty
    }

    /// variables = names ":" type ["=" initial | "absolute" variable]
    fn variable_declaration(&mut self) -> Result<()> {
        // A comment after a comma is about the names before it, and ends their group.
        let mut groups = vec![(std::mem::take(&mut self.comments), vec![self.name()?])];
        while self.accept(",") {
            let (trailing, last) = (self.trailing_comments(), groups.len() - 1);
            if !trailing.is_empty()
                || self.comments.iter().any(|comment| *comment != Comment::EmptyLine)
            {
                groups[last].0.extend(trailing);
                groups.push((std::mem::take(&mut self.comments), Vec::new()));
            }
            let name = self.name()?;
            groups.last_mut().into_iter().for_each(|(_, names)| names.push(name.clone()));
        }
        self.expect(":")?;
        let ty = self.complete_type()?;
        let is_alone = groups.len() == 1 && groups[0].1.len() == 1;
        if is_alone && self.accept("absolute") {
            return self.absolute(&groups[0].1[0], ty);
        }
        let mut value =
            if is_alone && self.accept("=") { Some(self.initial_value(ty)?) } else { None };
        let last_comments = self.end_declaration(Vec::new())?;
        groups
            .last_mut()
            .into_iter()
            .for_each(|(comments, _)| comments.extend(last_comments.clone()));
        let owner = Some(self.routine).filter(|&routine| routine != MAIN);
        for (comments, names) in groups {
            let mut variables = Vec::new();
            for name in &names {
                let variable = self.program.add_variable(&name.spelling, ty, owner, Role::Plain);
                self.declare(name, Symbol::Value(self.program.variable(variable)))?;
                variables.push(variable);
            }
            if let Some(value) = value.take() {
                let store =
                    Statement::Assign { target: self.program.variable(variables[0]), value };
                owner
                    .map_or(&mut self.initial, |routine| &mut self.program.routines[routine].body)
                    .push(store);
            }
            self.comment_on(&variables, comments);
        }
        Ok(())
    }

    /// Another name for a variable, or for the first item or field of one.
    fn absolute(&mut self, name: &Token, ty: TypeId) -> Result<()> {
        let mut place = self.factor()?;
        while !self.types().are_equal(place.ty, ty) {
            place = match self.types().shape(place.ty) {
                Shape::Array { index, .. } => {
                    let first = self.bound(index, false);
                    self.index(place, first)?
                }
                Shape::Record(record) if !self.types().records[record].fields.is_empty() => {
                    place.field(0, self.types().records[record].fields[0].ty)
                }
                Shape::ShortString(_) if self.types().same(ty) == BYTE => {
                    let length = self.index(place, Expression::ordinal(0, SHORTINT))?;
                    length.converted(Conversion::Cast, BYTE)
                }
                _ => return self.unported("`absolute` over a variable of another type"),
            };
        }
        if place.constant.is_some() || place.has_calls() {
            return self.unported("`absolute` at an address");
        }
        self.end_declaration(Vec::new())?;
        self.declare(name, Symbol::Value(place))
    }
}
