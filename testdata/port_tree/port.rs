// Grows a tree of n nodes from a seed, each node's father among the "spread" nodes before it.
// Finds the lightest way to go down k edges from the root, and a hash of the subtree sizes.

#![allow(dead_code, unreachable_code, unreachable_patterns, unconditional_recursion, clippy::all)]
#![allow(unused_assignments, unused_comparisons, unused_mut, unused_variables)]
use pascal::*;

const MAX_NODES: i64 = 100000;
const MAX_EDGES: i64 = 249;

#[derive(Default)]
struct Program {
    lightest: table![lazy [1..=MAX_NODES, 0..=MAX_EDGES] of Longint], // 100 MB
    first: array![[1..=MAX_NODES] of Longint],
    next: array![[1..=MAX_NODES] of Longint],
    weight: array![[1..=MAX_NODES] of Longint],
    size: array![[1..=MAX_NODES] of Longint],
    n: Longint,
    k: Longint,
    spread: Longint,
    seed: Longint,
    hash: Longint,
    father: Longint,
}

impl Program {
    fn draw(&mut self, limit: Longint) -> Longint {
        self.seed = longint(self.seed * 1103515245 + 12345);
        longint(shr(self.seed, 8) % limit)
    }

    fn visit(&mut self, node: Longint) {
        let mut child: Longint = Default::default();
        self.size[node] = longint(1);
        self.lightest[(node, 0)] = longint(0);
        child = self.first[node];
        while child != 0 {
            self.visit(child);
            inc!(self.size[node], self.size[child]);
            for edges in to(1, self.k) {
                if self.lightest[(child, edges - 1)] + self.weight[child]
                    < self.lightest[(node, edges)] {
                    self.lightest[(node, edges)] =
                        longint(self.lightest[(child, edges - 1)] + self.weight[child]);
                }
            }
            child = self.next[child];
        }
        self.hash = longint((self.hash * self.hash + self.size[node]) % 1000000007);
    }

    fn main(&mut self) {
        read!(self.n, self.k, self.spread, self.seed);
        fillchar!(self.lightest, sizeof(&self.lightest), 0x3F);
        for i in to(2, self.n) {
            self.father = longint(i - 1 - self.draw(self.spread));
            if self.father < 1 {
                self.father = longint(1);
            }
            self.weight[i] = self.draw(longint(1000));
            self.next[i] = self.first[self.father];
            self.first[self.father] = i;
        }
        self.visit(longint(1));
        writeln!(self.lightest[(1, self.k)], b' ', self.hash);
    }
}

