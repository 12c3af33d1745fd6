//! The order in which Free Pascal 3.2.2 computes operands on x86-64. The language leaves it open;
//! the compiler goes by how complex it takes each operand to be.

use super::calls::callees;
use crate::library::{Builtin, Effect};
use crate::tree::*;
use crate::types::{Precision, Shape, BOOLEAN};

/// The complexity of a call, and of a few operations that the compiler has no figure for.
const UNKNOWN: usize = 255;
const X87_REGISTERS: usize = 8;

/// Whether it is a conversion that leaves a variable where it is in memory, without loading it.
fn is_in_place(program: &Program, value: &Expression) -> bool {
    let types = &program.types;
    match &value.node {
        Node::Convert { operand, conversion }
            if types.ordinal(operand.ty).and(types.ordinal(value.ty)).is_some() =>
        {
            let size = if *conversion == Conversion::Dropped { 4 } else { types.size(value.ty) };
            size <= types.size(operand.ty)
        }
        _ => false,
    }
}

fn complexity(program: &Program, expression: &Expression) -> usize {
    use Builtin::*;
    let types = &program.types;
    let own = match &expression.node {
        _ if expression.constant.is_some() => {
            return if types.precision(expression.ty).is_some() { 2 } else { 0 }
        }
        &Node::Variable(variable) => 1 + usize::from(program.is_by_reference(variable)),
        Node::Field { .. } => {
            usize::from(types.is_scalar(expression.ty) && types.precision(expression.ty).is_none())
        }
        Node::Index { .. } | Node::Items { .. } | Node::Slice { .. } => 0,
        Node::Convert { .. } => usize::from(!is_in_place(program, expression)),
        Node::Dereference { .. } | Node::Address { .. } | Node::Not { .. } | Node::Named(_) => 1,
        Node::Binary { operator: Operator::Multiply | Operator::Div | Operator::Mod, .. } => 6,
        Node::Binary { operator, left, .. }
            if *operator != Operator::Divide && !types.is_string(left.ty) =>
        {
            1
        }
        Node::Library { function: Trunc | Round | Length | SharedPointer, .. } => 1,
        Node::Library { function: Abs | Sqr | Sqrt, .. } => 2,
        Node::Call { arguments, .. } if inlined_body(program, expression).is_some() => {
            let stores = inlined_body(program, expression).into_iter().flatten();
            stores.map(|store| store_complexity(program, store)).sum::<usize>()
                + 2 * arguments.len()
                + 1
        }
        _ => UNKNOWN,
    };
    expression
        .children()
        .into_iter()
        .fold(own, |sum, child| sum + complexity(program, child))
        .min(UNKNOWN)
}

/// The statements that stand in place of a call of an `inline` routine which calls no other.
fn inlined_body<'a>(program: &'a Program, call: &Expression) -> Option<&'a Block> {
    match call.node {
        Node::Call { routine, .. } => Some(&program.routines[routine])
            .filter(|routine| routine.is_inline && callees(routine).is_empty())
            .map(|routine| &routine.body),
        _ => None,
    }
}

fn store_complexity(program: &Program, statement: &Statement) -> usize {
    let parts = statement.expressions().into_iter().map(|part| complexity(program, part));
    match statement {
        Statement::Assign { .. } | Statement::Update { .. } => 1 + parts.sum::<usize>(),
        Statement::Return(Some(value)) if value.as_variable().is_none() => 2 + parts.sum::<usize>(),
        Statement::Return(_) | Statement::Comment(_) => 0,
        _ => UNKNOWN,
    }
}

/// Whether Free Pascal expands it in place, and so computes its arguments from the last to the
/// first.
fn is_inlined(program: &Program, call: &Expression) -> bool {
    use Builtin::*;
    match call.node {
        Node::Call { routine, .. } => program.routines[routine].is_inline,
        Node::Library { function, .. } => matches!(function, Min | Max | Sign | IfThen),
        _ => false,
    }
}

/// How many registers of the x87 unit it is taken to need. Arithmetic on any real counts.
fn registers(program: &Program, expression: &Expression) -> usize {
    let is_computed = |part: &Expression| match part.node {
        _ if part.constant.is_some() || part.is_place() => false,
        Node::Binary { .. } => program.types.precision(part.ty).is_some(),
        _ => program.types.is_extended(part.ty),
    };
    let inner =
        expression.children().into_iter().map(|child| registers(program, child)).max().unwrap_or(0);
    match &expression.node {
        _ if expression.constant.is_some() => 0,
        Node::Call { .. } if inlined_body(program, expression).is_none() => X87_REGISTERS,
        Node::Library { function, .. } if function.row().effect != Effect::Pure => X87_REGISTERS,
        Node::Convert { .. } => inner.max(usize::from(is_computed(expression))),
        Node::Binary { left, right, .. } => {
            inner.max(2 * usize::from(is_computed(left) || is_computed(right)))
                + usize::from(is_computed(expression))
        }
        _ => inner,
    }
}

