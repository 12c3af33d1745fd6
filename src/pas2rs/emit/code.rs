//! A piece of Rust: its text, where a line may be broken in it, and how tightly it binds.

pub const WIDTH: usize = 100;

/// Rust's, from the loosest to the tightest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Precedence {
    Range,
    Or,
    And,
    Comparison,
    Bits,
    Sum,
    Product,
    Cast,
    Unary,
    Atom,
}

#[derive(Clone)]
enum Part {
    Text(String),
    /// A space, or a line end if what follows does not fit.
    Gap,
    Nested(Code),
}

#[derive(Clone)]
pub struct Code {
    parts: Vec<Part>,
    width: usize,
    precedence: Precedence,
    /// Rust would take a `<` after it for the start of the type's arguments.
    ends_in_cast: bool,
}

/// Joins texts and other code.
macro_rules! code {
    ($($part:expr),* $(,)?) => { Code::default()$(.then($part))* };
}

impl Default for Code {
    fn default() -> Code {
        Code { parts: Vec::new(), width: 0, precedence: Precedence::Atom, ends_in_cast: false }
    }
}

impl From<String> for Code {
    fn from(text: String) -> Code {
        Code { width: text.chars().count(), parts: vec![Part::Text(text)], ..Code::default() }
    }
}

impl From<&str> for Code {
    fn from(text: &str) -> Code {
        text.to_string().into()
    }
}

impl Code {
    pub fn then(mut self, next: impl Into<Code>) -> Code {
        let next = next.into();
        self.width += next.width;
        self.parts.push(Part::Nested(next));
        self
    }

    pub fn gap(mut self) -> Code {
        self.width += 1;
        self.parts.push(Part::Gap);
        self
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn binding(self, precedence: Precedence) -> Code {
        Code { precedence, ..self }
    }

    /// In brackets, if it binds less tightly than this.
    pub fn at_least(self, precedence: Precedence) -> Code {
        if self.precedence < precedence {
            code!["(", self, ")"]
        } else {
            self
        }
    }

    pub fn separated(items: impl IntoIterator<Item = Code>) -> Code {
        items
            .into_iter()
            .fold(None, |all: Option<Code>, item| {
                Some(all.map_or(Code::default(), |all| all.then(",").gap()).then(item))
            })
            .unwrap_or_default()
    }

    pub fn call(function: impl Into<Code>, arguments: impl IntoIterator<Item = Code>) -> Code {
        code![function, "(", Code::separated(arguments), ")"]
    }

    pub fn method(self, name: &str, arguments: impl IntoIterator<Item = Code>) -> Code {
        Code::call(code![self.at_least(Precedence::Atom), ".", name], arguments)
    }

    pub fn prefixed(self, sign: &str) -> Code {
        code![sign, self.at_least(Precedence::Unary)].binding(Precedence::Unary)
    }

    pub fn cast(self, ty: &str) -> Code {
        Code {
            ends_in_cast: true,
            ..code![self.at_least(Precedence::Cast), " as ", ty].binding(Precedence::Cast)
        }
    }

    /// Sums within bit operations, and `&&` within `||`, get brackets for the reader.
    pub fn binary(self, sign: &str, right: Code) -> Code {
        use Precedence::*;
        let (precedence, mut on_left, on_right) = match sign {
            "||" => (Or, if self.precedence == And { Comparison } else { Or }, Comparison),
            "&&" => (And, And, Comparison),
            "&" | "|" | "^" | "<<" | ">>" => (Bits, Cast, Cast),
            "+" | "-" => (Sum, Sum, Product),
            "*" | "/" | "%" => (Product, Product, Cast),
            _ => (Comparison, Sum, Sum),
        };
        if self.ends_in_cast && matches!(sign, "<" | "<<") {
            on_left = Atom;
        }
        // A chain of one precedence is broken into lines of one indentation.
        let is_chain = self.precedence == precedence && on_left <= precedence;
        let left = if is_chain { self } else { code![self.at_least(on_left)] };
        let right = right.at_least(on_right);
        Code {
            precedence,
            ends_in_cast: right.ends_in_cast,
            ..left.gap().then(code![sign, " ", right])
        }
    }

    /// Adds it to the text, whose last line has this indentation. `after` is the width of what has
    /// to follow on the same line.
    pub fn print(&self, text: &mut Printed, after: usize) {
        let indentation = text.indentation + 4;
        let mut rest_of_word = vec![after; self.parts.len() + 1];
        for (at, part) in self.parts.iter().enumerate().rev() {
            rest_of_word[at] = match part {
                Part::Gap => 0,
                Part::Text(own) => own.len() + rest_of_word[at + 1],
                Part::Nested(inner) => inner.width + rest_of_word[at + 1],
            };
        }
        for (part, &following) in self.parts.iter().zip(&rest_of_word[1..]) {
            match part {
                Part::Text(own) => text.push(own),
                Part::Nested(inner) => inner.print(text, following.min(WIDTH / 8)),
                Part::Gap
                    if text.column + 1 + following > WIDTH && text.column > indentation + 8 =>
                {
                    text.start_line(indentation)
                }
                Part::Gap => text.push(" "),
            }
        }
    }
}

#[derive(Default)]
pub struct Printed {
    pub text: String,
    column: usize,
    indentation: usize,
}

impl Printed {
    pub fn push(&mut self, text: &str) {
        self.text += text;
        self.column += text.chars().count();
    }

    pub fn start_line(&mut self, indentation: usize) {
        self.text += if self.text.is_empty() { "" } else { "\n" };
        self.text += &" ".repeat(indentation);
        self.column = indentation;
        self.indentation = indentation;
    }
}
