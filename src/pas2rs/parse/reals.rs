//! The precision of each real operation, and where a double does as well as an `extended`.

use super::operators::compare;
use super::*;
use crate::ranges::range;
use search_classics::pascal::{self as run_time, Extended};
use Operator::*;

pub fn real_of(value: &Expression) -> Option<Extended> {
    match value.constant {
        Some(Constant::Real(real)) => Some(real),
        Some(Constant::Ordinal(whole)) if whole < 0 => Some(run_time::extended(whole as i64)),
        Some(Constant::Ordinal(whole)) => Some(run_time::extended(run_time::Int(whole as u64))),
        _ => None,
    }
}

/// The value as this type holds it, unless it is too large for that.
pub fn rounded(value: Extended, ty: TypeId) -> Option<Extended> {
    let (size, is_infinite) =
        (run_time::abs(value), run_time::quad(value).exponent == run_time::SPECIAL);
    match ty {
        SINGLE => (size <= f64::from(f32::MAX) || is_infinite)
            .then(|| run_time::extended(run_time::single(value))),
        DOUBLE => {
            (size <= f64::MAX || is_infinite).then(|| run_time::extended(run_time::real(value)))
        }
        COMP => (size < i64::MAX).then(|| run_time::comp(value)),
        _ => Some(value),
    }
}

/// Whether arithmetic on it cannot overflow, which would stop the translator as it stops a port.
pub fn is_moderate(value: Extended) -> bool {
    value == 0 || run_time::quad(value).exponent.abs() < 8000
}

pub fn negated(operand: Expression) -> Expression {
    let (constant, ty) = (real_of(&operand).map(|value| Constant::Real(-value)), operand.ty);
    Expression { constant, ..Expression::new(Node::Negate, vec![operand], ty) }
}

impl Parser {
    /// A literal is a `single` if it fits one exactly, and otherwise an `extended`.
    pub fn real_literal(&self, text: &str) -> Result<Expression> {
        let value = run_time::parse_real(text.as_bytes()).map(run_time::pack);
        match value.ok().filter(|&value| run_time::quad(value).exponent != run_time::SPECIAL) {
            Some(value) => {
                let ty = if rounded(value, SINGLE) == Some(value) { SINGLE } else { EXTENDED };
                Ok(Expression::new(Node::Literal(text.into()), Vec::new(), ty)
                    .worth(Constant::Real(value)))
            }
            None => self.fail("this number is too large"),
        }
    }

    /// The predefined type that a real is computed in.
    pub fn working_type(&self, ty: TypeId) -> Option<TypeId> {
        self.types()
            .precision(ty)
            .map(|precision| [SINGLE, DOUBLE, EXTENDED, EXTENDED][precision as usize])
    }

    pub fn to_real(&self, value: Expression, ty: TypeId) -> Result<Expression> {
        let ty = self.types().same(ty);
        let mut value = match self.as_double(&value) {
            _ if self.types().same(value.ty) == ty || self.working_type(value.ty) == Some(ty) => {
                return Ok(value)
            }
            Some(double) if value.constant.is_none() && ty == DOUBLE => return Ok(double),
            _ => value,
        };
        let constant = match real_of(&value).map(|real| rounded(real, ty)) {
            Some(None) => return self.fail("this constant is too large for its type"),
            Some(Some(real)) => Some(Constant::Real(real)),
            None if ty == COMP => {
                return Ok(Expression::library(
                    "comp({v})",
                    vec![self.to_real(value, EXTENDED)?],
                    COMP,
                ))
            }
            None => None,
        };
        value = Expression::new(Node::Convert(Conversion::Implicit), vec![value], ty);
        Ok(Expression { constant, ..value })
    }

    /// An `extended` that is known to fit a double exactly, as that double.
    pub fn as_double(&self, value: &Expression) -> Option<Expression> {
        let convert = |value: &Expression| {
            Expression::new(Node::Convert(Conversion::Implicit), vec![value.clone()], DOUBLE)
        };
        if self.working_type(value.ty) != Some(EXTENDED) {
            return None;
        } else if let Some(real) = real_of(value) {
            return (rounded(real, DOUBLE) == Some(real))
                .then(|| convert(value).worth(Constant::Real(real)));
        }
        let inner = value.operands.first().filter(|_| matches!(value.node, Node::Convert(_)))?;
        let (low, high) = range(self.types(), inner);
        match self.working_type(inner.ty) {
            Some(DOUBLE) => Some(inner.clone()),
            Some(SINGLE) => Some(convert(inner)),
            None if high.max(-low) <= 1 << 53 => Some(convert(inner)),
            _ => None,
        }
    }

    pub fn real_operation(
        &self,
        operator: Operator,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let ty = self.working_type(left.ty).max(self.working_type(right.ty)).unwrap_or(DOUBLE);
        let (left, right) = (self.to_real(left, ty)?, self.to_real(right, ty)?);
        let constants = real_of(&left).zip(real_of(&right));
        if operator.is_comparison() {
            let constant = constants.map(|(left, right)| compare(left, operator, right));
            let in_doubles = self.compared_as_doubles(operator, &left, &right);
            let in_doubles = in_doubles.or_else(|| {
                let mirrored = self.compared_as_doubles(operator.mirrored(), &right, &left)?;
                let [right, left]: [Expression; 2] = mirrored.operands.try_into().ok()?;
                match mirrored.node {
                    Node::Binary(operator, _) => {
                        Some(Expression::comparison(operator.mirrored(), left, right))
                    }
                    _ => None,
                }
            });
            return Ok(Expression {
                constant,
                ..in_doubles.unwrap_or_else(|| Expression::comparison(operator, left, right))
            });
        }
        let constant = match constants {
            Some((first, second))
                if is_moderate(first)
                    && is_moderate(second)
                    && (second != 0 || operator != Divide) =>
            {
                let sign = [b'+', b'-', b'*', b'/'][operator as usize];
                rounded(<Extended as run_time::Number>::calculate(first, sign, second), ty)
                    .map(Constant::Real)
            }
            // A constant zero makes an infinity, where a variable would stop the program.
            Some((first, second)) if second == 0 && operator == Divide => {
                let value = if first == 0 {
                    f64::NAN
                } else {
                    f64::INFINITY.copysign(if first < 0 { -1.0 } else { 1.0 })
                };
                return Ok(Expression::literal(Constant::Real(run_time::extended(value)), ty));
            }
            _ => None,
        };
        Ok(Expression {
            constant,
            ..Expression::new(Node::Binary(operator, false), vec![left, right], ty)
        })
    }

    /// No double lies between a constant and the double nearest to it, so `x < 0.1` needs no
    /// `extended`: it is `x < 0.1` or `x <= 0.1` in doubles, by the way that 0.1 was rounded.
    fn compared_as_doubles(
        &self,
        operator: Operator,
        left: &Expression,
        right: &Expression,
    ) -> Option<Expression> {
        let left = self.as_double(left)?;
        if let Some(right) = self.as_double(right) {
            return Some(Expression::comparison(operator, left, right));
        }
        let exact = real_of(right)?;
        let operator = match (operator, rounded(exact, DOUBLE)? > exact) {
            (Less | AtMost, true) => Less,
            (Less | AtMost, false) => AtMost,
            (Greater | AtLeast, true) => AtLeast,
            (Greater | AtLeast, false) => Greater,
            _ => return None,
        };
        Some(Expression::comparison(operator, left, self.to_real(right.clone(), DOUBLE).ok()?))
    }
}
