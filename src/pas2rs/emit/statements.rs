//! Statements.

use super::names::{snake_case, Taken};
use super::*;
use crate::passes::results::always_returns;
use crate::types::{Class, LONGINT};

/// A loop or a region that a statement is in.
struct Enclosing {
    region: Option<LabelId>,
    /// The line that opens it, and the label that this has been given.
    line: usize,
    label: Option<String>,
}

/// What leaving a part of the current routine involves.
#[derive(Default)]
pub struct Jumps {
    enclosing: Vec<Enclosing>,
    labels: Taken,
    pub boxed: Vec<VariableId>,
}

impl Emitter<'_> {
    /// With `is_last`, the block's value is the function's.
    pub fn block(&mut self, block: &[Statement], is_last: bool) {
        let last = block.iter().rposition(|statement| !statement.is_comment());
        for (index, statement) in block.iter().enumerate() {
            self.statement(statement, is_last && Some(index) == last);
        }
    }

    fn statement(&mut self, statement: &Statement, is_last: bool) {
        let (parts, blocks) = (&statement.expressions, &statement.blocks);
        let line = match statement.action {
            Action::Comment(ref comment) => return self.lines.comment(comment),
            Action::Assign => self.assignment(&parts[0], &parts[1]),
            Action::Evaluate | Action::Resize => self.operation(&parts[0]).text + ";",
            Action::Let(variable) => self.binding(variable, &parts[0]),
            Action::Transfer(transfer) => self.transfer(transfer, parts),
            Action::If => return self.if_statement(statement, is_last),
            Action::Case => return self.case_statement(statement, is_last),
            Action::While | Action::Repeat | Action::For(_) | Action::Region(..) => {
                return self.loop_statement(statement, &blocks[0])
            }
            Action::Break => self.jump("break", None),
            Action::Continue => self.jump("continue", None),
            Action::Jump(label, is_back) => {
                self.jump(if is_back { "continue" } else { "break" }, Some(label))
            }
            Action::Return => return self.leave(parts.first(), is_last),
            Action::Label(_) | Action::Goto(_) => return,
        };
        self.lines.push(line);
    }

    fn assignment(&mut self, target: &Expression, value: &Expression) -> String {
        let place = self.place(target, true).text;
        if self.checks.shows_leftovers
            && matches!(self.program.types.shape(target.ty), Shape::ShortString(_))
        {
            return format!("store!({}, {});", place, self.uncut_text(value).text);
        }
        format!("{} = {};", place, self.stored(value))
    }

    fn transfer(&mut self, transfer: Transfer, items: &[Expression]) -> String {
        let types = &self.program.types;
        let item = |(index, item): (usize, &Expression)| match types.shape(item.ty) {
            _ if index < usize::from(transfer.has_file)
                || matches!(item.node, Node::Library(_)) && transfer.is_read =>
            {
                self.code(item).text
            }
            _ if transfer.is_read => self.place(item, true).text,
            Shape::Real(_) => self.typed(item).text,
            _ if types.is_string(item.ty) => self.unborrowed_text(item).text,
            _ => self.value(item).text,
        };
        let items: Vec<String> = items.iter().enumerate().map(item).collect();
        let name = if transfer.is_read { "read" } else { "write" };
        let call = format!(
            "{}{}!({})",
            name,
            if transfer.ends_line { "ln" } else { "" },
            items.join(", ")
        );
        if transfer.is_unchecked && self.checks.files[0] {
            return format!("unchecked!({});", call);
        }
        call + ";"
    }

    fn if_statement(&mut self, mut statement: &Statement, is_last: bool) {
        let is_last = is_last && statement.blocks.iter().all(|block| always_returns(block));
        let condition = self.code(&statement.expressions[0]).text;
        self.lines.open(format!("if {} {{", condition));
        loop {
            self.block(&statement.blocks[0], is_last);
            match &statement.blocks[1][..] {
                [] => break,
                [only] | [Statement { action: Action::Comment(Comment::EmptyLine), .. }, only]
                    if only.action == Action::If =>
                {
                    statement = only;
                    let condition = self.code(&only.expressions[0]).text;
                    self.lines.close(format!("}} else if {} {{", condition));
                }
                otherwise => {
                    self.lines.close("} else {");
                    self.block(otherwise, is_last);
                    break;
                }
            }
        }
        self.lines.close("}");
    }

    fn case_statement(&mut self, statement: &Statement, is_last: bool) {
        let selector = self.selector(&statement.expressions[0]);
        self.lines.open(format!("match {} {{", selector));
        for (index, block) in statement.blocks.iter().enumerate() {
            let labels = statement.expressions.get(index + 1);
            let pattern = labels
                .and_then(|labels| self.pattern(&labels.operands))
                .unwrap_or_else(|| "_".into());
            let head = self.lines.list.len();
            self.lines.open(format!("{} => {{", pattern));
            self.block(block, is_last);
            self.lines.close_arm(head);
        }
        self.lines.close("}");
    }

    fn loop_statement(&mut self, statement: &Statement, body: &[Statement]) {
        let parts = &statement.expressions;
        let (head, region) = match statement.action {
            Action::While if parts[0].value() != Some(1) => {
                (format!("while {} {{", self.code(&parts[0]).text), None)
            }
            Action::For(is_downward) => (self.for_head(is_downward, parts), None),
            Action::Region(label, _) => ("loop {".into(), Some(label)),
            _ => ("loop {".into(), None),
        };
        self.jumps.enclosing.push(Enclosing { region, line: self.lines.list.len(), label: None });
        self.lines.open(head);
        self.block(body, false);
        let ends_with_jump = matches!(body.last().map(|last| &last.action), Some(Action::Jump(..)));
        if region.is_some() && !ends_with_jump {
            self.lines.push("break;");
        } else if statement.action == Action::Repeat && parts[0].value() != Some(0) {
            let condition = self.code(&parts[0]).text;
            self.lines.open(format!("if {} {{", condition));
            self.lines.push("break;");
            self.lines.close("}");
        }
        self.lines.close("}");
        self.jumps.enclosing.pop();
    }

    fn for_head(&mut self, is_downward: bool, parts: &[Expression]) -> String {
        let (types, ty) = (&self.program.types, parts[0].ty);
        let counter = self.place(&parts[0], false).text;
        let values = if types.width(ty) == types.width(LONGINT) {
            // `to` cuts its bounds to a longint by itself.
            let [first, last] = [&parts[1], &parts[2]].map(|bound| match bound.node {
                Node::Convert(Conversion::Implicit)
                    if types.width(bound.ty) == types.width(LONGINT)
                        && bound.constant.is_none() =>
                {
                    self.code(&bound.operands[0]).text
                }
                _ => self.code(bound).text,
            });
            format!("{}({}, {})", if is_downward { "downto" } else { "to" }, first, last)
        } else {
            let [first, last] = [&parts[1], &parts[2]].map(|bound| self.code(bound));
            match types.width(ty) {
                None if types.class(ty) == Some(Class::Char) && !is_downward => {
                    format!("{}..={}", first.text, last.text)
                }
                None => format!(
                    "counting({}, {}, {})",
                    first.text,
                    last.text,
                    if is_downward { -1 } else { 1 }
                ),
                Some(width) => {
                    let [first, last] = [first, last].map(|bound| numbers::cast(bound, width).text);
                    format!("counting({}, {}, {})", first, last, if is_downward { -1 } else { 1 })
                }
            }
        };
        format!("for {} in {} {{", counter, values)
    }

    /// To the nearest loop of the Pascal, or to a region. It needs a label unless that is the nearest of all.
    fn jump(&mut self, keyword: &str, region: Option<LabelId>) -> String {
        let Jumps { enclosing, labels, .. } = &mut self.jumps;
        let innermost = enclosing.len().saturating_sub(1);
        match enclosing.iter_mut().enumerate().rfind(|(_, target)| target.region == region) {
            Some((depth, target)) if depth < innermost || region.is_some() => {
                if target.label.is_none() {
                    let name = region
                        .map_or("rounds".into(), |label| snake_case(&self.program.labels[label].0));
                    let label = labels.take(name);
                    self.lines.list[target.line].code.insert_str(0, &format!("'{}: ", label));
                    target.label = Some(label);
                }
                format!("{} '{};", keyword, target.label.as_deref().unwrap_or(""))
            }
            _ => format!("{};", keyword),
        }
    }
}
