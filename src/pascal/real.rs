//! `real`, `double` and `single`, which the processor computes.
use super::*;

/// Pascal's `real` and `double`.
#[derive(Clone, Copy, Default)]
pub struct Real(pub f64);

#[derive(Clone, Copy, Default)]
pub struct Single(pub f32);

#[inline(always)]
pub fn real(value: impl Number) -> Real {
    Real::of(value)
}

pub fn single(value: impl Number) -> Single {
    Single::of(value)
}

/// Stops, as Pascal does, where finite operands gave an infinite or undefined result.
#[inline(always)]
pub fn finite(result: f64, left: f64, right: f64) -> f64 {
    if (result * 0.0).is_nan() {
        explain_result(result, left, right);
    }
    result
}

#[cold]
#[inline(never)]
fn explain_result(result: f64, left: f64, right: f64) {
    if result.is_nan() && !left.is_nan() && !right.is_nan() {
        fail(207, "undefined real result");
    } else if left.is_finite() && right == 0.0 {
        fail(208, "real division by zero");
    } else if left.is_finite() && right.is_finite() {
        fail(205, "real overflow");
    }
}

macro_rules! floating {
    ($type:ty, $sum:ident, $rust:ty, |$it:ident| $float:expr, $of:expr) => {
        impl Number for $type {
            type Sum = $sum;
            #[inline(always)]
            fn kind(self) -> Kind {
                Kind::Float
            }
            fn value(self) -> i64 {
                self.float() as i64
            }
            #[inline(always)]
            fn of(number: impl Number) -> Self {
                let float = match number.kind() {
                    Kind::Float => number.float(),
                    // Only with: Extended
                    Kind::Long => to_double(quad(number), mem::size_of::<$rust>() < 8),
                    Kind::Huge => return $of(number.value() as u64 as $rust),
                    _ => return $of(number.value() as $rust),
                };
                if mem::size_of::<$rust>() < 8 {
                    finite(float as $rust as f64, float, 1.0);
                }
                $of(float as $rust)
            }
            #[inline(always)]
            fn float(self) -> f64 {
                let $it = self;
                $float as f64
            }
            fn magnitude(self) -> $sum {
                $sum($sum::of(self).0.abs())
            }
            #[inline(always)]
            fn calculate(left: impl Number, sign: u8, right: impl Number) -> $sum {
                let (left, right) = ($sum::of(left).0, $sum::of(right).0);
                let result = match sign {
                    b'+' => left + right,
                    b'-' => left - right,
                    b'*' => left * right,
                    _ => left / right,
                };
                $sum(finite(result as f64, left as f64, right as f64) as $rust)
            }
            #[inline(always)]
            fn compare(left: impl Number, sign: u8, right: impl Number) -> bool {
                holds!($sum::of(left).0, sign, $sum::of(right).0)
            }
        }
    };
}

floating!(Real, Real, f64, |it| it.0, Real);
floating!(f64, Real, f64, |it| it, f64::from);
floating!(Single, Single, f32, |it| it.0, Single);

/// The operators of a real type, with anything on its right, or a constant on its left.
macro_rules! real_operators {
    ($type:ident) => {
        arithmetic!([R] $type, R => $type);
        arithmetic!([] i64, $type => $type);
        arithmetic!([] f64, $type => $type);
        operators!([R] $type, R: Number; Div div $type = $type::calculate, b'/';);
        operators!([] i64, $type: Number; Div div $type = $type::calculate, b'/';);
        operators!([] f64, $type: Number; Div div $type = $type::calculate, b'/';);
    };
}

real_operators!(Real);
real_operators!(Single);
unary!([] Real, Neg neg Real, |it| Real(-it.0));
unary!([] Single, Neg neg Single, |it| Single(-it.0));

// `/` gives a real even between integers.
arithmetic!([T] f64, Int<T> => Real);
// Only with: /
operators!([T, R] Int<T>, R: Number; Div div Real = Real::calculate, b'/';);
// Only with: /
operators!([T] i64, Int<T>: Number; Div div Real = Real::calculate, b'/';);
// Only with: /
operators!([T] f64, Int<T>: Number; Div div Real = Real::calculate, b'/';);

/// The functions that keep the precision of their argument.
pub trait Floating: Number {
    type Root;
    fn root(self) -> Self::Root;
    /// To the nearest whole number with halves to even, or else towards zero.
    fn whole(self, nearest: bool) -> i64 {
        // Adding this much leaves no room for a fraction.
        const LIFT: f64 = (1u64 << 52) as f64;
        let value = self.float();
        if nearest && value.abs() < LIFT {
            return (value + LIFT.copysign(value) - LIFT.copysign(value)) as i64;
        } else if !(i64::MIN as f64..i64::MAX as f64).contains(&value) {
            fail(207, "real too large for an integer");
        }
        value as i64
    }
}

macro_rules! root {
    ([$($generic:tt)*] $type:ty, $trait:ident, $root:ident) => {
        impl<$($generic)*> $trait for $type where Self: Number {
            type Root = $root;
            fn root(self) -> $root {
                let value = $root::of(self);
                $root(finite(value.0.sqrt().into(), value.float(), 1.0) as _)
            }
        }
    };
}

root!([] Real, Floating, Real);
root!([] Single, Floating, Single);
root!([] f64, Floating, Real);
root!([] i64, Floating, Real);
root!([T] Int<T>, Floating, Real);

pub fn sqrt<N: Floating>(number: N) -> N::Root {
    number.root()
}

pub fn trunc(number: impl Floating) -> Value {
    wrap(number.whole(false), Kind::Wide)
}

pub fn round(number: impl Floating) -> Value {
    wrap(number.whole(true), Kind::Wide)
}

pub fn int(number: impl Number) -> Real {
    Real(number.float().trunc())
}

pub fn frac(number: impl Number) -> Real {
    real(number) - int(number)
}

// In doubles. Free Pascal computes these five as `extended`: see `functions.rs`.

pub fn ln(number: impl Number) -> Real {
    Real(finite(number.float().ln(), number.float(), number.float()))
}

pub fn exp(number: impl Number) -> Real {
    Real(finite(number.float().exp(), number.float(), number.float()))
}

pub fn sin(number: impl Number) -> Real {
    Real(finite(number.float().sin(), number.float(), number.float()))
}

pub fn cos(number: impl Number) -> Real {
    Real(finite(number.float().cos(), number.float(), number.float()))
}

pub fn arctan(number: impl Number) -> Real {
    Real(finite(number.float().atan(), number.float(), number.float()))
}
