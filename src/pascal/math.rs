//! The standard functions on numbers and characters, and counting loops.
use super::*;

pub const MAXINT: i64 = 32_767;
pub const MAXLONGINT: i64 = 2_147_483_647;

/// `for i := first to last`. The counter is a `longint`.
pub fn to(first: impl Whole, last: impl Whole) -> impl DoubleEndedIterator<Item = Longint> {
    (longint(first).value()..longint(last).value() + 1).map(longint)
}

pub fn downto(first: impl Whole, last: impl Whole) -> impl Iterator<Item = Longint> {
    to(last, first).rev()
}

/// Shifts in 32 or 64 bits. A constant is as narrow as it can be, unless the count is one too.
fn shift(value: impl Whole, count: impl Whole, operation: fn(u64, i64) -> u64) -> Value {
    let kind = match value.parts() {
        (_, Constant) if count.kind() == Constant => Wide,
        (0x80..=0xFF | 0x8000..=0xFFFF | 0x8000_0000..=0xFFFF_FFFF, Constant) => Unsigned,
        (value, Constant) if longint(value) == value => Signed,
        (_, Constant) => Wide,
        (_, kind) => kind,
    };
    let bits = if kind == Wide { 64 } else { 32 };
    let unsigned = value.value() as u64 & (u64::MAX >> (64 - bits));
    wrap(operation(unsigned, count.value() & (bits - 1)) as i64, kind)
}

pub fn shl(value: impl Whole, count: impl Whole) -> Value {
    shift(value, count, Shl::shl)
}

/// Zeros are shifted in, even into a negative number.
pub fn shr(value: impl Whole, count: impl Whole) -> Value {
    shift(value, count, Shr::shr)
}

/// `sqr` and `abs` stay in 32 bits for any variable but an `int64`.
macro_rules! same_width {
    ($name:ident $whole:expr, $real:expr) => {
        pub fn $name<N: Number>(number: N) -> N::Sum {
            match number.parts() {
                (_, Float) => Number::of(checked(number, number, $real)),
                (value, Unsigned) => Number::of(wrap($whole(value), Signed)),
                (value, kind) => Number::of(wrap($whole(value), kind)),
            }
        }
    };
}
same_width!(sqr | value | i64::wrapping_mul(value, value), f64::mul);
same_width!(abs i64::wrapping_abs, |value, _| value.abs());

macro_rules! choice {
    ($name:ident $is_better:tt) => {
        pub fn $name<L: Number + Add<R> + PartialOrd<R>, R: Number>(left: L, right: R) -> L::Output
        where
            L::Output: Number,
        {
            if left $is_better right { Number::of(left) } else { Number::of(right) }
        }
    };
}
choice!(min <);
choice!(max >);

macro_rules! real_functions {
    ($($name:ident $rust:ident),*) => {$(
        pub fn $name(number: impl Number) -> Real {
            checked(number, number, |value, _| value.$rust())
        }
    )*};
}
real_functions!(sqrt sqrt, ln ln, exp exp, sin sin, cos cos, arctan atan, int trunc, frac fract);

pub fn trunc(number: impl Number) -> Value {
    if !(i64::MIN as f64..i64::MAX as f64).contains(&number.float()) {
        fail(207, "real too large for an integer");
    }
    wrap(number.float() as i64, Wide)
}

/// A half goes to the even neighbour.
pub fn round(number: impl Number) -> Value {
    let value = number.float();
    trunc(if value.fract().abs() == 0.5 { 2.0 * (value / 2.0).round() } else { value.round() })
}

pub fn odd(number: impl Whole) -> bool {
    number.value() & 1 == 1
}

/// For a character or a boolean.
pub fn ord(character: impl Into<u8>) -> Byte {
    Int(character.into())
}

pub fn chr(code: impl Whole) -> Char {
    byte(code).0
}

/// `inc!(x)` or `inc!(x, step)`, for an integer variable.
#[macro_export]
macro_rules! inc {
    ($place:expr) => {
        inc!($place, 1)
    };
    ($place:expr, $step:expr) => {{
        let (step, place) = (int64($step), &mut $place);
        *place = Number::of(*place + step);
    }};
}

#[macro_export]
macro_rules! dec {
    ($place:expr) => {
        inc!($place, -1)
    };
    ($place:expr, $step:expr) => {
        inc!($place, -int64($step))
    };
}
