// Jumping checkers, depth first and without recursion. The rows of the path lie on a stack,
// each with the last move that was tried from it. At a depth of 10 the search turns back.

use pascal::*;

const MAX_DEPTH: i16 = 10;
const START: &str = "0---+++";
const GOAL: &str = "+++---0";

#[derive(Clone, Copy, Default, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Frame {
    row: Str<7>,
    offset: i16,
}

#[derive(Default)]
struct Program {
    stack: array![[0..=MAX_DEPTH] of Frame],
    top: i16,
}

impl Program {
    fn is_on_path(&self, depth: i16) -> bool {
        let mut result = false;
        for i in 0..depth {
            if self.stack[i].row == self.stack[depth].row {
                result = true;
            }
        }
        result
    }

    fn draw(&self) {
        println!();
        println!("Start: {}", START);
        for i in 1..=self.top {
            println!("Step No.{}: {}", i, self.stack[i].row);
        }
        println!("End");
        halt(0);
    }

    fn main(&mut self) {
        self.stack[0].row.set_text(START);
        self.stack[0].offset = -4;
        loop {
            self.stack[self.top].offset += 1;
            let gap = pos("0", &self.stack[self.top].row) as i16;
            if self.top == MAX_DEPTH || self.stack[self.top].offset > 3 {
                self.top -= 1;
            } else if self.stack[self.top].offset != 0
                && matches!(gap as i32 + self.stack[self.top].offset as i32, 1..=7)
            {
                self.stack[self.top + 1] = self.stack[self.top];
                let index = self.top + 1;
                self.stack[index].row[gap] = self.stack[index].row[gap + self.stack[index].offset];
                let index_2 = gap + self.stack[index].offset;
                self.stack[index].row[index_2] = b'0';
                self.stack[index].offset = -4;
                if !self.is_on_path(self.top + 1) {
                    self.top += 1;
                }
                if self.stack[self.top].row == GOAL {
                    self.draw();
                }
            }
            if self.top < 0 {
                break;
            }
        }
        println!("NoWay");
    }
}

