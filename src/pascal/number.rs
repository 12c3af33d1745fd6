//! Integers. As in Pascal, an expression is computed in 64 bits and wraps to a variable's width
//! when it is stored. Here the store is a cast: `a = longint(a * a)`.
use super::*;

/// An integer variable, or the result of an integer expression.
#[derive(Clone, Copy, Default)]
pub struct Int<T>(pub T);

/// The result of an integer expression. Only a cast turns it into a variable's type.
pub type Value = Int<(i64, Kind)>;

/// What Pascal takes a number to be: a constant, signed or unsigned in 32 bits, an `int64`, a
/// `qword`, a real or an `extended`. The optimiser knows it at each use, so a test costs nothing.
#[derive(Clone, Copy)]
pub enum Kind {
    Constant,
    Signed,
    Unsigned,
    Wide,
    Huge,
    Float,
    Long,
}

/// A comparison. `l` and `g` stand for `<=` and `>=`. As a generic function, this would make
/// calls in a build without optimisation.
macro_rules! holds {
    ($left:expr, $sign:expr, $right:expr) => {
        match $sign {
            b'<' => $left < $right,
            b'>' => $left > $right,
            b'l' => $left <= $right,
            b'g' => $left >= $right,
            _ => $left == $right,
        }
    };
}

pub trait Number: Copy {
    /// The type of an integer plus this.
    type Sum: Number;
    fn kind(self) -> Kind;
    /// An integer's 64 bits. Also for `match`, which is Pascal's `case`.
    fn value(self) -> i64;
    /// Converts as an assignment does.
    fn of(number: impl Number) -> Self;
    fn float(self) -> f64 {
        self.wide() as f64
    }
    #[inline(always)]
    fn wide(self) -> i128 {
        match self.kind() {
            Kind::Huge => self.value() as u64 as i128,
            _ => self.value() as i128,
        }
    }
    fn magnitude(self) -> Self::Sum {
        Number::of(int64(self.value().wrapping_abs()))
    }
    /// The operands are first converted to this kind of number.
    #[inline(always)]
    fn calculate(left: impl Number, sign: u8, right: impl Number) -> Self::Sum {
        let result: Int64 = Int(match sign {
            b'+' => left.value().wrapping_add(right.value()),
            b'-' => left.value().wrapping_sub(right.value()),
            _ => left.value().wrapping_mul(right.value()),
        });
        Number::of(result)
    }
    #[inline(always)]
    fn compare(left: impl Number, sign: u8, right: impl Number) -> bool {
        holds!(left.wide(), sign, right.wide())
    }
}

pub trait Whole: Number {}

macro_rules! whole {
    ($type:ty, |$it:ident| $kind:expr, $value:expr, $of:expr) => {
        impl Whole for $type {}
        impl Number for $type {
            type Sum = Value;
            #[inline(always)]
            fn kind(self) -> Kind {
                let $it = self;
                $kind
            }
            #[inline(always)]
            fn value(self) -> i64 {
                let $it = self;
                $value
            }
            #[inline(always)]
            fn of($it: impl Number) -> Self {
                $of
            }
        }
    };
    ($type:ty, $kind:ident) => {
        whole!($type, |_it| Kind::$kind, _it.0 as i64, Int(_it.value() as _));
    };
}

whole!(i64, |_it| Kind::Constant, _it, _it.value());
whole!(Value, |it| (it.0).1, (it.0).0, Int((it.value(), narrow_or_wide(it.kind()))));
whole!(Shortint, Signed);
whole!(Byte, Unsigned);
whole!(Integer, Signed);
whole!(Word, Unsigned);
whole!(Longint, Signed);
whole!(Cardinal, Unsigned);
whole!(Int64, Wide);
whole!(Qword, Huge);

/// A result is never taken for a `qword`: where that matters, cast it.
#[inline(always)]
fn narrow_or_wide(kind: Kind) -> Kind {
    match kind {
        Kind::Huge => Kind::Wide,
        _ => kind,
    }
}

pub type Shortint = Int<i8>;
pub type Byte = Int<u8>;
pub type Integer = Int<i16>;
pub type Word = Int<u16>;
pub type Longint = Int<i32>;
pub type Cardinal = Int<u32>;
pub type Int64 = Int<i64>;
pub type Qword = Int<u64>;

#[inline(always)]
pub fn shortint(value: impl Whole) -> Shortint {
    Int(value.value() as _)
}

#[inline(always)]
pub fn byte(value: impl Whole) -> Byte {
    Int(value.value() as _)
}

#[inline(always)]
pub fn integer(value: impl Whole) -> Integer {
    Int(value.value() as _)
}

#[inline(always)]
pub fn word(value: impl Whole) -> Word {
    Int(value.value() as _)
}

#[inline(always)]
pub fn longint(value: impl Whole) -> Longint {
    Int(value.value() as _)
}

#[inline(always)]
pub fn cardinal(value: impl Whole) -> Cardinal {
    Int(value.value() as _)
}

#[inline(always)]
pub fn int64(value: impl Whole) -> Int64 {
    Int(value.value() as _)
}

#[inline(always)]
pub fn qword(value: impl Whole) -> Qword {
    Int(value.value() as _)
}

/// Cuts a value to the width of a kind.
#[inline(always)]
pub fn wrap(value: i64, kind: Kind) -> Value {
    match kind {
        Kind::Signed => Int((value as i32 as i64, kind)),
        Kind::Unsigned => Int((value as u32 as i64, kind)),
        _ => Int((value, narrow_or_wide(kind))),
    }
}

pub type Char = u8;

/// Whatever can index an array, count a loop or be in a set.
pub trait Ordinal: Copy {
    fn ordinal(self) -> i64;
    fn from_ordinal(ordinal: i64) -> Self;
}

macro_rules! ordinal {
    ($trait:ident [$($generic:tt)*] $type:ty $(: $bound:ident)?, |$it:ident| $ordinal:expr, $from:expr) => {
        impl<$($generic)*> $trait for $type $(where Self: $bound)? {
            #[inline(always)]
            fn ordinal(self) -> i64 {
                let $it = self;
                $ordinal
            }
            #[inline(always)]
            fn from_ordinal($it: i64) -> Self {
                $from
            }
        }
    };
}

ordinal!(Ordinal [T] Int<T>: Whole, |it| it.value(), Self::of(Ordinal::ordinal(it)));
ordinal!(Ordinal [] i64, |it| it, Ordinal::ordinal(it));
ordinal!(Ordinal [] i32, |it| it as i64, Ordinal::ordinal(it) as i32);
ordinal!(Ordinal [] u8, |it| it as i64, Ordinal::ordinal(it) as u8);
ordinal!(Ordinal [] bool, |it| it as i64, Ordinal::ordinal(it) != 0);
