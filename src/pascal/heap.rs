//! Pointers, and references to a part of a variable, without borrowing either.
use super::*;

/// An item's number in the heap of its type: Pascal's `p^` is `self.node_heap[p]`.
pub type Pointer = u32;

pub const NIL: Pointer = 0;

#[derive(Default)]
pub struct Heap<T> {
    items: Vec<T>,
    free: Vec<Pointer>,
}

impl<T: Default> Heap<T> {
    pub fn add(&mut self, item: T) -> Pointer {
        match self.free.pop() {
            Some(pointer) => {
                self[pointer] = item;
                pointer
            }
            None => {
                self.items.push(item);
                self.items.len() as Pointer
            }
        }
    }

    pub fn allocate(&mut self) -> Pointer {
        self.add(T::default())
    }

    /// Lets a place name a value that is in no variable.
    pub fn holding(&mut self, pointer: Pointer, item: T) -> Pointer {
        self[pointer] = item;
        pointer
    }

    pub fn dispose(&mut self, pointer: Pointer) {
        if pointer != NIL {
            self.free.push(pointer);
        }
    }
}

#[cold]
#[track_caller]
pub fn through_nil() -> ! {
    stop(216, format!("a pointer is nil on line {}", panic::Location::caller().line()))
}

impl<T> Index<Pointer> for Heap<T> {
    type Output = T;
    #[inline(always)]
    #[track_caller]
    fn index(&self, pointer: Pointer) -> &T {
        match self.items.get((pointer as usize).wrapping_sub(1)) {
            Some(item) => item,
            None => through_nil(),
        }
    }
}

impl<T> IndexMut<Pointer> for Heap<T> {
    #[inline(always)]
    #[track_caller]
    fn index_mut(&mut self, pointer: Pointer) -> &mut T {
        match self.items.get_mut((pointer as usize).wrapping_sub(1)) {
            Some(item) => item,
            None => through_nil(),
        }
    }
}

/// Declares an enum of the places that a `var` parameter or a pointer can stand for, and makes
/// `self[place]` the variable at that place. A borrow would not do where the routine can also
/// reach that variable in another way.
#[macro_export]
macro_rules! places {
    ($name:ident of $type:ty, in $program:ident {
        $($variant:ident $(($($part:ident: $part_type:ty),*))? => $path:expr,)*
    }) => {
        #[derive(Clone, Copy, PartialEq)]
        enum $name {
            Nil,
            $($variant $(($($part_type),*))?,)*
        }

        impl Default for $name {
            fn default() -> $name {
                $name::Nil
            }
        }

        impl std::ops::Index<$name> for Program {
            type Output = $type;
            #[inline(always)]
            fn index(&self, place: $name) -> &$type {
                let $program = self;
                match place {
                    $name::Nil => pascal::through_nil(),
                    $($name::$variant $(($($part),*))? => &$path,)*
                }
            }
        }

        impl std::ops::IndexMut<$name> for Program {
            #[inline(always)]
            fn index_mut(&mut self, place: $name) -> &mut $type {
                let $program = self;
                match place {
                    $name::Nil => pascal::through_nil(),
                    $($name::$variant $(($($part),*))? => &mut $path,)*
                }
            }
        }
    };
}
