//! Writing. Reals are in `real.rs`.
use super::*;

/// These two replace std's, so that all that a port prints goes through one buffer.
#[macro_export]
macro_rules! print {
    ($($part:tt)*) => { write!($crate::pascal::OUTPUT, $($part)*) };
}

#[macro_export]
macro_rules! println {
    ($($part:tt)*) => { writeln!($crate::pascal::OUTPUT, $($part)*) };
}

impl Handle {
    /// `write!` calls this. It returns no `Result`, because an error stops the program.
    pub fn write_fmt(mut self, arguments: fmt::Arguments) {
        let _ = fmt::write(&mut self, arguments);
    }

    fn write_bytes(self, bytes: &[u8]) -> fmt::Result {
        with_files(|files| files[self.0].sink.as_mut()?.write_all(bytes).ok().map(Ok))
    }
}

impl fmt::Write for Handle {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write_bytes(text.as_bytes())
    }

    /// Pascal's characters are bytes, so `c as char` comes out as one byte and not as UTF-8.
    fn write_char(&mut self, letter: char) -> fmt::Result {
        match letter as u32 {
            0..=255 => self.write_bytes(&[letter as u8]),
            _ => self.write_str(&letter.to_string()),
        }
    }
}

pub fn boolean(value: bool) -> &'static str {
    ["FALSE", "TRUE"][usize::from(value)]
}
