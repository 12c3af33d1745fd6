//! The finished tree as Rust text, in the notation of docs/porting.md.

#[macro_use]
mod code;

mod constants;
mod definitions;
mod library;
mod lines;
mod names;
mod places;
mod routines;
mod statements;
mod strings;
mod tables;
mod types;
mod values;
mod writes;

use crate::analysis::calls::call_order;
use crate::analysis::layout::Layout;
use crate::analysis::lints::Lints;
use crate::library::Builtin;
use crate::stamp::MARKER;
use crate::tree::*;
use crate::types::*;
use code::{Code, Precedence};
use lines::Lines;
use names::Names;
use std::collections::{BTreeMap, HashSet};

/// What has to be declared above the routines.
#[derive(Clone, Copy, PartialEq)]
enum Needed {
    Definition(Defined),
    /// The enum of the places of this type.
    Places(TypeId),
}

struct Emitter<'a> {
    program: &'a Program,
    types: &'a Types,
    layout: &'a Layout,
    lints: Lints,
    names: Names,
    lines: Lines,
    needed: Vec<Needed>,
    places: BTreeMap<TypeId, places::Places>,
    heaps: BTreeMap<TypeId, String>,
    /// The real constants that are declared with all their 64 bits.
    extended_constants: HashSet<ConstantId>,
    /// The enumerations that are written, and the types whose bytes are used.
    written_types: HashSet<TypeId>,
    byte_types: HashSet<TypeId>,
    /// The groups of `Program::variable_comments` that have been written.
    written_comments: HashSet<usize>,
    /// The locals whose type Rust has to infer from a later line, or takes to be `i32` or `f64`.
    untyped: HashSet<VariableId>,
    routine: RoutineId,
    loops: statements::Loops,
}

/// The port, up to its marker line.
pub fn emit(program: &Program, layout: &Layout) -> String {
    let lints = Lints::new(program);
    let mut emitter = Emitter {
        program,
        types: &program.types,
        layout,
        names: Names::new(program, &lints),
        lints,
        lines: Lines::default(),
        needed: Vec::new(),
        places: BTreeMap::new(),
        heaps: BTreeMap::new(),
        extended_constants: constants::needed_as_extended(program),
        written_types: HashSet::new(),
        byte_types: HashSet::new(),
        written_comments: HashSet::new(),
        untyped: HashSet::new(),
        routine: MAIN,
        loops: statements::Loops::default(),
    };
    // The routines come last in the port, but they show what has to be declared.
    let routines = emitter.section(|emitter| {
        emitter.routines();
        emitter.entry();
    });
    let globals = emitter.section(Emitter::globals);
    let definitions = emitter.definitions();

    let mut port = Lines::default();
    program.heading.iter().for_each(|comment| port.comment(comment));
    port.empty();
    port.push("use pascal::*;");
    for section in [definitions, globals, routines] {
        port.empty();
        port.append(section);
    }
    format!("{}\n{}\n", port.text(), MARKER)
}

impl Emitter<'_> {
    fn section(&mut self, write: impl FnOnce(&mut Self)) -> Lines {
        write(self);
        std::mem::take(&mut self.lines)
    }

    /// A name of the run-time. The program's own names come first, so it may need its module.
    fn run_time(&self, name: &str) -> String {
        if self.names.hides(name, self.routine) {
            format!("pascal::{name}")
        } else {
            name.to_string()
        }
    }

    fn need(&mut self, needed: Needed) {
        if !self.needed.contains(&needed) {
            self.needed.push(needed);
        }
    }

    /// The comments on a variable, if they have not been written with another of its group.
    fn take_comments(&mut self, variable: VariableId) -> Vec<Comment> {
        let group = self.program.variables[variable]
            .comments
            .filter(|&group| self.written_comments.insert(group));
        group.map_or(Vec::new(), |group| self.program.variable_comments[group].clone())
    }

    fn globals(&mut self) {
        let program = self.program;
        if program.routines.iter().all(|routine| routine.receiver == Receiver::None) {
            return;
        } else if program.routines[MAIN].receiver == Receiver::None {
            self.lines.push("#[allow(dead_code)]");
        }
        self.lines.push("#[derive(Default)]");
        self.lines.open("struct Program");
        for (variable, declared) in
            program.variables.iter().enumerate().filter(|(_, declared)| declared.owner.is_none())
        {
            if let Some(name) = self.names.variables.get(&variable).cloned() {
                let (comments, ty) = (self.take_comments(variable), self.type_name(declared.ty));
                let allow =
                    if self.lints.read.contains(&variable) { "" } else { "#[allow(dead_code)] " };
                self.lines.commented(&comments, code![allow, name, ": ", ty, ","]);
            }
        }
        for (ty, name) in self.heaps.clone() {
            let heap = match self.types.shape(ty) {
                Shape::Open(item) => {
                    code![self.run_time("SharedArrays"), "<", self.type_name(item), ">"]
                }
                _ => code![self.run_time("Heap"), "<", self.type_name(ty), ">"],
            };
            self.lines.push(code![name, ": ", heap, ","]);
        }
        self.lines.close();
    }

    fn entry(&mut self) {
        let mut main = match self.program.routines[MAIN].receiver {
            Receiver::None => self.names.routines[&MAIN].as_str().into(),
            _ => Code::from("|| Program::default().main()"),
        };
        if self.program.ends_at_file_error {
            main = code!["|| ", Code::call(self.run_time("unchecked"), [main])];
        }
        let is_recursive = call_order(self.program, vec![MAIN]).has_recursion;
        let run = self.run_time(if is_recursive { "run_recursive" } else { "run" });
        self.lines.empty();
        self.lines.open("fn main()");
        self.lines.push(Code::call(run, [main]));
        self.lines.close();
    }
}
