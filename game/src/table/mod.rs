//! All the rules and all the money, as a state machine: no I/O, no clock, no text for people.
//!
//! A [`Command`] goes in. It is either refused, and nothing changes, or carried out as a series of
//! [`Event`]s. Everyone else sees the table only through a [`View`].

mod command;
mod credits;
mod dealing;
mod event;
mod hand;
mod rank;
mod round;
mod rules;
mod seed;
mod shoe;
mod view;

#[cfg(test)]
mod tests;

pub use command::{Command, Move, Refusal};
pub use credits::{Bet, Credits};
pub use event::{Event, Observer};
pub use hand::{Outcome, PlayerHand, Settlement};
pub use rank::Rank;
pub use rules::{
    CARDS_PER_DECK, DEALER_STANDS, Decks, MaxHands, Payout, Penetration, Rules, Soft17, TWENTY_ONE,
    Within,
};
pub use seed::Seed;
pub use shoe::{Shoe, all_cards};
pub use view::View;

use round::Round;

#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    shoe: Shoe,
    credits: Credits,
    starting_credits: Credits,
    phase: Phase,
    round: Round,
}

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Bet,
    Insurance,
    Turn { hand: usize },
}

impl Table {
    pub fn new(rules: Rules, shoe: Shoe, credits: Credits) -> Self {
        Self::resume(rules, shoe, credits, credits)
    }

    /// A table between rounds that has been played at before.
    pub fn resume(rules: Rules, shoe: Shoe, credits: Credits, starting_credits: Credits) -> Self {
        Self { rules, shoe, credits, starting_credits, phase: Phase::Bet, round: Round::empty() }
    }

    /// For saving. Displays never hold a `Table`, so they cannot get at this.
    pub fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    /// Carries out a command, telling `observer` of each step, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.check(command)?;
        match command {
            Command::Bet(bet) => self.start_round(bet, observer),
            Command::Play(choice) => self.play(choice, observer),
            Command::Reset => self.reset(observer),
        }
        Ok(())
    }

    /// Between rounds, brings in other rules and a fresh shoe. The last round stays on show.
    pub fn change_rules(&mut self, rules: Rules, observer: &mut impl Observer) {
        debug_assert_eq!(self.phase, Phase::Bet);
        self.rules = rules;
        self.shoe = Shoe::new(rules.decks, self.shoe.next_seed(), &[]);
        observer(Event::ShuffledShoe, self.view());
    }

    /// The one judge of what is allowed, so the moves offered are always the moves accepted.
    fn check(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Bet(bet) => {
                let most = self.max_bet()?;
                if bet <= most { Ok(()) } else { Err(Refusal::BetOverCredits { most }) }
            }
            Command::Play(choice) => self.check_move(choice),
            Command::Reset => self.check_between_rounds(),
        }
    }

    fn check_between_rounds(&self) -> Result<(), Refusal> {
        if self.phase == Phase::Bet { Ok(()) } else { Err(Refusal::RoundInProgress) }
    }

    fn max_bet(&self) -> Result<Bet, Refusal> {
        self.check_between_rounds()?;
        Bet::most(self.credits).ok_or(Refusal::Broke)
    }

    /// Inlined all the way into the computer player, a check for one known move shrinks to a
    /// comparison or two.
    #[inline(always)]
    fn check_move(&self, choice: Move) -> Result<(), Refusal> {
        match self.phase {
            Phase::Bet => Err(Refusal::NoRound),
            Phase::Insurance if matches!(choice, Move::Insure | Move::Decline) => Ok(()),
            Phase::Insurance => Err(Refusal::InsuranceFirst),
            Phase::Turn { hand } => {
                let hand = self.round.hand(hand);
                self.rules.permit(choice, hand.cards.cards(), self.round.hand_count())?;
                let cost = hand.stake;
                if matches!(choice, Move::Double | Move::Split) && cost > self.credits {
                    return Err(Refusal::CannotAfford { choice, cost });
                }
                Ok(())
            }
        }
    }

    fn reset(&mut self, observer: &mut impl Observer) {
        self.credits = self.starting_credits;
        self.round = Round::empty();
        self.shuffle(observer);
    }
}
