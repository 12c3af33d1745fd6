//! The listing, statement for statement and under its own names, with larger arrays. Its
//! constants come from `get_info`, and it tests the start for the goal as well.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const ROOM: i64 = 100_000;
type Status = array![[1..=3] of Longint];
record! {
    Program {
        v: Status,
        d: array![[1..=ROOM] of Status],
        p: array![[1..=ROOM] of Longint],
        t: Longint,
        s: Longint,
        has_goal: bool,
        goal: Status,
        width: Longint,
    }
}

impl Program {
    /// Not in the listing.
    fn get_info(&mut self) {
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.v = Array::of([80, 50, 30].map(longint));
        if !seekeof(INPUT) {
            read!(self.v[1], self.v[2], self.v[3]);
        }
        self.has_goal = !seekeof(INPUT);
        read!(self.goal[1], self.goal[2], self.goal[3]);
        let mut digits = ShortString::default();
        str(max(self.v[1], max(self.v[2], self.v[3])), &mut digits);
        self.width = longint(max(3, length(digits) + 1));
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
        let (d, width) = (&self.d, self.width);
        writeln!("Start: ", (d[1][1], width), (d[1][2], width), (d[1][3], width));
        for i in downto(j, 1) {
            write!("Step No.", j + 1 - i, ": ");
            for k in to(1, 3) {
                write!((d[m[i]][k], width));
            }
            writeln!();
        }
        writeln!("End.");
        halt(0);
    }

    fn exampass(&self, w: Longint) -> bool {
        let d = &self.d;
        for i in to(1, w - 1) {
            if d[i][1] == d[w][1] && d[i][2] == d[w][2] && d[i][3] == d[w][3] {
                return false;
            }
        }
        true
    }

    fn isobject(&self, w: Longint) -> bool {
        if self.has_goal {
            return to(1, 3).all(|k| self.d[w][k] == self.goal[k]);
        }
        to(1, 3).filter(|&k| 2 * self.d[w][k] == self.v[1]).count() == 2
    }

    fn begin(&mut self) {
        self.get_info();
        self.d[1][1] = self.v[1];
        self.d[1][2] = longint(0);
        self.d[1][3] = longint(0);
        self.p[1] = longint(0);
        self.t = longint(1);
        self.s = longint(2);
        if self.isobject(self.t) {
            self.draw(self.t);
        }
        loop {
            for i in to(1, 3) {
                if self.d[self.t][i] != 0 {
                    for j in to(1, 3) {
                        if i != j && self.d[self.t][j] != self.v[j] {
                            let s = self.s;
                            self.d[s] = self.d[self.t].clone();
                            self.d[s][j] = longint(self.d[s][j] + self.d[s][i]);
                            self.d[s][i] = longint(0);
                            if self.d[s][j] > self.v[j] {
                                self.d[s][i] = longint(self.d[s][j] - self.v[j]);
                                self.d[s][j] = self.v[j];
                            }
                            self.p[s] = self.t;
                            if self.exampass(s) {
                                if self.isobject(s) {
                                    self.draw(s);
                                }
                                inc!(self.s);
                            }
                        }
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
