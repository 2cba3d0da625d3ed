//! What must always hold. The judge watches the table, and works everything out for itself.

mod hosting;
mod money;
mod results;
mod time;
mod waiting;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::notes::{Notes, Situation};
use super::plan::{DisplayKind, Plan, Trouble, Venue};
use crate::host::protocol::{
    Farewell, News, PlayedBy, Player, Presence, PublicTable, Scoreboard, Stage, Step,
};
use crate::player::client::Client;
use crate::table::{Credits, Event, PlayingCard};
use crate::testing::world::Caller;
use crate::ui::words::company::coming_or_going;
use results::Finish;
use waiting::lacks_players;

const SEAT_KEPT_FOR: Duration = Duration::from_secs(5 * 60);

/// A guest who was cut off is told of at least this many of the rounds that they missed.
const ROUNDS_RETOLD: usize = 10;

pub struct Judge {
    pub notes: Notes,
    clock: Duration,
    keeps_records: bool,
    has_kills: bool,
    /// How each table that a person hosted has stopped, or been replaced.
    farewells: Vec<Farewell>,
    was_interrupted: bool,
    was_waiting_alone: bool,
    table: Option<PublicTable>,
    /// By name, and computer players too.
    accounts: BTreeMap<String, Account>,
    finishes: Vec<Finish>,
    rounds_ended: usize,
    /// Of this match.
    played: usize,
    last_round_ended: Instant,
    has_seen_bet: bool,
    has_seen_move: bool,
    /// Whose seat is the host's.
    host: Option<Caller>,
    /// They have yet to press anything in their waiting room.
    awaits_hosts_word: bool,
    pub is_table_kept: bool,
    host_wakes_at: Instant,
    /// Of the last card or move.
    last_play: Instant,
    held_up_since: Option<Instant>,
}

#[derive(Default)]
struct Account {
    /// After their last round.
    credits: Option<Credits>,
    rounds: Vec<(Vec<Vec<PlayingCard>>, Credits)>,
    cut_off_at: Option<Instant>,
    rounds_cut_off: usize,
    /// A turn or a bet, and they have not been back since.
    has_missed: bool,
    has_secret_bet: bool,
    excused_until: Option<Instant>,
    /// Who sends their next command.
    player: Option<PlayedBy>,
    is_program: bool,
    sittings: usize,
    farewells_before_call: usize,
    rounds_before_sitting: usize,
    wins: u64,
    given_up: u64,
    this_match: Part,
}

/// Someone's part in one match.
#[derive(Clone, Copy, Default)]
struct Part {
    has_bet_by_hand: bool,
    was_helped: bool,
    out_after: Option<usize>,
}

impl Judge {
    pub fn new(plan: &Plan, start: Instant) -> Self {
        Self {
            notes: Notes::default(),
            clock: plan.clock(),
            keeps_records: plan.venue == Venue::Home || !plan.sharing.is_arranged,
            has_kills: plan.has(Trouble::HostKills),
            farewells: Vec::new(),
            was_interrupted: false,
            was_waiting_alone: false,
            table: None,
            accounts: BTreeMap::new(),
            finishes: Vec::new(),
            rounds_ended: 0,
            played: 0,
            last_round_ended: start,
            has_seen_bet: false,
            has_seen_move: false,
            host: plan.host(),
            awaits_hosts_word: false,
            is_table_kept: false,
            host_wakes_at: start,
            last_play: start,
            held_up_since: None,
        }
    }

    pub fn table(&self) -> Option<&PublicTable> {
        self.table.as_ref()
    }

    fn account(&mut self, name: impl ToString) -> &mut Account {
        self.accounts.entry(name.to_string()).or_default()
    }

    /// Matches, or at an open table rounds.
    pub fn games_ended(&self) -> usize {
        let is_match = self.table().is_some_and(|table| table.scoreboard.is_some());
        if is_match { self.finishes.len() } else { self.rounds_ended }
    }

    pub fn has_seen_kill(&self) -> bool {
        self.has_kills
    }

    pub fn is_every_seat_in_use(&self) -> bool {
        let is_in_use = |it: &Player| matches!(it.presence, Presence::Here | Presence::Computer);
        self.table().is_some_and(|table| {
            table.players.iter().filter(|it| is_in_use(it)).count() == table.rules.seat_count()
        })
    }

