//! `extended`: the 80-bit real of the x87 unit, computed with integers. Results below 1e-4931 are 0.
use super::*;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct Extended {
    mantissa: u64,
    /// The sign, and the exponent plus 16,383.
    top: u16,
}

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

#[inline(always)]
pub fn to_extended(number: Quad) -> Extended {
    let result = pack(number.rounded(64));
    if result.top & 0x7FFF == 0x7FFF && number.exponent != SPECIAL {
        fail(205, "real overflow");
    }
    result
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

fn extended_result<const SIGN: u8>(left: Extended, right: Extended) -> Extended {
    let (first, second) = (quad(left), quad(right));
    if first.exponent.max(second.exponent) == SPECIAL || (SIGN == b'/' && second.mantissa == 0) {
        return special_result(first, SIGN, second);
    }
    to_extended(match SIGN {
        b'+' => quad_sum(first, second),
        b'*' => first.times(second),
        _ => quad_quotient(first, second),
    })
}

/// Beside an infinity or over a zero, only signs and zeros matter, and doubles have the same rules.
#[cold]
fn special_result(left: Quad, sign: u8, right: Quad) -> Extended {
    let [left, right] = [left, right].map(|number| {
        let exponent = if number.exponent == SPECIAL { SPECIAL } else { -127 };
        to_double(Quad { exponent, ..number }, |bits| bits as f64)
    });
    extended(Real::calculate(left, sign, right))
}

impl Number for Extended {
    type Sum = Extended;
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
            _ => pack(quad(number)),
        }
    }
    fn float(self) -> f64 {
        real(self).0
    }
    #[inline(always)]
    fn wide(self) -> i128 {
        (i128::from(self.top) << 64) | i128::from(self.mantissa)
    }
    fn magnitude(self) -> Extended {
        Extended { top: self.top & 0x7FFF, ..self }
    }
    #[inline(always)]
    fn calculate(left: impl Number, sign: u8, right: impl Number) -> Extended {
        let (left, right) = (extended(left), extended(right));
        match sign {
            b'+' => extended_result::<b'+'>(left, right),
            b'-' => extended_result::<b'+'>(left, -right),
            b'*' => extended_result::<b'*'>(left, right),
            _ => extended_result::<b'/'>(left, right),
        }
    }
    #[inline(always)]
    fn compare(left: impl Number, sign: u8, right: impl Number) -> bool {
        let key = |bits: i128| if bits >> 79 == 0 { bits } else { (1 << 79) - bits };
        holds(key(extended(left).wide()), sign, key(extended(right).wide()))
    }
}

real_operators!(Extended);
unary!([] Extended, Neg neg Extended, |it| Extended { top: it.top ^ 0x8000, ..it });

impl Variable for Extended {
    const SIZE: usize = 10;
    const ALIGN: usize = 16;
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
    fn root(self) -> Extended {
        let number = quad(self);
        if number.negative || number.mantissa == 0 || number.exponent == SPECIAL {
            return extended(sqrt(special_result(number, b'*', quad(1)).float()));
        }
        let square = number.mantissa >> (number.exponent & 1);
        // A double gives 52 bits, and one step of Newton's method all but the last.
        let guess = u128::from((((square >> 64) as u64 as f64).sqrt() * 4_294_967_296.0) as u64);
        let mut root = ((guess + square / guess) / 2).min(u64::MAX.into());
        root -= u128::from(root * root > square);
        root += u128::from(square - root * root > root);
        pack(Quad::new(false, root, (number.exponent + 1) >> 1))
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
