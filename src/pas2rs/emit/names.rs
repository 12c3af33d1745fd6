//! Pascal's names in Rust's styles, changed further only where Rust or the run-time has the name.

use crate::tree::*;
use crate::types::{Shape, TypeId};
use std::collections::{HashMap, HashSet};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield Self Program Default Box Option String Vec Clone Copy PartialEq Some None Ok Err";
/// Every type has these, and they would be found before a method of the same name.
const METHODS: &str = "main default into try_into clone to_owned borrow type_id";

/// The words of `maxDepth2` or `MAX_depth2`.
fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in name.split('_').map(str::as_bytes) {
        let starts_word = |at: usize| {
            let follows_lower = piece[at - 1].is_ascii_lowercase();
            piece[at].is_ascii_uppercase()
                && (follows_lower || piece.get(at + 1).map_or(false, u8::is_ascii_lowercase))
        };
        for (at, &letter) in piece.iter().enumerate() {
            words.extend((at == 0 || starts_word(at)).then(String::new));
            words
                .last_mut()
                .into_iter()
                .for_each(|word| word.push(letter.to_ascii_lowercase().into()));
        }
    }
    if words.first().map_or(true, |first| first.starts_with(|letter: char| letter.is_ascii_digit()))
    {
        words.insert(0, "n".into());
    }
    words
}

pub fn snake_case(name: &str) -> String {
    words(name).join("_")
}

pub fn camel_case(name: &str) -> String {
    words(name).iter().map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

/// The names that are taken in one name space.
#[derive(Clone, Default)]
pub struct Taken(HashMap<String, usize>);

impl Taken {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name) || KEYWORDS.split(' ').any(|keyword| keyword == name)
    }

    pub fn take(&mut self, name: String) -> String {
        self.take_unless(name, |_| false)
    }

    fn take_unless(&mut self, name: String, is_reserved: impl Fn(&str) -> bool) -> String {
        let mut count = self.0.get(&name).copied().unwrap_or(0);
        loop {
            count += 1;
            let is_camel = name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
            let candidate = match count {
                1 => name.clone(),
                _ if is_camel || name.len() == 1 => format!("{}{}", name, count),
                _ => format!("{}_{}", name, count),
            };
            if !self.has(&candidate) && !is_reserved(&candidate) {
                self.0.insert(name, count);
                self.0.entry(candidate.clone()).or_insert(1);
                return candidate;
            }
        }
    }
}

#[derive(Default)]
pub struct Names {
    /// Only for the variables that the port uses.
    pub variables: HashMap<VariableId, String>,
    pub routines: HashMap<RoutineId, String>,
    pub constants: Vec<String>,
    pub types: HashMap<TypeId, String>,
    pub records: Vec<String>,
    pub unnamed_records: Vec<usize>,
    pub fields: Vec<Vec<String>>,
    pub taken_types: Taken,
    pub taken_globals: Taken,
    functions: HashSet<String>,
    reserved: HashSet<String>,
}

impl Names {
    pub fn new(program: &Program, reserved: &HashSet<&str>) -> Names {
        let mut names = Names {
            reserved: reserved.iter().map(|name| name.to_string()).collect(),
            ..Names::default()
        };
        reserved.iter().for_each(|name| drop(names.taken_types.take(name.to_string())));
        let mut values = names.taken_types.clone();
        names.constants = program
            .constants
            .iter()
            .map(|(name, _)| values.take(snake_case(name).to_ascii_uppercase()))
            .collect();
        names.name_types(program);

        let mut methods = Taken::default();
        METHODS.split(' ').for_each(|name| drop(methods.take(name.into())));
        values.take("main".into());
        names.routines.insert(MAIN, "main".into());
        for &routine in &program.bodies {
            let declared = &program.routines[routine];
            let is_free = declared.receiver == Receiver::None;
            let name =
                if is_free { &mut values } else { &mut methods }.take(snake_case(&declared.name));
            names.functions.extend(is_free.then(|| name.clone()));
            names.routines.insert(routine, name);
        }

        let mut used = HashSet::new();
        program.visit_expressions(&mut |part| {
            if let Node::Variable(variable) = part.node {
                used.insert(variable);
            }
        });
        for variable in declared(&program.globals).filter(|variable| used.contains(variable)) {
            let name = names.taken_globals.take(snake_case(&program.variables[variable].name));
            names.variables.insert(variable, name);
        }
        for &routine in program.bodies.iter().chain(&[MAIN]) {
            names.name_locals(program, &program.routines[routine], &used);
        }
        names
    }

    pub fn is_function(&self, name: &str) -> bool {
        self.functions.contains(name)
    }

    pub fn of_used(&self, group: &[VariableId]) -> Vec<(VariableId, String)> {
        group
            .iter()
            .filter_map(|&variable| Some((variable, self.variables.get(&variable)?.clone())))
            .collect()
    }

