//! The program with its names and types settled. Every node keeps its children in one list, so a
//! pass needs cases only for the nodes that it cares about.

use crate::refusal::Position;
use crate::types::{TypeId, Types, Width, BOOLEAN};
use search_classics::pascal::Extended;
use std::collections::HashSet;
use std::rc::Rc;

pub type VariableId = usize;
pub type RoutineId = usize;
pub type ConstantId = usize;
pub type LabelId = usize;

/// The main program is the first routine.
pub const MAIN: RoutineId = 0;

#[derive(Default)]
pub struct Program {
    pub types: Types,
    pub variables: Vec<Variable>,
    pub routines: Vec<Routine>,
    pub constants: Vec<(String, Expression)>,
    pub labels: Vec<(String, Position)>,
    pub heading: Vec<Comment>,
    /// The constants and types of all scopes, the global variables, and the routines, in order.
    pub definitions: Vec<Declaration>,
    pub globals: Vec<Declaration>,
    pub bodies: Vec<RoutineId>,
    pub uses_sysutils: bool,
    /// The dynamic arrays that two variables may share, and the targets of `@`.
    pub shared_types: HashSet<TypeId>,
    pub addressed_types: HashSet<TypeId>,
}

#[derive(Clone, PartialEq)]
pub enum Comment {
    Above(String),
    Trailing(String),
    EmptyLine,
}

#[derive(Clone)]
pub enum Declaration {
    Comment(Comment),
    Constant(ConstantId),
    Type(TypeId),
    Variables(Vec<VariableId>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    /// Declared where it is first given a value.
    Temporary,
    Value,
    Const,
    Var,
}

/// How a port holds a local variable or a parameter.
#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    Owned,
    Borrowed,
    Mutable,
    /// A value of an enum that says which variable is meant.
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
    pub role: Role,
    pub storage: Storage,
    pub is_written: bool,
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
    /// How many of the parameters, at the end, are variables of the routines around it.
    pub captured: usize,
    pub defaults: Vec<Expression>,
    pub result: Option<VariableId>,
    pub locals: Vec<Declaration>,
    pub body: Vec<Statement>,
    pub comments: Vec<Comment>,
    pub receiver: Receiver,
    pub is_defined: bool,
    pub is_constructor: bool,
    pub is_destructor: bool,
}

#[derive(Clone, PartialEq)]
pub enum Constant {
    Ordinal(i128),
    Real(Extended),
    Text(Vec<u8>),
    Nil,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Div,
    Mod,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Operator {
    pub fn is_comparison(self) -> bool {
        use Operator::*;
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast)
    }

