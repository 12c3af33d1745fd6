//! The precision of each real operation, and where a double does as well as an `extended`.

use super::operators::compare;
use super::*;
use search_classics::pascal::{Extended, Float, Number};
use Operator::*;

pub fn real_of(value: &Expression) -> Option<Extended> {
    match value.constant {
        Some(Constant::Real(real)) => Some(real),
        Some(Constant::Ordinal(whole)) if whole < 0 => Some(Extended::from(whole as i64)),
        Some(Constant::Ordinal(whole)) => Some(Extended::from(whole as u64)),
        _ => None,
    }
}

pub fn is_finite(value: Extended) -> bool {
    value.to_quad().is_some()
}

/// The value as a type of this precision holds it, unless it is too large for that.
pub fn rounded(value: Extended, precision: Precision) -> Option<Extended> {
    let result = match precision {
        Precision::Single => Extended::from(f64::from(value.to_f32())),
        Precision::Double => Extended::from(value.to_f64()),
        Precision::Extended => value,
        Precision::Comp => Extended::from(value.to_integer(true)?),
    };
    (is_finite(result) == is_finite(value)).then_some(result)
}

pub fn negated(operand: Expression) -> Expression {
    let (constant, ty) = (real_of(&operand).map(|value| Constant::Real(-value)), operand.ty);
    Expression { constant, ..Expression::new(Node::Negate { operand: operand.into() }, ty) }
}

impl Parser {
    pub fn rounded_to(&self, value: Extended, ty: TypeId) -> Option<Extended> {
        rounded(value, self.types().precision(ty)?)
    }

    /// A literal is a `single` if it fits one exactly, and otherwise an `extended`.
    pub fn real_literal(&self, text: &str) -> Result<Expression> {
        match Extended::parse(text)
            .filter(|&value| is_finite(value))
            .and_then(|value| self.rounded_to(value, EXTENDED))
        {
            Some(value) => {
                let is_single = self.types().is_extended(EXTENDED)
                    && self.rounded_to(value, SINGLE) == Some(value);
                Ok(Expression::literal(
                    Constant::Real(value),
                    if is_single { SINGLE } else { EXTENDED },
                ))
            }
            None => self.fail("this number is too large"),
        }
    }

    /// The predefined type that a real is computed in.
    pub fn working_type(&self, ty: TypeId) -> Option<TypeId> {
        self.types().precision(ty).map(|precision| {
            self.types().same([SINGLE, DOUBLE, EXTENDED, EXTENDED][precision as usize])
        })
    }

    pub fn to_real(&self, value: Expression, ty: TypeId) -> Result<Expression> {
        let ty = self.types().same(ty);
        let value = match self.as_double(&value) {
            _ if self.types().same(value.ty) == ty || self.working_type(value.ty) == Some(ty) => {
                return Ok(value)
            }
            Some(double) if value.constant.is_none() && ty == DOUBLE => return Ok(double),
            _ => value,
        };
        let constant = match real_of(&value).map(|real| self.rounded_to(real, ty)) {
            Some(None) => return self.fail("this constant is too large for its type"),
            Some(Some(real)) => Some(Constant::Real(real)),
            // A `comp` is a whole number that is computed with as an `extended`.
            None if ty == COMP && !self.types().is_integer(value.ty) => {
                let whole = Expression::library(Builtin::Round, vec![value], INT64);
                return Ok(whole.converted(Conversion::Implicit, COMP));
            }
            None => None,
        };
        Ok(Expression { constant, ..value.converted(Conversion::Implicit, ty) })
    }

    /// An `extended` that is known to fit a double exactly, as that double.
    pub fn as_double(&self, value: &Expression) -> Option<Expression> {
        let convert = |value: &Expression| value.clone().converted(Conversion::Implicit, DOUBLE);
        if !self.types().is_extended(value.ty) {
            return None;
        } else if let Some(real) = real_of(value) {
            return (self.rounded_to(real, DOUBLE) == Some(real))
                .then(|| convert(value).with_value(Constant::Real(real)));
        }
        let Node::Convert { operand: inner, .. } = &value.node else { return None };
        let (low, high) = self.range_of(inner);
        match self.working_type(inner.ty) {
            Some(DOUBLE) => Some((**inner).clone()),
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
            let mirrored = || {
                let (right, operator, left) =
                    self.compared_as_doubles(&right, operator.mirrored(), &left)?;
                Some((left, operator.mirrored(), right))
            };
            let in_doubles = self.compared_as_doubles(&left, operator, &right).or_else(mirrored);
            let (left, operator, right) = in_doubles.unwrap_or((left, operator, right));
            return Ok(Expression { constant, ..Expression::comparison(operator, left, right) });
        }
        let result = constants.map(|(left, right)| match operator {
            Add => left + right,
            Subtract => left - right,
            Multiply => left * right,
            _ => left / right,
        });
        let constant = result.and_then(|result| self.rounded_to(result, ty)).map(Constant::Real);
        Ok(Expression { constant, ..Expression::binary(operator, left, right, ty) })
    }

    /// No double lies between a constant and the double nearest to it, so `x < 0.1` needs no
    /// `extended`: it is `x < 0.1` or `x <= 0.1` in doubles, by the way that 0.1 was rounded.
    fn compared_as_doubles(
        &self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
    ) -> Option<(Expression, Operator, Expression)> {
        let left = self.as_double(left)?;
        if let Some(right) = self.as_double(right) {
            return Some((left, operator, right));
        }
        let exact = real_of(right)?;
        let operator = match (operator, self.rounded_to(exact, DOUBLE)? > exact) {
            (Less | AtMost, true) => Less,
            (Less | AtMost, false) => AtMost,
            (Greater | AtLeast, true) => AtLeast,
            (Greater | AtLeast, false) => Greater,
            _ => return None,
        };
        Some((left, operator, self.to_real(right.clone(), DOUBLE).ok()?))
    }
}
