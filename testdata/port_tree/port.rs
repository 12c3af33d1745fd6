// Grows a tree of n nodes from a seed, each node's father among the "spread" nodes before it.
// Finds the lightest way to go down k edges from the root, and a hash of the subtree sizes.

use pascal::*;

const MAX_NODES: i32 = 100_000;
const MAX_EDGES: i32 = 249;

#[derive(Default)]
struct Program {
    lightest: array![[1..=MAX_NODES, 0..=MAX_EDGES] of i32], // 100 MB
    first: array![[1..=MAX_NODES] of i32],
    next: array![[1..=MAX_NODES] of i32],
    weight: array![[1..=MAX_NODES] of i32],
    size: array![[1..=MAX_NODES] of i32],
    k: i32,
    seed: i32,
    hash: i32,
}

impl Program {
    fn draw(&mut self, limit: i32) -> i32 {
        self.seed = self.seed.wrapping_mul(1_103_515_245).wrapping_add(12345);
        shr32(self.seed, 8) % limit
    }

    fn visit(&mut self, node: i32) {
        self.size[node] = 1;
        self.lightest[(node, 0)] = 0;
        let mut child = self.first[node];
        while child != 0 {
            self.visit(child);
            self.size[node] += self.size[child];
            for edges in 1..self.k + 1 {
                if (self.lightest[(child, edges - 1)] as i64 + self.weight[child] as i64)
                    < self.lightest[(node, edges)] as i64
                {
                    self.lightest[(node, edges)] =
                        self.lightest[(child, edges - 1)] + self.weight[child];
                }
            }
            child = self.next[child];
        }
        self.hash = ((self.hash as i64 * self.hash as i64 + self.size[node] as i64)
            % 1_000_000_007) as i32;
    }

    fn main(&mut self) {
        let n: i32 = read();
        self.k = read();
        let spread: i32 = read();
        self.seed = read();
        self.lightest.fill(0x3F3F3F3F);
        for i in 2..=n {
            let mut father = i - 1 - self.draw(spread);
            if father < 1 {
                father = 1;
            }
            self.weight[i] = self.draw(1000);
            self.next[i] = self.first[father];
            self.first[father] = i;
        }
        self.visit(1);
        println!("{} {}", self.lightest[(1, self.k)], self.hash);
    }
}

