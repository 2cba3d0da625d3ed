//! The rules in force, at several lengths.

use super::counted;
use crate::notation::Named;
use crate::snapshot::Setup;
use crate::table::{DoubleOn, HoleCard, Rules, Soft17};

/// One rule, as each reader wants it.
struct Wording {
    phrase: String,
    /// What card players write.
    shorthand: String,
    /// The flag that asks for it. Unused for the classic table's own.
    flag: String,
}

/// Every table names these first rules of [`wordings`]. The rest it names only if they are unusual.
const ALWAYS_NAMED: usize = 7;

/// The rules that a newcomer needs to know of.
const ESSENTIAL: usize = 2;

/// Of what [`wordings`] gives, the payout and the cut card have no bearing on the book.
const NOT_IN_THE_BOOK: [usize; 2] = [1, 6];

fn wordings(rules: &Rules) -> [Wording; 11] {
    let wording = |phrase: &str, shorthand: &str, flag: &str| Wording {
        phrase: phrase.to_owned(),
        shorthand: shorthand.to_owned(),
        flag: flag.to_owned(),
    };
    let Rules { decks, max_hands, penetration, .. } = *rules;
    let (pays, double) = (rules.natural_pays.name(), rules.double_on.name());
    let cut_card = match penetration.get() {
        0 => "Shuffle every round".to_owned(),
        percent => format!("Cut card at {percent}%"),
    };
    [
        wording(
            &counted(decks.get() as u64, "deck"),
            &format!("{decks}D"),
            &format!("--decks {decks}"),
        ),
        wording(&format!("Blackjack pays {pays}"), pays, &format!("--blackjack-pays {pays}")),
        match rules.soft_17 {
            Soft17::Stand => wording("Dealer stands on soft 17", "S17", "--s17"),
            Soft17::Hit => wording("Dealer hits soft 17", "H17", "--h17"),
        },
        match rules.double_after_split {
            true => wording("Double after split", "DAS", "--das"),
            false => wording("No double after split", "NDAS", "--no-das"),
        },
        wording(
            &format!("Split to {max_hands} hands"),
            &format!("SP{max_hands}"),
            &format!("--max-hands {max_hands}"),
        ),
        match (rules.surrender, rules.dealer_peeks()) {
            (true, true) => wording("Surrender allowed", "LS", "--surrender"),
            (true, false) => wording("Early surrender", "ES", "--surrender"),
            (false, _) => wording("No surrender", "NS", "--no-surrender"),
        },
        wording(&cut_card, "", &format!("--penetration {penetration}")),
        match rules.hole_card {
            HoleCard::Peek => wording("Dealer peeks", "", "--hole-card peek"),
            HoleCard::None => wording("No hole card", "NHC", "--hole-card none"),
            HoleCard::OriginalBetsOnly => {
                wording("No hole card, original bets only", "OBO", "--hole-card obo")
            }
        },
        match rules.double_on {
            DoubleOn::Any => wording("Double any two", "", "--double any"),
            _ => wording(
                &format!("Double on {double}"),
                &format!("D{double}"),
                &format!("--double {double}"),
            ),
        },
        match rules.resplit_aces {
            true => wording("Resplit aces", "RSA", "--resplit-aces"),
            false => wording("No resplit aces", "", ""),
        },
        match rules.hit_split_aces {
            true => wording("Hit split aces", "HSA", "--hit-split-aces"),
            false => wording("No hit on split aces", "", ""),
        },
    ]
}

/// The first `always` rules, and any others that differ from the classic table's.
fn named(rules: &Rules, always: usize) -> impl Iterator<Item = Wording> {
    let beside_classic = wordings(rules).into_iter().zip(wordings(&Rules::default())).enumerate();
    beside_classic
        .filter(move |(place, (own, classic))| *place < always || own.flag != classic.flag)
        .map(|(_, (own, _))| own)
}

/// A short phrase for each rule worth naming.
pub fn phrases(rules: &Rules) -> Vec<String> {
    named(rules, ALWAYS_NAMED).map(|rule| rule.phrase).collect()
}

/// The phrases without the small print, for a newcomer.
pub fn essentials(rules: &Rules) -> Vec<String> {
    named(rules, ESSENTIAL).map(|rule| rule.phrase).collect()
}

/// The phrases as one line of sentences.
pub fn sentences(rules: &Rules) -> String {
    phrases(rules).join(". ") + "."
}

/// The same sentences on lines that fit 80 columns.
pub fn paragraph(rules: &Rules) -> String {
    Vec::from_iter(phrases(rules).chunks(4).map(|some| some.join(". ") + ".")).join("\n")
}

/// Every rule that the book depends on, as sentences.
pub fn of_the_book(rules: &Rules) -> String {
    let all = wordings(rules).into_iter().enumerate();
    let bearing = all.filter(|(place, _)| !NOT_IN_THE_BOOK.contains(place));
    Vec::from_iter(bearing.map(|(_, rule)| rule.phrase)).join(". ") + "."
}

/// The shorthand of card players, most telling first: `6D`, `3:2`, `H17` and so on.
pub fn shorthand(rules: &Rules) -> Vec<String> {
    let mut all = Vec::from_iter(wordings(rules).map(|rule| rule.shorthand));
    all.swap(1, 2);
    all.retain(|shorthand| !shorthand.is_empty());
    all
}

/// What differs between two tables.
pub fn change(from: Setup, to: Setup) -> String {
    let pairs = wordings(&from.rules).into_iter().zip(wordings(&to.rules));
    let changed = pairs.filter(|(old, new)| old.flag != new.flag).map(|(_, new)| new.phrase);
    let company = (from.computers != to.computers)
        .then(|| counted(to.computers.get() as u64, "computer player"));
    let changes = Vec::from_iter(changed.chain(company)).join(". ");
    format!("The table has changed: {changes}.")
}

pub fn how_to_keep(earlier: Setup) -> String {
    format!("To keep a table, choose it under Rules in the menu, or start with {}.", flags(earlier))
}

/// The command line for a table. It always names the decks, which sets any chosen table aside.
fn flags(setup: Setup) -> String {
    let company = (setup.computers.get() > 0).then(|| format!("--computers {}", setup.computers));
    Vec::from_iter(named(&setup.rules, 1).map(|rule| rule.flag).chain(company)).join(" ")
}
