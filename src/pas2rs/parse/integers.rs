//! The width of each integer operation, as Free Pascal has it on x86-64.

use super::operators::compare;
use super::*;
use Operator::*;

const SIGNED_32: Width = Width { bytes: 4, is_signed: true };
const UNSIGNED_32: Width = Width { bytes: 4, is_signed: false };
const SIGNED_64: Width = Width { bytes: 8, is_signed: true };
const UNSIGNED_64: Width = Width { bytes: 8, is_signed: false };

/// A constant has the first type that holds it.
pub fn constant(value: i128) -> Expression {
    Expression::ordinal(value, narrowest((value, value)).integer())
}

/// What `can_narrow` has met so far.
#[derive(Default)]
struct Met {
    sign: bool,
    division: bool,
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
    fn folded(
        &self,
        node: Node,
        operands: Vec<Expression>,
        value: Option<i128>,
    ) -> Result<Expression> {
        match value.filter(|&value| i128::from(i64::MIN) <= value && value <= i128::from(u64::MAX))
        {
            Some(value) => {
                Ok(Expression::new(node, operands, constant(value).ty)
                    .worth(Constant::Ordinal(value)))
            }
            None => self.fail("this constant overflows, or divides by zero"),
        }
    }

    pub fn negated_integer(&self, operand: Expression) -> Result<Expression> {
        match operand.value() {
            Some(value) => self.folded(Node::Negate, vec![operand], Some(-value)),
            None => {
                Ok(Expression::new(Node::Negate, vec![self.widened(operand, SIGNED_64)], INT64))
            }
        }
    }

    pub fn inverted(&self, operand: Expression) -> Expression {
        let width = self.width_of(&operand);
        match operand.value() {
            Some(value) if width == UNSIGNED_64 => Expression::ordinal(width.wrap(!value), QWORD),
            Some(value) => Expression::ordinal(!value, INT64),
            None => Expression::new(Node::Not, vec![operand], width.integer()),
        }
    }

