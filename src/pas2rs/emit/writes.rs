//! `write` and `writeln`, as a format string and its arguments.

use super::strings::escaped_text;
use super::*;

impl Emitter<'_> {
    pub fn write(&mut self, file: &Expression, items: &[Item], ends_line: bool) -> Code {
        let (mut pattern, mut arguments) = (String::new(), Vec::new());
        for item in items {
            match self.literal_text(item) {
                Some(text) => pattern += &escaped_text(&text.replace('{', "{{").replace('}', "}}")),
                None => {
                    pattern += &self.placeholder(item);
                    arguments.push(self.written_value(item));
                }
            }
        }
        if !pattern.is_empty() || !ends_line {
            arguments.insert(0, format!("\"{pattern}\"").into());
        }
        let is_output = file.arguments_of(Builtin::Output).is_some();
        if !is_output {
            arguments.insert(0, self.value(file));
        }
        Code::call(
            code![if is_output { "print" } else { "write" }, if ends_line { "ln!" } else { "!" }],
            arguments,
        )
    }

    /// What a literal item writes, if that can stand in the format string.
    fn literal_text(&self, Item { value, width, .. }: &Item) -> Option<String> {
        let bytes = match (&value.constant, &self.uncut(value).node) {
            (_, Node::Named(_)) if width.is_none() => return None,
            (Some(Constant::Text(bytes)), _) => bytes.clone(),
            (&Some(Constant::Ordinal(code)), _)
                if self.types.class(value.ty) == Some(Class::Char) =>
            {
                vec![code as u8]
            }
            (Some(Constant::Ordinal(number)), Node::Literal { .. } | Node::Negate { .. })
                if self.types.is_integer(value.ty) =>
            {
                number.to_string().into_bytes()
            }
            _ => return None,
        };
        let padding = " ".repeat(width.unwrap_or(0).saturating_sub(bytes.len()));
        String::from_utf8(bytes).ok().map(|text| padding + &text)
    }

    fn placeholder(&self, &Item { ref value, width, decimals }: &Item) -> String {
        let is_real = self.types.precision(value.ty).is_some();
        let width = match width {
            // A real with an exponent is as short as it can be at any small width.
            Some(0) if is_real && decimals.is_none() => "1".into(),
            None | Some(0) => String::new(),
            Some(width) if is_real || self.types.ordinal(value.ty).is_some() => width.to_string(),
            Some(width) => format!(">{width}"),
        };
        match width + &decimals.map_or(String::new(), |decimals| format!(".{decimals}")) {
            specification if specification.is_empty() => "{}".into(),
            specification => format!("{{:{specification}}}"),
        }
    }

    fn written_value(&mut self, Item { value, .. }: &Item) -> Code {
        let value = self.uncut(value);
        match (self.types.shape(value.ty), &value.constant, &value.node) {
            (Shape::Ordinal(Ordinal { class: Class::Char, .. }), ..) => {
                self.value(value).cast("char")
            }
            (Shape::Real(_), ..) if !self.types.is_extended(value.ty) => {
                Code::call(self.run_time("Real"), [self.value(value)])
            }
            (_, Some(Constant::Text(bytes)), Node::Named(_))
                if std::str::from_utf8(bytes).is_ok() =>
            {
                self.text(value)
            }
            (Shape::ShortString(_) | Shape::AnsiString, ..) => {
                if value.is_place_or_part() {
                    self.receiver(value)
                } else {
                    self.value(value)
                }
            }
            _ => {
                self.written_types.insert(self.types.base(value.ty));
                self.value(value)
            }
        }
    }
}
