//! A random target, and a start that is up to 18 moves from it: the listings are slow beyond.
#[path = "../random.rs"]
mod random;
use random::Random;

pub fn main() {
    let mut random = Random::from_arguments();
    let mut target = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    random.shuffle(&mut target);
    let mut source = target;
    let mut blank = target.iter().take_while(|&&tile| tile != 0).count();
    let mut previous = blank;
    for _ in 0..random.size * 18 / 100 {
        let is_beside = |cell: usize| {
            cell + 3 == blank
                || cell + 1 == blank && cell % 3 < 2
                || blank + 3 == cell
                || blank + 1 == cell && cell % 3 > 0
        };
        let cells: Vec<usize> =
            (0..9).filter(|&cell| cell != previous && is_beside(cell)).collect();
        previous = blank;
        blank = *random.pick(&cells);
        source.swap(previous, blank);
    }
    for board in [source, target] {
        println!("{}", board.map(|tile| tile.to_string()).join(" "));
    }
}
