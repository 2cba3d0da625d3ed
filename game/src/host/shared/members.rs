//! Everyone who has sat at the table: whose each name is, and what those who left took with them.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::host::comings::Purse;
use crate::host::contest::OwedResults;
use crate::host::protocol::{
    Attempt, Departed, JoinRequest, Name, Presence, SeatKey, Sharing, Ticket,
};
use crate::host::{ConnectionId, Host};
use crate::table::notation::{json_number, read_credits};
use crate::table::{Credits, SeatNumber};

/// Past this, whoever left longest ago is forgotten, starting with those who never played.
const MOST_MEMBERS: usize = 100;

#[derive(Default)]
pub struct Members {
    /// Those who left are in the order that they did.
    all: Vec<Member>,
    /// Who last came in by the host's door.
    pub host: Option<Name>,
}

/// The results that a table still owes its guests, and the keys of those guests.
#[derive(Clone, Default)]
pub struct Debts {
    results: OwedResults,
    keys: Vec<(Name, SeatKey)>,
}

struct Member {
    name: Name,
    key: SeatKey,
    /// `None` while they have a seat.
    purse: Option<Purse>,
    /// How they last came in.
    arrival: Option<(Attempt, ConnectionId)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedMember {
    name: String,
    key: String,
    /// They have a seat only until their round is over.
    leaving: bool,
    /// This and the next are missing from version 1.
    played: Option<bool>,
    /// The ticket of their last command that was carried out.
    last_command: Option<u64>,
    /// `null` while they have a seat.
    #[serde(deserialize_with = "Option::deserialize")]
    left_with: Option<SavedPurse>,
}

#[derive(Serialize, Deserialize)]
struct SavedPurse {
    credits: Number,
    #[serde(rename = "standing")]
    winnings: Number,
    /// Missing from version 1, and `null` for someone who has only sat at an earlier table.
    seat: Option<usize>,
}

impl Members {
    pub(super) fn key_of(&self, name: &Name) -> Option<SeatKey> {
        self.all.iter().find(|member| member.name.is_like(name)).map(|member| member.key)
    }

    /// Whether they have sat at this very table, and not only at an earlier one.
    pub(super) fn has_seated(&self, JoinRequest { name, key, .. }: &JoinRequest) -> bool {
        let has_sat = |member: &&Member| !member.purse.is_some_and(Purse::is_untouched);
        self.all
            .iter()
            .filter(has_sat)
            .any(|member| member.name.is_like(name) && member.key == *key)
    }

    pub fn has_guests(&self) -> bool {
        self.all.len() > 1
    }

    /// For a file that names no host. It is the first seated person with the host's key. If the key is
    /// lost too, it is the first whom `could_be` allows, since a host sits down before anyone else.
    pub fn presume_host(
        &mut self,
        table: &Host,
        key: Option<SeatKey>,
        could_be: impl Fn(&Name) -> bool,
    ) {
        let seated = || table.occupants.people().map(|person| &person.name);
        let with_key = seated().find(|name| self.key_of(name) == key);
        let presumed = with_key.or_else(|| seated().find(|name| could_be(name)));
        self.host = self.host.take().or(presumed.cloned());
    }

    /// The host's door proves who they are, so their name goes with whatever key they now hold. They
    /// may still choose to be someone else.
    pub(super) fn reclaim_host(&mut self, request: &JoinRequest) -> Option<Name> {
        let is_wanted = |host: &&Name| request.has_default_name || host.is_like(&request.name);
        let name = self.host.as_ref().filter(is_wanted)?;
        self.all.iter_mut().find(|member| member.name.is_like(name))?.key = request.key;
        Some(name.clone())
    }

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
        let keys: Vec<_> =
            self.owed_guests(table).map(|guest| (guest.name.clone(), guest.key)).collect();
        let mut results = table.owed.clone();
        results.retain(|name, _| keys.iter().any(|(guest, _)| guest.is_like(name)));
        Debts { results, keys }
    }

    /// For a new table.
    pub fn take_over(&mut self, Debts { results, keys }: Debts, table: &mut Host) {
        table.owed = results;
        let purse = Some(Purse::untouched(table.table.starting_credits()));
        self.all.extend(keys.into_iter().map(|(name, key)| Member {
            name,
            key,
            purse,
            arrival: None,
        }));
    }

    fn owed_guests(&self, table: &Host) -> impl Iterator<Item = &Member> {
        let guests = self.all.iter().filter(|member| Some(&member.name) != self.host.as_ref());
        guests.filter(|guest| table.owed.has_any_for(&guest.name))
    }

