//! Literals, named constants, and the values of typed ones.

use super::strings::string_literal;
use super::types::integer_name;
use super::*;
use crate::analysis::layout::Kind;
use crate::parse::{real_of, rounded};
use search_classics::pascal::{format_real, Extended, Number};

fn is_double(value: Extended) -> bool {
    rounded(value, Precision::Double) == Some(value)
}

/// Those that are used as an `extended` and do not fit a double, or that no double can hold at all.
pub fn needed_as_extended(program: &Program) -> HashSet<ConstantId> {
    fn note(constant: &Expression, all: &mut HashSet<ConstantId>) {
        match &constant.node {
            Node::Named(id) => drop(all.insert(*id)),
            Node::Convert { operand, .. } | Node::Negate { operand } => note(operand, all),
            Node::Binary { left, right, .. } => {
                [left, right].iter().for_each(|operand| note(operand, all))
            }
            _ => {}
        }
    }
    let mut all = HashSet::new();
    program.visit_expressions(&mut |part| {
        if part.constant.is_some() && program.types.is_extended(part.ty) {
            note(part, &mut all)
        }
    });
    let is_needed = |id: &ConstantId| match program.constants[*id].value.constant {
        Some(Constant::Real(value)) => {
            rounded(value, Precision::Double).is_none() || (all.contains(id) && !is_double(value))
        }
        _ => false,
    };
    (0..program.constants.len()).filter(is_needed).collect()
}

fn signed(is_negative: bool, digits: String) -> Code {
    if is_negative {
        Code::from(digits).prefixed("-")
    } else {
        digits.into()
    }
}

pub fn escaped(byte: u8, quote: u8) -> String {
    match byte {
        b'\'' | b'"' if byte != quote => char::from(byte).to_string(),
        _ => std::ascii::escape_default(byte).to_string(),
    }
}

