//! The names that a program does not declare itself, as far as a table can describe them.

use super::*;
use search_classics::pascal as run_time;
use std::rc::Rc;

/// Units that do nothing until one of their names is used.
pub const PLAIN_UNITS: &str = "crt dos strings";
/// Those that also bring in `sysutils`, which changes the status of a run-time error.
pub const UNITS_WITH_EXCEPTIONS: &str =
    "math sysutils strutils classes dateutils contnrs fgl md5 types typinfo variants";

/// A row is an overload: the unit, the name, the parameters' types in brackets, the result's type
/// and the Rust, in which `Hole` explains the braces. `!` marks a routine with effects, and `?`
/// one that can fail on a file. An integer result has its Rust type after `/`, unless it is a `Value`.
const ROUTINES: &str = r#"
system abs(longint) longint abs({k})
system abs(int64) int64 abs({k})
system sqr(longint) longint sqr({k})
system sqr(int64) int64 sqr({k})
system sqr(qword) qword sqr({k})
system odd(int64) boolean odd({v})
system ln(extended) extended ln({v})
system exp(extended) extended exp({v})
system sin(extended) extended sin({v})
system cos(extended) extended cos({v})
system arctan(extended) extended arctan({v})
system hi(byte) byte shr({k}, 4)
system hi(smallint) byte/byte byte(shr({k}, 8))
system hi(word) byte shr({k}, 8)
system hi(longint) word shr({k}, 16)
system hi(cardinal) word shr({k}, 16)
system hi(int64) cardinal shr({k}, 32)
system hi(qword) cardinal shr({k}, 32)
system lo(byte) byte/byte byte({a} & 15)
system lo(smallint) byte/byte byte({v})
system lo(word) byte/byte byte({v})
system lo(longint) word/word word({v})
system lo(cardinal) word/word word({v})
system lo(int64) cardinal/cardinal cardinal({v})
system lo(qword) cardinal/cardinal cardinal({v})
system upcase(char) char {a}.to_ascii_uppercase()
system upcase(ansistring) ansistring uppercase({s})
system lowercase(char) char {a}.to_ascii_lowercase()
system lowercase(ansistring) ansistring lowercase({s})
system pos(ansistring,ansistring) int64/longint pos({s}, {s})
system pos(ansistring,ansistring,int64) int64/longint posex({s}, {s}, {v})
system stringofchar(char,int64) ansistring dupestring({s}, {v})
system space(byte) shortstring dupestring(b' ', {v})
system binstr(int64,byte) shortstring in_base({v}, 1, {v}, true)
system octstr(int64,byte) shortstring in_base({v}, 3, {v}, true)
system hexstr(int64,byte) shortstring in_base({v}, 4, {v}, true)
system random(longint) longint !random({k})
system random(int64) int64 !random({k})
system randomize() - !randomize()
system randseed() cardinal/cardinal !randseed()
system paramcount() longint/longint paramcount()
system paramstr(longint) ansistring paramstr({v})
system halt() - !halt(0)
system halt(longint) - !halt({v})
system runerror() - !halt(0)
system runerror(word) - !fail({a}.value(), "runerror")
system assign(text,ansistring) - !assign({v}, {s})
system assignfile(text,ansistring) - !assign({v}, {s})
system reset(text) - ?reset({v})
system rewrite(text) - ?rewrite({v})
system append(text) - ?append({v})
system flush(text) - ?flush({v})
system close(text) - ?close({v})
system closefile(text) - ?close({v})
system eof() boolean ?eof(INPUT)
system eof(text) boolean ?eof({v})
system eoln() boolean ?eoln(INPUT)
system eoln(text) boolean ?eoln({v})
system seekeof() boolean ?seekeof(INPUT)
system seekeof(text) boolean ?seekeof({v})
system seekeoln() boolean ?seekeoln(INPUT)
system seekeoln(text) boolean ?seekeoln({v})
system ioresult() word/word !ioresult()
math min(longint,longint) longint min({v}, {v})
math min(int64,int64) int64 min({v}, {v})
math min(qword,qword) qword min({v}, {v})
math min(single,single) single min({t}, {t})
math min(double,double) double min({t}, {t})
math min(extended,extended) extended min({t}, {t})
math max(longint,longint) longint max({v}, {v})
math max(int64,int64) int64 max({v}, {v})
math max(qword,qword) qword max({v}, {v})
math max(single,single) single max({t}, {t})
math max(double,double) double max({t}, {t})
math max(extended,extended) extended max({t}, {t})
math sign(longint) shortint/shortint sign({v})
math sign(int64) shortint/shortint sign({v})
math sign(qword) shortint/shortint sign({v})
math sign(double) shortint/shortint sign({t})
math sign(extended) shortint/shortint sign({t})
math ifthen(boolean,longint,longint) longint/longint ifthen({v}, {t}, {t})
math ifthen(boolean,int64,int64) int64/int64 ifthen({v}, {t}, {t})
math ifthen(boolean,double,double) double ifthen({v}, {t}, {t})
math power(extended,extended) extended power({v}, {v})
math **(extended,extended) extended power({v}, {v})
math intpower(extended,longint) extended intpower({v}, {v})
math log2(extended) extended log2({v})
math log10(extended) extended log10({v})
math logn(extended,extended) extended logn({v}, {v})
math hypot(extended,extended) extended hypot({v}, {v})
math tan(extended) extended tan({v})
math arcsin(extended) extended arcsin({v})
math arccos(extended) extended arccos({v})
math arctan2(extended,extended) extended arctan2({v}, {v})
math degtorad(extended) extended extended({t} * (PI / 180))
math radtodeg(extended) extended extended({t} * (180 / PI))
math **(int64,int64) int64 round(intpower({v}, {v}))
sysutils inttostr(int64) ansistring inttostr({v})
sysutils inttostr(qword) ansistring inttostr({v})
sysutils inttostr(longint) ansistring inttostr({v})
sysutils inttohex(longint,longint) ansistring in_base(cardinal({v}), 4, {v}, false)
sysutils inttohex(int64,longint) ansistring in_base({v}, 4, {v}, false)
sysutils strtoint(ansistring) longint/longint longint(strtoint({s}))
sysutils strtoint64(ansistring) int64/int64 strtoint({s})
sysutils strtointdef(ansistring,longint) longint/longint longint(strtointdef({s}, {v}))
sysutils strtoint64def(ansistring,int64) int64/int64 strtointdef({s}, {v})
sysutils strtofloat(ansistring) extended strtofloat({s})
sysutils floattostr(extended) ansistring floattostr({t})
sysutils trim(ansistring) ansistring trim({s})
sysutils trimleft(ansistring) ansistring trimleft({s})
sysutils trimright(ansistring) ansistring trimright({s})
sysutils uppercase(ansistring) ansistring uppercase({s})
sysutils ansiuppercase(ansistring) ansistring uppercase({s})
sysutils ansilowercase(ansistring) ansistring lowercase({s})
sysutils comparestr(ansistring,ansistring) longint/longint comparestr({s}, {s})
sysutils comparetext(ansistring,ansistring) longint/longint comparestr(uppercase({s}), uppercase({s}))
sysutils leftstr(ansistring,longint) ansistring copy({s}, 1, {v})
sysutils rightstr(ansistring,longint) ansistring rightstr({s}, {v})
sysutils now() double !now()
sysutils time() double !frac(now())
sysutils gettime() double !frac(now())
sysutils datetimetotimestamp(double) int64 round((extended({v}) + 693594) * 86400000)
sysutils timestamptomsecs(int64) comp extended({v})
sysutils gettickcount64() qword/qword !gettickcount64()
sysutils gettickcount() cardinal/cardinal !cardinal(gettickcount64())
strutils leftstr(ansistring,int64) ansistring copy({s}, 1, {v})
strutils rightstr(ansistring,int64) ansistring rightstr({s}, {v})
strutils midstr(ansistring,int64,int64) ansistring copy({s}, {v}, {v})
strutils posex(ansistring,ansistring) int64/longint pos({s}, {s})
strutils posex(ansistring,ansistring,int64) int64/longint posex({s}, {s}, {v})
strutils reversestring(ansistring) ansistring reversestring({s})
strutils dupestring(ansistring,longint) ansistring dupestring({s}, {v})
crt readkey() char !readkey()
"#;

