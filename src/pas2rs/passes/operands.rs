//! The widths of the integers that stand in other expressions: comparisons, indexes, sets and
//! calls.

use super::narrowing::Narrower;
use crate::analysis::ranges::contains;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::*;
use Operator::*;

impl Narrower<'_> {
    /// Rewrites what stands in an expression that is not itself integer arithmetic.
    pub fn children(&mut self, expression: &mut Expression) {
        let (ty, is_checked) = (expression.ty, self.needs_check(expression));
        match &mut expression.node {
            Node::Convert { operand, .. } if self.program.types.precision(ty).is_some() => {
                self.any_width(operand)
            }
            Node::Convert { operand, .. }
                if self.program.types.same(ty) == CHAR
                    && self.program.types.is_integer(operand.ty) =>
            {
                operand.replace(|code| self.stored(code, narrowest((0, 255)), false))
            }
            _ if expression.constant.is_some() => {}
            Node::Convert { operand, .. } if is_checked => {
                *expression = self.within((**operand).clone(), ty)
            }
            Node::Convert { operand, .. } if self.program.types.is_integer(operand.ty) => {
                let width =
                    self.program.types.ordinal(ty).map_or(SIGNED_64, |ordinal| ordinal.width);
                operand.replace(|number| self.stored(number, width, false))
            }
            Node::Index { array, index, is_checked } => self.index(array, index, *is_checked),
            Node::Slice { array, first, end, .. } => {
                self.children(array);
                self.in_common_width(vec![first, end]);
            }
            Node::Binary { operator, left, right, .. } if operator.is_short_circuit() => {
                let (before, original) = (self.facts.clone(), left.clone());
                self.children(left);
                if !original.has_calls() && !right.has_calls() {
                    self.learn_from_indexes(&original, &Default::default());
                    self.assume(&original, *operator == AndThen);
                }
                self.children(right);
                self.facts = before;
            }
            Node::Binary { operator, left, right, .. } if operator.is_comparison() => {
                self.comparison(operator, left, right)
            }
            Node::In { set, member } => match &mut set.node {
                Node::Set { members }
                    if !members.iter().any(|member| {
                        member.any(&|part| {
                            part.constant.is_none() && !matches!(part.node, Node::Range { .. })
                        })
                    }) =>
                {
                    self.selector(member, members.iter_mut().collect())
                }
                _ => {
                    self.children(set);
                    self.any_width(member);
                }
            },
            Node::Set { members } => {
                self.in_common_width(members.iter_mut().flat_map(ends_mut).collect())
            }
            Node::Let { variable, value, body } => {
                self.value(value);
                self.facts.remove(variable);
                self.children(body);
            }
            Node::Library { function: Builtin::Odd, arguments } => {
                self.low_bits(&mut arguments[0]);
                let [two, zero] = [2, 0].map(|number| Expression::ordinal(number, arguments[0].ty));
                *expression = Expression::comparison(
                    Unequal,
                    self.operation(Mod, arguments.remove(0), two, false),
                    zero,
                );
            }
            Node::Library { function: Builtin::SwapItems, arguments } => {
                self.children(&mut arguments[0]);
                self.in_common_width(arguments[1..].iter_mut().collect());
            }
            Node::Library { function, arguments } => {
                for (number, argument) in arguments.iter_mut().enumerate() {
                    if function.parameter(number) == ORDINAL {
                        self.any_width(argument)
                    } else {
                        self.value(argument)
                    }
                }
            }
            _ => expression.children_mut().into_iter().for_each(|child| self.value(child)),
        }
    }

    /// The selector of a `match`, in one width with its labels.
    pub fn selector(&mut self, selector: &mut Expression, labels: Vec<&mut Expression>) {
        self.in_common_width(labels.into_iter().flat_map(ends_mut).chain([selector]).collect())
    }

    /// `i + 1 <= n` needs 64 bits, and `i < n` does not.
    fn comparison(
        &mut self,
        operator: &mut Operator,
        left: &mut Expression,
        right: &mut Expression,
    ) {
        let is_widened = |narrower: &Self, left: &Expression, right: &Expression| {
            let width = narrower.common_width(&[left, right]);
            narrower.is_integer(left)
                && narrower
                    .terms(left)
                    .iter()
                    .chain(&narrower.terms(right))
                    .all(|term| term.bytes < width.bytes)
        };
        if is_widened(self, left, right) {
            let mirrored = || {
                self.rearranged(right, operator.mirrored(), left)
                    .map(|(right, operator, left)| (left, operator.mirrored(), right))
            };
            if let Some((new_left, new_operator, new_right)) =
                self.rearranged(left, *operator, right).or_else(mirrored)
            {
                if !is_widened(self, &new_left, &new_right)
                    && !left.has_calls()
                    && !right.has_calls()
                {
                    *left = new_left;
                    *operator = new_operator;
                    *right = new_right;
                }
            }
        }
        self.in_common_width(vec![left, right]);
    }

    /// The same comparison without the sum or the difference on its left.
    fn rearranged(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
    ) -> Option<(Expression, Operator, Expression)> {
        let (sign, first, second) = match &left.node {
            Node::Binary { operator, left: first, right: second, .. }
                if left.constant.is_none() && !self.ranges().may_overflow(left) =>
            {
                (*operator, first, second)
            }
            _ => return None,
        };
        let (operator, other) = match (sign, second.value(), operator) {
            (Subtract, _, _) if right.value() == Some(0) => (operator, &**second),
            (Add, Some(1), AtMost) => (Less, right),
            (Add, Some(1), Greater) => (AtLeast, right),
            (Subtract, Some(1), AtLeast) => (Greater, right),
            (Subtract, Some(1), Less) => (AtMost, right),
            _ => return None,
        };
        Some(((**first).clone(), operator, other.clone()))
    }

    /// An index that is within its bounds is the same in any width that holds those.
    fn index(&mut self, array: &mut Expression, index: &mut Expression, is_checked: bool) {
        self.children(array);
        let (types, range) = (&self.program.types, self.ranges().of(index));
        let (low, high) = match types.shape(array.ty) {
            Shape::Array { index: axis, .. } => {
                let is_constant = matches!(array.whole().node, Node::Named(_));
                let has_margin = !is_constant
                    && self.layout.margin(self.program, self.layout.outermost(types, array).ty)
                        != Some(0);
                if is_checked && has_margin && !contains(types.range(axis), range) {
                    return index.replace(|index| self.within(index, axis));
                }
                types.range(axis)
            }
            Shape::ShortString(capacity)
                if !is_checked || contains((0, capacity as i128), range) =>
            {
                (0, 255)
            }
            Shape::Open(_) if !matches!(array.node, Node::Dereference { .. }) => {
                (0, i32::MAX.into())
            }
            _ if is_checked && !array.has_calls() => {
                self.any_width(index);
                return index.replace(|index| {
                    Expression::library(Builtin::CheckedIndex, vec![array.clone(), index], INT64)
                });
            }
            _ => (0, i32::MAX.into()),
        };
        // Room for an index that strays. Under `{$R+}`, none may wrap back into the bounds.
        let width = self.most_common(
            &self.terms(index),
            (
                low.saturating_sub(high - low + 16).max(i32::MIN.into()).min(low),
                (2 * high - low + 16).min(i32::MAX.into()).max(high),
            ),
        );
        let may_wrap_back = is_checked
            && !contains((high - (1 << width.bits()) + 1, low + (1 << width.bits()) - 1), range);
        if !self.is_integer(index)
            || may_wrap_back
            || self.common_width(&[index]).bytes <= width.bytes
            || self.terms(index).iter().any(|term| term.bytes > width.bytes)
        {
            return self.any_width(index);
        }
        index.replace(|index| self.computed(index, width, false))
    }
}

fn ends_mut(member: &mut Expression) -> Vec<&mut Expression> {
    if let Node::Range { .. } = member.node {
        member.children_mut()
    } else {
        vec![member]
    }
}
