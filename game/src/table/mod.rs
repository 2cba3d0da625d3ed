//! All the rules and all the money, as a state machine: no I/O, no clock, no text for people.
//!
//! A seat's [`Command`] goes in. It is either refused, and nothing changes, or carried out as a
//! series of [`Event`]s. The cards are dealt from the lab's `Deck` to the lab's `BlackjackHand`s.

mod bounded;
mod card;
mod command;
mod credits;
mod dealing;
mod event;
mod hand;
mod judge;
pub mod notation;
mod options;
mod pile;
mod rank;
mod rules;
mod seat;
mod seed;
mod setup;
mod shoe;

#[cfg(test)]
mod tests;

use cards::BlackjackHand;
use serde::{Deserialize, Serialize};

pub use bounded::{Bounded, OutOfRange};
pub use card::{PlayingCard, is_bust, score_of};
pub use command::{Command, Move, Moves, Refusal};
pub use credits::{Bet, Credits};
pub use event::{Event, Observer};
pub use hand::{Ending, Outcome, PlayerHand, Settlement};
pub use judge::{Decision, HandSummary};
pub use pile::Pile;
pub use rank::Rank;
pub use rules::{
    CARDS_PER_DECK, DEALER_STANDS, Decks, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Rules,
    Soft17, TWENTY_ONE,
};
pub use seat::{MOST_SEATS, Seat, SeatNumber, Takings};
pub use seed::Seed;
pub use setup::{Computers, Setup};
pub use shoe::Shoe;

#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    shoe: Shoe,
    starting_credits: Credits,
    seats: Vec<Seat>,
    dealer: BlackjackHand,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Between rounds. The last one stays on show.
    Bet,
    /// The table passes through this and `DealersTurn` without waiting, so only events show them.
    Dealing,
    Insurance {
        seat: SeatNumber,
    },
    Turn {
        seat: SeatNumber,
        hand: usize,
    },
    DealersTurn,
}

impl Phase {
    pub fn whose_turn(self) -> Option<SeatNumber> {
        match self {
            Self::Insurance { seat } | Self::Turn { seat, .. } => Some(seat),
            Self::Bet | Self::Dealing | Self::DealersTurn => None,
        }
    }

    /// Which of a seat's hands is being played.
    pub fn active_hand(self, of: SeatNumber) -> Option<usize> {
        match self {
            Self::Turn { seat, hand } if seat == of => Some(hand),
            _ => None,
        }
    }
}

impl Table {
    /// A table whose seats are all empty: they have no credits, and so never bet.
    pub fn new(rules: Rules, shoe: Shoe, starting_credits: Credits, seat_count: usize) -> Self {
        assert!(seat_count <= rules.seat_count());
        let seats = vec![Seat::default(); seat_count];
        let dealer = BlackjackHand::dealer();
        Self { rules, shoe, starting_credits, seats, dealer, phase: Phase::Bet }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    pub fn starting_credits(&self) -> Credits {
        self.starting_credits
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn dealer(&self) -> &BlackjackHand {
        &self.dealer
    }

    pub fn seat(&self, seat: SeatNumber) -> &Seat {
        &self.seats[seat.index()]
    }

    pub fn seat_numbers(&self) -> impl Iterator<Item = SeatNumber> + use<> {
        SeatNumber::up_to(self.seats.len())
    }

    /// Carries out a command, telling `observer` of each step, or refuses it and changes nothing.
    pub fn apply(
        &mut self,
        seat: SeatNumber,
        command: Command,
        observer: Observer,
    ) -> Result<(), Refusal> {
        match command {
            Command::Bet(bet) => {
                let most = self.max_bet(seat)?;
                if bet > most {
                    return Err(Refusal::BetOverCredits { most });
                }
                self.seats[seat.index()].credits -= bet.credits();
                self.seats[seat.index()].next_bet = Some(bet);
                observer(Event::Bet { seat, bet }, self);
            }
            Command::Play(choice) => {
                self.check_move(seat, choice)?;
                self.play(seat, choice, observer);
            }
            Command::Reset => {
                self.check_is_free(seat)?;
                self.take_seat(seat, self.starting_credits);
                observer(Event::Reset { seat }, self);
            }
        }
        Ok(())
    }

    /// Clears a seat that is not playing, for someone who brings `credits`.
    pub fn take_seat(&mut self, seat: SeatNumber, credits: Credits) {
        assert!(!self.seat(seat).is_playing());
        self.seats[seat.index()] = Seat { credits, ..Seat::default() };
    }

    /// Between rounds, takes the last one off the felt.
    pub fn sweep(&mut self) {
        assert_eq!(self.phase, Phase::Bet);
        self.dealer.clear();
        self.seats.iter_mut().for_each(Seat::sweep);
    }

    /// Between rounds, shuffles the whole shoe.
    pub fn shuffle(&mut self, observer: Observer) {
        self.shoe = Shoe::new(self.rules.decks, self.shoe.next_seed(), &[]);
        observer(Event::ShuffledShoe, self);
    }

    /// Between rounds, brings in other rules and a fresh shoe. The last round stays on show.
    pub fn change_rules(&mut self, rules: Rules) {
        assert_eq!(self.phase, Phase::Bet);
        self.rules = rules;
        self.seats.resize(rules.seat_count(), Seat::default());
        self.shuffle(&mut |_, _| {});
    }

    /// Lets `seed` decide the shuffles to come. The cards now in the shoe keep their order.
    pub fn reseed(&mut self, seed: Seed) {
        self.shoe.reseed(seed);
    }
}
