//! Everyone who has sat at the table: whose each name is, and what those who left took with them.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::host::comings::Purse;
use crate::host::protocol::{Attempt, Departed, Name, Presence, SeatKey, Ticket};
use crate::host::{ConnectionId, Host};
use crate::table::notation::{json_number, read_credits};
use crate::table::{Credits, SeatNumber};

/// Past this, whoever left longest ago is forgotten, starting with those who never played.
const MOST_MEMBERS: usize = 100;

/// Those who left are in the order that they did.
#[derive(Default)]
pub struct Members(Vec<Member>);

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
    /// Missing from version 1.
    seat: Option<usize>,
}

impl Members {
    pub(super) fn key_of(&self, name: &Name) -> Option<SeatKey> {
        self.0.iter().find(|member| member.name.is_like(name)).map(|member| member.key)
    }

    /// Of those whose key this is, the one in the lowest seat. A host sat down before anyone else.
    pub fn first_seated_with<'a>(&self, key: SeatKey, host: &'a Host) -> Option<&'a Name> {
        host.occupants.people().map(|it| &it.name).find(|name| self.key_of(name) == Some(key))
    }

    /// Those who have stood up, and whose key this is.
    pub(super) fn departed_with(&self, key: SeatKey) -> impl Iterator<Item = &Name> {
        self.0.iter().filter(move |it| it.key == key && it.purse.is_some()).map(|it| &it.name)
    }

    /// Whether they have come in since they made this attempt. Between two sittings, the order of the
    /// connections tells.
    pub(super) fn has_overtaken(&self, name: &Name, attempt: Attempt, id: ConnectionId) -> bool {
        match self.0.iter().find(|member| member.name.is_like(name)).and_then(|it| it.arrival) {
            Some((last, _)) if last.sitting == attempt.sitting => last.number > attempt.number,
            Some((_, last_id)) => last_id > id,
            None => false,
        }
    }

    pub(super) fn note_arrival(&mut self, name: &Name, attempt: Attempt, id: ConnectionId) {
        if let Some(member) = self.0.iter_mut().find(|member| member.name.is_like(name)) {
            member.arrival = Some((attempt, id));
        }
    }

    /// Returns what they left with, if they have been here before.
    pub(super) fn sit_down(&mut self, name: &Name, key: SeatKey) -> Option<Purse> {
        let purse = self.take(name).and_then(|member| member.purse);
        let gone =
            self.0.iter().enumerate().filter_map(|(place, it)| Some((it.purse?.has_played, place)));
        if self.0.len() >= MOST_MEMBERS
            && let Some((_, longest_gone)) = gone.min()
        {
            self.0.remove(longest_gone);
        }
        self.0.push(Member { name: name.clone(), key, purse: None, arrival: None });
        purse
    }

    pub(super) fn stand_up(&mut self, name: &Name, purse: Purse) {
        let member = self.take(name);
        self.0.extend(member.map(|member| Member { purse: Some(purse), ..member }));
    }

    /// Those who have played here, and gone.
    pub(super) fn departed(&self, host: &Host) -> Vec<Departed> {
        let departed = |member: &Member| {
            let Purse { winnings, seat, .. } = member.purse.filter(|purse| purse.has_played)?;
            let wins = host.contest().map_or(0, |it| it.results().wins_of(&member.name));
            Some(Departed { name: member.name.clone(), seat, winnings, wins })
        };
        self.0.iter().filter_map(departed).collect()
    }

    fn take(&mut self, name: &Name) -> Option<Member> {
        let place = self.0.iter().position(|member| member.name.is_like(name))?;
        Some(self.0.remove(place))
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
        self.0.iter().map(saved).collect()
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
            members.0.push(Member { name, key, purse, arrival: None });
        }
        (unclaimed.is_empty() && members.0.len() <= MOST_MEMBERS).then_some(members)
    }
}
