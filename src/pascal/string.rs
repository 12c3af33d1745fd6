//! Strings of bytes, counted from 1.
use super::*;

/// Pascal's `string[N]`: the length, then N bytes that keep whatever was last stored in them.
#[derive(Clone, Copy)]
pub struct Str<const N: usize> {
    length: u8,
    bytes: [u8; N],
}

pub type ShortString = Str<255>;

/// Copies share their bytes until one of them is changed. They are dropped by value: see `detached`.
#[derive(Clone, Default)]
pub struct AnsiString(mem::ManuallyDrop<Option<Rc<Vec<u8>>>>);

thread_local!(static SPARE: RefCell<Vec<Rc<Vec<u8>>>> = Default::default());

/// A string of its own with these characters. Most live for one statement, so a few are used again.
fn fresh(chars: &[u8]) -> Rc<Vec<u8>> {
    let spare = SPARE.try_with(|spare| spare.borrow_mut().pop());
    let mut bytes = spare.ok().flatten().unwrap_or_default();
    // Where there are such variables, one might keep a short string in a long one's room.
    // Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString
    if bytes.capacity() > 2 * chars.len() + 32 {
        bytes = Rc::default();
    }
    Rc::make_mut(&mut bytes).extend_from_slice(chars);
    bytes
}

fn release(mut bytes: Rc<Vec<u8>>) {
    if let Some(own) = Rc::get_mut(&mut bytes).filter(|own| own.capacity() <= 512) {
        own.clear();
        let _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            spare.truncate(7);
            spare.push(bytes)
        });
    }
}

impl Drop for AnsiString {
    #[inline]
    fn drop(&mut self) {
        if let Some(bytes) = self.0.take() {
            release(bytes)
        }
    }
}

/// A string, a literal or a character.
pub trait Bytes {
    fn chars(&self) -> &[u8];
}

macro_rules! bytes {
    ($trait:ident [$($generic:tt)*] $type:ty, |$it:ident| $chars:expr) => {
        impl<$($generic)*> $trait for $type {
            #[inline(always)]
            fn chars(&self) -> &[u8] {
                let $it = self;
                $chars
            }
        }
    };
}

bytes!(Bytes [] &str, |it| it.as_bytes());
bytes!(Bytes [const N: usize] &[u8; N], |it| *it);
bytes!(Bytes [] u8, |it| ::std::slice::from_ref(it));
bytes!(Bytes [const N: usize] Str<N>, |it| &it.bytes[..N.min(it.length.into())]);
bytes!(Bytes [const N: usize] &Str<N>, |it| (**it).chars());
bytes!(Bytes [] AnsiString, |it| it.0.as_ref().map_or(&[], |bytes| bytes));
bytes!(Bytes [] &AnsiString, |it| (**it).chars());

/// A string variable. What does not fit is cut off.
pub trait Chars: Bytes + Default {
    fn set_count(&mut self, length: usize);
    fn push_all(&mut self, more: &[u8]);
    fn chars_mut(&mut self) -> &mut [u8];
}

impl<const N: usize> Default for Str<N> {
    fn default() -> Self {
        Str { length: 0, bytes: [0; N] }
    }
}

impl<const N: usize> Chars for Str<N> {
    #[inline]
    fn set_count(&mut self, length: usize) {
        self.length = length.min(N) as u8;
    }
    #[inline]
    fn push_all(&mut self, more: &[u8]) {
        let start = self.chars().len();
        let count = more.len().min(N - start);
        match more {
            [only] if count == 1 => self.bytes[start] = *only,
            _ => self.bytes[start..start + count].copy_from_slice(&more[..count]),
        }
        self.set_count(start + count);
    }
    #[inline]
    fn chars_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..N.min(self.length.into())]
    }
}

impl AnsiString {
    #[inline]
    pub fn holding(chars: &[u8]) -> AnsiString {
        AnsiString(mem::ManuallyDrop::new(Some(fresh(chars))))
    }

    #[inline]
    fn own(&mut self) -> &mut Vec<u8> {
        if self.0.as_mut().and_then(Rc::get_mut).is_none() {
            *self = AnsiString::holding(self.chars());
        }
        self.0.as_mut().and_then(Rc::get_mut).unwrap()
    }
}

