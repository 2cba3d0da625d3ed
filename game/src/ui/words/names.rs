//! What each player is called on show.

use crate::host::protocol::{Name, Player, Presence, Talk};
use crate::table::SeatNumber;

/// A name that could be taken for the dealer's or one's own has its seat first, where no cut can
/// take it off.
pub fn label(name: &Name, seat: Option<SeatNumber>) -> String {
    match seat {
        Some(seat) if name.could_mislead() => format!("#{seat} {name}"),
        _ => name.to_string(),
    }
}

pub fn name(player: &Player) -> String {
    label(&player.name, Some(player.seat))
}

/// `Ana`, or `Bolt (computer)`.
pub fn full_name(player: &Player) -> String {
    match player.presence {
        Presence::Computer => format!("{} (computer)", player.name),
        _ => name(player),
    }
}

pub fn speaker(talk: &Talk) -> String {
    label(&talk.name, Some(talk.seat))
}
