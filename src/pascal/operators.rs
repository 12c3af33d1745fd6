//! Operators between variables, expressions and constants, integer or real.
use super::*;

/// Stops, as Pascal does, where finite operands gave an infinite or undefined result.
pub fn checked(left: impl Number, right: impl Number, operation: fn(f64, f64) -> f64) -> Real {
    let (left, right) = (left.float(), right.float());
    let result = operation(left, right);
    if !result.is_finite() && left.is_finite() && right.is_finite() {
        match (result.is_nan(), right == 0.0) {
            (true, _) => fail(207, "undefined real result"),
            (_, true) => fail(208, "real division by zero"),
            _ => fail(205, "real overflow"),
        }
    }
    Real(result)
}

/// Pascal's `left div right`.
pub fn div(left: impl Whole, right: impl Whole) -> Value {
    let quotient = left.value().checked_div(right.value());
    wrap(quotient.unwrap_or_else(|| fail(200, "division by zero")), Wide)
}

/// Bit operations alone keep the width of their operands.
fn bitwise(left: impl Whole, right: impl Whole, operation: fn(i64, i64) -> i64) -> Value {
    let fits = |(value, own), kind| own == kind || own == Constant && wrap(value, kind) == value;
    let kind = if left.kind() == Constant { right.kind() } else { left.kind() };
    let both_fit = fits(left.parts(), kind) && fits(right.parts(), kind);
    wrap(operation(left.value(), right.value()), if both_fit { kind } else { Wide })
}

/// Implements operators for one pair of types, of which `Int<T>` stands for every integer type.
macro_rules! operators {
    ([$($generic:tt)*] $left:ty, $right:ty: $bound:ident) => {};
    ([$($generic:tt)*] $left:ty, $right:ty: $bound:ident
     $trait:ident $method:ident $output:ty = $body:expr; $($rest:tt)*) => {
        impl<$($generic)*> $trait<$right> for $left where Self: $bound, $right: $bound {
            type Output = $output;
            fn $method(self, right: $right) -> $output {
                $body(self, right)
            }
        }
        operators!([$($generic)*] $left, $right: $bound $($rest)*);
    };
}

fn calculate<L: Number, R: Number, S: Number>(
    whole: fn(i64, i64) -> i64,
    real: fn(f64, f64) -> f64,
) -> impl Fn(L, R) -> S {
    move |left, right| match (left.parts(), right.parts()) {
        ((_, Float), _) | (_, (_, Float)) => S::of(checked(left, right, real)),
        ((left, _), (right, _)) => S::of(Int(whole(left, right))),
    }
}

/// `+ - * /` and the comparisons. `/` gives a real even between integers.
macro_rules! arithmetic {
    ($([$($generic:tt)*] $left:ty, $right:ty => $sum:ty;)*) => {$(
        operators!([$($generic)*] $left, $right: Number
            Add add $sum = calculate(i64::wrapping_add, f64::add);
            Sub sub $sum = calculate(i64::wrapping_sub, f64::sub);
            Mul mul $sum = calculate(i64::wrapping_mul, f64::mul);
            Div div Real = |left, right| checked(left, right, f64::div);
        );
        impl<$($generic)*> PartialEq<$right> for $left where Self: Number, $right: Number {
            fn eq(&self, right: &$right) -> bool {
                self.partial_cmp(right) == Some(Ordering::Equal)
            }
        }
        impl<$($generic)*> PartialOrd<$right> for $left where Self: Number, $right: Number {
            fn partial_cmp(&self, right: &$right) -> Option<Ordering> {
                match (self.parts(), right.parts()) {
                    ((_, Float), _) | (_, (_, Float)) => self.float().partial_cmp(&right.float()),
                    ((left, _), (right, _)) => left.partial_cmp(&right),
                }
            }
        }
    )*};
}
arithmetic! {
    [T, R] Int<T>, R => R::Sum;
    [R] Real, R => Real;
    [T] i64, Int<T> => Value;
    [T] f64, Int<T> => Real;
    [] i64, Real => Real;
    [] f64, Real => Real;
}

/// `mod`, `and`, `or` and `xor`.
macro_rules! integral {
    ($generic:tt $left:ty, $right:ty) => {
        operators!($generic $left, $right: Whole
            Rem rem Value = |left, right| int64(left) - div(left, right) * int64(right);
            BitAnd bitand Value = |left, right| bitwise(left, right, i64::bitand);
            BitOr bitor Value = |left, right| bitwise(left, right, i64::bitor);
            BitXor bitxor Value = |left, right| bitwise(left, right, i64::bitxor);
        );
    };
}
integral!([T, R] Int<T>, R);
integral!([T] i64, Int<T>);

macro_rules! unary {
    ([$($generic:tt)*] $type:ty, $trait:ident $method:ident $output:ty = $body:expr) => {
        impl<$($generic)*> $trait for $type where Self: Number {
            type Output = $output;
            fn $method(self) -> $output {
                $body(self)
            }
        }
    };
}
unary!([] Real, Neg neg Real = |Real(value)| Real(f64::neg(value)));
unary!([T] Int<T>, Neg neg Value = |value| 0 - Value::of(value));
unary!([T] Int<T>, Not not Self = |value: Self| Self::of(wrap(!value.parts().0, value.kind())));
