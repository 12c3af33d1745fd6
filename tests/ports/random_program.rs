//! Prints a Pascal program of 250 random statements: integers of every width, reals, sets, calls
//! with side effects, `inline` and library calls, and `var` parameters that stand for variables
//! which the routine also names. A run does only the statement whose number it reads, because any
//! of them may stop the program. An even seed turns on `{$R+,Q+}`.
#[path = "../../testdata/random.rs"]
mod random;
use random::Random;

const TYPES: [&str; 8] =
    ["shortint", "byte", "smallint", "word", "longint", "cardinal", "int64", "qword"];
const PARTS: usize = 5;
const STATEMENTS_IN_A_PART: usize = 50;
const EDGES: [&str; 12] = [
    "127",
    "128",
    "255",
    "256",
    "32767",
    "40000",
    "65535",
    "2147483647",
    "2147483648",
    "4294967294", // Multiplying by one more gives Free Pascal an internal error.
    "5000000000",
    "1000000007",
];

struct Writer {
    random: Random,
    /// The variables of the current routine that may be read, and those that may be changed too.
    counters: Vec<String>,
    locals: Vec<String>,
    /// Calls and shifts stay out of most statements, as they hide the operators from each other.
    is_plain: bool,
    has_checks: bool,
}

impl Writer {
    fn constant(&mut self) -> String {
        match self.random.below(4) {
            0 => self.random.pick(&EDGES).to_string(),
            // With checks, Free Pascal refuses a negative constant beside a `qword`.
            1 if !self.has_checks => format!("({})", self.random.between(-300, -1)),
            _ => self.random.between(0, 40).to_string(),
        }
    }

    fn global(&mut self, number: usize, depth: usize) -> String {
        match self.random.below(4) {
            0 if depth > 0 => format!("a{}[byte({}) mod 4]", number, self.changing(depth - 1)),
            0 | 1 => format!("a{}[{}]", number, self.random.below(4)),
            _ => format!("v{}", number),
        }
    }

    fn variable(&mut self, depth: usize) -> String {
        if !self.locals.is_empty() && self.random.one_in(2) {
            return self.random.pick(&self.locals).clone();
        }
        let number = self.random.below(TYPES.len());
        self.global(number, depth)
    }

    /// Never a constant, whose overflow Free Pascal would refuse.
    fn changing(&mut self, depth: usize) -> String {
        let number = self.random.below(TYPES.len());
        let first_choice = if self.is_plain { 2 } else { 0 };
        match if depth == 0 {
            2
        } else {
            self.random.between(first_choice, if self.is_plain { 15 } else { 21 })
        } {
            0 => format!("f{}({})", number, self.changing(depth - 1)),
            1 => {
                let variable = self.global(number, depth - 1);
                format!("g{}({}, {})", number, variable, self.changing(depth - 1))
            }
            2 | 3 if !self.counters.is_empty() && self.random.one_in(2) => {
                self.random.pick(&self.counters).clone()
            }
            2 | 3 => self.variable(depth),
            4 => format!("{}({})", TYPES[number], self.changing(depth - 1)),
            5 => {
                let function = *self.random.pick(&["-", "not ", "sqr"]);
                format!("{}({})", function, self.changing(depth - 1))
            }
            6 => self.shift(depth - 1),
            7 => self.division(depth - 1),
            8 => format!("ord{}", self.comparison(depth - 1)),
            9 => self.operation(&["and", "or", "xor"], depth - 1),
            16 => format!("h{}({}, {})", number, self.changing(0), self.changing(depth - 1)),
            17 | 18 => format!("trunc({})", self.real(depth)),
            19 => format!("ord(byte({}) in members)", self.changing(depth - 1)),
            20 | 21 if !self.has_checks => {
                let [left, right] = [0; 2].map(|_| self.changing(depth - 1));
                format!(
                    "{}(longint({}), longint({}))",
                    self.random.pick(&["min", "max"]),
                    left,
                    right
                )
            }
            _ => self.operation(&["+", "-", "*"], depth - 1),
        }
    }

