//! Integer and real operations. The run-time computes integers in 64 bits, so a cast is written
//! only where Pascal's narrower or unsigned type can change the result.

use super::layout::integer_name;
use super::*;
use crate::ranges::{exact_range, range};
use crate::types::{narrowest, Class, Precision, Types, DOUBLE};

const QWORD: Width = Width { bytes: 8, is_signed: false };

pub fn sign(operator: Operator) -> &'static str {
    ["+", "-", "*", "/", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">="]
        [operator as usize]
}

pub fn real_cast(types: &Types, ty: TypeId) -> &'static str {
    match types.precision(ty) {
        Some(Precision::Single) => "single",
        Some(Precision::Double) => "real",
        _ => "extended",
    }
}

pub(super) fn cast(code: Code, width: Width) -> Code {
    match code.form {
        Form::Integer(own) if own == width => code,
        _ => {
            let argument =
                Code { text: code.text.strip_suffix("_i64").unwrap_or(&code.text).into(), ..code };
            Code::call(&integer_name(width).to_ascii_lowercase(), &argument, Form::Integer(width))
        }
    }
}

impl Emitter<'_> {
    /// A `qword` that may have its top bit set must be one in Rust too, or it would count as negative.
    pub fn with_sign(&self, code: Code, value: &Expression) -> Code {
        let types = &self.program.types;
        if types.width(value.ty) == Some(QWORD) && range(types, value).1 > i64::MAX.into() {
            return cast(code, QWORD);
        }
        code
    }

    /// For the operations that the run-time does in 32 or in 64 bits by their operand's type.
    pub fn of_its_kind(&mut self, value: &Expression, is_shifted: bool) -> Code {
        let (code, width) = (self.code(value), self.program.types.width(value.ty).unwrap_or(QWORD));
        let kind = |width: Width| (width.bytes == 8, width.is_signed || width.bytes == 8);
        let own = match (code.form, value.value()) {
            (Form::Integer(own), _) => Some(own),
            (Form::Wide, _) => Some(QWORD),
            (Form::Literal, _) if !is_shifted && width.bytes < 8 => Some(width),
            (Form::Literal, Some(constant)) => Some(narrowest((constant, constant))),
            _ => None,
        };
        if own.map(kind) == Some(kind(width)) {
            return code;
        }
        cast(code, width)
    }

    pub fn integer_operation(
        &mut self,
        operator: Operator,
        is_checked: bool,
        operation: &Expression,
    ) -> Code {
        use Operator::*;
        let (types, [left, right]) =
            (&self.program.types, [&operation.operands[0], &operation.operands[1]]);
        let call = |name: &str, left: Code, right: Code, form: Form| {
            Code::atom(format!("{}({}, {})", name, left.text, right.text), form)
        };
        let width = types.width(left.ty).unwrap_or(QWORD);
        let may_overflow = || {
            !exact_range(types, operator, &operation.operands)
                .map_or(false, |range| width.holds(range))
        };
        match operator {
            Add | Subtract | Multiply if is_checked && may_overflow() => {
                let left = if width == QWORD { self.typed(left) } else { self.value(left) };
                Code::atom(
                    format!(
                        "checked({}, '{}', {})",
                        left.text,
                        sign(operator),
                        self.value(right).text
                    ),
                    Form::Wide,
                )
            }
            Add | Subtract | Multiply => {
                Code::binary(&self.bits(left), sign(operator), &self.bits(right), Form::Wide)
            }
            And | Or | Xor => {
                Code::binary(&self.bits(left), sign(operator), &self.bits(right), Form::Other)
            }
            Shl | Shr => {
                let form = if width.bytes == 8 { Form::Wide } else { Form::Other };
                call(
                    if operator == Shl { "shl" } else { "shr" },
                    self.of_its_kind(left, true),
                    self.bits(right),
                    form,
                )
            }
            Div => call("div", self.value(left), self.value(right), Form::Wide),
            _ => Code::binary(
                &self.value(left),
                sign(operator),
                &self.value(right),
                if operator == Mod { Form::Wide } else { Form::Exact },
            ),
        }
    }

    /// An operand of which only the 64 bits matter, and not whether they are signed.
    pub fn bits(&mut self, value: &Expression) -> Code {
        let types = &self.program.types;
        match value.node {
            Node::Convert(Conversion::Implicit | Conversion::Dropped)
                if types.size(value.ty) == 8 =>
            {
                self.code(&value.operands[0])
            }
            _ => self.code(value),
        }
    }

    pub fn ordinal_conversion(
        &mut self,
        conversion: Conversion,
        value: &Expression,
        ty: TypeId,
    ) -> Code {
        let types = &self.program.types;
        let (own, target) = (range(types, value), types.ordinal(ty));
        let is_outside = target.map_or(false, |target| own.0 < target.low || target.high < own.1);
        let mut code = if conversion == Conversion::Checked && is_outside {
            self.value(value)
        } else {
            self.code(value)
        };
        if conversion == Conversion::Checked && is_outside {
            match target {
                Some(target)
                    if target.width.range() == (target.low, target.high)
                        && target.class == Class::Integer =>
                {
                    return Code::call(
                        &format!("fit::<{}>", integer_name(target.width)),
                        &code,
                        Form::Integer(target.width),
                    )
                }
                _ => code = self.within(code, ty),
            }
        }
        let (from, to) = (types.class(value.ty), types.class(ty));
        if from != to && types.width(value.ty).is_none() {
            code = Code::call("ord", &code, Form::Integer(Width { bytes: 1, is_signed: false }));
        }
        match types.width(ty) {
            None if from == to => code,
            None if to == Some(Class::Char) => Code::call("chr", &code, Form::Exact),
            None => Code::binary(
                &cast(code, narrowest((0, 255))),
                "!=",
                &Code::atom("0", Form::Literal),
                Form::Exact,
            ),
            Some(width)
                if conversion == Conversion::Cast
                    || !(width.holds(own) || conversion == Conversion::Checked) =>
            {
                cast(code, width)
            }
            Some(_) => code,
        }
    }

    /// The check of `{$R+}` against an ordinal type.
    pub fn within(&self, code: Code, ty: TypeId) -> Code {
        let (low, high) = self.program.types.range(ty);
        let [low, high] = match &self.program.types.list[ty].bounds {
            Some(bounds) => [0, 1].map(|end| self.ordinal_constant(&bounds[end]).text),
            None => [low, high].map(|end| self.ordinal_literal(end, ty).text),
        };
        Code::atom(format!("within({}, {}, {})", code.text, low, high), code.form)
    }

    /// An operand without the conversion that the run-time's operators can do themselves, and
    /// whether it has the operation's type all the same.
    fn real_operand(&mut self, operand: &Expression) -> (Code, bool) {
        if operand.constant.is_none() && matches!(operand.node, Node::Convert(_)) {
            return (self.value(&operand.operands[0]), false);
        }
        let code = self.code(operand);
        let is_typed = code.form == Form::Exact;
        (code, is_typed)
    }

    pub fn real_operation(&mut self, operator: Operator, operands: &[Expression]) -> Code {
        let (types, ty) = (&self.program.types, operands[0].ty);
        let ((mut left, is_left_typed), (right, is_right_typed)) =
            (self.real_operand(&operands[0]), self.real_operand(&operands[1]));
        let (is_double, is_quotient) = (types.same(ty) == DOUBLE, operator == Operator::Divide);
        let is_fraction = |code: &Code, operand: &Expression| {
            code.form == Form::Literal && !is_from_integer(types, operand)
        };
        let serves = match left.form {
            _ if is_left_typed => true,
            Form::Exact => false,
            Form::Literal => {
                is_right_typed
                    || (is_double
                        && right.form != Form::Literal
                        && right.form != Form::Exact
                        && (is_quotient || is_fraction(&left, &operands[0])))
            }
            _ if is_right_typed => is_double || !is_quotient,
            _ => {
                is_double
                    && right.form != Form::Exact
                    && (is_quotient || is_fraction(&right, &operands[1]))
            }
        };
        if !serves {
            left = Code::call(real_cast(types, ty), &left, Form::Exact);
        }
        Code::binary(&left, sign(operator), &right, Form::Exact)
    }
}

/// Whether a real constant may be written as an integer.
fn is_from_integer(types: &Types, constant: &Expression) -> bool {
    types.is_integer(constant.ty)
        || (matches!(constant.node, Node::Convert(_) | Node::Negate)
            && is_from_integer(types, &constant.operands[0]))
}
