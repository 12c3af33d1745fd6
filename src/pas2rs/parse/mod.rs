//! Tokens to a typed tree, in one pass as Pascal allows. A function that reads a rule of the
//! grammar has that rule as its comment.

mod calls;
mod conversions;
mod declarations;
mod expressions;
mod functions;
mod integers;
mod library;
mod memory;
mod operators;
mod procedures;
mod reals;
mod routines;
mod specifiers;
mod statements;
mod transfers;

pub use reals::{is_finite, real_of, rounded};

use crate::analysis::ranges::{Facts, Range, Ranges};
use crate::directives::{Mode, Switches};
use crate::library::Builtin;
use crate::refusal::{refuse, Position, Result};
use crate::tokens::{Kind, Token, UNOPENED_COMMENT};
use crate::tree::*;
use crate::types::*;
use std::collections::{HashMap, HashSet};

/// How deep statements, types and expressions may nest. A chain like `a + b + c` nests too.
pub const DEEPEST: usize = 400;

/// How many `else if` may follow each other. They do not count as nesting.
const LONGEST_CHAIN: usize = 1000;

/// How many arguments, or members in brackets, there may be. Each is weighed against all the
/// others.
const LONGEST_LIST: usize = 1000;

const RESERVED: &str = "and array asm begin case const constructor destructor div do downto else \
    end file for function goto if implementation in inherited interface label mod nil not object \
    of or packed procedure program record repeat set shl shr string then to type unit until uses \
    var while with xor";

#[derive(Clone)]
enum Symbol {
    /// A constant, a variable, or a field that `with` has opened.
    Value(Expression),
    Type(TypeId),
    Routines(Vec<RoutineId>),
    /// With the record or the object that they are called on.
    Methods(Vec<RoutineId>, Expression),
    /// A function's name within it, which mostly means its result.
    OwnName(RoutineId),
    Label(LabelId),
}

enum Scope {
    Names(HashMap<String, Symbol>),
    With(Expression),
}

struct Parser {
    tokens: Vec<Token>,
    at: usize,
    /// The comments that have been passed, and wait for the next statement or declaration.
    comments: Vec<Comment>,
    mode: Mode,
    units: HashSet<String>,
    program: Program,
    scopes: Vec<Scope>,
    routine: RoutineId,
    depth: usize,
    /// How many `else if` enclose this.
    chained: usize,
    /// The enclosing loops, each with its counter if it is a `for`.
    loops: Vec<(LabelId, Option<Expression>)>,
    /// Whether this is a right side or an argument, where Borland takes a function's name as a
    /// call.
    is_in_value: bool,
    /// The statements that give typed constants and variables their first values.
    initial: Block,
    /// Pointers whose targets are yet to be declared.
    open_pointers: Vec<(usize, Token)>,
    /// Where a pointer to each type was first mixed with `pointer`.
    untyped_targets: Vec<(TypeId, Position)>,
    /// For each signature, its procedural type, and the routines that are taken as its values.
    signatures: Vec<(routines::Signature, TypeId)>,
    routine_values: Vec<(RoutineId, Expression)>,
    placed_labels: HashSet<LabelId>,
}

/// `widest` is the precision of `extended` and of real constants.
pub fn parse(tokens: Vec<Token>, mode: Mode, widest: Precision) -> Result<Program> {
    let mut statements = tokens.iter().skip_while(|token| token.text != "begin");
    let ends_at_file_error =
        statements.all(|token| token.switches.no_io_checks && token.text != "ioresult");
    let mut parser = Parser {
        comments: tokens[0].comments.clone(),
        tokens,
        at: 0,
        mode,
        units: HashSet::from(["system".to_string()]),
        program: Program {
            types: Types::predefined(widest),
            ends_at_file_error,
            ..Program::default()
        },
        scopes: vec![Scope::Names(HashMap::new())],
        routine: MAIN,
        depth: 0,
        chained: 0,
        loops: Vec::new(),
        is_in_value: false,
        initial: Vec::new(),
        open_pointers: Vec::new(),
        untyped_targets: Vec::new(),
        signatures: Vec::new(),
        routine_values: Vec::new(),
        placed_labels: HashSet::new(),
    };
    parser.program.types.packs_sets = mode.is_borland();
    match (parser.whole_program(), parser.tokens.last()) {
        (Ok(()), _) => Ok(parser.program),
        // The rest of a nested comment is read as code, and so fails before its end is reached.
        (Err(_), Some(last)) if last.text == UNOPENED_COMMENT => refuse(last.position, &last.text),
        (Err(refusal), _) => Err(refusal),
    }
}

