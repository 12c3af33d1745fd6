//! Statements. Each rule adds to a block, so `begin` and `end` leave no node of their own.

use super::*;

impl Parser {
    /// statements = statement {";" statement}, up to the word that closes them.
    pub fn statements(&mut self, block: &mut Block, closing: &str) -> Result<()> {
        self.statement(block)?;
        while self.accept(";") {
            self.statement(block)?;
        }
        self.take_comments(block);
        if !self.accept(closing) {
            return self.expected(&format!("`;` or `{closing}`"));
        }
        Ok(())
    }

    fn statement(&mut self, block: &mut Block) -> Result<()> {
        self.take_comments(block);
        self.nested(|parser| parser.any_statement(block))
    }

    fn body(&mut self) -> Result<Block> {
        let mut block = Vec::new();
        self.statement(&mut block)?;
        Ok(block)
    }

    fn loop_body(&mut self, counter: Option<Expression>) -> Result<(LabelId, Block)> {
        self.expect("do")?;
        let label = self.new_loop();
        self.loops.push((label, counter));
        let body = self.body()?;
        self.loops.pop();
        Ok((label, body))
    }

    fn condition(&mut self) -> Result<Expression> {
        let condition = self.expression()?;
        self.convert(condition, BOOLEAN)
    }

    fn any_statement(&mut self, block: &mut Block) -> Result<()> {
        let symbol = self.meanings(&self.token().text).next();
        if let Some(Symbol::Label(label)) = symbol {
            self.advance();
            if !self.placed_labels.insert(label) {
                return self.fail("this label is placed twice");
            }
            self.expect(":")?;
            block.push(Statement::Label(label));
            self.statement(block)
        } else if self.accept("begin") {
            self.statements(block, "end")
        } else if self.accept("if") {
            self.if_statement(block)
        } else if self.accept("while") {
            let condition = self.condition()?;
            let (label, body) = self.loop_body(None)?;
            let head =
                if condition.value() == Some(1) { Head::Forever } else { Head::While(condition) };
            block.push(Statement::Loop { label, head, body });
            Ok(())
        } else if self.accept("repeat") {
            let (label, mut body) = (self.new_loop(), Vec::new());
            self.loops.push((label, None));
            self.statements(&mut body, "until")?;
            self.loops.pop();
            let test = Some(self.condition()?).filter(|condition| condition.value() != Some(0));
            let ending =
                test.map(|condition| Statement::when(condition, vec![Statement::Break(label)]));
            block.push(Statement::forever(label, body, &Vec::from_iter(ending)));
            Ok(())
        } else if self.accept("for") {
            self.for_statement(block)
        } else if self.accept("case") {
            self.case_statement(block)
        } else if self.accept("with") {
            self.with_statement(block)
        } else if self.accept("goto") {
            self.goto_statement(block)
        } else if self.accept("inherited") {
            // Without inheritance, this can only be TObject's, which does nothing.
            if self.is_any("create destroy") {
                self.advance();
                self.exactly::<0>()?;
            }
            Ok(())
        } else if self.is("var") {
            self.unported_next("`var` inside a block, as PascalABC.NET has it,")
        } else if self.is("try") && symbol.is_none() {
            self.try_statement(block)
        } else if self.is("asm") || (self.is("raise") && symbol.is_none()) {
            let word = self.advance();
            self.unported(&format!("`{}`", word.text))
        } else if self.is_any("; end until else")
            || (self.is_any("otherwise except") && symbol.is_none())
        {
            Ok(())
        } else {
            let is_qualified = self.skip_unit_name();
            if (symbol.is_none() || is_qualified) && self.standard_procedure(block)? {
                return Ok(());
            }
            self.simple_statement(block, is_qualified)
        }
    }

