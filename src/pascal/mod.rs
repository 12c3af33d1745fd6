//! What a port needs and std lacks, as Free Pascal 3.2.2 has it on x86-64. See docs/porting.md.
//!
//! A port ends with the items that it names, all in one module; `src/pas2rs/stamp` picks them.
//! So the files share the imports below, and a port's size depends on which names an item uses.
#![allow(dead_code, unused_imports, unused_parens)] // A program uses only part of it.

use std::cell::Cell;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::convert::TryFrom;
use std::hash::{Hash, Hasher};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::marker::PhantomData;
use std::ops::{Add, AddAssign};
use std::ops::{BitAnd, BitOr};
use std::ops::{Deref, DerefMut, Index, IndexMut, Range, RangeInclusive};
use std::ops::{Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::rc::Rc;
use std::{env, fs, mem, thread, time};
use std::{fmt, panic, process};

mod array;
mod bytes;
mod checks;
mod decimal;
mod dynamic;
mod extended;
mod extended_arithmetic;
mod extended_functions;
mod files;
mod heap;
mod input;
mod ordinal;
mod output;
mod program;
mod quad;
mod random;
mod real;
mod set;
mod storage;
mod string;
mod string_functions;

pub use self::{array::*, bytes::*, checks::*, decimal::*, dynamic::*, extended::*, files::*};
pub use self::{heap::*, input::*, ordinal::*, output::*, program::*, quad::*, random::*};
pub use self::{real::*, set::*, storage::*, string::*, string_functions::*};