    /// Whether a running match has a place for someone who is not there.
    pub fn holds_seat_for(&self, name: &str) -> bool {
        let Some(table) = self.table().filter(|it| it.stage() == Some(Stage::Running)) else {
            return false;
        };
        let mut places = table.scoreboard.iter().flat_map(|board| &board.places);
        places.any(|place| place.name.to_string() == name)
    }

    pub fn note_sitting(&mut self, name: &str, display: DisplayKind) {
        let account = self.account(name);
        account.is_program = display == DisplayKind::Json;
        account.sittings += 1;
        account.rounds_before_sitting = account.rounds.len();
    }

    pub fn has_sat_down(&mut self, name: &str) -> bool {
        self.account(name).sittings > 0
    }

    pub fn note_player(&mut self, name: &str, player: PlayedBy) {
        self.account(name).player = Some(player);
    }

    /// A table's file does not hold the rounds that it had yet to retell. All later ones are checked.
    pub fn lose_host(&mut self, now: Instant) {
        for account in self.accounts.values_mut() {
            account.rounds_before_sitting = account.rounds.len();
        }
        for player in self.table.iter_mut().flat_map(|table| &mut table.players) {
            if player.presence == Presence::Here {
                player.presence = Presence::Dropped;
                self.accounts.entry(player.name.to_string()).or_default().cut_off_at = Some(now);
            }
        }
    }

    /// A table at home is as it was left, unless it held no unfinished match.
    pub fn see_home(&mut self, left_behind: Option<PublicTable>, table: &PublicTable) {
        let is_new = table.stage().map_or(left_behind.is_none(), |it| it == Stage::Gathering);
        match left_behind {
            Some(left) if matches!(left.stage(), None | Some(Stage::Running)) => {
                self.notes.count(Situation::WindowClosedOnMatchAtHome, left.scoreboard.is_some());
                self.notes.check(left == *table, "An accident loses nothing at home", String::new);
            }
            _ => {}
        }
        if is_new {
            self.begin_series();
        }
        self.table = Some(table.clone());
    }

    pub fn see_giving_up(&mut self, name: &str) {
        self.notes.tell(format!("{name}: the match is given up."));
        self.notes.count(Situation::MatchGivenUp, true);
        let account = self.account(name);
        account.given_up += u64::from(account.this_match.has_bet_by_hand);
        self.begin_series();
    }

    fn begin_series(&mut self) {
        self.begin_match();
        self.accounts.values_mut().for_each(|account| account.wins = 0);
    }

    pub fn see(&mut self, step: Step, now: Instant) {
        let Step { news, mut table } = step;
        if let Some((_, sentence)) = coming_or_going(news, &table) {
            self.notes.tell(sentence);
        }
        self.check_time(news, &table, now);
        let name_at = |seat| table.player(seat).unwrap().name.to_string();
        match news {
            News::Joined(seat) | News::Returned(seat) => {
                self.notes.count(
                    Situation::LateComerWatches,
                    table.is_out(seat) && news == News::Joined(seat),
                );
                let account = self.account(name_at(seat));
                account.cut_off_at = None;
                let missed = std::mem::take(&mut account.rounds_cut_off);
                self.notes.count(Situation::HundredRoundsMissed, missed >= 100);
            }
            News::Dropped(seat) => {
                self.account(name_at(seat)).cut_off_at = Some(now);
                self.notes.count(Situation::DropBeforeTheFirstDeal, lacks_players(&table));
            }
            News::Left(seat) => {
                let account = self.account(name_at(seat));
                account.this_match = Part::default();
                account.has_secret_bet = false;
                account.excused_until = None;
                table.players.retain(|player| player.seat != seat);
            }
            News::RanOutOfTime(_) => {
                let is_attended = table.players.iter().any(|it| it.presence == Presence::Here);
                self.notes.check(is_attended, "Time: no clock runs at an empty table", String::new);
            }
            News::Table(Event::Reset { seat }) => self.account(name_at(seat)).credits = None,
            News::BetInSecret(seat) | News::Table(Event::Played { seat, .. }) => {
                self.see_deed(news, table.player(seat).unwrap());
            }
            News::Rematch => {
                self.notes.tell("A rematch begins.");
                self.begin_match();
            }
            News::Table(Event::Settled) => self.see_round(&table, now),
            _ => {}
        }
        self.table = Some(table);
    }