    /// simple = variable (":=" | "+=" | "-=" | "*=" | "/=") expression | call
    fn simple_statement(&mut self, block: &mut Block, is_qualified: bool) -> Result<()> {
        let is_bare =
            ["end", ";", "else", "until", "except"].iter().any(|next| self.is_at(1, next));
        let first =
            if self.is_name() { self.designator(is_qualified, is_bare)? } else { self.factor()? };
        if !self.is_any(":= += -= *= /=") {
            let call = match (&first.node, self.types().shape(first.ty)) {
                (Node::Call { .. } | Node::Library { .. }, _) if first.has_calls() => first,
                (Node::Convert { .. }, _) if first.has_calls() => first.unconverted().clone(),
                (_, Shape::Routine(caller)) => self.call(&[caller], vec![first])?,
                _ => return self.expected("`:=`"),
            };
            block.push(Statement::Evaluate(call));
            return Ok(());
        }
        let sign = self.advance().text;
        let mut value = self.value()?;
        if sign != ":=" {
            // Free Pascal finds the variable twice, with any calls on the way to it.
            value = self.binary(&sign[..1], first.clone(), value)?;
        }
        block.push(self.assignment(first, value)?);
        Ok(())
    }

    pub fn assignment(
        &mut self,
        mut target: Expression,
        mut value: Expression,
    ) -> Result<Statement> {
        // A cast to a type of the same size can move to the other side.
        while let Node::Convert { operand, conversion: Conversion::Cast } = &target.node {
            let inner = (**operand).clone();
            if self.types().size(inner.ty) != self.types().size(target.ty) {
                return self.fail("a variable can be cast only to a type of its own size");
            }
            value = self.convert(value, target.ty)?;
            value = self.cast(value, inner.ty)?;
            target = inner;
        }
        if target.arguments_of(Builtin::RandSeed).is_some() {
            return Ok(evaluate(Builtin::SetRandSeed, vec![self.convert(value, CARDINAL)?]));
        }
        self.check_variable(&target)?;
        if matches!(self.types().shape(target.ty), Shape::Text | Shape::Open(_)) {
            return self.fail("a file or an open array cannot be assigned");
        } else if self.types().is_char_array(target.ty) && self.types().item(value.ty).is_none() {
            return Ok(evaluate(Builtin::ToChars, vec![self.items(target), self.text(value)?]));
        }
        Ok(Statement::Assign { value: self.convert(value, target.ty)?, target })
    }

    /// if = "if" expression "then" statement ["else" statement]
    fn if_statement(&mut self, block: &mut Block) -> Result<()> {
        let condition = self.condition()?;
        self.expect("then")?;
        let (mut then, mut otherwise) = (self.body()?, Vec::new());
        if self.is("else") {
            self.take_comments(&mut then);
            self.advance();
            otherwise = if self.is("if") { self.chained_if()? } else { self.body()? };
        }
        block.push(Statement::If { condition, then, otherwise });
        Ok(())
    }

    fn chained_if(&mut self) -> Result<Block> {
        self.chained += 1;
        if self.chained > LONGEST_CHAIN {
            return self.fail(format!("more than {LONGEST_CHAIN} `else if` follow each other"));
        }
        let mut block = Block::new();
        self.take_comments(&mut block);
        self.any_statement(&mut block)?;
        self.chained -= 1;
        Ok(block)
    }

    /// Only the `try` of Delphi's empty project, whose handler prints the error, as a port does
    /// too.
    fn try_statement(&mut self, block: &mut Block) -> Result<()> {
        const HANDLER: &str = "on e : exception do writeln ( e . classname , ':_' , e . message )";
        let position = self.advance().position;
        let closing =
            self.tokens[self.at..].iter().find(|next| ["except", "finally"].contains(&&*next.text));
        if self.routine == MAIN && closing.is_some_and(|closing| closing.text == "except") {
            self.statements(block, "except")?;
            if HANDLER.split(' ').all(|token| self.accept(&token.replace('_', " "))) {
                self.accept(";");
                return self.expect("end");
            }
        }
        refuse(position, "`try` is not ported")
    }

