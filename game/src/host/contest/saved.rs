//! A match as a shared table's file has it, and the way back, trusting nothing.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::{Contest, Entrant};
use crate::host::Host;
use crate::host::protocol::{MatchRounds, Scoreboard, Stage};
use crate::table::notation::{json_number, read_credits};
use crate::table::{Bet, Credits, Phase, SeatNumber, Seed};

#[derive(Serialize, Deserialize)]
pub struct SavedContest {
    rounds: usize,
    played: usize,
    entrants: Vec<SavedEntrant>,
    secret_bets: Vec<SavedBet>,
    /// A string, because many JSON tools round numbers this long.
    rivals_seed: String,
}

#[derive(Serialize, Deserialize)]
struct SavedEntrant {
    seat: usize,
    name: String,
    credits: Number,
}

#[derive(Serialize, Deserialize)]
struct SavedBet {
    seat: usize,
    bet: u64,
}

impl SavedContest {
    pub fn of(contest: &Contest) -> Self {
        let entrant = |Entrant { seat, name, credits }: &Entrant| SavedEntrant {
            seat: seat.get(),
            name: name.to_string(),
            credits: json_number(*credits),
        };
        let bet =
            |(seat, bet): (&SeatNumber, &Bet)| SavedBet { seat: seat.get(), bet: bet.amount() };
        Self {
            rounds: contest.rounds.get(),
            played: contest.played,
            entrants: contest.entrants.iter().map(entrant).collect(),
            secret_bets: contest.secret_bets.iter().map(bet).collect(),
            rivals_seed: contest.seed.0.to_string(),
        }
    }

    /// The host with this match, if the two fit together.
    pub fn restore(&self, host: Host) -> Option<Host> {
        let mut contest =
            Contest::new(MatchRounds::new(self.rounds)?, Seed(self.rivals_seed.parse().ok()?));
        contest.played = self.played;
        for SavedEntrant { seat, name, credits } in &self.entrants {
            let (seat, name) = (SeatNumber::new(*seat)?, name.parse().ok()?);
            contest.entrants.push(Entrant {
                seat,
                name,
                credits: read_credits(credits, Credits::ZERO..)?,
            });
        }
        for saved in &self.secret_bets {
            let (seat, bet) = (SeatNumber::new(saved.seat)?, Bet::new(saved.bet)?);
            host.occupants.get(seat).filter(|it| !it.is_computer())?;
            contest.check_bet(seat, bet, &host.table).ok()?;
            contest.secret_bets.insert(seat, bet);
        }
        contest.fits(&host).then(|| host.with_match(contest))
    }
}

impl Contest {
    fn fits(&self, host: &Host) -> bool {
        let table = &host.table;
        let is_between_rounds = table.phase() == Phase::Bet;
        let is_as_scored = |entrant: &Entrant| {
            host.occupants.get(entrant.seat).is_some() && {
                let seat = table.seat(entrant.seat);
                let staked: Credits = seat.hands.iter().map(|hand| hand.stake).sum();
                let staked =
                    if seat.is_playing() { staked + seat.insurance } else { Credits::ZERO };
                seat.credits + staked == entrant.credits
            }
        };
        let is_level = |seat| table.seat(seat).credits == Scoreboard::CREDITS;
        let fits_its_stage = match self.stage() {
            Stage::Gathering => {
                self.played == 0
                    && is_between_rounds
                    && host.occupants.iter().all(|it| is_level(it.seat))
            }
            Stage::Running => self.entrants.iter().all(is_as_scored),
            Stage::Over => is_between_rounds && self.secret_bets.is_empty(),
        };
        fits_its_stage
            && self.played <= self.rounds.get()
            && self.entrants.is_sorted_by(|one, next| one.seat < next.seat)
            && table.starting_credits() == Scoreboard::CREDITS
            && table.seat_numbers().all(|seat| table.seat(seat).next_bet.is_none())
    }
}
