//! # Neural network (NOIP 2003, Luogu P1038)
//!
//! A neuron with a positive state sends it along its weighted edges. An input neuron keeps
//! the state it is given; any other gets the sum of what it receives, less its threshold.
//! Find the states of the neurons that have no outgoing edge.
//!
//! **Input:** `n p`, n lines `state threshold`, p lines `sender receiver weight`.
//! **Output:** `neuron state` for each output neuron with a positive state, or `NULL`.
//!
//! **Idea.** Sort the edges so that each comes after all the edges into its sender; then one
//! pass fires them. A file that lists them layer by layer is sorted already. Otherwise each
//! sweep over the list takes out one layer, looking only at a byte for each neuron, which stays
//! in the cache. When the layers get too thin for that to pay, Kahn's algorithm fires the rest,
//! or finds a cycle.
//!
//! **Cost:** linear time; 12 bytes an edge, and 10 a neuron, or 20 with Kahn's algorithm.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};
use std::collections::{BTreeMap, VecDeque};
use std::iter::successors;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
struct Edge {
    sender: u32,
    receiver: u32,
    weight: i32,
}

struct Network {
    /// A neuron needs its given state or its threshold, never both, so this holds the given
    /// state if it is not 0, and otherwise minus the threshold.
    states: Vec<i64>,
    /// For each neuron, a set of the three flags below.
    roles: Vec<u8>,
    edges: Vec<Edge>,
    /// Whether every edge is listed after all the edges into its sender.
    is_sorted: bool,
}

const SENDS: u8 = 1;
const HAS_GIVEN_STATE: u8 = 2;
const RECEIVES: u8 = 4;

/// Why a network is refused, and the index of a neuron that shows it.
enum Fault {
    Cycle(u32),
    Overflow(u32),
}

