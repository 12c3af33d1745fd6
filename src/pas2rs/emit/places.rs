//! Variables and their parts: as Rust names them, and as values of the enums of `places!`.

use super::names::{camel_case, snake_case, Taken};
use super::*;
use std::collections::BTreeMap;

/// What holds a place: a parameter, or any pointer to a type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Pointer(TypeId),
    Parameter(VariableId),
}

struct Enum {
    name: String,
    ty: TypeId,
    taken: Taken,
    /// Each variant's name, and its line in the declaration, by the variable that it stands for.
    variants: BTreeMap<String, (String, String)>,
}

/// A value that a variant holds: its name, its type, and what it is where the variant is made.
type Part = (String, String, String);

#[derive(Default)]
pub struct Places {
    /// Holders that pass a place on as it is share an enum, and so do a routine's parameters of one
    /// type. Each leads towards the one that has it.
    leaders: BTreeMap<Holder, Holder>,
    enums: BTreeMap<Holder, Enum>,
    pub heaps: BTreeMap<TypeId, String>,
    /// While a variant is being written: its parts, and the words of its name.
    variant: Option<(Vec<Part>, String)>,
}

/// The text of a place, or with `is_reference` of a reference to it.
struct Path {
    text: String,
    is_reference: bool,
}

fn holder_of(program: &Program, place: &Expression) -> Option<Holder> {
    match place.node {
        Node::Variable(variable) if program.variables[variable].storage == Storage::Place => {
            Some(Holder::Parameter(variable))
        }
        Node::Dereference if program.is_addressed(place.ty) => {
            Some(Holder::Pointer(program.types.same(place.ty)))
        }
        _ => None,
    }
}

impl Places {
    pub fn new(program: &Program) -> Places {
        let mut places = Places::default();
        program.visit_expressions(&mut |part| {
            for (index, operand) in part.operands.iter().enumerate() {
                let taker = match part.node {
                    Node::Address => Some(Holder::Pointer(program.types.same(operand.ty))),
                    Node::Call(routine) => holder_of(
                        program,
                        &program.variable(program.routines[routine].parameters[index]),
                    ),
                    _ => None,
                };
                if let Some((taker, giver)) = taker.zip(holder_of(program, operand)) {
                    places.join(taker, giver);
                }
            }
        });
        for routine in &program.routines {
            let mut first_of_type = HashMap::new();
            for &parameter in &routine.parameters {
                if let Some(holder) = holder_of(program, &program.variable(parameter)) {
                    let ty = program.types.same(program.variables[parameter].ty);
                    places.join(holder, *first_of_type.entry(ty).or_insert(holder));
                }
            }
        }
        places
    }

    fn join(&mut self, first: Holder, second: Holder) {
        let (first, second) = (self.leader(first), self.leader(second));
        self.leaders.extend((first != second).then(|| (first.max(second), first.min(second))));
    }

    fn leader(&mut self, holder: Holder) -> Holder {
        let mut leader = holder;
        while let Some(&next) = self.leaders.get(&leader) {
            leader = next;
        }
        self.leaders.extend((leader != holder).then(|| (holder, leader)));
        leader
    }
}

