//! Strings of bytes, counted from 1, and cut to their capacity when stored.
use super::*;

pub type Char = u8;

/// Pascal's `string[N]`.
#[derive(Clone, Default)]
pub struct Str<const N: usize>(pub Vec<u8>);
pub type ShortString = Str<255>;
pub type AnsiString = Str<{ u32::MAX as usize }>;

/// A string, a literal or a character.
pub trait Bytes {
    fn chars(&self) -> &[u8];
}

macro_rules! bytes {
    ($([$($generic:tt)*] $type:ty: $chars:expr;)*) => {$(
        impl<$($generic)*> Bytes for $type {
            fn chars(&self) -> &[u8] {
                let chars: fn(&Self) -> &[u8] = $chars;
                chars(self)
            }
        }
    )*};
}
bytes! {
    [const N: usize] Str<N>: |string| &string.0;
    [const N: usize] &Str<N>: |string| &string.0;
    [] &str: |literal| literal.as_bytes();
    [const N: usize] &[u8; N]: |literal| *literal;
    [] Char: ::std::slice::from_ref;
}

/// The cast that stores into any string variable: `s = string(&s + "ab")`.
pub fn string<const N: usize>(text: impl Bytes) -> Str<N> {
    Str(text.chars()[..text.chars().len().min(N)].to_vec())
}

/// Makes a literal or a character a string, so that another can be added to it.
pub fn ansistring(text: impl Bytes) -> AnsiString {
    string(text)
}

pub fn length(text: impl Bytes) -> Longint {
    Int(text.chars().len() as i32)
}

/// The offsets of `count` characters from `index` on, as far as they exist.
fn span(length: usize, index: i64, count: i64) -> (usize, usize) {
    let start = (index.max(1) - 1).min(length as i64);
    (start as usize, (start + count.clamp(0, length as i64 - start)) as usize)
}

pub fn copy(text: impl Bytes, index: impl Whole, count: impl Whole) -> AnsiString {
    let (start, end) = span(text.chars().len(), index.value(), count.value());
    Str(text.chars()[start..end].to_vec())
}

pub fn pos(part: impl Bytes, text: impl Bytes) -> Longint {
    let mut windows = text.chars().windows(part.chars().len().max(1));
    Int(windows.position(|window| window == part.chars()).map_or(0, |offset| offset as i32 + 1))
}

/// Methods, so that the other arguments may look at the string: `s.delete(length(&s), 1)`.
impl<const N: usize> Str<N> {
    pub fn delete(&mut self, index: impl Whole, count: impl Whole) {
        let (start, end) = span(self.0.len(), index.value(), count.value());
        if index.value() > 0 {
            self.0.drain(start..end);
        }
    }

    pub fn insert(&mut self, part: impl Bytes, index: impl Whole) {
        let (start, _) = span(self.0.len(), index.value(), 0);
        self.0.splice(start..start, part.chars().iter().copied());
        self.0.truncate(N);
    }

    pub fn setlength(&mut self, length: impl Whole) {
        self.0.resize(length.value().clamp(0, N as i64) as usize, 0);
    }
}

impl<R: Bytes, const N: usize> AddAssign<R> for Str<N> {
    fn add_assign(&mut self, right: R) {
        self.insert(right, i64::MAX);
    }
}

macro_rules! concatenations {
    ($([$($generic:tt)*] $left:ty, $right:ty;)*) => {$(
        impl<$($generic)* const N: usize> Add<$right> for $left {
            type Output = AnsiString;
            fn add(self, right: $right) -> AnsiString {
                Str([Bytes::chars(&self), right.chars()].concat())
            }
        }
    )*};
}
concatenations! {
    [R: Bytes,] Str<N>, R;
    [R: Bytes,] &Str<N>, R;
    [] &str, Str<N>;
    [] &str, &Str<N>;
    [] Char, Str<N>;
    [] Char, &Str<N>;
}

impl<R: Bytes, const N: usize> PartialEq<R> for Str<N> {
    fn eq(&self, right: &R) -> bool {
        self.0 == right.chars()
    }
}

impl<R: Bytes, const N: usize> PartialOrd<R> for Str<N> {
    fn partial_cmp(&self, right: &R) -> Option<Ordering> {
        Some(self.0[..].cmp(right.chars()))
    }
}

impl<I: Whole, const N: usize> Index<I> for Str<N> {
    type Output = Char;
    #[track_caller]
    fn index(&self, index: I) -> &Char {
        &self.0[offset(index.value(), 1, self.0.len())]
    }
}

impl<I: Whole, const N: usize> IndexMut<I> for Str<N> {
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut Char {
        let offset = offset(index.value(), 1, self.0.len());
        &mut self.0[offset]
    }
}

/// A short string's first byte is its length; an `ansistring` is a pointer, which 0 empties.
impl<const N: usize> Variable for Str<N> {
    const SIZE: usize = if N > 255 { 8 } else { N + 1 };
    fn fill(&mut self, count: usize, byte: u8) {
        if count > 0 {
            self.setlength(ord(byte));
            self.0.iter_mut().take(count - 1).for_each(|character| *character = byte);
        }
    }
}
