//! What `{$R+}`, `{$Q+}` and `{$C+}` add to a program.
use super::*;

/// The value, which must be within the bounds.
#[inline(always)]
#[track_caller]
pub fn within<N: Ordinal>(value: N, low: impl Ordinal, high: impl Ordinal) -> N {
    if value.ordinal() < low.ordinal() || value.ordinal() > high.ordinal() {
        out_of_range(201, value.ordinal().into());
    }
    value
}

/// The cast of a store under `{$R+}`: `fit::<Byte>(a + 1)`. Mostly the variable gives the type.
#[inline(always)]
#[track_caller]
pub fn fit<N: Whole>(value: impl Whole) -> N {
    if N::of(value).wide() != value.wide() {
        out_of_range(201, value.wide());
    }
    N::of(value)
}

#[cold]
#[track_caller]
fn out_of_range(number: i64, value: i128) -> ! {
    let line = panic::Location::caller().line();
    fail(number, &format!("{} is out of range on line {}", value, line))
}

/// `left + right`, `-` or `*` under `{$Q+}`, as a `qword` if either is one.
#[inline(always)]
#[track_caller]
pub fn checked(left: impl Whole, sign: char, right: impl Whole) -> Value {
    let exact = match sign {
        '+' => left.wide() + right.wide(),
        '-' => left.wide() - right.wide(),
        _ => left.wide().wrapping_mul(right.wide()),
    };
    let is_huge = matches!((left.kind(), right.kind()), (Kind::Huge, _) | (_, Kind::Huge));
    if exact != if is_huge { i128::from(exact as u64) } else { i128::from(exact as i64) } {
        out_of_range(215, exact);
    }
    wrap(exact as i64, Kind::Wide)
}

#[track_caller]
pub fn assert(condition: bool) {
    if !condition {
        fail(227, &format!("an assertion failed on line {}", panic::Location::caller().line()));
    }
}
