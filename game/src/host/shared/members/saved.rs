//! The members as a shared table's file has them.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::{MOST_MEMBERS, Member, Members};
use crate::host::Host;
use crate::host::comings::Purse;
use crate::host::protocol::{Name, Presence, Ticket};
use crate::table::notation::{json_number, read_credits};
use crate::table::{Credits, SeatNumber};

#[derive(Serialize, Deserialize)]
pub struct SavedMember {
    name: String,
    key: String,
    /// They have not come since the table's code was replaced. Missing before version 6.
    #[serde(default)]
    key_has_lapsed: bool,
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
    pub fn saved(&self, host: &Host) -> Vec<SavedMember> {
        let saved = |member: &Member| {
            let occupant = host.occupants.people().find(|it| it.name == member.name);
            SavedMember {
                name: member.name.to_string(),
                key: member.key.into(),
                key_has_lapsed: member.key_has_lapsed,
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
        for member in saved {
            let name = member.name.parse::<Name>().ok()?;
            let key = member.key.clone().try_into().ok()?;
            let key_has_lapsed = member.key_has_lapsed;
            let has_played = member.played.unwrap_or(true);
            let purse = match &member.left_with {
                Some(SavedPurse { credits, winnings, seat }) => Some(Purse {
                    credits: read_credits(credits, Credits::ZERO..)?,
                    winnings: read_credits(winnings, ..)?,
                    has_played,
                    last_bet: None,
                    seat: seat.and_then(SeatNumber::new),
                }),
                None => {
                    let place = unclaimed.iter().position(|(_, seated)| *seated == name)?;
                    let (seat, _) = unclaimed.remove(place);
                    let occupant = &mut host.occupants[seat];
                    occupant.has_played = has_played;
                    occupant.last_command = member.last_command.map(Ticket);
                    if member.leaving {
                        occupant.attendance.quit();
                    }
                    None
                }
            };
            if members.key_of(&name).is_some() {
                return None;
            }
            members.all.push(Member { name, key, key_has_lapsed, purse, arrival: None });
        }
        (unclaimed.is_empty() && members.all.len() <= MOST_MEMBERS).then_some(members)
    }
}
