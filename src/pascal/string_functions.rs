//! The library's functions on strings.
use super::*;

pub fn pos(part: impl AsRef<[u8]>, text: impl AsRef<[u8]>) -> i32 {
    pos_from(part, text, 1)
}

pub fn pos_from(part: impl AsRef<[u8]>, text: impl AsRef<[u8]>, index: impl Ordinal) -> i32 {
    let (part, start) = (part.as_ref(), (index.ordinal() as usize).wrapping_sub(1));
    let mut windows = text.as_ref().get(start..).unwrap_or_default().windows(part.len().max(1));
    let found = windows.position(|window| window.first() == part.first() && window == part);
    found.map_or(0, |offset| (start + offset) as i32 + 1)
}

/// The number that `val` stores, which is 0 after an error.
pub fn val<T: Number, S: AsRef<[u8]>>(text: S) -> T {
    parsed(text.as_ref()).unwrap_or_default()
}

/// The code that `val` stores: 0, or the position of the first character that does not fit.
pub fn val_code<T: Number, S: AsRef<[u8]>>(text: S) -> i32 {
    let text = text.as_ref();
    if parsed::<T>(text).is_some() {
        return 0;
    }
    let can_go_on = |start: &[u8]| {
        start == b"-" || parsed::<T>(start).or_else(|| parsed(&[start, b"0"].concat())).is_some()
    };
    (1..=text.len()).take_while(|&length| can_go_on(&text[..length])).count() as i32 + 1
}

/// Spaces may come first. An integer may also follow tabs, and ends at a `#0`.
fn parsed<T: Number>(text: &[u8]) -> Option<T> {
    let text = std::str::from_utf8(text).ok()?;
    T::parse(match T::IS_REAL {
        true => text.trim_start_matches(' '),
        false => text.split('\0').next()?.trim_start_matches(&[' ', '\t'][..]),
    })
}

pub fn str_to_int(text: impl AsRef<[u8]>) -> i32 {
    parsed_or_stop(text.as_ref())
}

pub fn str_to_int64(text: impl AsRef<[u8]>) -> i64 {
    parsed_or_stop(text.as_ref())
}

pub fn str_to_int_or(text: impl AsRef<[u8]>, otherwise: i32) -> i32 {
    parsed(text.as_ref()).unwrap_or(otherwise)
}

pub fn str_to_float<T: Number, S: AsRef<[u8]>>(text: S) -> T {
    parsed_or_stop(&trimmed(text))
}

fn parsed_or_stop<T: Number>(text: &[u8]) -> T {
    parsed(text).unwrap_or_else(|| {
        stop(217, format!("{:?} is not a number", String::from_utf8_lossy(text)))
    })
}

pub fn bin_str(number: impl fmt::Binary, count: u8) -> AnsiString {
    right_str(format!("{:0255b}", number), count)
}

pub fn hex_str(number: impl fmt::UpperHex, count: u8) -> AnsiString {
    right_str(format!("{:0255X}", number), count)
}

/// `text:width`, where the width is not a constant.
pub fn padded(text: impl AsRef<[u8]>, width: i32) -> AnsiString {
    repeated(" ", i64::from(width) - text.as_ref().len() as i64) + text
}

pub fn repeated(text: impl AsRef<[u8]>, count: impl Ordinal) -> AnsiString {
    AnsiString::from(&text.as_ref().repeat(count.ordinal().max(0) as usize))
}

pub fn reversed(text: impl AsRef<[u8]>) -> AnsiString {
    let mut text = AnsiString::from(&text);
    text.reverse();
    text
}

pub fn uppercase(text: impl AsRef<[u8]>) -> AnsiString {
    AnsiString::from(&text.as_ref().to_ascii_uppercase())
}

pub fn lowercase(text: impl AsRef<[u8]>) -> AnsiString {
    AnsiString::from(&text.as_ref().to_ascii_lowercase())
}

pub fn trimmed_left(text: impl AsRef<[u8]>) -> AnsiString {
    let text = text.as_ref();
    AnsiString::from(&text[text.iter().take_while(|&&byte| byte <= b' ').count()..])
}

pub fn trimmed_right(text: impl AsRef<[u8]>) -> AnsiString {
    let text = text.as_ref();
    AnsiString::from(&text[..text.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1)])
}

pub fn trimmed(text: impl AsRef<[u8]>) -> AnsiString {
    trimmed_left(trimmed_right(text))
}

pub fn left_str(text: impl AsRef<[u8]>, count: impl Ordinal) -> AnsiString {
    AnsiString::from(&text).copy(1, count)
}

pub fn right_str(text: impl AsRef<[u8]>, count: impl Ordinal) -> AnsiString {
    AnsiString::from(&text).copy(text.as_ref().len() as i64 - count.ordinal() + 1, count)
}

/// A character of a constant, which has its length before it and a `#0` after it.
#[track_caller]
pub fn char_at(text: impl AsRef<[u8]>, index: impl Ordinal) -> u8 {
    let text = text.as_ref();
    match within(index.ordinal(), 0..=text.len() as i64 + 256) as usize {
        0 => text.len() as u8,
        index => text.get(index - 1).copied().unwrap_or(0),
    }
}

/// An array of characters as a string. One that is numbered from 0 ends at its first `#0`.
pub fn from_chars(chars: &[u8], is_from_zero: bool) -> AnsiString {
    AnsiString::from(&chars[..chars.iter().take_while(|&&byte| byte != 0 || !is_from_zero).count()])
}

/// The other way round. The rest of the array becomes `#0`.
pub fn to_chars(chars: &mut [u8], text: impl AsRef<[u8]>) {
    chars.fill(0);
    chars.iter_mut().zip(text.as_ref()).for_each(|(slot, &byte)| *slot = byte);
}
