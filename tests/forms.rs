//! A file as people save it gives the clean file's answer, however it arrives.
mod support;

use std::io::Write;
use std::process::Command;
use std::{thread, time::Duration};
use support::{case, program, Outcome, Scratch, OLD_ANSWER, SAMPLES};

const FILES_NOTE: &str = "read input.txt, wrote output.txt\n";

fn forms(clean: &str) -> Vec<String> {
    let mut forms = vec![
        format!("\u{FEFF}{}", clean),
        format!("\n\n  {}\x1A", clean),
        clean.trim_end().to_string(),
        format!("\u{FEFF}{}\x1A", clean.replace('\n', "\u{3000}\r\n").replace(' ', "\u{A0}")),
    ];
    forms.extend(["\r\n", "\r", " \n", "\n\n", "\t\r\n\r\n"].map(|end| clean.replace('\n', end)));
    forms.extend(
        ["\t", "   ", ",", ", ", ";", "\u{A0}", "\u{3000}"].map(|gap| clean.replace(' ', gap)),
    );
    forms
}

fn through_pipe(problem: &str, input: &str, bytes_at_a_time: usize) -> Outcome {
    let scratch = Scratch::new();
    let mut child = scratch.start(&mut Command::new(program(problem)));
    for piece in input.as_bytes().chunks(bytes_at_a_time) {
        child.stdin.as_mut().unwrap().write_all(piece).unwrap();
        thread::sleep(Duration::from_micros(100));
    }
    scratch.finish(child)
}

#[test]
fn every_form_through_the_file_and_through_a_slow_pipe() {
    for (problem, name) in SAMPLES {
        let (clean, answer) = case(problem, name);
        for input in forms(&clean) {
            let outcome = Scratch::with_files(&input).run(problem);
            let seen = (outcome.status, outcome.file, &*outcome.stdout, &*outcome.stderr);
            assert_eq!(
                seen,
                (Some(0), Some(answer.clone()), "", FILES_NOTE),
                "{problem} {input:?}"
            );
            let outcome = through_pipe(problem, &input, 1);
            let seen = (outcome.status, outcome.file, &*outcome.stdout, &*outcome.stderr);
            assert_eq!(seen, (Some(0), None, &*answer, ""), "{problem} {input:?}");
        }
    }
}

#[test]
fn the_end_of_the_buffer_may_fall_on_any_byte() {
    let (clean, answer) = case("street_race", "lecture");
    let input = clean.replace('\n', "\r\n").replace(" 5", "\u{3000}5");
    for shift in 0..input.len() + 100 {
        let padded = format!("{}{}", "\n".repeat((1 << 16) - shift), input);
        let outcome = Scratch::with_files(padded + "remark").run("street_race");
        assert_eq!(outcome.file.as_ref(), Some(&answer));
        let line = (1 << 16) - shift + clean.lines().count() + 1;
        let note = format!("; input.txt:{line}: ignored what follows the complete input\n");
        assert_eq!(outcome.stderr, FILES_NOTE.replace('\n', &note));
    }
}

#[test]
fn text_after_the_input_gets_one_line() {
    for (problem, name) in SAMPLES {
        let (clean, answer) = case(problem, name);
        let outcome = Scratch::with_files(clean + "the end\nof it\n").run(problem);
        assert_eq!((outcome.status, outcome.file), (Some(0), Some(answer)));
        assert!(outcome.stderr.lines().count() == 1 && outcome.stderr.contains("ignored"));
    }
}

#[test]
fn numbers_of_every_length_and_sign_are_read_exactly() {
    let states = (1..=36).map(|digits| "912345678".repeat(4)[..digits].to_string());
    for (state, sign) in
        states.flat_map(|state| ["", "+", "-", "00"].map(|sign| (state.clone(), sign)))
    {
        let outcome = through_pipe("neural_network", &format!("1 0 {sign}{state} 0          "), 99);
        assert_eq!(
            outcome.stdout,
            if sign == "-" { "NULL\n".to_string() } else { format!("1 {state}\n") }
        );
    }
    for word in [
        "-",
        "--1",
        "1-",
        "1+1",
        "1/2",
        "1:2",
        "1.5",
        "1e3",
        "12é",
        "170141183460469231731687303715884105728",
        &"0".repeat(50),
    ] {
        let input = format!("1 0 {word} 0          ");
        Scratch::with_files(input).run("neural_network").assert_refused("the state of neuron 1");
    }
}

#[test]
fn a_long_title_in_utf_8_is_quoted_and_not_called_another_encoding() {
    for (letters, character) in
        (0..4).flat_map(|letters| ["é", "网", "😀"].map(|wide| (letters, wide)))
    {
        let title = "n".repeat(letters) + &character.repeat(30);
        Scratch::with_files(title).run("neural_network").assert_refused(character);
    }
}

#[test]
fn the_file_wins_and_standard_input_stays_unread() {
    for (problem, name) in SAMPLES {
        let (clean, answer) = case(problem, name);
        let outcome = Scratch::with_files(clean).run_script(problem, "echo 1 | { \"$0\"; cat; }");
        assert_eq!(outcome.file, Some(answer));
        assert_eq!((&*outcome.stdout, &*outcome.stderr), ("1\n", FILES_NOTE));
    }
}

#[test]
fn help_is_the_only_argument() {
    for (problem, name) in SAMPLES {
        let scratch = Scratch::with_files(case(problem, name).0);
        let help = scratch.run_script(problem, "\"$0\" --help");
        assert_eq!((help.status, &*help.stderr), (Some(0), ""));
        for word in ["input.txt", "output.txt", "Input: ", "Output: "] {
            assert!(help.stdout.contains(word), "{}", help.stdout);
        }
        for arguments in ["8 5 3", "''", "--help more", "$'\\xFF\\n'"] {
            let outcome = scratch.run_script(problem, &format!("\"$0\" {arguments}"));
            outcome.assert_refused("--help");
            assert_eq!(outcome.file.unwrap(), OLD_ANSWER);
        }
    }
}
