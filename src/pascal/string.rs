//! Strings of bytes, counted from 1. Whatever is `AsRef<[u8]>` can be added to one or compared with
//! it.
use super::*;

#[derive(Clone, Copy, Default)]
pub struct PascalString<B>(B);

/// How a string keeps its characters.
pub trait Buffer: Default {
    const CAPACITY: usize;
    fn chars(&self) -> &[u8];
    /// Sets the length, which is cut to the capacity, and lends the characters.
    fn resize(&mut self, length: usize) -> &mut [u8];
    fn at(&self, index: i64) -> &u8;
    fn at_mut(&mut self, index: i64) -> &mut u8;
}

/// Pascal's `string[N]`.
pub type Str<const N: usize> = PascalString<Short<N>>;

pub type ShortString = Str<255>;

/// The length, which is also item 0, and N bytes that keep whatever was last stored in them.
#[derive(Clone, Copy)]
pub struct Short<const N: usize>(u8, [u8; N]);

impl<const N: usize> Default for Short<N> {
    fn default() -> Self {
        Short(0, [0; N])
    }
}

impl<const N: usize> Buffer for Short<N> {
    const CAPACITY: usize = N;

    fn chars(&self) -> &[u8] {
        &self.1[..N.min(self.0.into())]
    }

    fn resize(&mut self, length: usize) -> &mut [u8] {
        self.0 = length.min(N) as u8;
        &mut self.1[..length.min(N)]
    }

    /// Pascal cuts the index to a byte.
    #[inline(always)]
    fn at(&self, index: i64) -> &u8 {
        match usize::from(index as u8) {
            0 => &self.0,
            index => self.1.get(index - 1).unwrap_or(&0),
        }
    }

    #[inline(always)]
    #[track_caller]
    fn at_mut(&mut self, index: i64) -> &mut u8 {
        match usize::from(index as u8) {
            0 => &mut self.0,
            index => &mut self.1[index - 1],
        }
    }
}

pub type AnsiString = PascalString<Long>;

/// The length, and bytes that copies share until one is changed. A write just past the end is kept.
#[derive(Clone, Default)]
pub struct Long(usize, Option<Rc<Vec<u8>>>);

impl Long {
    #[inline]
    fn unshared(&mut self) -> &mut Vec<u8> {
        Rc::make_mut(self.1.get_or_insert_with(Rc::default))
    }

    #[inline(always)]
    #[track_caller]
    fn byte_offset(&self, index: i64) -> usize {
        if self.0 == 0 {
            through_nil()
        }
        within(index, -255..=self.0 as i64 + 256).wrapping_sub(1) as usize
    }
}

impl Buffer for Long {
    const CAPACITY: usize = usize::MAX;

    #[inline]
    fn chars(&self) -> &[u8] {
        self.1.as_ref().map_or(&[], |bytes| &bytes[..self.0])
    }

    #[inline]
    fn resize(&mut self, length: usize) -> &mut [u8] {
        self.0 = length;
        let bytes = self.unshared();
        bytes.resize(length, 0);
        bytes
    }

    #[inline(always)]
    #[track_caller]
    fn at(&self, index: i64) -> &u8 {
        match self.1.as_ref().and_then(|bytes| bytes.get((index as usize).wrapping_sub(1))) {
            Some(byte) => byte,
            None => (self.byte_offset(index), &0).1,
        }
    }

    #[inline(always)]
    #[track_caller]
    fn at_mut(&mut self, index: i64) -> &mut u8 {
        let offset = self.byte_offset(index);
        let bytes = self.unshared();
        if offset >= bytes.len() && index > 0 {
            bytes.resize(offset + 1, 0);
        }
        &mut bytes[offset]
    }
}

impl<B: Buffer> PascalString<B> {
    pub fn length(&self) -> i32 {
        self.len() as i32
    }

    pub fn set_length(&mut self, length: impl Ordinal) {
        self.0.resize(length.ordinal().max(0) as usize);
    }

    pub fn push(&mut self, byte: u8) {
        *self += [byte];
    }

    /// Pascal's `s := t`. Unlike `=`, it leaves the bytes past the new length as they were.
    pub fn set_text(&mut self, text: impl AsRef<[u8]>) {
        self.0.resize(0);
        *self += text;
    }

