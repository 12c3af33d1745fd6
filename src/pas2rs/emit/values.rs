//! Expressions.
//!
//! Rust infers the type of a literal from what stands around it, and otherwise takes `i32` or
//! `f64`. So a function here that has `needs_type` is told whether the code has to show its type
//! itself.

use super::*;
use crate::analysis::access::Use;
use crate::library::Spelling;
use crate::parse::real_of;

pub fn sign(operator: Operator) -> &'static str {
    use Operator::*;
    match operator {
        Add => "+",
        Subtract => "-",
        Multiply => "*",
        Divide | Div => "/",
        Mod => "%",
        And => "&",
        Or => "|",
        Xor => "^",
        AndThen => "&&",
        OrElse => "||",
        Shl => "<<",
        Shr => ">>",
        Equal => "==",
        Unequal => "!=",
        Less => "<",
        AtMost => "<=",
        Greater => ">",
        AtLeast => ">=",
    }
}

impl Emitter<'_> {
    /// Whether Rust knows its type without looking at what stands around it.
    pub fn is_typed(&self, value: &Expression) -> bool {
        let is_number = self.types.is_number(value.ty);
        match &value.node {
            _ if !is_number || self.types.is_extended(value.ty) => true,
            _ if matches!(value.constant, Some(Constant::Real(_))) => false,
            Node::Literal { .. } => false,
            Node::Variable(variable) => !self.untyped.contains(variable),
            Node::Binary { operator: Operator::Shl | Operator::Shr, left, .. } => {
                self.is_typed(left)
            }
            Node::Binary { left, right, overflow: Overflow::Unchecked, .. } => {
                self.is_typed(left) || self.is_typed(right)
            }
            Node::Negate { operand } | Node::Not { operand } => self.is_typed(operand),
            Node::Convert { operand, .. } => {
                self.primitive_name(operand.ty) != self.primitive_name(value.ty)
                    || self.is_typed(operand)
            }
            Node::Choice { then, otherwise, .. } => self.is_typed(then) || self.is_typed(otherwise),
            Node::Library { function, arguments } if library::has_type_of_arguments(*function) => {
                arguments.iter().any(|argument| {
                    self.is_typed(argument)
                        && self.primitive_name(argument.ty) == self.primitive_name(value.ty)
                })
            }
            _ => true,
        }
    }

    /// Whether what Rust takes without a type would not do. `i32` gives the same as a smaller
    /// signed type.
    pub fn lacks_type(&self, values: &[&Expression]) -> bool {
        let has_default =
            matches!(self.primitive_name(values[0].ty), Some("i8" | "i16" | "i32" | "f64"));
        !has_default && !values.iter().any(|value| self.is_typed(value))
    }

    /// Where nothing else tells Rust its type.
    pub fn value(&mut self, value: &Expression) -> Code {
        self.code(value, self.lacks_type(&[value]))
    }

    /// Where a variable or a parameter tells Rust its type.
    pub fn inferred(&mut self, value: &Expression) -> Code {
        match &value.node {
            Node::Library { function, .. }
                if matches!(function.row().spelling, Spelling::Generic(_)) =>
            {
                self.library(value, false)
            }
            _ => self.code(value, false),
        }
    }

    /// The same for a value that is kept, so that a variable may have to be cloned.
    pub fn owned(&mut self, value: &Expression) -> Code {
        let is_temporary = value
            .as_variable()
            .is_some_and(|variable| self.program.variables[variable].role == Role::Temporary);
        match self.types.shape(value.ty) {
            Shape::Open(_) if !is_temporary => self.receiver(value).method("to_vec", []),
            _ if value.is_place_or_part() && !is_temporary && !self.types.is_copy(value.ty) => {
                self.receiver(value).method("clone", [])
            }
            _ => self.inferred(value),
        }
    }

    pub fn code(&mut self, value: &Expression, needs_type: bool) -> Code {
        match &value.node {
            _ if value.is_place_or_part() => self.place(value),
            _ if matches!(value.constant, Some(Constant::Text(_))) => {
                self.new_string(value, value.ty)
            }
            _ if matches!(value.constant, Some(Constant::Real(_))) => {
                self.real_constant(value, real_of(value).unwrap_or_default(), needs_type)
            }
            &Node::Named(id) if value.constant != Some(Constant::Zero) => {
                let name = self.constant_name(id);
                self.cast(name, self.constant_type(id), value.ty)
            }
            Node::Library { function: Builtin::Least | Builtin::Greatest, .. } => {
                self.library(value, true)
            }
            _ if value.constant.is_some() && !self.types.is_integer(value.ty) => {
                self.literal(value, needs_type)
            }
            Node::Binary { operator, left, right, overflow } => {
                self.binary(left, *operator, right, *overflow, needs_type)
            }
            Node::Negate { operand } => {
                // `--x` would look like a decrement.
                let least =
                    if self.is_negative(operand) { Precedence::Atom } else { Precedence::Unary };
                self.code(operand, needs_type).at_least(least).prefixed("-")
            }
            Node::Not { operand } => self.code(operand, needs_type).prefixed("!"),
            Node::Convert { operand, .. } if self.types.is_string(value.ty) => {
                self.new_string(operand, value.ty)
            }
            Node::Convert { operand, .. } => {
                let is_plain = self.primitive_name(operand.ty) == self.primitive_name(value.ty);
                let code =
                    if is_plain { self.code(operand, needs_type) } else { self.value(operand) };
                self.cast(code, operand.ty, value.ty)
            }
            Node::Concat { parts } => self.concatenation(parts, value.ty),
            Node::In { set, member } => self.membership(set, member),
            Node::Set { members } => self.set(members),
            Node::Range { first, last } => self.range(first, "..=", last),
            Node::List { items } => self.list(value, items),
            Node::Address { place } => self.named_place(place),
            Node::Call { routine, arguments } => {
                self.call(*routine, arguments, self.program.uses(value))
            }
            Node::Library { function, .. } => {
                self.library(value, needs_type || !library::has_type_of_arguments(*function))
            }
            Node::Let { .. } => code!["{ ", self.block_with_lets(value), " }"],
            Node::Choice { condition, then, otherwise } => self.choice(condition, then, otherwise),
            _ => self.literal(value, needs_type),
        }
    }

    fn choice(
        &mut self,
        condition: &Expression,
        then: &Expression,
        otherwise: &Expression,
    ) -> Code {
        let head = code!["if ", self.value(condition), " { ", self.owned(then), " }"];
        head.gap().then("else ").then(match otherwise.node {
            Node::Choice { .. } => self.inferred(otherwise),
            _ => code!["{ ", self.owned(otherwise), " }"],
        })
    }

    fn is_negative(&self, value: &Expression) -> bool {
        matches!(value.node, Node::Negate { .. }) || real_of(value).is_some_and(|real| real < 0)
    }

    fn block_with_lets(&mut self, expression: &Expression) -> Code {
        match &expression.node {
            Node::Let { variable, value, body } => {
                self.declaration(*variable, Some(value)).gap().then(self.block_with_lets(body))
            }
            _ => self.value(expression),
        }
    }

    pub fn range(&mut self, first: &Expression, dots: &str, last: &Expression) -> Code {
        let needs_type = self.lacks_type(&[first, last]);
        let [first, last] = [(first, false), (last, needs_type)]
            .map(|(end, needs_type)| self.code(end, needs_type).at_least(Precedence::Sum));
        code![first, dots, last].binding(Precedence::Range)
    }

    /// Converts between scalars.
    pub fn cast(&mut self, code: Code, from: TypeId, to: TypeId) -> Code {
        match (self.types.class(to), self.primitive_name(to)) {
            _ if self.types.precision(to).is_some() => self.converted_real(code, from, to),
            (Some(Class::Enumeration(_)), _) if self.types.class(from) != self.types.class(to) => {
                Code::call(code![self.type_name(to), "::from_ordinal"], [code])
            }
            (_, name) if name == self.primitive_name(from) => code,
            (Some(Class::Boolean), _) if self.primitive_name(from).is_none() => {
                code.cast("u8").binary("!=", "0".into())
            }
            (Some(Class::Boolean), _) => code.binary("!=", "0".into()),
            (_, name) => code.cast(name.unwrap_or_default()),
        }
    }

    pub fn converted_real(&mut self, code: Code, from: TypeId, to: TypeId) -> Code {
        match (self.primitive_name(from), self.primitive_name(to)) {
            (from, to) if from == to => code,
            (None, Some(name)) => code.method(&format!("to_{name}"), []),
            (_, Some(name)) => code.cast(name),
            (from, None) => Code::call(
                self.run_time("Extended") + "::from",
                [if from == Some("f32") { code.cast("f64") } else { code }],
            ),
        }
    }

    fn binary(
        &mut self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        overflow: Overflow,
        needs_type: bool,
    ) -> Code {
        if self.types.is_string(left.ty) || self.types.is_string(right.ty) {
            return self.string_comparison(left, operator, right);
        } else if overflow == Overflow::Unchecked {
            return self.operation(left, operator, right, needs_type);
        }
        let name = match operator {
            Operator::Add => "add",
            Operator::Subtract => "sub",
            Operator::Multiply => "mul",
            Operator::Div => "div",
            _ => "rem",
        };
        let (is_checked, right) = (overflow == Overflow::Checked, self.code(right, false));
        let call = self.method(
            left,
            &format!("{}_{}", if is_checked { "checked" } else { "wrapping" }, name),
            vec![right],
        );
        if is_checked {
            Code::call(self.run_time("no_overflow"), [call])
        } else {
            call
        }
    }

    /// An operation that has a sign in Rust.
    pub fn operation(
        &mut self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
        needs_type: bool,
    ) -> Code {
        // Any number can stand on the right of an `Extended`, so it goes there if it can.
        let is_commutative =
            operator.is_comparison() || matches!(operator, Operator::Add | Operator::Multiply);
        if self.is_widened_to_extended(left)
            && !self.is_widened_to_extended(right)
            && is_commutative
            && !left.has_calls()
            && !right.has_calls()
        {
            return self.operation(right, operator.mirrored(), left, needs_type);
        }
        let needs_type =
            if operator.is_comparison() { self.lacks_type(&[left, right]) } else { needs_type };
        let left = self.code(left, needs_type);
        left.binary(sign(operator), self.right_operand(operator, right))
    }

    fn is_widened_to_extended(&self, value: &Expression) -> bool {
        let is_widened = match &value.node {
            Node::Convert { operand, .. } => self.primitive_name(operand.ty).is_some(),
            _ => false,
        };
        let fits_double = real_of(value).is_none_or(|real| real == real.to_f64());
        self.types.is_extended(value.ty) && is_widened && fits_double
    }

    pub fn right_operand(&mut self, operator: Operator, value: &Expression) -> Code {
        match &value.node {
            Node::Convert { operand, .. } if self.is_widened_to_extended(value) => {
                match self.types.is_integer(operand.ty) {
                    true => self.value(operand),
                    false => self.value(&Expression { ty: DOUBLE, ..value.clone() }),
                }
            }
            _ if matches!(operator, Operator::Shl | Operator::Shr) => self.value(value),
            _ => self.code(value, false),
        }
    }

    /// A method cannot be called on a number whose type is yet to be inferred.
    pub fn method(&mut self, receiver: &Expression, name: &str, mut arguments: Vec<Code>) -> Code {
        if self.is_typed(receiver) {
            return self.receiver(receiver).method(name, arguments);
        }
        arguments.insert(0, self.code(receiver, false));
        Code::call(code![self.type_name(receiver.ty), "::", name], arguments)
    }

    /// Constant members or labels as a pattern.
    pub fn pattern(&mut self, members: &[Expression]) -> Code {
        let mut alternatives = Vec::new();
        for member in members {
            let (first, last) = member.ends();
            let (low, high) = (first.value().unwrap_or(0), last.value().unwrap_or(0));
            match self.types.class(first.ty) {
                _ if low == high => alternatives.push(self.pattern_end(first)),
                Some(Class::Integer | Class::Char) => {
                    alternatives.push(code![self.pattern_end(first), "..=", self.pattern_end(last)])
                }
                class => {
                    let is_a_value = |&value: &i128| match class {
                        Some(Class::Enumeration(number)) => self.types.enumerations[number]
                            .values
                            .iter()
                            .any(|known| known.value == value),
                        _ => true,
                    };
                    let values: Vec<i128> = (low..=high).filter(is_a_value).collect();
                    alternatives.extend(
                        values.into_iter().map(|value| {
                            self.literal(&Expression::ordinal(value, first.ty), false)
                        }),
                    );
                }
            }
        }
        alternatives
            .into_iter()
            .reduce(|all, next| all.gap().then(code!["| ", next]))
            .unwrap_or_default()
    }

    fn pattern_end(&mut self, constant: &Expression) -> Code {
        match (&constant.constant, &constant.node) {
            (Some(Constant::Text(bytes)), _) => strings::byte_literal(bytes),
            (_, &Node::Named(id))
                if self.primitive_name(self.constant_type(id))
                    == self.primitive_name(constant.ty) =>
            {
                self.constant_name(id)
            }
            _ => self.literal(constant, false),
        }
    }

    fn membership(&mut self, set: &Expression, member: &Expression) -> Code {
        match &set.node {
            Node::Set { members } if are_separate_constants(members) => {
                Code::call("matches!", [self.value(member), self.pattern(members)])
            }
            _ => self.receiver(set).method("contains", [self.value(member)]),
        }
    }

    fn set(&mut self, members: &[Expression]) -> Code {
        let (set, mut parts) = (self.run_time("Set"), Vec::new());
        let is_range = |member: &Expression| matches!(member.node, Node::Range { .. });
        let mut rest = members;
        while let Some(first) = rest.first() {
            let count = rest.iter().take_while(|member| !is_range(member)).count();
            parts.push(match count {
                0 => Code::call(
                    set.clone() + "::between",
                    [self.value(first.ends().0), self.value(first.ends().1)],
                ),
                _ => Code::call(
                    set.clone() + "::of",
                    [code![
                        "&[",
                        Code::separated(
                            rest[..count]
                                .iter()
                                .map(|member| self.value(member))
                                .collect::<Vec<_>>()
                        ),
                        "]"
                    ]],
                ),
            });
            rest = &rest[count.max(1)..];
        }
        parts
            .into_iter()
            .reduce(|all, next| all.binary("|", next))
            .unwrap_or_else(|| code![set, "::default()"])
    }

    pub fn argument(&mut self, argument: &Expression, usage: Use) -> Code {
        match usage {
            Use::Named => self.named_place(argument),
            Use::Borrowed => self.reference(argument, false),
            Use::Lent => self.reference(argument, true),
            _ => self.owned(argument),
        }
    }

    fn call(&mut self, routine: RoutineId, arguments: &[Expression], uses: Vec<Use>) -> Code {
        let arguments: Vec<Code> = arguments
            .iter()
            .zip(uses)
            .map(|(argument, usage)| self.argument(argument, usage))
            .collect();
        let receiver =
            if self.program.routines[routine].receiver == Receiver::None { "" } else { "self." };
        Code::call(code![receiver, self.names.routines[&routine].clone()], arguments)
    }
}

/// Whether they can be a pattern: there are some, all are constant bytes, and none is empty or
/// overlaps another.
fn are_separate_constants(members: &[Expression]) -> bool {
    let ranges: Option<Vec<(i128, i128)>> =
        members.iter().map(|member| member.ends().0.value().zip(member.ends().1.value())).collect();
    ranges.is_some_and(|mut ranges| {
        ranges.sort_unstable();
        !ranges.is_empty()
            && ranges.iter().all(|&(low, high)| 0 <= low && low <= high && high <= 255)
            && ranges.array_windows().all(|[lower, higher]| lower.1 < higher.0)
    })
}
