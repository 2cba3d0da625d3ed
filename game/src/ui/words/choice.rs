//! The Rules page.

use crate::player::choice::{Preset, Setting};
use crate::table::notation::Named;
use crate::table::{DoubleOn, HoleCard, Rules, Setup, Soft17};

pub fn label(setting: Setting) -> &'static str {
    match setting {
        Setting::Preset => "Table",
        Setting::Decks => "Decks",
        Setting::NaturalPays => "Blackjack pays",
        Setting::Soft17 => "Soft 17",
        Setting::HoleCard => "Hole card",
        Setting::DoubleOn => "Double on",
        Setting::DoubleAfterSplit => "Double after split",
        Setting::MaxHands => "Most hands",
        Setting::ResplitAces => "Resplit aces",
        Setting::HitSplitAces => "Hit split aces",
        Setting::Surrender => "Surrender",
        Setting::Penetration => "Cut card",
        Setting::Computers => "Computer players",
    }
}

pub fn value(setting: Setting, Setup { rules, computers }: Setup) -> String {
    let yes_or_no = |is_allowed| if is_allowed { "yes" } else { "no" };
    let word = match setting {
        Setting::Decks => return rules.decks.to_string(),
        Setting::MaxHands => return rules.max_hands.to_string(),
        Setting::Penetration => return format!("{}%", rules.penetration),
        Setting::Computers => return computers.to_string(),
        Setting::Preset => match Preset::of(&rules) {
            Some(Preset::Classic) => "classic 1-deck",
            Some(Preset::American) => "American 6-deck",
            Some(Preset::European) => "European",
            None => "your own",
        },
        Setting::NaturalPays => rules.natural_pays.name(),
        Setting::Soft17 if rules.soft_17 == Soft17::Hit => "hits",
        Setting::Soft17 => "stands",
        Setting::HoleCard => match rules.hole_card {
            HoleCard::OriginalBetsOnly => "original bets",
            other => other.name(),
        },
        Setting::DoubleOn => rules.double_on.name(),
        Setting::DoubleAfterSplit => yes_or_no(rules.double_after_split),
        Setting::ResplitAces => yes_or_no(rules.resplit_aces),
        Setting::HitSplitAces => yes_or_no(rules.hit_split_aces),
        Setting::Surrender => yes_or_no(rules.surrender),
    };
    word.to_owned()
}

/// One line on what a setting means as it stands.
pub fn explanation(setting: Setting, rules: &Rules) -> &'static str {
    match setting {
        Setting::Preset => "Fills in every rule below with those of a common table.",
        Setting::Decks => "How many decks are shuffled together. Fewer are better for you.",
        Setting::NaturalPays => "What 21 on your first two cards wins. 3:2 is 15 on a bet of 10.",
        Setting::Soft17 => "Whether the dealer draws to a 17 in which an ace counts 11.",
        Setting::HoleCard => match rules.hole_card {
            HoleCard::Peek => "The dealer checks a face-down card for blackjack before you play.",
            HoleCard::None => "The dealer's second card comes last; blackjack takes every stake.",
            HoleCard::OriginalBetsOnly => {
                "The dealer's second card comes last; blackjack takes only your first bet."
            }
        },
        Setting::DoubleOn if rules.double_on == DoubleOn::Any => "You may double any two cards.",
        Setting::DoubleOn => "You may double only two cards with these totals, and no ace.",
        Setting::DoubleAfterSplit => "Whether a hand that comes from a split may be doubled.",
        Setting::MaxHands => "How many hands you may make by splitting again and again.",
        Setting::ResplitAces => "Whether a split ace that draws another ace may be split again.",
        Setting::HitSplitAces => "Whether a split ace may take more than one card.",
        Setting::Surrender => "Whether you may give up your first two cards for half the bet.",
        Setting::Penetration => {
            "How much of the shoe is dealt before a shuffle. 0% is every round."
        }
        Setting::Computers => "They play the book. A shoe too small to seat them grows to 6 decks.",
    }
}

/// The figure for a table is good to this much, so a smaller one could have either sign.
const ABOUT_EVEN: f64 = 0.0005;

/// What a table costs, given its house edge.
pub fn cost(house_edge: f64) -> String {
    if house_edge.abs() < ABOUT_EVEN {
        return "By the book, you come out about even.".to_owned();
    }
    let share = format!("about {:.2}% of each bet", 100.0 * house_edge.abs());
    let verb = if house_edge < 0.0 { "wins" } else { "costs" };
    format!("By the book, it {verb} you {share}.")
}
