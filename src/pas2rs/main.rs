//! `pas2rs` prints the line-by-line Rust of a Pascal program. See docs/porting.md.
//!
//! Data flows one way: `tokens`, `parse` (which settles names and types in a `tree`), `passes`,
//! `emit` and `stamp`. The passes and the emitter ask their questions of `analysis`.

mod analysis;
mod directives;
mod emit;
mod files;
mod library;
mod parse;
mod passes;
mod refusal;
mod stamp;
mod tokens;
mod tree;
mod types;

use directives::{Directives, Mode};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::{env, fs, process, thread};
use tokens::Token;
use tree::Comment;
use types::Precision;

const HELP: &str = "\
Usage: pas2rs [options] FILE

Prints the Rust port of a Pascal program, which writes the same bytes as Free Pascal 3.2.2's build.
What cannot be ported gets FILE:LINE:COLUMN: and the cause on standard error, and status 2.

  --mode MODE     fpc, objfpc, delphi or tp. The default is delphi for a .dpr, and otherwise fpc
  --define NAME   as {$define NAME} would, for instance ONLINE_JUDGE
  --no-extended   take extended and real constants as doubles. The port is smaller and quicker,
                  but its last digits may differ
  --files         print only the files that the program reads and writes, as IN,OUT
  --run-time      FILE is the Rust of a port: print the run-time that it needs, for scripts/sync.sh
  --help          show this text
";

const LARGEST_SOURCE: u64 = 1 << 20;
/// The smallest limit that a judge sets on a source file.
const JUDGES_LIMIT: usize = 50_000;

#[derive(Default)]
struct Options {
    file: PathBuf,
    mode: Option<Mode>,
    defined: Vec<String>,
    has_no_extended: bool,
    wants_files: bool,
    wants_run_time: bool,
}

fn options(mut arguments: impl Iterator<Item = OsString>) -> Result<Option<Options>, String> {
    let (mut options, mut files) = (Options::default(), Vec::new());
    while let Some(argument) = arguments.next() {
        let mut value = || arguments.next().map(|value| value.to_string_lossy().into_owned());
        match argument.to_string_lossy().as_ref() {
            "--help" | "-h" => return Ok(None),
            "--mode" => {
                options.mode = Some(
                    value()
                        .and_then(|name| Mode::named(&name))
                        .ok_or("--mode needs fpc, objfpc, delphi or tp")?,
                )
            }
            "--define" => options.defined.push(value().ok_or("--define needs a name")?),
            "--no-extended" => options.has_no_extended = true,
            "--files" => options.wants_files = true,
            "--run-time" => options.wants_run_time = true,
            "--" => files.extend(&mut arguments),
            unknown if unknown.starts_with('-') => {
                return Err(format!("unknown option {unknown}; see --help"))
            }
            _ => files.push(argument),
        }
    }
    match <[OsString; 1]>::try_from(files) {
        Ok([file]) => Ok(Some(Options { file: file.into(), ..options })),
        Err(_) => Err("name one Pascal file; see --help".into()),
    }
}

fn translate(options: &Options, source: &[u8]) -> refusal::Result<String> {
    if source.len() as u64 > LARGEST_SOURCE {
        return refusal::refuse(
            refusal::Position { line: 1, column: 1 },
            "the file is larger than 1 MiB",
        );
    }
    let is_delphi =
        options.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("dpr"));
    let mode = options.mode.or(is_delphi.then_some(Mode::Delphi));
    let mut directives = Directives::new(mode, &options.defined);
    let tokens = tokens::tokens(source, &mut directives);
    if directives.has_application_type && !directives.has_mode {
        refuse_plain_integer(&tokens)?;
    }
    let is_damaged = |comment: &Comment| match comment {
        Comment::Above(text) | Comment::Trailing(text) => text.contains('\u{FFFD}'),
        _ => false,
    };
    let damaged = tokens.iter().find(|token| token.comments.iter().any(is_damaged));
    let line_after_damage = damaged.map(|token| token.position.line);
    let widest = if options.has_no_extended { Precision::Double } else { Precision::Extended };
    let mut program = parse::parse(tokens, directives.mode, widest)?;
    let file_names = files::file_names(&program);
    let layout = passes::prepare(&mut program, &file_names)?;
    if options.wants_files {
        return Ok(file_names.join(",") + "\n");
    }
    let mut port = emit::emit(&program, &layout);
    let run_time = stamp::run_time(&port);
    port = port + &stamp::seal(&run_time) + &run_time;
    let name = options.file.display();
    if let Some(line) = line_after_damage {
        let advice =
            "convert the file first, as `iconv -f cp1251 -t utf-8` does, to keep its letters";
        eprintln!("{name}: a comment before line {line} is not UTF-8; {advice}");
    }
    if port.len() > JUDGES_LIMIT {
        let mut uses_extended = false;
        program.visit_expressions(&mut |part| uses_extended |= program.types.is_extended(part.ty));
        let advice = if uses_extended { "; --no-extended makes it smaller" } else { "" };
        let size = port.len();
        eprintln!(
            "{name}: the port has {size} bytes, and some judges take only {JUDGES_LIMIT}{advice}"
        );
    }
    Ok(port)
}

/// A program from Delphi in a `.pas` file gets a 16-bit `integer` from Free Pascal, and may not
/// mean it.
fn refuse_plain_integer(tokens: &[Token]) -> refusal::Result<()> {
    let uses = || tokens.array_windows().filter(|[word, _]| word.text == "integer");
    match uses().next() {
        Some([first, _]) if uses().all(|[_, next]| next.text != "=") => refusal::refuse(
            first.position,
            "{$APPTYPE} suggests Delphi's 32-bit `integer`, but Free Pascal's has 16 bits; \
            choose with --mode delphi or --mode fpc, or with {$mode} in the file",
        ),
        _ => Ok(()),
    }
}

fn run() -> Result<String, String> {
    let options = options(env::args_os().skip(1)).map_err(|cause| format!("pas2rs: {cause}"))?;
    let Some(options) = options else { return Ok(HELP.into()) };
    let (name, mut source) = (options.file.display(), Vec::new());
    let most = if options.wants_run_time { u64::MAX } else { LARGEST_SOURCE + 1 };
    let read =
        fs::File::open(&options.file).and_then(|file| file.take(most).read_to_end(&mut source));
    read.map_err(|error| format!("{name}: {error}"))?;
    if options.wants_run_time {
        return Ok(stamp::run_time(&String::from_utf8_lossy(&source)));
    }
    translate(&options, &source).map_err(|refusal| {
        format!("{}:{}:{}: {}", name, refusal.position.line, refusal.position.column, refusal.cause)
    })
}

fn main() {
    // Room for the deepest nesting that is allowed, even in a debug build.
    let worker = thread::Builder::new().stack_size(64 << 20).spawn(run);
    let text = worker
        .map_or_else(|_| run(), |worker| worker.join().unwrap_or_else(|_| process::exit(101)));
    let written = text.and_then(|text| {
        io::stdout().write_all(text.as_bytes()).map_err(|error| format!("pas2rs: {error}"))
    });
    if let Err(message) = written {
        eprintln!("{message}");
        process::exit(2);
    }
}
