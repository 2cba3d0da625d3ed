//! The rules in force, at several lengths.

use super::counted;
use crate::table::notation::Named;
use crate::table::{DoubleOn, HoleCard, Rules, Setup, Soft17};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    Decks,
    Payout,
    Soft17,
    DoubleAfterSplit,
    MaxHands,
    Surrender,
    CutCard,
    HoleCard,
    DoubleOn,
    ResplitAces,
    HitSplitAces,
}

/// One rule, as each reader wants it.
struct Wording {
    phrase: String,
    /// The flag that asks for it. Unused for the classic table's own.
    flag: String,
}

impl Rule {
    const ALL: [Self; 11] = {
        use Rule::*;
        [
            Decks,
            Payout,
            Soft17,
            DoubleAfterSplit,
            MaxHands,
            Surrender,
            CutCard,
            HoleCard,
            DoubleOn,
            ResplitAces,
            HitSplitAces,
        ]
    };

    /// Whether most players take the classic table's choice for granted.
    fn goes_without_saying(self) -> bool {
        matches!(self, Self::HoleCard | Self::DoubleOn | Self::ResplitAces | Self::HitSplitAces)
    }

    fn differs(self, one: &Rules, other: &Rules) -> bool {
        self.wording(one).flag != self.wording(other).flag
    }

    fn wording(self, rules: &Rules) -> Wording {
        let Rules { decks, max_hands, penetration, .. } = *rules;
        let pays = rules.natural_pays.name();
        let double = rules.double_on.name();
        let [phrase, flag]: [&str; 2] = match self {
            Self::Decks => [&counted(decks.get() as u64, "deck"), &format!("--decks {decks}")],
            Self::Payout => {
                [&format!("Blackjack pays {pays}"), &format!("--blackjack-pays {pays}")]
            }
            Self::Soft17 => match rules.soft_17 {
                Soft17::Stand => ["Dealer stands on soft 17", "--s17"],
                Soft17::Hit => ["Dealer hits soft 17", "--h17"],
            },
            Self::DoubleAfterSplit if rules.double_after_split => ["Double after split", "--das"],
            Self::DoubleAfterSplit => ["No double after split", "--no-das"],
            Self::MaxHands => {
                [&format!("Split to {max_hands} hands"), &format!("--max-hands {max_hands}")]
            }
            Self::Surrender if !rules.surrender => ["No surrender", "--no-surrender"],
            Self::Surrender if rules.dealer_peeks() => ["Surrender allowed", "--surrender"],
            Self::Surrender => ["Early surrender", "--surrender"],
            Self::CutCard if penetration.get() == 0 => ["Shuffle every round", "--penetration 0"],
            Self::CutCard => [
                &format!("Shuffle after {penetration}% is dealt"),
                &format!("--penetration {penetration}"),
            ],
            Self::HoleCard => match rules.hole_card {
                HoleCard::Peek => ["Dealer peeks", "--hole-card peek"],
                HoleCard::None => ["No hole card", "--hole-card none"],
                HoleCard::OriginalBetsOnly => {
                    ["No hole card, original bets only", "--hole-card obo"]
                }
            },
            Self::DoubleOn if rules.double_on == DoubleOn::Any => {
                ["Double any two", "--double any"]
            }
            Self::DoubleOn => [&format!("Double on {double}"), &format!("--double {double}")],
            Self::ResplitAces if rules.resplit_aces => ["Resplit aces", "--resplit-aces"],
            Self::ResplitAces => ["No resplit aces", ""],
            Self::HitSplitAces if rules.hit_split_aces => ["Hit split aces", "--hit-split-aces"],
            Self::HitSplitAces => ["No hit on split aces", ""],
        };
        Wording { phrase: phrase.into(), flag: flag.into() }
    }
}

/// The rules that are `always` named, and any others that differ from the classic table's.
fn named(rules: &Rules, always: fn(Rule) -> bool) -> impl Iterator<Item = Wording> {
    let is_named = move |&rule: &Rule| always(rule) || rule.differs(rules, &Rules::default());
    Rule::ALL.into_iter().filter(is_named).map(|rule| rule.wording(rules))
}

/// A short phrase for each rule worth naming.
pub fn phrases(rules: &Rules) -> Vec<String> {
    named(rules, |rule| !rule.goes_without_saying()).map(|rule| rule.phrase).collect()
}

/// The phrases as one line of sentences.
pub fn sentences(rules: &Rules) -> String {
    phrases(rules).join(". ") + "."
}

/// The same sentences on lines that fit 80 columns.
pub fn paragraph(rules: &Rules) -> String {
    phrases(rules).chunks(4).map(|some| some.join(". ") + ".").collect::<Vec<_>>().join("\n")
}

/// Every rule that the book depends on, as sentences.
pub fn of_the_book(rules: &Rules) -> String {
    let bearing = Rule::ALL.into_iter().filter(|it| !matches!(it, Rule::Payout | Rule::CutCard));
    bearing.map(|rule| rule.wording(rules).phrase).collect::<Vec<_>>().join(". ") + "."
}

pub fn change(from: Setup, to: Setup) -> String {
    format!("The table has changed: {}.", differences(from, to))
}

pub fn coming_change(from: Setup, to: Setup) -> String {
    format!("After any round or match in play: {}.", differences(from, to))
}

fn differences(from: Setup, to: Setup) -> String {
    let changed = Rule::ALL.into_iter().filter(|rule| rule.differs(&from.rules, &to.rules));
    let changed = changed.map(|rule| rule.wording(&to.rules).phrase);
    let company = (from.computers != to.computers)
        .then(|| counted(to.computers.get() as u64, "computer player"));
    changed.chain(company).collect::<Vec<_>>().join(". ")
}

pub fn how_to_keep(earlier: Setup) -> String {
    format!(
        "To keep a table, choose it under Change rules in the menu, or start with {}.",
        flags(earlier)
    )
}

/// The command line for a table. It always names the decks, which sets any chosen table aside.
fn flags(setup: Setup) -> String {
    let company = (setup.computers.get() > 0).then(|| format!("--computers {}", setup.computers));
    let rules = named(&setup.rules, |rule| rule == Rule::Decks).map(|rule| rule.flag);
    rules.chain(company).collect::<Vec<_>>().join(" ")
}
