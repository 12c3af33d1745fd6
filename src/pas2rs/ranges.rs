//! Bounds on the value of an ordinal expression. They spare a port the casts and checks that
//! could change nothing.

use crate::tree::{Expression, Node, Operator};
use crate::types::{narrowest, Types};

pub type Range = (i128, i128);

/// What the operation gives before it is cut to 64 bits, if that is easy to tell.
pub fn exact_range(types: &Types, operator: Operator, operands: &[Expression]) -> Option<Range> {
    let (left, right) = (range(types, &operands[0]), range(types, &operands[1]));
    let largest = |(low, high): Range| high.max(-low);
    Some(match operator {
        Operator::Add => (left.0 + right.0, left.1 + right.1),
        Operator::Subtract => (left.0 - right.1, left.1 - right.0),
        Operator::Multiply if left.0 >= 0 && right.0 >= 0 => (0, left.1.checked_mul(right.1)?),
        Operator::Multiply => {
            let most = largest(left).checked_mul(largest(right))?;
            (-most, most)
        }
        Operator::Div if right.0 > 0 => (left.0.min(0) / right.0, left.1.max(0) / right.0),
        Operator::Div => (if left.0.min(right.0) < 0 { -largest(left) } else { 0 }, largest(left)),
        Operator::Mod => {
            let most = (largest(right) - 1).max(0);
            (left.0.clamp(-most, 0), left.1.clamp(0, most))
        }
        Operator::And if right.0 >= 0 => (0, right.1),
        Operator::And if left.0 >= 0 => (0, left.1),
        Operator::And | Operator::Or | Operator::Xor => {
            narrowest((left.0.min(right.0), left.1.max(right.1))).range()
        }
        Operator::Shr if left.0 >= 0 && right.0 >= 0 && right.1 < 32 => (0, left.1 >> right.0),
        _ => return None,
    })
}

pub fn range(types: &Types, expression: &Expression) -> Range {
    // A variable of a subrange can hold anything that fits its bytes.
    let whole =
        types.ordinal(expression.ty).map_or((0, i64::MAX.into()), |ordinal| ordinal.width.range());
    let operands = &expression.operands;
    let known = match expression.node {
        _ if expression.constant.is_some() => expression.value().map(|value| (value, value)),
        Node::Convert(_) if types.ordinal(operands[0].ty).is_some() => {
            Some(range(types, &operands[0]))
        }
        Node::Binary(operator, _) if types.is_integer(expression.ty) => {
            exact_range(types, operator, operands)
        }
        Node::Negate => Some(range(types, &operands[0])).map(|(low, high)| (-high, -low)),
        Node::Let(_) => Some(range(types, &operands[1])),
        Node::Library(ref template) => template.width.map(|width| width.range()),
        _ => None,
    };
    known.filter(|&(low, high)| whole.0 <= low && high <= whole.1).unwrap_or(whole)
}
