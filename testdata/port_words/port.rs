// For each line: its words in sorted order, the sum of those that are numbers, and the line
// with every "cat" turned into "tiger". At the end, how often each letter occurred.

use pascal::*;

#[derive(Default)]
struct Program {
    list: array![[1..=200] of Str<20>],
    line: ShortString,
    current: ShortString,
    count: i16,
    number: i16,
}

impl Program {
    fn add_word(&mut self) {
        if self.current == "" {
            return;
        }
        self.count += 1;
        let mut i = self.count;
        while i > 1 && self.list[i - 1] > self.current {
            let value = self.list[i - 1];
            self.list[i].set_text(&value);
            i -= 1;
        }
        self.list[i].set_text(&self.current);
        self.current = ShortString::default();
    }
}

fn replaced(mut s: ShortString) -> ShortString {
    let mut place = pos("cat", &s) as i16;
    while place > 0 {
        s.delete(place, 3);
        s.insert_text("tiger", place);
        place = pos("cat", &s) as i16;
    }
    s
}

impl Program {
    fn report(&self) {
        let mut sum = 0;
        print!("{:3}:", self.number);
        for i in 1..=self.count {
            print!(" {}{}", self.list[i][1].to_ascii_uppercase() as char,
                self.list[i].copy(2, 255));
            let code = val_code::<i32, _>(&self.list[i]) as i16;
            let value: i32 = val(&self.list[i]);
            if code == 0 {
                sum += value;
            }
        }
        println!(" = {}", sum);
        println!("     {}", replaced(self.line));
    }

    fn main(&mut self) {
        open_files("words.in", "words.out");
        let mut letters: array![[b'a'..=b'z'] of i32] = Array::default();
        while !eof(INPUT) {
            self.number += 1;
            self.count = 0;
            self.line = ShortString::default();
            while !eoln(INPUT) {
                let c = read_char(INPUT);
                self.line.push(c);
                if matches!(c, b'a'..=b'z') {
                    letters[c] += 1;
                }
                match c {
                    b' ' | b',' | b'.' => self.add_word(),
                    _ => self.current.push(c),
                }
            }
            skip_line(INPUT);
            self.add_word();
            self.report();
        }
        for c in b'a'..=b'z' {
            if letters[c] > 0 {
                print!("{}{}", c as char, letters[c]);
            }
        }
        println!();
    }
}

