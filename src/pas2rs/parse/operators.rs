//! Which operation a sign stands for, by the types of its operands.

use super::*;
use Operator::*;

const SIGNS: [(&str, Operator); 17] = [
    ("+", Add),
    ("-", Subtract),
    ("*", Multiply),
    ("/", Divide),
    ("div", Div),
    ("mod", Mod),
    ("and", And),
    ("or", Or),
    ("xor", Xor),
    ("shl", Shl),
    ("shr", Shr),
    ("=", Equal),
    ("<>", Unequal),
    ("<", Less),
    ("<=", AtMost),
    (">", Greater),
    (">=", AtLeast),
];

pub fn truth(holds: bool) -> Constant {
    Constant::Ordinal(holds.into())
}

pub fn boolean(holds: bool) -> Expression {
    Expression::literal(truth(holds), BOOLEAN)
}

pub fn compare<T: PartialOrd>(left: T, operator: Operator, right: T) -> Constant {
    truth(match operator {
        Equal => left == right,
        Unequal => left != right,
        Less => left < right,
        AtMost => left <= right,
        Greater => left > right,
        _ => left >= right,
    })
}

impl Parser {
    pub fn unary(&mut self, sign: &str, operand: Expression) -> Result<Expression> {
        let (is_integer, is_real) =
            (self.types().is_integer(operand.ty), self.types().precision(operand.ty).is_some());
        match sign {
            "+" if is_integer || is_real => Ok(operand),
            "-" if is_real => Ok(reals::negated(operand)),
            "-" if is_integer => self.negated_integer(operand),
            "not" if is_integer => Ok(self.complement(operand)),
            "not" if self.types().class(operand.ty) == Some(Class::Boolean) => {
                Ok(operand.inverted())
            }
            _ => self.overloaded(sign, vec![operand]),
        }
    }

    pub fn binary(
        &mut self,
        sign: &str,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let types = self.types();
        let is_number = |ty: TypeId| types.is_number(ty);
        let (are_numbers, class) =
            (is_number(left.ty) && is_number(right.ty), types.class(left.ty));
        let are_alike = class.is_some() && class == types.class(right.ty);
        let operator = match (SIGNS.iter().find(|known| known.0 == sign), types.shape(right.ty)) {
            (Some(&(_, operator)), _) => operator,
            (None, Shape::Set(item))
                if sign == "in"
                    && class.is_some()
                    && (class == types.class(item) || item == NOTHING) =>
            {
                return Ok(Expression::new(
                    Node::In { member: left.into(), set: right.into() },
                    BOOLEAN,
                ))
            }
            (None, _) if sign == "**" && are_numbers && self.operators_named(sign).is_empty() => {
                return self.raised(left, right);
            }
            _ => return self.overloaded(sign, vec![left, right]),
        };
        let is_arithmetic = matches!(operator, Add | Subtract | Multiply | Divide);
        let is_equality = matches!(operator, Equal | Unequal);
        match (types.shape(left.ty), types.shape(right.ty)) {
            _ if are_numbers && are_alike && operator != Divide => {
                self.integer_operation(operator, left, right)
            }
            _ if are_numbers && (is_arithmetic || operator.is_comparison()) => {
                self.real_operation(operator, left, right)
            }
            _ if are_alike && operator.is_comparison() => {
                let constant = left
                    .value()
                    .zip(right.value())
                    .map(|(left, right)| compare(left, operator, right));
                Ok(Expression { constant, ..Expression::comparison(operator, left, right) })
            }
            _ if are_alike
                && class == Some(Class::Boolean)
                && matches!(operator, And | Or | Xor) =>
            {
                let constant =
                    left.value().zip(right.value()).map(|(left, right)| match operator {
                        And => truth(left & right == 1),
                        Or => truth(left | right == 1),
                        _ => truth(left != right),
                    });
                let operator = match operator {
                    And if !self.switches().full_booleans => AndThen,
                    Or if !self.switches().full_booleans => OrElse,
                    _ => operator,
                };
                Ok(Expression { constant, ..Expression::binary(operator, left, right, BOOLEAN) })
            }
            _ if types.is_text(left.ty)
                && types.is_text(right.ty)
                && (operator == Add || operator.is_comparison()) =>
            {
                let operands = vec![left, right];
                match self.best_routine(&self.operators_named(sign), &operands) {
                    Ok(Some(routine)) if operator != Add && routine != self.routine => {
                        self.call(&[routine], operands)
                    }
                    _ => self.string_operation(operator, operands),
                }
            }
            (Shape::Set(_), Shape::Set(_))
                if matches!(operator, Add | Subtract | Multiply | AtMost | AtLeast)
                    || is_equality =>
            {
                self.set_operation(operator, left, right)
            }
            (Shape::Pointer(_) | Shape::Routine(_), Shape::Pointer(_) | Shape::Routine(_))
                if is_equality =>
            {
                let ty = if left.constant.is_some() { right.ty } else { left.ty };
                Ok(Expression::comparison(
                    operator,
                    self.convert(left, ty)?,
                    self.convert(right, ty)?,
                ))
            }
            (Shape::Dynamic(_), Shape::Pointer(_)) if is_equality && right.constant.is_some() => {
                let length = self.length(left)?;
                self.binary(sign, length, integers::constant(0))
            }
            (Shape::Pointer(_), _) if is_arithmetic && self.operators_named(sign).is_empty() => {
                self.unported("arithmetic on a pointer")
            }
            _ => self.overloaded(sign, vec![left, right]),
        }
    }

