//! An update holds the table for each step, and a step changes few seats. So on the wire, each
//! table leaves out the players who are as they were in the one before.

use std::mem;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Player, PublicTable, Update};
use crate::table::SeatNumber;

/// More than any round takes. It bounds the memory that a short line can unpack to.
const MOST_STEPS: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Packed {
    update: Update,
    /// For each table, the seats that it leaves out.
    unchanged: Vec<Vec<SeatNumber>>,
}

pub fn serialize<S: Serializer>(update: &Update, serializer: S) -> Result<S::Ok, S::Error> {
    Packed::of(update.clone()).serialize(serializer)
}

pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Box<Update>, D::Error> {
    let update = Packed::deserialize(deserializer)?.unpack();
    update.map(Box::new).ok_or_else(|| de::Error::custom("an impossible table"))
}

impl Packed {
    fn of(mut update: Update) -> Self {
        let mut before: Vec<Player> = Vec::new();
        let pack = |table: &mut PublicTable| {
            let all = mem::take(&mut table.players);
            let (same, changed): (Vec<_>, Vec<_>) = all.iter().partition(|it| before.contains(it));
            let seats = same.into_iter().map(|player| player.seat).collect();
            table.players = changed.into_iter().cloned().collect();
            before = all;
            seats
        };
        let unchanged = tables(&mut update).map(pack).collect();
        Self { update, unchanged }
    }

    /// The whole update, if a real shared table could have sent it.
    fn unpack(self) -> Option<Update> {
        let Self { mut update, unchanged } = self;
        let mut before: &[Player] = &[];
        for (table, seats) in tables(&mut update).zip(unchanged).take(MOST_STEPS) {
            table.players.extend(before.iter().filter(|it| seats.contains(&it.seat)).cloned());
            table.players.sort_by_key(|player| player.seat);
            // Checked at once, so that nothing of an impossible size is copied.
            if !table.is_possible() {
                return None;
            }
            before = &table.players;
        }
        (update.is_possible() && update.snapshot.table.sharing.is_some()).then_some(update)
    }
}

fn tables(update: &mut Update) -> impl Iterator<Item = &mut PublicTable> {
    update.steps.iter_mut().map(|step| &mut step.table).chain([&mut update.snapshot.table])
}