impl Emitter<'_> {
    /// The type with which a constant is declared.
    pub fn constant_type(&self, id: ConstantId) -> TypeId {
        match self.program.constants[id].value.ty {
            ty if self.types.precision(ty).is_none() => ty,
            _ if self.extended_constants.contains(&id) => EXTENDED,
            _ => DOUBLE,
        }
    }

    pub fn constant_name(&mut self, id: ConstantId) -> Code {
        self.need(Needed::Definition(Defined::Constant(id)));
        self.names.constants[id].clone().into()
    }

    pub fn constant_declaration(&mut self, id: ConstantId) -> Code {
        let (value, ty) = (&self.program.constants[id].value, self.constant_type(id));
        let (ty, value) = match &value.constant {
            Some(Constant::Text(bytes)) => (
                if std::str::from_utf8(bytes).is_ok() { "&str" } else { "&[u8]" }.into(),
                string_literal(bytes),
            ),
            Some(Constant::Real(real)) if value.arguments_of(Builtin::Pi).is_none() => {
                (self.type_name(ty), self.real_literal(*real, ty, false))
            }
            _ if self.types.item(ty).is_some() => {
                let (mut axes, mut item) = (Vec::new(), ty);
                while let Shape::Array { index, item: inner } = self.types.shape(item) {
                    axes.push(index);
                    item = inner;
                }
                let items = self.flat_items(value, axes.len());
                (
                    self.array_type(Kind::Small, &axes, item, Some(0)),
                    Code::call(self.run_time("Array") + "::constant", [items]),
                )
            }
            _ => (self.type_name(ty), self.inferred(&Expression { ty, ..value.clone() })),
        };
        code!["const ", self.names.constants[id].clone(), ": ", ty, " ="]
            .gap()
            .then(code![value, ";"])
    }

    /// The items of a list that is nested this deep, as one Rust array.
    fn flat_items(&mut self, list: &Expression, depth: usize) -> Code {
        let mut items = vec![list];
        for _ in 0..depth {
            items = items.into_iter().flat_map(Expression::children).collect();
        }
        if items.iter().all(|item| self.types.same(item.ty) == CHAR && item.value().is_some()) {
            let bytes: Vec<u8> =
                items.iter().filter_map(|item| item.value()).map(|code| code as u8).collect();
            return strings::byte_literal(&bytes).prefixed("*");
        }
        // rustc takes minutes over a thousand calls in one function, and no time over as many
        // literals.
        let literal = |item: &&Expression| match &item.constant {
            Some(Constant::Text(bytes)) => {
                std::str::from_utf8(bytes).ok().map(|_| string_literal(bytes))
            }
            _ => None,
        };
        if let (Some(texts), [first, ..]) =
            (items.iter().map(literal).collect::<Option<Vec<_>>>(), &items[..])
        {
            let conversion = code![self.type_path(first.ty), "::from"];
            return code!["[", Code::separated(texts), "]"].method("map", [conversion]);
        }
        code![
            "[",
            Code::separated(items.into_iter().map(|item| self.owned(item)).collect::<Vec<_>>()),
            "]"
        ]
    }

    pub fn list(&mut self, list: &Expression, items: &[Expression]) -> Code {
        match self.types.shape(list.ty) {
            Shape::Record(record) => {
                let names = self.names.fields[record].clone();
                let fields: Vec<Code> = names
                    .into_iter()
                    .zip(items)
                    .map(|(name, item)| code![name, ": ", self.owned(item)])
                    .collect();
                code![self.type_name(list.ty), " { ", Code::separated(fields), " }"]
            }
            Shape::Array { .. } => {
                let items = self.flat_items(list, self.layout.axes(self.types, list.ty).0.len());
                Code::call(self.run_time("Array") + "::from_items", [items])
            }
            Shape::Dynamic(_) => Code::call(
                self.run_time("Dynamic") + "::from_slice",
                [self.flat_items(list, 1).prefixed("&")],
            ),
            _ => self.flat_items(list, 1),
        }
    }

    /// With `needs_type`, nothing around it tells Rust its type.
    pub fn literal(&mut self, literal: &Expression, needs_type: bool) -> Code {
        let (ty, value) = (literal.ty, literal.value().unwrap_or(0));
        let suffix = |name: &str| if needs_type { format!("_{name}") } else { String::new() };
        match self.types.shape(ty) {
            Shape::Ordinal(Ordinal { class: Class::Char, .. }) => {
                format!("b'{}'", escaped(value as u8, b'\'')).into()
            }
            Shape::Ordinal(Ordinal { class: Class::Boolean, .. }) => {
                (value != 0).to_string().into()
            }
            Shape::Ordinal(Ordinal { class: Class::Enumeration(number), .. }) => {
                match self.types.enumerations[number]
                    .values
                    .iter()
                    .position(|known| known.value == value)
                {
                    Some(at) => {
                        code![self.type_name(ty), "::", self.names.enumerators[number][at].clone()]
                    }
                    None if literal.value().is_none() => code![self.type_name(ty), "::default()"],
                    None => Code::call(
                        code![self.type_name(ty), "::from_ordinal"],
                        [value.to_string().into()],
                    ),
                }
            }
            Shape::Ordinal(Ordinal { width, .. }) => {
                let is_hexadecimal = literal.node == Node::Literal { is_hexadecimal: true };
                let digits = if is_hexadecimal {
                    format!("0x{value:X}")
                } else {
                    grouped(value.unsigned_abs())
                };
                signed(value < 0, digits + &suffix(integer_name(width)))
            }
            Shape::Real(_) => {
                self.real_literal(real_of(literal).unwrap_or_default(), ty, needs_type)
            }
            Shape::Routine(_) => value.to_string().into(),
            Shape::Pointer(_) if self.program.is_place_pointer(ty) => {
                code![self.type_name(ty), "::Nil"]
            }
            Shape::Pointer(_) => self.run_time("NIL").into(),
            _ if self.is_unnamed_array(ty) => code![self.run_time("Array"), "::default()"],
            _ => code![self.type_path(ty), "::default()"],
        }
    }

    pub fn real_literal(&mut self, value: Extended, ty: TypeId, needs_type: bool) -> Code {
        let double = value.to_f64();
        let name = self.primitive_name(ty).unwrap_or("f64");
        let digits = match double.abs() {
            _ if self.types.is_extended(ty) && crate::parse::is_finite(value) => {
                return format!("extended!({})", shortest_digits(value)).into()
            }
            size if size.is_nan() => format!("{name}::NAN"),
            size if size.is_infinite() => format!("{name}::INFINITY"),
            size => {
                let is_plain = size == 0.0 || (1e-4..1e15).contains(&size);
                let digits = match name {
                    "f32" if is_plain => format!("{:?}", size as f32),
                    "f32" => format!("{:e}", size as f32),
                    _ if is_plain => format!("{size:?}"),
                    _ => format!("{size:e}"),
                };
                if needs_type {
                    format!("{digits}_{name}")
                } else {
                    digits
                }
            }
        };
        self.converted_real(
            signed(double.is_sign_negative(), digits),
            if self.types.is_extended(ty) { DOUBLE } else { ty },
            ty,
        )
    }

    /// A real constant, as it was written if Rust computes the same from that.
    pub fn real_constant(
        &mut self,
        constant: &Expression,
        value: Extended,
        needs_type: bool,
    ) -> Code {
        let (ty, source) = (constant.ty, constant.unconverted());
        let precision = self.types.precision(ty).unwrap_or(Precision::Double);
        let gives_value = |exact: Option<Extended>| {
            exact.and_then(|exact| rounded(exact, precision)) == Some(value)
        };
        let is_same_type = self.primitive_name(source.ty) == self.primitive_name(ty);
        match &source.node {
            &Node::Named(id) if precision != Precision::Comp => {
                let declared = self.constant_type(id);
                let held = real_of(source).and_then(|exact| {
                    rounded(exact, self.types.precision(declared).unwrap_or(Precision::Extended))
                });
                if gives_value(held) {
                    let name = self.constant_name(id);
                    return self.converted_real(name, declared, ty);
                }
            }
            Node::Library { function: Builtin::Pi, .. } if gives_value(Some(Extended::PI)) => {
                return match self.primitive_name(ty) {
                    Some(name) => format!("std::{name}::consts::PI").into(),
                    None => code![self.run_time("Extended"), "::PI"],
                }
            }
            Node::Negate { operand }
                if !matches!(operand.node, Node::Literal { .. })
                    && self.types.precision(operand.ty).is_some() =>
            {
                let size = (**operand)
                    .clone()
                    .converted(Conversion::Implicit, ty)
                    .with_value(Constant::Real(-value));
                return self.real_constant(&size, -value, needs_type).prefixed("-");
            }
            // A quotient of doubles is folded by way of an `extended`, and so may be rounded twice.
            Node::Binary { operator, left, right, .. }
                if is_same_type && self.types.is_extended(ty) =>
            {
                return self.operation(left, *operator, right, needs_type)
            }
            Node::Binary { operator: Operator::Divide, left, right, .. }
                if is_same_type && precision == Precision::Double =>
            {
                let quotient = real_of(left)
                    .zip(real_of(right))
                    .map(|(left, right)| left.to_f64() / right.to_f64());
                if quotient == Some(value.to_f64()) {
                    return self.operation(left, Operator::Divide, right, needs_type);
                }
            }
            Node::Library { function, arguments } if arguments.len() == 1 => {
                let argument = shortest_digits(real_of(&arguments[0]).unwrap_or_default());
                return code![
                    self.real_literal(value, ty, needs_type),
                    format!(" /* {}({}) */", function.rust_name(), argument)
                ]
                .binding(Precedence::Cast);
            }
            _ => {}
        }
        self.real_literal(value, ty, needs_type)
    }
}