impl Parser {
    pub fn predefined(&self, name: &str) -> Option<Symbol> {
        let is_wide = self.mode.is_object_pascal();
        let known = |rust: &str, ty: TypeId, constant: Constant| {
            Expression::library(rust, Vec::new(), ty).worth(constant)
        };
        let real =
            |value: f64| Expression::literal(Constant::Real(run_time::extended(value)), EXTENDED);
        let value = match name {
            "true" | "false" => Expression::literal(operators::truth(name == "true"), BOOLEAN),
            "maxint" if !is_wide => known("MAXINT", SMALLINT, Constant::Ordinal(i16::MAX.into())),
            "maxint" | "maxlongint" => {
                known("MAXLONGINT", LONGINT, Constant::Ordinal(i32::MAX.into()))
            }
            "maxsmallint" => integers::constant(i16::MAX.into()),
            "pi" if !self.is("(") => known("PI", EXTENDED, Constant::Real(run_time::PI)),
            "infinity" if self.units.contains("math") => real(f64::INFINITY),
            "neginfinity" if self.units.contains("math") => real(f64::NEG_INFINITY),
            "lineending" | "slinebreak" => Expression::ordinal(10, CHAR),
            "input" | "output" | "stdout" => {
                Expression::library(&name.to_ascii_uppercase(), Vec::new(), TEXT)
            }
            "erroutput" | "stderr" => Expression::library("ERROUTPUT", Vec::new(), TEXT),
            "integer" => return Some(Symbol::Type(if is_wide { LONGINT } else { SMALLINT })),
            "float" if self.units.contains("math") => return Some(Symbol::Type(EXTENDED)),
            _ => return predefined_type(name).map(Symbol::Type),
        };
        Some(Symbol::Value(value))
    }

