//! `write`, `writeln` and `str`. Pascal's `x:w` is `(x, w)` here, and `x:w:d` is `(x, w, d)`.
use super::*;

/// `write!(a, " ", (x, 0, 2))`, or `write!(f, a)` to a file variable.
#[macro_export]
macro_rules! write {
    ($($item:expr),*) => {{
        let mut _text = OUTPUT;
        $(Writable::write_to(&$item, &mut _text);)*
    }};
}

#[macro_export]
macro_rules! writeln {
    ($($item:expr),*) => { write!($($item,)* b'\n') };
}

pub trait Writable {
    /// Without the padding. Only a real looks at the width, or has decimals.
    fn append(&self, line: &mut Vec<u8>, width: Option<i64>, decimals: i64);

    #[inline]
    fn write_to(&self, text: &mut Text) {
        text.with(|file| {
            self.append(&mut file.unwritten, None, -1);
            file.check_written();
        })
    }
}

/// As the first item of a `write`, a file variable chooses the file for the others.
impl Writable for Text {
    fn append(&self, _: &mut Vec<u8>, _: Option<i64>, _: i64) {}
    fn write_to(&self, text: &mut Text) {
        *text = *self;
    }
}

macro_rules! writable {
    ($trait:ident [$($generic:tt)*] $type:ty $(: $bound:ident)?, |$it:ident, $line:ident| $body:expr) => {
        impl<$($generic)*> $trait for $type $(where Self: $bound)? {
            #[inline]
            fn append(&self, $line: &mut Vec<u8>, _: Option<i64>, _: i64) {
                let $it = self;
                $body
            }
        }
    };
}

writable!(Writable [T] Int<T>: Whole, |it, line| append_integer(line, it.wide()));
writable!(Writable [] i32, |it, line| append_integer(line, (*it).into()));
writable!(Writable [] i64, |it, line| append_integer(line, it.wide()));
writable!(Writable [] bool, |it, line| line.extend(if *it { "TRUE" } else { "FALSE" }.bytes()));
writable!(Writable [T: Bytes] T, |it, line| line.extend_from_slice(it.chars()));
// Only with: (( ~( fixed floattostr
writable!(Writable [T: Writable, W: Whole] (T, W), |it, line| pad(line, &it.0, it.1.value(), -1));
// Only with: (( ~( fixed floattostr
writable!(Writable [T: Writable + Number, W: Whole, D: Whole] (T, W, D), |it, line| {
    pad(line, &it.0, it.1.value().min(255), it.2.value())
});

fn append_integer(line: &mut Vec<u8>, value: i128) {
    line.extend((value < 0).then(|| b'-'));
    append_digits(line, value.unsigned_abs() as u64, 1)
}

#[inline]
fn pad(line: &mut Vec<u8>, item: &impl Writable, width: i64, decimals: i64) {
    let start = line.len();
    item.append(line, Some(width), decimals);
    if ((line.len() - start) as i64) < width {
        line.splice(start..start, ((line.len() - start) as i64..width).map(|_| b' '));
    }
}

/// `$format` is the number of digits in the mantissa and in the exponent.
macro_rules! writable_real {
    ($trait:ident $type:ident, $format:expr) => {
        impl $trait for $type {
            #[inline]
            fn append(&self, line: &mut Vec<u8>, width: Option<i64>, decimals: i64) {
                match width {
                    Some(width) => append_real(line, quad(*self), $format, width, decimals),
                    None => pad(line, self, $format[0] + $format[1] + 4, -1),
                }
            }
        }
    };
}

// Only with: real-output floattostr fixed
writable_real!(Writable Single, [10, 2]);
// Only with: real-output floattostr fixed
writable_real!(Writable Real, [17, 3]);
// Only with: real-output floattostr fixed
writable_real!(Writable Extended, [21, 4]);

/// A value of an enumeration, which is written by name and padded on the right.
pub fn named(names: &[&str], value: impl Whole, width: impl Whole) -> AnsiString {
    let name = names.get(value.value() as usize).unwrap_or_else(|| fail(107, "no such value"));
    ansistring(&*format!("{:1$}", name, width.value().max(0) as usize))
}

/// Pascal's `str(x:w:d, s)` is `str((x, w, d), &mut s)`.
#[inline]
pub fn str(item: impl Writable, string: &mut impl Chars) {
    let mut line = Vec::with_capacity(32);
    item.append(&mut line, None, -1);
    string.set_count(0);
    string.push_all(&line);
}
