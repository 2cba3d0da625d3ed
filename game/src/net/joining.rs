//! The wait for a seat. Dropping it gives up.

use std::env;
use std::time::Instant;

use super::remote::{End, RemoteLink};
use super::{Code, Hosting, Invitation, Keys, Network};
use crate::host::protocol::{Audience, JoinRequest, Name, ToGuest};
use crate::mailbox;
use crate::player::client::{Arrival, Client, Disconnection, Link, Visitor};

pub struct Joining {
    /// `None` once the answer has come.
    link: Option<RemoteLink>,
    visitor: Visitor,
}

impl Joining {
    /// With no name, it is the login name.
    pub fn as_guest(
        network: &dyn Network,
        invitation: Invitation,
        name: Option<Name>,
        keys: Keys,
        visitor: Visitor,
    ) -> Self {
        let mut request = request(&invitation.code, name, &keys, visitor.audience);
        let last = keys.ring().last_joined.filter(|last| last.invitation.code == invitation.code);
        request.is_rejoining = last.is_some_and(|last| last.name.is_like(&request.name));
        let dialler = network.dialler(invitation.clone());
        let end = match visitor.audience {
            Audience::Program => End::Program(invitation.code),
            Audience::Viewer | Audience::Reader => End::Guest(invitation),
        };
        Self::over(RemoteLink::dial(dialler, request, end, keys), visitor)
    }

    pub fn as_host(hosting: Hosting, name: Option<Name>, keys: Keys, visitor: Visitor) -> Self {
        let request = request(&hosting.code, name, &keys, visitor.audience);
        let dialler = hosting.server.own_dialler();
        Self::over(RemoteLink::dial(dialler, request, End::Host(hosting), keys), visitor)
    }

    pub fn over(link: RemoteLink, visitor: Visitor) -> Self {
        Self { link: Some(link), visitor }
    }

    /// The answer, if it has come. When it does, the thread that started this is woken.
    pub fn poll(&mut self, now: Instant) -> Option<Result<Client, Disconnection>> {
        let answer = self.link.as_mut()?.receive(now)?;
        let link = Box::new(self.link.take()?);
        Some(match answer {
            Arrival::Message(ToGuest::Update(first)) => {
                Ok(Client::visiting(link, *first, self.visitor.clone()))
            }
            Arrival::Message(ToGuest::Farewell(farewell)) => Err(Disconnection::Told(farewell)),
            Arrival::Failed(reason) => Err(reason),
            Arrival::Message(_) | Arrival::Lost | Arrival::TurnedAway(_) => {
                Err(Disconnection::Nonsense)
            }
        })
    }

    pub fn wait(mut self) -> Result<Client, Disconnection> {
        loop {
            match self.poll(Instant::now()) {
                Some(answer) => return answer,
                None => mailbox::wait(None),
            }
        }
    }
}

fn request(code: &Code, name: Option<Name>, keys: &Keys, audience: Audience) -> JoinRequest {
    let has_default_name = name.is_none();
    let request = JoinRequest::new(name.unwrap_or_else(login_name), keys.key_for(code), audience);
    JoinRequest { has_default_name, ..request }
}

pub fn login_name() -> Name {
    let names =
        ["USER", "LOGNAME", "USERNAME"].map(|variable| env::var(variable).unwrap_or_default());
    Name::from_any(names.iter().find(|name| !name.is_empty()).map_or("", String::as_str))
}
