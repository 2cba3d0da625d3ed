//! A hand as typed: its cards, or only its total.

use std::str::FromStr;

use cards::Card;

use super::TypedCards;
use crate::table::{Decks, Rank, TWENTY_ONE, all_cards};

#[derive(Clone, Debug)]
pub enum TypedHand {
    Cards(TypedCards),
    Total(Total),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Hard(u32),
    Soft(u32),
}

impl FromStr for TypedHand {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let lower_case = typed.to_ascii_lowercase();
        let after =
            |word| lower_case.strip_prefix(word)?.trim_start_matches([' ', '-']).parse().ok();
        let total = after("hard").map(Total::Hard).or(after("soft").map(Total::Soft));
        match (total, typed.parse()) {
            (Some(total), _) => Ok(Self::Total(total)),
            (_, Ok(number @ 4..=10)) => Err(format!(
                "{number} could be one card or a total: give at least two cards, or \"hard {number}\""
            )),
            (_, Ok(number @ 11..=TWENTY_ONE)) => Ok(Self::Total(Total::Hard(number))),
            _ => typed.parse().map(Self::Cards).map_err(|error| error.to_string()),
        }
    }
}

/// The two cards most likely to make `total`, from the decks without the cards that are `out`.
pub fn likeliest_cards(total: Total, decks: Decks, out: &[&dyn Card]) -> Option<[Rank; 2]> {
    let count =
        |cards: &[&dyn Card], rank| cards.iter().filter(|&&it| Rank::of(it) == rank).count();
    let left = |rank| count(&all_cards(decks), rank) - count(out, rank);
    let ways = |&[high, low]: &[Rank; 2]| {
        if high == low {
            left(high) * left(low).saturating_sub(1) / 2
        } else {
            left(high) * left(low)
        }
    };
    let makes_total = |[high, low]: &[Rank; 2]| {
        let score = high.score().plus(low.card());
        let made = if score.is_soft() { Total::Soft } else { Total::Hard };
        made(score.total()) == total && high.score().total() >= low.score().total()
    };
    let pairs = Rank::ALL.into_iter().flat_map(|high| Rank::ALL.map(|low| [high, low]));
    pairs.filter(makes_total).max_by_key(ways).filter(|cards| ways(cards) > 0)
}
