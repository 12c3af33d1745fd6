//! `extended`: the 80-bit real of the x87 unit, computed with integers. Results below 1e-4931 are 0.
use super::*;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct Extended {
    pub mantissa: u64,
    /// The sign, and the exponent plus 16,383.
    pub top: u16,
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
    match number.exponent + BIAS {
        top @ 1..=0x7FFE => Extended { mantissa, top: sign | top as u16 },
        i32::MIN..=0 => Extended { mantissa: 0, top: sign },
        _ => Extended { mantissa, top: sign | 0x7FFF },
    }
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
                Extended { mantissa: (bits << 11) | (1 << 63), top: top as u16 }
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
    fn root(self) -> Extended {
        extended_root(self)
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
