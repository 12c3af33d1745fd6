//! Arrays with any bounds. The items of all dimensions lie in one run, as in Pascal.
//!
//! Many accepted programs read or write just outside an array, so that run has a margin of spare
//! items at both ends. One check then stops an index that is further out.
use super::*;

/// `array![[-3..=3, b'a'..=b'z'] of i32]` is a type. It may start with `Small` or `Lazy` in place
/// of `Boxed`, and may end with a margin of its own. With `margin 0`, each index is checked.
#[macro_export]
macro_rules! array {
    ([$($range:expr),+] $($rest:tt)+) => { array![Boxed [$($range),+] $($rest)+] };
    ($kind:ident [$($range:expr),+] of $item:ty) => {
        array![$kind [$($range),+] of $item, margin pascal::margin(array![$($range),+])]
    };
    ($kind:ident [$($range:expr),+] of $item:ty, margin $margin:expr) => {
        pascal::Array<
            pascal::$kind<$item, { array![$($range),+] + 2 * $margin }, { $margin }>,
            ($(pascal::Bounds<{ *$range.start() as i64 }, { *$range.end() as i64 }>,)+),
            { $margin },
        >
    };
    ($($range:expr),+) => { 1 $(* (*$range.end() as i64 - *$range.start() as i64 + 1) as usize)+ };
}

pub const fn margin(count: usize) -> usize {
    [16 + count / 2, 1 << 16][(count > 1 << 17) as usize]
}

/// `S` holds the items and both margins. `A` is a tuple of axes.
#[derive(Clone, Copy)]
pub struct Array<S, A, const MARGIN: usize>(pub S, pub PhantomData<A>);

#[derive(Clone, Copy)]
pub struct Bounds<const LOW: i64, const HIGH: i64>;

pub trait Axis {
    /// The offset of an item, given the offset of its row.
    fn step(row: i64, index: i64, is_checked: bool) -> i64;
}

impl<const LOW: i64, const HIGH: i64> Axis for Bounds<LOW, HIGH> {
    #[inline(always)]
    #[track_caller]
    fn step(row: i64, index: i64, is_checked: bool) -> i64 {
        assert!(!is_checked || LOW <= index && index <= HIGH, "index out of range");
        row * (HIGH - LOW + 1) + index - LOW
    }
}

/// What can stand in the brackets: an index for each axis, or a range.
pub trait Subscript<A> {
    type Offset;
    fn offset(self, margin: usize) -> Self::Offset;
}

macro_rules! subscripts {
    (Subscript for $(($($at:ident: $index:ident in $axis:ident),+))*) => {$(
        impl<$($index: Ordinal, $axis: Axis),+> Subscript<($($axis,)+)> for ($($index),+) {
            type Offset = usize;
            #[inline(always)]
            #[track_caller]
            fn offset(self, margin: usize) -> usize {
                let (($($at),+), offset) = (self, 0);
                $(let offset = $axis::step(offset, $at.ordinal(), margin == 0);)+
                (offset + margin as i64) as usize
            }
        }
    )*};
}

subscripts!(Subscript for (i: I in A) (i: I in A, j: J in B) (i: I in A, j: J in B, k: K in C)
    (i: I in A, j: J in B, k: K in C, l: L in D));

impl<A: Axis, I: Ordinal> Subscript<(A,)> for Range<I> {
    type Offset = Range<usize>;
    fn offset(self, margin: usize) -> Range<usize> {
        let offset = |index: I| (A::step(0, index.ordinal(), false) + margin as i64) as usize;
        offset(self.start)..offset(self.end).max(offset(self.start))
    }
}

impl<A: Axis, I: Ordinal> Subscript<(A,)> for RangeInclusive<I> {
    type Offset = Range<usize>;
    fn offset(self, margin: usize) -> Range<usize> {
        Subscript::<(A,)>::offset(self.start().ordinal()..self.end().ordinal() + 1, margin)
    }
}

impl<S: Deref, A, I: Subscript<A>, const M: usize> Index<I> for Array<S, A, M>
where
    S::Target: Index<I::Offset>,
{
    type Output = <S::Target as Index<I::Offset>>::Output;
    #[inline(always)]
    #[track_caller]
    fn index(&self, index: I) -> &Self::Output {
        &self.0[index.offset(M)]
    }
}

impl<S: DerefMut, A, I: Subscript<A>, const M: usize> IndexMut<I> for Array<S, A, M>
where
    S::Target: IndexMut<I::Offset>,
{
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut Self::Output {
        &mut self.0[index.offset(M)]
    }
}

pub type Boxed<T, const N: usize, const M: usize> = Box<[T; N]>;

/// The items never lie on the stack, and numbers take no memory until they are used.
impl<T: Clone + Default, A, const N: usize, const M: usize> Default for Array<Box<[T; N]>, A, M> {
    fn default() -> Self {
        let items = vec![T::default(); N].into_boxed_slice();
        Array(TryFrom::try_from(items).ok().unwrap(), PhantomData)
    }
}

/// Sets each item, and leaves the margins alone.
pub trait Fill<T> {
    fn fill(&mut self, item: T);
}

pub fn filled<T, A: Default + Fill<T>>(item: T) -> A {
    let mut array = A::default();
    array.fill(item);
    array
}

impl<T: Clone, A, const N: usize, const M: usize> Fill<T> for Array<Box<[T; N]>, A, M> {
    fn fill(&mut self, item: T) {
        self.0[M..N - M].fill(item)
    }
}

impl<S: DerefMut, A, const M: usize> Array<S, A, M> {
    /// The first items in the order of memory. The others are zero.
    pub fn from_items<T>(items: impl IntoIterator<Item = T>) -> Self
    where
        Self: Default,
        S::Target: IndexMut<usize, Output = T>,
    {
        let mut array = Self::default();
        (M..).zip(items).for_each(|(offset, item)| array.0[offset] = item);
        array
    }

    /// A string as an array of `count` characters.
    pub fn from_text(text: impl AsRef<[u8]>, count: impl Ordinal) -> Self
    where
        Self: Default,
        S::Target: IndexMut<usize, Output = u8>,
    {
        Self::from_items(text.as_ref().iter().copied().take(count.ordinal() as usize))
    }

    #[track_caller]
    pub fn swap_items<I: Subscript<A> + Copy, T: Clone>(&mut self, first: I, second: I)
    where
        S::Target: IndexMut<I::Offset, Output = T>,
    {
        let item = self[first].clone();
        self[first] = mem::replace(&mut self[second], item);
    }

    /// Copies `count` items within the array, as `move` does.
    #[track_caller]
    pub fn copy_within<T: Copy>(&mut self, from: i64, to: i64, count: i64)
    where
        Range<i64>: Subscript<A, Offset = Range<usize>>,
        S::Target: IndexMut<Range<usize>, Output = [T]>,
    {
        let (start, count) = (from.min(to), count.max(0));
        let (items, from) = (&mut self[start..from.max(to) + count], (from - start) as usize);
        items.copy_within(from..from + count as usize, (to - start) as usize)
    }
}