    /// The same comparison with its sides exchanged.
    pub fn mirrored(self) -> Operator {
        match self {
            Operator::Less => Operator::Greater,
            Operator::Greater => Operator::Less,
            Operator::AtMost => Operator::AtLeast,
            Operator::AtLeast => Operator::AtMost,
            other => other,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Conversion {
    Implicit,
    /// Under `{$R+}`.
    Checked,
    Cast,
    /// A widening that Free Pascal drops again, as the result is only stored in 32 bits.
    Dropped,
}

/// A call of the run-time. Each operand fills a hole of `text`: see `Hole`.
#[derive(PartialEq)]
pub struct Template {
    pub text: String,
    /// Whether it uses a file, the clock or the random numbers.
    pub has_effects: bool,
    /// For a call that can fail on a file, whether `{$I-}` is in force.
    pub is_unchecked: Option<bool>,
    /// The Rust type of an integer result, unless it is a `Value`.
    pub width: Option<Width>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hole {
    /// `{v}`: a value, in whatever Rust type is easiest. `{a}`: the same, before a method.
    Value,
    Atom,
    /// `{t}`: a value in exactly its own type.
    Typed,
    /// `{k}`: an integer in a Rust type that is computed with in the same width.
    Kind,
    /// `{s}`: a string or a character, borrowed.
    Text,
    /// `{r}`: a variable that is looked at, before a method.
    Read,
    /// `{p}`: a variable that a macro changes, after it has computed the other operands.
    Stored,
    /// `{q}`: a variable that a method changes. `{m}`: one that is lent as `&mut`.
    Changed,
    Lent,
}

impl Hole {
    pub fn is_written(self) -> bool {
        matches!(self, Hole::Stored | Hole::Changed | Hole::Lent)
    }
}

impl Template {
    pub fn holes(&self) -> impl Iterator<Item = Hole> + '_ {
        self.text.split('{').skip(1).map(|piece| match &piece[..1] {
            "v" => Hole::Value,
            "a" => Hole::Atom,
            "t" => Hole::Typed,
            "k" => Hole::Kind,
            "s" => Hole::Text,
            "r" => Hole::Read,
            "p" => Hole::Stored,
            "q" => Hole::Changed,
            _ => Hole::Lent,
        })
    }
}

#[derive(Clone, PartialEq)]
pub enum Node {
    /// With its spelling, if that is worth keeping.
    Literal(String),
    Named(ConstantId),
    Variable(VariableId),
    /// An array or a string, and an index. `true` under `{$R+}`.
    Index(bool),
    Field(usize),
    Dereference,
    /// The items of an array, counted from 0: how a dynamic array is indexed, and any array is
    /// passed as an open one.
    Items,
    /// The heap that holds values of this node's type.
    Heap,
    Address,
    /// `true` under `{$Q+}`, for booleans under `{$B+}`, and in a sum of three or more strings.
    Binary(Operator, bool),
    Negate,
    Not,
    Convert(Conversion),
    /// A value and a set.
    In,
    /// Its members, each a value or a `Range`.
    Set,
    Range,
    /// The items of an array, or the first fields of a record.
    List,
    Call(RoutineId),
    Library(Rc<Template>),
    /// Gives the first operand to a temporary, and then is the second.
    Let(VariableId),
}

#[derive(Clone, PartialEq)]
pub struct Expression {
    pub node: Node,
    pub operands: Vec<Expression>,
    pub ty: TypeId,
    pub constant: Option<Constant>,
    pub height: usize,
}

impl Expression {
    pub fn new(node: Node, operands: Vec<Expression>, ty: TypeId) -> Expression {
        let height = operands.iter().map(|operand| operand.height + 1).max().unwrap_or(0);
        Expression { node, operands, ty, constant: None, height }
    }

    pub fn literal(constant: Constant, ty: TypeId) -> Expression {
        Expression::new(Node::Literal(String::new()), Vec::new(), ty).worth(constant)
    }

    pub fn ordinal(value: i128, ty: TypeId) -> Expression {
        Expression::literal(Constant::Ordinal(value), ty)
    }

    /// A call of the run-time that does nothing but compute, or change its operands.
    pub fn library(text: &str, operands: Vec<Expression>, ty: TypeId) -> Expression {
        let template =
            Template { text: text.into(), has_effects: false, is_unchecked: None, width: None };
        Expression::new(Node::Library(Rc::new(template)), operands, ty)
    }

    pub fn comparison(operator: Operator, left: Expression, right: Expression) -> Expression {
        Expression::new(Node::Binary(operator, false), vec![left, right], BOOLEAN)
    }

    pub fn worth(self, constant: Constant) -> Expression {
        Expression { constant: Some(constant), ..self }
    }

    pub fn value(&self) -> Option<i128> {
        match self.constant {
            Some(Constant::Ordinal(value)) => Some(value),
            _ => None,
        }
    }

    /// Whether it is a call of the run-time whose text starts like this.
    pub fn is_call_of(&self, start: &str) -> bool {
        matches!(&self.node, Node::Library(template) if template.text.starts_with(start))
    }

    /// Whether it is a part of its first operand.
    pub fn is_part(&self) -> bool {
        matches!(self.node, Node::Index(_) | Node::Field(_) | Node::Items)
    }

    /// Whether it names a variable or a part of one.
    pub fn is_place(&self) -> bool {
        match self.node {
            Node::Variable(_) | Node::Dereference | Node::Heap => true,
            _ => self.is_part() && self.operands[0].is_place(),
        }
    }

    /// A constant keeps its operands only to be written as it was, so this, `visit` and `change` skip them.
    pub fn any(&self, test: &impl Fn(&Expression) -> bool) -> bool {
        test(self)
            || self
                .operands
                .iter()
                .filter(|_| self.constant.is_none())
                .any(|operand| operand.any(test))
    }

    /// Whether computing it may change anything.
    pub fn has_calls(&self) -> bool {
        self.any(&|part| match &part.node {
            Node::Call(_) => true,
            Node::Library(template) => template.has_effects,
            _ => false,
        })
    }

    pub fn visit(&self, action: &mut impl FnMut(&Expression)) {
        action(self);
        self.operands
            .iter()
            .filter(|_| self.constant.is_none())
            .for_each(|operand| operand.visit(action));
    }

    /// Children first.
    pub fn change(&mut self, action: &mut impl FnMut(&mut Expression)) {
        if self.constant.is_none() {
            self.operands.iter_mut().for_each(|operand| operand.change(action));
        }
        action(self);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Transfer {
    pub is_read: bool,
    pub ends_line: bool,
    pub has_file: bool,
    pub is_unchecked: bool,
    pub is_range_checked: bool,
}

/// What a statement is. The comments give its expressions, and then its blocks.
#[derive(Clone, PartialEq)]
pub enum Action {
    Comment(Comment),
    /// The variable and the value.
    Assign,
    Evaluate,
    Let(VariableId),
    /// `setlength` of a dynamic array: the array and the length.
    Resize,
    /// `read` or `write`: the file if there is one, and the items.
    Transfer(Transfer),
    /// The condition; `then` and `else`.
    If,
    /// The value, and a set for each branch; the branches, and `else`.
    Case,
    While,
    Repeat,
    /// The counter, the first and the last value; the body. `true` for `downto`.
    For(bool),
    Break,
    Continue,
    /// The result, if it is not the function's variable.
    Return,
    Label(LabelId),
    Goto(LabelId),
    /// A block that a `Jump` leaves, or with `true` starts again.
    Region(LabelId, bool),
    Jump(LabelId, bool),
}

#[derive(Clone)]
pub struct Statement {
    pub action: Action,
    pub expressions: Vec<Expression>,
    pub blocks: Vec<Vec<Statement>>,
}

impl Statement {
    pub fn new(action: Action, expressions: Vec<Expression>) -> Statement {
        Statement { action, expressions, blocks: Vec::new() }
    }

    pub fn around(
        action: Action,
        expressions: Vec<Expression>,
        blocks: Vec<Vec<Statement>>,
    ) -> Statement {
        Statement { action, expressions, blocks }
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.action, Action::While | Action::Repeat | Action::For(_))
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.action, Action::Comment(_))
    }

    /// A `repeat` loop. Its `continue` goes to the test, so the test is written before each one.
    pub fn repeat(mut body: Vec<Statement>, condition: Expression) -> Statement {
        fn add_tests(block: &mut Vec<Statement>, test: &Statement) {
            for mut statement in std::mem::take(block) {
                if statement.action == Action::Continue {
                    block.push(test.clone());
                } else if !statement.is_loop() {
                    statement.blocks.iter_mut().for_each(|inner| add_tests(inner, test));
                }
                block.push(statement);
            }
        }
        let leave = vec![vec![Statement::new(Action::Break, Vec::new())], Vec::new()];
        add_tests(&mut body, &Statement::around(Action::If, vec![condition.clone()], leave));
        Statement::around(Action::Repeat, vec![condition], vec![body])
    }
}

pub fn visit_statements<'a>(block: &'a [Statement], action: &mut impl FnMut(&'a Statement)) {
    for statement in block {
        action(statement);
        statement.blocks.iter().for_each(|inner| visit_statements(inner, action));
    }
}

pub fn visit_expressions(block: &[Statement], action: &mut impl FnMut(&Expression)) {
    visit_statements(block, &mut |statement| {
        statement.expressions.iter().for_each(|part| part.visit(action))
    });
}

/// Inner blocks first.
pub fn change_statements(block: &mut [Statement], action: &mut impl FnMut(&mut Statement)) {
    for statement in block {
        statement.blocks.iter_mut().for_each(|inner| change_statements(inner, action));
        action(statement);
    }
}

pub fn change_expressions(block: &mut [Statement], action: &mut impl FnMut(&mut Expression)) {
    change_statements(block, &mut |statement| {
        statement.expressions.iter_mut().for_each(|part| part.change(action))
    });
}

impl Program {
    pub fn add_variable(
        &mut self,
        name: &str,
        ty: TypeId,
        owner: Option<RoutineId>,
        role: Role,
    ) -> VariableId {
        let name = name.to_string();
        self.variables.push(Variable {
            name,
            ty,
            owner,
            role,
            storage: Storage::Owned,
            is_written: false,
        });
        self.variables.len() - 1
    }

    pub fn variable(&self, variable: VariableId) -> Expression {
        Expression::new(Node::Variable(variable), Vec::new(), self.variables[variable].ty)
    }

    pub fn visit_expressions(&self, action: &mut impl FnMut(&Expression)) {
        self.routines.iter().for_each(|routine| visit_expressions(&routine.body, action));
    }

    /// Lets `action` rewrite each body, and the rest of the program with it.
    pub fn change_bodies(
        &mut self,
        mut action: impl FnMut(&mut Program, RoutineId, &mut Vec<Statement>),
    ) {
        for routine in 0..self.routines.len() {
            let mut body = std::mem::take(&mut self.routines[routine].body);
            action(self, routine, &mut body);
            self.routines[routine].body = body;
        }
    }
}
