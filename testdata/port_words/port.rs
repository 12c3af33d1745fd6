// For each line: its words in sorted order, the sum of those that are numbers, and the line
// with every "cat" turned into "tiger". At the end, how often each letter occurred.

#![allow(dead_code, unreachable_code, unreachable_patterns, unconditional_recursion, clippy::all)]
#![allow(unused_assignments, unused_comparisons, unused_mut, unused_variables)]
use pascal::*;

const TASK: &str = "words";

#[derive(Default)]
struct Program {
    list: array![[1..=200] of Str<20>],
    letters: array![[b'a'..=b'z'] of Longint],
    line: ShortString,
    current: ShortString,
    count: Integer,
    number: Integer,
    c: Char,
}

impl Program {
    fn add_word(&mut self) {
        let mut i: Integer = Default::default();
        if self.current == "" {
            return;
        }
        inc!(self.count);
        i = self.count;
        while i > 1 && self.list[i - 1] > self.current {
            store!(self.list[i], &self.list[i - 1]);
            dec!(i);
        }
        store!(self.list[i], &self.current);
        store!(self.current, "");
    }
}

fn replaced(mut s: ShortString) -> ShortString {
    let mut place: Integer = Default::default();
    place = integer(pos("cat", &s));
    while place > 0 {
        s.delete(place, 3);
        s.insert("tiger", place);
        place = integer(pos("cat", &s));
    }
    s
}

impl Program {
    fn report(&self) {
        let mut code: Integer = Default::default();
        let [mut value, mut sum]: [Longint; 2] = Default::default();
        sum = longint(0);
        write!((self.number, 3), b':');
        for i in to(1, self.count) {
            write!(b' ', self.list[i][1].to_ascii_uppercase(), copy(&self.list[i], 2, 255));
            val(&self.list[i], &mut value, &mut code);
            if code == 0 {
                sum = longint(sum + value);
            }
        }
        writeln!(" = ", sum);
        writeln!("     ", replaced(self.line));
    }

    fn main(&mut self) {
        assign(INPUT, "words.in");
        reset(INPUT);
        assign(OUTPUT, "words.out");
        rewrite(OUTPUT);
        while !eof(INPUT) {
            inc!(self.number);
            self.count = integer(0);
            store!(self.line, "");
            while !eoln(INPUT) {
                read!(self.c);
                self.line += self.c;
                if matches!(self.c, b'a'..=b'z') {
                    inc!(self.letters[self.c]);
                }
                match self.c {
                    b' ' | b',' | b'.' => self.add_word(),
                    _ => self.current += self.c,
                }
            }
            readln!();
            self.add_word();
            self.report();
        }
        for c in b'a'..=b'z' {
            if self.letters[c] > 0 {
                write!(c, self.letters[c]);
            }
        }
        writeln!();
        close(OUTPUT);
    }
}

fn main() {
    switch(NO_RANGE_CHECKS + LOSE_UNCLOSED_TEXT);
    run(Program::main)
}

// ---- Stamped by scripts/sync.sh; edit the source, not this copy: pascal as-used

