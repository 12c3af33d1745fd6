//! The standard procedures that take several types, or change the flow of control.

use super::*;

/// They only change how a terminal looks, or how much is buffered.
const CONSOLE: &str =
    "clrscr clreol textcolor textbackground gotoxy delay highvideo lowvideo normvideo";

impl Parser {
    /// Reads a call of one of them, if one comes next.
    pub fn standard_procedure(&mut self, block: &mut Block) -> Result<bool> {
        let rule = match &*self.token().text {
            "read" | "readln" | "write" | "writeln" => Parser::transfer,
            "str" => Parser::str_call,
            "val" => Parser::val_call,
            "exit" | "break" | "continue" => Parser::leave,
            "inc" | "dec" => Parser::step,
            "setlength" => Parser::setlength,
            "delete" | "insert" | "include" | "exclude" => Parser::edit,
            "new" | "getmem" | "dispose" | "freemem" | "freeandnil" => Parser::manage_heap,
            "fillchar" | "fillbyte" | "fillword" | "filldword" | "fillqword" => Parser::fill,
            "move" => Parser::move_call,
            "reset" | "rewrite" | "append" => Parser::open_file,
            "finalize" => Parser::finalize,
            "assert" => Parser::assertion,
            "settextbuf" => Parser::left_out,
            "decimalseparator" if self.units.contains("sysutils") => Parser::left_out,
            _ if self.is_any(CONSOLE) && self.units.contains("crt") => Parser::left_out,
            _ => return Ok(false),
        };
        let name = self.advance().text;
        rule(self, &name, block).map(|()| true)
    }

    fn left_out(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let is_plain = match name {
            "decimalseparator" => {
                self.accept(":=") && self.constant()?.value() == Some(b'.'.into())
            }
            _ => !self.arguments()?.iter().any(Expression::has_calls),
        };
        if !is_plain {
            return self.unported(&format!("this use of {name}"));
        }
        let note = Comment::Above(format!("{name} is left out."));
        block.push(Statement::Comment(note));
        Ok(())
    }

    fn leave(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let mut arguments = self.arguments()?;
        let innermost = self.loops.last().map(|&(label, _)| label);
        let statement =
            match (name, arguments.pop(), self.program.routines[self.routine].result, innermost) {
                ("exit", Some(value), Some(result), _) if arguments.is_empty() => {
                    block.push(self.assignment(self.program.variable(result), value)?);
                    Statement::Return(None)
                }
                (_, Some(_), ..) => return self.fail(format!("this {name} takes no value")),
                ("exit", ..) => Statement::Return(None),
                ("break", .., Some(label)) => Statement::Break(label),
                (.., Some(label)) => Statement::Continue(label),
                _ => return self.fail(format!("{name} is outside a loop")),
            };
        block.push(statement);
        Ok(())
    }

    /// `inc` and `dec`.
    fn step(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let (mut target, mut step) = match &self.arguments()?[..] {
            [target] => (target.clone(), integers::constant(1)),
            [target, step] => (target.clone(), step.clone()),
            _ => return self.fail("expected a variable, and at most a step"),
        };
        if self.types().target(target.ty).is_some() {
            return self.unported("arithmetic on a pointer");
        } else if self.types().ordinal(step.ty).is_none()
            || self.types().ordinal(target.ty).is_none()
        {
            return self.fail("expected ordinals");
        } else if !self.types().is_integer(step.ty) {
            step = self.to_ordinal(step, LONGINT, true);
        }
        let is_checked = self.switches().range_checks || self.switches().overflow_checks;
        if self.types().is_integer(target.ty) && target.is_place() && !is_checked {
            self.check_variable(&target)?;
            // Converting the step to the variable's type can narrow a division, but needs no cast.
            if let (Node::Convert { operand, .. }, None) =
                (self.to_ordinal(step.clone(), target.ty, true).node, &step.constant)
            {
                step = *operand;
            }
            let operator = if name == "inc" { Operator::Add } else { Operator::Subtract };
            block.push(Statement::Update { target, operator, value: step });
            return Ok(());
        }
        if target.is_place() && (target.has_calls() || step.has_calls()) {
            self.save_indexes(&mut target, block);
        }
        let value = self.stepped(target.clone(), if name == "inc" { "+" } else { "-" }, step)?;
        block.push(self.assignment(target, value)?);
        Ok(())
    }

