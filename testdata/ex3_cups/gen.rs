//! Three capacities, and now and then a goal.
#[path = "../random.rs"]
mod random;
use random::Random;

fn main() {
    let mut random = Random::from_arguments();
    let most = 1 + random.size * random.between(1, 3);
    let (first, second) = (random.between(1, most), random.between(1, most));
    // Cups that add up to the bottle give the long solutions; others seldom have one.
    let bottle = if random.one_in(3) { random.between(1, 2 * most) } else { first + second };
    println!("{} {} {}", bottle, first, second);
    if random.one_in(2) {
        let in_first = if random.one_in(2) { 0 } else { random.between(0, first.min(bottle)) };
        let in_second = if random.one_in(2) { second } else { random.between(0, second) }
            .min(bottle - in_first);
        println!("{} {} {}", bottle - in_first - in_second, in_first, in_second);
    }
}
