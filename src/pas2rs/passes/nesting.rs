//! A nested routine gets the outer variables that it uses as `var` parameters.

use super::effects::callees;
use crate::tree::*;
use std::collections::{BTreeMap, BTreeSet};

pub fn lift(program: &mut Program, callees_first: &[RoutineId]) {
    let mut used = vec![BTreeSet::new(); program.routines.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &routine in callees_first {
            let declared = &program.routines[routine];
            let mut outer: BTreeSet<VariableId> =
                callees(declared).into_iter().flat_map(|callee| &used[callee]).copied().collect();
            visit_expressions(&declared.body, &mut |part| {
                if let Node::Variable(variable) = part.node {
                    outer.insert(variable);
                }
            });
            outer.retain(|&variable| {
                program.variables[variable].owner.map_or(false, |owner| owner != routine)
            });
            has_changed |= outer != used[routine];
            used[routine] = outer;
        }
    }
    program.change_bodies(|program, routine, body| {
        let mut parameters = BTreeMap::new();
        for &outer in &used[routine] {
            let Variable { name, ty, .. } = program.variables[outer].clone();
            let parameter = program.add_variable(&name, ty, Some(routine), Role::Var);
            program.routines[routine].parameters.push(parameter);
            parameters.insert(outer, parameter);
        }
        program.routines[routine].captured = parameters.len();
        let inner = |variable: VariableId| parameters.get(&variable).copied().unwrap_or(variable);
        change_expressions(body, &mut |part| match part.node {
            Node::Variable(variable) => part.node = Node::Variable(inner(variable)),
            Node::Call(callee) => part
                .operands
                .extend(used[callee].iter().map(|&outer| program.variable(inner(outer)))),
            _ => {}
        });
    });
}
