//! Statements.

use super::names::{snake_case, Taken};
use super::values::sign;
use super::*;
use crate::library::Spelling;

/// The loops around the current statement, each with its label if it has one.
#[derive(Default)]
pub struct Loops {
    enclosing: Vec<(LabelId, Option<String>)>,
    taken: Taken,
}

impl Emitter<'_> {
    /// With `is_tail`, the routine ends after the block, so a `return` is the block's value.
    pub fn block(&mut self, block: &[Statement], is_tail: bool) {
        let last = block.iter().rfind(|statement| !statement.is_comment()).filter(|_| is_tail);
        let runs = block.chunk_by(|first, second| self.are_of_one_table(first, second));
        for run in runs.collect::<Vec<_>>() {
            if !self.table(run) {
                for statement in run {
                    self.statement(
                        statement,
                        last.is_some_and(|last| std::ptr::eq(last, statement)),
                    );
                }
            }
        }
    }

    fn statement(&mut self, statement: &Statement, is_tail: bool) {
        match statement {
            Statement::Comment(comment) => self.lines.comment(comment),
            Statement::Let { variable, value } => {
                let (mut comments, line) =
                    (self.take_comments(*variable), self.declaration(*variable, value.as_ref()));
                comments.retain(|comment| *comment != Comment::EmptyLine);
                self.lines.commented(&comments, line)
            }
            Statement::If { .. } => self.if_statement(statement, is_tail),
            Statement::Case { selector, arms, otherwise } => {
                self.case_statement(selector, arms, otherwise, is_tail)
            }
            Statement::Loop { label, head, body } => self.loop_statement(*label, head, body),
            Statement::Return(None) if is_tail => {}
            _ => {
                let code = self.simple_statement(statement, is_tail);
                self.lines.push(if is_tail && matches!(statement, Statement::Return(_)) {
                    code
                } else {
                    code.then(";")
                })
            }
        }
    }

    /// One that has no blocks, without its `;`.
    fn simple_statement(&mut self, statement: &Statement, is_tail: bool) -> Code {
        match statement {
            Statement::Assign { target, value } => {
                code![self.place(target), " ="].gap().then(self.owned(value))
            }
            Statement::Update { target, operator, value } => {
                code![self.place(target), " ", sign(*operator), "="]
                    .gap()
                    .then(self.right_operand(*operator, value))
            }
            Statement::Evaluate(call) => self.value(call),
            Statement::Write { file, items, ends_line, is_unchecked } => {
                let call = self.write(file, items, *ends_line);
                if *is_unchecked {
                    Code::call(self.run_time("unchecked"), [code!["|| ", call]])
                } else {
                    call
                }
            }
            Statement::Break(label) => self.jump("break", *label),
            Statement::Continue(label) => self.jump("continue", *label),
            Statement::Return(Some(value)) => {
                // A local is moved out, and not cloned.
                let is_own = |variable: VariableId| {
                    self.program.variables[variable].owner.is_some()
                        && self.program.variables[variable].storage == Storage::Owned
                };
                let code = if value.as_variable().is_some_and(is_own) {
                    self.place(value)
                } else {
                    self.owned(value)
                };
                if is_tail {
                    code
                } else {
                    code!["return ", code]
                }
            }
            _ => "return".into(),
        }
    }

    pub fn declaration(&mut self, variable: VariableId, value: Option<&Expression>) -> Code {
        let ty = self.program.variables[variable].ty;
        let shows_type = value.is_some_and(|value| match value.node {
            Node::Library { function, .. }
                if matches!(function.row().spelling, Spelling::Generic(_))
                    || function == Builtin::Filled =>
            {
                false
            }
            Node::Literal { .. } if self.is_unnamed_array(ty) => false,
            Node::List { .. } | Node::Choice { .. }
                if self.types.record(ty).is_none() && self.primitive_name(ty).is_none() =>
            {
                false
            }
            _ => self.is_typed(value) || matches!(self.primitive_name(ty), Some("i32" | "f64")),
        });
        self.untyped
            .extend(value.filter(|value| shows_type && !self.is_typed(value)).map(|_| variable));
        let keyword = if self.lints.mutable.contains(&variable) { "let mut " } else { "let " };
        let annotation = if shows_type { Code::default() } else { code![": ", self.type_name(ty)] };
        let head = code![keyword, self.names.variables[&variable].clone(), annotation];
        match value {
            Some(value) => head.then(" =").gap().then(self.owned(value)).then(";"),
            None => head.then(";"),
        }
    }

    fn if_statement(&mut self, mut statement: &Statement, is_tail: bool) {
        let mut start = "if ";
        while let Statement::If { condition, then, otherwise } = statement {
            let condition = self.value(condition);
            self.lines.open(code![start, condition]);
            self.block(then, is_tail);
            match &otherwise[..] {
                [] => break,
                [only @ Statement::If { .. }]
                | [Statement::Comment(Comment::EmptyLine), only @ Statement::If { .. }] => {
                    statement = only
                }
                _ => {
                    self.lines.leave();
                    self.lines.open("} else");
                    self.block(otherwise, is_tail);
                    break;
                }
            }
            self.lines.leave();
            start = "} else if ";
        }
        self.lines.close();
    }

    fn case_statement(
        &mut self,
        selector: &Expression,
        arms: &[Arm],
        otherwise: &[Statement],
        is_tail: bool,
    ) {
        let selector = if self.types.is_string(selector.ty) {
            self.receiver(selector).method("as_ref", [])
        } else {
            self.value(selector)
        };
        self.lines.open(code!["match ", selector]);
        for arm in arms {
            let pattern = self.pattern(&arm.labels);
            self.arm(pattern, &arm.body, is_tail);
        }
        self.arm("_".into(), otherwise, is_tail);
        self.lines.close();
    }

    fn arm(&mut self, pattern: Code, body: &[Statement], is_tail: bool) {
        let is_simple = |only: &Statement| {
            only.blocks().is_empty()
                && !matches!(only, Statement::Comment(_) | Statement::Let { .. })
        };
        let returns_nothing =
            |only: &Statement| !matches!(only, Statement::Evaluate(call) if call.ty != NOTHING);
        match body {
            [only, comments @ ..]
                if is_simple(only)
                    && returns_nothing(only)
                    && comments
                        .iter()
                        .all(|next| matches!(next, Statement::Comment(Comment::Trailing(_)))) =>
            {
                let code = self.simple_statement(only, is_tail);
                self.lines.push(code![pattern, " => ", code, ","]);
                self.block(comments, false);
            }
            _ => {
                self.lines.open(code![pattern, " =>"]);
                self.block(body, is_tail);
                self.lines.close();
            }
        }
    }

    fn loop_statement(&mut self, label: LabelId, head: &Head, body: &[Statement]) {
        let head = match head {
            Head::Forever => "loop".into(),
            Head::While(condition) => code!["while ", self.value(condition)],
            Head::For(counting) => self.for_head(counting),
        };
        let jumps = [Statement::Break(label), Statement::Continue(label)];
        let mut is_left_from_inside = false;
        visit_statements(body, &mut |statement| {
            if let Statement::Loop { body, .. } = statement {
                visit_statements(body, &mut |inner| is_left_from_inside |= jumps.contains(inner));
            }
        });
        let name = self.program.labels[label].name.as_deref().map_or("outer".into(), snake_case);
        let name = is_left_from_inside.then(|| self.loops.taken.take(name));
        self.lines
            .open(code![name.as_ref().map_or(String::new(), |name| format!("'{name}: ")), head]);
        self.loops.enclosing.push((label, name));
        self.block(body, false);
        self.loops.enclosing.pop();
        self.lines.close();
    }

    fn for_head(
        &mut self,
        Counting { counter, first, last, is_downward, includes_last }: &Counting,
    ) -> Code {
        let (low, high) = if *is_downward { (last, first) } else { (first, last) };
        let mut values = self.range(low, if *includes_last { "..=" } else { ".." }, high);
        if self.primitive_name(counter.ty).is_none() {
            values = Code::call(self.run_time("enumerate_values"), [values]);
        }
        let is_untyped =
            !self.is_typed(low) && !self.is_typed(high) && !self.lacks_type(&[low, high]);
        self.untyped.extend(counter.as_variable().filter(|_| is_untyped));
        let is_read =
            counter.as_variable().is_some_and(|variable| self.lints.read.contains(&variable));
        let name = if is_read { self.place(counter) } else { "_".into() };
        code![
            "for ",
            name,
            " in ",
            if *is_downward && is_read { values.method("rev", []) } else { values }
        ]
    }

    fn jump(&self, keyword: &str, label: LabelId) -> Code {
        match self.loops.enclosing.iter().rfind(|enclosing| enclosing.0 == label) {
            Some((_, Some(name))) => format!("{keyword} '{name}").into(),
            _ => keyword.into(),
        }
    }
}
