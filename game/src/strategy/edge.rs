//! What a table costs, as the sum of three parts:
//!
//! 1. The exact average loss over every deal from a full shoe.
//! 2. [`FINER_PLAY`] over the number of decks, since the book plays later moves a little worse.
//! 3. The cost of the cut card: the average true count at the start of 400,000 simulated rounds,
//!    times [`PER_TRUE_COUNT`].

use super::odds::Odds;
use super::simulation::average_true_count;
use super::{Book, Position};
use crate::table::{Credits, Pile, Rank, Rules, Setup};

/// What a player gains with one deck by knowing their very cards, which the book goes without.
const FINER_PLAY: f64 = 0.0003;

/// What each point of true count is worth to the player.
const PER_TRUE_COUNT: f64 = 0.005;

/// The average loss of a round by the book, in initial bets.
pub fn house_edge(setup: Setup) -> f64 {
    let Setup { rules, computers } = setup;
    let book = Book::new(rules);
    let off_the_top = -gain_off_the_top(rules, &book) + FINER_PLAY / rules.decks.get() as f64;
    // High cards make short rounds, and so more rounds before the cut card, from what is left.
    // The count shows that after far fewer rounds than the winnings would.
    let cut_card = -PER_TRUE_COUNT * average_true_count(book, computers);
    off_the_top + cut_card
}

/// Over every deal from a full shoe. The first move is the book's, and later ones are the best for
/// the very cards held.
fn gain_off_the_top(rules: Rules, book: &Book) -> f64 {
    let upcards = Pile::shoe(rules.decks).draws();
    upcards.map(|(upcard, chance)| chance * gain_against(upcard, rules, book)).sum()
}

fn gain_against(upcard: Rank, rules: Rules, book: &Book) -> f64 {
    let natural_pays = rules.natural_pays.on(Credits::whole(1)).to_f64();
    let shoe = Pile::shoe(rules.decks).without(upcard);
    let mut odds = Odds::new(rules, upcard);
    let mut total = 0.0;
    for hand @ [first, second] in Rank::every_two() {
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
        total += shoe.chance_of_two(hand) * gain;
    }
    total
}
