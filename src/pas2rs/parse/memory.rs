//! The heap, and variables as bytes: `new`, `dispose`, `fillchar` and `move`.
//!
//! `fillchar` and `move` become stores of whole items where they can, and of bytes otherwise.

use super::*;
use search_classics::pascal::Extended;

impl Parser {
    fn heap(&self, pointer: TypeId) -> Result<Expression> {
        match self.types().target(pointer) {
            Some(NOTHING) => self.unported("memory for an untyped pointer"),
            Some(target) => Ok(Expression::new(Node::Heap, target)),
            None => {
                self.fail(format!("expected a pointer, found {}", self.types().describe(pointer)))
            }
        }
    }

    pub fn new_target(&self, pointer: TypeId) -> Result<Expression> {
        Ok(Expression::library(Builtin::Allocate, vec![self.heap(pointer)?], pointer))
    }

    pub fn disposal(&self, pointer: Expression) -> Result<Expression> {
        Ok(Expression::library(Builtin::Dispose, vec![self.heap(pointer.ty)?, pointer], NOTHING))
    }

    /// A large array takes memory only as it is used, so `getmem` can give the whole type at any
    /// size.
    pub fn manage_heap(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let arguments = self.arguments()?;
        let pointer = match (name, &arguments[..]) {
            ("new" | "dispose" | "freemem" | "freeandnil", [pointer]) => pointer.clone(),
            ("getmem" | "freemem", [pointer, size]) if !size.has_calls() => pointer.clone(),
            _ => return self.unported(&format!("{name} with these arguments")),
        };
        if matches!(name, "new" | "getmem") {
            let target = self.new_target(pointer.ty)?;
            block.push(self.assignment(pointer, target)?);
        } else if name == "freeandnil" {
            let destructor = self.member(&self.opened(pointer.clone()), "destroy");
            block.push(Statement::Evaluate(match destructor {
                Some(Symbol::Methods(overloads, object)) => self.call(&overloads, vec![object])?,
                _ => self.disposal(pointer.clone())?,
            }));
            block.push(self.assignment(pointer, Expression::zero(POINTER))?);
        } else {
            block.push(Statement::Evaluate(self.disposal(pointer)?));
        }
        Ok(())
    }

    pub fn fill(&mut self, name: &str, block: &mut Block) -> Result<()> {
        let [place, count, value] = self.exactly()?;
        self.check_variable(&place)?;
        let count = self.integer(count)?;
        if self.types().ordinal(value.ty).is_none() {
            return self.mismatch("an ordinal", &value);
        }
        let unit = match name {
            "fillword" => WORD,
            "filldword" => CARDINAL,
            "fillqword" => QWORD,
            _ => BYTE,
        };
        let unit_size = Expression::ordinal(self.types().size(unit), INT64);
        let byte_count = self.binary("*", count.clone(), unit_size.clone())?;
        let place = self.largest_starting_at(place, &byte_count);
        if let Some(statement) = self.fill_items(&place, &byte_count, &value, unit)? {
            block.push(statement);
            return Ok(());
        }
        let (whole, offset) = self.within_whole(place, &byte_count)?;
        let arguments = vec![value, unit_size, self.convert(count, INT64)?];
        let bytes = Expression::library(Builtin::FillPattern, arguments, STD_STRING);
        block.push(evaluate(Builtin::SetBytes, vec![whole, offset, bytes]));
        Ok(())
    }

    /// Reads or writes one item of a `file of T`, as its bytes.
    pub fn transfer_block(
        &mut self,
        file: Expression,
        item: TypeId,
        mut value: Expression,
        is_read: bool,
        block: &mut Block,
    ) -> Result<Statement> {
        if is_read {
            self.check_variable(&value)?;
        } else {
            let converted = self.convert(value, item)?;
            let copy = self.program.add_variable("item", item, Some(self.routine), Role::Plain);
            value = self.program.variable(copy);
            block.push(Statement::Assign { target: value.clone(), value: converted });
        }
        if !self.types().are_equal(value.ty, item) {
            return self.mismatch(&self.types().describe(item), &value);
        }
        let size = Expression::ordinal(self.types().size(item), INT64);
        let (whole, offset) = self.within_whole(value, &size)?;
        Ok(if is_read {
            let bytes = self.with_io_switch(Builtin::ReadBlock, vec![file, size], STD_STRING);
            evaluate(Builtin::SetBytes, vec![whole, offset, bytes])
        } else {
            let bytes =
                Expression::library(Builtin::GetBytes, vec![whole, offset, size], STD_STRING);
            Statement::Evaluate(self.with_io_switch(
                Builtin::WriteBlock,
                vec![file, bytes],
                NOTHING,
            ))
        })
    }

