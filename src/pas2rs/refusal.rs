//! Why a program is not ported.

#[derive(Clone, Copy, Default)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

pub struct Refusal {
    pub position: Position,
    pub cause: String,
}

pub type Result<T> = std::result::Result<T, Refusal>;

pub fn refuse<T>(position: Position, cause: impl Into<String>) -> Result<T> {
    Err(Refusal { position, cause: cause.into() })
}
