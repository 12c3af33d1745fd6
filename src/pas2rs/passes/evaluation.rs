//! The order in which Free Pascal 3.2.2 computes operands on x86-64. The language leaves it open;
//! the compiler goes by how complex it takes each operand to be.

use crate::tree::*;
use crate::types::{Precision, Shape, BOOLEAN};

/// The complexity of a call, and of a few operations that the compiler has no figure for.
const UNKNOWN: usize = 255;
const X87_REGISTERS: usize = 8;

/// Whether a conversion leaves a variable where it is in memory, without loading it.
fn is_in_place(program: &Program, conversion: &Expression) -> bool {
    let (types, from) = (&program.types, conversion.operands[0].ty);
    let size = if conversion.node == Node::Convert(Conversion::Dropped) {
        4
    } else {
        types.size(conversion.ty)
    };
    types.ordinal(from).is_some()
        && types.ordinal(conversion.ty).is_some()
        && size <= types.size(from)
}

fn complexity(program: &Program, expression: &Expression) -> usize {
    let types = &program.types;
    let own = match &expression.node {
        _ if expression.constant.is_some() => {
            return if types.precision(expression.ty).is_some() { 2 } else { 0 }
        }
        &Node::Variable(variable) => 1 + usize::from(program.is_by_reference(variable)),
        Node::Field(_) => {
            usize::from(types.is_small(expression.ty) && types.precision(expression.ty).is_none())
        }
        Node::Index(_) | Node::Items => 0,
        Node::Convert(_) => usize::from(!is_in_place(program, expression)),
        Node::Dereference | Node::Address | Node::Not => 1,
        Node::Binary(Operator::Multiply | Operator::Div | Operator::Mod, _) => 6,
        Node::Binary(operator, _)
            if *operator != Operator::Divide && !types.is_string(expression.operands[0].ty) =>
        {
            1
        }
        Node::Library(template)
            if ["abs(", "sqr(", "sqrt(", "trunc(", "round(", "length("]
                .iter()
                .any(|name| template.text.starts_with(name)) =>
        {
            2
        }
        _ => UNKNOWN,
    };
    expression
        .operands
        .iter()
        .fold(own, |sum, operand| sum + complexity(program, operand))
        .min(UNKNOWN)
}

/// How many registers of the x87 unit it is taken to need.
fn registers(program: &Program, expression: &Expression) -> usize {
    let is_extended = |part: &Expression| {
        program.types.precision(part.ty) >= Some(Precision::Extended) && part.constant.is_none()
    };
    let is_computed = |part: &Expression| is_extended(part) && !part.is_place();
    let inner =
        expression.operands.iter().map(|operand| registers(program, operand)).max().unwrap_or(0);
    match &expression.node {
        _ if expression.constant.is_some() => 0,
        Node::Call(_) => X87_REGISTERS,
        Node::Library(template) if template.has_effects => X87_REGISTERS,
        Node::Convert(_) => inner.max(usize::from(is_computed(expression))),
        Node::Binary(..) => {
            inner.max(2 * usize::from(expression.operands.iter().any(is_computed)))
                + usize::from(is_extended(expression))
        }
        _ => inner,
    }
}

/// The variable that this operand is, if the operation reads it only after computing the other one.
pub fn read_late<'a>(program: &Program, operand: &'a mut Expression) -> Option<&'a mut Expression> {
    match operand.node {
        _ if operand.constant.is_some() => None,
        Node::Convert(_) if is_in_place(program, operand) => {
            read_late(program, &mut operand.operands[0])
        }
        _ => operand.is_place().then(|| operand),
    }
}

pub fn is_right_first(program: &Program, operator: Operator, operation: &Expression) -> bool {
    use Operator::*;
    let operands = &operation.operands;
    let [left, right] = [0, 1].map(|side| registers(program, &operands[side]));
    if operands.iter().chain([operation]).any(|part| program.types.is_string(part.ty)) {
        // These are calls, but a longer sum is one call that takes its parts from the left.
        return operation.node != Node::Binary(Add, true)
            && complexity(program, &operands[1]) >= complexity(program, &operands[0]);
    } else if matches!(operator, Div | Mod | Shl | Shr)
        || (matches!(operator, And | Or) && operands[0].ty == BOOLEAN)
    {
        return false;
    }
    (right > left && left > 0)
        || ((right == left || right == 0)
            && complexity(program, &operands[1]) > complexity(program, &operands[0]))
}

pub fn is_value_first(program: &Program, target: &Expression, value: &Expression) -> bool {
    let is_jump =
        value.ty == BOOLEAN && matches!(value.node, Node::Binary(..) | Node::Not | Node::In);
    program.types.is_string(target.ty)
        || (!is_jump && complexity(program, value) > complexity(program, target))
}

/// Which parameters go on the stack, because they are too wide or the registers are used up.
fn on_stack(program: &Program, call: &Expression) -> Vec<bool> {
    let (mut general, mut vector, mut declared) = (0, 0, None);
    if let Node::Call(routine) = call.node {
        let routine = &program.routines[routine];
        let returns_in_memory = routine
            .result
            .map_or(false, |result| !program.types.is_small(program.variables[result].ty));
        general = usize::from(returns_in_memory) + usize::from(routine.parent != MAIN);
        declared = Some(routine);
    }
    let is_on_stack = |(index, argument): (usize, &Expression)| {
        let is_var = declared.map_or(false, |routine| {
            program.variables[routine.parameters[index]].role == Role::Var
        });
        let (used, count, most) = match program.types.shape(argument.ty) {
            Shape::Real(Precision::Extended | Precision::Comp) if !is_var => return true,
            Shape::Real(_) if !is_var => (&mut vector, 1, 8),
            shape => (&mut general, 1 + usize::from(matches!(shape, Shape::Open(_))), 6),
        };
        *used += count;
        *used > most
    };
    let own = call.operands.len() - declared.map_or(0, |routine| routine.captured);
    call.operands[..own].iter().enumerate().map(is_on_stack).collect()
}

/// The arguments are taken from the last, and sorted: first those with a call that uses the stack,
/// then those for the stack with the simplest first, then the others with the simplest last.
pub fn argument_order(program: &Program, call: &Expression) -> Vec<usize> {
    let is_on_stack = on_stack(program, call);
    let weights: Vec<usize> =
        call.operands.iter().map(|argument| complexity(program, argument)).collect();
    let mut order: Vec<usize> = Vec::new();
    for new in (0..is_on_stack.len()).rev() {
        let uses_stack = call.operands[new].any(&|part| {
            matches!(part.node, Node::Call(_)) && on_stack(program, part).contains(&true)
        });
        let goes_before = |&old: &usize| match (is_on_stack[new], is_on_stack[old]) {
            _ if uses_stack => true,
            (true, true) => weights[new] < weights[old],
            (false, false) => weights[new] > weights[old],
            (is_new_on_stack, _) => is_new_on_stack,
        };
        order.insert(order.iter().position(goes_before).unwrap_or(order.len()), new);
    }
    order.extend(is_on_stack.len()..call.operands.len());
    order
}