    fn setlength(&mut self, _: &str, block: &mut Block) -> Result<()> {
        let mut lengths = self.arguments()?;
        if lengths.len() < 2 {
            return self.fail("expected a variable and its length");
        }
        let mut place = lengths.remove(0);
        self.check_variable(&place)?;
        for length in &mut lengths {
            *length = self.convert(length.clone(), INT64)?;
        }
        if lengths.len() > 1 || place.has_calls() {
            self.save_indexes(&mut place, block);
            for length in lengths.iter_mut().filter(|length| length.has_calls()) {
                *length = self.temporary("length", length.clone(), block);
            }
        }
        self.resize(place, &lengths, block)
    }

    fn resize(
        &mut self,
        place: Expression,
        lengths: &[Expression],
        block: &mut Block,
    ) -> Result<()> {
        let is_string = self.types().is_string(place.ty) && lengths.len() == 1;
        if !is_string && !matches!(self.types().shape(place.ty), Shape::Dynamic(_)) {
            return self.mismatch("a dynamic array or a string", &place);
        }
        block.push(evaluate(Builtin::SetLength, vec![place.clone(), lengths[0].clone()]));
        if lengths.len() > 1 {
            let bounds = self.bounds_of(place.ty, Some(place.clone()))?;
            let ((counter, bounds), mut body) = (self.new_counter(bounds), Vec::new());
            let row = self.index(place, counter.clone())?;
            self.nested(|parser| parser.resize(row, &lengths[1..], &mut body))?;
            block.push(Statement::counting(self.new_loop(), counter, bounds, false, body));
        }
        Ok(())
    }

    fn finalize(&mut self, _: &str, block: &mut Block) -> Result<()> {
        let [place] = self.exactly()?;
        self.check_variable(&place)?;
        if !matches!(self.types().shape(place.ty), Shape::Dynamic(_) | Shape::AnsiString) {
            return self.unported("`finalize` of anything but a dynamic array or an ansistring");
        }
        self.resize(place, &[integers::constant(0)], block)
    }

    fn edit(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let (procedure, arguments) = match name {
            "delete" => {
                let [string, index, count] = self.exactly()?;
                (
                    Builtin::Delete,
                    vec![self.string_variable(string)?, self.integer(index)?, self.integer(count)?],
                )
            }
            "insert" => {
                let [part, string, index] = self.exactly()?;
                (
                    Builtin::Insert,
                    vec![self.string_variable(string)?, self.text(part)?, self.integer(index)?],
                )
            }
            _ => {
                let [set, member] = self.exactly()?;
                self.check_variable(&set)?;
                let procedure = if name == "include" { Builtin::Include } else { Builtin::Exclude };
                match self.types().shape(set.ty) {
                    Shape::Set(item) => (procedure, vec![set, self.convert(member, item)?]),
                    _ => return self.mismatch("a set", &set),
                }
            }
        };
        block.push(evaluate(procedure, arguments));
        Ok(())
    }

    /// Delphi also takes the file's name here.
    fn open_file(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let mut arguments = self.arguments()?;
        if arguments.len() == 2 && !arguments[0].has_calls() {
            block.push(Statement::Evaluate(self.call_named("assign", arguments.clone())?));
            arguments.pop();
        }
        block.push(Statement::Evaluate(self.call_named(name, arguments)?));
        Ok(())
    }

    fn assertion(&mut self, _: &str, block: &mut Block) -> Result<()> {
        let is_on = self.switches().assertions;
        let condition = match &self.arguments()?[..] {
            [condition] | [condition, _] => self.convert(condition.clone(), BOOLEAN)?,
            _ => return self.fail("expected a condition, and at most a message"),
        };
        block.push(match is_on {
            true => evaluate(Builtin::Assert, vec![condition]),
            false => Statement::Comment(Comment::Above(
                "An assert is left out, as Pascal does without {$C+}.".into(),
            )),
        });
        Ok(())
    }
}
