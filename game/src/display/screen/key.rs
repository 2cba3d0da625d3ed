//! What a key press means, whatever the terminal sent.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Symbol(char),
    Confirm,
    Back,
    Erase,
    Up,
    Down,
    Left,
    Right,
    Help,
    Statistics,
    /// Arrives whole, so that its letters are never taken for moves.
    Paste(String),
    Other,
}

impl Key {
    /// The symbol typed, as a capital: keys work in either case.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Symbol(symbol) => Some(symbol.to_ascii_uppercase()),
            _ => None,
        }
    }
}