fn main() {
    switch(NO_RANGE_CHECKS);
    run_with_stack(256, Program::main)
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
whole!(Longint, Signed);
whole!(Int64, Wide);
#[inline(always)]
fn narrow_or_wide(kind: Kind) -> Kind {
match kind {
Kind::Huge => Kind::Wide,
_ => kind,
}
}
pub type Longint = Int<i32>;
pub type Int64 = Int<i64>;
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
pub fn divide(left: impl Whole, sign: u8, right: impl Whole) -> Value {
let (dividend, divisor) = (left.value(), right.value());
let quotient = match (left.kind(), right.kind()) {
_ if divisor == 0 => fail(200, "division by zero"),
(Kind::Huge, _) | (_, Kind::Huge) => (dividend as u64 / divisor as u64) as i64,
_ if divisor == -1 && dividend == i64::MIN => fail(200, "overflow in a division"),
_ => dividend / divisor,
};
let remainder = dividend.wrapping_sub(quotient.wrapping_mul(divisor));
Int((if sign == b'/' { quotient } else { remainder }, Kind::Wide))
}
operators!([T, R] Int<T>, R: Whole; Rem rem Value = divide, b'%';);
operators!([T] i64, Int<T>: Whole; Rem rem Value = divide, b'%';);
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
(@ [lazy] $type:ty, $low:expr, $length:expr, $room:expr) => {
Array<Dynamic<$type>, { $low }, { $length }, { margin($length) + $room }>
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
fn visit_items(&mut self, length: usize, start: i64, access: &mut Access);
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
#[inline]
fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
match &mut self.heap[..] {
[_] if C * T::SIZE > 1 << 19
&& access.fills::<T>(start, length)
&& access.is_zero() =>
{
*self = Self::zeroed(C)
}
[heap] => access.visit_all(start, &mut heap[..length]),
_ => access.visit_all(start, &mut self.small[..length]),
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
#[inline]
fn visit(&mut self, start: i64, access: &mut Access) {
self.0.visit_items(N, start, access)
}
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
#[derive(Clone, Default)]
pub struct Dynamic<T> {
items: Vec<T>,
length: usize,
blank: Option<Box<T>>,
#[allow(clippy::box_collection)]
strays: Option<Box<Vec<T>>>,
}
#[cold]
#[inline(never)]
fn grow<T: Variable>(items: &mut Vec<T>, length: usize, blank: Option<&T>, range: Range<usize>) {
let (count, size) = (items.len(), mem::size_of::<T>().max(1));
let is_vast = length * size > 1 << 30;
let is_fresh = length * size > 1 << 17 && count * size < 1 << 20 && blank.is_none();
if T::HAS_FREE_ZEROS && is_fresh && !is_vast && range.start > count + 4096 / size {
let mut all = T::zeros(length);
all[..count].swap_with_slice(items);
*items = all;
} else if range.end > count {
let end = length.min(range.end + count.min(8192 / size) + count / 32 + 128 / size);
items.reserve(if is_vast { 0 } else { length - count });
items.resize(end, blank.cloned().unwrap_or_default());
}
}
#[cold]
#[inline(never)]
fn kept<T: Variable>(strays: Option<&Vec<T>>, offset: usize) -> &T {
strays.and_then(|strays| strays.get(offset)).unwrap_or_else(|| T::zero())
}
#[cold]
#[inline(never)]
fn keep<T: Default>(strays: &mut Vec<T>, offset: usize) -> &mut T {
strays.resize_with(strays.len().max(offset + 1), T::default);
&mut strays[offset]
}
impl<T: Variable> Store for Dynamic<T> {
type Item = T;
#[inline(always)]
fn zeroed(length: usize) -> Self {
Dynamic { items: Vec::new(), length, blank: None, strays: None }
}
#[inline(always)]
fn at(&self, index: i64, low: i64, length: usize, margin: usize) -> &T {
let (items, offset) = (&*self.items, index.wrapping_sub(low) as usize);
if offset < items.len() {
return &items[offset];
} else if offset < length {
return self.blank.as_deref().unwrap_or_else(|| T::zero());
}
kept(self.strays.as_deref(), slot(index, low, length, margin) - length)
}
#[inline(always)]
fn at_mut(&mut self, index: i64, low: i64, length: usize, margin: usize) -> &mut T {
let offset = index.wrapping_sub(low) as usize;
if offset < self.items.len() {
return &mut (*self.items)[offset];
} else if offset < length {
return &mut self.written(offset..offset + 1)[offset];
}
let offset = slot(index, low, length, margin) - length;
keep(self.strays.get_or_insert_with(Box::default), offset)
}
#[inline]
fn visit_items(&mut self, length: usize, start: i64, access: &mut Access) {
if access.fills::<T>(start, length)
&& !(access.is_zero() && self.items.is_empty() && self.blank.is_none())
{
self.items.clear();
return self.blank.get_or_insert_with(Box::default).visit(0, access);
} else if !access.is_zero() || self.blank.is_some() {
self.written(span(length, 0, (access.count - start) / T::SIZE.max(1) as i64 + 1));
}
access.visit_all(start, &mut self.items);
}
}
impl<T: Variable> Dynamic<T> {
pub fn of(items: impl AsRef<[T]>) -> Self {
Dynamic { items: items.as_ref().to_vec(), ..Self::zeroed(items.as_ref().len()) }
}
#[inline(always)]
pub fn length(&self) -> Int64 {
Int(self.length as i64)
}
#[inline(always)]
pub fn written(&mut self, range: Range<usize>) -> &mut Vec<T> {
let (length, blank) = (self.length, self.blank.as_deref());
detached(&mut self.items, |items| grow(items, length, blank, range));
&mut self.items
}
}
pub struct Access<'a> {
pub count: i64,
pub pattern: &'a [u8],
taken: Vec<u8>,
}
impl Access<'_> {
#[inline]
pub fn apply(&mut self, start: i64, bytes: &mut [u8]) {
let range = span(bytes.len(), -start, self.count - start.max(0));
let (at, bytes) = (start.max(0) as usize, &mut bytes[range]);
match *self.pattern {
_ if bytes.is_empty() => {}
[] => self.taken[at..][..bytes.len()].copy_from_slice(bytes),
[byte] => bytes.fill(byte),
_ => (at..)
.zip(bytes)
.for_each(|(at, byte)| *byte = self.pattern[at % self.pattern.len()]),
}
}
#[inline]
pub fn fills<T: Variable>(&self, start: i64, length: usize) -> bool {
let is_even = T::SIZE.checked_rem(self.pattern.len()) == Some(0);
is_even && start == 0 && self.count >= (length * T::SIZE) as i64
}
pub fn is_zero(&self) -> bool {
self.pattern.iter().all(|&byte| byte == 0)
}
pub fn clear<T: Default>(&self, start: i64, pointer: &mut T) {
if (0..self.count).contains(&start) && !self.pattern.is_empty() {
*pointer = T::default();
}
}
#[inline]
pub fn reached(&self, start: i64, size: i64, length: usize) -> Range<usize> {
span(length, -start / size, (self.count - start.max(0)) / size + 2)
}
#[inline]
pub fn visit_all<T: Variable>(&mut self, start: i64, items: &mut [T]) {
let size = T::SIZE.max(1) as i64;
let mut range = self.reached(start, size, items.len());
while let Some(index) = range.next() {
let at = start + index as i64 * size;
items[index].visit(at, self);
if at >= 0 && T::SIZE <= 256 && self.fills::<T>(0, 0) {
range.start =
span(items.len(), (self.count - start) / size, 0).start.max(index + 1);
let item = items[index].clone();
items[index..range.start].fill(item);
}
}
}
}
pub trait Memory {
fn open_to(&mut self, start: i64, access: &mut Access);
}
impl<T: Variable> Memory for T {
#[inline]
fn open_to(&mut self, start: i64, access: &mut Access) {
self.visit(start, access)
}
}
impl<T: Variable> Memory for &mut Dynamic<T> {
#[inline]
fn open_to(&mut self, start: i64, access: &mut Access) {
self.visit_items(self.length().0 as usize, start, access)
}
}
#[inline]
pub fn fill_bytes(memory: &mut impl Memory, offset: i64, count: i64, pattern: &[u8]) {
memory.open_to(-offset, &mut Access { count: count.max(0), pattern, taken: Vec::new() });
}
#[macro_export]
macro_rules! fillchar {
($variable:expr, from $offset:expr, $count:expr, $value:expr, $size:expr) => {{
let pattern = &Ordinal::ordinal($value).to_le_bytes()[..$size];
let (offset, count) = (Number::value($offset), Number::value($count) * $size);
fill_bytes(&mut $variable, offset, count, pattern)
}};
($variable:expr, from $offset:expr, $count:expr, $value:expr) => {
fillchar!($variable, from $offset, $count, $value, 1)
};
($variable:expr, $count:expr, $value:expr) => {
fillchar!($variable, from 0, $count, $value, 1)
};
}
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
#[inline(always)]
fn shift(value: impl Whole, is_left: bool, count: impl Whole) -> Value {
let kind = match (value.value(), value.kind(), count.kind()) {
(_, Kind::Constant, Kind::Constant) => Kind::Wide,
(0x80..=0xFF | 0x8000..=0xFFFF | 0x8000_0000..=0xFFFF_FFFF, Kind::Constant, _) => {
Kind::Unsigned
}
(-0x8000_0000..=0x7FFF_FFFF, Kind::Constant, _) => Kind::Signed,
(_, Kind::Constant | Kind::Huge, _) => Kind::Wide,
(_, kind, _) => kind,
};
let bits = if matches!(kind, Kind::Wide) { 64 } else { 32 };
let (unsigned, count) =
(value.value() as u64 & (!0 >> (64 - bits)), count.value() & (bits - 1));
wrap(if is_left { unsigned << count } else { unsigned >> count } as i64, kind)
}
#[inline(always)]
pub fn shr(value: impl Whole, count: impl Whole) -> Value {
shift(value, false, count)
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
pub fn run_with_stack<P: Default + 'static>(megabytes: usize, main: fn(&mut P)) -> ! {
let most = megabytes << if cfg!(debug_assertions) { 23 } else { 20 };
for size in [most, most / 4, most / 16, most / 64] {
let started = thread::Builder::new().stack_size(size).spawn(move || run(main));
let _ = started.map(|program| program.join());
}
run(main)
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
pub trait Readable {
fn read_from(&mut self, text: &mut Text);
}
impl Text {
pub fn read_from(self, text: &mut Text) {
*text = self;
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
#[inline]
pub fn span(length: usize, start: i64, count: i64) -> Range<usize> {
let start = start.clamp(0, length as i64);
start as usize..(start + count.clamp(0, length as i64 - start)) as usize
}
#[macro_export]
macro_rules! table {
(checked $($kind:ident)? [$($range:expr),+] of $type:ty) => {
table![@ [$($kind)?] $type, table![true, $($range),+]]
};
($($kind:ident)? [$($range:expr),+] of $type:ty) => {
table![@ [$($kind)?] $type, table![false, $($range),+]]
};
(@ $kind:tt $type:ty, $shape:ty) => {
Table<array![@ $kind $type, 0, <$shape>::COUNT as usize, <$shape>::ROOM as usize], $shape>
};
($checks:literal) => { () };
($checks:literal, $range:expr $(, $rest:expr)*) => {
Axis<table![$checks $(, $rest)*], { *$range.start() as i64 }, { *$range.end() as i64 }, $checks>
};
}
#[derive(Clone)]
pub struct Table<A, S>(A, PhantomData<S>);
#[derive(Clone)]
pub struct Axis<Rest, const LOW: i64, const HIGH: i64, const CHECKS: bool>(Rest);
pub trait Shape: Clone + 'static {
const COUNT: i64;
const ROOM: i64 = 0;
#[track_caller]
fn offset(i: i64, j: i64, k: i64, l: i64, m: i64) -> i64;
}
impl Shape for () {
const COUNT: i64 = 1;
#[inline(always)]
fn offset(_: i64, _: i64, _: i64, _: i64, _: i64) -> i64 {
0
}
}
impl<Rest: Shape, const LOW: i64, const HIGH: i64, const CHECKS: bool> Shape
for Axis<Rest, LOW, HIGH, CHECKS>
{
const ROOM: i64 = if Self::COUNT <= 64 { Self::COUNT } else { Rest::COUNT };
const COUNT: i64 = (HIGH - LOW + 1) * Rest::COUNT;
#[inline(always)]
fn offset(i: i64, j: i64, k: i64, l: i64, m: i64) -> i64 {
let steps = i.wrapping_sub(LOW);
if CHECKS && steps as u64 > (HIGH - LOW) as u64 {
outside(i, LOW, (HIGH - LOW + 1) as usize);
}
steps.wrapping_mul(Rest::COUNT).wrapping_add(Rest::offset(j, k, l, m, 0))
}
}
impl<A: Variable, S: Shape> Default for Table<A, S> {
fn default() -> Self {
Table(A::default(), PhantomData)
}
}
impl<A: Variable, S: Shape> Variable for Table<A, S> {
const SIZE: usize = A::SIZE;
const ALIGN: usize = A::ALIGN;
#[inline]
fn visit(&mut self, start: i64, access: &mut Access) {
self.0.visit(start, access)
}
}
macro_rules! table_index {
($table:ident $($index:ident $type:ident)*, $($zero:literal)*) => {
indexing!([A: IndexMut<i64>, S: Shape, $($type: Ordinal),*] $table<A, S>, ($($type),*) => A::Output,
|it, ($($index),*)| &it.0[S::offset($($index.ordinal(),)* $($zero),*)],
&mut it.0[S::offset($($index.ordinal(),)* $($zero),*)]
);
};
}
table_index!(Table i I j J, 0 0 0);
table_index!(Table i I j J k K, 0 0);
table_index!(Table i I j J k K l L, 0);
table_index!(Table i I j J k K l L m M,);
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
fn visit(&mut self, _: i64, _: &mut Access) {}
}
pub trait Variable: Clone + Default + 'static {
const SIZE: usize;
const ALIGN: usize = Self::SIZE;
fn visit(&mut self, start: i64, access: &mut Access);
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
#[inline]
fn visit(&mut self, start: i64, access: &mut Access) {
let mut bytes = <$bits>::to_le_bytes($to_bits(*self));
access.apply(start, &mut bytes);
*self = $from_bits(<$bits>::from_le_bytes(bytes));
}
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
scalar!(Variable Longint, Int(i32));
scalar!(Variable Int64, Int(i64));
scalar!(Variable u8, u8, 0, u8::from, u8::from, 0, u8::from);
scalar!(Variable bool, u8, false, u8::from, |bits: u8| bits != 0, false, bool::from);
#[inline(always)]
pub fn detached<T: Default, R>(variable: &mut T, change: impl FnOnce(&mut T) -> R) -> R {
let mut value = mem::take(variable);
let result = change(&mut value);
mem::forget(mem::replace(variable, value));
result
}
pub fn sizeof<T: Variable>(_: &T) -> i64 {
T::SIZE as i64
}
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
