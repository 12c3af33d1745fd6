//! Logarithms, powers and angles for `Extended`. Each takes Free Pascal's steps, and where that
//! step is an instruction of the x87 unit, rounds a result of 90 bits.
use super::*;

const LN_2: Quad = Quad::new(false, 0xB172_17F7_D1CF_79AB_C9E3_B398_03F2_F6AF, -128);
const LOG2_E: Quad = Quad::new(false, 0xB8AA_3B29_5C17_F0BB_BE87_FED0_691D_3E89, -127);
const HALF_PI: Quad = Quad::new(false, 0xC90F_DAA2_2168_C234_C4C6_628B_80DC_1CD1, -127);
const ONE: Quad = Quad::new(false, 1, 0);

impl Quad {
    const fn doubled(self, times: i32) -> Quad {
        Quad { exponent: self.exponent + times, ..self }
    }

    fn negated(self) -> Quad {
        Quad { negative: !self.negative, ..self }
    }

    fn long_quotient(self, other: Quad) -> Quad {
        let first = self.short_quotient(other);
        first.quad_sum(self.quad_sum(first.product(other).negated()).short_quotient(other))
    }
}

/// One over 2, 3, 4 and so on, or over their factorials, as fractions of 128 bits.
const fn reciprocals<const COUNT: usize>(of_factorials: bool) -> [u128; COUNT] {
    let (mut table, mut index) = ([u128::MAX / 2; COUNT], 1);
    while index < COUNT {
        let dividend = if of_factorials { table[index - 1] } else { u128::MAX };
        table[index] = dividend / (index as u128 + 2);
        index += 1;
    }
    table
}

static OVER_NUMBERS: [u128; 65] = reciprocals(false);
static OVER_FACTORIALS: [u128; 25] = reciprocals(true);

/// 1 + c0 x + c1 x^2 + ..., with every `step`-th of the coefficients, for x below 1.
#[inline(always)]
fn power_series(x: Quad, coefficients: &[u128], step: usize) -> Quad {
    let fraction = x.mantissa.checked_shr((-128 - x.exponent) as u32).unwrap_or(0);
    let square = high_product(fraction, fraction);
    // The even and the odd powers are two sums without signs, which the processor does side by
    // side.
    let (mut even, mut odd) = (0, 0);
    for pair in coefficients.chunks_exact(2 * step).rev() {
        even = pair[0] + high_product(even, square);
        odd = pair[step] + high_product(odd, square);
    }
    let odd = high_product(odd, fraction);
    ONE.quad_sum(x.product(Quad::new(
        false,
        if x.negative { even - odd } else { even + odd },
        -128,
    )))
}

/// The logarithm to base 2, times a factor.
fn scaled_logarithm(number: Extended, factor: Quad) -> Extended {
    if number <= 0 || number.exponent() == ENDLESS {
        return number.to_f64().log2().into();
    }
    // Bring it between the roots of 1/2 and 2.
    let number = number.quad();
    let whole = number.exponent + 127 + i32::from(number.mantissa >> 120 > 0xB4);
    let near_one = number.doubled(-whole);
    let x = near_one.quad_sum(ONE.negated()).long_quotient(near_one.quad_sum(ONE));
    let natural = x.doubled(1).product(power_series(x.product(x), &OVER_NUMBERS[1..33], 2));
    Extended::from_quad(
        Extended::from(whole).quad().quad_sum(natural.product(LOG2_E)).product(factor),
    )
}

/// The sine of an angle plus some quarter turns. The x87 unit knows only 66 bits of pi.
fn shifted_sine(angle: Extended, quarters: i64) -> Quad {
    let turns = round(angle * std::f64::consts::FRAC_2_PI);
    let x = angle.quad().quad_sum(Extended::from(-turns).quad().product(HALF_PI.rounded(66)));
    if x.exponent > -128 && x.mantissa != 0 {
        // A vast angle takes two steps.
        return shifted_sine(Extended::from_quad(x), quarters + turns);
    }
    let value = match (quarters + turns) & 1 {
        0 => x.product(power_series(x.product(x).negated(), &OVER_FACTORIALS[1..], 2)),
        _ => power_series(x.product(x).negated(), &OVER_FACTORIALS, 2),
    };
    Quad { negative: value.negative != ((quarters + turns) & 2 == 2), ..value }
}

