//! Numbers. As in Pascal, an integer expression is computed in 64 bits and wraps to a
//! variable's width when it is stored. Here the store is a cast: `a = longint(a * a)`.

/// An integer variable, or the result of an integer expression.
#[derive(Clone, Copy, Default)]
pub struct Int<T>(pub T);

/// Pascal's `real` and `double`.
#[derive(Clone, Copy, Default)]
pub struct Real(pub f64);

/// The result of an integer expression. Only a cast turns it into a variable's type.
pub type Value = Int<(i64, Kind)>;

/// What Pascal takes a number to be: a constant, signed or unsigned in 32 bits, 64 bits wide,
/// or a real. The optimiser knows the kind at each use, so testing it costs nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Constant,
    Signed,
    Unsigned,
    Wide,
    Float,
}
pub use self::Kind::*;

pub trait Number: Copy {
    /// The type of an integer plus this.
    type Sum: Number;

    /// The value, if it is an integer, and the kind.
    fn parts(self) -> (i64, Kind);

    /// Converts as an assignment does.
    fn of(number: impl Number) -> Self;

    fn float(self) -> f64 {
        self.parts().0 as f64
    }

    fn kind(self) -> Kind {
        self.parts().1
    }
}

pub trait Whole: Number {
    /// For `match`, which is Pascal's `case`.
    fn value(self) -> i64 {
        self.parts().0
    }
}

macro_rules! whole {
    ($type:ty, $parts:expr, $of:expr) => {
        impl Whole for $type {}
        impl Number for $type {
            type Sum = Value;
            fn parts(self) -> (i64, Kind) {
                $parts(self)
            }
            fn of(number: impl Number) -> Self {
                $of(number.parts())
            }
        }
    };
}
whole!(i64, |value| (value, Constant), |(value, _)| value);
whole!(Value, |Int(parts)| parts, Int);

macro_rules! integers {
    ($($name:ident $cast:ident $rust:ident $kind:ident;)*) => {$(
        pub type $name = Int<$rust>;
        whole!($name, |Int(value)| (value as i64, $kind), |(value, _)| Int(value as $rust));
        pub fn $cast(value: impl Whole) -> $name {
            Int::of(value)
        }
    )*};
}
integers! {
    Shortint shortint i8 Signed;
    Byte byte u8 Unsigned;
    Integer integer i16 Signed;
    Word word u16 Unsigned;
    Longint longint i32 Signed;
    Int64 int64 i64 Wide;
}

macro_rules! real {
    ($type:ty, $float:expr, $of:expr) => {
        impl Number for $type {
            type Sum = Real;
            fn parts(self) -> (i64, Kind) {
                (0, Float)
            }
            fn of(number: impl Number) -> Self {
                $of(number.float())
            }
            fn float(self) -> f64 {
                $float(self)
            }
        }
    };
}
real!(Real, |Real(value)| value, Real);
real!(f64, f64::from, f64::from);

pub fn real(value: impl Number) -> Real {
    Real::of(value)
}

/// Cuts a value to the width of a kind.
pub fn wrap(value: i64, kind: Kind) -> Value {
    let cut = match kind {
        Signed => value as i32 as i64,
        Unsigned => value as u32 as i64,
        _ => value,
    };
    Int((cut, kind))
}