/// Whether an operation that takes this operand first leaves it in memory until it has the other.
pub fn is_read_late(program: &Program, operand: &Expression) -> bool {
    match &operand.node {
        _ if operand.constant.is_some() => false,
        Node::Convert { operand: inner, .. } => {
            is_in_place(program, operand) && is_read_late(program, inner)
        }
        _ => operand.is_place(),
    }
}

fn is_right_first(
    program: &Program,
    operator: Operator,
    left: &Expression,
    right: &Expression,
) -> bool {
    use Operator::*;
    let is_more_complex = complexity(program, right) > complexity(program, left);
    match (registers(program, left), registers(program, right)) {
        _ if program.types.is_string(left.ty) || program.types.is_string(right.ty) => {
            complexity(program, right) >= complexity(program, left)
        }
        _ if matches!(operator, Div | Mod | Shl | Shr)
            || (matches!(operator, And | Or) && left.ty == BOOLEAN) =>
        {
            false
        }
        (left, right) => {
            (right > left && left > 0) || ((right == left || right == 0) && is_more_complex)
        }
    }
}

pub fn is_value_first(program: &Program, target: &Expression, value: &Expression) -> bool {
    let is_jump = value.ty == BOOLEAN
        && matches!(value.node, Node::Binary { .. } | Node::Not { .. } | Node::In { .. });
    program.types.is_string(target.ty)
        || (!is_jump && complexity(program, value) > complexity(program, target))
}

/// The numbers of an operation's children, in the order in which Free Pascal computes them.
pub fn order(program: &Program, operation: &Expression) -> Vec<usize> {
    let is_reversed = match &operation.node {
        Node::Binary { operator, left, right, .. } => {
            is_right_first(program, *operator, left, right)
        }
        // A sum of two strings is a call, but a longer one takes its parts from the left.
        Node::Concat { parts } if parts.len() == 2 => {
            complexity(program, &parts[1]) >= complexity(program, &parts[0])
        }
        // The set is the first child, and stands on the right in Pascal.
        Node::In { set, member } => !is_right_first(program, Operator::Equal, member, set),
        _ if is_inlined(program, operation) => true,
        Node::Library {
            function: Builtin::SetText | Builtin::AppendText | Builtin::Push, ..
        } => true,
        Node::Call { .. } | Node::Library { .. } => return argument_order(program, operation),
        _ => false,
    };
    let mut order: Vec<usize> = (0..operation.children().len()).collect();
    if is_reversed {
        order.reverse();
    }
    order
}

/// Which arguments go on the stack, because they are too wide or the registers are used up.
fn on_stack(program: &Program, call: &Expression) -> Vec<bool> {
    let (mut general, mut vector, mut declared) = (0, 0, None);
    if let Node::Call { routine, .. } = call.node {
        let routine = &program.routines[routine];
        let returns_in_memory = routine
            .result
            .is_some_and(|result| !program.types.is_scalar(program.variables[result].ty));
        general = usize::from(returns_in_memory) + usize::from(routine.parent != MAIN);
        declared = Some(routine);
    }
    let is_on_stack = |(index, argument): (usize, &&Expression)| {
        let is_var = declared
            .is_some_and(|routine| program.variables[routine.parameters[index]].role == Role::Var);
        let (used, count, most) = match program.types.shape(argument.ty) {
            Shape::Real(Precision::Extended | Precision::Comp) if !is_var => return true,
            Shape::Real(_) if !is_var => (&mut vector, 1, 8),
            shape => (&mut general, 1 + usize::from(matches!(shape, Shape::Open(_))), 6),
        };
        *used += count;
        *used > most
    };
    let arguments = call.children();
    let own = arguments.len() - declared.map_or(0, |routine| routine.captured);
    arguments[..own].iter().enumerate().map(is_on_stack).collect()
}

/// The arguments are taken from the last, and sorted: first those with a call that uses the stack,
/// then those for the stack with the simplest first, then the others with the simplest last.
fn argument_order(program: &Program, call: &Expression) -> Vec<usize> {
    let (arguments, is_on_stack) = (call.children(), on_stack(program, call));
    let weights: Vec<usize> =
        arguments.iter().map(|argument| complexity(program, argument)).collect();
    let mut order: Vec<usize> = Vec::new();
    for new in (0..is_on_stack.len()).rev() {
        let uses_stack = arguments[new].any(&|part| {
            matches!(part.node, Node::Call { .. }) && on_stack(program, part).contains(&true)
        });
        let goes_before = |&old: &usize| match (is_on_stack[new], is_on_stack[old]) {
            _ if uses_stack => true,
            (true, true) => weights[new] < weights[old],
            (false, false) => weights[new] > weights[old],
            (is_new_on_stack, _) => is_new_on_stack,
        };
        order.insert(order.iter().position(goes_before).unwrap_or(order.len()), new);
    }
    order.extend(is_on_stack.len()..arguments.len());
    order
}
