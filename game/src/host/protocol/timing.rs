//! How long each step stays on show. The screen keeps to this, and the host's clock allows for it.

use std::time::Duration;

use super::Step;
use crate::table::{Event, Move, Phase, SeatNumber};

const OWN_CARD: Duration = Duration::from_millis(130);
const OTHERS_CARD: Duration = Duration::from_millis(45);

/// Other seats' moves and draws share a budget, so that a full table stays brisk.
const SLOWEST_OTHERS_STEP: Duration = Duration::from_millis(350);
const OTHERS_TURNS: Duration = Duration::from_millis(2300);

/// So do the dealer's cards, and the payout after them.
const SLOWEST_DEALER_CARD: Duration = Duration::from_millis(450);
const DEALER_TURN: Duration = Duration::from_millis(1100);
pub const PAYOUT: Duration = Duration::from_millis(240);

/// The least time that a result shows before someone else's bet brings new cards.
pub const RESULT: Duration = Duration::from_millis(2000);

/// A podium takes no key for this long, so that none meant for a round can start a rematch.
pub const PODIUM: Duration = Duration::from_millis(1000);

/// A display that is further behind than this skips ahead.
pub const LONGEST_BACKLOG: Duration = Duration::from_secs(7);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Beat {
    Fixed(Duration),
    OthersTurn,
    DealersTurn,
}

/// A pause for each of the steps. One of zero is not worth showing.
pub fn pauses(steps: &[Step], own_seat: SeatNumber) -> Vec<Duration> {
    let mut beats: Vec<_> = steps.iter().map(|step| beat(step, own_seat)).collect();
    // The last card needs no pause: play may go on as soon as it shows.
    if !beats.contains(&Beat::DealersTurn)
        && let Some(last) = beats.iter_mut().rfind(|beat| **beat != NONE)
    {
        *last = NONE;
    }
    let count = |kind| beats.iter().filter(|&&beat| beat == kind).count().max(1) as u32;
    let others_step = SLOWEST_OTHERS_STEP.min(OTHERS_TURNS / count(Beat::OthersTurn));
    let dealer_cards = count(Beat::DealersTurn);
    let dealer_card = (DEALER_TURN.min(SLOWEST_DEALER_CARD * dealer_cards) - PAYOUT) / dealer_cards;

    let pause = |beat: &Beat| match *beat {
        Beat::Fixed(pause) => pause,
        Beat::OthersTurn => others_step,
        Beat::DealersTurn => dealer_card,
    };
    beats.iter().map(pause).collect()
}

const NONE: Beat = Beat::Fixed(Duration::ZERO);

fn beat(step: &Step, own_seat: SeatNumber) -> Beat {
    let Some(event) = step.event() else { return NONE };
    let is_own = |seat| seat == own_seat;
    match (event, step.table.phase) {
        (Event::Revealed(_) | Event::DealtToDealer(_), Phase::DealersTurn) => Beat::DealersTurn,
        (Event::DealtHoleCard | Event::DealtToDealer(_), _) => Beat::Fixed(OWN_CARD),
        (Event::Dealt { seat, .. } | Event::Played { seat, choice: Move::Split }, _)
            if is_own(seat) =>
        {
            Beat::Fixed(OWN_CARD)
        }
        (Event::Played { seat, .. }, _) if is_own(seat) => NONE,
        (Event::Dealt { .. } | Event::Played { .. }, Phase::Turn { .. }) => Beat::OthersTurn,
        (Event::Dealt { .. } | Event::Played { .. }, _) => Beat::Fixed(OTHERS_CARD),
        _ => NONE,
    }
}
