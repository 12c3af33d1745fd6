//! `+`, `-`, `*`, `/` and `sqrt` for `Extended`, each rounded once, as the x87 unit does.
use super::*;

macro_rules! operators {
    (Extended with $($trait:ident $method:ident, $assign:ident $update:ident => $function:ident;)*) => {$(
        impl<T: Into<Extended>> $trait<T> for Extended {
            type Output = Extended;
            #[inline(always)]
            fn $method(self, other: T) -> Extended {
                $function(self, other.into())
            }
        }

        impl<T: Into<Extended>> $assign<T> for Extended {
            #[inline(always)]
            fn $update(&mut self, other: T) {
                *self = $function(*self, other.into())
            }
        }
    )*};
}

operators!(Extended with
    Add add, AddAssign add_assign => extended_sum;
    Sub sub, SubAssign sub_assign => extended_difference;
    Mul mul, MulAssign mul_assign => extended_product;
    Div div, DivAssign div_assign => extended_quotient;
);

impl Neg for Extended {
    type Output = Extended;
    #[inline(always)]
    fn neg(self) -> Extended {
        Extended { top: self.top ^ 0x8000, ..self }
    }
}

/// Rounds to the `high` half, whose top bit is set. A half goes to the even neighbour.
#[inline(always)]
fn nearest_extended(sign: u16, exponent: i32, high: u64, low: u64) -> Extended {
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
    Extended::from_quad(Quad::new(sign != 0, bits, exponent - BIAS))
}

/// Beside an infinity or over a zero, only signs and zeros matter, and doubles have the same rules.
#[cold]
fn special_result(left: Extended, right: Extended, operation: fn(f64, f64) -> f64) -> Extended {
    let [left, right] = [left, right].map(|number| match number.exponent() {
        0 | ENDLESS => number.to_f64(),
        _ => 1_f64.copysign(number.to_f64()),
    });
    operation(left, right).into()
}

#[inline(always)]
fn extended_sum(left: Extended, right: Extended) -> Extended {
    // Each part is chosen by itself, so that all stay in registers.
    let is_less = left.abs().rank() < right.abs().rank();
    let large = if is_less { right.mantissa } else { left.mantissa };
    let small = if is_less { left.mantissa } else { right.mantissa };
    let top = if is_less { right.top } else { left.top };
    let (sign, exponent) = (top & 0x8000, i32::from(top) & ENDLESS);
    // The smaller, shifted into line. A bit that falls off leaves a trace, so that rounding comes
    // out right, and under a quarter of the last place nothing counts.
    let (high, low) = match (left.exponent() - right.exponent()).abs() {
        _ if exponent == ENDLESS => return special_result(left, right, f64::add),
        gap @ 0..=63 => (small >> gap, small << 1 << (63 - gap)),
        64 => (0, small),
        65 => (0, (small >> 1) | (small & 1)),
        _ => return Extended { mantissa: large, top },
    };
    if (left.top ^ right.top) < 0x8000 {
        let (sum, carry) = large.overflowing_add(high);
        let high = if carry { (sum >> 1) | (1 << 63) } else { sum };
        let low = if carry { (sum << 63) | u64::from(low != 0) } else { low };
        return nearest_extended(sign, exponent + i32::from(carry), high, low);
    }
    match (large.wrapping_sub(high).wrapping_sub(u64::from(low != 0)), low.wrapping_neg()) {
        (0, 0) => Extended::default(),
        (0, low) => rare_result(sign, exponent, 0, low),
        (high, low) => {
            let shift = high.leading_zeros();
            let high = (high << shift) | (low >> 1 >> (63 - shift));
            nearest_extended(sign, exponent - shift as i32, high, low << shift)
        }
    }
}

#[inline(always)]
fn extended_difference(left: Extended, right: Extended) -> Extended {
    extended_sum(left, -right)
}

#[inline(always)]
fn extended_product(left: Extended, right: Extended) -> Extended {
    if left.exponent() == ENDLESS || right.exponent() == ENDLESS {
        return special_result(left, right, f64::mul);
    }
    let product = u128::from(left.mantissa) * u128::from(right.mantissa);
    let is_full = product >> 127 == 1;
    let exponent = left.exponent() + right.exponent() - 16_383 + i32::from(is_full);
    let bits = product + (product & u128::from(is_full).wrapping_sub(1));
    nearest_extended((left.top ^ right.top) & 0x8000, exponent, (bits >> 64) as u64, bits as u64)
}

#[inline]
fn extended_quotient(left: Extended, right: Extended) -> Extended {
    if left.exponent() == ENDLESS || right.exponent() == ENDLESS || right.mantissa == 0 {
        return special_result(left, right, f64::div);
    }
    Extended::from_quad(left.quad().short_quotient(right.quad()))
}

impl Extended {
    #[inline]
    pub fn sqrt(self) -> Extended {
        if self.top >= ENDLESS as u16 || self.mantissa == 0 {
            return special_result(self, self, |number, _| number.sqrt());
        }
        let square = self.quad().mantissa >> (self.quad().exponent & 1);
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
        Extended { mantissa: root, top: ((self.exponent() + 16_383) / 2) as u16 }
    }
}