    fn overloaded(&mut self, sign: &str, operands: Vec<Expression>) -> Result<Expression> {
        if let Some(routine) = self.best_routine(&self.operators_named(sign), &operands)? {
            return self.call(&[routine], operands);
        } else if let (Some(routine), "<>") =
            (self.best_routine(&self.operators_named("="), &operands)?, sign)
        {
            let equal = self.call(&[routine], operands)?;
            return self.unary("not", equal);
        }
        let types: Vec<String> =
            operands.iter().map(|operand| self.types().describe(operand.ty)).collect();
        self.fail(format!("`{}` does not apply to {}", sign, types.join(" and ")))
    }

    /// A sum is an `ansistring` if a part of it is one, and otherwise is cut at 255 characters.
    fn string_operation(
        &mut self,
        operator: Operator,
        operands: Vec<Expression>,
    ) -> Result<Expression> {
        let mut parts = Vec::new();
        for operand in operands {
            let is_array = self.types().is_char_array(operand.ty);
            parts.push(if is_array {
                self.convert(operand, self.default_string())?
            } else {
                operand
            });
        }
        let is_long = parts.iter().any(|part| self.types().shape(part.ty) == Shape::AnsiString);
        let ty = if is_long { ANSISTRING } else { SHORTSTRING };
        let (right, left) = (parts.remove(1), parts.remove(0));
        match (conversions::text_of(&left).zip(conversions::text_of(&right)), operator) {
            (Some((left, right)), Add) if left.len() + right.len() > 1 << 20 => {
                self.fail("this constant is longer than 1 MiB")
            }
            (Some((left, right)), Add) => Ok(self.string_constant([left, right].concat())),
            (Some((left, right)), _) => {
                Ok(Expression::literal(compare(left, operator, right), BOOLEAN))
            }
            (None, Add) => {
                match left.node {
                    Node::Concat { parts: earlier } if left.ty == ty => parts = earlier,
                    _ => parts.push(left),
                }
                parts.push(right);
                self.check_depth(parts.len())?;
                Ok(Expression::new(Node::Concat { parts }, ty))
            }
            (None, _) => Ok(Expression::comparison(operator, left, right)),
        }
    }

    fn set_operation(
        &mut self,
        operator: Operator,
        left: Expression,
        right: Expression,
    ) -> Result<Expression> {
        let is_empty = self.types().shape(left.ty) == Shape::Set(NOTHING);
        let ty = if is_empty { right.ty } else { left.ty };
        let (left, right) = (self.convert(left, ty)?, self.convert(right, ty)?);
        Ok(match operator {
            AtMost => Expression::library(Builtin::IsSubset, vec![left, right], BOOLEAN),
            AtLeast => Expression::library(Builtin::IsSuperset, vec![left, right], BOOLEAN),
            Add => Expression::binary(Or, left, right, ty),
            Multiply => Expression::binary(And, left, right, ty),
            Subtract => Expression::binary(Subtract, left, right, ty),
            _ => Expression::comparison(operator, left, right),
        })
    }

    /// `**`, which the unit `math` declares.
    fn raised(&mut self, base: Expression, exponent: Expression) -> Result<Expression> {
        let is_whole = self.types().is_integer(base.ty) && self.types().is_integer(exponent.ty);
        let power =
            self.call_named(if is_whole { "intpower" } else { "power" }, vec![base, exponent])?;
        Ok(if is_whole { Expression::library(Builtin::Round, vec![power], INT64) } else { power })
    }
}
