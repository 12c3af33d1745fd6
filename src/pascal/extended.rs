//! `extended`: the 80-bit real of the x87 unit, computed with integers. Results below 1e-4931 are 0.
use super::*;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct Extended {
    mantissa: u64,
    /// The sign, and the exponent plus 16,383.
    top: u16,
}

#[inline(always)]
pub fn extended(value: impl Number) -> Extended {
    Extended::of(value)
}

/// A constant with all its 64 bits: `extended!(0.1)`.
#[macro_export]
macro_rules! extended {
    ($literal:expr) => {{
        const LITERAL: Extended = match parse_real(stringify!($literal).as_bytes()) {
            Ok(value) => pack(value),
            Err(_) => pack(Quad::new(false, 0, 0)),
        };
        LITERAL
    }};
}

/// For a number that has been rounded to 64 bits.
#[inline(always)]
pub const fn pack(number: Quad) -> Extended {
    let (sign, mantissa) = ((number.negative as u16) << 15, (number.mantissa >> 64) as u64);
    match number.exponent + 16510 {
        top @ 1..=0x7FFE => Extended { mantissa, top: sign | top as u16 },
        i32::MIN..=0 => Extended { mantissa: 0, top: sign },
        _ => Extended { mantissa, top: sign | 0x7FFF },
    }
}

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
    match high.wrapping_add(u64::from(low | (high & 1) > 1 << 63)) {
        mantissa @ 1.. if (1..ENDLESS).contains(&exponent) => {
            Extended { mantissa, top: sign | exponent as u16 }
        }
        _ => rare_result(sign, exponent, high, low),
    }
}

/// A zero, a result at the ends of the range, or one that is rounded up to a power of 2.
#[cold]
fn rare_result(sign: u16, exponent: i32, high: u64, low: u64) -> Extended {
    let bits = u128::from(high) << 64 | u128::from(low);
    let result = pack(Quad::new(sign != 0, bits, exponent - 16510).rounded(64));
    if result.exponent() == ENDLESS {
        fail(205, "real overflow");
    }
    result
}

#[inline(always)]
pub fn to_extended(number: Quad) -> Extended {
    let (high, low) = ((number.mantissa >> 64) as u64, number.mantissa as u64);
    nearest(u16::from(number.negative) << 15, number.exponent + 16510, high, low)
}

#[inline(always)]
fn extended_sum(left: Extended, right: Extended) -> Extended {
    // Each part is chosen by itself, so that all stay in registers.
    let is_less = left.magnitude().wide() < right.magnitude().wide();
    let large = if is_less { right.mantissa } else { left.mantissa };
    let top = if is_less { right.top } else { left.top };
    let (small, gap) =
        (left.mantissa ^ right.mantissa ^ large, (left.exponent() - right.exponent()).abs());
    let (sign, exponent) = (top & 0x8000, i32::from(top) & ENDLESS);
    // Bits that are shifted out leave a trace in the lowest one, so that rounding comes out right.
    let (high, low) = match gap {
        _ if exponent == ENDLESS => return special_result(left, b'+', right),
        0..=63 => (small >> gap, small << 1 << (63 - gap)),
        64 => (0, small),
        65 => (0, (small >> 1) | (small & 1)),
        _ => return Extended { mantissa: large, top },
    };
    if (left.top ^ right.top) < 0x8000 {
        let (sum, carry) = large.overflowing_add(high);
        let high = if carry { sum >> 1 | 1 << 63 } else { sum };
        let low = if carry { sum << 63 | u64::from(low != 0) } else { low };
        return nearest(sign, exponent + i32::from(carry), high, low);
    }
    match (large.wrapping_sub(high).wrapping_sub(u64::from(low != 0)), low.wrapping_neg()) {
        (0, 0) => Extended::default(),
        (0, low) => rare_result(sign, exponent, 0, low),
        (high, low) => {
            let shift = high.leading_zeros();
            nearest(
                sign,
                exponent - shift as i32,
                high << shift | low >> 1 >> (63 - shift),
                low << shift,
            )
        }
    }
}

#[inline(always)]
fn extended_product(left: Extended, right: Extended) -> Extended {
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
fn extended_quotient(left: Extended, right: Extended) -> Extended {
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
        to_double(Quad { exponent, ..number }, |bits| bits as f64)
    });
    extended(Real::calculate(left, sign, right))
}

