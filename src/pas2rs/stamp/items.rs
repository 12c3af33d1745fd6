//! The run-time's source, cut into items. It is formatted by rustfmt, so indentation shows their ends.

use super::scan::words;

macro_rules! sources {
    ($($name:literal)*) => { [$(include_str!(concat!("../../pascal/", $name, ".rs"))),*] };
}

/// A macro has to come before its uses.
const SOURCES: [&str; 25] = sources!("number" "operators" "real" "array" "dynamic" "bytes" "checks"
    "decimal" "extended" "extended_arithmetic" "functions" "heap" "math" "paged" "program" "quad"
    "random" "reading" "set" "string" "sysutils" "table" "text" "variable" "writing");

/// Rust calls these without naming them.
const IMPLIED_METHODS: &str =
    "default clone drop index index_mut next eq partial_cmp add add_assign";
/// A comment that starts like this lists names and signs. The item or the arm below it is copied
/// only if one of them is used, or stands in the port or on its marker line. `~` is a space.
const CONDITION: &str = "// Only with: ";

pub struct Line {
    /// Without its comment and indentation.
    pub code: &'static str,
    /// The method that it is a part of.
    pub method: Option<&'static str>,
    pub conditions: Vec<&'static str>,
}

pub struct Item {
    pub lines: Vec<Line>,
    /// The name that it declares. An `impl` or a macro call has none, and is copied for its `subjects`.
    pub name: Option<&'static str>,
    pub subjects: Vec<&'static str>,
    pub is_trait: bool,
    pub is_macro: bool,
}

impl Item {
    pub fn is_public(&self) -> bool {
        !self.is_macro && self.lines.iter().any(|line| line.code.starts_with("pub "))
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether this line ends an item, a method or an arm that starts at this depth.
fn closes(line: &str, depth: usize) -> bool {
    indentation(line) == depth
        && (line.ends_with(&[';', '}'][..]) || (depth > 0 && line.ends_with(',')))
}

fn item(source: &[&'static str]) -> Item {
    let mut lines: Vec<Line> = source
        .iter()
        .map(|line| Line { code: line.trim_start(), method: None, conditions: Vec::new() })
        .collect();
    for (at, line) in source.iter().enumerate() {
        let end =
            at + source[at..].iter().take_while(|inner| !closes(inner, indentation(line))).count();
        let method =
            line.split_once("fn ").and_then(|(_, rest)| rest.split(&['(', '<'][..]).next());
        let is_named = |name: &str| {
            !name.starts_with('$') && IMPLIED_METHODS.split(' ').all(|implied| implied != name)
        };
        if let Some(condition) = line.trim_start().strip_prefix(CONDITION) {
            lines[at..=end].iter_mut().for_each(|line| line.conditions.push(condition));
        } else if indentation(line) > 0 && method.map_or(false, is_named) {
            let attributes =
                lines[..at].iter().rev().take_while(|line| line.code.starts_with("#[")).count();
            lines[at - attributes..=end].iter_mut().for_each(|line| line.method = method);
        }
    }
    lines.retain(|line| !line.code.starts_with(CONDITION));

    let head =
        lines.iter().map(|line| line.code).find(|code| !code.starts_with("#[")).unwrap_or("");
    let head = head.split('|').next().unwrap_or(head);
    let rest = head.trim_start_matches("pub ").trim_start_matches("thread_local!(");
    let keywords = "const fn ,fn ,struct ,enum ,trait ,type ,const ,static ,macro_rules! ";
    let declared = keywords.split(',').find_map(|keyword| rest.strip_prefix(keyword));
    let is_bound = |at: usize| head[..at].ends_with(": ") || head[..at].ends_with("+ ");
    let subjects =
        words(head).filter(|&(at, word)| word.starts_with(char::is_uppercase) && !is_bound(at));
    Item {
        lines,
        name: declared.and_then(|rest| words(rest).next()).map(|(_, name)| name),
        subjects: subjects.map(|(_, word)| word).collect(),
        is_trait: rest.starts_with("trait "),
        is_macro: rest.starts_with("macro_rules! "),
    }
}

pub fn items() -> Vec<Item> {
    let without_comment = |line: &'static str| match line.split_once("//") {
        Some((code, _)) if !line.contains(CONDITION) => code.trim_end(),
        _ => line,
    };
    let lines = SOURCES.iter().flat_map(|source| source.lines()).map(without_comment);
    let lines: Vec<&str> =
        lines.filter(|&line| !line.is_empty() && line != "use super::*;").collect();
    lines.split_inclusive(|line| closes(line, 0)).map(item).collect()
}
