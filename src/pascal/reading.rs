//! `read`, `readln`, `val` and the tests for the end of a line or a file.
use super::*;

/// `read!(a, b)`, or `read!(f, a, b)` from a file variable.
#[macro_export]
macro_rules! read {
    ($($item:expr),*) => {{
        let mut _text = INPUT;
        $($item.read_from(&mut _text);)*
    }};
}

#[macro_export]
macro_rules! readln {
    ($($item:expr),*) => { read!($($item,)* LineEnd) };
}

pub trait Readable {
    fn read_from(&mut self, text: &mut Text);
}

/// As the first item of a `read` or a `write`, a file variable chooses the file for the others.
impl Text {
    pub fn read_from(self, text: &mut Text) {
        *text = self;
    }

    pub fn write_to(self, text: &mut Text) {
        *text = self;
    }

    fn scan(self, accept: impl FnMut(u8) -> bool) -> Option<u8> {
        self.with(|file| file.scan(accept))
    }
}

fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// What `readln` reads last: the rest of the line.
pub struct LineEnd;

impl Readable for LineEnd {
    fn read_from(&mut self, text: &mut Text) {
        text.with(|file| {
            file.scan(|byte| !ends_line(byte));
            file.take(b'\r');
            file.take(b'\n');
        })
    }
}

pub fn eof(text: Text) -> bool {
    text.scan(|_| false).is_none()
}

pub fn eoln(text: Text) -> bool {
    text.scan(|_| false).map_or(true, ends_line)
}

pub fn seekeof(text: Text) -> bool {
    text.scan(|byte| b" \t\x1A\r\n".contains(&byte)).is_none()
}

pub fn seekeoln(text: Text) -> bool {
    text.scan(|byte| b" \t\x1A".contains(&byte)).map_or(true, ends_line)
}

impl Readable for Char {
    /// The end of the file reads as Ctrl-Z.
    fn read_from(&mut self, text: &mut Text) {
        *self = text.scan(|_| false).unwrap_or(26);
        text.with(|file| file.take(*self));
    }
}

impl<const N: usize> Readable for Str<N> {
    fn read_from(&mut self, text: &mut Text) {
        self.0.clear();
        text.scan(|byte| {
            (!ends_line(byte) && self.0.len() < N).then(|| self.0.push(byte)).is_some()
        });
    }
}

/// An error is the position of the first character that does not fit.
fn parse<T: Number>(text: &[u8], kind: Kind) -> Result<T, usize> {
    match kind {
        Float => parse_real(text).map(T::of),
        _ => parse_integer(text, kind != Unsigned).map(T::of),
    }
}

impl<T: Number> Readable for T {
    /// A missing number is 0, except for a real at the very end of the file.
    fn read_from(&mut self, text: &mut Text) {
        *self = text.with(|file| {
            let mut may_end = self.kind() != Float;
            let (mut word, mut length) = ([0; 255], 0);
            file.scan(|byte| {
                may_end = true;
                if byte <= b' ' || length == word.len() {
                    return length == 0;
                }
                word[length] = byte;
                length += 1;
                true
            });
            let word = if length == 0 && may_end { b"0" } else { &word[..length] };
            parse(word, self.kind()).unwrap_or_else(|_| {
                let found = String::from_utf8_lossy(word);
                file_error(&file.name, 106, format!("expected a number, found {:?}", found))
            })
        })
    }
}

pub fn val<T: Number, C: Whole>(text: impl Bytes, variable: &mut T, code: &mut C) {
    let parsed = parse(text.chars(), variable.kind());
    *code = C::of(parsed.err().unwrap_or(0) as i64);
    *variable = parsed.unwrap_or(T::of(0));
}
