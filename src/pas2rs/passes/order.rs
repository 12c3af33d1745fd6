//! Takes operands out into temporaries where Rust would compute them in another order than Free
//! Pascal and it matters, or where the borrow checker would object to them.

use super::access::Root;
use super::effects::Effects;
use super::evaluation::{argument_order, is_right_first, is_value_first, read_late};
use crate::tree::*;
use crate::types::{Class, BOOLEAN, NOTHING};

/// A variable as the borrow checker sees it: a root, and fields as far as the first index.
pub struct Borrow {
    root: Root,
    fields: Vec<usize>,
    is_in_self: bool,
    is_mutable: bool,
}

impl Borrow {
    pub fn of(program: &Program, place: &Expression, is_mutable: bool) -> Option<Borrow> {
        let mut place = place;
        while matches!(place.node, Node::Convert(_)) && !program.types.is_small(place.ty) {
            place = &place.operands[0];
        }
        let (whole, mut fields) = (program.whole(place), Vec::new());
        while !std::ptr::eq(place, whole) {
            match place.node {
                Node::Field(field) => fields.insert(0, field),
                _ => fields.clear(),
            }
            place = &place.operands[0];
        }
        let root = match program.root(whole) {
            Root::Temporary => return None,
            Root::Variable(variable) => match program.variables[variable].storage {
                Storage::Place => Root::Anything,
                Storage::Boxed => Root::Heap(program.types.same(program.variables[variable].ty)),
                _ => Root::Variable(variable),
            },
            root => root,
        };
        fields.retain(|_| matches!(root, Root::Variable(_)));
        Some(Borrow { root, fields, is_in_self: program.is_in_self(root), is_mutable })
    }

    /// Rust borrows a variable that is on the left of a comparison, unless its type is Rust's own.
    fn for_comparing(program: &Program, mut operand: &Expression) -> Option<Borrow> {
        while matches!(operand.node, Node::Convert(_)) {
            operand = &operand.operands[0];
        }
        let is_primitive =
            matches!(program.types.class(operand.ty), Some(Class::Char | Class::Boolean));
        Borrow::of(program, operand, false).filter(|_| !is_primitive)
    }

    pub fn of_receiver(receiver: Receiver) -> Option<Borrow> {
        let is_mutable = receiver == Receiver::Mutable;
        (receiver != Receiver::None).then(|| Borrow {
            root: Root::Anything,
            fields: Vec::new(),
            is_in_self: true,
            is_mutable,
        })
    }

    pub fn conflicts(&self, other: &Borrow) -> bool {
        let is_nested = self.root == other.root
            && self.fields.iter().zip(&other.fields).all(|(own, other)| own == other);
        let is_all = self.is_in_self
            && other.is_in_self
            && (self.root == Root::Anything || other.root == Root::Anything);
        (self.is_mutable || other.is_mutable) && (is_nested || is_all)
    }
}

/// How the Rust of an operation uses an operand.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Value,
    /// A value that Free Pascal reads from its variable only when all others are computed.
    Late,
    /// Borrowed until the operation is done: shared, as a method's `&mut self`, or as `&mut`.
    Read,
    Changed,
    Lent,
    /// Written, when all others are computed.
    Stored,
    /// As a place, for which only the indexes are computed.
    Named,
}

/// A value that an operation needs: an operand, or an index on the way to one.
struct Leaf<'a> {
    value: &'a mut Expression,
    operand: usize,
    is_index: bool,
}

type Lets = Vec<(VariableId, Expression)>;

struct Pass<'a> {
    program: &'a mut Program,
    summaries: &'a [Effects],
    routine: RoutineId,
}

pub fn fix(program: &mut Program, summaries: &[Effects]) {
    program
        .change_bodies(|program, routine, body| Pass { program, summaries, routine }.block(body));
}

fn as_statements(lets: Lets) -> impl Iterator<Item = Statement> {
    lets.into_iter().map(|(variable, value)| Statement::new(Action::Let(variable), vec![value]))
}