fn main() {
    run_recursive(|| Program::default().main())
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: src/pascal
// 629 lines, cksum 882074297
#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused)]
mod pascal {
    use std::cell::RefCell;
    use std::collections::BTreeMap;
    use std::convert::TryFrom;
    use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
    use std::marker::PhantomData;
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

    pub fn run_recursive(main: fn()) {
        if cfg!(any(windows, debug_assertions)) {
            let started = thread::Builder::new().stack_size(256 << 20).spawn(move || run(main));
            let _ = started.map(|program| program.join());
        }
        run(main)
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

    pub fn read<T: Number>() -> T {
        read_from(INPUT)
    }

    pub fn read_from<T: Number>(file: Handle) -> T {
        let mut word = String::with_capacity(32);
        let keep = |byte| match byte {
            0..=b' ' | 0xEF | 0xBB | 0xBF => word.is_empty(),
            _ => {
                word.push(byte.into());
                true
            }
        };
        scan(file, keep, false);
        T::parse(if word.is_empty() { "0" } else { &word })
            .unwrap_or_else(|| stop(106, format!("{:?} is not a number", word)))
    }

    pub trait Number: Default {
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

    pub trait Fill<T> {
        fn fill(&mut self, item: T);
    }

    impl<T: Clone, A, const N: usize, const M: usize> Fill<T> for Array<Box<[T; N]>, A, M> {
        fn fill(&mut self, item: T) {
            self.0[M..N - M].fill(item)
        }
    }

    #[derive(Clone, Copy)]
    pub struct Unboxed<T>(T);

    impl<T> Deref for Unboxed<T> {
        type Target = T;
        #[inline(always)]
        fn deref(&self) -> &T {
            &self.0
        }
    }

    impl<T> DerefMut for Unboxed<T> {
        #[inline(always)]
        fn deref_mut(&mut self) -> &mut T {
            &mut self.0
        }
    }

    pub type Small<T, const N: usize, const M: usize> = Unboxed<[T; N]>;

    impl<T: Default, A, const N: usize, const M: usize> Default for Array<Small<T, N, M>, A, M> {
        fn default() -> Self {
            Array(Unboxed([(); N].map(|()| T::default())), PhantomData)
        }
    }

    impl<T: Clone, A, const N: usize, const M: usize> Fill<T> for Array<Small<T, N, M>, A, M> {
        fn fill(&mut self, item: T) {
            self.0[M..N - M].fill(item)
        }
    }

    pub type Lazy<T, const N: usize, const M: usize> = Unboxed<Written<T, N, M>>;

    #[derive(Clone, Default)]
    pub struct Written<T, const N: usize, const M: usize> {
        items: Vec<T>,
        unwritten: Box<Unwritten<T>>,
    }

    #[derive(Clone, Default)]
    struct Unwritten<T> {
        filler: T,
        margins: BTreeMap<usize, T>,
        zero: T,
    }

    impl<T: Default, A, const N: usize, const M: usize> Default for Array<Lazy<T, N, M>, A, M> {
        fn default() -> Self {
            Array(Unboxed(Written::default()), PhantomData)
        }
    }

    impl<T, A, const N: usize, const M: usize> Fill<T> for Array<Lazy<T, N, M>, A, M> {
        #[inline]
        fn fill(&mut self, item: T) {
            self.0.items.clear();
            self.0.unwritten.filler = item;
        }
    }

    #[cold]
    fn grown<T: Clone>(mut items: Vec<T>, filler: &T, count: usize, most: usize) -> Vec<T> {
        let length = most.min(count + count.min(4096 / mem::size_of::<T>().max(1)));
        if length > items.capacity() {
            items.reserve_exact(most.min(2 * length) - items.len());
        }
        items.resize(length.max(items.len()), filler.clone());
        items
    }

    impl<T, const N: usize, const M: usize> Index<usize> for Written<T, N, M> {
        type Output = T;
        #[inline(always)]
        #[track_caller]
        fn index(&self, offset: usize) -> &T {
            let (at, unwritten) = (offset.wrapping_sub(M), &*self.unwritten);
            match self.items.get(at) {
                Some(item) => item,
                None if at < N - 2 * M => &unwritten.filler,
                None if offset < N => unwritten.margins.get(&{ offset }).unwrap_or(&unwritten.zero),
                None => panic!("index out of range"),
            }
        }
    }

    impl<T: Clone + Default, const N: usize, const M: usize> IndexMut<usize> for Written<T, N, M> {
        #[inline(always)]
        #[track_caller]
        fn index_mut(&mut self, offset: usize) -> &mut T {
            let at = offset.wrapping_sub(M);
            if at < self.items.len() {
                return &mut self.items[at];
            } else if at < N - 2 * M {
                return &mut self[offset..offset + 1][0];
            }
            assert!(offset < N, "index out of range");
            self.unwritten.margins.entry(offset).or_default()
        }
    }

    impl<T: Clone, const N: usize, const M: usize> Index<Range<usize>> for Written<T, N, M> {
        type Output = [T];
        fn index(&self, range: Range<usize>) -> &[T] {
            let copy = || &*Vec::leak(range.clone().map(|offset| self[offset].clone()).collect());
            self.items.get(range.start.wrapping_sub(M)..range.end.wrapping_sub(M)).unwrap_or_else(copy)
        }
    }

    impl<T: Clone, const N: usize, const M: usize> IndexMut<Range<usize>> for Written<T, N, M> {
        #[inline]
        fn index_mut(&mut self, range: Range<usize>) -> &mut [T] {
            let items = mem::take(&mut self.items);
            self.items = grown(items, &self.unwritten.filler, range.end - M, N - 2 * M);
            &mut self.items[range.start - M..range.end - M]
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

    pub fn shr32(value: i32, count: impl Ordinal) -> i32 {
        (value as u32).wrapping_shr(count.ordinal() as u32) as i32
    }

    pub trait Buffer: Default {
        fn resize(&mut self, length: usize) -> &mut [u8];
    }

    pub fn overlap(length: usize, start: i64, count: i64) -> Range<usize> {
        let start = start.clamp(0, length as i64);
        start as usize..(start + count.clamp(0, length as i64 - start)) as usize
    }

    pub struct Window {
        bytes: Vec<u8>,
        is_written: bool,
    }

    impl Window {
        fn exchange(&mut self, start: i64, own: &mut [u8]) {
            let own_range = overlap(own.len(), -start, self.bytes.len() as i64 - start.max(0));
            let range = overlap(self.bytes.len(), start, own_range.len() as i64);
            if self.is_written {
                own[own_range].copy_from_slice(&self.bytes[range]);
            } else {
                self.bytes[range].copy_from_slice(&own[own_range]);
            }
        }

        fn reach(&self, start: i64, size: i64, count: usize) -> Range<usize> {
            overlap(count, -start / size, (self.bytes.len() as i64 - start.max(0)) / size + 2)
        }
    }

    pub trait Memory {
        const SIZE: i64;
        fn visit(&mut self, start: i64, window: &mut Window);
    }

    macro_rules! memories {
        (Memory for $($type:ty),*) => {$(
            impl Memory for $type {
                const SIZE: i64 = mem::size_of::<Self>() as i64;
                fn visit(&mut self, start: i64, window: &mut Window) {
                    let mut bytes = self.to_le_bytes();
                    window.exchange(start, &mut bytes);
                    *self = Self::from_le_bytes(bytes);
                }
            }
        )*};
    }

    memories!(Memory for i8, u8, i16, u16, i32, u32, i64, u64, f32, f64);

    impl Memory for bool {
        const SIZE: i64 = 1;
        fn visit(&mut self, start: i64, window: &mut Window) {
            let mut byte = u8::from(*self);
            byte.visit(start, window);
            *self = byte != 0;
        }
    }

    impl<T: Memory> Memory for [T] {
        const SIZE: i64 = 0;
        fn visit(&mut self, start: i64, window: &mut Window) {
            for at in window.reach(start, T::SIZE, self.len()) {
                self[at].visit(start + at as i64 * T::SIZE, window);
            }
        }
    }

    macro_rules! array_memories {
        (Memory for $kind:ident) => {
            impl<T, A, const N: usize, const M: usize> Memory for Array<$kind<T, N, M>, A, M>
            where
                T: Memory + Clone + Default,
            {
                const SIZE: i64 = (N - 2 * M) as i64 * T::SIZE;
                fn visit(&mut self, start: i64, window: &mut Window) {
                    for at in window.reach(start, T::SIZE, N - 2 * M) {
                        self.0[M + at].visit(start + at as i64 * T::SIZE, window);
                    }
                }
            }
        };
    }

    array_memories!(Memory for Boxed);
    array_memories!(Memory for Small);
    array_memories!(Memory for Lazy);

    impl Number for f64 {
        fn parse(word: &str) -> Option<f64> {
            Some(parse_real(word.as_bytes())?.to_float(53, -1074))
        }
    }

    impl Number for f32 {
        fn parse(word: &str) -> Option<f32> {
            Some(parse_real(word.as_bytes())?.to_float(24, -149) as f32)
        }
    }

    const fn after_sign(text: &[u8], at: usize) -> usize {
        at + (at < text.len() && matches!(text[at], b'+' | b'-')) as usize
    }

    pub const fn parse_real(text: &[u8]) -> Option<Quad> {
        let mut at = after_sign(text, 0);
        if at == text.len() {
            return None;
        }
        let (mut digits, mut exponent, mut has_point) = (0, 0, false);
        while at < text.len() && (text[at].is_ascii_digit() || (text[at] == b'.' && !has_point)) {
            if text[at] == b'.' {
                has_point = true;
            } else if digits < 1 << 120 {
                digits = 10 * digits + (text[at] - b'0') as u128;
                exponent -= has_point as i32;
            } else {
                exponent += !has_point as i32;
            }
            at += 1;
        }
        if at + 1 < text.len() && matches!(text[at], b'e' | b'E') {
            let (is_small, mut size) = (text[at + 1] == b'-', 0);
            at = after_sign(text, at + 1);
            while at < text.len() && text[at].is_ascii_digit() && size < 100_000 {
                size = 10 * size + (text[at] - b'0') as i32;
                at += 1;
            }
            exponent += if is_small { -size } else { size };
        }
        if at < text.len() {
            return None;
        }
        Some(
            Quad::new(text[0] == b'-', digits, 0)
                .product(power_of_ten(exponent))
                .rounded(96)
                .rounded(64),
        )
    }

    #[derive(Clone, Copy)]
    pub struct Quad {
        pub negative: bool,
        pub mantissa: u128,
        pub exponent: i32,
    }

    #[inline(always)]
    pub const fn high_product(left: u128, right: u128) -> u128 {
        let (left_low, right_low) = (left as u64 as u128, right as u64 as u128);
        let (left, right) = (left >> 64, right >> 64);
        left * right + ((left * right_low) >> 64) + ((left_low * right) >> 64)
    }

    impl Quad {
        #[inline(always)]
        pub const fn new(negative: bool, mantissa: u128, exponent: i32) -> Quad {
            let shift = mantissa.leading_zeros();
            let exponent = if mantissa == 0 { -(1 << 20) } else { exponent - shift as i32 };
            Quad { negative, mantissa: mantissa << (shift % 128), exponent }
        }

        #[inline]
        pub fn to_float(self, bits: i32, least: i32) -> f64 {
            let kept = bits.min(self.exponent + 128 - least);
            let number = if kept > 0 { self.rounded(kept as u32) } else { self };
            let exponent = (number.exponent + 75).clamp(-2000, 2000);
            let scale = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
            let size = (number.mantissa >> 75) as i64 * if self.negative { -1 } else { 1 };
            let zero = if self.negative { -0.0 } else { 0.0 };
            (size as f64).copysign(zero) * scale(exponent / 2) * scale(exponent - exponent / 2)
        }

        #[inline(always)]
        pub const fn product(self, other: Quad) -> Quad {
            let product = high_product(self.mantissa, other.mantissa);
            Quad::new(self.negative != other.negative, product, self.exponent + other.exponent + 128)
        }

        #[inline(always)]
        pub const fn rounded(self, bits: u32) -> Quad {
            let unit = 1 << (128 - bits);
            let half = unit / 2 - (self.mantissa & unit == 0) as u128;
            match self.mantissa.overflowing_add(half) {
                (_, true) => Quad { mantissa: 1 << 127, exponent: self.exponent + 1, ..self },
                (sum, _) => Quad { mantissa: sum & !(unit - 1), ..self },
            }
        }
    }

    pub const fn power_of_ten(exponent: i32) -> Quad {
        let tenth = Quad::new(false, u128::MAX / 5 * 4 + 1, -131);
        let mut base = if exponent < 0 { tenth } else { Quad::new(false, 10, 0) };
        let (mut result, mut rest) = (Quad::new(false, 1, 0), exponent.unsigned_abs());
        while rest > 0 {
            if rest % 2 == 1 {
                result = result.product(base);
            }
            base = base.product(base);
            rest /= 2;
        }
        result
    }
}
