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
