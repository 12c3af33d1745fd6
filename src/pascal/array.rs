//! Arrays with any bounds, and what an index outside them does.
use super::*;

/// `array![[-3..=3, b'a'..=b'z'] of Longint]` is a type, indexed as `a[(i, c)]` or by rows, `a[i][c]`.
/// `packed` is for a small type of which there are many: it has little or no room for strays.
/// `lazy` costs only as much as is used, which suits a large local, and can be an open array.
/// `paged` is for a vast array of records or strings, of which scattered parts may be used.
#[macro_export]
macro_rules! array {
    ($($kind:ident)? [$range:expr, $($rest:expr),+] of $type:ty) => {
        array![$($kind)? [$range] of array![packed [$($rest),+] of $type]]
    };
    ($($kind:ident)? [$range:expr] of $type:ty) => {
        array![@ [$($kind)?] $type, *$range.start() as i64,
            (*$range.end() as i64 - *$range.start() as i64 + 1) as usize, 0]
    };
    // Only with: lazy
    (@ [lazy] $type:ty, $low:expr, $length:expr, $room:expr) => {
        Array<Dynamic<$type>, { $low }, { $length }, { margin($length) + $room }>
    };
    // Only with: paged
    (@ [paged] $type:ty, $low:expr, $length:expr, $room:expr) => {
        Array<Paged<$type, { page_length(<$type>::SIZE) },
            { ($length + 2 * (margin($length) + $room)) / page_length(<$type>::SIZE) + 2 }>,
            { $low }, { $length }, { margin($length) + $room }>
    };
    (@ [packed] $type:ty, $low:expr, $length:expr, $room:expr) => {
        Array<array![# $type, $length + $length / 32 * 2], { $low }, { $length },
            { MARGIN + margin($length) + $room }>
    };
    (@ [] $type:ty, $low:expr, $length:expr, $room:expr) => {
        Array<array![# $type, $length + 2 * (margin($length) + $room)], { $low }, { $length },
            { margin($length) + $room }>
    };
    (# $type:ty, $count:expr) => {
        Fixed<$type, { $count }, { $count * is_small::<$type>($count) }, { 1 - is_small::<$type>($count) }>
    };
}

pub const MARGIN: usize = 256;

/// How many items on each side of an array are "just outside".
pub const fn margin(length: usize) -> usize {
    match length {
        0..=64 => 16,
        65..=0x3_FFFF => MARGIN + length / 4,
        _ => 0x1_0000,
    }
}

pub const fn is_small<T>(count: usize) -> usize {
    (count * mem::size_of::<T>() <= 1024) as usize
}

#[track_caller]
fn stray(index: i64, low: i64, length: usize) -> String {
    let (high, line) = (low + length as i64 - 1, panic::Location::caller().line());
    format!("index {} is outside {}..{} on line {}", index, low, high, line)
}

#[cold]
#[track_caller]
pub fn outside(index: i64, low: i64, length: usize) -> ! {
    fail(201, &stray(index, low, length))
}

static HAS_STRAYED: AtomicU8 = AtomicU8::new(0);

/// Where an item outside `length` that start at `low` is kept: after them, in the order one past the
/// end, one before the start, two past the end, and so on. Stops if it is far outside.
#[inline(always)]
#[track_caller]
#[allow(unreachable_code)] // A port that checks ranges is the quicker for knowing that this stops.
pub fn slot(index: i64, low: i64, length: usize, margin: usize) -> usize {
    // Only with: NO_RANGE_CHECKS) NO_RANGE_CHECKS~
    return stray_slot(index, low, length, margin);
    outside(index, low, length)
}

#[cold]
#[inline(never)]
#[track_caller]
fn stray_slot(index: i64, low: i64, length: usize, margin: usize) -> usize {
    let (offset, ring) = (index.wrapping_sub(low) as usize, length + 2 * margin);
    if !is_on(NO_RANGE_CHECKS) || offset.wrapping_add(margin) >= ring {
        outside(index, low, length);
    } else if HAS_STRAYED.swap(1, Relaxed) == 0 {
        eprintln!("Warning: {}; going on as if the array were wider", stray(index, low, length));
    }
    length + if index < low { 2 * (low - index) as usize - 1 } else { 2 * (offset - length) }
}

/// Where a write outside goes if there is nowhere to keep it. Each one leaks, so they are counted.
#[cold]
pub fn unkept<T: Default>() -> &'static mut T {
    static COUNT: ::std::sync::atomic::AtomicU32 = ::std::sync::atomic::AtomicU32::new(0);
    if COUNT.fetch_add(1, Relaxed) > 1 << 20 {
        fail(201, "a million writes outside a string or a small array");
    }
    Box::leak(Box::default())
}

/// What holds the items of an array.
pub trait Store: Clone + 'static {
    type Item: Variable;
    fn zeroed(length: usize) -> Self;
    #[track_caller]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &Self::Item;
    #[track_caller]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut Self::Item;
    fn visit_items(&mut self, length: usize, start: i64, access: &mut Access);
}

