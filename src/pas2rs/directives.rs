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
    pub no_inlining: bool,
    /// `{$codepage}` makes Free Pascal convert the literals that are not ASCII.
    pub has_code_page: bool,
    /// In bytes, if they are set: the most that a field is aligned to, and the least that an
    /// enumeration takes.
    pub field_alignment: Option<u32>,
    pub enumeration_size: Option<u32>,
}

pub struct Directives {
    pub mode: Mode,
    pub switches: Switches,
    /// The mode can be set only before the first declaration.
    pub is_heading: bool,
    /// Whether the mode was chosen, and whether `{$APPTYPE}` suggests that it should have been.
    pub has_mode: bool,
    pub has_application_type: bool,
    pushed: Vec<Switches>,
    defined: HashSet<String>,
    /// For each open `{$if}`: whether its text is compiled now, and whether it is too late to be.
    conditions: Vec<(bool, bool)>,
}

const PREDEFINED: &str =
    "fpc ver3 ver3_2 ver3_2_2 unix linux hasunix console cpu64 cpux86_64 cpuamd64 \
    cpux64 endian_little fpc_little_endian fpc_has_type_extended";
/// Of the other names that start with `fpc_` or `cpu`, only these are known not to be defined.
const UNDEFINED: &str = "cpu16 cpu32 cpu86 cpu87 cpu386 cpui386 cpux86 cpuarm cpuaarch64";

/// Free Pascal's directives that can change what a program does, and that a port cannot obey. The
/// others concern only the compiler or another system, and one that it does not know is ignored.
const UNPORTED: &str = "bitpacking checkpointer definec excessprecision fputype ieeeerrors \
    minfpconstprec modeswitch packset safefpuexceptions saturation scopedenums setc undefc \
    zerobasedstrings";

impl Directives {
    /// `chosen` is the mode that an option or the file's name gives.
    pub fn new(chosen: Option<Mode>, defined: &[String]) -> Directives {
        let given = defined.iter().map(|name| name.to_ascii_lowercase());
        Directives {
            mode: chosen.unwrap_or(Mode::Fpc),
            switches: Switches {
                long_strings: chosen == Some(Mode::Delphi),
                ..Switches::default()
            },
            is_heading: true,
            has_mode: chosen.is_some(),
            has_application_type: false,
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
                    self.conditions.pop().ok_or(format!("{{${name}}} has no {{$if}}"))?;
                if name.starts_with("else") {
                    let holds = !is_over && (name == "else" || self.holds("if", rest.trim())?);
                    self.conditions.push((holds, holds || is_over));
                }
            }
            _ if self.is_skipping() => {}
            _ if name.len() == 1 && rest.starts_with(['+', '-']) => {
                self.set(name, rest.starts_with('+'));
                // A list goes on only as far as it has no space after a comma.
                match rest[1..].strip_prefix(',') {
                    Some(more) if !more.starts_with(' ') => return self.obey(more),
                    _ => {}
                }
            }
            "define" if rest.contains(":=") => return Err("macros are not ported".into()),
            "define" => drop(self.defined.insert(argument.into())),
            "undef" => drop(self.defined.remove(argument)),
            "mode" if self.is_heading => {
                self.mode =
                    Mode::named(argument).ok_or(format!("mode {argument} is not ported"))?;
                self.switches.long_strings = self.mode == Mode::Delphi;
                self.has_mode = true;
            }
            "apptype" => self.has_application_type = true,
            "codepage" => self.switches.has_code_page = true,
            "inline" => self.switches.no_inlining = argument == "off" || rest.trim() == "-",
            "a1" | "a2" | "a4" | "a8" => self.switches.field_alignment = name[1..].parse().ok(),
            "z1" | "z2" | "z4" => self.switches.enumeration_size = name[1..].parse().ok(),
            "align" | "packrecords" => self.switches.field_alignment = Some(size(name, argument)?),
            "packenum" | "minenumsize" => {
                self.switches.enumeration_size = Some(size(name, argument)?)
            }
            "modeswitch" if argument == "advancedrecords" => {}
            "push" => self.pushed.push(self.switches),
            "pop" => self.switches = self.pushed.pop().ok_or("{$pop} has no {$push}")?,
            "i" | "include" | "l" | "link" | "linklib" if !rest.trim().is_empty() => {
                return Err("a port is made from one file, and this names another".into())
            }
            "error" | "fatal" | "stop" => return Err(rest.trim().escape_debug().to_string()),
            _ if UNPORTED.split(' ').any(|unported| unported == name) => {
                return Err(format!("{{${name}}} is not ported"))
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
        let size = Some(if is_on { 4 } else { 1 });
        match (name, self.switch(name)) {
            (_, Some(switch)) => *switch = is_on != name.starts_with('i'),
            ("a", _) => self.switches.field_alignment = size,
            ("z", _) => self.switches.enumeration_size = size,
            _ => {}
        }
    }

    fn is_defined(&self, name: &str) -> Result<bool, String> {
        let may_be_predefined = name.starts_with("fpc_") || name.starts_with("cpu");
        match name {
            "fpc_delphi" => Ok(self.mode == Mode::Delphi),
            "fpc_objfpc" => Ok(self.mode == Mode::ObjFpc),
            "fpc_tp" => Ok(self.mode == Mode::TurboPascal),
            _ if self.defined.contains(name) => Ok(true),
            _ if !may_be_predefined || UNDEFINED.split(' ').any(|known| known == name) => Ok(false),
            _ => Err(format!("a test of {name} is not ported")),
        }
    }

    fn holds(&mut self, directive: &str, condition: &str) -> Result<bool, String> {
        let (word, rest) = split_word(condition);
        match directive {
            "ifdef" => self.is_defined(word),
            "ifndef" => Ok(!self.is_defined(word)?),
            "ifopt" => {
                let switch = self.switch(word).ok_or("a test of this switch is not ported")?;
                Ok((*switch != (word == "i")) == rest.starts_with('+'))
            }
            _ => {
                let test = |text: &str| {
                    let text = text.replace(' ', "");
                    let name = text.trim_start_matches("not").strip_prefix("defined(")?;
                    let name =
                        name.strip_suffix(')').filter(|name| split_word(name).1.is_empty())?;
                    Some(self.is_defined(name).ok()? != text.starts_with("not"))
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

fn size(directive: &str, argument: &str) -> Result<u32, String> {
    let size = argument.parse().ok().filter(|size| [1, 2, 4, 8].contains(size));
    size.ok_or(format!("{{${directive} {argument}}} is not ported"))
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(
        text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
            .unwrap_or(text.len()),
    )
}
