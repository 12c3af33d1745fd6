//! Splits the source, which is bytes in any encoding, into tokens.

use crate::directives::{Directives, Switches};
use crate::refusal::Position;
use crate::tree::Comment;

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// A name or a reserved word.
    Word,
    Number,
    Symbol,
    Literal(Vec<u8>),
    /// The last token. An error counts only if the parser gets that far, as text may follow `end.`.
    End,
    Error,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    /// In lower case. For an error, its cause.
    pub text: String,
    pub spelling: String,
    pub position: Position,
    pub switches: Switches,
    /// The comments and empty lines before it.
    pub comments: Vec<Comment>,
}

pub const UNOPENED_COMMENT: &str =
    "this ends no comment; comments nest only in the modes fpc and objfpc";

const SYMBOLS: &str =
    ":= <> <= >= .. ** >< << >> += -= *= /= (. .) + - * / = < > ( ) [ ] , ; : . ^ @";

struct Scanner<'a> {
    source: &'a [u8],
    at: usize,
    line: usize,
    line_start: usize,
    /// The line on which the last token or comment ended, and the last token alone.
    last_line: usize,
    last_token_line: usize,
    directives: &'a mut Directives,
}

pub fn tokens(source: &[u8], directives: &mut Directives) -> Vec<Token> {
    let source = source.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(source);
    let mut scanner = Scanner {
        source,
        at: 0,
        line: 1,
        line_start: 0,
        last_line: 1,
        last_token_line: 0,
        directives,
    };
    let mut tokens: Vec<Token> = Vec::new();
    while !matches!(tokens.last(), Some(Token { kind: Kind::End | Kind::Error, .. })) {
        let (mut comments, mut position) = (Vec::new(), Position::default());
        let skipped = scanner.skip(&mut comments, &mut position);
        let start = scanner.at;
        let (kind, spelling) = match skipped.and_then(|()| scanner.token()) {
            Ok(kind) => (kind, String::from_utf8_lossy(&source[start..scanner.at]).into_owned()),
            Err(cause) => (Kind::Error, cause),
        };
        let text = match &*spelling {
            "(." => "[".into(),
            ".)" => "]".into(),
            "<<" => "shl".into(),
            ">>" => "shr".into(),
            _ if kind == Kind::Error => spelling.clone(),
            _ => spelling.to_ascii_lowercase(),
        };
        let starts_a_section = "uses const type var label procedure function operator begin";
        scanner.directives.is_heading &= !starts_a_section.split(' ').any(|word| word == text);
        scanner.last_line = scanner.line;
        scanner.last_token_line = scanner.line;
        let switches = scanner.directives.switches;
        tokens.push(Token { kind, text, spelling, position, switches, comments });
    }
    tokens
}

