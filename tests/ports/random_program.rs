//! Prints a Pascal program of 250 random expressions: integers of every width, calls with side
//! effects, and `var` parameters that stand for variables which the routine also names.
#[path = "../../testdata/random.rs"]
mod random;
use random::Random;

const TYPES: [&str; 8] =
    ["shortint", "byte", "smallint", "word", "longint", "cardinal", "int64", "qword"];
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
    "4294967295",
    "5000000000",
    "1000000007",
];

struct Writer {
    random: Random,
    /// Whether the code is inside a procedure, whose parameters `p` and `q` it can name.
    has_parameters: bool,
}

impl Writer {
    fn constant(&mut self) -> String {
        match self.random.below(4) {
            0 => self.random.pick(&EDGES).to_string(),
            1 => format!("({})", self.random.between(-300, -1)),
            _ => self.random.between(0, 40).to_string(),
        }
    }

    fn variable_of(&mut self, number: usize, depth: usize) -> String {
        match self.random.below(4) {
            0 if depth > 0 => format!("a{}[byte({}) mod 4]", number, self.changing(depth - 1)),
            0 | 1 => format!("a{}[{}]", number, self.random.below(4)),
            _ => format!("v{}", number),
        }
    }

    fn variable(&mut self, depth: usize) -> String {
        if self.has_parameters && self.random.one_in(3) {
            return self.random.pick(&["p", "q"]).to_string();
        }
        let number = self.random.below(TYPES.len());
        self.variable_of(number, depth)
    }

    /// Never a constant, whose overflow Free Pascal would refuse.
    fn changing(&mut self, depth: usize) -> String {
        let number = self.random.below(TYPES.len());
        match if depth == 0 { 0 } else { self.random.below(14) } {
            0 | 1 => self.variable(depth),
            2 => format!("f{}({})", number, self.changing(depth - 1)),
            3 => format!(
                "g{}({}, {})",
                number,
                self.variable_of(number, depth - 1),
                self.changing(depth - 1)
            ),
            4 => format!("{}({})", TYPES[number], self.changing(depth - 1)),
            5 => {
                format!("{}({})", self.random.pick(&["-", "not ", "sqr"]), self.changing(depth - 1))
            }
            6 => {
                let (value, count) = (self.changing(depth - 1), self.random.between(1, 31));
                // Free Pascal's optimiser gets `x shr 17 shl 22` wrong.
                let sign =
                    if value.contains("shr") { "shr" } else { self.random.pick(&["shl", "shr"]) };
                format!("({} {} {})", value, sign, count)
            }
            7 => {
                let divisor = match self.random.one_in(2) {
                    true => format!("(byte({}) + 2)", self.changing(depth - 1)),
                    false => self.random.between(2, 1000).to_string(),
                };
                format!(
                    "({} {} {})",
                    self.changing(depth - 1),
                    self.random.pick(&["div", "mod"]),
                    divisor
                )
            }
            8 => format!("ord{}", self.operation(&["<", "=", ">="], depth - 1)),
            _ => self.operation(&["+", "+", "-", "-", "*", "*", "and", "or", "xor"], depth - 1),
        }
    }

    fn operation(&mut self, signs: &[&str], depth: usize) -> String {
        let other = if self.random.one_in(4) { self.constant() } else { self.changing(depth) };
        let mut operands = [self.changing(depth), other];
        self.random.shuffle(&mut operands);
        format!("({} {} {})", operands[0], self.random.pick(signs), operands[1])
    }

    fn statement(&mut self) {
        let depth = 1 + self.random.below(3);
        let value = self.changing(depth);
        match self.random.below(5) {
            0 | 1 => println!("  writeln({});", value),
            2 => println!("  inc({}, {}); Show;", self.variable(1), value),
            _ => println!("  {} := {}; Show;", self.variable(1), value),
        }
    }
}

fn main() {
    let mut writer = Writer { random: Random::from_arguments(), has_parameters: false };
    println!("var calls: longint;");
    for (number, name) in TYPES.iter().enumerate() {
        println!("  v{0}: {1}; a{0}: array[0..3] of {1};", number, name);
    }
    println!("procedure Show;\nvar i: longint; sum: int64;\nbegin\n  sum := calls;");
    for number in 0..TYPES.len() {
        println!(
            "  sum := sum * 31 + int64(v{0}); for i := 0 to 3 do sum := sum * 31 + int64(a{0}[i]);",
            number
        );
    }
    println!("  writeln(sum)\nend;");
    for (number, name) in TYPES.iter().enumerate() {
        let changed = [0; 3].map(|_| writer.variable(0));
        println!("function f{0}(x: {1}): {1};", number, name);
        println!(
            "begin calls := calls * 7 + 1; inc({}, calls); inc({}, 3); f{} := x + calls end;",
            changed[0], changed[1], number
        );
        println!("function g{0}(var x: {1}; y: int64): {1};", number, name);
        println!("begin x := x + y; inc(v{0}, 5); inc({1}); g{0} := x end;", number, changed[2]);
    }
    let mut calls = String::new();
    for procedure in 0..5 {
        let number = writer.random.below(TYPES.len());
        let arguments = [0; 2].map(|_| writer.variable_of(number, 0));
        calls += &format!("  Part{}({}, {});\n", procedure, arguments[0], arguments[1]);
        println!("procedure Part{}(var p, q: {});\nbegin", procedure, TYPES[number]);
        writer.has_parameters = true;
        (0..25).for_each(|_| writer.statement());
        writer.has_parameters = false;
        println!("end;");
    }
    println!("begin");
    for (number, name) in TYPES.iter().enumerate() {
        for variable in ["v#", "a#[0]", "a#[1]", "a#[2]", "a#[3]"] {
            let value = writer.random.between(-1 << 61, 1 << 61) >> (8 * writer.random.below(8));
            println!("  {} := {}({});", variable.replace('#', &number.to_string()), name, value);
        }
    }
    (0..125).for_each(|_| writer.statement());
    println!("{}end.", calls);
}
