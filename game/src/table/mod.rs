//! All the rules and all the money, as a state machine: no I/O, no clock, no text for people.
//!
//! A seat's [`Command`] goes in. It is either refused, and nothing changes, or carried out as a
//! series of [`Event`]s. Everyone else sees the table only through a [`View`].

mod card;
mod command;
mod credits;
mod dealer;
mod dealing;
mod event;
mod hand;
mod judge;
mod pile;
mod rank;
mod rules;
mod seat;
mod seats;
mod seed;
mod shoe;
mod view;
mod within;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use card::{PlayingCard, score_of};
pub use command::{Command, Move, Moves, Refusal};
pub use credits::{Bet, Credits};
pub use event::{Event, Observer};
pub use hand::{Ending, Outcome, PlayerHand, Settlement};
pub use judge::{Decision, Holding};
pub use pile::Pile;
pub use rank::Rank;
pub use rules::{
    CARDS_PER_DECK, DEALER_STANDS, Decks, DoubleOn, HoleCard, MaxHands, Payout, Penetration, Rules,
    Soft17, TWENTY_ONE,
};
pub use seat::{Seat, Takings};
pub use seats::{SeatNumber, Seats};
pub use seed::Seed;
pub use shoe::Shoe;
pub use view::View;
pub use within::{OutOfRange, Within};

use dealer::DealerHand;

#[derive(Clone, Debug)]
pub struct Table<S = Vec<Seat>> {
    rules: Rules,
    shoe: Shoe,
    starting_credits: Credits,
    seats: S,
    dealer: DealerHand,
    phase: Phase,
    /// What the seat whose turn it is has been asked.
    decision: Option<Decision>,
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
}

impl Table {
    /// A table whose seats are all empty: they have no credits, and so never bet.
    pub fn new(rules: Rules, shoe: Shoe, starting_credits: Credits, seat_count: usize) -> Self {
        Self::with_seats(rules, shoe, starting_credits, vec![Seat::default(); seat_count])
    }

    /// Between rounds, brings in other rules and a fresh shoe. The last round stays on show.
    pub fn change_rules(&mut self, rules: Rules) {
        debug_assert_eq!(self.phase, Phase::Bet);
        self.rules = rules;
        self.seats.resize(rules.seat_count(), Seat::default());
        self.shoe = Shoe::new(rules.decks, self.shoe.next_seed(), &[]);
    }
}

impl<S: Seats> Table<S> {
    pub fn with_seats(rules: Rules, shoe: Shoe, starting_credits: Credits, seats: S) -> Self {
        debug_assert!(seats.len() <= rules.seat_count());
        let dealer = DealerHand::default();
        Self { rules, shoe, starting_credits, seats, dealer, phase: Phase::Bet, decision: None }
    }

    /// For saving. Displays never hold a `Table`, so they cannot get at this.
    pub fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// Carries out a command, telling `observer` of each step, or refuses it and changes nothing.
    #[inline(always)]
    pub fn apply(
        &mut self,
        seat: SeatNumber,
        command: Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        match command {
            Command::Bet(bet) => {
                let most = self.view().max_bet(seat)?;
                if bet > most {
                    return Err(Refusal::BetOverCredits { most });
                }
                self.seats[seat.index()].credits -= bet.credits();
                self.seats[seat.index()].next_bet = Some(bet);
                observer(Event::Bet { seat, bet }, self.view());
            }
            Command::Play(choice) => match self.decision {
                Some(asked) if self.phase.whose_turn() == Some(seat) && asked.allows(choice) => {
                    self.play(choice, asked.upcard, observer);
                }
                _ => return Err(self.why_not(seat, choice)),
            },
            Command::Reset => {
                self.view().check_is_free(seat)?;
                self.take_seat(seat, self.starting_credits);
                observer(Event::Reset { seat }, self.view());
            }
        }
        Ok(())
    }

    /// Clears a seat that is not playing, for someone who brings `credits`.
    pub fn take_seat(&mut self, seat: SeatNumber, credits: Credits) {
        debug_assert!(!self.seats[seat.index()].is_playing());
        self.seats[seat.index()] = Seat::with_credits(credits);
    }

    /// Between rounds, takes the last one off the felt.
    pub fn sweep(&mut self) {
        debug_assert_eq!(self.phase, Phase::Bet);
        self.dealer.clear();
        self.seats.iter_mut().for_each(Seat::sweep);
    }

    /// Between rounds, shuffles the whole shoe.
    pub fn shuffle(&mut self, observer: &mut impl Observer) {
        self.shoe.shuffle();
        observer(Event::ShuffledShoe, self.view());
    }

    /// Lets `seed` decide the shuffles to come. The cards now in the shoe keep their order.
    pub fn reseed(&mut self, seed: Seed) {
        self.shoe.reseed(seed);
    }

    /// The reason that a move is not among those offered.
    #[cold]
    fn why_not(&self, number: SeatNumber, choice: Move) -> Refusal {
        let seat = &self.seats[number.index()];
        match (self.phase, self.decision) {
            _ if !seat.is_playing() => Refusal::NoRound,
            (Phase::Insurance { seat }, _) if seat == number => Refusal::InsuranceFirst,
            (Phase::Turn { seat: turn, hand }, Some(asked)) if turn == number => {
                let permitted = self.rules.permit(choice, asked.holding, asked.upcard);
                permitted
                    .err()
                    .unwrap_or(Refusal::CannotAfford { choice, cost: seat.hands()[hand].stake })
            }
            _ => Refusal::NotYourTurn,
        }
    }
}