/// `COUNT` items, margins included. They lie in place if they are small, and otherwise on the heap.
pub struct Fixed<T, const COUNT: usize, const SMALL: usize, const HEAP: usize> {
    small: [T; SMALL],
    heap: [Box<[T; COUNT]>; HEAP],
}

/// The strays of a `packed` array share what little room it has.
#[inline(always)]
fn stray_offset(slot: usize, length: usize, count: usize) -> usize {
    length + slot.wrapping_sub(length) % (count - length).max(1)
}

/// Unlike `Box::new` and `clone`, this never puts the items on the stack.
pub fn boxed<T, const COUNT: usize>(items: Vec<T>) -> Box<[T; COUNT]> {
    ::std::convert::TryFrom::try_from(items.into_boxed_slice()).ok().unwrap()
}

impl<T: Clone, const C: usize, const S: usize, const H: usize> Clone for Fixed<T, C, S, H> {
    #[inline]
    fn clone(&self) -> Self {
        Fixed { small: self.small.clone(), heap: [0; H].map(|at| boxed(self.heap[at].to_vec())) }
    }
}

#[allow(unconditional_panic)] // For the one of `small` and `heap` that is empty, and never used.
impl<T: Variable, const C: usize, const S: usize, const H: usize> Store for Fixed<T, C, S, H> {
    type Item = T;

    #[inline]
    fn zeroed(_: usize) -> Self {
        Fixed { small: [(); S].map(|_| T::default()), heap: [(); H].map(|_| boxed(T::zeros(C))) }
    }

    #[inline(always)]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
        let mut offset = index.wrapping_sub(low) as usize;
        if offset >= length {
            offset = stray_offset(slot(index, low, length, margin), length, C);
            if C == length {
                return T::zero();
            }
        }
        if H == 0 {
            &self.small[offset]
        } else {
            &self.heap[0][offset]
        }
    }

    #[inline(always)]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
        let mut offset = index.wrapping_sub(low) as usize;
        if offset >= length {
            offset = stray_offset(slot(index, low, length, margin), length, C);
            if C == length {
                return unkept();
            }
        }
        if H == 0 {
            &mut self.small[offset]
        } else {
            &mut self.heap[0][offset]
        }
    }

    #[inline]
    fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
        match &mut self.heap[..] {
            // Fresh zeros take no time or memory until they are used.
            [_] if C * T::SIZE > 1 << 19
                && access.fills::<T>(start, length)
                && access.is_zero() =>
            {
                *self = Self::zeroed(C)
            }
            [heap] => access.visit_all(start, &mut heap[..length]),
            _ => access.visit_all(start, &mut self.small[..length]),
        }
    }
}