impl Chars for AnsiString {
    #[inline]
    fn set_count(&mut self, length: usize) {
        match &*self.0 {
            Some(bytes) if length == 0 && Rc::strong_count(bytes) > 1 => *self = Self::default(),
            _ => self.own().resize(length, 0),
        }
    }
    #[inline]
    fn push_all(&mut self, more: &[u8]) {
        self.own().extend_from_slice(more);
    }
    #[inline]
    fn chars_mut(&mut self) -> &mut [u8] {
        self.own()
    }
}

/// The cast that stores into any string variable: `s = string(&s + "ab")`.
#[inline]
pub fn string<S: Chars>(text: impl Bytes) -> S {
    let mut result = S::default();
    result.push_all(text.chars());
    result
}

/// Makes a literal or a character a string, so that another can be added to it.
#[inline]
pub fn ansistring(text: impl Bytes) -> AnsiString {
    string(text)
}

#[inline]
pub fn shortstring(text: impl Bytes) -> ShortString {
    string(text)
}

/// Pascal's `s := t` for a short string, which leaves the bytes past the new length as they were.
#[macro_export]
macro_rules! store {
    ($place:expr, $text:expr) => {{
        let (text, place) = (shortstring($text), &mut $place);
        place.set_count(0);
        place.push_all(text.chars());
    }};
}

#[inline(always)]
pub fn length(text: impl Bytes) -> Longint {
    Int(text.chars().len() as i32)
}

/// A character of a constant, which has its length before it and a `#0` after it.
#[inline(always)]
#[track_caller]
pub fn char_at(text: impl Bytes, index: impl Whole) -> Char {
    let (chars, index) = (text.chars(), index.value());
    match chars.get((index as usize).wrapping_sub(1)) {
        Some(&byte) => byte,
        None if index == 0 => chars.len() as u8,
        None if index == chars.len() as i64 + 1 && is_on(NO_RANGE_CHECKS) => 0,
        None => (slot(index, 1, chars.len(), MARGIN), 0).1,
    }
}

/// The offsets of `count` items from the one at `start` on, as far as they exist.
#[inline]
pub fn span(length: usize, start: i64, count: i64) -> Range<usize> {
    let start = start.clamp(0, length as i64);
    start as usize..(start + count.clamp(0, length as i64 - start)) as usize
}

#[inline]
pub fn copy(text: impl Bytes, index: impl Whole, count: impl Whole) -> AnsiString {
    let chars = text.chars();
    AnsiString::holding(&chars[span(chars.len(), index.value() - 1, count.value())])
}

#[inline]
pub fn pos(part: impl Bytes, text: impl Bytes) -> Longint {
    let (part, text) = (part.chars(), text.chars());
    let mut windows = text.windows(part.len().max(1));
    let found = windows.position(|window| Some(&window[0]) == part.first() && window == part);
    Int(found.map_or(0, |offset| offset as i32 + 1))
}

/// Methods, so that the other arguments may look at the string: `s.delete(length(&s), 1)`.
pub trait Edit: Chars {
    #[inline]
    fn delete(&mut self, index: impl Whole, count: impl Whole) {
        let length = self.chars().len();
        let gone = span(length, index.value() - 1, count.value());
        if index.value() > 0 && !gone.is_empty() {
            self.chars_mut().copy_within(gone.end.., gone.start);
            self.set_count(length - gone.len());
        }
    }

    #[inline]
    fn insert(&mut self, part: impl Bytes, index: impl Whole) {
        let start = span(self.chars().len(), index.value() - 1, 0).start;
        let tail = self.chars()[start..].to_vec();
        self.set_count(start);
        self.push_all(part.chars());
        self.push_all(&tail);
    }

    #[inline]
    fn setlength(&mut self, length: impl Whole) {
        self.set_count(length.value().max(0) as usize);
    }
}

impl<S: Chars> Edit for S {}

macro_rules! string_operators {
    ([$($generic:tt)*] $type:ty) => {
        impl<R: Bytes, $($generic)*> AddAssign<R> for $type {
            #[inline]
            fn add_assign(&mut self, right: R) {
                self.push_all(right.chars());
            }
        }
        impl<R: Bytes, $($generic)*> PartialEq<R> for $type {
            #[inline]
            fn eq(&self, right: &R) -> bool {
                self.chars() == right.chars()
            }
        }
        impl<R: Bytes, $($generic)*> PartialOrd<R> for $type {
            #[inline]
            fn partial_cmp(&self, right: &R) -> Option<Ordering> {
                Some(self.chars().cmp(right.chars()))
            }
        }
        concatenation!([R: Bytes, $($generic)*] &$type, R);
        concatenation!([$($generic)*] &str, $type);
        concatenation!([$($generic)*] &str, &$type);
        concatenation!([$($generic)*] u8, $type);
        concatenation!([$($generic)*] u8, &$type);
    };
}

