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
//! the bound with a few additions and look-ups. Unsolvable puzzles are told by parity.
//!
//! **Cost:** exponential in the moves, but a few thousand boards for the longest.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};
use puzzle::{Board, Moves};

const MOST_MOVES: usize = 31;

/// The walking puzzle sees a board by lines: rows only, or columns only. Its state's *code* has
/// two bits for how many tiles of each line belong in each line, then the blank's line. The last
/// line, and the tiles that belong in it, follow from the rest and weigh nothing.
const TILE_WEIGHT: [[u16; 3]; 3] = [[1, 4, 0], [16, 64, 0], [0, 0, 0]];
const BLANK_WEIGHT: u16 = 256;
const CODES: usize = 1024;

#[derive(Clone, Copy)]
struct Node {
    /// Four bits for each cell's tile.
    state: u64,
    /// The code by rows, plus `CODES` times the code by columns.
    codes: u32,
    blank: u8,
    moves: Moves,
}

/// The listing's globals. Its `List` holds the boards of the path; ours, their blanks' cells.
struct Search {
    target: u64,
    list: [u8; MOST_MOVES + 1],
    best: usize,
    /// What each tile adds to `codes` when it stands in each cell.
    weight: [[u32; 9]; 9],
    /// The moves from each code to the target's, by rows and by columns.
    distance: [[u8; CODES]; 2],
}

/// Solves the walking puzzle for a target with its blank in this line, breadth first.
fn walking_distances(blank_line: usize) -> [u8; CODES] {
    let mut counts = [[3u8, 0, 0], [0, 3, 0], [0, 0, 3]];
    counts[blank_line][blank_line] = 2;
    let tiles: u16 =
        (0..3).map(|line| u16::from(counts[line][line]) * TILE_WEIGHT[line][line]).sum();
    let mut queue = Vec::with_capacity(105);
    queue.push((tiles + BLANK_WEIGHT * blank_line as u16, counts));
    let mut distance = [u8::MAX; CODES];
    distance[usize::from(queue[0].0)] = 0;
    let mut closed = 0;
    while let Some(&(code, counts)) = queue.get(closed) {
        let blank = usize::from(code / BLANK_WEIGHT);
        for line in (0..3).filter(|&line| line + 1 == blank || line == blank + 1) {
            for home in (0..3).filter(|&home| counts[line][home] > 0) {
                let tiles =
                    code % BLANK_WEIGHT + TILE_WEIGHT[blank][home] - TILE_WEIGHT[line][home];
                let new_code = tiles + BLANK_WEIGHT * line as u16;
                if distance[usize::from(new_code)] == u8::MAX {
                    distance[usize::from(new_code)] = distance[usize::from(code)] + 1;
                    let mut new_counts = counts;
                    new_counts[line][home] -= 1;
                    new_counts[blank][home] += 1;
                    queue.push((new_code, new_counts));
                }
            }
        }
        closed += 1;
    }
    distance
}

fn weights(target: &Board) -> [[u32; 9]; 9] {
    let mut weights = [[0; 9]; 9];
    for (home, &tile) in target.iter().enumerate() {
        let by_line = |line: usize, home_line: usize| match tile {
            0 => u32::from(BLANK_WEIGHT) * line as u32,
            _ => u32::from(TILE_WEIGHT[line][home_line]),
        };
        for (cell, weight) in weights[usize::from(tile)].iter_mut().enumerate() {
            *weight = by_line(cell / 3, home / 3) + CODES as u32 * by_line(cell % 3, home % 3);
        }
    }
    weights
}

/// The target is at least this many moves away.
fn moves_needed(search: &Search, node: Node) -> usize {
    let (rows, columns) = (node.codes as usize % CODES, node.codes as usize / CODES);
    usize::from(search.distance[0][rows] + search.distance[1][columns])
}

fn get_info(input: &mut Input) -> (Board, Board) {
    puzzle::read_boards(input)
}

fn same(first: u64, second: u64) -> bool {
    first == second
}

/// Whether a move is possible and leads off the path. The listing compares the new board with the
/// whole path. We only leave out the move back: a longer loop is never part of a shortest path.
fn not_appear(node: Node, direction: usize) -> bool {
    node.moves.contains(direction)
}