impl Number for Extended {
    type Sum = Extended;
    #[inline(always)]
    fn kind(self) -> Kind {
        Kind::Long
    }
    fn value(self) -> i64 {
        self.float() as i64
    }
    #[inline(always)]
    fn of(number: impl Number) -> Extended {
        match number.kind() {
            Kind::Long => {
                Extended { mantissa: number.wide() as u64, top: (number.wide() >> 64) as _ }
            }
            Kind::Float if number.float().is_normal() => {
                let bits = number.float().to_bits();
                let top = ((bits >> 48) & 0x8000) + ((bits >> 52) & 0x7FF) + 16383 - 1023;
                Extended { mantissa: bits << 11 | 1 << 63, top: top as u16 }
            }
            _ => pack(quad(number)),
        }
    }
    fn float(self) -> f64 {
        real(self).0
    }
    #[inline(always)]
    fn wide(self) -> i128 {
        ((self.top as i128) << 64) | self.mantissa as i128
    }
    #[inline(always)]
    fn magnitude(self) -> Extended {
        Extended { top: self.top & 0x7FFF, ..self }
    }
    #[inline(always)]
    fn calculate(left: impl Number, sign: u8, right: impl Number) -> Extended {
        let (left, right) = (extended(left), extended(right));
        match sign {
            b'+' => extended_sum(left, right),
            b'-' => extended_sum(left, -right),
            b'*' => extended_product(left, right),
            _ => extended_quotient(left, right),
        }
    }
    #[inline(always)]
    fn compare(left: impl Number, sign: u8, right: impl Number) -> bool {
        let key = |bits: i128| if bits >> 79 == 0 { bits } else { (1 << 79) - bits };
        let (left, right) = (key(extended(left).wide()), key(extended(right).wide()));
        holds!(left, sign, right)
    }
}

real_operators!(Extended);
unary!([] Extended, Neg neg Extended, |it| Extended { top: it.top ^ 0x8000, ..it });

impl Variable for Extended {
    const SIZE: usize = 10;
    const ALIGN: usize = 16;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        let mut bytes = self.wide().to_le_bytes();
        access.apply(start, &mut bytes[..10]);
        let bits = u128::from_le_bytes(bytes);
        *self = Extended { mantissa: bits as u64, top: (bits >> 64) as u16 };
    }
    fn zero() -> &'static Extended {
        &Extended { mantissa: 0, top: 0 }
    }
}

impl Floating for Extended {
    type Root = Extended;
    #[inline]
    fn root(self) -> Extended {
        let number = quad(self);
        if number.negative || number.mantissa == 0 || number.exponent == SPECIAL {
            return extended(sqrt(special_result(self, b'*', extended(1)).float()));
        }
        let square = number.mantissa >> (number.exponent & 1);
        // A double gives 52 bits, and one step of Newton's method all but the last.
        let guess = ((square >> 66) as i64 as f64).sqrt();
        let mut root =
            (u128::from(guess.to_bits() - (1052 << 52)) << 11).min(u64::MAX.into()) as u64;
        let excess = |root: u64| square.wrapping_sub(u128::from(root) * u128::from(root)) as i128;
        let step = (excess(root) >> 32) as i64 as f64 * (0.25 / guess);
        root = root.wrapping_add((step + 8191.9) as i64 as u64).wrapping_sub(8192);
        root += u64::from(excess(root) > root.into());
        root += u64::from(excess(root) > root.into());
        Extended { mantissa: root, top: ((self.exponent() + 16383) / 2) as u16 }
    }
    fn whole(self, nearest: bool) -> i64 {
        let number = quad(self);
        // In units of a half, with a trace of the rest below them.
        let shift = (-number.exponent - 2).clamp(1, 130) as u32;
        let quarters = number.mantissa.checked_shr(shift).unwrap_or(0);
        let quarters = quarters | u128::from(number.mantissa.trailing_zeros() < shift.min(128));
        let size = (quarters + if nearest { 1 + quarters / 4 % 2 } else { 0 }) / 4;
        if size > i64::MAX as u128 + u128::from(number.negative) {
            fail(207, "real too large for an integer");
        }
        (size as i64).wrapping_mul(if number.negative { -1 } else { 1 })
    }
}

pub fn extended_int(number: Extended) -> Extended {
    let exact = quad(number);
    let kept = u128::MAX.checked_shl((-exact.exponent).max(0) as u32).unwrap_or(0);
    pack(Quad::new(exact.negative, exact.mantissa & kept, exact.exponent))
}

pub fn extended_frac(number: Extended) -> Extended {
    number - extended_int(number)
}

/// A `comp` is a whole number that is computed with as an `extended`.
pub fn comp(number: impl Number) -> Extended {
    extended(round(extended(number)))
}
