//! A match: the round, one's place, and who won.

use std::cmp::{Ordering, Reverse};

use super::{grouped, listed, names};
use crate::host::protocol::{
    Departed, Place, Presence, Scoreboard, Snapshot, Stage, Temperament, View,
};
use crate::player::profile::Profile;

pub const LATE_COMERS_WATCH: &str =
    "Whoever comes after the first deal watches until the next match.";
pub const NO_MORE_BETS: &str = "The match is over, so that bet was not placed.";

/// `1st`. No place is past 7.
pub fn ordinal(place: usize) -> String {
    let suffix = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

pub fn round(round: usize, board: &Scoreboard) -> String {
    format!("Round {round} of {}", board.rounds)
}

/// What the match is, and who the rivals are.
pub fn introduction(board: &Scoreboard) -> Vec<String> {
    let least = Scoreboard::MIN_BET;
    let most = Scoreboard::MAX_BET;
    let aim = format!(
        "Most credits after round {} wins. Bet {least} to {most}, in secret.",
        board.rounds
    );
    let rival = |it: &Place| Some(format!("{} is {}", it.name, temperament(it.temperament?)));
    match listed(board.places.iter().filter_map(rival)) {
        rivals if rivals.is_empty() => vec![aim],
        rivals => vec![aim, format!("{rivals}.")],
    }
}

fn temperament(temperament: Temperament) -> &'static str {
    match temperament {
        Temperament::Careful => "careful",
        Temperament::Steady => "steady",
        Temperament::Bold => "bold",
    }
}

/// One's place and the gap to the leader or the runner-up, in full and for ever narrower windows:
/// `2nd, 140 behind Chip`, `2nd, 140 behind` and `2nd`.
pub fn own_place(board: &Scoreboard, view: View) -> [String; 3] {
    let Some(own) = board.place_named(&view.own().name) else {
        return ["Watching"; 3].map(String::from);
    };
    let place = ordinal(own.place);
    let other = board.places.iter().find(|it| it.seat != own.seat);
    let Some(other) = other.filter(|other| own.is_in() || other.is_in()) else {
        return [&place; 3].map(String::clone);
    };
    let gap = own.credits - other.credits;
    let name = name(other, view);
    let (gap, whom) = match own.credits.cmp(&other.credits) {
        _ if board.places.iter().all(|it| it.place == 1) => ("all level".to_owned(), String::new()),
        Ordering::Less => (format!("{} behind", -gap), format!(" {name}")),
        Ordering::Equal => ("level".to_owned(), format!(" with {name}")),
        Ordering::Greater => (format!("{gap} ahead"), format!(" of {name}")),
    };
    [format!("{place}, {gap}{whom}"), format!("{place}, {gap}"), place]
}

pub fn name(place: &Place, view: View) -> String {
    names::label(&place.name, view.table.sharing.map(|_| place.seat))
}

/// The mark of someone who had gone when the match ended, or has left since.
pub fn absence(place: &Place, snapshot: &Snapshot) -> Option<&'static str> {
    let seated = snapshot.table.players.iter().find(|player| player.name.is_like(&place.name));
    let has_left = seated.is_none_or(|player| player.presence == Presence::Leaving);
    ((has_left || place.has_gone) && place.temperament.is_none()).then_some("gone")
}

/// `Wins: Ana 2, Bolt 1.`, from the second match on.
pub fn wins(board: &Scoreboard, departed: &[Departed], snapshot: &Snapshot) -> Option<String> {
    let placed = board.places.iter().map(|it| (name(it, snapshot.view()), it.wins));
    let others = departed.iter().filter(|it| board.place_named(&it.name).is_none());
    let others = others.map(|it| (names::label(&it.name, it.seat), it.wins));
    let mut winners: Vec<_> = placed.chain(others).filter(|&(_, wins)| wins > 0).collect();
    winners.sort_by_key(|&(_, wins)| Reverse(wins));
    let counts: Vec<_> = winners.iter().map(|(name, wins)| format!("{name} {wins}")).collect();
    (board.is_rematch() && !counts.is_empty()).then(|| format!("Wins: {}.", counts.join(", ")))
}

/// `1. Chip (careful)` and `1,240`, for each seat.
pub fn places(board: &Scoreboard, snapshot: &Snapshot) -> Vec<(String, String)> {
    let entry = |place: &Place| {
        let note = place.temperament.map(temperament).or(absence(place, snapshot));
        let note = note.map(|note| format!(" ({note})")).unwrap_or_default();
        (
            format!("{}. {}{note}", place.place, name(place, snapshot.view())),
            place.credits.to_string(),
        )
    };
    board.places.iter().map(entry).collect()
}

/// `Chip wins the match!`
pub fn verdict(board: &Scoreboard, snapshot: &Snapshot) -> String {
    let winners: Vec<String> = board.winners().map(|it| name(it, snapshot.view())).collect();
    match &winners[..] {
        [only] if only == "You" => "You win the match!".to_owned(),
        [only] => format!("{only} wins the match!"),
        _ => format!("{} share the match!", listed(winners)),
    }
}

/// `Matches: 5 played, 2 won, best 1st`, once there is any.
pub fn record(profile: &Profile) -> Option<String> {
    let best =
        profile.best_finish.map(|place| format!(", best {}", ordinal(place))).unwrap_or_default();
    (profile.played > 0).then(|| {
        format!("Matches: {} played, {} won{best}", grouped(profile.played), grouped(profile.won))
    })
}

/// `You are out in round 2.`, if one is.
pub fn going_out(view: View) -> Option<String> {
    let round = view.table.scoreboard.as_ref()?.place_named(&view.own().name)?.out_after?;
    Some(format!("You are out in round {round}."))
}

pub fn who_wants_a_rematch(snapshot: &Snapshot) -> Option<String> {
    let keen: Vec<_> = snapshot.others().filter(|it| it.wants_rematch).map(names::name).collect();
    match keen.len() {
        0 => None,
        1 => Some(format!("{} wants a rematch.", listed(keen))),
        _ => Some(format!("{} want a rematch.", listed(keen))),
    }
}

/// Why one's own seat has nothing to do, if the match is the reason.
pub fn idleness(snapshot: &Snapshot) -> Option<String> {
    let board = snapshot.table.scoreboard.as_ref()?;
    let own = snapshot.own();
    match board.place_of(own.seat) {
        None if board.stage == Stage::Running => {
            Some("You are watching, and are in the next match.".to_owned())
        }
        Some(_) if board.is_out(own.seat) => going_out(snapshot.view()),
        Some(_) if own.has_bet() && snapshot.table.needs_second_player() => {
            Some("Waiting for a second player.".to_owned())
        }
        _ => None,
    }
}
