//! The same puzzles as for the breadth-first search.
#[path = "../8no_bfs/gen.rs"]
mod puzzles;

fn main() {
    puzzles::main()
}
