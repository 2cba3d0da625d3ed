//! What a table costs, from the exact odds of every deal off the top of a full shoe.

use super::odds::Odds;
use super::{Book, Position};
use crate::table::{Credits, Pile, Rank, Rules};

/// The average loss of a round, in initial bets.
///
/// The first move is the book's. Later ones are the best for the very cards held, which flatters
/// the book by up to 0.0003 with one deck, and by less with more.
pub fn house_edge(rules: Rules) -> f64 {
    let (book, full) = (Book::new(rules), Pile::shoe(rules.decks));
    let natural_pays = rules.natural_pays.on(Credits::whole(1)).to_f64();

    let against = |upcard: Rank| {
        let (mut odds, shoe) = (Odds::new(rules, upcard), full.without(upcard));
        let weighed = Rank::every_two().map(|hand @ [first, second]| {
            let rest = shoe.without(first).without(second);
            let natural = upcard.partner_in_natural().map_or(0.0, |hole| rest.chance_of(hole));
            let gain = match Position::described(rules, &hand, upcard, &[]) {
                // Only a natural is no position.
                Err(_) => (1.0 - natural) * natural_pays,
                Ok(position) => {
                    let played = odds.gain(book.choose(position.decision), &position);
                    if rules.dealer_peeks() { (1.0 - natural) * played - natural } else { played }
                }
            };
            shoe.chance_of_two(hand) * gain
        });
        weighed.sum::<f64>()
    };
    -full.draws().map(|(upcard, chance)| chance * against(upcard)).sum::<f64>()
}
