//! What a shared table may tell the host: who comes, who goes, and that time has passed.

use std::time::Duration;

use super::occupant::Occupant;
use super::pace::Pace;
use super::protocol::{Name, News, Presence, Role, Sharing, WaitingRoom};
use super::{Attendance, FreshSeeds, Host};
use crate::table::{Bet, Credits, SeatNumber, Setup};

/// What someone takes away from a table, and brings back to it.
#[derive(Clone, Copy)]
pub struct Purse {
    pub credits: Credits,
    pub winnings: Credits,
    pub has_played: bool,
    pub last_bet: Option<Bet>,
    /// The one that they had. Version 1 of the file did not keep it.
    pub seat: Option<SeatNumber>,
}

impl Purse {
    /// For someone who is only owed a result from an earlier table.
    pub fn untouched(credits: Credits) -> Self {
        Self { credits, winnings: Credits::ZERO, has_played: false, last_bet: None, seat: None }
    }

    pub fn is_untouched(self) -> bool {
        self.seat.is_none() && !self.has_played
    }
}

/// The setup asked for has no seat where someone of the saved table is sitting.
#[derive(Debug)]
pub struct SeatsInUse;

impl Host {
    /// Opens the table to guests. `wanted` comes in as soon as the round or the match allows.
    pub(super) fn share(
        &mut self,
        wanted: Setup,
        sharing: Sharing,
        fresh_seeds: FreshSeeds,
    ) -> Result<(), SeatsInUse> {
        let has_seat = |it: &Occupant| wanted.seats_for_people().any(|seat| seat == it.seat);
        if !self.occupants.people().all(has_seat) {
            return Err(SeatsInUse);
        }
        self.choose(wanted);
        self.sharing = Some(sharing);
        self.fresh_seeds = (!sharing.is_arranged).then_some(fresh_seeds);
        for occupant in self.occupants.iter_mut() {
            let seat = self.table.seat(occupant.seat);
            occupant.last_bet = seat.next_bet.or(seat.bet);
        }
        self.keep_last_result();
        self.excuse_everyone();
        Ok(())
    }

    /// The lowest seat that is free, under this setup and under the one to come.
    pub(super) fn empty_seat(&self) -> Option<SeatNumber> {
        let seats = self.setup().seats_for_people().zip(self.wanted.seats_for_people());
        seats.map(|(seat, _)| seat).find(|&seat| self.occupants.get(seat).is_none())
    }

    pub(super) fn sit_down(
        &mut self,
        seat: SeatNumber,
        name: Name,
        purse: Option<Purse>,
        role: Role,
    ) {
        let mut occupant = Occupant::new(seat, name, Attendance::connected(role));
        let mut credits = self.table.starting_credits();
        if let Some(purse) = purse {
            occupant.winnings = purse.winnings;
            occupant.has_played = purse.has_played;
            occupant.last_bet = purse.last_bet;
            credits = match &self.contest {
                // Nobody brings credits into a match, but its result stands until the rematch.
                Some(contest) => contest.credits_of(&occupant.name),
                None => purse.credits,
            };
        }
        self.seat(occupant, credits);
        self.announce(News::Joined(seat));
    }

    pub(super) fn welcome_back(&mut self, seat: SeatNumber, role: Role) {
        self.occupants[seat].attendance.connect(role);
        self.announce(News::Returned(seat));
    }

    pub(super) fn cut_off(&mut self, seat: SeatNumber) {
        let occupant = &mut self.occupants[seat];
        occupant.attendance.cut_off();
        occupant.cut_off_at = Some(occupant.ticket);
        self.announce(News::Dropped(seat));
    }

    pub(super) fn let_quit(&mut self, seat: SeatNumber) {
        self.occupants[seat].attendance.quit();
        self.announce(News::Quit(seat));
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        // A host who cannot go on must not be kept from a second player by an absent one's seat.
        if self.waiting_room() == Some(WaitingRoom::Reopened) && !self.needs_second_player() {
            return;
        }
        for occupant in self.occupants.iter_mut() {
            occupant.attendance.pass_time(time);
        }
    }

    pub(super) fn excuse_everyone(&mut self) {
        for occupant in self.occupants.iter_mut() {
            occupant.attendance.excuse();
        }
    }

    /// The clock has run out. Whoever it ran for is away from now on.
    pub(super) fn stop_waiting(&mut self) {
        match self.pace() {
            Pace::AwaitMove(seat, _) => self.mark_away(seat),
            Pace::AwaitBets(seats) => {
                for seat in seats {
                    self.mark_away(seat);
                }
                self.deal();
            }
            _ => {}
        }
    }

    /// Whoever is dealt into a match with no bet of their own is away, so their hand holds nobody up.
    pub(super) fn pass_over_the_absent(&mut self) {
        for seat in self.yet_to_bet(|_| true) {
            self.occupants[seat].attendance.miss();
        }
    }

    fn mark_away(&mut self, seat: SeatNumber) {
        if !self.occupants[seat].attendance.is_away() {
            self.occupants[seat].attendance.miss();
            self.announce(News::RanOutOfTime(seat));
        }
    }

    /// For someone at the door of a full table: finishes whatever only those who have gone were in.
    pub(super) fn make_room(&mut self) {
        if self.waiting_room().is_some() {
            return;
        }
        self.finish_unattended_turns();
        if self.pace_for_onlooker() == Pace::PlayOut {
            self.play_out();
        }
    }

    /// The seats of those who have gone, and have nothing at stake.
    pub(super) fn deserted_seats(&self) -> impl Iterator<Item = SeatNumber> {
        let gone = self.occupants.people().filter(|it| it.attendance.has_gone()).map(|it| it.seat);
        gone.filter(|&seat| {
            let is_in_match = self.contest().is_some_and(|contest| contest.holds(seat));
            !self.table.seat(seat).is_playing() && !is_in_match
        })
    }

    /// A deserted seat that need not wait until it is wanted: its owner has quit, or would be dealt
    /// into the next match.
    pub(super) fn seat_to_free(&self) -> Option<SeatNumber> {
        let has_quit = |seat| self.occupants[seat].presence() == Presence::Leaving;
        self.deserted_seats().find(|&seat| has_quit(seat) || self.contest.is_some())
    }

    pub(super) fn stand_up(&mut self, seat: SeatNumber) -> (Name, Purse) {
        self.announce(News::Left(seat));
        let (Occupant { name, winnings, has_played, last_bet, .. }, credits) = self.unseat(seat);
        (name, Purse { credits, winnings, has_played, last_bet, seat: Some(seat) })
    }
}