impl Scanner<'_> {
    fn rest(&self) -> &[u8] {
        &self.source[self.at..]
    }

    fn step(&mut self) {
        let is_line_end = matches!(self.rest(), [b'\n', ..] | [b'\r', 0..=9 | 11..=255, ..]);
        self.at += 1;
        if is_line_end {
            self.line += 1;
            self.line_start = self.at;
        }
    }

    fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> usize {
        let count = self.rest().iter().take_while(|&&byte| accept(byte)).count();
        self.at += count;
        count
    }

    /// Passes spaces, comments, directives and the text that they leave out.
    fn skip(&mut self, comments: &mut Vec<Comment>, position: &mut Position) -> Result<(), String> {
        loop {
            *position = Position { line: self.line, column: self.at - self.line_start + 1 };
            if matches!(self.rest(), [b' ' | b'\t'..=b'\r', ..]) {
                self.step();
                continue;
            }
            if self.line > self.last_line + 1 && !self.directives.is_skipping() {
                comments.push(Comment::EmptyLine);
            }
            let is_trailing = self.line == self.last_token_line;
            let text = match self.rest() {
                [b'{', ..] => self.comment(b"{", b"}")?,
                [b'(', b'*', ..] => self.comment(b"(*", b"*)")?,
                [b'/', b'/', ..] => {
                    let length = self.take_while(|byte| byte != b'\n' && byte != b'\r');
                    format!(
                        " {}",
                        String::from_utf8_lossy(&self.source[self.at - length + 2..self.at])
                    )
                }
                [] if self.directives.is_skipping() => return Err("{$endif} is missing".into()),
                [first, ..] if self.directives.is_skipping() => {
                    if *first == b'\'' {
                        let _ = self.literal(); // Text that is left out need not close its strings.
                    } else {
                        self.at += 1;
                    }
                    continue;
                }
                _ => return Ok(()),
            };
            self.last_line = self.line;
            if let Some(directive) = text.strip_prefix('$') {
                self.directives.obey(directive)?;
            } else if !self.directives.is_skipping() {
                comments.push(if is_trailing {
                    Comment::Trailing(text)
                } else {
                    Comment::Above(text)
                });
            }
        }
    }

    fn comment(&mut self, open: &[u8], close: &[u8]) -> Result<String, String> {
        self.at += open.len();
        let (start, mut depth, mut has_nested) = (self.at, 1, false);
        while depth > 0 {
            if self.rest().starts_with(close) {
                depth -= 1;
                self.at += close.len();
            } else if self.rest().is_empty() {
                let hint = "; comments nest in this mode, and do not with --mode delphi or tp";
                return Err(format!(
                    "this comment is never closed{}",
                    if has_nested { hint } else { "" }
                ));
            } else {
                let nests = !self.directives.mode.is_borland() && !self.rest().starts_with(b"(*)");
                depth += usize::from(nests && self.rest().starts_with(open));
                has_nested |= depth > 1;
                self.step();
            }
        }
        Ok(String::from_utf8_lossy(&self.source[start..self.at - close.len()]).into_owned())
    }

    fn token(&mut self) -> Result<Kind, String> {
        let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        match *self.rest() {
            [] | [0x1A, ..] => return Ok(Kind::End),
            [b'#', b'#', ..] => return Err("## starts PascalABC.NET, which is not ported".into()),
            [0xC2, 0xA0, ..] | [0xA0, ..] => {
                return Err("this is a non-breaking space; replace it with a plain one".into())
            }
            [b'}', ..] | [b'*', b')', ..] if self.directives.mode.is_borland() => {
                return Err(UNOPENED_COMMENT.into())
            }
            [b'\'' | b'#', ..] => return self.literal(),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                self.take_while(is_in_name);
                return Ok(Kind::Word);
            }
            [prefix @ (b'$' | b'%' | b'&'), ..] => {
                self.at += 1;
                self.take_while(|byte| char::from(byte).is_digit(radix(prefix)));
            }
            [b'0'..=b'9', ..] => {
                self.take_while(|byte| byte.is_ascii_digit());
                if matches!(self.rest(), [b'.', next, ..] if *next != b'.' && *next != b')') {
                    self.at += 1;
                    self.take_while(|byte| byte.is_ascii_digit());
                }
                if let [b'e' | b'E', next, ..] = *self.rest() {
                    self.at += 1 + usize::from(next == b'+' || next == b'-');
                    if self.take_while(|byte| byte.is_ascii_digit()) == 0 {
                        return Err("this number's exponent has no digits".into());
                    }
                }
            }
            [0, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                return Err("this looks like UTF-16; save the file as UTF-8".into())
            }
            [byte, ..] => {
                let symbol =
                    SYMBOLS.split(' ').find(|symbol| self.rest().starts_with(symbol.as_bytes()));
                let shown = std::ascii::escape_default(byte);
                self.at +=
                    symbol.ok_or(format!("the character {shown} does not belong here"))?.len();
                return Ok(Kind::Symbol);
            }
        }
        Ok(Kind::Number)
    }

    /// literal = { 'text' | #number }
    fn literal(&mut self) -> Result<Kind, String> {
        let mut bytes = Vec::new();
        loop {
            match *self.rest() {
                [b'\'', ..] => {
                    self.at += 1;
                    let length = self.take_while(|byte| !b"'\r\n".contains(&byte));
                    bytes.extend(&self.source[self.at - length..self.at]);
                    if !self.rest().starts_with(b"'") {
                        return Err("this string is not closed on its line".into());
                    }
                    self.at += 1;
                    bytes.extend(self.rest().first().filter(|&&byte| byte == b'\''));
                }
                [b'#', prefix, ..] if !self.directives.is_skipping() => {
                    self.at += 1 + usize::from(radix(prefix) != 10);
                    let length = self.take_while(|byte| char::from(byte).is_digit(radix(prefix)));
                    let digits = String::from_utf8_lossy(&self.source[self.at - length..self.at]);
                    let code = u8::from_str_radix(&digits, radix(prefix));
                    bytes.push(code.map_err(|_| "after # comes a number from 0 to 255")?);
                }
                [b'#'] if !self.directives.is_skipping() => {
                    return Err("the file ends after #".into())
                }
                _ => return Ok(Kind::Literal(bytes)),
            }
        }
    }
}

/// The base of a number that starts with this character.
pub fn radix(prefix: u8) -> u32 {
    match prefix {
        b'$' => 16,
        b'&' => 8,
        b'%' => 2,
        _ => 10,
    }
}
