//! Expressions, and walks over them.

use super::{ConstantId, RoutineId, VariableId};
use crate::library::{Builtin, Effect};
use crate::types::{TypeId, BOOLEAN};
use search_classics::pascal::Extended;

#[derive(Clone, PartialEq)]
pub enum Constant {
    Ordinal(i128),
    Real(Extended),
    Text(Vec<u8>),
    /// `nil`, or any other value whose bytes are all zero.
    Zero,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Div,
    Mod,
    /// These compute both sides, and the next two may not.
    And,
    Or,
    Xor,
    AndThen,
    OrElse,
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

    pub fn is_short_circuit(self) -> bool {
        matches!(self, Operator::AndThen | Operator::OrElse)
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

    /// The comparison that holds when this one does not.
    pub fn opposite(self) -> Operator {
        match self {
            Operator::Equal => Operator::Unequal,
            Operator::Unequal => Operator::Equal,
            Operator::Less => Operator::AtLeast,
            Operator::AtLeast => Operator::Less,
            Operator::Greater => Operator::AtMost,
            _ => Operator::Greater,
        }
    }
}

/// What an integer operation does if its result does not fit its type.
#[derive(Clone, Copy, PartialEq)]
pub enum Overflow {
    /// It wraps, though a port that is built without `-O` may stop.
    Unchecked,
    /// It stops, as under `{$Q+}`.
    Checked,
    /// It wraps in every build.
    Wrapping,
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

type Child = Box<Expression>;

#[derive(Clone, PartialEq)]
pub enum Node {
    /// The value is the expression's `constant`.
    Literal {
        is_hexadecimal: bool,
    },
    Named(ConstantId),
    Variable(VariableId),
    /// Of an array or a string.
    Index {
        array: Child,
        index: Child,
        is_checked: bool,
    },
    Field {
        record: Child,
        field: usize,
    },
    Dereference {
        pointer: Child,
    },
    /// Some items of an array, as an open array.
    Slice {
        array: Child,
        first: Child,
        end: Child,
        includes_end: bool,
    },
    /// All items of a dynamic array, as an open array.
    Items {
        array: Child,
    },
    /// The heap that holds values of this node's type.
    Heap,
    Address {
        place: Child,
    },
    Binary {
        operator: Operator,
        left: Child,
        right: Child,
        overflow: Overflow,
    },
    Negate {
        operand: Child,
    },
    Not {
        operand: Child,
    },
    Convert {
        operand: Child,
        conversion: Conversion,
    },
    /// A sum of strings.
    Concat {
        parts: Vec<Expression>,
    },
    In {
        set: Child,
        member: Child,
    },
    /// Each member is a value or a `Range`.
    Set {
        members: Vec<Expression>,
    },
    Range {
        first: Child,
        last: Child,
    },
    /// The items of an array, or the fields of a record.
    List {
        items: Vec<Expression>,
    },
    Call {
        routine: RoutineId,
        arguments: Vec<Expression>,
    },
    Library {
        function: Builtin,
        arguments: Vec<Expression>,
    },
    /// Gives `value` to a temporary, and then is `body`.
    Let {
        variable: VariableId,
        value: Child,
        body: Child,
    },
    /// Rust's `if` as an expression.
    Choice {
        condition: Child,
        then: Child,
        otherwise: Child,
    },
}

/// The children of a `&Node` or a `&mut Node`, in the order in which Rust computes them.
macro_rules! children {
    ($node:expr, $($mutable:tt)?) => {
        match $node {
            Node::Literal { .. } | Node::Named(_) | Node::Variable(_) | Node::Heap => Vec::new(),
            Node::Field { record: only, .. }
            | Node::Dereference { pointer: only }
            | Node::Items { array: only }
            | Node::Address { place: only }
            | Node::Negate { operand: only }
            | Node::Not { operand: only }
            | Node::Convert { operand: only, .. } => vec![& $($mutable)? **only],
            Node::Index { array: first, index: second, .. }
            | Node::Binary { left: first, right: second, .. }
            | Node::In { set: first, member: second }
            | Node::Range { first, last: second }
            | Node::Let { value: first, body: second, .. } => vec![& $($mutable)? **first, second],
            Node::Slice { array: first, first: second, end: third, .. }
            | Node::Choice { condition: first, then: second, otherwise: third } => {
                vec![& $($mutable)? **first, second, third]
            }
            Node::Concat { parts: all }
            | Node::Set { members: all }
            | Node::List { items: all }
            | Node::Call { arguments: all, .. }
            | Node::Library { arguments: all, .. } => all.into_iter().collect(),
        }
    };
}

#[derive(Clone, PartialEq)]
pub struct Expression {
    pub node: Node,
    pub ty: TypeId,
    /// A constant keeps its children only to be written as it was, so the walks skip them.
    pub constant: Option<Constant>,
    /// How deep it was nested when it was built.
    pub height: usize,
}

impl Expression {
    pub fn new(node: Node, ty: TypeId) -> Expression {
        let children: Vec<&Expression> = children!(&node,);
        let height = children.iter().map(|child| child.height + 1).max().unwrap_or(0);
        Expression { node, ty, constant: None, height }
    }

