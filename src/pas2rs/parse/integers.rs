//! The width of each integer operation, as Free Pascal has it on x86-64.

use super::operators::compare;
use super::*;
use Operator::*;

/// A constant has the first type that holds it.
pub fn constant(value: i128) -> Expression {
    Expression::ordinal(value, narrowest((value, value)).integer())
}

/// What an expression holds that decides how Free Pascal narrows it.
#[derive(Default)]
struct Contents {
    has_sign: bool,
    has_division: bool,
}

impl Parser {
    fn width_of(&self, value: &Expression) -> Width {
        self.types().width(value.ty).unwrap_or(SIGNED_64)
    }

    /// Free Pascal takes a subrange without negative values as unsigned, however it is stored.
    fn is_signed(&self, value: &Expression) -> bool {
        self.types().range(value.ty).0 < 0
    }

    fn widened(&self, value: Expression, width: Width) -> Expression {
        self.to_ordinal(value, width.integer(), false)
    }

    /// An operation on constants, which gets the type of its value.
    fn folded(&self, operation: Expression, value: Option<i128>) -> Result<Expression> {
        match value.filter(|&value| i128::from(i64::MIN) <= value && value <= i128::from(u64::MAX))
        {
            Some(value) => Ok(Expression { ty: constant(value).ty, ..operation }
                .with_value(Constant::Ordinal(value))),
            None => self.fail("this constant overflows, or divides by zero"),
        }
    }

    pub fn negated_integer(&self, operand: Expression) -> Result<Expression> {
        let negated =
            |operand: Expression| Expression::new(Node::Negate { operand: operand.into() }, INT64);
        match operand.value() {
            Some(value) => self.folded(negated(operand), Some(-value)),
            // The check of a negation is that of a subtraction.
            None if self.switches().overflow_checks
                && self.range_of(&operand).0 == i64::MIN.into() =>
            {
                let zero = Expression::ordinal(0, INT64);
                Ok(Expression::binary(Subtract, zero, operand, INT64)
                    .with_overflow(Overflow::Checked))
            }
            None => Ok(negated(self.widened(operand, SIGNED_64))),
        }
    }

    /// `not` of an integer.
    pub fn complement(&self, operand: Expression) -> Expression {
        let width = self.width_of(&operand);
        match operand.value() {
            Some(value) if width == UNSIGNED_64 => Expression::ordinal(width.wrap(!value), QWORD),
            Some(value) => Expression::ordinal(!value, INT64),
            None => Expression::new(Node::Not { operand: operand.into() }, width.integer()),
        }
    }

    /// The type that both operands are converted to.
    fn common_width(&self, operator: Operator, left: &Expression, right: &Expression) -> Width {
        let (first, second) = (self.width_of(left), self.width_of(right));
        let (is_first_signed, is_second_signed) = (self.is_signed(left), self.is_signed(right));
        let fits = |value: &Expression, other: &Expression| {
            let (low, high) = self.types().range(other.ty);
            value.value().is_some_and(|value| low <= value && value <= high)
        };
        let is_narrow = first.bytes < 8 && second.bytes < 8 && is_first_signed == is_second_signed;
        match operator {
            Shl | Shr if first.bytes == 8 || first == UNSIGNED_32 => first,
            Shl | Shr => Width { bytes: 4, is_signed: is_first_signed },
            Div | Mod => {
                let is_huge = |own: Width, other: &Expression| {
                    own == UNSIGNED_64 && (!self.is_signed(other) || other.value() >= Some(0))
                };
                Width { bytes: 8, is_signed: !is_huge(first, right) && !is_huge(second, left) }
            }
            _ if operator == And
                || (is_narrow && !matches!(operator, Add | Subtract | Multiply)) =>
            {
                if second.bytes >= first.bytes.max(4) && is_first_signed && !is_second_signed {
                    return second;
                } else if first.bytes >= second.bytes.max(4) && is_second_signed && !is_first_signed
                {
                    return first;
                }
                let (own, other) = (self.types().range(left.ty), self.types().range(right.ty));
                let width = narrowest((own.0.min(other.0), own.1.max(other.1)));
                Width { is_signed: is_first_signed || is_second_signed, ..width }
            }
            _ if operator.is_comparison()
                && is_first_signed != is_second_signed
                && fits(left, right) =>
            {
                second
            }
            _ if operator.is_comparison()
                && is_first_signed != is_second_signed
                && fits(right, left) =>
            {
                first
            }
            _ if first == SIGNED_64 || second == SIGNED_64 => SIGNED_64,
            _ if first == UNSIGNED_64 || second == UNSIGNED_64 => UNSIGNED_64,
            _ => Width {
                bytes: 8,
                is_signed: is_first_signed || is_second_signed || operator == Subtract,
            },
        }
    }

