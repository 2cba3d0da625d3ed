//! The cards of one command, shown one by one. The command itself is already carried out.

use std::collections::VecDeque;
use std::time::Duration;

use crate::display::screen::paint::Frame;
use crate::table::Event;

const DEALT_CARD: Duration = Duration::from_millis(130);
const SLOWEST_DEALER_CARD: Duration = Duration::from_millis(450);
const DEALER_TURN: Duration = Duration::from_millis(1100);

/// Frames still to show, each with how long it stays.
#[derive(Default)]
pub struct Reel(VecDeque<(Frame, Duration)>);

impl Reel {
    pub fn new(mut moments: Vec<(Event, Frame)>) -> Self {
        moments.retain(|(event, _)| {
            matches!(
                event,
                Event::DealtToDealer | Event::DealtToHand(_) | Event::Split | Event::Revealed
            )
        });
        let dealer_turn = match moments.iter().position(|(event, _)| *event == Event::Revealed) {
            Some(reveal) => moments.split_off(reveal),
            None => {
                // The last card needs no pause: the player may act as soon as it shows.
                moments.pop();
                Vec::new()
            }
        };
        let dealer_card = SLOWEST_DEALER_CARD.min(DEALER_TURN / dealer_turn.len().max(1) as u32);

        let dealt = moments.into_iter().map(|(_, frame)| (frame, DEALT_CARD));
        Self(dealt.chain(dealer_turn.into_iter().map(|(_, frame)| (frame, dealer_card))).collect())
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.0.front().map(|(frame, _)| frame)
    }

    pub fn pause(&self) -> Option<Duration> {
        self.0.front().map(|&(_, pause)| pause)
    }

    pub fn advance(&mut self) {
        self.0.pop_front();
    }
}