impl Pass<'_> {
    fn block(&mut self, block: &mut Vec<Statement>) {
        for mut statement in std::mem::take(block) {
            statement.blocks.iter_mut().for_each(|inner| self.block(inner));
            let (mut lets, parts) = (Lets::new(), &mut statement.expressions);
            match statement.action {
                Action::Assign => {
                    let order = if is_value_first(self.program, &parts[0], &parts[1]) {
                        [1, 0]
                    } else {
                        [0, 1]
                    };
                    self.operation(parts, &[Use::Stored, Use::Value], &order, None, &mut lets);
                }
                Action::For(_) => {
                    self.operation(&mut parts[1..], &[Use::Value; 2], &[0, 1], None, &mut lets)
                }
                Action::Transfer(transfer) => self.transfer(transfer, parts, block),
                Action::While => self.enclosed(&mut parts[0]),
                _ => parts.iter_mut().take(1).for_each(|part| self.expression(part, &mut lets)),
            }
            if statement.action == Action::Repeat { &mut statement.blocks[0] } else { &mut *block }
                .extend(as_statements(lets));
            block.push(statement);
        }
    }

    /// The items go one after the other, so the statement is split before one that needs temporaries.
    fn transfer(
        &mut self,
        transfer: Transfer,
        items: &mut Vec<Expression>,
        block: &mut Vec<Statement>,
    ) {
        let kept = usize::from(transfer.has_file);
        for (index, mut item) in std::mem::take(items).into_iter().enumerate() {
            let mut lets = Lets::new();
            if transfer.is_read && index >= kept && item.is_place() {
                self.operation(
                    std::slice::from_mut(&mut item),
                    &[Use::Stored],
                    &[0],
                    None,
                    &mut lets,
                );
            } else {
                self.expression(&mut item, &mut lets);
            }
            if index < kept && item.has_calls() {
                self.take_out(&mut item, false, &mut lets);
            } else if !lets.is_empty() && items.len() > kept {
                block.push(Statement::new(
                    Action::Transfer(Transfer { ends_line: false, ..transfer }),
                    items.clone(),
                ));
                items.truncate(kept);
            }
            block.extend(as_statements(lets));
            items.push(item);
        }
    }

    /// For what is not always computed, or more than once: its temporaries stay inside it.
    fn enclosed(&mut self, expression: &mut Expression) {
        let mut lets = Lets::new();
        self.expression(expression, &mut lets);
        for (variable, value) in lets.into_iter().rev() {
            let body = std::mem::replace(expression, Expression::ordinal(0, BOOLEAN));
            *expression = Expression::new(Node::Let(variable), vec![value, body], BOOLEAN);
        }
    }

    fn expression(&mut self, expression: &mut Expression, lets: &mut Lets) {
        let (program, count) = (&*self.program, expression.operands.len());
        let (mut order, mut receiver): (Vec<usize>, _) = ((0..count).collect(), None);
        let uses = match &expression.node {
            _ if expression.constant.is_some() || count == 0 => return,
            _ if expression.is_part() || expression.node == Node::Dereference => {
                return self.operation(
                    std::slice::from_mut(expression),
                    &[Use::Read],
                    &[0],
                    None,
                    lets,
                )
            }
            Node::Binary(Operator::And | Operator::Or, false) if expression.ty == BOOLEAN => {
                self.expression(&mut expression.operands[0], lets);
                return self.enclosed(&mut expression.operands[1]);
            }
            &Node::Binary(operator, _) => {
                if expression.has_calls() && is_right_first(program, operator, expression) {
                    order.reverse();
                }
                if operator.is_comparison() {
                    receiver = Borrow::for_comparing(program, &expression.operands[0]);
                }
                let is_text =
                    expression.operands.iter().any(|operand| program.types.is_string(operand.ty));
                [0, 1]
                    .map(|side| {
                        if is_text {
                            Use::Read
                        } else if side == order[0] {
                            Use::Late
                        } else {
                            Use::Value
                        }
                    })
                    .to_vec()
            }
            &Node::Call(routine) => {
                order = argument_order(program, expression);
                // The arguments may look at `self` while it waits to be borrowed, but not change it.
                receiver =
                    Borrow::of_receiver(program.routines[routine].receiver.min(Receiver::Shared));
                let used = |&parameter: &VariableId| match program.variables[parameter].storage {
                    Storage::Borrowed => Use::Read,
                    Storage::Mutable => Use::Lent,
                    Storage::Place => Use::Named,
                    _ if program.is_by_reference(parameter) => Use::Late,
                    _ => Use::Value,
                };
                program.routines[routine].parameters.iter().map(used).collect()
            }
            Node::Library(template) => {
                order = argument_order(program, expression);
                if template.holes().next() == Some(Hole::Stored) && count == 2 {
                    order = vec![1, 0]; // `inc` and `dec`.
                }
                let used = |hole: Hole| match hole {
                    Hole::Text | Hole::Read => Use::Read,
                    Hole::Stored => Use::Stored,
                    Hole::Changed => Use::Changed,
                    Hole::Lent => Use::Lent,
                    _ => Use::Value,
                };
                template.holes().map(used).collect()
            }
            Node::Address => vec![Use::Named],
            Node::In => {
                receiver = Borrow::for_comparing(program, &expression.operands[1]);
                vec![Use::Late, Use::Value]
            }
            _ => vec![Use::Value; count],
        };
        self.operation(&mut expression.operands, &uses, &order, receiver, lets);
    }

    /// `order` lists the operands as Free Pascal takes them.
    fn operation(
        &mut self,
        operands: &mut [Expression],
        uses: &[Use],
        order: &[usize],
        receiver: Option<Borrow>,
        lets: &mut Lets,
    ) {
        let program = &*self.program;
        let has_calls = operands.iter().any(Expression::has_calls);
        let mut borrows: Vec<Option<Borrow>> = Vec::new();
        for (operand, &used) in operands.iter().zip(uses) {
            let is_plain = !operand
                .any(&|part| matches!(part.node, Node::Index(_) | Node::Items | Node::Dereference));
            let borrow = Borrow::of(
                program,
                operand,
                matches!(used, Use::Changed | Use::Lent | Use::Stored),
            );
            let waits = used == Use::Changed
                && is_plain
                && borrow.as_ref().map_or(false, |borrow| {
                    matches!(borrow.root, Root::Variable(_)) || operand.node == Node::Heap
                });
            borrows.push(
                borrow
                    .filter(|_| !matches!(used, Use::Value | Use::Named))
                    .map(|borrow| Borrow { is_mutable: borrow.is_mutable && !waits, ..borrow }),
            );
        }
        // In `insert(s, s, 1)`, the first `s` has to be a copy. And a place can name only a variable.
        let clashes = |index: usize| {
            let written = (0..operands.len())
                .filter(|&other| matches!(uses[other], Use::Changed | Use::Lent));
            let mut written =
                written.filter_map(|other| Borrow::of(program, &operands[other], true));
            let is_unnamed =
                uses[index] == Use::Named && program.root(&operands[index]) == Root::Temporary;
            is_unnamed
                || uses[index] == Use::Read
                    && borrows[index]
                        .as_ref()
                        .map_or(false, |own| written.any(|other| own.conflicts(&other)))
        };
        let copied: Vec<bool> = (0..operands.len()).map(clashes).collect();

        let (mut leaves, mut late) = (Vec::new(), Vec::new());
        for (operand, value) in operands.iter_mut().enumerate() {
            if uses[operand] == Use::Late && read_late(program, value).is_some() {
                let place = read_late(program, value).expect("it was there a line ago");
                late.push((operand, program.root(place)));
                borrows[operand] = Borrow::of(program, place, false);
                indexes(program, place, operand, &mut leaves);
            } else if matches!(uses[operand], Use::Value | Use::Late) || copied[operand] {
                borrows[operand] = None;
                leaves.push(Leaf { value, operand, is_index: false });
            } else {
                indexes(program, value, operand, &mut leaves);
            }
        }
        leaves.retain(|leaf| leaf.value.constant.is_none());

        // Rust goes from the left, but finds the variable that it stores into last.
        let turn = |operand: usize| (uses[operand] == Use::Stored, operand);
        let mut is_taken_out: Vec<bool> = Vec::new();
        for leaf in &leaves {
            let is_held = |&operand: &usize| {
                operand == leaf.operand
                    || (turn(operand) < turn(leaf.operand)
                        && !matches!(uses[operand], Use::Late | Use::Stored))
            };
            let held: Vec<&Borrow> = (0..uses.len())
                .filter(is_held)
                .filter_map(|operand| borrows[operand].as_ref())
                .chain(&receiver)
                .collect();
            is_taken_out.push(
                copied[leaf.operand] || (!held.is_empty() && self.touches(leaf.value, &held)),
            );
        }
        let effects: Vec<Effects> = leaves
            .iter()
            .filter(|_| has_calls)
            .map(|leaf| Effects::of(program, self.summaries, leaf.value))
            .collect();
        for &(operand, root) in &late {
            let mut read = Effects::default();
            read.reads.add(program, root);
            for (index, effects) in effects.iter().enumerate() {
                is_taken_out[index] |= leaves[index].operand > operand && effects.conflicts(&read);
            }
        }

        let mut inner: Vec<Lets> = vec![Lets::new(); leaves.len()];
        leaves
            .iter_mut()
            .zip(&mut inner)
            .for_each(|(leaf, lets)| self.expression(leaf.value, lets));
        let mut sequence: Vec<usize> = (0..leaves.len()).collect();
        if has_calls {
            sequence.sort_by_key(|&leaf| {
                order.iter().position(|&operand| operand == leaves[leaf].operand)
            });
            for (rank, &first) in sequence.iter().enumerate().rev() {
                let would_overtake = |&second: &usize| {
                    let is_earlier = is_taken_out[second]
                        || !inner[second].is_empty()
                        || turn(leaves[second].operand) < turn(leaves[first].operand);
                    is_earlier && effects[first].conflicts(&effects[second])
                };
                is_taken_out[first] |= sequence[rank + 1..].iter().any(would_overtake);
            }
        }
        for leaf in sequence {
            lets.append(&mut inner[leaf]);
            if is_taken_out[leaf] {
                let Leaf { operand, is_index, .. } = leaves[leaf];
                let variable = self.take_out(leaves[leaf].value, is_index, lets);
                if uses[operand] == Use::Named && !is_index {
                    self.program.variables[variable].role = Role::Plain;
                    self.program.variables[variable].storage = Storage::Boxed;
                    self.program.routines[self.routine]
                        .locals
                        .push(Declaration::Variables(vec![variable]));
                }
            }
        }
    }

    /// Whether computing this goes against one of the borrows.
    fn touches(&self, value: &Expression, held: &[&Borrow]) -> bool {
        let objects = |borrow: Option<Borrow>| {
            borrow.map_or(false, |own| held.iter().any(|other| own.conflicts(other)))
        };
        let mut touches = value.any(&|part| match part.node {
            Node::Call(routine) => {
                objects(Borrow::of_receiver(self.program.routines[routine].receiver))
            }
            _ => false,
        });
        self.program.accesses(value, false, &mut |place, is_written| {
            touches |= objects(Borrow::of(self.program, place, is_written))
        });
        touches
    }

    fn take_out(&mut self, value: &mut Expression, is_index: bool, lets: &mut Lets) -> VariableId {
        let name = match self.program.types.target(value.ty) {
            _ if !is_index => "value",
            Some(_) => "pointer",
            None => "index",
        };
        let variable =
            self.program.add_variable(name, value.ty, Some(self.routine), Role::Temporary);
        // A function's result may be passed on to be changed.
        self.program.variables[variable].is_written =
            !self.program.types.is_small(value.ty) && value.ty != NOTHING;
        lets.push((variable, std::mem::replace(value, self.program.variable(variable))));
        variable
    }
}

/// The values that are computed on the way to a place, or the value itself if it is no place.
fn indexes<'a>(
    program: &Program,
    place: &'a mut Expression,
    operand: usize,
    leaves: &mut Vec<Leaf<'a>>,
) {
    let is_step = place.is_part()
        || (matches!(place.node, Node::Convert(_))
            && !program.types.is_small(place.ty)
            && place.operands[0].is_place());
    if place.constant.is_some() || matches!(place.node, Node::Variable(_) | Node::Heap) {
    } else if program.is_behind_pointer(place) {
        leaves.push(Leaf { value: &mut place.operands[0], operand, is_index: true });
    } else if is_step {
        let (whole, rest) = place.operands.split_at_mut(1);
        indexes(program, &mut whole[0], operand, leaves);
        leaves.extend(rest.iter_mut().map(|value| Leaf { value, operand, is_index: true }));
    } else {
        leaves.push(Leaf { value: place, operand, is_index: false });
    }
}
