//! Sets of the ordinals from 0 to 255. `|`, `&` and `-` are Pascal's `+`, `*` and `-`.
use super::*;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set([u64; 4]);

impl Set {
    #[inline]
    pub fn of(members: &[impl Ordinal]) -> Set {
        let mut set = Set::default();
        members.iter().for_each(|&member| set.include(member));
        set
    }

    /// Pascal cuts both ends to bytes, so `[0..-1]` is full.
    #[inline]
    pub fn between(first: impl Ordinal, last: impl Ordinal) -> Set {
        let below = |end: i64| {
            Set([0, 64, 128, 192].map(|start| !(!0_u128 << (end - start).clamp(0, 64)) as u64))
        };
        below((last.ordinal() & 255) + 1) - below(first.ordinal() & 255)
    }

    pub fn include(&mut self, member: impl Ordinal) {
        self.0[member.ordinal() as usize / 64 % 4] |= 1 << (member.ordinal() & 63);
    }

    pub fn exclude(&mut self, member: impl Ordinal) {
        self.0[member.ordinal() as usize / 64 % 4] &= !(1 << (member.ordinal() & 63));
    }

    pub fn contains(&self, member: impl Ordinal) -> bool {
        let word = self.0.get(member.ordinal() as usize / 64).unwrap_or(&0);
        (word >> (member.ordinal() & 63)) & 1 == 1
    }

    #[inline]
    pub fn is_subset(self, other: Set) -> bool {
        self & other == self
    }

    #[inline]
    pub fn is_superset(self, other: Set) -> bool {
        self | other == self
    }

    fn combined(mut self, other: Set, operation: impl Fn(u64, u64) -> u64) -> Set {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = operation(*own, other));
        self
    }
}

impl BitOr for Set {
    type Output = Set;
    fn bitor(self, other: Set) -> Set {
        self.combined(other, |left, right| left | right)
    }
}

impl BitAnd for Set {
    type Output = Set;
    fn bitand(self, other: Set) -> Set {
        self.combined(other, |left, right| left & right)
    }
}

impl Sub for Set {
    type Output = Set;
    fn sub(self, other: Set) -> Set {
        self.combined(other, |left, right| left & !right)
    }
}

impl fmt::Debug for Set {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries((0..256).filter(|&member| self.contains(member))).finish()
    }
}

impl fmt::Display for Set {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, out)
    }
}
