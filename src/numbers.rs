//! Reads whole numbers, for the three programs whose input is made of them.

use super::judge::Input;
use std::{convert::TryFrom, fmt::Display, ops::RangeInclusive, str::FromStr};

impl Input {
    /// Reads a number within `range`. If there is none, the refusal says `what` was expected.
    #[inline(always)]
    pub fn number<T>(&mut self, range: RangeInclusive<T>, what: impl Fn() -> String) -> T
    where
        T: TryFrom<i64> + FromStr + PartialOrd + Display,
    {
        if let Some((value, length, line_ends)) = plain_number(&self.text[self.position..]) {
            if let Some(value) = T::try_from(value).ok().filter(|value| range.contains(value)) {
                self.position += length;
                self.line += line_ends;
                return value;
            }
        }
        self.any_number(range, what)
    }

    #[cold]
    fn any_number<T>(&mut self, range: RangeInclusive<T>, what: impl Fn() -> String) -> T
    where
        T: FromStr + PartialOrd + Display,
    {
        let parse = |word: &str| word.parse().ok().filter(|value| range.contains(value));
        if let Some(text) = self.thousands().filter(|text| parse(&text.replace(',', "")).is_some())
        {
            self.refuse(&format!(
                "{} may be one number or several; remove or space its commas",
                text
            ));
        }
        self.word(parse, || format!("{} ({} to {})", what(), range.start(), range.end()))
    }

    /// The next text, if it is like `1,500` and its line separates other values without a comma.
    fn thousands(&mut self) -> Option<String> {
        let (line, gap) = (self.line, self.rest_of_line().next());
        let length = self.peek().len();
        if length > 4 || self.rest_of_line().nth(length) != Some(b',') || gap == Some(b',') {
            return None;
        }
        let is_part = |byte: &u8| byte.is_ascii_digit() || b"+-,".contains(byte);
        let text: String = self.rest_of_line().take_while(is_part).map(char::from).collect();
        let has_neighbour = (self.line == line && matches!(gap, Some(b' ' | b'\t' | b';' | 0xC2)))
            || self.rest_of_line().skip(text.len()).any(|byte| byte.is_ascii_digit());
        (has_neighbour && text.split(',').skip(1).all(|group| group.len() == 3)).then(|| text)
    }
}

/// The usual case, parsed in one pass: a space or a line end, up to ten digits, and white space.
/// Returns the value, the bytes used and the line ends among them.
#[inline(always)]
fn plain_number(text: &[u8]) -> Option<(i64, usize, usize)> {
    let text = text.get(..14)?;
    let (gap, line_ends) = match text {
        [b' ', ..] => (1, 0),
        [b'\n', ..] => (1, 1),
        [b'\r', b'\n', ..] => (2, 1),
        _ => return None,
    };
    let is_negative = text[gap] == b'-';
    let (start, mut value) = (gap + usize::from(is_negative), 0);
    for length in 0..11 {
        let digit = u32::from(text[start + length]).wrapping_sub(b'0'.into());
        if digit > 9 {
            let is_whole = length > 0 && text[start + length].is_ascii_whitespace();
            let value = if is_negative { -value } else { value };
            return is_whole.then(|| (value, start + length, line_ends));
        }
        value = 10 * value + i64::from(digit);
    }
    None
}

/// Watches an input of counted records. A number typed as two, like `1 500` or `0,5`, makes its
/// line too long and leaves a number over at the end. Either alone is harmless.
#[derive(Default)]
pub struct Records {
    first_long_line: Option<usize>,
}

impl Records {
    #[inline(always)]
    pub fn begin(&mut self, input: &mut Input) {
        let is_line_end = matches!(input.text.get(input.position), Some(b'\r' | b'\n'));
        if !is_line_end && self.first_long_line.is_none() {
            let line = input.line;
            input.peek();
            self.first_long_line = (input.line == line).then(|| line);
        }
    }

    pub fn finish(mut self, input: &mut Input) {
        self.begin(input);
        let is_number = matches!(input.peek(), [b'0'..=b'9', ..] | [b'+' | b'-', b'0'..=b'9', ..]);
        if let Some(line) = self.first_long_line.filter(|_| is_number) {
            input.line = line;
            input.refuse("too many numbers on this line; a comma or a space within one splits it");
        }
    }
}
