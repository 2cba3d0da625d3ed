//! The end of a match: its last hand, and then the podium. Each stays until its reader has had
//! enough, or the table needs them.

use std::mem;
use std::time::{Duration, Instant};

use crate::host::protocol::{PublicTable, Scoreboard, Snapshot, Stage, View, timing};
use crate::table::SeatNumber;
use crate::ui::screen::key::UnusedKey;

/// Even a result that the table has moved on from shows for this long.
const SHORTEST_SHOW: Duration = Duration::from_secs(3);

pub struct Finale {
    pub board: Scoreboard,
    last_hand: Option<LastHand>,
    page: FinalePage,
    /// Until then, the cards of the last round are still coming.
    begins_at: Instant,
    takes_enter_from: Instant,
    /// The next Enter would be the end of a bet, and not a wish for a rematch.
    has_typed_bet: bool,
    has_had_enough: bool,
    /// From when the podium was on the screen, with no page over it.
    podium_seen_from: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FinalePage {
    LastHand,
    Podium,
}

/// The end of the last round that was played in front of this player.
pub struct LastHand {
    table: PublicTable,
    own_seat: SeatNumber,
}

impl LastHand {
    pub fn of(view: View) -> Self {
        Self { table: view.table.clone(), own_seat: view.own_seat }
    }
}

impl Finale {
    pub fn new(board: Scoreboard, last_hand: Option<LastHand>, begins_at: Instant) -> Self {
        let last_hand = last_hand.filter(|hand| hand.table.is_at(board.id));
        Self {
            board,
            page: if last_hand.is_some() { FinalePage::LastHand } else { FinalePage::Podium },
            last_hand,
            begins_at,
            takes_enter_from: begins_at + timing::PODIUM,
            has_typed_bet: false,
            has_had_enough: false,
            podium_seen_from: None,
        }
    }

    pub fn page(&self, now: Instant) -> Option<FinalePage> {
        (self.begins_at <= now).then_some(self.page)
    }

    pub fn last_hand(&self) -> Option<View<'_>> {
        self.last_hand.as_ref().map(|hand| View { table: &hand.table, own_seat: hand.own_seat })
    }

    pub fn begin_by(&mut self, now: Instant) {
        self.begins_at = self.begins_at.min(now);
    }

    /// For one that has had to wait behind another.
    pub fn begin_again(&mut self, now: Instant) {
        self.begins_at = self.begins_at.max(now);
        self.takes_enter_from = self.begins_at + timing::PODIUM;
    }

    /// The podium takes no Enter at first, so that none meant for a round can start a rematch.
    pub fn show_podium(&mut self, now: Instant) {
        self.begin_by(now);
        self.page = FinalePage::Podium;
        self.takes_enter_from = now + timing::PODIUM;
    }

    /// A key from before the last hand was there was not meant for it.
    pub fn leave_last_hand(&mut self, pressed: Instant, now: Instant) {
        if pressed >= self.begins_at {
            self.show_podium(now);
        }
    }

    pub fn show_last_hand(&mut self) -> Result<(), UnusedKey> {
        self.last_hand.as_ref().ok_or(UnusedKey)?;
        self.page = FinalePage::LastHand;
        Ok(())
    }

    /// A rematch brings the podium on, once the last hand has had its moment.
    pub fn advance(&mut self, snapshot: &Snapshot, now: Instant) {
        let is_podium_due = self.podium_seen_from.is_none() && !self.is_current(snapshot);
        if is_podium_due
            && self.page == FinalePage::LastHand
            && now >= self.begins_at + timing::RESULT
        {
            self.show_podium(now);
        }
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let times = [self.begins_at, self.begins_at + timing::RESULT, self.takes_enter_from];
        times.into_iter().chain(self.stays_until()).filter(|&time| time > now).min()
    }

    fn stays_until(&self) -> Option<Instant> {
        self.podium_seen_from.map(|time| time + SHORTEST_SHOW)
    }

    /// Says whether this is the first sight of the result.
    pub fn note_seen(&mut self, now: Instant) -> bool {
        let is_first =
            self.page(now) == Some(FinalePage::Podium) && self.podium_seen_from.is_none();
        if is_first {
            self.podium_seen_from = Some(now);
        }
        is_first
    }

    fn is_current(&self, snapshot: &Snapshot) -> bool {
        snapshot.table.is_at(self.board.id)
    }

    pub fn is_from_earlier_table(&self, snapshot: &Snapshot) -> bool {
        !snapshot.table.match_id().is_some_and(|id| self.board.id.leads_up_to(id))
    }

    /// Whether a later match has had its first deal, or another table has opened.
    pub fn is_past(&self, snapshot: &Snapshot) -> bool {
        let table = &snapshot.table;
        let is_gathering =
            table.is_at(self.board.id.next()) && table.stage() == Some(Stage::Gathering);
        !self.is_current(snapshot) && !is_gathering
    }

    pub fn gives_way(&self, snapshot: &Snapshot, now: Instant) -> bool {
        let has_had_its_time = self.stays_until().is_some_and(|time| time <= now);
        let is_needed = !self.is_from_earlier_table(snapshot) || snapshot.is_in_running_match();
        (self.has_had_enough && !self.is_current(snapshot))
            || (has_had_its_time && self.is_past(snapshot) && is_needed)
    }

    pub fn takes_enter(&self, now: Instant) -> bool {
        self.takes_enter_from <= now && !self.has_typed_bet
    }

    pub fn note_typed_bet(&mut self) {
        self.has_typed_bet = self.page == FinalePage::Podium;
    }

    /// On the podium.
    pub fn press_enter(&mut self, pressed: Instant, now: Instant) {
        if mem::take(&mut self.has_typed_bet) || !self.takes_enter(pressed) {
            self.show_podium(now);
        } else {
            self.has_had_enough = true;
        }
    }

    pub fn asks_for_rematch(&self, snapshot: &Snapshot) -> bool {
        self.has_had_enough && !self.is_past(snapshot)
    }
}
