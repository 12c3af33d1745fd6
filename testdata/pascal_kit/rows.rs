//! The twin of `rows.inc`: runs each line of the input as a row, in a process of its own.
use std::io::{self, BufRead, Write};
use std::{env, fs, process::Command};

fn unescape(text: &str) -> Vec<u8> {
    let mut pieces = text.split('\\');
    let mut bytes = pieces.next().unwrap_or("").as_bytes().to_vec();
    for piece in pieces {
        let (byte, length) = match &piece[..1] {
            "n" => (b'\n', 1),
            "r" => (b'\r', 1),
            "t" => (b'\t', 1),
            _ => (u8::from_str_radix(&piece[1..3], 16).expect("two hexadecimal digits"), 3),
        };
        bytes.push(byte);
        bytes.extend(piece[length..].bytes());
    }
    bytes
}

pub fn run_rows() -> io::Result<()> {
    for line in io::stdin().lock().lines() {
        let line = line?;
        let (name, input) = line.split_once(' ').unwrap_or((&line, ""));
        fs::write("row.txt", unescape(input))?;
        print!("{} -> ", line);
        io::stdout().flush()?;
        let status = Command::new(env::current_exe()?)
            .arg(name)
            .stdin(fs::File::open("row.txt")?)
            .status()?;
        match status.code() {
            Some(0) => println!(),
            code => println!(" exit {}", code.unwrap_or(-1)),
        }
    }
    Ok(())
}
