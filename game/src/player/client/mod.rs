//! One controller for every display, over a [`Link`] that is local or remote.
//!
//! A display hands it an [`Intent`], and then shows each [`Report`] that it has.

mod cue;
mod intents;
mod leaving;
mod link;
mod local;
mod messages;
mod results;
mod saved;
mod updates;
mod visit;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

pub use cue::Cue;
pub use link::{
    Arrival, Disconnection, Familiarity, Fate, Invite, Link, Mismatch, Outsider, Parting, Reach,
};
pub use local::OwnTable;
pub use messages::{Countdown, Intent, Question, Remark, Report, Watch};
pub use visit::Visitor;

use super::choice;
use super::coach::Coach;
use crate::host::protocol::{
    Audience, Departed, MatchId, PlayedBy, PublicTable, Rejection, Request, Snapshot, Ticket,
    Update,
};
use crate::player::journal::{Journal, Tally};
use crate::store::{Notice, SideFiles};
use crate::strategy::{Advice, Book, HiLo, IndexPlay, Verdict};
use crate::table::{Bet, Command, Setup};
use results::Telling;

pub struct Client {
    link: Box<dyn Link>,
    audience: Audience,
    connection: LinkState,
    /// The update that the seat came with, until the first report is asked for.
    first: Option<Update>,
    snapshot: Snapshot,
    departed: Vec<Departed>,
    countdown: Option<Countdown>,
    journal: Journal,
    /// The match that the journal's statistics are of.
    match_on_record: Option<MatchId>,
    /// The rounds of this sitting alone.
    tally: Tally,
    coach: Coach,
    reports: VecDeque<Report>,
    telling: Telling,
    /// The command that the host has not yet answered.
    sent: Option<Sent>,
    /// When the seat was first seen to have nothing more to send.
    quiet_since: Option<Instant>,
    question: Option<Question>,
    watch: Option<Watch>,
    chosen: Option<Setup>,
    side_files: SideFiles,
    /// What was wrong with the files of the last match or table that was reached from this one.
    from_last_visit: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkState {
    Up,
    Lost,
    Left,
    Ended(Disconnection),
}

struct Sent {
    ticket: Ticket,
    request: Request,
    verdict: Option<Verdict>,
}

impl Client {
    pub fn new(
        link: Box<dyn Link>,
        first: Update,
        journal: Journal,
        side_files: SideFiles,
        audience: Audience,
    ) -> Self {
        Self {
            link,
            audience,
            connection: LinkState::Up,
            match_on_record: first.snapshot.table.match_id(),
            snapshot: first.snapshot.clone(),
            first: Some(first),
            journal,
            tally: Tally::default(),
            reports: VecDeque::new(),
            telling: Telling::default(),
            sent: None,
            question: None,
            watch: None,
            chosen: None,
            departed: Vec::new(),
            countdown: None,
            quiet_since: None,
            coach: Coach::new(SideFiles::at(side_files.destination().clone())),
            from_last_visit: Vec::new(),
            side_files,
        }
    }

    /// The table as of the latest report.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn departed(&self) -> &[Departed] {
        &self.departed
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn coach(&mut self) -> &mut Coach {
        &mut self.coach
    }

    /// The table's clock, if it is running.
    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    pub fn consult_book(&mut self) -> Arc<Book> {
        self.coach.consult_book(&self.snapshot)
    }

    pub fn index_plays(&mut self) -> Vec<IndexPlay> {
        self.coach.index_plays(&self.snapshot, self.journal.coaching)
    }

    pub fn hint(&mut self) -> Result<Advice, Rejection> {
        self.coach.hint(&self.snapshot, self.journal.coaching)
    }

    /// The count of a table, if the player wants it shown.
    pub fn shown_count(&self, table: &PublicTable) -> Option<HiLo> {
        self.journal.coaching.shows_count().then(|| HiLo::with_unseen(table.unseen()))
    }

    /// How the count ended, if it is shown and the shoe has just been shuffled.
    pub fn final_count(&self) -> Option<HiLo> {
        self.coach.final_count().filter(|_| self.journal.coaching.shows_count())
    }

    pub fn connection(&self) -> &LinkState {
        &self.connection
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.connection, LinkState::Up | LinkState::Lost)
    }

    pub fn invitation(&self) -> Option<&Invite> {
        self.link.invitation()
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn is_watching(&self) -> bool {
        self.watch.is_some()
    }

    pub fn awaits_reply(&self) -> bool {
        self.sent.is_some()
    }

    pub fn is_newcomer(&self) -> bool {
        self.journal.belongs_to_newcomer()
            && self.tally.rounds() == 0
            && self.snapshot.own().hands.is_empty()
    }

    /// The last bet again, or `most` if that is less.
    pub fn repeat_bet_up_to(&self, most: Bet) -> Bet {
        self.journal.last_bet.min(most).max(self.snapshot.table.min_bet())
    }

    fn repeat_bet(&self) -> Result<Bet, Rejection> {
        self.snapshot.offer.max_bet.map(|most| self.repeat_bet_up_to(most))
    }

    /// What the player should know about the saved files just now.
    pub fn notices(&self) -> Vec<Notice> {
        Notice::distinct(
            [&self.link.notices(), self.side_files.notices(), self.coach.notebook.notices()]
                .concat(),
        )
    }

    /// The rules and company of the next round.
    pub fn chosen_setup(&self) -> Setup {
        self.chosen.unwrap_or_else(|| self.snapshot.table.setup())
    }

    /// The table will open under this setup next time too, so nobody need be told how to keep it.
    pub fn note_chosen(&mut self, setup: Setup) {
        self.chosen = Some(setup);
    }

    /// Keeps a choice for later sittings.
    pub fn remember(&mut self, setup: Setup) {
        choice::remember(setup, &mut self.side_files);
    }

    /// Asks for other rules or company. Returns a remark if they must wait.
    pub fn choose(&mut self, setup: Setup) -> Option<Remark> {
        let must_wait = setup != self.snapshot.table.setup() && self.snapshot.own().is_playing();
        self.note_chosen(setup);
        self.link.send(Request::Choose(setup));
        must_wait.then_some(Remark::SetupWaits)
    }

    /// Whether any reports of the latest update have yet to be taken.
    pub fn has_reports(&self) -> bool {
        !self.reports.is_empty()
    }

    /// Sends a command for the offer of `ticket`, with no question and no grade.
    pub fn send(&mut self, ticket: Ticket, command: Command) {
        let by = if self.is_played_by_hand() { PlayedBy::Person } else { PlayedBy::Computer };
        self.send_for_reply(ticket, Request::Command { ticket, command, by });
    }

    fn send_for_reply(&mut self, ticket: Ticket, request: Request) {
        self.sent = Some(Sent { ticket, request: request.clone(), verdict: None });
        self.quiet_since = None;
        self.link.send(request);
    }

    /// Lets a test listen in.
    #[cfg(test)]
    pub fn with_link(self, wrap: impl FnOnce(Box<dyn Link>) -> Box<dyn Link>) -> Self {
        Self { link: wrap(self.link), ..self }
    }

    fn is_played_by_hand(&self) -> bool {
        self.audience != Audience::Program && !self.is_watching()
    }

    pub fn remark(&mut self, remark: Remark) {
        self.reports.push_back(Report::Remark(remark));
    }
}
