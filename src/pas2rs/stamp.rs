//! Ends a port with the items of the run-time that it uses, and those that these use.

use std::collections::HashSet;

pub const MARKER: &str =
    "// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal";
/// After the marker, this leaves out even the basics unless they are used.
pub const AS_USED: &str = " as-used";

/// What a port that is written by hand can use without running `scripts/sync.sh` first.
const BASICS: &str = "Shortint Byte Integer Word Longint Int64 Real Char ShortString AnsiString \
    MAXINT MAXLONGINT Edit shortint( byte( integer( word( longint( int64( real( string( ansistring( \
    array! record! inc! dec! div( shl( shr( round( trunc( int( frac( abs( sqr( sqrt( ln( exp( sin( \
    cos( arctan( odd( min( max( random( random_real( ord( chr( to( downto( halt( fillchar! sizeof( \
    assign( reset( rewrite( flush( close( readln! writeln! eof( eoln( seekeof( seekeoln( length( \
    copy( pos( val( str( run( run_with_stack( .setlength .delete .insert .value ::of % a & b | ^ /";

macro_rules! sources {
    ($($name:literal)*) => { [$(include_str!(concat!("../pascal/", $name, ".rs"))),*] };
}

/// A macro has to come before its uses.
const SOURCES: [&str; 23] = sources!("number" "operators" "real" "dynamic" "array" "bytes" "checks"
    "decimal" "extended" "functions" "heap" "math" "program" "quad" "random" "reading" "set" "string"
    "sysutils" "table" "text" "variable" "writing");

/// Rust calls these without naming them.
const IMPLIED_METHODS: &str = "default index index_mut next eq partial_cmp add add_assign";
/// The operators that only a port uses on Pascal's numbers.
const SIGNS: [(&str, &str); 5] =
    [("Rem", "%"), ("BitAnd", " & "), ("BitOr", "|"), ("BitXor", "^"), ("Div", "/")];

struct Item {
    /// Its lines, without comments and indentation. A method's lines have its name.
    lines: Vec<(&'static str, Option<&'static str>)>,
    /// The name that it declares. An `impl` or a macro call has none, and is copied for its `subjects`.
    name: Option<&'static str>,
    subjects: Vec<&'static str>,
    is_trait: bool,
    is_macro: bool,
}

fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    pieces
        .filter(|word| !word.is_empty())
        .map(move |word| (word.as_ptr() as usize - text.as_ptr() as usize, word))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// An item or a method ends with a line of its own indentation that closes something.
fn closes(line: &str, depth: usize) -> bool {
    indentation(line) == depth && line.ends_with(&[';', '}'][..])
}

fn item(lines: &[&'static str]) -> Item {
    let head = lines.iter().copied().find(|line| !line.starts_with("#[")).unwrap_or("");
    let head = head.split('|').next().unwrap_or(head);
    let rest = head.trim_start_matches("pub ").trim_start_matches("thread_local!(");
    let starts = [
        "const fn ",
        "fn ",
        "struct ",
        "enum ",
        "trait ",
        "type ",
        "const ",
        "static ",
        "macro_rules! ",
    ];
    let declared = starts.iter().find_map(|start| rest.strip_prefix(start));
    let is_bound = |at: usize| head[..at].ends_with(": ") || head[..at].ends_with("+ ");
    let subjects =
        words(head).filter(|&(at, word)| word.starts_with(char::is_uppercase) && !is_bound(at));
    let mut marked: Vec<_> = lines.iter().map(|line| (line.trim_start(), None)).collect();
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| indentation(line) > 0) {
        let method =
            line.split_once("fn ").and_then(|(_, rest)| rest.split(&['(', '<'][..]).next());
        if method.map_or(false, |name| {
            !name.starts_with('$') && IMPLIED_METHODS.split(' ').all(|implied| implied != name)
        }) {
            let attributes = lines[..at]
                .iter()
                .rev()
                .take_while(|line| line.trim_start().starts_with("#["))
                .count();
            let length =
                lines[at..].iter().take_while(|inner| !closes(inner, indentation(line))).count();
            marked[at - attributes..=at + length].iter_mut().for_each(|line| line.1 = method);
        }
    }
    Item {
        lines: marked,
        name: declared.and_then(|rest| words(rest).next()).map(|(_, name)| name),
        subjects: subjects.map(|(_, word)| word).collect(),
        is_trait: rest.starts_with("trait "),
        is_macro: rest.starts_with("macro_rules! "),
    }
}

fn items() -> Vec<Item> {
    let lines = SOURCES
        .iter()
        .flat_map(|source| source.lines())
        .filter(|line| !line.trim_start().starts_with("//"));
    let lines = lines.filter(|&line| !line.is_empty() && line != "use super::*;");
    let lines: Vec<&str> = lines.map(|line| line.split(" // ").next().unwrap_or(line)).collect();
    lines.split_inclusive(|line| closes(line, 0)).map(item).collect()
}

/// The names that the run-time takes, and those of them that a port needs without showing it: its
/// traits, and what its macros expand to.
pub fn names() -> (HashSet<&'static str>, Vec<&'static str>) {
    let items = items();
    let is_public =
        |item: &&Item| !item.is_macro && item.lines.iter().any(|line| line.0.starts_with("pub "));
    let all: HashSet<&str> = items.iter().filter(is_public).filter_map(|item| item.name).collect();
    let mut needed: Vec<&str> =
        items.iter().filter(|item| item.is_trait).filter_map(|item| item.name).collect();
    for item in items.iter().filter(|item| item.lines[0].0 == "#[macro_export]") {
        needed.extend(
            item.lines
                .iter()
                .flat_map(|line| mentions(line.0))
                .filter_map(|(name, _)| all.get(name).copied()),
        );
    }
    (all, needed)
}

