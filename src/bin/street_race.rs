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
//! A large course is slow where it waits for memory. So the search for a route follows each
//! point's first arrow for as long as it can, which needs one small array, and turns to the
//! other arrows breadth first. The rest is done in the order of the file where it can be,
//! because cache misses then overlap, and without branches that the processor cannot predict.
//!
//! **Cost:** linear time; about 25 bytes a point and 4 an arrow.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};

/// Set in the stage of a point that has none yet.
const OFF_ROUTE: u32 = 1 << 31;
/// The input's `-2` without that bit. No file within the size limit has this many points.
const END_OF_LIST: u32 = -2i32 as u32 & !OFF_ROUTE;

struct Course {
    /// The lists of all points, the finish's too, each closed by `END_OF_LIST`.
    arrows: Vec<u32>,
    /// Where each point's list starts.
    starts: Vec<u32>,
}

impl Course {
    fn new(arrows: Vec<u32>, points: usize) -> Course {
        let mut starts = vec![0; points + 1];
        let mut point = 0;
        for (next, &end) in (1..).zip(&arrows) {
            // No branch here or in `find_spans`: where a list ends is too irregular to predict.
            starts[point + 1] = next;
            point += usize::from(end == END_OF_LIST);
        }
        starts.pop();
        Course { arrows, starts }
    }

    /// The arrows from the start of this point's list on.
    fn list(&self, point: u32) -> &[u32] {
        &self.arrows[self.starts[point as usize] as usize..]
    }

    fn finish(&self) -> u32 {
        self.starts.len() as u32 - 1
    }
}

fn count_lists(arrows: &[u32]) -> u32 {
    arrows.iter().map(|&end| u32::from(end == END_OF_LIST)).sum()
}

fn read(input: &mut Input) -> Course {
    let mut arrows = Vec::new();
    loop {
        let what = || format!("an arrow from point {}, -2 or the final -1", count_lists(&arrows));
        match input.number(-2..=999_999_999, what) {
            -1 => break,
            value => arrows.push(value as u32 & !OFF_ROUTE),
        }
    }
    let mut lists = count_lists(&arrows);
    // Doubled, `END_OF_LIST` is negative.
    let highest = arrows.iter().map(|&end| (2 * end) as i32).fold(0, i32::max) as u32 / 2;
    if arrows.last() != Some(&END_OF_LIST) {
        input.refuse(&format!("the list of point {} is not closed by -2", lists));
    }
    if highest > lists {
        let before = arrows.iter().take_while(|&&end| end != highest).count();
        let point = count_lists(&arrows[..before]);
        let cause = format!("point {} has an arrow to {}, which is no point", point, highest);
        input.refuse_whole(&cause);
    }
    if highest == lists {
        arrows.push(END_OF_LIST); // The IOI form has no list for the finish.
        lists += 1;
    }
    let course = Course::new(arrows, lists as usize);
    if course.list(course.finish())[0] != END_OF_LIST {
        let cause = "so the last list is the finish's and must be empty";
        input.refuse_whole(&format!("no arrow leads to point {}, {}", lists, cause));
    }
    course
}

