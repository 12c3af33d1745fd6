//! Rows that read, convert and write random numbers, well formed or not.
#[path = "../../../testdata/random.rs"]
mod random;
use random::Random;

fn word(random: &mut Random, pieces: &[&str]) -> String {
    (0..random.between(1, 5)).map(|_| *random.pick(pieces)).collect()
}

fn real(random: &mut Random) -> String {
    let digits = |random: &mut Random| word(random, &["0", "1", "4", "5", "9", "99", "8", "27"]);
    let exponent = if random.one_in(3) { random.between(-15, 15) } else { 0 };
    format!("{}{}.{}e{}", random.pick(&["", "-"]), digits(random), digits(random), exponent)
}

fn main() {
    let random = &mut Random::from_arguments();
    let scraps = ["1", "7", "0", "-", "+", ".", "$", "x", "F", " ", "\\n", "\\r", "\\t", "99999"];
    for _ in 0..1 + random.size / 20 {
        let (width, decimals) = (random.between(-2, 28), random.between(0, 12));
        let [first, second] = [0; 2].map(|_| random.between(-1 << 31, 1 << 31) >> random.below(32));
        println!("real {}", real(random));
        println!("real-width {} {}", real(random), width);
        println!("real-decimals {} {} {}", real(random), width, decimals);
        println!("rounding {}", real(random));
        println!("shift-variables {} {}", first, random.below(70));
        println!("shift-expressions {} {}", first, second);
        println!("wrap-longint {}", first);
        println!("division {} {}", first, second);
        println!("{} {} {}", random.pick(&["copy", "delete"]), width - 4, decimals - 2);
        for row in ["val", "readln-twice", "read-real", "until-seekeoln", "readln-strings"] {
            println!("{} {}", row, word(random, &scraps));
        }
    }
}
