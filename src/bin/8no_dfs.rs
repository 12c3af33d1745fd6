//! # The eight puzzle, depth first
//!
//! Eight tiles and a blank lie on a 3 x 3 board. A move slides a tile into the blank. Given a
//! start board and a target board, print the boards of a shortest path between them.
//!
//! **Idea.** The lecture's Pascal listing tries every path of up to 14 moves. We use *iterative
//! deepening*: search depth first with a limit on the moves, and raise the limit until a path is
//! found. That path is a shortest one. Moves are tried in the listing's order, so it is also the
//! one that the listing prints.
//!
//! The search turns back as soon as it is clear that the moves left cannot reach the target. For
//! that it needs an *estimate* of the moves needed that is never too high. You can read
//! `solve` and `recursive` now, and come back to the estimate afterwards.
//!
//! **The estimate** comes from an easier puzzle, in which a tile only has to reach its *home row*,
//! the row that it has in the target. Tiles with the same home row are then alike, so a position is
//! just nine counts. For the target 1 2 3 / 4 5 6 / 7 8 0:
//!
//! ```text
//!                  board      how many of those tiles have the home row
//!                             top    middle    bottom
//!   top row        4 1 3       2       1         0
//!   middle row     7 2 5       1       1         1
//!   bottom row     8 0 6       0       1         1
//! ```
//!
//! The blank is in the row whose counts add up to only 2.
//!
//! A move in the easier puzzle takes any tile into the blank's row from a row next to it. This
//! board needs 4 such moves: 7 down, 4 down, 2 up, 6 up. So the real puzzle needs at least 4 moves
//! up or down. The same idea with columns gives a lower bound on the sideways moves. No move is of
//! both kinds, so we may add the two. The sum is our estimate, known as the *walking distance*. The
//! easier puzzle has only 105 positions, so we solve all of them before the search starts.
//!
//! The names `recursive`, `get_info` and `get_out_info` are the listing's.
//!
//! **Cost:** exponential in the number of moves, but only thousands of boards for the longest
//! puzzle.
//!
//! The listing, statement for statement: `testdata/8no_dfs/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: the start board and the target board, nine tiles each, 0 for the blank: 283164705 123804765
Output: `total = N` and the N + 1 boards, or `No answer`.";

use judge::{Input, Output};
use puzzle::{Board, NEIGHBOURS};
use std::collections::VecDeque;
use std::io::{self, Write};

/// A position of the easier puzzle: `counts[row][home]` is how many tiles in `row` have the home
/// row `home`. The puzzle for columns uses the same type and the same code.
type Counts = [[u8; 3]; 3];

/// A board, with the cell of its blank and the `number` of its position in each easier puzzle.
#[derive(Clone, Copy)]
struct Node {
    state: Board,
    blank: usize,
    rows: usize,
    columns: usize,
}

struct Search {
    /// The boards from the source to the one that is being expanded.
    path: Vec<Board>,
    target: Board,
    /// Each tile's cell in the target.
    homes: [usize; 9],
    /// The moves that each easier puzzle needs, by the `number` of its position.
    vertical_moves: Vec<u8>,
    sideways_moves: Vec<u8>,
}

/// Returns the boards of a shortest path, from `source` to `target`.
pub fn solve(source: Board, target: Board) -> Option<Vec<Board>> {
    // No move changes whether the number of pairs of tiles that are out of order is odd or even, so
    // half of all boards are out of reach. For the rest, the search below is sure to end.
    if !puzzle::is_solvable(&source, &target) {
        return None;
    }
    let mut search = initialize(target);
    let first = to_node(source, &search.homes);
    let mut limit = moves_needed(&search, &first);
    while !recursive(&mut search, &first, None, limit) {
        // Each move changes the estimate by exactly 1, and it ends at 0. So a path's length and the
        // first estimate are both odd or both even, and a limit 1 higher would find nothing new.
        limit += 2;
    }
    Some(search.path)
}

