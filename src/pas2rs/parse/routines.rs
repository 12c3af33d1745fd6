//! Declarations of procedures, functions, methods and operators, and routines as values.

use super::*;

const HARMLESS_DIRECTIVES: &str =
    "overload inline register cdecl stdcall pascal far near override \
    virtual reintroduce noreturn";
const OPERATORS: &str = "+ - * / ** = <> < <= > >= := div mod and or xor not shl shr in";

impl Parser {
    pub fn add_routine(&mut self, name: &str) -> RoutineId {
        self.program.routines.push(Routine {
            name: name.to_string(),
            position: self.previous().position,
            parent: self.routine,
            parameters: Vec::new(),
            captured: 0,
            defaults: Vec::new(),
            result: None,
            locals: Vec::new(),
            body: Vec::new(),
            comments: Vec::new(),
            receiver: Receiver::None,
            is_defined: false,
            is_constructor: false,
            is_destructor: false,
        });
        self.program.routines.len() - 1
    }

    /// heading = ["(" parameters {";" parameters} ")"] [[name] ":" type]
    /// `object` is the type of a method's `self`.
    fn heading(&mut self, keyword: &str, name: &str, object: Option<TypeId>) -> Result<RoutineId> {
        let routine = self.add_routine(name);
        let owner = Some(routine);
        if let Some(object) = object {
            let is_class = self.types().target(object).is_some();
            let role = if is_class { Role::Value } else { Role::Var };
            let this = self.program.add_variable("self", object, owner, role);
            let declared = &mut self.program.routines[routine];
            declared.is_destructor = is_class && keyword == "destructor";
            declared.is_constructor = is_class && keyword == "constructor";
            declared.parameters.push(this);
            if declared.is_constructor {
                self.program.routines[routine].result =
                    Some(self.program.add_variable("result", object, owner, Role::Plain));
            }
        }
        if self.accept("(") && !self.accept(")") {
            self.parameters(routine)?;
            while self.accept(";") {
                self.parameters(routine)?;
            }
            self.expect(")")?;
        }
        let result = if keyword == "operator" && self.is_name() {
            self.advance().spelling
        } else {
            "result".into()
        };
        if (keyword == "function" || keyword == "operator") && self.accept(":") {
            let ty = self.parameter_type()?;
            self.program.routines[routine].result =
                Some(self.program.add_variable(&result, ty, owner, Role::Plain));
        }
        Ok(routine)
    }

    /// parameters = ["var" | "out" | "const" | "constref"] names ":" ["array" "of"] type ["=" expression]
    fn parameters(&mut self, routine: RoutineId) -> Result<()> {
        let has_prefix =
            self.is_any("var out const constref") && !self.is_at(1, ":") && !self.is_at(1, ",");
        let role = match has_prefix.then(|| self.advance().text).as_deref() {
            Some("var" | "out") => Role::Var,
            Some(_) => Role::Const,
            None => Role::Value,
        };
        let names = self.names()?;
        if self.is(";") || self.is(")") {
            return self.unported("a parameter without a type");
        }
        self.expect(":")?;
        let ty = if self.accept("array") {
            self.expect("of")?;
            let item = self.parameter_type()?;
            self.program.types.add(Shape::Open(item))
        } else {
            self.parameter_type()?
        };
        // A file variable is only a number in a table.
        let role = if self.types().shape(ty) == Shape::Text { Role::Value } else { role };
        for name in names {
            let variable = self.program.add_variable(&name.spelling, ty, Some(routine), role);
            self.program.routines[routine].parameters.push(variable);
        }
        if self.accept("=") {
            let value = self.constant()?;
            self.program.routines[routine].defaults.push(value);
        } else if !self.program.routines[routine].defaults.is_empty() {
            return self.fail("a parameter after one with a default needs a default too");
        }
        Ok(())
    }

