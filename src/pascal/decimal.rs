//! Reals to and from text, digit for digit as Free Pascal has them.
use super::*;

/// Where the text goes on after a sign.
const fn after_sign(text: &[u8], at: usize) -> usize {
    at + (at < text.len() && matches!(text[at], b'+' | b'-')) as usize
}

/// Rounded to an `extended`, as Pascal reads every real. This runs in constants too.
pub const fn parse_real(text: &[u8]) -> Option<Quad> {
    let mut at = after_sign(text, 0);
    if at == text.len() {
        return None;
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
    if at + 1 < text.len() && matches!(text[at], b'e' | b'E') {
        let (is_small, mut size) = (text[at + 1] == b'-', 0);
        at = after_sign(text, at + 1);
        while at < text.len() && text[at].is_ascii_digit() && size < 100_000 {
            size = 10 * size + (text[at] - b'0') as i32;
            at += 1;
        }
        exponent += if is_small { -size } else { size };
    }
    if at < text.len() {
        return None;
    }
    Some(
        Quad::new(text[0] == b'-', digits, 0)
            .product(power_of_ten(exponent))
            .rounded(96)
            .rounded(64),
    )
}

/// Decimal digits, and how many stand before the point.
struct Decimal {
    digits: Vec<u8>,
    point: i32,
}

impl Decimal {
    /// The `count` digits that Pascal starts from. It takes them from 96 bits, after a
    /// multiplication by a power of 10^37 if the number is small or vast.
    fn new(number: Quad, count: usize) -> Decimal {
        let (mut bits, mut exponent, mut scale) = (number.mantissa >> 32, number.exponent + 32, 0);
        if bits == 0 {
            return Decimal { digits: Vec::new(), point: 1 };
        } else if !(-93..=30).contains(&exponent) {
            scale =
                (f64::from(-93 - exponent) * std::f64::consts::LOG10_2 / 37.0).ceil() as i32 * 37;
            let factor = power_of_ten(scale).rounded(96);
            bits = (high_product(number.mantissa, factor.mantissa) + (1 << 31)) >> 32;
            exponent += factor.exponent + 128;
        }
        let (bits, shift) = (bits << exponent.max(0), (-exponent).max(0));
        let (digits, mut rest) = ((bits >> shift).to_string().into_bytes(), bits % (1 << shift));
        let mut decimal = Decimal { point: digits.len() as i32 - scale, digits };
        while rest > 0 && decimal.digits.len() <= count {
            decimal.digits.push(b'0' + ((10 * rest) >> shift) as u8);
            rest = 10 * rest % (1 << shift);
        }
        if let Some([last, next, more @ ..]) = decimal.digits.get(count - 1..) {
            let breaks_tie = last % 2 == 1 || rest > 0 || more.iter().any(|&digit| digit > b'0');
            let goes_up = next + u8::from(breaks_tie) > b'5';
            decimal.cut(count, goes_up);
        }
        decimal
    }

    /// Keeps `count` digits. Going up drops the zeros that the carry leaves.
    fn cut(&mut self, count: usize, goes_up: bool) {
        self.digits.truncate(count);
        while goes_up && self.digits.last() == Some(&b'9') {
            self.digits.pop();
        }
        match self.digits.last_mut() {
            Some(last) => *last += u8::from(goes_up),
            None if goes_up => *self = Decimal { digits: vec![b'1'], point: self.point + 1 },
            None => {}
        }
    }

    /// Halves go up, and so do 49..98x and 49..99x.
    fn round_to(&mut self, count: i32) {
        let goes_up = match self.digits.get(count as usize..) {
            Some([b'4', b'9', nines @ .., b'8' | b'9', _]) => {
                nines.iter().all(|&nine| nine == b'9')
            }
            dropped => matches!(dropped, Some([b'5'..=b'9', ..])),
        };
        self.cut(count.max(0) as usize, goes_up);
    }

    fn text(&self, places: Range<i32>) -> String {
        places.map(|at| self.digits.get(at as usize).map_or('0', |&digit| digit.into())).collect()
    }
}

/// `value:width:decimals` without its padding, for a type with these `Float::DIGITS`.
pub fn decimal_text(value: Quad, digits: (i32, i32), width: i32, decimals: i32) -> String {
    let (mut decimal, decimals) = (Decimal::new(value, digits.0 as usize), decimals.min(216));
    let length = i32::from(value.negative) + decimal.point.max(1) + decimals + decimals.min(1);
    if decimals >= 0 && length <= 255 {
        decimal.round_to(decimal.point + decimals);
        let (sign, point) = (if value.negative { "-" } else { "" }, decimal.point);
        let fraction = if decimals > 0 { "." } else { "" }.to_string()
            + &decimal.text(point..point + decimals);
        return sign.to_string() + &decimal.text(point.min(1) - 1..point) + &fraction;
    }
    let count = width.saturating_sub(4 + digits.1).clamp(2, digits.0);
    decimal.round_to(count);
    let (sign, exponent) = (if value.negative { '-' } else { ' ' }, decimal.point - 1);
    let (first, rest) = (decimal.text(0..1), decimal.text(1..count));
    format!("{}{}.{}E{:+04$}", sign, first, rest, exponent, digits.1 as usize + 1)
}