/// The depth-first search. It says whether the target is within `moves_left` moves of `node`, and
/// if so leaves the way there in the path. `came_from` is the blank's cell before the last move.
fn recursive(search: &mut Search, node: &Node, came_from: Option<usize>, moves_left: u8) -> bool {
    if moves_needed(search, node) > moves_left {
        return false;
    }
    search.path.push(node.state);
    if node.state == search.target {
        return true;
    }
    // The listing looks for each new board in the whole path. We only leave out the move that
    // undoes the last one: a longer loop wastes so many moves that the limit soon cuts it off.
    for &cell in NEIGHBOURS[node.blank].iter().filter(|&&cell| Some(cell) != came_from) {
        let new = move_blank(search, node, cell);
        if recursive(search, &new, Some(node.blank), moves_left - 1) {
            return true;
        }
    }
    search.path.pop();
    false
}

/// The listing's `Move`: the blank changes places with the tile in `cell`.
fn move_blank(search: &Search, node: &Node, cell: usize) -> Node {
    let home_cell = search.homes[usize::from(node.state[cell])];
    let mut state = node.state;
    state.swap(node.blank, cell);
    // A sideways move leaves `rows` unchanged, and a vertical one leaves `columns` unchanged.
    let rows = number_after_move(node.rows, row(home_cell), row(cell), row(node.blank));
    let columns =
        number_after_move(node.columns, column(home_cell), column(cell), column(node.blank));
    Node { state, blank: cell, rows, columns }
}

/// The estimate: the target is at least this many moves away. It is 0 only at the target.
fn moves_needed(search: &Search, node: &Node) -> u8 {
    search.vertical_moves[node.rows] + search.sideways_moves[node.columns]
}

// From here to `get_info`, all is for the estimate.

fn initialize(target: Board) -> Search {
    let homes = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|tile| puzzle::cell_of(&target, tile));
    let ([rows, columns], blank) = (count_tiles(target, &homes), homes[0]);
    let vertical_moves = solve_easier_puzzle(rows, row(blank));
    let sideways_moves = solve_easier_puzzle(columns, column(blank));
    Search { path: Vec::new(), target, homes, vertical_moves, sideways_moves }
}

fn to_node(state: Board, homes: &[usize; 9]) -> Node {
    let [rows, columns] = count_tiles(state, homes).map(number);
    Node { state, blank: puzzle::cell_of(&state, 0), rows, columns }
}

/// The board's position in the easier puzzle for rows, and in that for columns.
fn count_tiles(state: Board, homes: &[usize; 9]) -> [Counts; 2] {
    let (mut rows, mut columns) = (Counts::default(), Counts::default());
    for (cell, &tile) in state.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let home_cell = homes[usize::from(tile)];
        rows[row(cell)][row(home_cell)] += 1;
        columns[column(cell)][column(home_cell)] += 1;
    }
    [rows, columns]
}

fn row(cell: usize) -> usize {
    cell / 3
}

fn column(cell: usize) -> usize {
    cell % 3
}

/// To number a position, we read its counts as the digits of a number in base 4. These are their
/// place values. The last row needs none, since it holds whichever tiles the other two do not.
const PLACE_VALUES: [[usize; 3]; 3] = [[1, 4, 16], [64, 256, 1024], [0, 0, 0]];
/// Every position has a `number` below this.
const NUMBERS: usize = 4096;

fn number(counts: Counts) -> usize {
    let digits = counts.iter().flatten().zip(PLACE_VALUES.iter().flatten());
    digits.map(|(&count, place_value)| usize::from(count) * place_value).sum()
}

/// A position's number after a tile with the home row `home` has gone from one row to another.
fn number_after_move(number: usize, home: usize, from: usize, to: usize) -> usize {
    number - PLACE_VALUES[from][home] + PLACE_VALUES[to][home]
}

/// Returns the moves that each position needs, found by a breadth-first search from the target.
fn solve_easier_puzzle(target: Counts, blank_row: usize) -> Vec<u8> {
    const UNSEEN: u8 = u8::MAX;
    let mut moves = vec![UNSEEN; NUMBERS];
    moves[number(target)] = 0;
    let mut queue = VecDeque::from([(target, blank_row)]);
    while let Some((old, blank_row)) = queue.pop_front() {
        for row in (0..3).filter(|&row| row + 1 == blank_row || row == blank_row + 1) {
            for home in (0..3).filter(|&home| old[row][home] > 0) {
                let mut new = old;
                new[row][home] -= 1;
                new[blank_row][home] += 1;
                if moves[number(new)] == UNSEEN {
                    moves[number(new)] = moves[number(old)] + 1;
                    queue.push_back((new, row)); // The blank is now where the tile was.
                }
            }
        }
    }
    moves
}