/// The digits, in threes if there are many.
fn grouped(number: u128) -> String {
    fn threes(number: u128) -> String {
        if number < 1000 {
            number.to_string()
        } else {
            format!("{}_{:03}", threes(number / 1000), number % 1000)
        }
    }
    if number < 100_000 {
        number.to_string()
    } else {
        threes(number)
    }
}

/// The fewest digits that give the value.
fn shortest_digits(value: Extended) -> String {
    let digits = |width: i32| format_real(value.abs(), width, -1).trim().to_string();
    let text = (10..29)
        .map(digits)
        .find(|text| Extended::parse(text) == Some(value.abs()))
        .unwrap_or_else(|| digits(29));
    let (mantissa, exponent) = text.split_once('E').unwrap_or((&text, "0"));
    let (digits, exponent) = (mantissa.replace('.', ""), exponent.parse::<i32>().unwrap_or(0));
    let digits = digits.trim_end_matches('0');
    let with_point = |whole: usize| match digits.get(whole..) {
        Some(fraction) if !fraction.is_empty() => format!("{}.{}", &digits[..whole], fraction),
        _ => format!("{digits:0<whole$}"),
    };
    let text = match exponent {
        0..=5 => with_point(exponent as usize + 1),
        -3..=-1 => format!("0.{}{}", "0".repeat((-1 - exponent) as usize), digits),
        _ => format!("{}e{}", with_point(1), exponent),
    };
    format!("{}{}", if value.to_f64().is_sign_negative() { "-" } else { "" }, text)
}