    pub fn integer_operation(
        &self,
        operator: Operator,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let is_checked =
            self.switches().overflow_checks && matches!(operator, Add | Subtract | Multiply);
        let operation = |left: Expression, right: Expression, ty: TypeId| {
            let overflow = if is_checked { Overflow::Checked } else { Overflow::Unchecked };
            Expression::binary(operator, left, right, ty).with_overflow(overflow)
        };
        match (left.value(), operator, right.value()) {
            (Some(first), _, Some(second)) if operator.is_comparison() => {
                return Ok(
                    operation(left, right, BOOLEAN).with_value(compare(first, operator, second))
                )
            }
            (_, Div, Some(1)) => return Ok(left),
            (_, Div, Some(-1)) => return self.negated_integer(left),
            (_, Mod, Some(1)) => return Ok(Expression::ordinal(0, left.ty)),
            (_, Div | Mod, Some(0)) => return self.fail("division by zero"),
            (Some(first), Div, Some(second)) => {
                return self.folded(operation(left, right, INT64), Some(first / second))
            }
            (Some(first), Mod, Some(second)) => {
                return self.folded(operation(left, right, INT64), Some(first % second))
            }
            _ => {}
        }
        let width = self.common_width(operator, &left, &right);
        let operand = |value: Expression| match operator {
            // `and` takes the bits of a signed operand as unsigned, and does not check them.
            And if !width.is_signed && self.is_signed(&value) => {
                self.to_ordinal(value, width.integer(), true)
            }
            _ => self.widened(value, width),
        };
        let right = if matches!(operator, Shl | Shr) {
            self.widened(right, SIGNED_64)
        } else {
            operand(right)
        };
        let left = operand(left);
        let ty = if operator.is_comparison() { BOOLEAN } else { width.integer() };
        match (left.value(), operator, right.value()) {
            (Some(first), _, Some(second)) => {
                let bits = Width { bytes: 8, ..width };
                let value = match operator {
                    Add => Some(first + second),
                    Subtract => Some(first - second),
                    Multiply => first.checked_mul(second),
                    And => Some(first & second),
                    Or => Some(first | second),
                    Xor => Some(first ^ second),
                    Shl => Some(bits.wrap(((first as u64) << (second & 63)).into())),
                    _ => Some(bits.wrap((first as u64 >> (second & 63)).into())),
                };
                self.folded(operation(left, right, INT64), value)
            }
            // Free Pascal drops these before it settles the operations around them.
            (_, Add | Subtract | Or | Xor | Shl | Shr, Some(0)) | (_, Multiply, Some(1)) => {
                Ok(left)
            }
            (Some(0), Add | Or | Xor, _) | (Some(1), Multiply, _) => Ok(right),
            (_, Multiply, Some(-1)) => self.negated_integer(left),
            (Some(0), Subtract, _) | (Some(-1), Multiply, _) => self.negated_integer(right),
            (_, And | Multiply, Some(0)) | (Some(0), And | Multiply | Shl | Shr, _)
                if !left.has_calls() && !right.has_calls() =>
            {
                Ok(Expression::ordinal(0, ty))
            }
            _ => {
                let operation = operation(left, right, ty);
                Ok(self.constant_comparison(&operation, true).unwrap_or(operation))
            }
        }
    }

    /// Free Pascal folds a comparison with a constant if the other side's type decides it. That
    /// changes the result only for a subrange, which can hold other values, inside `ord`, and
    /// for an operation whose check for overflow goes with it.
    pub fn constant_comparison(
        &self,
        comparison: &Expression,
        is_for_subranges: bool,
    ) -> Option<Expression> {
        let (operator, mut value, constant) = match &comparison.node {
            Node::Binary { operator, left, right, .. } if operator.is_comparison() => {
                match left.value() {
                    Some(constant) => (operator.mirrored(), right, constant),
                    None => (*operator, left, right.value()?),
                }
            }
            _ => return None,
        };
        while let Node::Convert {
            operand,
            conversion: Conversion::Implicit | Conversion::Checked,
        } = &value.node
        {
            value = operand;
        }
        let Ordinal { class, width, low, high } = self.types().ordinal(value.ty)?;
        let is_checked = matches!(value.node, Node::Binary { overflow: Overflow::Checked, .. });
        let is_plain =
            !is_checked && (width.range() == (low, high) || self.switches().range_checks);
        let results =
            [low, constant.clamp(low, high), high].map(|end| compare(end, operator, constant));
        let is_settled = results[0] == results[1] && results[1] == results[2] && low < high;
        (is_settled
            && class == Class::Integer
            && !(is_plain && is_for_subranges)
            && !value.has_calls())
        .then(|| Expression::literal(results[0].clone(), BOOLEAN))
    }

