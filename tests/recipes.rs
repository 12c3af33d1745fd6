//! Applies the changes of docs/judges.md to the real files, and runs the results.
mod support;

use std::{fs, path::Path, process::Command};
use support::Scratch;

/// The source with the first `diff` block under `heading` applied above its marker.
fn apply(heading: &str, problem: &str) -> String {
    let read = |path| fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    let (page, source) = (read("docs/judges.md".into()), read(format!("src/bin/{problem}.rs")));
    let diff = page.split(heading).nth(1).unwrap().split("```").nth(1).unwrap();
    let diff = diff.replace("Total", if problem == "8no_dfs" { "total" } else { "Total" });
    let (own, stamped) = source.split_at(source.find("// ---- Stamped").unwrap());
    let mut own = own.to_string();
    for change in diff.split("\n\n") {
        let side = |sign: char| -> String {
            let lines = change.lines().filter_map(|line| line.strip_prefix(sign));
            lines.map(|line| format!("{line}\n")).collect()
        };
        assert_eq!(own.matches(&side('-')).count(), 1, "{change} in {problem}");
        own = own.replace(&side('-'), &side('+'));
    }
    own + stamped
}

fn check(heading: &str, examples: &[(&str, &str)]) {
    for problem in ["8no_bfs", "8no_dfs"] {
        let scratch = Scratch::new();
        fs::write(scratch.path("main.rs"), apply(heading, problem)).unwrap();
        let rustc = ["--edition", "2021", "-D", "warnings", "main.rs"];
        let built = scratch.finish(scratch.start(Command::new("rustc").args(rustc)));
        assert_eq!(built.status, Some(0), "{}", built.stderr);
        let help = scratch.run_script(problem, "./main --help").stdout;
        assert!(help.contains("Input: one board") && !help.contains("otal = N"), "{}", help);
        for (input, answer) in examples {
            fs::write(scratch.path("board"), input).unwrap();
            let outcome = scratch.run_script(problem, "./main <board");
            assert_eq!((outcome.status, &*outcome.stdout), (Some(0), *answer), "{input}");
        }
    }
}

#[test]
fn luogu_p1379() {
    // The first is one move along the lecture's path of five.
    check(
        "### Luogu P1379",
        &[("283104765\r\n", "4\n"), ("123804765", "0\n"), ("023184765", "2\n")],
    );
}

#[test]
fn aizu_alds1_13_b() {
    check("### Aizu", &[("1 2 3\n4 0 6\n7 5 8\n", "2\n"), ("8 6 7\n2 5 4\n3 0 1\n", "31\n")]);
}

#[test]
fn poj_1077() {
    // The first board is the goal after the blank has gone up, left, down, left, up and right.
    let examples = [
        ("1 2 3 8 x 5 4 7 6", "ldrurd\n"),
        ("2 1 3 4 5 6 7 8 x\n", "unsolvable\n"),
        ("1 2 3 4 5 6 7 8 x\n", "\n"),
    ];
    check("### The POJ 1077", &examples);
}
