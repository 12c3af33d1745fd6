//! Chooses the Rust type of each integer operation. This walks the statements and tracks what is
//! known of each variable's range; `narrowing` rewrites the expressions with that.

use super::narrowing::Narrower;
use crate::analysis::calls::run_once;
use crate::analysis::effects::{Locations, Summaries};
use crate::analysis::layout::Layout;
use crate::analysis::ranges::{hull, intersection, Facts, Range};
use crate::tree::*;
use crate::types::{narrowest, Shape, Width, INT64, SIGNED_32, SIGNED_64};
use std::collections::HashMap;

pub fn choose(program: &mut Program, layout: &Layout) {
    let summaries = Summaries::new(program);
    let (mut uses, once) = (HashMap::new(), run_once(program));
    program.change_bodies(|program, routine, body| {
        let mut facts = Facts::new();
        visit_expressions(body, &mut |part| match part.as_variable() {
            Some(variable)
                if program.variables[variable].owner.is_some()
                    && !program.routines[routine].parameters.contains(&variable)
                    && program.types.is_integer(part.ty) =>
            {
                facts.insert(variable, (0, 0));
            }
            _ => {}
        });
        let repeats = !once.contains(&routine);
        Narrower {
            program,
            summaries: &summaries,
            layout,
            facts,
            repeats,
            constant_uses: &mut uses,
        }
        .block(body);
    });
    type_constants(
        Narrower {
            program,
            summaries: &summaries,
            layout,
            facts: Facts::new(),
            repeats: false,
            constant_uses: &mut HashMap::new(),
        },
        &uses,
    );
}

/// Gives each integer constant the type in which it is used most.
fn type_constants(mut narrower: Narrower, uses: &HashMap<ConstantId, Vec<Width>>) {
    for id in 0..narrower.program.constants.len() {
        let mut value = narrower.program.constants[id].value.clone();
        match value.value().filter(|_| narrower.program.types.is_integer(value.ty)) {
            Some(number) => {
                let width = narrower
                    .most_common(uses.get(&id).map_or(&[], Vec::as_slice), (number, number));
                value = narrower.constant(value, width);
            }
            None => narrower.value(&mut value),
        }
        narrower.program.constants[id].value = value;
    }
    // The two bounds of an array need one type, and are plainest in that of a name among them.
    for ty in 0..narrower.program.types.list.len() {
        let program = &narrower.program;
        if let (Some(bounds), true) =
            (program.types.list[ty].bounds.clone(), program.types.is_integer(ty))
        {
            let named = bounds
                .iter()
                .filter_map(first_name)
                .filter_map(|id| program.types.width(program.constants[id].value.ty));
            let width = narrower.most_common(&named.collect::<Vec<_>>(), program.types.range(ty));
            narrower.program.types.list[ty].bounds =
                Some(bounds.map(|bound| narrower.constant(bound, width)));
        }
    }
}

fn first_name(constant: &Expression) -> Option<ConstantId> {
    match &constant.node {
        Node::Named(id) => Some(*id),
        Node::Binary { left, right, .. } => first_name(left).or_else(|| first_name(right)),
        Node::Convert { operand, .. } | Node::Negate { operand } => first_name(operand),
        _ => None,
    }
}

/// The `n` of `n - 1`.
fn without_minus_one(value: &Expression) -> Option<&Expression> {
    match &value.node {
        Node::Binary {
            operator: Operator::Subtract,
            left,
            right,
            overflow: Overflow::Unchecked,
        } if value.constant.is_none() && right.value() == Some(1) => Some(left),
        _ => None,
    }
}

/// Whether a round of the loop with this body may end before the body's end.
fn has_jump_out(body: &[Statement]) -> bool {
    let (mut inner_loops, mut has_jump) = (Vec::new(), false);
    visit_statements(body, &mut |statement| match statement {
        Statement::Loop { label, .. } => inner_loops.push(label),
        Statement::Break(label) | Statement::Continue(label) => {
            has_jump |= !inner_loops.contains(&label)
        }
        _ => has_jump |= matches!(statement, Statement::Return(_)),
    });
    has_jump
}

