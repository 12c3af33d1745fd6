//! The port of `ref.pas`, under its names.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const TASK: &str = "words";

record! {
    Program {
        list: array![[1..=200] of Str<20>],
        letters: array![[b'a'..=b'z'] of Longint],
        line: ShortString,
        current: ShortString,
        count: Integer,
        number: Integer,
        c: Char,
    }
}

fn replaced(mut s: ShortString) -> ShortString {
    let mut place = integer(pos("cat", &s));
    while place > 0 {
        s.delete(place, 3);
        s.insert("tiger", place);
        place = integer(pos("cat", &s));
    }
    s
}

impl Program {
    fn add_word(&mut self) {
        if self.current == "" {
            return;
        }
        inc!(self.count);
        let mut i = self.count;
        while i > 1 && self.list[i - 1] > self.current {
            self.list[i] = string(&self.list[i - 1]);
            dec!(i);
        }
        self.list[i] = string(&self.current);
        self.current = string("");
    }

    fn report(&self) {
        let (mut code, mut value): (Integer, Longint) = Default::default();
        let mut sum = longint(0);
        write!((self.number, 3), ":");
        for i in to(1, self.count) {
            write!(" ", self.list[i][1].to_ascii_uppercase(), copy(&self.list[i], 2, 255));
            val(&self.list[i], &mut value, &mut code);
            if code == 0 {
                sum = longint(sum + value);
            }
        }
        writeln!(" = ", sum);
        writeln!("     ", replaced(string(&self.line)));
    }

    fn main(&mut self) {
        assign(INPUT, ansistring(TASK) + ".in");
        reset(INPUT);
        assign(OUTPUT, ansistring(TASK) + ".out");
        rewrite(OUTPUT);
        while !eof(INPUT) {
            inc!(self.number);
            self.count = integer(0);
            self.line = string("");
            while !eoln(INPUT) {
                read!(self.c);
                self.line += self.c;
                if self.c.is_ascii_lowercase() {
                    inc!(self.letters[self.c]);
                }
                match self.c {
                    b' ' | b',' | b'.' => self.add_word(),
                    _ => self.current += self.c,
                }
            }
            readln!();
            self.add_word();
            self.report();
        }
        for c in b'a'..=b'z' {
            if self.letters[c] > 0 {
                write!(c, self.letters[c]);
            }
        }
        writeln!();
        close(OUTPUT);
    }
}

fn main() {
    run(Program::main)
}
