//! Arrays with any bounds. A small one lies in place, and a large one on the heap.
use super::*;

/// `array![[-3..=3, b'a'..=b'z'] of Longint]` is a type, indexed as `a[(i, c)]` or by rows, `a[i][c]`.
/// `packed` is for a type of which there are many: it has no room for writes outside its bounds.
/// `open` is for a type that is passed as an open array.
#[macro_export]
macro_rules! array {
    (@ $most:literal $spare:literal [$range:expr] of $type:ty) => {
        Array<$type, { *$range.start() as i64 },
            { in_place::<$type>(*$range.end() as i64 - *$range.start() as i64 + 1, $most) },
            { (*$range.end() as i64 - *$range.start() as i64 + 1) as usize },
            { ($spare || in_place::<$type>(*$range.end() as i64 - *$range.start() as i64 + 1, $most) == 0) as usize }>
    };
    (@ $most:literal $spare:literal [$range:expr, $($rest:expr),+] of $type:ty) => {
        array![@ $most $spare [$range] of array![@ 1024 false [$($rest),+] of $type]]
    };
    (packed $($rest:tt)*) => { array![@ 1024 false $($rest)*] };
    (open $($rest:tt)*) => { array![@ 0 true $($rest)*] };
    ($($rest:tt)*) => { array![@ 256 true $($rest)*] };
}

/// How many items lie in place: all of them, if they take at most this many bytes, or none.
pub const fn in_place<T>(length: i64, most: usize) -> usize {
    length as usize * (length as usize * mem::size_of::<T>() <= most) as usize
}

#[derive(Clone)]
pub struct Array<T, const LOW: i64, const SMALL: usize, const LENGTH: usize, const HEAP: usize> {
    small: [T; SMALL],
    heap: [Dynamic<T>; HEAP],
}

macro_rules! for_arrays {
    (Array $($trait:path)?, $($body:tt)*) => {
        impl<T: Variable, const LOW: i64, const SMALL: usize, const LENGTH: usize, const HEAP: usize>
            $($trait for)? Array<T, LOW, SMALL, LENGTH, HEAP> { $($body)* }
    };
}

for_arrays! { Array Default,
    #[inline]
    fn default() -> Self {
        Array { small: [(); SMALL].map(|_| T::default()), heap: [(); HEAP].map(|_| Dynamic::new(LENGTH)) }
    }
}

for_arrays! { Array,
    /// A typed constant: `Array::of([1, 2, 3].map(longint))`.
    pub fn of(items: impl AsRef<[T]>) -> Self {
        let mut array = Self::default();
        if items.as_ref().len() != LENGTH {
            fail(201, "a constant has too many or too few items");
        }
        (LOW..).zip(items.as_ref()).for_each(|(index, item)| *array.at_mut(index) = item.clone());
        array
    }

    #[inline(always)]
    #[track_caller]
    pub fn at(&self, index: i64) -> &T {
        let offset = (index as usize).wrapping_sub(LOW as usize);
        match &self.heap[..] {
            _ if offset < SMALL => &self.small[offset],
            [heap] => heap.at(index, LOW),
            _ => (stray(index, LOW, LENGTH), T::zero()).1,
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn at_mut(&mut self, index: i64) -> &mut T {
        let offset = (index as usize).wrapping_sub(LOW as usize);
        match &mut self.heap[..] {
            _ if offset < SMALL => &mut self.small[offset],
            [heap] => heap.at_mut(index, LOW),
            _ => (stray(index, LOW, LENGTH), unkept()).1,
        }
    }
}

for_arrays! { Array Variable,
    const SIZE: usize = LENGTH * T::SIZE;
    const ALIGN: usize = T::ALIGN;
    fn visit(&mut self, start: i64, access: &mut Access) {
        match &mut self.heap[..] {
            [heap] if SMALL == 0 => heap.visit_items(start, access),
            _ => access.visit_all(start, &mut self.small),
        }
    }
}

/// The items of an `open` array, counted from 0.
pub trait Open<T> {
    fn items(&self) -> &Dynamic<T>;
    fn items_mut(&mut self) -> &mut Dynamic<T>;
}

for_arrays! { Array Open<T>,
    fn items(&self) -> &Dynamic<T> {
        &self.heap[..][0]
    }
    fn items_mut(&mut self) -> &mut Dynamic<T> {
        &mut self.heap[..][0]
    }
}

indexing!([T: Variable, I: Ordinal, const L: i64, const S: usize, const N: usize, const H: usize] Array<T, L, S, N, H>,
    I => T, |it, index| it.at(index.ordinal()), it.at_mut(index.ordinal())
);

/// A column past the end of its row is in the next row, as in Pascal's memory.
#[inline(always)]
#[track_caller]
pub fn carried(row: i64, column: i64, low: i64, width: usize) -> (i64, i64) {
    let offset = column.wrapping_sub(low);
    if (offset as usize) < width {
        return (row, column);
    } else if !is_on(NO_RANGE_CHECKS) {
        stray(column, low, width);
    }
    (row.wrapping_add(offset.div_euclid(width as i64)), low + offset.rem_euclid(width as i64))
}

indexing!([I: Ordinal, J: Ordinal, T: Variable, const L: i64, const S: usize, const N: usize, const H: usize, const LOW: i64, const SMALL: usize, const WIDTH: usize, const HEAP: usize] Array<Array<T, LOW, SMALL, WIDTH, HEAP>, L, S, N, H>,
    (I, J) => T, |it, (i, j)| {
        let (i, j) = carried(i.ordinal(), j.ordinal(), LOW, WIDTH);
        it.at(i).at(j)
    }, {
        let (i, j) = carried(i.ordinal(), j.ordinal(), LOW, WIDTH);
        it.at_mut(i).at_mut(j)
    }
);
