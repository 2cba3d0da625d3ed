//! The flags that set a casino's rules.

use clap::Args;

use super::values;
use crate::table::{Decks, MaxHands, Payout, Penetration, Rules, Soft17};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// Decks in the shoe, 1 to 8 [default: 1]
    #[arg(long, value_name = "N", value_parser = values::within::<1, 8>)]
    decks: Option<Decks>,

    /// The dealer hits soft 17
    #[arg(long)]
    h17: bool,

    /// What a natural pays, 3:2 or 6:5 [default: 3:2]
    #[arg(long, value_name = "ODDS", value_parser = values::payout)]
    blackjack_pays: Option<Payout>,

    /// No doubling after a split
    #[arg(long)]
    no_das: bool,

    /// The most hands to split to, 2 to 4 [default: 4]
    #[arg(long, value_name = "N", value_parser = values::within::<2, 4>)]
    max_hands: Option<MaxHands>,

    /// No surrender
    #[arg(long)]
    no_surrender: bool,

    /// Percent of the shoe dealt before a shuffle, 0 to 100 [default: 75]
    #[arg(long, value_name = "N", value_parser = values::penetration)]
    penetration: Option<Penetration>,

    /// The dealer stands on soft 17 [default]
    #[arg(long, conflicts_with = "h17")]
    s17: bool,

    /// Doubling after a split is allowed [default]
    #[arg(long, conflicts_with = "no_das")]
    das: bool,

    /// Surrender is allowed [default]
    #[arg(long, conflicts_with = "no_surrender")]
    surrender: bool,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        let usual = Rules::default();
        Rules {
            decks: self.decks.unwrap_or(usual.decks),
            soft_17: if self.h17 { Soft17::Hit } else { Soft17::Stand },
            natural_pays: self.blackjack_pays.unwrap_or(usual.natural_pays),
            double_after_split: !self.no_das,
            max_hands: self.max_hands.unwrap_or(usual.max_hands),
            surrender: !self.no_surrender,
            penetration: self.penetration.unwrap_or(usual.penetration),
        }
    }
}
