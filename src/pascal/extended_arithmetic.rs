//! `+`, `*`, `/` and `sqrt` for `extended`, each rounded once, as the x87 unit does.
use super::*;

/// The biased exponent of infinity, and of what is not a number.
const ENDLESS: i32 = 0x7FFF;

impl Extended {
    #[inline(always)]
    fn exponent(self) -> i32 {
        i32::from(self.top) & ENDLESS
    }
}

/// Rounds to the `high` half, whose top bit is set. A half goes to the even neighbour.
#[inline(always)]
fn nearest(sign: u16, exponent: i32, high: u64, low: u64) -> Extended {
    match high.wrapping_add(u64::from((low | (high & 1)) > 1 << 63)) {
        mantissa @ 1.. if (1..ENDLESS).contains(&exponent) => {
            Extended { mantissa, top: sign | exponent as u16 }
        }
        _ => rare_result(sign, exponent, high, low),
    }
}

/// A zero, a result at the ends of the range, or one that is rounded up to a power of 2.
#[cold]
fn rare_result(sign: u16, exponent: i32, high: u64, low: u64) -> Extended {
    let bits = (u128::from(high) << 64) | u128::from(low);
    let result = pack(Quad::new(sign != 0, bits, exponent - BIAS).rounded(64));
    if result.exponent() == ENDLESS {
        fail(205, "real overflow");
    }
    result
}

#[inline(always)]
pub fn to_extended(number: Quad) -> Extended {
    let (high, low) = ((number.mantissa >> 64) as u64, number.mantissa as u64);
    nearest(u16::from(number.negative) << 15, number.exponent + BIAS, high, low)
}

#[inline(always)]
pub fn extended_sum(left: Extended, right: Extended) -> Extended {
    // Each part is chosen by itself, so that all stay in registers.
    let is_less = left.magnitude().wide() < right.magnitude().wide();
    let large = if is_less { right.mantissa } else { left.mantissa };
    let top = if is_less { right.top } else { left.top };
    let (small, gap) =
        (left.mantissa ^ right.mantissa ^ large, (left.exponent() - right.exponent()).abs());
    let (sign, exponent) = (top & 0x8000, i32::from(top) & ENDLESS);
    // The smaller, shifted into line. A bit that falls off leaves a trace, so that rounding comes
    // out right, and under a quarter of the last place nothing counts.
    let (high, low) = match gap {
        _ if exponent == ENDLESS => return special_result(left, b'+', right),
        0..=63 => (small >> gap, small << 1 << (63 - gap)),
        64 => (0, small),
        65 => (0, (small >> 1) | (small & 1)),
        _ => return Extended { mantissa: large, top },
    };
    if (left.top ^ right.top) < 0x8000 {
        let (sum, carry) = large.overflowing_add(high);
        let high = if carry { (sum >> 1) | (1 << 63) } else { sum };
        let low = if carry { (sum << 63) | u64::from(low != 0) } else { low };
        return nearest(sign, exponent + i32::from(carry), high, low);
    }
    match (large.wrapping_sub(high).wrapping_sub(u64::from(low != 0)), low.wrapping_neg()) {
        (0, 0) => Extended::default(),
        (0, low) => rare_result(sign, exponent, 0, low),
        (high, low) => {
            let shift = high.leading_zeros();
            let high = (high << shift) | (low >> 1 >> (63 - shift));
            nearest(sign, exponent - shift as i32, high, low << shift)
        }
    }
}

#[inline(always)]
pub fn extended_product(left: Extended, right: Extended) -> Extended {
    if left.exponent() == ENDLESS || right.exponent() == ENDLESS {
        return special_result(left, b'*', right);
    }
    let product = u128::from(left.mantissa) * u128::from(right.mantissa);
    let is_full = product >> 127 == 1;
    let exponent = left.exponent() + right.exponent() - 16383 + i32::from(is_full);
    let bits = product + (product & u128::from(is_full).wrapping_sub(1));
    nearest((left.top ^ right.top) & 0x8000, exponent, (bits >> 64) as u64, bits as u64)
}

#[inline]
pub fn extended_quotient(left: Extended, right: Extended) -> Extended {
    if left.exponent() == ENDLESS || right.exponent() == ENDLESS || right.mantissa == 0 {
        return special_result(left, b'/', right);
    }
    to_extended(quad_quotient(quad(left), quad(right)))
}

/// Beside an infinity or over a zero, only signs and zeros matter, and doubles have the same rules.
#[cold]
fn special_result(left: Extended, sign: u8, right: Extended) -> Extended {
    let [left, right] = [quad(left), quad(right)].map(|number| {
        let exponent = if number.exponent == SPECIAL { SPECIAL } else { -127 };
        to_double(Quad { exponent, ..number }, false)
    });
    extended(Real::calculate(left, sign, right))
}

#[inline]
pub fn extended_root(number: Extended) -> Extended {
    let exact = quad(number);
    if exact.negative || exact.mantissa == 0 || exact.exponent == SPECIAL {
        return extended(sqrt(special_result(number, b'*', extended(1)).float()));
    }
    let square = exact.mantissa >> (exact.exponent & 1);
    let excess = |root: u64| square.wrapping_sub(u128::from(root) * u128::from(root)) as i128;
    // A double gives 53 bits. It lies between 2^30 and 2^31, so its mantissa is the root's.
    let guess = ((square >> 66) as i64 as f64).sqrt();
    let mantissa = guess.to_bits() - ((1023 + 29) << 52);
    let mut root = (u128::from(mantissa) << 11).min(u64::MAX.into()) as u64;
    // Newton's step is the excess over twice the root. It is rounded down, by way of a positive
    // number, and leaves the root at most two short.
    let step = (excess(root) >> 32) as i64 as f64 * (0.25 / guess);
    root = root.wrapping_add((step - 0.1 + 8192.0) as i64 as u64).wrapping_sub(8192);
    for _ in 0..2 {
        root += u64::from(excess(root) > root.into());
    }
    Extended { mantissa: root, top: ((number.exponent() + 16383) / 2) as u16 }
}
