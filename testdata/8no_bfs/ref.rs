//! The listing, statement for statement and under its own names, with room for every board.
#[path = "../eight_puzzle.rs"]
mod eight_puzzle;
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use eight_puzzle::*;
use pascal::*;

const N: i64 = 181_440;
record! { TList { father: Longint, dep: Byte, x0: Byte, y0: Byte, state: T8No } }
record! {
    Program {
        dir: array![[1..=4, 1..=2] of Integer],
        source: T8No,
        target: T8No,
        list: array![[0..=N] of TList],
        closed: Longint,
        open: Longint,
        best: Longint,
        answer: Longint,
        found: bool,
    }
}

impl Program {
    fn get_info(&mut self) {
        read_board(&mut self.source);
        read_board(&mut self.target);
    }

    fn initialize(&mut self) {
        self.found = false;
        self.closed = longint(0);
        self.open = longint(1);
        let with = &mut self.list[1];
        with.state = self.source.clone();
        with.dep = byte(0);
        with.father = longint(0);
        for x in to(1, 3) {
            for y in to(1, 3) {
                if with.state[x][y] == 0 {
                    with.x0 = byte(x);
                    with.y0 = byte(y);
                }
            }
        }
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
        new.x0 = byte(x);
        new.y0 = byte(y);
    }

    fn add(&mut self, new: &TList) {
        if self.not_appear(new) {
            inc!(self.open);
            self.list[self.open] = new.clone();
        }
    }

    fn expand(&mut self, index: Longint, n: TList) {
        let (mut new, mut ok): (TList, bool) = Default::default();
        if same(&n.state, &self.target) {
            self.found = true;
            self.best = longint(n.dep);
            self.answer = index;
            return;
        }
        for i in to(1, 4) {
            self.move_blank(&n, i, &mut ok, &mut new);
            if !ok {
                continue;
            }
            new.father = index;
            new.dep = byte(n.dep + 1);
            self.add(&new);
        }
    }

    fn outlook(&self, index: Longint) {
        if index == 0 {
            return;
        }
        self.outlook(self.list[index].father);
        let with = &self.list[index];
        for i in to(1, 3) {
            for j in to(1, 3) {
                write!(with.state[i][j], " ");
            }
            writeln!();
        }
        writeln!();
    }

    fn get_out_info(&self) {
        writeln!("Total = ", self.best);
        self.outlook(self.answer);
    }

    fn main(&mut self) {
        loop {
            inc!(self.closed);
            self.expand(self.closed, self.list[self.closed].clone());
            if self.closed >= self.open || self.found {
                break;
            }
        }
        if self.found {
            self.get_out_info();
        } else {
            writeln!("No answer");
        }
    }

    fn begin(&mut self) {
        self.dir = dir();
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        self.get_info();
        self.initialize();
        self.main();
        close(INPUT);
        close(OUTPUT);
    }
}

fn main() {
    run(Program::begin)
}
