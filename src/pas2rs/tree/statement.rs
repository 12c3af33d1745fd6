//! Statements, and walks over them.

use super::{Comment, Expression, LabelId, Node, Operator, VariableId};
use crate::library::{Builtin, Effect};
use crate::types::NOTHING;

pub type Block = Vec<Statement>;

#[derive(Clone, PartialEq)]
pub enum Statement {
    Comment(Comment),
    Assign {
        target: Expression,
        value: Expression,
    },
    /// A store that Pascal makes on the side, such as to a loop's counter. It goes if nothing reads
    /// it.
    SideAssign {
        target: Expression,
        value: Expression,
    },
    /// `inc`, `dec`, and Rust's `+=` and its kin.
    Update {
        target: Expression,
        operator: Operator,
        value: Expression,
    },
    Let {
        variable: VariableId,
        value: Option<Expression>,
    },
    Evaluate(Expression),
    Write {
        file: Expression,
        items: Vec<Item>,
        ends_line: bool,
        is_unchecked: bool,
    },
    If {
        condition: Expression,
        then: Block,
        otherwise: Block,
    },
    Case {
        selector: Expression,
        arms: Vec<Arm>,
        otherwise: Block,
    },
    Loop {
        label: LabelId,
        head: Head,
        body: Block,
    },
    Break(LabelId),
    Continue(LabelId),
    Return(Option<Expression>),
    Label(LabelId),
    Goto(LabelId),
}

/// An item of `write`, with the width and the decimals that a format string can hold.
#[derive(Clone, PartialEq)]
pub struct Item {
    pub value: Expression,
    pub width: Option<usize>,
    pub decimals: Option<usize>,
}

#[derive(Clone, PartialEq)]
pub struct Arm {
    /// Constants, and ranges of them.
    pub labels: Vec<Expression>,
    pub body: Block,
}

#[derive(Clone, PartialEq)]
pub enum Head {
    Forever,
    While(Expression),
    For(Box<Counting>),
}

#[derive(Clone, PartialEq)]
pub struct Counting {
    pub counter: Expression,
    pub first: Expression,
    pub last: Expression,
    pub is_downward: bool,
    pub includes_last: bool,
}

/// The expressions of a `&Statement` or a `&mut Statement`. What it stores into comes first.
macro_rules! expressions {
    ($statement:expr, $($mutable:tt)?) => {
        match $statement {
            Statement::Assign { target, value }
            | Statement::SideAssign { target, value }
            | Statement::Update { target, value, .. } => vec![target, value],
            Statement::Let { value, .. } | Statement::Return(value) => value.into_iter().collect(),
            Statement::Evaluate(only)
            | Statement::If { condition: only, .. }
            | Statement::Case { selector: only, .. }
            | Statement::Loop { head: Head::While(only), .. } => vec![only],
            Statement::Loop { head: Head::For(counting), .. } => {
                let Counting { counter, first, last, .. } = & $($mutable)? **counting;
                vec![counter, first, last]
            }
            Statement::Write { file, items, .. } => {
                Some(file).into_iter().chain(items.into_iter().map(|Item { value, .. }| value)).collect()
            }
            _ => Vec::new(),
        }
    };
}

macro_rules! blocks {
    ($statement:expr) => {
        match $statement {
            Statement::If { then, otherwise, .. } => vec![then, otherwise],
            Statement::Case { arms, otherwise, .. } => {
                arms.into_iter().map(|Arm { body, .. }| body).chain(Some(otherwise)).collect()
            }
            Statement::Loop { body, .. } => vec![body],
            _ => Vec::new(),
        }
    };
}

impl Statement {
    pub fn when(condition: Expression, then: Block) -> Statement {
        Statement::If { condition, then, otherwise: Vec::new() }
    }

    /// A loop that does `ending` after each round, and so also before each `continue`.
    pub fn forever(label: LabelId, mut body: Block, ending: &[Statement]) -> Statement {
        rewrite_statements(&mut body, &mut |statement, block| {
            if statement == Statement::Continue(label) {
                block.extend_from_slice(ending);
            }
            block.push(statement);
        });
        body.extend_from_slice(ending);
        Statement::Loop { label, head: Head::Forever, body }
    }

    pub fn counting(
        label: LabelId,
        counter: Expression,
        [first, last]: [Expression; 2],
        is_downward: bool,
        body: Block,
    ) -> Statement {
        let counting = Counting { counter, first, last, is_downward, includes_last: true };
        Statement::Loop { label, head: Head::For(counting.into()), body }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self, Statement::Comment(_))
    }

    /// Whether it ends the program.
    pub fn is_halt(&self) -> bool {
        matches!(self, Statement::Evaluate(Expression { node: Node::Library { function, .. }, .. })
            if function.row().effect == Effect::Ends)
    }

    /// What it stores into.
    pub fn target(&self) -> Option<&Expression> {
        match self {
            Statement::Assign { target, .. }
            | Statement::SideAssign { target, .. }
            | Statement::Update { target, .. } => Some(target),
            Statement::Loop { head: Head::For(counting), .. } => Some(&counting.counter),
            _ => None,
        }
    }

    /// Without those in its blocks.
    pub fn expressions(&self) -> Vec<&Expression> {
        expressions!(self,)
    }

    pub fn expressions_mut(&mut self) -> Vec<&mut Expression> {
        expressions!(self, mut)
    }

    pub fn blocks(&self) -> Vec<&Block> {
        blocks!(self)
    }

    pub fn blocks_mut(&mut self) -> Vec<&mut Block> {
        blocks!(self)
    }
}

/// A call of a procedure of the library.
pub fn evaluate(procedure: Builtin, arguments: Vec<Expression>) -> Statement {
    Statement::Evaluate(Expression::library(procedure, arguments, NOTHING))
}

/// In the order of the text.
pub fn visit_statements<'a>(block: &'a [Statement], action: &mut impl FnMut(&'a Statement)) {
    for statement in block {
        action(statement);
        statement.blocks().into_iter().for_each(|inner| visit_statements(inner, action));
    }
}

pub fn visit_expressions<'a>(block: &'a [Statement], action: &mut impl FnMut(&'a Expression)) {
    visit_statements(block, &mut |statement| {
        statement.expressions().into_iter().for_each(|expression| expression.visit(action))
    });
}

/// Hands over each statement, those of inner blocks first, to be put back or replaced.
pub fn rewrite_statements(block: &mut Block, action: &mut impl FnMut(Statement, &mut Block)) {
    for mut statement in std::mem::take(block) {
        statement.blocks_mut().into_iter().for_each(|inner| rewrite_statements(inner, action));
        action(statement, block);
    }
}

pub fn change_expressions(block: &mut [Statement], action: &mut impl FnMut(&mut Expression)) {
    for statement in block {
        statement.expressions_mut().into_iter().for_each(|expression| expression.change(action));
        statement.blocks_mut().into_iter().for_each(|inner| change_expressions(inner, action));
    }
}

/// Makes the block name another variable of the same type.
pub fn rename(block: &mut [Statement], old: VariableId, new: VariableId) {
    change_expressions(block, &mut |part| {
        if part.node == Node::Variable(old) {
            part.node = Node::Variable(new);
        }
    });
}