impl Narrower<'_> {
    /// Says whether the block can reach its end.
    fn block(&mut self, block: &mut Block) -> bool {
        let mut goes_on = true;
        for statement in block {
            goes_on &= self.statement(statement);
        }
        goes_on
    }

    fn statement(&mut self, statement: &mut Statement) -> bool {
        let mut changed = Locations::default();
        for expression in statement.expressions() {
            changed.extend(&self.summaries.of(self.program, expression).writes);
        }
        self.forget(&changed);
        match statement {
            Statement::Update { target, operator, value } => {
                let [left, right] = [&*target, value]
                    .map(|operand| operand.clone().converted(Conversion::Cast, INT64));
                let value = Expression::binary(*operator, left, right, INT64)
                    .converted(Conversion::Implicit, target.ty);
                *statement = Statement::Assign { target: target.clone(), value };
                return self.statement(statement);
            }
            Statement::Assign { target, value } => self.assignment(target, value, &changed),
            Statement::If { condition, then, otherwise } => {
                let original = condition.clone();
                self.value(condition);
                self.learn_from_indexes(&original, &changed);
                return self.branches(
                    vec![(then, Some((&original, true))), (otherwise, Some((&original, false)))],
                    &changed,
                );
            }
            Statement::Case { selector, arms, otherwise } => {
                self.selector(selector, arms.iter_mut().flat_map(|arm| &mut arm.labels).collect());
                let blocks = arms.iter_mut().map(|arm| &mut arm.body).chain([otherwise]);
                return self.branches(blocks.map(|block| (block, None)).collect(), &changed);
            }
            Statement::Loop { .. } => self.repetition(statement, &changed),
            Statement::Write { file, items, .. } => {
                self.value(file);
                items.iter_mut().for_each(|item| self.any_width(&mut item.value));
            }
            _ => statement
                .expressions_mut()
                .into_iter()
                .for_each(|expression| self.value(expression)),
        }
        !statement.is_halt()
            && !matches!(
                statement,
                Statement::Break(_) | Statement::Continue(_) | Statement::Return(_)
            )
    }

    fn assignment(&mut self, target: &mut Expression, value: &mut Expression, changed: &Locations) {
        let originals = [target.clone(), value.clone()];
        let variable = target.as_variable().filter(|&variable| self.is_tracked(variable));
        match (variable, self.program.types.width(target.ty)) {
            // A temporary takes whichever type suits its value.
            (Some(variable), _)
                if self.program.variables[variable].role == Role::Temporary
                    && self.program.types.size(value.ty) == 8 =>
            {
                self.any_width(value);
                self.program.variables[variable].ty = value.ty;
                target.ty = value.ty;
            }
            (_, Some(width)) => {
                let wraps = self.feeds_itself(target, value, width);
                value.replace(|value| self.stored(value, width, wraps));
                self.children(target);
            }
            _ => {
                self.children(target);
                self.children(value);
            }
        }
        let range = self.ranges().of(&originals[1]);
        originals.iter().for_each(|original| self.learn_from_indexes(original, changed));
        self.forget(&Locations::of(self.program, target));
        self.facts.extend(variable.map(|variable| (variable, range)));
    }

    /// Goes through each block with what its condition says, and keeps what holds after all of
    /// them.
    fn branches(
        &mut self,
        blocks: Vec<(&mut Block, Option<(&Expression, bool)>)>,
        changed: &Locations,
    ) -> bool {
        let (before, mut after) = (self.facts.clone(), None::<Facts>);
        for (block, condition) in blocks {
            self.facts = before.clone();
            condition.into_iter().for_each(|(condition, holds)| self.assume(condition, holds));
            self.forget(changed);
            if self.block(block) {
                let joined = |(variable, range): (VariableId, Range)| {
                    Some((variable, hull(range, *self.facts.get(&variable)?)))
                };
                after = Some(after.map_or_else(
                    || self.facts.clone(),
                    |after| after.into_iter().filter_map(joined).collect(),
                ));
            }
        }
        let goes_on = after.is_some();
        self.facts = after.unwrap_or_default();
        goes_on
    }

    fn repetition(&mut self, statement: &mut Statement, changed_by_head: &Locations) {
        let changed = self.summaries.of_block(self.program, std::slice::from_ref(statement)).writes;
        if let Statement::Loop { head, body, .. } = statement {
            let counter = match head {
                Head::For(counting) => self.bounds(counting),
                _ => None,
            };
            self.forget(&changed);
            let in_any_round = self.facts.clone();
            if let Head::While(condition) = head {
                let original = condition.clone();
                self.value(condition);
                self.learn_from_indexes(&original, changed_by_head);
                self.assume(&original, true);
                self.forget(changed_by_head);
            }
            self.facts.extend(counter);
            let is_nested = std::mem::replace(&mut self.repeats, true);
            self.block(body);
            self.repeats = is_nested;
            if let Head::For(counting) = head {
                let leaves_early = changed.has_world() || has_jump_out(body);
                self.open_the_end(counting, body, leaves_early);
            }
            self.facts = in_any_round;
        }
    }

    /// `0..=n - 1` becomes `0..n`, and in an inner loop `1..=n` becomes `1..n + 1`, which can be
    /// twice as fast. Both are wrong if the last value is the greatest of its type. It cannot be
    /// that if all rounds are run, and each uses the counter as an index into a shorter array.
    fn open_the_end(&self, counting: &mut Counting, body: &[Statement], leaves_early: bool) {
        let greatest = match self.program.types.width(counting.counter.ty) {
            Some(width) if counting.includes_last && !leaves_early => width.range().1,
            _ => return,
        };
        let is_index = |part| self.indexes_below(part, &counting.counter, greatest);
        let is_below_greatest = self.ranges().of(&counting.counter).1 < greatest
            || body.iter().flat_map(Statement::expressions).any(is_index);
        let high = if counting.is_downward { &mut counting.first } else { &mut counting.last };
        let mut is_innermost = true;
        visit_statements(body, &mut |inner| {
            is_innermost &= !matches!(inner, Statement::Loop { .. })
        });
        *high = match without_minus_one(high) {
            _ if !is_below_greatest || high.constant.is_some() => return,
            Some(end) => end.clone(),
            None if self.repeats && is_innermost => Expression::binary(
                Operator::Add,
                high.clone(),
                Expression::ordinal(1, high.ty),
                high.ty,
            ),
            None => return,
        };
        counting.includes_last = false;
    }

    /// Whether computing `part` always uses `counter` as an index whose bounds end below `limit`.
    fn indexes_below(&self, part: &Expression, counter: &Expression, limit: i128) -> bool {
        let types = &self.program.types;
        match &part.node {
            Node::Binary { operator, left, .. } if operator.is_short_circuit() => {
                self.indexes_below(left, counter, limit)
            }
            Node::Index { array, index, .. } if index.node == counter.node => {
                match types.shape(array.ty) {
                    Shape::Array { index: axis, .. } => types.range(axis).1 < limit,
                    _ => false,
                }
            }
            _ => part.children().into_iter().any(|child| self.indexes_below(child, counter, limit)),
        }
    }

    /// Returns the counter and its range.
    fn bounds(&mut self, counting: &mut Counting) -> Option<(VariableId, Range)> {
        let (first, last) = (self.ranges().of(&counting.first), self.ranges().of(&counting.last));
        self.value(&mut counting.first);
        self.value(&mut counting.last);
        // `0..=n - 1` is `0..n`, unless `n - 1` can wrap.
        let (low, high) = if counting.is_downward {
            (last, &mut counting.first)
        } else {
            (first, &mut counting.last)
        };
        if let Some(end) = without_minus_one(high).filter(|_| !self.ranges().may_overflow(high)) {
            *high = end.clone();
            counting.includes_last = false;
        }
        let range = (low.0, if counting.is_downward { first.1 } else { last.1 });
        counting
            .counter
            .as_variable()
            .map(|counter| (counter, if range.0 <= range.1 { range } else { low }))
    }

    fn is_tracked(&self, variable: VariableId) -> bool {
        let Variable { ty, storage, .. } = self.program.variables[variable];
        storage == Storage::Owned && self.program.types.is_integer(ty)
    }

    fn forget(&mut self, changed: &Locations) {
        let variables = &self.program.variables;
        self.facts.retain(|&variable, _| {
            !(changed.has_variable(variable)
                || (changed.has_anything && variables[variable].owner.is_none()))
        });
    }

    /// Notes that a value is within a range, if it is a variable.
    fn restrict(&mut self, mut value: &Expression, range: Range) {
        while let (Node::Convert { operand, .. }, false) =
            (&value.node, self.ranges().may_overflow(value))
        {
            value = operand;
        }
        let range = intersection(self.ranges().of(value), range);
        let variable =
            value.as_variable().filter(|&variable| self.is_tracked(variable) && range.0 <= range.1);
        self.facts.extend(variable.map(|variable| (variable, range)));
    }

    pub fn assume(&mut self, condition: &Expression, holds: bool) {
        match &condition.node {
            _ if condition.constant.is_some() => {}
            Node::Not { operand } => self.assume(operand, !holds),
            Node::Binary { operator, left, right, .. }
                if *operator == if holds { Operator::AndThen } else { Operator::OrElse } =>
            {
                self.assume(left, holds);
                // A call in the condition may undo what its left side says.
                self.forget(&self.summaries.of(self.program, condition).writes);
                self.assume(right, holds);
            }
            Node::Binary { operator, left, right, .. }
                if operator.is_comparison() && self.program.types.is_integer(left.ty) =>
            {
                let operator = if holds { *operator } else { operator.opposite() };
                for (value, operator, other) in
                    [(left, operator, right), (right, operator.mirrored(), left)]
                {
                    let (own, other) = (self.ranges().of(value), self.ranges().of(other));
                    self.restrict(
                        value,
                        match operator {
                            Operator::Less => (own.0, other.1 - 1),
                            Operator::AtMost => (own.0, other.1),
                            Operator::Greater => (other.0 + 1, own.1),
                            Operator::AtLeast => (other.0, own.1),
                            Operator::Equal => other,
                            _ if other == (own.0, own.0) => (own.0 + 1, own.1),
                            _ => own,
                        },
                    );
                }
            }
            _ => {}
        }
    }

    /// A variable that has served as an index is near its array's bounds, or the port has stopped.
    pub fn learn_from_indexes(&mut self, expression: &Expression, changed: &Locations) {
        match &expression.node {
            Node::Binary { operator, left, .. } if operator.is_short_circuit() => {
                return self.learn_from_indexes(left, changed)
            }
            Node::Index { array, index, .. } if changed.is_empty() => {
                if let Shape::Array { index: axis, .. } = self.program.types.shape(array.ty) {
                    let (low, high) = self.program.types.range(axis);
                    // An index may stray all over its table and both margins.
                    let table = self.layout.outermost(&self.program.types, array).ty;
                    let slack = 2 * self.layout.count(&self.program.types, table) + 32;
                    self.restrict(index, (low - slack, high + slack));
                }
            }
            _ => {}
        }
        expression.children().into_iter().for_each(|child| self.learn_from_indexes(child, changed));
    }

    /// Of these widths, the most frequent that holds the range. Else the first plain one that does.
    pub fn most_common(&self, widths: &[Width], range: Range) -> Width {
        let frequency = |width: &Width| {
            (widths.iter().filter(|other| *other == width).count(), width.bytes, width.is_signed)
        };
        let best = widths.iter().copied().filter(|width| width.holds(range)).max_by_key(frequency);
        let is_wide = widths.iter().any(|width| width.bytes == 8);
        let plain = [SIGNED_32, SIGNED_64]
            .into_iter()
            .skip(is_wide.into())
            .find(|width| width.holds(range));
        best.or(plain).unwrap_or_else(|| narrowest(range))
    }
}