    /// Converts between ordinals of any kinds, and cuts to the new width.
    pub fn to_ordinal(&self, mut value: Expression, ty: TypeId, is_cast: bool) -> Expression {
        let types = self.types();
        if types.same(value.ty) == types.same(ty) && !is_cast {
            return value;
        }
        let switches = self.switches();
        let is_unchecked = !switches.range_checks && !switches.overflow_checks;
        let mut contents = Contents::default();
        if is_unchecked
            && types.size(ty) <= 4
            && types.size(value.ty) == 8
            && is_narrowable(&value)
            && self.can_narrow(&value, &mut contents)
            && !(contents.has_division && contents.has_sign)
        {
            self.narrow(&mut value, !contents.has_sign);
        }
        let constant =
            value.value().zip(types.ordinal(ty)).map(|(value, ordinal)| match ordinal.class {
                Class::Boolean => operators::truth(ordinal.width.wrap(value) != 0),
                _ => Constant::Ordinal(ordinal.width.wrap(value)),
            });
        let conversion = match (is_cast, switches.range_checks) {
            (true, _) => Conversion::Cast,
            (false, true) => Conversion::Checked,
            (false, false) => Conversion::Implicit,
        };
        Expression { constant, ..value.converted(conversion, ty) }
    }

    /// Whether this was 32 bits wide or less before it was widened for an operation.
    fn was_narrow(&self, value: &Expression, contents: &mut Contents) -> bool {
        let (is_narrow, has_sign) = match (value.value(), &value.node) {
            _ if self.types().size(value.ty) <= 4 => (true, self.is_signed(value)),
            (Some(_), Node::Convert { conversion: Conversion::Cast, .. }) => (false, false),
            (Some(constant), _) => {
                (SIGNED_32.range().0 <= constant && constant <= UNSIGNED_32.range().1, constant < 0)
            }
            (None, Node::Convert { operand, conversion: Conversion::Implicit }) => {
                (self.types().size(operand.ty) <= 4, self.is_signed(operand))
            }
            _ => (false, false),
        };
        contents.has_sign |= is_narrow && has_sign;
        is_narrow
    }

    /// Free Pascal computes in 32 bits what is only stored in 32, if all of it started in 32.
    fn can_narrow(&self, value: &Expression, contents: &mut Contents) -> bool {
        if self.was_narrow(value, contents) {
            return true;
        }
        match &value.node {
            Node::Binary { operator, left, right, .. } if is_narrowable(value) => {
                contents.has_sign |= *operator == Subtract;
                contents.has_division |= matches!(operator, Div | Mod);
                (self.can_narrow(left, contents) && self.can_narrow(right, contents))
                    || (*operator == And
                        && !contents.has_division
                        && (self.was_narrow(left, contents) || self.was_narrow(right, contents)))
            }
            _ => false,
        }
    }

    /// The low bits of a sum or a product are the same in any width. What changes is a division,
    /// and that a variable is no longer loaded before the operation.
    fn narrow(&self, value: &mut Expression, is_unsigned: bool) {
        if is_narrowable(value) {
            let width = if is_unsigned || !self.is_signed(value) { UNSIGNED_32 } else { SIGNED_32 };
            let is_division = matches!(value.node, Node::Binary { operator: Div | Mod, .. });
            for operand in value.children_mut() {
                self.narrow(operand, is_unsigned);
                if is_division {
                    let constant =
                        operand.value().map(|value| Constant::Ordinal(width.wrap(value)));
                    operand.replace(|old| Expression {
                        constant,
                        ..old.converted(Conversion::Dropped, width.integer())
                    });
                }
            }
        } else if let Node::Convert { conversion: conversion @ Conversion::Implicit, .. } =
            &mut value.node
        {
            *conversion = Conversion::Dropped;
        }
    }
}

fn is_narrowable(value: &Expression) -> bool {
    value.constant.is_none()
        && matches!(
            value.node,
            Node::Binary { operator: Add | Subtract | Multiply | Div | Mod | And | Or | Xor, .. }
        )
}
