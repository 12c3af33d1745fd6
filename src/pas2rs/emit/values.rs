//! Expressions.

use super::constants::byte_literal;
use super::numbers::{cast, real_cast, sign};
use super::*;
use crate::types::Class;

impl Emitter<'_> {
    /// In whatever Rust type is easiest, which for an integer may not show its sign.
    pub fn code(&mut self, value: &Expression) -> Code {
        let types = &self.program.types;
        match value.constant {
            _ if types.is_string(value.ty) => self.text(value),
            Some(Constant::Ordinal(number)) => match self.as_written(value) {
                Some(code) => code,
                None if self.is_from_characters(value) => self.operation(value),
                None => match value.node {
                    Node::Named(name) => Code {
                        text: self.names.constants[name].clone(),
                        ..self.ordinal_literal(number, value.ty)
                    },
                    _ => self.ordinal_literal(number, value.ty),
                },
            },
            Some(Constant::Real(real)) => {
                self.real_constant(value, real).unwrap_or_else(|| self.operation(value))
            }
            Some(_) => match self.type_name(value.ty) {
                _ if types
                    .target(value.ty)
                    .map_or(false, |target| !self.program.is_addressed(target)) =>
                {
                    Code::atom("NIL", Form::Exact)
                }
                name if types.target(value.ty).is_some() => Code::atom(name + "::Nil", Form::Exact),
                name => Code::atom(format!("<{}>::default()", name), Form::Exact),
            },
            None if matches!(value.node, Node::Index(_))
                && matches!(value.operands[0].constant, Some(Constant::Text(_))) =>
            {
                let (text, index) = (self.text(&value.operands[0]), self.code(&value.operands[1]));
                Code::atom(format!("char_at({}, {})", text.text, index.text), Form::Exact)
            }
            None if value.is_place() || value.is_part() => self.place(value, false),
            None => self.operation(value),
        }
    }

    /// `ord('a') - 1` reads better than 96.
    fn is_from_characters(&self, constant: &Expression) -> bool {
        let types = &self.program.types;
        match constant.node {
            _ if !types.is_integer(constant.ty) => false,
            Node::Convert(_) if constant.value() == constant.operands[0].value() => {
                types.class(constant.operands[0].ty) == Some(Class::Char)
                    || self.is_from_characters(&constant.operands[0])
            }
            Node::Binary(Operator::Add | Operator::Subtract, _) => {
                let is_small =
                    |part: &Expression| part.value().map_or(false, |value| value.abs() < 1 << 30);
                constant.operands.iter().all(is_small)
                    && constant.operands.iter().any(|operand| self.is_from_characters(operand))
            }
            _ => false,
        }
    }

    pub fn value(&mut self, value: &Expression) -> Code {
        let code = self.code(value);
        self.with_sign(code, value)
    }

    /// In exactly the Rust type of its Pascal type, and not borrowed.
    pub fn typed(&mut self, value: &Expression) -> Code {
        let types = &self.program.types;
        if let Some(width) = types.width(value.ty) {
            return cast(self.code(value), width);
        } else if types.is_string(value.ty) {
            return self.owned_string(value);
        } else if !types.is_small(value.ty) && (value.is_place() || value.is_part()) {
            return self.cloned(value);
        }
        match self.code(value) {
            code if code.form != Form::Exact && types.precision(value.ty).is_some() => {
                Code::call(real_cast(types, value.ty), &code, Form::Exact)
            }
            code => code,
        }
    }

    /// The same where the variable or the parameter tells Rust the type.
    pub fn stored(&mut self, value: &Expression) -> String {
        let text = self.typed(value).text;
        let is_one_call = matches!(
            value.node,
            Node::Convert(_)
                | Node::Binary(..)
                | Node::Literal(_)
                | Node::Named(_)
                | Node::Library(_)
        );
        match text.split_once('(') {
            Some((name, rest))
                if name.starts_with("fit::<") && matches!(value.node, Node::Convert(_)) =>
            {
                format!("fit({}", rest)
            }
            Some((name, rest))
                if is_one_call
                    && (name == "shortstring" || name.starts_with("string::<"))
                    && self.program.types.is_string(value.ty)
                    && self.program.types.shape(value.ty) != Shape::AnsiString =>
            {
                format!("string({}", rest)
            }
            _ => text,
        }
    }

    pub fn cloned(&mut self, place: &Expression) -> Code {
        match place.node {
            Node::Variable(variable)
                if self.program.variables[variable].role == Role::Temporary =>
            {
                self.place(place, false)
            }
            _ => Code::atom(self.receiver(place, false) + ".clone()", Form::Exact),
        }
    }

    pub fn operation(&mut self, value: &Expression) -> Code {
        let (types, operands) = (&self.program.types, &value.operands);
        match value.node {
            Node::Binary(operator, is_checked) => self.binary(operator, is_checked, value),
            Node::Negate if types.is_integer(value.ty) => {
                Code::unary("-", &self.bits(&operands[0]), Form::Wide)
            }
            Node::Negate => Code::unary("-", &self.typed(&operands[0]), Form::Exact),
            Node::Not => {
                let operand = if types.size(value.ty) == 8 {
                    self.of_its_kind(&operands[0], false)
                } else {
                    self.typed(&operands[0])
                };
                Code::unary("!", &operand, operand.form)
            }
            Node::Convert(conversion) => match types.shape(value.ty) {
                Shape::Ordinal(_) => self.ordinal_conversion(conversion, &operands[0], value.ty),
                Shape::Real(_) => {
                    Code::call(real_cast(types, value.ty), &self.value(&operands[0]), Form::Exact)
                }
                Shape::Set(_) => {
                    let code = self.code(&operands[0]);
                    self.resized_set(code, types.size(operands[0].ty), value.ty)
                }
                _ => self.code(&operands[0]),
            },
            Node::In => self.membership(&operands[0], &operands[1]),
            Node::Set => {
                let members: Vec<String> =
                    operands.iter().map(|member| self.member(member)).collect();
                self.resized_set(
                    Code::atom(format!("set![{}]", members.join(", ")), Form::Exact),
                    32,
                    value.ty,
                )
            }
            Node::List => self.list(value),
            Node::Address => Code::atom(self.address(&operands[0]), Form::Exact),
            Node::Call(routine) => self.call(routine, value),
            Node::Let(variable) => {
                let first = self.binding(variable, &operands[0]);
                let rest = self.code(&operands[1]).text;
                let rest = if matches!(operands[1].node, Node::Let(_)) {
                    &rest[2..rest.len() - 2]
                } else {
                    &rest
                };
                Code::atom(format!("{{ {} {} }}", first, rest), Form::Exact)
            }
            _ => self.library(value),
        }
    }

    /// The statement that gives a temporary its value.
    pub fn binding(&mut self, variable: VariableId, value: &Expression) -> String {
        let declared = &self.program.variables[variable];
        if declared.storage == Storage::Boxed {
            return format!(
                "{} = {};",
                self.place(&self.program.variable(variable), true).text,
                self.stored(value)
            );
        }
        let is_loose = self.program.types.width(value.ty).is_some()
            && !declared.is_written
            && value.constant.is_none();
        let code = if is_loose { self.code(value) } else { self.typed(value) };
        self.forms
            .insert(variable, if code.form == Form::Literal { Form::Exact } else { code.form });
        format!(
            "let {}{} = {};",
            if declared.is_written { "mut " } else { "" },
            self.names.variables[&variable],
            code.text
        )
    }

    fn binary(&mut self, operator: Operator, is_checked: bool, value: &Expression) -> Code {
        let (types, operands) = (&self.program.types, &value.operands);
        if operands.iter().any(|operand| types.is_string(operand.ty)) {
            return self.string_comparison(operator, operands);
        } else if types.width(operands[0].ty).is_some() {
            return self.integer_operation(operator, is_checked, value);
        } else if types.precision(operands[0].ty).is_some() {
            return self.real_operation(operator, operands);
        }
        let (left, right) = (self.code(&operands[0]), self.code(&operands[1]));
        let is_subset = |part: Code, whole: Code| {
            Code::atom(
                format!("{}.is_subset({})", part.at_least(Precedence::Atom), whole.text),
                Form::Exact,
            )
        };
        match (operator, types.shape(operands[0].ty)) {
            (Operator::AtMost, Shape::Set(_)) => is_subset(left, right),
            (Operator::AtLeast, Shape::Set(_)) => is_subset(right, left),
            (Operator::And, _) if !is_checked => Code::binary(&left, "&&", &right, Form::Exact),
            (Operator::Or, _) if !is_checked => Code::binary(&left, "||", &right, Form::Exact),
            _ => Code::binary(&left, sign(operator), &right, Form::Exact),
        }
    }

    fn resized_set(&self, code: Code, size: i128, ty: TypeId) -> Code {
        match self.program.types.size(ty) {
            own if own == size => code,
            4 => Code::call("SmallSet::of", &code, Form::Exact),
            _ => Code::call("Set::of", &code, Form::Exact),
        }
    }

    fn member(&mut self, member: &Expression) -> String {
        if member.node == Node::Range {
            return format!(
                "{} => {}",
                self.code(&member.operands[0]).text,
                self.code(&member.operands[1]).text
            );
        }
        self.code(member).text
    }

    /// What a `match` looks at.
    pub fn selector(&mut self, value: &Expression) -> String {
        let types = &self.program.types;
        if types.is_string(value.ty) {
            return self.unborrowed_text(value).at_least(Precedence::Atom) + ".chars()";
        }
        match self.code(value) {
            code if types.width(value.ty).is_none() => code.text,
            code if code.form == Form::Literal => format!("int64({}).value()", code.text),
            code => code.at_least(Precedence::Atom) + ".value()",
        }
    }

    /// Constant members or labels as a pattern. `None` if there are none.
    pub fn pattern(&self, members: &[Expression]) -> Option<String> {
        let end = |constant: &Expression| match (&constant.constant, &constant.node) {
            (Some(Constant::Text(bytes)), _) => byte_literal(bytes),
            (_, Node::Named(_)) if constant.value() <= Some(i64::MAX.into()) => {
                self.ordinal_constant(constant).text
            }
            _ => {
                self.ordinal_literal((constant.value().unwrap_or(0) as i64).into(), constant.ty)
                    .text
            }
        };
        let one = |member: &Expression| match &member.operands[..] {
            [first, last] if member.node == Node::Range && first.value() > last.value() => None,
            [first, last]
                if member.node == Node::Range
                    && self.program.types.class(first.ty) == Some(Class::Boolean) =>
            {
                Some(format!("{} | {}", end(first), end(last)))
            }
            [first, last] if member.node == Node::Range => {
                Some(format!("{}..={}", end(first), end(last)))
            }
            _ => Some(end(member)),
        };
        Some(members.iter().filter_map(one).collect::<Vec<_>>().join(" | "))
            .filter(|pattern| !pattern.is_empty())
    }

    fn membership(&mut self, value: &Expression, set: &Expression) -> Code {
        let is_constant = |member: &Expression| {
            member.constant.is_some()
                || (member.node == Node::Range
                    && member.operands.iter().all(|end| end.constant.is_some()))
        };
        let is_literal = set.node == Node::Set && set.operands.iter().all(is_constant);
        let text = match is_literal.then(|| self.pattern(&set.operands)).flatten() {
            Some(pattern) => format!("matches!({}, {})", self.selector(value), pattern),
            None => format!(
                "{}.contains({})",
                self.code(set).at_least(Precedence::Atom),
                self.code(value).text
            ),
        };
        Code::atom(text, Form::Exact)
    }

    fn list(&mut self, list: &Expression) -> Code {
        let (types, items) = (&self.program.types, &list.operands);
        if let Shape::Record(record) = types.shape(list.ty) {
            let names = self.names.fields[record].clone();
            let mut fields: Vec<String> = names
                .iter()
                .zip(items)
                .map(|(name, item)| format!("{}: {}", name, self.stored(item)))
                .collect();
            fields.extend((items.len() < names.len()).then(|| "..Default::default()".into()));
            return Code::atom(
                format!("{} {{ {} }}", self.names.records[record], fields.join(", ")),
                Form::Exact,
            );
        }
        let (item, is_constant) = (
            types.item(list.ty).unwrap_or(list.ty),
            items.iter().all(|item| item.value().is_some()),
        );
        let is_static = matches!(types.shape(list.ty), Shape::Array { .. });
        let text = match self.literal_table(list) {
            _ if items.is_empty() => {
                return Code::atom(
                    format!("Dynamic::<{}>::default()", self.type_name(item)),
                    Form::Exact,
                )
            }
            Some((literals, cast))
                if is_static && (items.len() > 64 || types.item(item).is_some()) =>
            {
                return Code::atom(format!("Array::mapped(&{}, {})", literals, cast), Form::Exact)
            }
            Some((literals, cast)) if types.width(item).is_some() => {
                format!("{}.map({})", literals, cast)
            }
            _ if is_constant && types.class(item) == Some(Class::Char) => byte_literal(
                &items
                    .iter()
                    .filter_map(Expression::value)
                    .map(|code| code as u8)
                    .collect::<Vec<_>>(),
            ),
            _ => format!(
                "[{}]",
                items.iter().map(|item| self.typed(item).text).collect::<Vec<_>>().join(", ")
            ),
        };
        let kind = if is_static { "Array" } else { "Dynamic" };
        Code::atom(format!("{}::of({})", kind, text), Form::Exact)
    }

    fn call(&mut self, routine: RoutineId, call: &Expression) -> Code {
        let program = self.program;
        let mut arguments = Vec::new();
        for (argument, &parameter) in
            call.operands.iter().zip(&program.routines[routine].parameters)
        {
            let is_place = argument.is_place() || argument.is_part();
            arguments.push(match program.variables[parameter].storage {
                Storage::Place => self.as_place(argument, parameter),
                Storage::Borrowed if is_place => self.borrowed(argument, false).text,
                Storage::Mutable if is_place => self.borrowed(argument, true).text,
                Storage::Borrowed => Code::unary("&", &self.typed(argument), Form::Exact).text,
                Storage::Mutable => Code::unary("&mut ", &self.typed(argument), Form::Exact).text,
                Storage::Owned | Storage::Boxed => self.stored(argument),
            });
        }
        let receiver =
            if program.routines[routine].receiver == Receiver::None { "" } else { "self." };
        let text =
            format!("{}{}({})", receiver, self.names.routines[&routine], arguments.join(", "));
        Code::atom(text, program.types.width(call.ty).map_or(Form::Exact, Form::Integer))
    }

    pub fn library(&mut self, call: &Expression) -> Code {
        let template = match &call.node {
            Node::Library(template) => template,
            _ => return Code::atom("()", Form::Exact),
        };
        match (&*template.text, &call.operands[..]) {
            // A copy that has to be one even where the type is `Copy`, as it is about to be borrowed.
            ("{t}", [value]) if value.is_place() || value.is_part() => {
                return Code::atom(self.receiver(value, false) + ".clone()", Form::Exact)
            }
            ("{t}", [value]) => return self.typed(value),
            (_, [heap, ..])
                if heap.node == Node::Heap
                    && self.program.is_addressed(heap.ty)
                    && template.text.starts_with("{q}") =>
            {
                return Code::atom(self.managed_place(call), Form::Exact)
            }
            _ => {}
        }
        let mut pieces = template.text.split('{');
        let mut text = pieces.next().unwrap_or("").to_string();
        for ((piece, hole), operand) in pieces.zip(template.holes()).zip(&call.operands) {
            let after = &piece[2..];
            text += &match hole {
                Hole::Value => self.value(operand).text,
                Hole::Atom if self.program.types.width(operand.ty).is_some() => {
                    self.typed(operand).at_least(Precedence::Atom)
                }
                Hole::Atom => self.value(operand).at_least(Precedence::Atom),
                Hole::Typed if after.starts_with(" *") => {
                    self.typed(operand).at_least(Precedence::Product)
                }
                Hole::Typed => self.typed(operand).text,
                Hole::Kind => self.of_its_kind(operand, template.text.contains("shr(")).text,
                Hole::Text => self.text(operand).text,
                Hole::Lent => self.borrowed(operand, true).text,
                _ if after.starts_with('.') => self.receiver(operand, hole.is_written()),
                _ => self.place(operand, hole.is_written()).text,
            };
            text += after;
        }
        if template.is_unchecked == Some(true) && self.checks.files[0] {
            text = format!("unchecked!({})", text);
        }
        let is_integer = self.program.types.width(call.ty).is_some();
        Code::atom(
            text,
            template
                .width
                .map_or(if is_integer { Form::Other } else { Form::Exact }, Form::Integer),
        )
    }
}
