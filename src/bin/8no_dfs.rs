//! # The eight puzzle, depth first
//!
//! Eight tiles and a blank lie on a 3 x 3 board. A move slides a tile into the blank.
//! Find the fewest moves from one board to another.
//!
//! **Input:** the start board and the target board, nine tiles each, 0 for the blank.
//! **Output:** `total = N` and the N + 1 boards, or `No answer`.
//!
//! **Idea.** The listing tries every path of up to 14 moves. We raise the limit until a path
//! is found, and leave a branch as soon as it cannot arrive within the limit. Moves are tried
//! in the listing's order, so the first path found is the listing's.
//!
//! The bound is the *walking distance*. Forget the columns and keep only how many tiles in
//! each row belong in each row: that puzzle has 105 states, so we solve it outright first. It
//! bounds the up and down moves, and its twin for columns bounds the rest. A move updates
//! the bound with one addition and one look-up. Unsolvable puzzles are told by parity.
//!
//! **Cost:** exponential in the moves, but a few thousand boards for the longest; 2 KB.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};
use puzzle::Board;

const MOST_MOVES: usize = 31;

/// The puzzle seen by lines: rows only, or columns only. A state's code has two bits for how
/// many tiles of each line belong in each line, and two for the blank's line. The last line
/// and the tiles that belong in it follow from the rest, and weigh nothing.
struct Walk {
    /// What each tile adds to the code when it stands in each cell.
    weight: [[u16; 9]; 9],
    /// The moves from each code to the target's.
    distance: [u8; 1024],
}

const WEIGHT: [[u16; 3]; 3] = [[1, 4, 0], [16, 64, 0], [0, 0, 0]];
const BLANK_WEIGHT: u16 = 256;

impl Walk {
    fn new(target: &Board, line_of: fn(usize) -> usize) -> Walk {
        let mut walk = Walk { weight: [[0; 9]; 9], distance: [u8::MAX; 1024] };
        let mut counts = [[0u8; 3]; 3];
        for (home, &tile) in target.iter().enumerate() {
            counts[line_of(home)][line_of(home)] += u8::from(tile != 0);
            for (cell, weight) in walk.weight[usize::from(tile)].iter_mut().enumerate() {
                let line = line_of(cell);
                *weight = if tile == 0 {
                    BLANK_WEIGHT * line as u16
                } else {
                    WEIGHT[line][line_of(home)]
                };
            }
        }
        let mut queue = Vec::with_capacity(105);
        queue.push((walk.code(target), counts));
        walk.distance[usize::from(queue[0].0)] = 0;
        let mut closed = 0;
        while let Some(&(code, counts)) = queue.get(closed) {
            let blank = usize::from(code / BLANK_WEIGHT);
            for line in (0..3).filter(|&line| line + 1 == blank || line == blank + 1) {
                for home in (0..3).filter(|&home| counts[line][home] > 0) {
                    let rest = code % BLANK_WEIGHT + WEIGHT[blank][home] - WEIGHT[line][home];
                    let new_code = rest + BLANK_WEIGHT * line as u16;
                    if walk.distance[usize::from(new_code)] == u8::MAX {
                        walk.distance[usize::from(new_code)] = walk.distance[usize::from(code)] + 1;
                        let mut new_counts = counts;
                        new_counts[line][home] -= 1;
                        new_counts[blank][home] += 1;
                        queue.push((new_code, new_counts));
                    }
                }
            }
            closed += 1;
        }
        walk
    }

    fn code(&self, board: &Board) -> u16 {
        (0..9).map(|cell| self.weight[usize::from(board[cell])][cell]).sum()
    }
}

#[derive(Clone, Copy)]
struct Node {
    blank: usize,
    /// The board's code by rows and by columns.
    codes: [u16; 2],
}

/// The listing's globals. It keeps every board of the path; we keep one, and the blank's cells.
struct Search {
    board: Board,
    list: [usize; MOST_MOVES + 2],
    best: usize,
    walks: [Walk; 2],
}

fn get_info(input: &mut Input) -> (Board, Board) {
    puzzle::read_boards(input)
}

/// The listing's `Same(state, Target)` is this being 0.
fn moves_needed(search: &Search, node: Node) -> usize {
    let distance = |axis: usize| search.walks[axis].distance[usize::from(node.codes[axis]) % 1024];
    usize::from(distance(0) + distance(1))
}

/// The listing compares the board with the whole path. We only forbid undoing the last move:
/// a path with a longer loop is never within the limit.
fn not_appear(search: &Search, open: usize, new: Node) -> bool {
    open == 0 || new.blank != search.list[open - 1]
}

