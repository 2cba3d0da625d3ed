//! From what happens at the table to what each seat is told.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use super::Occupant;
use crate::host::protocol::{Dealer, News, Offer, Sharing, Snapshot, Step, Update};
use crate::table::{Event, PlayingCard, SeatNumber, Table};

/// Knows who sits where, and gathers the steps until they are published.
#[derive(Default)]
pub struct Newsroom {
    pub sharing: Option<Sharing>,
    occupants: BTreeMap<SeatNumber, Occupant>,
    steps: Vec<Step>,
}

/// The updates of all the seats. They differ only in whose seat it is, and what it is offered.
pub struct Bulletin {
    steps: Vec<Step>,
    snapshot: Snapshot,
    offers: BTreeMap<SeatNumber, Offer>,
}

impl Newsroom {
    pub fn occupants(&self) -> impl Iterator<Item = &Occupant> {
        self.occupants.values()
    }

    pub fn occupant_mut(&mut self, seat: SeatNumber) -> &mut Occupant {
        self.occupants.get_mut(&seat).expect("only a taken seat acts")
    }

    pub fn admit(&mut self, occupant: Occupant) {
        self.occupants.insert(occupant.seat, occupant);
    }

    pub fn dismiss(&mut self, seat: SeatNumber) -> Occupant {
        self.occupants.remove(&seat).expect("only a taken seat is freed")
    }

    pub fn observer(&mut self) -> impl FnMut(Event, &Table) {
        |event, table: &Table| self.record(News::Table(event), table)
    }

    pub fn record(&mut self, news: News, table: &Table) {
        if news == News::Table(Event::Settled) {
            for occupant in self.occupants.values_mut() {
                let Some(takings) = table.seat(occupant.seat).takings else { continue };
                occupant.standing += takings.net;
            }
        }
        self.steps.push(Step { news, snapshot: self.snapshot(table) });
    }

    pub fn has_result(&self) -> bool {
        self.steps.iter().any(|step| step.event() == Some(Event::Settled))
    }

    pub fn publish(&mut self, table: &Table) -> Bulletin {
        let offers = self.occupants.values_mut().map(|it| (it.seat, it.offer(table))).collect();
        Bulletin { steps: mem::take(&mut self.steps), snapshot: self.snapshot(table), offers }
    }

    /// The table as it looks from the first seat, with nothing on offer.
    pub fn snapshot(&self, table: &Table) -> Snapshot {
        let cards = PlayingCard::copies(table.dealer().visible_cards());
        let has_hidden_card = cards.len() < table.dealer().cards().len();
        Snapshot {
            rules: *table.rules(),
            phase: table.phase(),
            starting_credits: table.starting_credits(),
            dealer: Dealer { has_hidden_card, cards },
            players: self.occupants().map(|occupant| occupant.picture(table)).collect(),
            discards: table.shoe().discards().map(PlayingCard::rank).collect(),
            sharing: self.sharing,
            own_seat: SeatNumber::LEAST,
            offer: Offer::NOTHING,
        }
    }
}

impl Bulletin {
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The table as it looks from the first seat, with nothing on offer.
    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    /// Whether any card was dealt or any move made.
    pub fn has_play(&self) -> bool {
        let is_play = |event| matches!(event, Event::Dealt { .. } | Event::Played { .. });
        self.steps.iter().filter_map(Step::event).any(is_play)
    }

    /// What a seat is told, if it is taken. One that has just sat down hears nothing from before.
    pub fn for_seat(
        &self,
        own_seat: SeatNumber,
        is_wanted: impl Fn(News) -> bool,
        time_left: Option<Duration>,
    ) -> Option<Update> {
        let offer = *self.offers.get(&own_seat)?;
        let arrivals = [News::Joined(own_seat), News::Returned(own_seat)];
        let first = self.steps.iter().rposition(|step| arrivals.contains(&step.news)).unwrap_or(0);
        let steps = self.steps[first..].iter().filter(|step| is_wanted(step.news));
        let steps = steps.map(|Step { news, snapshot }| Step {
            news: *news,
            snapshot: Snapshot { own_seat, ..snapshot.clone() },
        });
        let sharing = self.snapshot.sharing.map(|sharing| Sharing { time_left, ..sharing });
        let snapshot = Snapshot { own_seat, offer, sharing, ..self.snapshot.clone() };
        Some(Update { steps: steps.collect(), snapshot, reply: None })
    }
}
