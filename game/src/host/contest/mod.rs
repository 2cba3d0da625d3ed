//! A match, which in Rust is a keyword: so many rounds from level credits, with secret bets.
//!
//! The table knows nothing of it. The host holds each bet back, and places them all at the deal.

mod rivals;
mod saved;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use saved::SavedContest;

use super::protocol::{MatchRounds, Name, News, Place, Rejection, Scoreboard, Stage};
use super::{Host, Occupants, computers};
use crate::table::{Bet, Command, Credits, Refusal, SeatNumber, Seed, Table};

pub struct Contest {
    rounds: MatchRounds,
    played: usize,
    /// Those who were seated at the first deal. Until then it is empty.
    entrants: Vec<Entrant>,
    secret_bets: BTreeMap<SeatNumber, Bet>,
    /// For the rivals' whims.
    seed: Seed,
}

#[derive(Clone)]
struct Entrant {
    seat: SeatNumber,
    name: Name,
    /// As of the last finished round.
    credits: Credits,
}

impl Contest {
    pub fn new(rounds: MatchRounds, seed: Seed) -> Self {
        Self { rounds, played: 0, entrants: Vec::new(), secret_bets: BTreeMap::new(), seed }
    }

    pub fn rounds(&self) -> MatchRounds {
        self.rounds
    }

    pub(super) fn stage(&self) -> Stage {
        let can_bet = self.entrants.iter().filter(|entrant| entrant.can_bet());
        match can_bet.count() {
            _ if self.entrants.is_empty() => Stage::Gathering,
            2.. if self.played < self.rounds.get() => Stage::Running,
            _ => Stage::Over,
        }
    }

    pub(super) fn has_bet(&self, seat: SeatNumber) -> bool {
        self.secret_bets.contains_key(&seat)
    }

    /// Whether a seat must be kept for its owner, whatever they do.
    pub(super) fn holds(&self, seat: SeatNumber) -> bool {
        self.stage() == Stage::Running && self.entrants.iter().any(|entrant| entrant.seat == seat)
    }

    /// Whether a seat is in the match, and has enough to bet. Until the first deal, any seat is.
    pub(super) fn has_stake_for(&self, seat: SeatNumber) -> bool {
        self.entrants.is_empty() || self.entrants.iter().any(|it| it.seat == seat && it.can_bet())
    }

    pub(super) fn withdraw(&mut self, seat: SeatNumber) {
        self.secret_bets.remove(&seat);
    }

    /// The largest bet that a seat may place now, or why it can place none.
    pub(super) fn max_bet(&self, seat: SeatNumber, table: &Table) -> Result<Bet, Rejection> {
        table.check_is_free(seat)?;
        match self.stage() {
            _ if self.has_bet(seat) => Err(Rejection::ByTable(Refusal::AlreadyBet)),
            Stage::Gathering | Stage::Over => Ok(Scoreboard::MAX_BET),
            Stage::Running if self.has_stake_for(seat) => {
                Ok(table.max_bet(seat)?.min(Scoreboard::MAX_BET))
            }
            Stage::Running => Err(Rejection::OutOfTheMatch),
        }
    }

    fn check_bet(&self, seat: SeatNumber, bet: Bet, table: &Table) -> Result<(), Rejection> {
        let most = self.max_bet(seat, table)?;
        let is_within_limits = (Scoreboard::MIN_BET..=most).contains(&bet);
        if is_within_limits { Ok(()) } else { Err(Rejection::OutsideMatchLimits { most }) }
    }

    pub(super) fn count_round(&mut self, table: &Table) {
        self.played += 1;
        for entrant in &mut self.entrants {
            entrant.credits = table.seat(entrant.seat).credits;
        }
    }

    pub(super) fn scoreboard(&self, occupants: &Occupants, table: &Table) -> Scoreboard {
        let stage = self.stage();
        let mut entrants =
            if stage == Stage::Gathering { everyone(occupants) } else { self.entrants.clone() };
        entrants.sort_by_key(|entrant| (Reverse(entrant.credits), entrant.seat));
        let place = |Entrant { seat, name, credits }: &Entrant| {
            let is_rival = occupants.get(*seat).is_some_and(|it| it.is_computer());
            Place {
                place: 1 + entrants.iter().filter(|other| other.credits > *credits).count(),
                seat: *seat,
                name: name.clone(),
                credits: *credits,
                temperament: is_rival.then(|| computers::temperament(*seat, table.rules())),
            }
        };
        let places = entrants.iter().map(place).collect();
        Scoreboard { rounds: self.rounds, played: self.played, stage, places }
    }
}

impl Entrant {
    fn can_bet(&self) -> bool {
        self.credits >= Scoreboard::MIN_BET.credits()
    }
}

fn everyone(occupants: &Occupants) -> Vec<Entrant> {
    let credits = Scoreboard::CREDITS;
    occupants.iter().map(|it| Entrant { seat: it.seat, name: it.name.clone(), credits }).collect()
}

impl Host {
    /// Makes a match of a new table, which must start everyone with a match's credits.
    pub fn with_match(self, contest: Contest) -> Self {
        debug_assert_eq!(self.table.starting_credits(), Scoreboard::CREDITS);
        Self { contest: Some(contest), ..self }
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.contest().map(Contest::stage)
    }

    /// After the end, levels the credits and shuffles for the next match.
    pub fn rematch(&mut self) {
        let Some(over) = self.contest.as_mut().filter(|it| it.stage() == Stage::Over) else {
            return;
        };
        *over = Contest::new(over.rounds, over.seed.branch());
        self.sweep();
        for occupant in self.occupants.iter_mut() {
            occupant.attendance.attend();
            self.table.take_seat(occupant.seat, Scoreboard::CREDITS);
        }
        self.announce(News::Rematch);
        self.observing(Table::shuffle);
    }

    pub(super) fn bet_in_secret(&mut self, seat: SeatNumber, bet: Bet) -> Result<(), Rejection> {
        self.contest().map_or(Ok(()), |contest| contest.check_bet(seat, bet, &self.table))?;
        self.rematch();
        if let Some(contest) = &mut self.contest {
            contest.secret_bets.insert(seat, bet);
        }
        self.announce(News::BetInSecret(seat));
        Ok(())
    }

    /// Places every bet of the round: the secret ones, the rivals', and the least for the absent.
    pub(super) fn place_match_bets(&mut self) {
        let Some(contest) = &mut self.contest else { return };
        if contest.entrants.is_empty() {
            contest.entrants = everyone(&self.occupants);
        }
        let board = contest.scoreboard(&self.occupants, &self.table);
        let (secret_bets, mut seed) =
            (std::mem::take(&mut contest.secret_bets), contest.seed.branch());
        for seat in self.table.seat_numbers().filter(|&seat| !board.is_out(seat)) {
            let temperament = board.place_of(seat).and_then(|place| place.temperament);
            let bet = match (secret_bets.get(&seat), temperament) {
                (Some(&bet), _) => bet,
                (None, Some(temperament)) => rivals::bet(temperament, seat, &board, seed.branch()),
                (None, None) => {
                    self.occupants[seat].attendance.miss();
                    Scoreboard::MIN_BET
                }
            };
            let placed = self
                .table
                .max_bet(seat)
                .and_then(|most| self.apply(seat, Command::Bet(bet.min(most))));
            placed.expect("a seat that is in the match can bet");
        }
    }
}