/// Types, constants, and functions and macros that are called. A macro keeps its `!`.
pub fn mentions(code: &str) -> impl Iterator<Item = (&str, bool)> {
    words(code).filter_map(move |(at, word)| {
        let (before, after) = (&code[..at], &code[at + word.len()..]);
        let is_call = after.starts_with('(')
            || after.starts_with("::<")
            || after.starts_with(" as ")
            || before.ends_with("map(")
            || before.ends_with("map_or(true, ")
            || before.ends_with("= ") && after.starts_with(',');
        let is_own = (before.ends_with('.') && !before.ends_with("..")) || before.ends_with("fn ");
        let is_macro = after.starts_with('!') && !after.starts_with("!=");
        (is_macro || word.starts_with(char::is_uppercase) || (is_call && !is_own))
            .then(|| (word, is_macro))
    })
}

/// Without comments and the insides of literals, which can hold any word.
pub fn code_only(port: &str) -> String {
    let (mut code, mut rest) = (String::new(), port);
    while let Some(at) = rest.find(&['"', '\'', '/'][..]) {
        code += &rest[..at];
        let bytes = &rest.as_bytes()[at..];
        let length = match bytes {
            [b'/', b'/', ..] => bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()),
            [b'/', b'*', ..] => rest[at..].find("*/").map_or(bytes.len(), |end| end + 2),
            [b'"', ..] => {
                let mut is_escaped = false;
                let is_inside = |&&byte: &&u8| {
                    let was_escaped = is_escaped;
                    is_escaped = byte == b'\\' && !was_escaped;
                    was_escaped || byte != b'"'
                };
                (bytes[1..].iter().take_while(is_inside).count() + 2).min(bytes.len())
            }
            [b'\'', b'\\', _, b'\'', ..] => 4,
            [b'\'', _, b'\'', ..] => 3,
            _ => {
                code += &rest[at..=at];
                1
            }
        };
        rest = &rest[at + length..];
    }
    code + rest
}

/// What some code has been seen to use.
#[derive(Default)]
struct Used {
    names: HashSet<(String, bool)>,
    methods: HashSet<String>,
}

impl Used {
    fn add(&mut self, code: &str) {
        self.names.extend(mentions(code).map(|(name, is_macro)| (name.to_string(), is_macro)));
        let is_method =
            |&(at, _): &(usize, &str)| code[..at].ends_with('.') || code[..at].ends_with("::");
        self.methods.extend(words(code).filter(is_method).map(|(_, word)| word.to_string()));
    }

    fn has(&self, name: &str, is_macro: bool) -> bool {
        self.names.contains(&(name.to_string(), is_macro))
    }
}

/// The run-time for a port, from its marker line on.
pub fn run_time(port: &str, is_as_used: bool) -> String {
    let (items, mut used) = (items(), Used::default());
    let code = code_only(port) + if is_as_used { "" } else { BASICS };
    used.add(&code);
    // A quotient and a literal with a point are reals, though no name says so.
    let has_fraction = code
        .as_bytes()
        .windows(3)
        .any(|text| matches!(text, [b'0'..=b'9', b'.' | b'e', b'0'..=b'9' | b'-']));
    if code.contains('/') || has_fraction {
        used.add("Real");
    }
    let mut optional: HashSet<&str> =
        items.iter().filter(|item| !item.is_macro).filter_map(|item| item.name).collect();
    optional.extend(SIGNS.iter().filter(|(_, sign)| !code.contains(sign)).map(|(name, _)| name));
    let mut copied: Vec<Vec<bool>> =
        items.iter().map(|item| vec![false; item.lines.len()]).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (item, copied) in items.iter().zip(&mut copied) {
            let is_called =
                |method: Option<&str>| method.map_or(false, |method| used.methods.contains(method));
            let is_wanted = match item.name {
                Some(name) => {
                    used.has(name, item.is_macro)
                        || (item.is_trait && item.lines.iter().any(|line| is_called(line.1)))
                }
                None => item
                    .subjects
                    .iter()
                    .all(|subject| !optional.contains(subject) || used.has(subject, false)),
            };
            for (&(line, method), is_copied) in item.lines.iter().zip(copied).filter(|_| is_wanted)
            {
                if !*is_copied && method.map_or(true, |method| used.methods.contains(method)) {
                    used.add(&code_only(line));
                    *is_copied = true;
                    has_changed = true;
                }
            }
        }
    }

    let imports = include_str!("../pascal/mod.rs").lines().filter(|line| line.starts_with("use "));
    let mut text = format!("{}{}\n\n", MARKER, if is_as_used { AS_USED } else { "" });
    // A plain rustfmt::skip would hide the module's macros from the code above it.
    text += "#[cfg_attr(any(), rustfmt::skip)]\n#[allow(unused, clippy::all)]\nmod pascal {\n";
    let lines =
        items.iter().flat_map(|item| &item.lines).zip(copied.concat()).filter(|pair| pair.1);
    text.extend(imports.chain(lines.map(|(line, _)| line.0)).flat_map(|line| [line, "\n"]));
    text + "}\n"
}
