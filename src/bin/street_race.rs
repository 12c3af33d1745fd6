//! # Street race (IOI 1995, Luogu P2752)
//!
//! One-way streets lead from point 0 to the finish. Find the *unavoidable* points, which every
//! route passes, and among them the *splitting* points, from which nothing that comes before
//! them can be reached again.
//!
//! **Input:** for each point the ends of its arrows, closed by `-2`; then `-1`.
//! **Output:** the unavoidable points and the splitting points, each a count and a sorted list.
//!
//! **Idea.** Every unavoidable point lies on any one route, so find one and number its points:
//! these are the *stages*. A point off the route belongs to the earliest stage that reaches it
//! by a detour. A stage is unavoidable if no arrow leaps over it, and it splits the course if
//! no arrow from it or a later stage leads to an earlier one.
//!
//! **Cost:** linear time and memory.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};

/// The input's `-2`.
const END_OF_LIST: u32 = -2i32 as u32;

struct Course {
    /// The lists of all points, the finish's too, each closed by `END_OF_LIST`.
    arrows: Vec<u32>,
    /// Where each point's list starts.
    first: Vec<u32>,
}

fn read(input: &mut Input) -> Course {
    let mut arrows = Vec::new();
    let (mut lists, mut highest) = (0, 0);
    loop {
        let what = move || format!("an arrow from point {}, or -2, or the final -1", lists);
        let value = input.number(-2..=i32::MAX.into(), what);
        if value == -1 {
            break;
        }
        arrows.push(value as u32);
        lists += i64::from(value == -2);
        highest = highest.max(value);
    }
    if arrows.last().map_or(false, |&last| last != END_OF_LIST) {
        input.refuse(&format!("the list of point {} is not closed by -2", lists));
    }
    if lists == 0 {
        input.refuse("the course has no points");
    }
    if highest > lists {
        let before = arrows.iter().take_while(|&&end| i64::from(end) != highest);
        let point = before.filter(|&&end| end == END_OF_LIST).count();
        input.refuse_whole(&format!(
            "point {} has an arrow to {}, which is no point: there are {} lists",
            point, highest, lists
        ));
    }
    if highest == lists {
        arrows.push(END_OF_LIST);
        lists += 1;
    } else if arrows.len() > 1 && arrows[arrows.len() - 2] != END_OF_LIST {
        input.refuse_whole(&format!(
            "no arrow leads to point {}, so point {} is the finish, but its list is not empty",
            lists,
            lists - 1
        ));
    }
    let mut first = vec![0; lists as usize + 1];
    let mut point = 0;
    for (index, &end) in (1..).zip(&arrows) {
        first[point + 1] = index;
        point += usize::from(end == END_OF_LIST);
    }
    first.pop();
    Course { arrows, first }
}

const UNSEEN: u32 = 0;
const DEAD_END: u32 = 1;
const FIRST_STAGE: u32 = 2;

/// Depth-first search for one route. Returns each point's stage, or `UNSEEN` or `DEAD_END`.
fn find_route(course: &Course) -> Option<(Vec<u32>, Vec<u32>)> {
    let finish = course.first.len() as u32 - 1;
    let mut stage = vec![UNSEEN; course.first.len()];
    let mut taken: Vec<u32> = Vec::new();
    let mut index = 0;
    stage[0] = FIRST_STAGE;
    while stage[finish as usize] == UNSEEN {
        let end = course.arrows[index as usize];
        if end == END_OF_LIST {
            index = taken.pop()?;
            stage[course.arrows[index as usize] as usize] = DEAD_END;
        } else if stage[end as usize] == UNSEEN {
            taken.push(index);
            stage[end as usize] = FIRST_STAGE + taken.len() as u32;
            index = course.first[end as usize];
        } else {
            index += 1;
        }
    }
    for index in &mut taken {
        *index = course.arrows[*index as usize];
    }
    Some((stage, taken))
}

#[derive(Clone, Copy)]
struct Span {
    earliest: u32,
    latest: u32,
}

fn solve(course: &Course) -> Option<[Vec<u32>; 2]> {
    let (mut stage, route) = find_route(course)?;
    let stages = FIRST_STAGE as usize + route.len() + 1;
    let mut spans = vec![Span { earliest: u32::MAX, latest: 0 }; stages];
    let mut point = 0;
    for &end in &course.arrows {
        let is_last = end == END_OF_LIST;
        let to = stage[if is_last { point } else { end as usize }];
        let span = &mut spans[stage[point] as usize];
        *span = Span { earliest: span.earliest.min(to), latest: span.latest.max(to) };
        point += usize::from(is_last);
    }
    let mut stack = Vec::new();
    for (current, &point) in (FIRST_STAGE..).zip([0].iter().chain(&route)) {
        let span = &mut spans[current as usize];
        if span.earliest < FIRST_STAGE {
            span.earliest = current;
            stack.push(point);
            while let Some(point) = stack.pop() {
                let list = &course.arrows[course.first[point as usize] as usize..];
                for &end in list.iter().take_while(|&&end| end != END_OF_LIST) {
                    let to = &mut stage[end as usize];
                    if *to < FIRST_STAGE {
                        *to = current;
                        stack.push(end);
                    }
                    *span = Span { earliest: span.earliest.min(*to), latest: span.latest.max(*to) };
                }
            }
        }
    }
    let mut earliest = u32::MAX;
    for span in spans.iter_mut().rev() {
        earliest = earliest.min(span.earliest);
        span.earliest = earliest;
    }
    let mut kind = vec![0u8; stage.len()];
    let mut latest = 0;
    for (current, &point) in (FIRST_STAGE + 1..).zip(&route[..route.len().saturating_sub(1)]) {
        latest = latest.max(spans[current as usize - 1].latest);
        kind[point as usize] = u8::from(latest == current)
            * (1 + u8::from(spans[current as usize].earliest == current));
    }
    Some([1, 2].map(|least| {
        let mut points = vec![0; kind.len()];
        let mut count = 0;
        for (point, &kind) in (0..).zip(&kind) {
            points[count] = point;
            count += usize::from(kind >= least);
        }
        points.truncate(count);
        points
    }))
}

fn write(output: &mut Output, lists: &[Vec<u32>; 2]) {
    for points in lists {
        output.number(points.len() as u64, 0);
        for &point in points {
            output.text(" ").number(point.into(), 0);
        }
        output.text("\n");
    }
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let course = read(&mut input);
    let lists = solve(&course).unwrap_or_else(|| {
        let finish = course.first.len() - 1;
        input.refuse_whole(&format!("the finish, point {}, cannot be reached from point 0", finish))
    });
    input.answer(OUTPUT_FILE, |output| write(output, &lists));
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
