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
    starts: Vec<u32>,
}

impl Course {
    fn list(&self, point: u32) -> &[u32] {
        &self.arrows[self.starts[point as usize] as usize..]
    }
}

fn read(input: &mut Input) -> Course {
    let mut arrows = Vec::new();
    let (mut lists, mut highest) = (0, 0);
    loop {
        let what = move || format!("an arrow from point {}, -2 or the final -1", lists);
        let value = input.number(-2..=i32::MAX.into(), what);
        if value == -1 {
            break;
        }
        arrows.push(value as u32);
        lists += usize::from(value == -2);
        highest = highest.max(value);
    }
    let mut starts = vec![0; lists + 2];
    let mut point = 0;
    for (next, &end) in (1..).zip(&arrows) {
        // No branch here or in `find_spans`: where a list ends is too irregular to predict.
        starts[point + 1] = next;
        point += usize::from(end == END_OF_LIST);
    }
    starts.pop();
    if arrows.last() != Some(&END_OF_LIST) {
        input.refuse(&format!("the list of point {} is not closed by -2", lists));
    }
    if highest as usize > lists {
        let before = arrows.iter().take_while(|&&end| end != highest as u32);
        let point = before.filter(|&&end| end == END_OF_LIST).count();
        input.refuse_whole(&format!("point {} has an arrow to {}, but no point is above {}", point, highest, lists));
    } else if highest as usize == lists {
        arrows.push(END_OF_LIST); // The IOI form has no list for the finish.
    } else if arrows[starts[lists - 1] as usize] == END_OF_LIST {
        starts.pop();
    } else {
        input.refuse_whole(&format!("no arrow leads to point {}, so point {} is the finish, but its list is not empty", lists, lists - 1));
    }
    Course { arrows, starts }
}

/// A point with no stage yet has this bit in its place. The other bits are the search's.
const OFF_ROUTE: u32 = 1 << 31;
const DEAD_END: u32 = u32::MAX;

/// Depth-first search. Returns a route to the finish, and each point's stage.
fn find_route(course: &Course) -> Option<(Vec<u32>, Vec<u32>)> {
    let finish = course.starts.len() as u32 - 1;
    // Each step waits for memory. So that most steps need this one small array and no other,
    // it holds a point's first arrow until the point is visited.
    let mut stages: Vec<u32> = (0..finish + 1).map(|point| course.list(point)[0] | OFF_ROUTE).collect();
    let mut tried = vec![0u32; stages.len()];
    let mut route = vec![0];
    let mut end = std::mem::replace(&mut stages[0], 0) & !OFF_ROUTE;
    while let Some(&point) = route.last().filter(|&&point| point != finish) {
        if end == END_OF_LIST & !OFF_ROUTE {
            stages[point as usize] = DEAD_END;
            route.pop();
        } else if (OFF_ROUTE..DEAD_END).contains(&stages[end as usize]) {
            let stage = route.len() as u32;
            route.push(end);
            end = std::mem::replace(&mut stages[end as usize], stage) & !OFF_ROUTE;
            continue;
        }
        let point = *route.last()?;
        tried[point as usize] += 1;
        end = course.list(point)[tried[point as usize] as usize] & !OFF_ROUTE;
    }
    Some((route, stages))
}

/// The earliest and the latest of the stages that some arrows lead to.
#[derive(Clone, Copy)]
struct Span {
    earliest: u32,
    latest: u32,
}

impl Span {
    const EMPTY: Span = Span { earliest: u32::MAX, latest: 0 };

    fn with(self, stage: u32) -> Span {
        Span { earliest: self.earliest.min(stage), latest: self.latest.max(stage) }
    }
}

/// Where each point's arrows lead. Taken in the order of the file, their cache misses overlap.
fn find_spans(course: &Course, stages: &[u32]) -> Vec<Span> {
    let mut spans = vec![Span::EMPTY; stages.len()];
    let (mut point, mut span) = (0, Span::EMPTY);
    for &end in &course.arrows {
        let is_end = end == END_OF_LIST;
        span = span.with(stages[if is_end { point } else { end as usize }]);
        spans[point] = span;
        let reset = u32::from(is_end).wrapping_neg();
        span = Span { earliest: span.earliest | reset, latest: span.latest & !reset };
        point += usize::from(is_end);
    }
    spans
}

