//! # The eight puzzle, breadth first
//!
//! Eight tiles and a blank lie on a 3 x 3 board. A move slides a tile into the blank.
//! Find the fewest moves from one board to another.
//!
//! **Input:** the start board and the target board, nine tiles each, 0 for the blank.
//! **Output:** `Total = N` and the N + 1 boards, or `No answer`.
//!
//! **Idea.** The listing searches from the start alone. Two searches that meet halfway visit
//! about 25,000 of the 181,440 boards at most. The forward list is in the listing's order, so
//! its first board that the backward search has seen lies on the listing's path; from there
//! we take the first move that gets nearer to the target.
//!
//! A board is packed as its tiles in reading order plus the blank's cell: a sideways move
//! leaves the tiles alone, and a node is 8 bytes. Numbering the boards makes the duplicate
//! test one bit. Unsolvable puzzles are told by parity, without a search.
//!
//! **Cost:** constant time for each board visited; 0.3 MB.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";

use judge::{Input, Output};
use puzzle::Board;

const BOARDS: usize = 181_440;

#[derive(Clone, Copy)]
struct Node {
    /// The eight tiles in reading order, each less one, four bits each, the first lowest.
    tiles: u32,
    blank: u8,
    depth: u8,
    /// Neither list gets past 16 moves, which is under 20,000 boards.
    father: u16,
}

/// The listing's globals. We keep one set for each end of the path.
struct Search {
    list: Vec<Node>,
    closed: usize,
    appeared: Vec<u32>,
}

fn get_info(input: &mut Input) -> (Board, Board) {
    puzzle::read_boards(input)
}

fn initialize(board: &Board) -> Search {
    let backwards = board.iter().rev().filter(|&&tile| tile != 0);
    let tiles = backwards.fold(0, |tiles, &tile| (tiles << 4) | u32::from(tile - 1));
    let root = Node { tiles, blank: puzzle::blank_cell(board) as u8, depth: 0, father: 0 };
    let list = Vec::with_capacity(20_000);
    let mut search = Search { list, closed: 0, appeared: vec![0; BOARDS / 32] };
    add(&mut search, root, rank(tiles));
    search
}

fn same(first: &Node, second: &Node) -> bool {
    first.tiles == second.tiles && first.blank == second.blank
}

/// Numbers the orders of the tiles from 0 to 20,159. Parity settles the last two tiles.
fn rank(tiles: u32) -> usize {
    // Four bits for each tile: how many smaller tiles are still to come.
    let mut smaller: u32 = 0x7654_3210;
    let mut rank = 0;
    for place in 0..6 {
        let shift = 4 * ((tiles >> (4 * place)) & 7);
        rank = rank * (8 - place) + ((smaller >> shift) & 7);
        smaller = smaller.wrapping_sub(0x1111_1110 << shift);
    }
    rank as usize
}

/// The listing compares the board with every board in the list.
fn not_appear(search: &Search, new: &Node, rank: usize) -> bool {
    let number = 9 * rank + usize::from(new.blank);
    (search.appeared[number / 32] >> (number % 32)) & 1 == 0
}

/// The listing's `Move`. A tile that moves up or down passes two others in reading order.
#[inline(always)]
fn move_blank(node: &Node, direction: usize) -> Option<Node> {
    let old_blank = usize::from(node.blank);
    let blank = puzzle::neighbour(old_blank, direction)?;
    let shift = 4 * blank.min(old_blank);
    let mut tiles = node.tiles;
    if direction < 2 {
        let three = (tiles >> shift) & 0xFFF;
        let turned =
            if direction == 0 { (three << 4) | (three >> 8) } else { (three >> 4) | (three << 8) };
        tiles ^= ((three ^ turned) & 0xFFF) << shift;
    }
    Some(Node { tiles, blank: blank as u8, depth: node.depth + 1, father: node.father })
}

#[inline(always)]
fn add(search: &mut Search, new: Node, rank: usize) {
    let open = search.list.len() + usize::from(not_appear(search, &new, rank));
    let number = 9 * rank + usize::from(new.blank);
    search.appeared[number / 32] |= 1 << (number % 32);
    search.list.push(new);
    search.list.truncate(open);
}

/// Returns whether a new board is one that the `other` search has seen.
fn expand(search: &mut Search, index: usize, other: &Search) -> bool {
    let node = Node { father: index as u16, ..search.list[index] };
    let node_rank = rank(node.tiles);
    let mut found = false;
    for direction in 0..4 {
        if let Some(new) = move_blank(&node, direction) {
            let new_rank = if direction < 2 { rank(new.tiles) } else { node_rank };
            found |= !not_appear(other, &new, new_rank);
            add(search, new, new_rank);
        }
    }
    found
}

fn get_out_info(output: &mut Output, source: &Board, list: &[Node]) {
    fn outlook(output: &mut Output, board: &mut Board, list: &[Node], index: usize) {
        if index > 0 {
            let father = usize::from(list[index].father);
            outlook(output, board, list, father);
            board.swap(list[father].blank.into(), list[index].blank.into());
        }
        puzzle::write_board(output, board);
    }
    let answer = list.len() - 1;
    output.text("Total = ").number(list[answer].depth.into(), 0).text("\n");
    outlook(output, &mut source.clone(), list, answer);
}

/// The listing's `Main`. Returns the forward list, carried on to end with the target.
fn solve(source: &Board, target: &Board) -> Vec<Node> {
    let (mut forward, mut backward) = (initialize(source), initialize(target));
    let (mut search, mut other) = (&mut forward, &mut backward);
    let mut found = source == target;
    while !found {
        let open = search.list.len();
        for index in search.closed..open {
            found |= expand(search, index, other);
        }
        search.closed = open;
        std::mem::swap(&mut search, &mut other);
    }

    let mut list = forward.list;
    let is_shared = |node: &Node| !not_appear(&backward, node, rank(node.tiles));
    let unshared = list[forward.closed..].iter().take_while(|node| !is_shared(node)).count();
    list.truncate(forward.closed + unshared + 1);
    let mut nearer = &backward.list[..backward.closed];
    while let Some(last) = nearer.last() {
        let (rest, layer) = nearer.split_at(nearer.partition_point(|node| node.depth < last.depth));
        let node = Node { father: list.len() as u16 - 1, ..list[list.len() - 1] };
        let mut moves = (0..4).filter_map(|direction| move_blank(&node, direction));
        list.extend(moves.find(|new| is_shared(new) && layer.iter().any(|old| same(old, new))));
        nearer = rest;
    }
    list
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
