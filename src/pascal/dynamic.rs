//! Items on the heap, counted from 0: dynamic and open arrays, and the inside of a `lazy` one.
use super::*;

/// Only the items up to the last one written exist. So an array costs nothing until it is used,
/// and copying or clearing it costs only what has been used.
#[derive(Clone, Default)]
pub struct Dynamic<T> {
    items: Vec<T>,
    length: usize,
    /// What `fillchar` has made of all the other items. Without it they are zero.
    blank: Option<Box<T>>,
}

/// Makes a range of items exist. After a leap all do, if they can without being touched.
#[cold]
#[inline(never)]
fn grow<T: Variable>(array: &mut Dynamic<T>, range: Range<usize>) {
    let (count, size) = (array.items.len(), mem::size_of::<T>().max(1));
    let (length, is_vast) = (array.length.max(range.end), array.length * size > 1 << 30);
    // Memory that is in use already is better than a fresh piece.
    let is_fresh = length * size > 1 << 17 && count * size < 1 << 20 && array.blank.is_none();
    if T::HAS_FREE_ZEROS && is_fresh && !is_vast && range.start > count + 4096 / size {
        let mut all = T::zeros(length);
        all[..count].swap_with_slice(&mut array.items);
        array.items = all;
    } else if range.end > count {
        let end = length.min(range.end + count.min(8192 / size) + count / 32 + 128 / size);
        array.items.reserve(if is_vast { 0 } else { length - count });
        array.items.resize(
            end.min(array.length).max(count),
            array.blank.as_deref().cloned().unwrap_or_default(),
        );
        array.items.resize_with(end, T::default);
    }
}

impl<T: Variable> Store for Dynamic<T> {
    type Item = T;

    #[inline(always)]
    fn zeroed(length: usize) -> Self {
        Dynamic { items: Vec::new(), length, blank: None }
    }

    #[inline(always)]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
        let (items, offset) = (&*self.items, index.wrapping_sub(low) as usize);
        if offset < items.len() {
            return &items[offset];
        } else if offset < length {
            return self.blank.as_deref().unwrap_or_else(|| T::zero());
        }
        items.get(slot(index, low, length, margin)).unwrap_or_else(|| T::zero())
    }

    #[inline(always)]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
        let mut offset = index.wrapping_sub(low) as usize;
        if offset < self.items.len() {
            return &mut (*self.items)[offset];
        } else if offset >= length {
            offset = slot(index, low, length, margin);
        }
        &mut self.written(offset..offset + 1)[offset]
    }

    #[inline]
    fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
        if access.fills::<T>(start, length)
            && !(access.is_zero() && self.items.is_empty() && self.blank.is_none())
        {
            self.items.clear();
            return self.blank.get_or_insert_with(Box::default).visit(0, access);
        } else if !access.is_zero() || self.blank.is_some() {
            self.written(span(length, 0, (access.count - start) / T::SIZE.max(1) as i64 + 1));
        }
        access.visit_all(start, &mut self.items);
    }
}

impl<T: Variable> Dynamic<T> {
    pub fn of(items: impl AsRef<[T]>) -> Self {
        Dynamic { items: items.as_ref().to_vec(), ..Self::zeroed(items.as_ref().len()) }
    }

    #[inline(always)]
    pub fn length(&self) -> Int64 {
        Int(self.length as i64)
    }

    #[inline(always)]
    pub fn written(&mut self, range: Range<usize>) -> &mut Vec<T> {
        detached(self, |array| grow(array, range));
        &mut self.items
    }

    #[inline]
    pub fn setlength(&mut self, length: impl Whole) {
        if length.value() < 0 {
            fail(201, "a negative length");
        }
        if self.blank.is_some() {
            self.written(0..self.length); // New items are zero.
            self.blank = None;
        }
        self.items.truncate(self.length.min(length.value() as usize));
        self.length = length.value() as usize;
        if self.items.capacity() > 4 * self.length + 16 {
            detached(&mut self.items, Vec::shrink_to_fit);
        }
    }

    #[inline]
    pub fn copy(&self, first: impl Whole, count: impl Whole) -> Self {
        let range = span(self.length, first.value(), count.value() + first.value().min(0));
        let items = &self.items[span(self.items.len(), range.start as i64, range.len() as i64)];
        Dynamic { items: items.to_vec(), length: range.len(), blank: self.blank.clone() }
    }
}

// Only with: Dynamic< Shared
impl<T: Variable> Variable for Dynamic<T> {
    const SIZE: usize = 8;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        access.clear(start, self);
    }
}

// Only with: Dynamic< Shared CharArray from_chars to_chars
indexing!([T: Variable, I: Ordinal] Dynamic<T>, I => T,
    |it, index| it.at(index.ordinal(), 0, it.length, MARGIN),
    it.at_mut(index.ordinal(), 0, it.length, MARGIN)
);
