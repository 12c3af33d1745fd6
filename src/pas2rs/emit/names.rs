//! Pascal's names in Rust's styles, changed further only where Rust has the name.

use crate::analysis::calls::callees;
use crate::analysis::flow::Graph;
use crate::analysis::lints::Lints;
use crate::tree::*;
use crate::types::{Class, Enumeration, Ordinal, Shape, TypeId};
use std::collections::{BTreeSet, HashMap, HashSet};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield Self";
/// The types and traits that a port may need under these very names.
const TYPES: &str =
    "Program Default Box Option String Vec Clone Copy From Into AsRef Iterator ToString \
    Enumeration Fill Memory Ordinal Window";
/// Every type has these, and they would be found before a method of the same name.
const METHODS: &str = "main default into try_into clone to_owned borrow type_id";

/// The words of `maxDepth2` or `MAX_depth2`.
fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for piece in name.split('_').map(str::as_bytes) {
        let starts_word = |at: usize| {
            let follows_lower = piece[at - 1].is_ascii_lowercase();
            piece[at].is_ascii_uppercase()
                && (follows_lower || piece.get(at + 1).is_some_and(u8::is_ascii_lowercase))
        };
        for (at, &letter) in piece.iter().enumerate() {
            words.extend((at == 0 || starts_word(at)).then(String::new));
            words
                .last_mut()
                .into_iter()
                .for_each(|word| word.push(letter.to_ascii_lowercase().into()));
        }
    }
    if words.first().is_none_or(|first| first.starts_with(|letter: char| letter.is_ascii_digit())) {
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
    pub fn of(names: &str) -> Taken {
        Taken(names.split(' ').map(|name| (name.to_string(), 1)).collect())
    }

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
                2 if KEYWORDS.split(' ').any(|keyword| keyword == name) => format!("{name}_"),
                _ if is_camel || name.len() == 1 => format!("{name}{count}"),
                _ => format!("{name}_{count}"),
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
    /// A record or an enumeration always has a name, by the first of the types that are the same.
    pub types: HashMap<TypeId, String>,
    pub fields: Vec<Vec<String>>,
    pub enumerators: Vec<Vec<String>>,
    pub taken_types: Taken,
    pub taken_globals: Taken,
    /// The constants and free functions, and for each routine its locals.
    taken_values: Taken,
    taken_locals: HashMap<RoutineId, Taken>,
}

impl Names {
    pub fn new(program: &Program, lints: &Lints) -> Names {
        let mut names = Names {
            taken_types: Taken::of(TYPES),
            taken_values: Taken::of("main"),
            ..Names::default()
        };
        for constant in &program.constants {
            names
                .constants
                .push(names.taken_values.take(snake_case(&constant.name).to_ascii_uppercase()));
        }
        names.name_types(program);
        let mut methods = Taken::of(METHODS);
        for &routine in &program.bodies {
            let declared = &program.routines[routine];
            let taken = if declared.receiver == Receiver::None {
                &mut names.taken_values
            } else {
                &mut methods
            };
            names.routines.insert(routine, taken.take(snake_case(&declared.name)));
        }
        let is_method = program.routines[MAIN].receiver != Receiver::None;
        let solve = if names.taken_values.has("solve") { "main_block" } else { "solve" };
        names.routines.insert(
            MAIN,
            if is_method { "main".into() } else { names.taken_values.take(solve.into()) },
        );

        let mut globals = BTreeSet::new();
        for &routine in program.bodies.iter().chain(&[MAIN]) {
            let graph = Graph::new(program, &program.routines[routine].body);
            globals.extend(
                graph
                    .mentions
                    .keys()
                    .filter(|&&variable| program.variables[variable].owner.is_none()),
            );
            names.name_locals(program, lints, routine, &graph);
        }
        for variable in globals {
            names.variables.insert(
                variable,
                names.taken_globals.take(snake_case(&program.variables[variable].name)),
            );
        }
        names
    }

    /// Whether a name of the program hides this one of the run-time within a routine.
    pub fn hides(&self, name: &str, routine: RoutineId) -> bool {
        [Some(&self.taken_values), self.taken_locals.get(&routine)]
            .iter()
            .flatten()
            .any(|taken| taken.has(name))
            || (self.taken_types.has(name) && !TYPES.split(' ').any(|reserved| reserved == name))
    }

