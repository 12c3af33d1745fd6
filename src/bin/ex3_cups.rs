//! # Halving a bottle
//!
//! A full bottle and two empty cups have no marks, so a pour stops only when its source is
//! empty or its destination full. Find the fewest pours that leave half in each of two vessels.
//!
//! **Input:** three capacities, then three goal amounts if the goal is another. Nothing means
//! `80 50 30`.
//! **Output:** the amounts at the start and after each pour, or `NoWay`.
//!
//! **Idea.** Breadth-first search, as in the listing. After a pour some vessel is empty or
//! full, so which it is, and the amount in one cup, name the state. That leaves five states
//! at most for each amount, and the duplicate test is one bit. A node leaves out the bottle,
//! which holds the rest.
//!
//! **Cost:** time and memory linear in the bottle's capacity.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};

const LARGEST_CAPACITY: i64 = 2_000_000;

/// The amounts in the bottle and the two cups.
type Status = [u32; 3];

struct Problem {
    /// The listing's `v`.
    capacity: Status,
    goal: Option<Status>,
}

/// An entry of the listing's `d` and `p`. The bottle holds what the cups do not.
#[derive(Clone, Copy)]
struct Node {
    cups: [u32; 2],
    father: u32,
}

fn status(problem: &Problem, node: Node) -> Status {
    [problem.capacity[0] - node.cups[0] - node.cups[1], node.cups[0], node.cups[1]]
}

/// The listing has no input: its capacities and goal are constants.
fn read(input: &mut Input) -> Problem {
    const VESSELS: [&str; 3] = ["the bottle", "the first cup", "the second cup"];
    if input.peek().is_empty() {
        return Problem { capacity: [80, 50, 30], goal: None };
    }
    let capacity = [0, 1, 2].map(|vessel| {
        input.number(1..=LARGEST_CAPACITY, || format!("the capacity of {}", VESSELS[vessel])) as u32
    });
    if !input.peek().iter().any(u8::is_ascii_digit) {
        return Problem { capacity, goal: None };
    }
    let goal = [0, 1, 2].map(|vessel| {
        let what = || format!("the goal amount in {}", VESSELS[vessel]);
        input.number(0..=capacity[vessel].into(), what) as u32
    });
    let total: u32 = goal.iter().sum();
    if total != capacity[0] {
        input.refuse(&format!(
            "the goal adds up to {}, but the bottle holds {}",
            total, capacity[0]
        ));
    }
    Problem { capacity, goal: Some(goal) }
}

/// Prints the path to the last node of `list`.
fn draw(output: &mut Output, problem: &Problem, list: &[Node]) {
    let mut path = Vec::new();
    let mut index = list.len() as u32 - 1;
    while index != 0 {
        path.push(index);
        index = list[index as usize].father;
    }
    // The listing's width is always 3, which would run larger amounts together.
    let largest = problem.capacity.iter().fold(10, |largest, &capacity| capacity.max(largest));
    let width = 1 + largest.to_string().len();
    let write_status = |output: &mut Output, index: u32| {
        for &amount in &status(problem, list[index as usize]) {
            output.number(amount.into(), width);
        }
        output.text("\n");
    };
    write_status(output.text("\nStart: "), 0);
    for (step, &index) in (1..).zip(path.iter().rev()) {
        write_status(output.text("Step No.").number(step, 0).text(": "), index);
    }
    output.text("End.\n");
}

/// Whether `new` is new, which it then no longer is. The listing compares it with every state.
#[inline(always)]
fn exampass(seen: &mut [u8], problem: &Problem, new: Status) -> bool {
    // 1 for an empty cup, 2 for a full one.
    let limit =
        |cup: usize| u8::from(new[cup] == 0) + 2 * u8::from(new[cup] == problem.capacity[cup]);
    let (bit, amount) = match (limit(1), limit(2)) {
        (0, 0) => (16, new[1]), // Then the bottle is empty.
        (0, second) => (4 * second, new[1]),
        (first, _) => (first, new[2]),
    };
    let marks = &mut seen[amount as usize];
    let is_new = *marks & bit == 0;
    *marks |= bit;
    is_new
}

fn isobject(problem: &Problem, status: Status) -> bool {
    match problem.goal {
        Some(goal) => status == goal,
        None => status.iter().filter(|&&amount| 2 * amount == problem.capacity[0]).count() == 2,
    }
}

