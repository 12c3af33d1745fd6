//! Numbers to and from text, digit for digit as Free Pascal has them. An error is the position
//! of the first character that does not fit.
use super::*;

#[inline(always)]
pub fn parse_integer(text: &[u8], is_signed: bool) -> Result<i64, usize> {
    let start = text.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
    let negative = text.get(start) == Some(&b'-');
    let start = start + usize::from(negative || text.get(start) == Some(&b'+'));
    let (base, mut at) = match text[start..] {
        [b'$' | b'x' | b'X', ..] => (16, start + 1),
        [b'0', b'x' | b'X', ..] => (16, start + 2),
        [b'&', ..] => (8, start + 1),
        [b'%', ..] => (2, start + 1),
        _ => (10, start),
    };
    if at == text.len() || (negative && !is_signed) {
        return Err(at + 1);
    }
    let most: u64 = if base == 10 && is_signed { !0 / 2 + u64::from(negative) } else { !0 };
    let mut value: u64 = 0;
    while at < text.len() {
        let digit = match text[at] {
            byte @ b'0'..=b'9' => (byte - b'0') as u32,
            byte => char::from(byte).to_digit(16).unwrap_or(16),
        };
        let next = value as u128 * base as u128 + digit as u128;
        at += 1;
        value = if digit < base && next <= most as u128 { next as u64 } else { return Err(at) };
    }
    Ok(if negative { value.wrapping_neg() } else { value } as i64)
}

/// Where the text goes on after a sign.
const fn after_sign(text: &[u8], at: usize) -> usize {
    at + (at < text.len() && matches!(text[at], b'+' | b'-')) as usize
}

/// Rounded to an `extended`, as Pascal reads every real. This runs in constants too.
pub const fn parse_real(text: &[u8]) -> Result<Quad, usize> {
    let mut start = 0;
    while start < text.len() && text[start] == b' ' {
        start += 1;
    }
    let (negative, mut at) = (start < text.len() && text[start] == b'-', after_sign(text, start));
    if at == text.len() {
        return Err(at + 1);
    } else if at + 3 == text.len() && text[at] > b'9' {
        match [text[at] | 32, text[at + 1] | 32, text[at + 2] | 32] {
            [b'i', b'n', b'f'] => {
                return Ok(Quad { negative, mantissa: 2 << 126, exponent: SPECIAL })
            }
            [b'n', b'a', b'n'] => {
                return Ok(Quad { negative, mantissa: 3 << 126, exponent: SPECIAL })
            }
            _ => {}
        }
    }
    let (mut digits, mut exponent, mut has_point) = (0, 0, false);
    while at < text.len() && (text[at].is_ascii_digit() || (text[at] == b'.' && !has_point)) {
        if text[at] == b'.' {
            has_point = true;
        } else if digits < 1 << 120 {
            digits = 10 * digits + (text[at] - b'0') as u128;
            exponent -= has_point as i32;
        } else {
            exponent += !has_point as i32;
        }
        at += 1;
    }
    if at < text.len() && text[at] | 32 == b'e' {
        if at + 1 == text.len() {
            return Err(at + 2);
        }
        let (is_small, mut size) = (text[at + 1] == b'-', 0);
        at = after_sign(text, at + 1);
        while at < text.len() && text[at].is_ascii_digit() {
            size = if size < 9_999 { 10 * size + (text[at] - b'0') as i32 } else { size };
            at += 1;
        }
        exponent += if is_small { -size } else { size };
    }
    if at < text.len() {
        return Err(at + 1);
    }
    Ok(Quad::new(negative, digits, 0).times(power_of_ten(exponent)).rounded(96).rounded(64))
}

/// Appends `value` with at least `least` digits.
#[inline(always)]
pub fn append_digits(line: &mut Vec<u8>, mut value: u64, least: usize) {
    let (mut digits, mut start) = ([b'0'; 20], 20);
    while value > 0 {
        start -= 1;
        digits[start] += (value % 10) as u8;
        value /= 10;
    }
    line.extend_from_slice(&digits[start.min(20 - least)..]);
}

/// Keeps `count` digits, adds one to the last and drops the zeros that this leaves. A carry out of
/// the first digit moves the point.
fn round_up(digits: &mut Vec<u8>, count: usize, point: &mut i64) {
    digits.truncate(count);
    while digits.last() == Some(&b'9') {
        digits.pop();
    }
    match digits.last_mut() {
        Some(last) => *last += 1,
        None => {
            digits.push(b'1');
            *point += 1;
        }
    }
}

