//! The table waits for whoever it should, for a whole clock and no longer, and plays for nobody else.

use std::time::{Duration, Instant};

use super::waiting::{attends, can_bet};
use super::{Judge, SEAT_KEPT_FOR};
use crate::host::protocol::{News, Player, Presence, PublicTable, Scoreboard, Stage, timing};
use crate::table::{Event, Move, Phase};

/// A clock starts once the cards have been shown, and a host that was paused adds a moment to it.
const LONGEST_GRACE: Duration = timing::LONGEST_BACKLOG.saturating_add(Duration::from_secs(6));

impl Judge {
    pub(super) fn check_time(&mut self, news: News, table: &PublicTable, now: Instant) {
        let player = |seat| table.player(seat).unwrap();
        match news {
            News::Joined(seat) | News::Returned(seat) => {
                self.account(&player(seat).name).has_missed = false;
            }
            News::Rematch => self.accounts.values_mut().for_each(|it| it.has_missed = false),
            // The judge is not shown the bets that they miss in those rounds.
            News::PlayedOut => self.accounts.values_mut().for_each(|it| it.has_missed = true),
            News::RanOutOfTime(seat) => {
                self.account(&player(seat).name).has_missed = true;
                let has_had_a_clock = now >= self.last_play + self.clock;
                self.notes.check(has_had_a_clock, "Time: a clock is never cut short", String::new);
            }
            News::Left(seat) => {
                let has_gone = self.has_gone(player(seat), now);
                self.notes.check(has_gone, "Time: a seat is kept for its owner", String::new);
            }
            News::Table(Event::Bet { seat, bet }) if table.scoreboard.is_some() => {
                let player = player(seat);
                let is_unasked = !std::mem::take(&mut self.account(&player.name).has_secret_bet);
                if is_unasked && player.presence != Presence::Computer {
                    self.account(&player.name).has_missed |= player.presence != Presence::Here;
                    let rule = "Time: the host bets the least for someone who is away";
                    self.notes.check(bet == Scoreboard::MIN_BET, rule, String::new);
                }
            }
            News::BetInSecret(seat) => self.account(&player(seat).name).has_secret_bet = true,
            News::Table(Event::Played { seat, choice }) => self.see_move(player(seat), choice, now),
            _ => {}
        }
        if matches!(news, News::Table(Event::Dealt { .. } | Event::Played { .. })) {
            self.last_play = now;
            self.held_up_since = None;
        }
        if table.phase == Phase::Dealing && table.scoreboard.is_none() {
            let is_left_out = |it: &Player| attends(it) && it.bet.is_none() && can_bet(it, table);
            let rule = "Time: no deal passes over someone who is there";
            self.notes.check(!table.players.iter().any(is_left_out), rule, String::new);
        }
        for player in &table.players {
            let account = self.account(&player.name);
            account.has_missed &= player.is_away || player.presence != Presence::Here;
            let is_fair = !player.is_away || account.has_missed;
            let rule = "Time: someone who has come back is waited for again";
            self.notes.check(is_fair, rule, || player.name.to_string());
        }
    }

    fn see_move(&mut self, player: &Player, choice: Move, now: Instant) {
        if attends(player) || player.presence == Presence::Computer {
            return;
        }
        let is_harmless = matches!(choice, Move::Stand | Move::Decline);
        let rule = "Time: for someone who is away, the host only stands or declines";
        self.notes.check(is_harmless, rule, || format!("{choice:?}"));
        let has_waited = player.is_away || self.has_gone(player, now);
        self.notes.check(has_waited, "Time: a dropped player's hand waits", String::new);
    }

    fn has_gone(&mut self, player: &Player, now: Instant) -> bool {
        let cut_off_at = self.account(&player.name).cut_off_at;
        player.presence == Presence::Leaving
            || cut_off_at.is_some_and(|time| now >= time + SEAT_KEPT_FOR)
    }

    /// The host's own stops are nobody's fault.
    pub fn note_pause(&mut self, until: Instant) {
        self.host_wakes_at = until;
    }

    pub fn watch_the_clock(&mut self, now: Instant) {
        if now < self.host_wakes_at || !self.is_anyone_held_up() {
            self.held_up_since = None;
            return;
        }
        let since = *self.held_up_since.get_or_insert(now);
        let rule = "Time: nobody holds the table up for longer than a clock";
        self.notes.check(now <= since + self.clock + LONGEST_GRACE, rule, String::new);
    }

    fn is_anyone_held_up(&self) -> bool {
        let Some(table) = self.table().filter(|table| table.sharing.is_some()) else {
            return false;
        };
        let mut here = table.players.iter().filter(|it| it.presence == Presence::Here).peekable();
        if here.peek().is_none() {
            return false;
        }
        let has_bets = table.players.iter().any(Player::has_bet);
        let waits_for_host = |it: &Player| {
            self.host.is_some_and(|host| it.name.to_string() == host) && !it.has_bet()
        };
        match table.stage() {
            _ if table.phase != Phase::Bet => true,
            None => has_bets,
            Some(Stage::Gathering) => {
                has_bets && table.players.len() > 1 && !here.any(waits_for_host)
            }
            Some(Stage::Running) => has_bets || here.any(|it| table.is_out(it.seat)),
            Some(Stage::Over) => false,
        }
    }
}
