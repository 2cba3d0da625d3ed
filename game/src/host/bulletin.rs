//! From what happens at the table to what each seat is told.

use std::collections::HashMap;
use std::mem;

use super::protocol::{
    Dealer, News, Offer, Player, PublicTable, Scoreboard, Sharing, Snapshot, Step, Update,
};
use super::{Contest, Host, Occupants};
use crate::table::{Event, Observer, PlayingCard, SeatNumber, Table};

/// The updates of all the seats: the public table, and each seat's offer and unheard results.
pub struct Bulletin {
    pub steps: Vec<Step>,
    pub table: PublicTable,
    pub awaited: Vec<SeatNumber>,
    offers: HashMap<SeatNumber, Offer>,
    results: HashMap<SeatNumber, Vec<Scoreboard>>,
}

impl Host {
    /// Does something to the table, and notes each event of it as a step.
    pub(super) fn observing<T>(&mut self, act: impl FnOnce(&mut Table, Observer) -> T) -> T {
        let Self { table, occupants, sharing, contest, owed, steps, .. } = self;
        act(table, &mut |event, table| {
            if event == Event::Settled {
                occupants.count_round(table);
                if let Some(contest) = contest {
                    contest.count_round(occupants, table, owed);
                }
            }
            let table = public_table(table, occupants, *sharing, contest.as_ref());
            let step = Step { news: News::Table(event), table };
            occupants.note(&step);
            steps.push(step);
        })
    }

    pub(super) fn public_table(&self) -> PublicTable {
        public_table(&self.table, &self.occupants, self.sharing, self.contest())
    }

    pub(super) fn announce(&mut self, news: News) {
        let table = self.public_table();
        let step = Step { news, table };
        self.occupants.note(&step);
        self.steps.push(step);
    }

    /// A host that was killed may never have told anyone how the round on the felt ended.
    pub(super) fn keep_last_result(&mut self) {
        let table = self.public_table();
        let step = Step { news: News::Table(Event::Settled), table };
        for occupant in self.occupants.iter_mut() {
            // Whoever has bet again has heard.
            let has_bet = step.table.player(occupant.seat).is_some_and(Player::has_bet);
            if step.concerns(occupant.seat) && !has_bet {
                occupant.backlog.keep(occupant.ticket, &step);
            }
        }
    }

    /// Everyone gets to see how a round ended before the next one covers it.
    pub(super) fn publish_any_result(&mut self) {
        if self.steps.iter().any(Step::is_result) {
            self.publish();
        }
    }

    pub(super) fn publish(&mut self) {
        let mut offers = HashMap::new();
        for seat in self.table.seat_numbers() {
            if self.occupants.get(seat).is_some() {
                let moves = self.moves_on_offer(seat);
                let max_bet = self.max_bet(seat);
                offers.insert(seat, self.occupants[seat].offer(moves, max_bet));
            }
        }
        let connected = self.occupants.iter().filter(|it| it.attendance.is_connected());
        let results =
            connected.map(|it| (it.seat, self.owed.to(&it.name).cloned().collect())).collect();
        let table = self.public_table();
        let awaited = self.pace().awaited().to_vec();
        let steps = mem::take(&mut self.steps);
        self.bulletins.push(Bulletin { steps, table, awaited, offers, results });
    }
}

fn public_table(
    table: &Table,
    occupants: &Occupants,
    sharing: Option<Sharing>,
    contest: Option<&Contest>,
) -> PublicTable {
    let cards = PlayingCard::copies(table.dealer().visible_cards());
    let has_hidden_card = cards.len() < table.dealer().len();
    PublicTable {
        rules: *table.rules(),
        phase: table.phase(),
        starting_credits: table.starting_credits(),
        dealer: Dealer { has_hidden_card, cards },
        players: occupants.iter().map(|occupant| occupant.as_player(table, contest)).collect(),
        discards: table.shoe().discards().map(PlayingCard::rank).collect(),
        sharing,
        scoreboard: contest.map(|contest| contest.scoreboard(occupants, table)),
    }
}

impl Bulletin {
    /// Whether any card was dealt or any move made.
    pub fn has_play(&self) -> bool {
        let is_play = |news| {
            matches!(
                news,
                News::Table(Event::Dealt { .. } | Event::Played { .. }) | News::PlayedOut
            )
        };
        self.steps.iter().any(|step| is_play(step.news))
    }

    /// What a seat is told, if it is taken. One that has just sat down hears nothing from before.
    pub fn for_seat(
        &self,
        own_seat: SeatNumber,
        is_wanted: impl Fn(&Step) -> bool,
    ) -> Option<Update> {
        let offer = *self.offers.get(&own_seat)?;
        let arrivals = [News::Joined(own_seat), News::Returned(own_seat)];
        let first = self.steps.iter().rposition(|step| arrivals.contains(&step.news)).unwrap_or(0);
        let steps = self.steps[first..].iter().filter(|step| is_wanted(step));
        Some(Update {
            steps: steps.cloned().collect(),
            snapshot: Snapshot {
                table: self.table.clone(),
                awaited: self.awaited.clone(),
                own_seat,
                offer,
            },
            results: self.results.get(&own_seat).cloned().unwrap_or_default(),
            departed: Vec::new(),
            last_bet: None,
            time_left: None,
            reply: None,
        })
    }
}
