//! Starting and ending. However the program ends, what it wrote is flushed.
use super::*;

/// Runs the main program on zeroed globals.
pub fn run<P: Default>(main: fn(&mut P)) -> ! {
    reset(Text::default()); // The first two files are `INPUT` and `OUTPUT`.
    rewrite(Text::default());
    halt(panic::catch_unwind(|| main(&mut Box::default())).map_or(101, |()| 0))
}

/// `run` with a stack of its own. This takes a thread, which some judges forbid.
pub fn run_with_stack<P: Default + 'static>(megabytes: usize, main: fn(&mut P)) -> ! {
    let started = thread::Builder::new().stack_size(megabytes << 20).spawn(move || run(main));
    let _ = started.map(|program| program.join());
    fail(202, "cannot start a thread with this stack")
}

pub fn halt(code: impl Whole) -> ! {
    flush_all();
    process::exit(code.value() as i32)
}

/// A run-time error. Pascal's number for it is the exit status.
#[cold]
pub fn fail(number: i64, cause: &str) -> ! {
    eprintln!("Runtime error {}: {}", number, cause);
    halt(number)
}
