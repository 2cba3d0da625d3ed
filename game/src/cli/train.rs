//! `game train`.

use std::io::{self, Write};

use clap::Args;

use super::display::{TextFlags, in_plain_mode, warn_of_unsaved};
use super::rules::{RuleFlags, TableFor};
use super::{values, warn_of_files};
use crate::player::training::{Drill, Notebook, Trainer};
use crate::store::SideFiles;
use crate::table::Seed;
use crate::ui::process::failure::Failure;
use crate::ui::words::training::{drill_name, record};
use crate::ui::{plain, screen};

#[derive(Args)]
pub struct Train {
    /// strategy, count or indices [default: the list of them]
    #[arg(value_parser = values::drill)]
    drill: Option<Drill>,

    #[command(flatten)]
    text: TextFlags,

    /// The same questions for the same answers; nothing is loaded or saved
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,

    /// Load nothing and save nothing
    #[arg(long)]
    no_save: bool,

    #[command(flatten)]
    rules: RuleFlags,
}

impl Train {
    pub fn run(self) -> Result<(), Failure> {
        let is_saved = !self.no_save && self.seed.is_none();
        let mut files = if is_saved { SideFiles::in_data_folder() } else { SideFiles::none() };
        let mut notebook = Notebook::new(files.clone());
        let rules = self.rules.chosen_or_given(None, TableFor::OnePerson, &mut files)?.rules;
        warn_of_files(&files);
        notebook.open()?;

        let mut trainer = Trainer::new(rules, self.seed.unwrap_or_else(Seed::random), notebook);
        let drill = self.drill;
        let charset = self.text.charset();
        let trained = if self.text.wants_screen() {
            trainer = screen::train(trainer, drill, charset)?;
            Ok(())
        } else {
            in_plain_mode(charset, |console| plain::train(&mut trainer, drill, console))
        };
        trainer.notebook.save();
        for drill in drill.map_or(Drill::ALL.into(), |only| vec![only]) {
            // The terminal may be gone by now, and that is no failure.
            let _ = writeln!(io::stdout(), "{}: {}.", drill_name(drill), record(drill, &trainer));
        }
        warn_of_unsaved(trainer.notebook.notices(), charset);
        trained
    }
}
