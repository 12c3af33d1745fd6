//! Compiler directives: the mode, the switches, and conditional compilation.

use std::collections::HashSet;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Fpc,
    ObjFpc,
    Delphi,
    TurboPascal,
}

impl Mode {
    pub fn named(name: &str) -> Option<Mode> {
        match name {
            "fpc" | "default" => Some(Mode::Fpc),
            "objfpc" => Some(Mode::ObjFpc),
            "delphi" => Some(Mode::Delphi),
            "tp" => Some(Mode::TurboPascal),
            _ => None,
        }
    }

    pub fn is_borland(self) -> bool {
        matches!(self, Mode::Delphi | Mode::TurboPascal)
    }

    /// These have a 32-bit `integer`, `result` and classes.
    pub fn is_object_pascal(self) -> bool {
        matches!(self, Mode::Delphi | Mode::ObjFpc)
    }
}

/// The switches that can change from one token to the next.
#[derive(Clone, Copy, Default)]
pub struct Switches {
    pub range_checks: bool,
    pub overflow_checks: bool,
    pub no_io_checks: bool,
    pub long_strings: bool,
    pub full_booleans: bool,
    pub assertions: bool,
}

pub struct Directives {
    pub mode: Mode,
    pub switches: Switches,
    /// The mode can be set only before the first declaration.
    pub is_heading: bool,
    pushed: Vec<Switches>,
    defined: HashSet<String>,
    /// For each open `{$if}`: whether its text is compiled now, and whether it is too late to be.
    conditions: Vec<(bool, bool)>,
}

const PREDEFINED: &str = "fpc ver3 ver3_2 ver3_2_2 unix linux hasunix cpu64 cpux86_64 cpuamd64 \
    cpux64 endian_little fpc_little_endian fpc_has_type_extended";

impl Directives {
    pub fn new(mode: Mode, defined: &[String]) -> Directives {
        let given = defined.iter().map(|name| name.to_ascii_lowercase());
        Directives {
            mode,
            switches: Switches { long_strings: mode == Mode::Delphi, ..Switches::default() },
            is_heading: true,
            pushed: Vec::new(),
            defined: PREDEFINED.split(' ').map(String::from).chain(given).collect(),
            conditions: Vec::new(),
        }
    }

    pub fn is_skipping(&self) -> bool {
        matches!(self.conditions.last(), Some((false, _)))
    }

    /// Obeys the text between `{$` and `}`.
    pub fn obey(&mut self, text: &str) -> Result<(), String> {
        let text = text.to_ascii_lowercase();
        let (name, rest) = split_word(&text);
        let (argument, _) = split_word(rest.trim_start());
        match name {
            "ifdef" | "ifndef" | "ifopt" | "if" => {
                let holds = !self.is_skipping() && self.holds(name, rest.trim())?;
                self.conditions.push((holds, holds || self.is_skipping()));
            }
            "else" | "elseif" | "endif" | "ifend" => {
                let (_, is_over) =
                    self.conditions.pop().ok_or(format!("{{${}}} has no {{$if}}", name))?;
                if name.starts_with("else") {
                    let holds = !is_over && (name == "else" || self.holds("if", rest.trim())?);
                    self.conditions.push((holds, holds || is_over));
                }
            }
            _ if self.is_skipping() => {}
            _ if name.len() == 1 && rest.starts_with(&['+', '-'][..]) => {
                self.set(name, rest.starts_with('+'));
                if let Some(more) = rest[1..].strip_prefix(',') {
                    let switches = more.split(',').map(|switch| switch.as_bytes());
                    for switch in
                        switches.take_while(|switch| matches!(switch, [_, b'+' | b'-', ..]))
                    {
                        self.set(&char::from(switch[0]).to_string(), switch[1] == b'+');
                    }
                }
            }
            "define" if rest.contains(":=") => return Err("macros are not ported".into()),
            "define" => drop(self.defined.insert(argument.into())),
            "undef" => drop(self.defined.remove(argument)),
            "mode" if self.is_heading => {
                self.mode =
                    Mode::named(argument).ok_or(format!("mode {} is not ported", argument))?;
                self.switches.long_strings = self.mode == Mode::Delphi;
            }
            "push" => self.pushed.push(self.switches),
            "pop" => self.switches = self.pushed.pop().ok_or("{$pop} has no {$push}")?,
            "i" | "include" | "l" | "link" | "linklib" if !rest.trim().is_empty() => {
                return Err("a port is made from one file, and this names another".into())
            }
            "error" | "fatal" | "stop" => return Err(rest.trim().escape_debug().to_string()),
            "codepage" | "excessprecision" | "minfpconstprec" | "fputype" | "bitpacking" => {
                return Err(format!("{{${}}} is not ported", name))
            }
            _ => self.set(name, argument == "on" || rest.trim_start().starts_with('+')),
        }
        Ok(())
    }

    fn switch(&mut self, name: &str) -> Option<&mut bool> {
        Some(match name {
            "r" | "rangechecks" => &mut self.switches.range_checks,
            "q" | "overflowchecks" => &mut self.switches.overflow_checks,
            "i" | "iochecks" => &mut self.switches.no_io_checks,
            "h" | "longstrings" => &mut self.switches.long_strings,
            "b" | "booleval" => &mut self.switches.full_booleans,
            "c" | "assertions" => &mut self.switches.assertions,
            _ => return None,
        })
    }

    /// The other switches change nothing that a program prints.
    fn set(&mut self, name: &str, is_on: bool) {
        if let Some(switch) = self.switch(name) {
            *switch = is_on != name.starts_with('i');
        }
    }

    fn holds(&mut self, directive: &str, condition: &str) -> Result<bool, String> {
        let (word, rest) = split_word(condition);
        let is_defined = |name: &str| match name {
            "fpc_delphi" => self.mode == Mode::Delphi,
            "fpc_objfpc" => self.mode == Mode::ObjFpc,
            "fpc_tp" => self.mode == Mode::TurboPascal,
            _ => self.defined.contains(name),
        };
        match directive {
            "ifdef" => Ok(is_defined(word)),
            "ifndef" => Ok(!is_defined(word)),
            "ifopt" => {
                let is_on = self.switch(word).map_or(false, |switch| *switch != (word == "i"));
                Ok(is_on == rest.starts_with('+'))
            }
            _ => {
                let test = |text: &str| {
                    let text = text.replace(' ', "");
                    let name = text.trim_start_matches("not").strip_prefix("defined(")?;
                    let name =
                        name.strip_suffix(')').filter(|name| split_word(name).1.is_empty())?;
                    Some(is_defined(name) != text.starts_with("not"))
                };
                let all = |text: &str| {
                    text.split(" and ").try_fold(true, |all, part| Some(all & test(part)?))
                };
                let any =
                    condition.split(" or ").try_fold(false, |any, part| Some(any | all(part)?));
                any.ok_or_else(|| "in {$if}, only tests of defined(NAME) are ported".into())
            }
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(
        text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .unwrap_or(text.len()),
    )
}
