//! A network without cycles: wide or deep, numbered in any order, its edges sorted or not.
#[path = "../random.rs"]
mod random;
use random::Random;

fn main() {
    let mut random = Random::from_arguments();
    let count = random.size as usize;
    let (inputs, reach) = (1 + random.below(count), 1 + random.below(count).min(random.below(9)));
    let reach = if random.one_in(2) { reach } else { count };
    let mut numbers: Vec<usize> = (1..=count).collect();
    random.shuffle(&mut numbers);
    let (mut neurons, mut edges) = (vec![String::new(); count], Vec::new());
    for (receiver, &number) in numbers.iter().enumerate() {
        let senders = if receiver < inputs / 4 + 1 { 0 } else { random.between(1, 3) };
        for _ in 0..senders {
            let sender = numbers[receiver - 1 - random.below(reach.min(receiver))];
            // Small weights keep the states of a deep network within 64 bits.
            let weight = random.between(-1, if reach == count { 9 } else { 1 });
            edges.push(format!("{} {} {}", sender, number, weight));
        }
        let state = if senders == 0 { random.between(-2, 9) } else { 0 };
        neurons[number - 1] = format!("{} {}", state, random.between(-5, 3));
    }
    if !random.one_in(3) {
        random.shuffle(&mut edges);
    }
    println!("{} {}", count, edges.len());
    neurons.iter().chain(&edges).for_each(|line| println!("{}", line));
}
