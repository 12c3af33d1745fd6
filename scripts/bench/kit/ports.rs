//! The ports of the Pascal programs in this folder. The executable's name chooses one.
#[path = "../../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

record! {
    Program {
        distance: array![[1..=500, 1..=500] of Longint],
        best: array![[-100_000..=100_000] of Int64],
        n: Longint,
        integer: Longint,
        real: Real,
    }
}

impl Program {
    fn integers(&mut self) {
        for _ in to(1, self.n) {
            read!(self.integer);
            writeln!(self.integer);
        }
    }

    fn reals(&mut self) {
        for _ in to(1, self.n) {
            read!(self.real);
            writeln!((self.real, 0, 3));
        }
    }

    fn arrays(&mut self) {
        for i in to(1, self.n) {
            for j in to(1, self.n) {
                self.distance[i][j] = longint((i * j * 7919 + i) % 10007);
            }
        }
        for k in to(1, self.n) {
            for i in to(1, self.n) {
                for j in to(1, self.n) {
                    if self.distance[i][k] + self.distance[k][j] < self.distance[i][j] {
                        self.distance[i][j] = longint(self.distance[i][k] + self.distance[k][j]);
                    }
                }
            }
        }
        for i in to(1, self.n) {
            for j in downto(100_000, i - 100_000) {
                if self.best[j - i] + self.distance[i][self.n] > self.best[j] {
                    self.best[j] = int64(self.best[j - i] + self.distance[i][self.n]);
                }
            }
        }
        writeln!(self.best[0]);
    }

    fn main(&mut self) {
        assign(INPUT, "input.txt");
        reset(INPUT);
        assign(OUTPUT, "output.txt");
        rewrite(OUTPUT);
        read!(self.n);
        match std::env::args().next().unwrap_or_default() {
            name if name.ends_with("integers") => self.integers(),
            name if name.ends_with("reals") => self.reals(),
            _ => self.arrays(),
        }
        close(OUTPUT);
    }
}

fn main() {
    run(Program::main)
}
