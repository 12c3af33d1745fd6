//! Text files: opening, closing and buffering.
use super::*;

/// A file variable. It is a number in a table, so `INPUT` and `OUTPUT` need no passing around.
#[derive(Clone, Copy)]
pub struct Text(usize);

pub const INPUT: Text = Text(0);
pub const OUTPUT: Text = Text(1);
pub const ERROUTPUT: Text = Text(2);
pub const STDOUT: Text = Text(3);

/// Never open. It holds the error that waits for `ioresult`, and stands in for all files meanwhile.
const NOWHERE: usize = 4;
const CHUNK: usize = 1 << 16;

#[derive(Default)]
pub struct File {
    name: String,
    source: Option<Box<dyn Read>>,
    pub unread: Vec<u8>,
    pub position: usize,
    sink: Option<Box<dyn Write>>,
    pub unwritten: Vec<u8>,
    error: Option<(i64, String)>,
}

thread_local!(static FILES: RefCell<Vec<File>> = Default::default());

impl Default for Text {
    fn default() -> Text {
        FILES.with(|files| {
            files.borrow_mut().push(File::default());
            Text(files.borrow().len() - 1)
        })
    }
}

pub fn open_streams() {
    let texts = [(); 5].map(|_| Text::default());
    texts[0].with(|file| file.source = Some(Box::new(io::stdin())));
    texts[1].with(|file| file.sink = Some(Box::new(io::stdout())));
    texts[2].with(|file| file.sink = Some(Box::new(io::stderr())));
    texts[3].with(|file| file.sink = Some(Box::new(io::stdout())));
}

impl Text {
    /// `try_with` can be inlined, and `with` cannot.
    #[inline]
    pub fn with<T>(self, action: impl FnOnce(&mut File) -> T) -> T {
        let (result, failed) = FILES
            .try_with(|files| {
                let mut files = files.borrow_mut();
                let index = if files[NOWHERE].error.is_some() { NOWHERE } else { self.0 };
                (action(&mut files[index]), files[index].error.is_some())
            })
            .unwrap();
        if failed {
            self.raise();
        }
        result
    }

    #[cold]
    fn raise(self) {
        let error = FILES.with(|files| {
            let mut files = files.borrow_mut();
            let error = files[NOWHERE].error.take().or(files[self.0].error.take());
            files[NOWHERE].error = error.clone().filter(|_| is_on(NO_IO_CHECKS));
            error.filter(|_| !is_on(NO_IO_CHECKS))
        });
        if let Some((number, cause)) = error {
            fail(number, &cause);
        }
    }
}

impl File {
    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    pub fn fail(&mut self, number: i64, cause: impl ToString) {
        let name = if self.name.is_empty() { "standard stream" } else { &self.name };
        self.error.get_or_insert((number, format!("{}: {}", name, cause.to_string())));
    }

    /// Adds to what is unread, unless the file has ended.
    #[cold]
    pub fn refill(&mut self) -> bool {
        let is_start = self.unread.capacity() == 0;
        self.unread.drain(..mem::take(&mut self.position));
        let kept = self.unread.len();
        self.unread.resize(kept + CHUNK, 0);
        let unread = &mut self.unread;
        let count = self.source.as_mut().map(|source| source.read(&mut unread[kept..]));
        match &count {
            Some(Err(error)) => self.fail(100, error),
            None => self.fail(103 + self.sink.is_some() as i64, "not open for reading"),
            _ => {}
        }
        self.unread.truncate(kept + count.and_then(Result::ok).unwrap_or(0));
        // A pipe can deliver a byte-order mark in pieces.
        while is_start && matches!(self.unread[..], [0xEF] | [0xEF, 0xBB]) && self.refill() {}
        if is_start && self.unread.starts_with(b"\xEF\xBB\xBF") {
            self.position = 3;
        }
        self.unread.len() > kept
    }

    /// Reads on for as long as `accept` does, and returns the byte that it left unread.
    #[inline(always)]
    pub fn scan(&mut self, mut accept: impl FnMut(u8) -> bool) -> Option<u8> {
        loop {
            let unread = &*self.unread;
            while self.position < unread.len() {
                if !accept(unread[self.position]) {
                    return Some(unread[self.position]);
                }
                self.position += 1;
            }
            if !self.refill() {
                return None;
            }
        }
    }

