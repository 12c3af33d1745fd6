//! Numbers with 128 bits of mantissa: the working precision for decimals and for `extended`.
use super::*;

/// `mantissa` times two to the `exponent`. The mantissa's top bit is set, unless it is 0.
#[derive(Clone, Copy)]
pub struct Quad {
    pub negative: bool,
    pub mantissa: u128,
    pub exponent: i32,
}

/// The exponent of infinity, and with a second bit in the mantissa, of what is not a number.
pub const SPECIAL: i32 = 1 << 20;

/// What makes the exponent of a `Quad` that of an `extended`.
pub const BIAS: i32 = 16383 + 127;

/// The high half of the product, a little short.
#[inline(always)]
pub const fn high_product(left: u128, right: u128) -> u128 {
    let (left_low, right_low) = (left as u64 as u128, right as u64 as u128);
    let (left, right) = (left >> 64, right >> 64);
    left * right + ((left * right_low) >> 64) + ((left_low * right) >> 64)
}

impl Quad {
    #[inline(always)]
    pub const fn new(negative: bool, mantissa: u128, exponent: i32) -> Quad {
        let shift = mantissa.leading_zeros();
        let exponent = if mantissa == 0 { -SPECIAL } else { exponent - shift as i32 };
        Quad { negative, mantissa: mantissa << (shift % 128), exponent }
    }

    #[inline(always)]
    pub const fn times(self, other: Quad) -> Quad {
        let product = high_product(self.mantissa, other.mantissa);
        Quad::new(self.negative != other.negative, product, self.exponent + other.exponent + 128)
    }

    /// Keeps this many bits. A half goes to the even neighbour.
    #[inline(always)]
    pub const fn rounded(self, bits: u32) -> Quad {
        let unit = 1 << (128 - bits);
        let half = unit / 2 - (self.mantissa & unit == 0) as u128;
        match self.mantissa.overflowing_add(half) {
            (_, true) => Quad { mantissa: 1 << 127, exponent: self.exponent + 1, ..self },
            (sum, _) => Quad { mantissa: sum & !(unit - 1), ..self },
        }
    }
}

/// Bits that are shifted out leave a trace in the lowest one, so that rounding comes out right.
#[inline(always)]
pub fn quad_sum(left: Quad, right: Quad) -> Quad {
    // Signs and sizes come at random, so this chooses by indexes and masks, and does not branch.
    let is_larger = (left.exponent > right.exponent)
        | ((left.exponent == right.exponent) & (left.mantissa > right.mantissa));
    let (large, small) =
        (*[&right, &left][usize::from(is_larger)], *[&left, &right][usize::from(is_larger)]);
    let shift = (large.exponent - small.exponent + 1).min(127);
    let part = (small.mantissa >> shift) | u128::from(small.mantissa << (128 - shift) != 0);
    let is_sum = large.negative == small.negative;
    let minus = u128::from(is_sum).wrapping_sub(1);
    let mantissa = (large.mantissa / 2).wrapping_add((part ^ minus).wrapping_sub(minus));
    Quad::new(large.negative & (is_sum | (mantissa != 0)), mantissa, large.exponent + 1)
}

/// Of two numbers of 64 bits: 64 bits of the quotient, then whether the rest is a half, or more.
#[inline(always)]
pub fn quad_quotient(left: Quad, right: Quad) -> Quad {
    let shift = u32::from(left.mantissa >> 64 >= right.mantissa >> 64);
    let (dividend, divisor) = (left.mantissa >> shift, right.mantissa >> 64);
    let quotient = dividend / divisor;
    let twice = 2 * (dividend - quotient * divisor);
    let rest = (u128::from(twice >= divisor) << 63) | u128::from(twice != 0 && twice != divisor);
    let exponent = left.exponent - right.exponent + shift as i32 - 128;
    Quad::new(left.negative != right.negative, (quotient << 64) | rest, exponent)
}

/// Any number, exactly. An `extended` hands over its 80 bits through `wide`.
#[inline(always)]
pub fn quad(number: impl Number) -> Quad {
    let (negative, mantissa, exponent, is_special) = match number.kind() {
        // Only with: Extended
        Kind::Long => {
            let (top, mantissa) = ((number.wide() >> 64) as i32, number.wide() as u64 as u128);
            let exponent = if top % 0x8000 == 0x7FFF { SPECIAL } else { top % 0x8000 - BIAS };
            return Quad { negative: top >= 0x8000, mantissa: mantissa << 64, exponent };
        }
        Kind::Float => {
            let bits = number.float().to_bits();
            let (exponent, fraction) = ((bits >> 52) as i32 % 2048, bits % (1 << 52));
            let mantissa = fraction | (u64::from(exponent > 0) << 52);
            (bits >> 63 == 1, mantissa, exponent.max(1) - 1075, exponent == 2047)
        }
        _ => (number.wide() < 0, number.wide().unsigned_abs() as u64, 0, false),
    };
    let exact = Quad::new(negative, mantissa.into(), exponent);
    Quad { exponent: if is_special { SPECIAL } else { exact.exponent }, ..exact }
}

/// A number of at most 64 bits as a double. One that is `for_single` is not rounded but cut.
#[inline(always)]
pub fn to_double(number: Quad, for_single: bool) -> f64 {
    // The processor converts only signed numbers quickly. Bits that have to go leave a trace.
    let size = |number: Quad| {
        let (bits, gone) = ((number.mantissa >> 64) as u64, if for_single { 11 } else { 1 });
        ((bits >> gone) | u64::from(bits << (64 - gone) != 0)) as i64 as f64
    };
    let exponent = |number: Quad| number.exponent + if for_single { 75 } else { 65 };
    let scale = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
    let signed = |size: f64| if number.negative { -size } else { size };
    if (-900..900).contains(&exponent(number)) {
        return size(number) * signed(scale(exponent(number)));
    }
    // Below 2^-1022 a double keeps fewer bits, and they may be rounded only once.
    let number = match number.exponent + 128 + 1074 {
        0 if number.mantissa > 1 << 127 => Quad { mantissa: 3 << 126, ..number },
        kept @ 1..=52 => number.rounded(kept as u32),
        _ => number,
    };
    let exponent = exponent(number).clamp(-2000, 2000);
    match size(number) * scale(exponent / 2) * scale(exponent - exponent / 2) {
        _ if number.exponent == SPECIAL && number.mantissa << 1 != 0 => f64::NAN,
        size if size.is_infinite() && number.exponent != SPECIAL => fail(205, "real overflow"),
        size => signed(size),
    }
}

pub const fn power_of_ten(exponent: i32) -> Quad {
    let tenth = Quad::new(false, u128::MAX / 5 * 4 + 1, -131);
    let mut base = if exponent < 0 { tenth } else { Quad::new(false, 10, 0) };
    let (mut power, mut rest) = (Quad::new(false, 1, 0), exponent.unsigned_abs());
    while rest > 0 {
        if rest % 2 == 1 {
            power = power.times(base);
        }
        base = base.times(base);
        rest /= 2;
    }
    power
}
