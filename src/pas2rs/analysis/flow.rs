//! A routine's control-flow graph, and liveness on it.
//!
//! Statements are numbered in the order of the text. Each has three points: its start, where its
//! own expressions are computed; the top of a round, if it is a loop; and its end.

use crate::tree::*;
use std::collections::{BTreeMap, HashMap, HashSet};

pub type Point = usize;

pub const ENTRY: Point = 0;
pub const EXIT: Point = 1;

pub fn start(statement: usize) -> Point {
    2 + 3 * statement
}

fn round(statement: usize) -> Point {
    start(statement) + 1
}

pub fn end(statement: usize) -> Point {
    start(statement) + 2
}

/// How a statement names a variable.
#[derive(Clone, Copy, PartialEq)]
pub enum Mention {
    Read,
    /// As `&mut`, or to store into an item.
    Changed,
    /// As the target of `+=` or its kin.
    Updated,
    /// To store into a field.
    FieldStored,
    Overwritten,
}

pub struct Numbered<'a> {
    pub statement: &'a Statement,
    /// The numbers of the statements in each of its blocks, and the first number after all in it.
    pub blocks: Vec<Vec<usize>>,
    pub next: usize,
}

#[derive(Default)]
pub struct Graph<'a> {
    pub statements: Vec<Numbered<'a>>,
    /// The numbers of the statements in the routine's own block.
    pub top: Vec<usize>,
    /// For each variable and each routine, the statements that name it, in order.
    pub mentions: BTreeMap<VariableId, Vec<(usize, Mention)>>,
    pub calls: HashMap<RoutineId, Vec<usize>>,
    pub successors: Vec<Vec<Point>>,
    predecessors: Vec<Vec<Point>>,
    /// The loops around the statement that is being added: where each goes on, and where it ends.
    loops: Vec<(LabelId, Point, Point)>,
}

impl<'a> Graph<'a> {
    pub fn new(program: &Program, body: &'a [Statement]) -> Graph<'a> {
        let mut graph = Graph::default();
        graph.grow(EXIT);
        graph.top = graph.add_block(program, body, ENTRY, EXIT);
        graph
    }

    fn grow(&mut self, last: Point) {
        self.successors.resize(last + 1, Vec::new());
        self.predecessors.resize(last + 1, Vec::new());
    }

    fn link(&mut self, from: Point, to: Point) {
        self.successors[from].push(to);
        self.predecessors[to].push(from);
    }

    fn add_block(
        &mut self,
        program: &Program,
        block: &'a [Statement],
        mut from: Point,
        to: Point,
    ) -> Vec<usize> {
        let mut numbers = Vec::new();
        for statement in block {
            let number = self.statements.len();
            self.statements.push(Numbered { statement, blocks: Vec::new(), next: 0 });
            self.grow(end(number));
            self.link(from, start(number));
            self.add_mentions(program, number);
            self.add_exits(program, number);
            self.statements[number].next = self.statements.len();
            numbers.push(number);
            from = end(number);
        }
        self.link(from, to);
        numbers
    }

    fn add_exits(&mut self, program: &Program, number: usize) {
        let statement = self.statements[number].statement;
        match statement {
            Statement::Loop { label, head, body } => {
                let again = if let Head::While(_) = head { start(number) } else { round(number) };
                self.link(start(number), round(number));
                if *head != Head::Forever {
                    self.link(round(number), end(number));
                }
                self.loops.push((*label, again, end(number)));
                self.statements[number].blocks =
                    vec![self.add_block(program, body, round(number), again)];
                self.loops.pop();
            }
            Statement::If { .. } | Statement::Case { .. } => {
                for block in statement.blocks() {
                    let numbers = self.add_block(program, block, start(number), end(number));
                    self.statements[number].blocks.push(numbers);
                }
            }
            Statement::Break(label) | Statement::Continue(label) => {
                if let Some(&(_, again, after)) = self.loops.iter().rfind(|known| known.0 == *label)
                {
                    self.link(
                        start(number),
                        if let Statement::Break(_) = statement { after } else { again },
                    );
                }
            }
            Statement::Return(_) => self.link(start(number), EXIT),
            _ if statement.is_halt() => {}
            _ => self.link(start(number), end(number)),
        }
    }

    fn add_mentions(&mut self, program: &Program, number: usize) {
        let statement = self.statements[number].statement;
        program.statement_accesses(statement, &mut |place, is_written| {
            let is_target = statement.target().is_some_and(|target| std::ptr::eq(target, place));
            let is_direct =
                !place.any(&|part| !matches!(part.node, Node::Variable(_) | Node::Field { .. }));
            let mention = match statement {
                _ if !is_written => Mention::Read,
                _ if !is_target || !is_direct => Mention::Changed,
                Statement::Update { .. } if program.is_primitive(place.ty) => Mention::Updated,
                Statement::Update { .. } => Mention::Changed,
                _ if place.container().is_some() => Mention::FieldStored,
                _ => Mention::Overwritten,
            };
            if let Some(variable) = place.whole().as_variable() {
                self.mentions.entry(variable).or_default().push((number, mention));
            }
        });
        if let Statement::Let { variable, .. } = statement {
            self.mentions.entry(*variable).or_default().push((number, Mention::Overwritten));
        }
        for expression in statement.expressions() {
            expression.visit(&mut |part| {
                if let Node::Call { routine, .. } = part.node {
                    self.calls.entry(routine).or_default().push(number);
                }
            });
        }
    }

    /// The starts of the statements that name the variable in a way that passes the test.
    pub fn points(&self, variable: VariableId, test: impl Fn(Mention) -> bool) -> Vec<Point> {
        let mentions = self.mentions.get(&variable).into_iter().flatten();
        mentions.filter(|(_, mention)| test(*mention)).map(|&(number, _)| start(number)).collect()
    }

    /// The points from which one of the `goals` can be reached without passing one of the
    /// `barriers`.
    pub fn reaching(&self, goals: Vec<Point>, barriers: Vec<Point>) -> HashSet<Point> {
        search(&self.predecessors, goals, &barriers.into_iter().collect())
    }

    pub fn reachable(&self) -> HashSet<Point> {
        search(&self.successors, vec![ENTRY], &HashSet::new())
    }

    pub fn falls_off_the_end(&self) -> bool {
        self.top.last().is_none_or(|&last| self.reachable().contains(&end(last)))
    }

    /// The points at which the variable's value may still be needed. Those in `more` need it too.
    pub fn live(&self, variable: VariableId, more: Vec<Point>) -> HashSet<Point> {
        let reads = self.points(variable, |mention| mention != Mention::Overwritten);
        self.reaching(
            [reads, more].concat(),
            self.points(variable, |mention| mention == Mention::Overwritten),
        )
    }
}

fn search(
    edges: &[Vec<Point>],
    mut waiting: Vec<Point>,
    barriers: &HashSet<Point>,
) -> HashSet<Point> {
    let mut found = HashSet::new();
    while let Some(point) = waiting.pop() {
        if found.insert(point) {
            waiting.extend(edges[point].iter().filter(|next| !barriers.contains(next)));
        }
    }
    found
}

/// Hands over each statement with its number in the graph, to be put back or replaced.
pub fn rewrite_numbered(
    block: &mut Block,
    next: &mut usize,
    action: &mut impl FnMut(usize, Statement, &mut Block),
) {
    for mut statement in std::mem::take(block) {
        let number = *next;
        *next += 1;
        statement.blocks_mut().into_iter().for_each(|inner| rewrite_numbered(inner, next, action));
        action(number, statement, block);
    }
}
