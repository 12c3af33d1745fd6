//! The listing, statement for statement and under its own names, with larger arrays. Its
//! constants come from `get_info`, and it tests the start for the goal as well.
#![allow(clippy::needless_borrows_for_generic_args)] // Without `&`, a string would be copied.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const ROOM: i64 = 100_000;
type Status = Str<21>;
record! {
    Program {
        start: Status,
        obj: Status,
        g: array![[1..=ROOM] of Status],
        p: array![[1..=ROOM] of Longint],
        k: Longint,
        t: Longint,
        s: Longint,
    }
}

impl Program {
    /// Not in the listing.
    fn get_info(&mut self) {
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.start = string("0---+++");
        self.obj = string("+++---0");
        if !seekeof(INPUT) {
            readln!(self.start);
            readln!(self.obj);
        }
        let is_plain = pos(" ", &self.start) == 0 && length(&self.start) == length(&self.obj);
        assert!(is_plain, "the rows are two lines of one length without spaces");
    }

    fn draw(&self, mut f: Longint) {
        let mut m: array![[1..=ROOM] of Longint] = Default::default();
        let mut j = longint(0);
        while f != 1 {
            inc!(j);
            m[j] = f;
            f = self.p[f];
        }
        writeln!();
        writeln!("Start: ", self.start);
        for i in downto(j, 1) {
            writeln!("Step No.", j + 1 - i, ": ", self.g[m[i]]);
        }
        writeln!("End");
        halt(0);
    }

    fn exampass(&self, w: Longint) -> bool {
        for i in to(1, w - 1) {
            if self.g[i] == self.g[w] {
                return false;
            }
        }
        true
    }

    fn begin(&mut self) {
        self.get_info();
        self.g[1] = string(&self.start);
        self.p[1] = longint(0);
        self.t = longint(1);
        self.s = longint(2);
        if self.start == self.obj {
            self.draw(self.t);
        }
        loop {
            self.k = pos("0", &self.g[self.t]);
            for i in to(-3, 3) {
                if i != 0 && self.k + i >= 1 && self.k + i <= length(&self.start) {
                    self.g[self.s] = string(&self.g[self.t]);
                    self.g[self.s][self.k] = self.g[self.s][self.k + i];
                    self.g[self.s][self.k + i] = b'0';
                    self.p[self.s] = self.t;
                    if self.exampass(self.s) {
                        if self.g[self.s] == self.obj {
                            self.draw(self.s);
                        }
                        inc!(self.s);
                    }
                }
            }
            inc!(self.t);
            if self.t >= self.s {
                break;
            }
        }
        writeln!("NoWay");
    }
}

fn main() {
    run(Program::begin)
}
