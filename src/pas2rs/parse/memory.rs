//! The heap, and variables as bytes: `new`, `dispose`, `fillchar` and `move`.

use super::*;

impl Parser {
    fn heap(&self, pointer: TypeId) -> Result<Expression> {
        match self.types().target(pointer) {
            Some(NOTHING) => self.unported("memory for an untyped pointer"),
            Some(target) => Ok(Expression::new(Node::Heap, Vec::new(), target)),
            None => {
                self.fail(format!("expected a pointer, found {}", self.types().describe(pointer)))
            }
        }
    }

    pub fn new_target(&self, pointer: TypeId) -> Result<Expression> {
        Ok(Expression::library("{q}.allocate()", vec![self.heap(pointer)?], pointer))
    }

    pub fn disposal(&self, pointer: Expression) -> Result<Expression> {
        Ok(Expression::library("{q}.dispose({v})", vec![self.heap(pointer.ty)?, pointer], NOTHING))
    }

    /// An array takes memory only as it is used, so `getmem` can give the whole type at any size.
    pub fn manage_heap(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let arguments = self.arguments()?;
        let pointer = match (name, &arguments[..]) {
            ("new" | "dispose" | "freemem" | "freeandnil", [pointer]) => pointer.clone(),
            ("getmem" | "freemem", [pointer, size]) if !size.has_calls() => pointer.clone(),
            _ => return self.unported(&format!("{} with these arguments", name)),
        };
        if matches!(name, "new" | "getmem") {
            let target = self.new_target(pointer.ty)?;
            block.push(self.assignment(pointer, target)?);
        } else if name == "freeandnil" {
            let destructor = self.member(&self.opened(pointer.clone()), "destroy");
            let call = match destructor {
                Some(Symbol::Methods(overloads, object)) => self.call(&overloads, vec![object])?,
                _ => self.disposal(pointer.clone())?,
            };
            block.push(Statement::new(Action::Evaluate, vec![call]));
            block.push(self.assignment(pointer, Expression::literal(Constant::Nil, POINTER))?);
        } else {
            block.push(Statement::new(Action::Evaluate, vec![self.disposal(pointer)?]));
        }
        Ok(())
    }

    /// The whole array or string that a place lies in, and how many bytes or items in it starts.
    /// Bytes that are known to stay within the place need no more than that place.
    fn within_whole(
        &mut self,
        place: Expression,
        count: &Expression,
        unit: i128,
    ) -> Result<(Expression, Expression)> {
        let size = self.types().size(place.ty);
        let is_inside = count.value().map_or(false, |count| count * unit <= size);
        if is_inside || !matches!(place.node, Node::Index(_)) {
            return Ok((place, integers::constant(0)));
        }
        let [array, index]: [Expression; 2] =
            place.operands.try_into().or_else(|_| self.fail("expected an index"))?;
        let low = match self.types().shape(array.ty) {
            Shape::Array { index, .. } => self.types().range(index).0,
            shape => i128::from(shape == Shape::AnsiString),
        };
        let index = self.to_ordinal(index, INT64, true);
        let steps = self.binary("-", index, integers::constant(low))?;
        let offset = self.binary("*", steps, integers::constant(size))?;
        if !matches!(self.types().shape(array.ty), Shape::Array { .. }) {
            return Ok((array, offset));
        }
        let unknown = Expression::library("", Vec::new(), INT64);
        let (whole, start) = self.within_whole(array, &unknown, unit)?;
        Ok((whole, self.binary("+", start, offset)?))
    }

