//! What can be assigned to what, and casts.

use super::*;

/// The bytes of a constant string or character.
pub fn text_of(value: &Expression) -> Option<Vec<u8>> {
    match &value.constant {
        Some(Constant::Text(bytes)) => Some(bytes.clone()),
        Some(Constant::Ordinal(code)) => Some(vec![*code as u8]),
        _ => None,
    }
}

impl Parser {
    pub fn convert(&mut self, value: Expression, ty: TypeId) -> Result<Expression> {
        let types = self.types();
        let converted = |value: Expression| {
            Expression::new(Node::Convert(Conversion::Implicit), vec![value], ty)
        };
        let is_nil = value.constant == Some(Constant::Nil);
        match (types.shape(value.ty), types.shape(ty)) {
            (_, Shape::Open(item) | Shape::Dynamic(item)) if value.node == Node::Set => {
                if value.operands.iter().any(|member| member.node == Node::Range) {
                    return self.fail("a range cannot be an item of an array");
                }
                let items = value.operands.into_iter().map(|member| self.convert(member, item));
                Ok(Expression::new(Node::List, items.collect::<Result<_>>()?, ty))
            }
            (Shape::Nothing, _) => self.mismatch(&types.describe(ty), &value),
            (Shape::Pointer(_), Shape::Pointer(_) | Shape::Dynamic(_)) if is_nil => {
                Ok(Expression { ty, ..value })
            }
            (Shape::Pointer(_), Shape::Routine(_)) if is_nil => Ok(Expression::ordinal(0, ty)),
            (Shape::Ordinal(from), Shape::Ordinal(to)) if from.class == to.class => match value
                .value()
            {
                Some(constant)
                    if self.switches().range_checks && !(to.low..=to.high).contains(&constant) =>
                {
                    self.fail(format!("{} is outside {}..{}", constant, to.low, to.high))
                }
                _ => Ok(self.to_ordinal(value, ty, false)),
            },
            (Shape::Real(_), Shape::Real(_)) => self.to_real(value, ty),
            (_, Shape::Real(_)) if types.is_integer(value.ty) => self.to_real(value, ty),
            _ if types.are_equal(value.ty, ty) => Ok(value),
            (Shape::Array { index, .. }, _)
                if types.is_char_array(value.ty) && types.is_string(ty) =>
            {
                let text = format!("from_chars(&{{r}}, {})", types.range(index).0 == 0);
                let string = Expression::library(&text, vec![self.items(value)], ANSISTRING);
                self.convert(string, ty)
            }
            _ if types.is_text(value.ty) && types.is_string(ty) => {
                let capacity = if let Shape::ShortString(capacity) = types.shape(ty) {
                    capacity
                } else {
                    usize::MAX
                };
                let constant = text_of(&value)
                    .map(|bytes| Constant::Text(bytes.into_iter().take(capacity).collect()));
                Ok(Expression { constant, ..converted(value) })
            }
            (Shape::Set(from), Shape::Set(to))
                if from == NOTHING || types.class(from) == types.class(to) =>
            {
                Ok(if value.node == Node::Set {
                    Expression { ty, ..value }
                } else {
                    converted(value)
                })
            }
            (Shape::Pointer(_), Shape::Pointer(_))
                if types.same(value.ty) == POINTER || types.same(ty) == POINTER =>
            {
                let targets = [value.ty, ty]
                    .map(|pointer| types.same(types.target(pointer).unwrap_or(NOTHING)));
                let position = self.previous().position;
                self.untyped_targets.extend(targets.map(|target| (target, position)));
                Ok(converted(value))
            }
            (_, Shape::Open(item))
                if types.item(value.ty).map_or(false, |own| types.are_equal(own, item)) =>
            {
                Ok(self.items(value))
            }
            (_, Shape::Open(item)) if types.are_equal(value.ty, item) => {
                Ok(Expression::new(Node::List, vec![value], ty))
            }
            _ => match self.conversion_operator(value.ty, ty) {
                Some(routine) => self.call(&[routine], vec![value]),
                None => self.mismatch(&types.describe(ty), &value),
            },
        }
    }

    /// cast = type "(" expression ")"
    pub fn cast(&mut self, value: Expression, ty: TypeId) -> Result<Expression> {
        let types = self.types();
        match (types.shape(value.ty), types.shape(ty)) {
            (Shape::Ordinal(_), Shape::Ordinal(_)) => Ok(self.to_ordinal(value, ty, true)),
            // Borland's modes would take the integer's bits for the real's.
            (Shape::Ordinal(_), Shape::Real(_)) if self.mode.is_borland() => {
                self.unported("a cast from an integer to a real")
            }
            _ => self.convert(value, ty).or_else(|_| self.unported("a cast between these types")),
        }
    }

    pub fn integer(&mut self, value: Expression) -> Result<Expression> {
        if !self.types().is_integer(value.ty) {
            return self.mismatch("an integer", &value);
        }
        Ok(value)
    }

    /// Anything that can stand for a string, without being cut.
    pub fn text(&mut self, value: Expression) -> Result<Expression> {
        if self.types().is_string(value.ty) {
            return Ok(value);
        }
        self.convert(value, ANSISTRING)
    }

    pub fn string_variable(&self, place: Expression) -> Result<Expression> {
        self.check_variable(&place)?;
        if !self.types().is_string(place.ty) {
            return self.mismatch("a string variable", &place);
        }
        Ok(place)
    }
}
