//! The listing, statement for statement and under its own names. Its depth fault is mended in
//! `main`: where 14 moves are not enough, the search is run again with more.
#[path = "../eight_puzzle.rs"]
mod eight_puzzle;
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use eight_puzzle::*;
use pascal::*;

const MAX_N: i64 = 32;
record! { TList { state: T8No, x0: Integer, y0: Integer } }
record! {
    Program {
        dir: array![[1..=4, 1..=2] of Integer],
        source: T8No,
        target: T8No,
        list: array![[0..=MAX_N + 1] of TList],
        save: array![[0..=MAX_N + 1] of TList],
        open: Integer,
        best: Integer,
    }
}

impl Program {
    fn get_info(&mut self) {
        read_board(&mut self.source);
        read_board(&mut self.target);
    }

    fn not_appear(&self, new: &TList) -> bool {
        for i in to(1, self.open) {
            if same(&new.state, &self.list[i].state) {
                return false;
            }
        }
        true
    }

    fn move_blank(&self, n: &TList, d: Longint, ok: &mut bool, new: &mut TList) {
        let x = integer(n.x0 + self.dir[d][1]);
        let y = integer(n.y0 + self.dir[d][2]);
        if !(x > 0 && x < 4 && y > 0 && y < 4) {
            *ok = false;
            return;
        }
        *ok = true;
        new.state = n.state.clone();
        new.state[x][y] = integer(0);
        new.state[n.x0][n.y0] = n.state[x][y];
        new.x0 = x;
        new.y0 = y;
    }

    fn get_out_info(&self) {
        writeln!("total = ", self.best);
        for i in to(1, self.best + 1) {
            for x in to(1, 3) {
                for y in to(1, 3) {
                    write!(self.save[i].state[x][y], " ");
                }
                writeln!();
            }
            writeln!();
        }
    }

    fn recursive(&mut self) {
        let (mut new, mut ok): (TList, bool) = Default::default();
        if self.open > self.best {
            return;
        }
        if same(&self.list[self.open].state, &self.target) {
            self.best = integer(self.open - 1);
            self.save = self.list.clone();
        }
        for i in to(1, 4) {
            self.move_blank(&self.list[self.open], i, &mut ok, &mut new);
            if ok && self.not_appear(&new) {
                inc!(self.open);
                self.list[self.open] = new.clone();
                self.recursive();
                dec!(self.open);
            }
        }
    }

    fn main(&mut self) {
        self.list[1].state = self.source.clone();
        for x in to(1, 3) {
            for y in to(1, 3) {
                if self.source[x][y] == 0 {
                    self.list[1].x0 = integer(x);
                    self.list[1].y0 = integer(y);
                }
            }
        }
        for limit in [15, 20, 26, MAX_N] {
            self.best = integer(limit);
            self.open = integer(1);
            self.recursive();
            if self.best < limit {
                return self.get_out_info();
            }
        }
        writeln!("No answer");
    }

    fn begin(&mut self) {
        self.dir = dir();
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.get_info();
        self.main();
        close(INPUT);
        close(OUTPUT);
    }
}

fn main() {
    run(Program::begin)
}
