//! What someone says to get a seat, or to get it back.

use serde::{Deserialize, Serialize};

use super::{Audience, Name, Ticket, Update};

/// Proves that a name is one's own. It is random, and known only to its owner and the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SeatKey(u128);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JoinRequest {
    pub name: Name,
    /// They did not choose the name, so it may be given a number.
    pub has_default_name: bool,
    pub key: SeatKey,
    pub audience: Audience,
    /// Their last table had this invitation, and knew them by this name.
    pub is_rejoining: bool,
    /// The last ticket that they heard of, if they have lost a connection.
    pub seen: Option<Ticket>,
    /// The number of the last line of talk that they heard.
    pub heard_talk: u64,
    pub attempt: Attempt,
    /// No caller can claim this. It goes by the door that they came in at.
    #[serde(skip)]
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    Host,
    #[default]
    Guest,
}

/// One try at a connection. A host that was paused may meet a guest's tries in any order.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// Random, and the same for all the tries of one sitting.
    pub sitting: u64,
    pub number: u64,
}

impl JoinRequest {
    pub fn new(name: Name, key: SeatKey, audience: Audience) -> Self {
        let attempt = Attempt { sitting: rand::random(), number: 0 };
        Self {
            name,
            has_default_name: false,
            key,
            audience,
            is_rejoining: false,
            seen: None,
            heard_talk: 0,
            attempt,
            role: Role::Guest,
        }
    }

    /// Keeps it fit to get the seat back with, under the name that was given.
    pub fn follow(&mut self, update: &Update) {
        self.name = update.snapshot.own().name.clone();
        self.has_default_name = false;
        self.seen = Some(update.snapshot.offer.ticket);
    }
}

impl SeatKey {
    pub fn random() -> Self {
        Self(rand::random())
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
