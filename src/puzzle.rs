//! What the two eight-puzzle programs share: the board's text, its moves and its parity.

use super::judge::{Input, Output};

/// Nine tiles in row order. The blank is 0.
pub type Board = [u8; 9];

/// The listing's `Dir` as steps between cells: down, up, right, left. This order decides
/// which of several shortest paths is printed.
pub const DIRECTIONS: [isize; 4] = [3, -3, 1, -1];

/// The cell next to `cell` in a direction, unless the edge of the board is there.
#[inline]
pub fn neighbour(cell: usize, direction: usize) -> Option<usize> {
    const CELLS_THAT_CAN: [u16; 4] = [0b000_111_111, 0b111_111_000, 0b011_011_011, 0b110_110_110];
    let can_move = (CELLS_THAT_CAN[direction] >> cell) & 1 == 1;
    can_move.then(|| (cell as isize + DIRECTIONS[direction]) as usize)
}

pub fn blank_cell(board: &Board) -> usize {
    board.iter().take_while(|&&tile| tile != 0).count()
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

pub fn write_board(output: &mut Output, board: &Board) {
    for row in board.chunks(3) {
        for tile in row {
            output.text([b'0' + tile, b' ']);
        }
        output.text("\n");
    }
    output.text("\n");
}
