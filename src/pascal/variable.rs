//! What every variable can do: start as zeros, and show its bytes as Pascal lays them out. Records.
use super::*;

pub trait Variable: Clone + Default + 'static {
    /// Pascal's `sizeof`, and the alignment in a record.
    const SIZE: usize;
    const ALIGN: usize = Self::SIZE;

    /// Lets `access` at this variable's bytes, of which the first is its byte number `start`.
    fn visit(&mut self, start: i64, access: &mut Access);

    /// What an item that was never written reads as.
    fn zero() -> &'static Self {
        shared_zero()
    }

    /// Whether `zeros` take no memory until they are used, like Pascal's globals.
    const HAS_FREE_ZEROS: bool = false;

    fn zeros(count: usize) -> Vec<Self> {
        (0..count).map(|_| Self::default()).collect()
    }
}

thread_local!(static ZEROS: RefCell<Vec<&'static dyn Any>> = Default::default());

fn shared_zero<T: Default + 'static>() -> &'static T {
    ZEROS.with(|zeros| {
        let known = zeros.borrow().iter().find_map(|&zero| zero.downcast_ref());
        known.unwrap_or_else(|| {
            let zero: &'static T = Box::leak(Box::default());
            zeros.borrow_mut().push(zero);
            zero
        })
    })
}

macro_rules! scalar {
    ($trait:ident $type:ty, $bits:ty, $zero:expr, $to_bits:expr, $from_bits:expr, $raw:expr, $wrap:expr) => {
        impl $trait for $type {
            const SIZE: usize = mem::size_of::<$bits>();
            #[inline]
            fn visit(&mut self, start: i64, access: &mut Access) {
                let mut bytes = <$bits>::to_le_bytes($to_bits(*self));
                access.apply(start, &mut bytes);
                *self = $from_bits(<$bits>::from_le_bytes(bytes));
            }
            fn zero() -> &'static Self {
                &$zero
            }
            // Only the optimiser sees that there is nothing to convert.
            const HAS_FREE_ZEROS: bool = !cfg!(debug_assertions);
            #[inline(never)] // Or it would not bother in a branch that it takes for rare.
            fn zeros(count: usize) -> Vec<Self> {
                match Self::HAS_FREE_ZEROS {
                    true => vec![$raw; count].into_iter().map($wrap).collect(),
                    false => [$zero].repeat(count),
                }
            }
        }
    };
    ($trait:ident $type:ty, $wrapper:ident($bits:ty)) => {
        scalar!($trait $type, $bits, $wrapper(0 as $bits), |$wrapper(bits)| bits, $wrapper, 0 as $bits, $wrapper);
    };
}

scalar!(Variable Shortint, Int(i8));
scalar!(Variable Byte, Int(u8));
scalar!(Variable Integer, Int(i16));
scalar!(Variable Word, Int(u16));
scalar!(Variable Longint, Int(i32));
scalar!(Variable Cardinal, Int(u32));
scalar!(Variable Int64, Int(i64));
scalar!(Variable Qword, Int(u64));
scalar!(Variable Real, Real(f64));
scalar!(Variable Single, Single(f32));
scalar!(Variable u8, u8, 0, u8::from, u8::from, 0, u8::from);
scalar!(Variable bool, u8, false, u8::from, |bits: u8| bits != 0, false, bool::from);

/// Changes a variable away from its place, so that `change` never sees that address.
#[inline(always)]
pub fn detached<T: Default, R>(variable: &mut T, change: impl FnOnce(&mut T) -> R) -> R {
    let mut value = mem::take(variable);
    let result = change(&mut value);
    mem::forget(mem::replace(variable, value)); // What `take` left holds nothing to drop.
    result
}

pub fn sizeof<T: Variable>(_: &T) -> i64 {
    T::SIZE as i64
}

/// `record! { Point { x: Longint, y: Longint } }` declares a record type, and `record! { packed
/// Point { ... } }` one without padding.
#[macro_export]
macro_rules! record {
    ($($name:ident)+ { $($field:ident: $type:ty),* $(,)? }) => {
        record! { @ $($name)+ { $($field: $type),* } }
    };
    (@ packed $name:ident $fields:tt) => { record! { @ $name 1 $fields } };
    (@ $name:ident $fields:tt) => { record! { @ $name 16 $fields } };
    (@ $name:ident $most:literal { $($field:ident: $type:ty),* }) => {
        #[derive(Clone, Default)]
        struct $name { $($field: $type),* }
        layout! { $name $most $($field: $type),* }
    };
}