fn get_info(input: &mut Input) -> [Board; 2] {
    puzzle::read_boards(input)
}

fn get_out_info(output: &mut Output, path: &[Board]) -> io::Result<()> {
    writeln!(output, "total = {}", path.len() - 1)?;
    puzzle::write_boards(output, path)
}

fn main() {
    let mut input = Input::open(INPUT_FILE, OUTPUT_FILE, HELP);
    let [source, target] = get_info(&mut input);
    let path = solve(source, target);
    input.answer(|output| match path {
        Some(path) => get_out_info(output, &path),
        None => writeln!(output, "No answer"),
    });
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: puzzle judge
// 249 lines, cksum 3065765297

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod puzzle {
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
}

#[cfg_attr(any(), rustfmt::skip)]
#[allow(dead_code)]
mod judge {
    //! Reads words from the input file, or from standard input when there is no such file.
    //! Refuses bad input. Writes the answer.

    use std::fs::{self, File};
    use std::io::{self, BufWriter, Read, Write};
    use std::{env, mem, process, str};

    /// All text passes through one small buffer, because fresh memory costs more than parsing.
    const CHUNK: usize = 1 << 16;
    const LONGEST_WORD: usize = 39;

    pub type Output = BufWriter<Box<dyn Write>>;

    pub struct Input {
        name: String,
        files: Option<[&'static str; 2]>,
        source: io::Take<Box<dyn Read>>,
        pub text: Vec<u8>,
        pub position: usize,
        pub line: usize,
        remark_line: Option<usize>,
    }

    impl Input {
        pub fn open(input_file: &'static str, output_file: &'static str, help: &str) -> Input {
            if let Some(argument) = env::args_os().skip(1).find(|argument| argument != "--help") {
                stop(&format!("argument {:?}", argument), "the only one allowed is --help");
            } else if env::args_os().len() > 1 {
                let files = format!("Reads {} and writes {}", input_file, output_file);
                let text = format!("{}; without the first, the standard streams.\n{}\n", files, help);
                process::exit(io::stdout().write_all(text.as_bytes()).map_or(2, |_| 0));
            }
            let files = fs::symlink_metadata(input_file).ok().map(|_| [input_file, output_file]);
            let (name, source): (String, Box<dyn Read>) = match files {
                Some([name, _]) => (name.to_string(), Box::new(or_stop(name, File::open(name)))),
                None => (format!("standard input (no {})", input_file), Box::new(io::stdin())),
            };
            let (source, text) = (source.take(u64::MAX), Vec::with_capacity(2 * CHUNK));
            Input { name, files, source, text, position: 0, line: 1, remark_line: None }
        }

        fn refill(&mut self) {
            self.text.drain(..mem::take(&mut self.position));
            let mut chunk = (&mut self.source).take(CHUNK as u64);
            if or_stop(&self.name, chunk.read_to_end(&mut self.text)) < CHUNK {
                return self.source.set_limit(0); // A terminal would wait for a second end.
            }
            let mut size = u64::MAX - self.source.limit();
            if size == CHUNK as u64 {
                let file = fs::metadata(self.files.map_or("/dev/stdin", |[name, _]| name));
                size = file.map_or(size, |file| file.len());
            }
            if size > 1 << 30 {
                self.refuse_whole("the input is over 1 GiB");
            }
        }

        /// The next word, left unread. It is empty at the end of the input.
        pub fn peek(&mut self) -> &[u8] {
            loop {
                if self.text.len() < self.position + 2 * LONGEST_WORD && self.source.limit() > 0 {
                    self.refill();
                }
                self.line += usize::from(matches!(self.text[self.position..], [b'\r' | b'\n', ..]));
                match separator_length(&self.text[self.position..]) {
                    0 => break,
                    length => self.position += length,
                }
            }
            let rest = &self.text[self.position..];
            let most = rest.len().min(LONGEST_WORD + 4);
            let is_cut = |end: usize| end > LONGEST_WORD && rest[end] >> 6 != 0b10; // Between characters.
            let end = (0..most).find(|&end| separator_length(&rest[end..]) > 0 || is_cut(end));
            &rest[..end.unwrap_or(most)]
        }

        /// Up to the end of the line, or as much of a long one as `peek` is sure to have read.
        pub fn rest_of_line(&self) -> impl Iterator<Item = u8> + '_ {
            let rest = self.text[self.position..].iter().copied().take(2 * LONGEST_WORD);
            rest.take_while(|&byte| byte != b'\r' && byte != b'\n')
        }

        /// Reads a word with `parse`. If that fails, the refusal says `what` was expected.
        pub fn word<T>(&mut self, parse: impl Fn(&str) -> Option<T>, what: impl Fn() -> String) -> T {
            let found = match str::from_utf8(self.peek()) {
                Ok("") => "the end of the input".to_string(),
                Ok(word) if !word.contains('\0') => match parse(word) {
                    Some(value) if word.len() <= LONGEST_WORD => {
                        self.position += word.len();
                        return value;
                    }
                    _ => format!("{:?}", word),
                },
                _ => "bytes that are not UTF-8 text".to_string(), // UTF-16 is full of NULs.
            };
            self.refuse(&format!("expected {}, found {}", what(), found))
        }

        /// Passes over the rest of the input, and refuses it at the first word that `is_data`.
        pub fn skip_remark(&mut self, mut is_data: impl FnMut(&[u8]) -> bool, what: &str) {
            while !self.peek().is_empty() {
                let start = *self.remark_line.get_or_insert(self.line);
                if is_data(self.peek()) {
                    self.refuse(&format!("the remark that starts on line {} hides {}", start, what));
                }
                self.position += self.peek().len();
            }
        }

        pub fn refuse(&self, cause: &str) -> ! {
            stop(&format!("{}:{}", self.name, self.line), cause)
        }

        /// Refuses a fault that no single line holds, such as a cycle.
        pub fn refuse_whole(&self, cause: &str) -> ! {
            stop(&self.name, cause)
        }

        /// The only way to an `Output`: the old answer stays until nothing more can be refused.
        pub fn answer(mut self, write: impl FnOnce(&mut Output) -> io::Result<()>) {
            let remark_line = (!self.peek().is_empty()).then(|| self.line).or(self.remark_line);
            let (name, sink): (&str, Box<dyn Write>) = match self.files {
                Some([_, name]) => (name, Box::new(or_stop(name, File::create(name)))),
                None => ("standard output", Box::new(io::stdout())),
            };
            let mut output = BufWriter::with_capacity(CHUNK, sink);
            if let Err(error) = write(&mut output).and_then(|_| output.flush()) {
                let _ = self.files.map(|_| File::create(name)); // Half an answer could pass for all.
                stop(name, &error.to_string());
            }
            let files = self.files.map(|[read, written]| format!("read {}, wrote {}", read, written));
            let ignored = "ignored what follows the complete input";
            let remark = remark_line.map(|line| format!("{}:{}: {}", self.name, line, ignored));
            if let Some(note) = files.into_iter().chain(remark).reduce(|one, two| one + "; " + &two) {
                let _ = io::stderr().write_all((note + "\n").as_bytes());
            }
        }
    }

    fn separator_length(bytes: &[u8]) -> usize {
        match bytes {
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2, // CRLF, no-break space
            [b' ' | b'\t'..=b'\r' | b',' | b';' | 0x1A, ..] => 1, // 0x1A is Ctrl-Z
            [0xEF, 0xBB, 0xBF, ..] | [0xE3, 0x80, 0x80, ..] => 3, // byte-order mark, wide space
            _ => 0,
        }
    }

    fn or_stop<T>(place: &str, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| stop(place, &error.to_string()))
    }

    fn stop(place: &str, cause: &str) -> ! {
        let _ = writeln!(io::stderr(), "{}: {}", place, cause);
        process::exit(2)
    }
}
