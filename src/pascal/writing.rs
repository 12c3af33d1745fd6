//! `write`, `writeln` and `str`. Pascal's `x:w` is `(x, w)` here, and `x:w:d` is `(x, w, d)`.
use super::*;

/// `write!(a, " ", (x, 0, 2))`, or `write!(f, a)` to a file variable.
#[macro_export]
macro_rules! write {
    ($($item:expr),*) => {{
        let mut _text = OUTPUT;
        $($item.write_to(&mut _text);)*
    }};
}

#[macro_export]
macro_rules! writeln {
    ($($item:expr),*) => { write!($($item,)* b'\n') };
}

pub trait Writable: Sized {
    fn append(&self, line: &mut Vec<u8>);

    /// Only a real has another form for each width.
    fn append_within(&self, line: &mut Vec<u8>, _width: i64) {
        self.append(line);
    }

    fn write_to(&self, text: &mut Text) {
        text.with(|file| file.put(self))
    }
}

/// Right-aligns what `append` adds.
fn pad(line: &mut Vec<u8>, width: i64, append: impl Fn(&mut Vec<u8>)) {
    let start = line.len();
    append(line);
    line.splice(start..start, ((line.len() - start) as i64..width).map(|_| b' '));
}

macro_rules! writable {
    ($([$($generic:tt)*] $type:ty $(where $bound:ident)?: |$item:pat, $line:ident| $body:expr;)*) => {$(
        impl<$($generic)*> Writable for $type $(where Self: $bound)? {
            fn append(&self, $line: &mut Vec<u8>) {
                let $item = self;
                $body
            }
        }
    )*};
}
writable! {
    [T] Int<T> where Whole: |number, line| number.value().append(line);
    [] i32: |&number, line| i64::from(number).append(line);
    [] i64: |&number, line| append_digits(line, number < 0, number.unsigned_abs(), 0);
    [] bool: |&truth, line| (if truth { "TRUE" } else { "FALSE" }).append(line);
    [T: Bytes] T: |text, line| line.extend(text.chars());
    [T: Writable, W: Whole] (T, W): |(item, width), line|
        pad(line, width.value(), |line| item.append_within(line, width.value()));
    [W: Whole, D: Whole] (Real, W, D): |(number, width, decimals), line|
        pad(line, width.value().min(255), |line| append_real(line, number.0, width.value(), decimals.value()));
}

impl Writable for Real {
    fn append(&self, line: &mut Vec<u8>) {
        (*self, 24).append(line);
    }

    fn append_within(&self, line: &mut Vec<u8>, width: i64) {
        append_real(line, self.0, width, -1);
    }
}

/// Pascal's `str(x:w:d, s)` is `str((x, w, d), &mut s)`.
pub fn str<const N: usize>(item: impl Writable, string: &mut Str<N>) {
    string.0.clear();
    item.append(&mut string.0);
    string.0.truncate(N);
}
