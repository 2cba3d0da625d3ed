//! `game join`.

use std::env;

use clap::Args;

use super::display::{Display, DisplayFlags};
use crate::host::protocol::{JoinRequest, Name};
use crate::net::{Invitation, RemoteLink, key_for};
use crate::player::client::{Client, Visitor};
use crate::store::SideFiles;
use crate::ui::failure::Failure;

#[derive(Args)]
pub struct Join {
    /// What the host passed on, as in 192.168.1.20:7021/K7QMA-2XWPD. The whole pasted line will do
    #[arg(required = true)]
    invitation: Vec<String>,

    #[command(flatten)]
    seat: SeatFlags,

    /// The table for programs: a command a line in, a JSON object a line out
    #[arg(long, conflicts_with = "plain")]
    json: bool,
}

// For a host and a guest alike. As a doc comment, this would become their help.
#[derive(Args)]
pub struct SeatFlags {
    /// What the others call you, in up to 16 characters [default: your login name]
    #[arg(long)]
    name: Option<Name>,

    #[command(flatten)]
    pub display: DisplayFlags,
}

impl Join {
    pub fn run(self) -> Result<(), Failure> {
        let display = if self.json { Display::Json } else { self.seat.display.display() };
        let invitation = self.invitation.join(" ").parse::<Invitation>();
        let invitation = invitation.map_err(|error| Failure::Usage(error.to_string()))?;
        self.seat.sit_down(invitation, display, |link| link)
    }
}

impl SeatFlags {
    /// Plays at the table of the invitation, over the link as `equip` leaves it.
    pub fn sit_down(
        self,
        invitation: Invitation,
        display: Display,
        equip: impl FnOnce(RemoteLink) -> RemoteLink,
    ) -> Result<(), Failure> {
        let mut visitor = Visitor::new(SideFiles::in_data_folder(), display.audience());
        let (key, audience) = (key_for(&invitation.code, &mut visitor.files), visitor.audience);
        let has_default_name = self.name.is_none();
        let name = self.name.unwrap_or_else(login_name);

        let request = JoinRequest { has_default_name, ..JoinRequest::new(name, key, audience) };
        let (link, first) = RemoteLink::join(invitation, request).map_err(Failure::Disconnected)?;
        let client = Client::visiting(Box::new(equip(link)), first, visitor);
        display.sit(client, self.display.charset())
    }
}

fn login_name() -> Name {
    let names =
        ["USER", "LOGNAME", "USERNAME"].map(|variable| env::var(variable).unwrap_or_default());
    Name::from_any(names.iter().find(|name| !name.is_empty()).map_or("", String::as_str))
}
