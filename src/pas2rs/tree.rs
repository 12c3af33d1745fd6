//! The program with its names and types settled. The parser builds it with Pascal's meaning, and
//! the passes rewrite it until each node is one construct of Rust.

mod expression;
mod statement;

pub use expression::*;
pub use statement::*;

use crate::refusal::Position;
use crate::types::{TypeId, Types};
use std::collections::HashSet;

pub type VariableId = usize;
pub type RoutineId = usize;
pub type ConstantId = usize;
pub type LabelId = usize;

/// The main block is the first routine.
pub const MAIN: RoutineId = 0;

#[derive(Default)]
pub struct Program {
    pub types: Types,
    pub variables: Vec<Variable>,
    pub routines: Vec<Routine>,
    pub constants: Vec<NamedConstant>,
    pub labels: Vec<Label>,
    pub heading: Vec<Comment>,
    /// The constants and types of all scopes, and then the routines, in the order of the source.
    pub definitions: Vec<Definition>,
    pub bodies: Vec<RoutineId>,
    /// The comments on variables. Those that are declared together share an entry.
    pub variable_comments: Vec<Vec<Comment>>,
    /// The globals that are declared as constants. The main block starts by giving them their
    /// values.
    pub typed_constants: Vec<VariableId>,
    /// The dynamic arrays that two variables may share, and the targets of `@`.
    pub shared_types: HashSet<TypeId>,
    pub addressed_types: HashSet<TypeId>,
    /// All of it is under `{$I-}` and nothing calls `ioresult`, so it writes nothing after such an
    /// error.
    pub ends_at_file_error: bool,
}

#[derive(Clone, PartialEq)]
pub enum Comment {
    Above(String),
    Trailing(String),
    EmptyLine,
}

pub struct Definition {
    pub subject: Defined,
    pub comments: Vec<Comment>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Defined {
    Constant(ConstantId),
    Type(TypeId),
}

#[derive(Clone)]
pub struct NamedConstant {
    pub name: String,
    pub value: Expression,
}

/// The target of a `goto`, or a loop, which has no name.
pub struct Label {
    pub name: Option<String>,
    pub position: Position,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    /// One that the Pascal does not have. It is given a value once.
    Temporary,
    Value,
    Const,
    Var,
}

/// How a port holds a variable or a parameter.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Owned,
    Borrowed,
    Mutable,
    /// As a value of an enum that says which variable is meant.
    Place,
    /// In a heap, where a place can name it.
    Boxed,
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub ty: TypeId,
    /// `None` for a global.
    pub owner: Option<RoutineId>,
    /// The variable of the Pascal. A port may have one for each loop or block that uses it.
    pub origin: VariableId,
    pub role: Role,
    pub storage: Storage,
    pub is_written: bool,
    /// Whether it has become a local only because no other routine uses it.
    pub may_be_global: bool,
    /// An index into `Program::variable_comments`.
    pub comments: Option<usize>,
}

/// How a routine takes the globals: not at all, as `&self` or as `&mut self`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Receiver {
    None,
    Shared,
    Mutable,
}

pub struct Routine {
    pub name: String,
    pub position: Position,
    pub parent: RoutineId,
    pub parameters: Vec<VariableId>,
    /// How many of the parameters, at the end, are variables from outside it.
    pub captured: usize,
    pub defaults: Vec<Expression>,
    pub result: Option<VariableId>,
    pub body: Block,
    pub comments: Vec<Comment>,
    pub receiver: Receiver,
    pub is_defined: bool,
    pub is_inline: bool,
    pub is_constructor: bool,
    pub is_destructor: bool,
}

impl Program {
    pub fn add_variable(
        &mut self,
        name: &str,
        ty: TypeId,
        owner: Option<RoutineId>,
        role: Role,
    ) -> VariableId {
        self.variables.push(Variable {
            name: name.to_string(),
            ty,
            owner,
            origin: self.variables.len(),
            role,
            storage: Storage::Owned,
            is_written: false,
            may_be_global: false,
            comments: None,
        });
        self.variables.len() - 1
    }

    /// A local that stands for the same variable of the Pascal as this one.
    pub fn add_copy(&mut self, variable: VariableId, routine: RoutineId) -> VariableId {
        self.variables.push(Variable { owner: Some(routine), ..self.variables[variable].clone() });
        self.variables.len() - 1
    }

    /// Computes a value once, at the end of the block, and returns the variable that holds it.
    pub fn temporary(
        &mut self,
        name: &str,
        value: Expression,
        routine: RoutineId,
        block: &mut Block,
    ) -> Expression {
        let variable = self.add_variable(name, value.ty, Some(routine), Role::Temporary);
        block.push(Statement::Assign { target: self.variable(variable), value });
        self.variable(variable)
    }

    pub fn add_label(&mut self, name: Option<String>, position: Position) -> LabelId {
        self.labels.push(Label { name, position });
        self.labels.len() - 1
    }

    /// Declares a constant, and returns its name as an expression.
    pub fn add_constant(
        &mut self,
        name: &str,
        value: Expression,
        comments: Vec<Comment>,
    ) -> Expression {
        let id = self.constants.len();
        let named = Expression {
            constant: value.constant.clone(),
            ..Expression::new(Node::Named(id), value.ty)
        };
        self.constants.push(NamedConstant { name: name.to_string(), value });
        self.definitions.push(Definition { subject: Defined::Constant(id), comments });
        named
    }

    pub fn variable(&self, variable: VariableId) -> Expression {
        Expression::new(Node::Variable(variable), self.variables[variable].ty)
    }

    pub fn visit_statements<'a>(&'a self, action: &mut impl FnMut(&'a Statement)) {
        self.routines.iter().for_each(|routine| visit_statements(&routine.body, action));
    }

    pub fn visit_expressions<'a>(&'a self, action: &mut impl FnMut(&'a Expression)) {
        self.routines.iter().for_each(|routine| visit_expressions(&routine.body, action));
    }

    /// Lets `action` rewrite each body, and the rest of the program with it.
    pub fn change_bodies(&mut self, mut action: impl FnMut(&mut Program, RoutineId, &mut Block)) {
        for routine in 0..self.routines.len() {
            let mut body = std::mem::take(&mut self.routines[routine].body);
            action(self, routine, &mut body);
            self.routines[routine].body = body;
        }
    }
}
