//! Who is ahead, during a sitting and at its end.

use std::cmp::Reverse;

use super::names::{full_name, label, name};
use super::statistics::THIS_SITTING;
use super::{Signed, contest, statistics};
use crate::host::protocol::{Player, Presence, Snapshot};
use crate::player::client::{Client, LinkState};
use crate::table::Credits;

/// Everyone, best first: their place and name, and what they have won or lost here.
pub fn entries(client: &Client) -> Vec<(String, String)> {
    let snapshot = client.snapshot();
    if let Some(board) = &snapshot.table.scoreboard {
        return contest::places(board, snapshot);
    }
    let seated = snapshot.table.players.iter().map(|player| match player.presence {
        Presence::Leaving => (player.winnings, format!("{} (gone)", name(player))),
        _ if player.seat == snapshot.own_seat && snapshot.table.sharing.is_none() => {
            (player.winnings, player.name.to_string())
        }
        _ => (player.winnings, full_name(player)),
    });
    let gone = client
        .departed()
        .iter()
        .map(|it| (it.winnings, format!("{} (gone)", label(&it.name, it.seat))));
    let mut everyone: Vec<(Credits, String)> = seated.chain(gone).collect();
    everyone.sort_by_key(|&(net, _)| Reverse(net));
    let entry = |(net, who): &(Credits, String)| {
        let place = 1 + everyone.iter().filter(|(other, _)| other > net).count();
        (format!("{place}. {who}"), Signed(*net).to_string())
    };
    everyone.iter().map(entry).collect()
}

pub fn title(snapshot: &Snapshot) -> String {
    match &snapshot.table.scoreboard {
        Some(board) => format!("The match, after {} of {} rounds", board.played, board.rounds),
        None => "Standings, by credits won in all rounds at this table".to_owned(),
    }
}

/// `1. Ana: 1,240`.
pub fn line((who, figure): (String, String)) -> String {
    format!("{who}: {figure}")
}

pub fn in_lines(client: &Client) -> Vec<String> {
    let entries = entries(client).into_iter().map(line);
    [format!("{}:", title(client.snapshot()))].into_iter().chain(entries).collect()
}

/// How a sitting went.
pub fn last_words(client: &Client) -> Vec<String> {
    let snapshot = client.snapshot();
    let mut lines = untold_verdicts(client);
    if snapshot.table.scoreboard.is_none() && client.tally().rounds() > 0 {
        let own = snapshot.own();
        let rounds = statistics::summary(client.tally());
        lines.push(match snapshot.table.sharing {
            Some(_) if own.staked() == Credits::ZERO => format!("{THIS_SITTING}, {rounds}"),
            Some(_) => format!("{THIS_SITTING}, {rounds} {}", credits(own)),
            None => format!("At your own table, {rounds} {}", credits(own)),
        });
    }
    if has_standings(snapshot) {
        lines.extend(in_lines(client));
        lines.extend(wins(client));
    } else if let Some(board) = client.last_result() {
        lines.push("The last match:".to_owned());
        lines.extend(contest::places(board, snapshot).into_iter().map(line));
        lines.extend(wins(client));
    }
    lines
}

fn credits(player: &Player) -> String {
    let credits = player.credits_with_stake();
    match player.staked() {
        Credits::ZERO => format!("Credits {credits}."),
        staked => format!("Credits {credits}, with {staked} of them staked."),
    }
}

/// The same in fewer lines, and with nothing of a match at home that is still to be played.
pub fn in_brief(client: &Client) -> Vec<String> {
    let mut lines = untold_verdicts(client);
    if client.snapshot().table.sharing.is_some() && has_standings(client.snapshot()) {
        let entries = entries(client).into_iter().map(|(who, net)| format!("{who} {net}"));
        lines.push(entries.collect::<Vec<_>>().join(" · "));
        lines.extend(wins(client));
    }
    lines
}

/// For results that the sitting ended too soon to show.
fn untold_verdicts(client: &Client) -> Vec<String> {
    let verdict = |board| contest::verdict(board, client.snapshot());
    client.untold_results().iter().map(verdict).collect()
}

/// A rematch that has not begun has only level credits to show.
fn has_standings(snapshot: &Snapshot) -> bool {
    match &snapshot.table.scoreboard {
        Some(board) => !(board.is_rematch() && board.played == 0),
        None => snapshot.table.sharing.is_some(),
    }
}

fn wins(client: &Client) -> Option<String> {
    let snapshot = client.snapshot();
    contest::wins(snapshot.table.scoreboard.as_ref()?, client.departed(), snapshot)
}

/// Why a sitting ended, unless that was by choice.
pub fn why_it_ended(client: &Client) -> Option<String> {
    match client.connection() {
        LinkState::Ended(reason) => Some(reason.to_string()),
        LinkState::Up | LinkState::Lost | LinkState::Left => None,
    }
}