macro_rules! concatenation {
    ([$($generic:tt)*] $left:ty, $right:ty) => {
        impl<$($generic)*> Add<$right> for $left {
            type Output = AnsiString;
            #[inline]
            fn add(self, right: $right) -> AnsiString {
                AnsiString::holding(Bytes::chars(&self)) + right
            }
        }
    };
}

string_operators!([const N: usize] Str<N>);
string_operators!([] AnsiString);
concatenation!([R: Bytes, const N: usize] Str<N>, R);

impl<R: Bytes> Add<R> for AnsiString {
    type Output = AnsiString;
    #[inline]
    fn add(mut self, right: R) -> AnsiString {
        self += right;
        self
    }
}

/// Pascal cuts the index of a short string to a byte, unless it checks it. Byte 0 is the length.
#[cold]
#[track_caller]
fn short_index(index: i64, capacity: usize) -> usize {
    if !is_on(NO_RANGE_CHECKS) && index != 0 || usize::from(index as u8) > capacity {
        slot(index, 0, capacity + 1, MARGIN);
    }
    (index as u8).into()
}

impl<I: Whole, const N: usize> Index<I> for Str<N> {
    type Output = Char;
    #[inline(always)]
    #[track_caller]
    fn index(&self, index: I) -> &Char {
        match self.bytes.get((index.value() as usize).wrapping_sub(1)) {
            Some(byte) => byte,
            None => match short_index(index.value(), N) {
                0 => &self.length,
                index => self.bytes.get(index - 1).unwrap_or(&0),
            },
        }
    }
}

impl<I: Whole, const N: usize> IndexMut<I> for Str<N> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut Char {
        let is_plain = (index.value() as usize).wrapping_sub(1) < N;
        match if is_plain { index.value() as usize } else { short_index(index.value(), N) } {
            0 => &mut self.length,
            index if index <= N => &mut self.bytes[index - 1],
            _ => unkept(),
        }
    }
}

/// The byte after an `ansistring` that is not empty is always 0.
#[cold]
#[track_caller]
fn past_the_string(index: i64, length: usize) -> &'static Char {
    if length == 0 && is_on(NO_RANGE_CHECKS) {
        fail(
            216,
            &format!("index in an empty string on line {}", panic::Location::caller().line()),
        );
    } else if index != length as i64 + 1 || !is_on(NO_RANGE_CHECKS) {
        slot(index, 1, length, MARGIN);
    }
    &0
}

// Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString )[
impl<I: Whole> Index<I> for AnsiString {
    type Output = Char;
    #[inline(always)]
    #[track_caller]
    fn index(&self, index: I) -> &Char {
        match self.chars().get((index.value() as usize).wrapping_sub(1)) {
            Some(byte) => byte,
            None => past_the_string(index.value(), self.chars().len()),
        }
    }
}

// Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString
impl<I: Whole> IndexMut<I> for AnsiString {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut Char {
        let (chars, offset) = (self.chars_mut(), (index.value() as usize).wrapping_sub(1));
        if offset >= chars.len() {
            past_the_string(index.value(), chars.len());
            return unkept();
        }
        &mut chars[offset]
    }
}

impl<const N: usize> Variable for Str<N> {
    const SIZE: usize = N + 1;
    const ALIGN: usize = 1;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        self.length.visit(start, access);
        access.apply(start + 1, &mut self.bytes);
    }
}

// Only with: ~AnsiString &AnsiString [AnsiString <AnsiString (AnsiString
impl Variable for AnsiString {
    const SIZE: usize = 8;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        access.clear(start, self);
    }
}

/// An array of characters as a string. One that is numbered from 0 ends at its first `#0`.
#[inline]
pub fn from_chars(array: &Dynamic<Char>, from_zero: bool) -> AnsiString {
    let chars = (0..array.length().value()).map(|index| array[index]);
    AnsiString::holding(&chars.take_while(|&byte| byte != 0 || !from_zero).collect::<Vec<_>>())
}

#[inline]
pub fn to_chars(array: &mut Dynamic<Char>, text: impl Bytes) {
    for index in 0..array.length().value() {
        array[index] = text.chars().get(index as usize).copied().unwrap_or(0);
    }
}
