//! Strings. In the run-time every sum is an `ansistring`, so where Pascal's is short, it is cut.

use super::constants::string_literal;
use super::*;

impl Emitter<'_> {
    fn capacity(&self, ty: TypeId) -> usize {
        match self.program.types.shape(ty) {
            Shape::ShortString(capacity) => capacity,
            Shape::Ordinal(_) => 1,
            _ => usize::MAX,
        }
    }

    /// The most characters that it can have before it is cut to its type.
    fn uncut_length(&self, value: &Expression) -> usize {
        let longest = |part: &Expression| self.uncut_length(part).min(self.capacity(part.ty));
        match (&value.constant, &value.node) {
            (Some(Constant::Text(bytes)), _) => bytes.len(),
            (None, Node::Convert(_) | Node::Binary(..))
                if self.program.types.is_string(value.ty) =>
            {
                value.operands.iter().map(longest).fold(0, usize::saturating_add)
            }
            _ => self.capacity(value.ty),
        }
    }

    pub fn string_cast(&self, ty: TypeId) -> String {
        match self.capacity(ty) {
            usize::MAX => "ansistring".into(),
            255 => "shortstring".into(),
            capacity => format!("string::<Str<{}>>", capacity),
        }
    }

    /// Anything that has `Bytes`: a literal, a character, a borrow or a new string.
    pub fn text(&mut self, value: &Expression) -> Code {
        let code = self.uncut_text(value);
        if self.uncut_length(value) > self.capacity(value.ty) {
            return Code::call(&self.string_cast(value.ty), &code, Form::Exact);
        }
        code
    }

    /// For a place that will cut it.
    pub fn uncut_text(&mut self, value: &Expression) -> Code {
        let types = &self.program.types;
        match (&value.constant, &value.node) {
            _ if !types.is_string(value.ty) => Code { form: Form::Literal, ..self.code(value) },
            (Some(Constant::Text(_)), &Node::Named(name)) => {
                Code::atom(&self.names.constants[name], Form::Literal)
            }
            (Some(_), Node::Convert(_)) if value.constant == value.operands[0].constant => {
                self.uncut_text(&value.operands[0])
            }
            (Some(Constant::Text(bytes)), _) => Code::atom(string_literal(bytes), Form::Literal),
            (Some(_), _) => Code::atom("\"\"", Form::Literal),
            (_, Node::Convert(_)) => {
                let is_cut_anyway = self.capacity(value.ty) <= self.capacity(value.operands[0].ty);
                let code = if is_cut_anyway {
                    self.uncut_text(&value.operands[0])
                } else {
                    self.text(&value.operands[0])
                };
                let is_same = code.form != Form::Exact
                    || self.capacity(value.ty) == self.capacity(value.operands[0].ty);
                Code { form: if is_same { code.form } else { Form::Other }, ..code }
            }
            (_, Node::Binary(..)) => {
                let is_cut_anyway = self.capacity(value.ty) == self.capacity(value.operands[0].ty);
                let mut left = if is_cut_anyway {
                    self.uncut_text(&value.operands[0])
                } else {
                    self.text(&value.operands[0])
                };
                let right = self.text(&value.operands[1]);
                let is_bytes = matches!(&value.operands[0].constant, Some(Constant::Text(bytes)) if std::str::from_utf8(bytes).is_err());
                if left.form == Form::Literal && (right.form == Form::Literal || is_bytes) {
                    left = Code::call("ansistring", &left, Form::Exact);
                }
                Code::binary(
                    &left,
                    "+",
                    &right,
                    if self.capacity(value.ty) == usize::MAX { Form::Exact } else { Form::Other },
                )
            }
            _ if value.is_place() || value.is_part() => {
                Code { form: Form::Other, ..self.borrowed(value, false) }
            }
            (_, Node::Library(template))
                if template.text != "{t}" && self.capacity(value.ty) != usize::MAX =>
            {
                Code { form: Form::Other, ..self.library(value) }
            }
            _ => self.operation(value),
        }
    }

    /// The same without the `&`, for a comparison or `write!`, which borrow by themselves.
    pub fn unborrowed_text(&mut self, value: &Expression) -> Code {
        let mut inner = value;
        while matches!(inner.node, Node::Convert(_))
            && inner.constant.is_none()
            && self.program.types.is_string(inner.ty)
            && self.uncut_length(inner) <= self.capacity(inner.ty)
        {
            inner = &inner.operands[0];
        }
        if (inner.is_place() || inner.is_part()) && self.program.types.is_string(inner.ty) {
            return self.place(inner, false);
        }
        self.text(value)
    }

    pub fn owned_string(&mut self, value: &Expression) -> Code {
        if value.is_place() || value.is_part() {
            let is_short = self.capacity(value.ty) != usize::MAX;
            return if is_short { self.place(value, false) } else { self.cloned(value) };
        }
        match self.uncut_text(value) {
            code if code.form == Form::Exact => code,
            code => Code::call(&self.string_cast(value.ty), &code, Form::Exact),
        }
    }

    pub fn string_comparison(&mut self, operator: Operator, operands: &[Expression]) -> Code {
        let (left, right) =
            (self.unborrowed_text(&operands[0]), self.unborrowed_text(&operands[1]));
        match (left.form, right.form) {
            (Form::Literal, Form::Literal) => Code::binary(
                &Code::call("ansistring", &left, Form::Exact),
                numbers::sign(operator),
                &right,
                Form::Exact,
            ),
            (Form::Literal, _) => {
                Code::binary(&right, numbers::sign(operator.mirrored()), &left, Form::Exact)
            }
            _ => Code::binary(&left, numbers::sign(operator), &right, Form::Exact),
        }
    }
}
