//! A network without cycles: wide or deep, numbered in any order, its edges sorted or not.
//! The contest has only networks in layers.
#[path = "../random.rs"]
mod random;
use random::Random;
use std::collections::BTreeSet;

/// The lines of the neurons, and those of the edges.
type Network = (Vec<String>, Vec<String>);

/// Each edge leads to the next layer, the inputs are excited, and every state fits 32 bits.
fn contest_network(random: &mut Random) -> Network {
    let count = random.size as usize;
    let mut numbers: Vec<usize> = (1..=count).collect();
    if random.one_in(2) {
        random.shuffle(&mut numbers);
    }
    let mut layers = vec![Vec::new(); (2 + random.below(4)).min(count)];
    let depth = layers.len();
    let mut layer_of: Vec<usize> = (0..depth).collect();
    layer_of.resize_with(count, || random.below(depth));
    layer_of.sort_unstable();
    for (layer, number) in layer_of.into_iter().zip(numbers) {
        layers[layer].push(number);
    }

    let mut pairs = BTreeSet::new();
    for (senders, receivers) in layers.iter().zip(&layers[1..]) {
        pairs.extend(senders.iter().map(|&sender| (sender, *random.pick(receivers))));
        pairs.extend(receivers.iter().map(|&receiver| (*random.pick(senders), receiver)));
        for _ in 0..random.below(senders.len() * receivers.len()) {
            pairs.insert((*random.pick(senders), *random.pick(receivers)));
        }
    }
    let neurons = (1..=count).map(|number| {
        let state = if layers[0].contains(&number) { random.between(1, 9) } else { 0 };
        format!("{} {}", state, random.between(-5, 9))
    });
    let neurons = neurons.collect();
    let edge = |(sender, receiver)| format!("{} {} {}", sender, receiver, random.between(-3, 4));
    (neurons, pairs.into_iter().map(edge).collect())
}

fn any_network(random: &mut Random) -> Network {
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
    (neurons, edges)
}

fn main() {
    let random = &mut Random::from_arguments();
    let (neurons, mut edges) =
        if Random::is_for_contest() { contest_network(random) } else { any_network(random) };
    if !random.one_in(3) {
        random.shuffle(&mut edges);
    }
    println!("{} {}", neurons.len(), edges.len());
    neurons.iter().chain(&edges).for_each(|line| println!("{}", line));
}
