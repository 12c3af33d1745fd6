//! Small rewrites into what a Rust programmer would write.

use crate::analysis::borrows::Borrow;
use crate::analysis::effects::Summaries;
use crate::analysis::layout::is_zero;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::{Class, BOOLEAN};

/// Past this many bytes, a new array of zeros is cheaper than a cleared one: it takes no memory
/// yet.
const WORTH_REPLACING: i128 = 512 << 10;

pub fn apply(program: &mut Program) {
    let summaries = Summaries::new(program);
    program.change_bodies(|program, _, body| {
        change_expressions(body, &mut |part| part.replace(|part| plain_condition(program, part)));
        rewrite_statements(body, &mut |statement, block| match statement {
            Statement::Assign { target, value } if target == value && !target.has_calls() => {}
            Statement::Assign { target, value } => {
                block.push(assignment(program, &summaries, target, value))
            }
            Statement::If { condition, then, otherwise } => {
                block.push(branch(program, condition, then, otherwise))
            }
            Statement::Evaluate(call) => block.push(match call.arguments_of(Builtin::Fill) {
                Some([array, item])
                    if is_zero(item) && program.types.size(array.ty) > WORTH_REPLACING =>
                {
                    Statement::Assign { target: array.clone(), value: Expression::zero(array.ty) }
                }
                _ => Statement::Evaluate(call),
            }),
            _ => block.push(statement),
        });
    });
}

/// `not`, with a comparison turned round where that is the same. For reals it is not.
fn opposite(program: &Program, condition: Expression) -> Expression {
    match condition.node {
        _ if condition.constant.is_some() => condition.inverted(),
        Node::Not { operand } => *operand,
        Node::Binary { operator, left, right, .. }
            if operator.is_comparison() && program.types.precision(left.ty).is_none() =>
        {
            Expression::comparison(operator.opposite(), *left, *right)
        }
        _ => condition.inverted(),
    }
}

/// `b = true` is `b`, and `not (a = b)` is `a != b`.
fn plain_condition(program: &Program, condition: Expression) -> Expression {
    match condition.node {
        _ if condition.ty != BOOLEAN || condition.constant.is_some() => condition,
        Node::Not { operand } => opposite(program, *operand),
        Node::Binary {
            operator: operator @ (Operator::Equal | Operator::Unequal),
            left,
            right,
            ..
        } if program.types.class(left.ty) == Some(Class::Boolean)
            && matches!(right.node, Node::Literal { .. }) =>
        {
            let is_same = (operator == Operator::Equal) == (right.value() == Some(1));
            if is_same {
                *left
            } else {
                opposite(program, *left)
            }
        }
        _ => condition,
    }
}

fn branch(program: &Program, condition: Expression, then: Block, otherwise: Block) -> Statement {
    let truth = |block: &Block| match &block[..] {
        [Statement::Return(Some(value))]
            if program.types.class(value.ty) == Some(Class::Boolean) =>
        {
            value.value()
        }
        _ => None,
    };
    match (truth(&then), truth(&otherwise)) {
        (Some(1), Some(0)) => Statement::Return(Some(condition)),
        (Some(0), Some(1)) => Statement::Return(Some(opposite(program, condition))),
        _ if then.is_empty() && !otherwise.is_empty() => {
            Statement::when(opposite(program, condition), otherwise)
        }
        _ => Statement::If { condition, then, otherwise },
    }
}

/// `x = x + y` is `x += y`.
fn assignment(
    program: &Program,
    summaries: &Summaries,
    target: Expression,
    value: Expression,
) -> Statement {
    use Operator::*;
    let is_number = program.types.is_number(target.ty);
    if let (Node::Binary { operator, left, right, overflow: Overflow::Unchecked }, true, None) =
        (&value.node, is_number, &value.constant)
    {
        let is_commutative = matches!(operator, Add | Multiply | And | Or | Xor);
        let other = if left.node == target.node {
            Some(&**right)
        } else {
            (right.node == target.node && is_commutative).then_some(&**left)
        };
        // `+=` computes its right side first, but for `Extended` it first borrows its left side.
        let can_go_first = |other: &&Expression| match Borrow::of(program, &target, true) {
            Some(borrow) if !program.is_primitive(target.ty) && borrow.forbids(program, other) => {
                false
            }
            _ => !summaries.of(program, other).conflicts(&summaries.of(program, &target)),
        };
        if let Some(other) = other.filter(|_| !target.has_calls()).filter(can_go_first) {
            return Statement::Update { target, operator: *operator, value: other.clone() };
        }
    }
    Statement::Assign { target, value }
}
