//! Dynamic arrays, which are counted from 0.
use super::*;

/// It is a slice too, so it can be sorted or passed as an open array.
#[derive(Clone, Default)]
pub struct Dynamic<T>(Vec<T>);

/// The margin at each end, as in an `array!`. An empty array has none.
const SPARE: usize = 4;

impl<T: Clone + Default> Dynamic<T> {
    pub fn from_slice(items: &[T]) -> Self {
        let mut array = Dynamic::default();
        array.set_length(items.len());
        array.clone_from_slice(items);
        array
    }

    #[track_caller]
    pub fn set_length(&mut self, length: impl Ordinal) {
        let length = within(length.ordinal(), 0..=i64::MAX) as usize;
        if length == 0 || self.0.is_empty() {
            self.0 = vec![T::default(); if length == 0 { 0 } else { length + 2 * SPARE }];
        } else {
            self.0.truncate(SPARE + length.min(self.len()));
            self.0.resize(length + 2 * SPARE, T::default());
        }
    }

    pub fn copy(&self, first: impl Ordinal, count: impl Ordinal) -> Self {
        let count = count.ordinal() + first.ordinal().min(0);
        Dynamic::from_slice(&(**self)[overlap(self.len(), first.ordinal(), count)])
    }

    pub fn length(&self) -> i32 {
        self.len() as i32
    }

    /// An index under `{$R+}`.
    #[track_caller]
    pub fn checked(&self, index: impl Ordinal) -> i64 {
        within(index.ordinal(), 0..=self.len() as i64 - 1)
    }
}

impl<T> Deref for Dynamic<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        self.0.get(SPARE..self.0.len().saturating_sub(SPARE)).unwrap_or_default()
    }
}

impl<T> DerefMut for Dynamic<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        let end = self.0.len().saturating_sub(SPARE);
        self.0.get_mut(SPARE..end).unwrap_or_default()
    }
}

impl<T, I: Subscript<(Bounds<0, 0>,)>> Index<I> for Dynamic<T>
where
    [T]: Index<I::Offset>,
{
    type Output = <[T] as Index<I::Offset>>::Output;
    #[inline(always)]
    #[track_caller]
    fn index(&self, index: I) -> &Self::Output {
        &self.0.as_slice()[index.offset(SPARE)]
    }
}

impl<T, I: Subscript<(Bounds<0, 0>,)>> IndexMut<I> for Dynamic<T>
where
    [T]: IndexMut<I::Offset>,
{
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, index: I) -> &mut Self::Output {
        &mut self.0.as_mut_slice()[index.offset(SPARE)]
    }
}

/// A dynamic array that several variables may share: after `b := a`, a change to `b[0]` shows in
/// `a[0]`. Its items are `arrays[a.pointer()]`.
#[derive(Clone, Default)]
pub struct SharedArray(Option<Rc<Pointer>>);

impl SharedArray {
    pub fn pointer(&self) -> Pointer {
        self.0.as_deref().copied().unwrap_or(NIL)
    }
}

#[derive(Default)]
pub struct SharedArrays<T> {
    heap: Heap<Dynamic<T>>,
    in_use: Vec<Rc<Pointer>>,
    empty: Dynamic<T>,
}

impl<T: Clone + Default> SharedArrays<T> {
    pub fn share(&mut self, array: Dynamic<T>) -> SharedArray {
        // Looking for arrays that nobody holds is paid for by their doubling, or by a large new
        // one.
        if self.in_use.len() == self.in_use.capacity() || array.len() > self.in_use.len() {
            let (held, dropped) =
                self.in_use.drain(..).partition(|pointer| Rc::strong_count(pointer) > 1);
            self.in_use = held;
            self.in_use.reserve(self.in_use.len() + 1);
            for pointer in dropped {
                self.heap[*pointer] = Dynamic::default();
                self.heap.dispose(*pointer);
            }
        }
        self.in_use.push(Rc::new(self.heap.add(array)));
        SharedArray(self.in_use.last().cloned())
    }

    /// `setlength` gives a variable an array of its own. The argument is a copy of that variable.
    pub fn resized(&mut self, array: SharedArray, length: impl Ordinal) -> SharedArray {
        let is_own = array.0.as_ref().map(Rc::strong_count) == Some(3);
        let own = if is_own { array } else { self.share(self[array.pointer()].clone()) };
        self[own.pointer()].set_length(length);
        own
    }
}

impl<T> Index<Pointer> for SharedArrays<T> {
    type Output = Dynamic<T>;
    fn index(&self, pointer: Pointer) -> &Dynamic<T> {
        if pointer == NIL {
            &self.empty
        } else {
            &self.heap[pointer]
        }
    }
}

impl<T> IndexMut<Pointer> for SharedArrays<T> {
    fn index_mut(&mut self, pointer: Pointer) -> &mut Dynamic<T> {
        if pointer == NIL {
            &mut self.empty
        } else {
            &mut self.heap[pointer]
        }
    }
}
