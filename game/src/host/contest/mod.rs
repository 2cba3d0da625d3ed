//! A match, which in Rust is a keyword: so many rounds from level credits, with secret bets.
//!
//! The table knows nothing of it. The host holds each bet back, and places them all at the deal.

mod results;
mod rivals;
mod saved;

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::mem;

pub use results::OwedResults;
pub use saved::{SavedContest, SavedInherited};

use super::protocol::{
    MatchId, MatchRounds, Name, News, Place, PlayedBy, Rejection, Scoreboard, Stage,
};
use super::{Host, Occupant, Occupants, computers};
use crate::table::{Bet, Command, Credits, Refusal, SeatNumber, Seed, Shoe, Table};
use results::Winners;

pub struct Contest {
    /// It has no places until the first deal, which gives one to everyone who is seated.
    board: Scoreboard,
    /// Of the match that comes next.
    next_rounds: MatchRounds,
    secret_bets: HashMap<SeatNumber, SecretBet>,
    /// For the rivals' whims.
    seed: Seed,
    winners: Winners,
}

#[derive(Clone, Copy)]
struct SecretBet {
    bet: Bet,
    by: PlayedBy,
}

impl Contest {
    pub fn new(rounds: MatchRounds, seed: Seed) -> Self {
        let board = gathering(MatchId { series: rand::random(), number: 1 }, rounds);
        Self {
            board,
            next_rounds: rounds,
            secret_bets: HashMap::new(),
            seed,
            winners: Winners::default(),
        }
    }

    pub fn rounds(&self) -> MatchRounds {
        self.board.rounds
    }

    pub(super) fn stage(&self) -> Stage {
        self.board.stage
    }

    fn awaits_rematch(&self) -> bool {
        self.stage() == Stage::Over || (self.stage() == Stage::Gathering && self.board.is_rematch())
    }

    pub(super) fn wins_of(&self, name: &Name) -> u64 {
        self.winners.wins_of(name)
    }

    /// What someone had after the last finished round. Anyone who is not in it has what all start with.
    pub(super) fn credits_of(&self, name: &Name) -> Credits {
        self.board.place_named(name).map_or(Scoreboard::CREDITS, |place| place.credits)
    }

    pub(super) fn has_bet(&self, seat: SeatNumber) -> bool {
        self.secret_bets.contains_key(&seat)
    }

    /// Whether a seat must be kept for its owner, whatever they do.
    pub(super) fn holds(&self, seat: SeatNumber) -> bool {
        self.stage() == Stage::Running && self.board.place_of(seat).is_some()
    }

