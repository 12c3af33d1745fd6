//! What the two eight-puzzle listings have in common, on the porting kit.
use super::pascal::*;
use crate::{array, read};

pub type T8No = array![[1..=3, 1..=3] of Integer];

pub fn dir() -> array![[1..=4, 1..=2] of Integer] {
    Array::of([[1, 0], [-1, 0], [0, 1], [0, -1]].map(|step| Array::of(step.map(integer))))
}

/// One half of `GetInfo`.
pub fn read_board(board: &mut T8No) {
    for i in to(1, 3) {
        for j in to(1, 3) {
            read!(board[i][j]);
        }
    }
    // Not in the listings, which answer a misread board with nonsense.
    let has = |tile| to(1, 3).any(|i| to(1, 3).any(|j| board[i][j] == tile));
    assert!(to(0, 8).all(has), "a board is the numbers 0 to 8 with spaces between them");
}

pub fn same(a: &T8No, b: &T8No) -> bool {
    for i in to(1, 3) {
        for j in to(1, 3) {
            if a[i][j] != b[i][j] {
                return false;
            }
        }
    }
    true
}
