//! A long run of constants stored into one array becomes a loop over data. As statements, a
//! precomputed table takes rustc a time that is quadratic in its length.

use super::*;

const SHORTEST_TABLE: usize = 100;

/// `array[indexes] := value`, where all but the array are constants.
struct Store<'a> {
    array: &'a Expression,
    indexes: Vec<i32>,
    value: &'a Expression,
}

impl Emitter<'_> {
    /// Whether these two statements can be neighbours in a table.
    pub fn are_of_one_table(&self, first: &Statement, second: &Statement) -> bool {
        let stores = self.store(first).zip(self.store(second));
        stores.is_some_and(|(first, second)| first.array == second.array)
    }

    /// Writes statements that are of one table as a loop, and says whether they were enough for it.
    pub fn table(&mut self, run: &[Statement]) -> bool {
        let stores: Vec<Store> = run.iter().filter_map(|store| self.store(store)).collect();
        if stores.len() < SHORTEST_TABLE {
            return false;
        }
        let mut entries = Vec::new();
        for Store { indexes, value, .. } in &stores {
            let index = match indexes[..] {
                [only] => only.to_string().into(),
                _ => Code::call("", indexes.iter().map(|index| index.to_string().into())),
            };
            entries.push(Code::call("", [index, self.owned(value)]));
        }
        self.lines.open(code!["for &(index, value) in &[", Code::separated(entries), "]"]);
        let array = self.receiver(stores[0].array);
        self.lines.push(code![array, "[index] = value;"]);
        self.lines.close();
        true
    }

    fn store<'a>(&self, statement: &'a Statement) -> Option<Store<'a>> {
        let Statement::Assign { target, value } = statement else { return None };
        let (mut array, mut indexes) = (target, Vec::new());
        while let Node::Index { array: outer, index, .. } = &array.node {
            let is_number = self.types.is_integer(index.ty);
            indexes.insert(0, i32::try_from(index.value().filter(|_| is_number)?).ok()?);
            array = outer;
        }
        let name = self.names.variables.get(&array.as_variable()?)?;
        let is_one_array =
            !indexes.is_empty() && self.layout.axes(self.types, array.ty).0.len() == indexes.len();
        let is_plain = value.constant.is_some() && self.program.is_primitive(value.ty);
        let is_shadowed = name == "index" || name == "value";
        (is_one_array && is_plain && !is_shadowed).then_some(Store { array, indexes, value })
    }
}
