//! Starting and ending a program, its arguments, and the clock.
use super::*;

/// Runs the main block, and then writes out what it printed. A panic ends with Pascal's status.
pub fn run(main: fn()) {
    let cause = panic::catch_unwind(main).err().unwrap_or_else(|| halt(0));
    if let Some((number, text)) = cause.downcast_ref::<(i32, String)>() {
        eprintln!("Runtime error {}: {}", number, text);
        halt(*number)
    }
    let is_division = cause.downcast_ref::<&str>().map_or(false, |text| text.contains("divi"));
    halt(if is_division { 200 } else { 201 })
}

/// A judge may forbid a thread, so one is started only where the main stack will not do: on
/// Windows, where it has 1 MB, and without optimisation, where a call takes many times Pascal's
/// room.
pub fn run_recursive(main: fn()) {
    if cfg!(any(windows, debug_assertions)) {
        let started = thread::Builder::new().stack_size(256 << 20).spawn(move || run(main));
        let _ = started.map(|program| program.join());
    }
    run(main)
}

pub fn halt(status: i32) -> ! {
    for mut sink in FILES.with(RefCell::take).into_iter().flat_map(|file| file.sink) {
        sink.flush().expect("cannot write");
    }
    process::exit(status)
}

/// Unwinds to `run`, or to `unchecked`. Pascal's number for the error becomes the exit status.
pub fn stop(number: i32, cause: impl ToString) -> ! {
    panic::resume_unwind(Box::new((number, cause.to_string())))
}

pub fn run_error(number: u16) -> ! {
    eprintln!("Runtime error {}", number);
    halt(number.into())
}

#[track_caller]
pub fn assert_that(condition: bool) {
    if !condition {
        stop(227, format!("the assertion on line {} failed", panic::Location::caller().line()))
    }
}

pub fn param_count() -> i32 {
    env::args_os().len() as i32 - 1
}

pub fn param_str(number: i32) -> AnsiString {
    AnsiString::from(&*env::args_os().nth(number as usize).unwrap_or_default().to_string_lossy())
}

/// Milliseconds since 1970.
pub fn tick_count() -> u64 {
    time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Days since the end of 1899, in universal time.
pub fn now() -> f64 {
    25_569.0 + tick_count() as f64 / 86_400_000.0
}

pub fn time_of_day() -> f64 {
    now().fract()
}

/// Milliseconds since the year 1.
pub fn timestamp(days: f64) -> i64 {
    ((days + 693_594.0) * 86_400_000.0).round() as i64
}
