//! Pascal's `random`: the Mersenne Twister MT19937, from seed 0 unless another is set.
use super::*;

#[derive(Default)]
struct Twister {
    /// `randseed`. Pascal inverts it on starting from it, and starts again when it finds it
    /// changed.
    seed: u32,
    started: Option<u32>,
    words: Vec<u32>,
    next: usize,
}

thread_local! {
    static TWISTER: RefCell<Twister> = RefCell::default();
}

impl Twister {
    /// Makes the next 624 words.
    #[cold]
    fn twist(&mut self) {
        if self.started != Some(self.seed) {
            self.words = vec![self.seed];
            for index in 1..624 {
                let last = self.words[index as usize - 1];
                self.words
                    .push((last ^ (last >> 30)).wrapping_mul(1_812_433_253).wrapping_add(index));
            }
            self.seed = !self.seed;
            self.started = Some(self.seed);
        }
        // The new ones follow the old, so that no index has to wrap.
        self.words.resize(2 * 624, 0);
        let words = &mut self.words[..2 * 624];
        for at in 0..624 {
            let joined = (words[at] & (1 << 31)) | (words[at + 1] & !(1 << 31));
            words[at + 624] = words[at + 397] ^ (joined >> 1) ^ (joined % 2 * 0x9908_B0DF);
        }
        self.words.drain(..624);
        self.next = 0;
    }

    #[inline]
    fn next_word(&mut self) -> i64 {
        if self.next >= self.words.len() || self.started != Some(self.seed) {
            self.twist();
        }
        let mut word = self.words[self.next];
        self.next += 1;
        word ^= word >> 11;
        word ^= (word << 7) & 0x9D2C_5680;
        word ^= (word << 15) & 0xEFC6_0000;
        (word ^ (word >> 18)).into()
    }
}

#[inline]
fn random_word() -> i64 {
    TWISTER.with(|twister| twister.borrow_mut().next_word())
}

/// From 0 up to `limit`, which is left out.
#[inline]
pub fn random(limit: i32) -> i32 {
    ((random_word() * (i64::from(limit) + i64::from(limit < 0))) >> 32) as i32
}

/// Pascal draws other numbers if the limit is an `int64`, which a sum or a difference is.
#[inline]
pub fn random64(limit: i64) -> i64 {
    ((random_word() | (random_word() << 32)) & i64::MAX).checked_rem(limit).unwrap_or(0)
}

/// `random` without an argument.
pub fn random_real() -> f64 {
    random_word() as f64 / 4_294_967_296.0
}

pub fn rand_seed() -> u32 {
    TWISTER.with(|twister| twister.borrow().seed)
}

pub fn set_rand_seed(seed: u32) {
    TWISTER.with(|twister| twister.borrow_mut().seed = seed)
}

pub fn randomize() {
    set_rand_seed((tick_count() / 1000) as u32)
}