    fn parameter_type(&mut self) -> Result<TypeId> {
        if self.accept("string") {
            return Ok(self.default_string());
        }
        let name = self.name()?;
        match self.lookup(&name.text) {
            Some(Symbol::Type(ty)) => Ok(ty),
            _ => self.fail(format!("the type {} is not declared, or not ported", name.spelling)),
        }
    }

    /// directives = ";" {directive ";"}. Returns whether one of them is `forward`.
    fn directives(&mut self) -> Result<bool> {
        let mut is_forward = false;
        loop {
            let has_semicolon = self.accept(";");
            if self.is_any("external assembler abstract interrupt") && !self.is_at(1, ":") {
                let word = self.advance();
                return self.unported(&format!("`{}`", word.text));
            } else if (self.is("forward") || self.is_any(HARMLESS_DIRECTIVES))
                && !self.is_at(1, ":")
            {
                is_forward |= self.advance().text == "forward";
            } else if has_semicolon {
                return Ok(is_forward);
            } else {
                return self.expected("`;`");
            }
        }
    }

    pub fn method_declaration(&mut self, record: usize, object: TypeId) -> Result<()> {
        let (keyword, name) = (self.advance().text, self.name()?);
        let routine = self.heading(&keyword, &name.spelling, Some(object))?;
        self.directives()?;
        self.program.types.records[record].methods.entry(name.text).or_default().push(routine);
        Ok(())
    }

    /// What tells a routine from its overloads.
    fn signature(&self, routine: RoutineId, with_result: bool) -> String {
        let routine = &self.program.routines[routine];
        let variables =
            routine.parameters.iter().chain(routine.result.iter().filter(|_| with_result));
        let describe = |&variable: &VariableId| {
            let Variable { ty, role, .. } = self.program.variables[variable];
            let target = self.types().target(ty).map(|target| self.types().same(target));
            format!("{} {:?} {};", role as u8, target, target.map_or(self.types().same(ty), |_| 0))
        };
        variables.map(describe).collect()
    }

    /// routine = keyword [name "."] name heading directives (block ";" | "forward")
    pub fn routine_declaration(&mut self) -> Result<()> {
        let mut comments = std::mem::take(&mut self.comments);
        let keyword = self.advance().text;
        let object = self.type_name().filter(|_| self.is_at(1, "."));
        let prefix = object.map(|_| [self.advance(), self.advance()][0].spelling.clone() + "_");
        let is_operator = keyword == "operator" && self.is_any(OPERATORS);
        let name = if is_operator { self.advance() } else { self.name()? };
        let spelling =
            prefix.unwrap_or_default() + operator_name(&name.text).unwrap_or(&name.spelling);
        let new = self.heading(&keyword, &spelling, object)?;
        let is_forward = self.directives()?;
        comments.append(&mut self.comments);

        let record =
            object.and_then(|ty| self.types().record(self.types().target(ty).unwrap_or(ty)));
        let mut overloads =
            match (record.map(|record| record.methods.get(&name.text).cloned()), object) {
                (Some(methods), _) => methods.unwrap_or_default(),
                _ => match self.innermost().get(&name.text) {
                    Some(Symbol::Routines(overloads)) => overloads.clone(),
                    _ => Vec::new(),
                },
            };
        let with_result = name.text == ":=";
        let is_alike =
            |&old: &RoutineId| self.signature(old, with_result) == self.signature(new, with_result);
        // Borland lets a definition leave out what its `forward` has said.
        let is_bare = self.program.routines[new].parameters.len() <= usize::from(object.is_some())
            && self.program.routines[new].result.is_none()
            && self.mode.is_borland();
        let awaited = overloads
            .iter()
            .copied()
            .find(|&old| is_bare && !self.program.routines[old].is_defined);
        let routine = match overloads.iter().copied().find(is_alike).or(awaited) {
            Some(old) if self.program.routines[old].is_defined || is_forward => {
                return refuse(name.position, format!("{} is declared twice", name.spelling))
            }
            Some(old) => {
                self.program.routines.pop();
                old
            }
            None if object.is_some() || keyword.ends_with("structor") => {
                return refuse(name.position, format!("{} is not a declared method", name.spelling))
            }
            None if keyword != "procedure" && self.program.routines[new].result.is_none() => {
                return refuse(name.position, format!("{} has no result type", name.spelling))
            }
            None => {
                if !overloads.is_empty() {
                    self.innermost().remove(&name.text);
                }
                overloads.push(new);
                self.declare(&name, Symbol::Routines(overloads))?;
                new
            }
        };
        self.program.routines[routine].name = spelling;
        self.program.routines[routine].comments.append(&mut comments);
        if is_forward {
            return Ok(());
        }
        self.routine_body(routine, &name, object.is_some())
    }

