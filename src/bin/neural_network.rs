//! # Neural network (NOIP 2003, Luogu P1038)
//!
//! Neurons are joined by weighted edges. A neuron with a positive state sends state * weight along
//! each of its edges. An *input* neuron has no incoming edge, and keeps the state that it is given.
//! Any other neuron's state is the sum of what it receives, less its threshold. Given the network,
//! print the positive states of the *output* neurons, which have no outgoing edge.
//!
//! For example, a neuron with the threshold 4 that receives 2 * 3 and 1 * -1 has the state 1.
//! States are multiplied at each step and grow quickly, so we keep them in 128 bits.
//!
//! **Idea.** A neuron's state is final once it has heard from all of its senders. So count the
//! edges that each neuron is waiting for, and let it send when its count reaches 0. Every sender
//! thus comes before its receivers, which is called a *topological order*, and this way to find one
//! is Kahn's algorithm. A neuron whose state is not positive sends 0, so its receivers still hear.
//!
//! ```text
//!   while some neuron is ready:
//!       for each of its edges:
//!           add the signal to the receiver, which now waits for one edge less
//!           if it waits for none, it is ready
//! ```
//!
//! For the edges 1 -> 3, 4 -> 3, 4 -> 2 and 3 -> 2:
//!
//! ```text
//!                            edges that it waits for       ready to send
//!   neuron                   1     2     3     4
//!   at first                 0     2     2     0           1 and 4
//!   after 1 and 4 send       0     1     0     0           3
//!   after 3 sends            0     0     0     0           2
//! ```
//!
//! If a neuron is still waiting at the end, the edges form a cycle, and the input is refused.
//!
//! **Cost:** linear in the neurons and edges, plus the sorting of the ready neurons.
//!
//! The definition, by brute force: `testdata/neural_network/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: `n p`, then n lines `state threshold`, then p lines `sender receiver weight`.
Output: `neuron state` for each output neuron with a positive state, or `NULL`.";

use judge::{Input, Output};
use std::convert::TryFrom;
use std::io::{self, Write};
use std::ops::Range;

/// Neurons are numbered from 0 here, and from 1 in the files.
#[derive(Default)]
struct Neuron {
    state: i128,
    threshold: i32,
    /// The positions of its outgoing edges, once all edges are sorted by sender.
    outgoing: Range<u32>,
}

struct Edge {
    sender: u32,
    receiver: u32,
    weight: i32,
}

/// Leaves each neuron with its final state, or says why there is no answer.
fn solve(neurons: &mut [Neuron], edges: &[Edge]) -> Result<(), String> {
    let sorted_edges = sort_by_sender(neurons, edges);
    // How many edges each neuron has yet to hear from.
    let mut waiting = vec![0; neurons.len()];
    for edge in edges {
        waiting[edge.receiver as usize] += 1;
    }
    let mut ready = Vec::new();
    for (index, neuron) in neurons.iter_mut().enumerate() {
        if waiting[index] == 0 {
            ready.push(index); // An input neuron keeps its given state.
        } else {
            neuron.state = -i128::from(neuron.threshold); // Its signals are added below.
        }
    }
    let mut senders = Vec::new();
    while !ready.is_empty() {
        // The ready neurons may send in any order, so `while let Some(sender) = ready.pop()` would
        // work too. Taking them in sorted batches reads the arrays from front to back, which is
        // much faster in a large network.
        ready.sort_unstable();
        senders.append(&mut ready); // This leaves `ready` empty for those that become ready next.
        for sender in senders.drain(..) {
            let signal = neurons[sender].state.max(0);
            let Range { start, end } = neurons[sender].outgoing;
            for &(receiver, weight) in &sorted_edges[start as usize..end as usize] {
                let receiver = receiver as usize;
                let state = add_signal(neurons[receiver].state, signal, weight);
                neurons[receiver].state = state.ok_or_else(|| too_large(receiver))?;
                waiting[receiver] -= 1;
                if waiting[receiver] == 0 {
                    ready.push(receiver);
                }
            }
        }
    }
    match find_cycle(&waiting, edges) {
        Some(index) => Err(format!("neuron {} lies on a cycle", index + 1)),
        None => Ok(()),
    }
}

// That is the whole algorithm. The rest is its helpers, input and output.

/// `state + signal * weight`, or `None` if that overflows. `checked_mul` is slow on an `i128`, so
/// we avoid it where we can: a 64-bit signal times a 32-bit weight has at most 96 bits, and always
/// fits.
fn add_signal(state: i128, signal: i128, weight: i32) -> Option<i128> {
    let product = match i64::try_from(signal) {
        Ok(small) => i128::from(small) * i128::from(weight),
        Err(_) => signal.checked_mul(weight.into())?,
    };
    state.checked_add(product)
}

