//! Logarithms and angles as `extended`. Each takes Free Pascal's steps, and where that step is an
//! instruction of the x87 unit, rounds a result of 90 bits. A port imports them under Pascal's
//! names: `use pascal::extended_ln as ln`.
use super::*;

const LN_2: Quad = Quad::new(false, 0xB172_17F7_D1CF_79AB_C9E3_B398_03F2_F6AF, -128);
const LOG2_E: Quad = Quad::new(false, 0xB8AA_3B29_5C17_F0BB_BE87_FED0_691D_3E89, -127);
const HALF_PI: Quad = Quad::new(false, 0xC90F_DAA2_2168_C234_C4C6_628B_80DC_1CD1, -127);
const ONE: Quad = Quad::new(false, 1, 0);
pub const PI: Extended = pack(doubled(HALF_PI, 1).rounded(64));

const fn doubled(number: Quad, times: i32) -> Quad {
    Quad { exponent: number.exponent + times, ..number }
}

fn negated(number: Quad) -> Quad {
    Quad { negative: !number.negative, ..number }
}

fn ratio(left: Quad, right: Quad) -> Quad {
    let first = quad_quotient(left, right);
    quad_sum(first, quad_quotient(quad_sum(left, negated(first.times(right))), right))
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
fn series(x: Quad, coefficients: &[u128], step: usize) -> Quad {
    let fraction = x.mantissa.checked_shr((-128 - x.exponent) as u32).unwrap_or(0);
    let square = high_product(fraction, fraction);
    // The even and the odd powers are two sums without signs, which the processor does side by side.
    let (mut even, mut odd) = (0, 0);
    for pair in coefficients.chunks_exact(2 * step).rev() {
        even = pair[0] + high_product(even, square);
        odd = pair[step] + high_product(odd, square);
    }
    let odd = high_product(odd, fraction);
    quad_sum(ONE, x.times(Quad::new(false, if x.negative { even - odd } else { even + odd }, -128)))
}

fn logarithm_of_2(number: Extended) -> Quad {
    let number = quad(number);
    if number.mantissa == 0 || number.negative {
        fail(if number.mantissa == 0 { 208 } else { 207 }, "logarithm of a number below 1e-4931");
    }
    // Bring it between the roots of 1/2 and 2.
    let power = number.exponent + 127 + i32::from(number.mantissa >> 120 > 0xB4);
    let near_one = doubled(number, -power);
    let x = ratio(quad_sum(near_one, negated(ONE)), quad_sum(near_one, ONE));
    let natural = doubled(x, 1).times(series(x.times(x), &OVER_NUMBERS[1..33], 2));
    quad_sum(quad(i64::from(power)), natural.times(LOG2_E))
}

pub fn extended_ln(number: impl Number) -> Extended {
    to_extended(logarithm_of_2(extended(number)).times(LN_2.rounded(64)))
}

pub fn log2(number: impl Number) -> Extended {
    to_extended(logarithm_of_2(extended(number)))
}

pub fn log10(number: impl Number) -> Extended {
    extended_ln(number) * to_extended(ratio(LOG2_E, logarithm_of_2(extended(10))))
}

pub fn extended_exp(number: impl Number) -> Extended {
    let (number, log2_e) = (extended(number), to_extended(LOG2_E));
    if abs(number) > 12_000 {
        return if number < 0 { extended(0) } else { fail(205, "real overflow") };
    }
    // The whole powers of 2 are taken out in two parts, of which the first is exact.
    let power = round(number * log2_e);
    let rest = number - extended(power) * 0.693_147_180_369_123_8;
    let rest = (rest - extended(power) * 1.908_214_929_270_587_7e-10) * log2_e;
    let x = quad(rest).times(LN_2);
    let less_one = to_extended(x.times(series(x, &OVER_FACTORIALS[..18], 1)));
    to_extended(doubled(quad(less_one + 1), power.value() as i32))
}

/// The sine of an angle plus some quarter turns. The x87 unit knows only 66 bits of pi.
fn sine(angle: Extended, quarters: i64) -> Quad {
    let turns = round(angle * std::f64::consts::FRAC_2_PI);
    let x = quad_sum(quad(angle), quad(-turns).times(HALF_PI.rounded(66)));
    if x.exponent > -128 && x.mantissa != 0 {
        return sine(to_extended(x), quarters + turns.value()); // A vast angle takes two steps.
    }
    let value = match (quarters + turns.value()) & 1 {
        0 => x.times(series(negated(x.times(x)), &OVER_FACTORIALS[1..], 2)),
        _ => series(negated(x.times(x)), &OVER_FACTORIALS, 2),
    };
    Quad { negative: value.negative != ((quarters + turns.value()) & 2 == 2), ..value }
}

pub fn extended_sin(angle: impl Number) -> Extended {
    to_extended(sine(extended(angle), 0))
}

pub fn extended_cos(angle: impl Number) -> Extended {
    to_extended(sine(extended(angle), 1))
}

pub fn tan(angle: impl Number) -> Extended {
    to_extended(ratio(sine(extended(angle), 0), sine(extended(angle), 1)))
}

pub fn arctan2(y: impl Number, x: impl Number) -> Extended {
    let (up, across) = (abs(extended(y)), abs(extended(x)));
    let (small, large) = (quad(min(up, across)), quad(max(up, across)));
    let (base, slope) = if small.mantissa == 0 {
        (small, small)
    } else if max(up, across) < min(up, across) * 2.4 {
        (doubled(HALF_PI, -1), ratio(quad_sum(small, negated(large)), quad_sum(small, large)))
    } else {
        (quad(0), ratio(small, large))
    };
    let rest = slope.times(series(negated(slope.times(slope)), &OVER_NUMBERS[1..], 2));
    let mut angle = quad_sum(base, rest);
    if up > across {
        angle = quad_sum(HALF_PI, negated(angle));
    }
    if quad(x).negative {
        angle = quad_sum(doubled(HALF_PI, 1), negated(angle));
    }
    to_extended(Quad { negative: quad(y).negative, ..angle })
}

pub fn extended_arctan(number: impl Number) -> Extended {
    arctan2(number, 1)
}

fn other_side(side: Extended) -> Extended {
    sqrt((1 - side) * (1 + side))
}

pub fn arcsin(number: impl Number) -> Extended {
    arctan2(number, other_side(extended(number)))
}

pub fn arccos(number: impl Number) -> Extended {
    arctan2(other_side(extended(number)), number)
}

pub fn hypot(x: impl Number, y: impl Number) -> Extended {
    let (x, y) = (abs(extended(x)), abs(extended(y)));
    if max(x, y) == 0 {
        return y;
    }
    max(x, y) * sqrt(1 + sqr(min(x, y) / max(x, y)))
}

pub fn logn(base: impl Number, number: impl Number) -> Extended {
    extended_ln(number) / extended_ln(base)
}

pub fn intpower(base: impl Number, exponent: impl Whole) -> Extended {
    let mut base = if exponent.value() < 0 { 1 / extended(base) } else { extended(base) };
    let (mut result, mut rest) = (extended(1), exponent.value().unsigned_abs());
    while rest > 0 {
        if rest % 2 == 0 {
            base = sqr(base);
            rest /= 2;
        } else {
            result = result * base;
            rest -= 1;
        }
    }
    result
}

pub fn power(base: impl Number, exponent: impl Number) -> Extended {
    let exponent = extended(exponent);
    if extended(base) == 0 && exponent > 0 {
        extended(0)
    } else if abs(exponent) <= MAXLONGINT && extended_frac(exponent) == 0 {
        intpower(base, trunc(exponent))
    } else {
        extended_exp(exponent * extended_ln(base))
    }
}
