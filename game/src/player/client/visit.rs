//! Sitting down anywhere but at one's own saved table: at a match, or among friends.

use super::local::LocalLink;
use super::saved::{Game, KeptMatch};
use super::{Client, Link, Remark};
use crate::host::protocol::{Audience, Name, Scoreboard, Stage, Update};
use crate::host::{Contest, Host};
use crate::player::choice::{USUAL_RIVALS, USUAL_ROUNDS, with_computers};
use crate::player::journal::{Coaching, Journal};
use crate::player::profile::{Entry, Profile};
use crate::store::{Kind, Notice, SideFiles, Store};
use crate::table::{Credits, Seed, Setup, Shoe};

/// What a person brings along. Their credits and statistics stay at home.
#[derive(Clone)]
pub struct Visitor {
    pub files: SideFiles,
    pub audience: Audience,
    /// Matches that are to enter the record once this visit has begun.
    pub unrecorded: Vec<Entry>,
    coaching: Coaching,
    is_newcomer: bool,
}

impl Visitor {
    /// Someone who comes straight from the command line.
    pub fn new(files: SideFiles, audience: Audience) -> Self {
        let is_newcomer = ![Kind::Table, Kind::Match, Kind::Keys, Kind::Player]
            .into_iter()
            .any(|it| files.has(it));
        Self { files, audience, unrecorded: Vec::new(), coaching: Coaching::default(), is_newcomer }
    }
}

impl Client {
    pub fn visiting(link: Box<dyn Link>, first: Update, visitor: Visitor) -> Self {
        let mut journal = Journal::new(credits_before(&first));
        journal.last_bet = first.last_bet.unwrap_or(journal.last_bet);
        Self::visiting_with(journal, link, first, visitor)
    }

    fn visiting_with(
        mut journal: Journal,
        link: Box<dyn Link>,
        first: Update,
        visitor: Visitor,
    ) -> Self {
        journal.coaching = visitor.coaching;
        if !visitor.is_newcomer {
            journal.skip_lessons();
        }
        let mut client = Self::new(link, first, journal, visitor.files, visitor.audience);
        client.telling.unrecorded = visitor.unrecorded;
        client.save_record();
        client
    }

    /// This player, on the way from their own table to another.
    pub fn visitor(&self) -> Visitor {
        let Self { side_files, audience, journal, .. } = self;
        Visitor {
            files: side_files.clone(),
            audience: *audience,
            unrecorded: self.telling.unrecorded.clone(),
            coaching: journal.coaching,
            is_newcomer: journal.belongs_to_newcomer() && !side_files.has(Kind::Player),
        }
    }

    /// Ends a visit that began here. What it could not save of the record or of training is tried
    /// again from here.
    pub fn return_from(&mut self, visit: &mut Self) {
        visit.end_sitting();
        self.side_files = visit.side_files.clone();
        self.telling.unrecorded = visit.telling.unrecorded.clone();
        self.save_record();
        self.coach.notebook.take_unsaved_from(&mut visit.coach.notebook);
        self.from_last_visit = visit.notices();
        self.from_last_visit
            .retain(|notice| !matches!(notice.kind, Kind::Player | Kind::Keys | Kind::Training));
    }

    /// Those of the last visit come first, since they are the news.
    pub fn all_notices(&self) -> Vec<Notice> {
        Notice::distinct([self.from_last_visit.clone(), self.notices()].concat())
    }

    pub fn profile(&mut self) -> Profile {
        Profile::load(&mut self.side_files)
    }

    pub fn remember_name(&mut self, name: &Name) {
        Profile::change(&mut self.side_files, |profile| profile.name = Some(name.clone()));
    }

    /// The match that waits, or else the usual one under the chosen rules.
    pub fn start_match(&self) -> Self {
        let setup = with_computers(self.chosen_setup().rules, USUAL_RIVALS);
        let shoe = Shoe::new(setup.rules.decks, Seed::random(), &[]);
        Self::at_match(setup, shoe, Contest::new(USUAL_ROUNDS, Seed::random()), self.visitor())
    }

    /// The unfinished match in the visitor's files, or else the one described, which in either case
    /// gives the terms of the next.
    pub fn at_match(setup: Setup, shoe: Shoe, contest: Contest, visitor: Visitor) -> Self {
        let rounds = contest.rounds();
        let (store, kept) = Store::open_if_possible(visitor.files.destination());
        let unfinished =
            kept.map(|KeptMatch(game)| game).filter(|it| it.host.has_unfinished_match());
        let Game { mut host, journal } = unfinished.unwrap_or_else(|| Game {
            host: Host::for_one(setup, shoe, Scoreboard::CREDITS).with_match(contest),
            journal: Journal::new(Scoreboard::CREDITS),
        });
        host.choose(setup);
        host.choose_rounds(rounds);
        let (link, first) = LocalLink::new(host, store);
        let goes_on = first.snapshot.table.stage() == Some(Stage::Running);
        let mut client = Self::visiting_with(journal, Box::new(link), first, visitor);
        if goes_on {
            client.remark(Remark::MatchGoesOn);
        }
        client
    }

    pub fn has_match_waiting(&self) -> bool {
        self.side_files.peek().is_some_and(|KeptMatch(game)| game.host.has_unfinished_match())
    }
}

/// What the seat had before all that its first update tells, which may include rounds that it missed.
fn credits_before(first: &Update) -> Credits {
    let Some(step) = first.steps.first() else { return first.snapshot.own().credits_with_stake() };
    let own = step.seen_from(first.snapshot.own_seat).own();
    own.credits_with_stake() - own.net().filter(|_| step.is_result()).unwrap_or_default()
}
