//! Reading, writing and rounding `f32`, `f64` and `Extended`.
use super::*;

pub trait Float: Copy {
    /// How many digits Pascal writes in the mantissa and in the exponent.
    const DIGITS: (i32, i32);
    /// `None` for an infinity, or for what is not a number.
    fn to_quad(self) -> Option<Quad>;
    /// `None` if it is too large.
    fn to_integer(self, is_rounded: bool) -> Option<i64>;
}

impl Float for f64 {
    const DIGITS: (i32, i32) = (17, 3);

    fn to_quad(self) -> Option<Quad> {
        self.is_finite().then(|| Quad::from_f64(self))
    }

    #[inline]
    fn to_integer(self, is_rounded: bool) -> Option<i64> {
        // Adding this much leaves no room for a fraction.
        let lift = ((1_u64 << 52) as f64).copysign(self);
        let value = if is_rounded && self.abs() < lift.abs() { self + lift - lift } else { self };
        (i64::MIN as f64..i64::MAX as f64).contains(&value).then(|| value as i64)
    }
}

impl Float for f32 {
    const DIGITS: (i32, i32) = (10, 2);

    fn to_quad(self) -> Option<Quad> {
        f64::from(self).to_quad()
    }

    fn to_integer(self, is_rounded: bool) -> Option<i64> {
        f64::from(self).to_integer(is_rounded)
    }
}

impl Number for f64 {
    const IS_REAL: bool = true;

    fn parse(word: &str) -> Option<f64> {
        Some(parse_real(word.as_bytes())?.to_float(53, -1074))
    }
}

impl Number for f32 {
    const IS_REAL: bool = true;

    fn parse(word: &str) -> Option<f32> {
        Some(parse_real(word.as_bytes())?.to_float(24, -149) as f32)
    }
}

#[cold]
fn invalid_real() -> ! {
    stop(207, "a real is infinite, undefined, or too large for an integer")
}

pub fn trunc(value: impl Float) -> i64 {
    value.to_integer(false).unwrap_or_else(|| invalid_real())
}

/// A half goes to the even neighbour.
pub fn round(value: impl Float) -> i64 {
    value.to_integer(true).unwrap_or_else(|| invalid_real())
}

/// Writes a real with Pascal's digits: `{:8.2}` is `x:8:2`, and `{}` has an exponent.
pub struct Real<T>(pub T);

impl<T: Float> fmt::Display for Real<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (width, decimals) = match out.precision() {
            Some(decimals) => (0, decimals as i32),
            None => (T::DIGITS.0 + T::DIGITS.1 + 4, -1),
        };
        out.write_str(&format_real(
            self.0,
            out.width().map_or(width, |width| width as i32),
            decimals,
        ))
    }
}

/// `value:width:decimals`. Negative `decimals` choose the form with an exponent.
pub fn format_real<T: Float>(value: T, width: i32, decimals: i32) -> String {
    let value = value.to_quad().unwrap_or_else(|| invalid_real());
    let text = decimal_text(value, T::DIGITS, width, decimals);
    " ".repeat((width.clamp(0, 255) as usize).saturating_sub(text.len())) + &text
}

/// `%8.2f` of `format`, which unlike `write` drops the sign of a zero.
pub fn format_fixed<T: Float + Neg<Output = T>>(value: T, width: i32, decimals: i32) -> String {
    let text = format_real(value, 0, decimals);
    let is_minus_zero = text.starts_with('-') && text.bytes().all(|byte| b"-0.".contains(&byte));
    format_real(if is_minus_zero { -value } else { value }, width, decimals)
}
