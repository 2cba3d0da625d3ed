//! A host who has a seat opens, keeps, reopens and closes tables, and waits for guests before play.

use std::mem;
use std::time::Instant;

use super::Judge;
use super::waiting::{PULSE, TIME_TO_RETURN, lacks_players};
use crate::host::protocol::{Farewell, Player, PublicTable, Stage, WaitingRoom};
use crate::player::client::Parting;
use crate::table::SeatNumber;
use crate::testing::evenings::notes::Situation;

impl Judge {
    pub fn see_parting(&mut self, parting: Parting, now: Instant) {
        self.notes.tell(format!("The table stops: {parting:?}."));
        let is_match_on = self.table().is_some_and(|table| table.stage() == Some(Stage::Running));
        self.notes.count(Situation::MatchKept, parting == Parting::Keep && is_match_on);
        self.notes.count(Situation::TableClosed, parting == Parting::Leave);
        self.lose_host(now);
        self.was_waiting_alone = false;
        self.has_kills |= parting == Parting::Accident;
        let is_chosen = !mem::take(&mut self.was_interrupted) || parting == Parting::Accident;
        self.notes.check(is_chosen, "Coming back: only yes closes a table", String::new);
        if parting == Parting::Keep {
            self.farewells.push(Farewell::TableKept);
        }
        self.is_table_kept = parting != Parting::Leave;
        if !self.is_table_kept {
            self.end_table();
        }
    }

    pub fn see_interruption(&mut self) {
        self.notes.tell("The host presses Ctrl-C twice.");
        self.notes.count(Situation::HostInterrupted, true);
        self.was_interrupted = true;
    }

    pub fn note_call(&mut self, name: &str) {
        self.account(name).farewells_before_call = self.farewells.len();
    }

    /// Whether a table has done what that farewell says, since they called it.
    pub fn has_table_done(&self, farewell: Farewell, name: &str) -> bool {
        self.farewells[self.accounts[name].farewells_before_call..].contains(&farewell)
    }

    pub fn see_reopening(&mut self, now: Instant) {
        self.notes.tell("The host reopens the table.");
        self.notes.count(Situation::HostReopens, true);
        self.note_pause(now);
        self.awaits_hosts_word = true;
    }

    pub fn see_new_table(&mut self, is_match: bool) {
        self.notes.tell("The host opens a new table.");
        self.notes.count(Situation::KeptTableReplaced, self.is_table_kept);
        self.end_table();
        self.awaits_hosts_word = is_match;
    }

    /// A match that is still running counts for its host, as one that they closed early.
    fn end_table(&mut self) {
        let Some(table) = self.table.take() else { return };
        if let Some(host) = self.host.filter(|_| table.stage() == Some(Stage::Running)) {
            let board = table.scoreboard.as_ref().unwrap();
            let own = board.place_named(&host.parse().unwrap());
            self.account(host).given_up += u64::from(own.is_some_and(|it| it.part.has_bet_by_hand));
        }
        self.farewells.push(Farewell::TableClosed);
        self.pass_on_results();
        self.begin_series();
        self.has_seen_bet = false;
        for account in self.accounts.values_mut() {
            account.cut_off_at = None;
            account.excused_until = None;
            account.has_secret_bet = false;
        }
    }

    pub fn note_hosts_deed(&mut self) {
        self.awaits_hosts_word = false;
    }

    /// Says whether the table is in its waiting room.
    pub(super) fn check_waiting_room(
        &mut self,
        table: &PublicTable,
        awaited: &[SeatNumber],
        has_clock: bool,
        now: Instant,
    ) -> bool {
        let rule = "Waiting room: it waits for its host alone, with no clock";
        let is_alone = lacks_players(table);
        let was_alone =
            mem::replace(&mut self.was_waiting_alone, is_alone && table.waiting_room().is_some());
        let Some(room) = table.waiting_room() else {
            let lone_rule = "Waiting room: nobody goes on to a match alone";
            self.notes.check(!(was_alone && is_alone), lone_rule, String::new);
            self.notes.check(!self.awaits_hosts_word, rule, String::new);
            return false;
        };
        let hosts = table.players.iter().filter(|player| self.is_host(player) && player.is_hosting);
        let is_right = hosts.map(|host| host.seat).eq(awaited.iter().copied()) && !has_clock;
        self.notes.check(is_right, rule, String::new);
        self.notes.count(Situation::BetInTheWaitingRoom, table.players.iter().any(Player::has_bet));
        // Nobody's time runs meanwhile.
        if room == WaitingRoom::Reopened && !is_alone {
            self.host_wakes_at = now;
            for account in self.accounts.values_mut() {
                account.cut_off_at = account.cut_off_at.map(|_| now);
                account.excused_until = account.excused_until.map(|_| now + TIME_TO_RETURN - PULSE);
            }
        }
        true
    }
}
