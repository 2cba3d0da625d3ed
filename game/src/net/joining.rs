//! The wait for a seat. Dropping it gives up.

use std::env;
use std::time::Instant;

use super::dialling::TcpDialler;
use super::keys::key_for;
use super::remote::{Dialler, RemoteLink};
use super::{Hosting, Invitation};
use crate::host::protocol::{JoinRequest, Name, ToGuest};
use crate::mailbox;
use crate::player::client::{Arrival, Client, Disconnection, Link, Visitor};

pub struct Joining {
    /// `None` once the answer has come.
    link: Option<RemoteLink>,
    visitor: Visitor,
}

impl Joining {
    /// With no name, it is the login name.
    pub fn start(invitation: Invitation, name: Option<Name>, visitor: Visitor) -> Self {
        Self::by_tcp(invitation, name, visitor, None)
    }

    pub fn as_host(hosting: Hosting, name: Option<Name>, visitor: Visitor) -> Self {
        Self::by_tcp(hosting.own_way.clone(), name, visitor, Some(hosting))
    }

    fn by_tcp(
        invitation: Invitation,
        name: Option<Name>,
        mut visitor: Visitor,
        hosting: Option<Hosting>,
    ) -> Self {
        let key = key_for(&invitation.code, &mut visitor.files);
        let has_default_name = name.is_none();
        let request = JoinRequest::new(name.unwrap_or_else(login_name), key, visitor.audience);
        let request = JoinRequest { has_default_name, ..request };
        Self::over(Box::new(TcpDialler::to(invitation)), request, visitor, hosting)
    }

    pub fn over(
        dialler: Box<dyn Dialler>,
        request: JoinRequest,
        visitor: Visitor,
        hosting: Option<Hosting>,
    ) -> Self {
        Self { link: Some(RemoteLink::dial(dialler, request, hosting)), visitor }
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

pub fn login_name() -> Name {
    let names =
        ["USER", "LOGNAME", "USERNAME"].map(|variable| env::var(variable).unwrap_or_default());
    Name::from_any(names.iter().find(|name| !name.is_empty()).map_or("", String::as_str))
}