    /// for = "for" variable (":=" expression ("to" | "downto") | "in") expression "do" statement
    fn for_statement(&mut self, block: &mut Block) -> Result<()> {
        if self.is("var") {
            return self.unported_next("`for var`, as PascalABC.NET has it,");
        }
        let counter = self.designator(false, false)?;
        self.check_variable(&counter)?;
        if self.accept("in") {
            return self.for_in_statement(counter, block);
        } else if self.types().ordinal(counter.ty).is_none() || counter.has_calls() {
            return self.mismatch("an ordinal variable", &counter);
        }
        self.expect(":=")?;
        let first = self.expression()?;
        let first = self.convert(first, counter.ty)?;
        let is_downward = self.accept("downto");
        if !is_downward {
            self.expect("to")?;
        }
        let last = self.expression()?;
        let last = self.convert(last, counter.ty)?;
        let (label, body) = self.loop_body(Some(counter.clone()))?;
        block.push(Statement::counting(label, counter, [first, last], is_downward, body));
        Ok(())
    }

    /// A counter that the Pascal does not have, and these bounds in its type.
    pub fn new_counter(&mut self, bounds: [Expression; 2]) -> (Expression, [Expression; 2]) {
        let is_short = self.types().is_integer(bounds[0].ty)
            && bounds.iter().all(|end| end.value().is_none_or(|value| value.abs() < 1 << 31));
        let ty = if is_short { LONGINT } else { bounds[1].ty };
        let counter = self.program.add_variable("index", ty, Some(self.routine), Role::Temporary);
        (self.program.variable(counter), bounds.map(|end| self.to_ordinal(end, ty, false)))
    }

    fn for_in_statement(&mut self, variable: Expression, block: &mut Block) -> Result<()> {
        let (bounds, all) = match self.type_name().filter(|_| self.is_at(1, "do")) {
            Some(ty) if self.types().ordinal(ty).is_some() => {
                self.advance();
                (self.bounds_of(ty, None)?, None)
            }
            _ => {
                let mut all = self.expression()?;
                if self.types().ordinal(all.ty).is_some() || all.ty == NOTHING {
                    return self.mismatch("an array, a string or a set", &all);
                } else if !all.is_place() || self.types().item(all.ty).is_none() || all.has_calls()
                {
                    all = self.temporary("all", all, block);
                }
                let bounds = match self.types().shape(all.ty) {
                    Shape::ShortString(_) => [integers::constant(1), self.length(all.clone())?],
                    _ => self.bounds_of(all.ty, Some(all.clone()))?,
                };
                (bounds, Some(all))
            }
        };
        let (counter, bounds) = self.new_counter(bounds);
        let (value, set) = match all {
            Some(all) if !matches!(self.types().shape(all.ty), Shape::Set(_)) => {
                (self.index(all, counter.clone())?, None)
            }
            set => (counter.clone(), set),
        };
        let store = self.assignment(variable, value)?;
        let (label, mut body) = self.loop_body(None)?;
        body.insert(0, store);
        if let Some(set) = set {
            body = vec![Statement::when(self.binary("in", counter.clone(), set)?, body)];
        }
        block.push(Statement::counting(label, counter, bounds, false, body));
        Ok(())
    }

    /// case = "case" expression "of" {members ":" statement ";"} [("else" | "otherwise")
    /// statements] "end"
    fn case_statement(&mut self, block: &mut Block) -> Result<()> {
        let selector = self.expression()?;
        if !self.types().is_string(selector.ty) && self.types().ordinal(selector.ty).is_none() {
            return self.mismatch("an ordinal or a string", &selector);
        }
        self.expect("of")?;
        let (mut arms, mut taken) = (Vec::new(), std::collections::BTreeMap::new());
        while !self.is_any("end else otherwise") {
            let mut body = Vec::new();
            self.take_comments(&mut body);
            let labels = self.separated(Parser::member_of_set)?.into_iter();
            let labels = labels
                .map(|label| self.case_label(label, selector.ty, &mut taken))
                .collect::<Result<_>>()?;
            self.expect(":")?;
            self.statement(&mut body)?;
            if !self.accept(";") && !self.is_any("end else otherwise") {
                return self.expected("`;`");
            }
            body.extend(self.trailing_comments().into_iter().map(Statement::Comment));
            arms.push(Arm { labels, body });
        }
        let mut otherwise = Vec::new();
        if self.advance().text != "end" {
            self.statements(&mut otherwise, "end")?;
        }
        // Where the labels cover all that the selector can hold, the last of them become the
        // `else`.
        if self.types().is_covered(selector.ty, &taken) {
            otherwise = arms.pop().map_or(otherwise, |last| last.body);
        }
        block.push(Statement::Case { selector, arms, otherwise });
        Ok(())
    }

