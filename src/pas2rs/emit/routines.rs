//! Routines: those that use globals as methods of `Program`, and the others as functions.

use super::*;
use crate::passes::results::always_returns;

impl Emitter<'_> {
    pub fn routines(&mut self) {
        let mut is_in_impl = false;
        for &routine in self.program.bodies.iter().chain(&[MAIN]) {
            let is_method = self.program.routines[routine].receiver != Receiver::None;
            if is_in_impl && !is_method {
                self.lines.close("}");
            }
            self.lines.empty();
            if is_method && !is_in_impl {
                self.lines.open("impl Program {");
            }
            is_in_impl = is_method;
            self.routine(routine);
        }
        self.lines.close("}");
    }

    fn routine(&mut self, routine: RoutineId) {
        let (program, declared) = (self.program, &self.program.routines[routine]);
        self.routine = routine;
        self.jumps = statements::Jumps::default();
        let is_trailing = |comment: &&Comment| matches!(comment, Comment::Trailing(_));
        declared
            .comments
            .iter()
            .filter(|comment| !is_trailing(comment) && **comment != Comment::EmptyLine)
            .for_each(|comment| self.lines.comment(comment));
        let receiver =
            [None, Some("&self"), Some("&mut self")][declared.receiver as usize].map(String::from);
        let parameters: Vec<String> = receiver
            .into_iter()
            .chain(declared.parameters.iter().map(|&parameter| self.parameter(parameter)))
            .collect();
        let result = declared.result.map_or(String::new(), |result| {
            format!(" -> {}", self.type_name(program.variables[result].ty))
        });
        self.lines.open(format!(
            "fn {}({}){} {{",
            self.names.routines[&routine],
            parameters.join(", "),
            result
        ));
        declared
            .comments
            .iter()
            .filter(is_trailing)
            .for_each(|comment| self.lines.comment(comment));

        for &parameter in declared
            .parameters
            .iter()
            .filter(|&&parameter| program.variables[parameter].storage == Storage::Boxed)
        {
            let heap = self.heap(program.variables[parameter].ty);
            self.lines
                .push(format!("let {0} = {1}.add({0});", self.names.variables[&parameter], heap));
            self.jumps.boxed.push(parameter);
        }
        for declaration in &declared.locals {
            match declaration {
                Declaration::Comment(comment) => self.lines.comment(comment),
                Declaration::Variables(group) => self.locals(group),
                _ => {}
            }
        }
        let returns = always_returns(&declared.body);
        let mut needs_result = !returns;
        visit_statements(&declared.body, &mut |statement| {
            needs_result |= statement.action == Action::Return && statement.expressions.is_empty()
        });
        visit_expressions(&declared.body, &mut |part| {
            needs_result |= Some(&part.node) == declared.result.map(Node::Variable).as_ref()
        });
        self.locals(&declared.result.filter(|_| needs_result).into_iter().collect::<Vec<_>>());

        self.block(&declared.body, returns);
        if !returns {
            self.leave(None, true);
        }
        self.lines.close("}");
    }

    fn parameter(&mut self, parameter: VariableId) -> String {
        let Variable { ty, storage, is_written, .. } = self.program.variables[parameter];
        let (name, ty) = (self.names.variables[&parameter].clone(), self.type_name(ty));
        match storage {
            Storage::Owned if is_written => format!("mut {}: {}", name, ty),
            Storage::Owned | Storage::Boxed => format!("{}: {}", name, ty),
            Storage::Borrowed => format!("{}: &{}", name, ty),
            Storage::Mutable => format!("{}: &mut {}", name, ty),
            Storage::Place => format!("{}: {}", name, self.place_name(parameter)),
        }
    }

    fn locals(&mut self, group: &[VariableId]) {
        let variables = &self.program.variables;
        let (boxed, plain): (Vec<_>, Vec<_>) = self
            .names
            .of_used(group)
            .into_iter()
            .partition(|pair| variables[pair.0].storage == Storage::Boxed);
        for together in plain.chunks(12) {
            let ty = self.type_name(variables[together[0].0].ty);
            let names: Vec<String> =
                together.iter().map(|(_, name)| format!("mut {}", name)).collect();
            self.lines.push(match &names[..] {
                [only] => format!("let {}: {} = Default::default();", only, ty),
                _ => format!(
                    "let [{}]: [{}; {}] = Default::default();",
                    names.join(", "),
                    ty,
                    names.len()
                ),
            });
        }
        for (variable, name) in boxed {
            let heap = self.heap(variables[variable].ty);
            self.lines.push(format!("let {} = {}.allocate();", name, heap));
            self.jumps.boxed.push(variable);
        }
    }

    /// `exit`, or with `is_last` the routine's end.
    pub fn leave(&mut self, value: Option<&Expression>, is_last: bool) {
        let program = self.program;
        let result = program.routines[self.routine].result.map(|result| program.variable(result));
        let mut text = value.or(result.as_ref()).map(|value| match value.node {
            // A local is moved out, and not cloned.
            Node::Variable(variable)
                if program.variables[variable].owner.is_some()
                    && program.variables[variable].storage == Storage::Owned
                    && !program.types.is_small(value.ty) =>
            {
                self.place(value, false).text
            }
            _ => self.stored(value),
        });
        if !self.jumps.boxed.is_empty() {
            if let (Some(value), Some(result)) = (text.take(), &result) {
                // No Pascal name comes out with a leading underscore.
                let (name, ty) = ("_returned".to_string(), self.type_name(result.ty));
                self.lines.push(format!("let {}: {} = {};", name, ty, value));
                text = Some(name);
            }
            for variable in self.jumps.boxed.clone() {
                let heap = self.heap(program.variables[variable].ty);
                self.lines.push(format!("{}.dispose({});", heap, self.names.variables[&variable]));
            }
        }
        match text {
            Some(text) if is_last => self.lines.push(text),
            Some(text) => self.lines.push(format!("return {};", text)),
            None if is_last => {}
            None => self.lines.push("return;"),
        }
    }
}
