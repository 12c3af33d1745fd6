//! A run-time that behaves as Free Pascal 3.2.2 does on x86-64. See docs/porting.md.
//!
//! A packed copy ends each port and has to stay under 30,000 bytes. That is why the files share
//! one list of imports, and why macros write the implementations that differ only in a type.
#![allow(dead_code, unused_imports)] // A port uses only part of it.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::{
    cell::RefCell, cmp::Ordering, convert::TryFrom, fs, mem, ops::*, panic, process, thread,
};

mod array;
mod decimal;
mod math;
mod number;
mod operators;
mod program;
mod random;
mod reading;
mod string;
mod text;
mod variable;
mod writing;

pub use self::{array::*, decimal::*, math::*, number::*, operators::*, program::*};
pub use self::{random::*, reading::*, string::*, text::*, variable::*, writing::*};