fn too_large(index: usize) -> String {
    format!("the state of neuron {} does not fit in 128 bits", index + 1)
}

/// Returns each edge's receiver and weight, sorted by sender, and sets each neuron's `outgoing`.
/// This is a counting sort. One array for all edges is much quicker to build than a `Vec` for each
/// of a million neurons.
fn sort_by_sender(neurons: &mut [Neuron], edges: &[Edge]) -> Vec<(u32, i32)> {
    // Count each neuron's edges.
    let mut ends = vec![0; neurons.len()];
    for edge in edges {
        ends[edge.sender as usize] += 1;
    }
    // Running totals turn the counts into the positions where each neuron's edges end: the counts
    // 2, 0, 3 give the ranges 0..2, 2..2 and 2..5.
    let mut start = 0;
    for (neuron, end) in neurons.iter_mut().zip(&mut ends) {
        *end += start;
        neuron.outgoing = start..*end;
        start = *end;
    }
    // Put each edge into the last free position of its sender's range.
    let mut sorted = vec![(0, 0); edges.len()];
    for edge in edges {
        let end = &mut ends[edge.sender as usize];
        *end -= 1;
        sorted[*end as usize] = (edge.receiver, edge.weight);
    }
    sorted
}

/// If any neuron is still waiting, returns one that lies on a cycle, for the message to name.
fn find_cycle(waiting: &[u32], edges: &[Edge]) -> Option<usize> {
    // Any waiting neuron would do as a start. We take the last.
    let stuck = waiting.iter().rposition(|&count| count > 0)?;
    // A neuron that is still waiting has a sender that is still waiting. Note one for each.
    let mut stuck_sender_of = vec![0; waiting.len()];
    for edge in edges.iter().filter(|edge| waiting[edge.sender as usize] > 0) {
        stuck_sender_of[edge.receiver as usize] = edge.sender;
    }
    // A walk from sender to sender never ends, so after as many steps as there are neurons it must
    // be on a cycle. We then take that many steps again, which covers the whole cycle, and name its
    // lowest neuron.
    let walk = std::iter::successors(Some(stuck), |&index| Some(stuck_sender_of[index] as usize));
    walk.skip(waiting.len()).take(waiting.len()).min()
}

fn read(input: &mut Input) -> (Vec<Neuron>, Vec<Edge>) {
    let [neuron_count, edge_count]: [u32; 2] = ["neurons", "edges"]
        .map(|name| input.number(0..=2_147_483_647, || format!("the number of {}", name)));
    // A mistyped count must not reserve gigabytes, so the lists grow as they are read.
    let (mut neurons, mut edges) = (Vec::new(), Vec::new());
    // `1,5` is read as two numbers and would shift all the rest. This notices such a line.
    let mut records = numbers::Records::default();
    for neuron in 1..neuron_count + 1 {
        records.begin(input);
        // `what("state")` describes the number for a refusal. Its text is built only if needed.
        let what = |part| move || format!("the {} of neuron {} of {}", part, neuron, neuron_count);
        let state = input.number(i128::MIN..=i128::MAX, what("state"));
        let threshold = input.number(i32::MIN..=i32::MAX, what("threshold"));
        neurons.push(Neuron { state, threshold, ..Neuron::default() });
    }
    let has_state: Vec<bool> = neurons.iter().map(|neuron| neuron.state != 0).collect();
    for edge in 1..edge_count + 1 {
        records.begin(input);
        let what = |part| move || format!("the {} of edge {} of {}", part, edge, edge_count);
        let sender = input.number(1..=neuron_count, what("sender")) - 1;
        let receiver = input.number(1..=neuron_count, what("receiver")) - 1;
        let weight = input.number(i32::MIN..=i32::MAX, what("weight"));
        if has_state[receiver as usize] {
            let cause = format!("neuron {} is not an input, so it must start at 0", receiver + 1);
            input.refuse(&cause);
        }
        edges.push(Edge { sender, receiver, weight });
    }
    records.finish(input);
    (neurons, edges)
}

/// Prints the output neurons whose state is positive.
fn write(output: &mut Output, neurons: &[Neuron]) -> io::Result<()> {
    let mut is_empty = true;
    for (number, neuron) in (1..).zip(neurons) {
        if neuron.outgoing.is_empty() && neuron.state > 0 {
            writeln!(output, "{} {}", number, neuron.state)?;
            is_empty = false;
        }
    }
    if is_empty {
        writeln!(output, "NULL")?;
    }
    Ok(())
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let (mut neurons, edges) = read(&mut input);
    solve(&mut neurons, &edges).unwrap_or_else(|cause| input.refuse_whole(&cause));
    input.answer(|output| write(output, &neurons));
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
