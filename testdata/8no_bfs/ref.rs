//! The listing, statement for statement and under its own names, with room for every board.
#[path = "../eight_puzzle.rs"]
mod eight_puzzle;
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use eight_puzzle::*;
use pascal::*;

const N: i32 = 181_440;

#[derive(Clone, Copy, Default)]
struct TList {
    father: i32,
    dep: u8,
    x0: u8,
    y0: u8,
    state: T8No,
}

#[derive(Default)]
struct Program {
    source: T8No,
    target: T8No,
    list: array![[0..=N] of TList],
    closed: i32,
    open: i32,
    best: i32,
    answer: i32,
    found: bool,
}

impl Program {
    fn get_info(&mut self) {
        read_board(&mut self.source);
        read_board(&mut self.target);
    }

    fn initialize(&mut self) {
        self.found = false;
        self.closed = 0;
        self.open = 1;
        let with = &mut self.list[1];
        with.state = self.source;
        with.dep = 0;
        with.father = 0;
        for x in 1..=3 {
            for y in 1..=3 {
                if with.state[(x, y)] == 0 {
                    with.x0 = x;
                    with.y0 = y;
                }
            }
        }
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
        let x = n.x0 as i16 + DIR[(d, 1)];
        let y = n.y0 as i16 + DIR[(d, 2)];
        if !(x > 0 && x < 4 && y > 0 && y < 4) {
            *ok = false;
            return;
        }
        *ok = true;
        new.state = n.state;
        new.state[(x, y)] = 0;
        new.state[(n.x0, n.y0)] = n.state[(x, y)];
        new.x0 = x as u8;
        new.y0 = y as u8;
    }

    fn add(&mut self, new: &TList) {
        if self.not_appear(new) {
            self.open += 1;
            self.list[self.open] = *new;
        }
    }

    fn expand(&mut self, index: i32, n: TList) {
        let (mut new, mut ok): (TList, bool) = Default::default();
        if same(&n.state, &self.target) {
            self.found = true;
            self.best = n.dep as i32;
            self.answer = index;
            return;
        }
        for i in 1..=4 {
            self.move_blank(&n, i, &mut ok, &mut new);
            if !ok {
                continue;
            }
            new.father = index;
            new.dep = n.dep + 1;
            self.add(&new);
        }
    }

    fn outlook(&self, index: i32) {
        if index == 0 {
            return;
        }
        self.outlook(self.list[index].father);
        let with = &self.list[index];
        for i in 1..=3 {
            for j in 1..=3 {
                print!("{} ", with.state[(i, j)]);
            }
            println!();
        }
        println!();
    }

    fn get_out_info(&self) {
        println!("Total = {}", self.best);
        self.outlook(self.answer);
    }

    fn main(&mut self) {
        loop {
            self.closed += 1;
            self.expand(self.closed, self.list[self.closed]);
            if self.closed >= self.open || self.found {
                break;
            }
        }
        if self.found {
            self.get_out_info();
        } else {
            println!("No answer");
        }
    }

    fn begin(&mut self) {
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
    run(|| Program::default().begin())
}