/// The listing's `Move`.
fn move_blank(search: &Search, node: Node, direction: usize) -> Node {
    let (blank, moves) = puzzle::step(node.blank, direction);
    let (old, new) = (usize::from(node.blank), usize::from(blank));
    let tile = (node.state >> (4 * new)) & 15;
    let (of_tile, of_blank) = (&search.weight[tile as usize], &search.weight[0]);
    let codes = node.codes + of_tile[old] + of_blank[new] - of_tile[new] - of_blank[old];
    Node { state: node.state ^ (tile << (4 * new)) ^ (tile << (4 * old)), codes, blank, moves }
}

fn get_out_info(output: &mut Output, source: &Board, path: &[u8]) {
    output.text("total = ").number(path.len() as u64 - 1, 0).text("\n");
    puzzle::write_boards(output, *source, path);
}

/// Returns whether the target is within `search.best` moves, `open` of them already made.
fn recursive(search: &mut Search, open: usize, node: Node) -> bool {
    search.list[open] = node.blank;
    if same(node.state, search.target) {
        return true;
    }
    for direction in 0..4 {
        if not_appear(node, direction) {
            let new = move_blank(search, node, direction);
            if open + moves_needed(search, new) < search.best && recursive(search, open + 1, new) {
                return true;
            }
        }
    }
    false
}

/// The listing's `Main`. Returns the blank's cell on each board of the path.
fn solve(source: &Board, target: &Board) -> Vec<u8> {
    let pack =
        |board: &Board| board.iter().rev().fold(0, |state, &tile| (state << 4) | u64::from(tile));
    let home = usize::from(puzzle::blank_cell(target));
    let mut search = Search {
        target: pack(target),
        list: [0; MOST_MOVES + 1],
        best: 0,
        weight: weights(target),
        distance: [walking_distances(home / 3), walking_distances(home % 3)],
    };
    let codes = (0..9).map(|cell| search.weight[usize::from(source[cell])][cell]).sum();
    let blank = puzzle::blank_cell(source);
    let root = Node { state: pack(source), codes, blank, moves: Moves::all(blank) };
    search.best = moves_needed(&search, root);
    while !recursive(&mut search, 0, root) {
        // On a chessboard the blank changes colour at each move, so odd and even never mix.
        search.best += 2;
    }
    search.list[..=search.best].to_vec()
}