fn main() {
    run(|| Program::default().main())
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: src/pascal
// 386 lines, cksum 3423124089
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod pascal {
    use std::cell::RefCell;
    use std::cmp::Ordering;
    use std::convert::TryFrom;
    use std::hash::{Hash, Hasher};
    use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
    use std::marker::PhantomData;
    use std::ops::{Add, AddAssign};
    use std::ops::{Deref, DerefMut, Index, IndexMut, Range, RangeInclusive};
    use std::{fmt, panic, process};

    pub fn run(main: fn()) {
        let cause = panic::catch_unwind(main).err().unwrap_or_else(|| halt(0));
        if let Some((number, text)) = cause.downcast_ref::<(i32, String)>() {
            eprintln!("Runtime error {}: {}", number, text);
            halt(*number)
        }
        let is_division = cause.downcast_ref::<&str>().map_or(false, |text| text.contains("divi"));
        halt(if is_division { 200 } else { 201 })
    }

    pub fn halt(status: i32) -> ! {
        for mut sink in FILES.with(RefCell::take).into_iter().flat_map(|file| file.sink) {
            sink.flush().expect("cannot write");
        }
        process::exit(status)
    }

    pub fn stop(number: i32, cause: impl ToString) -> ! {
        panic::resume_unwind(Box::new((number, cause.to_string())))
    }

    #[macro_export]
    macro_rules! print {
        ($($part:tt)*) => { write!($crate::pascal::OUTPUT, $($part)*) };
    }

    #[macro_export]
    macro_rules! println {
        ($($part:tt)*) => { writeln!($crate::pascal::OUTPUT, $($part)*) };
    }

    impl Handle {
        pub fn write_fmt(mut self, arguments: fmt::Arguments) {
            let _ = fmt::write(&mut self, arguments);
        }

        fn write_bytes(self, bytes: &[u8]) -> fmt::Result {
            with_files(|files| files[self.0].sink.as_mut()?.write_all(bytes).ok().map(Ok))
        }
    }

    impl fmt::Write for Handle {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.write_bytes(text.as_bytes())
        }

        fn write_char(&mut self, letter: char) -> fmt::Result {
            match letter as u32 {
                0..=255 => self.write_bytes(&[letter as u8]),
                _ => self.write_str(&letter.to_string()),
            }
        }
    }

    #[derive(Clone, Copy)]
    pub struct Handle(pub usize);

    pub const OUTPUT: Handle = Handle(1);

    #[derive(Default)]
    pub struct File {
        name: String,
        pub source: Option<BufReader<Box<dyn Read>>>,
        pub sink: Option<BufWriter<Box<dyn Write>>>,
    }

    thread_local! {
        pub static FILES: RefCell<Vec<File>> = RefCell::new(vec![
            File { source: Some(BufReader::new(Box::new(io::stdin()))), ..File::default() },
            File { sink: Some(BufWriter::new(Box::new(io::stdout()))), ..File::default() },
        ]);
    }

    pub fn with_files<T>(action: impl FnOnce(&mut Vec<File>) -> Option<T>) -> T {
        let result = FILES.with(|files| action(&mut files.borrow_mut()));
        result.unwrap_or_else(|| stop(103, "a file is not open, or has failed"))
    }

    #[macro_export]
    macro_rules! array {
        ([$($range:expr),+] $($rest:tt)+) => { array![Boxed [$($range),+] $($rest)+] };
        ($kind:ident [$($range:expr),+] of $item:ty) => {
            array![$kind [$($range),+] of $item, margin pascal::margin(array![$($range),+])]
        };
        ($kind:ident [$($range:expr),+] of $item:ty, margin $margin:expr) => {
            pascal::Array<
                pascal::$kind<$item, { array![$($range),+] + 2 * $margin }, { $margin }>,
                ($(pascal::Bounds<{ *$range.start() as i64 }, { *$range.end() as i64 }>,)+),
                { $margin },
            >
        };
        ($($range:expr),+) => { 1 $(* (*$range.end() as i64 - *$range.start() as i64 + 1) as usize)+ };
    }

    pub const fn margin(count: usize) -> usize {
        [16 + count / 2, 1 << 16][(count > 1 << 17) as usize]
    }

    #[derive(Clone, Copy)]
    pub struct Array<S, A, const MARGIN: usize>(pub S, pub PhantomData<A>);

    #[derive(Clone, Copy)]
    pub struct Bounds<const LOW: i64, const HIGH: i64>;

    pub trait Axis {
        fn step(row: i64, index: i64, is_checked: bool) -> i64;
    }

    impl<const LOW: i64, const HIGH: i64> Axis for Bounds<LOW, HIGH> {
        #[inline(always)]
        #[track_caller]
        fn step(row: i64, index: i64, is_checked: bool) -> i64 {
            assert!(!is_checked || LOW <= index && index <= HIGH, "index out of range");
            row * (HIGH - LOW + 1) + index - LOW
        }
    }

    pub trait Subscript<A> {
        type Offset;
        fn offset(self, margin: usize) -> Self::Offset;
    }

    macro_rules! subscripts {
        (Subscript for $(($($at:ident: $index:ident in $axis:ident),+))*) => {$(
            impl<$($index: Ordinal, $axis: Axis),+> Subscript<($($axis,)+)> for ($($index),+) {
                type Offset = usize;
                #[inline(always)]
                #[track_caller]
                fn offset(self, margin: usize) -> usize {
                    let (($($at),+), offset) = (self, 0);
                    $(let offset = $axis::step(offset, $at.ordinal(), margin == 0);)+
                    (offset + margin as i64) as usize
                }
            }
        )*};
    }

    subscripts!(Subscript for (i: I in A) (i: I in A, j: J in B) (i: I in A, j: J in B, k: K in C)
        (i: I in A, j: J in B, k: K in C, l: L in D));

    impl<A: Axis, I: Ordinal> Subscript<(A,)> for Range<I> {
        type Offset = Range<usize>;
        fn offset(self, margin: usize) -> Range<usize> {
            let offset = |index: I| (A::step(0, index.ordinal(), false) + margin as i64) as usize;
            offset(self.start)..offset(self.end).max(offset(self.start))
        }
    }

    impl<A: Axis, I: Ordinal> Subscript<(A,)> for RangeInclusive<I> {
        type Offset = Range<usize>;
        fn offset(self, margin: usize) -> Range<usize> {
            Subscript::<(A,)>::offset(self.start().ordinal()..self.end().ordinal() + 1, margin)
        }
    }

    impl<S: Deref, A, I: Subscript<A>, const M: usize> Index<I> for Array<S, A, M>
    where
        S::Target: Index<I::Offset>,
    {
        type Output = <S::Target as Index<I::Offset>>::Output;
        #[inline(always)]
        #[track_caller]
        fn index(&self, index: I) -> &Self::Output {
            &self.0[index.offset(M)]
        }
    }

    impl<S: DerefMut, A, I: Subscript<A>, const M: usize> IndexMut<I> for Array<S, A, M>
    where
        S::Target: IndexMut<I::Offset>,
    {
        #[inline(always)]
        #[track_caller]
        fn index_mut(&mut self, index: I) -> &mut Self::Output {
            &mut self.0[index.offset(M)]
        }
    }

    pub type Boxed<T, const N: usize, const M: usize> = Box<[T; N]>;

    impl<T: Clone + Default, A, const N: usize, const M: usize> Default for Array<Box<[T; N]>, A, M> {
        fn default() -> Self {
            let items = vec![T::default(); N].into_boxed_slice();
            Array(TryFrom::try_from(items).ok().unwrap(), PhantomData)
        }
    }

    pub trait Ordinal: Copy {
        fn ordinal(self) -> i64;
    }

    macro_rules! ordinals {
        (Ordinal for $($type:ty),*) => {$(
            impl Ordinal for $type {
                #[inline(always)]
                fn ordinal(self) -> i64 {
                    self as i64
                }
            }
        )*};
    }

    ordinals!(Ordinal for i8, u8, i16, u16, i32, u32, i64, u64, usize, bool);

    #[derive(Clone, Copy, Default)]
    pub struct PascalString<B>(B);

    pub trait Buffer: Default {
        fn chars(&self) -> &[u8];
        fn resize(&mut self, length: usize) -> &mut [u8];
        fn at(&self, index: i64) -> &u8;
        fn at_mut(&mut self, index: i64) -> &mut u8;
    }

    pub type Str<const N: usize> = PascalString<Short<N>>;

    #[derive(Clone, Copy)]
    pub struct Short<const N: usize>(u8, [u8; N]);

    impl<const N: usize> Default for Short<N> {
        fn default() -> Self {
            Short(0, [0; N])
        }
    }

    impl<const N: usize> Buffer for Short<N> {
        fn chars(&self) -> &[u8] {
            &self.1[..N.min(self.0.into())]
        }

        fn resize(&mut self, length: usize) -> &mut [u8] {
            self.0 = length.min(N) as u8;
            &mut self.1[..length.min(N)]
        }

        #[inline(always)]
        fn at(&self, index: i64) -> &u8 {
            match usize::from(index as u8) {
                0 => &self.0,
                index => self.1.get(index - 1).unwrap_or(&0),
            }
        }

        #[inline(always)]
        #[track_caller]
        fn at_mut(&mut self, index: i64) -> &mut u8 {
            match usize::from(index as u8) {
                0 => &mut self.0,
                index => &mut self.1[index - 1],
            }
        }
    }

    impl<B: Buffer> PascalString<B> {
        pub fn set_text(&mut self, text: impl AsRef<[u8]>) {
            self.0.resize(0);
            *self += text;
        }
    }

    impl<B: Buffer, T: AsRef<[u8]> + ?Sized> From<&T> for PascalString<B> {
        fn from(text: &T) -> Self {
            Self::default() + text
        }
    }

    impl<B: Buffer, T: AsRef<[u8]>> AddAssign<T> for PascalString<B> {
        fn add_assign(&mut self, text: T) {
            let (start, text) = (self.len(), text.as_ref());
            let room = &mut self.0.resize(start + text.len())[start..];
            room.copy_from_slice(&text[..room.len()]);
        }
    }

    impl<B: Buffer, T: AsRef<[u8]>> Add<T> for PascalString<B> {
        type Output = Self;
        fn add(mut self, text: T) -> Self {
            self += text;
            self
        }
    }

    impl<B: Buffer, I: Ordinal> Index<I> for PascalString<B> {
        type Output = u8;
        #[inline(always)]
        #[track_caller]
        fn index(&self, index: I) -> &u8 {
            self.0.at(index.ordinal())
        }
    }

    impl<B: Buffer, I: Ordinal> IndexMut<I> for PascalString<B> {
        #[inline(always)]
        #[track_caller]
        fn index_mut(&mut self, index: I) -> &mut u8 {
            self.0.at_mut(index.ordinal())
        }
    }

    impl<B: Buffer> Deref for PascalString<B> {
        type Target = [u8];
        fn deref(&self) -> &[u8] {
            self.0.chars()
        }
    }

    impl<B: Buffer> DerefMut for PascalString<B> {
        fn deref_mut(&mut self) -> &mut [u8] {
            self.0.resize(self.len())
        }
    }

    impl<B: Buffer> AsRef<[u8]> for PascalString<B> {
        fn as_ref(&self) -> &[u8] {
            self
        }
    }

    impl<B: Buffer, T: AsRef<[u8]>> PartialEq<T> for PascalString<B> {
        fn eq(&self, other: &T) -> bool {
            **self == *other.as_ref()
        }
    }

    impl<B: Buffer> Eq for PascalString<B> {}

    impl<B: Buffer, T: AsRef<[u8]>> PartialOrd<T> for PascalString<B> {
        fn partial_cmp(&self, other: &T) -> Option<Ordering> {
            Some((**self).cmp(other.as_ref()))
        }
    }

    impl<B: Buffer> Ord for PascalString<B> {
        fn cmp(&self, other: &Self) -> Ordering {
            (**self).cmp(other)
        }
    }

    impl<B: Buffer> Hash for PascalString<B> {
        fn hash<H: Hasher>(&self, state: &mut H) {
            (**self).hash(state)
        }
    }

    impl<B: Buffer> fmt::Display for PascalString<B> {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            match std::str::from_utf8(self) {
                Ok(text) if text.is_ascii() || out.width().is_none() => out.pad(text),
                _ => {
                    out.write_str(&" ".repeat(out.width().unwrap_or(0).saturating_sub(self.len())))?;
                    self.iter().try_for_each(|&byte| fmt::Write::write_char(out, byte.into()))
                }
            }
        }
    }

    impl<B: Buffer> fmt::Debug for PascalString<B> {
        fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
            write!(out, "{:?}", String::from_utf8_lossy(self))
        }
    }

    pub fn pos(part: impl AsRef<[u8]>, text: impl AsRef<[u8]>) -> i32 {
        pos_from(part, text, 1)
    }

    pub fn pos_from(part: impl AsRef<[u8]>, text: impl AsRef<[u8]>, index: impl Ordinal) -> i32 {
        let (part, start) = (part.as_ref(), (index.ordinal() as usize).wrapping_sub(1));
        let mut windows = text.as_ref().get(start..).unwrap_or_default().windows(part.len().max(1));
        let found = windows.position(|window| window.first() == part.first() && window == part);
        found.map_or(0, |offset| (start + offset) as i32 + 1)
    }
}
