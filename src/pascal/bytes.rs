//! Variables as Pascal's bytes, for a `fillchar` or a `move` that cuts through items or mixes
//! types.
use super::*;

/// Some bytes of a variable, to be read from it or written to it. Others are left alone.
pub struct Window {
    bytes: Vec<u8>,
    is_written: bool,
}

impl Window {
    /// `start` is the number in the window of the first of these bytes, and may be negative.
    fn exchange(&mut self, start: i64, own: &mut [u8]) {
        let own_range = overlap(own.len(), -start, self.bytes.len() as i64 - start.max(0));
        let range = overlap(self.bytes.len(), start, own_range.len() as i64);
        if self.is_written {
            own[own_range].copy_from_slice(&self.bytes[range]);
        } else {
            self.bytes[range].copy_from_slice(&own[own_range]);
        }
    }

    /// The numbers of the items of this size that it may touch.
    fn reach(&self, start: i64, size: i64, count: usize) -> Range<usize> {
        overlap(count, -start / size, (self.bytes.len() as i64 - start.max(0)) / size + 2)
    }
}

pub trait Memory {
    /// Pascal's `sizeof`, or 0 if that is not the same for all values.
    const SIZE: i64;
    fn visit(&mut self, start: i64, window: &mut Window);
}

macro_rules! memories {
    (Memory for $($type:ty),*) => {$(
        impl Memory for $type {
            const SIZE: i64 = mem::size_of::<Self>() as i64;
            fn visit(&mut self, start: i64, window: &mut Window) {
                let mut bytes = self.to_le_bytes();
                window.exchange(start, &mut bytes);
                *self = Self::from_le_bytes(bytes);
            }
        }
    )*};
}

memories!(Memory for i8, u8, i16, u16, i32, u32, i64, u64, f32, f64);

impl Memory for bool {
    const SIZE: i64 = 1;
    fn visit(&mut self, start: i64, window: &mut Window) {
        let mut byte = u8::from(*self);
        byte.visit(start, window);
        *self = byte != 0;
    }
}

impl Memory for Extended {
    const SIZE: i64 = 10;
    fn visit(&mut self, start: i64, window: &mut Window) {
        let Extended { mut mantissa, mut top } = *self;
        mantissa.visit(start, window);
        top.visit(start + 8, window);
        *self = Extended { mantissa, top };
    }
}

impl<const N: usize> Memory for Str<N> {
    const SIZE: i64 = N as i64 + 1;
    fn visit(&mut self, start: i64, window: &mut Window) {
        (0..=N).for_each(|index| self[index].visit(start + index as i64, window))
    }
}

/// The characters of an `ansistring`, and not the pointer that the variable is in Pascal.
impl Memory for AnsiString {
    const SIZE: i64 = 0;
    fn visit(&mut self, start: i64, window: &mut Window) {
        window.exchange(start, self)
    }
}

impl<T: Memory> Memory for [T] {
    const SIZE: i64 = 0;
    fn visit(&mut self, start: i64, window: &mut Window) {
        for at in window.reach(start, T::SIZE, self.len()) {
            self[at].visit(start + at as i64 * T::SIZE, window);
        }
    }
}

impl<T: Memory> Memory for Dynamic<T> {
    const SIZE: i64 = 0;
    fn visit(&mut self, start: i64, window: &mut Window) {
        (**self).visit(start, window)
    }
}

macro_rules! array_memories {
    (Memory for $kind:ident) => {
        impl<T, A, const N: usize, const M: usize> Memory for Array<$kind<T, N, M>, A, M>
        where
            T: Memory + Clone + Default,
        {
            const SIZE: i64 = (N - 2 * M) as i64 * T::SIZE;
            fn visit(&mut self, start: i64, window: &mut Window) {
                for at in window.reach(start, T::SIZE, N - 2 * M) {
                    self.0[M + at].visit(start + at as i64 * T::SIZE, window);
                }
            }
        }
    };
}

array_memories!(Memory for Boxed);
array_memories!(Memory for Small);
array_memories!(Memory for Lazy);

/// `count` bytes of a variable, from its byte number `start` on.
pub fn get_bytes<T: Memory + ?Sized>(variable: &mut T, start: i64, count: i64) -> Vec<u8> {
    let mut window = Window { bytes: vec![0; count.max(0) as usize], is_written: false };
    variable.visit(-start, &mut window);
    window.bytes
}

pub fn set_bytes<T: Memory + ?Sized>(variable: &mut T, start: i64, bytes: Vec<u8>) {
    variable.visit(-start, &mut Window { bytes, is_written: true });
}

/// What `fillchar`, `fillword` and their kin store: `count` times the lowest `size` bytes of a
/// value.
pub fn fill_pattern(value: impl Ordinal, size: i64, count: i64) -> Vec<u8> {
    value.ordinal().to_le_bytes()[..size as usize].repeat(count.max(0) as usize)
}

/// One item of a `file of T`.
pub fn read_block(file: Handle, size: i64) -> Vec<u8> {
    let mut bytes = vec![0; size as usize];
    let result = with_files(|files| Some(files[file.0].source.as_mut()?.read_exact(&mut bytes)));
    result.map_or_else(|error| stop(100, error), |()| bytes)
}

pub fn write_block(file: Handle, bytes: Vec<u8>) {
    with_files(|files| files[file.0].sink.as_mut()?.write_all(&bytes).ok())
}
