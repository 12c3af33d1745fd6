//! Finds the names in Rust text, as far as choosing from the run-time needs.

pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    pieces
        .filter(|word| !word.is_empty())
        .map(move |word| (word.as_ptr() as usize - text.as_ptr() as usize, word))
}

/// Where `Array::mapped` names its cast.
fn is_after_a_table(before: &str) -> bool {
    before.trim_end().ends_with("],") || before.trim_end().ends_with("&row,")
}

/// One dot, and not the two of a range.
pub fn follows_a_dot(before: &str) -> bool {
    before.ends_with('.') && !before.ends_with("..")
}

/// Types, constants, and functions and macros that are called. A macro keeps its `!`.
pub fn mentions(code: &str) -> impl Iterator<Item = (&str, bool)> {
    words(code).filter_map(move |(at, word)| {
        let (before, after) = (&code[..at], &code[at + word.len()..]);
        let is_call = after.starts_with('(')
            || after.starts_with("::<")
            || (after.starts_with(" as ") && word.starts_with("extended_"))
            || (after.starts_with(')') && is_after_a_table(before))
            || before.ends_with("map(")
            || before.ends_with("map_or(true, ")
            || before.ends_with("= ") && after.starts_with(',');
        let is_own = follows_a_dot(before) || before.ends_with("fn ");
        let is_macro = after.starts_with('!') && !after.starts_with("!=");
        (is_macro || word.starts_with(char::is_uppercase) || (is_call && !is_own))
            .then(|| (word, is_macro))
    })
}

/// The functions, constants and types at the top level of a port.
pub fn declared(code: &str) -> impl Iterator<Item = &str> {
    let starts = ["\nfn ", "\nconst ", "\ntype ", "\nrecord! {"].into_iter();
    let rests = starts.flat_map(move |start| code.split(start).skip(1));
    // A method that someone has left unindented hides nothing.
    let is_method = |rest: &&str| rest.lines().next().map_or(false, |head| head.contains("self"));
    rests
        .filter(move |rest| !is_method(rest))
        .filter_map(|rest| words(rest).map(|(_, word)| word).find(|&word| word != "packed"))
}

/// Whether any `array!` may be one of arrays: by several ranges, or by the type of its items.
pub fn has_rows(code: &str) -> bool {
    code.split("array!").skip(1).any(|rest| {
        let (ranges, item) = rest.split_once(" of ").unwrap_or((",", ""));
        let item = words(item).next().map_or("array", |(_, word)| word);
        ranges.contains(',') || item == "array" || code.contains(&format!("type {}", item))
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
