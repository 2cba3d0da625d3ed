//! A hand as typed: its cards, or only its total.

use std::str::FromStr;

use super::TypedCards;
use crate::strategy::Row;
use crate::table::{Decks, Pile, Rank, TWENTY_ONE, score_of};

#[derive(Clone, Debug)]
pub enum TypedHand {
    Cards(TypedCards),
    Total(Row),
}

impl FromStr for TypedHand {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let typed = typed.trim();
        let lower_case = typed.to_ascii_lowercase();
        let after =
            |word| lower_case.strip_prefix(word)?.trim_start_matches([' ', '-']).parse().ok();
        let total = after("hard").map(Row::Hard).or(after("soft").map(Row::Soft));
        match (total, typed.parse()) {
            (Some(total), _) => Ok(Self::Total(total)),
            (_, Ok(number @ 4..=10)) => Err(format!(
                "{number} could be one card or a total: give at least two cards, or \"hard {number}\""
            )),
            (_, Ok(number @ 11..=TWENTY_ONE)) => Ok(Self::Total(Row::Hard(number))),
            _ => typed.parse().map(Self::Cards).map_err(|error| error.to_string()),
        }
    }
}

/// The row of the chart that a hand or a total belongs to. Here a bare `9` can only be a total.
pub fn row(typed: &str) -> Option<Row> {
    let row = match typed.parse().map(Row::Hard).map(TypedHand::Total).or_else(|_| typed.parse()) {
        Ok(TypedHand::Total(row)) if Row::all().any(|known| known == row) => row,
        _ => {
            let cards = typed.parse::<TypedCards>().ok()?.pick(Decks::MOST).ok()?;
            match cards[..] {
                [first, second] if first.rank() == second.rank() => Row::Pair(first.rank()),
                [_, _, ..] => Row::by_total(score_of(&cards)),
                _ => return None,
            }
        }
    };
    Row::all().find(|&known| known == row)
}

/// The two cards most likely to make a total, from `shoe`.
pub fn likeliest_cards(total: Row, shoe: Pile) -> Option<[Rank; 2]> {
    let ways = |&[high, low]: &[Rank; 2]| match shoe.count(high) {
        count if high == low => count * count.saturating_sub(1) / 2,
        count => count * shoe.count(low),
    };
    let makes_total = |[high, low]: &[Rank; 2]| {
        let is_in_order = high.score().total() >= low.score().total();
        is_in_order && Row::by_total(low.added_to(high.score())) == total
    };
    Rank::every_two().filter(makes_total).max_by_key(ways).filter(|cards| ways(cards) > 0)
}
