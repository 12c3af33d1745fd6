//! The definition, by brute force: recompute every neuron, once for each neuron there is.
use std::{error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("input.txt")?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<i128>, _>>()?;
    let (count, edge_count) = (numbers[0] as usize, numbers[1] as usize);
    let neurons: Vec<&[i128]> = numbers[2..][..2 * count].chunks(2).collect();
    let edges: Vec<&[i128]> = numbers[2 + 2 * count..][..3 * edge_count].chunks(3).collect();

    let mut states: Vec<i128> = neurons.iter().map(|neuron| neuron[0]).collect();
    for _ in 0..count {
        for (neuron, number) in (0..count).zip(1..) {
            let incoming: Vec<_> = edges.iter().filter(|edge| edge[1] == number).collect();
            if !incoming.is_empty() {
                let received =
                    incoming.iter().map(|edge| edge[2] * states[edge[0] as usize - 1].max(0));
                states[neuron] = received.sum::<i128>() - neurons[neuron][1];
            }
        }
    }

    let mut answer = String::new();
    for (number, &state) in (1..).zip(&states) {
        if state > 0 && edges.iter().all(|edge| edge[0] != number) {
            answer += &format!("{} {}\n", number, state);
        }
    }
    Ok(fs::write("output.txt", if answer.is_empty() { "NULL\n" } else { &answer })?)
}
