//! Interval analysis: bounds on the value of an ordinal expression. They spare a port the casts and
//! checks that could change nothing.

use crate::library::Builtin;
use crate::tree::*;
use crate::types::{narrowest, Class, Types};
use std::collections::HashMap;

pub type Range = (i128, i128);

/// The ranges of the variables of which more is known than their type.
pub type Facts = HashMap<VariableId, Range>;

pub fn hull(first: Range, second: Range) -> Range {
    (first.0.min(second.0), first.1.max(second.1))
}

/// It is empty, with its ends crossed, if the two have nothing in common.
pub fn intersection(first: Range, second: Range) -> Range {
    (first.0.max(second.0), first.1.min(second.1))
}

pub fn contains(outer: Range, inner: Range) -> bool {
    outer.0 <= inner.0 && inner.1 <= outer.1
}

fn magnitude((low, high): Range) -> Range {
    (low.max(-high).max(0), high.max(-low))
}

/// The hull of the results at the four corners.
fn corners(left: Range, right: Range, operation: fn(i128, i128) -> Option<i128>) -> Option<Range> {
    let pairs = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
    let results = pairs.iter().map(|&(left, right)| operation(left, right));
    results.collect::<Option<Vec<_>>>()?.into_iter().map(|value| (value, value)).reduce(hull)
}

/// What an operation of this many bits gives before it is cut to them, if that is easy to tell.
fn operation(operator: Operator, left: Range, right: Range, bits: i128) -> Option<Range> {
    use Operator::*;
    let are_known = left.0 == left.1 && right.0 == right.1;
    let is_count = contains((0, bits - 1), right);
    Some(match operator {
        Add => (left.0 + right.0, left.1 + right.1),
        Subtract => (left.0 - right.1, left.1 - right.0),
        Multiply => corners(left, right, i128::checked_mul)?,
        Div if right.0 > 0 || right.1 < 0 => corners(left, right, i128::checked_div)?,
        Div if right.0 == 0 => hull(left, (0, 0)),
        Div => hull(left, (-left.1, -left.0)),
        Mod if are_known => corners(left, right, i128::checked_rem)?,
        Mod => {
            let most = (magnitude(right).1 - 1).max(0);
            (left.0.clamp(-most, 0), left.1.clamp(0, most))
        }
        And if are_known => (left.0 & right.0, left.0 & right.0),
        Or if are_known => (left.0 | right.0, left.0 | right.0),
        Xor if are_known => (left.0 ^ right.0, left.0 ^ right.0),
        And if left.0 >= 0 && right.0 >= 0 => (0, left.1.min(right.1)),
        And if right.0 >= 0 => (0, right.1),
        And if left.0 >= 0 => (0, left.1),
        Or | Xor if left.0 >= 0 && right.0 >= 0 => {
            (0, (left.1.max(right.1) as u128 + 1).next_power_of_two() as i128 - 1)
        }
        And | Or | Xor => narrowest(hull(left, right)).range(),
        Shl if is_count => corners(left, right, |value, count| Some(value << count))?,
        Shr if left.0 >= 0 && is_count => (left.0 >> right.1, left.1 >> right.0),
        Shr if left.0 >= 0 => (0, left.1),
        Shr if is_count && right.0 > 0 => (0, ((1 << bits) - 1) >> right.0),
        _ => return None,
    })
}

#[derive(Clone, Copy)]
pub struct Ranges<'a> {
    pub program: &'a Program,
    pub facts: &'a Facts,
}

impl Ranges<'_> {
    fn types(&self) -> &Types {
        &self.program.types
    }

    pub fn of(&self, expression: &Expression) -> Range {
        let Some(ordinal) = self.types().ordinal(expression.ty) else { return (0, 0) };
        // A variable of a subrange can hold anything that fits its bytes.
        let whole = match ordinal.class {
            Class::Integer | Class::Char => ordinal.width.range(),
            Class::Boolean => (0, 1),
            Class::Enumeration(number) => {
                let values = self.types().enumerations[number]
                    .values
                    .iter()
                    .map(|name| (name.value, name.value));
                values.fold((0, 0), hull) // A variable that was never set holds 0.
            }
        };
        match self.uncut(expression) {
            Some(range) if contains(whole, range) => range,
            Some((low, high)) if low == high && ordinal.class == Class::Integer => {
                (ordinal.width.wrap(low), ordinal.width.wrap(low))
            }
            _ => whole,
        }
    }

    /// The range before the value is cut to the expression's type.
    pub fn uncut(&self, expression: &Expression) -> Option<Range> {
        let (types, ty) = (self.types(), expression.ty);
        if expression.constant.is_some() {
            return Some(expression.value().map_or((0, 0), |value| (value, value)));
        }
        match &expression.node {
            Node::Variable(variable) => self.facts.get(variable).copied(),
            Node::Index { .. } => match expression.whole().node {
                Node::Named(table) => self.items(&self.program.constants[table].value),
                _ => None,
            },
            Node::Convert { operand, conversion } => {
                let range = types.ordinal(operand.ty).map(|_| self.of(operand))?;
                let passed = intersection(range, types.range(ty));
                Some(if *conversion == Conversion::Checked && passed.0 <= passed.1 {
                    passed
                } else {
                    range
                })
            }
            Node::Binary { operator, left, right, .. } => {
                operation(*operator, self.of(left), self.of(right), types.width(ty)?.bits())
            }
            Node::Negate { operand } => Some(self.of(operand)).map(|(low, high)| (-high, -low)),
            Node::Not { operand } if types.is_integer(ty) => {
                Some(self.of(operand)).map(|(low, high)| (!high, !low))
            }
            Node::Library { function, arguments } => self.library(*function, arguments),
            _ => None,
        }
    }

    /// Whether the result may not fit the expression's type.
    pub fn may_overflow(&self, expression: &Expression) -> bool {
        let fits = self.types().width(expression.ty).zip(self.uncut(expression));
        !fits.is_some_and(|(width, range)| width.holds(range))
    }

    fn items(&self, table: &Expression) -> Option<Range> {
        match &table.node {
            Node::List { items } => items
                .iter()
                .map(|item| self.items(item))
                .reduce(|all, next| Some(hull(all?, next?)))?,
            _ => table.value().map(|value| (value, value)),
        }
    }

    fn library(&self, function: Builtin, arguments: &[Expression]) -> Option<Range> {
        let up_to_length = |text: &Expression| {
            let most = self.types().capacity(text.ty).min(i32::MAX as usize - 1);
            (0, most as i128)
        };
        Some(match (function, arguments) {
            (Builtin::Length, [text]) | (Builtin::Pos, [_, text]) => up_to_length(text),
            (Builtin::Abs, [value]) => magnitude(self.of(value)),
            (Builtin::Sqr, [value]) => {
                let size = magnitude(self.of(value));
                corners(size, size, i128::checked_mul)?
            }
            (Builtin::Min, [left, right]) => {
                corners(self.of(left), self.of(right), |left, right| Some(left.min(right)))?
            }
            (Builtin::Max, [left, right]) => {
                corners(self.of(left), self.of(right), |left, right| Some(left.max(right)))?
            }
            (Builtin::Midpoint, [left, right]) => hull(self.of(left), self.of(right)),
            (Builtin::Random | Builtin::Random64, [limit]) if self.of(limit).0 >= 0 => {
                (0, (self.of(limit).1 - 1).max(0))
            }
            (Builtin::Sign, _) => (-1, 1),
            _ => return None,
        })
    }
}