/// Gives the stage of `start` to all new points on detours from it. Returns where they lead.
fn follow_detours(course: &Course, stages: &mut [u32], stack: &mut Vec<u32>, start: u32) -> Span {
    let (stage, mut span) = (stages[start as usize], Span::EMPTY);
    stack.push(start);
    while let Some(point) = stack.pop() {
        for &end in course.list(point).iter().take_while(|&&end| end != END_OF_LIST) {
            if stages[end as usize] >= OFF_ROUTE {
                stages[end as usize] = stage;
                stack.push(end);
            }
            span = span.with(stages[end as usize]);
        }
    }
    span
}

/// Returns the unavoidable points and the splitting points, unless there is no route.
fn solve(course: &Course) -> Option<[Vec<u32>; 2]> {
    let (route, mut stages) = find_route(course)?;
    let mut spans = find_spans(course, &stages);
    let mut kinds = vec![0u8; stages.len()];
    let (mut latest, mut stack) = (0, Vec::new());
    for (stage, &point) in (0..).zip(&route[..route.len() - 1]) {
        let span = &mut spans[point as usize];
        if span.latest >= OFF_ROUTE {
            *span = follow_detours(course, &mut stages, &mut stack, point);
        }
        kinds[point as usize] = u8::from(latest == stage);
        latest = latest.max(span.latest);
    }
    kinds[0] = 0;
    let mut earliest = u32::MAX;
    for (stage, &point) in route.iter().enumerate().rev() {
        earliest = earliest.min(spans[point as usize].earliest);
        kinds[point as usize] <<= u8::from(earliest >= stage as u32);
    }
    Some([1, 2].map(|least| {
        let mut points = vec![0; kinds.len()];
        let mut count = 0;
        for (point, &kind) in (0..).zip(&kinds) {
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
        let finish = course.starts.len() - 1;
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
            self.skip_separators();
            let rest = &self.buffer[self.position..];
            let longest = rest.len().min(LONGEST_WORD);
            &rest[..(0..longest).find(|&end| separator_length(&rest[end..]) > 0).unwrap_or(longest)]
        }

        #[inline(always)]
        fn skip_separators(&mut self) {
            loop {
                if self.buffer.len() < self.position + 2 * LONGEST_WORD && !self.ended {
                    self.refill();
                }
                let rest = &self.buffer[self.position..];
                match separator_length(rest) {
                    0 => return,
                    length => self.position += length,
                }
                self.line += usize::from(rest[0] == b'\n' || rest[0] == b'\r');
            }
        }

        #[cold]
        fn refill(&mut self) {
            self.buffer.drain(..self.position);
            let mut chunk = (&mut self.source).take((CHUNK - self.buffer.len()) as u64);
            or_stop(&self.name, chunk.read_to_end(&mut self.buffer));
            self.position = 0;
            self.ended = self.buffer.len() < CHUNK;
            if self.source.limit() == 0 {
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
                _ => "bytes that are not UTF-8 text".to_string(),
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        #[inline(always)]
        pub fn number(&mut self, range: RangeInclusive<i64>, what: impl Fn() -> String) -> i64 {
            let (least, most) = range.into_inner();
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
        #[inline]
        pub fn number(&mut self, mut value: u64, width: usize) -> &mut Output {
            let digits = (1..20).find(|&digits| value < 10u64.pow(digits)).unwrap_or(20) as usize;
            let end = self.text([b' '; 20]).buffer.len() - 20 + digits.max(width);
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
    fn short_number(bytes: &[u8], signed: bool) -> Option<(i64, usize)> {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let mut eight = [0; 8];
        eight.copy_from_slice(bytes);
        let packed = u64::from_le_bytes(eight);
        let length = (packed.wrapping_sub(EACH * 0x2D) & (EACH * 0x80) | 1 << 63).trailing_zeros() as usize / 8;
        let negative = u64::from(signed && bytes[0] == b'-');
        if length <= negative as usize || !matches!(bytes[length], b' ' | b'\n' | b'\r' | b'\t' | b',') {
            return None;
        }
        // Adding 3 turns a minus sign into a leading zero.
        let digits = (packed.wrapping_add(3 * negative) ^ (EACH * 0x30)) << (64 - 8 * length);
        let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
        let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64;
        let all_digits = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80) == 0;
        all_digits.then(|| ((value ^ -(negative as i64)) + negative as i64, length))
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