    /// A small whole number as a real, so that only the order of the calls can change it.
    fn real(&mut self, depth: usize) -> String {
        match self.random.below(if depth == 0 { 3 } else { 7 }) {
            0 | 1 => self.random.pick(&["r", "e"]).to_string(),
            2 => self.random.pick(&["NextReal", "NextExtended"]).to_string(),
            _ => {
                let left = self.real(depth - 1);
                let right = match self.random.below(5) {
                    0 => format!("byte({})", self.changing(depth - 1)),
                    1 => "2".to_string(),
                    _ => self.real(depth - 1),
                };
                format!("({} {} {})", left, self.random.pick(&["+", "-", "*"]), right)
            }
        }
    }

    fn shift(&mut self, depth: usize) -> String {
        let value = self.changing(depth);
        let count = match self.random.one_in(3) {
            true => format!("(byte({}) and 31)", self.changing(0)),
            false => self.random.between(1, 31).to_string(),
        };
        // Free Pascal's optimiser gets `x shr 17 shl 22` wrong.
        let sign = if value.contains("shr") { "shr" } else { self.random.pick(&["shl", "shr"]) };
        format!("({} {} {})", value, sign, count)
    }

    fn division(&mut self, depth: usize) -> String {
        let divisor = match self.random.below(3) {
            0 => self.random.between(2, 1000).to_string(),
            1 => format!("(byte({}) + 2)", self.changing(depth)),
            _ => self.changing(0),
        };
        format!("({} {} {})", self.changing(depth), self.random.pick(&["div", "mod"]), divisor)
    }

    fn comparison(&mut self, depth: usize) -> String {
        self.operation(&["<", "<=", "=", "<>", ">=", ">"], depth)
    }

    fn operation(&mut self, signs: &[&str], depth: usize) -> String {
        let other = match self.random.below(6) {
            0 => "1".to_string(),
            1 => self.constant(),
            _ => self.changing(depth),
        };
        let mut operands = [self.changing(depth), other];
        self.random.shuffle(&mut operands);
        format!("({} {} {})", operands[0], self.random.pick(signs), operands[1])
    }

    /// A loop at the ends of its counter's type, or between any values. It stops after a few
    /// rounds.
    fn counting_loop(&mut self) -> String {
        let number = self.random.below(TYPES.len());
        let counter = format!("c{}", number);
        // Free Pascal miscompiles a loop of 64 bits from a constant at the end of its type.
        let zero = if number >= 6 || self.random.one_in(2) { " + byte(calls)" } else { "" };
        let mut bounds = match self.random.below(4) {
            0 => [format!("high({}) - 2", counter), format!("high({}){}", counter, zero)],
            1 => [format!("low({}){}", counter, zero), format!("low({}) + 2", counter)],
            _ => [self.changing(1), self.changing(1)],
        };
        let direction = *self.random.pick(&["to", "downto"]);
        if direction == "downto" {
            bounds.reverse();
        }
        self.counters.push(counter.clone());
        let body = self.statement(false);
        self.counters.pop();
        format!(
            "for {0} := {1} {2} {3} do\n    begin writeln({0}); {4}; inc(rounds); {5} end",
            counter, bounds[0], direction, bounds[1], body, "if rounds = 5 then break"
        )
    }

    fn statement(&mut self, may_nest: bool) -> String {
        let depth = 1 + self.random.below(3);
        let value = self.changing(depth);
        match self.random.below(if may_nest { 14 } else { 9 }) {
            0 | 1 => format!("writeln({})", value),
            2 => format!("writeln({}:byte({}) mod 24)", value, self.changing(0)),
            3 => format!("writeln(f{}({}))", self.random.below(TYPES.len()), value),
            4 => {
                // The index stays within the array, and need not stay within its operands' types.
                let [left, right] = [0; 2].map(|_| format!("v{}", self.random.below(4)));
                let sign = self.random.pick(&["+", "-"]);
                format!(
                    "writeln(wide[{} {} {}], ' ', wide[{} mod 70000])",
                    left, sign, right, value
                )
            }
            5 => format!("{}({}, {})", self.random.pick(&["inc", "dec"]), self.variable(1), value),
            6 => {
                let (variable, sign) = (self.variable(0), self.random.pick(&["+", "-", "*"]));
                format!("{0} := {0} {1} {2}", variable, sign, value)
            }
            7 | 8 => format!("{} := {}", self.variable(1), value),
            9 | 10 => self.counting_loop(),
            11 => format!("begin {}; {} end", self.statement(false), self.statement(false)),
            _ => {
                let (condition, then) = (self.comparison(depth - 1), self.statement(false));
                format!("if {} then {}\n    else {}", condition, then, self.statement(false))
            }
        }
    }

