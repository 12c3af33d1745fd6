//! Which files a program reads and writes.

use crate::library::Builtin;
use crate::tree::*;
use std::collections::HashMap;

/// `-` is a standard stream, and `?` a name that is computed or does not suit a problem's folder.
pub fn file_names(program: &Program) -> [String; 2] {
    let mut search = Search {
        program,
        texts: HashMap::new(),
        names: Vec::new(),
        read: Vec::new(),
        written: Vec::new(),
        entered: Vec::new(),
    };
    search.routine(MAIN);
    let Search { read, written, .. } = search;
    // A file that is written first and then read is the program's own scratch file.
    let input = read
        .iter()
        .find(|(name, after)| !written[..*after].contains(name) || name == "-" || name == "?");
    let input = input.map_or("-", |(name, _)| name);
    let output = written
        .iter()
        .rfind(|&name| name == "-" || name == "?" || read.iter().all(|other| other.0 != *name));
    [input, output.map_or("-", String::as_str)].map(String::from)
}

struct Search<'a> {
    program: &'a Program,
    /// The last constant that each string variable was given, and the name of each file variable.
    texts: HashMap<VariableId, Option<Vec<u8>>>,
    names: Vec<(Expression, String)>,
    /// With each, how many files had been opened for writing before it.
    read: Vec<(String, usize)>,
    written: Vec<String>,
    entered: Vec<RoutineId>,
}

impl Search<'_> {
    /// Follows the calls in the order of the text, each routine's once.
    fn routine(&mut self, routine: RoutineId) {
        let program = self.program;
        if self.entered.contains(&routine) || self.entered.len() > 1000 {
            return;
        }
        self.entered.push(routine);
        visit_statements(&program.routines[routine].body, &mut |statement| {
            if let Statement::Assign {
                target: Expression { node: Node::Variable(variable), .. },
                value,
            } = statement
            {
                self.texts.insert(*variable, self.text(value));
            }
            statement
                .expressions()
                .into_iter()
                .for_each(|expression| expression.visit(&mut |part| self.call(part)));
        });
    }

    fn call(&mut self, call: &Expression) {
        match &call.node {
            Node::Call { routine, arguments } => {
                for (&parameter, argument) in
                    self.program.routines[*routine].parameters.iter().zip(arguments)
                {
                    self.texts.insert(parameter, self.text(argument));
                }
                self.routine(*routine)
            }
            Node::Library { function: Builtin::Assign, arguments } => {
                let name = match self.text(&arguments[1]).map(String::from_utf8) {
                    Some(Ok(name)) if name.is_empty() => "-".into(),
                    Some(Ok(name))
                        if !name.contains(|letter: char| {
                            "/,?".contains(letter) || letter.is_control()
                        }) =>
                    {
                        name
                    }
                    _ => "?".into(),
                };
                self.names.push((arguments[0].clone(), name));
            }
            Node::Library {
                function: function @ (Builtin::Reset | Builtin::Rewrite | Builtin::Append),
                arguments,
            } => {
                let named = self.names.iter().rfind(|(file, _)| *file == arguments[0]);
                let is_standard = matches!(arguments[0].node, Node::Library { .. });
                let name =
                    named.map_or(if is_standard { "-" } else { "?" }, |(_, name)| name).to_string();
                if *function == Builtin::Reset {
                    self.read.push((name, self.written.len()));
                } else {
                    self.written.push(name);
                }
            }
            _ => {}
        }
    }

    fn text(&self, value: &Expression) -> Option<Vec<u8>> {
        match (&value.constant, &value.node) {
            (Some(Constant::Text(bytes)), _) => Some(bytes.clone()),
            (Some(Constant::Ordinal(code)), _) => Some(vec![*code as u8]),
            (_, Node::Variable(variable)) => self.texts.get(variable)?.clone(),
            (_, Node::Convert { operand, .. }) => self.text(operand),
            (_, Node::Concat { parts }) => {
                let parts: Option<Vec<_>> = parts.iter().map(|part| self.text(part)).collect();
                Some(parts?.concat()).filter(|name| name.len() < 256)
            }
            _ => None,
        }
    }
}
