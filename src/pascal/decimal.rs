//! Numbers to and from text, digit for digit as Free Pascal has them.

/// Whether there is a minus sign at `start`, and where the number goes on.
fn sign(text: &[u8], start: usize) -> (bool, usize) {
    let first = text.get(start);
    (first == Some(&b'-'), start + usize::from(matches!(first, Some(b'-' | b'+'))))
}

pub fn parse_integer(text: &[u8], is_signed: bool) -> Result<i64, usize> {
    let (negative, start) =
        sign(text, text.iter().take_while(|byte| b" \t".contains(byte)).count());
    let (base, start) = match text[start..] {
        [b'$' | b'x' | b'X', ..] => (16, start + 1),
        [b'0', b'x' | b'X', ..] => (16, start + 2),
        [b'&', ..] => (8, start + 1),
        [b'%', ..] => (2, start + 1),
        _ => (10, start),
    };
    if start == text.len() || (negative && !is_signed) {
        return Err(start + 1);
    }
    let most =
        if base == 10 && is_signed { i64::MAX as u64 + u64::from(negative) } else { u64::MAX };
    let mut value: u64 = 0;
    for (position, &byte) in (start + 1..).zip(&text[start..]) {
        let digit = char::from(byte).to_digit(base).ok_or(position)?;
        let next = value.checked_mul(base.into()).and_then(|value| value.checked_add(digit.into()));
        value = next.filter(|&next| next <= most).ok_or(position)?;
    }
    Ok(if negative { value.wrapping_neg() } else { value } as i64)
}

pub fn parse_real(text: &[u8]) -> Result<f64, usize> {
    let (negative, start) = sign(text, text.iter().take_while(|&&byte| byte == b' ').count());
    let digits_at = |from: usize| {
        &text[from..][..text[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()]
    };
    let whole = digits_at(start);
    let has_point = text.get(start + whole.len()) == Some(&b'.');
    let fraction = digits_at(start + whole.len() + usize::from(has_point));
    let mut end = start + whole.len() + usize::from(has_point) + fraction.len();
    let mut exponent = -(fraction.len() as i32);
    if let Some(b'e' | b'E') = text.get(end) {
        let (is_small, from) = sign(text, end + 1);
        let size = digits_at(from)
            .iter()
            .fold(0, |size, digit| (10 * size + i32::from(digit - b'0')).min(99_999));
        exponent += if is_small { -size } else { size };
        if end + 1 == text.len() {
            return Err(end + 2);
        }
        end = from + digits_at(from).len();
    }
    let magnitude = match &text[start..] {
        name if name.eq_ignore_ascii_case(b"inf") => f64::INFINITY,
        name if name.eq_ignore_ascii_case(b"nan") => f64::NAN,
        _ if end < text.len() || end == start => return Err(end + 1),
        _ => scale(whole.iter().chain(fraction), exponent),
    };
    Ok(if negative { -magnitude } else { magnitude })
}

/// The digits times ten to the `exponent`. Pascal rounds twice: to an `extended`, then to a real.
fn scale<'a>(digits: impl Iterator<Item = &'a u8> + Clone, exponent: i32) -> f64 {
    let append = |value: u64, digit: &u8| value.checked_mul(10)?.checked_add((digit - b'0').into());
    match digits.clone().try_fold(0, append) {
        Some(value) if value > 0 && exponent.abs() <= 27 => {
            let fives = u128::from(5u64.pow(exponent.unsigned_abs()));
            let lift = if exponent < 0 { 64 + value.leading_zeros() } else { 0 };
            let exact = if exponent < 0 {
                (u128::from(value) << lift) / fives
            } else {
                u128::from(value) * fives
            };
            let dropped = 64u32.saturating_sub(exact.leading_zeros());
            let extended = (exact + (1 << dropped >> 1)) >> dropped;
            extended as f64 * 2f64.powi(exponent + dropped as i32 - lift as i32)
        }
        _ => {
            format!("0{}e{}", digits.map(|&digit| char::from(digit)).collect::<String>(), exponent)
                .parse()
                .unwrap_or(0.0)
        }
    }
}

