//! Lambda lifting: a nested routine gets the outer variables that it uses as `var` parameters.

use crate::analysis::calls::{callees, callees_first};
use crate::tree::*;
use std::collections::{BTreeMap, BTreeSet};

pub fn lift(program: &mut Program) {
    let used = outer_variables(program);
    add_parameters(program, &used);
}

/// For each routine, the locals that it or its callees use and that are not its own.
fn outer_variables(program: &Program) -> Vec<BTreeSet<VariableId>> {
    let (order, mut used) = (callees_first(program), vec![BTreeSet::new(); program.routines.len()]);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &routine in &order {
            let declared = &program.routines[routine];
            let mut outer: BTreeSet<VariableId> =
                callees(declared).into_iter().flat_map(|callee| &used[callee]).copied().collect();
            visit_expressions(&declared.body, &mut |part| outer.extend(part.as_variable()));
            outer.retain(|&variable| {
                program.variables[variable].owner.is_some_and(|owner| owner != routine)
            });
            has_changed |= outer != used[routine];
            used[routine] = outer;
        }
    }
    used
}

/// Makes each routine take these variables as parameters, and each call pass them.
fn add_parameters(program: &mut Program, used: &[BTreeSet<VariableId>]) {
    program.change_bodies(|program, routine, body| {
        let mut parameters = BTreeMap::new();
        for &outer in &used[routine] {
            let Variable { name, ty, .. } = program.variables[outer].clone();
            let parameter = program.add_variable(&name, ty, Some(routine), Role::Var);
            program.routines[routine].parameters.push(parameter);
            parameters.insert(outer, parameter);
        }
        program.routines[routine].captured += parameters.len();
        let inner = |variable: VariableId| parameters.get(&variable).copied().unwrap_or(variable);
        change_expressions(body, &mut |part| match &mut part.node {
            Node::Variable(variable) => *variable = inner(*variable),
            Node::Call { routine, arguments } => {
                arguments.extend(used[*routine].iter().map(|&outer| program.variable(inner(outer))))
            }
            _ => {}
        });
    });
}
