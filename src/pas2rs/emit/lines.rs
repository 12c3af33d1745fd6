//! Indentation, comments, and breaking long lines.

use crate::tree::Comment;

pub const WIDTH: usize = 100;

#[derive(Default)]
pub struct Line {
    depth: usize,
    pub code: String,
    comment: Option<String>,
}

#[derive(Default)]
pub struct Lines {
    pub list: Vec<Line>,
    depth: usize,
}

impl Lines {
    pub fn push(&mut self, code: impl Into<String>) {
        self.list.push(Line { depth: self.depth, code: code.into(), comment: None });
    }

    pub fn open(&mut self, code: impl Into<String>) {
        self.push(code);
        self.depth += 1;
    }

    /// Closes a block. `code` may open the next one, as `} else {` does.
    pub fn close(&mut self, code: impl Into<String>) {
        let code = code.into();
        self.drop_empty();
        self.depth -= 1;
        match self.list.last_mut() {
            Some(last)
                if last.depth == self.depth
                    && code == "}"
                    && last.comment.is_none()
                    && !last.code.starts_with('}') =>
            {
                last.code += "}"
            }
            _ if code.ends_with('{') => self.open(code),
            _ => self.push(code),
        }
    }

    fn drop_empty(&mut self) {
        if matches!(self.list.last(), Some(Line { code, comment: None, .. }) if code.is_empty()) {
            self.list.pop();
        }
    }

    pub fn empty(&mut self) {
        self.drop_empty();
        if self.list.last().map_or(false, |last| !last.code.ends_with('{')) {
            self.push("");
        }
    }

    /// Makes the last block `head => statement,` if it is one short statement.
    pub fn close_arm(&mut self, head: usize) {
        match &mut self.list[head..] {
            [arm, only]
                if arm.comment.is_none()
                    && !only.code.is_empty()
                    && !only.code.starts_with("let ")
                    && !only.code.ends_with('}')
                    && arm.code.len() + only.code.len() + 4 * arm.depth < WIDTH =>
            {
                arm.code.pop();
                arm.code += only.code.trim_end_matches(';');
                arm.code += ",";
                arm.comment = only.comment.take();
                self.list.pop();
                self.depth -= 1;
            }
            _ => self.close("}"),
        }
    }

    pub fn comment(&mut self, comment: &Comment) {
        let text = match comment {
            Comment::EmptyLine => return self.empty(),
            Comment::Above(text) | Comment::Trailing(text) => {
                text.replace("\r\n", "\n").replace('\t', "    ")
            }
        };
        // rustc refuses the characters that turn the direction of text.
        let is_harmless = |letter: &char| {
            !letter.is_control()
                && !matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let lines: Vec<String> = text
            .trim()
            .split(&['\n', '\r'][..])
            .map(|line| line.trim_end().chars().filter(is_harmless).collect())
            .collect();
        let indentation = |line: &String| line.len() - line.trim_start_matches(' ').len();
        let common =
            lines[1..].iter().filter(|line| !line.is_empty()).map(indentation).min().unwrap_or(0);
        for (index, line) in lines.iter().enumerate() {
            let line = if index == 0 || line.is_empty() { line } else { &line[common..] };
            // The space keeps it from being a doc comment, and a second one from being the marker.
            let line =
                format!("// {}{}", if line.starts_with("---- Stamped") { " " } else { "" }, line)
                    .trim_end()
                    .to_string();
            match self.list.last_mut() {
                Some(last)
                    if matches!(comment, Comment::Trailing(_))
                        && lines.len() == 1
                        && !last.code.is_empty() =>
                {
                    last.comment = Some(
                        last.comment.take().map_or(line.clone(), |earlier| earlier + " " + &line),
                    )
                }
                _ => self.list.push(Line {
                    depth: self.depth,
                    code: String::new(),
                    comment: Some(line),
                }),
            }
        }
    }

    pub fn text(mut self) -> String {
        self.drop_empty();
        let mut text = String::new();
        for Line { depth, code, comment } in &self.list {
            let indentation = if code.is_empty() && comment.is_none() { 0 } else { 4 * depth };
            text += &" ".repeat(indentation);
            text += &broken(code, indentation);
            text.extend(
                comment
                    .iter()
                    .flat_map(|comment| [if code.is_empty() { "" } else { " " }, comment]),
            );
            text += "\n";
        }
        text
    }
}

/// The spaces at which a line may be broken, each with how unwelcome that is.
fn breaks(code: &str) -> Vec<(usize, usize)> {
    let (bytes, mut breaks) = (code.as_bytes(), Vec::new());
    let (mut at, mut depth) = (0, 0);
    while at < bytes.len() {
        match bytes[at..] {
            [b'"', ..] => {
                at += 1;
                while bytes[at] != b'"' {
                    at += 1 + usize::from(bytes[at] == b'\\');
                }
            }
            [b'\'', b'\\', _, b'\'', ..] => at += 3,
            [b'\'', _, b'\'', ..] => at += 2,
            [b'(' | b'[' | b'{', ..] => depth += 8,
            [b')' | b']' | b'}', ..] => depth -= depth.min(8),
            [b',' | b';', b' ', ..] => breaks.push((at + 1, depth)),
            [b' ', b'|', b'|', b' ', ..] => breaks.push((at, depth + 1)),
            [b' ', b'&', b'&', b' ', ..] => breaks.push((at, depth + 2)),
            [b' ', b'=', b' ', ..] => breaks.push((at + 2, depth + 3)),
            [b' ', b'<' | b'>' | b'|', b' ', ..] | [b' ', _, b'=', b' ', ..] => {
                breaks.push((at, depth + 3))
            }
            [b' ', b'+' | b'-', b' ', ..] => breaks.push((at, depth + 4)),
            [b' ', b'*' | b'/' | b'%', b' ', ..] => breaks.push((at, depth + 5)),
            _ => {}
        }
        at += 1;
    }
    breaks
}

/// With a line end and an indentation at each break. A break within brackets that opened since the
/// first one is indented further.
fn broken(code: &str, indentation: usize) -> String {
    let width = WIDTH.saturating_sub(indentation).max(50);
    let breaks = if code.len() > width { breaks(code) } else { Vec::new() };
    let (mut text, mut start, mut extra, mut first_depth) = (String::new(), 0, 0, None);
    let mut rest = &breaks[..];
    while code.len() - start > width - extra && !rest.is_empty() {
        let within =
            rest.iter().take_while(|&&(at, _)| at - start <= width - extra.max(4)).count().max(1);
        // A piece that is very short is worse than any break further on.
        let cost = |index: &usize| (rest[*index].0 - start < width / 5, rest[*index].1);
        let best = (0..within).rev().min_by_key(cost).unwrap_or(0);
        let (at, depth) = (rest[best].0, rest[best].1 / 8);
        extra = if depth > *first_depth.get_or_insert(depth) { 8 } else { 4 };
        text += &format!("{}\n{}", &code[start..at], " ".repeat(indentation + extra));
        start = at + 1;
        rest = &rest[best + 1..];
    }
    text + &code[start..]
}

/// For a port that would otherwise be too large for some judges.
pub fn with_tabs(port: &str) -> String {
    let retabbed = |line: &str| {
        let levels = (line.len() - line.trim_start_matches(' ').len()) / 4;
        format!("{}{}\n", "\t".repeat(levels), &line[4 * levels..])
    };
    port.lines().map(retabbed).collect()
}
