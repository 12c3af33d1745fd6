//! Rewrites integer expressions from Free Pascal's 64 bits into Rust's types, with few casts.
//!
//! The low bits of a sum, a difference, a product or a bit operation depend only on the low bits of
//! its operands. Such an operation is *modular*: it can be done in any width, and is exact in one
//! that holds its result. What stands under the modular operations of an expression are its
//! *terms*.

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
    /// Whether the current statement may run many times.
    pub repeats: bool,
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

    pub fn width(&self, value: &Expression) -> Width {
        let ty =
            value.as_variable().map_or(value.ty, |variable| self.program.variables[variable].ty);
        self.program.types.ordinal(ty).map_or(SIGNED_64, |ordinal| ordinal.width)
    }

    pub fn is_integer(&self, value: &Expression) -> bool {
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
    pub fn needs_check(&self, value: &Expression) -> bool {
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
            .then_some(operands)
    }

    /// The widths in which the terms come without a cast.
    pub fn terms(&self, value: &Expression) -> Vec<Width> {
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
    pub fn common_width(&self, values: &[&Expression]) -> Width {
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

    pub fn in_common_width(&mut self, values: Vec<&mut Expression>) {
        let width = self.common_width(&values.iter().map(|value| &**value).collect::<Vec<_>>());
        for value in values {
            match self.is_integer(value) {
                true => value.replace(|value| self.computed(value, width, false)),
                false => self.children(value),
            }
        }
    }

    /// The same where only a few low bits matter.
    pub fn low_bits(&mut self, value: &mut Expression) {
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

    /// Whether the value has a product of its own variable, as a hash has. Doubling and adding a
    /// digit are not meant to wrap.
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
    pub fn computed(&mut self, value: Expression, width: Width, wraps: bool) -> Expression {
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
                let has_cut_constant = [&left, &right]
                    .iter()
                    .any(|operand| operand.value().is_some_and(|value| width.wrap(value) != value));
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
    pub fn operation(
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
            || inside.is_some_and(|(low, high)| low > high);
        if is_wrapping && matches!(operator, Add | Subtract | Multiply) {
            operation.with_overflow(Overflow::Wrapping)
        } else {
            operation
        }
    }

    /// The processor uses only the low bits of the count, and so does Rust with `-O`.
    pub fn shift(
        &mut self,
        operator: Operator,
        left: Expression,
        mut count: Expression,
    ) -> Expression {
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
}
