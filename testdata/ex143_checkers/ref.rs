//! The listing, statement for statement and under its own names, with larger arrays. Its
//! constants come from `get_info`, and it tests the start for the goal as well.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const ROOM: i32 = 100_000;
type Status = Str<21>;

#[derive(Default)]
struct Program {
    start: Status,
    obj: Status,
    g: array![[1..=ROOM] of Status],
    p: array![[1..=ROOM] of i32],
    k: i32,
    t: i32,
    s: i32,
}

impl Program {
    /// Not in the listing.
    fn get_info(&mut self) {
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.start = Status::from("0---+++");
        self.obj = Status::from("+++---0");
        if !seek_eof(INPUT) {
            self.start = Status::read_line(INPUT);
            self.obj = Status::read_line(INPUT);
        }
        let is_plain = pos(" ", self.start) == 0 && self.start.length() == self.obj.length();
        assert!(is_plain, "the rows are two lines of one length without spaces");
    }

    fn draw(&self, mut f: i32) {
        let mut m: array![[1..=ROOM] of i32] = Default::default();
        let mut j = 0;
        while f != 1 {
            j += 1;
            m[j] = f;
            f = self.p[f];
        }
        println!();
        println!("Start: {}", self.start);
        for i in (1..=j).rev() {
            println!("Step No.{}: {}", j + 1 - i, self.g[m[i]]);
        }
        println!("End");
        halt(0);
    }

    fn exampass(&self, w: i32) -> bool {
        for i in 1..w {
            if self.g[i] == self.g[w] {
                return false;
            }
        }
        true
    }

    fn begin(&mut self) {
        self.get_info();
        self.g[1] = self.start;
        self.p[1] = 0;
        self.t = 1;
        self.s = 2;
        if self.start == self.obj {
            self.draw(self.t);
        }
        loop {
            self.k = pos("0", self.g[self.t]);
            for i in -3..=3 {
                if i != 0 && self.k + i >= 1 && self.k + i <= self.start.length() {
                    self.g[self.s] = self.g[self.t];
                    self.g[self.s][self.k] = self.g[self.s][self.k + i];
                    self.g[self.s][self.k + i] = b'0';
                    self.p[self.s] = self.t;
                    if self.exampass(self.s) {
                        if self.g[self.s] == self.obj {
                            self.draw(self.s);
                        }
                        self.s += 1;
                    }
                }
            }
            self.t += 1;
            if self.t >= self.s {
                break;
            }
        }
        println!("NoWay");
    }
}

fn main() {
    run(|| Program::default().begin())
}
