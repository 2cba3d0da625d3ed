//! A match as a file has it, and the way back, trusting nothing.
//!
//! Version 3 of the shared table lacks every field that has a default, or is optional.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::results::{MOST_WINNERS, OwedResults, Unheard, Winner, Winners};
use super::{Contest, SecretBet, gathering, stage_of};
use crate::host::protocol::{
    MOST_RESULTS, MatchId, MatchRounds, Name, Part, Place, PlayedBy, Scoreboard, Stage, Temperament,
};
use crate::host::{Host, computers};
use crate::table::notation::{json_number, read_credits};
use crate::table::{Bet, Credits, Phase, SeatNumber, Seed};

/// The `match` field of `match.json`, and of a shared table.
#[derive(Serialize, Deserialize)]
pub struct SavedContest {
    /// The match at the table. Its fields stand beside these.
    #[serde(flatten)]
    board: SavedBoard,
    /// The bets for the next deal, which the other players have not seen.
    secret_bets: Vec<SavedBet>,
    /// Decides the rivals' bets. This and the next are 64-bit numbers. They are strings, because
    /// many JSON tools round those.
    rivals_seed: String,
    /// Random, and shared by a match and its rematches.
    series: Option<String>,
    /// Who has won how many matches at this table. At most [`MOST_WINNERS`].
    #[serde(default)]
    winners: Vec<SavedWinner>,
    /// Finished matches whose result someone has yet to hear, at most [`MOST_RESULTS`].
    #[serde(default)]
    unheard: Vec<SavedUnheard>,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    /// Which match of its series this is, from 1.
    number: Option<u64>,
    /// How many the match has.
    rounds: usize,
    /// How many rounds are finished.
    played: usize,
    /// Everyone in the match, by seat. Empty until the first deal.
    entrants: Vec<SavedEntrant>,
}

