//! Reading numbers, characters and lines, and the tests for the end of a line or a file.
use super::*;

/// Reads for as long as `accept` wants the bytes, and returns the next one if there is one.
fn scan(file: Handle, mut accept: impl FnMut(u8) -> bool, takes_next: bool) -> Option<u8> {
    with_files(|files| loop {
        // The program may be about to wait for its user, who has to see the prompt.
        if files[file.0].source.as_ref()?.buffer().is_empty() {
            files[OUTPUT.0].sink.as_mut().map(|sink| sink.flush());
        }
        let source = files[file.0].source.as_mut()?;
        let count = source.fill_buf().ok()?.iter().take_while(|&&byte| accept(byte)).count();
        let next = source.buffer().get(count).copied();
        source.consume(count + usize::from(takes_next && next.is_some()));
        if next.is_some() || count == 0 {
            return Some(next);
        }
    })
}

pub fn read<T: Number>() -> T {
    read_from(INPUT)
}

/// Reads a number, and skips the rest of its line.
pub fn readln<T: Number>() -> T {
    (read(), skip_line(INPUT)).0
}

pub fn read_from<T: Number>(file: Handle) -> T {
    let mut word = String::with_capacity(32);
    let keep = |byte| match byte {
        // The three bytes of a byte-order mark count as spaces.
        0..=b' ' | 0xEF | 0xBB | 0xBF => word.is_empty(),
        _ => {
            word.push(byte.into());
            true
        }
    };
    scan(file, keep, false);
    T::parse(if word.is_empty() { "0" } else { &word })
        .unwrap_or_else(|| stop(106, format!("{:?} is not a number", word)))
}

pub fn readln_from<T: Number>(file: Handle) -> T {
    (read_from(file), skip_line(file)).0
}

/// A line ends with CR, LF or both.
pub fn skip_line(file: Handle) {
    let end = scan(file, |byte| byte != b'\r' && byte != b'\n', true);
    if end == Some(b'\r') && scan(file, |_| false, false) == Some(b'\n') {
        scan(file, |_| false, true);
    }
}

/// The end of the file reads as Ctrl-Z.
pub fn read_char(file: Handle) -> u8 {
    scan(file, |_| false, true).unwrap_or(0x1A)
}

impl<B: Buffer> PascalString<B> {
    /// As much of the line as fits. The end of the line stays unread.
    pub fn read_text(file: Handle) -> Self {
        Self::from(&read_bytes(file, B::CAPACITY))
    }

    pub fn read_line(file: Handle) -> Self {
        (Self::read_text(file), skip_line(file)).0
    }
}

fn read_bytes(file: Handle, most: usize) -> Vec<u8> {
    let mut line = Vec::with_capacity(256);
    let keep = |byte| (!ends_line(byte) && line.len() < most).then(|| line.push(byte)).is_some();
    scan(file, keep, false);
    line
}

/// Reads into an array of characters. A `#0` ends the text, and always has room in an array from 0.
pub fn read_chars(chars: &mut [u8], file: Handle, is_from_zero: bool) {
    let mut line = read_bytes(file, chars.len());
    line.truncate(chars.len() - usize::from(is_from_zero));
    chars.iter_mut().zip(line.into_iter().chain(Some(0))).for_each(|(slot, byte)| *slot = byte);
}

fn ends_line(byte: u8) -> bool {
    byte == b'\r' || byte == b'\n'
}

pub fn eof(file: Handle) -> bool {
    scan(file, |_| false, false).is_none()
}

pub fn eoln(file: Handle) -> bool {
    scan(file, |_| false, false).map_or(true, ends_line)
}

pub fn seek_eof(file: Handle) -> bool {
    scan(file, |byte| b" \t\x1A\r\n".contains(&byte), false).is_none()
}

pub fn seek_eoln(file: Handle) -> bool {
    scan(file, |byte| b" \t\x1A".contains(&byte), false).map_or(true, ends_line)
}

pub trait Number: Default {
    const IS_REAL: bool = false;

    fn parse(word: &str) -> Option<Self>;
}

macro_rules! numbers {
    (Number for $($type:ty),*) => {$(
        impl Number for $type {
            fn parse(word: &str) -> Option<Self> {
                Some(parse_integer(word, Self::MIN != 0)? as Self)
            }
        }
    )*};
}

numbers!(Number for i8, u8, i16, u16, i32, u32, i64, u64, usize);

/// Pascal reads 64 bits for a variable of any width, and takes other bases after a prefix.
fn parse_integer(word: &str, is_signed: bool) -> Option<i64> {
    let unsigned = word.strip_prefix(&['+', '-'][..]).unwrap_or(word);
    let (base, start) = match unsigned.as_bytes() {
        [b'$' | b'x' | b'X', ..] => (16, 1),
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'&', ..] => (8, 1),
        [b'%', ..] => (2, 1),
        _ if is_signed => return word.parse().ok(),
        _ => (10, 0),
    };
    let digits = Some(&unsigned[start..]).filter(|digits| !digits.starts_with('+'))?;
    let bits = u64::from_str_radix(digits, base).ok()? as i64;
    match word.starts_with('-') {
        true => is_signed.then(|| bits.wrapping_neg()),
        false => Some(bits),
    }
}
