//! What comes of each thing that a person may want.

use super::{Client, Cue, Intent, LinkState, Parting, Question, Remark, Report, Watch};
use crate::host::protocol::{PlayedBy, Rejection, Request};
use crate::strategy::Book;
use crate::table::{Command, Refusal};

impl Client {
    /// Anything but an answer or talk drops the question that was open.
    pub fn act(&mut self, intent: Intent) {
        let question = self.question.take_if(|_| !matches!(intent, Intent::Say(_)));
        match intent {
            Intent::Command(Command::Reset) => match self.snapshot.check_reset() {
                _ if self.can_give_up() => self.question = Some(Question::GiveUp),
                Err(refusal) => self.remark(Remark::Refused(refusal)),
                Ok(()) if self.is_broke() => self.command(Command::Reset),
                Ok(()) => self.question = Some(Question::Reset),
            },
            Intent::Command(command) => self.command(command),
            Intent::Hint => match self.hint() {
                Ok(advice) => {
                    let bet = self.snapshot.own().bet.unwrap_or(self.journal.last_bet);
                    self.reports.push_back(Report::Hint(advice, bet));
                    if self.snapshot.table.scoreboard.is_some() {
                        self.remark(Remark::HintIgnoresPlaces);
                    }
                }
                Err(refusal) => self.remark(Remark::Refused(refusal)),
            },
            Intent::ToggleGrading => {
                self.journal.coaching.toggle_grading();
                self.link.save(&self.journal);
                self.remark(Remark::Grading(self.journal.coaching));
            }
            Intent::ToggleCount => {
                self.journal.coaching.toggle_count();
                self.link.save(&self.journal);
                self.remark(Remark::CountSetting(self.journal.coaching));
            }
            Intent::Watch(watch) => {
                self.watch = Some(watch);
                self.begin();
            }
            Intent::StopWatching => {
                self.watch = None;
                self.remark(Remark::SeatIsBack);
            }
            Intent::Leave if self.is_costly_to_leave() || self.can_keep_table() => {
                self.ask(Question::Leave)
            }
            Intent::Leave => self.leave(),
            Intent::KeepTable => self.part(Parting::Keep),
            Intent::Begin => self.begin(),
            Intent::Say(_)
                if self.snapshot.table.sharing.is_none() || self.connection == LinkState::Lost =>
            {
                self.remark(Remark::NobodyHears)
            }
            Intent::Say(speech) => self.link.send(Request::Say(speech)),
            Intent::Rematch => self.link.send(Request::Rematch),
            Intent::Confirm(is_yes) => self.confirm(question, is_yes),
            Intent::TellCount(told) => {
                if let Some(Question::Count(truth)) = question {
                    self.remark(Remark::CountChecked { told: Some(told), truth });
                }
            }
        }
    }

    /// For what one stray key should not do.
    pub fn ask(&mut self, question: Question) {
        self.question = Some(question);
    }

    pub fn is_broke(&self) -> bool {
        self.snapshot.offer.max_bet == Err(Rejection::ByTable(Refusal::Broke))
    }

    /// Whether the computer has the seat, and has something to do there.
    pub fn computer_is_due(&self) -> bool {
        matches!(self.cue(), Cue::Watch) && !self.awaits_reply() && self.snapshot.is_free_to_play()
    }

    /// The computer repeats the bet, or plays the book. It gives the seat back when it is broke.
    pub fn let_computer_play(&mut self) {
        let command = match (self.snapshot.decision(), self.repeat_bet()) {
            (Some(decision), _) => {
                Command::Play(Book::cached(self.snapshot.table.rules).choose(decision))
            }
            (None, Ok(bet)) => Command::Bet(bet),
            (None, Err(_)) => return self.act(Intent::StopWatching),
        };
        self.journal.round_by = PlayedBy::Computer;
        self.remark(Remark::ComputerPlays(command));
        self.send(self.snapshot.offer.ticket, command);
    }

    pub(super) fn count_watched_round(&mut self) {
        if let Some(Watch::Rounds(rounds)) = self.watch {
            self.watch = (rounds > 1).then(|| Watch::Rounds(rounds - 1));
        }
    }

    fn begin(&mut self) {
        if self.hosts_waiting_room() && !self.awaits_reply() {
            self.send_for_reply(self.snapshot.offer.ticket, Request::Begin);
        }
    }

    /// A press that is repeated while the host is slow to answer goes no further than this.
    fn command(&mut self, command: Command) {
        if self.awaits_reply() {
            return self.remark(Remark::Unanswered);
        }
        // Grading takes some milliseconds, for which the other seats need not wait.
        self.send(self.snapshot.offer.ticket, command);
        if let (Command::Play(choice), Some(sent)) = (command, &mut self.sent) {
            sent.verdict = self.coach.grade(choice, &self.snapshot);
        }
    }

    fn confirm(&mut self, question: Option<Question>, is_yes: bool) {
        match question {
            Some(Question::Reset) if is_yes => self.command(Command::Reset),
            Some(Question::Reset) => self.remark(Remark::NothingReset),
            Some(Question::AllIn(bet)) if is_yes => self.command(Command::Bet(bet)),
            Some(Question::GiveUp) if is_yes => self.give_up(),
            Some(Question::Leave) if is_yes => self.leave(),
            Some(Question::Count(truth)) => self.remark(Remark::CountChecked { told: None, truth }),
            Some(Question::Watch(bet)) if is_yes => {
                self.journal.last_bet = bet;
                self.watch = Some(Watch::UntilStopped);
                if self.computer_is_due() {
                    self.let_computer_play();
                }
            }
            Some(_) | None => {}
        }
    }
}