    /// `taken` holds the last value of each earlier label by its first.
    fn case_label(
        &mut self,
        label: Expression,
        ty: TypeId,
        taken: &mut std::collections::BTreeMap<i128, i128>,
    ) -> Result<Expression> {
        if self.types().is_string(ty) {
            return match label.constant {
                Some(_) => self.convert(label, ANSISTRING),
                None => self.unported("a label that is not one constant string"),
            };
        }
        let (first, last) = label.ends();
        match (first.value(), last.value()) {
            (Some(low), Some(high))
                if low <= high && self.types().class(first.ty) == self.types().class(ty) =>
            {
                if taken.range(..=high).next_back().is_some_and(|(_, &last)| last >= low) {
                    return self.fail("this label overlaps an earlier one");
                }
                taken.insert(low, high);
                Ok(label)
            }
            _ => self
                .fail(format!("a label must be a constant that is {}", self.types().describe(ty))),
        }
    }

    /// with = "with" variable {"," variable} "do" statement
    fn with_statement(&mut self, block: &mut Block) -> Result<()> {
        let record = self.factor()?;
        let mut record = self.opened(record);
        if self.types().record(record.ty).is_none() {
            return self.mismatch("a record", &record);
        }
        let (mut saved, mut body) = (Vec::new(), Vec::new());
        self.save_indexes(&mut record, &mut saved);
        self.scopes.push(Scope::With(record));
        if self.accept(",") {
            self.nested(|parser| parser.with_statement(&mut body))?;
        } else {
            self.expect("do")?;
            self.statement(&mut body)?;
        }
        self.scopes.pop();
        for statement in saved {
            match &statement {
                Statement::Assign { target, value } if self.stays_the_same(value, &body) => {
                    change_expressions(&mut body, &mut |part| {
                        if part == target {
                            *part = value.clone();
                        }
                    })
                }
                _ => block.push(statement),
            }
        }
        block.append(&mut body);
        Ok(())
    }

    /// `with` finds its record once, so what the way to it depends on is saved.
    pub fn save_indexes(&mut self, place: &mut Expression, block: &mut Block) {
        let (name, part) = match &mut place.node {
            Node::Index { array, index, .. } => {
                self.save_indexes(array, block);
                ("index", &mut **index)
            }
            Node::Field { record, .. } => return self.save_indexes(record, block),
            Node::Dereference { pointer } => ("pointer", &mut **pointer),
            Node::Call { .. } => ("with", place),
            _ => return,
        };
        if part.constant.is_none() {
            part.replace(|value| self.temporary(name, value, block));
        }
    }

    /// Whether this is a plain variable that the block surely leaves alone.
    fn stays_the_same(&self, value: &Expression, block: &[Statement]) -> bool {
        let is_plain = |part: &Expression| match part.node {
            Node::Variable(variable) => self.program.variables[variable].role != Role::Var,
            _ => !matches!(part.node, Node::Dereference { .. }),
        };
        let mut stays = value.as_variable().is_some() && is_plain(value);
        visit_statements(block, &mut |statement| {
            stays &= statement.target().is_none_or(|target| target != value && is_plain(target))
        });
        visit_expressions(block, &mut |part| match &part.node {
            Node::Call { .. } => stays = false,
            Node::Library { function, arguments } if function.changes_first_argument() => {
                stays &= arguments[0] != *value && is_plain(&arguments[0])
            }
            _ => {}
        });
        stays
    }

    /// goto = "goto" label
    fn goto_statement(&mut self, block: &mut Block) -> Result<()> {
        let Some(Symbol::Label(label)) = self.lookup(&self.token().text) else {
            return self.expected("a declared label");
        };
        self.program.labels[label].position = self.advance().position;
        block.push(Statement::Goto(label));
        Ok(())
    }
}
