//! `game` with no subcommand: sets up a sitting and picks its display.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::rules::RuleFlags;
use super::values;
use crate::display::screen::{self, Animation};
use crate::display::{json, plain};
use crate::failure::{Failure, warn};
use crate::input::TypedCards;
use crate::sitting::Sitting;
use crate::store::{Destination, IfSaved};
use crate::table::{Credits, Seed, Shoe, Table};
use crate::words::statistics::summary;
use crate::words::{Charset, saving};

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

    /// Keep the table in this file [default: in your data folder, except in practice]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Load nothing and save nothing
    #[arg(long, conflicts_with = "save")]
    no_save: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let mut sitting = Sitting::open(self.new_table()?, self.if_saved(), self.place())
            .map_err(Failure::Save)?;
        let charset = if self.ascii { Charset::Ascii } else { Charset::of_locale() };
        if self.json {
            json::run(&mut sitting, charset)?;
        } else if self.plain || !screen::is_available() {
            plain::run(&mut sitting, charset)?;
        } else {
            let animation = if self.no_animation { Animation::Off } else { Animation::On };
            screen::run(&mut sitting, charset, animation)?;
        }
        // The terminal may be gone by now, and that is no failure.
        if !self.json {
            let _ = writeln!(io::stdout(), "{}", summary(&sitting));
        }
        for notice in sitting.notices().filter(|notice| notice.trouble.stops_saving()) {
            warn(&charset.fit_text(&saving::farewell(&notice)));
        }
        Ok(())
    }

    fn if_saved(&self) -> IfSaved {
        let is_described = self.seed.is_some() || self.stack.is_some() || self.credits.is_some();
        if is_described { IfSaved::Refuse } else { IfSaved::Resume }
    }

    fn place(&self) -> Destination {
        let is_practice = self.json || self.if_saved() == IfSaved::Refuse;
        match &self.save {
            Some(path) => Destination::File(path.clone()),
            None if self.no_save || is_practice => Destination::Nowhere,
            None => Destination::DataFolder,
        }
    }

    fn new_table(&self) -> Result<Table, Failure> {
        let rules = self.rules.rules();
        let stack = self.stack.clone().unwrap_or_default().pick(rules.decks);
        let stack = stack.map_err(|error| Failure::Usage(format!("--stack has {error}")))?;
        let shoe = Shoe::new(rules.decks, self.seed.unwrap_or_else(Seed::random), &stack);
        Ok(Table::new(rules, shoe, self.credits.unwrap_or(USUAL_CREDITS)))
    }
}
