//! Ends a port with the items of the run-time that it names, and those that these name.
//! Naming too much costs bytes, and never changes what a port does.

mod items;
mod scan;

use items::{items, Item};
use scan::Named;
use std::collections::HashSet;

pub const MARKER: &str =
    "// ---- Stamped by scripts/sync.sh; edit the source, not this copy: src/pascal";

/// Every port can print, so that a line which its owner adds comes out in order.
const ALWAYS: &str = "print!(); println!(); OUTPUT.write_fmt()";

/// The module for this Rust.
pub fn run_time(port: &str) -> String {
    let (items, mut named) = (items(), Named::default());
    named.add(&[ALWAYS, port]);
    // Code for reals is large, so `f32` and `f64` count as items too.
    let own = items.iter().filter(|item| !item.is_import).flat_map(|item| &item.declares);
    let optional: HashSet<&str> = own.copied().chain(["f32", "f64"]).collect();
    let is_wanted = |item: &Item, named: &Named| {
        let is_present = |name: &&str| named.items.contains(name) || !optional.contains(name);
        let mut methods = item.members.iter().filter_map(|member| member.name);
        item.declares.iter().any(|name| named.items.contains(name))
            || (item.is_trait && methods.any(|name| named.methods.contains(name)))
            || (item.declares.is_empty() && item.subjects.iter().all(is_present))
    };
    loop {
        let wanted: Vec<&Item> = items.iter().filter(|item| is_wanted(item, &named)).collect();
        let chosen: Vec<Vec<&str>> = wanted.iter().map(|item| item.lines(&named.methods)).collect();
        let count = named.count();
        chosen.iter().for_each(|lines| named.add(lines));
        // A trait that has come for one of its methods needs its `impl`s.
        named
            .items
            .extend(wanted.iter().filter(|item| item.is_trait).flat_map(|item| &item.declares));
        if named.count() == count {
            return module(chosen);
        }
    }
}

/// The line above a copy by which `scripts/sync.sh` tells that nobody has edited it.
pub fn seal(copy: &str) -> String {
    // This is the CRC of POSIX `cksum`, which goes on over the bytes of the length.
    let length = (0..8).map(|place| copy.len() as u64 >> (8 * place)).take_while(|&rest| rest > 0);
    let crc = copy.bytes().chain(length.map(|rest| rest as u8)).fold(0, |crc: u32, byte| {
        let step = |crc: u32, _| (crc << 1) ^ ((crc >> 31) * 0x04C1_1DB7);
        (0..8).fold(crc ^ (u32::from(byte) << 24), step)
    });
    format!("// {} lines, cksum {}\n", copy.lines().count(), !crc)
}

fn module(items: Vec<Vec<&str>>) -> String {
    let mut text =
        String::from("#[cfg_attr(any(), rustfmt::skip)]\n#[allow(unused)]\nmod pascal {\n");
    let mut was_long = false;
    for (number, lines) in items.iter().filter(|lines| !lines.is_empty()).enumerate() {
        if (std::mem::replace(&mut was_long, lines.len() > 1) || lines.len() > 1) && number > 0 {
            text += "\n";
        }
        text.extend(
            lines.iter().flat_map(|line| [if line.is_empty() { "" } else { "    " }, line, "\n"]),
        );
    }
    text + "}\n"
}
