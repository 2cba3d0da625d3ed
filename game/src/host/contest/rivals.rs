//! What a computer rival bets in a match. It knows only what is on the scoreboard.

use rand::RngExt;

use crate::host::protocol::{Scoreboard, Temperament};
use crate::table::{Bet, SeatNumber, Seed};

/// Bets are in whole chips.
const CHIP: f64 = 5.0;

/// What a rival wants to be ahead by, once a bet has done its work.
const MARGIN: f64 = 30.0;

impl Temperament {
    /// The share of its credits that it bets while the end is far off.
    fn usual_share(self) -> f64 {
        match self {
            Self::Careful => 0.03,
            Self::Steady => 0.08,
            Self::Bold => 0.18,
        }
    }

    /// With so many rounds left, it starts to bet by who leads.
    fn endgame(self) -> usize {
        match self {
            Self::Careful => 3,
            Self::Steady => 4,
            Self::Bold => 6,
        }
    }
}

/// It may be more than the seat can pay.
pub fn bet(temperament: Temperament, seat: SeatNumber, board: &Scoreboard, seed: Seed) -> Bet {
    let own = board.place_of(seat).map_or(0.0, |place| place.credits.to_f64());
    let closest = board.places.iter().find(|place| place.seat != seat);
    let closest = closest.map_or(0.0, |place| place.credits.to_f64());
    let lead = own - closest;
    let rounds_left = board.rounds.get() - board.played;
    let limit = Scoreboard::MAX_BET.credits().to_f64();

    // Without this, a person could work out every bet.
    let whim = seed.generator().random_range(0.7..1.3);
    let usual = own * temperament.usual_share() * whim;
    let cover = closest.min(limit) - lead + MARGIN;
    let amount = match rounds_left {
        _ if rounds_left > temperament.endgame() => usual,
        // Chase: one win should close the gap. In the last round, the leader may win too.
        1 if lead <= 0.0 => 2.0 * (MARGIN - lead) + usual,
        _ if lead <= 0.0 => usual.max((MARGIN - lead) * whim),
        // Cover: if both win, stay ahead of the most that the closest can bet. Only the bold will risk the
        // whole lead for that.
        1 if temperament == Temperament::Bold => cover,
        1 => cover.min(lead - MARGIN),
        _ => usual.min(lead / 3.0),
    };
    let chips = (amount.min(limit) / CHIP).round() * CHIP;
    Bet::new(chips as u64).unwrap_or(Bet::MIN).max(Scoreboard::MIN_BET)
}