    fn routine_body(&mut self, routine: RoutineId, name: &Token, is_method: bool) -> Result<()> {
        let (outer_scopes, outer) =
            (self.scopes.len(), std::mem::replace(&mut self.routine, routine));
        let declared = &mut self.program.routines[routine];
        declared.is_defined = true;
        let (is_constructor, is_destructor) = (declared.is_constructor, declared.is_destructor);
        let (result, mut named) = (declared.result, declared.parameters.clone());
        let this = named.first().filter(|_| is_method).map(|&this| self.program.variable(this));
        if let Some(this) = &this {
            self.scopes.push(Scope::With(self.opened(this.clone())));
        }
        self.scopes.push(Scope::Names(HashMap::new()));
        if let Some(result) = result.filter(|_| !is_constructor) {
            self.declare(name, Symbol::OwnName(routine))?;
            if self.mode.is_object_pascal() || self.program.variables[result].name != "result" {
                let value = Symbol::Value(self.program.variable(result));
                let key = self.program.variables[result].name.to_ascii_lowercase();
                self.innermost().insert(key, value.clone());
                if self.mode.is_object_pascal() {
                    self.innermost().insert("result".into(), value);
                }
                self.scopes.push(Scope::Names(HashMap::new()));
            }
        }
        for variable in named.drain(..) {
            let spelling = self.program.variables[variable].name.clone();
            let token = Token { text: spelling.to_ascii_lowercase(), spelling, ..name.clone() };
            self.declare(&token, Symbol::Value(self.program.variable(variable)))?;
        }
        self.block()?;
        self.expect(";")?;
        let mut body = std::mem::take(&mut self.program.routines[routine].body);
        body.extend(
            self.trailing_comments()
                .into_iter()
                .map(|comment| Statement::new(Action::Comment(comment), Vec::new())),
        );
        match (this, result) {
            // A constructor is given its new object, and returns it.
            (Some(this), Some(result)) if is_constructor => body.insert(
                0,
                Statement::new(Action::Assign, vec![self.program.variable(result), this]),
            ),
            // `Free` is the destructor, and does nothing to nil.
            (Some(this), _) if is_destructor => {
                body.push(Statement::new(Action::Evaluate, vec![self.disposal(this.clone())?]));
                let is_nil = Expression::comparison(
                    Operator::Equal,
                    this.clone(),
                    Expression::literal(Constant::Nil, this.ty),
                );
                let leave = vec![vec![Statement::new(Action::Return, Vec::new())], Vec::new()];
                body.insert(0, Statement::around(Action::If, vec![is_nil], leave));
            }
            _ => {}
        }
        self.program.routines[routine].body = body;
        self.program.bodies.push(routine);
        self.scopes.truncate(outer_scopes);
        self.routine = outer;
        Ok(())
    }

    /// procedural type = ("procedure" | "function") heading
    pub fn procedural_type(&mut self) -> Result<TypeId> {
        let keyword = self.advance().text;
        let routine = self.heading(&keyword, "", None)?;
        if self.accept("of") || self.accept("is") {
            return self.unported("a method or a nested routine as a value");
        }
        self.program.routines[routine].is_defined = true;
        Ok(self.type_of_routine(routine))
    }