impl Emitter<'_> {
    fn word_for(&mut self, ty: TypeId) -> String {
        let name = self.type_name(ty);
        snake_case(name.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or(""))
    }

    fn enum_of(&mut self, holder: Holder) -> &mut Enum {
        let (program, leader) = (self.program, self.places.leader(holder));
        if !self.places.enums.contains_key(&leader) {
            let (ty, word) = match leader {
                Holder::Pointer(ty) => (ty, "target".to_string()),
                Holder::Parameter(parameter) => {
                    let Variable { ty, owner, .. } = program.variables[parameter];
                    (ty, program.routines[owner.unwrap_or(MAIN)].name.clone())
                }
            };
            let (name, mut taken) =
                (self.names.taken_types.take(camel_case(&(word + "_place"))), Taken::default());
            taken.take("Nil".into());
            self.places.enums.insert(leader, Enum { name, ty, taken, variants: BTreeMap::new() });
        }
        self.places.enums.get_mut(&leader).expect("it has just been added")
    }

    pub fn pointer_name(&mut self, target: TypeId) -> String {
        self.enum_of(Holder::Pointer(self.program.types.same(target))).name.clone()
    }

    pub fn place_name(&mut self, parameter: VariableId) -> String {
        self.enum_of(Holder::Parameter(parameter)).name.clone()
    }

    fn own(&self) -> &'static str {
        if self.places.variant.is_some() {
            "program"
        } else {
            "self"
        }
    }

    pub fn heap(&mut self, ty: TypeId) -> String {
        let same = self.program.types.same(ty);
        if !self.places.heaps.contains_key(&same) {
            let name = self.word_for(ty) + "_heap";
            self.places.heaps.insert(same, self.names.taken_globals.take(name));
        }
        format!("{}.{}", self.own(), self.places.heaps[&same])
    }

    /// Code for a value on the way to a place. In a variant, it is the name of a part that holds it.
    fn part(&mut self, ty: &str, code: impl FnOnce(&mut Self) -> String) -> String {
        let variant = self.places.variant.take();
        let text = code(self);
        self.places.variant = variant;
        match &mut self.places.variant {
            Some((parts, _)) => {
                let name = match (ty, parts.iter().filter(|part| part.1 == "Longint").count()) {
                    ("Longint", count @ 0..=4) => "ijklm"[count..=count].to_string(),
                    ("Longint", count) => format!("index{}", count),
                    _ => "at".to_string(),
                };
                parts.push((name.clone(), ty.to_string(), text));
                name
            }
            None => text,
        }
    }

    fn add_word(&mut self, word: &str) {
        self.places.variant.iter_mut().for_each(|(_, words)| *words += &camel_case(word));
    }

    fn index(&mut self, indexed: &Expression) -> String {
        let (types, index) = (&self.program.types, &indexed.operands[1]);
        let is_in_variant = self.places.variant.is_some();
        self.part("Longint", |emitter| {
            let mut code = emitter.code(index);
            if let (Node::Index(true), Shape::Array { index, .. }, true) =
                (&indexed.node, types.shape(indexed.operands[0].ty), emitter.checks.indexes[0])
            {
                code = emitter.within(code, index);
            }
            if is_in_variant && types.width(index.ty).is_none() {
                code = Code::call("ord", &code, Form::Other);
            }
            if is_in_variant {
                numbers::cast(code, Width { bytes: 4, is_signed: true })
            } else {
                code
            }
            .text
        })
    }

    fn path(&mut self, place: &Expression, is_mutable: bool) -> Path {
        let (program, own) = (self.program, self.own());
        if let Some(holder) = holder_of(program, place) {
            let name = self.enum_of(holder).name.clone();
            self.add_word("in");
            let held = self.part(&name, |emitter| emitter.held(place));
            return Path { text: format!("{}[{}]", own, held), is_reference: false };
        }
        let text = match place.node {
            _ if place.constant.is_some() => self.typed(place).at_least(Precedence::Atom),
            Node::Variable(variable) => {
                let (declared, name) =
                    (&program.variables[variable], self.names.variables[&variable].clone());
                match declared.storage {
                    _ if declared.owner.is_none() => {
                        self.add_word(&name);
                        format!("{}.{}", own, name)
                    }
                    Storage::Boxed => self.in_heap(place.ty, |_| name),
                    storage => return Path { text: name, is_reference: storage != Storage::Owned },
                }
            }
            Node::Heap => self.heap(place.ty),
            Node::Dereference => {
                self.in_heap(place.ty, |emitter| emitter.code(&place.operands[0]).text)
            }
            Node::Items => return self.items(place, is_mutable, false),
            Node::Field(field) => {
                let whole = self.path(&place.operands[0], is_mutable).text;
                let name = match program.types.shape(place.operands[0].ty) {
                    Shape::Record(record) => self.names.fields[record][field].clone(),
                    _ => String::new(),
                };
                self.add_word(&name);
                format!("{}.{}", whole, name)
            }
            Node::Index(_) => self.indexed(place, is_mutable),
            _ => self.typed(place).at_least(Precedence::Atom),
        };
        Path { text, is_reference: false }
    }

    /// The value of the parameter or the pointer that holds a place.
    fn held(&mut self, place: &Expression) -> String {
        match place.node {
            Node::Variable(variable) => self.names.variables[&variable].clone(),
            _ => self.code(&place.operands[0]).text,
        }
    }

    fn in_heap(&mut self, ty: TypeId, pointer: impl FnOnce(&mut Self) -> String) -> String {
        self.add_word("heap");
        format!("{}[{}]", self.heap(ty), self.part("Pointer", pointer))
    }

    /// A shared array that is nil has no items, but has a length.
    fn items(&mut self, items: &Expression, is_mutable: bool, is_indexed: bool) -> Path {
        let array = &items.operands[0];
        let pointer = |emitter: &mut Self| emitter.receiver(array, false) + ".0";
        let (text, is_reference) = match self.program.types.shape(array.ty) {
            Shape::Array { .. } => (self.receiver(array, is_mutable) + ".0", false),
            _ if !self.program.is_shared(array.ty) => return self.path(array, is_mutable),
            _ if is_indexed || is_mutable => (self.in_heap(items.ty, pointer), false),
            _ => {
                self.add_word("heap");
                (
                    format!(
                        "shared_items(&{}, {})",
                        self.heap(items.ty),
                        self.part("Pointer", pointer)
                    ),
                    true,
                )
            }
        };
        Path { text, is_reference }
    }

    /// The indexes of a table go together, and those of rows in pairs, so that a column can carry.
    fn indexed(&mut self, place: &Expression, is_mutable: bool) -> String {
        let types = &self.program.types;
        let is_row = |array: &Expression| {
            matches!(array.node, Node::Index(_))
                && matches!(types.shape(array.ty), Shape::Array { .. })
        };
        let mut steps = vec![place];
        while is_row(&steps[0].operands[0]) {
            steps.insert(0, &steps[0].operands[0]);
        }
        let array = &steps[0].operands[0];
        let mut text = if array.node == Node::Items {
            self.items(array, is_mutable, true)
        } else {
            self.path(array, is_mutable)
        }
        .text;
        // How many indexes each pair of brackets may hold, from the left.
        let (mut groups, mut rows, mut rest) = (Vec::new(), 0, &steps[..]);
        let paired = |rows: usize| [1].into_iter().take(rows % 2).chain(vec![2; rows / 2]);
        while let Some(step) = rest.first() {
            let ty = step.operands[0].ty;
            let is_table = self.layout.is_table(types, ty);
            let count = if is_table {
                self.layout.dimensions(types, ty).0.len().min(rest.len())
            } else {
                1
            };
            if is_table || !matches!(types.shape(ty), Shape::Array { .. }) {
                groups.extend(paired(std::mem::take(&mut rows)).chain([count]));
            } else {
                rows += 1;
            }
            rest = &rest[count..];
        }
        let mut steps = steps.into_iter();
        for count in groups.into_iter().chain(paired(rows)) {
            let indexes: Vec<String> =
                steps.by_ref().take(count).map(|step| self.index(step)).collect();
            text += &if count == 1 {
                format!("[{}]", indexes[0])
            } else {
                format!("[({})]", indexes.join(", "))
            };
        }
        text
    }

    pub fn place(&mut self, place: &Expression, is_mutable: bool) -> Code {
        let Path { text, is_reference } = self.path(place, is_mutable);
        let declared = |variable: VariableId| {
            self.program.types.width(self.program.variables[variable].ty).map(Form::Integer)
        };
        let form = match place.node {
            Node::Variable(variable) => {
                self.forms.get(&variable).copied().or_else(|| declared(variable))
            }
            _ => self.program.types.width(place.ty).map(Form::Integer),
        };
        let code = Code::atom(text, form.unwrap_or(Form::Exact));
        if is_reference {
            return Code::unary("*", &code, code.form);
        }
        code
    }

    /// Before a method or a field, where Rust follows a reference by itself.
    pub fn receiver(&mut self, place: &Expression, is_mutable: bool) -> String {
        self.path(place, is_mutable).text
    }

    pub fn borrowed(&mut self, place: &Expression, is_mutable: bool) -> Code {
        let is_mutable_reference = matches!(place.node, Node::Variable(variable) if self.program.variables[variable].storage == Storage::Mutable);
        let Path { text, is_reference } = self.path(place, is_mutable);
        match (is_reference, is_mutable) {
            (true, false) if is_mutable_reference => {
                Code::unary("&*", &Code::atom(text, Form::Exact), Form::Exact)
            }
            (true, _) => Code::atom(text, Form::Exact),
            _ => Code::unary(
                if is_mutable { "&mut " } else { "&" },
                &Code::atom(text, Form::Exact),
                Form::Exact,
            ),
        }
    }

    pub fn as_place(&mut self, place: &Expression, parameter: VariableId) -> String {
        self.variant(place, Holder::Parameter(parameter))
    }

    pub fn address(&mut self, place: &Expression) -> String {
        self.variant(place, Holder::Pointer(self.program.types.same(place.ty)))
    }

    fn variant(&mut self, place: &Expression, holder: Holder) -> String {
        if holder_of(self.program, place).is_some() {
            return self.held(place);
        }
        self.places.variant = Some(Default::default());
        let mut paths = self.place(place, false).text;
        let (parts, words) = self.places.variant.take().unwrap_or_default();
        // Only the way to an array's items differs for a change.
        if place.any(&|part| part.node == Node::Items) {
            self.places.variant = Some(Default::default());
            let for_change = self.place(place, true).text;
            self.places.variant = None;
            paths += &if for_change == paths { String::new() } else { format!("; {}", for_change) };
        }
        self.add_variant(holder, &words, &parts, paths)
    }

    fn add_variant(
        &mut self,
        holder: Holder,
        words: &str,
        parts: &[Part],
        paths: String,
    ) -> String {
        let listed =
            |show: fn(&Part) -> String| match parts.iter().map(show).collect::<Vec<_>>().join(", ")
            {
                list if list.is_empty() => list,
                list => format!("({})", list),
            };
        let rest = format!("{} => {},", listed(|part| format!("{}: {}", part.0, part.1)), paths);
        let Enum { name, taken, variants, .. } = self.enum_of(holder);
        let (variant, _) =
            variants.entry(rest.clone()).or_insert_with(|| (taken.take(words.into()), rest));
        format!("{}::{}{}", name, variant, listed(|part| part.2.clone()))
    }

    /// `new` and `dispose` for a type whose pointers are places.
    pub fn managed_place(&mut self, call: &Expression) -> String {
        let ty = self.program.types.same(call.operands[0].ty);
        let heap = self.heap(ty);
        let paths = heap.replacen("self", "program", 1) + "[at]";
        let mut variant = |pointer: String| {
            self.add_variant(
                Holder::Pointer(ty),
                "Heap",
                &[("at".into(), "Pointer".into(), pointer)],
                paths.clone(),
            )
        };
        match call.operands.get(1) {
            None => variant(format!("{}.allocate()", heap)),
            Some(pointer) => format!(
                "if let {} = {} {{ {}.dispose(at) }}",
                variant("at".into()),
                self.code(pointer).text,
                heap
            ),
        }
    }

    pub fn declare_places(&mut self) {
        let mut declared = Vec::new();
        // Naming the type of one enum can add another.
        while let Some(&holder) =
            self.places.enums.keys().find(|holder| !declared.contains(*holder))
        {
            declared.push(holder);
            let ty = self.type_name(self.places.enums[&holder].ty);
            let Enum { name, variants, .. } = &self.places.enums[&holder];
            self.lines.empty();
            self.lines.open("places! {");
            self.lines.open(format!("{} of {}, in program {{", name, ty));
            variants
                .values()
                .for_each(|(variant, rest)| self.lines.push(format!("{}{}", variant, rest)));
            self.lines.close("}");
            self.lines.close("}");
        }
    }
}
