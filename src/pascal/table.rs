//! Arrays of several dimensions whose rows are never used alone, as one run of items.
use super::*;

/// `table![[1..=9, 0..=1] of bool]` is a type, indexed as `a[(i, j)]`. It may be `lazy`, as an array
/// may. A column past its row is in the next row, unless it starts with `checked`, as under `{$R+}`.
#[macro_export]
macro_rules! table {
    (checked $($kind:ident)? [$($range:expr),+] of $type:ty) => {
        table![@ [$($kind)?] $type, table![true, $($range),+]]
    };
    ($($kind:ident)? [$($range:expr),+] of $type:ty) => {
        table![@ [$($kind)?] $type, table![false, $($range),+]]
    };
    (@ $kind:tt $type:ty, $shape:ty) => {
        Table<array![@ $kind $type, 0, <$shape>::COUNT as usize, <$shape>::ROOM as usize], $shape>
    };
    ($checks:literal) => { () };
    ($checks:literal, $range:expr $(, $rest:expr)*) => {
        Axis<table![$checks $(, $rest)*], { *$range.start() as i64 }, { *$range.end() as i64 }, $checks>
    };
}

#[derive(Clone)]
pub struct Table<A, S>(A, PhantomData<S>);

#[derive(Clone)]
pub struct Axis<Rest, const LOW: i64, const HIGH: i64, const CHECKS: bool>(Rest);

pub trait Shape: Clone + 'static {
    const COUNT: i64;
    /// What it adds to an array's margin: a row, or all of a small table.
    const ROOM: i64 = 0;
    /// How many items lie before the one with these indexes. Those that it lacks are 0.
    #[track_caller]
    fn offset(i: i64, j: i64, k: i64, l: i64, m: i64) -> i64;
}

impl Shape for () {
    const COUNT: i64 = 1;
    #[inline(always)]
    fn offset(_: i64, _: i64, _: i64, _: i64, _: i64) -> i64 {
        0
    }
}

impl<Rest: Shape, const LOW: i64, const HIGH: i64, const CHECKS: bool> Shape
    for Axis<Rest, LOW, HIGH, CHECKS>
{
    const ROOM: i64 = if Self::COUNT <= 64 { Self::COUNT } else { Rest::COUNT };
    const COUNT: i64 = (HIGH - LOW + 1) * Rest::COUNT;
    #[inline(always)]
    fn offset(i: i64, j: i64, k: i64, l: i64, m: i64) -> i64 {
        let steps = i.wrapping_sub(LOW);
        if CHECKS && steps as u64 > (HIGH - LOW) as u64 {
            outside(i, LOW, (HIGH - LOW + 1) as usize);
        }
        steps.wrapping_mul(Rest::COUNT).wrapping_add(Rest::offset(j, k, l, m, 0))
    }
}

impl<A: Variable, S: Shape> Default for Table<A, S> {
    fn default() -> Self {
        Table(A::default(), PhantomData)
    }
}

impl<A: Variable, S: Shape> Variable for Table<A, S> {
    const SIZE: usize = A::SIZE;
    const ALIGN: usize = A::ALIGN;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        self.0.visit(start, access)
    }
}

macro_rules! table_index {
    ($table:ident $($index:ident $type:ident)*, $($zero:literal)*) => {
        indexing!([A: IndexMut<i64>, S: Shape, $($type: Ordinal),*] $table<A, S>, ($($type),*) => A::Output,
            |it, ($($index),*)| &it.0[S::offset($($index.ordinal(),)* $($zero),*)],
            &mut it.0[S::offset($($index.ordinal(),)* $($zero),*)]
        );
    };
}

table_index!(Table i I j J, 0 0 0);
table_index!(Table i I j J k K, 0 0);
table_index!(Table i I j J k K l L, 0);
table_index!(Table i I j J k K l L m M,);
