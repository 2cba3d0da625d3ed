//! What a key press means, whatever the terminal sent.

use crate::ui::input::narrow;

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
    Home,
    End,
    PageUp,
    PageDown,
    Delete,
    /// Ctrl-U.
    EraseToStart,
    /// Ctrl-K.
    EraseToEnd,
    /// Ctrl-W.
    EraseWord,
    Help,
    Tab,
    /// Arrives whole, so that its letters are never taken for moves.
    Paste(String),
    /// More was pasted than any field can take.
    LongPaste,
    Other,
}

/// The key has no meaning where it was pressed.
pub struct UnusedKey;

impl Key {
    /// The symbol typed, as a capital: keys work in either case.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Symbol(symbol) => Some(narrow(*symbol).to_ascii_uppercase()),
            _ => None,
        }
    }

    /// Esc, or Q, which does the same.
    pub fn goes_back(&self) -> bool {
        *self == Self::Back || self.letter() == Some('Q')
    }

    /// F1, or a key for terminals that keep F1 to themselves.
    pub fn asks_for_help(&self) -> bool {
        *self == Self::Help || matches!(self.letter(), Some('?' | 'I'))
    }

    /// What to say if this is what a French or Belgian keyboard has under a digit.
    pub fn needs_shift(&self) -> Option<String> {
        let Self::Symbol(symbol) = self else { return None };
        let digit = ["à", "&", "é", "\"", "'", "(", "-§", "è", "_!", "ç"]
            .iter()
            .position(|key| key.contains(*symbol))?;
        Some(format!("On AZERTY, the digit {digit} needs Shift."))
    }

    /// What to say when the key has no meaning where it was pressed.
    pub fn does_nothing(&self) -> String {
        if let Some(advice) = self.needs_shift() {
            return advice;
        }
        match (self, self.letter()) {
            (Self::LongPaste, _) => "The paste was ignored: it is too long.".to_owned(),
            (Self::Paste(_), _) => "The paste was ignored: nothing here takes text.".to_owned(),
            (_, Some(letter)) if letter.is_alphabetic() && !is_latin(letter) => {
                "The keys are Latin letters, A to Z.".to_owned()
            }
            (_, Some(letter)) if letter.is_ascii_graphic() => {
                format!("{letter} does nothing here.")
            }
            _ => "That key does nothing here.".to_owned(),
        }
    }
}

/// Greek comes right after the Latin letters and their accents.
fn is_latin(letter: char) -> bool {
    letter < '\u{370}'
}
