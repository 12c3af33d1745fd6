//! Finds the names in Rust text.

use std::collections::HashSet;

/// The keywords that declare an item.
pub const ITEMS: [&str; 8] =
    ["const", "enum", "fn", "macro_rules", "static", "struct", "trait", "type"];

/// What some Rust asks for. A name after `::` may be either kind.
#[derive(Default)]
pub struct Named<'a> {
    pub items: HashSet<&'a str>,
    pub methods: HashSet<&'a str>,
}

impl<'a> Named<'a> {
    /// Adds what the text names, without its fields, its variables and its own items.
    pub fn add(&mut self, texts: &[&'a str]) {
        let inner = texts.iter().flat_map(|text| tokens(text));
        let tokens: Vec<&str> = [""].into_iter().chain(inner).chain([""]).collect();
        let (mut depth, mut own_items, mut variables) = (0, HashSet::new(), HashSet::new());
        for window in tokens.windows(3) {
            depth += i32::from(window[1] == "{") - i32::from(window[1] == "}");
            match *window {
                [keyword, name, _] if depth == 0 && ITEMS.contains(&keyword) => {
                    own_items.insert(name);
                }
                ["let" | "mut" | "for", name, _] | [_, name, ":"] => drop(variables.insert(name)),
                _ => {}
            }
        }
        // Types follow those keywords too, as in `&mut f64`.
        variables.retain(|name| {
            !name.starts_with(char::is_uppercase) && !matches!(*name, "f32" | "f64")
        });
        for window in tokens.windows(3) {
            let is_called = matches!(window[2], "(" | "::" | "!");
            match *window {
                [".", name, _] => self.methods.extend(is_called.then_some(name)),
                ["::", name, _] => {
                    self.methods.insert(name);
                    self.items.insert(name);
                }
                ["fn" | "const", name, _] => drop(self.methods.insert(name)),
                [_, name, _] if own_items.contains(name) => {}
                [_, name, _] if is_called || !variables.contains(name) => {
                    self.items.insert(name);
                }
                _ => {}
            }
        }
    }

    pub fn count(&self) -> usize {
        self.items.len() + self.methods.len()
    }
}

pub fn names(text: &str) -> Vec<&str> {
    tokens(text).into_iter().filter(|token| token.starts_with(is_in_name)).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names and signs outside comments and literals. A real literal stands as the name of its
/// type.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter| !is_in_name(letter)).unwrap_or(rest.len());
        let length = match rest.as_bytes() {
            [b'/', b'/', ..] => rest.find('\n').unwrap_or(rest.len()),
            [b'/', b'*', ..] => block_comment_length(rest),
            [b'"', ..] => string_length(rest),
            [b'r', b'"' | b'#', ..] | [b'b', b'r', b'"' | b'#', ..] => {
                raw_string_length(rest).unwrap_or(word)
            }
            [b'\'', b'\\', _, ..] => {
                3 + rest.as_bytes()[3..].iter().take_while(|&&byte| byte != b'\'').count() + 1
            }
            [b'\'', _, b'\'', ..] => 3,
            [b'0'..=b'9', ..] => {
                let is_field = tokens.last() == Some(&".");
                tokens.push(if is_field { "" } else { real_type(rest.split_at(word)) });
                word
            }
            bytes => {
                let is_double_sign = matches!(bytes, [b'.', b'.', ..] | [b':', b':', ..]);
                let length = if is_double_sign { 2 } else { word.max(first.len_utf8()) };
                tokens.push(&rest[..length]);
                length
            }
        };
        rest = rest.get(length..).unwrap_or_default().trim_start();
    }
    tokens
}

/// The type of a number that starts with these digits and letters, or nothing for an integer.
fn real_type((start, after): (&str, &str)) -> &'static str {
    let has_point = after.starts_with('.') && !after.starts_with("..");
    let has_letters = start.contains(['e', 'E', 'f']) && !start.ends_with("size");
    let is_single = start.ends_with("f32")
        || after.trim_start_matches(|letter| "0123456789._".contains(letter)).starts_with("f32");
    match !start.starts_with("0x") && (has_point || has_letters) {
        true if is_single => "f32",
        true => "f64",
        false => "",
    }
}

fn string_length(text: &str) -> usize {
    let (bytes, mut at) = (text.as_bytes(), 1);
    while at < bytes.len() && bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

fn raw_string_length(text: &str) -> Option<usize> {
    let after_prefix = text.trim_start_matches(['b', 'r']);
    let inside = after_prefix.trim_start_matches('#').strip_prefix('"')?;
    let closing = format!("\"{}", "#".repeat(after_prefix.len() - inside.len() - 1));
    Some(text.len() - inside.len() + inside.find(&closing)? + closing.len())
}

fn block_comment_length(text: &str) -> usize {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 2, 1);
    while depth > 0 && at < bytes.len() {
        let change = match bytes[at..] {
            [b'/', b'*', ..] => 1,
            [b'*', b'/', ..] => -1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    at
}
