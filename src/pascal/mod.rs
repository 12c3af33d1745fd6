//! A run-time that behaves as Free Pascal 3.2.2 does on x86-64. See docs/porting.md.
//!
//! A port ends with the items that it uses, all in one module; `src/pas2rs/stamp` picks them.
//! So the files share one list of imports, and an `impl` or a macro call names on its first line
//! everything that it is for: it is copied only if all of that is used.
//!
//! Whatever borrows a port's variable is `#[inline]`, and hands the address to no other call: see
//! `detached`. Once the optimiser has lost sight of one global's address, it takes every store to an
//! array for a possible change of all globals, and loads them again in each round of a loop.
#![allow(dead_code, unused_imports)] // A port uses only part of it.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::{any::Any, cell::RefCell, cmp::Ordering, marker::PhantomData, ops::*, rc::Rc};
use std::{fs, mem, panic, process, thread, time};

// These come first, because other files use their macros.
#[macro_use]
mod number;

#[macro_use]
mod operators;

#[macro_use]
mod real;

#[macro_use]
mod array;

mod bytes;
mod checks;
mod decimal;
mod dynamic;
mod extended;
mod extended_arithmetic;
mod functions;
mod heap;
mod math;
mod paged;
mod program;
mod quad;
mod random;
mod reading;
mod set;
mod string;
mod sysutils;
mod table;
mod text;
mod variable;
mod writing;

pub use self::{array::*, bytes::*, checks::*, decimal::*, dynamic::*, extended::*};
pub use self::{extended_arithmetic::*, functions::*};
pub use self::{
    heap::*, math::*, number::*, operators::*, paged::*, program::*, quad::*, random::*,
};
pub use self::{reading::*, real::*, set::*, string::*, sysutils::*, table::*, text::*};
pub use self::{variable::*, writing::*};
