//! The standard functions that take several types, or a type, or are computed by the compiler.

use super::reals::{is_finite, real_of};
use super::*;
use search_classics::pascal::Float;

impl Parser {
    pub fn standard_function(&mut self, name: &Token) -> Result<Expression> {
        match &*name.text {
            "low" | "high" | "sizeof" | "default" => return self.about_a_type(&name.text),
            "format" if self.units.contains("sysutils") => return self.formatted(),
            "new" => {
                let (ty, _) = self.type_or_value()?;
                return self.new_target(ty);
            }
            _ => {}
        }
        let mut arguments = self.arguments()?;
        if let Some(constant) = self.computed(name, &arguments)? {
            return Ok(constant);
        }
        let has_math = self.units.contains("math");
        match (&*name.text, arguments.len()) {
            ("pi", 0) => Ok(self.pi()),
            ("halt" | "runerror", 0) => self.call_named("halt", vec![integers::constant(0)]),
            ("eof" | "eoln" | "seekeof" | "seekeoln", 0) => {
                self.library_call(name, vec![Expression::library(Builtin::Input, Vec::new(), TEXT)])
            }
            ("space", 1) => {
                let count = self.convert(arguments.remove(0), BYTE)?;
                let spaces =
                    self.call_named("stringofchar", vec![Expression::ordinal(32, CHAR), count])?;
                self.convert(spaces, SHORTSTRING)
            }
            ("logn", 2) if has_math => {
                let number = self.call_named("ln", arguments.split_off(1))?;
                let base = self.call_named("ln", arguments)?;
                self.binary("/", number, base)
            }
            ("timestamptomsecs", 1) => self.convert(arguments.remove(0), COMP),
            ("hi" | "lo", 1) => self.half(name.text == "hi", arguments.remove(0)),
            ("ord" | "chr" | "succ" | "pred", 1) => {
                self.ordinal_function(&name.text, arguments.remove(0))
            }
            ("length", 1) => self.length(arguments.remove(0)),
            ("assigned", 1) => self.binary("<>", arguments.remove(0), Expression::zero(POINTER)),
            ("copy", 1..=3) => self.copy(arguments),
            ("midstr", 3) if self.units.contains("strutils") => {
                arguments[0] = self.convert(arguments[0].clone(), ANSISTRING)?;
                self.copy(arguments)
            }
            ("concat", 1..=99) => {
                let first = self.text(arguments.remove(0))?;
                arguments.into_iter().try_fold(first, |all, next| self.binary("+", all, next))
            }
            ("abs" | "sqr", 1) if self.types().is_integer(arguments[0].ty) => {
                self.library_call(name, arguments)
            }
            ("abs" | "sqr" | "sqrt" | "trunc" | "round" | "int" | "frac", 1) => {
                self.real_function(&name.text, arguments.remove(0))
            }
            ("floor" | "ceil" | "floor64" | "ceil64", 1) if has_math => {
                self.real_function(&name.text, arguments.remove(0))
            }
            _ => self.library_call(name, arguments),
        }
    }

    /// A function of a constant is a constant.
    fn computed(&self, name: &Token, arguments: &[Expression]) -> Result<Option<Expression>> {
        let is_number = |ty: TypeId| self.types().is_number(ty);
        let (argument, real) = match (arguments, arguments.first().and_then(real_of)) {
            ([only], Some(real)) if is_number(only.ty) => (only, real),
            _ => return Ok(None),
        };
        let (function, result) = match (&*name.text, argument.value()) {
            ("abs", Some(value)) => return Ok(Some(integers::constant(value.abs()))),
            ("sqr", Some(_)) => {
                return self
                    .integer_operation(Operator::Multiply, argument.clone(), argument.clone())
                    .map(Some)
            }
            ("odd", Some(value)) => return Ok(Some(operators::boolean(value % 2 != 0))),
            ("trunc" | "round", _) => {
                let whole = real.to_integer(name.text == "round");
                return Ok(whole.map(|whole| Expression::ordinal(whole.into(), INT64)));
            }
            ("abs", _) => (Builtin::Abs, real.abs()),
            ("sqr", _) => (Builtin::Sqr, real * real),
            ("sqrt", _) => (Builtin::Sqrt, real.sqrt()),
            ("int", _) => (Builtin::Int, real.trunc()),
            ("frac", _) => (Builtin::Frac, real.fract()),
            ("ln", _) => (Builtin::Ln, real.ln()),
            ("exp", _) => (Builtin::Exp, real.exp()),
            ("sin", _) if real.abs() < 5000 => (Builtin::Sin, real.sin()),
            ("cos", _) if real.abs() < 5000 => (Builtin::Cos, real.cos()),
            ("arctan", _) if is_finite(real) => (Builtin::Arctan, real.atan()),
            _ => return Ok(None),
        };
        let call = Expression::library(
            function,
            vec![self.to_real(argument.clone(), EXTENDED)?],
            EXTENDED,
        );
        let result = self.rounded_to(result, EXTENDED).filter(|&result| is_finite(result));
        Ok(result.map(|result| call.with_value(Constant::Real(result))))
    }

