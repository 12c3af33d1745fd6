//! # The clever typist (NOI 2001, Luogu P1949)
//!
//! A cursor starts on the first of six digits. Keys move it left or right, turn its digit up
//! or down by one, or swap its digit with the first or the last. Find the fewest key presses
//! that turn one password into another.
//!
//! **Input:** pairs of six-digit passwords, the start and the target.
//! **Output:** the fewest presses, one line for each pair.
//!
//! **Idea.** Up and Down can be pressed whenever the cursor is on a digit, so leave them out
//! of the search. What remains does not depend on the passwords: one breadth-first search
//! finds the fewest moves and swaps for each *plan*, an arrangement of the digits and the set
//! that the cursor has touched. A plan's price for a pair adds each digit's distance from its
//! target, and an untouched digit must be right already.
//!
//! A plan is dropped when one with the same arrangement touches more for no more keys. Pairs
//! are priced 32 at a time, a byte each, which the compiler turns into vector instructions.
//!
//! **Cost:** a search of a few thousand states, then about a thousand plans for each pair.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};

type Password = [u8; 6];

/// For each cell, the cell where its digit started.
type Arrangement = [u8; 6];

/// In a plan, stands for the digit of a cell that the cursor has not touched.
const UNTOUCHED: u8 = 6;

struct Plan {
    origins: Arrangement,
    keys: u8,
}

#[derive(Clone, Copy)]
struct State {
    arrangement: u16,
    cursor: u8,
    /// The touched digits are those of the cells up to `touched / 2`, and the last if it is odd.
    touched: u8,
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
    pairs
}

/// Numbers the arrangements from 0 to 719.
fn rank(arrangement: &Arrangement) -> u16 {
    let mut smaller: u32 = 0x54_3210;
    let mut rank = 0;
    for cell in 0..5 {
        let shift = 4 * arrangement[cell];
        rank = rank * (6 - cell as u32) + ((smaller >> shift) & 7);
        smaller = smaller.wrapping_sub(0x1111_1110 << shift);
    }
    rank as u16
}

