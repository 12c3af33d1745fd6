//! # Jumping checkers
//!
//! A row holds pieces of two kinds, `-` and `+`, and one gap, `0`. A move puts a piece into the
//! gap from at most three cells away. Given a start row and a goal row, print the fewest moves
//! from one to the other.
//!
//! **Idea.** Breadth-first search, as in the lecture's Pascal listing. The list of rows is the
//! queue too. Each row remembers its *father*, the row that it came from, so the path is read
//! backwards from the goal. Two numbers describe a row: the gap's cell, and a bit mask of the cells
//! that hold a `+`.
//!
//! ```text
//!   cell     0  1  2  3  4  5  6
//!   row      -  +  -  -  0  +  +      gap = 4
//!   value    1  2  4  8 16 32 64      pluses = 2 + 32 + 64 = 98
//! ```
//!
//! The listing compares each new row with every earlier one. We look it up in a table instead, by
//! those two numbers. The names `Status`, `exampass` (is it new?), `obj` (the goal) and `draw` are
//! the listing's.
//!
//! **Cost:** time and memory linear in the rows reached, at most 3.9 million for 21 cells. The
//! table takes up to 4 MB more.
//!
//! The listing, statement for statement: `testdata/ex143_checkers/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: the start row and the goal row. An empty input means 0---+++ +++---0.
Output: the row at the start and after each move, or `NoWay`.";

use judge::{Input, Output};
use std::io::{self, Write};

const MOST_CELLS: usize = 21;

/// A row, packed as `32 * pluses + gap`: the gap's cell is below 32, so it fits the low five bits.
/// The packing saves memory, since the list may hold millions of rows.
#[derive(Clone, Copy, PartialEq)]
struct Status(u32);

/// A row in the list, with the index of its father there.
struct Node {
    status: Status,
    father: u32,
}

/// Searches from `start` to the goal row, `obj`. Returns the list, and the goal's index in it.
fn solve(cells: u32, start: Status, obj: Status) -> Option<(Vec<Node>, u32)> {
    if start.pluses().count_ones() != obj.pluses().count_ones() {
        return None; // No move changes the number of pluses.
    }
    let mut list = vec![Node { status: start, father: 0 }];
    let mut seen = vec![0; 1 << (cells - 1)]; // `exampass` explains the size.
    exampass(&mut seen, start); // Marks the start as seen.
    let mut closed = 0; // The head of the queue: the rows before it have been expanded.
    while let Some(&Node { status: old, .. }) = list.get(closed as usize) {
        if old == obj {
            return Some((list, closed));
        }
        for offset in [-3, -2, -1, 1, 2, 3] {
            let cell = old.gap() as i32 + offset;
            if 0 <= cell && cell < cells as i32 {
                let new = old.jump(cell as u32);
                if exampass(&mut seen, new) {
                    list.push(Node { status: new, father: closed });
                }
            }
        }
        closed += 1;
    }
    None
}

/// The duplicate test. It says whether this row is new, and marks it as seen. `seen` has a `u32`
/// for each mask of pluses, and bit g of it is set once that mask has been seen with the gap in
/// cell g.
fn exampass(seen: &mut [u32], new: Status) -> bool {
    // To halve the table, the index leaves out cell 0. That loses nothing: the number of pluses
    // never changes, so counting those in the other cells tells whether cell 0 holds a plus.
    let gaps = &mut seen[(new.pluses() >> 1) as usize];
    let is_new = *gaps & (1 << new.gap()) == 0;
    *gaps |= 1 << new.gap();
    is_new
}

impl Status {
    fn new(pluses: u32, gap: u32) -> Status {
        Status(32 * pluses + gap)
    }

    fn pluses(self) -> u32 {
        self.0 / 32
    }

    fn gap(self) -> u32 {
        self.0 % 32
    }

