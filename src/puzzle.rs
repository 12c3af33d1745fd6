//! What the two eight-puzzle programs share: the board's text, its moves and its parity.

use super::judge::{Input, Output};

/// Nine tiles in row order. The blank is 0.
pub type Board = [u8; 9];

/// The listing's `Dir` as steps between cells: down, up, right, left. This order decides
/// which of several shortest paths is printed.
const DIRECTIONS: [i8; 4] = [3, -3, 1, -1];

/// A set of directions, one bit each, which a `for` loop takes in the listing's order.
#[derive(Clone, Copy)]
pub struct Moves(u8);

impl Moves {
    /// The moves that keep a blank in this cell on the board.
    #[inline]
    pub fn all(blank: u8) -> Moves {
        const BY_CELL: [u8; 9] =
            [0b0101, 0b1101, 0b1001, 0b0111, 0b1111, 0b1011, 0b0110, 0b1110, 0b1010];
        Moves(BY_CELL[usize::from(blank)])
    }

    pub fn contains(self, direction: usize) -> bool {
        (self.0 >> direction) & 1 == 1
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let direction = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % 4)?;
        self.0 &= self.0 - 1;
        Some(direction)
    }
}

/// The blank's cell after a move, and its moves from there, without the one that goes back.
#[inline]
pub fn step(blank: u8, direction: usize) -> (u8, Moves) {
    let cell = (blank as i8 + DIRECTIONS[direction]) as u8;
    (cell, Moves(Moves::all(cell).0 & !(1 << (direction ^ 1))))
}

pub fn blank_cell(board: &Board) -> u8 {
    board.iter().take_while(|&&tile| tile != 0).count() as u8
}

/// A move carries a tile past none or two others, so the number of pairs out of order stays
/// even or stays odd. Boards that agree in this can always be reached from each other.
pub fn is_solvable(source: &Board, target: &Board) -> bool {
    let inversions = |board: &Board| -> usize {
        let smaller_after =
            |cell| board[cell..].iter().filter(move |&&tile| 0 < tile && tile < board[cell]);
        (0..9).map(|cell: usize| smaller_after(cell).count()).sum()
    };
    inversions(source) % 2 == inversions(target) % 2
}

/// Reads the start board and the target board. Tiles may be run together.
pub fn read_boards(input: &mut Input) -> (Board, Board) {
    const NAMES: [&str; 2] = ["start", "target"];
    let (mut boards, mut count) = ([[0; 9]; 2], 0);
    while count < 18 {
        let what = || format!("cell {} of the {} board (0 to 8)", count % 9 + 1, NAMES[count / 9]);
        for tile in input.word(parse_tiles, what) {
            if count == 18 {
                input.refuse("the target board has more than nine tiles");
            }
            let (board, cell) = (count / 9, count % 9);
            if boards[board][..cell].contains(&tile) {
                input.refuse(&format!("tile {} appears twice in the {} board", tile, NAMES[board]));
            }
            boards[board][cell] = tile;
            count += 1;
        }
    }
    (boards[0], boards[1])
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

/// Writes the board with its blank moved to each cell of `path` in turn.
pub fn write_boards(output: &mut Output, mut board: Board, path: &[u8]) {
    for &blank in path {
        let old_blank = blank_cell(&board);
        board.swap(old_blank.into(), blank.into());
        for row in board.chunks(3) {
            output.text([b'0' + row[0], b' ', b'0' + row[1], b' ', b'0' + row[2], b' ', b'\n']);
        }
        output.text("\n");
    }
}
