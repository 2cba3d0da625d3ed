//! What comes of each thing that arrives from the table.

use std::mem;
use std::time::{Duration, Instant};

use super::{Arrival, Client, Countdown, Disconnection, LinkState, Question, Remark, Report, Sent};
use crate::host::protocol::{MatchId, News, Rejection, Scoreboard, Stage, Step, ToGuest, Update};
use crate::player::journal::Statistics;
use crate::strategy::HiLo;
use crate::table::Decision;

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
                    self.connection = LinkState::Lost;
                    self.remark(Remark::ConnectionLost);
                }
                Arrival::TurnedAway(outsider) => self.remark(Remark::TurnedAway(outsider)),
                Arrival::Failed(reason) => {
                    self.connection = LinkState::Ended(reason);
                    self.countdown = None;
                }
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
                self.connection = LinkState::Ended(Disconnection::Told(farewell));
            }
        }
    }

    fn take_in(&mut self, update: Update, now: Instant) {
        let Update { steps, snapshot, results, departed, time_left, mut reply, .. } = update;
        let before = mem::replace(&mut self.snapshot, snapshot);
        let is_new_offer = self.snapshot.offer.ticket != before.offer.ticket;
        self.departed = departed;
        self.countdown = time_left
            .zip(self.snapshot.table.sharing)
            .map(|(left, sharing)| Countdown { deadline: now + left, length: sharing.clock });

        let mut remarks = Vec::new();
        if mem::replace(&mut self.connection, LinkState::Up) == LinkState::Lost {
            remarks.push(Remark::ConnectionBack);
            self.repeat_what_was_heard(&results);
            reply = self.recover_reply();
        }
        if reply.is_some() {
            self.save_record();
        }
        remarks.extend(reply.and_then(|reply| self.take_reply(reply)));
        remarks.extend(steps.iter().filter_map(|step| self.take_step(step)));
        self.follow_match(self.snapshot.table.match_id());
        self.keep_coach_up(&steps);
        let new_decision = self.snapshot.decision().filter(|_| is_new_offer);
        remarks.extend(new_decision.and_then(|decision| self.meet_decision(decision)));
        self.link.save(&self.journal);

        let steps = self.report_earlier_results(&results, steps);
        self.reports.push_back(Report::Steps(steps));
        self.reports.extend(remarks.into_iter().map(Report::Remark));
        self.report_result_on_show(&results, &before.table);
        if new_decision.is_some() && self.may_have_looked_away(now) {
            self.reports.push_back(Report::YourTurnAtLast);
        }
    }

    /// Each match has statistics of its own.
    fn follow_match(&mut self, id: Option<MatchId>) {
        if mem::replace(&mut self.match_on_record, id) != id {
            self.journal.statistics = Statistics::new(Scoreboard::CREDITS);
        }
    }

    fn keep_coach_up(&mut self, steps: &[Step]) {
        if let Some(count) = self.coach.follow_count(steps, self.snapshot.own_seat) {
            self.check_count_if_due(count);
        }
        if let Some(decision) = self.snapshot.decision().filter(|_| self.is_played_by_hand()) {
            self.coach.think_ahead(self.snapshot.table.rules, decision);
        }
    }

    /// It ends a question that belongs between rounds, and may bring a lesson.
    fn meet_decision(&mut self, decision: Decision) -> Option<Remark> {
        self.question.take_if(|it| matches!(it, Question::Reset | Question::Count(_)));
        if !self.is_played_by_hand() {
            return None;
        }
        self.journal.take_lesson(decision).map(Remark::Lesson)
    }

    fn may_have_looked_away(&self, now: Instant) -> bool {
        let has_waited = self.quiet_since.is_some_and(|since| now >= since + LONG_WAIT);
        has_waited && self.snapshot.table.sharing.is_some() && !self.is_watching()
    }

    /// What became of a command that the lost connection never answered. If the seat is still where it
    /// was, the command is sent again.
    fn recover_reply(&mut self) -> Option<Result<(), Rejection>> {
        let &Sent { ticket, ref request, .. } = self.sent.as_ref()?;
        let offer = self.snapshot.offer;
        if ticket == offer.ticket {
            self.link.send(request.clone());
            return None;
        }
        Some(if offer.last_command == Some(ticket) { Ok(()) } else { Err(Rejection::TooLate) })
    }

    /// A grade counts only once the move has been played.
    fn take_reply(&mut self, reply: Result<(), Rejection>) -> Option<Remark> {
        let sent = self.sent.take();
        if let Err(refusal) = reply {
            self.watch.take_if(|_| refusal == Rejection::NeedsSecondPlayer);
            return Some(Remark::Refused(refusal));
        }
        let verdict = sent?.verdict?;
        self.coach.pass_on(&verdict);
        self.journal.note_grade(&verdict);
        self.journal.coaching.grades_moves.then_some(Remark::Verdict(verdict))
    }

    fn take_step(&mut self, step: &Step) -> Option<Remark> {
        self.follow_match(step.table.match_id());
        let own = step.seen_from(self.snapshot.own_seat).own();
        if step.is_result() && own.takings.is_some() {
            self.tally.count(own);
            self.count_watched_round();
        }
        match step.news {
            News::SetupChanged { from } if self.chosen.is_none() && !step.table.is_a_visit() => {
                Some(Remark::HowToKeep(from))
            }
            _ => {
                let record = self.journal.note(step, own.seat)?;
                // A match has its own scoreboard.
                step.table.scoreboard.is_none().then_some(Remark::Record(record))
            }
        }
    }

    fn check_count_if_due(&mut self, count: HiLo) {
        // One that is still open would now be taken to be about this round.
        let was_open = self.question.take_if(|it| matches!(it, Question::Count(_))).is_some();
        let is_due = was_open
            || self.coach.final_count().is_some()
            || self.tally.rounds().is_multiple_of(ROUNDS_BETWEEN_CHECKS);
        let plays_on =
            self.snapshot.offer.max_bet.is_ok() && self.snapshot.table.stage() != Some(Stage::Over);
        let may_ask = self.is_played_by_hand() && plays_on && self.question.is_none();
        if is_due && may_ask && self.journal.coaching.asks_for_count() {
            self.question = Some(Question::Count(count));
        }
    }
}
