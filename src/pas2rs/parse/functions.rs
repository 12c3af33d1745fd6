//! The standard functions that take several types, or a type, or are computed by the compiler.

use super::reals::{is_moderate, real_of};
use super::*;
use crate::ranges::range;
use search_classics::pascal::{self as run_time, Extended, Number};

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
            ("pi", 0) => {
                Ok(Expression::library("PI", Vec::new(), EXTENDED)
                    .worth(Constant::Real(run_time::PI)))
            }
            ("random", 0) => {
                self.to_real(self.with_effects("random_real()", Vec::new(), DOUBLE), EXTENDED)
            }
            ("ord" | "chr" | "succ" | "pred", 1) => {
                self.ordinal_function(&name.text, arguments.remove(0))
            }
            ("length", 1) => self.length(arguments.remove(0)),
            ("assigned", 1) => {
                self.binary("<>", arguments.remove(0), Expression::literal(Constant::Nil, POINTER))
            }
            ("copy", 1..=3) => self.copy(arguments),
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
        let (argument, real) = match arguments {
            [only]
                if self.types().is_integer(only.ty)
                    || self.types().precision(only.ty).is_some() =>
            {
                match real_of(only) {
                    Some(real) if is_moderate(real) => (only, real),
                    _ => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        let is_small = run_time::abs(real) < 5000;
        let whole =
            |value: run_time::Value| Ok(Some(Expression::ordinal(value.value().into(), INT64)));
        let result: Extended = match (&*name.text, argument.value()) {
            ("abs", Some(value)) => return Ok(Some(integers::constant(value.abs()))),
            ("sqr", Some(_)) => {
                return self
                    .integer_operation(Operator::Multiply, argument.clone(), argument.clone())
                    .map(Some)
            }
            ("odd", Some(value)) => {
                return Ok(Some(Expression::literal(operators::truth(value % 2 != 0), BOOLEAN)))
            }
            ("trunc", _) if run_time::abs(real) <= i64::MAX => return whole(run_time::trunc(real)),
            ("round", _) if run_time::abs(real) <= i64::MAX => return whole(run_time::round(real)),
            ("abs", _) => run_time::abs(real),
            ("sqr", _) => run_time::sqr(real),
            ("sqrt", _) if real >= 0 => run_time::sqrt(real),
            ("int", _) => run_time::extended_int(real),
            ("frac", _) => run_time::extended_frac(real),
            ("ln", _) if real > 0 => run_time::extended_ln(real),
            ("exp", _) if is_small => run_time::extended_exp(real),
            ("sin", _) if is_small => run_time::extended_sin(real),
            ("cos", _) if is_small => run_time::extended_cos(real),
            ("arctan", _) => run_time::extended_arctan(real),
            _ => return Ok(None),
        };
        let call =
            Expression::library(&format!("{}({{v}})", name.text), vec![argument.clone()], EXTENDED);
        Ok(Some(call.worth(Constant::Real(result))))
    }

    /// These keep the precision of a real, and take an integer as an `extended`.
    fn real_function(&mut self, name: &str, argument: Expression) -> Result<Expression> {
        let own = self.working_type(argument.ty).unwrap_or(EXTENDED);
        let mut argument = self.convert(argument, own)?;
        if matches!(name, "sqr" | "sqrt") {
            return Ok(Expression::library(&format!("{}({{t}})", name), vec![argument], own));
        }
        // The others are exact, so a double serves wherever it holds the argument.
        argument = self
            .as_double(&argument)
            .or_else(|| self.double_root(name, &argument))
            .unwrap_or(argument);
        let ty = self.working_type(argument.ty).unwrap_or(own);
        let call = |text: &str, ty: TypeId| Expression::library(text, vec![argument.clone()], ty);
        match name {
            "abs" => self.to_real(call("abs({t})", ty), own),
            "int" | "frac" if ty == EXTENDED => {
                Ok(call(&format!("extended_{}({{t}})", name), EXTENDED))
            }
            "int" | "frac" => self.to_real(call(&format!("{}({{t}})", name), DOUBLE), EXTENDED),
            "floor" | "ceil" => {
                Ok(self.to_ordinal(call(&format!("{}({{t}})", name), INT64), LONGINT, true))
            }
            _ => Ok(call(&format!("{}({{t}})", name.trim_end_matches("64")), INT64)),
        }
    }

    /// The root of an integer below 2^48 is too far from a whole number or a half for the last bits to matter.
    fn double_root(&self, name: &str, argument: &Expression) -> Option<Expression> {
        let is_root =
            matches!(&argument.node, Node::Library(template) if template.text == "sqrt({t})");
        let square =
            argument.operands.first().filter(|_| is_root && !matches!(name, "abs" | "frac"))?;
        let whole = square.operands.first().filter(|whole| {
            matches!(square.node, Node::Convert(_)) && self.types().is_integer(whole.ty)
        })?;
        let double = self.as_double(square).filter(|_| range(self.types(), whole).1 < 1 << 48)?;
        Some(Expression::library("sqrt({t})", vec![double], DOUBLE))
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
                let value = self.foregone(&value, false).unwrap_or(value);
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
            ("sizeof", _, Some(place)) if place.is_place() => {
                Ok(Expression::library("sizeof(&{r})", vec![place], INT64).worth(size))
            }
            ("sizeof", ..) => Ok(Expression::literal(size, INT64)),
            ("default", Shape::Ordinal(_), None) => Ok(Expression::ordinal(0, ty)),
            ("default", _, None) => Ok(Expression::literal(Constant::Nil, ty)),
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
            (Shape::Dynamic(_) | Shape::Open(_), _) => {
                let items = self.items(value);
                self.typed_call("{r}.length()", vec![items], INT64, INT64)
            }
            (shape, _) => {
                let text = self.text(value)?;
                self.typed_call(
                    "length({s})",
                    vec![text],
                    if shape == Shape::AnsiString { INT64 } else { BYTE },
                    LONGINT,
                )
            }
        })
    }

    fn copy(&mut self, mut arguments: Vec<Expression>) -> Result<Expression> {
        let whole = arguments.remove(0);
        let is_array = matches!(self.types().shape(whole.ty), Shape::Dynamic(_));
        let defaults = [i128::from(!is_array), i32::MAX.into()].map(integers::constant);
        arguments.extend_from_slice(&defaults[arguments.len()..]);
        let mut operands = arguments
            .into_iter()
            .map(|argument| self.integer(argument))
            .collect::<Result<Vec<_>>>()?;
        if is_array {
            let ty = whole.ty;
            operands.insert(0, self.items(whole));
            let items = Expression::library("{r}.copy({v}, {v})", operands, ty);
            return Ok(Expression::new(Node::Convert(Conversion::Implicit), vec![items], ty));
        }
        let is_long = self.types().shape(whole.ty) == Shape::AnsiString;
        operands.insert(0, self.text(whole)?);
        Ok(Expression::library(
            "copy({s}, {v}, {v})",
            operands,
            if is_long { ANSISTRING } else { SHORTSTRING },
        ))
    }
}