    /// Those who have stood up, and whose key this is.
    pub(super) fn departed_with(&self, key: SeatKey) -> impl Iterator<Item = &Name> {
        self.all.iter().filter(move |it| it.key == key && it.purse.is_some()).map(|it| &it.name)
    }

    /// Whether they have come in since they made this attempt. Between two sittings, the order of the
    /// connections tells.
    pub(super) fn has_overtaken(&self, name: &Name, attempt: Attempt, id: ConnectionId) -> bool {
        match self.all.iter().find(|member| member.name.is_like(name)).and_then(|it| it.arrival) {
            Some((last, _)) if last.sitting == attempt.sitting => last.number > attempt.number,
            Some((_, last_id)) => last_id > id,
            None => false,
        }
    }

    pub(super) fn note_arrival(&mut self, name: &Name, attempt: Attempt, id: ConnectionId) {
        if let Some(member) = self.all.iter_mut().find(|member| member.name.is_like(name)) {
            member.arrival = Some((attempt, id));
        }
    }

    /// Returns what they left with, if they have been here before.
    pub(super) fn sit_down(&mut self, name: &Name, key: SeatKey) -> Option<Purse> {
        let purse = self.take(name).and_then(|member| member.purse);
        let gone = self
            .all
            .iter()
            .enumerate()
            .filter_map(|(place, it)| Some((it.purse?.has_played, place)));
        if self.all.len() >= MOST_MEMBERS
            && let Some((_, longest_gone)) = gone.min()
        {
            self.all.remove(longest_gone);
        }
        self.all.push(Member { name: name.clone(), key, purse: None, arrival: None });
        purse
    }

    pub(super) fn stand_up(&mut self, name: &Name, purse: Purse) {
        let member = self.take(name);
        self.all.extend(member.map(|member| Member { purse: Some(purse), ..member }));
    }

    /// Those who have played here, and gone.
    pub(super) fn departed(&self, host: &Host) -> Vec<Departed> {
        let departed = |member: &Member| {
            let Purse { winnings, seat, .. } = member.purse.filter(|purse| purse.has_played)?;
            let wins = host.contest().map_or(0, |it| it.wins_of(&member.name));
            Some(Departed { name: member.name.clone(), seat, winnings, wins })
        };
        self.all.iter().filter_map(departed).collect()
    }

    fn take(&mut self, name: &Name) -> Option<Member> {
        let place = self.all.iter().position(|member| member.name.is_like(name))?;
        Some(self.all.remove(place))
    }

    pub fn saved(&self, host: &Host) -> Vec<SavedMember> {
        let saved = |member: &Member| {
            let occupant = host.occupants.people().find(|it| it.name == member.name);
            SavedMember {
                name: member.name.to_string(),
                key: member.key.into(),
                leaving: occupant.is_some_and(|it| it.presence() == Presence::Leaving),
                played: occupant.map(|it| it.has_played).or(member.purse.map(|it| it.has_played)),
                last_command: occupant.and_then(|it| it.last_command).map(|ticket| ticket.0),
                left_with: member.purse.map(|Purse { credits, winnings, seat, .. }| SavedPurse {
                    credits: json_number(credits),
                    winnings: json_number(winnings),
                    seat: seat.map(SeatNumber::get),
                }),
            }
        };
        self.all.iter().map(saved).collect()
    }

    /// The members again, if each name is there once and those with seats are the people at `host`.
    pub fn restore(saved: &[SavedMember], host: &mut Host) -> Option<Self> {
        let people = host.occupants.people();
        let mut unclaimed: Vec<_> = people.map(|it| (it.seat, it.name.clone())).collect();
        let mut members = Self::default();
        for SavedMember { name, key, leaving, played, last_command, left_with } in saved {
            let name = name.parse::<Name>().ok()?;
            let key = key.clone().try_into().ok()?;
            let has_played = played.unwrap_or(true);
            let purse = match left_with {
                Some(SavedPurse { credits, winnings, seat }) => Some(Purse {
                    credits: read_credits(credits, Credits::ZERO..)?,
                    winnings: read_credits(winnings, ..)?,
                    has_played,
                    seat: seat.and_then(SeatNumber::new),
                }),
                None => {
                    let place = unclaimed.iter().position(|(_, seated)| *seated == name)?;
                    let (seat, _) = unclaimed.remove(place);
                    let occupant = &mut host.occupants[seat];
                    occupant.has_played = has_played;
                    occupant.last_command = last_command.map(Ticket);
                    if *leaving {
                        occupant.attendance.quit();
                    }
                    None
                }
            };
            if members.key_of(&name).is_some() {
                return None;
            }
            members.all.push(Member { name, key, purse, arrival: None });
        }
        (unclaimed.is_empty() && members.all.len() <= MOST_MEMBERS).then_some(members)
    }
}
