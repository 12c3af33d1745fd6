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

/// As the first item of a `read`, a file variable chooses the file for the others.
impl Text {
    pub fn read_from(self, text: &mut Text) {
        *text = self;
    }
}

#[inline(always)]
fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// What `readln` reads last: the rest of the line.
pub struct LineEnd;

impl Readable for LineEnd {
    fn read_from(&mut self, text: &mut Text) {
        text.with(|file| {
            let end = file.scan(|byte| !ends_line(byte));
            file.position += usize::from(end.is_some());
            if end == Some(b'\r') && file.scan(|_| false) == Some(b'\n') {
                file.position += 1;
            }
        })
    }
}

pub fn eof(text: Text) -> bool {
    text.with(|file| file.scan(|_| false)).is_none()
}

pub fn eoln(text: Text) -> bool {
    text.with(|file| file.scan(|_| false)).map_or(true, ends_line)
}

pub fn seekeof(text: Text) -> bool {
    text.with(|file| file.scan(|byte| b" \t\x1A\r\n".contains(&byte))).is_none()
}

pub fn seekeoln(text: Text) -> bool {
    text.with(|file| file.scan(|byte| b" \t\x1A".contains(&byte))).map_or(true, ends_line)
}

// Only with: Char
impl Readable for u8 {
    /// The end of the file reads as Ctrl-Z.
    #[inline]
    fn read_from(&mut self, text: &mut Text) {
        *self = text.with(|file| {
            let next = file.scan(|_| false);
            file.position += usize::from(next.is_some());
            next.unwrap_or(if file.has_failed() { 0 } else { 26 })
        });
    }
}

#[inline]
fn read_string(string: &mut impl Chars, text: Text, capacity: usize) {
    string.set_count(0);
    text.with(|file| {
        while !file.scan(|_| false).map_or(true, ends_line) && string.chars().len() < capacity {
            let rest = &file.unread[file.position..];
            let room = rest.iter().take(capacity - string.chars().len());
            let count = room.take_while(|&&byte| !ends_line(byte)).count();
            string.push_all(&rest[..count]);
            file.position += count;
        }
    })
}

impl<const N: usize> Readable for Str<N> {
    #[inline]
    fn read_from(&mut self, text: &mut Text) {
        read_string(self, *text, N)
    }
}

// Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString
impl Readable for AnsiString {
    #[inline]
    fn read_from(&mut self, text: &mut Text) {
        read_string(self, *text, usize::MAX)
    }
}

/// An array of characters, and whether it is numbered from 0. A `#0` marks the end of the text.
pub struct CharArray<'a>(pub &'a mut Dynamic<u8>, pub bool);

impl Readable for CharArray<'_> {
    #[inline]
    fn read_from(&mut self, text: &mut Text) {
        let (mut line, room) = (AnsiString::default(), self.0.length().value() as usize);
        read_string(&mut line, *text, room);
        line.set_count(line.chars().len().min(room - usize::from(self.1)));
        line += 0;
        let count = line.chars().len().min(room);
        self.0.written(0..count)[..count].copy_from_slice(&line.chars()[..count]);
    }
}

pub trait Parse: Number + Default {
    fn parse(text: &[u8]) -> Result<Self, usize>;
}

impl<T: Default> Parse for Int<T>
where
    Self: Whole,
{
    #[inline(always)]
    fn parse(text: &[u8]) -> Result<Self, usize> {
        let value = parse_integer(text, Self::of(-1).wide() < 0)?;
        // Position 0 stands for a range error.
        let fits = Self::of(value).value() == value || !is_on(RANGE_CHECKS);
        fits.then(|| Self::of(value)).ok_or(0)
    }
}

macro_rules! parse_as_real {
    ($trait:ident $type:ty, $convert:expr) => {
        impl $trait for $type {
            fn parse(text: &[u8]) -> Result<Self, usize> {
                parse_real(text).map($convert)
            }
        }
    };
}

// Only with: real-input
parse_as_real!(Parse Real, |value| Real(to_double(value, false)));
// Only with: real-input
parse_as_real!(Parse Single, |value| single(to_double(value, true)));
// Only with: real-input
parse_as_real!(Parse Extended, pack);

impl<T: Parse> Readable for T {
    #[inline(always)]
    fn read_from(&mut self, text: &mut Text) {
        *self = read_number(*text)
    }
}

/// A missing number is 0, except for a real at the very end of the file.
fn read_number<T: Parse>(text: Text) -> T {
    text.with(|file| {
        let is_real = matches!(T::default().kind(), Kind::Float | Kind::Long);
        let may_end = file.scan(|_| false).is_some() || !is_real;
        file.scan(|byte| byte <= b' ');
        let mut length = 0;
        loop {
            let rest = &file.unread[file.position..];
            while length < rest.len() && rest[length] > b' ' {
                length += 1;
            }
            if length < rest.len() || length >= 255 || !file.refill() {
                break;
            }
        }
        let word = &file.unread[file.position..][..length.min(255)];
        file.position += word.len();
        match T::parse(word) {
            Ok(value) => return value,
            Err(_) if length == 0 && may_end => {}
            Err(at) => {
                let cause = format!("expected a number, found {:?}", String::from_utf8_lossy(word));
                file.fail(if at == 0 { 201 } else { 106 }, cause)
            }
        }
        T::default()
    })
}

#[inline]
pub fn val<T: Parse, C: Whole>(text: impl Bytes, variable: &mut T, code: &mut C) {
    // An integer ends at a #0, which is what a string often has past its end.
    let is_end = |&byte: &u8| byte == 0 && !matches!(variable.kind(), Kind::Float | Kind::Long);
    let parsed = T::parse(text.chars().split(is_end).next().unwrap_or(&[]));
    if let Err(0) = parsed {
        fail(201, "the number in a string does not fit its variable");
    }
    *code = C::of(parsed.err().unwrap_or(0) as i64);
    *variable = parsed.unwrap_or_default();
}

pub fn readkey() -> Char {
    let mut key: Char = 0;
    key.read_from(&mut { INPUT });
    key
}