fn main() {
    let mut input = Input::open(INPUT_FILE);
    let (source, target) = get_info(&mut input);
    let path = puzzle::is_solvable(&source, &target).then(|| solve(&source, &target));
    input.answer(OUTPUT_FILE, |output| match path {
        Some(path) => get_out_info(output, &source, &path),
        None => {
            output.text("No answer\n");
        }
    });
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: puzzle judge

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod puzzle {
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
}

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod judge {
    //! Reads words and numbers from the input file, or from standard input when there is no
    //! such file. Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, Read, Write};
    use std::ops::RangeInclusive;
    use std::{mem, process, str};

    /// All text passes through one small buffer, because fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LARGEST_INPUT: u64 = 1 << 30;
    /// Words are cut at this length, and a word that was cut is refused.
    const LONGEST_WORD: usize = 40;

    pub struct Input {
        name: String,
        is_file: bool,
        source: io::Take<Box<dyn Read>>,
        buffer: Vec<u8>,
        position: usize,
        pub line: usize,
    }

    impl Input {
        pub fn open(name: &str) -> Input {
            let is_file = fs::symlink_metadata(name).is_ok();
            let (name, source): (String, Box<dyn Read>) = if is_file {
                (name.to_string(), Box::new(or_stop(name, File::open(name))))
            } else {
                (format!("standard input (no {})", name), Box::new(io::stdin()))
            };
            let (source, buffer) = (source.take(u64::MAX), Vec::with_capacity(CHUNK));
            Input { name, is_file, source, buffer, position: 0, line: 1 }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.buffer.len() < self.position + 2 * LONGEST_WORD && self.source.limit() > 0 {
                    self.refill();
                }
                let rest = &self.buffer[self.position..];
                match separator_length(rest) {
                    0 => break,
                    length => self.position += length,
                }
                self.line += usize::from(rest[0] == b'\r' || rest[0] == b'\n');
            }
            let rest = &self.buffer[self.position..];
            let most = rest.len().min(LONGEST_WORD + 3);
            let is_cut = |end: usize| end >= LONGEST_WORD && rest[end] >> 6 != 0b10; // Between characters.
            &rest[..(0..most)
                .find(|&end| separator_length(&rest[end..]) > 0 || is_cut(end))
                .unwrap_or(most)]
        }

        fn refill(&mut self) {
            self.buffer.drain(..mem::take(&mut self.position));
            let mut chunk = (&mut self.source).take((CHUNK - self.buffer.len()) as u64);
            or_stop(&self.name, chunk.read_to_end(&mut self.buffer));
            let mut size = u64::MAX - self.source.limit();
            if self.buffer.len() < CHUNK {
                self.source.set_limit(0); // A terminal would wait for a second end.
            } else {
                let path = if self.is_file { &self.name } else { "/dev/stdin" };
                size = fs::metadata(path).map_or(size, |file| size.max(file.len()));
            }
            if size > LARGEST_INPUT {
                stop(&self.name, "the input is over 1 GiB");
            }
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
                _ => "bytes that are not UTF-8 text".to_string(), // UTF-16 is full of NULs.
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        #[inline(always)]
        pub fn number(&mut self, range: RangeInclusive<i64>, what: impl Fn() -> String) -> i64 {
            let (least, most) = range.into_inner();
            // A shortcut for short numbers between plain separators; `word` takes all the rest.
            while let Some(bytes) = self.buffer.get(self.position..self.position + 9) {
                self.line += usize::from(bytes[0] == b'\n');
                match (bytes[0], bytes[1]) {
                    (b' ' | b'\n' | b'\t' | b',', _) | (b'\r', b'\n') => self.position += 1,
                    _ => break,
                }
                if let Some((value, length)) = short_number(&bytes[1..], least < 0) {
                    if least <= value && value <= most {
                        self.position += length;
                        return value;
                    }
                }
            }
            let in_range = move |&value: &i64| least <= value && value <= most;
            let parse = move |word: &str| word.parse().ok().filter(in_range);
            self.word(parse, move || format!("{} ({} to {})", what(), least, most))
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// The only way to an `Output`: the old answer stays until nothing more can be refused.
        pub fn answer(mut self, name: &'static str, write: impl FnOnce(&mut Output)) {
            let has_more = !self.peek().is_empty();
            let file = self.is_file.then(|| or_stop(name, File::create(name)));
            self.buffer.clear();
            let mut output = Output { name, file, buffer: self.buffer };
            write(&mut output);
            output.flush();
            if has_more {
                let note = "ignored what follows the complete input";
                let _ = writeln!(io::stderr(), "{}:{}: {}", self.name, self.line, note);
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

        /// Pascal's `write(value:width)`, for up to 19 digits and columns.
        #[inline]
        pub fn number(&mut self, mut value: u64, width: usize) -> &mut Output {
            let (mut digits, mut limit) = (1, 10);
            while value >= limit {
                digits += 1;
                limit *= 10;
            }
            let end = self.text([b' '; 19]).buffer.len() - 19 + width.max(digits);
            self.buffer.truncate(end);
            for digit in self.buffer[end - digits..].iter_mut().rev() {
                *digit = b'0' + (value % 10) as u8;
                value /= 10;
            }
            self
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

    #[inline(always)]
    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'-'..=b'9', ..] => 0,
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, wide space
            _ => 0,
        }
    }

    /// The value and length of a number that ends within these eight bytes, parsed all at once.
    #[inline(always)]
    fn short_number(bytes: &[u8], may_be_negative: bool) -> Option<(i64, usize)> {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let mut eight = [0; 8];
        eight.copy_from_slice(bytes);
        let packed = u64::from_le_bytes(eight);
        let below_minus = packed.wrapping_sub(EACH * b'-' as u64) & (EACH * 0x80);
        let length = (below_minus | (1 << 63)).trailing_zeros() as usize / 8;
        let sign = i64::from(may_be_negative && bytes[0] == b'-');
        if length <= sign as usize || !matches!(bytes[length], b' ' | b'\n' | b'\r' | b'\t' | b',') {
            return None;
        }
        // Adding 3 turns a minus sign into a leading zero. Then neighbours are joined, thrice.
        let digits = (packed.wrapping_add(3 * sign as u64) ^ (EACH * 0x30)) << (64 - 8 * length);
        let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_FFFF_0000_FFFF;
        let value = (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as i64;
        let all_below_ten = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80) == 0;
        all_below_ten.then(|| ((value ^ -sign) + sign, length))
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
