//! `extended`: the 80-bit real of the x87 unit, computed with integers. Results below 1e-4931 are
//! 0.
//!
//! Its methods are named as those of `f64`. Any number can stand on the right of its operators.
use super::*;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct Extended {
    pub mantissa: u64,
    /// The sign, and the exponent plus 16,383.
    pub top: u16,
}

/// A constant with all its 64 bits: `extended!(0.1)`.
#[macro_export]
macro_rules! extended {
    ($literal:expr) => {{
        const VALUE: pascal::Extended = pascal::Extended::literal(stringify!($literal));
        VALUE
    }};
}

/// The biased exponent of infinity, and of what is not a number.
pub const ENDLESS: i32 = 0x7FFF;

/// What makes the exponent of a `Quad` that of an `Extended`.
pub const BIAS: i32 = 16_383 + 127;

impl Extended {
    pub const fn literal(text: &str) -> Extended {
        match parse_real(text.as_bytes()) {
            Some(number) => Extended::from_quad(number),
            None => Extended { mantissa: 3 << 62, top: ENDLESS as u16 },
        }
    }

    #[inline]
    pub const fn from_quad(number: Quad) -> Extended {
        let (number, sign) = (number.rounded(64), (number.negative as u16) << 15);
        match number.exponent + BIAS {
            i32::MIN..=0 => Extended { mantissa: 0, top: sign },
            ENDLESS..=i32::MAX => Extended { mantissa: 1 << 63, top: sign | ENDLESS as u16 },
            top => Extended { mantissa: (number.mantissa >> 64) as u64, top: sign | top as u16 },
        }
    }

    #[inline(always)]
    pub fn quad(self) -> Quad {
        let mantissa = u128::from(self.mantissa) << 64;
        Quad { negative: self.top >= 0x8000, mantissa, exponent: self.exponent() - BIAS }
    }

    #[inline(always)]
    pub fn exponent(self) -> i32 {
        i32::from(self.top) & ENDLESS
    }

    #[inline]
    pub fn to_f64(self) -> f64 {
        let is_undefined = self.exponent() == ENDLESS && self.mantissa << 1 != 0;
        if is_undefined {
            f64::NAN
        } else {
            self.quad().to_float(53, -1074)
        }
    }

    pub fn to_f32(self) -> f32 {
        self.to_quad().map_or(self.to_f64(), |number| number.to_float(24, -149)) as f32
    }

    #[inline(always)]
    pub fn abs(self) -> Extended {
        Extended { top: self.top & 0x7FFF, ..self }
    }

    pub fn trunc(self) -> Extended {
        let number = self.quad();
        let kept = u128::MAX.checked_shl((-number.exponent).max(0) as u32).unwrap_or(0);
        Extended::from_quad(Quad::new(number.negative, number.mantissa & kept, number.exponent))
    }

    pub fn fract(self) -> Extended {
        self - self.trunc()
    }

    pub fn floor(self) -> Extended {
        self.trunc() - i32::from(self < self.trunc())
    }

    pub fn ceil(self) -> Extended {
        self.trunc() + i32::from(self > self.trunc())
    }

    /// An integer that is ordered as the numbers are.
    #[inline(always)]
    pub fn rank(self) -> i128 {
        let size = (i128::from(self.exponent()) << 64) | i128::from(self.mantissa);
        if self.top < 0x8000 {
            size
        } else {
            -size
        }
    }
}

impl From<f64> for Extended {
    #[inline]
    fn from(number: f64) -> Extended {
        let bits = number.to_bits();
        let exponent = match (bits >> 52) & 0x7FF {
            0 => return Extended::from_quad(Quad::from_f64(number)),
            0x7FF => ENDLESS as u64,
            exponent => exponent + 16_383 - 1023,
        };
        Extended {
            mantissa: (bits << 11) | (1 << 63),
            top: ((bits >> 48) & 0x8000 | exponent) as u16,
        }
    }
}

macro_rules! widenings {
    (Extended from $($type:ty),*) => {$(
        impl From<$type> for Extended {
            #[inline]
            fn from(number: $type) -> Extended {
                let number = number as i128;
                Extended::from_quad(Quad::new(number < 0, number.unsigned_abs() as u64 as u128, 0))
            }
        }
    )*};
}

widenings!(Extended from i8, u8, i16, u16, i32, u32, i64, u64, usize);

impl Float for Extended {
    const DIGITS: (i32, i32) = (21, 4);

    fn to_quad(self) -> Option<Quad> {
        (self.exponent() < ENDLESS).then(|| self.quad())
    }

    fn to_integer(self, is_rounded: bool) -> Option<i64> {
        let number = self.quad();
        // In quarters, of which the last also shows whether anything lies below them.
        let shift = (-number.exponent - 2).clamp(1, 130) as u32;
        let quarters = number.mantissa.checked_shr(shift).unwrap_or(0)
            | u128::from(number.mantissa.trailing_zeros() < shift.min(128));
        let size = ((quarters + if is_rounded { 1 + quarters / 4 % 2 } else { 0 }) / 4) as i128;
        TryFrom::try_from(if number.negative { -size } else { size }).ok()
    }
}

impl Number for Extended {
    const IS_REAL: bool = true;

    fn parse(word: &str) -> Option<Extended> {
        parse_real(word.as_bytes()).map(Extended::from_quad)
    }
}

impl<T: Into<Extended> + Copy> PartialEq<T> for Extended {
    fn eq(&self, other: &T) -> bool {
        self.rank() == (*other).into().rank()
    }
}

impl Eq for Extended {}

impl<T: Into<Extended> + Copy> PartialOrd<T> for Extended {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        Some(self.rank().cmp(&(*other).into().rank()))
    }
}

impl Ord for Extended {
    fn cmp(&self, other: &Extended) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl Hash for Extended {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rank().hash(state)
    }
}

impl fmt::Display for Extended {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Real(*self).fmt(out)
    }
}

impl fmt::Debug for Extended {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", self.to_f64())
    }
}
