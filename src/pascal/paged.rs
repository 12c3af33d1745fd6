//! The inside of a `paged` array. Safe Rust has no untouched memory for records or strings, so
//! this keeps its own table of the pages that have been written.
use super::*;

pub struct Paged<T, const PAGE: usize, const COUNT: usize> {
    pages: Box<[Option<Box<[T; PAGE]>>; COUNT]>,
    /// What `fillchar` has made of the other pages.
    blank: Box<T>,
}

/// How many items of this size make a page of about 4 KB.
pub const fn page_length(size: usize) -> usize {
    (2048 / (size + 1) + 1).next_power_of_two()
}

/// Strays have pages of their own, after the items' last.
#[inline(always)]
#[track_caller]
fn paged_slot(index: i64, low: i64, length: usize, margin: usize, page: usize) -> usize {
    match index.wrapping_sub(low) as usize {
        offset if offset < length => offset,
        _ => slot(index, low, length, margin) + page,
    }
}

#[cold]
#[inline(never)]
fn new_page<T: Variable, const PAGE: usize>(blank: &T, is_stray: bool) -> Box<[T; PAGE]> {
    boxed(vec![if is_stray { T::default() } else { blank.clone() }; PAGE])
}

impl<T: Clone, const P: usize, const C: usize> Clone for Paged<T, P, C> {
    #[inline]
    fn clone(&self) -> Self {
        Paged { pages: boxed(self.pages.to_vec()), blank: self.blank.clone() }
    }
}

impl<T: Variable, const P: usize, const C: usize> Store for Paged<T, P, C> {
    type Item = T;

    fn zeroed(_: usize) -> Self {
        Paged { pages: boxed(vec![None; C]), blank: Box::default() }
    }

    #[inline(always)]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
        let offset = paged_slot(index, low, length, margin, P);
        match &self.pages[offset / P] {
            Some(page) => &page[offset % P],
            None if offset < length => &self.blank,
            None => T::zero(),
        }
    }

    #[inline(always)]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
        let (offset, blank) = (paged_slot(index, low, length, margin, P), &*self.blank);
        &mut self.pages[offset / P].get_or_insert_with(|| new_page(blank, offset >= length))
            [offset % P]
    }

    #[inline]
    fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
        if access.fills::<T>(start, length) {
            self.pages[..(length + P - 1) / P].fill(None);
            return self.blank.visit(0, access);
        }
        let size = T::SIZE.max(1) as i64;
        for index in span(length, -start / size, (access.count - start.max(0)) / size + 2) {
            self.at_mut(index as i64, 0, length, 0).visit(start + index as i64 * size, access);
        }
    }
}
