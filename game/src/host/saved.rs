//! The table as files have it, and the way back, trusting nothing.
//!
//! These types are a promise to every file ever saved, so they hold only plain numbers and strings
//! and none of the engine's own types, which stay free to change.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::protocol::Ticket;
use super::{Attendance, Host, Occupant, Occupants, RoundLog, Stake, own_name};
use crate::store::Damage::{self, Impossible};
use crate::table::notation::{Named, NamedRules, card_code, json_number, read_card, read_credits};
use crate::table::{Bet, Command, Credits, Decks, Move, SeatNumber, Seed, Setup, Shoe, Table};

/// The part that one's own table, a match at home and a shared table have in common.
#[derive(Serialize, Deserialize)]
pub struct SavedTable {
    /// What a reset gives.
    starting_credits: Number,
    rules: NamedRules,
    /// Those that are taken.
    seats: Vec<SavedSeat>,
    /// The latest, finished or not.
    // Without this, serde would take a missing field for "no round", and so drop a stake.
    #[serde(deserialize_with = "Option::deserialize")]
    round: Option<SavedRound>,
    /// As it was before `round`, if there is one.
    shoe: SavedShoe,
}

#[derive(Serialize, Deserialize)]
struct SavedSeat {
    seat: usize,
    name: String,
    computer: bool,
    /// Without what is staked.
    credits: Number,
    /// What the seat has won or lost so far.
    #[serde(rename = "standing")]
    winnings: Number,
    /// Whether this seat's hands in `round` are its occupant's, and still on the felt.
    in_round: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    next_bet: Option<u64>,
    /// It rises whenever the seat has something new to decide.
    ticket: u64,
}

