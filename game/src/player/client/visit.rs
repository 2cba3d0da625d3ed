//! Sitting down anywhere but at one's own saved table: at a match, or among friends.

use super::local::LocalLink;
use super::{Client, Link, Report};
use crate::host::protocol::{Audience, Name, Scoreboard, Stage, Update};
use crate::host::{Contest, Host};
use crate::player::choice::{USUAL_RIVALS, USUAL_ROUNDS, with_computers};
use crate::player::journal::{Coaching, Journal};
use crate::player::profile::Profile;
use crate::store::{Kind, SideFiles};
use crate::table::{Seed, Setup, Shoe};

/// What a person brings along. Their credits and statistics stay at home.
#[derive(Clone)]
pub struct Visitor {
    pub files: SideFiles,
    pub audience: Audience,
    coaching: Coaching,
    is_newcomer: bool,
}

impl Visitor {
    /// Someone who comes straight from the command line.
    pub fn new(files: SideFiles, audience: Audience) -> Self {
        let is_newcomer =
            ![Kind::Table, Kind::Keys, Kind::Player].into_iter().any(|it| files.has(it));
        Self { files, audience, coaching: Coaching::default(), is_newcomer }
    }
}

impl Client {
    pub fn visiting(link: Box<dyn Link>, first: Update, visitor: Visitor) -> Self {
        let mut journal = Journal::new(first.snapshot.own().credits);
        journal.coaching = visitor.coaching;
        if !visitor.is_newcomer {
            journal.skip_lessons();
        }
        let finished = first.snapshot.table.scoreboard.clone().filter(|it| it.stage == Stage::Over);
        let mut client = Self::new(link, first, journal, visitor.files, visitor.audience);
        client.reports.extend(finished.map(Report::MatchOver));
        client
    }

    /// This player, on the way from their own table to another.
    pub fn visitor(&self) -> Visitor {
        let Self { side_files, audience, journal, .. } = self;
        Visitor {
            files: side_files.clone(),
            audience: *audience,
            coaching: journal.coaching,
            is_newcomer: journal.is_newcomers() && !side_files.has(Kind::Player),
        }
    }

    pub fn profile(&mut self) -> Profile {
        Profile::load(&mut self.side_files)
    }

    pub fn remember_name(&mut self, name: &Name) {
        Profile::change(&mut self.side_files, |profile| profile.name = Some(name.clone()));
    }

    /// The usual match, under the chosen rules.
    pub fn start_match(&self) -> Self {
        let setup = with_computers(self.chosen_setup().rules, USUAL_RIVALS);
        let shoe = Shoe::new(setup.rules.decks, Seed::random(), &[]);
        Self::at_match(setup, shoe, Contest::new(USUAL_ROUNDS, Seed::random()), self.visitor())
    }

    /// A match at home, which is never saved.
    pub fn at_match(setup: Setup, shoe: Shoe, contest: Contest, visitor: Visitor) -> Self {
        let host = Host::for_one(setup, shoe, Scoreboard::CREDITS).with_match(contest);
        let (link, first) = LocalLink::unsaved(host);
        Self::visiting(Box::new(link), first, visitor)
    }
}