impl Parser {
    /// program = ["program" name ["(" names ")"] ";"] ["uses" names ";"] block "."
    fn whole_program(&mut self) -> Result<()> {
        if self.is("unit") || self.is("library") {
            return self.unported_next("a unit or a library");
        }
        if self.accept("program") {
            self.name()?;
            if self.accept("(") {
                self.names()?;
                self.expect(")")?;
            }
            self.expect(";")?;
        }
        if self.accept("uses") {
            for unit in self.names()? {
                if !library::UNITS.split(' ').any(|known| known == unit.text) {
                    let cause = format!("the unit {} is not ported", unit.spelling);
                    return refuse(unit.position, cause);
                }
                self.units.insert(unit.text);
            }
            self.expect(";")?;
        }
        self.program.heading = std::mem::take(&mut self.comments);
        self.add_routine("main");
        self.block()?;
        self.expect(".")?;
        let mut body = std::mem::take(&mut self.initial);
        body.append(&mut self.program.routines[MAIN].body);
        self.take_comments(&mut body);
        self.program.routines[MAIN].body = body;
        self.finish_routines()?;
        let addressed = &self.program.addressed_types;
        match self.untyped_targets.iter().find(|(target, _)| addressed.contains(target)) {
            Some(&(_, position)) => {
                refuse(position, "`pointer` mixed with the results of @ is not ported")
            }
            None => Ok(()),
        }
    }

    fn token(&self) -> &Token {
        &self.tokens[self.at]
    }

    fn previous(&self) -> &Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    fn switches(&self) -> Switches {
        self.previous().switches
    }

    fn types(&self) -> &Types {
        &self.program.types
    }

    /// What the types alone say about a value.
    fn range_of(&self, value: &Expression) -> Range {
        Ranges { program: &self.program, facts: &Facts::new() }.of(value)
    }

    fn is(&self, text: &str) -> bool {
        self.is_at(0, text)
    }

    fn is_at(&self, ahead: usize, text: &str) -> bool {
        self.tokens.get(self.at + ahead).is_some_and(|token| token.text == text)
    }

    fn is_any(&self, texts: &str) -> bool {
        texts.split(' ').any(|text| self.is(text))
    }

    fn advance(&mut self) -> Token {
        let token = self.token().clone();
        if self.at + 1 < self.tokens.len() {
            self.at += 1;
            self.comments.append(&mut self.tokens[self.at].comments);
        }
        token
    }

    fn accept(&mut self, text: &str) -> bool {
        let is_next = self.is(text);
        if is_next {
            self.advance();
        }
        is_next
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        if self.accept(text) {
            return Ok(());
        }
        self.expected(&format!("`{text}`"))
    }

    fn expected<T>(&self, what: &str) -> Result<T> {
        let token = self.token();
        let found = match token.kind {
            Kind::Error => return refuse(token.position, &token.text),
            Kind::End => "the end of the file".to_string(),
            Kind::Literal(_) => "a string".to_string(),
            _ => format!("`{}`", token.spelling),
        };
        refuse(token.position, format!("expected {what}, found {found}"))
    }

    /// Refuses what has just been read.
    fn fail<T>(&self, cause: impl Into<String>) -> Result<T> {
        refuse(self.previous().position, cause)
    }

