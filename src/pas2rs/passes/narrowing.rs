//! Rewrites integer expressions from Free Pascal's 64 bits into Rust's types, with few casts.
//!
//! The low bits of a sum, a difference, a product or a bit operation depend only on the low bits of
//! its operands. Such an operation is *modular*: it can be done in any width, and is exact in one
//! that holds its result. What stands under the modular operations of an expression are its *terms*.

use crate::analysis::effects::Summaries;
use crate::analysis::layout::Layout;
use crate::analysis::ranges::{contains, hull, intersection, Facts, Range, Ranges};
use crate::library::Builtin;
use crate::tree::*;
use crate::types::*;
use std::collections::HashMap;
use Operator::*;

pub struct Narrower<'a> {
    pub program: &'a mut Program,
    pub summaries: &'a Summaries,
    pub layout: &'a Layout,
    pub facts: Facts,
    /// The width of each use of each named constant.
    pub constant_uses: &'a mut HashMap<ConstantId, Vec<Width>>,
}

fn boxed(values: [Box<Expression>; 2]) -> [Expression; 2] {
    values.map(|value| *value)
}

impl Narrower<'_> {
    pub fn ranges(&self) -> Ranges<'_> {
        Ranges { program: self.program, facts: &self.facts }
    }

    fn width(&self, value: &Expression) -> Width {
        let ty =
            value.as_variable().map_or(value.ty, |variable| self.program.variables[variable].ty);
        self.program.types.ordinal(ty).map_or(SIGNED_64, |ordinal| ordinal.width)
    }

    fn is_integer(&self, value: &Expression) -> bool {
        self.program.types.is_integer(value.ty)
    }

    fn cast(&self, value: Expression, width: Width) -> Expression {
        if self.program.types.width(value.ty) == Some(width) {
            value
        } else {
            value.converted(Conversion::Cast, width.integer())
        }
    }

    /// Whether a conversion under `{$R+}` can fail.
    fn needs_check(&self, value: &Expression) -> bool {
        match &value.node {
            Node::Convert { operand, conversion: Conversion::Checked } => {
                !contains(self.program.types.range(value.ty), self.ranges().of(operand))
            }
            Node::Binary { overflow: Overflow::Checked, .. } => self.ranges().may_overflow(value),
            _ => false,
        }
    }

    /// Whether it can be computed from its operands in this width.
    fn is_modular(&self, value: &Expression, width: Width) -> bool {
        let own = self.width(value);
        let is_possible = match &value.node {
            Node::Binary { operator: Shl, right, .. } => {
                width == own
                    || self.ranges().of(right).1 < width.bits().min(own.bits())
                        && self.ranges().of(right).0 >= 0
            }
            Node::Binary { operator, .. } => {
                matches!(operator, Add | Subtract | Multiply | And | Or | Xor)
            }
            Node::Convert { .. } | Node::Negate { .. } | Node::Not { .. } => true,
            _ => false,
        };
        is_possible
            && !self.needs_check(value)
            && (own.bytes >= width.bytes || !self.ranges().may_overflow(value))
    }

    /// Its integer operands if it is modular in every width, without the count of a shift.
    fn modular_operands<'a>(&self, value: &'a Expression) -> Option<Vec<&'a Expression>> {
        let mut operands = value.children();
        if let Node::Binary { operator: Shl, .. } = value.node {
            operands.pop().filter(|_| !self.ranges().may_overflow(value))?;
        }
        (self.is_integer(value) && self.is_modular(value, SIGNED_64) && value.constant.is_none())
            .then(|| operands)
    }

    /// The widths in which the terms come without a cast.
    fn terms(&self, value: &Expression) -> Vec<Width> {
        if let Some(operands) = self.modular_operands(value) {
            return operands.into_iter().flat_map(|operand| self.terms(operand)).collect();
        }
        match &value.node {
            _ if value.constant.is_some()
                || !matches!(
                    self.program.types.class(value.ty),
                    Some(Class::Integer | Class::Char)
                ) =>
            {
                Vec::new()
            }
            Node::Binary { operator: Div, left, right, .. } if self.is_mean(left, right) => {
                vec![SIGNED_32]
            }
            Node::Binary { operator: Div | Mod, left, right, .. } => {
                vec![self.common_width(&[left, right])]
            }
            Node::Binary { operator: Shr, left, right, .. } => {
                vec![self.shifted_width(left, right)]
            }
            Node::Library {
                function: Builtin::Abs | Builtin::Sqr | Builtin::Min | Builtin::Max,
                ..
            } if self.is_integer(value) => {
                vec![self.function_width(value)]
            }
            _ => vec![self.width(value)],
        }
    }

    /// The range of the value and of all on the way to it, so far as a mask does not hide that.
    fn span(&self, value: &Expression) -> Range {
        let operands = match value.node {
            Node::Binary { operator: And, .. } => None,
            _ => self.modular_operands(value),
        };
        operands
            .into_iter()
            .flatten()
            .map(|operand| self.span(operand))
            .fold(self.ranges().of(value), hull)
    }

    /// The width that holds all these values exactly, with the fewest casts.
    fn common_width(&self, values: &[&Expression]) -> Width {
        let terms: Vec<Width> = values.iter().flat_map(|value| self.terms(value)).collect();
        let all = |range: &dyn Fn(&Expression) -> Range| {
            values.iter().map(|value| range(value)).reduce(hull).unwrap_or((0, 0))
        };
        let span = all(&|value| self.span(value));
        let width = self.most_common(&terms, span);
        if width.holds(span) {
            width
        } else {
            self.most_common(&terms, all(&|value| self.ranges().of(value)))
        }
    }

    /// Rewrites any expression, and keeps its type.
    pub fn value(&mut self, value: &mut Expression) {
        match self.program.types.width(value.ty) {
            Some(width) => value.replace(|value| self.stored(value, width, false)),
            None => self.children(value),
        }
    }

    /// The same where an integer may come in any type that holds it.
    pub fn any_width(&mut self, value: &mut Expression) {
        self.in_common_width(vec![value])
    }

    fn in_common_width(&mut self, values: Vec<&mut Expression>) {
        let width = self.common_width(&values.iter().map(|value| &**value).collect::<Vec<_>>());
        for value in values {
            match self.is_integer(value) {
                true => value.replace(|value| self.computed(value, width, false)),
                false => self.children(value),
            }
        }
    }

    /// The same where only a few low bits matter.
    fn low_bits(&mut self, value: &mut Expression) {
        let width = self.most_common(&self.terms(value), (0, 0));
        value.replace(|value| self.stored(value, width, false))
    }

    /// The value cut to a width. It is computed in a wider one if that takes fewer casts, or if a
    /// small unsigned one would stop a build without `-O` on the way to a result that fits.
    pub fn stored(&mut self, mut value: Expression, width: Width, wraps: bool) -> Expression {
        while self.is_modular(&value, width) && value.constant.is_none() {
            match value.node {
                Node::Convert { operand, .. } if self.is_integer(&operand) => value = *operand,
                _ => break,
            }
        }
        if value.constant.is_some() {
            return self.constant(value, width);
        }
        let terms = self.terms(&value);
        let operands = self.modular_operands(&value).unwrap_or_default();
        let may_be_negative = operands.iter().any(|operand| self.span(operand).0 < 0)
            || matches!(value.node, Node::Negate { .. });
        let is_safe =
            |width: &Width| width.is_signed || width.bytes >= 4 || !may_be_negative || wraps;
        let casts = |other: &Width| {
            (
                terms.iter().filter(|term| *term != other).count() + usize::from(*other != width),
                *other != width,
            )
        };
        let candidates =
            terms.iter().copied().filter(|term| term.bytes > width.bytes).chain([width]);
        let best = candidates.filter(is_safe).min_by_key(casts).unwrap_or(SIGNED_32);
        let result = self.computed(value, best, wraps);
        self.cast(result, width)
    }

    /// Whether the value has a product of its own variable, as a hash has. Doubling and adding a digit
    /// are not meant to wrap.
    pub fn feeds_itself(&self, target: &Expression, value: &Expression, width: Width) -> bool {
        let operands = if self.is_modular(value, width) { value.children() } else { Vec::new() };
        let is_own = |operand: &&Expression| {
            operand.unconverted().is_place() && operand.unconverted().whole() == target.whole()
        };
        let is_harmless = |operand: &&Expression| matches!(operand.value(), Some(-1 | 2 | 10));
        let is_product = matches!(value.node, Node::Binary { operator: Multiply, .. });
        (is_product && operands.iter().any(is_own) && !operands.iter().any(is_harmless))
            || operands.iter().any(|operand| {
                self.is_integer(operand) && self.feeds_itself(target, operand, width)
            })
    }

    /// An expression of this width with the same low bits as the value.
    fn computed(&mut self, value: Expression, width: Width, wraps: bool) -> Expression {
        if value.constant.is_some() {
            return self.constant(value, width);
        } else if !self.is_modular(&value, width) {
            let term = self.term(value, width.bits());
            return self.cast(term, width);
        }
        let ty = width.integer();
        match value.node {
            Node::Convert { operand, .. } if self.is_integer(&operand) => {
                self.computed(*operand, width, wraps)
            }
            Node::Convert { mut operand, .. } => {
                self.children(&mut operand);
                operand.converted(Conversion::Cast, ty)
            }
            Node::Not { operand } => Expression::new(
                Node::Not { operand: self.computed(*operand, width, wraps).into() },
                ty,
            ),
            Node::Negate { operand } => {
                let operand = self.computed(*operand, width, wraps);
                if width.is_signed && self.ranges().of(&operand).1 > width.range().0 {
                    return Expression::new(Node::Negate { operand: operand.into() }, ty);
                }
                self.operation(Subtract, Expression::ordinal(0, ty), operand, true)
            }
            Node::Binary { operator: Shl, left, right, .. } => {
                let left = self.computed(*left, width, wraps);
                self.shift(Shl, left, *right)
            }
            Node::Binary { operator: And, left, right, .. } => {
                let masks = [&right, &left].map(|other| other.value().filter(|&mask| mask >= 0));
                let mut masks = masks.into_iter();
                let [left, right] = boxed([left, right])
                    .map(|operand| self.masked(operand, width, masks.next().flatten(), wraps));
                self.operation(And, left, right, false)
            }
            Node::Binary { operator, left, right, .. } => {
                let has_cut_constant = [&left, &right].iter().any(|operand| {
                    operand.value().map_or(false, |value| width.wrap(value) != value)
                });
                let [left, right] =
                    boxed([left, right]).map(|operand| self.computed(operand, width, wraps));
                self.operation(operator, left, right, wraps || has_cut_constant)
            }
            _ => value,
        }
    }

    /// An operand of `and`, which is there to drop its high bits.
    fn masked(
        &mut self,
        operand: Expression,
        width: Width,
        mask: Option<i128>,
        wraps: bool,
    ) -> Expression {
        if let (Node::Binary { operator: Shr, .. }, Some(mask), None) =
            (&operand.node, mask, &operand.constant)
        {
            let term = self.term(operand, (128 - mask.leading_zeros()).into());
            return self.cast(term, width);
        }
        let has_product =
            operand.any(&|part| matches!(part.node, Node::Binary { operator: Multiply, .. }));
        let may_wrap = !width.holds(self.span(&operand)) && (has_product || !width.is_signed);
        self.computed(operand, width, wraps || may_wrap)
    }

    /// An operation on operands of one width. rustc refuses one that it knows to overflow.
    fn operation(
        &self,
        operator: Operator,
        left: Expression,
        right: Expression,
        wraps: bool,
    ) -> Expression {
        let (width, ty) = (self.width(&left), left.ty);
        let operation = Expression::binary(operator, left, right, ty);
        let inside =
            self.ranges().uncut(&operation).map(|range| intersection(range, width.range()));
        let is_wrapping = (wraps && self.ranges().may_overflow(&operation))
            || inside.map_or(false, |(low, high)| low > high);
        if is_wrapping && matches!(operator, Add | Subtract | Multiply) {
            operation.with_overflow(Overflow::Wrapping)
        } else {
            operation
        }
    }

    /// The processor uses only the low bits of the count, and so does Rust with `-O`.
    fn shift(&mut self, operator: Operator, left: Expression, mut count: Expression) -> Expression {
        let bits = self.width(&left).bits();
        if let Some(number) = count.value().filter(|number| !(0..bits).contains(number)) {
            count = Expression::ordinal(number.rem_euclid(bits), LONGINT);
        }
        self.low_bits(&mut count);
        let (low, high) = intersection(self.ranges().of(&count), (0, bits - 1));
        if low > high {
            let mask = Expression::ordinal(bits - 1, count.ty);
            count = self.operation(And, count, mask, false);
        }
        let ty = left.ty;
        Expression::binary(operator, left, count, ty)
    }

    /// What is not modular, in the width that suits it. Only `needed` low bits have to be right.
    fn term(&mut self, mut value: Expression, needed: i128) -> Expression {
        let (own, is_checked) = (self.width(&value), self.needs_check(&value));
        match value.node {
            Node::Convert { operand, .. } if is_checked => self.checked(*operand, value.ty),
            Node::Binary { operator, left, right, .. } if is_checked => {
                let [left, right] =
                    boxed([left, right]).map(|operand| self.stored(operand, own, false));
                Expression::binary(operator, left, right, own.integer())
                    .with_overflow(Overflow::Checked)
            }
            Node::Binary { operator: operator @ (Div | Mod), left, right, .. } => {
                self.division(operator, *left, *right, own, needed)
            }
            Node::Binary { operator: Shr, left, right, .. } => {
                self.right_shift(*left, *right, needed)
            }
            Node::Convert { .. } | Node::Not { .. } | Node::Negate { .. } => {
                self.stored(value, own, false)
            }
            Node::Binary { .. } => self.computed(value, own, false),
            Node::Library {
                function: Builtin::Abs | Builtin::Sqr | Builtin::Min | Builtin::Max,
                ..
            } => {
                let width = self.function_width(&value);
                value.children_mut().into_iter().for_each(|argument| {
                    argument.replace(|argument| self.stored(argument, width, false))
                });
                Expression { ty: width.integer(), ..value }
            }
            _ => {
                self.children(&mut value);
                Expression { ty: own.integer(), ..value }
            }
        }
    }

    /// The width for `abs`, `sqr`, `min` or `max`: Pascal's, unless a narrower one gives the same.
    fn function_width(&self, call: &Expression) -> Width {
        let width = self.common_width(&call.children());
        let is_signed_if_needed = width.is_signed || call.arguments_of(Builtin::Abs).is_none();
        match self.ranges().uncut(call) {
            Some(range)
                if width.holds(range)
                    && is_signed_if_needed
                    && width.bytes <= self.width(call).bytes =>
            {
                width
            }
            Some(range) if SIGNED_32.holds(range) && width.bytes < 4 => SIGNED_32,
            _ => self.width(call),
        }
    }

    fn division(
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
    fn is_mean(&self, sum: &Expression, divisor: &Expression) -> bool {
        let is_narrow = |end: &Expression| {
            SIGNED_32.holds(self.ranges().of(end)) && self.terms(end) == [SIGNED_32]
        };
        divisor.value() == Some(2)
            && matches!(sum.node, Node::Binary { operator: Add, .. })
            && sum.constant.is_none()
            && sum.children().into_iter().all(is_narrow)
            && !SIGNED_32.holds(self.ranges().of(sum))
    }

    fn shifted_width(&self, left: &Expression, count: &Expression) -> Width {
        let (width, own) = (self.common_width(&[left]), self.width(left));
        let count = self.ranges().of(count);
        if self.ranges().of(left).0 >= 0 && contains((0, width.bits().min(own.bits()) - 1), count) {
            width
        } else {
            own
        }
    }

    /// Pascal shifts zeros in where Rust's `>>` copies the sign, so that serves only if no such bit is needed.
    fn right_shift(&mut self, left: Expression, mut count: Expression, needed: i128) -> Expression {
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
    fn checked(&mut self, value: Expression, ty: TypeId) -> Expression {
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
    fn within(&mut self, mut value: Expression, ty: TypeId) -> Expression {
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

    /// A constant in this width: as it was written, if Rust computes the same from that.
    pub fn constant(&mut self, constant: Expression, width: Width) -> Expression {
        let literal =
            Expression::ordinal(width.wrap(constant.value().unwrap_or(0)), width.integer());
        self.as_written(&constant, width).unwrap_or(literal)
    }

    fn as_written(&mut self, constant: &Expression, width: Width) -> Option<Expression> {
        let (value, ty) =
            (constant.value().filter(|&value| width.holds((value, value)))?, width.integer());
        let node = match &constant.node {
            Node::Named(id) => {
                self.constant_uses.entry(*id).or_default().push(width);
                Node::Named(*id)
            }
            Node::Literal { .. } => constant.node.clone(),
            Node::Library { .. } => {
                return Some(
                    self.cast(constant.clone(), width).with_value(Constant::Ordinal(value)),
                )
            }
            Node::Convert { operand, .. } if operand.value() != Some(value) => return None,
            Node::Convert { operand, .. } if self.is_integer(operand) => {
                return self.as_written(operand, width)
            }
            Node::Convert { operand, .. } => {
                Node::Convert { operand: operand.clone(), conversion: Conversion::Cast }
            }
            Node::Negate { operand } if width.is_signed => {
                Node::Negate { operand: self.as_written(operand, width)?.into() }
            }
            Node::Binary { operator: Shl | Shr, left, right, .. }
                if left.value()? < 0
                    || value < 0
                    || !(0..width.bits()).contains(&right.value()?) =>
            {
                return None
            }
            Node::Binary { operator, left, right, .. } => {
                let (left, right) =
                    (self.as_written(left, width)?.into(), self.as_written(right, width)?.into());
                Node::Binary { operator: *operator, left, right, overflow: Overflow::Unchecked }
            }
            _ => return None,
        };
        Some(Expression::new(node, ty).with_value(Constant::Ordinal(value)))
    }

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
