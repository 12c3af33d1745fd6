//! Strings. The run-time takes any text where it only reads one, so a string is built only where it
//! is kept, or where Pascal cuts it to a shorter type.

use super::constants::escaped;
use super::values::sign;
use super::*;

/// The inside of a `&str` literal.
pub fn escaped_text(text: &str) -> String {
    text.chars()
        .map(|letter| if letter == '\'' { "'".into() } else { letter.escape_debug().to_string() })
        .collect()
}

/// A `&str` where the bytes are UTF-8, and otherwise a byte string.
pub fn string_literal(bytes: &[u8]) -> Code {
    match std::str::from_utf8(bytes) {
        Ok(text) => format!("\"{}\"", escaped_text(text)).into(),
        Err(_) => byte_literal(bytes),
    }
}

pub fn byte_literal(bytes: &[u8]) -> Code {
    format!("b\"{}\"", bytes.iter().map(|&byte| escaped(byte, b'"')).collect::<String>()).into()
}

impl Emitter<'_> {
    /// The text without the conversions that leave its characters as they are.
    pub fn uncut<'a>(&self, text: &'a Expression) -> &'a Expression {
        match &text.node {
            Node::Convert { operand, .. } if self.types.is_string(text.ty) => {
                let is_whole = match &text.constant {
                    Some(constant) => operand.constant.as_ref() == Some(constant),
                    None => self.types.capacity(operand.ty) <= self.types.capacity(text.ty),
                };
                if is_whole {
                    self.uncut(operand)
                } else {
                    text
                }
            }
            _ => text,
        }
    }

    /// A literal, or a constant that is declared as one.
    fn constant_text(&mut self, text: &Expression) -> Option<Code> {
        Some(match (&text.constant, &text.node) {
            (Some(Constant::Text(_)), &Node::Named(id)) => self.constant_name(id),
            (Some(Constant::Text(bytes)), _) => string_literal(bytes),
            (Some(Constant::Ordinal(code)), Node::Literal { .. }) => string_literal(&[*code as u8]),
            _ => return None,
        })
    }

    /// Anything that is `AsRef<[u8]>`. A variable is borrowed.
    pub fn text(&mut self, text: &Expression) -> Code {
        let text = self.uncut(text);
        if text.is_place_or_part() && self.types.is_string(text.ty) {
            self.reference(text, false)
        } else {
            self.compared_text(text)
        }
    }

    /// The same where an operator borrows it.
    fn compared_text(&mut self, text: &Expression) -> Code {
        let text = self.uncut(text);
        match self.constant_text(text) {
            Some(code) => code,
            None if self.types.ordinal(text.ty).is_some() => code!["[", self.value(text), "]"],
            None => self.value(text),
        }
    }

    /// A new string of this type.
    pub fn new_string(&mut self, text: &Expression, ty: TypeId) -> Code {
        let text = self.uncut(text);
        let argument = match self.constant_text(text) {
            _ if text.constant == Some(Constant::Text(Vec::new())) => {
                return code![self.type_path(ty), "::default()"]
            }
            Some(code) => code,
            None if text.is_place_or_part() && self.types.is_string(text.ty) => {
                self.reference(text, false)
            }
            None => self.compared_text(text).prefixed("&"),
        };
        Code::call(code![self.type_path(ty), "::from"], [argument])
    }

    pub fn concatenation(&mut self, parts: &[Expression], ty: TypeId) -> Code {
        let is_ready = self.types.same(parts[0].ty) == ty && parts[0].constant.is_none();
        let first = if is_ready { self.owned(&parts[0]) } else { self.new_string(&parts[0], ty) };
        parts[1..].iter().fold(first, |sum, part| sum.binary("+", self.text(part)))
    }

    /// A string of the run-time has to stand on the left.
    pub fn string_comparison(
        &mut self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
    ) -> Code {
        let (left, right) = (self.uncut(left), self.uncut(right));
        let is_string =
            |text: &Expression| self.types.is_string(text.ty) && text.constant.is_none();
        let left = match is_string(left) {
            true => self.value(left),
            false
                if is_string(right)
                    && !left.has_calls()
                    && (left.constant.is_some() || !right.has_calls()) =>
            {
                return self.string_comparison(right, operator.mirrored(), left)
            }
            false => self.new_string(left, ANSISTRING),
        };
        left.binary(sign(operator), self.compared_text(right))
    }
}