    fn begin_match(&mut self) {
        self.played = 0;
        self.has_seen_move = false;
        for account in self.accounts.values_mut() {
            account.credits = None;
            account.this_match = Part::default();
        }
    }

    fn see_deed(&mut self, news: News, player: &Player) {
        let is_bet = matches!(news, News::BetInSecret(_));
        self.has_seen_bet |= is_bet;
        if player.presence != Presence::Here || player.is_away {
            return;
        }
        self.has_seen_move |= !is_bet;
        let account = self.account(&player.name);
        match account.player {
            Some(PlayedBy::Computer) if !account.is_program => account.this_match.was_helped = true,
            _ => account.this_match.has_bet_by_hand |= is_bet && !account.is_program,
        }
    }

    fn see_round(&mut self, table: &PublicTable, now: Instant) {
        let board = table.scoreboard.as_ref();
        let is_next = board.is_none_or(|board| board.played == self.played + 1);
        if let Some(board) = board {
            self.check_pace(board, table, now);
            self.played = board.played;
        }
        let credits = table.players.iter().map(|it| format!("{} {}", it.name, it.credits));
        self.notes.tell(format!(
            "Round {} ends: {}.",
            self.played,
            credits.collect::<Vec<_>>().join(", ")
        ));
        for player in &table.players {
            let account = self.accounts.entry(player.name.to_string()).or_default();
            if is_next && (board.is_some() || player.presence != Presence::Computer) {
                money::check(player, account.credits, table, &mut self.notes);
            }
            if player.takings.is_some() || !is_next {
                account.credits = Some(money::holdings(player));
            }
            if let Some(net) = player.net() {
                account
                    .rounds
                    .push((player.hands.iter().map(|it| it.cards.clone()).collect(), net));
                account.rounds_cut_off += usize::from(player.presence == Presence::Dropped);
            }
            if board.is_some() && is_next && player.credits < Scoreboard::MIN_BET.credits() {
                account.this_match.out_after.get_or_insert(self.played);
            }
        }
        self.rounds_ended += 1;
        self.last_round_ended = now;
        self.has_seen_bet = false;
        if let Some(board) = board.filter(|board| board.stage == Stage::Over) {
            self.see_finish(board, table);
        }
    }

    fn check_pace(&mut self, board: &Scoreboard, table: &PublicTable, now: Instant) {
        let mut is_anyone_in = false;
        let mut is_anyone_out = false;
        for place in board.places.iter().filter(|place| place.temperament.is_none()) {
            let presence = table.player(place.seat).unwrap().presence;
            let account = self.account(&place.name);
            let is_out = account.this_match.out_after.is_some();
            let has_lapsed = account.cut_off_at.is_some_and(|time| now >= time + SEAT_KEPT_FOR);
            is_anyone_in |= !is_out && !has_lapsed && presence != Presence::Leaving;
            is_anyone_out |= is_out && presence == Presence::Here;
        }
        let took_a_clock = now >= self.last_round_ended + self.clock;
        let is_one_round = board.played == self.played + 1;
        let is_fair = !is_anyone_in || (is_one_round && (self.has_seen_bet || took_a_clock));
        self.notes.check(
            is_fair,
            "Time: no round passes without a bet or a whole clock",
            String::new,
        );
        self.notes.count(Situation::NobodyIsIn, !is_anyone_in);
        self.notes.count(Situation::OutAndWatching, is_anyone_in && is_anyone_out);
        self.notes
            .count(Situation::RoundByTheClock, is_anyone_in && !self.has_seen_bet && took_a_clock);
    }

    pub fn check_history(&mut self, name: &str, client: &Client) {
        let account = self.account(name);
        if account.is_program || client.snapshot().table.sharing.is_none() {
            return;
        }
        let log = client.journal().log().into_iter().rev().map(|round| (round.hands, round.net));
        let count = (account.rounds.len() - account.rounds_before_sitting).min(ROUNDS_RETOLD);
        let is_true = log.take(count).eq(account.rounds.iter().rev().take(count).cloned());
        self.notes.check(is_true, "Records: each person's history is the host's", || name.into());
    }
}