    fn name_types(&mut self, program: &Program) {
        let types = &program.types;
        self.records = vec![String::new(); types.records.len()];
        for (ty, entry) in types.list.iter().enumerate() {
            let name = entry.alias.as_ref().map(|(name, _)| camel_case(name));
            // `integer = longint` and its like need no second name.
            let is_plain =
                matches!(entry.shape, Shape::Ordinal(_) | Shape::Real(_) | Shape::AnsiString);
            let is_renaming = |name: &String| {
                is_plain
                    && (self.taken_types.has(name)
                        || ["Integer", "Real", "Word", "Byte"].contains(&&**name))
            };
            if let Some(name) = name.filter(|name| !is_renaming(name)) {
                let name = self.taken_types.take(name);
                match entry.shape {
                    Shape::Record(record) if self.records[record].is_empty() => {
                        self.records[record] = name.clone()
                    }
                    _ => {}
                }
                self.types.insert(ty, name);
            }
        }
        for (record, declared) in types.records.iter().enumerate() {
            if self.records[record].is_empty() {
                self.records[record] = self.taken_types.take("Record".into());
                self.unnamed_records.push(record);
            }
            let mut taken = Taken::default();
            self.fields.push(
                declared.fields.iter().map(|field| taken.take(snake_case(&field.name))).collect(),
            );
        }
    }

    fn name_locals(&mut self, program: &Program, routine: &Routine, used: &HashSet<VariableId>) {
        // A local hides a function only from the code that can see it, so only these count.
        let mut called = HashSet::new();
        visit_expressions(&routine.body, &mut |part| {
            if let Node::Call(callee) = part.node {
                called.extend(
                    self.routines
                        .get(&callee)
                        .filter(|name| self.functions.contains(*name))
                        .cloned(),
                );
            }
        });
        let reserved = &self.reserved;
        let is_reserved = |name: &str| called.contains(name) || reserved.contains(name);
        let mut taken = Taken::default();
        let locals = declared(&routine.locals).filter(|variable| used.contains(variable));
        for variable in routine.parameters.iter().copied().chain(locals).chain(routine.result) {
            let name = snake_case(&program.variables[variable].name);
            self.variables.insert(
                variable,
                taken.take_unless(if name == "self" { "this".into() } else { name }, is_reserved),
            );
        }
        name_temporaries(program, routine, &mut self.variables, &taken, &is_reserved);
    }
}

fn declared(declarations: &[Declaration]) -> impl Iterator<Item = VariableId> + '_ {
    let groups = declarations.iter().filter_map(|declaration| match declaration {
        Declaration::Variables(group) => Some(group),
        _ => None,
    });
    groups.flatten().copied()
}

/// A temporary's name is free again after its last use. A counter may hide the variable that it
/// stands for, and any other that its loop does not name.
fn name_temporaries(
    program: &Program,
    routine: &Routine,
    names: &mut HashMap<VariableId, String>,
    locals: &Taken,
    is_reserved: &impl Fn(&str) -> bool,
) {
    // In the order of the Rust, where the test of a `repeat` comes after its body.
    fn in_order<'a>(block: &'a [Statement], all: &mut Vec<&'a Statement>) {
        for statement in block {
            let is_test_last = statement.action == Action::Repeat;
            all.extend((!is_test_last).then(|| statement));
            statement.blocks.iter().for_each(|inner| in_order(inner, all));
            all.extend(is_test_last.then(|| statement));
        }
    }
    let (mut statements, mut last_uses, mut busy_until) =
        (Vec::new(), HashMap::new(), HashMap::<String, usize>::new());
    in_order(&routine.body, &mut statements);
    for (number, statement) in statements.iter().enumerate() {
        for expression in &statement.expressions {
            expression.visit(&mut |part| {
                if let Node::Variable(variable) = part.node {
                    last_uses.insert(variable, number);
                }
            });
        }
    }
    for (number, statement) in statements.into_iter().enumerate() {
        let mut new = Vec::new();
        for expression in &statement.expressions {
            expression.visit(&mut |part| {
                new.extend(if let Node::Let(variable) = part.node { Some(variable) } else { None })
            });
        }
        let mut hidden = HashSet::new();
        match (&statement.action, statement.expressions.first().map(|first| &first.node)) {
            (&Action::Let(variable), _) => new.push(variable),
            (Action::For(_), Some(&Node::Variable(counter))) => {
                new.push(counter);
                visit_expressions(&statement.blocks[0], &mut |part| match part.node {
                    Node::Variable(variable) if program.variables[variable].owner.is_some() => {
                        hidden.extend(names.get(&variable).cloned())
                    }
                    _ => {}
                });
            }
            _ => {}
        }
        let is_counter = matches!(statement.action, Action::For(_));
        for variable in
            new.into_iter().filter(|&variable| program.variables[variable].role == Role::Temporary)
        {
            let is_busy = |name: &str| {
                let is_local = if is_counter { hidden.contains(name) } else { locals.has(name) };
                is_local
                    || is_reserved(name)
                    || busy_until.get(name).map_or(false, |&until| until >= number)
            };
            let name = Taken::default()
                .take_unless(snake_case(&program.variables[variable].name), is_busy);
            busy_until.insert(name.clone(), last_uses.get(&variable).copied().unwrap_or(number));
            names.insert(variable, name);
        }
    }
}
