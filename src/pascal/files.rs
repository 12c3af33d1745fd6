//! Text files: opening, closing, and their errors.
use super::*;

/// An index into `FILES`, so it can be copied freely.
#[derive(Clone, Copy)]
pub struct Handle(pub usize);

pub const INPUT: Handle = Handle(0);
pub const OUTPUT: Handle = Handle(1);

#[derive(Default)]
pub struct File {
    name: String,
    pub source: Option<BufReader<Box<dyn Read>>>,
    pub sink: Option<BufWriter<Box<dyn Write>>>,
}

thread_local! {
    pub static FILES: RefCell<Vec<File>> = RefCell::new(vec![
        File { source: Some(BufReader::new(Box::new(io::stdin()))), ..File::default() },
        File { sink: Some(BufWriter::new(Box::new(io::stdout()))), ..File::default() },
    ]);
}

pub fn with_files<T>(action: impl FnOnce(&mut Vec<File>) -> Option<T>) -> T {
    let result = FILES.with(|files| action(&mut files.borrow_mut()));
    result.unwrap_or_else(|| stop(103, "a file is not open, or has failed"))
}

/// Pascal's `text`. Each variable gets a file of its own.
pub type Text = Handle;

impl Default for Text {
    fn default() -> Text {
        with_files(|files| {
            files.push(File::default());
            Some(Handle(files.len() - 1))
        })
    }
}

/// Makes `INPUT` and `OUTPUT` these files. Most judges give a program streams in place of the files
/// that it names, so they stay the standard streams if the input file is missing.
pub fn open_files(input: &str, output: &str) {
    if let Ok(source) = fs::File::open(input) {
        let sink = opened(output, fs::File::create(output));
        FILES.with(|files| {
            files.borrow_mut()[INPUT.0].source = Some(BufReader::new(Box::new(source)));
            files.borrow_mut()[OUTPUT.0].sink = Some(BufWriter::new(sink));
        })
    }
}

// The names that stand for the standard streams, as an empty one always does.
thread_local!(static STREAMS: Cell<[&'static str; 2]> = Cell::default());

/// The same fallback as in `open_files`, for a program that opens its files step by step.
pub fn use_streams_if_missing(input: &'static str, output: &'static str) {
    if fs::File::open(input).is_err() {
        STREAMS.with(|names| names.set([input, output]))
    }
}

/// What the file was before is closed.
pub fn assign(file: Handle, name: impl AsRef<[u8]>) {
    let mut name = String::from_utf8_lossy(name.as_ref()).into_owned();
    if STREAMS.with(Cell::get).contains(&&*name) {
        name.clear();
    }
    FILES.with(|files| files.borrow_mut()[file.0] = File { name, ..File::default() })
}

/// Closes the file, and returns its name.
fn closed(file: Handle) -> String {
    let name = FILES.with(|files| files.borrow()[file.0].name.clone());
    assign(file, &name);
    name
}

fn opened(name: &str, file: io::Result<fs::File>) -> Box<fs::File> {
    Box::new(file.unwrap_or_else(|error| stop(2, format!("{}: {}", name, error))))
}

pub fn reset(file: Handle) {
    let source: Box<dyn Read> = match &*closed(file) {
        "" => Box::new(io::stdin()),
        name => opened(name, fs::File::open(name)),
    };
    FILES.with(|files| files.borrow_mut()[file.0].source = Some(BufReader::new(source)))
}

pub fn rewrite(file: Handle) {
    let sink: Box<dyn Write> = match &*closed(file) {
        "" => Box::new(io::stdout()),
        name => opened(name, fs::File::create(name)),
    };
    FILES.with(|files| files.borrow_mut()[file.0].sink = Some(BufWriter::new(sink)))
}

pub fn append(file: Handle) {
    let sink: Box<dyn Write> = match &*closed(file) {
        "" => Box::new(io::stdout()),
        name => opened(name, fs::OpenOptions::new().append(true).open(name)),
    };
    FILES.with(|files| files.borrow_mut()[file.0].sink = Some(BufWriter::new(sink)))
}

pub fn flush(file: Handle) {
    with_files(|files| files[file.0].sink.as_mut()?.flush().ok())
}

pub fn close(file: Handle) {
    with_files(|files| match files[file.0].sink.take() {
        Some(mut sink) => sink.flush().ok(),
        None => files[file.0].source.take().map(drop),
    })
}

// The error that waits for `io_result`, or 0.
thread_local!(static IO_RESULT: Cell<u16> = Cell::default());

/// `{$I-}`: an error on a file ends only this operation, and later ones do nothing until
/// `io_result`.
pub fn unchecked<T: Default>(operation: impl FnOnce() -> T) -> T {
    if IO_RESULT.with(Cell::get) != 0 {
        return T::default();
    }
    panic::catch_unwind(panic::AssertUnwindSafe(operation)).unwrap_or_else(|cause| {
        match cause.downcast_ref::<(i32, String)>() {
            Some(&(number, _)) if number < 200 => IO_RESULT.with(|old| old.set(number as u16)),
            _ => panic::resume_unwind(cause),
        }
        T::default()
    })
}

pub fn io_result() -> u16 {
    IO_RESULT.with(Cell::take)
}

fn writing_to(stream: Box<dyn Write>) -> Handle {
    let file = Text::default();
    FILES.with(|files| files.borrow_mut()[file.0].sink = Some(BufWriter::new(stream)));
    file
}

pub fn error_output() -> Handle {
    thread_local!(static FILE: Handle = writing_to(Box::new(io::stderr())));
    FILE.with(|&file| file)
}

/// Pascal's `stdout`, which stays the standard stream when `output` is given a name.
pub fn standard_output() -> Handle {
    thread_local!(static FILE: Handle = writing_to(Box::new(io::stdout())));
    FILE.with(|&file| file)
}
