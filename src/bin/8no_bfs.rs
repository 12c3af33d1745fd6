//! # The eight puzzle, breadth first
//!
//! Eight tiles and a blank lie on a 3 x 3 board. A move slides a tile into the blank. Given a
//! start board and a target board, print the boards of a shortest path between them.
//!
//! **Idea.** The lecture's Pascal listing searches breadth first from the start. (For that plain
//! search, read `ex3_cups.rs` first.) A hard puzzle could need all 181,440 boards that are in
//! reach. We search from both ends, which needs far fewer. Each search keeps its boards in
//! *layers*: layer k holds the boards that are k moves from its end. The two take turns to add a
//! layer:
//!
//! ```text
//!   forward layer     0       1     2
//!                             o --- o     o
//!                           /               \
//!                  source --- o --- M --- o --- target
//!   backward layer                  2     1       0
//! ```
//!
//! After each turn we look for a board M that both searches have found. Each turn lets them bridge
//! one move more, so the first time that there is such a board, it lies on a shortest path. It is
//! then in the last layer of both: otherwise a neighbour of it would have been in both already.
//!
//! **Which shortest path?** (You can skip this at first.) There may be several, and our output has
//! to equal the listing's. Where it has a choice, the listing moves the blank down, or else up,
//! right or left, in that order.
//!
//! - Up to M, we get its path by doing as it does: try the moves in that order, keep the first way
//!   to each board, and take for M the first board of the forward layer that the backward search
//!   has found too.
//! - From M on, any move into the next lower backward layer stays on a shortest path. So we take
//!   the first such move in the same order, again and again, down to the target in layer 0.
//!
//! The names `initialize`, `expand`, `outlook` (which traces the path), `get_info` and
//! `get_out_info` are the listing's.
//!
//! **Cost:** constant time for each board visited, and about 20,000 boards for the longest puzzle.
//!
//! The listing, statement for statement: `testdata/8no_bfs/ref.rs`.

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
const HELP: &str = "\
Input: the start board and the target board, nine tiles each, 0 for the blank: 283164705 123804765
Output: `Total = N` and the N + 1 boards, or `No answer`.";

use judge::{Input, Output};
use puzzle::{Board, NEIGHBOURS};
use std::io::{self, Write};

/// A board in a layer.
#[derive(Clone, Copy)]
struct Node {
    state: Board,
    /// The blank's cell, now and before the last move. They are the same if there was none.
    blank: u8,
    came_from: u8,
    /// The index, in the layer before, of the board that this one came from. No layer has more
    /// than a few thousand boards.
    father: u16,
    /// The board's place among all boards: see the function `rank`.
    rank: u32,
}

type Layer = Vec<Node>;

/// One breadth-first search. Its last layer is its queue: those boards wait to be expanded.
struct Search {
    layers: Vec<Layer>,
    /// The boards of all its layers.
    seen: BoardSet,
}

/// Returns the boards of a shortest path, from `source` to `target`.
pub fn solve(source: Board, target: Board) -> Option<Vec<Board>> {
    // No move changes whether the number of pairs of tiles that are out of order is odd or even, so
    // half of all boards are out of reach. For the rest, the search below is sure to end.
    if !puzzle::is_solvable(&source, &target) {
        return None;
    }
    let (mut forward, mut backward) = (initialize(source), initialize(target));
    loop {
        let last_layer = &forward.layers[forward.layers.len() - 1];
        if let Some(&meeting) = last_layer.iter().find(|node| backward.seen.contains(node)) {
            let mut path = outlook(&forward, meeting);
            path.extend(descend(&backward, meeting));
            return Some(path);
        }
        if forward.layers.len() == backward.layers.len() {
            // We want only the first M, so the rest of its layer can be left out.
            expand(&mut forward, |node| backward.seen.contains(node));
        } else {
            // This layer must be whole, or we could miss the first M of the forward layer.
            expand(&mut backward, |_| false);
        }
    }
}