/// The listing's `Move`.
#[inline(always)]
fn move_blank(search: &Search, node: Node, direction: usize) -> Option<Node> {
    let blank = puzzle::neighbour(node.blank, direction)?;
    let (axis, tile) = (direction / 2, usize::from(search.board[blank]));
    let weight = &search.walks[axis].weight;
    let mut codes = node.codes;
    codes[axis] += weight[tile][node.blank] + weight[0][blank];
    codes[axis] -= weight[tile][blank] + weight[0][node.blank];
    Some(Node { blank, codes })
}

fn get_out_info(output: &mut Output, source: &Board, list: &[usize]) {
    output.text("total = ").number(list.len() as u64 - 1, 0).text("\n");
    let mut board = *source;
    for &blank in list {
        let old_blank = puzzle::blank_cell(&board);
        board.swap(old_blank, blank);
        puzzle::write_board(output, &board);
    }
}

/// Returns whether the target is within `search.best` moves, `open` of them already made.
fn recursive(search: &mut Search, open: usize, node: Node) -> bool {
    search.list[open] = node.blank;
    if moves_needed(search, node) == 0 {
        return true;
    }
    for direction in 0..4 {
        if let Some(new) = move_blank(search, node, direction) {
            if not_appear(search, open, new) && open + moves_needed(search, new) < search.best {
                search.board.swap(node.blank, new.blank);
                if recursive(search, open + 1, new) {
                    return true;
                }
                search.board.swap(node.blank, new.blank);
            }
        }
    }
    false
}

