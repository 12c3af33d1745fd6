//! The two other ways to keep the items of an `array!`.
use super::*;

/// Items that need no `Box` around them.
#[derive(Clone, Copy)]
pub struct Unboxed<T>(T);

impl<T> Deref for Unboxed<T> {
    type Target = T;
    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Unboxed<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

/// Off the heap, for a short array that is a local, a field or a constant.
pub type Small<T, const N: usize, const M: usize> = Unboxed<[T; N]>;

impl<T: Default, A, const N: usize, const M: usize> Default for Array<Small<T, N, M>, A, M> {
    fn default() -> Self {
        Array(Unboxed([(); N].map(|()| T::default())), PhantomData)
    }
}

impl<T: Clone, A, const N: usize, const M: usize> Fill<T> for Array<Small<T, N, M>, A, M> {
    fn fill(&mut self, item: T) {
        self.0[M..N - M].fill(item)
    }
}

impl<T, A, const N: usize> Array<Small<T, N, 0>, A, 0> {
    pub const fn constant(items: [T; N]) -> Self {
        Array(Unboxed(items), PhantomData)
    }
}

/// For a vast array that is barely used. Only the items up to the last one written exist, so
/// creating, copying or filling it costs only what has been used.
pub type Lazy<T, const N: usize, const M: usize> = Unboxed<Written<T, N, M>>;

/// No call is handed the address of this struct. If one were, the optimiser would take each store
/// to an array for a possible change of all globals, and load them again in each round of a loop.
#[derive(Clone, Default)]
pub struct Written<T, const N: usize, const M: usize> {
    items: Vec<T>,
    unwritten: Box<Unwritten<T>>,
}

#[derive(Clone, Default)]
struct Unwritten<T> {
    /// What `fill` has made of the later items.
    filler: T,
    /// The margins are kept apart, so that using them makes no other items exist.
    margins: BTreeMap<usize, T>,
    zero: T,
}

impl<T: Default, A, const N: usize, const M: usize> Default for Array<Lazy<T, N, M>, A, M> {
    fn default() -> Self {
        Array(Unboxed(Written::default()), PhantomData)
    }
}

impl<T, A, const N: usize, const M: usize> Fill<T> for Array<Lazy<T, N, M>, A, M> {
    #[inline]
    fn fill(&mut self, item: T) {
        self.0.items.clear();
        self.0.unwritten.filler = item;
    }
}

/// Makes the first `count` items exist, and a few more.
#[cold]
fn grown<T: Clone>(mut items: Vec<T>, filler: &T, count: usize, most: usize) -> Vec<T> {
    let length = most.min(count + count.min(4096 / mem::size_of::<T>().max(1)));
    if length > items.capacity() {
        items.reserve_exact(most.min(2 * length) - items.len());
    }
    items.resize(length.max(items.len()), filler.clone());
    items
}

impl<T, const N: usize, const M: usize> Index<usize> for Written<T, N, M> {
    type Output = T;
    #[inline(always)]
    #[track_caller]
    fn index(&self, offset: usize) -> &T {
        let (at, unwritten) = (offset.wrapping_sub(M), &*self.unwritten);
        match self.items.get(at) {
            Some(item) => item,
            None if at < N - 2 * M => &unwritten.filler,
            None if offset < N => unwritten.margins.get(&{ offset }).unwrap_or(&unwritten.zero),
            None => panic!("index out of range"),
        }
    }
}

impl<T: Clone + Default, const N: usize, const M: usize> IndexMut<usize> for Written<T, N, M> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, offset: usize) -> &mut T {
        let at = offset.wrapping_sub(M);
        if at < self.items.len() {
            return &mut self.items[at];
        } else if at < N - 2 * M {
            return &mut self[offset..offset + 1][0];
        }
        assert!(offset < N, "index out of range");
        self.unwritten.margins.entry(offset).or_default()
    }
}

/// Items that do not exist yet cannot be lent, so such a slice is a copy that is never freed.
impl<T: Clone, const N: usize, const M: usize> Index<Range<usize>> for Written<T, N, M> {
    type Output = [T];
    fn index(&self, range: Range<usize>) -> &[T] {
        let copy = || &*Vec::leak(range.clone().map(|offset| self[offset].clone()).collect());
        self.items.get(range.start.wrapping_sub(M)..range.end.wrapping_sub(M)).unwrap_or_else(copy)
    }
}

impl<T: Clone, const N: usize, const M: usize> IndexMut<Range<usize>> for Written<T, N, M> {
    #[inline]
    fn index_mut(&mut self, range: Range<usize>) -> &mut [T] {
        let items = mem::take(&mut self.items);
        self.items = grown(items, &self.unwritten.filler, range.end - M, N - 2 * M);
        &mut self.items[range.start - M..range.end - M]
    }
}
