//! The steps of a seat's own play that it may not have heard of, in case its connection has failed.

use std::collections::VecDeque;

use super::protocol::{Step, Ticket};

/// Twenty rounds of a seat that bets and stands. With the longest names, that is half of what an
/// update may hold.
const MOST_STEPS: usize = 60;

/// Each step with the ticket that it led to, oldest first.
#[derive(Default)]
pub struct Backlog(VecDeque<(Ticket, Step)>);

impl Backlog {
    /// Only the latest shuffle is kept. When there is too much, the oldest round goes, whole.
    pub fn keep(&mut self, led_to: Ticket, step: &Step) {
        if step.news.is_shuffle() {
            self.0.retain(|(_, earlier)| !earlier.news.is_shuffle());
        }
        if self.0.len() == MOST_STEPS {
            let end = self.0.iter().position(|(_, it)| it.is_result());
            self.0.drain(..=end.unwrap_or(0));
        }
        self.0.push_back((led_to, step.clone()));
    }

    /// The seat has seen this ticket, and so has heard of all that led to it.
    pub fn forget_up_to(&mut self, seen: Ticket) {
        self.0.retain(|&(led_to, _)| led_to > seen);
    }

    pub fn since(&self, seen: Ticket) -> Vec<Step> {
        let missed = self.0.iter().filter(|&&(led_to, _)| led_to > seen);
        missed.map(|(_, step)| step.clone()).collect()
    }
}
