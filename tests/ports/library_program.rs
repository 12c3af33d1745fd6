//! Prints a Pascal program that calls each pure routine in the table of `src/pas2rs/library.rs`,
//! under each of its names and signatures, on all combinations of some edge values. The routines
//! that act on files or the clock have to be in one of the programs that were written by hand.

const TABLE: &str = include_str!("../../src/pas2rs/library.rs");
const BY_HAND: [&str; 2] = [include_str!("rows/rows.pas"), include_str!("programs/the_world.pas")];

/// For each type of the table, the Pascal types that are tried for it, and their values.
const VALUES: [(&str, &str, &str); 13] = [
    ("LONGINT", "longint", "-2147483647, -40000, -1, 0, 1, 2, 255, 46341, 2147483647"),
    ("LONGINT", "shortint", "-128, -1, 0, 7, 127"),
    ("LONGINT", "word", "0, 9, 65535"),
    ("INT64", "int64", "-9223372036854775807, -1, 0, 3, 4294967296, 9223372036854775807"),
    ("QWORD", "qword", "0, 1, 9223372036854775808, 18446744073709551615"),
    ("ORDINAL", "longint", "-1, 0, 1, 2, 5, 300"),
    ("BYTE", "byte", "0, 1, 9, 17, 33, 70"),
    ("BOOLEAN", "boolean", "false, true"),
    ("CHAR", "char", "#0, '@', 'A', 'Z', 'a', 'z', '{', #224"),
    ("STRING", "ansistring", "'', 'a', 'aBab', ' '#9'ab Z'#0' '#10, #192#224"),
    ("SINGLE", "single", "-2.5, 0, 0.1"),
    ("DOUBLE", "double", "-2.5, 0, 0.1, 40000.75"),
    ("EXTENDED", "extended", "0.001, 0.25, 0.7, 1"),
];

/// Some routines stop the program, or take all memory, unless their arguments are more like these.
const NARROWER: [(&str, &str, &str); 5] = [
    ("strtoint", "STRING", "'0', ' -17', '+5', '$7F', '2147483647'"),
    ("strtoint64", "STRING", "'0', '-9223372036854775808', '%101'"),
    ("strtofloat", "STRING", "'0', ' -1.5 ', '2e3', '.5'"),
    ("stringofchar", "STRING", "'a', #0"),
    ("intpower", "LONGINT", "-2, 0, 1, 7"),
];

/// A procedure that tries one signature. `choice` picks among the Pascal types for a parameter.
fn trial(name: &str, parameters: &[&str], is_real: bool, choice: usize) -> Option<String> {
    let (mut constants, mut loops, mut arguments) = (String::new(), String::new(), Vec::new());
    let mut is_new = choice == 0;
    for (number, parameter) in parameters.iter().enumerate() {
        let known: Vec<_> = VALUES.iter().filter(|values| values.0 == *parameter).collect();
        let (_, mut ty, mut values) = **known.get(choice).unwrap_or(&known[0]);
        match NARROWER.iter().find(|other| (other.0, other.1) == (name, parameter)) {
            Some(narrower) => {
                ty = if name == "stringofchar" { "char" } else { known[0].1 };
                values = narrower.2;
            }
            None => is_new |= choice < known.len(),
        }
        let count = values.split(", ").count();
        constants += &format!("const v{}: array[1..{}] of {} = ({});\n", number, count, ty, values);
        loops += &format!("for i{0} := 1 to {1} do ", number, count);
        arguments.push(format!("v{0}[i{0}]", number));
    }
    let call = format!("{}({}){}", name, arguments.join(", "), if is_real { ":0:9" } else { "" });
    let body = format!("{}writeln('{} [', {}, ']')", loops, name, call);
    is_new.then(|| format!("{}var i0, i1, i2: longint;\nbegin {} end;", constants, body))
}

fn main() {
    let table = TABLE.split("\nlibrary! {").nth(1).and_then(|rest| rest.split("\n}").next());
    let by_hand = BY_HAND.concat().to_lowercase();
    let (pieces, mut trials) = (table.unwrap().split(';').collect::<Vec<_>>(), Vec::new());
    for row in pieces.chunks_exact(2) {
        let [names, signatures] = [1, 2].map(|part| row[0].split('"').nth(part).unwrap());
        for name in names.split_whitespace().filter_map(|name| name.split('.').nth(1)) {
            if !row[1].contains("Pure") || name.starts_with("param") || name.contains("time") {
                assert!(by_hand.contains(name), "{} is in no test", name);
                continue;
            }
            for signature in signatures.split('(').skip(1) {
                let (parameters, result) = signature.split_once(')').unwrap();
                let parameters: Vec<&str> = parameters.split(", ").collect();
                let is_real = ["SINGLE", "DOUBLE", "EXTENDED"].iter().any(|ty| result.contains(ty));
                trials
                    .extend((0..3).filter_map(|choice| trial(name, &parameters, is_real, choice)));
            }
        }
    }
    println!("uses math, sysutils, strutils;");
    for (number, trial) in trials.iter().enumerate() {
        println!("procedure Trial{};\n{}", number, trial);
    }
    println!("begin");
    (0..trials.len()).for_each(|number| println!("  Trial{};", number));
    println!("end.");
}
