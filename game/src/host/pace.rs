//! What the table does next, and whom it waits for. This is decided here alone: the host's loop, the
//! clock and the seating all ask.

use std::slice;

use super::protocol::{Presence, Stage, Ticket};
use super::{Contest, Host, Occupant};
use crate::strategy::Book;
use crate::table::{Decision, Move, SeatNumber};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Nothing happens until somebody does something, and no clock runs.
    Idle,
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
    /// The seats that the clock runs for.
    pub fn awaited(&self) -> &[SeatNumber] {
        match self {
            Self::AwaitMove(seat, _) => slice::from_ref(seat),
            Self::AwaitBets(seats) => seats,
            Self::Idle | Self::MoveFor(..) | Self::Deal | Self::PlayOut => &[],
        }
    }
}

impl Host {
    /// With nobody connected, the table waits.
    pub(super) fn pace(&self) -> Pace {
        let pace = self.pace_for_onlooker();
        let is_final = |seat| {
            let presence = self.occupants[seat].presence();
            matches!(presence, Presence::Computer | Presence::Leaving)
        };
        match pace {
            _ if self.occupants.iter().any(|it| it.attendance.is_connected()) => pace,
            Pace::MoveFor(seat, _) if is_final(seat) => pace,
            _ => Pace::Idle,
        }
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
        match self.yet_to_bet(|it| it.attendance.is_worth_waiting_for()) {
            _ if !has_bets => Pace::Idle,
            awaited if awaited.is_empty() => Pace::Deal,
            awaited => Pace::AwaitBets(awaited),
        }
    }

    fn pace_of_match(&self, contest: &Contest) -> Pace {
        let people = || self.occupants.people();
        let is_in = |it: &Occupant| contest.has_stake_for(it.seat) && !it.attendance.has_gone();
        let is_attended = people().any(|it| is_in(it) && it.attendance.attends());
        let is_anyone_kept_waiting = people()
            .any(|it| contest.has_bet(it.seat) || (it.attendance.is_connected() && !is_in(it)));
        let awaited = self.yet_to_bet(|it| it.attendance.is_worth_waiting_for());

        match contest.stage() {
            Stage::Over => Pace::Idle,
            Stage::Gathering if !self.can_begin(contest) => Pace::Idle,
            _ if !people().any(is_in) => Pace::PlayOut,
            // A slip costs one round for each clock, and nobody sits on a lead by staying away.
            _ if !is_attended => Pace::AwaitBets(self.yet_to_bet(is_in)),
            _ if awaited.is_empty() => Pace::Deal,
            _ if is_anyone_kept_waiting => Pace::AwaitBets(awaited),
            _ => Pace::Idle,
        }
    }

    /// It takes two seats and a bet. A host who has a seat must have bet.
    fn can_begin(&self, contest: &Contest) -> bool {
        let has_bet = |it: &Occupant| contest.has_bet(it.seat);
        let mut hosts = self.occupants.people().filter(|it| it.attendance.is_hosting());
        self.occupants.iter().count() > 1
            && self.occupants.people().any(has_bet)
            && hosts.all(has_bet)
    }

    fn yet_to_bet(&self, is_wanted: impl Fn(&Occupant) -> bool) -> Vec<SeatNumber> {
        let wanted = self.occupants.people().filter(|it| is_wanted(it)).map(|it| it.seat);
        wanted.filter(|&seat| self.max_bet(seat).is_ok()).collect()
    }
}
