//! The standard procedures that take several types, or change the flow of control.

use super::*;

/// They only change how a terminal looks, or how much is buffered.
const CONSOLE: &str =
    "clrscr clreol textcolor textbackground gotoxy delay highvideo lowvideo normvideo";

impl Parser {
    /// Reads a call of one of them, if one comes next.
    pub fn standard_procedure(&mut self, block: &mut Vec<Statement>) -> Result<bool> {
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

    fn left_out(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let is_plain = match name {
            "decimalseparator" => {
                self.accept(":=") && self.constant()?.value() == Some(b'.'.into())
            }
            _ => !self.arguments()?.iter().any(Expression::has_calls),
        };
        if !is_plain {
            return self.unported(&format!("this use of {}", name));
        }
        let note = Comment::Above(format!("{} is left out.", name));
        block.push(Statement::new(Action::Comment(note), Vec::new()));
        Ok(())
    }

    fn leave(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let mut arguments = self.arguments()?;
        let action = match (name, arguments.pop(), self.program.routines[self.routine].result) {
            ("exit", Some(value), Some(result)) if arguments.is_empty() => {
                block.push(self.assignment(self.program.variable(result), value)?);
                Action::Return
            }
            (_, Some(_), _) => return self.fail(format!("this {} takes no value", name)),
            ("exit", ..) => Action::Return,
            _ if self.loops.is_empty() => return self.fail(format!("{} is outside a loop", name)),
            ("break", ..) => Action::Break,
            _ => Action::Continue,
        };
        block.push(Statement::new(action, Vec::new()));
        Ok(())
    }

    fn step(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let mut operands = self.arguments()?;
        if !(1..=2).contains(&operands.len()) {
            return self.fail("expected a variable, and at most a step");
        } else if self.types().target(operands[0].ty).is_some() {
            return self.unported("arithmetic on a pointer");
        }
        let (ty, switches) = (operands[0].ty, self.switches());
        let is_plain = self.types().width(ty).is_some()
            && operands[0].is_place()
            && !switches.range_checks
            && !switches.overflow_checks;
        let mut step = operands.get(1).cloned().unwrap_or_else(|| integers::constant(1));
        if self.types().ordinal(step.ty).is_none() || self.types().ordinal(ty).is_none() {
            return self.fail("expected ordinals");
        } else if !self.types().is_integer(step.ty) {
            step = self.to_ordinal(step, LONGINT, true);
        }
        if is_plain {
            self.check_variable(&operands[0])?;
            if let Some(given) = operands.get_mut(1) {
                // Storing it in the variable's type can narrow a division, but `inc!` needs no cast.
                *given = match self.to_ordinal(step.clone(), ty, true) {
                    mut stored if step.constant.is_none() => stored.operands.remove(0),
                    _ => step,
                };
            }
            let text = format!("{}!({})", name, ["{p}", "{p}, {v}"][operands.len() - 1]);
            block.push(Statement::new(
                Action::Evaluate,
                vec![Expression::library(&text, operands, NOTHING)],
            ));
            return Ok(());
        }
        let mut place = operands.remove(0);
        if !place.is_call_of("randseed(") && (place.has_calls() || step.has_calls()) {
            self.save_indexes(&mut place, block);
        }
        let value = self.stepped(place.clone(), if name == "inc" { "+" } else { "-" }, step)?;
        block.push(self.assignment(place, value)?);
        Ok(())
    }

    fn setlength(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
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
        block: &mut Vec<Statement>,
    ) -> Result<()> {
        let operands = vec![place.clone(), lengths[0].clone()];
        if self.types().is_string(place.ty) && lengths.len() == 1 {
            block.push(Statement::new(
                Action::Evaluate,
                vec![Expression::library("{q}.setlength({v})", operands, NOTHING)],
            ));
            return Ok(());
        } else if !matches!(self.types().shape(place.ty), Shape::Dynamic(_)) {
            return self.mismatch("a dynamic array or a string", &place);
        }
        block.push(Statement::new(Action::Resize, operands));
        if lengths.len() > 1 {
            let (counter, mut body) = (self.new_counter(LONGINT), Vec::new());
            let [first, last] = self.bounds_of(place.ty, Some(place.clone()))?;
            let row = self.index(place, counter.clone())?;
            self.nested(|parser| parser.resize(row, &lengths[1..], &mut body))?;
            block.push(Statement::around(
                Action::For(false),
                vec![counter, first, last],
                vec![body],
            ));
        }
        Ok(())
    }

    fn finalize(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        let [place] = self.exactly()?;
        self.check_variable(&place)?;
        if !matches!(self.types().shape(place.ty), Shape::Dynamic(_) | Shape::AnsiString) {
            return self.unported("`finalize` of anything but a dynamic array or an ansistring");
        }
        self.resize(place, &[integers::constant(0)], block)
    }

    fn edit(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let (text, operands) = match name {
            "delete" => {
                let [string, index, count] = self.exactly()?;
                (
                    "{q}.delete({v}, {v})".into(),
                    vec![self.string_variable(string)?, self.integer(index)?, self.integer(count)?],
                )
            }
            "insert" => {
                let [part, string, index] = self.exactly()?;
                (
                    "{q}.insert({s}, {v})".into(),
                    vec![self.string_variable(string)?, self.text(part)?, self.integer(index)?],
                )
            }
            _ => {
                let [set, member] = self.exactly()?;
                self.check_variable(&set)?;
                match self.types().shape(set.ty) {
                    Shape::Set(item) => {
                        (format!("{{q}}.{}({{v}})", name), vec![set, self.convert(member, item)?])
                    }
                    _ => return self.mismatch("a set", &set),
                }
            }
        };
        block.push(Statement::new(
            Action::Evaluate,
            vec![Expression::library(&text, operands, NOTHING)],
        ));
        Ok(())
    }

    /// Delphi also takes the file's name here.
    fn open_file(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        let name = self.previous().clone();
        let mut arguments = self.arguments()?;
        if arguments.len() == 2 && !arguments[0].has_calls() {
            let assign = self.library_call(
                &Token { text: "assign".into(), ..name.clone() },
                arguments.clone(),
            )?;
            block.push(Statement::new(Action::Evaluate, vec![assign]));
            arguments.pop();
        }
        block.push(Statement::new(Action::Evaluate, vec![self.library_call(&name, arguments)?]));
        Ok(())
    }

    fn assertion(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        let is_on = self.switches().assertions;
        let condition = match &self.arguments()?[..] {
            [condition] | [condition, _] => self.convert(condition.clone(), BOOLEAN)?,
            _ => return self.fail("expected a condition, and at most a message"),
        };
        // Without {$C+}, the condition is not even computed.
        let mut check = vec![Statement::new(
            Action::Evaluate,
            vec![self.with_effects("assert({v})", vec![condition], NOTHING)],
        )];
        if is_on {
            block.append(&mut check);
        } else {
            let never = Expression::literal(operators::truth(false), BOOLEAN);
            check.insert(
                0,
                Statement::new(
                    Action::Comment(Comment::Trailing("Assertions are off.".into())),
                    Vec::new(),
                ),
            );
            block.push(Statement::around(Action::If, vec![never], vec![check, Vec::new()]));
        }
        Ok(())
    }
}
