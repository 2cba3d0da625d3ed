//! What the table does next, and whom it waits for. This is decided here alone: the host's loop, the
//! clock and the seating all ask, and every snapshot carries the answer.

use std::slice;
use std::time::Duration;

use super::protocol::{Presence, Stage, Ticket};
use super::{Contest, Host, Occupant};
use crate::strategy::Book;
use crate::table::{Decision, Move, SeatNumber};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pace {
    /// No clock runs. The table waits for somebody to come, or for these seats.
    Idle(Vec<SeatNumber>),
    /// The clock runs for a seat's move, on this ticket.
    AwaitMove(SeatNumber, Ticket),
    /// The clock runs for these seats' bets. When it has run out, the deal goes ahead.
    AwaitBets(Vec<SeatNumber>),
    /// The host moves for a computer player, or for someone who is not there.
    MoveFor(SeatNumber, Move),
    Deal,
    /// Nobody is left in the match, so the rest of it is played at once.
    PlayOut,
}

impl Pace {
    const AT_REST: Self = Self::Idle(Vec::new());

    fn dealing_after(awaited: Vec<SeatNumber>) -> Self {
        if awaited.is_empty() { Self::Deal } else { Self::AwaitBets(awaited) }
    }

    /// The seats that the table waits for, whether or not the clock runs.
    pub fn awaited(&self) -> &[SeatNumber] {
        match self {
            Self::AwaitMove(seat, _) => slice::from_ref(seat),
            Self::Idle(seats) | Self::AwaitBets(seats) => seats,
            Self::MoveFor(..) | Self::Deal | Self::PlayOut => &[],
        }
    }
}

impl Host {
    /// With nobody connected, or in the waiting room, the table waits.
    pub(super) fn pace(&self) -> Pace {
        let pace = self.pace_for_onlooker();
        let is_final = |seat| {
            let presence = self.occupants[seat].presence();
            matches!(presence, Presence::Computer | Presence::Leaving)
        };
        let is_anyone_there = self.occupants.iter().any(|it| it.attendance.is_connected());
        let needs_nobody = matches!(pace, Pace::MoveFor(seat, _) if is_final(seat));
        if (needs_nobody || is_anyone_there) && self.waiting_room().is_none() {
            return pace;
        }
        Pace::Idle(self.occupants.hosts().map(|host| host.seat).collect())
    }

    /// How long until the table gives up on all whom it waits for, whatever its clock says. It never
    /// does on someone who is connected.
    pub(super) fn patience(&self) -> Duration {
        let time_until_gone = |&seat| self.occupants[seat].attendance.time_until_gone();
        self.pace().awaited().iter().map(time_until_gone).max().unwrap_or(Duration::MAX)
    }

    /// The pace while somebody is there, if only at the door.
    pub(super) fn pace_for_onlooker(&self) -> Pace {
        match (self.table.decision(), &self.contest) {
            (Some((seat, decision)), _) => self.pace_of_turn(&self.occupants[seat], decision),
            (None, Some(contest)) => self.pace_of_match(contest),
            (None, None) => self.pace_of_open_table(),
        }
    }

    /// Computer players follow the book. Those who are away or gone take no insurance and stand.
    fn pace_of_turn(&self, occupant: &Occupant, decision: Decision) -> Pace {
        let Occupant { seat, attendance, .. } = *occupant;
        if occupant.is_computer() {
            Pace::MoveFor(seat, Book::cached(*self.table.rules()).choose(decision))
        } else if !attendance.is_away() && !attendance.has_gone() {
            Pace::AwaitMove(seat, occupant.ticket)
        } else if decision.is_about_insurance() {
            Pace::MoveFor(seat, Move::Decline)
        } else {
            Pace::MoveFor(seat, Move::Stand)
        }
    }

    fn pace_of_open_table(&self) -> Pace {
        let has_bets = self.occupants.iter().any(|it| self.table.seat(it.seat).next_bet.is_some());
        let awaited = self.yet_to_bet(|it| it.attendance.is_worth_waiting_for());
        if has_bets {
            self.pace_with_bets_down(awaited)
        } else if awaited.is_empty() {
            // Only the absent can play.
            Pace::Idle(self.yet_to_bet(|it| !it.attendance.has_gone()))
        } else {
            Pace::Idle(awaited)
        }
    }

    fn pace_of_match(&self, contest: &Contest) -> Pace {
        if contest.stage() == Stage::Over {
            return Pace::AT_REST;
        }
        let awaited = self.yet_to_bet(|it| it.attendance.is_worth_waiting_for());
        if contest.stage() == Stage::Gathering && !self.can_begin(contest) {
            return Pace::Idle(awaited);
        }
        let people = || self.occupants.people();
        let is_in = |it: &Occupant| contest.has_stake_for(it.seat) && !it.attendance.has_gone();
        if !people().any(is_in) {
            return Pace::PlayOut;
        }
        let is_attended = people().any(|it| is_in(it) && it.attendance.attends());
        if !is_attended {
            // A slip costs one round for each clock, and nobody sits on a lead by staying away.
            return Pace::dealing_after(self.yet_to_bet(is_in));
        }
        let is_kept_waiting = |person: &Occupant| {
            contest.has_bet(person.seat) || (person.attendance.is_connected() && !is_in(person))
        };
        if people().any(is_kept_waiting) {
            self.pace_with_bets_down(awaited)
        } else {
            Pace::Idle(awaited)
        }
    }

    /// Those who are only excused are waited for a moment, and a clock would promise them more.
    fn pace_with_bets_down(&self, awaited: Vec<SeatNumber>) -> Pace {
        let is_cut_off = |&seat| !self.occupants[seat].attendance.is_connected();
        if !awaited.is_empty() && awaited.iter().all(is_cut_off) {
            return Pace::Idle(awaited);
        }
        Pace::dealing_after(awaited)
    }

    /// It takes two players and a bet. A host who has a seat must have bet.
    fn can_begin(&self, contest: &Contest) -> bool {
        let has_bet = |it: &Occupant| contest.has_bet(it.seat);
        !self.needs_second_player()
            && self.occupants.people().any(has_bet)
            && self.occupants.hosts().all(has_bet)
    }

    pub(super) fn yet_to_bet(&self, is_wanted: impl Fn(&Occupant) -> bool) -> Vec<SeatNumber> {
        let wanted = self.occupants.people().filter(|it| is_wanted(it)).map(|it| it.seat);
        wanted.filter(|&seat| self.max_bet(seat).is_ok()).collect()
    }
}
