//! Text files: opening, closing and buffering.
use super::*;

/// A file variable. It is a number in a table, so `INPUT` and `OUTPUT` need no passing around.
#[derive(Clone, Copy)]
pub struct Text(usize);
pub const INPUT: Text = Text(0);
pub const OUTPUT: Text = Text(1);

const CHUNK: usize = 1 << 16;

#[derive(Default)]
pub struct File {
    pub name: String,
    source: Option<BufReader<Box<dyn Read>>>,
    /// What may still come of a byte-order mark, which a pipe can deliver in pieces.
    mark: &'static [u8],
    sink: Option<Box<dyn Write>>,
    unwritten: Vec<u8>,
}

thread_local!(static FILES: RefCell<Vec<RefCell<File>>> = Default::default());

impl Default for Text {
    fn default() -> Text {
        FILES.with(|files| {
            files.borrow_mut().push(Default::default());
            Text(files.borrow().len() - 1)
        })
    }
}

impl Variable for Text {
    const SIZE: usize = 1;
    fn fill(&mut self, _: usize, _: u8) {}
}

impl Text {
    pub fn with<T>(self, action: impl FnOnce(&mut File) -> T) -> T {
        FILES.with(|files| action(&mut files.borrow()[self.0].borrow_mut()))
    }
}

pub fn file_error(name: &str, number: i64, cause: impl ToString) -> ! {
    let name = if name.is_empty() { "standard stream" } else { name };
    fail(number, &format!("{}: {}", name, cause.to_string()))
}

impl File {
    /// Reads on for as long as `accept` does, and returns the byte that it left unread.
    pub fn scan(&mut self, mut accept: impl FnMut(u8) -> bool) -> Option<u8> {
        let name = &self.name;
        let source = match &mut self.source {
            Some(source) => source,
            _ => file_error(name, 103 + self.sink.is_some() as i64, "not open for reading"),
        };
        loop {
            let bytes = source.fill_buf().unwrap_or_else(|error| file_error(name, 100, error));
            let mut count = bytes.len().min(self.mark.len());
            if count > 0 && bytes[..count] == self.mark[..count] {
                self.mark = &self.mark[count..];
            } else {
                self.mark = &[];
                count = bytes.iter().take_while(|&&byte| accept(byte)).count();
                let next = bytes.get(count).copied();
                if next.is_some() || count == 0 {
                    source.consume(count);
                    return next;
                }
            }
            source.consume(count);
        }
    }

    /// Reads the next byte if it is `wanted`. It looks no further, where a terminal would wait.
    pub fn take(&mut self, wanted: u8) {
        let count = (self.scan(|_| false) == Some(wanted)).into();
        self.source.iter_mut().for_each(|source| source.consume(count));
    }

    pub fn put(&mut self, item: &impl Writable) {
        if self.sink.is_none() {
            file_error(&self.name, 103 + 2 * self.source.is_some() as i64, "not open for writing");
        }
        item.append(&mut self.unwritten);
        if self.unwritten.len() >= CHUNK {
            self.flush();
        }
    }

    fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            if let Err(error) = sink.write_all(&self.unwritten).and(sink.flush()) {
                file_error(&self.name, 101, error);
            }
            self.unwritten.clear();
        }
    }

    fn close(&mut self) {
        self.flush();
        *self = File { name: self.name.clone(), ..File::default() };
    }

    /// The named file, or `None` for a standard stream.
    fn open(&mut self, open: fn(String) -> io::Result<fs::File>) -> Option<Box<fs::File>> {
        self.close();
        (!self.name.is_empty()).then(|| match open(self.name.clone()) {
            Ok(file) => Box::new(file),
            Err(error) if error.kind() == ErrorKind::NotFound => file_error(&self.name, 2, error),
            Err(error) => file_error(&self.name, 5, error),
        })
    }
}

/// An empty name means the standard streams.
pub fn assign(text: Text, name: impl Bytes) {
    close(text);
    text.with(|file| file.name = String::from_utf8_lossy(name.chars()).into())
}

pub fn reset(text: Text) {
    text.with(|file| {
        let named = file.open(fs::File::open);
        let source = named.map_or::<Box<dyn Read>, _>(Box::new(io::stdin()), |named| named);
        file.mark = b"\xEF\xBB\xBF";
        file.source = Some(BufReader::with_capacity(CHUNK, source));
    })
}

pub fn rewrite(text: Text) {
    text.with(|file| {
        let named = file.open(fs::File::create);
        file.sink = Some(named.map_or(Box::new(io::stdout()), |named| named));
    })
}

pub fn flush(text: Text) {
    text.with(File::flush)
}

pub fn close(text: Text) {
    text.with(File::close)
}

/// A file that is in use is the one that failed, and is left alone.
pub fn flush_all() {
    FILES.with(|files| {
        files.borrow().iter().flat_map(RefCell::try_borrow_mut).for_each(|mut file| file.flush())
    })
}
