//! A global becomes a local wherever no value passes through it from one routine to another.
//! The same liveness analysis drops the stores that Pascal makes on the side and nothing reads.

use crate::analysis::calls::{callees_first, run_once};
use crate::analysis::effects::Summaries;
use crate::analysis::flow::{end, rewrite_numbered, start, Graph, Point, ENTRY, EXIT};
use crate::tree::*;
use crate::types::Shape;
use std::collections::{BTreeMap, HashMap, HashSet};

pub fn localise(program: &mut Program) {
    drop_dead_side_stores(program);
    let summaries = Summaries::new(program);
    let (flow, once) = (Flow::new(program, &summaries), run_once(program));
    let mut private = Vec::new();
    for (&variable, users) in
        flow.users.iter().filter(|(&variable, _)| program.variables[variable].owner.is_none())
    {
        // An array is too dear to make anew in each call.
        let is_cheap = !program.types.has_part(program.variables[variable].ty, |shape| {
            matches!(shape, Shape::Array { .. } | Shape::Dynamic(_) | Shape::Text)
        });
        let is_private = match users[..] {
            [only] if once.contains(&only) => true,
            _ => {
                is_cheap
                    && !flow.lent.contains(&variable)
                    && !flow.liveness(variable).passes_between_routines
            }
        };
        private.extend(
            (is_private && !flow.addressed.contains(&variable)).then(|| (variable, users.clone())),
        );
    }
    let mut copies = HashMap::new();
    for (variable, users) in private {
        if let [only] = users[..] {
            program.variables[variable].owner = Some(only);
            program.variables[variable].may_be_global = true;
        } else {
            copies.extend(
                users.into_iter().map(|user| ((variable, user), program.add_copy(variable, user))),
            );
        }
    }
    program.change_bodies(|_, routine, body| {
        change_expressions(body, &mut |part| {
            if let Node::Variable(variable) = &mut part.node {
                *variable = copies.get(&(*variable, routine)).copied().unwrap_or(*variable);
            }
        })
    });
}

fn drop_dead_side_stores(program: &mut Program) {
    let summaries = Summaries::new(program);
    let flow = Flow::new(program, &summaries);
    let (mut known, mut dead) = (HashMap::new(), HashSet::new());
    for (routine, graph) in flow.graphs.iter().enumerate() {
        for (number, numbered) in graph.statements.iter().enumerate() {
            if let Statement::SideAssign {
                target: Expression { node: Node::Variable(variable), .. },
                ..
            } = *numbered.statement
            {
                let liveness = known.entry(variable).or_insert_with(|| flow.liveness(variable));
                if !flow.may_be_aliased(variable) && !liveness.is_live(routine, end(number)) {
                    dead.insert((routine, number));
                }
            }
        }
    }
    program.change_bodies(|_, routine, body| {
        rewrite_numbered(body, &mut 0, &mut |number, statement, block| match statement {
            Statement::SideAssign { .. } if dead.contains(&(routine, number)) => {}
            Statement::SideAssign { target, value } => {
                block.push(Statement::Assign { target, value })
            }
            _ => block.push(statement),
        })
    });
}

/// The graphs of all routines.
struct Flow<'a> {
    program: &'a Program,
    summaries: &'a Summaries,
    graphs: Vec<Graph<'a>>,
    callees_first: Vec<RoutineId>,
    /// The routines that name each variable.
    users: BTreeMap<VariableId, Vec<RoutineId>>,
    lent: HashSet<VariableId>,
    addressed: HashSet<VariableId>,
}

#[derive(Default)]
struct Liveness {
    /// The points at which the variable is live, for the routines where there are any.
    points: HashMap<RoutineId, HashSet<Point>>,
    passes_between_routines: bool,
}

impl Liveness {
    fn is_live(&self, routine: RoutineId, point: Point) -> bool {
        self.points.get(&routine).is_some_and(|points| points.contains(&point))
    }
}

impl<'a> Flow<'a> {
    fn new(program: &'a Program, summaries: &'a Summaries) -> Flow<'a> {
        let graphs: Vec<Graph> =
            program.routines.iter().map(|routine| Graph::new(program, &routine.body)).collect();
        let (mut users, mut lent, mut addressed) =
            (BTreeMap::<_, Vec<_>>::new(), HashSet::new(), HashSet::new());
        for (routine, graph) in graphs.iter().enumerate() {
            graph
                .mentions
                .keys()
                .for_each(|&variable| users.entry(variable).or_default().push(routine));
            program.visit_references(&program.routines[routine].body, &mut |place| {
                lent.extend(place.whole().as_variable())
            });
        }
        program.visit_expressions(&mut |part| {
            if let Node::Address { place } = &part.node {
                addressed.extend(place.whole().as_variable());
            }
        });
        Flow {
            program,
            summaries,
            graphs,
            callees_first: callees_first(program),
            users,
            lent,
            addressed,
        }
    }

    /// Whether its value may be read under another name.
    fn may_be_aliased(&self, variable: VariableId) -> bool {
        let Variable { owner, role, .. } = self.program.variables[variable];
        let is_lent_global =
            owner.is_none() && self.lent.contains(&variable) && self.users[&variable] != [MAIN];
        role == Role::Var || is_lent_global || self.addressed.contains(&variable)
    }

    /// The points in a routine at which the variable is live, if the `readers` read it before they
    /// write it, and if it is or is not needed after the routine.
    fn live_in(
        &self,
        routine: RoutineId,
        variable: VariableId,
        readers: &HashSet<RoutineId>,
        is_needed_after: bool,
    ) -> HashSet<Point> {
        let graph = &self.graphs[routine];
        let calls = graph
            .calls
            .iter()
            .filter(|(callee, _)| readers.contains(callee))
            .flat_map(|(_, numbers)| numbers);
        graph.live(
            variable,
            calls.map(|&number| start(number)).chain(is_needed_after.then_some(EXIT)).collect(),
        )
    }

    fn liveness(&self, variable: VariableId) -> Liveness {
        let (mut liveness, mut readers) = (Liveness::default(), HashSet::new());
        if let Some(owner) = self.program.variables[variable].owner {
            liveness.points.insert(owner, self.live_in(owner, variable, &readers, false));
            return liveness;
        }
        let writes = |routine: RoutineId| self.summaries.0[routine].writes.has_variable(variable);
        let involves = |routine: &&RoutineId| {
            writes(**routine) || self.summaries.0[**routine].reads.has_variable(variable)
        };
        let involved: Vec<RoutineId> =
            self.callees_first.iter().filter(involves).copied().collect();
        // First the routines that may read the value that they are called with.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &routine in involved.iter().filter(|&&routine| routine != MAIN) {
                has_changed |= self.live_in(routine, variable, &readers, false).contains(&ENTRY)
                    && readers.insert(routine);
            }
        }
        // Then those that may leave a value which is read after their call.
        let (mut writers, mut waiting) = (HashSet::new(), involved);
        while let Some(routine) = waiting.pop() {
            let (graph, live) = (
                &self.graphs[routine],
                self.live_in(routine, variable, &readers, writers.contains(&routine)),
            );
            let is_needed_after = |&number: &usize| live.contains(&start(number));
            for (&callee, numbers) in &graph.calls {
                if writes(callee) && numbers.iter().any(is_needed_after) && writers.insert(callee) {
                    waiting.push(callee);
                }
            }
            liveness.points.insert(routine, live);
        }
        Liveness { passes_between_routines: !readers.is_empty() || !writers.is_empty(), ..liveness }
    }
}
