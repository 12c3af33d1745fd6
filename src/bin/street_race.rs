//! # Street race (IOI 1995, Luogu P2752)
//!
//! One-way streets, the *arrows*, lead from point 0 to the finish, which has the highest number.
//! Print the *unavoidable* points: those, other than start and finish, that every route passes.
//! Then print those of them that *split* the course. An unavoidable point cuts the course into two
//! parts: the first is all that a runner can reach without entering that point, and the second is
//! the point and the rest that can be reached. It is a splitting point if no arrow leads from the
//! second part back into the first. The picture below shows both kinds.
//!
//! **Idea.** An unavoidable point lies on every route, so find any one route, and look only at its
//! points. Give them the *stages* 0, 1, 2, ... in order from the start.
//!
//! Then go through the route's points in order, and from each follow every *detour*: a path through
//! points that are off the route. A point on a detour gets the stage where the detour began. If
//! several detours reach it, the earliest counts. Points that cannot be reached play no part.
//!
//! Now take the route's point of stage s. A runner can reach every point of a lower stage without
//! it. So:
//!
//! - It is unavoidable unless an arrow leaps over it, from a stage below s to a stage above s.
//! - If it is unavoidable, the stages below s are the first part. So it splits the course unless an
//!   arrow leads from stage s or above back to a stage below s.
//!
//! ```text
//!            +--> X ---+                   X has stage 0, so its arrow leaps over B.
//!            |         v                   No arrow leaps over C, D or E: they are unavoidable.
//!   point    A -> B -> C -> D -> E -> F
//!                      ^    |              The arrow from D leads back to a lower stage, so D does
//!                      +----+              not split the course. C and E do.
//!   stage    0    1    2    3    4    5
//! ```
//!
//! **Cost:** linear in the points and arrows.
//!
//! The definition, with two searches for each point: `testdata/street_race/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: for each point from 0 up, where its arrows lead and then -2. The finish may be left out.
A -1 ends the input, as in `1 2 -2 2 -2 3 -2 -1`.
Output: the unavoidable points and the splitting points, each a count and a sorted list.";

use judge::{Input, Output};
use std::collections::VecDeque;
use std::io::{self, Write};

/// The graph, as all points' lists of arrows in one array.
struct Course {
    /// Where the arrows lead: first those of point 0, then those of point 1, and so on.
    targets: Vec<u32>,
    /// Where each point's arrows start in `targets`, and where the last point's stop.
    offsets: Vec<u32>,
}

impl Course {
    fn points(&self) -> u32 {
        self.offsets.len() as u32 - 1
    }

    fn arrows(&self, point: u32) -> &[u32] {
        let (first, past) = (self.offsets[point as usize], self.offsets[point as usize + 1]);
        &self.targets[first as usize..past as usize]
    }
}

/// Returns the stages of the route's unavoidable points, and those of its splitting points.
/// `route[s]` is the point of stage s, as `find_route` below has found it.
fn solve(course: &Course, route: &[u32]) -> [Vec<u32>; 2] {
    const NO_STAGE: u32 = u32::MAX;
    let mut stages = vec![NO_STAGE; course.points() as usize];
    for (stage, &point) in (0..).zip(route) {
        stages[point as usize] = stage;
    }
    let (mut unavoidable_stages, mut splitting_stages) = (Vec::new(), Vec::new());
    // The highest stage that any arrow leads to, of those that we have followed so far.
    let mut farthest = 0;
    let mut queue = VecDeque::new();
    for (stage, &point_on_route) in (0..).zip(&route[..route.len() - 1]) {
        // We have followed all arrows from the stages below this one. If none of them lands beyond
        // it, its point is unavoidable. It splits the course too, unless a later arrow leads back.
        if stage > 0 && farthest <= stage {
            unavoidable_stages.push(stage);
            splitting_stages.push(stage);
        }
        // Follow the detours from this stage, and note the earliest stage that they lead back to.
        let mut earliest = stage;
        queue.push_back(point_on_route);
        while let Some(point) = queue.pop_front() {
            for &target in course.arrows(point) {
                if stages[target as usize] == NO_STAGE {
                    stages[target as usize] = stage;
                    queue.push_back(target);
                }
                farthest = farthest.max(stages[target as usize]);
                earliest = earliest.min(stages[target as usize]);
            }
        }
        // An arrow back to `earliest` rules out every splitting stage above that one. The list is
        // in increasing order, so those are at its end.
        while matches!(splitting_stages.last(), Some(&last) if last > earliest) {
            splitting_stages.pop();
        }
    }
    [unavoidable_stages, splitting_stages]
}

/// A point in the list of `find_route`, with the index in that list of the point that led to it.
struct Node {
    point: u32,
    father: u32,
}

/// A route from point 0 to the finish, if there is one, found by a breadth-first search.
fn find_route(course: &Course) -> Option<Vec<u32>> {
    let mut list = vec![Node { point: 0, father: 0 }];
    let mut seen = vec![false; course.points() as usize];
    seen[0] = true;
    let mut closed = 0; // The list is the queue too, and this is its head.
                        // If the queue runs out, there is no route, and the `?` returns `None`.
    while list.get(closed)?.point != course.points() - 1 {
        for &target in course.arrows(list[closed].point) {
            if !seen[target as usize] {
                seen[target as usize] = true;
                list.push(Node { point: target, father: closed as u32 });
            }
        }
        closed += 1;
    }
    let (mut route, mut index) = (vec![list[closed].point], closed);
    while index != 0 {
        index = list[index].father as usize;
        route.push(list[index].point);
    }
    route.reverse();
    Some(route)
}

fn read(input: &mut Input) -> Course {
    let mut course = Course { targets: Vec::new(), offsets: vec![0] };
    loop {
        let what = || format!("an arrow from point {}, -2 or the final -1", course.points());
        match input.number(-2..=999_999_999, what) {
            -1 => break,
            -2 => course.offsets.push(course.targets.len() as u32),
            target => course.targets.push(target as u32),
        }
    }
    let (lists, arrows) = (course.points(), course.targets.len() as u32);
    if lists == 0 || course.offsets[lists as usize] != arrows {
        input.refuse(&format!("the list of point {} is not closed by -2", lists));
    }
    // The lists belong to the points 0 to `lists - 1`. Some contests give the finish an empty list,
    // and some give it none. In the second case the finish is point number `lists`.
    let highest = course.targets.iter().copied().fold(0, u32::max);
    if highest > lists {
        let point =
            (0..lists).take_while(|&point| !course.arrows(point).contains(&highest)).count();
        let cause = format!("point {} has an arrow to {}, which is no point", point, highest);
        input.refuse_whole(&cause);
    } else if highest == lists {
        course.offsets.push(arrows);
    } else if !course.arrows(lists - 1).is_empty() {
        let cause = "so the last list is the finish's and must be empty";
        input.refuse_whole(&format!("no arrow leads to point {}, {}", lists, cause));
    }
    course
}

fn write(output: &mut Output, route: &[u32], stages: &[u32]) -> io::Result<()> {
    let mut points: Vec<u32> = stages.iter().map(|&stage| route[stage as usize]).collect();
    points.sort_unstable();
    write!(output, "{}", points.len())?;
    for point in points {
        write!(output, " {}", point)?;
    }
    writeln!(output)
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let course = read(&mut input);
    let route = find_route(&course).unwrap_or_else(|| {
        input.refuse_whole(&format!("no route leads to the finish, point {}", course.points() - 1))
    });
    let answers = solve(&course, &route);
    input.answer(|output| answers.iter().try_for_each(|stages| write(output, &route, stages)));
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