#[cfg_attr(any(), rustfmt::skip)]
#[allow(unused, clippy::all)]
mod pascal { // The run-time.
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::{any::Any, cell::RefCell, cmp::Ordering, marker::PhantomData, ops::*, rc::Rc};
use std::{fs, mem, panic, process, thread, time};
#[derive(Clone, Copy, Default)]
pub struct Int<T>(pub T);
pub type Value = Int<(i64, Kind)>;
#[derive(Clone, Copy)]
pub enum Kind {
Constant,
Signed,
Unsigned,
Wide,
Huge,
Float,
Long,
}
macro_rules! holds {
($left:expr, $sign:expr, $right:expr) => {
match $sign {
b'<' => $left < $right,
b'>' => $left > $right,
b'l' => $left <= $right,
b'g' => $left >= $right,
_ => $left == $right,
}
};
}
pub trait Number: Copy {
type Sum: Number;
fn kind(self) -> Kind;
fn value(self) -> i64;
fn of(number: impl Number) -> Self;
#[inline(always)]
fn wide(self) -> i128 {
match self.kind() {
Kind::Huge => self.value() as u64 as i128,
_ => self.value() as i128,
}
}
#[inline(always)]
fn calculate(left: impl Number, sign: u8, right: impl Number) -> Self::Sum {
let result: Int64 = Int(match sign {
b'+' => left.value().wrapping_add(right.value()),
b'-' => left.value().wrapping_sub(right.value()),
_ => left.value().wrapping_mul(right.value()),
});
Number::of(result)
}
#[inline(always)]
fn compare(left: impl Number, sign: u8, right: impl Number) -> bool {
holds!(left.wide(), sign, right.wide())
}
}
pub trait Whole: Number {}
macro_rules! whole {
($type:ty, |$it:ident| $kind:expr, $value:expr, $of:expr) => {
impl Whole for $type {}
impl Number for $type {
type Sum = Value;
#[inline(always)]
fn kind(self) -> Kind {
let $it = self;
$kind
}
#[inline(always)]
fn value(self) -> i64 {
let $it = self;
$value
}
#[inline(always)]
fn of($it: impl Number) -> Self {
$of
}
}
};
($type:ty, $kind:ident) => {
whole!($type, |_it| Kind::$kind, _it.0 as i64, Int(_it.value() as _));
};
}
whole!(i64, |_it| Kind::Constant, _it, _it.value());
whole!(Value, |it| (it.0).1, (it.0).0, Int((it.value(), narrow_or_wide(it.kind()))));
whole!(Integer, Signed);
whole!(Longint, Signed);
whole!(Int64, Wide);
#[inline(always)]
fn narrow_or_wide(kind: Kind) -> Kind {
match kind {
Kind::Huge => Kind::Wide,
_ => kind,
}
}
pub type Integer = Int<i16>;
pub type Longint = Int<i32>;
pub type Int64 = Int<i64>;
#[inline(always)]
pub fn integer(value: impl Whole) -> Integer {
Int(value.value() as _)
}
#[inline(always)]
pub fn longint(value: impl Whole) -> Longint {
Int(value.value() as _)
}
#[inline(always)]
pub fn int64(value: impl Whole) -> Int64 {
Int(value.value() as _)
}
#[inline(always)]
pub fn wrap(value: i64, kind: Kind) -> Value {
match kind {
Kind::Signed => Int((value as i32 as i64, kind)),
Kind::Unsigned => Int((value as u32 as i64, kind)),
_ => Int((value, narrow_or_wide(kind))),
}
}
pub type Char = u8;
pub trait Ordinal: Copy {
fn ordinal(self) -> i64;
fn from_ordinal(ordinal: i64) -> Self;
}
macro_rules! ordinal {
($trait:ident [$($generic:tt)*] $type:ty $(: $bound:ident)?, |$it:ident| $ordinal:expr, $from:expr) => {
impl<$($generic)*> $trait for $type $(where Self: $bound)? {
#[inline(always)]
fn ordinal(self) -> i64 {
let $it = self;
$ordinal
}
#[inline(always)]
fn from_ordinal($it: i64) -> Self {
$from
}
}
};
}
ordinal!(Ordinal [T] Int<T>: Whole, |it| it.value(), Self::of(Ordinal::ordinal(it)));
ordinal!(Ordinal [] i64, |it| it, Ordinal::ordinal(it));
ordinal!(Ordinal [] i32, |it| it as i64, Ordinal::ordinal(it) as i32);
ordinal!(Ordinal [] u8, |it| it as i64, Ordinal::ordinal(it) as u8);
ordinal!(Ordinal [] bool, |it| it as i64, Ordinal::ordinal(it) != 0);
macro_rules! operators {
([$($generic:tt)*] $left:ty, $right:ty: $bound:ident;) => {};
([$($generic:tt)*] $left:ty, $right:ty: $bound:ident;
$trait:ident $method:ident $output:ty = $function:path, $sign:expr; $($rest:tt)*) => {
impl<$($generic)*> $trait<$right> for $left where Self: $bound, $right: $bound {
type Output = $output;
#[inline(always)]
fn $method(self, right: $right) -> $output {
$function(self, $sign, right)
}
}
operators!([$($generic)*] $left, $right: $bound; $($rest)*);
};
}
macro_rules! arithmetic {
([$($generic:tt)*] $left:ty, $right:ty => $by:ident) => {
operators!([$($generic)*] $left, $right: Number;
Add add <$by as Number>::Sum = $by::calculate, b'+';
Sub sub <$by as Number>::Sum = $by::calculate, b'-';
Mul mul <$by as Number>::Sum = $by::calculate, b'*';
);
impl<$($generic)*> PartialEq<$right> for $left where Self: Number, $right: Number {
arithmetic!($by, $right, eq b'=');
}
impl<$($generic)*> PartialOrd<$right> for $left where Self: Number, $right: Number {
arithmetic!($by, $right, lt b'<' gt b'>' le b'l' ge b'g');
fn partial_cmp(&self, right: &$right) -> Option<Ordering> {
Some((self > right).cmp(&(self < right)))
}
}
};
($by:ident, $right:ty, $($method:ident $sign:literal)*) => {$(
#[inline(always)]
fn $method(&self, right: &$right) -> bool {
$by::compare(*self, $sign, *right)
}
)*};
}
arithmetic!([T, R] Int<T>, R => R);
arithmetic!([T] i64, Int<T> => Value);
#[inline(always)]
pub fn bitwise(left: impl Whole, sign: u8, right: impl Whole) -> Value {
let (first, second) = (left.value(), right.value());
let kind = match (left.kind(), right.kind()) {
(Kind::Constant, kind) if wrap(first, kind).value() == first => kind,
(kind, Kind::Constant) if wrap(second, kind).value() == second => kind,
(kind, other) if kind as u8 == other as u8 => kind,
_ => Kind::Wide,
};
match sign {
b'&' => wrap(first & second, kind),
b'|' => wrap(first | second, kind),
_ => wrap(first ^ second, kind),
}
}
operators!([T, R] Int<T>, R: Whole; BitOr bitor Value = bitwise, b'|';);
operators!([T] i64, Int<T>: Whole; BitOr bitor Value = bitwise, b'|';);
macro_rules! unary {
([$($generic:tt)*] $type:ty, $trait:ident $method:ident $output:ty, |$it:ident| $body:expr) => {
impl<$($generic)*> $trait for $type where Self: Number {
type Output = $output;
#[inline(always)]
fn $method(self) -> $output {
let $it = self;
$body
}
}
};
}
unary!([T] Int<T>, Neg neg Value, |it| Value::calculate(0, b'-', it));
unary!([T] Int<T>, Not not Self, |it| Self::of(wrap(!it.value(), it.kind())));
#[macro_export]
macro_rules! array {
($($kind:ident)? [$range:expr, $($rest:expr),+] of $type:ty) => {
array![$($kind)? [$range] of array![packed [$($rest),+] of $type]]
};
($($kind:ident)? [$range:expr] of $type:ty) => {
array![@ [$($kind)?] $type, *$range.start() as i64,
(*$range.end() as i64 - *$range.start() as i64 + 1) as usize, 0]
};
(@ [packed] $type:ty, $low:expr, $length:expr, $room:expr) => {
Array<array![# $type, $length + $length / 32 * 2], { $low }, { $length },
{ MARGIN + margin($length) + $room }>
};
(@ [] $type:ty, $low:expr, $length:expr, $room:expr) => {
Array<array![# $type, $length + 2 * (margin($length) + $room)], { $low }, { $length },
{ margin($length) + $room }>
};
(# $type:ty, $count:expr) => {
Fixed<$type, { $count }, { $count * is_small::<$type>($count) }, { 1 - is_small::<$type>($count) }>
};
}
pub const MARGIN: usize = 256;
pub const fn margin(length: usize) -> usize {
match length {
0..=64 => 16,
65..=0x3_FFFF => MARGIN + length / 4,
_ => 0x1_0000,
}
}
pub const fn is_small<T>(count: usize) -> usize {
(count * mem::size_of::<T>() <= 1024) as usize
}
#[track_caller]
fn stray(index: i64, low: i64, length: usize) -> String {
let (high, line) = (low + length as i64 - 1, panic::Location::caller().line());
format!("index {} is outside {}..{} on line {}", index, low, high, line)
}
#[cold]
#[track_caller]
pub fn outside(index: i64, low: i64, length: usize) -> ! {
fail(201, &stray(index, low, length))
}
static HAS_STRAYED: AtomicU8 = AtomicU8::new(0);
#[inline(always)]
#[track_caller]
#[allow(unreachable_code)]
pub fn slot(index: i64, low: i64, length: usize, margin: usize) -> usize {
return stray_slot(index, low, length, margin);
outside(index, low, length)
}
#[cold]
#[inline(never)]
#[track_caller]
fn stray_slot(index: i64, low: i64, length: usize, margin: usize) -> usize {
let (offset, ring) = (index.wrapping_sub(low) as usize, length + 2 * margin);
if !is_on(NO_RANGE_CHECKS) || offset.wrapping_add(margin) >= ring {
outside(index, low, length);
} else if HAS_STRAYED.swap(1, Relaxed) == 0 {
eprintln!("Warning: {}; going on as if the array were wider", stray(index, low, length));
}
length + if index < low { 2 * (low - index) as usize - 1 } else { 2 * (offset - length) }
}
#[cold]
pub fn unkept<T: Default>() -> &'static mut T {
static COUNT: ::std::sync::atomic::AtomicU32 = ::std::sync::atomic::AtomicU32::new(0);
if COUNT.fetch_add(1, Relaxed) > 1 << 20 {
fail(201, "a million writes outside a string or a small array");
}
Box::leak(Box::default())
}
pub trait Store: Clone + 'static {
type Item: Variable;
fn zeroed(length: usize) -> Self;
#[track_caller]
fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &Self::Item;
#[track_caller]
fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut Self::Item;
}
pub struct Fixed<T, const COUNT: usize, const SMALL: usize, const HEAP: usize> {
small: [T; SMALL],
heap: [Box<[T; COUNT]>; HEAP],
}
#[inline(always)]
fn stray_offset(slot: usize, length: usize, count: usize) -> usize {
length + slot.wrapping_sub(length) % (count - length).max(1)
}
pub fn boxed<T, const COUNT: usize>(items: Vec<T>) -> Box<[T; COUNT]> {
::std::convert::TryFrom::try_from(items.into_boxed_slice()).ok().unwrap()
}
impl<T: Clone, const C: usize, const S: usize, const H: usize> Clone for Fixed<T, C, S, H> {
#[inline]
fn clone(&self) -> Self {
Fixed { small: self.small.clone(), heap: [0; H].map(|at| boxed(self.heap[at].to_vec())) }
}
}
#[allow(unconditional_panic)]
impl<T: Variable, const C: usize, const S: usize, const H: usize> Store for Fixed<T, C, S, H> {
type Item = T;
#[inline]
fn zeroed(_: usize) -> Self {
Fixed { small: [(); S].map(|_| T::default()), heap: [(); H].map(|_| boxed(T::zeros(C))) }
}
#[inline(always)]
fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
let mut offset = index.wrapping_sub(low) as usize;
if offset >= length {
offset = stray_offset(slot(index, low, length, margin), length, C);
if C == length {
return T::zero();
}
}
if H == 0 {
&self.small[offset]
} else {
&self.heap[0][offset]
}
}
#[inline(always)]
fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
let mut offset = index.wrapping_sub(low) as usize;
if offset >= length {
offset = stray_offset(slot(index, low, length, margin), length, C);
if C == length {
return unkept();
}
}
if H == 0 {
&mut self.small[offset]
} else {
&mut self.heap[0][offset]
}
}
}
#[derive(Clone)]
pub struct Array<S, const LOW: i64, const LENGTH: usize, const WIDER: usize>(pub S);
impl<S: Store, const L: i64, const N: usize, const W: usize> Default for Array<S, L, N, W> {
#[inline]
fn default() -> Self {
Array(S::zeroed(N))
}
}
impl<S: Store, const L: i64, const N: usize, const W: usize> Array<S, L, N, W> {
pub fn of(items: impl AsRef<[S::Item]>) -> Self {
let mut array = Self::default();
if items.as_ref().len() != N {
fail(201, "a constant has too many or too few items");
}
(L..).zip(items.as_ref()).for_each(|(index, item)| array[index] = item.clone());
array
}
}
impl<S: Store, const L: i64, const N: usize, const W: usize> Variable for Array<S, L, N, W> {
const SIZE: usize = N * S::Item::SIZE;
const ALIGN: usize = S::Item::ALIGN;
}
macro_rules! indexing {
([$($generic:tt)*] $type:ty, $index:ty => $item:ty, |$it:ident, $at:tt| $read:expr, $write:expr) => {
impl<$($generic)*> Index<$index> for $type {
type Output = $item;
#[inline(always)]
#[track_caller]
fn index(&self, $at: $index) -> &$item {
let $it = self;
$read
}
}
impl<$($generic)*> IndexMut<$index> for $type {
#[inline(always)]
#[track_caller]
fn index_mut(&mut self, $at: $index) -> &mut $item {
let $it = self;
$write
}
}
};
}
indexing!([S: Store, I: Ordinal, const L: i64, const N: usize, const W: usize] Array<S, L, N, W>,
I => S::Item, |it, index| it.0.at(index.ordinal(), L, N, W), it.0.at_mut(index.ordinal(), L, N, W)
);
#[inline(always)]
pub fn parse_integer(text: &[u8], is_signed: bool) -> Result<i64, usize> {
let start = text.iter().take_while(|&&byte| byte == b' ' || byte == b'\t').count();
let negative = text.get(start) == Some(&b'-');
let start = start + usize::from(negative || text.get(start) == Some(&b'+'));
let (base, mut at) = match text[start..] {
[b'$' | b'x' | b'X', ..] => (16, start + 1),
[b'0', b'x' | b'X', ..] => (16, start + 2),
[b'&', ..] => (8, start + 1),
[b'%', ..] => (2, start + 1),
_ => (10, start),
};
if at == text.len() || (negative && !is_signed) {
return Err(at + 1);
}
let most: u64 = if base == 10 && is_signed { !0 / 2 + u64::from(negative) } else { !0 };
let mut value: u64 = 0;
while at < text.len() {
let digit = match text[at] {
byte @ b'0'..=b'9' => (byte - b'0') as u32,
byte => char::from(byte).to_digit(16).unwrap_or(16),
};
let next = value as u128 * base as u128 + digit as u128;
at += 1;
value = if digit < base && next <= most as u128 { next as u64 } else { return Err(at) };
}
Ok(if negative { value.wrapping_neg() } else { value } as i64)
}
#[inline(always)]
pub fn append_digits(line: &mut Vec<u8>, mut value: u64, least: usize) {
let (mut digits, mut start) = ([b'0'; 20], 20);
while value > 0 {
start -= 1;
digits[start] += (value % 10) as u8;
value /= 10;
}
line.extend_from_slice(&digits[start.min(20 - least)..]);
}
pub struct Counter<T> {
next: T,
last: T,
step: i64,
is_done: bool,
}
impl<T: Ordinal> Iterator for Counter<T> {
type Item = T;
#[inline(always)]
fn next(&mut self) -> Option<T> {
if self.is_done {
return None;
}
let (value, last) = (self.next.ordinal(), self.last.ordinal());
self.is_done = if self.step > 0 { value >= last } else { value <= last };
self.next = T::from_ordinal(value.wrapping_add(self.step));
Some(T::from_ordinal(value))
}
}
#[inline(always)]
pub fn counting<T: Ordinal>(next: T, last: T, step: i64) -> Counter<T> {
let is_done =
if step > 0 { next.ordinal() > last.ordinal() } else { next.ordinal() < last.ordinal() };
Counter { next, last, step, is_done }
}
#[inline(always)]
pub fn to(first: impl Whole, last: impl Whole) -> Counter<Longint> {
counting(longint(first), longint(last), 1)
}
#[macro_export]
macro_rules! inc {
($place:expr) => {
inc!($place, 1)
};
($place:expr, $step:expr) => {{
let (step, place) = (int64($step), &mut $place);
*place = Number::of(Int(place.value().wrapping_add(step.0)));
}};
}
#[macro_export]
macro_rules! dec {
($place:expr) => {
inc!($place, -1)
};
($place:expr, $step:expr) => {
inc!($place, -int64($step))
};
}
static SWITCHES: AtomicU8 = AtomicU8::new(0);
pub const NO_RANGE_CHECKS: u8 = 1;
pub const RANGE_CHECKS: u8 = 16;
pub const NO_IO_CHECKS: u8 = 2;
pub const EXCEPTIONS: u8 = 4;
pub const LOSE_UNCLOSED_TEXT: u8 = 8;
pub fn switch(switches: u8) {
SWITCHES.fetch_xor(switches, Relaxed);
}
#[inline(always)]
pub fn is_on(switch: u8) -> bool {
SWITCHES.load(Relaxed) & switch != 0
}
pub fn run<P: Default>(main: fn(&mut P)) -> ! {
open_streams();
halt(panic::catch_unwind(|| main(&mut Box::default())).map_or(101, |()| 0))
}
pub fn halt(code: impl Whole) -> ! {
close_all();
process::exit(code.value() as i32)
}
#[cold]
pub fn fail(number: i64, cause: &str) -> ! {
eprintln!("Runtime error {}: {}", number, cause);
halt(if is_on(EXCEPTIONS) { 217 } else { number })
}
#[macro_export]
macro_rules! read {
($($item:expr),*) => {{
let mut _text = INPUT;
$($item.read_from(&mut _text);)*
}};
}
#[macro_export]
macro_rules! readln {
($($item:expr),*) => { read!($($item,)* LineEnd) };
}
pub trait Readable {
fn read_from(&mut self, text: &mut Text);
}
impl Text {
pub fn read_from(self, text: &mut Text) {
*text = self;
}
}
#[inline(always)]
fn ends_line(byte: u8) -> bool {
byte == b'\n' || byte == b'\r'
}
pub struct LineEnd;
impl Readable for LineEnd {
fn read_from(&mut self, text: &mut Text) {
text.with(|file| {
let end = file.scan(|byte| !ends_line(byte));
file.position += usize::from(end.is_some());
if end == Some(b'\r') && file.scan(|_| false) == Some(b'\n') {
file.position += 1;
}
})
}
}
pub fn eof(text: Text) -> bool {
text.with(|file| file.scan(|_| false)).is_none()
}
pub fn eoln(text: Text) -> bool {
text.with(|file| file.scan(|_| false)).map_or(true, ends_line)
}
impl Readable for u8 {
#[inline]
fn read_from(&mut self, text: &mut Text) {
*self = text.with(|file| {
let next = file.scan(|_| false);
file.position += usize::from(next.is_some());
next.unwrap_or(if file.has_failed() { 0 } else { 26 })
});
}
}
#[inline]
fn read_string(string: &mut impl Chars, text: Text, capacity: usize) {
string.set_count(0);
text.with(|file| {
while !file.scan(|_| false).map_or(true, ends_line) && string.chars().len() < capacity {
let rest = &file.unread[file.position..];
let room = rest.iter().take(capacity - string.chars().len());
let count = room.take_while(|&&byte| !ends_line(byte)).count();
string.push_all(&rest[..count]);
file.position += count;
}
})
}
impl<const N: usize> Readable for Str<N> {
#[inline]
fn read_from(&mut self, text: &mut Text) {
read_string(self, *text, N)
}
}
pub trait Parse: Number + Default {
fn parse(text: &[u8]) -> Result<Self, usize>;
}
impl<T: Default> Parse for Int<T>
where
Self: Whole,
{
#[inline(always)]
fn parse(text: &[u8]) -> Result<Self, usize> {
let value = parse_integer(text, Self::of(-1).wide() < 0)?;
let fits = Self::of(value).value() == value || !is_on(RANGE_CHECKS);
fits.then(|| Self::of(value)).ok_or(0)
}
}
impl<T: Parse> Readable for T {
#[inline(always)]
fn read_from(&mut self, text: &mut Text) {
*self = read_number(*text)
}
}
fn read_number<T: Parse>(text: Text) -> T {
text.with(|file| {
let is_real = matches!(T::default().kind(), Kind::Float | Kind::Long);
let may_end = file.scan(|_| false).is_some() || !is_real;
file.scan(|byte| byte <= b' ');
let mut length = 0;
loop {
let rest = &file.unread[file.position..];
while length < rest.len() && rest[length] > b' ' {
length += 1;
}
if length < rest.len() || length >= 255 || !file.refill() {
break;
}
}
let word = &file.unread[file.position..][..length.min(255)];
file.position += word.len();
match T::parse(word) {
Ok(value) => return value,
Err(_) if length == 0 && may_end => {}
Err(at) => {
let cause = format!("expected a number, found {:?}", String::from_utf8_lossy(word));
file.fail(if at == 0 { 201 } else { 106 }, cause)
}
}
T::default()
})
}
#[inline]
pub fn val<T: Parse, C: Whole>(text: impl Bytes, variable: &mut T, code: &mut C) {
let is_end = |&byte: &u8| byte == 0 && !matches!(variable.kind(), Kind::Float | Kind::Long);
let parsed = T::parse(text.chars().split(is_end).next().unwrap_or(&[]));
if let Err(0) = parsed {
fail(201, "the number in a string does not fit its variable");
}
*code = C::of(parsed.err().unwrap_or(0) as i64);
*variable = parsed.unwrap_or_default();
}
#[derive(Clone, Copy)]
pub struct Str<const N: usize> {
length: u8,
bytes: [u8; N],
}
pub type ShortString = Str<255>;
#[derive(Clone, Default)]
pub struct AnsiString(mem::ManuallyDrop<Option<Rc<Vec<u8>>>>);
thread_local!(static SPARE: RefCell<Vec<Rc<Vec<u8>>>> = Default::default());
fn fresh(chars: &[u8]) -> Rc<Vec<u8>> {
let spare = SPARE.try_with(|spare| spare.borrow_mut().pop());
let mut bytes = spare.ok().flatten().unwrap_or_default();
Rc::make_mut(&mut bytes).extend_from_slice(chars);
bytes
}
fn release(mut bytes: Rc<Vec<u8>>) {
if let Some(own) = Rc::get_mut(&mut bytes).filter(|own| own.capacity() <= 512) {
own.clear();
let _ = SPARE.try_with(|spare| {
let mut spare = spare.borrow_mut();
spare.truncate(7);
spare.push(bytes)
});
}
}
impl Drop for AnsiString {
#[inline]
fn drop(&mut self) {
if let Some(bytes) = self.0.take() {
release(bytes)
}
}
}
pub trait Bytes {
fn chars(&self) -> &[u8];
}
macro_rules! bytes {
($trait:ident [$($generic:tt)*] $type:ty, |$it:ident| $chars:expr) => {
impl<$($generic)*> $trait for $type {
#[inline(always)]
fn chars(&self) -> &[u8] {
let $it = self;
$chars
}
}
};
}
bytes!(Bytes [] &str, |it| it.as_bytes());
bytes!(Bytes [const N: usize] &[u8; N], |it| *it);
bytes!(Bytes [] u8, |it| ::std::slice::from_ref(it));
bytes!(Bytes [const N: usize] Str<N>, |it| &it.bytes[..N.min(it.length.into())]);
bytes!(Bytes [const N: usize] &Str<N>, |it| (**it).chars());
bytes!(Bytes [] AnsiString, |it| it.0.as_ref().map_or(&[], |bytes| bytes));
bytes!(Bytes [] &AnsiString, |it| (**it).chars());
pub trait Chars: Bytes + Default {
fn set_count(&mut self, length: usize);
fn push_all(&mut self, more: &[u8]);
fn chars_mut(&mut self) -> &mut [u8];
}
impl<const N: usize> Default for Str<N> {
fn default() -> Self {
Str { length: 0, bytes: [0; N] }
}
}
impl<const N: usize> Chars for Str<N> {
#[inline]
fn set_count(&mut self, length: usize) {
self.length = length.min(N) as u8;
}
#[inline]
fn push_all(&mut self, more: &[u8]) {
let start = self.chars().len();
let count = more.len().min(N - start);
match more {
[only] if count == 1 => self.bytes[start] = *only,
_ => self.bytes[start..start + count].copy_from_slice(&more[..count]),
}
self.set_count(start + count);
}
#[inline]
fn chars_mut(&mut self) -> &mut [u8] {
&mut self.bytes[..N.min(self.length.into())]
}
}
impl AnsiString {
#[inline]
pub fn holding(chars: &[u8]) -> AnsiString {
AnsiString(mem::ManuallyDrop::new(Some(fresh(chars))))
}
#[inline]
fn own(&mut self) -> &mut Vec<u8> {
if self.0.as_mut().and_then(Rc::get_mut).is_none() {
*self = AnsiString::holding(self.chars());
}
self.0.as_mut().and_then(Rc::get_mut).unwrap()
}
}
impl Chars for AnsiString {
#[inline]
fn set_count(&mut self, length: usize) {
match &*self.0 {
Some(bytes) if length == 0 && Rc::strong_count(bytes) > 1 => *self = Self::default(),
_ => self.own().resize(length, 0),
}
}
#[inline]
fn push_all(&mut self, more: &[u8]) {
self.own().extend_from_slice(more);
}
#[inline]
fn chars_mut(&mut self) -> &mut [u8] {
self.own()
}
}
#[inline]
pub fn string<S: Chars>(text: impl Bytes) -> S {
let mut result = S::default();
result.push_all(text.chars());
result
}
#[inline]
pub fn shortstring(text: impl Bytes) -> ShortString {
string(text)
}
#[macro_export]
macro_rules! store {
($place:expr, $text:expr) => {{
let (text, place) = (shortstring($text), &mut $place);
place.set_count(0);
place.push_all(text.chars());
}};
}
#[inline]
pub fn span(length: usize, start: i64, count: i64) -> Range<usize> {
let start = start.clamp(0, length as i64);
start as usize..(start + count.clamp(0, length as i64 - start)) as usize
}
#[inline]
pub fn copy(text: impl Bytes, index: impl Whole, count: impl Whole) -> AnsiString {
let chars = text.chars();
AnsiString::holding(&chars[span(chars.len(), index.value() - 1, count.value())])
}
#[inline]
pub fn pos(part: impl Bytes, text: impl Bytes) -> Longint {
let (part, text) = (part.chars(), text.chars());
let mut windows = text.windows(part.len().max(1));
let found = windows.position(|window| Some(&window[0]) == part.first() && window == part);
Int(found.map_or(0, |offset| offset as i32 + 1))
}
pub trait Edit: Chars {
#[inline]
fn delete(&mut self, index: impl Whole, count: impl Whole) {
let length = self.chars().len();
let gone = span(length, index.value() - 1, count.value());
if index.value() > 0 && !gone.is_empty() {
self.chars_mut().copy_within(gone.end.., gone.start);
self.set_count(length - gone.len());
}
}
#[inline]
fn insert(&mut self, part: impl Bytes, index: impl Whole) {
let start = span(self.chars().len(), index.value() - 1, 0).start;
let tail = self.chars()[start..].to_vec();
self.set_count(start);
self.push_all(part.chars());
self.push_all(&tail);
}
}
impl<S: Chars> Edit for S {}
macro_rules! string_operators {
([$($generic:tt)*] $type:ty) => {
impl<R: Bytes, $($generic)*> AddAssign<R> for $type {
#[inline]
fn add_assign(&mut self, right: R) {
self.push_all(right.chars());
}
}
impl<R: Bytes, $($generic)*> PartialEq<R> for $type {
#[inline]
fn eq(&self, right: &R) -> bool {
self.chars() == right.chars()
}
}
impl<R: Bytes, $($generic)*> PartialOrd<R> for $type {
#[inline]
fn partial_cmp(&self, right: &R) -> Option<Ordering> {
Some(self.chars().cmp(right.chars()))
}
}
concatenation!([R: Bytes, $($generic)*] &$type, R);
concatenation!([$($generic)*] &str, $type);
concatenation!([$($generic)*] &str, &$type);
concatenation!([$($generic)*] u8, $type);
concatenation!([$($generic)*] u8, &$type);
};
}
macro_rules! concatenation {
([$($generic:tt)*] $left:ty, $right:ty) => {
impl<$($generic)*> Add<$right> for $left {
type Output = AnsiString;
#[inline]
fn add(self, right: $right) -> AnsiString {
AnsiString::holding(Bytes::chars(&self)) + right
}
}
};
}
string_operators!([const N: usize] Str<N>);
string_operators!([] AnsiString);
concatenation!([R: Bytes, const N: usize] Str<N>, R);
impl<R: Bytes> Add<R> for AnsiString {
type Output = AnsiString;
#[inline]
fn add(mut self, right: R) -> AnsiString {
self += right;
self
}
}
#[cold]
#[track_caller]
fn short_index(index: i64, capacity: usize) -> usize {
if !is_on(NO_RANGE_CHECKS) && index != 0 || usize::from(index as u8) > capacity {
slot(index, 0, capacity + 1, MARGIN);
}
(index as u8).into()
}
impl<I: Whole, const N: usize> Index<I> for Str<N> {
type Output = Char;
#[inline(always)]
#[track_caller]
fn index(&self, index: I) -> &Char {
match self.bytes.get((index.value() as usize).wrapping_sub(1)) {
Some(byte) => byte,
None => match short_index(index.value(), N) {
0 => &self.length,
index => self.bytes.get(index - 1).unwrap_or(&0),
},
}
}
}
impl<I: Whole, const N: usize> IndexMut<I> for Str<N> {
#[inline(always)]
#[track_caller]
fn index_mut(&mut self, index: I) -> &mut Char {
let is_plain = (index.value() as usize).wrapping_sub(1) < N;
match if is_plain { index.value() as usize } else { short_index(index.value(), N) } {
0 => &mut self.length,
index if index <= N => &mut self.bytes[index - 1],
_ => unkept(),
}
}
}
impl<const N: usize> Variable for Str<N> {
const SIZE: usize = N + 1;
const ALIGN: usize = 1;
}
#[derive(Clone, Copy)]
pub struct Text(usize);
pub const INPUT: Text = Text(0);
pub const OUTPUT: Text = Text(1);
const NOWHERE: usize = 4;
const CHUNK: usize = 1 << 16;
#[derive(Default)]
pub struct File {
name: String,
source: Option<Box<dyn Read>>,
pub unread: Vec<u8>,
pub position: usize,
sink: Option<Box<dyn Write>>,
pub unwritten: Vec<u8>,
error: Option<(i64, String)>,
}
thread_local!(static FILES: RefCell<Vec<File>> = Default::default());
impl Default for Text {
fn default() -> Text {
FILES.with(|files| {
files.borrow_mut().push(File::default());
Text(files.borrow().len() - 1)
})
}
}
pub fn open_streams() {
let texts = [(); 5].map(|_| Text::default());
texts[0].with(|file| file.source = Some(Box::new(io::stdin())));
texts[1].with(|file| file.sink = Some(Box::new(io::stdout())));
texts[2].with(|file| file.sink = Some(Box::new(io::stderr())));
texts[3].with(|file| file.sink = Some(Box::new(io::stdout())));
}
impl Text {
#[inline]
pub fn with<T>(self, action: impl FnOnce(&mut File) -> T) -> T {
let (result, failed) = FILES
.try_with(|files| {
let mut files = files.borrow_mut();
let index = if files[NOWHERE].error.is_some() { NOWHERE } else { self.0 };
(action(&mut files[index]), files[index].error.is_some())
})
.unwrap();
if failed {
self.raise();
}
result
}
#[cold]
fn raise(self) {
let error = FILES.with(|files| {
let mut files = files.borrow_mut();
let error = files[NOWHERE].error.take().or(files[self.0].error.take());
files[NOWHERE].error = error.clone().filter(|_| is_on(NO_IO_CHECKS));
error.filter(|_| !is_on(NO_IO_CHECKS))
});
if let Some((number, cause)) = error {
fail(number, &cause);
}
}
}
impl File {
pub fn has_failed(&self) -> bool {
self.error.is_some()
}
pub fn fail(&mut self, number: i64, cause: impl ToString) {
let name = if self.name.is_empty() { "standard stream" } else { &self.name };
self.error.get_or_insert((number, format!("{}: {}", name, cause.to_string())));
}
#[cold]
pub fn refill(&mut self) -> bool {
let is_start = self.unread.capacity() == 0;
self.unread.drain(..mem::take(&mut self.position));
let kept = self.unread.len();
self.unread.resize(kept + CHUNK, 0);
let unread = &mut self.unread;
let count = self.source.as_mut().map(|source| source.read(&mut unread[kept..]));
match &count {
Some(Err(error)) => self.fail(100, error),
None => self.fail(103 + self.sink.is_some() as i64, "not open for reading"),
_ => {}
}
self.unread.truncate(kept + count.and_then(Result::ok).unwrap_or(0));
while is_start && matches!(self.unread[..], [0xEF] | [0xEF, 0xBB]) && self.refill() {}
if is_start && self.unread.starts_with(b"\xEF\xBB\xBF") {
self.position = 3;
}
self.unread.len() > kept
}
#[inline(always)]
pub fn scan(&mut self, mut accept: impl FnMut(u8) -> bool) -> Option<u8> {
loop {
let unread = &*self.unread;
while self.position < unread.len() {
if !accept(unread[self.position]) {
return Some(unread[self.position]);
}
self.position += 1;
}
if !self.refill() {
return None;
}
}
}
pub fn flush(&mut self, all: bool) {
let count =
if all { self.unwritten.len() } else { (self.unwritten.len().max(1) - 1) & !255 };
let bytes = self.unwritten.drain(..count);
let written =
self.sink.as_mut().map(|sink| sink.write_all(bytes.as_slice()).and(sink.flush()));
drop(bytes);
if let Some(Err(error)) = written {
self.fail(101, error);
}
}
#[inline(always)]
pub fn check_written(&mut self) {
if self.sink.is_none() {
self.unwritten.clear();
self.fail(103 + 2 * self.source.is_some() as i64, "not open for writing");
} else if self.unwritten.len() >= CHUNK {
self.flush(false);
}
}
fn close(&mut self, all: bool) {
self.flush(all);
*self = File { name: self.name.clone(), error: self.error.take(), ..File::default() };
}
fn open(&mut self, how: &fs::OpenOptions) -> Option<fs::File> {
self.close(true);
let opened = (!self.name.is_empty()).then(|| how.open(&self.name))?;
let number =
|error: &io::Error| if error.kind() == io::ErrorKind::NotFound { 2 } else { 5 };
opened.map_err(|error| self.fail(number(&error), error)).ok()
}
}
#[inline]
pub fn assign(text: Text, name: impl Bytes) {
text.with(|file| {
file.close(!is_on(LOSE_UNCLOSED_TEXT));
file.name = String::from_utf8_lossy(name.chars()).into();
})
}
pub fn reset(text: Text) {
text.with(|file| match file.open(fs::OpenOptions::new().read(true)) {
Some(named) => file.source = Some(Box::new(named)),
None if file.error.is_none() => file.source = Some(Box::new(io::stdin())),
None => {}
})
}
fn open_for_writing(text: Text, how: &fs::OpenOptions) {
text.with(|file| match file.error.is_none().then(|| file.open(how)).flatten() {
Some(named) => file.sink = Some(Box::new(named)),
None if file.error.is_none() => file.sink = Some(Box::new(io::stdout())),
None => {}
})
}
pub fn rewrite(text: Text) {
open_for_writing(text, fs::OpenOptions::new().write(true).create(true).truncate(true))
}
pub fn close(text: Text) {
text.with(|file| match (&file.source, &file.sink) {
(None, None) => file.fail(103, "not open"),
_ => file.close(true),
})
}
pub fn close_all() {
let mut files = FILES.with(|files| files.take());
let has_failed = files.get(NOWHERE).map_or(false, |file| file.error.is_some());
for (index, file) in files.iter_mut().enumerate() {
file.error = None;
file.flush(!has_failed && (index < NOWHERE || !is_on(LOSE_UNCLOSED_TEXT)));
if !file.unwritten.is_empty() {
eprintln!("{:?} was not closed, so as in Pascal its end is lost", file.name);
}
if let Some((number, cause)) = &file.error {
fail(*number, cause);
}
}
}
impl Variable for Text {
const SIZE: usize = 888;
const ALIGN: usize = 8;
}
pub trait Variable: Clone + Default + 'static {
const SIZE: usize;
const ALIGN: usize = Self::SIZE;
fn zero() -> &'static Self {
shared_zero()
}
const HAS_FREE_ZEROS: bool = false;
fn zeros(count: usize) -> Vec<Self> {
(0..count).map(|_| Self::default()).collect()
}
}
thread_local!(static ZEROS: RefCell<Vec<&'static dyn Any>> = Default::default());
fn shared_zero<T: Default + 'static>() -> &'static T {
ZEROS.with(|zeros| {
let known = zeros.borrow().iter().find_map(|&zero| zero.downcast_ref());
known.unwrap_or_else(|| {
let zero: &'static T = Box::leak(Box::default());
zeros.borrow_mut().push(zero);
zero
})
})
}
macro_rules! scalar {
($trait:ident $type:ty, $bits:ty, $zero:expr, $to_bits:expr, $from_bits:expr, $raw:expr, $wrap:expr) => {
impl $trait for $type {
const SIZE: usize = mem::size_of::<$bits>();
fn zero() -> &'static Self {
&$zero
}
const HAS_FREE_ZEROS: bool = !cfg!(debug_assertions);
#[inline(never)]
fn zeros(count: usize) -> Vec<Self> {
match Self::HAS_FREE_ZEROS {
true => vec![$raw; count].into_iter().map($wrap).collect(),
false => [$zero].repeat(count),
}
}
}
};
($trait:ident $type:ty, $wrapper:ident($bits:ty)) => {
scalar!($trait $type, $bits, $wrapper(0 as $bits), |$wrapper(bits)| bits, $wrapper, 0 as $bits, $wrapper);
};
}
scalar!(Variable Integer, Int(i16));
scalar!(Variable Longint, Int(i32));
scalar!(Variable Int64, Int(i64));
scalar!(Variable u8, u8, 0, u8::from, u8::from, 0, u8::from);
scalar!(Variable bool, u8, false, u8::from, |bits: u8| bits != 0, false, bool::from);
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
fn append(&self, line: &mut Vec<u8>, width: Option<i64>, decimals: i64);
#[inline]
fn write_to(&self, text: &mut Text) {
text.with(|file| {
self.append(&mut file.unwritten, None, -1);
file.check_written();
})
}
}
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
writable!(Writable [T: Writable, W: Whole] (T, W), |it, line| pad(line, &it.0, it.1.value(), -1));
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
} // The run-time.
