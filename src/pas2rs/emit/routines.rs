//! Routines: those that use globals as methods of `Program`, and the others as functions.

use super::*;

impl Emitter<'_> {
    pub fn routines(&mut self) {
        let mut is_in_impl = false;
        for &routine in self.program.bodies.iter().chain(&[MAIN]) {
            let is_method = self.program.routines[routine].receiver != Receiver::None;
            if is_in_impl && !is_method {
                self.lines.close();
            }
            self.lines.empty();
            if is_method && !is_in_impl {
                self.lines.open("impl Program");
            }
            is_in_impl = is_method;
            self.routine(routine);
        }
        if is_in_impl {
            self.lines.close();
        }
    }

    fn routine(&mut self, routine: RoutineId) {
        let (program, declared) = (self.program, &self.program.routines[routine]);
        self.routine = routine;
        self.loops = statements::Loops::default();
        let comments: Vec<Comment> = declared
            .comments
            .iter()
            .filter(|&comment| *comment != Comment::EmptyLine)
            .cloned()
            .collect();
        self.lines.comments_above(&comments);
        let allowed: Vec<&str> = self.lints.allowed[routine].iter().copied().collect();
        if !allowed.is_empty() {
            self.lines.push(format!("#[allow({})]", allowed.join(", ")));
        }
        let receiver = match declared.receiver {
            Receiver::None => None,
            Receiver::Shared => Some("&self".into()),
            Receiver::Mutable => Some("&mut self".into()),
        };
        let parameters: Vec<Code> = receiver
            .into_iter()
            .chain(declared.parameters.iter().map(|&parameter| self.parameter(parameter)))
            .collect();
        let result = declared.result.map_or(Code::default(), |result| {
            code![" -> ", self.type_name(program.variables[result].ty)]
        });
        self.lines.open(code![
            "fn ",
            Code::call(self.names.routines[&routine].clone(), parameters),
            result
        ]);
        self.lines.comments_after(&comments);
        self.block(&declared.body, true);
        self.lines.close();
    }

    fn parameter(&mut self, parameter: VariableId) -> Code {
        let Variable { ty, storage, .. } = self.program.variables[parameter];
        let ty = match (storage, self.types.shape(ty)) {
            (Storage::Place, _) => self.places_name(ty).into(),
            (Storage::Borrowed, _) => code!["&", self.type_name(ty)],
            (Storage::Mutable, _) => code!["&mut ", self.type_name(ty)],
            (_, Shape::Open(item)) => code!["Vec<", self.type_name(item), ">"],
            _ => self.type_name(ty),
        };
        code![
            if self.lints.mutable.contains(&parameter) { "mut " } else { "" },
            self.names.variables[&parameter].clone(),
            ": ",
            ty
        ]
    }
}