impl Extended {
    pub const PI: Extended = Extended::from_quad(HALF_PI.doubled(1));

    pub fn ln(self) -> Extended {
        scaled_logarithm(self, LN_2.rounded(64))
    }

    pub fn log2(self) -> Extended {
        scaled_logarithm(self, ONE)
    }

    pub fn log10(self) -> Extended {
        self.ln() * Extended::literal("0.43429448190325182765")
    }

    pub fn exp(self) -> Extended {
        if self.abs() > 12_000 {
            return self.to_f64().exp().into();
        }
        // The whole powers of 2 are taken out in two parts, of which the first is exact.
        let whole = Extended::from(round(self * Extended::from_quad(LOG2_E)));
        let rest = self - whole * 0.693_147_180_369_123_8 - whole * 1.908_214_929_270_587_7e-10;
        let x = (rest * Extended::from_quad(LOG2_E)).quad().product(LN_2);
        let less_one = Extended::from_quad(x.product(power_series(x, &OVER_FACTORIALS[..18], 1)));
        Extended::from_quad((less_one + 1).quad().doubled(trunc(whole) as i32))
    }

    pub fn powi(self, exponent: i32) -> Extended {
        let mut result = Extended::from(1);
        let (mut base, mut rest) =
            (if exponent < 0 { result / self } else { self }, exponent.unsigned_abs());
        while rest > 0 {
            if rest % 2 == 1 {
                result *= base;
            }
            base *= base;
            rest /= 2;
        }
        result
    }

    pub fn powf(self, exponent: Extended) -> Extended {
        if self == 0 && exponent > 0 {
            Extended::default()
        } else if exponent.abs() <= i32::MAX && exponent.fract() == 0 {
            self.powi(trunc(exponent) as i32)
        } else {
            (exponent * self.ln()).exp()
        }
    }

    pub fn sin(self) -> Extended {
        Extended::from_quad(shifted_sine(self, 0))
    }

    pub fn cos(self) -> Extended {
        Extended::from_quad(shifted_sine(self, 1))
    }

    pub fn tan(self) -> Extended {
        Extended::from_quad(shifted_sine(self, 0).long_quotient(shifted_sine(self, 1)))
    }

    pub fn atan2(self, x: Extended) -> Extended {
        let (up, across) = (self.abs(), x.abs());
        let (small, large) = (up.min(across).quad(), up.max(across).quad());
        let (base, slope) = if small.mantissa == 0 {
            (small, small)
        } else if up.max(across) < up.min(across) * 2.4 {
            (
                HALF_PI.doubled(-1),
                small.quad_sum(large.negated()).long_quotient(small.quad_sum(large)),
            )
        } else {
            (Quad::new(false, 0, 0), small.long_quotient(large))
        };
        let series = power_series(slope.product(slope).negated(), &OVER_NUMBERS[1..], 2);
        let mut angle = base.quad_sum(slope.product(series));
        if up > across {
            angle = HALF_PI.quad_sum(angle.negated());
        }
        if x.quad().negative {
            angle = HALF_PI.doubled(1).quad_sum(angle.negated());
        }
        Extended::from_quad(Quad { negative: self.quad().negative, ..angle })
    }

    pub fn atan(self) -> Extended {
        self.atan2(Extended::from(1))
    }

    pub fn asin(self) -> Extended {
        self.atan2(((-self + 1) * (self + 1)).sqrt())
    }

    pub fn acos(self) -> Extended {
        ((-self + 1) * (self + 1)).sqrt().atan2(self)
    }

    pub fn hypot(self, other: Extended) -> Extended {
        let (small, large) = (self.abs().min(other.abs()), self.abs().max(other.abs()));
        if large == 0 {
            large
        } else {
            large * (sqr(small / large) + 1).sqrt()
        }
    }

    pub fn to_radians(self) -> Extended {
        self * (Extended::PI / 180)
    }

    pub fn to_degrees(self) -> Extended {
        self * (Extended::from(180) / Extended::PI)
    }
}
