//! Scores, results and what happened on the way.

use cards::Score;

use super::{Named, Signed};
use crate::table::{Credits, Event, Outcome, Settlement, TWENTY_ONE, View};

/// `18`, or `soft 18`.
pub fn score(score: Score) -> String {
    let soft = score.is_soft() && score.total() < TWENTY_ONE;
    format!("{}{}", if soft { "soft " } else { "" }, score.total())
}

/// `Dealer shows 6`, `Dealer has 19`, `Dealer busts with 24`.
pub fn dealer(view: View, shown: Score) -> String {
    let total = shown.total();
    match view.dealer_cards().len() {
        0 => "Dealer".to_owned(),
        1 if shown.is_soft() => "Dealer shows an ace".to_owned(),
        1 => format!("Dealer shows {total}"),
        2 if total == TWENTY_ONE => "Dealer has blackjack".to_owned(),
        _ if total > TWENTY_ONE => format!("Dealer busts with {total}"),
        _ => format!("Dealer has {}", score(shown)),
    }
}

/// `win +25`, `bust -10`, `push`.
pub fn settlement(Settlement { outcome, gain }: Settlement) -> String {
    match outcome {
        Outcome::Push => outcome.name().to_owned(),
        _ => format!("{} {}", outcome.name(), Signed(gain)),
    }
}

/// The net of a round that is over, and the part that insurance had in it.
pub fn result(view: View) -> Option<String> {
    let net = match view.net()? {
        Credits::ZERO => "You break even".to_owned(),
        net if net > Credits::ZERO => format!("You win {net}"),
        net => format!("You lose {}", -net),
    };
    Some(match view.insurance_gain() {
        Some(gain) => format!("{net}, with insurance {}.", Signed(gain)),
        None => format!("{net}."),
    })
}

/// What the cards on the table would not tell of an event.
pub fn news(event: Event, view: View) -> Option<&'static str> {
    match event {
        Event::Peeked if view.insurance() > Credits::ZERO => {
            Some("The dealer has no blackjack. Insurance is lost.")
        }
        Event::Peeked => Some("The dealer peeks: no blackjack."),
        Event::ShuffledDiscards => Some("The shoe ran out. The discards are shuffled."),
        Event::ShuffledShoe => Some("The shoe is shuffled."),
        _ => None,
    }
}

pub fn reset_question(view: View) -> String {
    format!("Reset your credits from {} to {}?", view.credits(), view.starting_credits())
}
