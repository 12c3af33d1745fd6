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
        let converted = |value: Expression| value.converted(Conversion::Implicit, ty);
        let is_nil = value.constant == Some(Constant::Zero);
        if let (Node::Set { members }, Shape::Open(item) | Shape::Dynamic(item)) =
            (&value.node, types.shape(ty))
        {
            if members.iter().any(|member| matches!(member.node, Node::Range { .. })) {
                return self.fail("a range cannot be an item of an array");
            }
            let items = members.iter().map(|member| self.convert(member.clone(), item));
            return Ok(Expression::new(Node::List { items: items.collect::<Result<_>>()? }, ty));
        }
        match (types.shape(value.ty), types.shape(ty)) {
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
                let is_from_zero = operators::boolean(types.range(index).0 == 0);
                let arguments = vec![self.items(value), is_from_zero];
                let string = Expression::library(Builtin::FromChars, arguments, ANSISTRING);
                self.convert(string, ty)
            }
            (from, _)
                if (types.is_text(value.ty) || from == Shape::StdString) && types.is_string(ty) =>
            {
                let capacity = types.capacity(ty);
                let constant = text_of(&value)
                    .map(|bytes| Constant::Text(bytes.into_iter().take(capacity).collect()));
                Ok(Expression { constant, ..converted(value) })
            }
            (_, Shape::Array { index, .. })
                if types.is_char_array(ty) && types.item(value.ty).is_none() =>
            {
                let count = Expression::ordinal(types.count(index), INT64);
                Ok(Expression::library(Builtin::FromText, vec![self.text(value)?, count], ty))
            }
            (Shape::Set(from), Shape::Set(to))
                if from == NOTHING || types.class(from) == types.class(to) =>
            {
                Ok(Expression { ty, ..value })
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
                if types.item(value.ty).is_some_and(|own| types.are_equal(own, item)) =>
            {
                Ok(self.items(value))
            }
            (_, Shape::Open(item)) if types.are_equal(value.ty, item) => {
                Ok(Expression::new(Node::List { items: vec![value] }, ty))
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

    pub fn integer(&self, value: Expression) -> Result<Expression> {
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
