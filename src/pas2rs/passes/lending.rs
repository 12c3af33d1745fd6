//! Computes a value beforehand where the borrow checker would object to it in its place.

use super::hoisting::{hoist, Leaf, Operand, Rule, Site};
use crate::analysis::access::Use;
use crate::analysis::borrows::{is_two_phase, Borrow};
use crate::analysis::effects::Summaries;
use crate::tree::*;

pub fn satisfy_borrow_checker(program: &mut Program) {
    let summaries = Summaries::new(program);
    hoist::<BorrowChecker>(program, &summaries);
}

struct BorrowChecker;

impl Rule for BorrowChecker {
    /// The borrow of `self` by a method. The arguments may look at `self`, but not change it.
    type Plan = Option<Borrow>;

    fn plan(program: &Program, site: Site) -> Option<Borrow> {
        match site {
            Site::Expression(&Expression { node: Node::Call { routine, .. }, .. }) => {
                Borrow::of_receiver(program.routines[routine].receiver.min(Receiver::Shared))
            }
            _ => None,
        }
    }

    fn arrange<'a>(
        program: &Program,
        _: &Summaries,
        receiver: Option<Borrow>,
        operands: Vec<Operand<'a>>,
    ) -> Vec<Leaf<'a>> {
        let changed =
            operands.iter().filter(|operand| matches!(operand.usage, Use::Changed | Use::Lent));
        let changed: Vec<Borrow> =
            changed.filter_map(|operand| Borrow::of(program, operand.value, true)).collect();
        let (mut leaves, mut held) = (Vec::new(), Vec::from_iter(receiver));
        for (number, operand) in operands.into_iter().enumerate() {
            let is_mutable = match operand.usage {
                Use::Value | Use::Named => None,
                Use::Borrowed => Some(false),
                Use::Changed => Some(!is_two_phase(program, operand.value)),
                Use::Lent | Use::Stored => Some(true),
            };
            let own =
                is_mutable.and_then(|is_mutable| Borrow::of(program, operand.value, is_mutable));
            // In `insert(s, s, 1)`, the first `s` has to be a copy.
            let clashes = |own: &Borrow| changed.iter().any(|other| own.conflicts(other));
            let (usage, is_copied) = (
                operand.usage,
                operand.usage == Use::Borrowed && own.as_ref().is_some_and(clashes),
            );
            let own = own.filter(|_| !is_copied);
            for mut leaf in operand.leaves(program, number, usage == Use::Value || is_copied) {
                leaf.must_move = is_copied
                    || held.iter().chain(&own).any(|borrow| borrow.forbids(program, leaf.value));
                leaves.push(leaf);
            }
            held.extend(own.filter(|_| usage != Use::Stored));
        }
        leaves.sort_by_key(|leaf| leaf.turn);
        leaves
    }
}
