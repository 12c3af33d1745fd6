//! What `pas2rs` refuses, its limits, and the examples. `tests/ports.sh` runs what it writes.
mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use support::random::Random;
use support::{cases_folder, Outcome, Scratch};

fn translate(source: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    let scratch = Scratch::new();
    fs::write(scratch.path("a.pas"), source).unwrap();
    scratch.finish(
        scratch.start(Command::new(env!("CARGO_BIN_EXE_pas2rs")).args(options).arg("a.pas")),
    )
}

#[test]
fn the_examples_are_what_it_writes() {
    for example in ["checkers_stack", "port_tree", "port_words"] {
        let read = |name: &str| fs::read_to_string(cases_folder(example).join(name)).unwrap();
        assert!(translate(read("ref.pas"), &[]).stdout == read("port.rs"), "{example} is stale");
        assert_eq!(translate(read("ref.pas"), &["--files"]).stdout, read("files"));
    }
}

#[test]
fn the_guide_shows_what_it_writes() {
    let guide =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/porting.md")).unwrap();
    let block = |start: &str| guide.split_once(start).unwrap().1.split_once("```").unwrap().0;
    assert!(translate(block("```pascal\n"), &[]).stdout.contains(block("```rust\n")));
}

#[test]
fn a_small_program_has_a_small_port_and_a_large_port_is_pointed_out() {
    let small = translate("var a, b: longint; begin readln(a, b); writeln(a + b) end.", &[]);
    assert!((1..=6000).contains(&small.stdout.len()) && small.stderr.is_empty());
    let large = translate(format!("begin {} end.", "writeln(12345);".repeat(3000)), &[]);
    assert!(large.status == Some(0) && large.stderr.contains("some judges take only 50000"));
}

#[test]
fn a_name_of_the_program_brings_no_part_of_the_run_time() {
    let run_time = |[constant, record, public, private]: [&str; 4]| {
        let source = format!(
            "const {constant} = 3; type {record} = record x: longint end; var r: {record};
            function {public}(x: longint): longint; begin {public} := x * {constant} end;
            function {private}(x: longint): longint; begin {private} := {public}(x) end;
            begin read(r.x); writeln({private}(r.x)) end."
        );
        let outcome = translate(source, &[]);
        assert_eq!(outcome.status, Some(0), "{outcome:?}");
        outcome.stdout.split_once("mod pascal").unwrap().1.to_string()
    };
    assert_eq!(run_time(["pi", "heap", "round", "random"]), run_time(["a", "b", "c", "d"]));
}

#[test]
fn the_mode_sets_the_width_of_an_integer() {
    let source = "var a: integer; begin read(a) end.";
    assert!(translate(source, &[]).stdout.contains("a: i16"));
    assert!(translate(source, &["--mode", "delphi"]).stdout.contains("a: i32"));
    assert!(translate(format!("{{$mode objfpc}} {source}"), &[]).stdout.contains("a: i32"));
    translate(source, &["--mode", "c"]).assert_refused("--mode needs");
    assert!(translate(source, &["--help"]).stdout.starts_with("Usage"));
}

#[test]
fn without_extended_a_port_computes_in_doubles() {
    let source = "var x: extended; begin read(x); writeln(x * 0.1:0:3) end.";
    let [exact, plain] =
        [&[][..], &["--no-extended"]].map(|options| translate(source, options).stdout);
    assert!(exact.contains("let x: Extended") && plain.contains("let x: f64"), "{}", plain);
    assert!(!plain.contains("struct Extended"));
    let large = format!("var x: extended; begin {} end.", "writeln(x * 0.1);".repeat(1000));
    assert!(translate(large, &[]).stderr.contains("--no-extended"));
}

#[test]
fn a_comment_stays_with_its_variable() {
    let source = "var a: longint; { The first. }\n b: longint; { The second. }
        procedure Show; begin writeln(b) end;\nbegin read(b, a); Show; writeln(a) end.";
    let port = translate(source, &[]).stdout;
    assert!(
        port.contains("b: i32, // The second.") && port.contains("a: i32 = read(); // The first.")
    );
}