    /// Whether a seat is in the match, and has enough to bet. Until the first deal, any seat is.
    pub(super) fn has_stake_for(&self, seat: SeatNumber) -> bool {
        self.stage() == Stage::Gathering || self.board.place_of(seat).is_some_and(Place::is_in)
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

    pub(super) fn note_move(&mut self, seat: SeatNumber, by: PlayedBy) {
        for place in self.board.places.iter_mut().filter(|place| place.seat == seat) {
            place.part.was_helped |= by == PlayedBy::Computer;
        }
    }

    pub(super) fn count_round(
        &mut self,
        occupants: &Occupants,
        table: &Table,
        owed: &mut OwedResults,
    ) {
        self.board.played += 1;
        for place in &mut self.board.places {
            place.credits = table.seat(place.seat).credits;
            if place.credits < Scoreboard::MIN_BET.credits() {
                place.out_after.get_or_insert(self.board.played);
            }
        }
        self.board.rank();
        self.board.stage = stage_of(&self.board);
        if self.stage() == Stage::Over {
            self.finish(occupants);
            owed.owe(self.board.clone());
        }
    }

    fn finish(&mut self, occupants: &Occupants) {
        for winner in self.board.winners() {
            self.winners.count_win(&winner.name);
        }
        for place in &mut self.board.places {
            place.wins = self.winners.wins_of(&place.name);
            place.has_gone = occupants[place.seat].attendance.has_gone();
        }
    }

    /// Until the first deal, it has whoever is seated.
    pub(super) fn scoreboard(&self, occupants: &Occupants, table: &Table) -> Scoreboard {
        let place = |it: &Occupant| Place {
            temperament: it.is_computer().then(|| computers::temperament(it.seat, table.rules())),
            wins: self.winners.wins_of(&it.name),
            ..Place::at_start(it.seat, it.name.clone())
        };
        let mut board = self.board.clone();
        if board.stage == Stage::Gathering {
            board.places = occupants.iter().map(place).collect();
        }
        board
    }

    /// Gives the round's secret bets up to the deal.
    fn take_bets(&mut self) -> HashMap<SeatNumber, SecretBet> {
        for place in &mut self.board.places {
            match self.secret_bets.get(&place.seat).map(|secret| secret.by) {
                Some(PlayedBy::Person) => place.part.has_bet_by_hand = true,
                Some(PlayedBy::Computer) => place.part.was_helped = true,
                None => {}
            }
        }
        mem::take(&mut self.secret_bets)
    }
}

fn gathering(id: MatchId, rounds: MatchRounds) -> Scoreboard {
    Scoreboard { id, rounds, played: 0, stage: Stage::Gathering, places: Vec::new() }
}

fn stage_of(board: &Scoreboard) -> Stage {
    if board.places.is_empty() {
        return Stage::Gathering;
    }
    let has_rivalry = board.places.iter().filter(|place| place.is_in()).count() > 1;
    let has_rounds_left = board.played < board.rounds.get();
    if has_rivalry && has_rounds_left { Stage::Running } else { Stage::Over }
}

impl Host {
    /// Makes a match of a new table, which must start everyone with a match's credits.
    pub fn with_match(self, contest: Contest) -> Self {
        assert_eq!(self.table.starting_credits(), Scoreboard::CREDITS);
        Self { contest: Some(contest), ..self }
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    pub(super) fn stage(&self) -> Option<Stage> {
        self.contest().map(Contest::stage)
    }

    /// Asks for matches of another length, from the first that has not begun.
    pub fn choose_rounds(&mut self, rounds: MatchRounds) {
        if let Some(contest) = &mut self.contest {
            contest.next_rounds = rounds;
            if contest.stage() == Stage::Gathering {
                contest.board.rounds = rounds;
            }
        }
    }

    /// Whether a match is being played, or has a result that somebody here has yet to hear.
    pub fn has_unfinished_match(&self) -> bool {
        self.occupants.people().any(|person| !self.open_matches_of(&person.name).is_empty())
    }

    /// The results that someone has yet to hear, and any match that is being played.
    pub fn open_matches_of(&self, name: &Name) -> Vec<Scoreboard> {
        let running = self.contest().filter(|contest| contest.stage() == Stage::Running);
        let mut boards = Vec::from_iter(self.owed.to(name).cloned());
        boards.extend(running.map(|contest| contest.board.clone()));
        boards
    }

    /// At a table of one's own, puts a new match in place of this one.
    pub fn give_up(&mut self) {
        let Some(contest) = &mut self.contest else { return };
        let shoe = Shoe::new(self.wanted.rules.decks, contest.seed.branch(), &[]);
        let mut next = Contest::new(contest.next_rounds, contest.seed.branch());
        // Results that are still owed are of this series, so it goes on.
        if !self.owed.0.is_empty() {
            next.board.id = contest.board.id.next();
        }
        let mut host = Self::for_one(self.wanted, shoe, Scoreboard::CREDITS).with_match(next);
        host.owed = mem::take(&mut self.owed);
        // A ticket that came round again would pass for the offer that it was first given to.
        host.occupants[SeatNumber::FIRST].ticket = self.occupants[SeatNumber::FIRST].ticket;
        host.occupants[SeatNumber::FIRST].next_ticket();
        *self = host;
    }

    /// The first to ask levels the credits and shuffles for the next match.
    pub fn ask_for_rematch(&mut self, seat: SeatNumber) {
        self.occupants[seat].wants_rematch = self.contest().is_some_and(Contest::awaits_rematch);
        let Some(over) = self.contest.as_mut().filter(|it| it.stage() == Stage::Over) else {
            return;
        };
        over.board = gathering(over.board.id.next(), over.next_rounds);
        over.seed = over.seed.branch();
        self.sweep();
        for occupant in self.occupants.iter_mut() {
            occupant.attendance.attend();
            occupant.last_bet = None;
            self.table.take_seat(occupant.seat, Scoreboard::CREDITS);
        }
        self.announce(News::Rematch);
        self.observing(Table::shuffle);
    }

    pub fn note_heard(&mut self, seat: SeatNumber, id: MatchId) {
        let hearer = &self.occupants[seat].name;
        self.owed.retain(|name, owed| owed != id || !name.is_like(hearer));
    }

    pub(super) fn bet_in_secret(
        &mut self,
        seat: SeatNumber,
        bet: Bet,
        by: PlayedBy,
    ) -> Result<(), Rejection> {
        let Some(contest) = self.contest() else { return Ok(()) };
        contest.check_bet(seat, bet, &self.table)?;
        // Programs have no other way to ask for one.
        if contest.awaits_rematch() {
            self.ask_for_rematch(seat);
        }
        if let Some(contest) = &mut self.contest {
            contest.secret_bets.insert(seat, SecretBet { bet, by });
        }
        self.announce(News::BetInSecret(seat));
        Ok(())
    }

    /// Places every bet of the round: the secret ones, the rivals', and the least for the absent.
    pub(super) fn place_match_bets(&mut self) {
        let Some(contest) = &mut self.contest else { return };
        contest.board = contest.scoreboard(&self.occupants, &self.table);
        contest.board.stage = Stage::Running;
        self.occupants.iter_mut().for_each(|occupant| occupant.wants_rematch = false);
        let secret_bets = contest.take_bets();
        let board = contest.board.clone();
        let mut seed = contest.seed.branch();
        for seat in self.table.seat_numbers().filter(|&seat| !board.is_out(seat)) {
            let temperament = board.place_of(seat).and_then(|place| place.temperament);
            let bet = match (secret_bets.get(&seat), temperament) {
                (Some(secret), _) => secret.bet,
                (None, Some(temperament)) => rivals::bet(temperament, seat, &board, seed.branch()),
                (None, None) => Scoreboard::MIN_BET,
            };
            let placed = self
                .table
                .max_bet(seat)
                .and_then(|most| self.apply(seat, Command::Bet(bet.min(most))));
            placed.expect("a seat that is in the match can bet");
        }
    }
}
