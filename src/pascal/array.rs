//! Arrays with any bounds. A small one lies in place, and a large one on the heap.
use super::*;

/// `array![[-3..=3, b'a'..=b'z'] of Longint]` is a type, indexed as `a[i][c]`.
#[macro_export]
macro_rules! array {
    ([$range:expr] of $type:ty) => {
        Array<$type, { *$range.start() as i64 },
            { share::<$type>(*$range.end() as i64 - *$range.start() as i64, true) },
            { share::<$type>(*$range.end() as i64 - *$range.start() as i64, false) }>
    };
    ([$range:expr, $($rest:expr),+] of $type:ty) => { array![[$range] of array![[$($rest),+] of $type]] };
}

/// How many items lie `in_place`, or else on the heap: all of them or none.
pub const fn share<T>(high_less_low: i64, in_place: bool) -> usize {
    let length = high_less_low as usize + 1;
    length * ((length * mem::size_of::<T>() <= 256) == in_place) as usize
}

pub struct Array<T, const LOW: i64, const SMALL: usize, const LARGE: usize> {
    small: [T; SMALL],
    large: Box<[T; LARGE]>,
}

/// Whatever can index an array: an integer, a character or a boolean.
pub trait Ordinal: Copy {
    fn ordinal(self) -> i64;
}

impl<T> Ordinal for Int<T>
where
    Self: Whole,
{
    fn ordinal(self) -> i64 {
        self.value()
    }
}

macro_rules! ordinals {
    ($($type:ty),*) => {$(
        impl Ordinal for $type {
            fn ordinal(self) -> i64 {
                self.into()
            }
        }
    )*};
}
ordinals!(i64, i32, Char, bool);

/// Where `index` is among `length` items that are numbered from `low`.
#[inline]
#[track_caller]
pub fn offset(index: i64, low: i64, length: usize) -> usize {
    if index.wrapping_sub(low) as u64 >= length as u64 {
        out_of_range(index, low, low + length as i64 - 1);
    }
    (index - low) as usize
}

#[track_caller]
fn out_of_range(index: i64, low: i64, high: i64) -> ! {
    let line = panic::Location::caller().line();
    fail(201, &format!("index {} is outside {}..{} on line {}", index, low, high, line))
}

macro_rules! implement {
    ([$($generic:tt)*] $($trait:path)?, $($body:tt)*) => {
        impl<T: Variable, $($generic)* const LOW: i64, const SMALL: usize, const LARGE: usize>
            $($trait for)? Array<T, LOW, SMALL, LARGE> { $($body)* }
    };
}

implement! { [],
    /// A typed constant: `Table::of([1, 2, 3].map(longint))`.
    pub fn of(items: impl AsRef<[T]>) -> Self {
        let items = items.as_ref();
        Self::from_parts(|index| items[index].clone(), items[SMALL..].to_vec())
    }

    // Never builds the large part on the stack, as `Box::new` would.
    fn from_parts(small: impl Fn(usize) -> T, large: Vec<T>) -> Self {
        let mut indexes = 0..;
        let small = [(); SMALL].map(|_| small(indexes.next().unwrap_or(0)));
        match Box::try_from(large.into_boxed_slice()) {
            Ok(large) => Array { small, large },
            Err(_) => fail(201, "a constant has too many or too few items"),
        }
    }
}

implement! { [] Default,
    fn default() -> Self {
        Self::from_parts(|_| T::default(), if LARGE > 0 { T::zeros(LARGE) } else { Vec::new() })
    }
}

implement! { [] Clone,
    fn clone(&self) -> Self {
        Self::from_parts(|index| self.small[index].clone(), self.large.to_vec())
    }
}

implement! { [] Variable,
    const SIZE: usize = (SMALL + LARGE) * T::SIZE;
    fn fill(&mut self, count: usize, byte: u8) {
        let items: &mut [T] = if SMALL > 0 { &mut self.small } else { &mut *self.large };
        let (whole, rest) = items.split_at_mut(count.min(Self::SIZE) / T::SIZE);
        whole.iter_mut().for_each(|item| item.fill(T::SIZE, byte));
        rest.iter_mut().take(1).for_each(|item| item.fill(count % T::SIZE, byte));
    }
}

implement! { [I: Ordinal,] Index<I>,
    type Output = T;
    #[track_caller]
    fn index(&self, index: I) -> &T {
        let offset = offset(index.ordinal(), LOW, SMALL + LARGE);
        if SMALL > 0 { &self.small[offset] } else { &self.large[offset] }
    }
}

implement! { [I: Ordinal,] IndexMut<I>,
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut T {
        let offset = offset(index.ordinal(), LOW, SMALL + LARGE);
        if SMALL > 0 { &mut self.small[offset] } else { &mut self.large[offset] }
    }
}
