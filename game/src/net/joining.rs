//! The wait for a seat. Dropping it gives up.

use std::sync::mpsc::{Receiver, SendError};
use std::{env, thread};

use super::keys::key_for;
use super::remote::{RemoteLink, Socket, connect};
use super::{Hosting, Invitation};
use crate::host::protocol::{JoinRequest, Name};
use crate::mailbox;
use crate::player::client::{Client, Disconnection, Visitor};

pub struct Joining {
    answer: Receiver<Result<Socket, Disconnection>>,
    invitation: Invitation,
    request: JoinRequest,
    visitor: Visitor,
    hosting: Option<Hosting>,
}

impl Joining {
    /// With no name, it is the login name.
    pub fn start(invitation: Invitation, name: Option<Name>, mut visitor: Visitor) -> Self {
        let (key, has_default_name) =
            (key_for(&invitation.code, &mut visitor.files), name.is_none());
        let request = JoinRequest::new(name.unwrap_or_else(login_name), key, visitor.audience);
        let request = JoinRequest { has_default_name, ..request };
        let ((sender, answer), (to, asking)) =
            (mailbox::new(1), (invitation.clone(), request.clone()));
        thread::spawn(move || {
            if let Err(SendError(Ok(unwanted))) = sender.send(connect(&to, &asking)) {
                unwanted.give_seat_back();
            }
        });
        Self { answer, invitation, request, visitor, hosting: None }
    }

    pub fn as_host(hosting: Hosting, name: Option<Name>, visitor: Visitor) -> Self {
        let mut joining = Self::start(hosting.own_way.clone(), name, visitor);
        joining.hosting = Some(hosting);
        joining
    }

    /// The answer, if it has come. When it does, the thread that started this is woken.
    pub fn poll(&mut self) -> Option<Result<Client, Disconnection>> {
        Some(self.answer.try_recv().ok()?.map(|socket| {
            let (link, first) = RemoteLink::over(
                socket,
                self.invitation.clone(),
                self.request.clone(),
                self.hosting.take(),
            );
            Client::visiting(Box::new(link), first, self.visitor.clone())
        }))
    }

    pub fn wait(mut self) -> Result<Client, Disconnection> {
        loop {
            match self.poll() {
                Some(answer) => return answer,
                None => mailbox::wait(None),
            }
        }
    }
}

impl Drop for Joining {
    fn drop(&mut self) {
        if let Ok(Ok(unwanted)) = self.answer.try_recv() {
            unwanted.give_seat_back();
        }
    }
}

pub fn login_name() -> Name {
    let names =
        ["USER", "LOGNAME", "USERNAME"].map(|variable| env::var(variable).unwrap_or_default());
    Name::from_any(names.iter().find(|name| !name.is_empty()).map_or("", String::as_str))
}
