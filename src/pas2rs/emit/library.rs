//! Calls of the library, by the spelling in each one's row.

use super::*;
use crate::analysis::access::Use;
use crate::analysis::layout::is_zero;
use crate::library::Spelling;

/// Whether it is generic, with a result of the type of its arguments.
pub fn has_type_of_arguments(function: Builtin) -> bool {
    matches!(
        function,
        Builtin::Min | Builtin::Max | Builtin::Sqr | Builtin::IfThen | Builtin::Within
    )
}

impl Emitter<'_> {
    pub fn library(&mut self, call: &Expression, needs_type: bool) -> Code {
        let (function, arguments) = match &call.node {
            Node::Library { function, arguments } => (*function, arguments),
            _ => return self.value(call),
        };
        let (spelling, name) = (function.row().spelling, function.rust_name());
        if spelling == Spelling::Special {
            return self.special(function, arguments, call.ty);
        }
        let has_receiver = matches!(
            spelling,
            Spelling::Method(_) | Spelling::Changing(_) | Spelling::Assigning(_)
        );
        let uses = self.program.uses(call);
        let mut codes = Vec::new();
        for (number, (argument, usage)) in
            arguments.iter().zip(uses).enumerate().skip(has_receiver.into())
        {
            codes.push(match function.parameter(number) {
                _ if matches!(function, Builtin::Fill | Builtin::Filled) => {
                    self.filler(if has_receiver { arguments[0].ty } else { call.ty }, argument)
                }
                ANSISTRING => self.text(argument),
                _ if has_type_of_arguments(function) => {
                    self.code(argument, needs_type && number + 1 == arguments.len())
                }
                // These are generic, and the result does not tell the argument's type.
                _ if matches!(function, Builtin::HexStr | Builtin::BinStr) && number == 0 => {
                    self.code(argument, !self.is_typed(argument))
                }
                ORDINAL | NOTHING
                    if usage == Use::Value
                        && self.types.is_scalar(argument.ty)
                        && !self.is_stored(function) =>
                {
                    self.value(argument)
                }
                _ => self.argument(argument, usage),
            });
        }
        match function {
            Builtin::ToString => drop(self.written_types.insert(self.types.base(arguments[0].ty))),
            Builtin::GetBytes | Builtin::SetBytes => {
                self.byte_types.extend(self.types.with_parts(vec![arguments[0].ty]))
            }
            _ => {}
        }
        match spelling {
            Spelling::Method(_) if function == Builtin::Length && self.is_slice(&arguments[0]) => {
                self.receiver(&arguments[0]).method("len", []).cast("i32")
            }
            Spelling::Method(_) if function == Builtin::ToString => {
                self.receiver(&arguments[0]).method(name, codes)
            }
            Spelling::Method(_) | Spelling::Changing(_) => self.method(&arguments[0], name, codes),
            Spelling::Assigning(sign) => {
                code![self.place(&arguments[0]), " ", sign, " ", Code::separated(codes)]
            }
            Spelling::Associated(_) => {
                Code::call(code![self.type_path(call.ty), "::", name], codes)
            }
            Spelling::Generic(_) if needs_type => Code::call(self.typed(function, call.ty), codes),
            Spelling::Constant(_) => self.run_time(name).into(),
            _ => Code::call(self.run_time(name), codes),
        }
    }

    /// A generic function with its type. One that takes text is generic in that too.
    fn typed(&mut self, function: Builtin, ty: TypeId) -> Code {
        let name = if function == Builtin::ValCode { "val_code" } else { function.rust_name() };
        let takes_text = function.row().signatures[0].parameters.first() == Some(&ANSISTRING);
        code![self.run_time(name), "::<", self.type_name(ty), if takes_text { ", _>" } else { ">" }]
    }

    /// Whether its arguments go into a heap, which tells Rust their type.
    fn is_stored(&self, function: Builtin) -> bool {
        matches!(function, Builtin::AddToHeap | Builtin::Holding)
    }

    /// What each item of the Rust array becomes, when all that lies innermost becomes this value.
    fn filler(&mut self, array: TypeId, value: &Expression) -> Code {
        let item = match self.types.shape(array) {
            Shape::Open(item) => item,
            _ => self.layout.axes(self.types, array).1,
        };
        match self.types.shape(item) {
            Shape::Array { .. } if is_zero(value) => "Default::default()".into(),
            Shape::Array { .. } if !self.types.are_equal(item, value.ty) => {
                Code::call(self.run_time("filled"), [self.filler(item, value)])
            }
            _ => self.owned(value),
        }
    }

    fn special(&mut self, function: Builtin, arguments: &[Expression], ty: TypeId) -> Code {
        match function {
            Builtin::Least => code![self.type_name(ty), "::MIN"],
            Builtin::Greatest => code![self.type_name(ty), "::MAX"],
            Builtin::Unchecked => {
                Code::call(self.run_time("unchecked"), [code!["|| ", self.value(&arguments[0])]])
            }
            Builtin::ValCode => {
                Code::call(self.typed(function, arguments[1].ty), [self.text(&arguments[0])])
            }
            // A copy that has to be one even where the type is `Copy`, as it is about to be
            // borrowed.
            _ if self.types.is_copy(ty) => self.receiver(&arguments[0]).method("clone", []),
            _ => self.owned(&arguments[0]),
        }
    }
}
