//! The run-time's source, cut into items. It is formatted by rustfmt, so indentation shows their
//! ends.

use super::scan::{names, ITEMS};
use std::collections::HashSet;

macro_rules! sources {
    ($($name:literal)*) => { [$(include_str!(concat!("../../pascal/", $name, ".rs"))),*] };
}

/// In the order in which a reader of a port meets them.
const SOURCES: &[&str] = &sources!("mod" "program" "output" "input" "files" "array" "storage"
    "dynamic" "heap" "ordinal" "checks" "set" "string" "string_functions" "bytes" "random" "real"
    "decimal" "quad" "extended" "extended_arithmetic" "extended_functions");

/// Some lines of an item. Those of a method that has a `name` come only if that is named.
pub struct Member {
    lines: Vec<&'static str>,
    pub name: Option<&'static str>,
}

pub struct Item {
    pub members: Vec<Member>,
    /// It comes if one of these is named. An `impl` or a macro call has none, and comes if all of
    /// its `subjects` that belong to the run-time are named.
    pub declares: Vec<&'static str>,
    pub subjects: Vec<&'static str>,
    pub is_trait: bool,
    pub is_import: bool,
}

impl Item {
    /// Without the methods that are not named, and nothing at all if that leaves an empty `impl`.
    pub fn lines(&self, named: &HashSet<&str>) -> Vec<&'static str> {
        let chosen: Vec<&Member> = self
            .members
            .iter()
            .filter(|member| member.name.is_none_or(|name| named.contains(name)))
            .collect();
        let mut lines: Vec<&str> =
            chosen.iter().flat_map(|member| &member.lines).copied().collect();
        if lines.len() > 2 && lines[1].is_empty() {
            lines.remove(1);
        }
        if chosen.len() == 2 && self.members.len() > 2 && self.declares.is_empty() {
            lines.clear();
        }
        lines
    }
}

/// Whether this line ends something that starts at this indentation.
fn closes(line: &str, indentation: usize) -> bool {
    line.len() - line.trim_start().len() == indentation && line.ends_with([';', '}'])
}

/// The name after the first of these keywords.
fn declared(lines: &[&'static str], keywords: &[&str]) -> Option<&'static str> {
    let words =
        names(lines.iter().find(|line| !line.is_empty() && !line.trim_start().starts_with("#["))?);
    let start = words
        .iter()
        .position(|word| *word != "pub")
        .filter(|&start| keywords.contains(&words[start]))?;
    words[start..].iter().copied().find(|word| !keywords.contains(word))
}

fn item(lines: &[&'static str], own_methods: &HashSet<&str>) -> Item {
    let head_length = lines
        .iter()
        .position(|line| !line.starts_with("#[") && line.ends_with('{'))
        .map_or(lines.len(), |last| last + 1);
    let head: Vec<&str> = lines[..head_length]
        .iter()
        .filter(|line| !line.starts_with("#["))
        .flat_map(|line| names(line))
        .collect();
    let is_upper = |name: &&str| name.starts_with(char::is_uppercase);
    let declares = match head[0] {
        "use" => imported(lines[0]),
        "thread_local" => {
            lines.iter().flat_map(|line| names(line)).find(is_upper).into_iter().collect()
        }
        _ => Vec::from_iter(declared(lines, &ITEMS)),
    };
    let is_trait = head.contains(&"trait");
    let mut members = vec![Member { lines: lines.to_vec(), name: None }];
    if (is_trait || head[0] == "impl") && head_length < lines.len() {
        // Rust calls the methods of std's traits without naming them.
        let is_optional = |name: &&str| !head.contains(&"for") || own_methods.contains(name);
        let member = |lines: &[&'static str]| Member {
            lines: lines.to_vec(),
            name: declared(lines, &["const", "fn"]).filter(is_optional),
        };
        members = vec![Member { lines: lines[..head_length].to_vec(), name: None }];
        members.extend(
            lines[head_length..lines.len() - 1].split_inclusive(|line| closes(line, 4)).map(member),
        );
        members.push(Member { lines: vec!["}"], name: None });
    }
    let subjects = subjects(&lines[..head_length]);
    Item { members, declares, subjects, is_trait, is_import: head[0] == "use" }
}

/// The names that a line like `use std::io::{self, Read};` brings.
fn imported(line: &'static str) -> Vec<&'static str> {
    let (path, list) = line.rsplit_once("::").unwrap_or_default();
    let module = path.rsplit("::").next().unwrap_or_default();
    names(list).into_iter().map(|name| if name == "self" { module } else { name }).collect()
}

/// The trait and the type of an `impl`, without its bounds. For a macro call, its first argument.
fn subjects(head: &[&'static str]) -> Vec<&'static str> {
    let mut subjects = Vec::new();
    for line in head.iter().take_while(|line| **line != "where") {
        subjects.extend(match line.strip_prefix("impl<") {
            Some(generics) => names(after_generics(generics)),
            None if line.starts_with("impl") || line.starts_with(' ') => names(line),
            None => return names(line).into_iter().skip(1).take(1).collect(),
        });
    }
    subjects
}

fn after_generics(text: &str) -> &str {
    let mut depth = 1;
    let is_last = |letter: char| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        depth == 0
    };
    text.split_once(is_last).map_or("", |(_, rest)| rest)
}

pub fn items() -> Vec<Item> {
    let is_for_cargo = |line: &str| {
        ["#![", "mod ", "pub use ", "use super"].iter().any(|start| line.starts_with(start))
    };
    let is_code = |line: &&str| !line.trim_start().starts_with("//") && !is_for_cargo(line);
    let lines: Vec<&str> =
        SOURCES.iter().flat_map(|source| source.lines()).filter(is_code).collect();
    let pieces = lines.split_inclusive(|line| closes(line, 0));
    let pieces: Vec<&[&str]> = pieces
        .map(|piece| &piece[piece.iter().take_while(|line| line.is_empty()).count()..])
        .filter(|piece| !piece.is_empty())
        .collect();
    let traits =
        pieces.iter().map(|piece| item(piece, &HashSet::new())).filter(|item| item.is_trait);
    let own_methods =
        traits.flat_map(|item| item.members).filter_map(|member| member.name).collect();
    pieces.iter().map(|piece| item(piece, &own_methods)).collect()
}