fn find_plans() -> Vec<Plan> {
    let mut plans = Vec::with_capacity(2048);
    let mut arrangements = [[0, 1, 2, 3, 4, 5]; 720];
    // For each arrangement: bit `6 * touched + cursor` once that state, or a better one, is reached.
    let mut seen = [0u64; 720];
    let mut covers = [0u64; 10];
    for touched in 0..10 {
        for less in (0..=touched).filter(|less| less % 2 <= touched % 2) {
            covers[touched] |= 1 << (6 * less);
        }
    }
    let mut layer = vec![State { arrangement: 0, cursor: 0, touched: 0 }];
    let mut next_layer = Vec::new();
    seen[0] = 1;
    plans.push(Plan { origins: [0, 6, 6, 6, 6, 6], keys: 0 });
    let mut keys = 0;
    while !layer.is_empty() {
        keys += 1;
        for &State { arrangement, cursor, touched } in &layer {
            let cells = arrangements[usize::from(arrangement)];
            let swapped = |end: usize| {
                let mut cells = cells;
                cells.swap(cursor.into(), end);
                cells
            };
            let mut reach = |cells: Arrangement, arrangement: u16, cursor: u8, touched: u8| {
                let marks = &mut seen[usize::from(arrangement)];
                if (*marks >> (6 * touched + cursor)) & 1 == 0 {
                    if (*marks >> (6 * touched)) & 63 == 0 {
                        arrangements[usize::from(arrangement)] = cells;
                        let mut origins = cells;
                        for origin in
                            &mut origins[usize::from(touched / 2 + 1)..usize::from(6 - touched % 2)]
                        {
                            *origin = UNTOUCHED;
                        }
                        plans.push(Plan { origins, keys });
                    }
                    *marks |= covers[usize::from(touched)] << cursor;
                    next_layer.push(State { arrangement, cursor, touched });
                }
            };
            reach(swapped(5), rank(&swapped(5)), cursor, touched | 1);
            reach(swapped(0), rank(&swapped(0)), cursor, touched);
            if cursor < 5 {
                let further =
                    if cursor == 4 { 9 } else { touched.max(2 * cursor + 2 + touched % 2) };
                reach(cells, arrangement, cursor + 1, further);
            }
            if cursor > 0 {
                reach(cells, arrangement, cursor - 1, touched);
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
    }
    plans
}

const LANES: usize = 32;

/// The cheapest plan's price for each of up to `LANES` pairs.
fn price(plans: &[Plan], pairs: &[[Password; 2]]) -> [u8; LANES] {
    let mut turns = [[[0u8; LANES]; 8]; 6];
    for (lane, [start, target]) in pairs.iter().enumerate() {
        for (cell, turns) in turns.iter_mut().enumerate() {
            for (origin, &digit) in start.iter().enumerate() {
                turns[origin][lane] = digit.max(target[cell]) - digit.min(target[cell]);
            }
            turns[usize::from(UNTOUCHED)][lane] =
                if start[cell] == target[cell] { 0 } else { u8::MAX };
        }
    }
    let mut best = [u8::MAX; LANES];
    for plan in plans {
        let mut price = [plan.keys; LANES];
        for (turns, &origin) in turns.iter().zip(&plan.origins) {
            for (price, &turns) in price.iter_mut().zip(&turns[usize::from(origin) % 8]) {
                *price = price.saturating_add(turns);
            }
        }
        for (best, &price) in best.iter_mut().zip(&price) {
            *best = price.min(*best);
        }
    }
    best
}

fn solve(pairs: &[[Password; 2]]) -> Vec<u8> {
    let plans = find_plans();
    let mut answers = Vec::with_capacity(pairs.len());
    for batch in pairs.chunks(LANES) {
        answers.extend_from_slice(&price(&plans, batch)[..batch.len()]);
    }
    answers
}

fn write(output: &mut Output, answers: &[u8]) {
    for &keys in answers {
        output.number(keys.into(), 0).text("\n");
    }
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let answers = solve(&read(&mut input));
    input.answer(OUTPUT_FILE, |output| write(output, &answers));
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: judge

#[rustfmt::skip]
#[allow(dead_code)]
mod judge {
    //! Reads words and numbers from the input file, or from standard input when there is no
    //! such file. Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, Read, Write};
    use std::ops::RangeInclusive;
    use std::{process, str};

    /// Input and output pass through one small buffer: fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LARGEST_INPUT: u64 = 1 << 30;
    /// Words are cut here. No valid word is this long, so a cut one is always refused.
    const LONGEST_WORD: usize = 40;

    pub struct Input {
        name: String,
        is_file: bool,
        source: io::Take<Box<dyn Read>>,
        ended: bool,
        buffer: Vec<u8>,
        position: usize,
        pub line: usize,
    }

    impl Input {
        pub fn open(name: &str) -> Input {
            let (name, is_file, source): (_, _, Box<dyn Read>) = match fs::symlink_metadata(name) {
                Ok(file) if file.len() > LARGEST_INPUT => stop(name, "the input is over 1 GiB"),
                Ok(_) => (name.to_string(), true, Box::new(or_stop(name, File::open(name)))),
                Err(_) => (format!("standard input (no {})", name), false, Box::new(io::stdin())),
            };
            let (source, buffer) = (source.take(LARGEST_INPUT + 1), Vec::with_capacity(CHUNK));
            Input { name, is_file, source, ended: false, buffer, position: 0, line: 1 }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.buffer.len() < self.position + 2 * LONGEST_WORD && !self.ended {
                    self.buffer.drain(..self.position);
                    let mut chunk = (&mut self.source).take((CHUNK - self.buffer.len()) as u64);
                    or_stop(&self.name, chunk.read_to_end(&mut self.buffer));
                    self.position = 0;
                    self.ended = self.buffer.len() < CHUNK;
                    if self.source.limit() == 0 {
                        stop(&self.name, "the input is over 1 GiB");
                    }
                }
                match separator_length(&self.buffer[self.position..]) {
                    0 => break,
                    length => {
                        self.line += matches!(self.buffer[self.position], b'\r' | b'\n') as usize;
                        self.position += length;
                    }
                }
            }
            let rest = &self.buffer[self.position..];
            let longest = rest.len().min(LONGEST_WORD);
            &rest[..(0..longest).find(|&end| separator_length(&rest[end..]) > 0).unwrap_or(longest)]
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
                _ => "bytes that are not UTF-8 text".to_string(),
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        #[inline(always)]
        pub fn number(&mut self, range: RangeInclusive<i64>, what: impl Fn() -> String) -> i64 {
            let (least, most) = range.into_inner();
            if let Some(bytes) = self.buffer.get(self.position..self.position + 10) {
                let start = 1 + bytes.starts_with(b"\r\n") as usize;
                if let (b' ' | b'\n', Some((value, length))) =
                    (bytes[start - 1], short_number(&bytes[start..]))
                {
                    if least <= value && value <= most {
                        self.line += (bytes[start - 1] == b'\n') as usize;
                        self.position += start + length;
                        return value;
                    }
                }
            }
            let parse =
                move |word: &str| word.parse().ok().filter(|value| (least..=most).contains(value));
            self.word(parse, move || format!("{} ({} to {})", what(), least, most))
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// Opens the output only now, when nothing can be refused any more.
        pub fn answer(mut self, name: &'static str, write: impl FnOnce(&mut Output)) {
            let has_more = !self.peek().is_empty();
            let file = self.is_file.then(|| or_stop(name, File::create(name)));
            self.buffer.clear();
            let mut output = Output { name, file, buffer: self.buffer };
            write(&mut output);
            output.flush();
            if has_more {
                let _ = writeln!(
                    io::stderr(),
                    "{}:{}: ignored what follows the complete input",
                    self.name,
                    self.line
                );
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

        /// Pascal's `write(value:width)`, for a width of up to 20.
        pub fn number(&mut self, mut value: u64, width: usize) -> &mut Output {
            let (mut digits, mut start) = ([b' '; 20], 20);
            while value > 0 || start == 20 {
                start -= 1;
                digits[start] = b'0' + (value % 10) as u8;
                value /= 10;
            }
            self.text(&digits[start.min(20 - width)..])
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

    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, ideographic space
            _ => 0,
        }
    }

    /// The value and length of a number of up to seven characters, all parsed at once in a `u64`.
    #[inline(always)]
    fn short_number(bytes: &[u8]) -> Option<(i64, usize)> {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let mut eight = [0; 8];
        eight.copy_from_slice(&bytes[..8]);
        let packed = u64::from_le_bytes(eight);
        // Digits and the minus sign have bit 0x10 or 0x04 and bit 0x20
        let length =
            (packed.wrapping_sub(EACH_BYTE * 0x21) & (EACH_BYTE * 0x80)).trailing_zeros() as usize / 8;
        let negative = (bytes[0] == b'-') as u64;
        if length <= negative as usize || length > 7 || !matches!(bytes[length], b' ' | b'\n' | b'\r') {
            return None;
        }
        let digits = (packed.wrapping_add(3 * negative) ^ (EACH_BYTE * 0x30)) << (64 - 8 * length);
        if (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80) != 0 {
            return None;
        }
        let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
        let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64;
        Some((if negative == 1 { -value } else { value }, length))
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
