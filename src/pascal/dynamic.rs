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
    /// What has been written outside, kept apart so that it makes no other items exist.
    /// The box keeps an array of arrays small.
    #[allow(clippy::box_collection)]
    strays: Option<Box<Vec<T>>>,
}

/// Makes a range of items exist. After a leap all do, if they can without being touched.
#[cold]
#[inline(never)]
fn grow<T: Variable>(items: &mut Vec<T>, length: usize, blank: Option<&T>, range: Range<usize>) {
    let (count, size) = (items.len(), mem::size_of::<T>().max(1));
    let is_vast = length * size > 1 << 30;
    // Memory that is in use already is better than a fresh piece.
    let is_fresh = length * size > 1 << 17 && count * size < 1 << 20 && blank.is_none();
    if T::HAS_FREE_ZEROS && is_fresh && !is_vast && range.start > count + 4096 / size {
        let mut all = T::zeros(length);
        all[..count].swap_with_slice(items);
        *items = all;
    } else if range.end > count {
        let end = length.min(range.end + count.min(8192 / size) + count / 32 + 128 / size);
        items.reserve(if is_vast { 0 } else { length - count });
        items.resize(end, blank.cloned().unwrap_or_default());
    }
}

#[cold]
#[inline(never)]
fn kept<T: Variable>(strays: Option<&Vec<T>>, offset: usize) -> &T {
    strays.and_then(|strays| strays.get(offset)).unwrap_or_else(|| T::zero())
}

#[cold]
#[inline(never)]
fn keep<T: Default>(strays: &mut Vec<T>, offset: usize) -> &mut T {
    strays.resize_with(strays.len().max(offset + 1), T::default);
    &mut strays[offset]
}

impl<T: Variable> Store for Dynamic<T> {
    type Item = T;

    #[inline(always)]
    fn zeroed(length: usize) -> Self {
        Dynamic { items: Vec::new(), length, blank: None, strays: None }
    }

    #[inline(always)]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
        let (items, offset) = (&*self.items, index.wrapping_sub(low) as usize);
        if offset < items.len() {
            return &items[offset];
        } else if offset < length {
            return self.blank.as_deref().unwrap_or_else(|| T::zero());
        }
        kept(self.strays.as_deref(), slot(index, low, length, margin) - length)
    }

    #[inline(always)]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
        let offset = index.wrapping_sub(low) as usize;
        if offset < self.items.len() {
            return &mut (*self.items)[offset];
        } else if offset < length {
            return &mut self.written(offset..offset + 1)[offset];
        }
        let offset = slot(index, low, length, margin) - length;
        keep(self.strays.get_or_insert_with(Box::default), offset)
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
        let (length, blank) = (self.length, self.blank.as_deref());
        detached(&mut self.items, |items| grow(items, length, blank, range));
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
        Dynamic {
            items: items.to_vec(),
            length: range.len(),
            blank: self.blank.clone(),
            strays: None,
        }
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
