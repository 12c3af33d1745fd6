//! The two puzzle searches on the boards of a target, and the typist on the targets of a start.
//! `cargo test --release --test exhaustive -- --ignored` takes them all; the default, a sample.
#![allow(dead_code, clippy::duplicate_mod)] // Of each program, only one function is called.

#[path = "../src/bin/8no_bfs.rs"]
mod breadth_first;
#[path = "../src/bin/8no_dfs.rs"]
mod depth_first;
#[path = "../testdata/clever_typist/ref.rs"]
mod full_search;
mod support;

use std::collections::HashMap;
use support::Scratch;

type Board = [u8; 9];

/// The boards one move away, in the order of the listing's `Dir`.
fn moves(board: Board) -> impl Iterator<Item = Board> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(move |(down, right)| {
        let (row, column) = (blank as i32 / 3 + down, blank as i32 % 3 + right);
        ((0..3).contains(&row) && (0..3).contains(&column)).then(|| {
            let mut new = board;
            new.swap(blank, (3 * row + column) as usize);
            new
        })
    })
}

/// The listing's path takes, from each board, the first move that gets nearer to the target.
fn check_puzzles(target: Board, stride: usize) {
    let (mut boards, mut distances) = (vec![target], HashMap::from([(target, 0)]));
    for closed in 0..181_440 {
        let distance = distances[&boards[closed]] + 1;
        for new in moves(boards[closed]) {
            distances.entry(new).or_insert_with(|| {
                boards.push(new);
                distance
            });
        }
    }
    assert_eq!(boards.len(), 181_440);
    for &source in boards.iter().rev().step_by(stride) {
        let nearer = |old: &Board| moves(*old).find(|new| distances[new] < distances[old]);
        let path = Some(std::iter::successors(Some(source), nearer).collect());
        assert_eq!(breadth_first::solve(source, target), path);
        assert_eq!(depth_first::solve(source, target), path);
        // Two tiles exchanged give one of the boards that are out of reach.
        let twin = source.map(|tile| if tile == 1 || tile == 2 { 3 - tile } else { tile });
        assert_eq!(breadth_first::solve(twin, target).or(depth_first::solve(twin, target)), None);
    }
}

#[test]
fn a_sample_of_the_boards() {
    check_puzzles([1, 2, 3, 8, 0, 4, 7, 6, 5], 499);
}

#[test]
#[ignore]
fn every_board_with_the_blank_in_a_corner_a_side_and_the_centre() {
    check_puzzles([1, 2, 3, 4, 5, 6, 7, 8, 0], 1);
    check_puzzles([5, 0, 7, 1, 8, 2, 6, 4, 3], 1);
    check_puzzles([1, 2, 3, 8, 0, 4, 7, 6, 5], 1);
}

#[test]
#[ignore]
fn every_target_of_six_passwords() {
    for start in ["000000", "123456", "999999", "909090", "000159", "472811"] {
        let digits = [0, 1, 2, 3, 4, 5].map(|cell| start.as_bytes()[cell] - b'0');
        let line = |presses: &[u8; 6]| format!("{}\n", presses.iter().min().unwrap());
        let answer: String = full_search::search(digits).iter().map(line).collect();
        let pairs: String = (0..1_000_000).map(|end| format!("{start} {end:06}\n")).collect();
        assert!(Scratch::with_files(pairs).run("clever_typist").file == Some(answer), "{}", start);
    }
}
