//! The listing, statement for statement and under its own names, with larger arrays. Its
//! constants come from `get_info`, and it tests the start for the goal as well.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const ROOM: i32 = 100_000;
type Status = array![Small [1..=3] of i32, margin 0];

#[derive(Default)]
struct Program {
    v: Status,
    d: array![[1..=ROOM] of Status],
    p: array![[1..=ROOM] of i32],
    t: i32,
    s: i32,
    has_goal: bool,
    goal: Status,
    width: usize,
}

impl Program {
    /// Not in the listing.
    fn get_info(&mut self) {
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.v = Array::from_items([80, 50, 30]);
        if !seek_eof(INPUT) {
            self.v = Array::from_items([read(), read(), read()]);
        }
        self.has_goal = !seek_eof(INPUT);
        self.goal = Array::from_items([read(), read(), read()]);
        self.width = max(3, max(self.v[1], max(self.v[2], self.v[3])).to_string().len() + 1);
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
        let (d, width) = (&self.d, self.width);
        println!("Start: {:width$}{:width$}{:width$}", d[1][1], d[1][2], d[1][3], width = width);
        for i in (1..=j).rev() {
            print!("Step No.{}: ", j + 1 - i);
            for k in 1..=3 {
                print!("{:1$}", d[m[i]][k], width);
            }
            println!();
        }
        println!("End.");
        halt(0);
    }

    fn exampass(&self, w: i32) -> bool {
        let d = &self.d;
        for i in 1..w {
            if d[i][1] == d[w][1] && d[i][2] == d[w][2] && d[i][3] == d[w][3] {
                return false;
            }
        }
        true
    }

    fn isobject(&self, w: i32) -> bool {
        if self.has_goal {
            return (1..=3).all(|k| self.d[w][k] == self.goal[k]);
        }
        (1..=3).filter(|&k| 2 * self.d[w][k] == self.v[1]).count() == 2
    }

    fn begin(&mut self) {
        self.get_info();
        self.d[1][1] = self.v[1];
        self.d[1][2] = 0;
        self.d[1][3] = 0;
        self.p[1] = 0;
        self.t = 1;
        self.s = 2;
        if self.isobject(self.t) {
            self.draw(self.t);
        }
        loop {
            for i in 1..=3 {
                if self.d[self.t][i] != 0 {
                    for j in 1..=3 {
                        if i != j && self.d[self.t][j] != self.v[j] {
                            let s = self.s;
                            self.d[s] = self.d[self.t];
                            self.d[s][j] += self.d[s][i];
                            self.d[s][i] = 0;
                            if self.d[s][j] > self.v[j] {
                                self.d[s][i] = self.d[s][j] - self.v[j];
                                self.d[s][j] = self.v[j];
                            }
                            self.p[s] = self.t;
                            if self.exampass(s) {
                                if self.isobject(s) {
                                    self.draw(s);
                                }
                                self.s += 1;
                            }
                        }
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
