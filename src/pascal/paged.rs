//! The inside of a `paged` array. Safe Rust has no untouched memory for records or strings, so
//! this keeps its own table of the pages that have been written.
use super::*;

pub struct Paged<T, const PAGE: usize, const COUNT: usize> {
    pages: Box<[Option<Box<[T; PAGE]>>; COUNT]>,
    /// What `fillchar` has made of the other pages. Without it they are zero.
    blank: Option<Box<T>>,
}

/// How many items of this size make a page, which is 2 to 4 KB in Pascal.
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
fn new_page<T: Variable, const PAGE: usize>(blank: Option<&T>) -> Box<[T; PAGE]> {
    boxed(vec![blank.cloned().unwrap_or_default(); PAGE])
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
        Paged { pages: boxed(vec![None; C]), blank: None }
    }

    #[inline(always)]
    fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
        let offset = paged_slot(index, low, length, margin, P);
        match (&self.pages[offset / P], &self.blank) {
            (Some(page), _) => &page[offset % P],
            (None, Some(blank)) if offset < length => blank,
            _ => T::zero(),
        }
    }

    #[inline(always)]
    fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
        let (offset, blank) = (paged_slot(index, low, length, margin, P), &self.blank);
        let added = || new_page(blank.as_deref().filter(|_| offset < length));
        &mut self.pages[offset / P].get_or_insert_with(added)[offset % P]
    }

    #[inline]
    fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
        let (count, bytes) = ((length + P - 1) / P, (P * T::SIZE.max(1)) as i64);
        if access.fills::<T>(start, length) {
            self.pages[..count].fill(None);
            self.blank = (!access.is_zero()).then(Box::default);
            return self.blank.iter_mut().for_each(|blank| blank.visit(0, access));
        }
        for number in access.reached(start, bytes, count) {
            let (page, blank) = (&mut self.pages[number], self.blank.as_deref());
            if page.is_some() || blank.is_some() || !access.is_zero() {
                let items =
                    &mut page.get_or_insert_with(|| new_page(blank))[..P.min(length - number * P)];
                access.visit_all(start + number as i64 * bytes, items);
            }
        }
    }
}
