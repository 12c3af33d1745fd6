//! What the two eight-puzzle listings have in common.
use crate::array;
use crate::pascal::{self, *};

pub type T8No = array![Small [1..=3, 1..=3] of i16, margin 0];

pub const DIR: array![Small [1..=4, 1..=2] of i16, margin 0] =
    Array::constant([1, 0, -1, 0, 0, 1, 0, -1]);

/// One half of `GetInfo`.
pub fn read_board(board: &mut T8No) {
    for i in 1..=3 {
        for j in 1..=3 {
            board[(i, j)] = read();
        }
    }
    // Not in the listings, which answer a misread board with nonsense.
    let has = |tile| (1..=3).any(|i| (1..=3).any(|j| board[(i, j)] == tile));
    assert!((0..=8).all(has), "a board is the numbers 0 to 8 with spaces between them");
}

pub fn same(a: &T8No, b: &T8No) -> bool {
    for i in 1..=3 {
        for j in 1..=3 {
            if a[(i, j)] != b[(i, j)] {
                return false;
            }
        }
    }
    true
}
