//! Ends a port with the items of the run-time that it uses, and those that these use.

mod items;
mod scan;

pub use scan::{code_only, mentions};

use items::items;
use scan::{declared, follows_a_dot, has_rows, words};
use std::collections::HashSet;

pub const MARKER: &str =
    "// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal";
/// After the marker, this says that the parts for reals are named there too, if they are needed.
pub const AS_USED: &str = "as-used";
const FOR_REALS: &str = " real-input real-output ";

/// With `with-basics` on its marker line, a port can use these before `scripts/sync.sh` has seen it.
const BASICS: &str = "Shortint Byte Integer Word Longint Int64 Real Char ShortString AnsiString \
    MAXINT MAXLONGINT Edit shortint( byte( integer( word( longint( int64( real( string( ansistring( \
    array! record! inc! dec! div( shl( shr( round( trunc( int( frac( abs( sqr( sqrt( ln( exp( sin( \
    cos( arctan( odd( min( max( random( random_real( ord( chr( to( downto( halt( fillchar! sizeof( \
    assign( reset( rewrite( flush( close( readln! writeln! eof( eoln( seekeof( seekeoln( length( \
    copy( pos( val( str( run( run_with_stack( .setlength .delete .insert .value ::of % a & b | ^ / [( (( !!";

/// The names that the run-time takes, and those of them that a port needs without showing it: its
/// traits, and what its macros expand to.
pub fn names() -> (HashSet<&'static str>, Vec<&'static str>) {
    let items = items();
    let all: HashSet<&str> =
        items.iter().filter(|item| item.is_public()).filter_map(|item| item.name).collect();
    let mut needed: Vec<&str> =
        items.iter().filter(|item| item.is_trait).filter_map(|item| item.name).collect();
    for item in items.iter().filter(|item| item.lines[0].code == "#[macro_export]") {
        needed.extend(
            item.lines
                .iter()
                .flat_map(|line| mentions(line.code))
                .filter_map(|(name, _)| all.get(name).copied()),
        );
    }
    (all, needed)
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
            |&(at, _): &(usize, &str)| follows_a_dot(&code[..at]) || code[..at].ends_with("::");
        self.methods.extend(words(code).filter(is_method).map(|(_, word)| word.to_string()));
    }

    fn has(&self, name: &str, is_macro: bool) -> bool {
        self.names.contains(&(name.to_string(), is_macro))
    }
}

/// The module for a port, which has its marker line already.
pub fn run_time(port: &str) -> String {
    let (items, mut used) = (items(), Used::default());
    let parts = port.lines().find_map(|line| line.strip_prefix(MARKER)).unwrap_or("");
    let mut code = code_only(port).replace('\t', " ") + &parts.replace(AS_USED, "");
    let has_basics = parts.contains("with-basics");
    code += if has_basics || !parts.contains(AS_USED) { FOR_REALS } else { "" };
    code += if has_basics { BASICS } else { "" };
    code += if has_rows(&code) { " arrays-of-arrays" } else { "" };
    used.add(&code);
    // By a private name, or one that it declares itself, the port means something of its own.
    let private = items.iter().filter(|item| !item.is_public() && !item.is_macro);
    let own = declared(&code).filter(|name| !code.contains(&format!("pascal::{}", name)));
    for name in private.filter_map(|item| item.name).chain(own) {
        used.names.remove(&(name.to_string(), false));
    }
    // A quotient and a literal with a point are reals, though no name says so, and a
    // `single` is converted by way of one.
    let has_fraction = code
        .as_bytes()
        .windows(3)
        .any(|text| matches!(text, [b'0'..=b'9', b'.' | b'e', b'0'..=b'9' | b'-']));
    if code.contains('/') || has_fraction || used.has("Single", false) || used.has("single", false)
    {
        used.add("Real");
    }
    let optional: HashSet<&str> =
        items.iter().filter(|item| !item.is_macro).filter_map(|item| item.name).collect();
    let signs = items
        .iter()
        .flat_map(|item| &item.lines)
        .flat_map(|line| &line.conditions)
        .flat_map(|signs| signs.split(' '));
    let signs: HashSet<&str> = signs.collect();
    let shown: HashSet<&str> =
        signs.into_iter().filter(|sign| code.contains(&sign.replace('~', " "))).collect();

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
                        || (item.is_trait && item.lines.iter().any(|line| is_called(line.method)))
                }
                None => item
                    .subjects
                    .iter()
                    .all(|subject| !optional.contains(subject) || used.has(subject, false)),
            };
            for (line, is_copied) in
                item.lines.iter().zip(copied).filter(|pair| is_wanted && !*pair.1)
            {
                let holds = |signs: &&str| {
                    signs.split(' ').any(|sign| shown.contains(sign) || used.has(sign, false))
                };
                if line.conditions.iter().all(holds)
                    && line.method.map_or(true, |method| used.methods.contains(method))
                {
                    used.add(&code_only(line.code));
                    *is_copied = true;
                    has_changed = true;
                }
            }
        }
    }

    let imports =
        include_str!("../../pascal/mod.rs").lines().filter(|line| line.starts_with("use "));
    // A plain rustfmt::skip would hide the module's macros from the code above it.
    let mut text =
        "\n#[cfg_attr(any(), rustfmt::skip)]\n#[allow(unused, clippy::all)]\n".to_string();
    text += "mod pascal { // The run-time.\n";
    let lines =
        items.iter().flat_map(|item| &item.lines).zip(copied.concat()).filter(|pair| pair.1);
    text.extend(imports.chain(lines.map(|(line, _)| line.code)).flat_map(|line| [line, "\n"]));
    text + "} // The run-time.\n"
}