/// The `count` digits that Pascal starts from, and how many stand before the point. It takes them
/// from 96 bits, after a multiplication by a power of 10^37 if the number is small or vast.
fn significant_digits(mut number: Quad, count: usize) -> (Vec<u8>, i64) {
    let (mut bits, mut exponent, mut scale) = (number.mantissa >> 32, number.exponent + 32, 0);
    if bits == 0 {
        return (Vec::new(), 1);
    } else if !(-93..=30).contains(&exponent) {
        scale = (f64::from(-93 - exponent) * std::f64::consts::LOG10_2 / 37.0).ceil() as i32 * 37;
        let power = power_of_ten(scale).rounded(96);
        number.mantissa = high_product(number.mantissa, power.mantissa);
        bits = (number.mantissa + (1 << 31)) >> 32;
        exponent += power.exponent + 128;
    }
    let (bits, shift) = (bits << exponent.max(0), (-exponent).max(0));
    let (mut digits, mut rest) = ((bits >> shift).to_string().into_bytes(), bits % (1 << shift));
    let mut point = digits.len() as i64 - i64::from(scale);
    while rest > 0 && digits.len() <= count {
        digits.push(b'0' + ((10 * rest) >> shift) as u8);
        rest = 10 * rest % (1 << shift);
    }
    if digits.len() > count {
        let beyond = if rest > 0 { &b"1"[..] } else { &digits[count + 1..] };
        let is_odd_or_more = digits[count - 1] % 2 == 1 || beyond.iter().any(|&digit| digit > b'0');
        if digits[count] + u8::from(is_odd_or_more) > b'5' {
            round_up(&mut digits, count, &mut point);
        }
        digits.truncate(count);
    }
    (digits, point)
}

/// Cuts to `count` digits. Halves go up, and so does 49..98x or 49..99x.
fn round_digits(digits: &mut Vec<u8>, count: i64, point: &mut i64) {
    let goes_up = match digits.get(count as usize..) {
        Some([b'4', nines @ .., b'8' | b'9', _]) => {
            !nines.is_empty() && nines.iter().all(|&nine| nine == b'9')
        }
        dropped => matches!(dropped, Some([b'5'..=b'9', ..])),
    };
    if goes_up {
        round_up(digits, count as usize, point);
    } else {
        digits.truncate(count.max(0) as usize);
    }
}

/// `value:width:decimals` without its padding, for a type with this many digits in its mantissa and
/// its exponent. Negative `decimals` choose the form with an `E`.
pub fn append_real(line: &mut Vec<u8>, value: Quad, format: [i64; 2], width: i64, decimals: i64) {
    if value.exponent == SPECIAL {
        let infinity = if value.negative { "-Inf" } else { "+Inf" };
        return line.extend(if value.mantissa << 1 != 0 { "Nan" } else { infinity }.bytes());
    }
    // Far from a half, every way of rounding agrees, and this one is quick.
    if format[0] > 10 && (0..=12).contains(&decimals) && value.exponent < -88 {
        let unit = 10u64.pow(decimals as u32);
        let scaled = to_double(value, false).abs() * unit as f64;
        if scaled < 1e12 && (scaled - (scaled as u64 as f64) - 0.5).abs() > 0.003 {
            line.extend(value.negative.then(|| b'-'));
            append_digits(line, (scaled + 0.5) as u64 / unit, 1);
            line.extend((decimals > 0).then(|| b'.'));
            return append_digits(line, (scaled + 0.5) as u64 % unit, decimals as usize);
        }
    }
    let (mut digits, mut point) = significant_digits(value, format[0] as usize);
    let decimals = decimals.min(216);
    let is_fixed = decimals >= 0
        && i64::from(value.negative) + point.max(1) + decimals + decimals.min(1) <= 255;
    let count =
        if is_fixed { point + decimals } else { (width - 4 - format[1]).clamp(2, format[0]) };
    round_digits(&mut digits, count, &mut point);
    let digit = |index: i64| digits.get(index as usize).copied().unwrap_or(b'0');
    if is_fixed {
        line.extend(value.negative.then(|| b'-'));
        line.extend((point.min(1) - 1..point).map(digit));
        line.extend((decimals > 0).then(|| b'.'));
        line.extend((point..point + decimals).map(digit));
    } else {
        line.extend([if value.negative { b'-' } else { b' ' }, digit(0), b'.']);
        line.extend((1..count).map(digit));
        line.extend(format!("E{:+01$}", point - 1, format[1] as usize + 1).bytes());
    }
}