    /// These keep the precision of a real, and take an integer as an `extended`.
    fn real_function(&mut self, name: &str, argument: Expression) -> Result<Expression> {
        let own = self.working_type(argument.ty).unwrap_or(EXTENDED);
        let mut argument = self.convert(argument, own)?;
        // The others are exact, so a double serves wherever it holds the argument.
        if !matches!(name, "sqr" | "sqrt") {
            argument = self
                .as_double(&argument)
                .or_else(|| self.double_root(name, &argument))
                .unwrap_or(argument);
        }
        let ty = self.working_type(argument.ty).unwrap_or(own);
        let call = |function: Builtin, ty: TypeId| {
            Expression::library(function, vec![argument.clone()], ty)
        };
        match name {
            "sqr" => Ok(call(Builtin::Sqr, ty)),
            "sqrt" => Ok(call(Builtin::Sqrt, ty)),
            "abs" => self.to_real(call(Builtin::Abs, ty), own),
            "int" => self.to_real(call(Builtin::Int, ty), EXTENDED),
            "frac" => self.to_real(call(Builtin::Frac, ty), EXTENDED),
            "trunc" => Ok(call(Builtin::Trunc, INT64)),
            "round" => Ok(call(Builtin::Round, INT64)),
            _ => {
                let function =
                    if name.starts_with("floor") { Builtin::Floor } else { Builtin::Ceil };
                let whole = Expression::library(Builtin::Trunc, vec![call(function, ty)], INT64);
                Ok(if name.ends_with("64") { whole } else { self.to_ordinal(whole, LONGINT, true) })
            }
        }
    }

    /// The root of an integer below 2^48 is too far from a whole number or a half for the last bits
    /// to matter.
    fn double_root(&self, name: &str, argument: &Expression) -> Option<Expression> {
        let square = argument
            .arguments_of(Builtin::Sqrt)?
            .first()
            .filter(|_| !matches!(name, "abs" | "frac"))?;
        match &square.node {
            Node::Convert { operand, .. }
                if self.types().is_integer(operand.ty) && self.range_of(operand).1 < 1 << 48 =>
            {
                Some(Expression::library(Builtin::Sqrt, vec![self.as_double(square)?], DOUBLE))
            }
            _ => None,
        }
    }

    /// `hi` and `lo`. The halves of a byte are four bits each, and a `shortint` counts as a
    /// `smallint`.
    fn half(&mut self, is_high: bool, value: Expression) -> Result<Expression> {
        let value = self.integer(value)?;
        let bytes = if self.types().same(value.ty) == SHORTINT {
            2
        } else {
            self.types().size(value.ty) as u32
        };
        let [whole, half] =
            [bytes, (bytes / 2).max(1)].map(|bytes| Width { bytes, is_signed: false }.integer());
        let unsigned = self.to_ordinal(value, whole, true);
        let part = match is_high {
            true => self.binary("shr", unsigned, integers::constant((4 * bytes).into()))?,
            false => self.binary("and", unsigned, integers::constant((1 << (4 * bytes)) - 1))?,
        };
        Ok(self.to_ordinal(part, half, true))
    }

    fn ordinal_function(&mut self, name: &str, value: Expression) -> Result<Expression> {
        let ordinal = match self.types().ordinal(value.ty) {
            Some(ordinal) if name != "chr" || ordinal.class == Class::Integer => ordinal,
            _ => return self.mismatch("an ordinal", &value),
        };
        match name {
            "chr" => Ok(self.to_ordinal(value, CHAR, true)),
            "ord" if ordinal.class == Class::Integer => Ok(value),
            "ord" => {
                let value = self.constant_comparison(&value, false).unwrap_or(value);
                Ok(self.to_ordinal(value, ordinal.width.integer(), true))
            }
            _ => self.stepped(value, if name == "succ" { "+" } else { "-" }, integers::constant(1)),
        }
    }