    /// A call of the run-time that uses a file, the clock or the random numbers.
    pub fn with_effects(&self, text: &str, operands: Vec<Expression>, ty: TypeId) -> Expression {
        let template =
            Template { text: text.into(), has_effects: true, is_unchecked: None, width: None };
        Expression::new(Node::Library(Rc::new(template)), operands, ty)
    }

    /// A call of the run-time whose integer result has the Rust type of `rust`.
    pub fn typed_call(
        &self,
        text: &str,
        operands: Vec<Expression>,
        ty: TypeId,
        rust: TypeId,
    ) -> Expression {
        let template = Template {
            text: text.into(),
            has_effects: false,
            is_unchecked: None,
            width: self.types().width(rust),
        };
        Expression::new(Node::Library(Rc::new(template)), operands, ty)
    }

    /// The rows for a name, each as its parameters, its result and its Rust.
    fn library_rows(&self, name: &str) -> Vec<(calls::Parameters, &'static str, &'static str)> {
        let row = |line: &'static str| {
            let (unit, rest) = line.split_once(' ')?;
            let (parameters, rest) =
                rest.strip_prefix(name)?.strip_prefix('(')?.split_once(") ")?;
            let (result, rust) = rest.split_once(' ')?;
            let parameters =
                parameters.split(',').filter_map(predefined_type).map(|ty| (ty, Role::Value));
            self.units.contains(unit).then(|| (parameters.collect(), result, rust))
        };
        ROUTINES.lines().filter_map(row).collect()
    }

    pub fn library_call(&mut self, name: &Token, arguments: Vec<Expression>) -> Result<Expression> {
        let rows = self.library_rows(&name.text);
        let overloads: Vec<calls::Parameters> = rows.iter().map(|row| row.0.clone()).collect();
        let (parameters, result, rust) = match self.choose(&overloads, &arguments)? {
            Some(index) => &rows[index],
            None if rows.is_empty() => {
                return refuse(
                    name.position,
                    format!("{} is not declared, or not ported", name.spelling),
                )
            }
            None => {
                return refuse(
                    name.position,
                    format!("{} does not take these arguments", name.spelling),
                )
            }
        };
        let mut operands = Vec::new();
        for (argument, &(ty, _)) in arguments.into_iter().zip(parameters) {
            operands.push(if ty == ANSISTRING {
                self.text(argument)?
            } else {
                self.convert(argument, ty)?
            });
        }
        let (result, width) = result.split_once('/').unwrap_or((result, ""));
        let template = Template {
            text: rust.trim_start_matches(&['!', '?'][..]).into(),
            has_effects: rust.starts_with(&['!', '?'][..]),
            is_unchecked: rust.starts_with('?').then(|| self.switches().no_io_checks),
            width: predefined_type(width).and_then(|ty| self.types().width(ty)),
        };
        Ok(Expression::new(
            Node::Library(Rc::new(template)),
            operands,
            predefined_type(result).unwrap_or(NOTHING),
        ))
    }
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
