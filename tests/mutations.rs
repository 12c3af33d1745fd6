//! Whatever is done to a valid input, the result is an answer or a refusal.
//! `MUTATIONS=200000 cargo test --test mutations` runs for longer.
mod support;

use std::{env, fs};
use support::{cases_folder, random::Random, Scratch, OLD_ANSWER};

const SCRAPS: [&str; 24] = [
    "0",
    "1",
    "2",
    "7",
    "-",
    "+",
    "x",
    "-1",
    "-2",
    " ",
    "\n",
    "\r",
    ",",
    ".",
    "\0",
    "\x1A",
    "\u{A0}",
    "é",
    "65536",
    "2147483647",
    "-2147483648",
    "4294967294",
    "9223372036854775807",
    "-9223372036854775808",
];

fn mutate(input: &mut Vec<u8>, random: &mut Random) {
    let start = random.below(input.len() + 1);
    let word_length = input[start..].iter().take_while(|byte| byte.is_ascii_graphic()).count();
    let end = start
        + if random.one_in(2) { word_length } else { random.below(3).min(input.len() - start) };
    let replacement = match random.below(8) {
        0 => return input.truncate(start),
        1 => Vec::new(),
        2 => input[start..end].repeat(random.below(30)),
        3 => vec![random.below(256) as u8],
        4 | 5 => random.below(12).to_string().into_bytes(),
        _ => random.pick(&SCRAPS).as_bytes().to_vec(),
    };
    input.splice(start..end, replacement);
}

fn valid_inputs(problem: &str) -> Vec<Vec<u8>> {
    let files = fs::read_dir(cases_folder(problem)).unwrap().map(|entry| entry.unwrap().path());
    let mut answers: Vec<_> =
        files.filter(|path| path.extension() == Some("out".as_ref())).collect();
    answers.sort();
    // One slip in the largest bottle gives a million pours, which a debug build is slow to print.
    answers.retain(|path| !path.ends_with("seven-digit-columns.out"));
    answers.iter().map(|path| fs::read(path.with_extension("in")).unwrap()).collect()
}

fn survives_mutations(problem: &str) {
    let runs = env::var("MUTATIONS").map_or(500, |runs| runs.parse().unwrap());
    let inputs = valid_inputs(problem);
    let mut answered = 0;
    for seed in 0..runs {
        let mut random = Random::new(seed);
        let mut input = random.pick(&inputs).clone();
        for _ in 0..random.between(1, 3) {
            mutate(&mut input, &mut random);
        }
        let outcome = Scratch::with_files(&input).run(problem);
        let (file, messages) = (outcome.file.as_deref().unwrap(), outcome.stderr.lines().count());
        let is_proper = match outcome.status {
            Some(0) => file.ends_with('\n') && messages <= 1,
            Some(2) => {
                file == OLD_ANSWER && messages == 1 && outcome.stderr.starts_with("input.txt:")
            }
            _ => false,
        };
        assert!(
            is_proper,
            "seed {}: {:?} gave {:?}",
            seed,
            String::from_utf8_lossy(&input),
            outcome
        );
        answered += u64::from(outcome.status == Some(0));
    }
    assert!(0 < answered && answered < runs, "the mutations should give both answers and refusals");
}

macro_rules! tests {
    ($($test:ident: $problem:expr,)*) => {$(
        #[test]
        fn $test() {
            survives_mutations($problem);
        }
    )*};
}
tests! {
    breadth_first_puzzle: "8no_bfs",
    depth_first_puzzle: "8no_dfs",
    cups: "ex3_cups",
    checkers: "ex143_checkers",
    network: "neural_network",
    typist: "clever_typist",
    race: "street_race",
}
