//! Starting and ending, and the compiler's switches that hold for a whole program.
use super::*;

static SWITCHES: AtomicU8 = AtomicU8::new(0);

/// `{$R-}`: an index just outside its array is let through. Otherwise it stops the program.
pub const NO_RANGE_CHECKS: u8 = 1;
/// `{$R+}`: a number that is read must fit its variable.
pub const RANGE_CHECKS: u8 = 16;
/// `{$I-}`: an error in a file waits for `ioresult`, and files do nothing until then.
pub const NO_IO_CHECKS: u8 = 2;
/// `uses sysutils`: every run-time error ends with status 217.
pub const EXCEPTIONS: u8 = 4;
/// As in Pascal, a file other than `OUTPUT` that is never closed loses its last 256 bytes or less.
pub const LOSE_UNCLOSED_TEXT: u8 = 8;

/// Turns some switches on or off: `switch(RANGE_CHECKS + EXCEPTIONS)`.
pub fn switch(switches: u8) {
    SWITCHES.fetch_xor(switches, Relaxed);
}

#[inline(always)]
pub fn is_on(switch: u8) -> bool {
    SWITCHES.load(Relaxed) & switch != 0
}

/// Runs the main program on zeroed globals.
pub fn run<P: Default>(main: fn(&mut P)) -> ! {
    open_streams();
    halt(panic::catch_unwind(|| main(&mut Box::default())).map_or(101, |()| 0))
}

/// `run` with a stack of its own. Where a judge allows no thread, or not this much, it takes less.
pub fn run_with_stack<P: Default + 'static>(megabytes: usize, main: fn(&mut P)) -> ! {
    // Without optimisation, a call takes many times the room.
    let most = megabytes << if cfg!(debug_assertions) { 23 } else { 20 };
    for size in [most, most / 4, most / 16, most / 64] {
        let started = thread::Builder::new().stack_size(size).spawn(move || run(main));
        let _ = started.map(|program| program.join());
    }
    run(main)
}

pub fn halt(code: impl Whole) -> ! {
    close_all();
    process::exit(code.value() as i32)
}

/// A run-time error. Pascal's number for it is the exit status.
#[cold]
pub fn fail(number: i64, cause: &str) -> ! {
    eprintln!("Runtime error {}: {}", number, cause);
    halt(if is_on(EXCEPTIONS) { 217 } else { number })
}

pub fn paramcount() -> Longint {
    Int(std::env::args_os().len() as i32 - 1)
}

pub fn paramstr(index: impl Whole) -> AnsiString {
    let argument = std::env::args_os().nth(index.value() as usize).unwrap_or_default();
    ansistring(&*argument.to_string_lossy())
}
