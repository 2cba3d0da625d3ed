//! The game explained to someone who has never played.

use crate::host::protocol::{PublicTable, Scoreboard};
use crate::player::journal::Lesson;
use crate::table::notation::Named;
use crate::table::{Rules, Soft17};

pub const AIM: &str = "Get nearer to 21 than the dealer, without going over.";

pub fn lesson(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Insurance => {
            "Insurance is a side bet that the dealer has blackjack. It seldom pays."
        }
        Lesson::Split => "A pair may be split into two hands, for a second bet.",
        Lesson::SoftHand => "A soft hand: its ace counts 11 or 1, so one card cannot bust it.",
        Lesson::Double => "You may double: twice the bet, for exactly one more card.",
    }
}

/// A paragraph each.
pub fn how_to_play(table: &PublicTable) -> Vec<String> {
    let rules = &table.rules;
    let least = table.min_bet();
    let most = table.bet_limit();
    let soft_17 = if rules.soft_17 == Soft17::Hit { "hits" } else { "stands on" };
    let play = [
        format!("{AIM} Pictures count 10, and an ace 11 or 1. Hit to take a card, or stand."),
        format!(
            "The dealer then draws to 17, and {soft_17} soft 17. Bet {least} to {most}: a win pays 1:1."
        ),
    ];
    table.scoreboard.iter().map(how_a_match_goes).chain(play).collect()
}

fn how_a_match_goes(board: &Scoreboard) -> String {
    format!(
        "In this match everyone starts with {} credits, and whoever has the most after round {} \
         wins. Bets are secret until the deal. With under {} credits you are out. The hint goes by \
         credits, and not by who is ahead.",
        Scoreboard::CREDITS,
        board.rounds,
        Scoreboard::MIN_BET
    )
}

/// Each word with its meaning.
pub fn glossary(rules: &Rules) -> [(&'static str, String); 8] {
    let peek = if rules.dealer_peeks() {
        "Under an ace or a ten, the dealer checks for a natural before play."
    } else {
        "Not here: the dealer's second card comes after you have played."
    };
    [
        ("Bust", "Over 21. You lose, whatever the dealer gets.".to_owned()),
        ("Push", "A tie. Your bet comes back.".to_owned()),
        (
            "Natural",
            format!("Blackjack: 21 on the first two cards. It pays {}.", rules.natural_pays.name()),
        ),
        ("Soft", "A hand whose ace counts 11, so that one card cannot bust it.".to_owned()),
        ("Shoe", "The cards that are still to be dealt.".to_owned()),
        ("The book", "The usual best move for each hand, also called basic strategy.".to_owned()),
        ("Peek", peek.to_owned()),
        (
            "Insurance",
            "A side bet of half your stake that the dealer has blackjack. It pays 2:1.".to_owned(),
        ),
    ]
}
