//! A host who has a seat opens, keeps, reopens and closes tables, and waits for guests before play.

use std::time::Instant;

use super::Judge;
use super::waiting::{PULSE, TIME_TO_RETURN};
use crate::host::protocol::{Player, PublicTable, Stage, WaitingRoom};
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
        self.has_kills = true;
        self.is_table_kept = parting != Parting::Leave;
        if !self.is_table_kept {
            self.end_table();
        }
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
        self.write_off_results();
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
        let Some(room) = table.waiting_room() else {
            self.notes.check(!self.awaits_hosts_word, rule, String::new);
            return false;
        };
        let hosts = table.players.iter().filter(|player| self.is_host(player) && player.is_hosting);
        let is_right = hosts.map(|host| host.seat).eq(awaited.iter().copied()) && !has_clock;
        self.notes.check(is_right, rule, String::new);
        self.notes.count(Situation::BetInTheWaitingRoom, table.players.iter().any(Player::has_bet));
        // Nobody's time runs meanwhile.
        if room == WaitingRoom::Reopened {
            self.host_wakes_at = now;
            for account in self.accounts.values_mut() {
                account.cut_off_at = account.cut_off_at.map(|_| now);
                account.excused_until = account.excused_until.map(|_| now + TIME_TO_RETURN - PULSE);
            }
        }
        true
    }
}
