//! The tree as Rust text, in the notation of docs/porting.md.

mod constants;
mod layout;
mod laziness;
mod lines;
mod names;
mod numbers;
mod places;
mod routines;
mod statements;
mod strings;
mod values;

pub use lines::with_tabs;

use crate::stamp;
use crate::tree::*;
use crate::types::{Shape, TypeId, Width};
use layout::Layout;
use lines::Lines;
use names::Names;
use places::Places;
use std::collections::{HashMap, HashSet};

/// What a Pascal program may well have, and rustc would warn of.
const ALLOWED: &str = "\
#![allow(dead_code, unreachable_code, unreachable_patterns, unconditional_recursion, clippy::all)]
#![allow(unused_assignments, unused_comparisons, unused_mut, unused_variables)]";

/// Rust's, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Or,
    And,
    Comparison,
    Bits,
    Sum,
    Product,
    Unary,
    Atom,
}

/// What is known of the Rust type of some code.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// That of its Pascal type, which is not an integer.
    Exact,
    Integer(Width),
    /// A `Value` that is known to count as 64 bits wide.
    Wide,
    /// A Rust literal or constant, or a character where a string is wanted.
    Literal,
    Other,
}

#[derive(Clone)]
struct Code {
    text: String,
    precedence: Precedence,
    form: Form,
}

impl Code {
    fn atom(text: impl Into<String>, form: Form) -> Code {
        Code { text: text.into(), precedence: Precedence::Atom, form }
    }

    fn call(function: &str, argument: &Code, form: Form) -> Code {
        Code::atom(format!("{}({})", function, argument.text), form)
    }

    fn unary(sign: &str, operand: &Code, form: Form) -> Code {
        let is_doubled = sign == "-" && operand.text.starts_with('-');
        let least = if is_doubled { Precedence::Atom } else { Precedence::Unary };
        Code {
            text: format!("{}{}", sign, operand.at_least(least)),
            precedence: Precedence::Unary,
            form,
        }
    }

    /// Sums within bit operations, and `&&` within `||`, get brackets for the reader.
    fn binary(left: &Code, sign: &str, right: &Code, form: Form) -> Code {
        use Precedence::*;
        let (precedence, on_left, on_right) = match sign {
            "||" => (Or, if left.precedence == And { Comparison } else { Or }, Comparison),
            "&&" => (And, And, Comparison),
            "&" | "|" | "^" | "<<" | ">>" => (Bits, Unary, Unary),
            "+" | "-" => (Sum, Sum, Product),
            "*" | "/" | "%" => (Product, Product, Unary),
            _ => (Comparison, Sum, Sum),
        };
        Code {
            text: format!("{} {} {}", left.at_least(on_left), sign, right.at_least(on_right)),
            precedence,
            form,
        }
    }

    fn at_least(&self, precedence: Precedence) -> String {
        if self.precedence < precedence {
            format!("({})", self.text)
        } else {
            self.text.clone()
        }
    }
}

/// The switches that differ within the program are shown where they apply. The others are set once.
#[derive(Default)]
struct Checks {
    /// Whether any index is without range checks, and any is with them.
    indexes: [bool; 2],
    reads: [bool; 2],
    /// Whether any use of a file is with I/O checks, and any is without.
    files: [bool; 2],
    names_files: bool,
    /// Whether the bytes past a short string's length can ever be seen.
    shows_leftovers: bool,
}

struct Emitter<'a> {
    program: &'a Program,
    names: Names,
    layout: Layout,
    checks: Checks,
    places: Places,
    /// The real constants that are needed with all their 64 bits.
    extended_constants: HashSet<ConstantId>,
    /// A temporary has whatever type its value had.
    forms: HashMap<VariableId, Form>,
    routine: RoutineId,
    jumps: statements::Jumps,
    lines: Lines,
}

pub fn emit(program: &Program, is_recursive: bool) -> String {
    // A name of the run-time is free for the program unless the port needs it, which a draft shows.
    let (all, always_needed) = stamp::names();
    let draft = stamp::code_only(&Emitter::new(program, &all).port(is_recursive));
    let needed = stamp::mentions(&draft)
        .filter(|mention| !mention.1)
        .filter_map(|(name, _)| all.get(name).copied());
    Emitter::new(program, &needed.chain(always_needed).collect()).port(is_recursive)
}

