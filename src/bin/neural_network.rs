//! # Neural network (NOIP 2003, Luogu P1038)
//!
//! A neuron with a positive state sends it along its weighted edges. An input neuron keeps
//! the state it is given; any other gets the sum of what it receives, less its threshold.
//! Find the states of the neurons that have no outgoing edge.
//!
//! **Input:** `n p`, n lines `state threshold`, p lines `sender receiver weight`.
//! **Output:** `neuron state` for each output neuron with a positive state, or `NULL`.
//!
//! **Idea.** Fire the edges in topological order: an edge is ready once its sender has heard
//! from all of its own. Most networks are listed layer by layer, or are shallow, so a few
//! sweeps over the list of edges fire them all, with no adjacency lists to build. When a sweep
//! stops paying, Kahn's algorithm fires the rest. Edges left over after that prove a cycle.
//!
//! **Cost:** linear time; 17 bytes a neuron and 12 an edge.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
struct Neuron {
    state: i64,
    threshold: i32,
    /// Incoming edges that have not fired.
    waiting: u32,
}

#[derive(Clone, Copy, Default)]
struct Edge {
    sender: u32,
    receiver: u32,
    weight: i32,
}

struct Network {
    neurons: Vec<Neuron>,
    /// Whether `waiting` is 0, in an array small enough for the cache.
    settled: Vec<bool>,
    /// Sums that have left 64 bits on the way. A later edge may bring them back.
    wide_sums: BTreeMap<u32, i128>,
}

fn read(input: &mut Input) -> (Vec<Neuron>, Vec<Edge>) {
    const COUNTS: std::ops::RangeInclusive<i64> = 0..=i32::MAX as i64;
    const SMALL: std::ops::RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;
    let neuron_count = input.number(COUNTS, || "the number of neurons".to_string());
    let edge_count = input.number(COUNTS, || "the number of edges".to_string());
    // The lists grow as they are read, because the counts may be false.
    let (mut neurons, mut edges) = (Vec::new(), Vec::new());
    for neuron in 1..neuron_count + 1 {
        let what = |part: &'static str| {
            move || format!("the {} of neuron {} of {}", part, neuron, neuron_count)
        };
        let state = input.number(i64::MIN..=i64::MAX, what("state"));
        let threshold = input.number(SMALL, what("threshold")) as i32;
        neurons.push(Neuron { state, threshold, waiting: 0 });
    }
    for edge in 1..edge_count + 1 {
        let what =
            |part: &'static str| move || format!("the {} of edge {} of {}", part, edge, edge_count);
        let sender = input.number(1..=neuron_count, what("sender")) as u32 - 1;
        let receiver = input.number(1..=neuron_count, what("receiver")) as u32 - 1;
        let weight = input.number(SMALL, what("weight")) as i32;
        edges.push(Edge { sender, receiver, weight });
    }
    (neurons, edges)
}

impl Network {
    fn new(mut neurons: Vec<Neuron>, edges: &[Edge]) -> Result<Network, String> {
        for edge in edges {
            neurons[edge.receiver as usize].waiting += 1;
        }
        for (number, neuron) in (1u32..).zip(&mut neurons) {
            if (neuron.waiting > 0) & (neuron.state != 0) {
                return Err(format!(
                    "neuron {} has an incoming edge, so its state must start at 0",
                    number
                ));
            }
            neuron.state -= i64::from(neuron.threshold) * i64::from(neuron.waiting > 0);
        }
        let settled = neurons.iter().map(|neuron| neuron.waiting == 0).collect();
        Ok(Network { neurons, settled, wide_sums: BTreeMap::new() })
    }

    #[inline(always)]
    fn fire(&mut self, edge: Edge) -> Result<(), String> {
        let signal = self.neurons[edge.sender as usize].state.max(0);
        let receiver = &mut self.neurons[edge.receiver as usize];
        receiver.waiting -= 1;
        self.settled[edge.receiver as usize] = receiver.waiting == 0;
        let mut sum = i128::from(receiver.state) + i128::from(signal) * i128::from(edge.weight);
        if !self.wide_sums.is_empty() {
            sum += self.wide_sums.remove(&edge.receiver).unwrap_or(0);
        }
        receiver.state = sum as i64;
        if i128::from(receiver.state) != sum {
            if receiver.waiting == 0 {
                return Err(format!(
                    "the state of neuron {} does not fit in 64 bits",
                    edge.receiver + 1
                ));
            }
            self.wide_sums.insert(edge.receiver, sum - i128::from(receiver.state));
        }
        Ok(())
    }

