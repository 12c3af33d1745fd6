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
