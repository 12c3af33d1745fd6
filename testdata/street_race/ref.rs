//! The definition, by brute force: two searches for each point.
use std::collections::BTreeSet;
use std::{error::Error, fs};

fn reachable(lists: &[&[i64]], start: i64, without: Option<i64>) -> BTreeSet<i64> {
    let (mut reached, mut stack) = (BTreeSet::new(), vec![start]);
    while let Some(point) = stack.pop() {
        if Some(point) != without && reached.insert(point) {
            stack.extend(lists[point as usize]);
        }
    }
    reached
}

fn line(points: &[i64]) -> String {
    let listed: Vec<String> = points.iter().map(|point| format!(" {}", point)).collect();
    format!("{}{}\n", points.len(), listed.concat())
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string("input.txt")?;
    let numbers = text.split_whitespace().map(str::parse).collect::<Result<Vec<i64>, _>>()?;
    let end = numbers.iter().position(|&number| number == -1).ok_or("no -1")?;
    // What follows the last -2 is an empty list, which the IOI form needs for its finish.
    let lists: Vec<&[i64]> = numbers[..end].split(|&number| number == -2).collect();
    let listed = lists.len() as i64 - 1;
    let finish = if numbers[..end].contains(&listed) { listed } else { listed - 1 };
    assert!(reachable(&lists, 0, None).contains(&finish), "the finish cannot be reached");

    let before = |point: i64| reachable(&lists, 0, Some(point));
    let unavoidable: Vec<i64> =
        (1..finish).filter(|&point| !before(point).contains(&finish)).collect();
    let splits = |&point: &i64| before(point).is_disjoint(&reachable(&lists, point, None));
    let splitting: Vec<i64> = unavoidable.iter().copied().filter(splits).collect();
    Ok(fs::write("output.txt", line(&unavoidable) + &line(&splitting))?)
}