fn main() {
    run(|| Program::default().main())
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: src/pascal
// 541 lines, cksum 2235728629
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
    use std::{env, fs, mem, thread, time};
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

    fn scan(file: Handle, mut accept: impl FnMut(u8) -> bool, takes_next: bool) -> Option<u8> {
        with_files(|files| loop {
            if files[file.0].source.as_ref()?.buffer().is_empty() {
                files[OUTPUT.0].sink.as_mut().map(|sink| sink.flush());
            }
            let source = files[file.0].source.as_mut()?;
            let count = source.fill_buf().ok()?.iter().take_while(|&&byte| accept(byte)).count();
            let next = source.buffer().get(count).copied();
            source.consume(count + usize::from(takes_next && next.is_some()));
            if next.is_some() || count == 0 {
                return Some(next);
            }
        })
    }

    pub fn skip_line(file: Handle) {
        let end = scan(file, |byte| byte != b'\r' && byte != b'\n', true);
        if end == Some(b'\r') && scan(file, |_| false, false) == Some(b'\n') {
            scan(file, |_| false, true);
        }
    }

    pub fn read_char(file: Handle) -> u8 {
        scan(file, |_| false, true).unwrap_or(0x1A)
    }

    fn ends_line(byte: u8) -> bool {
        byte == b'\r' || byte == b'\n'
    }

    pub fn eof(file: Handle) -> bool {
        scan(file, |_| false, false).is_none()
    }

    pub fn eoln(file: Handle) -> bool {
        scan(file, |_| false, false).map_or(true, ends_line)
    }

    pub trait Number: Default {
        const IS_REAL: bool = false;

        fn parse(word: &str) -> Option<Self>;
    }

    macro_rules! numbers {
        (Number for $($type:ty),*) => {$(
            impl Number for $type {
                fn parse(word: &str) -> Option<Self> {
                    Some(parse_integer(word, Self::MIN != 0)? as Self)
                }
            }
        )*};
    }

    numbers!(Number for i8, u8, i16, u16, i32, u32, i64, u64, usize);

    fn parse_integer(word: &str, is_signed: bool) -> Option<i64> {
        let unsigned = word.strip_prefix(&['+', '-'][..]).unwrap_or(word);
        let (base, start) = match unsigned.as_bytes() {
            [b'$' | b'x' | b'X', ..] => (16, 1),
            [b'0', b'x' | b'X', ..] => (16, 2),
            [b'&', ..] => (8, 1),
            [b'%', ..] => (2, 1),
            _ if is_signed => return word.parse().ok(),
            _ => (10, 0),
        };
        let digits = Some(&unsigned[start..]).filter(|digits| !digits.starts_with('+'))?;
        let bits = u64::from_str_radix(digits, base).ok()? as i64;
        match word.starts_with('-') {
            true => is_signed.then(|| bits.wrapping_neg()),
            false => Some(bits),
        }
    }

    #[derive(Clone, Copy)]
    pub struct Handle(pub usize);

    pub const INPUT: Handle = Handle(0);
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

    pub fn open_files(input: &str, output: &str) {
        if let Ok(source) = fs::File::open(input) {
            let sink = opened(output, fs::File::create(output));
            FILES.with(|files| {
                files.borrow_mut()[INPUT.0].source = Some(BufReader::new(Box::new(source)));
                files.borrow_mut()[OUTPUT.0].sink = Some(BufWriter::new(sink));
            })
        }
    }

    fn opened(name: &str, file: io::Result<fs::File>) -> Box<fs::File> {
        Box::new(file.unwrap_or_else(|error| stop(2, format!("{}: {}", name, error))))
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

    impl<S: DerefMut, A, const M: usize> Array<S, A, M> {
        #[track_caller]
        pub fn copy_within<T: Copy>(&mut self, from: i64, to: i64, count: i64)
        where
            Range<i64>: Subscript<A, Offset = Range<usize>>,
            S::Target: IndexMut<Range<usize>, Output = [T]>,
        {
            let (start, count) = (from.min(to), count.max(0));
            let (items, from) = (&mut self[start..from.max(to) + count], (from - start) as usize);
            items.copy_within(from..from + count as usize, (to - start) as usize)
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
    pub type ShortString = Str<255>;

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
        pub fn push(&mut self, byte: u8) {
            *self += [byte];
        }

        pub fn set_text(&mut self, text: impl AsRef<[u8]>) {
            self.0.resize(0);
            *self += text;
        }

        pub fn copy(&self, index: impl Ordinal, count: impl Ordinal) -> Self {
            Self::from(&self.as_ref()[overlap(self.len(), index.ordinal() - 1, count.ordinal())])
        }

        pub fn delete(&mut self, index: impl Ordinal, count: impl Ordinal) {
            let gone = overlap(self.len(), index.ordinal() - 1, count.ordinal());
            if index.ordinal() > 0 && !gone.is_empty() {
                self.copy_within(gone.end.., gone.start);
                self.0.resize(self.len() - gone.len());
            }
        }

        pub fn insert_text(&mut self, part: impl AsRef<[u8]>, index: impl Ordinal) {
            let start = overlap(self.len(), index.ordinal() - 1, 0).start;
            let tail = [part.as_ref(), &self.as_ref()[start..]].concat();
            self.0.resize(start);
            *self += tail;
        }
    }

    pub fn overlap(length: usize, start: i64, count: i64) -> Range<usize> {
        let start = start.clamp(0, length as i64);
        start as usize..(start + count.clamp(0, length as i64 - start)) as usize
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

    pub fn val<T: Number, S: AsRef<[u8]>>(text: S) -> T {
        parsed(text.as_ref()).unwrap_or_default()
    }

    pub fn val_code<T: Number, S: AsRef<[u8]>>(text: S) -> i32 {
        let text = text.as_ref();
        if parsed::<T>(text).is_some() {
            return 0;
        }
        let can_go_on = |start: &[u8]| {
            start == b"-" || parsed::<T>(start).or_else(|| parsed(&[start, b"0"].concat())).is_some()
        };
        (1..=text.len()).take_while(|&length| can_go_on(&text[..length])).count() as i32 + 1
    }

    fn parsed<T: Number>(text: &[u8]) -> Option<T> {
        let text = std::str::from_utf8(text).ok()?;
        T::parse(match T::IS_REAL {
            true => text.trim_start_matches(' '),
            false => text.split('\0').next()?.trim_start_matches(&[' ', '\t'][..]),
        })
    }
}