    /// An ordinal of any kind moved by some steps, in its own type.
    pub fn stepped(
        &mut self,
        value: Expression,
        sign: &str,
        steps: Expression,
    ) -> Result<Expression> {
        let ty = value.ty;
        let number = self.ordinal_function("ord", value)?;
        let moved = self.binary(sign, number, steps)?;
        Ok(self.to_ordinal(moved, ty, !self.types().is_integer(ty)))
    }

    /// argument = "(" (type | expression) ")"
    fn type_or_value(&mut self) -> Result<(TypeId, Option<Expression>)> {
        self.expect("(")?;
        let argument = if self.is_at(1, ")") && (self.is("string") || self.type_name().is_some()) {
            (self.type_specifier()?, None)
        } else {
            // Here a function's name is its result in every mode.
            let outer = std::mem::replace(&mut self.is_in_value, false);
            let value = self.expression()?;
            self.is_in_value = outer;
            (value.ty, Some(value))
        };
        self.expect(")")?;
        Ok(argument)
    }

    fn about_a_type(&mut self, name: &str) -> Result<Expression> {
        let (ty, value) = self.type_or_value()?;
        let size = Constant::Ordinal(self.types().size(ty));
        match (name, self.types().shape(ty), value) {
            ("sizeof", Shape::Open(item), Some(array)) => {
                let length = self.length(array)?;
                self.binary("*", length, integers::constant(self.types().size(item)))
            }
            ("sizeof", ..) => Ok(Expression::literal(size, INT64)),
            ("default", Shape::Ordinal(_), None) => Ok(Expression::ordinal(0, ty)),
            ("default", _, None) => Ok(Expression::zero(ty)),
            ("default", ..) => self.fail("expected a type"),
            (_, _, value) => Ok(self.bounds_of(ty, value)?[usize::from(name == "high")].clone()),
        }
    }

    /// `low` and `high`.
    pub fn bounds_of(&mut self, ty: TypeId, value: Option<Expression>) -> Result<[Expression; 2]> {
        Ok(match (self.types().shape(ty), value) {
            (Shape::Array { index, .. } | Shape::Set(index), _) if index != NOTHING => {
                [false, true].map(|end| self.bound(index, end))
            }
            (Shape::Ordinal(_), _) => {
                [false, true].map(|end| self.to_ordinal(self.bound(ty, end), ty, false))
            }
            (Shape::ShortString(capacity), _) => [0, capacity as i128].map(integers::constant),
            (Shape::AnsiString, Some(string)) => [integers::constant(1), self.length(string)?],
            (Shape::Dynamic(_) | Shape::Open(_), Some(array)) => {
                let length = self.length(array)?;
                [Expression::ordinal(0, INT64), self.binary("-", length, integers::constant(1))?]
            }
            _ => return self.fail("expected an ordinal, an array or a string"),
        })
    }

    pub fn length(&mut self, value: Expression) -> Result<Expression> {
        Ok(match (self.types().shape(value.ty), &value.constant) {
            (_, Some(Constant::Text(bytes))) => Expression::ordinal(bytes.len() as i128, INT64),
            (Shape::Array { index, .. }, _) => {
                Expression::ordinal(self.types().count(index), INT64)
            }
            (shape, _) => {
                let is_array = self.types().item(value.ty).is_some();
                let whole = if is_array { value } else { self.text(value)? };
                let ty = if is_array || shape == Shape::AnsiString { INT64 } else { BYTE };
                Expression::library(Builtin::Length, vec![whole], LONGINT)
                    .converted(Conversion::Implicit, ty)
            }
        })
    }

    fn copy(&mut self, mut arguments: Vec<Expression>) -> Result<Expression> {
        let whole = arguments.remove(0);
        let is_array = matches!(self.types().shape(whole.ty), Shape::Dynamic(_));
        let defaults = [integers::constant((!is_array).into()), self.bound(LONGINT, true)];
        arguments.extend_from_slice(&defaults[arguments.len()..]);
        let mut arguments = arguments
            .into_iter()
            .map(|argument| self.integer(argument))
            .collect::<Result<Vec<_>>>()?;
        let whole = match self.types().shape(whole.ty) {
            Shape::Dynamic(_) | Shape::ShortString(_) | Shape::AnsiString => whole,
            _ => self.convert(whole, SHORTSTRING)?,
        };
        let ty = whole.ty;
        arguments.insert(0, whole);
        Ok(Expression::library(Builtin::Copy, arguments, ty))
    }
}