    /// A routine as a value is a number. Its type has a routine that calls the one with that number.
    fn type_of_routine(&mut self, model: RoutineId) -> TypeId {
        let signature = self.signature(model, true);
        if let Some(&ty) = self.signatures.get(&signature) {
            return ty;
        }
        let caller = self.add_routine("call");
        let copy = |program: &mut Program, variable: VariableId| {
            let Variable { name, ty, role, .. } = program.variables[variable].clone();
            program.add_variable(&name, ty, Some(caller), role)
        };
        let ty = self.program.types.add(Shape::Routine(caller));
        let program = &mut self.program;
        let mut parameters = vec![program.add_variable("routine", ty, Some(caller), Role::Value)];
        parameters.extend(
            program.routines[model].parameters.clone().into_iter().map(|old| copy(program, old)),
        );
        let result = program.routines[model].result.map(|old| copy(program, old));
        let declared = &mut program.routines[caller];
        declared.parameters = parameters;
        declared.result = result;
        declared.parent = MAIN;
        declared.is_defined = true;
        self.signatures.insert(signature, ty);
        ty
    }

    pub fn routine_value(&mut self, overloads: &[RoutineId]) -> Result<Expression> {
        let routine = overloads[0];
        if overloads.len() > 1 || self.program.routines[routine].parent != MAIN {
            return self.unported("an overloaded or a nested routine as a value");
        }
        let ty = self.type_of_routine(routine);
        let value = Expression::ordinal(routine as i128, ty);
        if let Some(&(.., constant)) = self.routine_values.iter().find(|known| known.1 == routine) {
            return Ok(Expression { node: Node::Named(constant), ..value });
        }
        self.routine_values.push((ty, routine, self.program.constants.len()));
        self.program.definitions.push(Declaration::Constant(self.program.constants.len()));
        Ok(self.name_constant(&self.program.routines[routine].name.clone(), value))
    }

    pub fn finish_routines(&mut self) -> Result<()> {
        if let Some(routine) = self.program.routines[1..].iter().find(|routine| !routine.is_defined)
        {
            return refuse(
                routine.position,
                format!("{} is declared but never defined", routine.name),
            );
        }
        let mut types: Vec<TypeId> = self.signatures.values().copied().collect();
        types.sort_unstable();
        for ty in types {
            if let Shape::Routine(caller) = self.types().shape(ty) {
                self.program.routines[caller].body = vec![self.dispatch(ty, caller)];
                self.program.bodies.push(caller);
            }
        }
        Ok(())
    }

    fn dispatch(&self, ty: TypeId, caller: RoutineId) -> Statement {
        let (program, declared) = (&self.program, &self.program.routines[caller]);
        let mut arguments: Vec<Expression> =
            declared.parameters.iter().map(|&variable| program.variable(variable)).collect();
        let mut case = Statement::new(Action::Case, vec![arguments.remove(0)]);
        let result = declared.result.map(|result| program.variable(result));
        for &(_, routine, constant) in self.routine_values.iter().filter(|value| value.0 == ty) {
            let label =
                Expression { node: Node::Named(constant), ..program.constants[constant].1.clone() };
            case.expressions.push(Expression::new(Node::Set, vec![label], NOTHING));
            let call = Expression::new(
                Node::Call(routine),
                arguments.clone(),
                result.as_ref().map_or(NOTHING, |result| result.ty),
            );
            case.blocks.push(vec![match &result {
                Some(result) => Statement::new(Action::Assign, vec![result.clone(), call]),
                None => Statement::new(Action::Evaluate, vec![call]),
            }]);
        }
        let stop = Expression::library("through_nil()", Vec::new(), NOTHING);
        case.blocks.push(vec![Statement::new(Action::Evaluate, vec![stop])]);
        case
    }
}

fn operator_name(sign: &str) -> Option<&'static str> {
    let names =
        "plus minus times over raised equal unequal less at_most greater at_least converted";
    OPERATORS.split(' ').zip(names.split(' ')).find(|pair| pair.0 == sign).map(|pair| pair.1)
}
