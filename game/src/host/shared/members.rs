//! Everyone who has sat at the table: whose each name is, and what those who left took with them.

use serde::{Deserialize, Serialize};
use serde_json::Number;

use crate::host::Host;
use crate::host::protocol::{Audience, Name, Presence};
use crate::table::Credits;
use crate::table::notation::{json_number, read_credits};

/// Past this, whoever left longest ago is forgotten.
const MOST_MEMBERS: usize = 100;

/// Proves that a name is one's own. It is random, and known only to its owner and the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SeatKey(u128);

/// Someone who asks for a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JoinRequest {
    pub name: Name,
    /// They did not choose the name, so it may be given a number.
    pub has_default_name: bool,
    pub key: SeatKey,
    pub audience: Audience,
}

/// Those who left are in the order that they did.
#[derive(Default)]
pub struct Members(Vec<Member>);

struct Member {
    name: Name,
    key: SeatKey,
    /// `None` while they have a seat.
    purse: Option<Purse>,
}

#[derive(Clone, Copy)]
pub struct Purse {
    pub credits: Credits,
    pub standing: Credits,
}

#[derive(Serialize, Deserialize)]
pub struct SavedMember {
    name: String,
    key: String,
    /// They have a seat only until their round is over.
    leaving: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    left_with: Option<SavedPurse>,
}

#[derive(Serialize, Deserialize)]
struct SavedPurse {
    credits: Number,
    standing: Number,
}

impl SeatKey {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl Purse {
    pub fn new(credits: Credits) -> Self {
        Self { credits, standing: Credits::ZERO }
    }
}

impl Members {
    pub(super) fn key_of(&self, name: &Name) -> Option<SeatKey> {
        self.0.iter().find(|member| member.name.is_like(name)).map(|member| member.key)
    }

    /// Returns what they left with, if they have been here before.
    pub(super) fn sit_down(&mut self, name: &Name, key: SeatKey) -> Option<Purse> {
        let purse = self.take(name).and_then(|member| member.purse);
        if self.0.len() >= MOST_MEMBERS
            && let Some(longest_gone) = self.0.iter().position(|member| member.purse.is_some())
        {
            self.0.remove(longest_gone);
        }
        self.0.push(Member { name: name.clone(), key, purse: None });
        purse
    }

    pub(super) fn stand_up(&mut self, name: &Name, purse: Purse) {
        let member = self.take(name);
        self.0.extend(member.map(|member| Member { purse: Some(purse), ..member }));
    }

    fn take(&mut self, name: &Name) -> Option<Member> {
        let place = self.0.iter().position(|member| member.name.is_like(name))?;
        Some(self.0.remove(place))
    }

    pub fn saved(&self, host: &Host) -> Vec<SavedMember> {
        let saved = |member: &Member| SavedMember {
            name: member.name.to_string(),
            key: member.key.into(),
            leaving: (host.occupants.iter())
                .any(|it| it.name == member.name && it.presence == Presence::Leaving),
            left_with: member.purse.map(|Purse { credits, standing }| SavedPurse {
                credits: json_number(credits),
                standing: json_number(standing),
            }),
        };
        self.0.iter().map(saved).collect()
    }

    /// The members again, if each name is there once and those with seats are the people at `host`.
    pub fn restore(saved: &[SavedMember], host: &mut Host) -> Option<Self> {
        let people = host.occupants.people();
        let mut unclaimed: Vec<_> = people.map(|it| (it.seat, it.name.clone())).collect();
        let mut members = Self::default();
        for SavedMember { name, key, leaving, left_with } in saved {
            let (name, key) = (name.parse::<Name>().ok()?, key.clone().try_into().ok()?);
            let purse = match left_with {
                Some(SavedPurse { credits, standing }) => Some(Purse {
                    credits: read_credits(credits, Credits::ZERO..)?,
                    standing: read_credits(standing, ..)?,
                }),
                None => {
                    let (seat, _) = unclaimed.remove(unclaimed.iter().position(|it| it.1 == name)?);
                    if *leaving {
                        host.occupants.at(seat).presence = Presence::Leaving;
                    }
                    None
                }
            };
            if members.key_of(&name).is_some() {
                return None;
            }
            members.0.push(Member { name, key, purse });
        }
        (unclaimed.is_empty() && members.0.len() <= MOST_MEMBERS).then_some(members)
    }
}

impl From<SeatKey> for String {
    fn from(key: SeatKey) -> Self {
        format!("{:032x}", key.0)
    }
}

impl TryFrom<String> for SeatKey {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&digits, 16).map(Self)
    }
}