fn initialize(state: Board) -> Search {
    let blank = puzzle::cell_of(&state, 0) as u8;
    let first = Node { state, blank, came_from: blank, father: 0, rank: rank(&state) };
    let mut seen = BoardSet::new();
    seen.insert(&first);
    Search { layers: vec![vec![first]], seen }
}

/// Adds a layer: the boards that are one move from the last layer, and have not been seen. It stops
/// early once it has added a board that `is_enough`.
fn expand(search: &mut Search, is_enough: impl Fn(&Node) -> bool) {
    let last_layer = &search.layers[search.layers.len() - 1];
    let mut new_layer = Vec::with_capacity(2 * last_layer.len());
    'layer: for (father, &node) in (0..).zip(last_layer) {
        for new in moves(node) {
            if !search.seen.contains(&new) {
                search.seen.insert(&new);
                new_layer.push(Node { father, ..new });
                if is_enough(&new) {
                    break 'layer;
                }
            }
        }
    }
    search.layers.push(new_layer);
}

/// The boards that are one move from `node`, in the listing's order. The move that undoes the last
/// one is left out, since it would only give the father again. `expand` fills in `father`.
fn moves(node: Node) -> impl Iterator<Item = Node> {
    let cells = NEIGHBOURS[usize::from(node.blank)].iter();
    cells.filter(move |&&cell| cell != usize::from(node.came_from)).map(move |&cell| {
        let mut state = node.state;
        state.swap(usize::from(node.blank), cell);
        Node { state, blank: cell as u8, came_from: node.blank, father: 0, rank: rank(&state) }
    })
}

/// The path from the source to M, which is in the last forward layer. It follows the fathers back.
fn outlook(forward: &Search, meeting: Node) -> Vec<Board> {
    let (mut node, mut path) = (meeting, vec![meeting.state]);
    for layer in forward.layers.iter().rev().skip(1) {
        node = layer[usize::from(node.father)];
        path.push(node.state);
    }
    path.reverse();
    path
}

/// The rest of the path after M, which is in the last backward layer.
fn descend(backward: &Search, meeting: Node) -> Vec<Board> {
    let (mut node, mut path) = (meeting, Vec::new());
    for layer in backward.layers.iter().rev().skip(1) {
        let is_in_layer = |new: &Node| layer.iter().any(|other| other.rank == new.rank);
        node = moves(node).find(is_in_layer).expect("every board came from the layer before");
        path.push(node.state);
    }
    path
}

/// The duplicate test reads one bit of this set, where the listing goes through all its boards. The
/// board of rank r has bit `r % 32` of `words[r / 32]`.
struct BoardSet {
    words: Vec<u32>,
}

impl BoardSet {
    fn new() -> BoardSet {
        const BOARDS: usize = 362_880; // The 9! ways to lay out the tiles and the blank.
        BoardSet { words: vec![0; BOARDS / 32] }
    }

    fn contains(&self, node: &Node) -> bool {
        self.words[node.rank as usize / 32] & (1 << (node.rank % 32)) != 0
    }

    fn insert(&mut self, node: &Node) {
        self.words[node.rank as usize / 32] |= 1 << (node.rank % 32);
    }
}

/// How many boards come before this one in dictionary order, from 0 to 9! - 1. For each cell, count
/// the later tiles that are smaller, and multiply by the number of orders of the later tiles.
/// With only three cells, `1 2 0` has the rank 1 * 2! + 1 * 1! = 3: it follows 012, 021 and 102.
fn rank(state: &Board) -> u32 {
    let mut rank = 0;
    for cell in 0..9 {
        let mut smaller = 0;
        for later in cell + 1..9 {
            smaller += u32::from(state[later] < state[cell]);
        }
        // The factorials build up as we go: the first count is multiplied by 8, then 7, and so on.
        rank = rank * (9 - cell as u32) + smaller;
    }
    rank
}

fn get_info(input: &mut Input) -> [Board; 2] {
    puzzle::read_boards(input)
}

fn get_out_info(output: &mut Output, path: &[Board]) -> io::Result<()> {
    writeln!(output, "Total = {}", path.len() - 1)?;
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
