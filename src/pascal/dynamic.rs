//! Items on the heap, counted from 0: dynamic and open arrays, and the inside of any large array.
use super::*;

/// Only the items up to the last one written exist. So an array costs nothing until it is used,
/// and copying or clearing it costs only what has been used.
#[derive(Clone, Default)]
pub struct Dynamic<T> {
    items: Vec<T>,
    length: usize,
    /// What was written just outside, by `stray`'s numbering.
    strays: Option<Box<Strays<T>>>,
    /// Then its memory is in use already, and better than a fresh piece.
    was_cleared: bool,
}

#[derive(Clone, Default)]
struct Strays<T>(Vec<T>);

/// This many items on each side of an array are "just outside".
const MARGIN: i64 = 256;
static HAS_STRAYED: AtomicU8 = AtomicU8::new(0);

/// Numbers an index outside `length` items that start at `low`. Stops if it is far outside.
#[cold]
#[track_caller]
pub fn stray(index: i64, low: i64, length: usize) -> usize {
    let (high, line) = (low + length as i64 - 1, panic::Location::caller().line());
    let cause = || format!("index {} is outside {}..{} on line {}", index, low, high, line);
    if !is_on(NO_RANGE_CHECKS) || index < low - MARGIN || index > high + MARGIN {
        fail(201, &cause());
    } else if HAS_STRAYED.load(Relaxed) == 0 {
        HAS_STRAYED.store(1, Relaxed);
        eprintln!("Warning: {}; going on as if the array were wider", cause());
    }
    (if index < low { 2 * (low - index) - 1 } else { 2 * (index - high - 1) }) as usize
}

thread_local!(static UNKEPT: RefCell<usize> = Default::default());

/// Where a write outside goes if there is nowhere to keep it. Each one leaks, so they are counted.
#[cold]
pub fn unkept<T: Default>() -> &'static mut T {
    if UNKEPT.with(|count| count.replace_with(|count| *count + 1)) > 1 << 20 {
        fail(201, "a million writes outside a string or a small array");
    }
    Box::leak(Box::default())
}

impl<T: Variable> Dynamic<T> {
    pub fn new(length: usize) -> Self {
        Dynamic { items: Vec::new(), length, strays: None, was_cleared: false }
    }

    pub fn of(items: impl AsRef<[T]>) -> Self {
        Dynamic { items: items.as_ref().to_vec(), ..Self::new(items.as_ref().len()) }
    }

    #[inline(always)]
    pub fn length(&self) -> Int64 {
        Int(self.length as i64)
    }

    /// The item at `index`, where the first is at `low`.
    #[inline(always)]
    #[track_caller]
    pub fn at(&self, index: i64, low: i64) -> &T {
        let offset = (index as usize).wrapping_sub(low as usize);
        if offset < self.items.len() {
            &self.items[offset]
        } else {
            self.unwritten(index, low)
        }
    }

    #[inline(always)]
    #[track_caller]
    pub fn at_mut(&mut self, index: i64, low: i64) -> &mut T {
        let offset = (index as usize).wrapping_sub(low as usize);
        if offset < self.items.len() {
            &mut self.items[offset]
        } else {
            self.first_write(index, low)
        }
    }

    #[cold]
    #[track_caller]
    pub fn unwritten(&self, index: i64, low: i64) -> &T {
        if (index.wrapping_sub(low) as usize) < self.length {
            return T::zero();
        }
        self.outside(stray(index, low, self.length))
    }

    #[cold]
    #[track_caller]
    pub fn first_write(&mut self, index: i64, low: i64) -> &mut T {
        let offset = index.wrapping_sub(low) as usize;
        if offset < self.length {
            return &mut self.written(offset..offset + 1)[0];
        }
        self.outside_mut(stray(index, low, self.length))
    }

    pub fn outside(&self, number: usize) -> &T {
        self.strays.as_ref().and_then(|strays| strays.0.get(number)).unwrap_or(T::zero())
    }

    pub fn outside_mut(&mut self, number: usize) -> &mut T {
        let strays = &mut self.strays.get_or_insert_with(Box::default).0;
        strays.resize_with(strays.len().max(number + 1), T::default);
        &mut strays[number]
    }

    /// Makes these items exist. After a leap, all exist, if they can without being touched.
    pub fn written(&mut self, range: Range<usize>) -> &mut [T] {
        let (count, size) = (self.items.len(), mem::size_of::<T>().max(1));
        if range.end > count {
            let is_vast = self.length * size > 1 << 30;
            let is_large = self.length * size > 1 << 17 && !is_vast && !self.was_cleared;
            let is_leap = is_large && range.start > count + 4096 / size;
            if let Some(mut all) = is_leap.then(|| T::untouched(self.length)).flatten() {
                all[..count].swap_with_slice(&mut self.items);
                self.items = all;
            } else {
                self.items.reserve(if is_vast { 0 } else { self.length - count });
                let end = range.end + count / 32 + 128 / size;
                self.items.resize_with(end.min(self.length), T::default);
            }
        }
        &mut self.items[range]
    }

    pub fn visit_items(&mut self, start: i64, access: &mut Access) {
        let is_zero = access.pattern.iter().all(|&byte| byte == 0);
        let end = (access.count - start) / T::SIZE.max(1) as i64 + 1;
        if is_zero && start == 0 && end > self.length as i64 && !access.pattern.is_empty() {
            self.was_cleared |= !self.items.is_empty();
            self.items.clear();
        } else if !is_zero {
            self.written(span(self.length, 0, end));
        }
        access.visit_all(start, &mut self.items);
    }

    pub fn setlength(&mut self, length: impl Whole) {
        if length.value() < 0 {
            fail(201, "a negative length");
        }
        self.length = length.value() as usize;
        self.items.truncate(self.length);
        if self.items.capacity() > 4 * self.length + 16 {
            self.items.shrink_to_fit();
        }
    }

    pub fn copy(&self, first: impl Whole, count: impl Whole) -> Self {
        let range = span(self.length, first.value(), count.value() + first.value().min(0));
        let items = &self.items[span(self.items.len(), range.start as i64, range.len() as i64)];
        Dynamic { items: items.to_vec(), ..Self::new(range.len()) }
    }
}

impl<T: Variable> Variable for Dynamic<T> {
    const SIZE: usize = 8;
    fn visit(&mut self, start: i64, access: &mut Access) {
        access.clear(start, self);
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

indexing!([T: Variable, I: Ordinal] Dynamic<T>, I => T,
    |it, index| it.at(index.ordinal(), 0), it.at_mut(index.ordinal(), 0)
);
