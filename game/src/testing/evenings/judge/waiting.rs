//! Whom a table waits for, and whether its clock runs, worked out from what everyone can see.

use std::time::{Duration, Instant};

use super::Judge;
use crate::host::protocol::{Player, Presence, PublicTable, Snapshot, Stage, timing};
use crate::table::{Bet, Phase, SeatNumber};
use crate::testing::evenings::notes::Situation;
use crate::ui::words::listed;

/// After the host's pause or restart, guests have this long to come back.
pub const TIME_TO_RETURN: Duration = Duration::from_secs(5);

/// How often a host looks at the time.
pub const PULSE: Duration = Duration::from_millis(500);

pub fn can_bet(player: &Player, table: &PublicTable) -> bool {
    let has_credits = table.scoreboard.is_some() || player.credits >= Bet::MIN.credits();
    let is_person = player.presence != Presence::Computer;
    is_person && has_credits && !player.has_bet() && !table.is_out(player.seat)
}

pub fn attends(player: &Player) -> bool {
    player.presence == Presence::Here && !player.is_away
}

/// Whether a match has yet to be dealt, and has too few at the table for that.
pub fn lacks_players(table: &PublicTable) -> bool {
    let is_there =
        |player: &&Player| matches!(player.presence, Presence::Here | Presence::Computer);
    table.stage() == Some(Stage::Gathering) && table.players.iter().filter(is_there).count() < 2
}

/// Whether anyone who is paying attention has a part in the next round.
fn is_attended(table: &PublicTable) -> bool {
    table.players.iter().any(|it| attends(it) && (it.has_bet() || can_bet(it, table)))
}

impl Judge {
    /// With the table as the host has just published it.
    pub fn check_waiting(
        &mut self,
        table: &PublicTable,
        awaited: &[SeatNumber],
        has_clock: bool,
        now: Instant,
    ) {
        let is_anyone_here = table.players.iter().any(|it| it.presence == Presence::Here);
        let is_in_waiting_room = self.check_waiting_room(table, awaited, has_clock, now);
        if now < self.host_wakes_at || !is_anyone_here || is_in_waiting_room {
            self.held_up_since = None;
            return;
        }
        for player in &table.players {
            let is_awaited = awaited.contains(&player.seat);
            let is_right = self.must_await(player, table, now).is_none_or(|it| it == is_awaited);
            let rule = "Waiting: the table waits for those who are there to play";
            self.notes.check(is_right, rule, || format!("{} {is_awaited}", player.name));
        }
        let is_right = has_clock == self.needs_clock(table, awaited);
        self.notes.check(is_right, "Time: the clock runs if, and only if, it must", String::new);

        self.held_up_since = has_clock.then(|| self.held_up_since.unwrap_or(now));
        let longest = self.clock + timing::LONGEST_BACKLOG + TIME_TO_RETURN + PULSE;
        let is_in_time = self.held_up_since.is_none_or(|since| now <= since + longest);
        let rule = "Time: nobody holds the table up for longer than a clock";
        self.notes.check(is_in_time, rule, String::new);
    }

    /// The host looks at the time only so often.
    pub fn check_clock_on_show(&mut self, error: Duration) {
        let rule = "Time: a clock on show is the time that is really waited";
        self.notes.check(error <= PULSE, rule, || format!("It is out by {error:?}."));
    }

    /// `None` if it turns on just when they, or the host, lost touch.
    fn must_await(&mut self, player: &Player, table: &PublicTable, now: Instant) -> Option<bool> {
        if table.phase != Phase::Bet {
            return Some(table.phase.whose_turn() == Some(player.seat));
        }
        let is_over = table.stage() == Some(Stage::Over);
        if is_over || !can_bet(player, table) || player.presence == Presence::Leaving {
            return Some(false);
        }
        if attends(player) {
            return Some(true);
        }
        let is_excused = now <= self.host_wakes_at + TIME_TO_RETURN + 2 * PULSE;
        if is_excused || self.has_gone(player, now) {
            return None;
        }
        match table.stage() {
            Some(Stage::Gathering) => is_attended(table).then_some(false),
            _ => Some(!is_attended(table) && (table.scoreboard.is_some() || !has_bets(table))),
        }
    }

    fn needs_clock(&self, table: &PublicTable, awaited: &[SeatNumber]) -> bool {
        let mut here = table.players.iter().filter(|it| it.presence == Presence::Here);
        if table.phase != Phase::Bet {
            return true;
        }
        // They get only a moment, which no clock shows.
        let is_cut_off = |&seat| table.player(seat).unwrap().presence == Presence::Dropped;
        if awaited.iter().all(is_cut_off) && (table.stage().is_none() || is_attended(table)) {
            return false;
        }
        match table.stage() {
            None => has_bets(table),
            Some(Stage::Gathering) => {
                let waits_for_host = here.any(|it| self.is_host(it) && !it.has_bet());
                has_bets(table) && !lacks_players(table) && !waits_for_host
            }
            Some(Stage::Running) => {
                has_bets(table) || !is_attended(table) || here.any(|it| table.is_out(it.seat))
            }
            Some(Stage::Over) => false,
        }
    }

    pub(super) fn is_host(&self, player: &Player) -> bool {
        self.host == Some(&player.name.to_string())
    }

    /// `words` are all that a still display shows, or what it has said last.
    pub fn check_that_it_says_why(&mut self, snapshot: &Snapshot, words: &str) {
        let table = &snapshot.table;
        let details = || format!("{} reads:\n{words}", snapshot.own().name);
        let is_paused = table.waiting_room().is_none() || snapshot.decision().is_none();
        self.notes.check(is_paused, "Waiting room: no move is offered", details);
        let rule = "Waiting: a display names those whom the table waits for";
        if words.contains("The table waits for you") {
            self.notes.check(snapshot.awaits_own_seat(), rule, details);
        } else if !snapshot.awaits_own_seat() && !snapshot.awaited.is_empty() {
            let awaited = table.players.iter().filter(|it| snapshot.awaited.contains(&it.seat));
            let names = listed(awaited.map(|player| &player.name));
            let is_true = words.contains(&format!("Waiting for {names} to"))
                || (lacks_players(table) && words.contains("Waiting for a second player."));
            self.notes.check(is_true, rule, details);
            let is_broke = snapshot.is_free_to_play() && snapshot.offer.max_bet.is_err();
            self.notes.count(Situation::BrokeAndWaiting, is_broke);
        }
    }
}

fn has_bets(table: &PublicTable) -> bool {
    table.players.iter().any(Player::has_bet)
}
