//! Lines of code with their indentation and their comments.

use super::code::{Code, Printed, WIDTH};
use crate::tree::Comment;

#[derive(Default)]
struct Line {
    depth: usize,
    code: Option<Code>,
    comment: Option<String>,
    opens_block: bool,
}

impl Line {
    fn is_empty(&self) -> bool {
        self.code.is_none() && self.comment.is_none()
    }
}

#[derive(Default)]
pub struct Lines {
    list: Vec<Line>,
    depth: usize,
}

impl Lines {
    pub fn push(&mut self, code: impl Into<Code>) {
        self.list.push(Line { depth: self.depth, code: Some(code.into()), ..Line::default() });
    }

    pub fn fits(&self, code: &Code) -> bool {
        4 * self.depth + code.width() <= WIDTH
    }

    /// Writes the head of a block, and its brace.
    pub fn open(&mut self, head: impl Into<Code>) {
        let head = head.into();
        let line = code![head.clone(), " {"];
        if self.fits(&line) {
            self.push(line);
        } else {
            self.push(head);
            self.push("{");
        }
        self.list.last_mut().into_iter().for_each(|last| last.opens_block = true);
        self.depth += 1;
    }

    /// Ends a block without its brace, which the next head holds, as `} else` does.
    pub fn leave(&mut self) {
        self.drop_empty();
        self.depth -= 1;
    }

    pub fn close(&mut self) {
        self.leave();
        match self.list.last_mut() {
            Some(Line {
                code: Some(head), comment: None, opens_block: opens_block @ true, ..
            }) => {
                *head = std::mem::take(head).then("}");
                *opens_block = false;
            }
            _ => self.push("}"),
        }
    }

    fn drop_empty(&mut self) {
        if self.list.last().is_some_and(Line::is_empty) {
            self.list.pop();
        }
    }

    /// One empty line, unless a block or the file has just begun.
    pub fn empty(&mut self) {
        self.drop_empty();
        if self.list.last().is_some_and(|last| !last.opens_block) {
            self.list.push(Line::default());
        }
    }

    pub fn append(&mut self, other: Lines) {
        self.list.extend(other.list);
    }

    /// Writes a declaration between the comments above it and those after it.
    pub fn commented(&mut self, comments: &[Comment], code: impl Into<Code>) {
        self.comments_above(comments);
        self.push(code);
        self.comments_after(comments);
    }

    pub fn comments_above(&mut self, comments: &[Comment]) {
        comments
            .iter()
            .filter(|comment| !matches!(comment, Comment::Trailing(_)))
            .for_each(|comment| self.comment(comment));
    }

    pub fn comments_after(&mut self, comments: &[Comment]) {
        comments
            .iter()
            .filter(|comment| matches!(comment, Comment::Trailing(_)))
            .for_each(|comment| self.comment(comment));
    }

    pub fn comment(&mut self, comment: &Comment) {
        let lines = match comment {
            Comment::EmptyLine => return self.empty(),
            Comment::Above(text) | Comment::Trailing(text) => comment_lines(text),
        };
        match (self.list.last_mut(), comment, &lines[..]) {
            (Some(last), Comment::Trailing(_), [only]) if last.code.is_some() => {
                last.comment =
                    Some(last.comment.take().map_or(only.clone(), |earlier| earlier + " " + only))
            }
            _ => {
                let depth = self.depth;
                self.list.extend(lines.into_iter().map(|line| Line {
                    depth,
                    comment: Some(line),
                    ..Line::default()
                }))
            }
        }
    }

    pub fn text(mut self) -> String {
        self.drop_empty();
        let mut printed = Printed::default();
        for line in &self.list {
            printed.start_line(if line.is_empty() { 0 } else { 4 * line.depth });
            line.code.iter().for_each(|code| code.print(&mut printed, 0));
            if let Some(comment) = &line.comment {
                printed.push(if line.code.is_some() { " " } else { "" });
                printed.push(comment);
            }
        }
        printed.text + "\n"
    }
}

fn comment_lines(text: &str) -> Vec<String> {
    let text = text.replace("\r\n", "\n").replace('\t', "    ");
    // rustc refuses the characters that turn the direction of text.
    let is_harmless = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    let lines: Vec<String> = text
        .trim()
        .split(['\n', '\r'])
        .map(|line| line.trim_end().chars().filter(is_harmless).collect())
        .collect();
    let indentation = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let common =
        lines[1..].iter().filter(|line| !line.is_empty()).map(indentation).min().unwrap_or(0);
    let with_slashes = |(number, line): (usize, &String)| {
        let line = if number == 0 || line.is_empty() { line } else { &line[common..] };
        // The space keeps it from being a doc comment, and the quotes from being the marker line.
        format!("// {}", line.replace("---- Stamped", "---- \"Stamped\"")).trim_end().to_string()
    };
    lines.iter().enumerate().map(with_slashes).collect()
}
