//! What the two eight-puzzle programs share: the board's text, its moves and its parity.

use super::judge::{Input, Output};
use std::io::{self, Write};

/// Nine tiles in row order. The blank is 0.
pub type Board = [u8; 9];

/// Where the blank can go from each cell, in the order of the listing's `Dir`: down, up, right,
/// left. This order decides which of several shortest paths is printed.
#[rustfmt::skip]
pub const NEIGHBOURS: [&[usize]; 9] = [
    &[3, 1],    &[4, 2, 0],    &[5, 1],
    &[6, 0, 4], &[7, 1, 5, 3], &[8, 2, 4],
    &[3, 7],    &[4, 8, 6],    &[5, 7],
];

pub fn cell_of(board: &Board, tile: u8) -> usize {
    board.iter().take_while(|&&other| other != tile).count()
}

/// Read the tiles row by row, and count the pairs that are out of order. A sideways move
/// changes none, and a move up or down takes a tile past two others, so the count stays even or
/// stays odd. Two boards can be reached from each other exactly if their counts agree in this.
pub fn is_solvable(source: &Board, target: &Board) -> bool {
    let inversions = |board: &Board| -> usize {
        let smaller_after =
            |cell| board[cell..].iter().filter(move |&&tile| 0 < tile && tile < board[cell]);
        (0..9).map(|cell: usize| smaller_after(cell).count()).sum()
    };
    inversions(source) % 2 == inversions(target) % 2
}

/// Reads the start board and, if `COUNT` is 2, the target board. Tiles may be run together.
pub fn read_boards<const COUNT: usize>(input: &mut Input) -> [Board; COUNT] {
    const NAMES: [&str; 2] = ["start", "target"];
    let too_many = format!("the {} board has more than nine tiles", NAMES[COUNT - 1]);
    let (mut boards, mut count) = ([[0; 9]; COUNT], 0);
    while count < 9 * COUNT {
        let what = || format!("cell {} of the {} board (0 to 8)", count % 9 + 1, NAMES[count / 9]);
        for tile in input.word(parse_tiles, what) {
            let (board, cell) = (count / 9, count % 9);
            if board == COUNT {
                input.refuse(&too_many);
            }
            if boards[board][..cell].contains(&tile) {
                input.refuse(&format!("tile {} appears twice in the {} board", tile, NAMES[board]));
            }
            boards[board][cell] = tile;
            count += 1;
        }
    }
    // A bare number after the last tile may mean that all the tiles were read one cell late.
    let is_bare = input.rest_of_line().all(|byte| b"0123456789 \t,;".contains(&byte));
    if is_bare && input.rest_of_line().any(|byte| byte.is_ascii_digit()) {
        input.refuse(&too_many);
    }
    boards
}

fn parse_tiles(word: &str) -> Option<Vec<u8>> {
    let tiles = match word.as_bytes() {
        [b'+', rest @ ..] if !rest.is_empty() => rest,
        padded @ [b'0', _] => &padded[1..], // Pascal reads 07 as the one tile 7.
        tiles => tiles,
    };
    let parse = |tile: &u8| match tile {
        b'x' | b'X' => Some(0),
        b'0'..=b'8' => Some(tile - b'0'),
        _ => None,
    };
    tiles.iter().map(parse).collect()
}

pub fn write_boards(output: &mut Output, boards: &[Board]) -> io::Result<()> {
    for board in boards {
        for row in board.chunks(3) {
            writeln!(output, "{} {} {} ", row[0], row[1], row[2])?;
        }
        writeln!(output)?;
    }
    Ok(())
}
