//! Two rows of 2 to 11 cells, nearly always with the same pieces.
#[path = "../random.rs"]
mod random;
use random::Random;

fn main() {
    let mut random = Random::from_arguments();
    let mut row: Vec<char> = (0..1 + random.size / 11).map(|_| *random.pick(&['-', '+'])).collect();
    row.push('0');
    for _ in 0..2 {
        random.shuffle(&mut row);
        println!("{}", row.iter().collect::<String>());
        if random.one_in(10) && row[0] != '0' {
            row[0] = '+';
        }
    }
}