    /// `a[1]` stands for all of `a` if it is the first item and the bytes cover the array.
    fn largest_starting_at(&self, place: Expression, count: &Expression) -> Expression {
        if let Node::Index { array, index, .. } = &place.node {
            let is_first = matches!(self.types().shape(array.ty), Shape::Array { .. })
                && index.value() == Some(self.lowest_index(array));
            if is_first && count.value() >= Some(self.types().size(array.ty)) {
                return self.largest_starting_at((**array).clone(), count);
            }
        }
        place
    }

    fn lowest_index(&self, array: &Expression) -> i128 {
        match self.types().shape(array.ty) {
            Shape::Array { index, .. } => self.types().range(index).0,
            shape => i128::from(shape == Shape::AnsiString),
        }
    }

    /// Whether the bytes cover the place, and reach no other item of an array that it is in.
    fn covers(&self, place: &Expression, count: &Expression) -> bool {
        let size = Some(self.types().size(place.ty));
        let is_item = matches!(place.node, Node::Index { .. });
        !matches!(self.types().shape(place.ty), Shape::Open(_))
            && (count.value() == size || (count.value() > size && !is_item))
    }

    fn fill_items(
        &mut self,
        place: &Expression,
        count: &Expression,
        value: &Expression,
        unit: TypeId,
    ) -> Result<Option<Statement>> {
        let target = match self.covers(place, count) {
            true => place.clone(),
            false => match self.run_of_items(place, count)? {
                Some(run) => self.run_as_slice(run)?,
                None => return Ok(None),
            },
        };
        Ok(match self.types().shape(target.ty) {
            Shape::Open(item) => self
                .filled(item, value, unit)
                .map(|item| evaluate(Builtin::Fill, vec![target, item])),
            _ => self.filled(target.ty, value, unit).map(|value| match value.node {
                Node::Library { function: Builtin::Filled, mut arguments } => {
                    evaluate(Builtin::Fill, vec![target, arguments.remove(0)])
                }
                _ => Statement::Assign { target, value },
            }),
        })
    }

    /// What a variable of this type is when `value` is repeated over its bytes, if a port can say
    /// it.
    fn filled(&self, ty: TypeId, value: &Expression, unit: TypeId) -> Option<Expression> {
        let (types, (size, unit_size)) =
            (self.types(), (self.types().size(ty), self.types().size(unit)));
        if let Shape::Array { .. } = types.shape(ty) {
            let mut item = ty;
            while let Shape::Array { item: inner, .. } = types.shape(item) {
                item = inner;
            }
            return Some(Expression::library(
                Builtin::Filled,
                vec![self.filled(item, value, unit)?],
                ty,
            ));
        }
        let bits = match value.value() {
            Some(0) if types.ordinal(ty).is_none() && types.precision(ty).is_none() => {
                return Some(Expression::zero(ty))
            }
            Some(value) if size % unit_size == 0 => {
                let pattern =
                    value.to_le_bytes()[..unit_size as usize].repeat(16 / unit_size as usize);
                i128::from_le_bytes(pattern.try_into().ok()?)
            }
            None if size == unit_size && types.ordinal(ty).is_some() => {
                return Some(self.to_ordinal(value.clone(), ty, true))
            }
            _ => return None,
        };
        let real = |value: Extended| Some(Expression::literal(Constant::Real(value), ty));
        match types.shape(ty) {
            Shape::Ordinal(Ordinal { class: Class::Boolean, .. }) => {
                Some(operators::boolean(bits != 0))
            }
            Shape::Ordinal(Ordinal { width, .. }) => {
                let node = Node::Literal {
                    is_hexadecimal: width.bytes > 1 && width.wrap(bits) > 255 && unit == BYTE,
                };
                Some(Expression { node, ..Expression::ordinal(width.wrap(bits), ty) })
            }
            Shape::Real(_) if bits == 0 => real(Extended::default()),
            Shape::Real(Precision::Single) => real(f64::from(f32::from_bits(bits as u32)).into()),
            Shape::Real(Precision::Double) => real(f64::from_bits(bits as u64).into()),
            Shape::Set(item) if bits == -1 => {
                let [first, last] = [false, true].map(|is_high| self.bound(item, is_high).into());
                Some(Expression::new(
                    Node::Set { members: vec![Expression::new(Node::Range { first, last }, item)] },
                    ty,
                ))
            }
            Shape::Record(record) if unit == BYTE => {
                let items = types.records[record]
                    .fields
                    .iter()
                    .map(|field| self.filled(field.ty, value, unit));
                Some(Expression::new(Node::List { items: items.collect::<Option<_>>()? }, ty))
            }
            _ => None,
        }
    }

