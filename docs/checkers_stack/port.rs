//! The port of `ref.pas`, under its names.
#[path = "../../src/pascal/mod.rs"]
mod pascal;
use pascal::*;

const MAX_DEPTH: i64 = 10;
const START: &str = "0---+++";
const GOAL: &str = "+++---0";

record! { Frame { row: Str<7>, offset: Integer } }
record! { Program { stack: array![[0..=MAX_DEPTH] of Frame], top: Integer, gap: Integer } }

impl Program {
    fn is_on_path(&self, depth: Integer) -> bool {
        let mut result = false;
        for i in to(0, depth - 1) {
            if self.stack[i].row == self.stack[depth].row {
                result = true;
            }
        }
        result
    }

    fn draw(&self) {
        writeln!();
        writeln!("Start: ", START);
        for i in to(1, self.top) {
            writeln!("Step No.", i, ": ", self.stack[i].row);
        }
        writeln!("End");
        halt(0);
    }

    fn main(&mut self) {
        self.stack[0].row = string(START);
        self.stack[0].offset = integer(-4);
        loop {
            inc!(self.stack[self.top].offset);
            self.gap = integer(pos("0", &self.stack[self.top].row));
            if self.top == MAX_DEPTH || self.stack[self.top].offset > 3 {
                dec!(self.top);
            } else if self.stack[self.top].offset != 0
                && matches!((self.gap + self.stack[self.top].offset).value(), 1..=7)
            {
                self.stack[self.top + 1] = self.stack[self.top].clone();
                let with = &mut self.stack[self.top + 1];
                with.row[self.gap] = with.row[self.gap + with.offset];
                with.row[self.gap + with.offset] = b'0';
                with.offset = integer(-4);
                if !self.is_on_path(integer(self.top + 1)) {
                    inc!(self.top);
                }
                if self.stack[self.top].row == GOAL {
                    self.draw();
                }
            }
            if self.top < 0 {
                break;
            }
        }
        writeln!("NoWay");
    }
}

fn main() {
    run(Program::main)
}
