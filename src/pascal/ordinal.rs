//! Integers, characters, booleans and enumerations, and the functions on numbers that std lacks.
use super::*;

/// What can index an array, or be a member of a set.
pub trait Ordinal: Copy {
    fn ordinal(self) -> i64;
}

macro_rules! ordinals {
    (Ordinal for $($type:ty),*) => {$(
        impl Ordinal for $type {
            #[inline(always)]
            fn ordinal(self) -> i64 {
                self as i64
            }
        }
    )*};
}

ordinals!(Ordinal for i8, u8, i16, u16, i32, u32, i64, u64, usize, bool);

pub trait Enumeration: Ordinal + 'static {
    const VALUES: &'static [Self];

    #[track_caller]
    fn from_ordinal(ordinal: impl Ordinal) -> Self {
        let [first, last] = [0, Self::VALUES.len() - 1].map(|end| Self::VALUES[end].ordinal());
        let found = Self::VALUES.iter().find(|value| value.ordinal() == ordinal.ordinal());
        match found {
            Some(&value) => value,
            None => out_of_range(ordinal.ordinal(), first, last),
        }
    }
}

/// The values for a `for` loop, since std cannot step through an enum.
pub fn enumerate_values<T: Enumeration>(
    range: RangeInclusive<T>,
) -> impl DoubleEndedIterator<Item = T> {
    let range = range.start().ordinal()..=range.end().ordinal();
    T::VALUES.iter().copied().filter(move |value| range.contains(&value.ordinal()))
}

/// Pascal's `shr` shifts zeros in, even into a negative number.
pub fn shr32(value: i32, count: impl Ordinal) -> i32 {
    (value as u32).wrapping_shr(count.ordinal() as u32) as i32
}

pub fn shr64(value: i64, count: impl Ordinal) -> i64 {
    (value as u64).wrapping_shr(count.ordinal() as u32) as i64
}

/// `(left + right) div 2`, without overflow.
pub fn midpoint(left: i32, right: i32) -> i32 {
    ((i64::from(left) + i64::from(right)) / 2) as i32
}

pub fn sqr<T: Copy + Mul<Output = T>>(value: T) -> T {
    value * value
}

/// Unlike std's, these two take reals as well.
pub fn min<T: PartialOrd>(left: T, right: T) -> T {
    if left < right {
        left
    } else {
        right
    }
}

pub fn max<T: PartialOrd>(left: T, right: T) -> T {
    if left > right {
        left
    } else {
        right
    }
}

pub fn sign<T: PartialOrd + Default>(value: T) -> i8 {
    i8::from(value > T::default()) - i8::from(value < T::default())
}

/// Both values are computed, as in Pascal.
pub fn if_then<T>(condition: bool, first: T, second: T) -> T {
    if condition {
        first
    } else {
        second
    }
}
