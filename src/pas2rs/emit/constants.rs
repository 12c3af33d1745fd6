//! Constants, as they were written wherever Rust computes the same from that.

use super::*;
use crate::parse::rounded;
use crate::types::{Class, DOUBLE, EXTENDED, SINGLE};
use search_classics::pascal::{self as run_time, Bytes, Extended};

fn is_double(value: Extended) -> bool {
    rounded(value, DOUBLE) == Some(value)
}

fn is_extended(program: &Program, ty: TypeId) -> bool {
    program.types.size(ty) == 10 || program.types.same(ty) == crate::types::COMP
}

pub fn needed_as_extended(program: &Program) -> HashSet<ConstantId> {
    fn named(constant: &Expression, all: &mut HashSet<ConstantId>) {
        if let Node::Named(name) = constant.node {
            all.insert(name);
        }
        constant.operands.iter().for_each(|operand| named(operand, all));
    }
    let mut all = HashSet::new();
    program.visit_expressions(&mut |part| match part.constant {
        Some(Constant::Real(value)) if is_extended(program, part.ty) && !is_double(value) => {
            named(part, &mut all)
        }
        _ => {}
    });
    all.retain(|&name| matches!(program.constants[name].1.constant, Some(Constant::Real(value)) if !is_double(value)));
    let is_vast = |value: &Expression| matches!(value.constant, Some(Constant::Real(value)) if rounded(value, DOUBLE).is_none());
    all.extend((0..program.constants.len()).filter(|&name| is_vast(&program.constants[name].1)));
    all
}

fn signed(text: String) -> Code {
    Code {
        precedence: if text.starts_with('-') { Precedence::Unary } else { Precedence::Atom },
        text,
        form: Form::Literal,
    }
}

fn escaped(byte: u8, quote: u8) -> String {
    match byte {
        b'\'' | b'"' if byte != quote => char::from(byte).to_string(),
        _ => std::ascii::escape_default(byte).to_string(),
    }
}

/// A `&str` where the bytes are UTF-8, and otherwise a byte string.
pub fn string_literal(bytes: &[u8]) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => format!(
            "\"{}\"",
            text.chars()
                .map(|letter| if letter == '\'' {
                    "'".into()
                } else {
                    letter.escape_debug().to_string()
                })
                .collect::<String>()
        ),
        Err(_) => byte_literal(bytes),
    }
}

pub fn byte_literal(bytes: &[u8]) -> String {
    format!("b\"{}\"", bytes.iter().map(|&byte| escaped(byte, b'"')).collect::<String>())
}

