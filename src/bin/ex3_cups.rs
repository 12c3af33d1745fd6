//! # Halving a bottle
//!
//! A full bottle and two empty cups have no marks, so a pour stops only when its source is empty
//! or its destination full. Given the three capacities, print the fewest pours that leave half in
//! each of two vessels. The input may also name other amounts as the goal.
//!
//! **Idea.** Breadth-first search, as in the lecture's Pascal listing. The list of states is the
//! queue too. Each state remembers its *father*, the state that it came from, so the path is read
//! backwards from the goal. For capacities of 80, 50 and 30:
//!
//! ```text
//!   index    0         1          2          3          4
//!   status   80 0 0    30 50 0    50 0 30    0 50 30    30 20 30   ...
//!   father             0          0          1          1
//! ```
//!
//! The listing compares each new state with every earlier one. We look it up in a table instead. A
//! table indexed by both cups would be too large for cups that hold millions, but every pour leaves
//! some vessel empty or full, and the total never changes. So it is enough to know which vessel is
//! empty or full, and one amount. If a cup is empty or full, the amount in the other cup fixes the
//! state. If neither is, the bottle is empty, and the amount in the first cup does.
//!
//! The names `Status`, `exampass` (is it new?), `isobject` (is it the goal?) and `draw` are the
//! listing's.
//!
//! **Cost:** time and memory linear in the bottle's capacity.
//!
//! The listing, statement for statement: `testdata/ex3_cups/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: the capacities of the bottle and the two cups, then three amounts if the goal is not halves.
An empty input means 80 50 30.
Output: the amounts at the start and after each pour, or `NoWay`.";

use judge::{Input, Output};
use std::io::{self, Write};

/// The amounts in the bottle and the two cups.
type Status = [u32; 3];

struct Problem {
    capacity: Status,
    /// Without one, the goal is half of the liquid in each of any two vessels.
    goal: Option<Status>,
}

/// A state in the list, with the index of its father there.
struct Node {
    status: Status,
    father: u32,
}

/// Searches from the full bottle to the goal. Returns the list, and the goal's index in it.
fn solve(problem: &Problem) -> Option<(Vec<Node>, u32)> {
    let capacity = problem.capacity;
    let mut list = vec![Node { status: [capacity[0], 0, 0], father: 0 }];
    let mut seen = vec![0u8; capacity[0] as usize + 1]; // A byte for each amount: see `exampass`.
    exampass(&mut seen, capacity, list[0].status); // Marks the start as seen.
    let mut closed = 0; // The head of the queue: the states before it have been expanded.
    while let Some(&Node { status: old, .. }) = list.get(closed as usize) {
        if isobject(problem, old) {
            return Some((list, closed));
        }
        for from in 0..3 {
            for to in 0..3 {
                let poured = old[from].min(capacity[to] - old[to]);
                if from != to && poured > 0 {
                    let mut new = old;
                    new[from] -= poured;
                    new[to] += poured;
                    if exampass(&mut seen, capacity, new) {
                        list.push(Node { status: new, father: closed });
                    }
                }
            }
        }
        closed += 1;
    }
    None
}

/// The duplicate test. It says whether this state is new, and marks it as seen. `seen[amount]` has
/// a bit for each of five cases. With cups of 50 and 30, the state `30 20 30` has its second
/// cup full, which is case 3 below, and 20 in the other. So it has bit 3 of `seen[20]`.
fn exampass(seen: &mut [u8], capacity: Status, new: Status) -> bool {
    let [_, first_cup, second_cup] = new;
    let (case, amount) = if first_cup == 0 {
        (0, second_cup) // This includes the full bottle.
    } else if second_cup == 0 {
        (1, first_cup)
    } else if first_cup == capacity[1] {
        (2, second_cup)
    } else if second_cup == capacity[2] {
        (3, first_cup)
    } else {
        (4, first_cup) // No cup is empty or full, so the bottle is empty.
    };
    let is_new = seen[amount as usize] & (1 << case) == 0;
    seen[amount as usize] |= 1 << case;
    is_new
}

/// Whether this is the goal.
fn isobject(problem: &Problem, status: Status) -> bool {
    match problem.goal {
        Some(goal) => status == goal,
        None => status.iter().filter(|&&amount| 2 * amount == problem.capacity[0]).count() == 2,
    }
}

