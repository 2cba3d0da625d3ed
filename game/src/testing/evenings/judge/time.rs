//! The table waits for whoever it should, for a whole clock and no longer, and plays for nobody else.

use std::time::Instant;

use super::waiting::{TIME_TO_RETURN, attends, can_bet, lacks_players};
use super::{Judge, SEAT_KEPT_FOR};
use crate::host::protocol::{News, Player, Presence, PublicTable, Scoreboard};
use crate::table::{Event, Move, Phase};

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
                    self.see_passed_over(player, now);
                    let is_first_deal = self.played == 0;
                    let is_hosting = self.is_host(player) && player.presence == Presence::Here;
                    let rule = "Time: no match begins without its host's bet";
                    self.notes.check(!(is_first_deal && is_hosting), rule, String::new);
                    self.account(&player.name).has_missed |= player.presence != Presence::Here;
                    let rule = "Time: the host bets the least for someone who is away";
                    self.notes.check(bet == Scoreboard::MIN_BET, rule, String::new);
                }
            }
            News::BetInSecret(seat) => self.account(&player(seat).name).has_secret_bet = true,
            News::Table(Event::Played { seat, choice }) => self.see_move(player(seat), choice, now),
            _ => {}
        }
        let is_play = matches!(news, News::Table(Event::Dealt { .. } | Event::Played { .. }));
        if is_play {
            self.last_play = now;
            self.held_up_since = None;
        }
        let is_upcard =
            matches!(news, News::Table(Event::DealtToDealer(_))) && table.phase == Phase::Dealing;
        let is_early = is_play && table.waiting_room().is_some();
        self.notes.check(!is_early, "Waiting room: no card moves", String::new);
        if is_upcard && table.scoreboard.is_none() {
            for player in table.players.iter().filter(|it| it.bet.is_none() && can_bet(it, table)) {
                self.see_passed_over(player, now);
            }
        }
        let is_match_deal =
            matches!(news, News::Table(Event::Bet { .. })) && table.scoreboard.is_some();
        let is_lone_deal = is_match_deal && self.table().is_some_and(lacks_players);
        self.notes.check(!is_lone_deal, "Time: a match begins with two players", String::new);
        for player in &table.players {
            let account = self.account(&player.name);
            // The deal has begun, and this seat's bet is about to be placed for it.
            let is_passed_over = is_match_deal && !account.has_secret_bet && can_bet(player, table);
            account.has_missed |= is_passed_over && player.presence != Presence::Here;
            account.has_missed &= player.is_away || player.presence != Presence::Here;
            let is_fair = !player.is_away || account.has_missed;
            let rule = "Time: someone who has come back is waited for again";
            self.notes.check(is_fair, rule, || player.name.to_string());
        }
    }

    /// The deal has gone ahead without a bet of theirs.
    fn see_passed_over(&mut self, player: &Player, now: Instant) {
        let excused_until = self.account(&player.name).excused_until;
        let is_excused = excused_until.is_some_and(|end| now < end) && !self.has_gone(player, now);
        let is_there = player.presence == Presence::Here || is_excused;
        let is_fair = !is_there || self.account(&player.name).has_missed;
        let rule = "Time: no deal passes over someone who is there, or is on their way back";
        self.notes.check(is_fair, rule, || player.name.to_string());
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

    pub(super) fn has_gone(&mut self, player: &Player, now: Instant) -> bool {
        let cut_off_at = self.account(&player.name).cut_off_at;
        player.presence == Presence::Leaving
            || cut_off_at.is_some_and(|time| now >= time + SEAT_KEPT_FOR)
    }

    /// The host's own stops are nobody's fault.
    pub fn note_pause(&mut self, until: Instant) {
        self.host_wakes_at = until;
        self.held_up_since = None;
        for player in self.table.iter().flat_map(|table| &table.players) {
            let account = self.accounts.entry(player.name.to_string()).or_default();
            account.excused_until = Some(until + TIME_TO_RETURN);
        }
    }
}