/// A round is saved as its commands. The table plays them again from the shoe, and must arrive at each
/// seat's credits. So a file can hold no state that the rules could not reach, and the order of the
/// deal and the shuffle are part of the format.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    bets: Vec<SavedBet>,
    moves: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedBet {
    seat: usize,
    credits_before: Number,
    bet: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedShoe {
    /// From the top.
    cards: Vec<String>,
    discards: Vec<String>,
    /// A 64-bit seed. It is a string, because many JSON tools round numbers this long.
    next_shuffle: String,
}

/// Version 1 had one seat, whose fields stood at the top, and no `kind`.
#[derive(Deserialize)]
pub struct SavedTableV1 {
    credits: Number,
    starting_credits: Number,
    rules: NamedRules,
    #[serde(deserialize_with = "Option::deserialize")]
    round: Option<SavedRoundV1>,
    shoe: SavedShoe,
}

#[derive(Deserialize)]
struct SavedRoundV1 {
    credits_before: Number,
    bet: u64,
    moves: Vec<String>,
}

impl From<SavedTableV1> for SavedTable {
    fn from(SavedTableV1 { credits, starting_credits, rules, round, shoe }: SavedTableV1) -> Self {
        let seats = vec![SavedSeat {
            seat: 1,
            name: own_name().to_string(),
            computer: false,
            credits,
            winnings: 0.into(),
            in_round: round.is_some(),
            next_bet: None,
            ticket: 0,
        }];
        let round = round.map(|SavedRoundV1 { credits_before, bet, moves }| SavedRound {
            bets: vec![SavedBet { seat: 1, credits_before, bet }],
            moves,
        });
        Self { starting_credits, rules, seats, round, shoe }
    }
}

impl SavedTable {
    pub fn of(host: &Host) -> Self {
        let table = host.table();
        let shoe = host.round.as_ref().map_or(host.table.shoe(), |round| &round.shoe_before);
        let seat = |occupant: &Occupant| {
            let seat = table.seat(occupant.seat);
            SavedSeat {
                seat: occupant.seat.get(),
                name: occupant.name.to_string(),
                computer: occupant.is_computer(),
                credits: json_number(seat.credits),
                winnings: json_number(occupant.winnings),
                in_round: host.round.is_some() && seat.bet.is_some(),
                next_bet: seat.next_bet.map(Bet::amount),
                ticket: occupant.ticket.0,
            }
        };
        let bet = |stake: &Stake| SavedBet {
            seat: stake.seat.get(),
            credits_before: json_number(stake.credits_before),
            bet: stake.bet.amount(),
        };
        Self {
            starting_credits: json_number(table.starting_credits()),
            rules: NamedRules::of(table.rules()),
            seats: host.occupants.iter().map(seat).collect(),
            round: host.round.as_ref().map(|round| SavedRound {
                bets: round.stakes.iter().map(bet).collect(),
                moves: round.moves.iter().map(|choice| choice.name().to_owned()).collect(),
            }),
            shoe: SavedShoe {
                cards: shoe.cards().map(card_code).collect(),
                discards: shoe.discards().map(card_code).collect(),
                next_shuffle: shoe.next_seed().0.to_string(),
            },
        }
    }

    /// The table again, with each person's attendance as given.
    pub fn restore(&self, people: Attendance) -> Result<Host, Damage> {
        let rules = self.rules.read().ok_or(Impossible("rules"))?;
        let shoe = self.shoe.read(rules.decks).ok_or(Impossible("shoe"))?;
        let starting_credits = read_credits(&self.starting_credits, Bet::MIN.credits()..)
            .ok_or(Impossible("starting_credits"))?;
        let mut table = Table::new(rules, shoe, starting_credits, rules.seat_count());
        let round = self.round.as_ref().map(|it| it.replay(&mut table).ok_or(Impossible("round")));
        let round = round.transpose()?;

        let mut occupants = Occupants::default();
        for number in table.seat_numbers() {
            match self.seats.iter().find(|saved| saved.seat == number.get()) {
                Some(saved) => {
                    saved.restore_credits(number, &mut table).ok_or(Impossible("credits"))?;
                    occupants.admit(saved.occupant(number, people).ok_or(Impossible("seats"))?);
                }
                None if table.seat(number).is_playing() => return Err(Impossible("seats")),
                None => table.take_seat(number, Credits::ZERO),
            }
        }

        let mut host = Host { occupants, round, ..Host::with_table(table, Setup::alone(rules)) };
        host.wanted = host.setup();
        let is_where_it_belongs = |it: &Occupant| {
            let is_computers_seat = host.wanted.seats_for_computers().any(|seat| seat == it.seat);
            is_computers_seat == it.is_computer()
        };
        let seated = host.occupants.iter().filter(|it| is_where_it_belongs(it)).count();
        let is_whole = seated == self.seats.len() && host.wanted.has_room();
        if is_whole { Ok(host) } else { Err(Impossible("seats")) }
    }

    /// Whether the only person is in the first seat, as at a table of one's own.
    pub fn is_for_one(&self) -> bool {
        let people = self.seats.iter().filter(|saved| !saved.computer);
        people.map(|person| (person.seat, person.next_bet)).eq([(1, None)])
    }
}

impl SavedSeat {
    fn restore_credits(&self, number: SeatNumber, table: &mut Table) -> Option<()> {
        let next_bet = match self.next_bet {
            Some(_) if self.computer => return None,
            Some(amount) => Some(Bet::new(amount)?),
            None => None,
        };
        let credits = read_credits(&self.credits, Credits::ZERO..)?
            + next_bet.map_or(Credits::ZERO, Bet::credits);
        let replayed = table.seat(number);
        let fits_the_round = if self.in_round {
            replayed.bet.is_some() && replayed.credits == credits
        } else {
            !replayed.is_playing()
        };
        if !fits_the_round {
            return None;
        }
        if !self.in_round {
            table.take_seat(number, credits);
        }
        if let Some(bet) = next_bet {
            table.apply(number, Command::Bet(bet), &mut |_, _| {}).ok()?;
        }
        Some(())
    }

    fn occupant(&self, seat: SeatNumber, people: Attendance) -> Option<Occupant> {
        let attendance = if self.computer { Attendance::COMPUTER } else { people };
        let mut occupant = Occupant::new(seat, self.name.parse().ok()?, attendance);
        occupant.winnings = read_credits(&self.winnings, ..)?;
        occupant.ticket = Ticket(self.ticket);
        Some(occupant)
    }
}

impl SavedRound {
    fn replay(&self, table: &mut Table) -> Option<RoundLog> {
        let mut stakes = Vec::<Stake>::new();
        let mut moves = Vec::new();
        for saved in &self.bets {
            let seat = table.seat_numbers().find(|seat| seat.get() == saved.seat)?;
            let credits_before = read_credits(&saved.credits_before, Credits::ZERO..)?;
            let bet = Bet::new(saved.bet)?;
            table.check_is_free(seat).ok()?;
            table.take_seat(seat, credits_before);
            table.apply(seat, Command::Bet(bet), &mut |_, _| {}).ok()?;
            stakes.push(Stake { seat, credits_before, bet });
        }

        if stakes.is_empty() {
            return None;
        }
        let shoe_before = table.shoe().clone();
        table.deal(&mut |_, _| {});
        for name in &self.moves {
            let seat = table.phase().whose_turn()?;
            let choice = Move::named(name, Move::ALL)?;
            table.apply(seat, Command::Play(choice), &mut |_, _| {}).ok()?;
            moves.push(choice);
        }
        Some(RoundLog { shoe_before, stakes, moves })
    }
}

impl SavedShoe {
    fn read(&self, decks: Decks) -> Option<Shoe> {
        let cards =
            |codes: &[String]| codes.iter().map(|code| read_card(code)).collect::<Option<Vec<_>>>();
        let undealt = cards(&self.cards)?;
        let discards = cards(&self.discards)?;
        Shoe::resume(decks, &undealt, &discards, Seed(self.next_shuffle.parse().ok()?))
    }
}
