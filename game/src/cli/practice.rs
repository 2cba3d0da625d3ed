//! The flags that describe a new table.

use clap::Args;

use super::values;
use crate::host::Contest;
use crate::host::protocol::MatchRounds;
use crate::store::IfSaved;
use crate::table::{Credits, Decks, Seed, Shoe};
use crate::ui::input::TypedCards;
use crate::ui::process::failure::Failure;

const USUAL_CREDITS: Credits = Credits::whole(1000);

#[derive(Args)]
#[command(next_help_heading = "Practice (nothing is loaded or saved without --save)")]
pub struct PracticeFlags {
    /// The same N and the same moves give the same cards
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,

    /// Deal these cards first, as in "AS 9H K 7"
    #[arg(long, value_name = "CARDS")]
    stack: Option<TypedCards>,

    /// Start with N credits [default: 1000]
    #[arg(long, value_name = "N", value_parser = values::credits)]
    credits: Option<Credits>,
}

impl PracticeFlags {
    pub fn are_given(&self) -> bool {
        self.arrange_the_shoe() || self.credits.is_some()
    }

    pub fn arrange_the_shoe(&self) -> bool {
        self.seed.is_some() || self.stack.is_some()
    }

    pub fn if_saved(&self) -> IfSaved {
        if self.are_given() { IfSaved::Refuse } else { IfSaved::Resume }
    }

    pub fn credits(&self) -> Credits {
        self.credits.unwrap_or(USUAL_CREDITS)
    }

    pub fn shoe(&self, decks: Decks) -> Result<Shoe, Failure> {
        let stack = self.stack.clone().unwrap_or_default().pick(decks);
        let stack = stack.map_err(|error| Failure::Usage(format!("--stack has {error}")))?;
        Ok(Shoe::new(decks, self.seed.unwrap_or_else(Seed::random), &stack))
    }

    pub fn contest(&self, rounds: MatchRounds) -> Contest {
        Contest::new(rounds, self.seed.unwrap_or_else(Seed::random).branch())
    }
}
