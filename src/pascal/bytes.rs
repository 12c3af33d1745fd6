//! Variables as bytes: `fillchar`, `filldword` and `move`.
use super::*;

/// What happens to the bytes numbered from 0 up to `count`.
pub struct Access<'a> {
    pub count: i64,
    /// A pattern that is repeated over them, or if it is empty, they are added to `taken`.
    pub pattern: &'a [u8],
    taken: Vec<u8>,
}

impl Access<'_> {
    #[inline]
    pub fn apply(&mut self, start: i64, bytes: &mut [u8]) {
        let range = span(bytes.len(), -start, self.count - start.max(0));
        let (at, bytes) = (start.max(0) as usize, &mut bytes[range]);
        match *self.pattern {
            _ if bytes.is_empty() => {}
            [] => self.taken[at..][..bytes.len()].copy_from_slice(bytes),
            [byte] => bytes.fill(byte),
            _ => (at..)
                .zip(bytes)
                .for_each(|(at, byte)| *byte = self.pattern[at % self.pattern.len()]),
        }
    }

    /// Whether it gives each of so many items the same bytes.
    #[inline]
    pub fn fills<T: Variable>(&self, start: i64, length: usize) -> bool {
        let is_even = T::SIZE.checked_rem(self.pattern.len()) == Some(0);
        is_even && start == 0 && self.count >= (length * T::SIZE) as i64
    }

    pub fn is_zero(&self) -> bool {
        self.pattern.iter().all(|&byte| byte == 0)
    }

    /// For a variable that is a pointer in Pascal, where only zeros make sense.
    pub fn clear<T: Default>(&self, start: i64, pointer: &mut T) {
        if (0..self.count).contains(&start) && !self.pattern.is_empty() {
            *pointer = T::default();
        }
    }

    /// Of `length` pieces of this `size` that lie side by side, those that it may touch.
    #[inline]
    pub fn reached(&self, start: i64, size: i64, length: usize) -> Range<usize> {
        span(length, -start / size, (self.count - start.max(0)) / size + 2)
    }

    /// Visits items that lie side by side. Where all get the same bytes, the first is copied.
    #[inline]
    pub fn visit_all<T: Variable>(&mut self, start: i64, items: &mut [T]) {
        let size = T::SIZE.max(1) as i64;
        let mut range = self.reached(start, size, items.len());
        while let Some(index) = range.next() {
            let at = start + index as i64 * size;
            items[index].visit(at, self);
            if at >= 0 && T::SIZE <= 256 && self.fills::<T>(0, 0) {
                range.start =
                    span(items.len(), (self.count - start) / size, 0).start.max(index + 1);
                let item = items[index].clone();
                items[index..range.start].fill(item);
            }
        }
    }
}

/// Where the field of each size and alignment starts, and last the record's size and alignment.
pub const fn field_start(fields: &[(usize, usize)], most: usize, field: usize) -> (usize, usize) {
    let (mut start, mut widest, mut index) = (0, 1, 0);
    while index < fields.len() {
        let align = if fields[index].1 < most { fields[index].1 } else { most };
        start += (align - start % align) % align;
        if index == field {
            return (start, align);
        }
        widest = if align > widest { align } else { widest };
        start += fields[index].0;
        index += 1;
    }
    (start + (widest - start % widest) % widest, widest)
}

#[macro_export]
macro_rules! layout {
    ($name:ident $most:literal $($field:ident: $type:ty),*) => {
        impl $name {
            const FIELDS: &'static [(usize, usize)] = &[$((<$type>::SIZE, <$type>::ALIGN)),*];
        }
        impl Variable for $name {
            const SIZE: usize = field_start(Self::FIELDS, $most, usize::MAX).0;
            const ALIGN: usize = field_start(Self::FIELDS, $most, usize::MAX).1;
            #[inline]
            fn visit(&mut self, _start: i64, _access: &mut Access) {
                let mut _starts = (0..).map(|field| field_start(Self::FIELDS, $most, field).0 as i64);
                $(Variable::visit(&mut self.$field, _start + _starts.next().unwrap_or(0), _access);)*
            }
        }
    };
}

/// A variable, or as `&mut a`, the items of a dynamic array or the characters of an `ansistring`.
pub trait Memory {
    fn open_to(&mut self, start: i64, access: &mut Access);
}

impl<T: Variable> Memory for T {
    #[inline]
    fn open_to(&mut self, start: i64, access: &mut Access) {
        self.visit(start, access)
    }
}

impl<T: Variable> Memory for &mut Dynamic<T> {
    #[inline]
    fn open_to(&mut self, start: i64, access: &mut Access) {
        self.visit_items(self.length().0 as usize, start, access)
    }
}

// Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString
impl Memory for &mut AnsiString {
    #[inline]
    fn open_to(&mut self, start: i64, access: &mut Access) {
        access.apply(start, self.chars_mut())
    }
}

/// Repeats `pattern` over `count` bytes, from the byte number `offset` on.
#[inline]
pub fn fill_bytes(memory: &mut impl Memory, offset: i64, count: i64, pattern: &[u8]) {
    memory.open_to(-offset, &mut Access { count: count.max(0), pattern, taken: Vec::new() });
}

#[inline]
pub fn take_bytes(memory: &mut impl Memory, offset: i64, count: i64) -> Vec<u8> {
    let count = count.max(0);
    let mut access = Access { count, pattern: &[], taken: vec![0; count as usize] };
    memory.open_to(-offset, &mut access);
    access.taken
}

/// `fillchar!(a, sizeof(&a), 0x7F)`. With `a, from 8`, it starts at that byte of `a`, and with a last
/// argument of 4, it is `filldword`. Bytes past the end of `a` are left alone.
#[macro_export]
macro_rules! fillchar {
    ($variable:expr, from $offset:expr, $count:expr, $value:expr, $size:expr) => {{
        let pattern = &Ordinal::ordinal($value).to_le_bytes()[..$size];
        let (offset, count) = (Number::value($offset), Number::value($count) * $size);
        fill_bytes(&mut $variable, offset, count, pattern)
    }};
    ($variable:expr, from $offset:expr, $count:expr, $value:expr) => {
        fillchar!($variable, from $offset, $count, $value, 1)
    };
    ($variable:expr, $count:expr, $value:expr) => {
        fillchar!($variable, from 0, $count, $value, 1)
    };
}

/// Pascal's `move`, from a byte of one variable to a byte of another.
#[macro_export]
macro_rules! move_bytes {
    ($source:expr, $from:expr, $target:expr, $to:expr, $count:expr) => {{
        let (from, to, count) = (Number::value($from), Number::value($to), Number::value($count));
        let bytes = take_bytes(&mut $source, from, count);
        fill_bytes(&mut $target, to, bytes.len() as i64, &bytes)
    }};
}

/// `move` for whole items of one type, in arrays that are counted from 0.
#[macro_export]
macro_rules! move_items {
    ($source:expr, $from:expr, $target:expr, $to:expr, $count:expr) => {{
        let (from, to, count) = (Number::value($from), Number::value($to), Number::value($count));
        let items = copy_items(&$source, from, count);
        paste_items(&mut $target, to, items)
    }};
}

/// The same within one array of numbers, where it needs no copy.
#[macro_export]
macro_rules! shift_items {
    ($array:expr, $from:expr, $to:expr, $count:expr) => {{
        let (from, to, count) = (Number::value($from), Number::value($to), Number::value($count));
        shift_within(&mut $array, from, to, count)
    }};
}

#[inline]
#[track_caller]
pub fn shift_within<T: Variable + Copy>(array: &mut Dynamic<T>, from: i64, to: i64, count: i64) {
    if from < 0 || to < 0 {
        let items = copy_items(array, from, count);
        return paste_items(array, to, items);
    }
    let length = array.length().value() as usize;
    let source = span(length, from, count);
    let target = span(length, to, source.len() as i64);
    let items = array.written(0..source.end.max(target.end));
    items.copy_within(source.start..source.start + target.len(), target.start)
}

/// A run that starts before its array goes item by item, as stray indexes do.
#[inline]
#[track_caller]
pub fn copy_items<T: Variable>(source: &Dynamic<T>, first: i64, count: i64) -> Dynamic<T> {
    if first >= 0 {
        return source.copy(first, count);
    }
    let (length, mut items) = (source.length().value(), Vec::new());
    for index in first..length.min(first + count) {
        items.push(source.at(index, 0, length as usize, MARGIN).clone());
    }
    Dynamic::of(items)
}

#[inline]
#[track_caller]
pub fn paste_items<T: Variable>(target: &mut Dynamic<T>, first: i64, mut items: Dynamic<T>) {
    let length = target.length().value() as usize;
    let range = span(length, first, items.length().value() + first.min(0));
    let before = span(items.length().value() as usize, 0, -first).end;
    let items = &mut items.written(0..before + range.len())[..before + range.len()];
    for (index, item) in (first..).zip(&mut items[..before]) {
        mem::swap(target.at_mut(index, 0, length, MARGIN), item);
    }
    target.written(range.clone())[range].swap_with_slice(&mut items[before..])
}