impl Emitter<'_> {
    pub fn declare_constant(&mut self, constant: ConstantId) {
        let (types, value) = (&self.program.types, &self.program.constants[constant].1);
        let (ty, text) = match &value.constant {
            Some(Constant::Ordinal(number)) => {
                let ty = match types.class(value.ty) {
                    Some(Class::Char) => "Char",
                    Some(Class::Boolean) => "bool",
                    _ if *number > i64::MAX.into() => "Qword",
                    _ => "i64",
                };
                (ty.to_string(), self.ordinal_constant(value).text.replace("_i64", ""))
            }
            Some(Constant::Real(real)) if self.extended_constants.contains(&constant) => {
                ("Extended".into(), extended_literal(*real).text)
            }
            Some(Constant::Real(real)) => ("f64".into(), double_literal(*real, DOUBLE).text),
            Some(Constant::Text(bytes)) if std::str::from_utf8(bytes).is_ok() => {
                ("&str".into(), string_literal(bytes))
            }
            Some(Constant::Text(bytes)) => (format!("&[u8; {}]", bytes.len()), byte_literal(bytes)),
            _ => return,
        };
        self.lines.push(format!("const {}: {} = {};", self.names.constants[constant], ty, text));
    }

    /// Text that is a constant for Rust too.
    pub fn ordinal_constant(&self, constant: &Expression) -> Code {
        let value = constant.value().unwrap_or(0);
        self.as_written(constant).unwrap_or_else(|| self.ordinal_literal(value, constant.ty))
    }

    pub fn ordinal_literal(&self, value: i128, ty: TypeId) -> Code {
        match self.program.types.class(ty) {
            Some(Class::Char) => {
                Code::atom(format!("b'{}'", escaped(value as u8, b'\'')), Form::Literal)
            }
            Some(Class::Boolean) => Code::atom((value != 0).to_string(), Form::Literal),
            _ if value > i64::MAX.into() => Code::atom(
                format!("Int({}_u64)", value),
                Form::Integer(Width { bytes: 8, is_signed: false }),
            ),
            _ => signed(format!(
                "{}{}",
                value,
                if i32::try_from(value).is_ok() { "" } else { "_i64" }
            )),
        }
    }

    pub fn as_written(&self, constant: &Expression) -> Option<Code> {
        let (types, operands) = (&self.program.types, &constant.operands);
        let value = constant.value().filter(|&value| value <= i64::MAX.into())?;
        let is_integer = types.width(constant.ty).is_some();
        let needs_64_bits = i32::try_from(value).is_err();
        Some(match &constant.node {
            Node::Literal(spelling) if !spelling.is_empty() => {
                signed(format!("{}{}", spelling, if needs_64_bits { "_i64" } else { "" }))
            }
            Node::Literal(_) => self.ordinal_literal(value, constant.ty),
            &Node::Named(name) => Code::atom(&self.names.constants[name], Form::Literal),
            Node::Library(template) if operands.is_empty() => {
                Code::atom(&template.text, Form::Literal)
            }
            Node::Convert(_)
                if operands[0].value() == Some(value)
                    && is_integer == types.width(operands[0].ty).is_some() =>
            {
                self.as_written(&operands[0]).filter(|_| {
                    is_integer || types.class(constant.ty) == types.class(operands[0].ty)
                })?
            }
            Node::Negate => Code::unary("-", &self.as_written(&operands[0])?, Form::Literal),
            &Node::Binary(operator, _) if is_integer => {
                let is_shift = matches!(operator, Operator::Shl | Operator::Shr);
                if is_shift
                    && !(operands[0].value()? >= 0
                        && value >= 0
                        && (0..63).contains(&operands[1].value()?))
                {
                    return None;
                }
                let mut left = self.as_written(&operands[0])?;
                // Rust takes a literal as 32 bits wide unless something says otherwise.
                if (needs_64_bits || operands[1].value()? > 31 && is_shift)
                    && !left.text.contains(|letter: char| {
                        letter.is_ascii_uppercase() && !left.text.contains("0x")
                    })
                    && !left.text.contains("_i64")
                {
                    left = signed(format!("{}_i64", operands[0].value()?));
                }
                Code::binary(
                    &left,
                    numbers::sign(operator),
                    &self.as_written(&operands[1])?,
                    Form::Literal,
                )
            }
            _ => return None,
        })
    }

    /// A constant array as bare literals, and the function that makes an item of each.
    pub fn literal_table(&self, list: &Expression) -> Option<(String, String)> {
        let types = &self.program.types;
        let item = types.item(list.ty).filter(|_| list.node == Node::List)?;
        let entry = |value: &Expression| match (&value.constant, types.shape(item)) {
            (Some(Constant::Ordinal(number)), _) if *number <= i64::MAX.into() => {
                let cast = layout::integer_name(types.width(item)?).to_ascii_lowercase();
                Some((self.ordinal_constant(value).text, cast))
            }
            (Some(Constant::Real(real)), _) => {
                let literal = if is_extended(self.program, item) {
                    extended_literal(*real)
                } else {
                    double_literal(*real, types.same(item))
                };
                Some((literal.text, numbers::real_cast(types, item).into()))
            }
            (Some(Constant::Text(bytes)), _) if std::str::from_utf8(bytes).is_ok() => {
                Some((string_literal(bytes), "string".into()))
            }
            (_, Shape::Array { .. }) => {
                let (row, cast) = self.literal_table(value)?;
                Some((row, format!("|row| Array::mapped(&row, {})", cast)))
            }
            _ => None,
        };
        let (literals, mut casts): (Vec<String>, Vec<String>) =
            list.operands.iter().map(entry).collect::<Option<Vec<_>>>()?.into_iter().unzip();
        Some((format!("[{}]", literals.join(", ")), casts.pop()?))
    }

    /// `None` if it reads better computed at run time, which in `extended` gives the same.
    pub fn real_constant(&self, constant: &Expression, value: Extended) -> Option<Code> {
        let types = &self.program.types;
        let ty =
            if is_extended(self.program, constant.ty) { EXTENDED } else { types.same(constant.ty) };
        let is_inexact = ty == EXTENDED && !is_double(value);
        let literal = if is_inexact { extended_literal(value) } else { double_literal(value, ty) };
        let mut source = constant;
        while matches!(source.node, Node::Convert(_)) {
            source = &source.operands[0];
        }
        let is_faithful =
            crate::parse::real_of(source).and_then(|exact| rounded(exact, ty)) == Some(value);
        let mentions_names =
            |part: &Expression| matches!(part.node, Node::Named(_) | Node::Library(_));
        Some(match &source.node {
            _ if !is_faithful => literal,
            _ if source.value().is_some() => self.ordinal_constant(source),
            &Node::Named(name) if !self.extended_constants.contains(&name) && ty != SINGLE => {
                Code::atom(&self.names.constants[name], Form::Literal)
            }
            &Node::Named(name) if self.extended_constants.contains(&name) => {
                let name = Code::atom(&self.names.constants[name], Form::Exact);
                if ty == EXTENDED {
                    name
                } else {
                    Code::call(numbers::real_cast(types, ty), &name, Form::Exact)
                }
            }
            &Node::Named(name) if crate::parse::real_of(source) == Some(value) => {
                Code::atom(&self.names.constants[name], Form::Literal)
            }
            Node::Library(template) if template.text == "PI" && ty == EXTENDED => {
                Code::atom("PI", Form::Exact)
            }
            Node::Library(template) if template.text == "PI" && ty == DOUBLE => {
                Code::atom("std::f64::consts::PI", Form::Literal)
            }
            Node::Library(template) if source.operands.len() == 1 => {
                let argument = &source.operands[0];
                let argument = argument
                    .value()
                    .map_or_else(|| "..".to_string(), |_| self.ordinal_constant(argument).text);
                Code {
                    text: format!(
                        "{} /* {} */",
                        literal.text,
                        template.text.replace("{v}", &argument)
                    ),
                    ..literal
                }
            }
            Node::Negate => {
                let inner = Expression {
                    ty: constant.ty,
                    ..Expression::new(
                        Node::Convert(Conversion::Implicit),
                        source.operands.clone(),
                        ty,
                    )
                };
                let code = self.real_constant(&inner, -value).filter(|_| value != 0);
                code.map_or(literal, |code| Code::unary("-", &code, code.form))
            }
            Node::Binary(..)
                if is_inexact
                    && is_extended(self.program, source.ty)
                    && source.operands.iter().any(mentions_names)
                    && std::ptr::eq(source, constant) =>
            {
                return None
            }
            _ => literal,
        })
    }
}

