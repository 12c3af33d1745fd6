//! Keeps Free Pascal's order of evaluation wherever Rust's is another and that matters.

use super::hoisting::{hoist, Leaf, Operand, Rule, Site};
use crate::analysis::access::Use;
use crate::analysis::effects::{Locations, Summaries};
use crate::analysis::evaluation::{is_read_late, is_value_first, order};
use crate::tree::*;

pub fn keep(program: &mut Program) {
    let summaries = Summaries::new(program);
    program.change_bodies(|program, _, body| {
        rewrite_statements(body, &mut |statement, block| {
            split_write(program, &summaries, statement, block)
        })
    });
    hoist::<PascalOrder>(program, &summaries);
}

/// Pascal writes each item before it computes the next, and Rust computes all of them first.
fn split_write(program: &Program, summaries: &Summaries, statement: Statement, block: &mut Block) {
    let Statement::Write { file, items, ends_line, is_unchecked } = statement else {
        return block.push(statement);
    };
    let takes_self = |part: &Expression| match part.node {
        Node::Call { routine, .. } => program.routines[routine].receiver == Receiver::Mutable,
        _ => false,
    };
    let is_impure = |item: &Item| {
        !summaries.of(program, &item.value).writes.is_empty() || item.value.any(&takes_self)
    };
    let (mut earlier, mut has_variables, mut has_impure) = (Vec::new(), false, false);
    for item in items {
        let may_write =
            summaries.of(program, &item.value).writes.has_world() && !earlier.is_empty();
        if may_write
            || (has_variables && is_impure(&item))
            || (has_impure && item.value.has_calls())
        {
            let items = std::mem::take(&mut earlier);
            block.push(Statement::Write {
                file: file.clone(),
                items,
                ends_line: false,
                is_unchecked,
            });
            has_variables = false;
            has_impure = false;
        }
        has_variables |= item.value.constant.is_none();
        has_impure |= is_impure(&item);
        earlier.push(item);
    }
    block.push(Statement::Write { file, items: earlier, ends_line, is_unchecked });
}

struct PascalOrder;

#[derive(Default)]
struct Plan {
    /// The numbers of the operands as Free Pascal takes them. It is empty if there is no call.
    order: Vec<usize>,
    /// The operands that it reads from their variables only when all others are computed.
    late: Vec<usize>,
    /// Whether Rust may have to write the target on both sides, as in `x = x.wrapping_add(1)`.
    is_update: bool,
    /// Whether it is a `downto` loop, whose bounds change places in Rust.
    is_downward: bool,
}

impl Rule for PascalOrder {
    type Plan = Plan;

    fn plan(program: &Program, site: Site) -> Plan {
        let in_order = |order: &[usize]| Plan { order: order.to_vec(), ..Plan::default() };
        let operation = match site {
            Site::Statement(Statement::Assign { target, value })
                if is_value_first(program, target, value) =>
            {
                return in_order(&[1, 0])
            }
            Site::Statement(Statement::Update { .. }) => {
                return Plan { is_update: true, ..in_order(&[1, 0]) }
            }
            Site::Statement(Statement::Loop { head: Head::For(counting), .. }) => {
                return Plan { is_downward: counting.is_downward, ..in_order(&[0, 1, 2]) }
            }
            Site::Statement(_) => return in_order(&[0, 1, 2]),
            Site::Expression(operation)
                if operation.is_place_or_part() || !operation.has_calls() =>
            {
                return Plan::default()
            }
            Site::Expression(operation) => operation,
        };
        let (order, children) = (order(program, operation), operation.children());
        let mut late: Vec<usize> = match operation.node {
            Node::Binary { .. } | Node::In { .. } => vec![order[0]],
            Node::Call { routine, .. } => (0..children.len())
                .filter(|&number| {
                    program.is_by_reference(program.routines[routine].parameters[number])
                })
                .collect(),
            _ => Vec::new(),
        };
        late.retain(|&number| is_read_late(program, children[number]));
        Plan { order, late, ..Plan::default() }
    }

    fn arrange<'a>(
        program: &Program,
        summaries: &Summaries,
        plan: Plan,
        operands: Vec<Operand<'a>>,
    ) -> Vec<Leaf<'a>> {
        // What Rust reads in its turn, and Pascal only at the end.
        let (mut leaves, mut read_early) = (Vec::new(), Locations::default());
        for (number, operand) in operands.into_iter().enumerate() {
            let (is_late, is_target) = (plan.late.contains(&number), plan.is_update && number == 0);
            let read = match (is_late, is_target) {
                (true, _) => Locations::of(program, operand.value.unconverted()),
                (_, true) => summaries.of(program, operand.value).reads,
                _ => Locations::default(),
            };
            let is_whole = operand.usage == Use::Value && !is_late;
            for mut leaf in operand.leaves(program, number, is_whole) {
                leaf.must_move = leaf.value.has_calls()
                    && (is_target
                        || summaries.of(program, leaf.value).writes.overlaps(&read_early));
                if plan.is_downward {
                    leaf.turn.1 = 2 - number;
                }
                leaves.push(leaf);
            }
            read_early.extend(&read);
        }
        leaves.sort_by_key(|leaf| plan.order.iter().position(|&operand| operand == leaf.operand));
        leaves
    }
}
