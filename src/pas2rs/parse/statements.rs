//! Statements. Each rule adds to a block, so `begin` and `end` leave no node of their own.

use super::*;

type Block = Vec<Statement>;

impl Parser {
    /// statements = statement {";" statement}, up to the word that closes them.
    pub fn statements(&mut self, block: &mut Block, closing: &str) -> Result<()> {
        self.statement(block)?;
        while self.accept(";") {
            self.statement(block)?;
        }
        self.take_comments(block);
        if !self.accept(closing) {
            return self.expected(&format!("`;` or `{}`", closing));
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

    fn loop_body(&mut self, counter: Option<Expression>) -> Result<Block> {
        self.expect("do")?;
        self.loops.push(counter);
        let body = self.body();
        self.loops.pop();
        body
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
            block.push(Statement::new(Action::Label(label), Vec::new()));
            self.statement(block)
        } else if self.accept("begin") {
            self.statements(block, "end")
        } else if self.accept("if") {
            self.if_statement(block)
        } else if self.accept("while") {
            let condition = self.condition()?;
            block.push(Statement::around(
                Action::While,
                vec![condition],
                vec![self.loop_body(None)?],
            ));
            Ok(())
        } else if self.accept("repeat") {
            let mut body = Vec::new();
            self.loops.push(None);
            self.statements(&mut body, "until")?;
            self.loops.pop();
            block.push(Statement::repeat(body, self.condition()?));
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
        } else if self.is("asm") || (self.is_any("try raise") && symbol.is_none()) {
            let word = self.advance();
            self.unported(&format!("`{}`", word.text))
        } else if self.is_any("; end until else") || (self.is("otherwise") && symbol.is_none()) {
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
        let is_bare = ["end", ";", "else", "until"].iter().any(|next| self.is_at(1, next));
        self.is_in_value = false;
        let first =
            if self.is_name() { self.designator(is_qualified, is_bare)? } else { self.factor()? };
        if !self.is_any(":= += -= *= /=") {
            let call = match (&first.node, self.types().shape(first.ty)) {
                (Node::Call(_) | Node::Library(_), _) => first,
                (Node::Convert(_), _) if first.has_calls() => first,
                (_, Shape::Routine(caller)) => self.call(&[caller], vec![first])?,
                _ => return self.expected("`:=`"),
            };
            block.push(Statement::new(Action::Evaluate, vec![call]));
            return Ok(());
        }
        let sign = self.advance().text;
        let mut value = self.value()?;
        if sign != ":=" {
            if first.has_calls() {
                return self
                    .unported(&format!("`{}` on a variable that takes a call to find", sign));
            }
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
        while target.node == Node::Convert(Conversion::Cast) && target.operands[0].is_place() {
            let inner = target.operands.remove(0);
            if self.types().size(inner.ty) != self.types().size(target.ty) {
                return self.fail("a variable can be cast only to a type of its own size");
            }
            value = self.convert(value, target.ty)?;
            value = self.cast(value, inner.ty)?;
            target = inner;
        }
        let evaluate = |call: Expression| Ok(Statement::new(Action::Evaluate, vec![call]));
        if target.is_call_of("randseed(") {
            let seed = self.convert(value, CARDINAL)?;
            return evaluate(self.with_effects("set_randseed({v})", vec![seed], NOTHING));
        }
        self.check_variable(&target)?;
        if matches!(self.types().shape(target.ty), Shape::Text | Shape::Open(_)) {
            return self.fail("a file or an open array cannot be assigned");
        } else if self.types().is_char_array(target.ty) && self.types().item(value.ty).is_none() {
            let operands = vec![self.items(target), self.convert(value, ANSISTRING)?];
            return evaluate(Expression::library("to_chars({m}, {s})", operands, NOTHING));
        } else if let Some(rest) = self.appended(&target, &value) {
            return evaluate(Expression::library("{q} += {s}", vec![target, rest], NOTHING));
        }
        let value = self.convert(value, target.ty)?;
        Ok(Statement::new(Action::Assign, vec![target, value]))
    }

    /// The rest of `s := s + a + b`, which can be added to `s` where it is.
    fn appended(&self, target: &Expression, value: &Expression) -> Option<Expression> {
        let is_join = matches!(value.node, Node::Binary(Operator::Add, _))
            && self.types().is_string(value.ty);
        let is_cut = value.ty != ANSISTRING && self.types().shape(target.ty) == Shape::AnsiString;
        if !is_join || is_cut || !self.types().is_string(target.ty) || target.has_calls() {
            return None;
        }
        let (left, right) = (&value.operands[0], value.operands[1].clone());
        if left == target {
            return Some(right);
        }
        let middle = self.appended(target, left)?;
        Some(Expression::new(value.node.clone(), vec![middle, right], ANSISTRING))
    }

    /// if = "if" expression "then" statement ["else" statement]
    fn if_statement(&mut self, block: &mut Block) -> Result<()> {
        let condition = self.condition()?;
        self.expect("then")?;
        let mut branches = vec![self.body()?, Vec::new()];
        if self.is("else") {
            self.take_comments(&mut branches[0]);
            self.advance();
            branches[1] = self.body()?;
        }
        block.push(Statement::around(Action::If, vec![condition], branches));
        Ok(())
    }

    /// for = "for" variable (":=" expression ("to" | "downto") | "in") expression "do" statement
    fn for_statement(&mut self, block: &mut Block) -> Result<()> {
        self.is_in_value = false;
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
        let body = self.loop_body(Some(counter.clone()))?;
        block.push(Statement::around(
            Action::For(is_downward),
            vec![counter, first, last],
            vec![body],
        ));
        Ok(())
    }

    pub fn new_counter(&mut self, ty: TypeId) -> Expression {
        let counter = self.program.add_variable("index", ty, Some(self.routine), Role::Temporary);
        self.program.variable(counter)
    }

    fn for_in_statement(&mut self, variable: Expression, block: &mut Block) -> Result<()> {
        let mut member_test = None;
        let (counter, bounds, value) = if let Some(ty) =
            self.type_name().filter(|_| self.is_at(1, "do"))
        {
            self.advance();
            let counter = self.new_counter(ty);
            (counter.clone(), self.bounds_of(ty, None)?, counter)
        } else {
            let mut all = self.expression()?;
            if !all.is_place() || self.types().item(all.ty).is_none() || all.has_calls() {
                all = self.temporary("all", all, block);
            }
            if let Shape::Set(item) = self.types().shape(all.ty) {
                let counter = self.new_counter(item);
                member_test = Some(Expression::new(Node::In, vec![counter.clone(), all], BOOLEAN));
                (counter.clone(), self.bounds_of(item, None)?, counter)
            } else {
                let bounds = match self.types().shape(all.ty) {
                    Shape::ShortString(_) => {
                        [Expression::ordinal(1, LONGINT), self.length(all.clone())?]
                    }
                    _ if self.types().ordinal(all.ty).is_some() => {
                        return self.mismatch("an array, a string or a set", &all)
                    }
                    _ => self.bounds_of(all.ty, Some(all.clone()))?,
                };
                let counter = self.new_counter(if self.types().is_integer(bounds[0].ty) {
                    LONGINT
                } else {
                    bounds[0].ty
                });
                (counter.clone(), bounds, self.index(all, counter)?)
            }
        };
        let mut body = vec![self.assignment(variable, value)?];
        body.append(&mut self.loop_body(None)?);
        if let Some(test) = member_test {
            body = vec![Statement::around(Action::If, vec![test], vec![body, Vec::new()])];
        }
        let [first, last] = bounds;
        block.push(Statement::around(Action::For(false), vec![counter, first, last], vec![body]));
        Ok(())
    }

    /// case = "case" expression "of" {members ":" statement ";"} [("else" | "otherwise") statements] "end"
    fn case_statement(&mut self, block: &mut Block) -> Result<()> {
        let mut selector = self.expression()?;
        let is_string = self.types().is_string(selector.ty);
        if !is_string && self.types().ordinal(selector.ty).is_none() {
            return self.mismatch("an ordinal or a string", &selector);
        } else if is_string && selector.has_calls() {
            selector = self.temporary("selector", selector, block);
        }
        self.expect("of")?;
        let mut case = Statement::new(Action::Case, vec![selector]);
        let mut taken = std::collections::BTreeMap::new();
        while !self.is_any("end else otherwise") {
            let mut branch = Vec::new();
            self.take_comments(&mut branch);
            let mut labels = self.separated(Parser::member_of_set)?;
            for label in &mut labels {
                *label = self.case_label(label.clone(), case.expressions[0].ty, &mut taken)?;
            }
            self.expect(":")?;
            self.statement(&mut branch)?;
            if !self.accept(";") && !self.is_any("end else otherwise") {
                return self.expected("`;`");
            }
            branch.extend(
                self.trailing_comments()
                    .into_iter()
                    .map(|comment| Statement::new(Action::Comment(comment), Vec::new())),
            );
            case.expressions.push(Expression::new(Node::Set, labels, NOTHING));
            case.blocks.push(branch);
        }
        let mut otherwise = Vec::new();
        if self.advance().text != "end" {
            self.statements(&mut otherwise, "end")?;
        }
        case.blocks.push(otherwise);
        block.push(case);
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
        let ends = if label.node == Node::Range {
            &label.operands[..]
        } else {
            std::slice::from_ref(&label)
        };
        match (ends[0].value(), ends[ends.len() - 1].value()) {
            (Some(low), Some(high))
                if low <= high && self.types().class(ends[0].ty) == self.types().class(ty) =>
            {
                if taken.range(..=high).next_back().map_or(false, |(_, &last)| last >= low) {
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
        self.is_in_value = false;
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
            match (&statement.action, &statement.expressions[0]) {
                (&Action::Let(temporary), value) if self.stays_the_same(value, &body) => {
                    change_expressions(&mut body, &mut |part| {
                        if part.node == Node::Variable(temporary) {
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
        if place.is_part() {
            self.save_indexes(&mut place.operands[0], block);
        }
        let (name, part) = match place.node {
            Node::Index(_) => ("index", &mut place.operands[1]),
            Node::Dereference => ("pointer", &mut place.operands[0]),
            Node::Field(_) | Node::Items | Node::Variable(_) => return,
            _ => ("with", place),
        };
        if part.constant.is_none() {
            *part = self.temporary(name, part.clone(), block);
        }
    }

    /// Whether this is a plain variable that the block surely leaves alone.
    fn stays_the_same(&self, value: &Expression, block: &[Statement]) -> bool {
        let is_plain = |part: &Expression| match part.node {
            Node::Variable(variable) => self.program.variables[variable].role != Role::Var,
            _ => part.node != Node::Dereference,
        };
        let mut stays = matches!(value.node, Node::Variable(_)) && is_plain(value);
        let is_other = |place: &Expression| place != value && (place.is_part() || is_plain(place));
        visit_statements(block, &mut |statement| match statement.action {
            Action::Assign | Action::For(_) => stays &= is_other(&statement.expressions[0]),
            Action::Transfer(transfer) if transfer.is_read => {
                stays &= statement.expressions.iter().all(is_other)
            }
            _ => {}
        });
        visit_expressions(block, &mut |part| match &part.node {
            Node::Call(_) => stays = false,
            Node::Library(template) => {
                stays &= template
                    .holes()
                    .zip(&part.operands)
                    .all(|(hole, operand)| !hole.is_written() || is_other(operand))
            }
            _ => {}
        });
        stays
    }

    /// goto = "goto" label
    fn goto_statement(&mut self, block: &mut Block) -> Result<()> {
        let label = match self.lookup(&self.token().text) {
            Some(Symbol::Label(label)) => label,
            _ => return self.expected("a declared label"),
        };
        self.program.labels[label].1 = self.advance().position;
        block.push(Statement::new(Action::Goto(label), Vec::new()));
        Ok(())
    }
}