fn double_literal(value: Extended, ty: TypeId) -> Code {
    let double = run_time::real(value).0;
    let short = format!("{:?}", double as f32);
    signed(match double {
        _ if double.is_nan() => "f64::NAN".into(),
        _ if double.is_infinite() => {
            format!("f64::{}INFINITY", if double < 0.0 { "NEG_" } else { "" })
        }
        _ if ty == SINGLE
            && short.parse::<f64>().map_or(false, |parsed| parsed as f32 == double as f32)
            && !short.contains('e') =>
        {
            short
        }
        _ if double != 0.0 && !(1e-4..1e15).contains(&double.abs()) => format!("{:e}", double),
        _ => format!("{:?}", double),
    })
}

/// The shortest digits that give the value.
fn extended_literal(value: Extended) -> Code {
    let digits = |width: i64| {
        String::from_utf8_lossy(run_time::inttostr((run_time::abs(value), width)).chars())
            .trim()
            .to_string()
    };
    let is_exact = |text: &String| {
        run_time::parse_real(text.as_bytes()).map(run_time::pack) == Ok(run_time::abs(value))
    };
    let text = (10..29).map(digits).find(is_exact).unwrap_or_else(|| digits(29));
    let (mantissa, exponent) = text.split_once('E').unwrap_or((&text, "0"));
    let (mantissa, exponent) =
        (mantissa.trim_end_matches('0').trim_end_matches('.'), exponent.parse().unwrap_or(0));
    let text = match exponent {
        0 => mantissa.to_string(),
        -3..=-1 => {
            format!("0.{}{}", "0".repeat((-1 - exponent) as usize), mantissa.replace('.', ""))
        }
        _ => format!("{}e{}", mantissa, exponent),
    };
    Code::atom(format!("extended!({}{})", if value < 0 { "-" } else { "" }, text), Form::Exact)
}