/// The Rust does not show the type of what it reads and writes, so this names the parts for reals.
fn marker_line(program: &Program) -> String {
    let is_real = |item: &Expression| program.types.precision(item.ty).is_some();
    let (mut reads, mut writes) = (false, false);
    for routine in &program.routines {
        visit_statements(&routine.body, &mut |statement| match statement.action {
            Action::Transfer(transfer) if statement.expressions.iter().any(is_real) => {
                *(if transfer.is_read { &mut reads } else { &mut writes }) = true
            }
            _ => {}
        });
    }
    program.visit_expressions(&mut |part| {
        reads |= part.is_call_of("val(") && is_real(&part.operands[1]);
        writes |= part.is_call_of("({t}") || part.is_call_of("str({t}");
    });
    let parts = [(" real-input", reads), (" real-output", writes)];
    let parts: String = parts.iter().filter(|part| part.1).map(|part| part.0).collect();
    format!("{} {}{}", stamp::MARKER, stamp::AS_USED, parts)
}

fn checks(program: &Program) -> Checks {
    let mut checks = Checks::default();
    let is_short =
        |part: &Expression| matches!(program.types.shape(part.ty), Shape::ShortString(_));
    program.visit_expressions(&mut |part| match &part.node {
        &Node::Index(is_checked) => {
            checks.indexes[usize::from(is_checked)] = true;
            checks.shows_leftovers |= is_short(&part.operands[0]);
        }
        Node::Library(template) => {
            template
                .is_unchecked
                .into_iter()
                .for_each(|is_unchecked| checks.files[usize::from(is_unchecked)] = true);
            checks.names_files |= template.text.starts_with("assign(");
            checks.shows_leftovers |= template.text.starts_with("move_bytes")
                || (template.text.contains("setlength(") && is_short(&part.operands[0]));
        }
        _ => {}
    });
    for routine in &program.routines {
        visit_statements(&routine.body, &mut |statement| {
            if let Action::Transfer(transfer) = statement.action {
                checks.files[usize::from(transfer.is_unchecked)] = true;
                checks.reads[usize::from(transfer.is_range_checked)] |= transfer.is_read;
            }
        });
    }
    checks
}