    fn functions(&mut self) {
        for (number, name) in TYPES.iter().enumerate() {
            let changed = [0; 3].map(|_| self.variable(0));
            println!("function f{0}(x: {1}): {1};", number, name);
            println!(
                "begin Step; inc({}, calls); inc({}, 3); f{} := x + calls end;",
                changed[0], changed[1], number
            );
            println!("function h{0}(x, y: {1}): {1}; inline;", number, name);
            println!("begin h{0} := x xor y xor v{0}; inc({1}) end;", number, changed[0]);
            println!("function g{0}(var x: {1}; y: int64): {1};", number, name);
            println!(
                "begin x := x + y; inc(v{0}, 5); inc({1}); g{0} := x end;",
                number, changed[2]
            );
        }
    }

    /// Prints a procedure, and returns a call of it.
    fn part(&mut self, part: usize) -> String {
        let number = self.random.below(TYPES.len());
        let arguments = [0; 2].map(|_| self.global(number, 0));
        println!("procedure Part{}(var p, q: {});\nvar", part, TYPES[number]);
        println!("{}\nbegin", for_each_type("  l#, c#: TYPE;"));
        println!("{}", for_each_type("  l# := a#[3];"));
        self.locals = (0..TYPES.len()).map(|number| format!("l{}", number)).collect();
        self.locals.extend(["p".to_string(), "q".to_string()]);
        println!("  case chosen of");
        for number in part * STATEMENTS_IN_A_PART..(part + 1) * STATEMENTS_IN_A_PART {
            self.is_plain = !self.random.one_in(3);
            println!("  {}: {};", number, self.statement(true));
        }
        println!("  else exit\n  end;\n{}\nend;", for_each_type("  writeln(l#);"));
        self.locals.clear();
        format!("  Part{}({}, {});", part, arguments[0], arguments[1])
    }
}

/// The line once for each type, with its number for `#` and its name for `TYPE`.
fn for_each_type(line: &str) -> String {
    let filled = |(number, name): (usize, &&str)| {
        line.replace('#', &number.to_string()).replace("TYPE", name)
    };
    TYPES.iter().enumerate().map(filled).collect::<Vec<_>>().join("\n")
}

const HELPERS: &str = "\
procedure Step;
begin
  calls := calls * 7 + 1; r := r + 3; e := e + 5; members := [0..255] - members
end;
function NextReal: real; begin Step; NextReal := calls mod 11 end;
function NextExtended: extended; begin Step; NextExtended := calls mod 13 end;
{ A small number, a number of any size, or one at an end of a type of this many bytes. }
function Draw(bytes: longint): int64;
var top: int64;
begin
  top := int64(1) shl (8 * bytes - 1);
  case random(6) of
    0: Draw := top - random(2);
    1: Draw := -random(3);
    2: Draw := random(high(int64)) shr random(64);
    else Draw := random(20)
  end
end;";

fn main() {
    let random = Random::from_arguments();
    let seed: u64 = std::env::args().nth(1).and_then(|seed| seed.parse().ok()).unwrap_or(1);
    let has_checks = seed % 2 == 0;
    let mut writer =
        Writer { random, counters: Vec::new(), locals: Vec::new(), is_plain: false, has_checks };
    // `math` turns each error's number into 217, so a program with checks goes without it.
    println!("{}", if has_checks { "" } else { "uses math;" });
    println!("var r: real; e: extended; members: set of byte;");
    println!("  chosen, calls, rounds, i: longint; wide: array[-140000..140000] of longint;");
    println!("{}\n{}", for_each_type("  v#: TYPE; a#: array[0..3] of TYPE;"), HELPERS);
    writer.functions();
    println!("{}", if has_checks { "{$R+,Q+}" } else { "" });
    let calls: Vec<String> = (0..PARTS).map(|part| writer.part(part)).collect();
    println!("{{$R-,Q-}}\nbegin\n  read(chosen); randseed := chosen + {};", 1000 * seed);
    println!("  for i := low(wide) to high(wide) do wide[i] := i;");
    let draws = "  v# := Draw(sizeof(v#)); for i := 0 to 3 do a#[i] := Draw(sizeof(v#));";
    println!("{}\n{}", for_each_type(draws), calls.join("\n"));
    println!("{}\nend.", for_each_type("  writeln(v#, ' ', a#[0], a#[1], a#[2], a#[3]);"));
}
