//! What a player is called.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

/// One to sixteen printable characters. It is safe to show, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq)]
pub struct NameError;

impl Name {
    pub const LONGEST: usize = 16;

    /// As much of `text` as makes a name, or else `Guest`.
    pub fn from_any(text: &str) -> Self {
        let printable = text.trim().chars().filter(|&symbol| is_printable(symbol));
        let name = printable.take(Self::LONGEST).collect::<String>().parse();
        name.unwrap_or_else(|_| Self("Guest".to_owned()))
    }

    /// This name, and then the same with 2, 3 and so on at its end.
    pub fn and_numbered(&self) -> impl Iterator<Item = Self> {
        let numbered = (2_u32..).map(|number| {
            let number = number.to_string();
            Self(self.0.chars().take(Self::LONGEST - number.len()).collect::<String>() + &number)
        });
        [self.clone()].into_iter().chain(numbered)
    }

    /// Whether the two differ at most in letter case.
    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_uppercase().to_lowercase() == other.0.to_uppercase().to_lowercase()
    }
}

/// Rust's own table of what can be printed leaves out control codes and invisible formatting.
fn is_printable(symbol: char) -> bool {
    // After a letter, so that an accent counts as printable.
    let text = format!("a{symbol}");
    matches!(symbol, '\\' | '\'' | '"') || text.escape_debug().eq(text.chars())
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let name = typed.trim_matches(' ');
        let is_valid = name.chars().count() <= Self::LONGEST
            && name.width() > 0
            && name.chars().all(is_printable);
        is_valid.then(|| Self(name.to_owned())).ok_or(NameError)
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        text.parse()
    }
}

impl Display for Name {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_and_holds_nothing_that_could_command_a_terminal() {
        for name in ["Ana", "O'Neil \"Jr\"", "Zoe\u{308}", "王小明", "sixteen letters."] {
            assert!(name.parse::<Name>().is_ok(), "{name}");
        }
        for name in ["", "  ", "seventeen letters", "a\x1b[2J", "a\nb", "a\u{9b}", "a\u{202e}b"] {
            assert_eq!(name.parse::<Name>(), Err(NameError), "{name:?}");
        }
    }

    #[test]
    fn a_number_never_makes_a_name_too_long() {
        let second = Name::from_any("abcdefghijklmnopqrs").and_numbered().nth(1).unwrap();
        assert_eq!(second.to_string(), "abcdefghijklmno2");
    }
}