    /// The hole for a place, or for what an `ansistring` or a dynamic array points to.
    fn bytes_hole(&self, whole: &Expression, place: &Expression) -> &'static str {
        let is_text = self.types().shape(whole.ty) == Shape::AnsiString && whole != place;
        if is_text || matches!(self.types().shape(whole.ty), Shape::Open(_)) {
            "&mut {p}"
        } else {
            "{p}"
        }
    }

    pub fn fill(&mut self, name: &str, block: &mut Vec<Statement>) -> Result<()> {
        let [place, count, value] = self.exactly()?;
        self.check_variable(&place)?;
        let mut count = self.integer(count)?;
        if self.types().ordinal(value.ty).is_none() {
            return self.mismatch("an ordinal", &value);
        }
        let unit = [("fillword", 2), ("filldword", 4), ("fillqword", 8)]
            .iter()
            .find(|known| known.0 == name)
            .map_or(1, |known| known.1);
        let (whole, offset) = self.within_whole(place.clone(), &count, unit)?;
        // The one place where `sizeof` is worth showing. Elsewhere a port has its value.
        if count.operands.first() == Some(&place) && count.constant.is_some() && !place.has_calls()
        {
            count.constant = None;
        }
        let hole = self.bytes_hole(&whole, &place);
        let call = match (offset.value(), unit) {
            (Some(0), 1) => Expression::library(
                &format!("fillchar!({}, {{v}}, {{v}})", hole),
                vec![whole, count, value],
                NOTHING,
            ),
            _ => {
                let text = format!("fillchar!({}, from {{v}}, {{v}}, {{v}}, {})", hole, unit);
                Expression::library(&text, vec![whole, offset, count, value], NOTHING)
            }
        };
        block.push(Statement::new(Action::Evaluate, vec![call]));
        Ok(())
    }

    pub fn move_call(&mut self, _: &str, block: &mut Vec<Statement>) -> Result<()> {
        let [mut source, mut target, count] = self.exactly()?;
        self.check_variable(&target)?;
        let count = self.integer(count)?;
        if !source.is_place() {
            return self.fail("expected a variable to move from");
        }
        let types = self.types();
        let is_alike = types.are_equal(source.ty, target.ty)
            && !matches!(types.shape(source.ty), Shape::Open(_));
        if is_alike && count.value() == Some(types.size(source.ty)) {
            block.push(Statement::new(Action::Assign, vec![target, source]));
            return Ok(());
        }
        for place in [&mut source, &mut target].into_iter().filter(|place| place.has_calls()) {
            self.save_indexes(place, block);
        }
        let call = match self.moved_items(&source, &target, &count)? {
            Some(call) => call,
            None => {
                let ((from, skipped), (to, offset)) = (
                    self.within_whole(source.clone(), &count, 1)?,
                    self.within_whole(target.clone(), &count, 1)?,
                );
                if self.holds_pointers(from.ty, from != source)
                    || self.holds_pointers(to.ty, to != target)
                {
                    return self.unported(
                        "`move` of the bytes of a string's or a dynamic array's pointer",
                    );
                }
                let holes = [self.bytes_hole(&from, &source), self.bytes_hole(&to, &target)];
                let text = format!("move_bytes!({}, {{v}}, {}, {{v}}, {{v}})", holes[0], holes[1]);
                Expression::library(&text, vec![from, skipped, to, offset, count], NOTHING)
            }
        };
        block.push(Statement::new(Action::Evaluate, vec![call]));
        Ok(())
    }

    fn holds_pointers(&self, ty: TypeId, is_opened: bool) -> bool {
        let (mut seen, mut waiting) = (HashSet::new(), vec![ty]);
        while let Some(ty) = waiting.pop() {
            match self.types().shape(ty) {
                Shape::AnsiString if is_opened && seen.is_empty() => {}
                Shape::AnsiString | Shape::Dynamic(_) => return true,
                shape if seen.insert(ty) => waiting.extend(self.types().parts(shape)),
                _ => {}
            }
        }
        false
    }

    /// A move of a whole number of items between arrays of one dimension and one type of item.
    fn moved_items(
        &mut self,
        source: &Expression,
        target: &Expression,
        count: &Expression,
    ) -> Result<Option<Expression>> {
        let (mut operands, mut arrays, mut items) = (Vec::new(), Vec::new(), Vec::new());
        for place in [source, target] {
            let (array, first) = match (&place.node, self.types().shape(place.ty)) {
                (_, Shape::Array { .. }) => (place, None),
                (Node::Index(_), _) => (&place.operands[0], Some(place.operands[1].clone())),
                _ => return Ok(None),
            };
            let low = match self.types().shape(array.ty) {
                Shape::Array { index, .. } if !matches!(array.node, Node::Index(_)) => {
                    self.types().range(index).0
                }
                Shape::Open(_) => 0,
                _ => return Ok(None),
            };
            arrays.push(array);
            items.extend(self.types().item(array.ty));
            let first =
                self.to_ordinal(first.unwrap_or_else(|| integers::constant(low)), INT64, true);
            operands.extend([
                self.items(array.clone()),
                self.binary("-", first, integers::constant(low))?,
            ]);
        }
        let size = self.types().size(items[0]);
        let is_row =
            self.types().item(items[0]).is_some() && !self.types().list[items[0]].has_dynamic;
        if !self.types().are_equal(items[0], items[1])
            || size == 0
            || is_row
            || !is_multiple(count, size)
        {
            return Ok(None);
        }
        operands.push(self.binary("div", count.clone(), integers::constant(size))?);
        let is_shift =
            arrays[0] == arrays[1] && !operands[0].has_calls() && self.types().is_small(items[0]);
        if is_shift {
            operands.remove(2);
            return Ok(Some(Expression::library(
                "shift_items!({p}, {v}, {v}, {v})",
                operands,
                NOTHING,
            )));
        }
        Ok(Some(Expression::library("move_items!({p}, {v}, {p}, {v}, {v})", operands, NOTHING)))
    }
}

fn is_multiple(count: &Expression, size: i128) -> bool {
    match (count.value(), &count.node) {
        (Some(value), _) => value % size == 0,
        (_, Node::Binary(Operator::Multiply, _)) => {
            count.operands.iter().any(|factor| is_multiple(factor, size))
        }
        (_, Node::Binary(Operator::Shl, _)) => {
            count.operands[1].value().map_or(false, |bits| (1 << (bits & 31)) % size == 0)
        }
        _ => size == 1,
    }
}
