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