    /// The bytes from a place on as whole items, if they are known to be some of one array.
    fn run_of_items(&mut self, place: &Expression, count: &Expression) -> Result<Option<Run>> {
        let (array, first) = match (&place.node, self.types().shape(place.ty)) {
            (Node::Index { array, index, .. }, _) => (&**array, (**index).clone()),
            (_, Shape::Array { .. } | Shape::Open(_)) => {
                (place, integers::constant(self.lowest_index(place)))
            }
            _ => return Ok(None),
        };
        // From a row, the bytes may go on into the next.
        let is_row = matches!(self.types().shape(array.ty), Shape::Array { .. })
            && matches!(array.node, Node::Index { .. });
        let mut count = match self.types().item(array.ty).map(|item| self.types().size(item)) {
            Some(size)
                if size > 0
                    && !is_row
                    && !first.has_calls()
                    && self.types().is_integer(first.ty) =>
            {
                match self.divided(count, size)? {
                    Some(count) => count,
                    None => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        if let (Shape::Array { index, .. }, Some(first), Some(wanted)) =
            (self.types().shape(array.ty), first.value(), count.value())
        {
            count = integers::constant(wanted.min(self.types().range(index).1 + 1 - first));
        }
        Ok(Some(Run { array: array.clone(), first, count }))
    }

    /// A count of bytes as one of items, if it plainly is a multiple of their size.
    fn divided(&mut self, count: &Expression, size: i128) -> Result<Option<Expression>> {
        let (other, factor) = match (count.value(), &count.node) {
            _ if size == 1 => return Ok(Some(count.clone())),
            (Some(value), _) => (integers::constant(1), Some(value)),
            (_, Node::Convert { operand, .. })
                if self.types().size(count.ty) == 8 && self.types().is_integer(operand.ty) =>
            {
                return self.divided(operand, size)
            }
            (_, Node::Binary { operator: Operator::Multiply, left, right, .. }) => {
                match left.value() {
                    Some(factor) => ((**right).clone(), Some(factor)),
                    None => ((**left).clone(), right.value()),
                }
            }
            (_, Node::Binary { operator: Operator::Shl, left, right, .. }) => {
                ((**left).clone(), right.value().map(|bits| 1 << (bits & 31)))
            }
            _ => return Ok(None),
        };
        match factor.filter(|factor| factor % size == 0) {
            Some(factor) if other.constant.is_some() => Ok(Some(integers::constant(factor / size))),
            Some(factor) => self.binary("*", other, integers::constant(factor / size)).map(Some),
            None => Ok(None),
        }
    }

    fn run_as_slice(&mut self, Run { array, first, count }: Run) -> Result<Expression> {
        if first.value() == Some(1) {
            return Ok(self.slice(array, first, count, true));
        }
        let end = self.binary("+", first.clone(), count)?;
        Ok(self.slice(array, first, end, false))
    }

    /// The whole array or string that a place lies in, and the number of the place's first byte.
    /// Bytes that are known to stay within the place need no more than that place.
    fn within_whole(
        &mut self,
        place: Expression,
        count: &Expression,
    ) -> Result<(Expression, Expression)> {
        let (mut whole, mut offset) = (place, Expression::ordinal(0, INT64));
        let is_inside = count.value().is_some_and(|count| count <= self.types().size(whole.ty));
        let mut is_opened = false;
        while let (Node::Index { array, index, .. }, false) = (&whole.node, is_inside || is_opened)
        {
            let index = self.to_ordinal((**index).clone(), INT64, true);
            let steps = self.binary("-", index, integers::constant(self.lowest_index(array)))?;
            let skipped =
                self.binary("*", steps, integers::constant(self.types().size(whole.ty)))?;
            offset = self.binary("+", skipped, offset)?;
            is_opened = !matches!(self.types().shape(array.ty), Shape::Array { .. });
            whole = (**array).clone();
        }
        let is_opaque = |shape: Shape| match shape {
            Shape::Ordinal(ordinal) => matches!(ordinal.class, Class::Enumeration(_)),
            Shape::Real(precision) => precision == Precision::Comp,
            _ => !matches!(
                shape,
                Shape::ShortString(_) | Shape::Array { .. } | Shape::Open(_) | Shape::Record(_)
            ),
        };
        let contents =
            if is_opened { self.types().item(whole.ty).unwrap_or(CHAR) } else { whole.ty };
        if self.types().has_part(contents, is_opaque) {
            return self.unported("changing or moving single bytes of this type");
        }
        Ok((whole, self.convert(offset, INT64)?))
    }

    pub fn move_call(&mut self, _: &str, block: &mut Block) -> Result<()> {
        let [mut source, mut target, count] = self.exactly()?;
        self.check_variable(&target)?;
        let mut count = self.integer(count)?;
        if !source.is_place() {
            return self.fail("expected a variable to move from");
        }
        if count.has_calls() {
            count = self.temporary("count", count, block);
        }
        for place in [&mut source, &mut target].into_iter().filter(|place| place.has_calls()) {
            self.save_indexes(place, block);
        }
        let (source, target) =
            (self.largest_starting_at(source, &count), self.largest_starting_at(target, &count));
        if self.types().are_equal(source.ty, target.ty) && self.covers(&target, &count) {
            block.push(Statement::Assign { target, value: source });
            return Ok(());
        }
        let runs = (self.run_of_items(&source, &count)?, self.run_of_items(&target, &count)?);
        let item = |run: &Run| self.types().item(run.array.ty).unwrap_or(NOTHING);
        block.push(match runs {
            (Some(from), Some(to)) if self.types().are_equal(item(&from), item(&to)) => {
                self.move_items(from, to)?
            }
            _ => {
                let (from, skipped) = self.within_whole(source, &count)?;
                let (to, offset) = self.within_whole(target, &count)?;
                let arguments = vec![from, skipped, self.convert(count, INT64)?];
                let bytes = Expression::library(Builtin::GetBytes, arguments, STD_STRING);
                evaluate(Builtin::SetBytes, vec![to, offset, bytes])
            }
        });
        Ok(())
    }

    fn move_items(&mut self, mut from: Run, mut to: Run) -> Result<Statement> {
        // Each side has cut a constant count to its own array.
        if let Some(count) = from.count.value().min(to.count.value()) {
            from.count = integers::constant(count);
            to.count = integers::constant(count);
        }
        let is_copy = match self.types().shape(to.array.ty) {
            Shape::Array { item, .. } => self.types().is_copy(item),
            _ => false,
        };
        if is_copy && from.array == to.array {
            let mut arguments = vec![to.array];
            for number in [from.first, to.first, to.count] {
                arguments.push(self.convert(number, INT64)?);
            }
            return Ok(evaluate(Builtin::CopyWithin, arguments));
        }
        Ok(evaluate(Builtin::CopyItems, vec![self.run_as_slice(to)?, self.run_as_slice(from)?]))
    }
}

/// Some items that lie side by side in an array.
struct Run {
    array: Expression,
    first: Expression,
    count: Expression,
}
