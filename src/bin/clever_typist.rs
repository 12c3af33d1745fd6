//! # The clever typist (NOI 2001, Luogu P1949)
//!
//! A cursor starts on the first of six digits. Left and Right move it. Up and Down change its digit
//! by one, within 0 to 9. Swap0 swaps its digit with the first, and Swap1 with the last. Given two
//! passwords, print the fewest key presses that turn one into the other.
//!
//! **Idea.** Call a digit *touched* if it is ever under the cursor, whether by a move or by a swap.
//! A touched digit can be turned from 7 into 9, say, with 2 presses, and it makes no difference
//! when that is done. So we leave Up and Down out of the search, and add their presses afterwards.
//!
//! The other four keys only rearrange the digits, whatever the passwords are. We call a
//! rearrangement a *plan*, and write down for each cell where its digit came from. A digit that was
//! never touched is still in its own cell, and is written as a dot. One breadth-first search finds
//! the fewest keys for every plan. For example, the 2 keys Right and Swap1 give this plan:
//!
//! ```text
//!   cell               0 1 2 3 4 5
//!   came from cell     0 5 . . . 1
//!
//!   start              7 2 9 9 9 6
//!   after the plan     7 6 9 9 9 2
//!   target             9 6 9 9 9 1
//!   Ups and Downs      2 0 . . . 1      The price is the plan's 2 presses and these 3.
//! ```
//!
//! A plan serves only if its untouched digits are right already. The cheapest plan is the answer.
//!
//! **Cost:** one search of under 6,000 states, then about 1,000 plans for each pair.
//!
//! The lecture's search of all 6,000,000 states: `testdata/clever_typist/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: pairs of six-digit passwords, the start and the target: 123456 654321
Output: the fewest key presses, one line for each pair.";

use judge::{Input, Output};
use std::collections::VecDeque;
use std::io::{self, Write};

type Password = [u8; 6];

/// For each cell, the cell where its digit started, or `UNTOUCHED`.
type Origins = [u8; 6];
const UNTOUCHED: u8 = 6;

#[derive(Clone, Copy)]
struct Plan {
    origins: Origins,
    /// The moves and swaps that it takes.
    keys: u8,
}

/// Returns every plan with its fewest keys. A state of the search is a plan and the cursor's cell.
fn find_plans() -> Vec<Plan> {
    let first = Plan { origins: touch([UNTOUCHED; 6], 0), keys: 0 };
    let mut plans = vec![first];
    // Each plan has a byte here. Its bit c is set once we have seen it with the cursor in cell c.
    let mut seen = vec![0u8; NUMBERS];
    seen[number(first.origins)] = 1 << 0; // The cursor starts in cell 0.
    let mut queue = VecDeque::from([(first, 0usize)]);
    while let Some((Plan { origins, keys }, cursor)) = queue.pop_front() {
        let (left, right) = (cursor.saturating_sub(1), (cursor + 1).min(5));
        let after_each_key = [
            (swap(origins, cursor, 0), cursor), // Swap0
            (swap(origins, cursor, 5), cursor), // Swap1
            (origins, left), // Left: that digit was touched when the cursor passed it.
            (touch(origins, right), right), // Right
        ];
        for (origins, cursor) in after_each_key {
            let plan = Plan { origins, keys: keys + 1 };
            let cursors = &mut seen[number(origins)];
            // The search is breadth first, so the first way to a plan has the fewest keys.
            if *cursors == 0 {
                plans.push(plan);
            }
            if *cursors & (1 << cursor) == 0 {
                *cursors |= 1 << cursor;
                queue.push_back((plan, cursor));
            }
        }
    }
    plans
}

/// The price of the cheapest plan for this pair of passwords.
fn fewest_presses(plans: &[Plan], start: Password, target: Password) -> u32 {
    const TOO_DEAR: u32 = 1000;
    // `adjustments[cell][origin]` is how many Ups or Downs it takes if that digit ends up in that
    // cell. The seventh origin is `UNTOUCHED`, which is free if the digit is right and otherwise
    // ruled out.
    let mut adjustments = [[0; 7]; 6];
    for (cell, &wanted) in target.iter().enumerate() {
        for (origin, &digit) in start.iter().enumerate() {
            adjustments[cell][origin] = u32::from(digit.max(wanted) - digit.min(wanted));
        }
        adjustments[cell][usize::from(UNTOUCHED)] =
            if start[cell] == wanted { 0 } else { TOO_DEAR };
    }
    let price = |plan: &Plan| {
        let ups_and_downs = (0..6).map(|cell| adjustments[cell][usize::from(plan.origins[cell])]);
        u32::from(plan.keys) + ups_and_downs.sum::<u32>()
    };
    plans.iter().map(price).fold(TOO_DEAR, u32::min)
}

/// Marks the digit in `cell` as touched. If it was untouched, it has never left that cell.
fn touch(mut origins: Origins, cell: usize) -> Origins {
    if origins[cell] == UNTOUCHED {
        origins[cell] = cell as u8;
    }
    origins
}

/// Swaps the cursor's digit with that in the cell `end`, which brings that one under the cursor.
fn swap(origins: Origins, cursor: usize, end: usize) -> Origins {
    let mut origins = touch(origins, end);
    origins.swap(cursor, end);
    origins
}

/// Every plan has a `number` below this.
const NUMBERS: usize = 2 * 7usize.pow(5);

/// A different number for each plan. We read the first five origins as the digits of a number in
/// base 7. The last cell holds whichever digit is left, so one more bit will do: is it touched?
fn number(origins: Origins) -> usize {
    let first_five = origins[..5].iter().fold(0, |sum, &origin| 7 * sum + usize::from(origin));
    2 * first_five + usize::from(origins[5] != UNTOUCHED)
}

fn read(input: &mut Input) -> Vec<[Password; 2]> {
    let parse = |word: &str| {
        let digits = word.strip_prefix('+').unwrap_or(word).as_bytes();
        let is_password = digits.len() == 6 && digits.iter().all(u8::is_ascii_digit);
        is_password.then(|| [0, 1, 2, 3, 4, 5].map(|cell| digits[cell] - b'0'))
    };
    let mut pairs = Vec::new();
    // A word with a digit in it is meant as a password, so a typing slip is refused, not ignored.
    while pairs.is_empty() || input.peek().iter().any(u8::is_ascii_digit) {
        let start = input.word(parse, || "a start password of six digits".to_string());
        let target = input.word(parse, || "a target password of six digits".to_string());
        pairs.push([start, target]);
    }
    // A remark may follow, but not one with five digits in a row, which may be a mistyped password.
    let has_password = |word: &[u8]| word.windows(5).any(|run| run.iter().all(u8::is_ascii_digit));
    input.skip_remark(has_password, "what may be a password; remarks go after the last pair");
    pairs
}

fn write(output: &mut Output, answers: &[u32]) -> io::Result<()> {
    answers.iter().try_for_each(|presses| writeln!(output, "{}", presses))
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let (pairs, plans) = (read(&mut input), find_plans());
    let answers: Vec<u32> =
        pairs.iter().map(|&[start, target]| fewest_presses(&plans, start, target)).collect();
    input.answer(|output| write(output, &answers));
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: judge
// 161 lines, cksum 3561875072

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
