//! `game join`.

use clap::Args;

use super::display::{Display, DisplayFlags};
use crate::host::protocol::Name;
use crate::net::{Invitation, Lobby};
use crate::player::client::Visitor;
use crate::store::SideFiles;
use crate::ui::process::failure::Failure;

#[derive(Args)]
pub struct Join {
    /// What the host passed on, as in 192.168.1.20:7021/K7QMA.2XWPD.9RTEC. The whole pasted line will do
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
    pub name: Option<Name>,

    #[command(flatten)]
    pub display: DisplayFlags,
}

impl Join {
    pub fn run(self) -> Result<(), Failure> {
        let display = if self.json { Display::Json } else { self.seat.display.display() };
        let invitation = self.invitation.join(" ").parse::<Invitation>();
        let invitation = invitation.map_err(|error| Failure::Usage(error.to_string()))?;
        let visitor = Visitor::new(SideFiles::in_data_folder(), display.audience());
        let lobby = Lobby::on_local_network(visitor.files.clone());
        let client = lobby.join(invitation, self.seat.name, visitor).wait()?;
        display.sit(client, lobby, self.seat.display.charset())
    }
}
