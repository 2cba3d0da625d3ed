//! Whole numbers as people write them. Nothing is ever read as a different amount.

use std::fmt::{self, Display, Formatter};

/// With three, the point could be marking thousands.
const MOST_DECIMALS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmountError {
    NotANumber,
    Negative,
    Fraction,
    /// `7,5` or `1.000`, which mean different amounts in different countries.
    UnclearSeparator,
    TooLarge,
}

/// East Asian keyboards give a full-width twin of each ASCII character.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        _ => symbol,
    }
}

pub fn narrowed(typed: &str) -> String {
    typed.chars().map(narrow).collect()
}

/// Reads `25`, `+25`, `025`, `$25`, `25.00`, `1,000`, and any mix of those forms.
pub fn whole_number(typed: &str) -> Result<u64, AmountError> {
    scaled(typed, 0)
}

/// Reads a whole number, or one in thousands, millions or billions: `500k`, `10M`, `1.5B`.
pub fn large_number(typed: &str) -> Result<u64, AmountError> {
    let typed = narrowed(typed).trim().to_ascii_uppercase();
    let scales = [('K', 3), ('M', 6), ('B', 9)];
    let lettered =
        scales.iter().find_map(|&(letter, zeros)| Some((typed.strip_suffix(letter)?, zeros)));
    let (number, zeros) = lettered.unwrap_or((&typed, 0));
    scaled(number, zeros)
}

/// Reads a count: `3`, `+3`, `-2`.
pub fn signed_number(typed: &str) -> Option<i32> {
    narrowed(typed).replace(' ', "").replace('−', "-").parse().ok()
}

/// Reads a number of up to two decimals, as so many hundredths.
pub fn hundredths(typed: &str) -> Result<u64, AmountError> {
    scaled(typed, 2)
}

/// Reads a number and moves its point `zeros` places right, which must leave it whole.
fn scaled(typed: &str, zeros: usize) -> Result<u64, AmountError> {
    let typed = narrowed(typed);
    let typed = typed.trim();
    let unsigned = without_any(typed, &["+$", "$+", "+", "$"]);
    let magnitude = without_any(typed, &["-$", "$-", "-"]);
    if magnitude != typed && magnitude.starts_with(|first: char| first.is_ascii_digit()) {
        return Err(AmountError::Negative);
    }

    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let groups: Vec<&str> = whole.split(',').collect();
    if !groups.iter().chain([&fraction]).all(|part| is_digits(part)) {
        return Err(AmountError::NotANumber);
    }
    if fraction.len() > MOST_DECIMALS || !are_thousands(&groups) {
        return Err(AmountError::UnclearSeparator);
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > zeros {
        return Err(AmountError::Fraction);
    }
    format!("{}{fraction:0<zeros$}", groups.concat()).parse().map_err(|_| AmountError::TooLarge)
}

fn without_any<'a>(text: &'a str, prefixes: &[&str]) -> &'a str {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text).trim_start()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the commas between these groups of digits can only mark thousands.
fn are_thousands(groups: &[&str]) -> bool {
    match groups {
        [] | [_] => true,
        [first, rest @ ..] => {
            matches!(first.trim_start_matches('0').len(), 1..=3)
                && rest.iter().all(|group| group.len() == 3)
        }
    }
}

/// Completes a sentence that starts with what was typed.
impl Display for AmountError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotANumber => "is not a number in plain digits",
            Self::Negative => "is negative",
            Self::Fraction => "is not a whole number",
            Self::UnclearSeparator => "has an unclear comma or point",
            Self::TooLarge => "is too large",
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::AmountError::*;
    use super::*;
    use crate::testing::seeded;
    use crate::ui::words::grouped;

    #[test]
    fn everyday_forms_are_taken_and_combine() {
        for typed in [
            "25",
            " 25 ",
            "+25",
            "025",
            "$25",
            "25.00",
            "25.0",
            "+$025.00",
            "$+25",
            "$ 25",
            "２５",
            "＄２５．００",
        ] {
            assert_eq!(whole_number(typed), Ok(25), "{typed}");
        }
        for typed in ["1,000", "$1,000.00", "+01,000", "0001,000"] {
            assert_eq!(whole_number(typed), Ok(1000), "{typed}");
        }
    }

    #[test]
    fn doubtful_forms_are_refused_with_their_cause() {
        let refused = [
            (Negative, &["-5", "-$5", "$-5"][..]),
            (Fraction, &["7.5", "0.01", "1,000.50"]),
            (UnclearSeparator, &["7,5", "1.000", "0,025", "1,00", "1000,000", "25,00"]),
            (NotANumber, &["12abc", "1e3", "", "$", "++5", "1 000", "1,", "0x10", "²⁵", "1.0.0"]),
            (TooLarge, &["123456789012345678901234567890"]),
        ];
        for (cause, forms) in refused {
            for typed in forms {
                assert_eq!(whole_number(typed), Err(cause), "{typed}");
            }
        }
    }

    #[test]
    fn large_numbers_take_a_letter_for_their_zeros() {
        let taken = [
            ("10M", 10_000_000),
            ("1,000,000", 1_000_000),
            (" 500 k", 500_000),
            ("1.25b", 1_250_000_000),
            ("7", 7),
        ];
        for (typed, number) in taken {
            assert_eq!(large_number(typed), Ok(number), "{typed}");
        }
        for typed in ["M", "1.M", "1.500M", "1,5M", "-1M", "1MM", "1e6", "2.5", "99999999999B"] {
            assert!(large_number(typed).is_err(), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn what_the_game_prints_reads_back(number: u64) {
            prop_assert_eq!(whole_number(&grouped(number)), Ok(number));
        }
    }
}