/// The store of a `lazy` array is what stands for it as an open array.
#[derive(Clone)]
pub struct Array<S, const LOW: i64, const LENGTH: usize, const WIDER: usize>(pub S);

impl<S: Store, const L: i64, const N: usize, const W: usize> Default for Array<S, L, N, W> {
    #[inline]
    fn default() -> Self {
        Array(S::zeroed(N))
    }
}

impl<S: Store, const L: i64, const N: usize, const W: usize> Array<S, L, N, W> {
    /// A typed constant: `Array::of([1, 2, 3].map(longint))`.
    pub fn of(items: impl AsRef<[S::Item]>) -> Self {
        let mut array = Self::default();
        if items.as_ref().len() != N {
            fail(201, "a constant has too many or too few items");
        }
        (L..).zip(items.as_ref()).for_each(|(index, item)| array[index] = item.clone());
        array
    }

    /// The same for a long one, over which rustc would take minutes: `Array::mapped(&[1, 2], longint)`.
    pub fn mapped<U: Copy>(literals: &[U], cast: impl Fn(U) -> S::Item) -> Self {
        Self::of(literals.iter().copied().map(cast).collect::<Vec<_>>())
    }
}

impl<S: Store, const L: i64, const N: usize, const W: usize> Variable for Array<S, L, N, W> {
    const SIZE: usize = N * S::Item::SIZE;
    const ALIGN: usize = S::Item::ALIGN;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        self.0.visit_items(N, start, access)
    }
}

macro_rules! indexing {
    ([$($generic:tt)*] $type:ty, $index:ty => $item:ty, |$it:ident, $at:tt| $read:expr, $write:expr) => {
        impl<$($generic)*> Index<$index> for $type {
            type Output = $item;
            #[inline(always)]
            #[track_caller]
            fn index(&self, $at: $index) -> &$item {
                let $it = self;
                $read
            }
        }
        impl<$($generic)*> IndexMut<$index> for $type {
            #[inline(always)]
            #[track_caller]
            fn index_mut(&mut self, $at: $index) -> &mut $item {
                let $it = self;
                $write
            }
        }
    };
}

indexing!([S: Store, I: Ordinal, const L: i64, const N: usize, const W: usize] Array<S, L, N, W>,
    I => S::Item, |it, index| it.0.at(index.ordinal(), L, N, W), it.0.at_mut(index.ordinal(), L, N, W)
);

/// A column past the end of its row is in the next row, as in Pascal's memory.
#[cold]
#[inline(never)]
#[track_caller]
pub fn carried(row: i64, column: i64, low: i64, width: usize) -> (i64, i64) {
    if !is_on(NO_RANGE_CHECKS) {
        outside(column, low, width);
    }
    let offset = column.wrapping_sub(low);
    (row.wrapping_add(offset.div_euclid(width as i64)), low + offset.rem_euclid(width as i64))
}

// Only with: [(
// Only with: arrays-of-arrays
indexing!([S: Store<Item = Array<R, LOW, WIDTH, V>>, R: Store, I: Ordinal, J: Ordinal, const L: i64, const N: usize, const W: usize, const LOW: i64, const WIDTH: usize, const V: usize] Array<S, L, N, W>,
    (I, J) => R::Item, |it, (i, j)| {
        // Only with: NO_RANGE_CHECKS) NO_RANGE_CHECKS~
        if j.ordinal().wrapping_sub(LOW) as usize >= WIDTH {
            let (i, j) = carried(i.ordinal(), j.ordinal(), LOW, WIDTH);
            return &it[i][j];
        }
        &it[i][j]
    }, {
        // Only with: NO_RANGE_CHECKS) NO_RANGE_CHECKS~
        if j.ordinal().wrapping_sub(LOW) as usize >= WIDTH {
            let (i, j) = carried(i.ordinal(), j.ordinal(), LOW, WIDTH);
            return &mut it[i][j];
        }
        &mut it[i][j]
    }
);
