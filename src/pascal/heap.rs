//! Pointers, and references to a part of a variable, without borrowing either.
use super::*;

/// A number in the heap of its type: Pascal's `p^` is `self.node_heap[p]`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointer(u32);

pub const NIL: Pointer = Pointer(0);

impl Variable for Pointer {
    const SIZE: usize = 8;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        let mut bits = cardinal(i64::from(self.0));
        bits.visit(start, access);
        self.0 = bits.0;
    }
}

#[derive(Clone, Default)]
pub struct Heap<T> {
    items: Vec<T>,
    free: Vec<Pointer>,
    /// For a heap of dynamic arrays, a handle to each one in use.
    handles: Vec<Rc<Pointer>>,
}

impl<T: Default> Heap<T> {
    #[inline]
    pub fn add(&mut self, item: T) -> Pointer {
        match self.free.pop() {
            Some(pointer) => {
                self[pointer] = item;
                pointer
            }
            None => {
                detached(&mut self.items, |items| items.push(item));
                Pointer(self.items.len() as u32)
            }
        }
    }

    #[inline]
    pub fn allocate(&mut self) -> Pointer {
        self.add(T::default())
    }

    #[inline]
    pub fn dispose(&mut self, pointer: Pointer) {
        if pointer != NIL {
            detached(&mut self.free, |free| free.push(pointer));
        }
    }
}

#[cold]
#[track_caller]
pub fn through_nil() -> ! {
    fail(216, &format!("a pointer is nil on line {}", panic::Location::caller().line()))
}

indexing!([T] Heap<T>, Pointer => T,
    |it, pointer| match it.items.get((pointer.0 as usize).wrapping_sub(1)) {
        Some(item) => item,
        None => through_nil(),
    },
    match it.items.get_mut((pointer.0 as usize).wrapping_sub(1)) {
        Some(item) => item,
        None => through_nil(),
    }
);

/// A dynamic array that several variables may share. Its items lie in a heap, as `heap[a.0]`.
#[derive(Clone, Default)]
pub struct Shared(pub Pointer, Option<Rc<Pointer>>);

impl Variable for Shared {
    const SIZE: usize = 8;
    #[inline]
    fn visit(&mut self, start: i64, access: &mut Access) {
        access.clear(start, self);
    }
}

#[inline]
pub fn share<T: Variable>(heap: &mut Heap<Dynamic<T>>, array: Dynamic<T>) -> Shared {
    // Each time the handles have doubled, or for a large array, free those that nobody else holds.
    if heap.handles.len() == heap.handles.capacity() || array.length() > heap.handles.len() as i64 {
        let (live, dead): (Vec<_>, Vec<_>) =
            heap.handles.drain(..).partition(|handle| Rc::strong_count(handle) > 1);
        heap.handles = live;
        heap.handles.reserve(heap.handles.len() + 1);
        for handle in dead {
            heap[*handle] = Dynamic::default();
            heap.dispose(*handle);
        }
    }
    let handle = Rc::new(heap.add(array));
    heap.handles.push(handle.clone());
    Shared(*handle, Some(handle))
}

/// The items, of which an array that is nil has none.
#[inline(always)]
pub fn shared_items<T: Variable>(heap: &Heap<Dynamic<T>>, array: Pointer) -> &Dynamic<T> {
    heap.items.get((array.0 as usize).wrapping_sub(1)).unwrap_or_else(|| Variable::zero())
}

/// `setlength` gives the variable an array of its own, if it has none yet.
#[inline]
pub fn resized<T: Variable>(heap: &mut Heap<Dynamic<T>>, array: Shared, length: Int64) -> Shared {
    if array.1.as_ref().map(Rc::strong_count) == Some(2) {
        heap[array.0].setlength(length);
        return array;
    }
    let mut items = shared_items(heap, array.0).copy(0, length);
    items.setlength(length);
    share(heap, items)
}

#[macro_export]
macro_rules! setlength {
    ($heap:expr, $array:expr, $length:expr) => {{
        let (length, array) = (int64($length), ::std::mem::take(&mut $array));
        $array = resized(&mut $heap, array, length);
    }};
}

/// Declares an enum of the places that a `var` parameter or a pointer can stand for, and makes
/// `self[place]` the variable at that place. A borrow would not do where the routine can also
/// reach that variable in another way.
#[macro_export]
macro_rules! places {
    ($name:ident of $type:ty, in $program:ident {
        $($variant:ident $(($($part:ident: $part_type:ty),*))? => $path:expr $(; $path_mut:expr)?,)*
    }) => {
        #[derive(Clone, Copy, PartialEq)]
        enum $name { Nil, $($variant $(($($part_type),*))?,)* }
        impl Default for $name {
            fn default() -> $name {
                $name::Nil
            }
        }
        impl Variable for $name {
            const SIZE: usize = 8;
            #[inline]
            fn visit(&mut self, start: i64, access: &mut Access) {
                access.clear(start, self);
            }
        }
        impl ::std::ops::Index<$name> for Program {
            type Output = $type;
            #[inline(always)]
            fn index(&self, place: $name) -> &$type {
                let $program = self;
                match place {
                    $name::Nil => through_nil(),
                    $($name::$variant $(($($part),*))? => &$path,)*
                }
            }
        }
        impl ::std::ops::IndexMut<$name> for Program {
            #[inline(always)]
            fn index_mut(&mut self, place: $name) -> &mut $type {
                let $program = self;
                match place {
                    $name::Nil => through_nil(),
                    $($name::$variant $(($($part),*))? => places!(@ $path $(, $path_mut)?),)*
                }
            }
        }
    };
    (@ $path:expr) => { &mut $path };
    (@ $path:expr, $path_mut:expr) => { &mut $path_mut };
}
