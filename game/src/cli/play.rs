//! `game` with no subcommand: a table of one's own.

use std::path::PathBuf;

use clap::Args;

use super::display::{Display, DisplayFlags};
use super::practice::PracticeFlags;
use super::rules::{RuleFlags, TableFor};
use super::values;
use crate::host::Host;
use crate::host::protocol::{Audience, MatchRounds};
use crate::net::Lobby;
use crate::player::choice::USUAL_RIVALS;
use crate::player::client::{Client, OwnTable, Remark, Visitor};
use crate::store::{Destination, SideFiles};
use crate::table::Computers;
use crate::ui::process::failure::Failure;

#[derive(Args)]
pub struct Play {
    /// Play a match of N rounds, 1 to 200, against computer rivals [default: 3 of them]
    #[arg(long = "match", value_name = "N", value_parser = values::bounded::<1, 200>)]
    #[arg(conflicts_with_all = ["credits", "save"])]
    match_rounds: Option<MatchRounds>,

    /// Play beside N computer players, 0 to 6
    #[arg(long, value_name = "N", value_parser = values::bounded::<0, 6>)]
    computers: Option<Computers>,

    #[command(flatten)]
    display: DisplayFlags,

    /// The table for programs: a command a line in, a JSON object a line out
    #[arg(long, conflicts_with = "plain")]
    json: bool,

    #[command(flatten)]
    rules: RuleFlags,

    /// Keep the table in this file, with its rules [default: in your data folder]
    #[arg(long, value_name = "FILE", help_heading = "Saving")]
    save: Option<PathBuf>,

    /// Load nothing and save nothing
    #[arg(long, conflicts_with = "save", help_heading = "Saving")]
    no_save: bool,

    #[command(flatten)]
    practice: PracticeFlags,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let uses_data_folder = !(self.no_save || self.json || self.practice.are_given());
        let files = if uses_data_folder { SideFiles::in_data_folder() } else { SideFiles::none() };
        let display = if self.json { Display::Json } else { self.display.display() };
        let lobby = Lobby::on_local_network(files.clone());
        let mut client = match self.match_rounds {
            Some(rounds) => self.at_match(rounds, files, display.audience())?,
            None => self.at_own_table(files, display.audience())?,
        };
        if !uses_data_folder && self.save.is_none() {
            client.remark(Remark::NotSaved);
        }
        display.sit(client, lobby, self.display.charset())
    }

    fn at_match(
        &self,
        rounds: MatchRounds,
        mut files: SideFiles,
        audience: Audience,
    ) -> Result<Client, Failure> {
        let rivals = self.computers.unwrap_or(USUAL_RIVALS);
        if rivals == Computers::LEAST {
            let advice = "a match needs a rival: give --computers 1 to 6";
            return Err(Failure::Usage(advice.to_owned()));
        }
        let setup = self.rules.chosen_or_given(Some(rivals), TableFor::OnePerson, &mut files)?;
        let shoe = self.practice.shoe(setup.rules.decks)?;
        let contest = self.practice.contest(rounds);
        Ok(Client::at_match(setup, shoe, contest, Visitor::new(files, audience)))
    }

    fn at_own_table(&self, mut files: SideFiles, audience: Audience) -> Result<Client, Failure> {
        let kept = self.save.clone().map_or(files.destination().clone(), Destination::File);
        let setup = self.rules.chosen_or_given(self.computers, TableFor::OnePerson, &mut files)?;
        let shoe = self.practice.shoe(setup.rules.decks)?;
        let host = Host::for_one(setup, shoe, self.practice.credits());
        let table = OwnTable::open(&kept, self.practice.if_saved())?;
        let Some(saved) = table.saved_setup().filter(|_| self.save.is_some()) else {
            return Ok(table.sit_down(host, setup, files, audience));
        };
        let setup = self.rules.changing(saved, self.computers, TableFor::OnePerson)?;
        let mut client = table.sit_down(host, setup, files, audience);
        client.note_chosen(setup);
        Ok(client)
    }
}