    /// Writes all that is unwritten, or as much of it as Pascal's buffer of 256 bytes would have.
    pub fn flush(&mut self, all: bool) {
        let count =
            if all { self.unwritten.len() } else { (self.unwritten.len().max(1) - 1) & !255 };
        let bytes = self.unwritten.drain(..count);
        let written =
            self.sink.as_mut().map(|sink| sink.write_all(bytes.as_slice()).and(sink.flush()));
        drop(bytes);
        if let Some(Err(error)) = written {
            self.fail(101, error);
        }
    }

    #[inline(always)]
    pub fn check_written(&mut self) {
        if self.sink.is_none() {
            self.unwritten.clear();
            self.fail(103 + 2 * self.source.is_some() as i64, "not open for writing");
        } else if self.unwritten.len() >= CHUNK {
            self.flush(false);
        }
    }

    fn close(&mut self, all: bool) {
        self.flush(all);
        *self = File { name: self.name.clone(), error: self.error.take(), ..File::default() };
    }

    /// The named file, or `None` for a standard stream or an error.
    fn open(&mut self, how: &fs::OpenOptions) -> Option<fs::File> {
        self.close(true);
        let opened = (!self.name.is_empty()).then(|| how.open(&self.name))?;
        let number =
            |error: &io::Error| if error.kind() == io::ErrorKind::NotFound { 2 } else { 5 };
        opened.map_err(|error| self.fail(number(&error), error)).ok()
    }
}

/// An empty name means the standard streams.
#[inline]
pub fn assign(text: Text, name: impl Bytes) {
    text.with(|file| {
        file.close(!is_on(LOSE_UNCLOSED_TEXT));
        file.name = String::from_utf8_lossy(name.chars()).into();
    })
}

pub fn reset(text: Text) {
    text.with(|file| match file.open(fs::OpenOptions::new().read(true)) {
        Some(named) => file.source = Some(Box::new(named)),
        None if file.error.is_none() => file.source = Some(Box::new(io::stdin())),
        None => {}
    })
}

fn open_for_writing(text: Text, how: &fs::OpenOptions) {
    text.with(|file| match file.error.is_none().then(|| file.open(how)).flatten() {
        Some(named) => file.sink = Some(Box::new(named)),
        None if file.error.is_none() => file.sink = Some(Box::new(io::stdout())),
        None => {}
    })
}

pub fn rewrite(text: Text) {
    open_for_writing(text, fs::OpenOptions::new().write(true).create(true).truncate(true))
}

pub fn append(text: Text) {
    open_for_writing(text, fs::OpenOptions::new().append(true))
}

pub fn flush(text: Text) {
    text.with(|file| file.flush(true))
}

pub fn close(text: Text) {
    text.with(|file| match (&file.source, &file.sink) {
        (None, None) => file.fail(103, "not open"),
        _ => file.close(true),
    })
}

/// While an error waits for `ioresult`, Pascal does not flush even `OUTPUT`.
pub fn close_all() {
    let mut files = FILES.with(|files| files.take());
    let has_failed = files.get(NOWHERE).map_or(false, |file| file.error.is_some());
    for (index, file) in files.iter_mut().enumerate() {
        file.error = None;
        file.flush(!has_failed && (index < NOWHERE || !is_on(LOSE_UNCLOSED_TEXT)));
        if !file.unwritten.is_empty() {
            eprintln!("{:?} was not closed, so as in Pascal its end is lost", file.name);
        }
        if let Some((number, cause)) = &file.error {
            fail(*number, cause);
        }
    }
}

pub fn ioresult() -> Word {
    word(FILES.with(|files| files.borrow_mut()[NOWHERE].error.take()).map_or(0, |error| error.0))
}

/// `{$I-}` for one statement.
#[macro_export]
macro_rules! unchecked {
    ($statement:expr) => {{
        switch(NO_IO_CHECKS);
        let result = $statement;
        switch(NO_IO_CHECKS);
        result
    }};
}

impl Variable for Text {
    const SIZE: usize = 888;
    const ALIGN: usize = 8;
    fn visit(&mut self, _: i64, _: &mut Access) {}
}
