//! What a player is called.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::text::{is_joiner, is_printable, legible};

/// One to sixteen characters, as a reader counts them. It is safe to show, wherever it came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq)]
pub struct NameError;

impl Name {
    pub const LONGEST: usize = 16;
    /// One character may be spelt with any number of marks.
    pub const MOST_BYTES: usize = 512;

    /// As much of `text` as makes a name, or else `Guest`.
    pub fn from_any(text: &str) -> Self {
        let printable: String =
            text.trim().chars().filter(|&symbol| is_printable(symbol)).collect();
        let name: String = printable.graphemes(true).take(Self::LONGEST).collect();
        name.parse().unwrap_or_else(|_| Self("Guest".to_owned()))
    }

    /// This name, and then the same with 2, 3 and so on at its end.
    pub fn and_numbered(&self) -> impl Iterator<Item = Self> {
        let numbered = (2_u32..).map(|number| {
            let shortened = |length| self.0.graphemes(true).take(length).collect::<String>();
            let tries =
                (0..Self::LONGEST).rev().map(|length| format!("{}{number}", shortened(length)));
            tries.flat_map(|name| name.parse()).next().expect("a number alone is a name")
        });
        [self.clone()].into_iter().chain(numbered)
    }

    /// Whether the two differ at most in letter case and joiners.
    pub fn is_like(&self, other: &Self) -> bool {
        let folded = |name: &Self| name.0.replace(is_joiner, "").to_uppercase().to_lowercase();
        folded(self) == folded(other)
    }

    /// Whether it looks like what the table calls the dealer, or oneself.
    pub fn could_mislead(&self) -> bool {
        let visible: String = self.0.chars().filter(|it| it.width() != Some(0)).collect();
        ["you", "dealer"].iter().any(|word| visible.trim().eq_ignore_ascii_case(word))
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        legible(typed, Self::LONGEST, Self::MOST_BYTES).map(Self).ok_or(NameError)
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
    fn a_name_is_counted_as_a_reader_counts_it_and_any_space_is_a_space() {
        for name in
            ["अनुष्का".to_owned(), "علی\u{200c}رضا".to_owned(), "👨\u{200d}👩\u{200d}👧".repeat(16)]
        {
            assert_eq!(name.parse::<Name>().unwrap().to_string(), name);
        }
        assert_eq!("\u{a0}山田\u{3000}花子".parse::<Name>().unwrap().to_string(), "山田 花子");
        for name in ["\u{200d} \u{200d}".to_owned(), format!("e{}", "\u{301}".repeat(300))] {
            assert_eq!(name.parse::<Name>(), Err(NameError));
        }
    }

    #[test]
    fn a_format_character_that_shows_is_kept() {
        for sign in "\u{600}\u{605}\u{6dd}\u{70f}\u{890}\u{891}\u{8e2}\u{110bd}\u{110cd}".chars() {
            let name = format!("{sign}12");
            assert_eq!(name.parse::<Name>().map(|name| name.to_string()).ok(), Some(name));
        }
    }

    #[test]
    fn a_character_that_is_newer_than_the_compiler_is_taken() {
        assert!("Ana\u{1faff}".parse::<Name>().is_ok());
        for hidden in ['\u{ad}', '\u{200b}', '\u{2066}', '\u{feff}', '\u{e0001}', '\u{f8ff}'] {
            assert_eq!(format!("A{hidden}na").parse::<Name>(), Err(NameError), "{hidden:?}");
        }
    }

    #[test]
    fn a_number_never_makes_a_name_too_long() {
        let second = Name::from_any("abcdefghijklmnopqrs").and_numbered().nth(1).unwrap();
        assert_eq!(second.to_string(), "abcdefghijklmno2");
    }
}
