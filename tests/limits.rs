//! Very large inputs, and files that cannot be read or written.
#![cfg(target_os = "linux")]
mod support;

use std::fs;
use std::os::unix::fs::symlink;
use support::{case, Scratch, OLD_ANSWER, SAMPLES};

#[test]
fn a_2_gib_file_is_refused_within_400_mb() {
    for (problem, name) in SAMPLES {
        let scratch = Scratch::with_files(case(problem, name).0);
        let input = fs::OpenOptions::new().write(true).open(scratch.path("input.txt"));
        input.and_then(|file| file.set_len(2 << 30)).unwrap();
        let outcome = scratch.run_script(problem, "ulimit -v 409600; exec \"$0\"");
        outcome.assert_refused("input.txt: the input is over 1 GiB");
        assert_eq!(outcome.file.unwrap(), OLD_ANSWER);
        let redirected =
            scratch.run_script(problem, "ulimit -v 409600; mv input.txt in; \"$0\" <in");
        redirected.assert_refused("the input is over 1 GiB");
    }
}

#[test]
fn a_full_disk_is_an_error() {
    for (problem, name) in SAMPLES {
        let scratch = Scratch::new();
        fs::write(scratch.path("input.txt"), case(problem, name).0).unwrap();
        symlink("/dev/full", scratch.path("output.txt")).unwrap();
        scratch.run(problem).assert_refused("output.txt: No space left");
        let to_stdout = scratch.run_script(problem, "mv input.txt in; \"$0\" <in >/dev/full");
        to_stdout.assert_refused("standard output: No space left");
    }
}

#[test]
fn a_disk_that_fills_up_leaves_no_partial_answer() {
    let scratch = Scratch::with_files("20000 10001 9999");
    let outcome = scratch.run_script("ex3_cups", "trap '' XFSZ; ulimit -f 100; exec \"$0\"");
    outcome.assert_refused("output.txt: ");
    assert_eq!(outcome.file.unwrap(), "");
}

#[test]
fn an_unreadable_input_is_not_taken_for_a_missing_one() {
    for script in ["mkdir input.txt; \"$0\"", "ln -s nowhere input.txt; \"$0\""] {
        let outcome = Scratch::new().run_script("ex3_cups", script);
        outcome.assert_refused("input.txt: ");
        assert_eq!(outcome.file, None);
    }
}

#[test]
fn empty_standard_input_mentions_the_missing_file() {
    for problem in ["8no_bfs", "8no_dfs", "neural_network", "clever_typist", "street_race"] {
        Scratch::new().run(problem).assert_refused("no input.txt");
    }
}

const LONG: usize = 500_000;
const SMALL_STACK: &str = "ulimit -s 1024; exec \"$0\"";

#[test]
fn a_network_of_500000_layers_listed_backwards() {
    let edges: String =
        (1..LONG).rev().map(|layer| format!("{} {} 1\n", layer, layer + 1)).collect();
    let input = format!("{} {}\n1 0\n{}{}", LONG, LONG - 1, "0 -1\n".repeat(LONG - 1), edges);
    let outcome = Scratch::with_files(input).run_script("neural_network", SMALL_STACK);
    // Each layer adds 1 to the state before it.
    assert_eq!(outcome.file.unwrap(), format!("{LONG} {LONG}\n"));
}

#[test]
fn a_chain_of_500000_points() {
    let lists: String = (1..=LONG).map(|point| format!("{point} -2\n")).collect();
    let outcome = Scratch::with_files(lists + "-1\n").run_script("street_race", SMALL_STACK);
    let inner_points: String = (1..LONG).map(|point| format!(" {point}")).collect();
    assert!(outcome.file.unwrap() == format!("{}{}\n", LONG - 1, inner_points).repeat(2));
}

#[test]
fn a_search_that_runs_out_of_memory_leaves_the_old_answer() {
    let scratch = Scratch::with_files("2000000 1000001 999999");
    let outcome = scratch.run_script("ex3_cups", "ulimit -c 0 -v 20000; exec \"$0\"");
    assert_ne!(outcome.status, Some(0));
    assert_eq!(outcome.file.unwrap(), OLD_ANSWER);
}
