//! What moves once the cards have stopped: credits roll, chips are paid, a blackjack sparkles.
//! None of it holds up play, and any key ends it.

use std::time::{Duration, Instant};

use crate::host::protocol::timing::PAYOUT;
use crate::table::Credits;

const FRAME: Duration = Duration::from_millis(40);
const BLACKJACK_MOMENT: Duration = Duration::from_millis(1400);
const TWINKLE: Duration = Duration::from_millis(140);

pub struct Flourish {
    credits: Credits,
    /// What the credits are rolling from, and since when.
    roll: Option<(Credits, Instant)>,
    payout: Option<Instant>,
    blackjack: Option<Instant>,
}

/// How things stand at one moment.
#[derive(Clone, Copy)]
pub struct Moment {
    pub credits: Credits,
    /// How much of the payout is done, from 0 to 1.
    pub paid: f64,
    /// Which twinkle of a blackjack's moment this is.
    pub twinkle: Option<usize>,
}

impl Flourish {
    pub fn still(credits: Credits) -> Self {
        Self { credits, roll: None, payout: None, blackjack: None }
    }

    pub fn roll_to(&mut self, credits: Credits, now: Instant) {
        if credits != self.credits {
            self.roll = Some((self.at(now).credits, now));
            self.credits = credits;
        }
    }

    pub fn pay_out(&mut self, start: Instant, is_blackjack: bool) {
        self.payout = Some(start);
        self.blackjack = is_blackjack.then_some(start);
    }

    /// Forgets what is over.
    pub fn advance(&mut self, now: Instant) {
        self.roll.take_if(|(_, start)| now >= *start + PAYOUT);
        self.payout.take_if(|start| now >= *start + PAYOUT);
        self.blackjack.take_if(|start| now >= *start + BLACKJACK_MOMENT);
    }

    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let starts = [self.roll.map(|(_, start)| start), self.payout, self.blackjack];
        starts.into_iter().flatten().min().map(|start| start.max(now + FRAME))
    }

    pub fn at(&self, now: Instant) -> Moment {
        let done = |start: Instant| (now - start).div_duration_f64(PAYOUT).min(1.0);
        let credits = self.roll.map_or(self.credits, |(from, start)| {
            from + Credits::whole(((self.credits - from).to_f64() * done(start)) as i64)
        });
        let shining = self.blackjack.and_then(|start| now.checked_duration_since(start));
        let twinkle = shining.map(|time| time.div_duration_f64(TWINKLE) as usize);
        Moment { credits, paid: self.payout.map_or(1.0, done), twinkle }
    }
}