    fn unported<T>(&self, what: &str) -> Result<T> {
        self.fail(format!("{what} is not ported"))
    }

    /// Refuses what is about to be read.
    fn unported_next<T>(&self, what: &str) -> Result<T> {
        refuse(self.token().position, format!("{what} is not ported"))
    }

    fn mismatch<T>(&self, wanted: &str, found: &Expression) -> Result<T> {
        self.fail(format!("expected {}, found {}", wanted, self.types().describe(found.ty)))
    }

    fn is_name(&self) -> bool {
        let token = self.token();
        let is_reserved = RESERVED.split(' ').any(|word| word == token.text)
            || (token.text == "operator" && !self.mode.is_borland());
        token.kind == Kind::Word && !is_reserved
    }

    fn name(&mut self) -> Result<Token> {
        if !self.is_name() {
            return self.expected("a name");
        }
        Ok(self.advance())
    }

    /// names = name {"," name}
    fn names(&mut self) -> Result<Vec<Token>> {
        self.separated(Parser::name)
    }

    fn separated<T>(&mut self, mut item: impl FnMut(&mut Parser) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn operands(
        &mut self,
        operand: fn(&mut Parser) -> Result<Expression>,
    ) -> Result<Vec<Expression>> {
        let operands = self.separated(operand)?;
        if operands.len() > LONGEST_LIST {
            return self.fail(format!("this list has more than {LONGEST_LIST} items"));
        }
        Ok(operands)
    }

    fn nested<T>(&mut self, rule: impl FnOnce(&mut Parser) -> Result<T>) -> Result<T> {
        self.depth += 1;
        self.check_depth(self.depth)?;
        let result = rule(self);
        self.depth -= 1;
        result
    }

    fn check_depth(&self, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return self.fail(format!("this is nested more than {DEEPEST} deep"));
        }
        Ok(())
    }

    fn take_comments(&mut self, block: &mut Block) {
        block.extend(self.comments.drain(..).map(Statement::Comment));
    }

    fn innermost(&mut self) -> &mut HashMap<String, Symbol> {
        let names = self.scopes.iter_mut().rev().find_map(|scope| match scope {
            Scope::Names(names) => Some(names),
            Scope::With(_) => None,
        });
        names.expect("the program's own scope is never closed")
    }

    fn declare(&mut self, name: &Token, symbol: Symbol) -> Result<()> {
        match self.innermost().insert(name.text.clone(), symbol) {
            None | Some(Symbol::OwnName(_)) => Ok(()),
            Some(_) => refuse(name.position, format!("{} is declared twice", name.spelling)),
        }
    }

    /// All that a name can mean, innermost first.
    fn meanings<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Symbol> + 'a {
        self.scopes.iter().rev().filter_map(move |scope| match scope {
            Scope::Names(names) => names.get(name).cloned(),
            Scope::With(record) => self.member(record, name),
        })
    }

    fn lookup(&self, name: &str) -> Option<Symbol> {
        self.meanings(name).next().or_else(|| self.predefined(name))
    }

    /// A field or a method of a record.
    fn member(&self, record: &Expression, name: &str) -> Option<Symbol> {
        let declared = self.types().record(record.ty)?;
        if let Some(&number) = declared.field_numbers.get(name) {
            return Some(Symbol::Value(record.clone().field(number, declared.fields[number].ty)));
        }
        let object = match &record.node {
            Node::Dereference { pointer } if declared.is_class => pointer,
            _ => record,
        };
        Some(Symbol::Methods(declared.methods.get(name)?.clone(), object.clone()))
    }

    /// Computes a value once, into a variable that the Pascal does not have.
    fn temporary(&mut self, name: &str, value: Expression, block: &mut Block) -> Expression {
        self.program.temporary(name, value, self.routine, block)
    }

    fn new_loop(&mut self) -> LabelId {
        self.program.add_label(None, self.previous().position)
    }
}
