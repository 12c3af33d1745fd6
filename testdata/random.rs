//! Seeded random numbers for the generators and the property tests.
#![allow(dead_code)] // Each user needs only some of it.

pub struct Random {
    state: u64,
    /// How large an input to make: 1 to 100 for seeds 1 to 100, and then from 1 again.
    pub size: i64,
}

impl Random {
    pub fn new(seed: u64) -> Random {
        Random { state: seed, size: ((seed + 99) % 100 + 1) as i64 }
    }

    /// Takes the seed from the program's first argument.
    pub fn from_arguments() -> Random {
        let seed = std::env::args().nth(1).and_then(|seed| seed.parse().ok());
        Random::new(seed.expect("the first argument is the seed"))
    }

    /// Whether the second argument asks for only what the contest's statement allows.
    pub fn is_for_contest() -> bool {
        std::env::args().nth(2).as_deref() == Some("contest")
    }

    /// From `least` to `most`, both included. The generator is SplitMix64.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        least + ((mixed ^ (mixed >> 31)) % (most - least + 1) as u64) as i64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.between(0, limit as i64 - 1) as usize
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
