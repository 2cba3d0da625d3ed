//! What comes of each thing that arrives from the table.

use std::mem;
use std::time::{Duration, Instant};

use super::{
    Arrival, Client, Connection, Countdown, Disconnection, Question, Remark, Report, Sent,
};
use crate::host::protocol::{
    Audience, News, Offer, Rejection, Scoreboard, Stage, Step, ToGuest, Update,
};
use crate::player::client::{Request, Snapshot};
use crate::player::profile::Profile;
use crate::strategy::HiLo;
use crate::table::{Event, SeatNumber};

/// A turn that comes this long after the player's last command rings the bell.
const LONG_WAIT: Duration = Duration::from_secs(5);

/// For a player who counts in their head, the coach checks after every so many rounds.
const ROUNDS_BETWEEN_CHECKS: u64 = 5;

impl Client {
    /// The next thing to show, if there is one. Whatever it tells of has been saved.
    pub fn next_report(&mut self, now: Instant) -> Option<Report> {
        self.quiet_since.get_or_insert(now);
        if let Some(first) = self.first.take() {
            self.take_in(first, now);
        }
        if self.reports.is_empty() && self.is_seated() {
            match self.link.receive(now)? {
                Arrival::Message(message) => self.hear(message, now),
                Arrival::Lost => {
                    self.connection = Connection::Lost;
                    self.remark(Remark::ConnectionLost);
                }
                Arrival::Failed(reason) => self.connection = Connection::Ended(reason),
            }
        }
        self.reports.pop_front()
    }

    fn hear(&mut self, message: ToGuest, now: Instant) {
        match message {
            ToGuest::Update(update) => self.take_in(*update, now),
            ToGuest::Talk(talk) => self.reports.push_back(Report::Talk(talk)),
            ToGuest::TalkedTooFast => self.remark(Remark::TalkedTooFast),
            ToGuest::Farewell(farewell) => {
                self.connection = Connection::Ended(Disconnection::Told(farewell));
            }
        }
    }

    fn take_in(&mut self, update: Update, now: Instant) {
        let Update { steps, snapshot, departed, time_left, mut reply } = update;
        let mut remarks = Vec::new();
        if mem::replace(&mut self.connection, Connection::Up) == Connection::Lost {
            remarks.push(Remark::ConnectionBack);
            reply = self.recover_reply(snapshot.offer);
        }
        if let Some(reply) = reply {
            remarks.extend(self.take_reply(reply));
        }
        for step in &steps {
            remarks.extend(self.take_step(step, snapshot.own_seat));
        }

        let is_new_position = snapshot.offer.ticket != self.snapshot.offer.ticket;
        self.countdown = time_left
            .zip(snapshot.table.sharing)
            .map(|(left, sharing)| Countdown { deadline: now + left, length: sharing.clock });
        let finished = snapshot.table.scoreboard.clone().filter(|board| board.stage == Stage::Over);
        let finished = finished.filter(|_| self.snapshot.table.stage() != Some(Stage::Over));
        self.keep_match_record(&steps, finished.as_ref(), &snapshot);
        (self.snapshot, self.departed) = (snapshot, departed);
        if let Some(count) = self.coach.follow_count(&steps, self.snapshot.own_seat) {
            self.check_count_if_due(count);
        }
        if let Some(decision) = self.snapshot.decision().filter(|_| self.is_played_by_hand()) {
            self.coach.think_ahead(self.snapshot.table.rules, decision);
        }
        let new_decision = self.snapshot.decision().filter(|_| is_new_position);
        if let Some(decision) = new_decision {
            if matches!(self.question, Some(Question::Reset | Question::Count(_))) {
                self.question = None;
            }
            if self.is_played_by_hand() {
                remarks.extend(self.journal.take_lesson(decision).map(Remark::Lesson));
            }
        }

        self.link.save_journal(&self.journal);
        self.reports.push_back(Report::Steps(steps));
        self.reports.extend(remarks.into_iter().map(Report::Remark));
        if let Some(board) = finished {
            // The computer starts no rematch.
            self.watch = None;
            self.reports.push_back(Report::MatchOver(board));
        }
        let has_waited = self.snapshot.table.sharing.is_some()
            && self.quiet_since.is_some_and(|since| now >= since + LONG_WAIT);
        if new_decision.is_some() && has_waited && !self.is_watching() {
            self.reports.push_back(Report::YourTurnAtLast);
        }
    }

    /// What became of a command that the lost connection never answered. If the seat is still where it
    /// was, the command is sent again.
    fn recover_reply(&mut self, offer: Offer) -> Option<Result<(), Rejection>> {
        let &Sent { ticket, command, .. } = self.sent.as_ref()?;
        if ticket == offer.ticket {
            self.link.send(Request::Command { ticket, command });
            return None;
        }
        Some(if offer.last_command == Some(ticket) { Ok(()) } else { Err(Rejection::TooLate) })
    }

    /// A grade counts only once the move has been played.
    fn take_reply(&mut self, reply: Result<(), Rejection>) -> Option<Remark> {
        let sent = self.sent.take();
        if let Err(refusal) = reply {
            return Some(Remark::Refused(refusal));
        }
        let verdict = sent?.verdict?;
        self.coach.pass_on(&verdict);
        self.journal.note_grade(&verdict);
        self.journal.coaching.grades_moves.then_some(Remark::Verdict(verdict))
    }

    fn take_step(&mut self, step: &Step, own_seat: SeatNumber) -> Option<Remark> {
        let (own, is_shared) = (step.seen_from(own_seat).own(), step.table.sharing.is_some());
        if step.is_result() && own.takings.is_some() {
            self.tally.count(own);
            self.count_watched_round();
        }
        match step.news {
            News::SetupChanged { from } if self.chosen.is_none() && !is_shared => {
                Some(Remark::HowToKeep(from))
            }
            // A match has its own scoreboard.
            _ => self
                .journal
                .note(step, own_seat)
                .filter(|_| step.table.scoreboard.is_none())
                .map(Remark::Record),
        }
    }

    /// Programs and arranged shoes are practice, and set no record.
    fn keep_match_record(
        &mut self,
        steps: &[Step],
        finished: Option<&Scoreboard>,
        next: &Snapshot,
    ) {
        if self.audience == Audience::Program || next.table.sharing.is_some_and(|it| it.is_arranged)
        {
            return;
        }
        let is_first_bet = |step: &Step| {
            matches!(step.event(), Some(Event::Bet { seat, .. }) if seat == next.own_seat)
                && step.table.scoreboard.as_ref().is_some_and(|board| board.played == 0)
        };
        if steps.iter().any(is_first_bet) {
            Profile::change(&mut self.side_files, Profile::count_start);
        }
        if let Some(own) = finished.and_then(|board| board.place_of(next.own_seat)) {
            Profile::change(&mut self.side_files, |profile| profile.count_finish(own.place));
        }
    }

    fn check_count_if_due(&mut self, count: HiLo) {
        let is_due = self.coach.final_count().is_some()
            || self.tally.rounds().is_multiple_of(ROUNDS_BETWEEN_CHECKS);
        let plays_on =
            self.snapshot.offer.max_bet.is_ok() && self.snapshot.table.stage() != Some(Stage::Over);
        let may_ask = self.is_played_by_hand() && plays_on && self.question.is_none();
        if is_due && may_ask && self.journal.coaching.asks_for_count() {
            self.question = Some(Question::Count(count));
        }
    }

    fn is_played_by_hand(&self) -> bool {
        self.audience != Audience::Program && !self.is_watching()
    }
}
