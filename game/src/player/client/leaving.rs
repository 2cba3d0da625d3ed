//! How a sitting ends: on purpose, or by an accident, which must cost no match.

use std::time::Instant;

use super::{Client, Disconnection, Fate, LinkState, Parting, Question, Remark};
use crate::host::protocol::{Name, Presence, Request, Scoreboard, Stage};
use crate::player::journal::Journal;

impl Client {
    /// How many people are connected to a table that this player hosts.
    pub fn guests(&self) -> usize {
        let guests = self.snapshot.others().filter(|player| player.presence == Presence::Here);
        if self.link.invitation().is_some() { guests.count() } else { 0 }
    }

    pub fn absent_and_owed(&self) -> Vec<Name> {
        self.link.absent_and_owed()
    }

    pub fn fate(&self) -> Fate {
        self.link.fate()
    }

    /// Whether leaving on purpose would end a match that is being played.
    pub fn would_end_match(&self) -> bool {
        self.is_match_running() && matches!(self.fate(), Fate::Ends | Fate::MayBeKept)
    }

    pub fn can_keep_table(&self) -> bool {
        self.fate() == Fate::MayBeKept
    }

    pub(super) fn is_costly_to_leave(&self) -> bool {
        let is_unfinished = self.is_match_running() || !self.absent_and_owed().is_empty();
        self.guests() > 0 || (is_unfinished && self.fate() != Fate::IsKept)
    }

    /// For Ctrl-C. Unless it asks, the game is to end. A host's table is then left as it is by an
    /// accident, since only a yes closes it.
    pub fn asks_before_quitting(&mut self) -> bool {
        if self.is_seated() && self.question != Some(Question::Leave) && self.is_costly_to_leave() {
            self.ask(Question::Leave);
            return true;
        }
        if self.invitation().is_none() {
            self.leave();
        }
        false
    }

    /// Leaves on purpose, with no question.
    pub fn leave(&mut self) {
        self.part(Parting::Leave);
    }

    pub(super) fn part(&mut self, parting: Parting) {
        if !self.is_seated() {
            return;
        }
        self.leave_results_to_last_words();
        // If the last save failed, this is its second chance.
        self.save_record();
        self.link.save(&self.journal);
        if parting == Parting::Leave && self.would_end_match() {
            self.count_as_given_up();
        }
        self.link.leave(parting);
        self.connection = LinkState::Left;
    }

    /// Whether the link has given up on a table that may yet come back.
    pub fn can_call_again(&self) -> bool {
        self.connection == LinkState::Ended(Disconnection::NoAnswer)
    }

    pub fn call_again(&mut self, now: Instant) {
        self.connection = LinkState::Lost;
        self.link.call_again(now);
        self.remark(Remark::ConnectionLost);
    }

    /// Ends the sitting, whatever has stopped it. A closed window or a signal only cuts the player off.
    pub fn end_sitting(&mut self) {
        self.save_record();
        self.coach.notebook.save();
        if self.connection == LinkState::Left {
            return;
        }
        let is_last_chance = !self.is_seated() || self.fate() == Fate::Ends;
        if is_last_chance {
            self.leave_results_to_last_words();
        } else {
            self.leave_results_to_the_table();
        }
        if self.is_seated() {
            if self.invitation().is_some() && is_last_chance && self.is_match_running() {
                self.count_as_given_up();
            }
            self.connection = LinkState::Left;
        }
        self.link.save(&self.journal);
    }

    /// A match at home that is not kept is given up by leaving it.
    pub fn can_give_up(&self) -> bool {
        self.is_match_running()
            && self.snapshot.table.sharing.is_none()
            && self.fate() == Fate::IsKept
    }

    pub(super) fn give_up(&mut self) {
        self.count_as_given_up();
        let coaching = self.journal.coaching;
        self.journal = Journal::new(Scoreboard::CREDITS);
        self.journal.coaching = coaching;
        self.journal.skip_lessons();
        self.link.send(Request::GiveUp);
        self.remark(Remark::MatchGivenUp);
    }

    fn is_match_running(&self) -> bool {
        self.snapshot.table.stage() == Some(Stage::Running)
    }
}
