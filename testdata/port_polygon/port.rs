//! The port of `ref.pas`, under its names.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

record! { Point { x: Real, y: Real } }
record! {
    Program {
        corners: array![[0..=1000] of Point],
        centre: Point,
        area: Real,
        perimeter: Real,
        piece: Real,
        low: Real,
        high: Real,
        middle: Real,
        n: Integer,
    }
}

fn distance(a: &Point, b: &Point) -> Real {
    sqrt(sqr(a.x - b.x) + sqr(a.y - b.y))
}

fn shift(p: &mut Point, x: Real, y: Real) {
    p.x = p.x + x;
    p.y = p.y + y;
}

impl Program {
    fn main(&mut self) {
        readln!(self.n);
        for i in to(1, self.n) {
            let with = &mut self.corners[i];
            readln!(with.x, with.y);
        }
        self.corners[0] = self.corners[self.n].clone();
        for i in to(1, self.n) {
            self.piece = self.corners[i - 1].x * self.corners[i].y
                - self.corners[i].x * self.corners[i - 1].y;
            self.area = self.area + self.piece / 2;
            self.perimeter = self.perimeter + distance(&self.corners[i - 1], &self.corners[i]);
            shift(
                &mut self.centre,
                (self.corners[i - 1].x + self.corners[i].x) * self.piece,
                (self.corners[i - 1].y + self.corners[i].y) * self.piece,
            );
        }
        writeln!("area ", (abs(self.area), 0, 2), ", about ", round(abs(self.area)));
        writeln!("perimeter ", (self.perimeter, 12, 3), self.perimeter / self.n);
        if abs(self.area) < 1e-9 {
            writeln!("flat");
            halt(0);
        }
        writeln!(
            "centroid ",
            (self.centre.x / (6 * self.area), 0, 4),
            " ",
            (self.centre.y / (6 * self.area), 0, 4)
        );
        self.high = self.perimeter;
        loop {
            self.middle = (self.low + self.high) / 2;
            if std::f64::consts::PI * self.middle * self.middle < abs(self.area) {
                self.low = self.middle;
            } else {
                self.high = self.middle;
            }
            if self.high - self.low < 1e-7 {
                break;
            }
        }
        writeln!("radius ", (self.low, 0, 3), " ", trunc(self.low));
    }
}

fn main() {
    run(Program::main)
}