    /// Fires the edges that are ready, and leaves the others in `edges`.
    fn sweep(&mut self, edges: &mut Vec<Edge>) -> Result<(), String> {
        const BATCH: usize = 256;
        let mut ready = [Edge::default(); BATCH];
        let mut kept = 0;
        for start in (0..edges.len()).step_by(BATCH) {
            let mut ready_count = 0;
            for index in start..edges.len().min(start + BATCH) {
                let edge = edges[index];
                let is_ready = self.settled[edge.sender as usize];
                ready[ready_count] = edge;
                edges[kept] = edge;
                ready_count += usize::from(is_ready);
                kept += usize::from(!is_ready);
            }
            for &edge in &ready[..ready_count] {
                self.fire(edge)?;
            }
        }
        edges.truncate(kept);
        Ok(())
    }

    /// Kahn's algorithm: the edges of a neuron join the queue when it settles.
    fn fire_in_order(&mut self, edges: &[Edge]) -> Result<(), String> {
        // Each sender's edges form a linked list. Links count from 1, so 0 ends a list.
        let mut first = vec![0; self.neurons.len()];
        let mut next = vec![0; edges.len() + 1];
        let mut queue = Vec::new();
        for (link, edge) in (1u32..).zip(edges) {
            next[link as usize] = std::mem::replace(&mut first[edge.sender as usize], link);
        }
        queue.extend(
            (0..first.len()).filter(|&neuron| self.settled[neuron]).map(|neuron| first[neuron]),
        );
        let mut queue: std::collections::VecDeque<u32> = queue.into();
        while let Some(link) = queue.pop_front() {
            if link != 0 {
                let edge = edges[link as usize - 1];
                self.fire(edge)?;
                queue.push_back(next[link as usize]);
                if self.settled[edge.receiver as usize] {
                    queue.push_back(first[edge.receiver as usize]);
                }
            }
        }
        match self.settled.iter().position(|&settled| !settled) {
            Some(stuck) => {
                Err(format!("neuron {} lies on a cycle", self.cycle_behind(stuck, edges) + 1))
            }
            None => Ok(()),
        }
    }

    /// Every unsettled neuron has an unsettled sender, so a long walk back ends on a cycle.
    fn cycle_behind(&self, stuck: usize, edges: &[Edge]) -> usize {
        let mut sender_of = vec![0; self.neurons.len()];
        for edge in edges.iter().filter(|edge| !self.settled[edge.sender as usize]) {
            sender_of[edge.receiver as usize] = edge.sender as usize;
        }
        (0..sender_of.len()).fold(stuck, |neuron, _| sender_of[neuron])
    }
}

/// Returns the number and state of each excited output neuron, or the cause of a refusal.
fn solve(neurons: Vec<Neuron>, mut edges: Vec<Edge>) -> Result<Vec<(u64, u64)>, String> {
    let mut network = Network::new(neurons, &edges)?;
    let mut sends = vec![false; network.neurons.len()];
    for edge in &edges {
        sends[edge.sender as usize] = true;
    }
    while !edges.is_empty() {
        let before = edges.len();
        network.sweep(&mut edges)?;
        // Each sweep that we go on from fired a fixed share, so together they take linear time.
        if before - edges.len() <= before / 16 {
            network.fire_in_order(&edges)?;
            break;
        }
    }
    let outputs = (1..).zip(network.neurons.iter().zip(sends));
    let excited = outputs.filter(|&(_, (neuron, sends))| !sends & (neuron.state > 0));
    Ok(excited.map(|(number, (neuron, _))| (number, neuron.state as u64)).collect())
}

fn write(output: &mut Output, excited: &[(u64, u64)]) {
    for &(number, state) in excited {
        output.number(number, 0).text(" ").number(state, 0).text("\n");
    }
    if excited.is_empty() {
        output.text("NULL\n");
    }
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let (neurons, edges) = read(&mut input);
    let excited = solve(neurons, edges).unwrap_or_else(|cause| input.refuse_whole(&cause));
    input.answer(OUTPUT_FILE, |output| write(output, &excited));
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