/// Prints the path to `list[index]`.
fn draw(output: &mut Output, capacity: Status, list: &[Node], mut index: u32) -> io::Result<()> {
    let mut path = Vec::new();
    while index != 0 {
        path.push(index);
        index = list[index as usize].father;
    }
    // The listing's width is always 3, which would run larger amounts together.
    let width = capacity.iter().map(|amount| amount.to_string().len() + 1).fold(3, usize::max);
    write!(output, "\nStart: ")?;
    write_status(output, list[0].status, width)?;
    for (step, &index) in (1..).zip(path.iter().rev()) {
        write!(output, "Step No.{}: ", step)?;
        write_status(output, list[index as usize].status, width)?;
    }
    writeln!(output, "End.")
}

// The rest is input and output, and no part of the search.

/// Writes each amount right-aligned in `width` columns, digit by digit. `write!` with a width would
/// print the same, but is about 50% slower on a path of a million pours.
fn write_status(output: &mut Output, status: Status, width: usize) -> io::Result<()> {
    for mut amount in status {
        // Room for a space and seven digits. The 0 stays only if the amount is 0.
        let mut column = *b"       0";
        for digit in column.iter_mut().rev() {
            if amount > 0 {
                *digit = b'0' + (amount % 10) as u8;
                amount /= 10;
            }
        }
        output.write_all(&column[column.len() - width..])?;
    }
    writeln!(output)
}

fn read(input: &mut Input) -> Problem {
    const VESSELS: [&str; 3] = ["the bottle", "the first cup", "the second cup"];
    if input.peek().is_empty() {
        return Problem { capacity: [80, 50, 30], goal: None };
    }
    let capacity =
        VESSELS.map(|name| input.number(1..=2_000_000, || format!("the capacity of {}", name)));
    if !input.peek().iter().any(u8::is_ascii_digit) {
        refuse_labelled_goal(input, capacity[0]);
        return Problem { capacity, goal: None };
    }
    let goal = [0, 1, 2].map(|vessel| {
        input.number(0..=capacity[vessel], || format!("the goal amount in {}", VESSELS[vessel]))
    });
    let (total, bottle) = (goal.iter().sum::<u32>(), capacity[0]);
    if total != bottle {
        input.refuse(&format!("the goal adds up to {}, but the bottle holds {}", total, bottle));
    }
    Problem { capacity, goal: Some(goal) }
}