#[derive(Serialize, Deserialize)]
struct SavedEntrant {
    seat: usize,
    name: Name,
    /// After the last finished round.
    credits: Number,
    /// Only a rival has one.
    temperament: Option<Temperament>,
    /// The round that put them out. In version 3, all who are out went out together.
    out_after: Option<usize>,
    /// Of matches at this table.
    #[serde(default)]
    wins: u64,
    /// Whether they had gone when the match ended.
    #[serde(default)]
    gone: bool,
    /// This and the next two decide what their record gets, as a [`Part`] does.
    #[serde(default)]
    bet_by_hand: bool,
    /// The computer played for them.
    #[serde(default)]
    helped: bool,
    /// Their record has the match as played already.
    #[serde(default)]
    counted: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedBet {
    seat: usize,
    bet: u64,
    /// The computer placed it for them.
    #[serde(default)]
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedWinner {
    name: Name,
    wins: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedUnheard {
    #[serde(flatten)]
    board: SavedBoard,
    /// Those who have yet to hear it.
    owed_to: Vec<Name>,
}

/// A result that a shared table owes for an earlier one under the same invitation.
#[derive(Serialize, Deserialize)]
pub struct SavedInherited {
    /// As in [`SavedContest`].
    series: String,
    #[serde(flatten)]
    result: SavedUnheard,
}

impl SavedInherited {
    pub fn all_of(host: &Host) -> Vec<Self> {
        let own_series = host.contest().map(|contest| contest.board.id.series);
        let inherited =
            host.owed.0.iter().filter(|unheard| Some(unheard.board.id.series) != own_series);
        let saved = |unheard: &Unheard| Self {
            series: unheard.board.id.series.to_string(),
            result: SavedUnheard::of(unheard),
        };
        inherited.map(saved).collect()
    }

    /// The host, owing these before any results of its own.
    pub fn restore(all: &[Self], mut host: Host) -> Option<Host> {
        for Self { series, result } in all.iter().rev() {
            host.owed.0.insert(0, result.restore(series.parse().ok()?)?);
        }
        (host.owed.0.len() <= MOST_RESULTS).then_some(host)
    }
}

impl SavedUnheard {
    fn of(unheard: &Unheard) -> Self {
        Self { board: SavedBoard::of(&unheard.board), owed_to: unheard.owed_to.clone() }
    }

    fn restore(&self, series: u64) -> Option<Unheard> {
        let board = self.board.restore(series).filter(|board| board.stage == Stage::Over)?;
        Some(Unheard { board, owed_to: self.owed_to.clone() })
    }
}

impl SavedContest {
    pub fn of(host: &Host) -> Option<Self> {
        let contest = host.contest()?;
        let series = contest.board.id.series;
        let bet = |(seat, secret): (&SeatNumber, &SecretBet)| SavedBet {
            seat: seat.get(),
            bet: secret.bet.amount(),
            helped: secret.by == PlayedBy::Computer,
        };
        let bets =
            host.table.seat_numbers().filter_map(|seat| contest.secret_bets.get_key_value(&seat));
        let winner = |it: &Winner| SavedWinner { name: it.name.clone(), wins: it.wins };
        let unheard = host.owed.0.iter().filter(|unheard| unheard.board.id.series == series);
        Some(Self {
            board: SavedBoard::of(&contest.board),
            secret_bets: bets.map(bet).collect(),
            rivals_seed: contest.seed.0.to_string(),
            series: Some(series.to_string()),
            winners: contest.winners.0.iter().map(winner).collect(),
            unheard: unheard.map(SavedUnheard::of).collect(),
        })
    }

    /// The host with this match, if the two fit together.
    pub fn restore(&self, mut host: Host) -> Option<Host> {
        let series = match &self.series {
            Some(series) => series.parse().ok()?,
            None => rand::random(),
        };
        if self.winners.len() > MOST_WINNERS || self.unheard.len() > MOST_RESULTS {
            return None;
        }
        let unheard = self.unheard.iter().map(|saved| saved.restore(series));
        host.owed = OwedResults(unheard.collect::<Option<_>>()?);
        let winner = |saved: &SavedWinner| Winner { name: saved.name.clone(), wins: saved.wins };
        let board = self.board.restore(series)?;
        let mut contest = Contest {
            next_rounds: board.rounds,
            board,
            secret_bets: HashMap::new(),
            seed: Seed(self.rivals_seed.parse().ok()?),
            winners: Winners(self.winners.iter().map(winner).collect()),
        };
        if self.series.is_none() {
            contest.upgrade_from_version_3(&mut host);
        }
        for saved in &self.secret_bets {
            let seat = SeatNumber::new(saved.seat)?;
            let bet = Bet::new(saved.bet)?;
            let by = if saved.helped { PlayedBy::Computer } else { PlayedBy::Person };
            if host.occupants.get(seat)?.is_computer() {
                return None;
            }
            contest.check_bet(seat, bet, &host.table).ok()?;
            contest.secret_bets.insert(seat, SecretBet { bet, by });
        }
        contest.fits(&host).then(|| host.with_match(contest))
    }
}

impl SavedBoard {
    fn of(board: &Scoreboard) -> Self {
        let mut entrants: Vec<_> = board.places.iter().map(SavedEntrant::of).collect();
        entrants.sort_by_key(|entrant| entrant.seat);
        Self {
            number: Some(board.id.number),
            rounds: board.rounds.get(),
            played: board.played,
            entrants,
        }
    }

    fn restore(&self, series: u64) -> Option<Scoreboard> {
        let id = MatchId { series, number: self.number.unwrap_or(1) };
        let mut board = gathering(id, MatchRounds::new(self.rounds)?);
        board.played = self.played;
        for entrant in &self.entrants {
            board.places.push(entrant.restore(self.played)?);
        }
        board.rank();
        board.stage = stage_of(&board);
        let has_each_seat_once = self.entrants.is_sorted_by(|one, next| one.seat < next.seat);
        (has_each_seat_once && self.played <= self.rounds).then_some(board)
    }
}

impl SavedEntrant {
    fn of(place: &Place) -> Self {
        Self {
            seat: place.seat.get(),
            name: place.name.clone(),
            credits: json_number(place.credits),
            temperament: place.temperament,
            out_after: place.out_after,
            wins: place.wins,
            gone: place.has_gone,
            bet_by_hand: place.part.has_bet_by_hand,
            helped: place.part.was_helped,
            counted: place.part.is_counted_as_played,
        }
    }

    /// If the file does not say when they went out, it was in the last round that was played.
    fn restore(&self, played: usize) -> Option<Place> {
        let credits = read_credits(&self.credits, Credits::ZERO..)?;
        let is_out = credits < Scoreboard::MIN_BET.credits();
        Some(Place {
            credits,
            temperament: self.temperament,
            out_after: is_out.then(|| self.out_after.unwrap_or(played).min(played)),
            wins: self.wins,
            has_gone: self.gone,
            part: Part {
                has_bet_by_hand: self.bet_by_hand,
                was_helped: self.helped,
                is_counted_as_played: self.counted,
            },
            ..Place::at_start(SeatNumber::new(self.seat)?, self.name.clone())
        })
    }
}

impl Contest {
    /// A match that is over is in the records already, and one that is running is there as played.
    fn upgrade_from_version_3(&mut self, host: &mut Host) {
        let stage = self.stage();
        for place in &mut self.board.places {
            let is_rival = host.occupants.get(place.seat).is_some_and(|it| it.is_computer());
            place.temperament =
                is_rival.then(|| computers::temperament(place.seat, host.table.rules()));
            place.part.has_bet_by_hand = stage == Stage::Running && !is_rival;
            place.part.is_counted_as_played = true;
            if stage == Stage::Over && place.place == 1 {
                place.wins = 1;
                self.winners.count_win(&place.name);
            }
        }
        if stage == Stage::Over {
            host.owed.owe(self.board.clone());
        }
    }

    fn fits(&self, host: &Host) -> bool {
        let table = &host.table;
        let is_between_rounds = table.phase() == Phase::Bet;
        let is_as_scored = |place: &Place| {
            let Some(occupant) = host.occupants.get(place.seat) else { return false };
            let seat = table.seat(place.seat);
            let stakes: Credits = seat.hands.iter().map(|hand| hand.stake).sum();
            let staked = if seat.is_playing() { stakes + seat.insurance } else { Credits::ZERO };
            seat.credits + staked == place.credits
                && occupant.name.is_like(&place.name)
                && occupant.is_computer() == place.temperament.is_some()
        };
        let is_level = |seat| table.seat(seat).credits == Scoreboard::CREDITS;
        let fits_its_stage = match self.stage() {
            Stage::Gathering => {
                self.board.played == 0
                    && is_between_rounds
                    && host.occupants.iter().all(|it| is_level(it.seat))
            }
            Stage::Running => self.board.places.iter().all(is_as_scored),
            Stage::Over => is_between_rounds && self.secret_bets.is_empty(),
        };
        fits_its_stage
            && table.starting_credits() == Scoreboard::CREDITS
            && table.seat_numbers().all(|seat| table.seat(seat).next_bet.is_none())
    }
}