impl<'a> Emitter<'a> {
    fn new(program: &'a Program, reserved: &HashSet<&str>) -> Emitter<'a> {
        Emitter {
            program,
            names: Names::new(program, reserved),
            layout: Layout::new(program),
            checks: checks(program),
            places: Places::new(program),
            extended_constants: constants::needed_as_extended(program),
            forms: HashMap::new(),
            routine: MAIN,
            jumps: statements::Jumps::default(),
            lines: Lines::default(),
        }
    }

    fn port(mut self, is_recursive: bool) -> String {
        // The routines come last, but they show which heaps and places have to be declared.
        self.routines();
        self.entry(is_recursive);
        let routines = std::mem::take(&mut self.lines);
        self.definitions();
        self.globals();
        self.declare_places();
        let body = std::mem::take(&mut self.lines).text() + "\n" + &routines.text();

        self.program.heading.iter().for_each(|comment| self.lines.comment(comment));
        self.lines.empty();
        ALLOWED.lines().for_each(|line| self.lines.push(line));
        self.lines.push("use pascal::*;");
        let code = stamp::code_only(&body);
        let is_called = |name: &&str| {
            !self.names.is_function(name)
                && stamp::mentions(&code).any(|mention| mention.0 == *name)
        };
        let exact: Vec<String> = ["ln", "exp", "sin", "cos", "arctan"]
            .into_iter()
            .filter(is_called)
            .map(|name| format!("extended_{0} as {0}", name))
            .collect();
        match &exact[..] {
            [] => {}
            [only] => self.lines.push(format!("use pascal::{};", only)),
            _ => self.lines.push(format!("use pascal::{{{}}};", exact.join(", "))),
        }
        format!("{}\n{}\n{}\n", self.lines.text(), body, marker_line(self.program))
    }

    fn definitions(&mut self) {
        let program = self.program;
        for declaration in &program.definitions {
            match *declaration {
                Declaration::Comment(ref comment) => self.lines.comment(comment),
                Declaration::Constant(constant) => self.declare_constant(constant),
                Declaration::Type(ty) => self.declare_type(ty),
                Declaration::Variables(_) => {}
            }
        }
        for record in self.names.unnamed_records.clone() {
            self.declare_record(record);
        }
    }

    fn declare_type(&mut self, ty: TypeId) {
        let types = &self.program.types;
        match (self.names.types.get(&ty).cloned(), &types.list[ty].alias, types.shape(ty)) {
            (Some(name), _, Shape::Record(record)) if self.names.records[record] == name => {
                self.declare_record(record)
            }
            (Some(name), Some((_, original)), _) => {
                let original = self.type_name(*original);
                self.lines.push(format!("type {} = {};", name, original));
            }
            _ => {}
        }
    }

    fn declare_record(&mut self, record: usize) {
        let declared = &self.program.types.records[record];
        let head = format!(
            "{}{}",
            if declared.is_packed { "packed " } else { "" },
            self.names.records[record]
        );
        let names = self.names.fields[record].clone();
        let fields: Vec<String> = declared
            .fields
            .iter()
            .zip(names)
            .map(|(field, name)| format!("{}: {}", name, self.type_name(field.ty)))
            .collect();
        let line = format!("record! {{ {} {{ {} }} }}", head, fields.join(", "));
        if line.len() <= lines::WIDTH
            && declared.fields.iter().all(|field| field.comments.is_empty())
        {
            return self.lines.push(line);
        }
        self.lines.open("record! {");
        self.lines.open(format!("{} {{", head));
        for (field, text) in declared.fields.iter().zip(fields) {
            let is_trailing = |comment: &&Comment| matches!(comment, Comment::Trailing(_));
            field
                .comments
                .iter()
                .filter(|comment| !is_trailing(comment))
                .for_each(|comment| self.lines.comment(comment));
            self.lines.push(text + ",");
            field
                .comments
                .iter()
                .filter(is_trailing)
                .for_each(|comment| self.lines.comment(comment));
        }
        self.lines.close("}");
        self.lines.close("}");
    }

    fn globals(&mut self) {
        self.lines.empty();
        self.lines.push("#[derive(Default)]");
        self.lines.open("struct Program {");
        for declaration in &self.program.globals {
            match declaration {
                Declaration::Comment(comment) => self.lines.comment(comment),
                Declaration::Variables(group) => {
                    for (variable, name) in self.names.of_used(group) {
                        let ty = self.type_name(self.program.variables[variable].ty);
                        self.lines.push(format!("{}: {},", name, ty));
                    }
                }
                _ => {}
            }
        }
        for (ty, name) in self.places.heaps.clone() {
            let ty = self.type_name(ty);
            self.lines.push(format!("{}: Heap<{}>,", name, ty));
        }
        self.lines.close("}");
    }

    fn entry(&mut self, is_recursive: bool) {
        let Checks { indexes, reads, files, names_files, .. } = self.checks;
        let switches = [
            ("NO_RANGE_CHECKS", indexes[0]),
            ("RANGE_CHECKS", reads == [false, true]),
            ("NO_IO_CHECKS", files == [false, true]),
            ("EXCEPTIONS", self.program.uses_sysutils),
            ("LOSE_UNCLOSED_TEXT", names_files),
        ];
        let switches: Vec<&str> =
            switches.iter().filter(|switch| switch.1).map(|switch| switch.0).collect();
        self.lines.empty();
        self.lines.open("fn main() {");
        if !switches.is_empty() {
            self.lines.push(format!("switch({});", switches.join(" + ")));
        }
        self.lines.push(if is_recursive {
            "run_with_stack(256, Program::main)"
        } else {
            "run(Program::main)"
        });
        self.lines.close("}");
    }
}
