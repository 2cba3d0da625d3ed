//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::input::TypedCards;
use crate::sitting::Sitting;
use crate::store::{Destination, IfSaved};
use crate::table::*;

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

/// A table that deals `stack` first: player, hole card, player, upcard, and so on.
pub fn stacked(rules: Rules, credits: i64, stack: &str) -> Table {
    let stack = stack.parse::<TypedCards>().unwrap().pick(rules.decks).unwrap();
    Table::new(rules, Shoe::new(rules.decks, Seed(1), &stack), Credits::whole(credits))
}

pub fn unsaved(table: Table) -> Sitting {
    Sitting::open(table, IfSaved::Resume, Destination::Nowhere).unwrap()
}

pub fn with_decks(decks: usize) -> Rules {
    Rules { decks: Decks::new(decks).unwrap(), ..Rules::default() }
}

prop_compose! {
    /// Leans to one deck dealt to the end, and to few credits, where the rare cases are.
    pub fn any_table()(
        decks in prop_oneof![3 => Just(1), 1 => 1..=8usize],
        penetration in prop_oneof![Just(100), 0..=100usize],
        max_hands in 2..=4usize,
        [h17, six_to_five, double_after_split, surrender] in any::<[bool; 4]>(),
        credits in prop_oneof![1..60i64, Just(1000)],
        seed in any::<u64>(),
    ) -> Table {
        let rules = Rules {
            soft_17: if h17 { Soft17::Hit } else { Soft17::Stand },
            natural_pays: if six_to_five { Payout::SixToFive } else { Payout::ThreeToTwo },
            double_after_split,
            max_hands: MaxHands::new(max_hands).unwrap(),
            surrender,
            penetration: Penetration::new(penetration).unwrap(),
            ..with_decks(decks)
        };
        Table::new(rules, Shoe::new(rules.decks, Seed(seed), &[]), Credits::whole(credits))
    }
}

/// Picks one of whatever commands are allowed at the time.
#[derive(Clone, Copy, Debug)]
pub struct Wish(usize);

impl Wish {
    pub fn command(self, view: View) -> Command {
        let moves = Vec::from_iter(view.moves());
        match view.max_bet() {
            Ok(most) if self.0 > 0 => {
                Command::Bet(most.min(Bet::new(self.0 as u64 % 25 + 1).unwrap()))
            }
            _ if moves.is_empty() => Command::Reset,
            _ if view.allows(Move::Split) && self.0 > 20 => Command::Play(Move::Split),
            _ => Command::Play(moves[self.0 % moves.len()]),
        }
    }
}

pub fn any_wishes() -> impl Strategy<Value = Vec<Wish>> {
    prop::collection::vec((0..100usize).prop_map(Wish), 0..120)
}
