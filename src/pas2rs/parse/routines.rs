//! Declarations of procedures, functions, methods and operators, and routines as values.

use super::*;

const HARMLESS_DIRECTIVES: &str =
    "overload inline register cdecl stdcall pascal far near override \
    virtual reintroduce noreturn";
const OPERATORS: &str = "+ - * / ** = <> < <= > >= := div mod and or xor not shl shr in";

/// What tells a routine from its overloads: for each parameter, how it is passed, its type, and
/// whether that is the target of a pointer.
pub type Signature = Vec<(Role, TypeId, bool)>;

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
            body: Vec::new(),
            comments: Vec::new(),
            receiver: Receiver::None,
            is_defined: false,
            is_inline: false,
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

    /// parameters = ["var" | "out" | "const" | "constref"] names ":" ["array" "of"] type ["="
    /// expression]
    fn parameters(&mut self, routine: RoutineId) -> Result<()> {
        let has_prefix =
            self.is_any("var out const constref") && !self.is_at(1, ":") && !self.is_at(1, ",");
        let prefix = has_prefix.then(|| self.advance().text);
        let role = match prefix.as_deref() {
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
            // An `out` parameter starts empty if its type is one that Pascal frees by itself.
            let is_managed = |shape: Shape| matches!(shape, Shape::AnsiString | Shape::Dynamic(_));
            if prefix.as_deref() == Some("out") && self.types().has_part(ty, is_managed) {
                if !is_managed(self.types().shape(ty)) {
                    return self.unported("`out` with a type that holds strings or dynamic arrays");
                }
                let store = Statement::Assign {
                    target: self.program.variable(variable),
                    value: Expression::zero(ty),
                };
                self.program.routines[routine].body.push(store);
            }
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
    fn directives(&mut self, routine: RoutineId) -> Result<bool> {
        let mut is_forward = false;
        loop {
            let has_semicolon = self.accept(";");
            if self.is_any("external assembler abstract interrupt") && !self.is_at(1, ":") {
                let word = self.advance();
                return self.unported(&format!("`{}`", word.text));
            } else if (self.is("forward") || self.is_any(HARMLESS_DIRECTIVES))
                && !self.is_at(1, ":")
            {
                let word = self.advance().text;
                is_forward |= word == "forward";
                self.program.routines[routine].is_inline |=
                    word == "inline" && !self.switches().no_inlining;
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
        if ["afterconstruction", "beforedestruction", "newinstance", "freeinstance"]
            .contains(&&*name.text)
        {
            return refuse(name.position, "a method that Pascal calls by itself is not ported");
        }
        self.directives(routine)?;
        self.program.types.records[record].methods.entry(name.text).or_default().push(routine);
        Ok(())
    }

    fn signature(&self, routine: RoutineId, with_result: bool) -> Signature {
        let routine = &self.program.routines[routine];
        let variables =
            routine.parameters.iter().chain(routine.result.iter().filter(|_| with_result));
        let describe = |&variable: &VariableId| {
            let Variable { ty, role, .. } = self.program.variables[variable];
            let target = self.types().target(ty);
            (role, self.types().same(target.unwrap_or(ty)), target.is_some())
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
        if keyword == "operator" && !is_operator {
            return self.unported_next("overloading this operator");
        }
        let name = if is_operator { self.advance() } else { self.name()? };
        let spelling =
            prefix.unwrap_or_default() + operator_name(&name.text).unwrap_or(&name.spelling);
        let new = self.heading(&keyword, &spelling, object)?;
        let is_forward = self.directives(new)?;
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
        body.extend(self.trailing_comments().into_iter().map(Statement::Comment));
        match (this, result) {
            // A constructor is given its new object, and returns it.
            (Some(this), Some(result)) if is_constructor => body.insert(
                0,
                Statement::Assign { target: self.program.variable(result), value: this },
            ),
            // `Free` is the destructor, and does nothing to nil.
            (Some(this), _) if is_destructor => {
                body.push(Statement::Evaluate(self.disposal(this.clone())?));
                let is_nil = Expression::comparison(
                    Operator::Equal,
                    this.clone(),
                    Expression::zero(this.ty),
                );
                body.insert(0, Statement::when(is_nil, vec![Statement::Return(None)]));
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

    /// A routine as a value is a number. Its type has a routine that calls the one with that
    /// number.
    fn type_of_routine(&mut self, model: RoutineId) -> TypeId {
        let signature = self.signature(model, true);
        if let Some(&(_, ty)) = self.signatures.iter().find(|known| known.0 == signature) {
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
        self.signatures.push((signature, ty));
        ty
    }

    pub fn routine_value(&mut self, overloads: &[RoutineId]) -> Result<Expression> {
        let routine = overloads[0];
        if overloads.len() > 1 || self.program.routines[routine].parent != MAIN {
            return self.unported("an overloaded or a nested routine as a value");
        }
        let ty = self.type_of_routine(routine);
        if let Some((_, known)) = self.routine_values.iter().find(|known| known.0 == routine) {
            return Ok(known.clone());
        }
        let name = self.program.routines[routine].name.clone();
        let value =
            self.program.add_constant(&name, Expression::ordinal(routine as i128, ty), Vec::new());
        self.routine_values.push((routine, value.clone()));
        Ok(value)
    }

    pub fn finish_routines(&mut self) -> Result<()> {
        if let Some(routine) = self.program.routines[1..].iter().find(|routine| !routine.is_defined)
        {
            return refuse(
                routine.position,
                format!("{} is declared but never defined", routine.name),
            );
        }
        for (_, ty) in self.signatures.clone() {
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
        let selector = arguments.remove(0);
        let result = declared.result.map(|result| program.variable(result));
        let arm = |(routine, label): &(RoutineId, Expression)| {
            let node = Node::Call { routine: *routine, arguments: arguments.clone() };
            let statement = match result.clone() {
                Some(target) => {
                    Statement::Assign { value: Expression::new(node, target.ty), target }
                }
                None => Statement::Evaluate(Expression::new(node, NOTHING)),
            };
            Arm { labels: vec![label.clone()], body: vec![statement] }
        };
        let arms =
            self.routine_values.iter().filter(|(_, value)| value.ty == ty).map(arm).collect();
        Statement::Case {
            selector,
            arms,
            otherwise: vec![evaluate(Builtin::ThroughNil, Vec::new())],
        }
    }
}

fn operator_name(sign: &str) -> Option<&'static str> {
    let names =
        "plus minus times over raised equal unequal less at_most greater at_least converted";
    OPERATORS.split(' ').zip(names.split(' ')).find(|pair| pair.0 == sign).map(|pair| pair.1)
}
