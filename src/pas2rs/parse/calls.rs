//! Arguments, and the choice between overloads.

use super::*;

/// How poorly arguments fit: how many need a conversion of each level, the worst level first; how
/// many are not of exactly the right type; and how far their ranges are from the parameters'.
type Misfit = [i128; 6];

pub type Parameters = Vec<(TypeId, Role)>;

impl Parser {
    /// arguments = ["(" [expression {"," expression}] ")"]
    pub fn arguments(&mut self) -> Result<Vec<Expression>> {
        if !self.accept("(") || self.accept(")") {
            return Ok(Vec::new());
        }
        let arguments = self.operands(Parser::value)?;
        self.expect(")")?;
        Ok(arguments)
    }

    pub fn exactly<const COUNT: usize>(&mut self) -> Result<[Expression; COUNT]> {
        let arguments = self.arguments()?;
        let found = arguments.len();
        arguments
            .try_into()
            .or_else(|_| self.fail(format!("expected {COUNT} arguments, found {found}")))
    }

    fn misfit(&self, argument: &Expression, (ty, role): (TypeId, Role)) -> Option<Misfit> {
        let types = self.types();
        let level =
            |level: usize| Some([4, 3, 2, 1, 0, 5].map(|at| i128::from(at == level || at == 0)));
        let distance = |distance: i128| Some([0, 0, 0, 0, 1, distance]);
        let is_list = matches!(argument.node, Node::Set { .. });
        match (types.shape(argument.ty), types.shape(ty)) {
            _ if types.are_equal(argument.ty, ty) => Some([0; 6]),
            (_, Shape::Open(item)) => {
                let own_item = types.item(argument.ty).unwrap_or(argument.ty);
                (is_list || types.are_equal(own_item, item)).then(|| level(1))?
            }
            (Shape::ShortString(_), Shape::ShortString(_)) => distance(0),
            _ if role == Role::Var => None,
            (Shape::Ordinal(from), Shape::Ordinal(to)) if from.class == to.class => {
                if to.low <= from.low && from.high <= to.high {
                    let sign = i128::from(from.width.is_signed != to.width.is_signed);
                    distance(2 * (from.low - to.low + to.high - from.high) + sign)
                } else {
                    level(3)
                }
            }
            (Shape::Ordinal(_), Shape::Real(to)) if types.is_integer(argument.ty) => {
                level(if to == Precision::Single { 3 } else { 4 })
            }
            (Shape::Real(from), Shape::Real(to)) => {
                let steps = [1, 2, 4, 4][to as usize] - [1, 2, 4, 4][from as usize];
                distance(2 * if steps < 0 { -16 * steps } else { steps })
            }
            (_, Shape::ShortString(_)) if types.is_text(argument.ty) => level(2),
            (_, Shape::AnsiString) if types.is_text(argument.ty) => level(3),
            (Shape::Set(_), Shape::Set(_)) => level(1),
            (Shape::Pointer(_), _) if argument.constant.is_some() => level(1),
            (Shape::Pointer(from), Shape::Pointer(to)) if from == 0 || to == 0 => level(1),
            _ => self.conversion_operator(argument.ty, ty).and(level(4)),
        }
    }

    /// The index of the overload that fits best, if any fits.
    pub fn choose(
        &self,
        overloads: &[Parameters],
        arguments: &[Expression],
    ) -> Result<Option<usize>> {
        let total = |parameters: &Parameters| {
            arguments.iter().zip(parameters).try_fold(
                [0; 6],
                |total: Misfit, (argument, &parameter)| {
                    let misfit = self.misfit(argument, parameter)?;
                    Some([0, 1, 2, 3, 4, 5].map(|at| total[at] + misfit[at]))
                },
            )
        };
        let fitting = overloads
            .iter()
            .enumerate()
            .filter(|(_, parameters)| parameters.len() == arguments.len());
        let mut ranked: Vec<_> =
            fitting.filter_map(|(index, parameters)| Some((total(parameters)?, index))).collect();
        ranked.sort_unstable();
        match ranked[..] {
            [(best, _), (second, _), ..] if best == second => {
                self.fail("more than one overload fits these arguments")
            }
            _ => Ok(ranked.first().map(|&(_, index)| index)),
        }
    }