/// Appends `value` with a point before its last `decimals` digits.
pub fn append_digits(line: &mut Vec<u8>, negative: bool, mut value: u64, decimals: usize) {
    let (start, mut count) = (line.len(), 0);
    while value > 0 || count <= decimals {
        if count == decimals && count > 0 {
            line.push(b'.');
        }
        line.push(b'0' + (value % 10) as u8);
        value /= 10;
        count += 1;
    }
    line.extend(negative.then(|| b'-'));
    line[start..].reverse();
}

/// The 17 digits that Pascal starts from, and how many of them stand before the point.
fn significant_digits(magnitude: f64) -> (Vec<u8>, i64) {
    let text = format!("{:.16e}", magnitude);
    let mut digits: Vec<u8> = text[..18].bytes().filter(|&byte| byte != b'.').collect();
    // Pascal drops final zeros unless it rounded down to them, and `rounded` can tell.
    let rounded_down = || {
        let longer = format!("{:.40e}", magnitude);
        longer[..18] == text[..18] && longer[18..42].bytes().any(|digit| digit != b'0')
    };
    if digits.ends_with(b"0") && digits.contains(&b'4') && !rounded_down() {
        digits.truncate(digits.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1));
    }
    (digits, text[19..].parse().unwrap_or(0) + 1)
}

/// Exactly `count` digits, or one more after a carry. Halves go up, and so does 49..98x or 49..99x.
fn rounded(mut digits: Vec<u8>, count: usize) -> Vec<u8> {
    let goes_up = match digits.get(count..) {
        Some([b'4', nines @ .., b'8' | b'9', _]) => {
            !nines.is_empty() && nines.iter().all(|&nine| nine == b'9')
        }
        dropped => matches!(dropped, Some([b'5'..=b'9', ..])),
    };
    digits.resize(count, b'0');
    if goes_up {
        let kept = digits.iter().rposition(|&digit| digit != b'9');
        digits[kept.map_or(0, |last| last + 1)..].fill(b'0');
        match kept {
            Some(last) => digits[last] += 1,
            None => digits.insert(0, b'1'),
        }
    }
    digits
}

/// `value:width:decimals` without its padding. Negative `decimals` choose the form with an `E`.
pub fn append_real(line: &mut Vec<u8>, value: f64, width: i64, decimals: i64) {
    let (negative, decimals) = (value.is_sign_negative(), decimals.min(216));
    if !value.is_finite() {
        let infinity = if negative { "-Inf" } else { "+Inf" };
        return line.extend(if value.is_nan() { "Nan" } else { infinity }.bytes());
    }
    // Far from a half, every way of rounding agrees, and this one is quick.
    let scaled = value.abs() * 10f64.powi(decimals as i32);
    if (0..=15).contains(&decimals)
        && scaled < 1e12
        && (scaled - (scaled as u64 as f64) - 0.5).abs() > 0.003
    {
        return append_digits(line, negative, (scaled + 0.5) as u64, decimals as usize);
    }
    let (digits, point) = significant_digits(value.abs());
    if decimals >= 0 {
        let mut kept = if point + decimals < 0 {
            Vec::new()
        } else {
            rounded(digits.clone(), (point + decimals) as usize)
        };
        kept.splice(..0, (kept.len() as i64..=decimals).map(|_| b'0'));
        if decimals > 0 {
            kept.insert(kept.len() - decimals as usize, b'.');
        }
        if kept.len() + usize::from(negative) <= 255 {
            return line.extend(negative.then(|| b'-').into_iter().chain(kept));
        }
    }
    let count = (width.clamp(9, 24) - 7) as usize;
    let kept = rounded(digits, count);
    line.extend([if negative { b'-' } else { b' ' }, kept[0], b'.'].iter().chain(&kept[1..count]));
    line.extend(format!("E{:+04}", point - 1 + (kept.len() - count) as i64).bytes());
}
