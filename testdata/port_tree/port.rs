//! The port of `ref.pas`, under its names.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const MAX_NODES: i64 = 100_000;
const MAX_EDGES: i64 = 249;

type ByNode = array![[1..=MAX_NODES] of Longint];
record! {
    Program {
        lightest: array![[1..=MAX_NODES, 0..=MAX_EDGES] of Longint],
        first: ByNode,
        next: ByNode,
        weight: ByNode,
        size: ByNode,
        n: Longint,
        k: Longint,
        spread: Longint,
        seed: Longint,
        hash: Longint,
        father: Longint,
    }
}

impl Program {
    fn draw(&mut self, limit: Longint) -> Longint {
        self.seed = longint(self.seed * 1103515245 + 12345);
        longint(shr(self.seed, 8) % limit)
    }

    fn visit(&mut self, node: Longint) {
        self.size[node] = longint(1);
        self.lightest[node][0] = longint(0);
        let mut child = self.first[node];
        while child != 0 {
            self.visit(child);
            inc!(self.size[node], self.size[child]);
            for edges in to(1, self.k) {
                if self.lightest[child][edges - 1] + self.weight[child] < self.lightest[node][edges]
                {
                    self.lightest[node][edges] =
                        longint(self.lightest[child][edges - 1] + self.weight[child]);
                }
            }
            child = self.next[child];
        }
        self.hash = longint((self.hash * self.hash + self.size[node]) % 1000000007);
    }

    fn main(&mut self) {
        read!(self.n, self.k, self.spread, self.seed);
        fillchar!(self.lightest, sizeof(&self.lightest), 0x3f);
        for i in to(2, self.n) {
            self.father = longint(i - 1 - self.draw(self.spread));
            if self.father < 1 {
                self.father = longint(1);
            }
            self.weight[i] = self.draw(longint(1000));
            self.next[i] = self.first[self.father];
            self.first[self.father] = i;
        }
        self.visit(longint(1));
        writeln!(self.lightest[1][self.k], " ", self.hash);
    }
}

fn main() {
    // Built without optimisation, 100,000 calls need more than the usual 8 MB.
    run_with_stack(64, Program::main)
}