/// Text after the input is taken for a remark and ignored. But ignoring `goal: 30 50 0` would
/// answer the wrong question, so we refuse a remark that looks like a goal: one with three numbers,
/// or with two that add up to the bottle.
fn refuse_labelled_goal(input: &mut Input, bottle: u32) {
    let mut amounts: Vec<f64> = Vec::new();
    let is_goal = |word: &[u8]| {
        let word = String::from_utf8_lossy(word);
        let numbers = word.split(|letter| !matches!(letter, '0'..='9' | '.' | '-'));
        amounts.extend(numbers.filter_map(|number| number.parse::<f64>().ok()));
        amounts.len() > 2 || (amounts.len() == 2 && amounts[0] + amounts[1] == bottle.into())
    };
    input.skip_remark(is_goal, "what may be a goal, which must come straight after the capacities");
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let problem = read(&mut input);
    let found = solve(&problem);
    input.answer(|output| match found {
        Some((list, index)) => draw(output, problem.capacity, &list, index),
        None => writeln!(output, "NoWay"),
    });
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: numbers judge
// 271 lines, cksum 1833848867

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod numbers {
    //! Reads whole numbers, for the three programs whose input is made of them.

    use super::judge::Input;
    use std::{convert::TryFrom, fmt::Display, ops::RangeInclusive, str::FromStr};

    impl Input {
        /// Reads a number within `range`. If there is none, the refusal says `what` was expected.
        #[inline(always)]
        pub fn number<T>(&mut self, range: RangeInclusive<T>, what: impl Fn() -> String) -> T
        where
            T: TryFrom<i64> + FromStr + PartialOrd + Display,
        {
            if let Some((value, length, line_ends)) = plain_number(&self.text[self.position..]) {
                if let Some(value) = T::try_from(value).ok().filter(|value| range.contains(value)) {
                    self.position += length;
                    self.line += line_ends;
                    return value;
                }
            }
            self.any_number(range, what)
        }

        #[cold]
        fn any_number<T>(&mut self, range: RangeInclusive<T>, what: impl Fn() -> String) -> T
        where
            T: FromStr + PartialOrd + Display,
        {
            let parse = |word: &str| word.parse().ok().filter(|value| range.contains(value));
            if let Some(text) = self.thousands().filter(|text| parse(&text.replace(',', "")).is_some())
            {
                self.refuse(&format!(
                    "{} may be one number or several; remove or space its commas",
                    text
                ));
            }
            self.word(parse, || format!("{} ({} to {})", what(), range.start(), range.end()))
        }

        /// The next text, if it is like `1,500` and its line separates other values without a comma.
        fn thousands(&mut self) -> Option<String> {
            let (line, gap) = (self.line, self.rest_of_line().next());
            let length = self.peek().len();
            if length > 4 || self.rest_of_line().nth(length) != Some(b',') || gap == Some(b',') {
                return None;
            }
            let is_part = |byte: &u8| byte.is_ascii_digit() || b"+-,".contains(byte);
            let text: String = self.rest_of_line().take_while(is_part).map(char::from).collect();
            let has_neighbour = (self.line == line && matches!(gap, Some(b' ' | b'\t' | b';' | 0xC2)))
                || self.rest_of_line().skip(text.len()).any(|byte| byte.is_ascii_digit());
            (has_neighbour && text.split(',').skip(1).all(|group| group.len() == 3)).then(|| text)
        }
    }

    /// The usual case, parsed in one pass: a space or a line end, up to ten digits, and white space.
    /// Returns the value, the bytes used and the line ends among them.
    #[inline(always)]
    fn plain_number(text: &[u8]) -> Option<(i64, usize, usize)> {
        let text = text.get(..14)?;
        let (gap, line_ends) = match text {
            [b' ', ..] => (1, 0),
            [b'\n', ..] => (1, 1),
            [b'\r', b'\n', ..] => (2, 1),
            _ => return None,
        };
        let is_negative = text[gap] == b'-';
        let (start, mut value) = (gap + usize::from(is_negative), 0);
        for length in 0..11 {
            let digit = u32::from(text[start + length]).wrapping_sub(b'0'.into());
            if digit > 9 {
                let is_whole = length > 0 && text[start + length].is_ascii_whitespace();
                let value = if is_negative { -value } else { value };
                return is_whole.then(|| (value, start + length, line_ends));
            }
            value = 10 * value + i64::from(digit);
        }
        None
    }

    /// Watches an input of counted records. A number typed as two, like `1 500` or `0,5`, makes its
    /// line too long and leaves a number over at the end. Either alone is harmless.
    #[derive(Default)]
    pub struct Records {
        first_long_line: Option<usize>,
    }

    impl Records {
        #[inline(always)]
        pub fn begin(&mut self, input: &mut Input) {
            let is_line_end = matches!(input.text.get(input.position), Some(b'\r' | b'\n'));
            if !is_line_end && self.first_long_line.is_none() {
                let line = input.line;
                input.peek();
                self.first_long_line = (input.line == line).then(|| line);
            }
        }

        pub fn finish(mut self, input: &mut Input) {
            self.begin(input);
            let is_number = matches!(input.peek(), [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..]);
            if let Some(line) = self.first_long_line.filter(|_| is_number) {
                input.line = line;
                input.refuse("too many numbers on this line; a comma or a space within one splits it");
            }
        }
    }
}

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod judge {
    //! Reads words from the input file, or from standard input when there is no such file.
    //! Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, BufWriter, Read, Write};
    use std::{env, mem, process, str};

    /// All text passes through one small buffer, because fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LONGEST_WORD: usize = 39;

    pub type Output = BufWriter<Box<dyn Write>>;

    pub struct Input {
        name: String,
        files: Option<[&'static str; 2]>,
        source: io::Take<Box<dyn Read>>,
        pub text: Vec<u8>,
        pub position: usize,
        pub line: usize,
        remark_line: Option<usize>,
    }

    impl Input {
        pub fn open(input_file: &'static str, output_file: &'static str, help: &str) -> Input {
            if let Some(argument) = env::args_os().skip(1).find(|argument| argument != "--help") {
                stop(&format!("argument {:?}", argument), "the only one allowed is --help");
            } else if env::args_os().len() > 1 {
                let files = format!("Reads {} and writes {}", input_file, output_file);
                let text = format!("{}; without the first, the standard streams.\n{}\n", files, help);
                process::exit(io::stdout().write_all(text.as_bytes()).map_or(2, |_| 0));
            }
            let files = fs::symlink_metadata(input_file).ok().map(|_| [input_file, output_file]);
            let (name, source): (String, Box<dyn Read>) = match files {
                Some([name, _]) => (name.to_string(), Box::new(or_stop(name, File::open(name)))),
                None => (format!("standard input (no {})", input_file), Box::new(io::stdin())),
            };
            let (source, text) = (source.take(u64::MAX), Vec::with_capacity(2 * CHUNK));
            Input { name, files, source, text, position: 0, line: 1, remark_line: None }
        }

        fn refill(&mut self) {
            self.text.drain(..mem::take(&mut self.position));
            let mut chunk = (&mut self.source).take(CHUNK as u64);
            if or_stop(&self.name, chunk.read_to_end(&mut self.text)) < CHUNK {
                return self.source.set_limit(0); // A terminal would wait for a second end.
            }
            let mut size = u64::MAX - self.source.limit();
            if size == CHUNK as u64 {
                let file = fs::metadata(self.files.map_or("/dev/stdin", |[name, _]| name));
                size = file.map_or(size, |file| file.len());
            }
            if size > 1 << 30 {
                self.refuse_whole("the input is over 1 GiB");
            }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.text.len() < self.position + 2 * LONGEST_WORD && self.source.limit() > 0 {
                    self.refill();
                }
                self.line += usize::from(matches!(self.text[self.position..], [b'\r' | b'\n', ..]));
                match separator_length(&self.text[self.position..]) {
                    0 => break,
                    length => self.position += length,
                }
            }
            let rest = &self.text[self.position..];
            let most = rest.len().min(LONGEST_WORD + 4);
            let is_cut = |end: usize| end > LONGEST_WORD && rest[end] >> 6 != 0b10; // Between characters.
            let end = (0..most).find(|&end| separator_length(&rest[end..]) > 0 || is_cut(end));
            &rest[..end.unwrap_or(most)]
        }

        /// Up to the end of the line, or as much of a long one as `peek` is sure to have read.
        pub fn rest_of_line(&self) -> impl Iterator<Item = u8> + '_ {
            let rest = self.text[self.position..].iter().copied().take(2 * LONGEST_WORD);
            rest.take_while(|&byte| byte != b'\r' && byte != b'\n')
        }

        /// Reads a word with `parse`. If that fails, the refusal says `what` was expected.
        pub fn word<T>(&mut self, parse: impl Fn(&str) -> Option<T>, what: impl Fn() -> String) -> T {
            let found = match str::from_utf8(self.peek()) {
                Ok("") => "the end of the input".to_string(),
                Ok(word) if !word.contains('\0') => match parse(word) {
                    Some(value) if word.len() <= LONGEST_WORD => {
                        self.position += word.len();
                        return value;
                    }
                    _ => format!("{:?}", word),
                },
                _ => "bytes that are not UTF-8 text".to_string(), // UTF-16 is full of NULs.
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        /// Passes over the rest of the input, and refuses it at the first word that `is_data`.
        pub fn skip_remark(&mut self, mut is_data: impl FnMut(&[u8]) -> bool, what: &str) {
            while !self.peek().is_empty() {
                let start = *self.remark_line.get_or_insert(self.line);
                if is_data(self.peek()) {
                    self.refuse(&format!("the remark that starts on line {} hides {}", start, what));
                }
                self.position += self.peek().len();
            }
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// The only way to an `Output`: the old answer stays until nothing more can be refused.
        pub fn answer(mut self, write: impl FnOnce(&mut Output) -> io::Result<()>) {
            let remark_line = (!self.peek().is_empty()).then(|| self.line).or(self.remark_line);
            let (name, sink): (&str, Box<dyn Write>) = match self.files {
                Some([_, name]) => (name, Box::new(or_stop(name, File::create(name)))),
                None => ("standard output", Box::new(io::stdout())),
            };
            let mut output = BufWriter::with_capacity(CHUNK, sink);
            if let Err(error) = write(&mut output).and_then(|_| output.flush()) {
                let _ = self.files.map(|_| File::create(name)); // Half an answer could pass for all.
                stop(name, &error.to_string());
            }
            let files = self.files.map(|[read, written]| format!("read {}, wrote {}", read, written));
            let ignored = "ignored what follows the complete input";
            let remark = remark_line.map(|line| format!("{}:{}: {}", self.name, line, ignored));
            if let Some(note) = files.into_iter().chain(remark).reduce(|one, two| one + "; " + &two) {
                let _ = io::stderr().write_all((note + "\n").as_bytes());
            }
        }
    }

    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, wide space
            _ => 0,
        }
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
