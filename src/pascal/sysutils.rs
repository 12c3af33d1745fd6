//! The rest of the library: conversions and small changes to strings, and the clock.
use super::*;

pub fn inttostr(number: impl Writable) -> AnsiString {
    let mut text = AnsiString::default();
    str(number, &mut text);
    text
}

#[inline]
pub fn strtointdef(text: impl Bytes, otherwise: impl Whole) -> Int64 {
    Int(parse_integer(text.chars(), true).unwrap_or(otherwise.value()))
}

#[inline]
pub fn strtoint(text: impl Bytes) -> Int64 {
    Int(parse_integer(text.chars(), true).unwrap_or_else(|_| fail(217, "not an integer")))
}

pub fn strtofloat(text: impl Bytes) -> Extended {
    pack(parse_real(trim(text).chars()).unwrap_or_else(|_| fail(217, "not a number")))
}

/// Up to 15 digits, with an exponent only for a very small or large number.
pub fn floattostr(number: Extended) -> AnsiString {
    let text = String::from_utf8_lossy(inttostr((number, 23)).chars()).into_owned();
    let (mantissa, exponent) = text.trim().split_once('E').unwrap_or((text.trim(), "99"));
    let (sign, mantissa) = mantissa.split_at(usize::from(mantissa.starts_with('-')));
    let (exponent, digits) = (exponent.parse().unwrap_or(0), mantissa.replace('.', ""));
    let tidy = |text: String| text.trim_end_matches('0').trim_end_matches('.').to_string();
    let text = match exponent {
        -5..=-1 => tidy(format!("0.{}{}", "0".repeat((-1 - exponent) as usize), digits)),
        0..=14 => {
            tidy(format!("{}.{}", &digits[..=exponent as usize], &digits[exponent as usize + 1..]))
        }
        _ => format!("{}E{}", tidy(mantissa.to_string()), exponent),
    };
    ansistring(sign) + &*text
}

/// `%f` of `format`, which unlike `write` drops the sign of a zero.
pub fn fixed(number: Extended, width: impl Whole, decimals: impl Whole) -> AnsiString {
    let is_zero = inttostr((number, 0, decimals)).chars().iter().all(|byte| b"-0.".contains(byte));
    inttostr((if is_zero { abs(number) } else { number }, width, decimals))
}

/// The digits in base 2, 8 or 16, by their bits: `count` of them, or more if they may not be `cut`.
pub fn in_base(number: impl Whole, bits: i64, count: impl Whole, cut: bool) -> AnsiString {
    let rest = |place: i64| (number.value() as u64).checked_shr((place * bits) as u32).unwrap_or(0);
    let needed = if cut { 0 } else { (1..).find(|&place| rest(place) == 0).unwrap_or(0) };
    let digit = |place: i64| b"0123456789ABCDEF"[rest(place) as usize % (1 << bits)];
    (0..count.value().max(needed)).rev().fold(ansistring(""), |text, place| text + digit(place))
}

#[inline]
pub fn trimleft(text: impl Bytes) -> AnsiString {
    let blanks = text.chars().iter().take_while(|&&byte| byte <= b' ').count();
    copy(text, blanks as i64 + 1, i64::MAX)
}

#[inline]
pub fn trimright(text: impl Bytes) -> AnsiString {
    let length = text.chars().iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
    copy(text, 1, length as i64)
}

#[inline]
pub fn trim(text: impl Bytes) -> AnsiString {
    trimleft(trimright(text))
}

#[inline]
fn changed(text: impl Bytes, change: impl Fn(&mut [u8])) -> AnsiString {
    let mut result = ansistring(text);
    change(result.chars_mut());
    result
}

#[inline]
pub fn uppercase(text: impl Bytes) -> AnsiString {
    changed(text, |chars| chars.make_ascii_uppercase())
}

#[inline]
pub fn lowercase(text: impl Bytes) -> AnsiString {
    changed(text, |chars| chars.make_ascii_lowercase())
}

pub fn reversestring(text: impl Bytes) -> AnsiString {
    changed(text, |chars| chars.reverse())
}

pub fn dupestring(text: impl Bytes, count: impl Whole) -> AnsiString {
    (0..count.value()).fold(ansistring(""), |mut result, _| {
        result.push_all(text.chars());
        result
    })
}

#[inline]
pub fn posex(part: impl Bytes, text: impl Bytes, from: impl Whole) -> Longint {
    let (part, start) = (part.chars(), (from.value() as usize).wrapping_sub(1));
    let mut windows = text.chars().get(start..).unwrap_or(&[]).windows(part.len().max(1));
    Int(windows.position(|window| window == part).map_or(0, |offset| (start + offset) as i32 + 1))
}

pub fn rightstr(text: impl Bytes, count: impl Whole) -> AnsiString {
    let start = text.chars().len() as i64 - count.value() + 1;
    copy(text, start, count)
}

/// The difference of the first bytes that differ, or else of the lengths.
pub fn comparestr(left: impl Bytes, right: impl Bytes) -> Longint {
    let (left, right) = (left.chars(), right.chars());
    let bytes = left.iter().zip(right).map(|(&left, &right)| i32::from(left) - i32::from(right));
    Int(bytes.chain([left.len() as i32 - right.len() as i32]).find(|&gap| gap != 0).unwrap_or(0))
}

pub fn since_1970() -> time::Duration {
    time::SystemTime::now().duration_since(time::UNIX_EPOCH).unwrap_or_default()
}

/// Days since the end of 1899, in universal time.
pub fn now() -> Real {
    Real(25_569.0 + since_1970().as_millis() as u64 as f64 / 86_400_000.0)
}

pub fn gettickcount64() -> Qword {
    Int(since_1970().as_millis() as u64)
}
