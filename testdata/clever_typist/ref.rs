//! The definition, by brute force: search all 6,000,000 pairs of a password and a cursor.
use std::collections::VecDeque;
use std::{error::Error, fs};

type Password = [u8; 6];

fn value(password: Password) -> usize {
    password.iter().fold(0, |value, &digit| 10 * value + usize::from(digit))
}

/// The fewest presses to each password, for each cell of the cursor.
pub fn search(start: Password) -> Vec<[u8; 6]> {
    let mut presses = vec![[u8::MAX; 6]; 1_000_000];
    presses[value(start)][0] = 0;
    let mut queue = VecDeque::from([(start, 0usize)]);
    while let Some((password, cursor)) = queue.pop_front() {
        let mut next = [(password, cursor); 6];
        next[0].0.swap(cursor, 0);
        next[1].0.swap(cursor, 5);
        next[2].0[cursor] = (password[cursor] + 1).min(9);
        next[3].0[cursor] = password[cursor].saturating_sub(1);
        next[4].1 = cursor.saturating_sub(1);
        next[5].1 = (cursor + 1).min(5);
        let count = presses[value(password)][cursor] + 1;
        for (password, cursor) in next {
            if presses[value(password)][cursor] == u8::MAX {
                presses[value(password)][cursor] = count;
                queue.push_back((password, cursor));
            }
        }
    }
    presses
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut passwords = Vec::new();
    for word in fs::read_to_string("input.txt")?.split_whitespace() {
        let digits: Password = word.as_bytes().try_into()?;
        assert!(digits.iter().all(u8::is_ascii_digit), "{} is no password", word);
        passwords.push(digits.map(|digit| digit - b'0'));
    }
    let (mut searched, mut presses, mut answer) = (None, Vec::new(), String::new());
    for pair in passwords.chunks(2) {
        if searched != Some(pair[0]) {
            searched = Some(pair[0]);
            presses = search(pair[0]);
        }
        let fewest = presses[value(pair[1])].iter().min().ok_or("no cursor")?;
        answer += &format!("{}\n", fewest);
    }
    Ok(fs::write("output.txt", answer)?)
}