    fn name_types(&mut self, program: &Program) {
        let types = &program.types;
        let is_nominal = |ty: TypeId| {
            matches!(
                types.shape(ty),
                Shape::Record(_) | Shape::Ordinal(Ordinal { class: Class::Enumeration(_), .. })
            )
        };
        for (ty, entry) in types.list.iter().enumerate() {
            // `integer = longint` and its like need no second name.
            match (&entry.alias, entry.shape) {
                (Some((name, _)), _)
                    if is_nominal(ty) && !self.types.contains_key(&types.base(ty)) =>
                {
                    self.types.insert(types.base(ty), self.taken_types.take(camel_case(name)));
                }
                (None, _)
                | (
                    _,
                    Shape::Ordinal(_)
                    | Shape::Real(_)
                    | Shape::Record(_)
                    | Shape::AnsiString
                    | Shape::Text,
                ) => {}
                (Some((name, _)), _) => {
                    drop(self.types.insert(ty, self.taken_types.take(camel_case(name))))
                }
            }
        }
        // One without a name is named after the first thing that has it, such as `EdgesItem`.
        let variables = program.variables.iter().map(|variable| (&variable.name, variable.ty));
        let fields = types
            .records
            .iter()
            .flat_map(|record| &record.fields)
            .map(|field| (&field.name, field.ty));
        let aliases = types
            .list
            .iter()
            .filter_map(|entry| entry.alias.as_ref().map(|(name, ty)| (name, *ty)));
        for (name, ty) in aliases.chain(fields).chain(variables) {
            let mut parts = vec![(ty, "")];
            while let Some((part, ending)) = parts.pop() {
                match types.shape(part) {
                    Shape::Array { index, item } => {
                        parts.extend([(index, "_index"), (item, "_item")])
                    }
                    Shape::Dynamic(item) | Shape::Set(item) => parts.push((item, "_item")),
                    _ if is_nominal(part) && !self.types.contains_key(&types.base(part)) => {
                        self.types.insert(
                            types.base(part),
                            self.taken_types.take(camel_case(&format!("{name}{ending}"))),
                        );
                    }
                    _ => {}
                }
            }
        }
        let all_different = |names: Vec<String>| {
            let mut taken = Taken::default();
            names.into_iter().map(|name| taken.take(name)).collect()
        };
        for record in &types.records {
            self.fields.push(all_different(
                record.fields.iter().map(|field| snake_case(&field.name)).collect(),
            ));
        }
        for Enumeration { values, .. } in &types.enumerations {
            self.enumerators
                .push(all_different(values.iter().map(|value| camel_case(&value.name)).collect()));
        }
    }

    /// All that stand for one variable of the Pascal have one name. A temporary's name is free
    /// again after its last use.
    fn name_locals(&mut self, program: &Program, lints: &Lints, routine: RoutineId, graph: &Graph) {
        let declared = &program.routines[routine];
        let is_free = |callee: &RoutineId| program.routines[*callee].receiver == Receiver::None;
        let called: HashSet<&String> = callees(declared)
            .iter()
            .filter(|callee| is_free(callee))
            .map(|callee| &self.routines[callee])
            .collect();
        let locals =
            graph.mentions.keys().filter(|&&variable| program.variables[variable].owner.is_some());
        let is_ours = |variable: &VariableId| {
            program.variables[program.variables[*variable].origin].role == Role::Temporary
        };
        let (mut temporaries, own): (Vec<VariableId>, Vec<VariableId>) =
            declared.parameters.iter().chain(locals).copied().partition(is_ours);

        let (mut taken, mut by_origin, mut names) = (Taken::default(), HashMap::new(), Vec::new());
        for variable in own {
            let Variable { name, origin, .. } = &program.variables[variable];
            let name = if name == "self" { "this".into() } else { snake_case(name) };
            let name = by_origin.entry(origin).or_insert_with(|| {
                taken.take_unless(name, |name| called.contains(&name.to_string()))
            });
            names.push((variable, name.clone()));
        }
        temporaries.sort_by_key(|variable| graph.mentions[variable][0].0);
        let mut busy_until = HashMap::<String, usize>::new();
        for variable in temporaries {
            let mentions = &graph.mentions[&variable];
            let is_busy = |name: &str| {
                taken.has(name)
                    || called.contains(&name.to_string())
                    || busy_until.get(name) >= Some(&mentions[0].0)
            };
            let name = Taken::default()
                .take_unless(snake_case(&program.variables[variable].name), is_busy);
            busy_until.insert(name.clone(), mentions[mentions.len() - 1].0);
            names.push((variable, name));
        }
        let marked = |(variable, name): (VariableId, String)| {
            (variable, if lints.read.contains(&variable) { name } else { format!("_{name}") })
        };
        self.variables.extend(names.into_iter().map(marked));
        self.taken_locals.insert(routine, taken);
    }
}
