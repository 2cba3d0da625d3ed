//! The rules in force, at several lengths.

use super::{Named, counted};
use crate::table::{Bet, Rules, Soft17};

/// A short phrase for each rule.
pub fn phrases(rules: &Rules) -> [String; 7] {
    [
        counted(rules.decks.get() as u64, "deck"),
        format!("Blackjack pays {}", rules.natural_pays.name()),
        format!("Dealer {} soft 17", soft_17(rules)),
        format!("{} after split", if rules.double_after_split { "Double" } else { "No double" }),
        format!("Split to {} hands", rules.max_hands.get()),
        if rules.surrender { "Surrender allowed" } else { "No surrender" }.to_owned(),
        match rules.penetration.get() {
            0 => "Shuffle every round".to_owned(),
            percent => format!("Cut card at {percent}%"),
        },
    ]
}

/// The phrases as one line of sentences.
pub fn sentences(rules: &Rules) -> String {
    phrases(rules).join(". ") + "."
}

/// The same sentences on two lines, which fit 80 columns.
pub fn paragraph(rules: &Rules) -> String {
    Vec::from_iter(phrases(rules).chunks(4).map(|some| some.join(". ") + ".")).join("\n")
}

/// The shorthand of card players, most telling first: `6D`, `H17`, `3:2` and so on.
pub fn shorthand(rules: &Rules) -> [String; 6] {
    [
        format!("{}D", rules.decks.get()),
        match rules.soft_17 {
            Soft17::Stand => "S17",
            Soft17::Hit => "H17",
        }
        .to_owned(),
        rules.natural_pays.name().to_owned(),
        if rules.double_after_split { "DAS" } else { "NDAS" }.to_owned(),
        if rules.surrender { "LS" } else { "NS" }.to_owned(),
        format!("SP{}", rules.max_hands.get()),
    ]
}

/// How the game goes, for someone who has never played. A paragraph each.
pub fn explanation(rules: &Rules) -> [String; 3] {
    [
        "Get nearer to 21 than the dealer without going over. Pictures count 10. An ace counts 11 \
         (a soft hand), or 1 if 11 is too much."
            .to_owned(),
        format!(
            "Bet 1 to {}. A win pays 1:1, and blackjack, 21 on the first two cards, pays {}. The \
             dealer draws to 17 and {} soft 17.",
            Bet::MAX,
            rules.natural_pays.name(),
            soft_17(rules),
        ),
        "Insurance is offered under an ace. It costs half the bet, and pays 2:1 if the dealer has \
         blackjack. Split aces get one card each."
            .to_owned(),
    ]
}

fn soft_17(rules: &Rules) -> &'static str {
    match rules.soft_17 {
        Soft17::Stand => "stands on",
        Soft17::Hit => "hits",
    }
}
