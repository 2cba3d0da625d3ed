//! Scores, results and what happened on the way.

use cards::Score;

use super::{Signed, company, rules};
use crate::host::protocol::{Dealer, News, Player, Step};
use crate::table::notation::Named;
use crate::table::{
    Credits, Event, Move, Outcome, SeatNumber, Settlement, TWENTY_ONE, Takings, is_bust,
};

/// `18`, or `soft 18`.
pub fn score(score: Score) -> String {
    let soft = score.is_soft() && score.total() < TWENTY_ONE;
    format!("{}{}", if soft { "soft " } else { "" }, score.total())
}

/// `Dealer shows 6`, `Dealer has 19`, `Dealer busts with 24`.
pub fn dealer(dealer: &Dealer) -> String {
    let shown = dealer.score();
    let total = shown.total();
    match dealer.cards.len() {
        0 => "Dealer".to_owned(),
        1 if shown.is_soft() => "Dealer shows an ace".to_owned(),
        1 => format!("Dealer shows {total}"),
        2 if total == TWENTY_ONE => "Dealer has blackjack".to_owned(),
        _ if is_bust(shown) => format!("Dealer busts with {total}"),
        _ => format!("Dealer has {}", score(shown)),
    }
}

/// `win +25`, `bust -10`, `push`.
pub fn settlement(Settlement { outcome, gain }: Settlement) -> String {
    match outcome {
        Outcome::Push => outcome.name().to_owned(),
        _ if gain == Credits::ZERO => format!("{}, stake back", outcome.name()),
        _ => format!("{} {}", outcome.name(), Signed(gain)),
    }
}

/// The net of one's own round, once it is over, and the parts that insurance makes it of.
pub fn result(own: &Player) -> Option<String> {
    let Takings { net, from_insurance } = own.takings?;
    let total = match net {
        Credits::ZERO => "You break even".to_owned(),
        _ if net > Credits::ZERO => format!("You win {net}"),
        _ => format!("You lose {}", -net),
    };
    if own.insurance == Credits::ZERO {
        return Some(format!("{total}."));
    }
    let hands = if own.hands.len() == 1 { "hand" } else { "hands" };
    let played = Signed(net - from_insurance);
    let insured = Signed(from_insurance);
    Some(format!("{total} in all: {hands} {played}, insurance {insured}."))
}

/// `hits`, `declines insurance`.
pub fn does(choice: Move) -> String {
    match choice {
        Move::Decline => "declines insurance".to_owned(),
        _ => format!("{}s", choice.name()),
    }
}

/// What the cards on the table would not tell of a step.
pub fn news(step: &Step, own_seat: SeatNumber) -> Option<String> {
    let own = step.seen_from(own_seat).own();
    let told = match step.news {
        News::Table(Event::Peeked) if own.insurance > Credits::ZERO => {
            "No dealer blackjack: insurance is lost."
        }
        News::Table(Event::Peeked) => "Dealer peeks: no blackjack.",
        News::Table(Event::ShuffledDiscards) => "The shoe ran out. The discards are shuffled.",
        News::Table(Event::ShuffledShoe) => "The shoe is shuffled.",
        News::PlayedOut => "The rest of the match is played at once.",
        News::Rematch => "A rematch: everyone starts level.",
        News::SetupChanged { from } => {
            return Some(rules::change(from, step.table.setup()));
        }
        _ => return company::news(step, own_seat),
    };
    Some(told.to_owned())
}