/// The listing's main program. Returns the list, which ends with the goal.
fn solve(problem: &Problem) -> Option<Vec<Node>> {
    let start = [problem.capacity[0], 0, 0];
    let mut list = vec![Node { cups: [0, 0], father: 0 }];
    let mut seen = vec![0; start[0] as usize + 1];
    exampass(&mut seen, problem, start);
    if isobject(problem, start) {
        return Some(list);
    }
    let mut closed = 0;
    while closed < list.len() {
        let old = status(problem, list[closed]);
        for from in 0..3 {
            for to in 0..3 {
                if from != to && old[from] != 0 && old[to] != problem.capacity[to] {
                    let poured = old[from].min(problem.capacity[to] - old[to]);
                    let amount = |vessel: usize| {
                        old[vessel] + poured * u32::from(vessel == to)
                            - poured * u32::from(vessel == from)
                    };
                    let new = [amount(0), amount(1), amount(2)];
                    if exampass(&mut seen, problem, new) {
                        list.push(Node { cups: [new[1], new[2]], father: closed as u32 });
                        if isobject(problem, new) {
                            return Some(list);
                        }
                    }
                }
            }
        }
        closed += 1;
    }
    None
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let problem = read(&mut input);
    let list = solve(&problem);
    input.answer(OUTPUT_FILE, |output| match list {
        Some(list) => draw(output, &problem, &list),
        None => {
            output.text("NoWay\n");
        }
    });
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: judge

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod judge {
    //! Reads words and numbers from the input file, or from standard input when there is no
    //! such file. Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, Read, Write};
    use std::ops::RangeInclusive;
    use std::{mem, process, str};

    /// All text passes through one small buffer, because fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LARGEST_INPUT: u64 = 1 << 30;
    /// Words are cut at this length, and a word that was cut is refused.
    const LONGEST_WORD: usize = 40;

    pub struct Input {
        name: String,
        is_file: bool,
        source: io::Take<Box<dyn Read>>,
        buffer: Vec<u8>,
        position: usize,
        pub line: usize,
    }

    impl Input {
        pub fn open(name: &str) -> Input {
            let is_file = fs::symlink_metadata(name).is_ok();
            let (name, source): (String, Box<dyn Read>) = if is_file {
                (name.to_string(), Box::new(or_stop(name, File::open(name))))
            } else {
                (format!("standard input (no {})", name), Box::new(io::stdin()))
            };
            let (source, buffer) = (source.take(u64::MAX), Vec::with_capacity(CHUNK));
            Input { name, is_file, source, buffer, position: 0, line: 1 }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.buffer.len() < self.position + 2 * LONGEST_WORD && self.source.limit() > 0 {
                    self.refill();
                }
                let rest = &self.buffer[self.position..];
                match separator_length(rest) {
                    0 => break,
                    length => self.position += length,
                }
                self.line += usize::from(rest[0] == b'\r' || rest[0] == b'\n');
            }
            let rest = &self.buffer[self.position..];
            let most = rest.len().min(LONGEST_WORD + 3);
            let is_cut = |end: usize| end >= LONGEST_WORD && rest[end] >> 6 != 0b10; // Between characters.
            &rest[..(0..most)
                .find(|&end| separator_length(&rest[end..]) > 0 || is_cut(end))
                .unwrap_or(most)]
        }

        fn refill(&mut self) {
            self.buffer.drain(..mem::take(&mut self.position));
            let mut chunk = (&mut self.source).take((CHUNK - self.buffer.len()) as u64);
            or_stop(&self.name, chunk.read_to_end(&mut self.buffer));
            let mut size = u64::MAX - self.source.limit();
            if self.buffer.len() < CHUNK {
                self.source.set_limit(0); // A terminal would wait for a second end.
            } else {
                let path = if self.is_file { &self.name } else { "/dev/stdin" };
                size = fs::metadata(path).map_or(size, |file| size.max(file.len()));
            }
            if size > LARGEST_INPUT {
                stop(&self.name, "the input is over 1 GiB");
            }
        }

        /// Reads a word with `parse`. If that fails, the refusal says `what` was expected.
        pub fn word<T>(&mut self, parse: impl Fn(&str) -> Option<T>, what: impl Fn() -> String) -> T {
            let found = match str::from_utf8(self.peek()) {
                Ok("") => "the end of the input".to_string(),
                Ok(word) if !word.contains('\0') => match parse(word) {
                    Some(value) if word.len() < LONGEST_WORD => {
                        self.position += word.len();
                        return value;
                    }
                    _ => format!("{:?}", word),
                },
                _ => "bytes that are not UTF-8 text".to_string(), // UTF-16 is full of NULs.
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        #[inline(always)]
        pub fn number(&mut self, range: RangeInclusive<i64>, what: impl Fn() -> String) -> i64 {
            let (least, most) = range.into_inner();
            // A shortcut for short numbers between plain separators; `word` takes all the rest.
            while let Some(bytes) = self.buffer.get(self.position..self.position + 9) {
                self.line += usize::from(bytes[0] == b'\n');
                match (bytes[0], bytes[1]) {
                    (b' ' | b'\n' | b'\t' | b',', _) | (b'\r', b'\n') => self.position += 1,
                    _ => break,
                }
                if let Some((value, length)) = short_number(&bytes[1..], least < 0) {
                    if least <= value && value <= most {
                        self.position += length;
                        return value;
                    }
                }
            }
            let in_range = move |&value: &i64| least <= value && value <= most;
            let parse = move |word: &str| word.parse().ok().filter(in_range);
            self.word(parse, move || format!("{} ({} to {})", what(), least, most))
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// The only way to an `Output`: the old answer stays until nothing more can be refused.
        pub fn answer(mut self, name: &'static str, write: impl FnOnce(&mut Output)) {
            let has_more = !self.peek().is_empty();
            let file = self.is_file.then(|| or_stop(name, File::create(name)));
            self.buffer.clear();
            let mut output = Output { name, file, buffer: self.buffer };
            write(&mut output);
            output.flush();
            if has_more {
                let note = "ignored what follows the complete input";
                let _ = writeln!(io::stderr(), "{}:{}: {}", self.name, self.line, note);
            }
        }
    }

    pub struct Output {
        name: &'static str,
        file: Option<File>,
        buffer: Vec<u8>,
    }

    impl Output {
        #[inline]
        pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Output {
            if self.buffer.len() + text.as_ref().len() > CHUNK {
                self.flush();
            }
            self.buffer.extend_from_slice(text.as_ref());
            self
        }

        /// Pascal's `write(value:width)`, for up to 19 digits and columns.
        #[inline]
        pub fn number(&mut self, mut value: u64, width: usize) -> &mut Output {
            let (mut digits, mut limit) = (1, 10);
            while value >= limit {
                digits += 1;
                limit *= 10;
            }
            let end = self.text([b' '; 19]).buffer.len() - 19 + width.max(digits);
            self.buffer.truncate(end);
            for digit in self.buffer[end - digits..].iter_mut().rev() {
                *digit = b'0' + (value % 10) as u8;
                value /= 10;
            }
            self
        }

        fn flush(&mut self) {
            if let Some(file) = &mut self.file {
                if let Err(error) = file.write_all(&self.buffer) {
                    let _ = file.set_len(0); // Half an answer could pass for a whole one.
                    stop(self.name, &error.to_string());
                }
            } else {
                let written = io::stdout().write_all(&self.buffer).and(io::stdout().flush());
                or_stop("standard output", written);
            }
            self.buffer.clear();
        }
    }

    #[inline(always)]
    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'-'..=b'9', ..] => 0,
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, wide space
            _ => 0,
        }
    }

    /// The value and length of a number that ends within these eight bytes, parsed all at once.
    #[inline(always)]
    fn short_number(bytes: &[u8], may_be_negative: bool) -> Option<(i64, usize)> {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let mut eight = [0; 8];
        eight.copy_from_slice(bytes);
        let packed = u64::from_le_bytes(eight);
        let below_minus = packed.wrapping_sub(EACH * b'-' as u64) & (EACH * 0x80);
        let length = (below_minus | (1 << 63)).trailing_zeros() as usize / 8;
        let sign = i64::from(may_be_negative && bytes[0] == b'-');
        if length <= sign as usize || !matches!(bytes[length], b' ' | b'\n' | b'\r' | b'\t' | b',') {
            return None;
        }
        // Adding 3 turns a minus sign into a leading zero. Then neighbours are joined, thrice.
        let digits = (packed.wrapping_add(3 * sign as u64) ^ (EACH * 0x30)) << (64 - 8 * length);
        let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
        let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64;
        let all_below_ten = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80) == 0;
        all_below_ten.then(|| ((value ^ -sign) + sign, length))
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
