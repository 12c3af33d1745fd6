//! Pascal's `random` without `randomize`: the Mersenne Twister MT19937 from seed 0.
use super::*;

thread_local!(static WORDS: RefCell<(Vec<u32>, usize)> = RefCell::new((vec![0], 0)));

fn next_word() -> i64 {
    let mut word = WORDS.with(|state| {
        let (words, drawn) = &mut *state.borrow_mut();
        for index in words.len()..624 {
            let last = words[index - 1];
            words
                .push((last ^ (last >> 30)).wrapping_mul(1_812_433_253).wrapping_add(index as u32));
        }
        let at = |ahead| words[(*drawn + ahead) % 624];
        let joined = (at(0) & (1 << 31)) | (at(1) & !(1 << 31));
        let word = at(397) ^ (joined >> 1) ^ (joined % 2 * 0x9908_B0DF);
        words[*drawn % 624] = word;
        *drawn += 1;
        word
    });
    word ^= word >> 11;
    word ^= (word << 7) & 0x9D2C_5680;
    word ^= (word << 15) & 0xEFC6_0000;
    (word ^ (word >> 18)).into()
}

/// From 0 up to `limit`, which is left out. A 64-bit limit draws other numbers.
pub fn random(limit: impl Whole) -> Value {
    let (limit, kind) = limit.parts();
    if kind != Wide && longint(limit) == limit {
        return wrap((next_word() * (limit + i64::from(limit < 0))) >> 32, Signed);
    }
    let bits = (next_word() | (next_word() << 32)) & i64::MAX;
    wrap(bits.checked_rem(limit).unwrap_or(0), Wide)
}

/// `random` without an argument.
pub fn random_real() -> Real {
    real(next_word()) / (1 << 32)
}
