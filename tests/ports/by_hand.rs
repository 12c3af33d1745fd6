//! A port by hand in all the notation of release 0.1, which has to go on building.
use pascal::*;

const MAX_N: i64 = 100; // const MaxN = 100;
type Row = array![[1..=MAX_N] of Longint];
record! { Point { x: Real, y: Real } }
record! {
    Program {
        a: Longint, b: Longint, x: Real, c: Char, s: ShortString, t: ShortString, f: Text,
        v: Row, w: Row, p: Point, grid: array![[-5..=5, b'a'..=b'z'] of Integer],
    }
}

fn main() {
    run(Program::main) // Flushes every file, however the program ends.
}

impl Program {
    fn main(&mut self) {}
}

// function Bump(var n: longint; step: integer): longint; begin Bump := n; inc(n, step) end;
fn bump(n: &mut Longint, step: Integer) -> Longint {
    let result = *n;
    inc!(*n, step);
    result
}

impl Program {
    // A nested procedure becomes a method, and gets the outer variables that it uses.
    fn add_to_total(&self, total: &mut Int64) {
        inc!(*total, self.a);
    }

    // A method cannot be handed `&mut` of a global. Pass a copy, and store it back.
    fn call_with_a_global(&mut self) {
        let mut b = int64(self.b);
        self.add_to_total(&mut b);
        self.b = longint(b);
    }
}

// A set variable is an array of booleans: `include(seen, c)` is `seen[c] = true`.
type CharSet = array![[0..=255] of bool];

// A pointer is an index into a pool, with 0 for nil: `p^.next` is `heap.nodes[p].next`.
record! { Node { key: Longint, next: Longint } }
record! { Heap { nodes: array![[1..=100_000] of Node], used: Longint } }

fn new(heap: &mut Heap) -> Longint {
    inc!(heap.used);
    heap.used
}

impl Program {
    fn every_statement(&mut self) {
        self.a = longint(self.b + 1);
        inc!(self.a);
        dec!(self.v[self.a], self.b);
        let _ = div(self.a, self.b);
        let _ = self.a % self.b;
        let _ = self.a / self.b;
        let _ = shl(self.a, 2);
        let _ = shr(self.a, self.b);
        let _ = self.a & 1;
        let _ = self.a | self.b;
        let _ = self.a ^ self.b;
        let _ = !self.a;
        self.x = real(0);
        self.x = self.x * self.a + 0.5;
        let _ = round(self.x);
        let _ = odd(self.a);
        let _ = max(self.a, 0);
        let _ = MAXLONGINT;
        let _ = std::f64::consts::PI;
        let _ = random(self.a);
        let _ = random_real();
        let _ = ord(self.c);
        let _ = chr(self.a);
        let _ = self.c.to_ascii_uppercase();
        self.c = chr(ord(self.c) + 1);
        if self.a == 1 && !(self.a != self.b) {
        } else {
        }
        for i in to(1, self.a) {}
        for i in downto(self.a, 1) {}
        for c in b'a'..=b'z' {}
        while self.a > 0 {}
        loop {
            if self.a > self.b {
                break;
            }
        }
        match self.a.value() {
            1 | 2 => {}
            5..=9 => {}
            _ => {}
        }
        let _ = matches!(self.c, b'a'..=b'z' | b'_');
        let with = &mut self.p;
        with.x = with.y;
        return;
        halt(0);
        self.grid[-1][self.c] = integer(0);
        self.w = self.v.clone();
        fillchar!(self.v, sizeof(&self.v), 0x7f);
        let d: array![[1..=2] of Integer] = Array::of([1, -1].map(integer));
        let (mut i, mut j, mut r): (Integer, Integer, Row) = Default::default();
        assign(INPUT, "a.in");
        reset(INPUT);
        rewrite(self.f);
        flush(self.f);
        close(self.f);
        read!(self.a, self.v[self.a]);
        readln!(self.f, self.s);
        let _ = eof(INPUT);
        let _ = eoln(self.f);
        writeln!("a = ", (self.a, 5), (self.x, 0, 2), self.x);
        write!(self.f, b"\xC8x");
        self.s = string(&self.t + "-" + self.c);
        self.s += self.c;
        let _ = ansistring("a") + self.c;
        self.s[1] = self.c;
        let _ = self.s < self.t;
        let _ = self.s == "";
        let _ = length(&self.s);
        let _ = copy(&self.s, self.a, 2);
        let _ = pos("ab", &self.s);
        self.s.delete(self.a, 1);
        self.s.insert(&self.t, self.a);
        self.s.setlength(self.a);
        val(&self.s, &mut self.a, &mut self.b);
        str((self.x, 0, 2), &mut self.s);
    }
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal

#[cfg_attr(any(), rustfmt::skip)]
#[allow(clippy::all)]
mod pascal { // Packed: read it in src/pascal.
}
