//! Sets, of 32 or of 256 members.
use super::*;

#[derive(Clone, Copy, PartialEq)]
pub struct Bits<const WORDS: usize>([u32; WORDS]);

pub type Set = Bits<8>;
pub type SmallSet = Bits<1>;

/// `set![1, 3 => 5]` is Pascal's `[1, 3..5]`.
#[macro_export]
macro_rules! set {
    ($($first:expr $(=> $last:expr)?),*) => { Set::default()$(.with(set!(@ $first $(, $last)?)))* };
    (@ $only:expr) => { [Ordinal::ordinal($only); 2] };
    (@ $first:expr, $last:expr) => { [Ordinal::ordinal($first), Ordinal::ordinal($last)] };
}

impl<const WORDS: usize> Default for Bits<WORDS> {
    fn default() -> Self {
        Bits([0; WORDS])
    }
}

impl<const WORDS: usize> Bits<WORDS> {
    /// Converts between the two sizes.
    pub fn of<const OTHER: usize>(other: Bits<OTHER>) -> Self {
        let mut set = Self::default();
        set.0[..WORDS.min(OTHER)].copy_from_slice(&other.0[..WORDS.min(OTHER)]);
        set
    }

    /// Pascal cuts the ends to bytes, so `[0..-1]` is full.
    #[inline(always)]
    pub fn with(mut self, [first, last]: [i64; 2]) -> Self {
        let (low, high) = (i64::from(first as u8), i64::from(last as u8));
        let below = |end: i64, word: i64| !(!0u64 << (end - 32 * word).clamp(0, 32)) as u32;
        if low == high {
            self.include(low);
        } else {
            (0..)
                .zip(&mut self.0)
                .for_each(|(word, bits)| *bits |= below(high + 1, word) & !below(low, word));
        }
        self
    }

    #[inline]
    pub fn include(&mut self, member: impl Ordinal) {
        self.0[member.ordinal() as usize / 32 % WORDS] |= 1 << (member.ordinal() & 31);
    }

    #[inline]
    pub fn exclude(&mut self, member: impl Ordinal) {
        self.0[member.ordinal() as usize / 32 % WORDS] &= !(1 << (member.ordinal() & 31));
    }

    #[inline]
    pub fn contains(&self, member: impl Ordinal) -> bool {
        let word = self.0.get(member.ordinal() as usize / 32);
        word.map_or(false, |word| (word >> (member.ordinal() & 31)) & 1 == 1)
    }

    pub fn is_subset(self, other: Self) -> bool {
        self * other == self
    }
}

macro_rules! set_operator {
    ($set:ident $trait:ident $method:ident, $operation:expr) => {
        impl<const WORDS: usize> $trait for $set<WORDS> {
            type Output = Self;
            #[inline]
            fn $method(mut self, other: Self) -> Self {
                let operation: fn(u32, u32) -> u32 = $operation;
                (0..WORDS).for_each(|word| self.0[word] = operation(self.0[word], other.0[word]));
                self
            }
        }
    };
}

set_operator!(Bits Add add, |left, right| left | right);
set_operator!(Bits Sub sub, |left, right| left & !right);
set_operator!(Bits Mul mul, |left, right| left & right);

impl<const WORDS: usize> Variable for Bits<WORDS> {
    const SIZE: usize = 4 * WORDS;
    const ALIGN: usize = if WORDS == 1 { 4 } else { 8 };
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        let mut words = self.0.map(|word| cardinal(i64::from(word)));
        access.visit_all(start, &mut words);
        self.0 = words.map(|word| word.0);
    }
}
