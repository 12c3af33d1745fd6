//! The names that a program does not declare itself: constants, types, and the rows of
//! `crate::library`.

use super::*;
use crate::library::{Effect, Signature, BUILTINS};
use search_classics::pascal::Extended;

/// Each does nothing until one of its names is used.
pub const UNITS: &str = "crt dos strings math sysutils strutils classes dateutils contnrs fgl md5 \
    types typinfo variants cthreads";

impl Parser {
    pub fn predefined(&self, name: &str) -> Option<Symbol> {
        let (is_wide, has_math) = (self.mode.is_object_pascal(), self.units.contains("math"));
        let file = |file: Builtin| Expression::library(file, Vec::new(), TEXT);
        let real = |value: f64| Expression::literal(Constant::Real(value.into()), SINGLE);
        let value = match name {
            "true" | "false" => operators::boolean(name == "true"),
            "maxint" if is_wide => self.bound(LONGINT, true),
            "maxint" | "maxsmallint" => self.bound(SMALLINT, true),
            "maxlongint" => self.bound(LONGINT, true),
            "pi" if !self.is("(") => self.pi(),
            "infinity" if has_math => real(f64::INFINITY),
            "neginfinity" if has_math => real(f64::NEG_INFINITY),
            "lineending" | "slinebreak" => Expression::ordinal(10, CHAR),
            "input" => file(Builtin::Input),
            "output" => file(Builtin::Output),
            "stdout" => file(Builtin::StandardOutput),
            "erroutput" | "stderr" => file(Builtin::ErrorOutput),
            "integer" => return Some(Symbol::Type(if is_wide { LONGINT } else { SMALLINT })),
            "float" if has_math => return Some(Symbol::Type(EXTENDED)),
            "pinteger" => {
                return Some(Symbol::Type(POINTER_TO + if is_wide { LONGINT } else { SMALLINT }))
            }
            _ => {
                return predefined_type(name).or_else(|| predefined_pointer(name)).map(Symbol::Type)
            }
        };
        Some(Symbol::Value(value))
    }

    pub fn pi(&self) -> Expression {
        let value = self.rounded_to(Extended::PI, EXTENDED).unwrap_or(Extended::PI);
        Expression::library(Builtin::Pi, Vec::new(), EXTENDED).with_value(Constant::Real(value))
    }

    /// The signatures of the rows that have this name in a unit that is used.
    fn overloads(&self, name: &str) -> Vec<(Builtin, &'static Signature)> {
        let is_meant = |full_name: &str| {
            full_name
                .split_once('.')
                .is_some_and(|(unit, own)| own == name && self.units.contains(unit))
        };
        let mut overloads: Vec<(Builtin, &Signature)> = Vec::new();
        for &function in
            BUILTINS.iter().filter(|function| function.row().names.split(' ').any(is_meant))
        {
            overloads
                .extend(function.row().signatures.iter().map(|signature| (function, signature)));
        }
        // Two of them are one where `extended` is a double.
        overloads.dedup_by_key(|(_, signature)| {
            signature.parameters.iter().map(|&ty| self.types().same(ty)).collect::<Vec<_>>()
        });
        overloads
    }

    /// A call that the Pascal makes without writing this name.
    pub fn call_named(&mut self, name: &str, arguments: Vec<Expression>) -> Result<Expression> {
        self.library_call(
            &Token { text: name.into(), spelling: name.into(), ..self.previous().clone() },
            arguments,
        )
    }

    pub fn library_call(&mut self, name: &Token, arguments: Vec<Expression>) -> Result<Expression> {
        let overloads = self.overloads(&name.text);
        let by_value = |(_, signature): &(Builtin, &Signature)| {
            signature.parameters.iter().map(|&ty| (ty, Role::Value)).collect()
        };
        let parameters: Vec<calls::Parameters> = overloads.iter().map(by_value).collect();
        let (function, signature) = match self.choose(&parameters, &arguments)? {
            Some(index) => overloads[index],
            None => {
                let cause = match overloads.len() {
                    0 if name.text == "result" => {
                        "is not declared; it needs {$mode objfpc} or --mode delphi"
                    }
                    0 => "is not declared, or not ported",
                    _ => "does not take these arguments",
                };
                return refuse(name.position, format!("{} {}", name.spelling, cause));
            }
        };
        let pairs = arguments.into_iter().zip(signature.parameters);
        let arguments = pairs.map(|(argument, &ty)| {
            if ty == ANSISTRING {
                self.text(argument)
            } else {
                self.convert(argument, ty)
            }
        });
        let arguments = arguments.collect::<Result<_>>()?;
        let call = self.with_io_switch(function, arguments, signature.results[0]);
        Ok(match signature.results.get(1) {
            Some(&ty) if self.types().same(ty) != call.ty => {
                call.converted(Conversion::Implicit, ty)
            }
            _ => call,
        })
    }

    /// Whether an operation on a file has to say by itself that it is under `{$I-}`.
    pub fn is_unchecked_here(&self) -> bool {
        self.switches().no_io_checks && !self.program.ends_at_file_error
    }

    /// A call of the library, which obeys `{$I-}` if it can fail on a file.
    pub fn with_io_switch(
        &self,
        function: Builtin,
        arguments: Vec<Expression>,
        ty: TypeId,
    ) -> Expression {
        let call = Expression::library(function, arguments, ty);
        let unchecked = |call: Expression| Expression::library(Builtin::Unchecked, vec![call], ty);
        match function.row().effect == Effect::File && self.is_unchecked_here() {
            // After an error, `eof` and its kin are true.
            true if ty == BOOLEAN => unchecked(call.inverted()).inverted(),
            true => unchecked(call),
            false => call,
        }
    }
}

/// `plongint` and its kin. A `pchar` is more than a pointer to one character.
fn predefined_pointer(name: &str) -> Option<TypeId> {
    let target = predefined_type(name.strip_prefix('p')?)?;
    (target <= EXTENDED && target != CHAR).then(|| POINTER_TO + target)
}

fn predefined_type(name: &str) -> Option<TypeId> {
    Some(match name {
        "shortint" | "int8" => SHORTINT,
        "byte" | "uint8" => BYTE,
        "smallint" | "int16" => SMALLINT,
        "word" | "uint16" => WORD,
        "longint" | "int32" => LONGINT,
        "cardinal" | "longword" | "dword" | "uint32" => CARDINAL,
        "int64" | "sizeint" | "ptrint" | "nativeint" => INT64,
        "qword" | "uint64" | "sizeuint" | "ptruint" | "nativeuint" => QWORD,
        "char" | "ansichar" => CHAR,
        "boolean" => BOOLEAN,
        "single" => SINGLE,
        "real" | "double" | "tdatetime" => DOUBLE,
        "extended" | "valreal" => EXTENDED,
        "comp" => COMP,
        "shortstring" => SHORTSTRING,
        "ansistring" => ANSISTRING,
        "pointer" => POINTER,
        "text" | "textfile" => TEXT,
        _ => return None,
    })
}