    /// The row after the piece in `cell` has moved into the gap.
    fn jump(self, cell: u32) -> Status {
        // The piece's bit, which is 1 for a plus, leaves `cell` and goes to where the gap was. In
        // the row at the top of this file, moving cell 1 gives 98 - 2 + 16 = 112.
        let piece = (self.pluses() >> cell) & 1;
        Status::new(self.pluses() - (piece << cell) + (piece << self.gap()), cell)
    }

    fn text(self, cells: u32) -> String {
        let piece = |cell: u32| if (self.pluses() >> cell) & 1 == 1 { '+' } else { '-' };
        (0..cells).map(|cell| if cell == self.gap() { '0' } else { piece(cell) }).collect()
    }
}

/// Prints the path to `list[index]`.
fn draw(output: &mut Output, cells: u32, list: &[Node], mut index: u32) -> io::Result<()> {
    let mut path = Vec::new();
    while index != 0 {
        path.push(list[index as usize].status);
        index = list[index as usize].father;
    }
    writeln!(output, "\nStart: {}", list[0].status.text(cells))?;
    for (step, status) in (1..).zip(path.iter().rev()) {
        writeln!(output, "Step No.{}: {}", step, status.text(cells))?;
    }
    writeln!(output, "End")
}

// The rest reads the input, and is no part of the search.

/// Returns the number of cells, the start row and the goal row.
fn read(input: &mut Input) -> (u32, Status, Status) {
    let (mut start, mut obj) = ("0---+++".to_string(), "+++---0".to_string());
    if !input.peek().is_empty() {
        start = read_row(input, "start", None);
        obj = read_row(input, "goal", Some(start.len()));
    }
    let to_status = |row: &str| {
        let pluses = row.match_indices('+').map(|(cell, _)| 1 << cell).sum();
        Status::new(pluses, row.chars().take_while(|&cell| cell != '0').count() as u32)
    };
    (start.len() as u32, to_status(&start), to_status(&obj))
}

/// Reads a row, which must have `cells` cells if that is given. A row may be typed with spaces, as
/// in `0 --- +++`, so we join the words of a line.
fn read_row(input: &mut Input, name: &str, cells: Option<usize>) -> String {
    let is_cells = |word: &[u8]| word.iter().all(|cell| b"-+0".contains(cell));
    let parse = |word: &str| is_cells(word.as_bytes()).then(|| word.to_string());
    let what = || format!("the {} row (up to {} cells, each -, + or 0)", name, MOST_CELLS);
    let mut row = input.word(parse, what);
    let line = input.line;
    while row.len() <= MOST_CELLS {
        let next = input.peek();
        // `0-+ +-0` is two rows, since each word has a gap and is long enough to be a row. A lone
        // `0` is no row, so `0 - + 0` is one row, which is then refused for its two gaps.
        let is_second_row =
            row.len() > 1 && next.len() > 1 && row.contains('0') && next.contains(&b'0');
        // Other text after a complete row is a remark, as in `+-0 goal`.
        let is_remark = Some(row.len()) == cells && !is_cells(next);
        if next.is_empty() || is_second_row || is_remark || input.line != line {
            break;
        }
        row += &input.word(parse, what);
    }
    if let Some(fault) = find_fault(&row, cells) {
        input.line = line; // The message names the row's own line, though we have looked past it.
        input.refuse(&format!("the {} row {}", name, fault));
    }
    row
}

/// Says what is wrong with a row that should have `cells` cells, if anything is.
fn find_fault(row: &str, cells: Option<usize>) -> Option<String> {
    let gaps = row.matches('0').count();
    if !(2..=MOST_CELLS).contains(&row.len()) {
        Some(format!("must have 2 to {} cells", MOST_CELLS))
    } else if let Some(cells) = cells.filter(|&cells| cells != row.len()) {
        Some(format!("has {} cells, but the start row has {}", row.len(), cells))
    } else if gaps != 1 {
        Some(format!("has {} gaps, but must have one", gaps))
    } else {
        None
    }
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let (cells, start, obj) = read(&mut input);
    let found = solve(cells, start, obj);
    input.answer(|output| match found {
        Some((list, index)) => draw(output, cells, &list, index),
        None => writeln!(output, "NoWay"),
    });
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