/// The listing's `Main`. Returns the blank's cell on each board of the path.
fn solve(source: &Board, target: &Board) -> Vec<usize> {
    let walks = [Walk::new(target, |cell| cell / 3), Walk::new(target, |cell| cell % 3)];
    let codes = [walks[0].code(source), walks[1].code(source)];
    let root = Node { blank: puzzle::blank_cell(source), codes };
    let mut search = Search { board: *source, list: [0; MOST_MOVES + 2], best: 0, walks };
    search.best = moves_needed(&search, root);
    while !recursive(&mut search, 0, root) {
        // The blank changes colour on a chessboard at each move, so odd and even never mix.
        search.best += 2;
    }
    search.list[..=search.best].to_vec()
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let (source, target) = get_info(&mut input);
    input.answer(OUTPUT_FILE, |output| {
        if puzzle::is_solvable(&source, &target) {
            get_out_info(output, &source, &solve(&source, &target));
        } else {
            output.text("No answer\n");
        }
    });
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: puzzle judge

#[rustfmt::skip]
#[allow(dead_code)]
mod puzzle {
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
}

#[rustfmt::skip]
#[allow(dead_code)]
mod judge {
    //! Reads words and numbers from the input file, or from standard input when there is no
    //! such file. Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, Read, Write};
    use std::ops::RangeInclusive;
    use std::{process, str};

    /// Input and output pass through one small buffer: fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LARGEST_INPUT: u64 = 1 << 30;
    /// Words are cut here. No valid word is this long, so a cut one is always refused.
    const LONGEST_WORD: usize = 40;

    pub struct Input {
        name: String,
        is_file: bool,
        source: io::Take<Box<dyn Read>>,
        ended: bool,
        buffer: Vec<u8>,
        position: usize,
        pub line: usize,
    }

    impl Input {
        pub fn open(name: &str) -> Input {
            let (name, is_file, source): (_, _, Box<dyn Read>) = match fs::symlink_metadata(name) {
                Ok(file) if file.len() > LARGEST_INPUT => stop(name, "the input is over 1 GiB"),
                Ok(_) => (name.to_string(), true, Box::new(or_stop(name, File::open(name)))),
                Err(_) => (format!("standard input (no {})", name), false, Box::new(io::stdin())),
            };
            let (source, buffer) = (source.take(LARGEST_INPUT + 1), Vec::with_capacity(CHUNK));
            Input { name, is_file, source, ended: false, buffer, position: 0, line: 1 }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.buffer.len() < self.position + 2 * LONGEST_WORD && !self.ended {
                    self.buffer.drain(..self.position);
                    let mut chunk = (&mut self.source).take((CHUNK - self.buffer.len()) as u64);
                    or_stop(&self.name, chunk.read_to_end(&mut self.buffer));
                    self.position = 0;
                    self.ended = self.buffer.len() < CHUNK;
                    if self.source.limit() == 0 {
                        stop(&self.name, "the input is over 1 GiB");
                    }
                }
                match separator_length(&self.buffer[self.position..]) {
                    0 => break,
                    length => {
                        self.line += matches!(self.buffer[self.position], b'\r' | b'\n') as usize;
                        self.position += length;
                    }
                }
            }
            let rest = &self.buffer[self.position..];
            let longest = rest.len().min(LONGEST_WORD);
            &rest[..(0..longest).find(|&end| separator_length(&rest[end..]) > 0).unwrap_or(longest)]
        }

        /// Reads a word with `parse`. If that fails, the refusal says `what` was expected.
        pub fn word<T>(&mut self, parse: impl Fn(&str) -> Option<T>, what: impl Fn() -> String) -> T {
            let found = match str::from_utf8(self.peek()) {
                Ok("") => "the end of the input".to_string(),
                Ok(word) if !word.contains('\0') => match parse(word) {
                    Some(value) if word.len() < LONGEST_WORD => {
                        self.position += word.len();
                        return value;
                    }
                    _ => format!("{:?}", word),
                },
                _ => "bytes that are not UTF-8 text".to_string(),
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        #[inline(always)]
        pub fn number(&mut self, range: RangeInclusive<i64>, what: impl Fn() -> String) -> i64 {
            let (least, most) = range.into_inner();
            if let Some(bytes) = self.buffer.get(self.position..self.position + 10) {
                let start = 1 + bytes.starts_with(b"\r\n") as usize;
                if let (b' ' | b'\n', Some((value, length))) =
                    (bytes[start - 1], short_number(&bytes[start..]))
                {
                    if least <= value && value <= most {
                        self.line += (bytes[start - 1] == b'\n') as usize;
                        self.position += start + length;
                        return value;
                    }
                }
            }
            let parse =
                move |word: &str| word.parse().ok().filter(|value| (least..=most).contains(value));
            self.word(parse, move || format!("{} ({} to {})", what(), least, most))
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// Opens the output only now, when nothing can be refused any more.
        pub fn answer(mut self, name: &'static str, write: impl FnOnce(&mut Output)) {
            let has_more = !self.peek().is_empty();
            let file = self.is_file.then(|| or_stop(name, File::create(name)));
            self.buffer.clear();
            let mut output = Output { name, file, buffer: self.buffer };
            write(&mut output);
            output.flush();
            if has_more {
                let _ = writeln!(
                    io::stderr(),
                    "{}:{}: ignored what follows the complete input",
                    self.name,
                    self.line
                );
            }
        }
    }

    pub struct Output {
        name: &'static str,
        file: Option<File>,
        buffer: Vec<u8>,
    }

    impl Output {
        #[inline]
        pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Output {
            if self.buffer.len() + text.as_ref().len() > CHUNK {
                self.flush();
            }
            self.buffer.extend_from_slice(text.as_ref());
            self
        }

        /// Pascal's `write(value:width)`, for a width of up to 20.
        pub fn number(&mut self, mut value: u64, width: usize) -> &mut Output {
            let (mut digits, mut start) = ([b' '; 20], 20);
            while value > 0 || start == 20 {
                start -= 1;
                digits[start] = b'0' + (value % 10) as u8;
                value /= 10;
            }
            self.text(&digits[start.min(20 - width)..])
        }

        fn flush(&mut self) {
            if let Some(file) = &mut self.file {
                if let Err(error) = file.write_all(&self.buffer) {
                    let _ = file.set_len(0); // Half an answer could pass for a whole one.
                    stop(self.name, &error.to_string());
                }
            } else {
                let written = io::stdout().write_all(&self.buffer).and(io::stdout().flush());
                or_stop("standard output", written);
            }
            self.buffer.clear();
        }
    }

    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, ideographic space
            _ => 0,
        }
    }

    /// The value and length of a number of up to seven characters, all parsed at once in a `u64`.
    #[inline(always)]
    fn short_number(bytes: &[u8]) -> Option<(i64, usize)> {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        let mut eight = [0; 8];
        eight.copy_from_slice(&bytes[..8]);
        let packed = u64::from_le_bytes(eight);
        // Digits and the minus sign have bit 0x10 or 0x04 and bit 0x20
        let length =
            (packed.wrapping_sub(EACH_BYTE * 0x21) & (EACH_BYTE * 0x80)).trailing_zeros() as usize / 8;
        let negative = (bytes[0] == b'-') as u64;
        if length <= negative as usize || length > 7 || !matches!(bytes[length], b' ' | b'\n' | b'\r') {
            return None;
        }
        let digits = (packed.wrapping_add(3 * negative) ^ (EACH_BYTE * 0x30)) << (64 - 8 * length);
        if (digits.wrapping_add(EACH_BYTE * 0x76) | digits) & (EACH_BYTE * 0x80) != 0 {
            return None;
        }
        let pairs = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
        let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64;
        Some((if negative == 1 { -value } else { value }, length))
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