#[test]
fn a_file_gives_the_same_port_however_it_is_saved() {
    let source =
        "{ Adds. }\nvar a: longint; // Read.\n\nbegin\n  read(a);\n  writeln(a + 1)\nend.\n";
    let port = translate(source, &[]).stdout;
    assert!(port.contains("// Adds.") && port.contains("// Read."));
    let forms =
        [source.replace('\n', "\r\n"), source.replace('\n', "\r"), format!("\u{FEFF}{source}\x1A")];
    for saved in forms {
        assert!(translate(&saved, &[]).stdout == port, "{saved:?}");
    }
    translate(b"\xFF\xFEb\0e\0", &[]).assert_refused("UTF-16");
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let refusals = [
        ("", "1:1: expected `begin`"),
        ("begin\n  writeln(x)\nend.", "2:11: x is not declared"),
        ("var a: longint; begin a := 1.5 end.", "1:28: expected an integer, found a real"),
        ("var a, a: longint; begin end.", "1:8: a is declared twice"),
        ("begin writeln('a) end.", "1:15: this string is not closed"),
        ("begin { end.", "1:7: this comment is never closed"),
        ("begin writeln(1 div 0) end.", "division by zero"),
        ("procedure p(var a: longint); begin end; begin p(1) end.", "expected a variable"),
        ("{$R+} var a: byte; begin a := 256 end.", "256 is outside 0..255"),
        ("uses graph; begin end.", "1:6: the unit graph is not ported"),
        ("{$I other.inc} begin end.", "one file"),
        ("begin asm nop end end.", "`asm` is not ported"),
        ("var f: file; begin end.", "a file without a type"),
        ("var p: ^longint; begin inc(p) end.", "arithmetic on a pointer"),
        ("type t = record case boolean of true: (a: byte) end; begin end.", "variants"),
        (
            "label a; begin goto a; case 1 of 1: begin a: end end end.",
            "a goto into a `for` or a `case`",
        ),
        ("{$modeswitch ansistrings} begin end.", "{$modeswitch} is not ported"),
        ("label a; begin goto a end.", "not placed in the same routine"),
        ("{$mode objfpc} type generic t<x> = class end; begin end.", "a generic type"),
        (
            "procedure p(const n: byte); const k = n + 1; begin end; begin end.",
            "expected a constant",
        ),
        ("uses sysutils; begin write(format('%300d', [1])) end.", "a width over 255"),
        ("{$packset 1} begin end.", "{$packset} is not ported"),
        ("begin {$ifdef FPC_HAS_TYPE_DOUBLE} {$endif} end.", "a test of fpc_has_type_double"),
        ("uses sysutils; begin write(floattostr(1.5)) end.", "floattostr"),
        ("begin var a := 1; end.", "PascalABC.NET"),
        ("## print(1)", "PascalABC.NET"),
        ("begin\u{A0}end.", "non-breaking space"),
        ("function f: byte; begin result := 1 end; begin end.", "{$mode objfpc}"),
        ("{$mode delphi} { a { b } c } begin end.", "comments nest only"),
        ("{$APPTYPE CONSOLE} var a: integer; begin end.", "--mode"),
    ];
    for (source, message) in refusals {
        let outcome = translate(source, &[]);
        outcome.assert_refused(message);
        assert!(outcome.stderr.starts_with("a.pas:"), "{outcome:?}");
    }
}

#[test]
fn a_comment_that_is_not_utf8_is_pointed_out() {
    let outcome = translate(b"{ \xD1\xF3\xEC\xEC\xE0 } begin end.", &[]);
    assert!(outcome.status == Some(0) && outcome.stderr.contains("is not UTF-8"), "{outcome:?}");
}

#[test]
fn a_long_chain_of_else_if_stays_flat() {
    let links: String =
        (0..500).map(|link| format!("if a = {link} then write({link}) else ")).collect();
    let port = translate(format!("var a: longint; begin read(a); {links} end."), &[]).stdout;
    assert!(port.contains("\n    } else if a == 499 {\n"), "{}", port);
}

#[test]
fn the_limits_are_reached_and_kept() {
    let nestings: [fn(usize) -> String; 4] = [
        |depth| {
            format!(
                "var a: longint; begin a := {}a{} end.",
                "abs(".repeat(depth),
                ")".repeat(depth)
            )
        },
        |depth| format!("var a: longint; begin a := a{} end.", " + a".repeat(depth / 2)),
        |depth| format!("var a: boolean; begin {} end.", "if a then ".repeat(depth)),
        |depth| format!("type t = {}byte; begin end.", "array of ".repeat(depth)),
    ];
    for nested in nestings {
        assert_eq!(translate(nested(390), &[]).status, Some(0), "{}", nested(2));
        translate(nested(50_000), &[]).assert_refused("nested more than 400 deep");
    }
    let long_set = format!("var a: byte; begin write(a in [a{}]) end.", ", a".repeat(1000));
    translate(long_set, &[]).assert_refused("more than 1000 items");
    translate(" ".repeat((1 << 20) + 1), &[]).assert_refused("larger than 1 MiB");
}

/// Deletes, repeats, swaps or replaces a few words and signs.
fn mutated(source: &[u8], random: &mut Random) -> Vec<u8> {
    let mut pieces: Vec<&[u8]> = source
        .split_inclusive(|byte| !byte.is_ascii_alphanumeric())
        .flat_map(|piece| {
            let (word, sign) = piece.split_at(piece.len() - 1);
            [word, sign]
        })
        .filter(|piece| !piece.is_empty())
        .collect();
    for _ in 0..random.between(1, 2) {
        let at = random.below(pieces.len());
        // A word for a word mostly gets past the grammar, and so reaches the later stages.
        let is_alike = |other: &usize| {
            pieces[*other][0].is_ascii_alphanumeric() == pieces[at][0].is_ascii_alphanumeric()
        };
        let other = (0..20).map(|_| random.below(pieces.len())).find(is_alike).unwrap_or(at);
        match random.below(6) {
            0 => drop(pieces.remove(at)),
            1 => pieces.insert(at, pieces[other]),
            2 => pieces.swap(at, other),
            _ => pieces[at] = pieces[other],
        }
    }
    pieces.concat()
}

/// `MUTANTS` sets how many there are. Those that are ported have to compile.
#[test]
fn a_damaged_program_is_refused_or_ported() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ports/programs");
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "pas"));
    paths.sort();
    let (count, mut ported, mut faults) =
        (env::var("MUTANTS").map_or(400, |count| count.parse().unwrap()), 0, Vec::new());
    for seed in 0..count {
        let random = &mut Random::new(seed);
        let source = mutated(&fs::read(random.pick(&paths)).unwrap(), random);
        let mut outcome = translate(&source, &[]);
        if outcome.status == Some(2) {
            outcome.assert_refused("a.pas:");
            continue;
        } else if outcome.status == Some(0) {
            let scratch = Scratch::new();
            fs::write(scratch.path("port.rs"), &outcome.stdout).unwrap();
            let arguments = ["-D", "warnings", "--emit=metadata", "port.rs"];
            outcome = scratch.finish(scratch.start(Command::new("rustc").args(arguments)));
            ported += 1;
        }
        if outcome.status != Some(0) {
            faults.push(format!("seed {}: {}", seed, outcome.stderr));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(ported > count / 20, "only {ported} of {count} got past the parser");
}
