//! Finite numbers with 128 bits of mantissa: the working precision for decimals and for `extended`.

/// `mantissa` times two to the `exponent`. The mantissa's top bit is set, unless it is 0.
#[derive(Clone, Copy)]
pub struct Quad {
    pub negative: bool,
    pub mantissa: u128,
    pub exponent: i32,
}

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
        let exponent = if mantissa == 0 { -(1 << 20) } else { exponent - shift as i32 };
        Quad { negative, mantissa: mantissa << (shift % 128), exponent }
    }

    #[inline]
    pub fn from_f64(number: f64) -> Quad {
        let (exponent, fraction) =
            ((number.to_bits() >> 52) as i32 % 2048, number.to_bits() % (1 << 52));
        let mantissa = fraction | (u64::from(exponent > 0) << 52);
        Quad::new(number.is_sign_negative(), mantissa.into(), exponent.max(1) - 1075)
    }

    /// The nearest number that has this many `bits`, of which none lies below 2 to the `least`.
    #[inline]
    pub fn to_float(self, bits: i32, least: i32) -> f64 {
        let kept = bits.min(self.exponent + 128 - least);
        let number = if kept > 0 { self.rounded(kept as u32) } else { self };
        let exponent = (number.exponent + 75).clamp(-2000, 2000);
        let scale = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
        let size = (number.mantissa >> 75) as i64 * if self.negative { -1 } else { 1 };
        let zero = if self.negative { -0.0 } else { 0.0 };
        (size as f64).copysign(zero) * scale(exponent / 2) * scale(exponent - exponent / 2)
    }

    #[inline(always)]
    pub const fn product(self, other: Quad) -> Quad {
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

    /// Bits that are shifted out leave a trace in the lowest one, so that rounding comes out right.
    #[inline]
    pub fn quad_sum(self, other: Quad) -> Quad {
        let is_larger = (self.exponent, self.mantissa) > (other.exponent, other.mantissa);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        let shift = (large.exponent - small.exponent + 1).min(127);
        let part = (small.mantissa >> shift) | u128::from(small.mantissa << (128 - shift) != 0);
        let is_sum = large.negative == small.negative;
        let mantissa = if is_sum { large.mantissa / 2 + part } else { large.mantissa / 2 - part };
        Quad::new(large.negative && (is_sum || mantissa != 0), mantissa, large.exponent + 1)
    }

    /// Of two numbers of 64 bits: 64 bits of the quotient, then whether the rest is a half, or
    /// more.
    #[inline(always)]
    pub fn short_quotient(self, other: Quad) -> Quad {
        let shift = u32::from(self.mantissa >> 64 >= other.mantissa >> 64);
        let (dividend, divisor) = (self.mantissa >> shift, other.mantissa >> 64);
        let quotient = dividend / divisor;
        let twice = 2 * (dividend - quotient * divisor);
        let rest =
            (u128::from(twice >= divisor) << 63) | u128::from(twice != 0 && twice != divisor);
        let exponent = self.exponent - other.exponent + shift as i32 - 128;
        Quad::new(self.negative != other.negative, (quotient << 64) | rest, exponent)
    }
}

pub const fn power_of_ten(exponent: i32) -> Quad {
    let tenth = Quad::new(false, u128::MAX / 5 * 4 + 1, -131);
    let mut base = if exponent < 0 { tenth } else { Quad::new(false, 10, 0) };
    let (mut result, mut rest) = (Quad::new(false, 1, 0), exponent.unsigned_abs());
    while rest > 0 {
        if rest % 2 == 1 {
            result = result.product(base);
        }
        base = base.product(base);
        rest /= 2;
    }
    result
}
