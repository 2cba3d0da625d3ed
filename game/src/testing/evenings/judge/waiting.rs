//! Whom a table waits for, worked out from what everyone can see, and whether a display says so.

use crate::host::protocol::{Player, Presence, PublicTable, Snapshot, Stage};
use crate::table::{Bet, Phase};
use crate::testing::evenings::notes::{Notes, Situation};
use crate::ui::words::listed;

pub fn can_bet(player: &Player, table: &PublicTable) -> bool {
    let has_credits = table.scoreboard.is_some() || player.credits >= Bet::MIN.credits();
    let is_person = player.presence != Presence::Computer;
    is_person && has_credits && !player.has_bet() && !table.is_out(player.seat)
}

pub fn attends(player: &Player) -> bool {
    player.presence == Presence::Here && !player.is_away
}

/// Whether the table must wait for them, or `None` if that depends on what is not on show.
fn must_await(player: &Player, table: &PublicTable) -> Option<bool> {
    if table.phase != Phase::Bet {
        return Some(table.phase.whose_turn() == Some(player.seat));
    }
    let is_over = table.stage() == Some(Stage::Over);
    if is_over || !can_bet(player, table) || player.presence == Presence::Leaving {
        return Some(false);
    }
    let plays = |other: &Player| attends(other) && (other.has_bet() || can_bet(other, table));
    match (player.presence, player.is_away) {
        (Presence::Here, false) => Some(true),
        (_, true) if table.players.iter().any(plays) => Some(false),
        _ => None,
    }
}

/// `words` are all that a still display shows, or what it has said last.
pub fn check(snapshot: &Snapshot, words: &str, notes: &mut Notes) {
    let table = &snapshot.table;
    let details = || format!("{} reads:\n{words}", snapshot.own().name);
    let is_awaited = |player: &&Player| snapshot.awaited.contains(&player.seat);
    for player in &table.players {
        let is_right = must_await(player, table).is_none_or(|must| must == is_awaited(&player));
        notes.check(is_right, "Waiting: the table waits for those who are there to play", details);
    }
    let rule = "Waiting: a display names those whom the table waits for";
    if words.contains("The table waits for you") {
        notes.check(snapshot.awaits_own_seat(), rule, details);
    } else if !snapshot.awaits_own_seat() {
        let names = listed(table.players.iter().filter(is_awaited).map(|player| &player.name));
        let has_no_wait = table.players.len() == 1 || snapshot.is_free_to_play();
        let says_why = words.contains(&format!("Waiting for {names} to"));
        notes.check(says_why || (names.is_empty() && has_no_wait), rule, details);
        let is_broke = snapshot.is_free_to_play() && snapshot.offer.max_bet.is_err();
        notes.count(Situation::BrokeAndWaiting, is_broke && says_why);
    }
}
