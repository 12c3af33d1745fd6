//! The checks of indexes, and those that `{$R+}` and `{$Q+}` add.
use super::*;

#[cold]
#[track_caller]
pub fn out_of_range(value: i64, low: i64, high: i64) -> ! {
    let line = panic::Location::caller().line();
    stop(201, format!("{} is outside {}..{} on line {}", value, low, high, line))
}

/// A store under `{$R+}`: the value has to fit the type of its variable.
#[track_caller]
pub fn fit<T: TryFrom<i64>>(value: i64) -> T {
    converted(value)
}

/// The same for a `qword`.
#[track_caller]
pub fn fit_unsigned<T: TryFrom<u64>>(value: u64) -> T {
    converted(value)
}

#[track_caller]
fn converted<S: Copy + fmt::Display, T: TryFrom<S>>(value: S) -> T {
    let line = panic::Location::caller().line();
    let cause = || format!("{} does not fit its type on line {}", value, line);
    T::try_from(value).unwrap_or_else(|_| stop(201, cause()))
}

/// The same for a subrange, or for an index.
#[track_caller]
pub fn within<T: Ordinal + PartialOrd>(value: T, range: RangeInclusive<T>) -> T {
    if !range.contains(&value) {
        out_of_range(value.ordinal(), range.start().ordinal(), range.end().ordinal());
    }
    value
}

/// Arithmetic under `{$Q+}`: `no_overflow(a.checked_add(b))`.
#[track_caller]
pub fn no_overflow<T>(result: Option<T>) -> T {
    let line = panic::Location::caller().line();
    result.unwrap_or_else(|| stop(215, format!("overflow on line {}", line)))
}
