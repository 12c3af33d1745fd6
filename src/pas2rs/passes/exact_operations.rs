//! The widths of the integer operations that can see their operands' high bits: division, `shr`,
//! and the checks of `{$R+}`. `narrowing` does the others.

use super::narrowing::Narrower;
use crate::analysis::ranges::contains;
use crate::library::Builtin;
use crate::tree::*;
use crate::types::*;
use Operator::*;

impl Narrower<'_> {
    pub fn division(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
        own: Width,
        needed: i128,
    ) -> Expression {
        let mut width = self.common_width(&[&left, &right]);
        let (dividend, divisor) = (self.ranges().of(&left), self.ranges().of(&right));
        // The least value over -1 stops Rust in its own width, and Pascal only in 64 bits.
        let mut wraps =
            dividend.0 == width.range().0 && contains(divisor, (-1, -1)) && width.bytes < own.bytes;
        if wraps && operator == Div && needed > width.bits() {
            width = if width.bytes < 4 { SIGNED_32 } else { own };
            wraps = false;
        }
        if operator == Div && self.is_mean(&left, &right) {
            let ends =
                left.children().into_iter().map(|end| self.computed(end.clone(), SIGNED_32, false));
            return Expression::library(Builtin::Midpoint, ends.collect(), LONGINT);
        }
        let [left, right] = [left, right].map(|operand| self.computed(operand, width, false));
        // rustc refuses a division that it knows to be by zero.
        let overflow =
            if wraps || divisor == (0, 0) { Overflow::Wrapping } else { Overflow::Unchecked };
        Expression::binary(operator, left, right, width.integer()).with_overflow(overflow)
    }

    /// Whether a quotient is half of a sum of two `longint`s that needs 64 bits.
    pub fn is_mean(&self, sum: &Expression, divisor: &Expression) -> bool {
        let is_narrow = |end: &Expression| {
            SIGNED_32.holds(self.ranges().of(end)) && self.terms(end) == [SIGNED_32]
        };
        divisor.value() == Some(2)
            && matches!(sum.node, Node::Binary { operator: Add, .. })
            && sum.constant.is_none()
            && sum.children().into_iter().all(is_narrow)
            && !SIGNED_32.holds(self.ranges().of(sum))
    }

    pub fn shifted_width(&self, left: &Expression, count: &Expression) -> Width {
        let (width, own) = (self.common_width(&[left]), self.width(left));
        let count = self.ranges().of(count);
        if self.ranges().of(left).0 >= 0 && contains((0, width.bits().min(own.bits()) - 1), count) {
            width
        } else {
            own
        }
    }

    /// Pascal shifts zeros in where Rust's `>>` copies the sign, so that serves only if no such bit
    /// is needed.
    pub fn right_shift(
        &mut self,
        left: Expression,
        mut count: Expression,
        needed: i128,
    ) -> Expression {
        let (own, range) = (self.width(&left), self.ranges().of(&count));
        let most = if contains((0, own.bits() - 1), range) { range.1 } else { own.bits() - 1 };
        if self.ranges().of(&left).0 >= 0 || needed + most <= own.bits() {
            let width = self.shifted_width(&left, &count);
            let left = self.computed(left, width, false);
            return self.shift(Shr, left, count);
        }
        self.low_bits(&mut count);
        let function = if own.bytes == 8 { Builtin::Shr64 } else { Builtin::Shr32 };
        Expression::library(function, vec![self.stored(left, own, false), count], own.integer())
    }

    /// A store under `{$R+}` that can fail.
    pub fn checked(&mut self, value: Expression, ty: TypeId) -> Expression {
        match self
            .program
            .types
            .width(ty)
            .filter(|width| width.range() == self.program.types.range(ty))
        {
            Some(width) => {
                let is_signed = SIGNED_64.holds(self.ranges().of(&value));
                let (function, from) = if is_signed {
                    (Builtin::Fit, SIGNED_64)
                } else {
                    (Builtin::FitUnsigned, UNSIGNED_64)
                };
                Expression::library(
                    function,
                    vec![self.computed(value, from, false)],
                    width.integer(),
                )
            }
            None => self.within(value, ty),
        }
    }

    /// The value, which stops the program unless it is within the type.
    pub fn within(&mut self, mut value: Expression, ty: TypeId) -> Expression {
        let (low, high) = self.program.types.range(ty);
        let ends = self.program.types.list[ty].bounds.clone();
        let [mut first, mut last] =
            ends.unwrap_or_else(|| [low, high].map(|end| Expression::ordinal(end, ty)));
        // The bounds of a `qword` have no sign.
        if !SIGNED_64.holds(self.ranges().of(&value)) {
            value = value.converted(Conversion::Checked, INT64);
        }
        self.in_common_width(vec![&mut value, &mut first, &mut last]);
        let ty = value.ty;
        let range = Expression::new(Node::Range { first: first.into(), last: last.into() }, ty);
        Expression::library(Builtin::Within, vec![value, range], ty)
    }
}
