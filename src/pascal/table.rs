//! Arrays of several dimensions whose rows are never used alone, as one run of items.
use super::*;

/// `table![[1..=9, 0..=1] of bool]` is a type, indexed as `a[(i, j)]`.
#[macro_export]
macro_rules! table {
    ([$($range:expr),+] of $type:ty) => { Table<$type, table![$($range),+]> };
    () => { () };
    ($range:expr $(, $rest:expr)*) => {
        Axis<table![$($rest),*], { *$range.start() as i64 }, { *$range.end() as i64 }>
    };
}

#[derive(Clone)]
pub struct Table<T, S>(Dynamic<T>, PhantomData<S>);

#[derive(Clone)]
pub struct Axis<Rest, const LOW: i64, const HIGH: i64>(Rest);

pub trait Shape: Clone + 'static {
    const COUNT: i64;
    /// How many items lie before the one with these indexes.
    fn offset(indexes: &[i64]) -> i64;
}

impl Shape for () {
    const COUNT: i64 = 1;
    #[inline(always)]
    fn offset(_: &[i64]) -> i64 {
        0
    }
}

impl<Rest: Shape, const LOW: i64, const HIGH: i64> Shape for Axis<Rest, LOW, HIGH> {
    const COUNT: i64 = (HIGH - LOW + 1) * Rest::COUNT;
    #[inline(always)]
    #[track_caller]
    fn offset(indexes: &[i64]) -> i64 {
        let steps = indexes[0].wrapping_sub(LOW);
        if steps as u64 > (HIGH - LOW) as u64 {
            off_the_axis(indexes[0], LOW, HIGH);
        }
        steps.wrapping_mul(Rest::COUNT).wrapping_add(Rest::offset(&indexes[1..]))
    }
}

#[cold]
#[track_caller]
fn off_the_axis(index: i64, low: i64, high: i64) {
    if !is_on(NO_RANGE_CHECKS) {
        stray(index, low, (high - low + 1) as usize);
    }
}

impl<T: Variable, S: Shape> Default for Table<T, S> {
    fn default() -> Self {
        Table(Dynamic::new(S::COUNT as usize), PhantomData)
    }
}

impl<T: Variable, S: Shape> Variable for Table<T, S> {
    const SIZE: usize = S::COUNT as usize * T::SIZE;
    const ALIGN: usize = T::ALIGN;
    fn visit(&mut self, start: i64, access: &mut Access) {
        self.0.visit_items(start, access)
    }
}

macro_rules! table_index {
    ($table:ident $($index:ident $type:ident)*) => {
        indexing!([T: Variable, S: Shape, $($type: Ordinal),*] $table<T, S>, ($($type),*) => T,
            |it, ($($index),*)| it.0.at(S::offset(&[$($index.ordinal()),*]), 0),
            it.0.at_mut(S::offset(&[$($index.ordinal()),*]), 0)
        );
    };
}

table_index!(Table i I j J);
table_index!(Table i I j J k K);
table_index!(Table i I j J k K l L);
table_index!(Table i I j J k K l L m M);
