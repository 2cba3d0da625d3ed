//! `game odds`: the coach's advice on a hand met elsewhere.

use clap::Args;

use super::rules::RuleFlags;
use super::{print, print_json};
use crate::coach::{Advice, Position};
use crate::display::json::Hint;
use crate::failure::Failure;
use crate::input::TypedCards;
use crate::words::coach;

#[derive(Args)]
pub struct Odds {
    /// Your cards, as in "8 8". A bare T or 10 is any ten-value card
    #[arg(long, value_name = "CARDS")]
    hand: TypedCards,

    /// The dealer's upcard
    #[arg(long, value_name = "CARD")]
    dealer: TypedCards,

    /// Other cards that are out of the shoe, as in "5 5 K"
    #[arg(long, value_name = "CARDS")]
    seen: Option<TypedCards>,

    /// Answer with one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Odds {
    pub fn run(self) -> Result<(), Failure> {
        let rules = self.rules.rules();
        let lists = [self.hand, self.dealer, self.seen.unwrap_or_default()];
        let [hand, dealer, seen] =
            TypedCards::pick_together(lists.map(TypedCards::with_any_ten), rules.decks).map_err(
                |error| Failure::Usage(format!("this hand is impossible, with {error}")),
            )?;
        let [upcard] = dealer[..] else {
            return Err(Failure::Usage("--dealer takes exactly one card, the upcard".to_owned()));
        };
        let position = Position::described(rules, &hand, upcard, &seen)
            .map_err(|error| Failure::Usage(error.to_string()))?;

        let advice = Advice::on(&position);
        if self.json { print_json(&Hint::of(&advice)) } else { print(&coach::sentences(&advice)) }
    }
}
