//! The standard functions on numbers and characters, and counting loops.
use super::*;

pub const MAXINT: i64 = 32_767;
pub const MAXLONGINT: i64 = 2_147_483_647;

/// The values of a `for` loop's counter.
pub struct Counter<T> {
    next: T,
    last: T,
    step: i64,
    is_done: bool,
}

impl<T: Ordinal> Iterator for Counter<T> {
    type Item = T;
    /// Testing the value in hand, as Pascal does, shows the optimiser that the counter never wraps.
    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        if self.is_done {
            return None;
        }
        let (value, last) = (self.next.ordinal(), self.last.ordinal());
        self.is_done = if self.step > 0 { value >= last } else { value <= last };
        self.next = T::from_ordinal(value.wrapping_add(self.step));
        Some(T::from_ordinal(value))
    }
}

/// `for i := first to last`, or with a `step` of -1 `downto`, for a counter of any type.
#[inline(always)]
pub fn counting<T: Ordinal>(next: T, last: T, step: i64) -> Counter<T> {
    let is_done =
        if step > 0 { next.ordinal() > last.ordinal() } else { next.ordinal() < last.ordinal() };
    Counter { next, last, step, is_done }
}

/// `for i := first to last`. The counter is a `longint`.
#[inline(always)]
pub fn to(first: impl Whole, last: impl Whole) -> Counter<Longint> {
    counting(longint(first), longint(last), 1)
}

#[inline(always)]
pub fn downto(first: impl Whole, last: impl Whole) -> Counter<Longint> {
    counting(longint(first), longint(last), -1)
}

/// The width of a shift. A constant is as narrow as it can be, unless the count is one too.
#[inline(always)]
fn shift(value: impl Whole, is_left: bool, count: impl Whole) -> Value {
    let kind = match (value.value(), value.kind(), count.kind()) {
        (_, Kind::Constant, Kind::Constant) => Kind::Wide,
        (0x80..=0xFF | 0x8000..=0xFFFF | 0x8000_0000..=0xFFFF_FFFF, Kind::Constant, _) => {
            Kind::Unsigned
        }
        (-0x8000_0000..=0x7FFF_FFFF, Kind::Constant, _) => Kind::Signed,
        (_, Kind::Constant | Kind::Huge, _) => Kind::Wide,
        (_, kind, _) => kind,
    };
    let bits = if matches!(kind, Kind::Wide) { 64 } else { 32 };
    let (unsigned, count) =
        (value.value() as u64 & (!0 >> (64 - bits)), count.value() & (bits - 1));
    wrap(if is_left { unsigned << count } else { unsigned >> count } as i64, kind)
}

#[inline(always)]
pub fn shl(value: impl Whole, count: impl Whole) -> Value {
    shift(value, true, count)
}

/// Zeros are shifted in, even into a negative number.
#[inline(always)]
pub fn shr(value: impl Whole, count: impl Whole) -> Value {
    shift(value, false, count)
}

/// `sqr` and `abs` stay in 32 bits for a `longint` or less.
#[inline(always)]
fn same_width<N: Number>(number: N, result: N::Sum) -> N::Sum {
    match number.kind() {
        Kind::Signed | Kind::Unsigned => Number::of(wrap(result.value(), Kind::Signed)),
        _ => result,
    }
}

#[inline(always)]
pub fn sqr<N: Number>(number: N) -> N::Sum {
    same_width(number, N::calculate(number, b'*', number))
}

#[inline(always)]
pub fn abs<N: Number>(number: N) -> N::Sum {
    same_width(number, number.magnitude())
}

#[inline(always)]
pub fn min<L: Number + Add<R> + PartialOrd<R>, R: Number>(left: L, right: R) -> L::Output
where
    L::Output: Number,
{
    if left < right {
        Number::of(left)
    } else {
        Number::of(right)
    }
}

#[inline(always)]
pub fn max<L: Number + Add<R> + PartialOrd<R>, R: Number>(left: L, right: R) -> L::Output
where
    L::Output: Number,
{
    if left > right {
        Number::of(left)
    } else {
        Number::of(right)
    }
}

pub fn sign<N: Number>(number: N) -> Shortint {
    Int(i8::from(N::compare(number, b'>', 0)) - i8::from(N::compare(number, b'<', 0)))
}

pub fn floor<N: Floating>(number: N) -> Value {
    trunc(number) - i64::from(N::compare(number, b'<', trunc(number)))
}

pub fn ceil<N: Floating>(number: N) -> Value {
    trunc(number) + i64::from(N::compare(number, b'>', trunc(number)))
}

#[inline(always)]
pub fn odd(number: impl Whole) -> bool {
    number.value() & 1 == 1
}

/// For a character or a boolean.
#[inline(always)]
pub fn ord(character: impl Into<u8>) -> Byte {
    Int(character.into())
}

#[inline(always)]
pub fn chr(code: impl Whole) -> Char {
    code.value() as u8
}

/// `inc!(x)` or `inc!(x, step)`, for an integer variable.
#[macro_export]
macro_rules! inc {
    ($place:expr) => {
        inc!($place, 1)
    };
    ($place:expr, $step:expr) => {{
        let (step, place) = (int64($step), &mut $place);
        *place = Number::of(Int(place.value().wrapping_add(step.0)));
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

pub fn ifthen<T>(condition: bool, first: T, second: T) -> T {
    if condition {
        first
    } else {
        second
    }
}
