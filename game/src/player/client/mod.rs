//! One controller for every display, over a [`Link`] that is local or remote.
//!
//! A display hands it an [`Intent`], and then shows each [`Report`] that it has. Hints and grades
//! are worked out here, from what is public.

mod coaching;
mod intents;
mod link;
mod local;
mod messages;

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

pub use link::{Arrival, Disconnection, Invite, Link};
pub use messages::{Intent, Question, Remark, Report, Watch};

use crate::host::protocol::{Audience, News, Request, Snapshot, Ticket, Update};
use crate::player::journal::{Journal, Tally};
use crate::player::training::Notebook;
use crate::store::{Notice, SideFiles};
use crate::strategy::{Bookshelf, HiLo, Verdict};
use crate::table::{Bet, Command, Event, Refusal, Setup};

/// A turn that comes this long after the player's last command rings the bell.
const LONG_WAIT: Duration = Duration::from_secs(5);

pub struct Client {
    link: Box<dyn Link>,
    audience: Audience,
    connection: Connection,
    snapshot: Snapshot,
    journal: Journal,
    /// The rounds of this sitting alone.
    tally: Tally,
    reports: VecDeque<Report>,
    /// The command that the host has not yet answered.
    sent: Option<Sent>,
    question: Option<Question>,
    watch: Option<Watch>,
    /// The position for which a hint was given.
    hinted: Option<Ticket>,
    /// How the count stood when the shoe was last shuffled, until the next cards come.
    final_count: Option<HiLo>,
    chosen: Option<Setup>,
    deadline: Option<Instant>,
    last_command: Instant,
    side_files: SideFiles,
    notebook: Notebook,
    books: Bookshelf,
    told: Vec<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    Up,
    Lost,
    Left,
    Ended(Disconnection),
}

struct Sent {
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
        let mut client = Self {
            link,
            audience,
            connection: Connection::Up,
            snapshot: first.snapshot.clone(),
            journal,
            tally: Tally::default(),
            reports: VecDeque::new(),
            sent: None,
            question: None,
            watch: None,
            hinted: None,
            final_count: None,
            chosen: None,
            deadline: None,
            last_command: Instant::now(),
            notebook: Notebook::new(side_files.clone()),
            side_files,
            books: Bookshelf::default(),
            told: Vec::new(),
        };
        client.take_in(first);
        client
    }

    /// The table as of the latest report.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_seated(&self) -> bool {
        matches!(self.connection, Connection::Up | Connection::Lost)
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
        self.journal.statistics.tally.rounds() == 0 && self.snapshot.own().hands.is_empty()
    }

    /// When the table's clock runs out, if it is running.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// What the clock shows. It stands still while the cards are being dealt.
    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        let left = self.deadline?.saturating_duration_since(now).as_secs_f64().ceil() as u64;
        Some(left.min(self.snapshot.table.sharing?.clock.get() as u64))
    }

    /// The last bet again, or the most allowed if that is less.
    pub fn repeat_bet(&self) -> Result<Bet, Refusal> {
        Ok(self.journal.last_bet.min(self.snapshot.offer.max_bet?))
    }

    /// What the player should know about the saved files just now.
    pub fn notices(&self) -> Vec<Notice> {
        [&self.link.notices(), self.side_files.notices(), self.notebook.notices()].concat()
    }

    /// The notices that are new since the last call, for displays that say each thing once.
    pub fn take_new_notices(&mut self) -> Vec<Notice> {
        let standing = self.notices();
        let told = mem::replace(&mut self.told, standing.clone());
        standing.into_iter().filter(|notice| !told.contains(notice)).collect()
    }

    pub fn side_files(&mut self) -> &mut SideFiles {
        &mut self.side_files
    }

    /// The rules and company of the next round.
    pub fn chosen_setup(&self) -> Setup {
        self.chosen.unwrap_or_else(|| self.snapshot.table.setup())
    }

    /// Asks for other rules or company. Returns a remark if they must wait.
    pub fn choose(&mut self, setup: Setup) -> Option<Remark> {
        let must_wait = setup != self.snapshot.table.setup() && self.snapshot.own().is_playing();
        self.chosen = Some(setup);
        self.link.send(Request::Choose(setup));
        must_wait.then_some(Remark::SetupWaits)
    }

    /// Whether any reports of the latest update have yet to be taken.
    pub fn has_reports(&self) -> bool {
        !self.reports.is_empty()
    }

    /// Sends a command for the position of `ticket`, with no question and no grade.
    pub fn send(&mut self, ticket: Ticket, command: Command) {
        self.sent = Some(Sent { verdict: None });
        self.last_command = Instant::now();
        self.link.send(Request::Command { ticket, command });
    }

    /// The next thing to show, if there is one. Whatever it tells of has been saved.
    pub fn next_report(&mut self) -> Option<Report> {
        if self.reports.is_empty() && self.is_seated() {
            match self.link.receive()? {
                Arrival::Update(update) => self.take_in(*update),
                Arrival::Lost => {
                    self.connection = Connection::Lost;
                    self.remark(Remark::ConnectionLost);
                }
                Arrival::Ended(disconnection) => self.connection = Connection::Ended(disconnection),
            }
        }
        self.reports.pop_front()
    }

    fn take_in(&mut self, Update { steps, snapshot, time_left, reply }: Update) {
        let mut remarks = Vec::new();
        if mem::replace(&mut self.connection, Connection::Up) == Connection::Lost {
            remarks.push(Remark::ConnectionBack);
        }
        match reply.map(|reply| (reply, self.sent.take())) {
            Some((Ok(()), Some(Sent { verdict: Some(verdict) }))) => {
                remarks.extend(self.record_grade(verdict));
            }
            Some((Err(refusal), _)) => remarks.push(Remark::Refused(refusal)),
            Some((Ok(()), _)) | None => {}
        }

        for step in &steps {
            remarks.extend(self.journal.note(step).map(Remark::Record));
            if let (News::SetupChanged { from }, None, None) =
                (step.news, self.chosen, snapshot.table.sharing)
            {
                remarks.push(Remark::HowToKeep(from));
            }
            if step.event() == Some(Event::Settled) && step.snapshot.own().takings.is_some() {
                self.tally.count(step.snapshot.own());
                self.count_watched_round();
            }
        }
        let is_new_position = snapshot.offer.ticket != self.snapshot.offer.ticket;
        self.deadline = time_left.map(|left| Instant::now() + left);
        self.snapshot = snapshot;
        self.follow_count(&steps);

        let new_decision = self.snapshot.decision().filter(|_| is_new_position);
        if let Some(decision) = new_decision {
            self.question.take_if(|it| matches!(it, Question::Reset | Question::Count(_)));
            if self.audience != Audience::Program && !self.is_watching() {
                remarks.extend(self.journal.take_lesson(decision).map(Remark::Lesson));
            }
        }
        self.link.save_journal(&self.journal);
        self.reports.push_back(Report::Steps(steps));
        self.reports.extend(remarks.into_iter().map(Report::Remark));
        let has_waited =
            self.snapshot.table.sharing.is_some() && self.last_command.elapsed() >= LONG_WAIT;
        if new_decision.is_some() && has_waited && !self.is_watching() {
            self.reports.push_back(Report::YourTurnAtLast);
        }
    }

    fn remark(&mut self, remark: Remark) {
        self.reports.push_back(Report::Remark(remark));
    }
}