/// Returns a route to the finish and each point's stage, which is its index in the route.
/// The route has `OFF_ROUTE` where the search went astray.
fn find_route(course: &Course) -> Option<(Vec<u32>, Vec<u32>)> {
    // Until a point is visited, its stage holds its first arrow.
    let finish = course.finish();
    let mut stages: Vec<u32> =
        (0..finish + 1).map(|point| course.list(point)[0] | OFF_ROUTE).collect();
    let mut route = Vec::new();
    // A walk takes first arrows for as long as they lead somewhere new. Of each we keep where in
    // `route` it starts, and how much of `route` leads up to it.
    let mut walks: Vec<(u32, u32)> = Vec::new();
    let mut ends: &[u32] = &[0];
    for expanded in 0.. {
        for mut end in ends.iter().copied().take_while(|&end| end != END_OF_LIST) {
            if stages[end as usize] >= OFF_ROUTE {
                walks.push((route.len() as u32, expanded));
            }
            while end != END_OF_LIST && stages[end as usize] >= OFF_ROUTE {
                let stage = route.len() as u32;
                route.push(end);
                end = std::mem::replace(&mut stages[end as usize], stage) & !OFF_ROUTE;
            }
        }
        if stages[finish as usize] < OFF_ROUTE {
            break;
        }
        ends = course.list(*route.get(expanded as usize)?);
    }

    // Keep only the walks, and the parts of walks, that lead to the finish.
    let (mut needed, mut walk_end) = (stages[finish as usize] + 1, route.len());
    for &(start, lead) in walks.iter().rev() {
        for point in &mut route[start.max(needed) as usize..walk_end] {
            stages[std::mem::replace(point, OFF_ROUTE) as usize] = OFF_ROUTE;
        }
        needed = if start < needed { lead } else { needed };
        walk_end = start as usize;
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

/// Where each point's arrows lead.
fn find_spans(course: &Course, stages: &[u32]) -> Vec<Span> {
    let mut spans = vec![Span { earliest: 0, latest: 0 }; stages.len()];
    let (mut point, mut span) = (0, Span::EMPTY);
    for &end in &course.arrows {
        // The end of a list counts as a loop, which changes no answer.
        let is_end = end == END_OF_LIST;
        span = span.with(stages[if is_end { point } else { end as usize }]);
        spans[point] = span;
        span = if is_end { Span::EMPTY } else { span };
        point += usize::from(is_end);
    }
    spans
}

/// Gives the stage of `start` to all new points on detours from it. Returns where they lead.
fn follow_detours(course: &Course, stages: &mut [u32], queue: &mut Vec<u32>, start: u32) -> Span {
    let (stage, mut span) = (stages[start as usize], Span::EMPTY);
    queue.clear();
    queue.push(start);
    let mut closed = 0;
    while let Some(&point) = queue.get(closed) {
        for &end in course.list(point).iter().take_while(|&&end| end != END_OF_LIST) {
            if stages[end as usize] >= OFF_ROUTE {
                stages[end as usize] = stage;
                queue.push(end);
            }
            span = span.with(stages[end as usize]);
        }
        closed += 1;
    }
    span
}

/// What a point is. 0 is one that can be avoided.
type Kind = u8;
const UNAVOIDABLE: Kind = 1;
const SPLITTING: Kind = 2;

/// Returns each point's kind, unless there is no route.
fn solve(course: &Course) -> Option<Vec<Kind>> {
    let (route, mut stages) = find_route(course)?;
    let mut spans = find_spans(course, &stages);
    let mut kinds = vec![0; stages.len()];
    let (mut latest, mut queue) = (0, Vec::new());
    let on_route = route.iter().enumerate().filter(|&(_, &point)| point != OFF_ROUTE);
    for (stage, &point) in on_route.clone() {
        let span = &mut spans[point as usize];
        if span.latest >= OFF_ROUTE {
            *span = follow_detours(course, &mut stages, &mut queue, point);
        }
        kinds[point as usize] = Kind::from(latest == stage as u32);
        latest = latest.max(span.latest);
    }
    kinds[0] = 0; // The start and the finish do not count.
    kinds[course.finish() as usize] = 0;
    let mut earliest = u32::MAX;
    for (stage, &point) in on_route.rev() {
        earliest = earliest.min(spans[point as usize].earliest);
        kinds[point as usize] <<= u8::from(earliest >= stage as u32); // 1 becomes 2, and 0 stays.
    }
    Some(kinds)
}

fn write(output: &mut Output, kinds: &[Kind], least: Kind) {
    output.number(kinds.iter().map(|&kind| u32::from(kind >= least)).sum::<u32>().into(), 0);
    // Gathering 64 points into a mask spares a branch for each.
    for (first, kinds) in (0..).step_by(64).zip(kinds.chunks(64)) {
        let mut chosen =
            kinds.iter().rev().fold(0, |bits, &kind| 2 * bits + u64::from(kind >= least));
        while chosen != 0 {
            output.text(" ").number(first + u64::from(chosen.trailing_zeros()), 0);
            chosen &= chosen - 1;
        }
    }
    output.text("\n");
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let course = read(&mut input);
    let kinds = solve(&course).unwrap_or_else(|| {
        input.refuse_whole(&format!("no route leads to the finish, point {}", course.finish()))
    });
    input.answer(OUTPUT_FILE, |output| {
        write(output, &kinds, UNAVOIDABLE);
        write(output, &kinds, SPLITTING);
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
