//! The results that guests have yet to hear, which pass from a table to the next under its invitation.

use super::{Member, Members};
use crate::host::Host;
use crate::host::comings::Purse;
use crate::host::contest::OwedResults;
use crate::host::protocol::{Name, Sharing};

/// The results that a table still owes its guests, and those guests.
#[derive(Clone, Default)]
pub struct Debts {
    results: OwedResults,
    guests: Vec<Member>,
}

impl Members {
    /// Those who are owed a result, and are not there to hear it.
    pub fn absent_and_owed(&self, table: &Host) -> Vec<Name> {
        let is_here = |name| {
            table.occupants.named(name).is_some_and(|person| person.attendance.is_connected())
        };
        self.owed_guests(table)
            .map(|member| &member.name)
            .filter(|name| !is_here(name))
            .cloned()
            .collect()
    }

    /// Practice leaves none, since the next table would take it for real play.
    pub fn debts(&self, table: &Host, sharing: Sharing) -> Debts {
        if sharing.is_arranged {
            return Debts::default();
        }
        let guests: Vec<_> = self.owed_guests(table).cloned().collect();
        let mut results = table.owed.clone();
        results.retain(|name, _| guests.iter().any(|guest| guest.name.is_like(name)));
        Debts { results, guests }
    }

    /// For a new table.
    pub fn take_over(&mut self, Debts { results, guests }: Debts, table: &mut Host) {
        table.owed = results;
        let purse = Some(Purse::untouched(table.table.starting_credits()));
        self.all.extend(guests.into_iter().map(|guest| Member { purse, arrival: None, ..guest }));
        self.reserve_names(table);
        table.unseat_computers();
        table.seat_computers();
    }

    fn owed_guests(&self, table: &Host) -> impl Iterator<Item = &Member> {
        let guests = self.all.iter().filter(|member| Some(&member.name) != self.host.as_ref());
        guests.filter(|guest| table.owed.has_any_for(&guest.name))
    }
}
