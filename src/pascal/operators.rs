//! Operators between variables, expressions and constants, integer or real.
use super::*;

/// Implements operators for one pair of types, of which `Int<T>` stands for every integer type.
macro_rules! operators {
    ([$($generic:tt)*] $left:ty, $right:ty: $bound:ident;) => {};
    ([$($generic:tt)*] $left:ty, $right:ty: $bound:ident;
     $trait:ident $method:ident $output:ty = $function:path, $sign:expr; $($rest:tt)*) => {
        impl<$($generic)*> $trait<$right> for $left where Self: $bound, $right: $bound {
            type Output = $output;
            #[inline(always)]
            fn $method(self, right: $right) -> $output {
                $function(self, $sign, right)
            }
        }
        operators!([$($generic)*] $left, $right: $bound; $($rest)*);
    };
}

/// `+ - *` and the comparisons, computed as `$by` computes.
macro_rules! arithmetic {
    ([$($generic:tt)*] $left:ty, $right:ty => $by:ident) => {
        operators!([$($generic)*] $left, $right: Number;
            Add add <$by as Number>::Sum = $by::calculate, b'+';
            Sub sub <$by as Number>::Sum = $by::calculate, b'-';
            Mul mul <$by as Number>::Sum = $by::calculate, b'*';
        );
        impl<$($generic)*> PartialEq<$right> for $left where Self: Number, $right: Number {
            arithmetic!($by, $right, eq b'=');
        }
        impl<$($generic)*> PartialOrd<$right> for $left where Self: Number, $right: Number {
            arithmetic!($by, $right, lt b'<' gt b'>' le b'l' ge b'g');
            fn partial_cmp(&self, right: &$right) -> Option<Ordering> {
                Some((self > right).cmp(&(self < right)))
            }
        }
    };
    ($by:ident, $right:ty, $($method:ident $sign:literal)*) => {$(
        #[inline(always)]
        fn $method(&self, right: &$right) -> bool {
            $by::compare(*self, $sign, *right)
        }
    )*};
}

arithmetic!([T, R] Int<T>, R => R);
arithmetic!([T] i64, Int<T> => Value);

/// Pascal's `left div right`.
#[inline(always)]
pub fn div(left: impl Whole, right: impl Whole) -> Value {
    divide(left, b'/', right)
}

#[inline(always)]
pub fn divide(left: impl Whole, sign: u8, right: impl Whole) -> Value {
    let (dividend, divisor) = (left.value(), right.value());
    let quotient = match (left.kind(), right.kind()) {
        _ if divisor == 0 => fail(200, "division by zero"),
        (Kind::Huge, _) | (_, Kind::Huge) => (dividend as u64 / divisor as u64) as i64,
        _ if divisor == -1 && dividend == i64::MIN => fail(200, "overflow in a division"),
        _ => dividend / divisor,
    };
    let remainder = dividend.wrapping_sub(quotient.wrapping_mul(divisor));
    Int((if sign == b'/' { quotient } else { remainder }, Kind::Wide))
}

/// Bit operations alone keep the width of their operands.
#[inline(always)]
pub fn bitwise(left: impl Whole, sign: u8, right: impl Whole) -> Value {
    let (first, second) = (left.value(), right.value());
    let kind = match (left.kind(), right.kind()) {
        (Kind::Constant, kind) if wrap(first, kind).value() == first => kind,
        (kind, Kind::Constant) if wrap(second, kind).value() == second => kind,
        (kind, other) if kind as u8 == other as u8 => kind,
        _ => Kind::Wide,
    };
    match sign {
        b'&' => wrap(first & second, kind),
        b'|' => wrap(first | second, kind),
        _ => wrap(first ^ second, kind),
    }
}

// Only with: %
operators!([T, R] Int<T>, R: Whole; Rem rem Value = divide, b'%';);
// Only with: %
operators!([T] i64, Int<T>: Whole; Rem rem Value = divide, b'%';);
// Only with: ~&~
operators!([T, R] Int<T>, R: Whole; BitAnd bitand Value = bitwise, b'&';);
// Only with: ~&~
operators!([T] i64, Int<T>: Whole; BitAnd bitand Value = bitwise, b'&';);
// Only with: |~
operators!([T, R] Int<T>, R: Whole; BitOr bitor Value = bitwise, b'|';);
// Only with: |~
operators!([T] i64, Int<T>: Whole; BitOr bitor Value = bitwise, b'|';);
// Only with: ^
operators!([T, R] Int<T>, R: Whole; BitXor bitxor Value = bitwise, b'^';);
// Only with: ^
operators!([T] i64, Int<T>: Whole; BitXor bitxor Value = bitwise, b'^';);

macro_rules! unary {
    ([$($generic:tt)*] $type:ty, $trait:ident $method:ident $output:ty, |$it:ident| $body:expr) => {
        impl<$($generic)*> $trait for $type where Self: Number {
            type Output = $output;
            #[inline(always)]
            fn $method(self) -> $output {
                let $it = self;
                $body
            }
        }
    };
}

// Only with: - dec! Extended
unary!([T] Int<T>, Neg neg Value, |it| Value::calculate(0, b'-', it));
// Only with: (! ~! [! -! !!
unary!([T] Int<T>, Not not Self, |it| Self::of(wrap(!it.value(), it.kind())));