    /// Its parameters, without those at the end that can be left out and are.
    fn parameters_for(&self, routine: RoutineId, count: usize) -> Parameters {
        let routine = &self.program.routines[routine];
        let count = count.max(routine.parameters.len() - routine.defaults.len());
        let variables = routine
            .parameters
            .iter()
            .take(count)
            .map(|&variable| &self.program.variables[variable]);
        variables.map(|variable| (variable.ty, variable.role)).collect()
    }

    pub fn best_routine(
        &self,
        overloads: &[RoutineId],
        arguments: &[Expression],
    ) -> Result<Option<RoutineId>> {
        let parameters: Vec<_> = overloads
            .iter()
            .map(|&routine| self.parameters_for(routine, arguments.len()))
            .collect();
        Ok(self.choose(&parameters, arguments)?.map(|index| overloads[index]))
    }

    pub fn call(
        &mut self,
        overloads: &[RoutineId],
        mut arguments: Vec<Expression>,
    ) -> Result<Expression> {
        let routine = match (overloads, self.best_routine(overloads, &arguments)?) {
            (_, Some(routine)) | (&[routine], _) => routine,
            _ => return self.fail("no overload fits these arguments"),
        };
        let declared = &self.program.routines[routine];
        let (count, defaults) = (declared.parameters.len(), &declared.defaults);
        if !(count - defaults.len()..=count).contains(&arguments.len()) {
            return self.fail(format!("{} is given the wrong number of arguments", declared.name));
        }
        arguments.extend_from_slice(&defaults[defaults.len() + arguments.len() - count..]);
        let ty = declared.result.map_or(NOTHING, |result| self.program.variables[result].ty);
        let pairs = arguments.into_iter().zip(self.parameters_for(routine, count));
        let arguments = pairs
            .map(|(argument, parameter)| self.pass(argument, parameter))
            .collect::<Result<_>>()?;
        Ok(Expression::new(Node::Call { routine, arguments }, ty))
    }

    fn pass(&mut self, argument: Expression, (ty, role): (TypeId, Role)) -> Result<Expression> {
        if role != Role::Var {
            return self.convert(argument, ty);
        }
        self.check_variable(&argument)?;
        match self.types().shape(ty) {
            Shape::Open(_) => self.convert(argument, ty),
            _ if self.types().are_equal(argument.ty, ty) => Ok(argument),
            _ => self.mismatch(
                &format!("a variable of exactly the type {}", self.types().describe(ty)),
                &argument,
            ),
        }
    }

    /// Refuses what may not be changed.
    pub fn check_variable(&self, place: &Expression) -> Result<()> {
        // The items of a dynamic array may be changed even if the array is `const`.
        let mut whole = place;
        while let Some(container) = whole
            .container()
            .filter(|outer| !matches!(self.types().shape(outer.ty), Shape::Dynamic(_)))
        {
            whole = container;
        }
        let is_constant = whole
            .as_variable()
            .is_some_and(|variable| self.program.variables[variable].role == Role::Const);
        let is_cast = match &place.node {
            Node::Convert { operand, conversion: Conversion::Cast } => operand.is_place(),
            _ => false,
        };
        if is_cast {
            self.unported("a cast of a variable that is changed")
        } else if is_constant || !place.is_place() {
            self.fail("expected a variable that can be changed")
        } else if self.mode != Mode::TurboPascal
            && self.loops.iter().any(|(_, counter)| counter.as_ref() == Some(place))
        {
            self.fail("the counter of a `for` loop cannot be changed inside it")
        } else {
            Ok(())
        }
    }

    pub fn operators_named(&self, sign: &str) -> Vec<RoutineId> {
        let overloads = self.meanings(sign).find_map(|symbol| match symbol {
            Symbol::Routines(overloads) => Some(overloads),
            _ => None,
        });
        overloads.unwrap_or_default()
    }

    pub fn conversion_operator(&self, from: TypeId, to: TypeId) -> Option<RoutineId> {
        let (types, variables) = (self.types(), &self.program.variables);
        self.operators_named(":=").into_iter().find(|&routine| {
            let declared = &self.program.routines[routine];
            let takes = |ty: TypeId| {
                types.are_equal(from, ty) || (types.is_integer(from) && types.is_integer(ty))
            };
            let gives =
                declared.result.is_some_and(|result| types.are_equal(variables[result].ty, to));
            gives
                && matches!(declared.parameters[..], [only] if takes(variables[only].ty))
                && routine != self.routine
        })
    }
}
