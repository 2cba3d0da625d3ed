//! `game odds`: the coach's advice on a hand met elsewhere.

use clap::Args;

use super::rules::RuleFlags;
use super::{print, print_json};
use crate::strategy::{Advice, Position};
use crate::table::notation::Named;
use crate::table::{Computers, Pile, PlayingCard};
use crate::ui::input::{TypedCards, TypedHand, likeliest_cards};
use crate::ui::json::OddsReport;
use crate::ui::process::failure::Failure;
use crate::ui::words::{coach, rules};

#[derive(Args)]
pub struct Odds {
    /// Your cards, as in "8 8", or a total, as in 16 or "soft 18"
    #[arg(long, value_name = "CARDS")]
    hand: TypedHand,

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
        let rules = self.rules.for_study(Computers::LEAST)?;
        let (typed_cards, total) = match self.hand {
            TypedHand::Cards(cards) => (cards, None),
            TypedHand::Total(total) => (TypedCards::default(), Some(total)),
        };
        let lists = [typed_cards, self.dealer, self.seen.unwrap_or_default()];
        let [mut hand, dealer, seen] = TypedCards::pick_together(lists, rules.decks)
            .map_err(|error| Failure::Usage(format!("this hand is impossible, with {error}")))?
            .map(|cards| cards.into_iter().map(PlayingCard::rank).collect::<Vec<_>>());
        let [upcard] = dealer[..] else {
            return Err(Failure::Usage("--dealer takes exactly one card, the upcard".to_owned()));
        };
        if let Some(total) = total {
            let shoe =
                seen.iter().copied().fold(Pile::shoe(rules.decks).without(upcard), Pile::without);
            let none = "no two cards of this shoe make that total: name the cards";
            hand = likeliest_cards(total, shoe).ok_or(Failure::Usage(none.to_owned()))?.into();
        }
        let position = Position::described(rules, &hand, upcard, &seen)
            .map_err(|error| Failure::Usage(error.to_string()))?;

        let advice = Advice::on(&position, &[]);
        let chosen = total.map(|_| hand.iter().map(|rank| rank.name()).collect::<Vec<_>>());
        if self.json {
            return print_json(&OddsReport::of(&advice, chosen, &rules));
        }
        let naming = chosen.map(|faces| format!("Your hand is taken as {}.", faces.join(" ")));
        let mut lines = coach::odds(&advice);
        lines.extend(naming);
        lines.push(rules::paragraph(&rules));
        print(&lines)
    }
}
