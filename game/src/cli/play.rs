//! `game` with no subcommand: sets up a sitting and picks its display.

use std::io::{self, IsTerminal};

use clap::Args;

use super::rules::RuleFlags;
use super::values;
use crate::display::screen::{self, Animation};
use crate::display::{is_capable_terminal, json, plain};
use crate::failure::Failure;
use crate::input::TypedCards;
use crate::sitting::Sitting;
use crate::table::{Credits, Seed, Shoe, Table};
use crate::words::Charset;

const USUAL_CREDITS: Credits = Credits::whole(1000);

#[derive(Args)]
pub struct Play {
    /// Lines of text, for screen readers and pipes
    #[arg(long)]
    plain: bool,

    /// The table for programs: a command a line in, a JSON object a line out
    #[arg(long, conflicts_with = "plain")]
    json: bool,

    /// Letters for suits, and nothing outside ASCII
    #[arg(long)]
    ascii: bool,

    /// Cards appear at once
    #[arg(long)]
    no_animation: bool,

    /// Practice: the same N and the same moves give the same cards
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,

    /// Practice: deal these cards first, as in "AS 9H K 7"
    #[arg(long, value_name = "CARDS")]
    stack: Option<TypedCards>,

    /// Practice: start with N credits [default: 1000]
    #[arg(long, value_name = "N", value_parser = values::credits)]
    credits: Option<Credits>,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let mut sitting = Sitting::new(self.new_table()?);
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        if self.json {
            return Ok(json::run(&mut sitting, charset)?);
        }

        if self.plain || !io::stdin().is_terminal() || !is_capable_terminal(&io::stdout()) {
            plain::run(&mut sitting, charset)?;
        } else {
            let animation = if self.no_animation { Animation::Off } else { Animation::On };
            screen::run(&mut sitting, charset, animation)?;
        }
        Ok(())
    }

    fn new_table(&self) -> Result<Table, Failure> {
        let rules = self.rules.rules();
        let stack = self.stack.clone().unwrap_or_default().pick(rules.decks);
        let stack = stack.map_err(|error| Failure::Usage(format!("--stack has {error}")))?;
        let shoe = Shoe::new(rules.decks, self.seed.unwrap_or_else(Seed::random), &stack);
        Ok(Table::new(rules, shoe, self.credits.unwrap_or(USUAL_CREDITS)))
    }
}
