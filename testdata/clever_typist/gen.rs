//! One start and up to 100 targets, because the reference searches once for each start.
//! The contest has one pair.
#[path = "../random.rs"]
mod random;
use random::Random;

fn main() {
    let mut random = Random::from_arguments();
    let start = [0; 6].map(|_| random.between(0, 9));
    let text = |digits: [i64; 6]| digits.map(|digit| digit.to_string()).concat();
    let pairs = if Random::is_for_contest() { 1 } else { random.size };
    for _ in 0..pairs {
        // Targets near the start are the ones that leave digits untouched.
        let mut target = start;
        for _ in 0..random.below(9) {
            if random.one_in(2) {
                target.swap(random.below(6), random.below(6));
            } else {
                target[random.below(6)] = random.between(0, 9);
            }
        }
        println!("{} {}", text(start), text(target));
    }
}
