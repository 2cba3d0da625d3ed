//! The waiting room: a pause in which bets may be put down, and no card moves until the host goes on.

use super::protocol::{News, Rejection, WaitingRoom};
use super::{Host, Occupant};
use crate::table::{Moves, SeatNumber};

impl Host {
    pub(super) fn waiting_room(&self) -> Option<WaitingRoom> {
        self.sharing?.waiting_room
    }

    pub(super) fn moves_on_offer(&self, seat: SeatNumber) -> Moves {
        if self.waiting_room().is_some() { Moves::NONE } else { self.table.moves(seat) }
    }

    pub(super) fn needs_second_player(&self) -> bool {
        let presences = self.occupants.iter().map(Occupant::presence);
        self.stage().is_some_and(|stage| stage.needs_second_player(presences))
    }

    /// Goes on, and does no more. Like any command, that uses up the seat's offer.
    pub(super) fn go_on(&mut self, seat: SeatNumber) -> Result<(), Rejection> {
        if !self.is_waiting_for(seat) {
            return Err(Rejection::TooLate);
        }
        self.going_on_with(seat, |host| {
            let occupant = &mut host.occupants[seat];
            occupant.last_command = Some(occupant.ticket);
            occupant.next_ticket();
            host.announce(News::WentOn(seat));
            Ok(())
        })
    }

    /// Whatever the host does in the waiting room ends it, unless that is refused.
    pub(super) fn going_on_with(
        &mut self,
        seat: SeatNumber,
        deed: impl FnOnce(&mut Self) -> Result<(), Rejection>,
    ) -> Result<(), Rejection> {
        if !self.is_waiting_for(seat) {
            return deed(self);
        }
        if self.needs_second_player() {
            return Err(Rejection::NeedsSecondPlayer);
        }
        let in_the_room = self.sharing;
        if let Some(sharing) = &mut self.sharing {
            sharing.waiting_room = None;
        }
        deed(self).inspect_err(|_| self.sharing = in_the_room)
    }

    fn is_waiting_for(&self, seat: SeatNumber) -> bool {
        self.waiting_room().is_some() && self.occupants[seat].attendance.is_hosting()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::host::Contest;
    use crate::host::protocol::{Farewell, MatchRounds, Request, Scoreboard};
    use crate::table::{Move, Phase, Refusal, Rules, Seed, Setup};
    use crate::testing::{World, seat, stacked};

    const TWO_HANDS: &str = "T T 9 K 9 8";

    #[test]
    fn no_card_moves_for_a_guest_who_plays_or_leaves_or_calls_until_the_host_goes_on() {
        let mut world = World::new(1, TWO_HANDS, &["Ana", "Bo"]);
        world.bet(1).unwrap();
        world.bet(2).unwrap();
        world.restart_as("Bo");
        world.join("Ana").unwrap();
        assert_eq!(world.sees(1).offer.moves, Moves::NONE);
        assert_eq!(world.play(1, Move::Stand), Err(Rejection::InWaitingRoom));
        assert_eq!(world.request(1, Request::Begin), Err(Rejection::TooLate));
        world.request(1, Request::Leave).unwrap();
        assert_eq!((world.join("Cy"), world.turn()), (Err(Farewell::TableFull), Some(1)));

        world.request(2, Request::Begin).unwrap();
        assert_eq!(world.turn(), Some(2));
    }

    #[test]
    fn a_lone_host_is_refused_and_that_is_not_remembered() {
        let mut world = World::at_match(3, TWO_HANDS, &["Ana", "Bo"]);
        world.restart_as("Ana");
        assert_eq!(world.request(1, Request::Begin), Err(Rejection::NeedsSecondPlayer));
        assert_eq!(world.bet(1), Err(Rejection::NeedsSecondPlayer));
        world.join("Bo").unwrap();
        world.bet(2).unwrap();
        assert_eq!(world.play(1, Move::Hit), Err(Refusal::NoRound.into()));
        assert!(world.sees(2).table.waiting_room().is_some());

        world.bet(1).unwrap();
        assert_eq!((world.sees(2).table.waiting_room(), world.turn()), (None, Some(1)));
    }

    #[test]
    fn a_match_waits_for_its_second_player_if_they_drop_before_the_first_deal() {
        let mut world = World::at_match(3, TWO_HANDS, &["Ana", "Bo"]);
        world.lose(2);
        world.bet(1).unwrap();
        world.wait(60);
        assert_eq!(world.sees(1).table.phase, Phase::Bet);
        world.join("Bo").unwrap();
        world.bet(2).unwrap();
        assert_eq!(world.turn(), Some(1));
    }

    #[test]
    fn an_absent_guest_does_not_keep_a_lone_host_from_a_second_player_for_ever() {
        let setup = Setup::alone(Rules::default());
        let host = Host::new(setup, stacked(setup.rules, ""), Scoreboard::CREDITS);
        let contest = Contest::new(MatchRounds::of(1), Seed(1));
        let mut world = World::at(host.with_match(contest), &["Ana", "Bo"]);
        world.restart_as("Ana");
        world.wait(299);
        assert_eq!(world.join("Cy"), Err(Farewell::TableFull));
        world.wait(1);
        assert_eq!(world.join("Cy"), Ok(2));
    }

    #[test]
    fn no_clock_shows_for_the_moment_that_a_missing_guest_is_given() {
        let mut world = World::new(6, "T 9 K 8", &["Ana", "Bo"]);
        world.restart_as("Ana");
        world.bet(1).unwrap();
        assert_eq!(world.sees(1).awaited, [seat(2)]);
        assert_eq!(world.script.updates[&seat(1)].time_left, None);
        world.wait(5);
        assert_eq!(world.turn(), Some(1));
    }

    #[test]
    fn a_clock_ends_when_the_seat_that_it_runs_for_is_given_up() {
        let mut world = World::dealt(TWO_HANDS);
        world.lose(1);
        world.lose(2);
        world.wait(290);
        world.join("Bo").unwrap();
        assert_eq!(world.script.updates[&seat(2)].time_left, Some(Duration::from_secs(10)));
        world.wait(10);
        assert_eq!(world.turn(), Some(2));
    }
}