    /// The type that both operands are converted to.
    fn common_width(&self, operator: Operator, left: &Expression, right: &Expression) -> Width {
        let (first, second) = (self.width_of(left), self.width_of(right));
        let (is_first_signed, is_second_signed) = (self.is_signed(left), self.is_signed(right));
        let fits = |value: &Expression, other: &Expression| {
            let (low, high) = self.types().range(other.ty);
            value.value().map_or(false, |value| low <= value && value <= high)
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
        let node = Node::Binary(operator, self.switches().overflow_checks);
        match (left.value(), operator, right.value()) {
            (Some(first), _, Some(second)) if operator.is_comparison() => {
                return Ok(Expression::new(node, vec![left, right], BOOLEAN)
                    .worth(compare(first, operator, second)))
            }
            (_, Div, Some(1)) => return Ok(left),
            (_, Div, Some(-1)) => return self.negated_integer(left),
            (_, Mod, Some(1)) => return Ok(Expression::ordinal(0, left.ty)),
            (_, Div | Mod, Some(0)) => return self.fail("division by zero"),
            (Some(first), Div, Some(second)) => {
                return self.folded(node, vec![left, right], Some(first / second))
            }
            (Some(first), Mod, Some(second)) => {
                return self.folded(node, vec![left, right], Some(first % second))
            }
            _ => {}
        }
        let width = self.common_width(operator, &left, &right);
        let is_shift = matches!(operator, Shl | Shr);
        let (left, right) = (
            self.widened(left, width),
            self.widened(right, if is_shift { SIGNED_64 } else { width }),
        );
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
                self.folded(node, vec![left, right], value)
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
                let operation = Expression::new(node, vec![left, right], ty);
                Ok(self.foregone(&operation, true).unwrap_or(operation))
            }
        }
    }

    /// Free Pascal takes a comparison with a constant as settled if the other side's type settles
    /// it, even for a subrange, which can hold other values. Only there does its result change.
    pub fn foregone(&self, comparison: &Expression, is_for_subranges: bool) -> Option<Expression> {
        let (operator, mut value, constant) = match (&comparison.node, &comparison.operands[..]) {
            (&Node::Binary(operator, _), [left, right]) if operator.is_comparison() => {
                match left.value() {
                    Some(constant) => (operator.mirrored(), right, constant),
                    None => (operator, left, right.value()?),
                }
            }
            _ => return None,
        };
        while matches!(value.node, Node::Convert(Conversion::Implicit | Conversion::Checked)) {
            value = &value.operands[0];
        }
        let Ordinal { class, width, low, high } = self.types().ordinal(value.ty)?;
        let is_plain = width.range() == (low, high) || self.switches().range_checks;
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
        let mut met = Met::default();
        if is_unchecked
            && types.size(ty) <= 4
            && types.size(value.ty) == 8
            && is_narrowable(&value)
            && self.can_narrow(&value, &mut met)
            && !(met.division && met.sign)
        {
            self.narrow(&mut value, !met.sign);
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
        Expression { constant, ..Expression::new(Node::Convert(conversion), vec![value], ty) }
    }

    /// Whether this was 32 bits wide or less before it was widened for an operation.
    fn was_narrow(&self, value: &Expression, met: &mut Met) -> bool {
        let is_widening = value.node == Node::Convert(Conversion::Implicit);
        let (is_narrow, has_sign) = match value.value() {
            _ if self.types().size(value.ty) <= 4 => (true, self.is_signed(value)),
            Some(constant) => {
                let is_small = SIGNED_32.range().0 <= constant && constant <= UNSIGNED_32.range().1;
                (is_small && value.node != Node::Convert(Conversion::Cast), constant < 0)
            }
            None if is_widening => {
                (self.types().size(value.operands[0].ty) <= 4, self.is_signed(&value.operands[0]))
            }
            None => (false, false),
        };
        met.sign |= is_narrow && has_sign;
        is_narrow
    }

    /// Free Pascal computes in 32 bits what is only stored in 32, if all of it started in 32.
    fn can_narrow(&self, value: &Expression, met: &mut Met) -> bool {
        if self.was_narrow(value, met) {
            return true;
        }
        match (&value.node, &value.operands[..]) {
            (&Node::Binary(operator, _), [left, right]) if is_narrowable(value) => {
                met.sign |= operator == Subtract;
                met.division |= matches!(operator, Div | Mod);
                (self.can_narrow(left, met) && self.can_narrow(right, met))
                    || (operator == And
                        && !met.division
                        && (self.was_narrow(left, met) || self.was_narrow(right, met)))
            }
            _ => false,
        }
    }

    /// The low bits of a sum or a product are the same in any width. What changes is a division,
    /// and that a variable is no longer loaded before the operation.
    fn narrow(&self, value: &mut Expression, is_unsigned: bool) {
        if is_narrowable(value) {
            let is_unsigned_here = is_unsigned || !self.is_signed(value);
            let is_division = matches!(value.node, Node::Binary(Div | Mod, _));
            for operand in &mut value.operands {
                self.narrow(operand, is_unsigned);
                if is_division {
                    let ty = if is_unsigned_here { CARDINAL } else { LONGINT };
                    let cut = operand.value().map(|value| {
                        Constant::Ordinal(self.width_of(&Expression::ordinal(0, ty)).wrap(value))
                    });
                    *operand = Expression::new(
                        Node::Convert(Conversion::Dropped),
                        vec![operand.clone()],
                        ty,
                    );
                    operand.constant = cut;
                }
            }
        } else if value.node == Node::Convert(Conversion::Implicit) {
            value.node = Node::Convert(Conversion::Dropped);
        }
    }
}

fn is_narrowable(value: &Expression) -> bool {
    value.constant.is_none()
        && matches!(
            value.node,
            Node::Binary(Add | Subtract | Multiply | Div | Mod | And | Or | Xor, _)
        )
}
