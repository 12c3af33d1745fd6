//! The listing, statement for statement and under its own names. Its depth fault is mended in
//! `main`: where 14 moves are not enough, the search is run again with more.
#[path = "../eight_puzzle.rs"]
mod eight_puzzle;
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use eight_puzzle::*;
use pascal::*;

const MAX_N: i16 = 32;

#[derive(Clone, Copy, Default)]
struct TList {
    state: T8No,
    x0: i16,
    y0: i16,
}

#[derive(Default)]
struct Program {
    source: T8No,
    target: T8No,
    list: array![[0..=MAX_N + 1] of TList],
    save: array![[0..=MAX_N + 1] of TList],
    open: i16,
    best: i16,
}

impl Program {
    fn get_info(&mut self) {
        read_board(&mut self.source);
        read_board(&mut self.target);
    }

    fn not_appear(&self, new: &TList) -> bool {
        for i in 1..=self.open {
            if same(&new.state, &self.list[i].state) {
                return false;
            }
        }
        true
    }

    fn move_blank(&self, n: &TList, d: i32, ok: &mut bool, new: &mut TList) {
        let x = n.x0 + DIR[(d, 1)];
        let y = n.y0 + DIR[(d, 2)];
        if !(x > 0 && x < 4 && y > 0 && y < 4) {
            *ok = false;
            return;
        }
        *ok = true;
        new.state = n.state;
        new.state[(x, y)] = 0;
        new.state[(n.x0, n.y0)] = n.state[(x, y)];
        new.x0 = x;
        new.y0 = y;
    }

    fn get_out_info(&self) {
        println!("total = {}", self.best);
        for i in 1..=self.best + 1 {
            for x in 1..=3 {
                for y in 1..=3 {
                    print!("{} ", self.save[i].state[(x, y)]);
                }
                println!();
            }
            println!();
        }
    }

    fn recursive(&mut self) {
        let (mut new, mut ok): (TList, bool) = Default::default();
        if self.open > self.best {
            return;
        }
        if same(&self.list[self.open].state, &self.target) {
            self.best = self.open - 1;
            self.save = self.list.clone();
        }
        for i in 1..=4 {
            self.move_blank(&self.list[self.open], i, &mut ok, &mut new);
            if ok && self.not_appear(&new) {
                self.open += 1;
                self.list[self.open] = new;
                self.recursive();
                self.open -= 1;
            }
        }
    }

    fn main(&mut self) {
        self.list[1].state = self.source;
        for x in 1..=3 {
            for y in 1..=3 {
                if self.source[(x, y)] == 0 {
                    self.list[1].x0 = x;
                    self.list[1].y0 = y;
                }
            }
        }
        for limit in [15, 20, 26, MAX_N] {
            self.best = limit;
            self.open = 1;
            self.recursive();
            if self.best < limit {
                return self.get_out_info();
            }
        }
        println!("No answer");
    }

    fn begin(&mut self) {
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
    run(|| Program::default().begin())
}
