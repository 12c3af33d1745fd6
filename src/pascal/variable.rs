//! What every variable can do: start as zeros, and be filled byte by byte. Records.
use super::*;

pub trait Variable: Clone + Default {
    /// Pascal's `sizeof`, without the padding in records.
    const SIZE: usize;

    /// Sets the first `count` bytes, or all if there are fewer.
    fn fill(&mut self, count: usize, byte: u8);

    fn zeros(count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::default()).collect()
    }
}

macro_rules! scalars {
    ($($type:ty: $bits:ty, $to_bits:expr, $from_bits:expr;)*) => {$(
        impl Variable for $type {
            const SIZE: usize = mem::size_of::<$bits>();
            fn fill(&mut self, count: usize, byte: u8) {
                let mut bytes = <$bits>::to_le_bytes($to_bits(*self));
                bytes[..count.min(Self::SIZE)].fill(byte);
                *self = $from_bits(<$bits>::from_le_bytes(bytes));
            }
            // Zeros from the allocator take no memory until they are used, like Pascal's globals.
            fn zeros(count: usize) -> Vec<Self> {
                vec![0 as $bits; count].into_iter().map($from_bits).collect()
            }
        }
    )*};
    ($($bits:ty),*) => { scalars! { $(Int<$bits>: $bits, |Int(bits)| bits, Int;)* } };
}
scalars!(i8, u8, i16, u16, i32, i64);
scalars! {
    Real: f64, |Real(bits)| bits, Real;
    Char: u8, u8::from, u8::from;
    bool: u8, u8::from, |bits: u8| bits != 0;
}

pub fn sizeof<T: Variable>(_: &T) -> i64 {
    T::SIZE as i64
}

pub fn fill_bytes<T: Variable>(variable: &mut T, count: impl Whole, byte: impl Ordinal) {
    if count.value() > T::SIZE as i64 {
        fail(201, &format!("fillchar of {} bytes in a variable of {}", count.value(), T::SIZE));
    }
    variable.fill(count.value().max(0) as usize, byte.ordinal() as u8);
}

/// `fillchar!(a, sizeof(&a), 0x7F)`.
#[macro_export]
macro_rules! fillchar {
    ($variable:expr, $count:expr, $byte:expr) => {{
        let (count, byte) = ($count, $byte);
        fill_bytes(&mut $variable, count, byte)
    }};
}

/// `record! { Point { x: Longint, y: Longint } }` declares a record type.
#[macro_export]
macro_rules! record {
    ($name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        #[derive(Clone, Default)]
        struct $name { $($field: $type),* }
        impl Variable for $name {
            const SIZE: usize = 0 $(+ <$type>::SIZE)*;
            fn fill(&mut self, mut _count: usize, _byte: u8) {$(
                Variable::fill(&mut self.$field, _count, _byte);
                _count = _count.saturating_sub(<$type>::SIZE);
            )*}
        }
    };
}
