//! Choosing a table in the game: what can be changed, some tables to start from, and the file that
//! remembers the choice.

mod remembered;

pub use remembered::{recall, remember};

use crate::host::protocol::MatchRounds;
use crate::table::{
    Computers, Decks, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Rules, Setup, Soft17,
};

/// What a shoe has when there is company and nobody has said otherwise.
pub const DECKS_FOR_COMPANY: usize = 6;

/// A match, unless flags say otherwise.
pub const USUAL_ROUNDS: MatchRounds = MatchRounds::of(15);
pub const USUAL_RIVALS: Computers = Computers::of(3);

const CUT_CARD_STOPS: [usize; 11] = [0, 25, 50, 60, 65, 70, 75, 80, 85, 90, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Preset,
    Decks,
    NaturalPays,
    Soft17,
    HoleCard,
    DoubleOn,
    DoubleAfterSplit,
    MaxHands,
    ResplitAces,
    HitSplitAces,
    Surrender,
    Penetration,
    Computers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    American,
    European,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Classic, Self::American, Self::European];

    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules() == *rules)
    }

    pub fn rules(self) -> Rules {
        let shoe = Rules { decks: Decks::of(DECKS_FOR_COMPANY), ..Rules::default() };
        match self {
            Self::Classic => Rules::default(),
            Self::American => Rules { soft_17: Soft17::Hit, ..shoe },
            Self::European => Rules {
                hole_card: HoleCard::None,
                double_on: DoubleOn::NineToEleven,
                max_hands: MaxHands::LEAST,
                surrender: false,
                ..shoe
            },
        }
    }
}

impl Setting {
    pub const ALL: [Self; 13] = [
        Self::Preset,
        Self::Decks,
        Self::NaturalPays,
        Self::Soft17,
        Self::HoleCard,
        Self::DoubleOn,
        Self::DoubleAfterSplit,
        Self::MaxHands,
        Self::ResplitAces,
        Self::HitSplitAces,
        Self::Surrender,
        Self::Penetration,
        Self::Computers,
    ];

    /// Every table that differs from `setup` in this setting alone, but for what it takes to seat
    /// everyone: fewer decks send computer players away, and more of those bring more decks.
    pub fn options(self, setup: Setup) -> Vec<Setup> {
        let Setup { rules, computers } = setup;
        let yes_no = [true, false];
        let all_rules: Vec<Rules> = match self {
            Self::Preset => Preset::ALL.map(Preset::rules).into(),
            Self::Decks => Decks::all().map(|decks| Rules { decks, ..rules }).collect(),
            Self::NaturalPays => Payout::ALL.map(|it| Rules { natural_pays: it, ..rules }).into(),
            Self::Soft17 => {
                [Soft17::Stand, Soft17::Hit].map(|soft_17| Rules { soft_17, ..rules }).into()
            }
            Self::HoleCard => HoleCard::ALL.map(|hole_card| Rules { hole_card, ..rules }).into(),
            Self::DoubleOn => DoubleOn::ALL.map(|double_on| Rules { double_on, ..rules }).into(),
            Self::DoubleAfterSplit => {
                yes_no.map(|double_after_split| Rules { double_after_split, ..rules }).into()
            }
            Self::MaxHands => MaxHands::all().map(|it| Rules { max_hands: it, ..rules }).collect(),
            Self::ResplitAces => yes_no.map(|it| Rules { resplit_aces: it, ..rules }).into(),
            Self::HitSplitAces => yes_no.map(|it| Rules { hit_split_aces: it, ..rules }).into(),
            Self::Surrender => yes_no.map(|surrender| Rules { surrender, ..rules }).into(),
            Self::Penetration => Penetration::all()
                .filter(|it| CUT_CARD_STOPS.contains(&it.get()) || *it == rules.penetration)
                .map(|penetration| Rules { penetration, ..rules })
                .collect(),
            Self::Computers => {
                return Computers::all().map(|count| with_computers(rules, count)).collect();
            }
        };
        let seating = |rules: Rules| Setup {
            rules,
            computers: computers.min(Computers::of(rules.seat_count() - 1)),
        };
        all_rules.into_iter().map(seating).collect()
    }

    /// The option after that of `setup`, going round.
    pub fn next(self, setup: Setup) -> Setup {
        after(setup, self.options(setup))
    }

    pub fn previous(self, setup: Setup) -> Setup {
        after(setup, self.options(setup).into_iter().rev().collect())
    }
}

/// The rules with that company, and with a larger shoe if they need one.
pub fn with_computers(rules: Rules, computers: Computers) -> Setup {
    let larger = Rules { decks: Decks::of(DECKS_FOR_COMPANY), ..rules };
    let as_asked = Setup { rules, computers };
    if as_asked.has_room() { as_asked } else { Setup { rules: larger, computers } }
}

/// The chosen table, with room for friends. The classic one's single deck would seat only one.
pub fn for_friends(Setup { rules, computers }: Setup) -> Setup {
    let rules = if rules == Rules::default() {
        with_computers(rules, Computers::MOST).rules
    } else {
        rules
    };
    Setup { rules, computers: computers.min(Computers::of(rules.seat_count() - 2)) }
}

fn after(setup: Setup, options: Vec<Setup>) -> Setup {
    let place = options.iter().position(|&option| option == setup);
    options[place.map_or(0, |place| (place + 1) % options.len())]
}