    pub fn copy(&self, index: impl Ordinal, count: impl Ordinal) -> Self {
        Self::from(&self.as_ref()[overlap(self.len(), index.ordinal() - 1, count.ordinal())])
    }

    pub fn delete(&mut self, index: impl Ordinal, count: impl Ordinal) {
        let gone = overlap(self.len(), index.ordinal() - 1, count.ordinal());
        if index.ordinal() > 0 && !gone.is_empty() {
            self.copy_within(gone.end.., gone.start);
            self.0.resize(self.len() - gone.len());
        }
    }

    pub fn insert_text(&mut self, part: impl AsRef<[u8]>, index: impl Ordinal) {
        let start = overlap(self.len(), index.ordinal() - 1, 0).start;
        let tail = [part.as_ref(), &self.as_ref()[start..]].concat();
        self.0.resize(start);
        *self += tail;
    }

    /// An index under `{$R+}`. A short string's may go past its length.
    #[track_caller]
    pub fn checked(&self, index: impl Ordinal) -> i64 {
        let range = if B::CAPACITY < 256 { 0..=B::CAPACITY as i64 } else { 1..=self.len() as i64 };
        within(index.ordinal(), range)
    }
}

/// The offsets of `count` items from the one at `start` on, as far as they exist.
pub fn overlap(length: usize, start: i64, count: i64) -> Range<usize> {
    let start = start.clamp(0, length as i64);
    start as usize..(start + count.clamp(0, length as i64 - start)) as usize
}

impl<B: Buffer, T: AsRef<[u8]> + ?Sized> From<&T> for PascalString<B> {
    fn from(text: &T) -> Self {
        Self::default() + text
    }
}

/// What does not fit is cut off.
impl<B: Buffer, T: AsRef<[u8]>> AddAssign<T> for PascalString<B> {
    fn add_assign(&mut self, text: T) {
        let (start, text) = (self.len(), text.as_ref());
        let room = &mut self.0.resize(start + text.len())[start..];
        room.copy_from_slice(&text[..room.len()]);
    }
}

impl<B: Buffer, T: AsRef<[u8]>> Add<T> for PascalString<B> {
    type Output = Self;
    fn add(mut self, text: T) -> Self {
        self += text;
        self
    }
}

impl<B: Buffer, I: Ordinal> Index<I> for PascalString<B> {
    type Output = u8;
    #[inline(always)]
    #[track_caller]
    fn index(&self, index: I) -> &u8 {
        self.0.at(index.ordinal())
    }
}

impl<B: Buffer, I: Ordinal> IndexMut<I> for PascalString<B> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut u8 {
        self.0.at_mut(index.ordinal())
    }
}

impl<B: Buffer> Deref for PascalString<B> {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        self.0.chars()
    }
}

impl<B: Buffer> DerefMut for PascalString<B> {
    fn deref_mut(&mut self) -> &mut [u8] {
        self.0.resize(self.len())
    }
}

impl<B: Buffer> AsRef<[u8]> for PascalString<B> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl<B: Buffer, T: AsRef<[u8]>> PartialEq<T> for PascalString<B> {
    fn eq(&self, other: &T) -> bool {
        **self == *other.as_ref()
    }
}

impl<B: Buffer> Eq for PascalString<B> {}

impl<B: Buffer, T: AsRef<[u8]>> PartialOrd<T> for PascalString<B> {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        Some((**self).cmp(other.as_ref()))
    }
}

impl<B: Buffer> Ord for PascalString<B> {
    fn cmp(&self, other: &Self) -> Ordering {
        (**self).cmp(other)
    }
}

impl<B: Buffer> Hash for PascalString<B> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state)
    }
}

/// Pascal writes the bytes whatever their encoding, and counts them for a width.
impl<B: Buffer> fmt::Display for PascalString<B> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match std::str::from_utf8(self) {
            Ok(text) if text.is_ascii() || out.width().is_none() => out.pad(text),
            _ => {
                out.write_str(&" ".repeat(out.width().unwrap_or(0).saturating_sub(self.len())))?;
                self.iter().try_for_each(|&byte| fmt::Write::write_char(out, byte.into()))
            }
        }
    }
}

impl<B: Buffer> fmt::Debug for PascalString<B> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?}", String::from_utf8_lossy(self))
    }
}