fn read(input: &mut Input) -> Network {
    const COUNT: RangeInclusive<i64> = 0..=i32::MAX as i64;
    const SMALL: RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;
    let neuron_count = input.number(COUNT, || "the number of neurons".to_string());
    let edge_count = input.number(COUNT, || "the number of edges".to_string());
    // The lists grow as they are read, because the counts may be false.
    let (mut states, mut roles, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    for neuron in 1..neuron_count + 1 {
        let what = |part| move || format!("the {} of neuron {} of {}", part, neuron, neuron_count);
        let state = input.number(i64::MIN..=i64::MAX, what("state"));
        let threshold = input.number(SMALL, what("threshold"));
        states.push(if state == 0 { -threshold } else { state });
        roles.push(if state == 0 { 0 } else { HAS_GIVEN_STATE });
    }
    let mut is_sorted = true;
    for edge in 1..edge_count + 1 {
        let what = |part| move || format!("the {} of edge {} of {}", part, edge, edge_count);
        let sender = input.number(1..=neuron_count, what("sender")) as u32 - 1;
        let receiver = input.number(1..=neuron_count, what("receiver")) as u32 - 1;
        let weight = input.number(SMALL, what("weight")) as i32;
        edges.push(Edge { sender, receiver, weight });
        roles[sender as usize] |= SENDS;
        let role = &mut roles[receiver as usize];
        if *role & HAS_GIVEN_STATE != 0 {
            let cause = format!("neuron {} is not an input, so it must start at 0", receiver + 1);
            input.refuse(&cause);
        }
        is_sorted &= *role & SENDS == 0;
        *role |= RECEIVES;
    }
    Network { states, roles, edges, is_sorted }
}

/// Moves layer after layer to the front, one sweep each, until a layer is too thin to pay for
/// its sweep. Returns how many edges that has sorted.
fn sort_wide_layers(edges: &mut [Edge], roles: &[u8]) -> usize {
    // A neuron waits in the sweep of this number, and in all before it.
    let mut waits: Vec<u8> = roles.iter().map(|role| u8::from(role & RECEIVES != 0)).collect();
    let mut front = 0;
    for sweep in 1..u8::MAX {
        let start = front;
        for index in start..edges.len() {
            // No branch here: which edges are ready is too irregular to predict.
            let edge = edges[index];
            let is_ready = waits[edge.sender as usize] < sweep;
            let wait = &mut waits[edge.receiver as usize];
            *wait = (sweep + u8::from(!is_ready)).max(*wait);
            edges[index] = edges[front];
            edges[front] = edge;
            front += usize::from(is_ready);
        }
        if 16 * (front - start) <= edges.len() - front {
            break;
        }
    }
    front
}

/// Kahn's algorithm: a neuron fires its edges once it has heard from all of its senders.
fn fire_unsorted(edges: &mut [Edge], sums: &mut Sums) -> Result<(), Fault> {
    // Each sender's edges form a linked list, the link to the next in place of `sender`.
    // Links count from 1, so 0 ends a list.
    #[derive(Clone, Default)]
    struct Neuron {
        first: u32,
        waiting: u32,
    }
    let mut neurons = vec![Neuron::default(); sums.states.len()];
    for (link, edge) in (1..).zip(edges.iter_mut()) {
        edge.sender = std::mem::replace(&mut neurons[edge.sender as usize].first, link);
        neurons[edge.receiver as usize].waiting += 1;
    }
    let edges_of = |sender: u32, first: u32| {
        let at = |link: u32| edges.get((link as usize).wrapping_sub(1));
        successors(at(first), move |edge| at(edge.sender)).map(move |&edge| Edge { sender, ..edge })
    };
    let ready = (0..).zip(&neurons).filter(|&(_, neuron)| neuron.waiting == 0);
    let mut queue: VecDeque<u32> = ready.map(|(index, _)| index).collect();
    while let Some(sender) = queue.pop_front() {
        for edge in edges_of(sender, neurons[sender as usize].first) {
            sums.fire(edge)?;
            neurons[edge.receiver as usize].waiting -= 1;
            if neurons[edge.receiver as usize].waiting == 0 {
                queue.push_back(edge.receiver);
            }
        }
    }

    // Every neuron still waiting has a waiting sender, so a long walk back goes round a cycle.
    let (mut sender_of, mut stuck) = (vec![0; neurons.len()], None);
    for (sender, neuron) in (0..).zip(&neurons).filter(|&(_, neuron)| neuron.waiting > 0) {
        edges_of(sender, neuron.first).for_each(|edge| sender_of[edge.receiver as usize] = sender);
        stuck = Some(sender);
    }
    let walk = successors(stuck, |&neuron| Some(sender_of[neuron as usize]));
    let lowest_on_cycle = walk.skip(neurons.len()).take(neurons.len()).min();
    lowest_on_cycle.map_or(Ok(()), |neuron| Err(Fault::Cycle(neuron)))
}

struct Sums {
    states: Vec<i64>,
    /// What does not fit in a state is kept aside, because a later edge may bring the sum back.
    excess: BTreeMap<u32, i128>,
}

impl Sums {
    #[inline(always)]
    fn fire(&mut self, edge: Edge) -> Result<(), Fault> {
        let signal = self.states[edge.sender as usize].max(0);
        let state = &mut self.states[edge.receiver as usize];
        match signal.checked_mul(edge.weight.into()).and_then(|sent| sent.checked_add(*state)) {
            Some(sum) if self.excess.is_empty() => *state = sum,
            _ if self.excess.contains_key(&edge.sender) => {
                return Err(Fault::Overflow(edge.sender))
            }
            _ => {
                let before = i128::from(*state) + self.excess.remove(&edge.receiver).unwrap_or(0);
                let sum = before + i128::from(signal) * i128::from(edge.weight);
                *state = sum as i64;
                if sum != i128::from(*state) {
                    self.excess.insert(edge.receiver, sum - i128::from(*state));
                }
            }
        }
        Ok(())
    }
}

/// Returns the final states, with 0 for all but the output neurons.
fn solve(network: Network) -> Result<Vec<i64>, Fault> {
    let Network { mut states, roles, mut edges, is_sorted } = network;
    for (state, role) in states.iter_mut().zip(&roles) {
        // An input neuron's threshold is not subtracted.
        *state *= i64::from(role & (HAS_GIVEN_STATE | RECEIVES) != 0);
    }
    let mut sums = Sums { states, excess: BTreeMap::new() };
    let sorted = if is_sorted { edges.len() } else { sort_wide_layers(&mut edges, &roles) };
    for &edge in &edges[..sorted] {
        sums.fire(edge)?;
    }
    if sorted < edges.len() {
        fire_unsorted(&mut edges[sorted..], &mut sums)?;
    }
    if let Some(&neuron) = sums.excess.keys().next() {
        return Err(Fault::Overflow(neuron));
    }
    for (state, role) in sums.states.iter_mut().zip(&roles) {
        *state *= i64::from(role & SENDS == 0);
    }
    Ok(sums.states)
}

fn write(output: &mut Output, states: &[i64]) {
    let mut excited = (1..).zip(states).filter(|&(_, &state)| state > 0).peekable();
    if excited.peek().is_none() {
        output.text("NULL\n");
    }
    for (neuron, &state) in excited {
        output.number(neuron, 0).text(" ").number(state as u64, 0).text("\n");
    }
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let network = read(&mut input);
    let states = solve(network).unwrap_or_else(|fault| {
        input.refuse_whole(&match fault {
            Fault::Cycle(index) => format!("neuron {} lies on a cycle", index + 1),
            Fault::Overflow(index) => {
                format!("the state of neuron {} does not fit in 64 bits", index + 1)
            }
        })
    });
    input.answer(OUTPUT_FILE, |output| write(output, &states));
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