    pub fn literal(constant: Constant, ty: TypeId) -> Expression {
        Expression::new(Node::Literal { is_hexadecimal: false }, ty).with_value(constant)
    }

    pub fn ordinal(value: i128, ty: TypeId) -> Expression {
        Expression::literal(Constant::Ordinal(value), ty)
    }

    pub fn zero(ty: TypeId) -> Expression {
        Expression::literal(Constant::Zero, ty)
    }

    pub fn library(function: Builtin, arguments: Vec<Expression>, ty: TypeId) -> Expression {
        Expression::new(Node::Library { function, arguments }, ty)
    }

    pub fn binary(
        operator: Operator,
        left: Expression,
        right: Expression,
        ty: TypeId,
    ) -> Expression {
        let (left, right) = (left.into(), right.into());
        Expression::new(Node::Binary { operator, left, right, overflow: Overflow::Unchecked }, ty)
    }

    pub fn comparison(operator: Operator, left: Expression, right: Expression) -> Expression {
        Expression::binary(operator, left, right, BOOLEAN)
    }

    pub fn with_overflow(mut self, new: Overflow) -> Expression {
        if let Node::Binary { overflow, .. } = &mut self.node {
            *overflow = new;
        }
        self
    }

    pub fn converted(self, conversion: Conversion, ty: TypeId) -> Expression {
        Expression::new(Node::Convert { operand: self.into(), conversion }, ty)
    }

    pub fn field(self, field: usize, ty: TypeId) -> Expression {
        Expression::new(Node::Field { record: self.into(), field }, ty)
    }

    pub fn dereferenced(self, ty: TypeId) -> Expression {
        Expression::new(Node::Dereference { pointer: self.into() }, ty)
    }

    /// `not` of a boolean.
    pub fn inverted(self) -> Expression {
        let constant = self.value().map(|value| Constant::Ordinal(1 - value));
        Expression { constant, ..Expression::new(Node::Not { operand: self.into() }, BOOLEAN) }
    }

    pub fn with_value(self, constant: Constant) -> Expression {
        Expression { constant: Some(constant), ..self }
    }

    /// Replaces it by what `action` makes of it.
    pub fn replace(&mut self, action: impl FnOnce(Expression) -> Expression) {
        *self = action(std::mem::replace(self, Expression::zero(BOOLEAN)));
    }

    pub fn value(&self) -> Option<i128> {
        match self.constant {
            Some(Constant::Ordinal(value)) => Some(value),
            _ => None,
        }
    }

    pub fn as_variable(&self) -> Option<VariableId> {
        match self.node {
            Node::Variable(variable) => Some(variable),
            _ => None,
        }
    }

    /// The arguments, if it is a call of this routine of the library.
    pub fn arguments_of(&self, wanted: Builtin) -> Option<&[Expression]> {
        match &self.node {
            Node::Library { function, arguments } if *function == wanted => Some(arguments),
            _ => None,
        }
    }

    /// The two ends of a range, or a single value twice.
    pub fn ends(&self) -> (&Expression, &Expression) {
        match &self.node {
            Node::Range { first, last } => (first, last),
            _ => (self, self),
        }
    }

    /// What stands under any conversions.
    pub fn unconverted(&self) -> &Expression {
        match &self.node {
            Node::Convert { operand, .. } => operand.unconverted(),
            _ => self,
        }
    }

    /// The array, the string or the record that it is a part of.
    pub fn container(&self) -> Option<&Expression> {
        match &self.node {
            Node::Index { array, .. } | Node::Slice { array, .. } | Node::Items { array } => {
                Some(array)
            }
            Node::Field { record, .. } => Some(record),
            _ => None,
        }
    }

    /// The outermost container, or else itself.
    pub fn whole(&self) -> &Expression {
        self.container().map_or(self, Expression::whole)
    }

    /// Whether it names a variable or a part of one.
    pub fn is_place(&self) -> bool {
        matches!(self.whole().node, Node::Variable(_) | Node::Dereference { .. } | Node::Heap)
    }

    /// Whether Rust would have to copy it to have a value: a place, or a part of anything.
    pub fn is_place_or_part(&self) -> bool {
        self.is_place() || self.container().is_some()
    }

    pub fn children(&self) -> Vec<&Expression> {
        match self.constant {
            Some(_) => Vec::new(),
            None => children!(&self.node,),
        }
    }

    pub fn children_mut(&mut self) -> Vec<&mut Expression> {
        match self.constant {
            Some(_) => Vec::new(),
            None => children!(&mut self.node, mut),
        }
    }

    pub fn any(&self, test: &impl Fn(&Expression) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    /// Whether computing it may change anything.
    pub fn has_calls(&self) -> bool {
        self.any(&|part| match part.node {
            Node::Call { .. } => true,
            Node::Library { function, .. } => {
                function.row().effect != Effect::Pure || function.changes_first_argument()
            }
            _ => false,
        })
    }

    pub fn visit<'a>(&'a self, action: &mut impl FnMut(&'a Expression)) {
        action(self);
        self.children().into_iter().for_each(|child| child.visit(action));
    }

    /// Children first.
    pub fn change(&mut self, action: &mut impl FnMut(&mut Expression)) {
        self.children_mut().into_iter().for_each(|child| child.change(action));
        action(self);
    }
}
