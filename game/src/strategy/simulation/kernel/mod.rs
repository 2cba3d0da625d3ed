//! Rounds played for speed alone: a card is its rank, a hand is a byte, and each step is a look-up.
//!
//! It deals and pays exactly as the table does, which a property test holds it to.

mod lookup;
mod shoe;

#[cfg(test)]
mod tests;

pub use lookup::Lookup;

use super::Results;
use super::batch::Batch;
use crate::table::{Bet, Computers, Credits, HoleCard, MaxHands, Move, Rank};
use lookup::{Hand, Strength};
use shoe::Shoe;

const BET: Credits = Bet::MIN.credits();

/// Plays a batch from a fresh shoe. The results are the first seat's.
///
/// Every bet is one credit. Bets change no card, so any ramp can be priced from the sums.
pub fn play(batch: Batch, lookup: &Lookup, computers: Computers) -> Results {
    let mut kernel = Kernel { lookup, shoe: Shoe::new(&lookup.rules, batch.seed) };
    let mut others = vec![Seat::new(lookup); computers.get()];
    let mut own = Seat::new(lookup);
    let mut results = Results::default();
    for _ in 0..batch.rounds {
        let true_count = if lookup.keeps_count { kernel.shoe.count(None).floored() } else { 0 };
        let (dealer, is_insured) = kernel.play_round(&mut own, &mut others);
        let net = kernel.settle(&own, dealer, is_insured, &mut results);
        results.count_round(true_count, net);
        kernel.shoe.end_round();
    }
    results
}

/// The true count that the rounds of a batch start at, on average.
pub fn average_true_count(batch: Batch, lookup: &Lookup, computers: Computers) -> f64 {
    let mut kernel = Kernel { lookup, shoe: Shoe::new(&lookup.rules, batch.seed) };
    let mut own = Seat::new(lookup);
    let mut others = vec![Seat::new(lookup); computers.get()];
    let mut sum = 0.0;
    for _ in 0..batch.rounds {
        sum += kernel.shoe.count(None).true_count();
        kernel.play_round(&mut own, &mut others);
        kernel.shoe.end_round();
    }
    sum / batch.rounds as f64
}

struct Kernel<'a> {
    lookup: &'a Lookup,
    shoe: Shoe,
}

#[derive(Clone)]
struct Seat {
    first_card: Rank,
    /// The first two cards.
    dealt: Hand,
    /// The first `splits + 1` are this round's.
    finished: [Finished; MaxHands::MOST.get()],
    splits: usize,
}

#[derive(Clone, Copy)]
struct Finished {
    strength: Strength,
    is_doubled: bool,
}

/// The dealer's cards while the seats play.
#[derive(Clone, Copy)]
struct Dealer {
    upcard: Rank,
    hole_card: Option<Rank>,
}

#[derive(Clone, Copy)]
enum Strategist {
    Own,
    Computer,
}

impl Seat {
    fn new(lookup: &Lookup) -> Self {
        let finished = [Finished { strength: Strength::BUST, is_doubled: false }; _];
        Self { first_card: Rank::Ace, dealt: lookup.one_card(Rank::Ace), finished, splits: 0 }
    }

    fn hands(&self) -> &[Finished] {
        &self.finished[..=self.splits]
    }
}

impl Kernel<'_> {
    /// Returns what the dealer ends with, and whether the first seat took insurance.
    #[inline(always)]
    fn play_round(&mut self, own: &mut Seat, others: &mut [Seat]) -> (Strength, bool) {
        let dealer @ Dealer { upcard, hole_card } = self.deal(own, others);
        let lookup = self.lookup;
        let is_insured = lookup.insures_from.is_some_and(|index| {
            upcard == Rank::Ace && self.shoe.count(hole_card).floored() >= index
        });

        let with_second = |card| lookup.add(lookup.one_card(upcard), card);
        if hole_card.is_some_and(|card| lookup.strength(with_second(card)) == Strength::NATURAL) {
            own.splits = 0;
            own.finished[0] = Finished { strength: lookup.strength(own.dealt), is_doubled: false };
            return (Strength::NATURAL, is_insured);
        }

        let mut must_draw = self.play_seat(own, Strategist::Own, dealer);
        for seat in others {
            must_draw |= self.play_seat(seat, Strategist::Computer, dealer);
        }
        let mut hand = with_second(hole_card.unwrap_or_else(|| self.shoe.deal()));
        while must_draw & lookup.dealer_hits(hand) {
            hand = lookup.add(hand, self.shoe.deal());
        }
        (lookup.strength(hand), is_insured)
    }

    #[inline(always)]
    fn deal(&mut self, own: &mut Seat, others: &mut [Seat]) -> Dealer {
        let Self { lookup, shoe } = self;
        own.first_card = shoe.deal();
        for seat in &mut *others {
            seat.first_card = shoe.deal();
        }
        let dealers_first = shoe.deal();
        own.dealt = lookup.add(lookup.one_card(own.first_card), shoe.deal());
        for seat in others {
            seat.dealt = lookup.add(lookup.one_card(seat.first_card), shoe.deal());
        }
        if lookup.rules.dealer_peeks() {
            Dealer { upcard: shoe.deal(), hole_card: Some(dealers_first) }
        } else {
            Dealer { upcard: dealers_first, hole_card: None }
        }
    }

    /// Plays each of the seat's hands to its end, and says whether any is left standing.
    #[inline(always)]
    fn play_seat(&mut self, seat: &mut Seat, strategist: Strategist, dealer: Dealer) -> bool {
        let Self { lookup, shoe } = self;
        let mut hand = seat.dealt;
        let mut played = 0;
        let mut splits = 0;
        let mut is_standing = false;
        loop {
            let plays = match strategist {
                Strategist::Own => lookup.own_plays(shoe.count(dealer.hole_card)),
                Strategist::Computer => &lookup.book,
            };
            let choice = plays.choose(hand, splits, dealer.upcard);
            if choice == Move::Hit {
                hand = lookup.add(hand, shoe.deal());
                continue;
            }
            if choice == Move::Split {
                splits += 1;
            } else {
                let is_doubled = choice == Move::Double;
                if is_doubled {
                    hand = lookup.add(hand, shoe.deal());
                }
                let strength = match choice {
                    Move::Surrender => Strength::SURRENDERED,
                    _ if splits > 0 => lookup.strength(hand).min(Strength::TWENTY_ONE),
                    _ => lookup.strength(hand),
                };
                seat.finished[played] = Finished { strength, is_doubled };
                is_standing |= strength.is_standing();
                if played == splits {
                    seat.splits = splits;
                    return is_standing;
                }
                played += 1;
            }
            // Every hand of a split starts from a card like the seat's first.
            hand = lookup.add(lookup.one_card(seat.first_card), shoe.deal());
        }
    }

    /// Counts the outcome of each hand, and returns the seat's net.
    fn settle(
        &self,
        seat: &Seat,
        dealer: Strength,
        is_insured: bool,
        results: &mut Results,
    ) -> Credits {
        let mut net = Credits::ZERO;
        for hand in seat.hands() {
            let (outcome, gain) = self.lookup.showdown(hand.strength, dealer);
            results.count_hand(outcome);
            net += Credits::from_tenths(gain.tenths() * (1 + i64::from(hand.is_doubled)));
        }
        let has_natural = dealer == Strength::NATURAL;
        if self.lookup.rules.hole_card == HoleCard::OriginalBetsOnly && has_natural {
            net = net.max(-BET);
        }
        if is_insured {
            net += if has_natural { BET } else { -BET.part(1, 2) };
        }
        net
    }
}
