//! The way to a table whose host has a seat: by the lobby, as from the Friends page.

use super::evening::{Act, Surroundings};
use super::notes::Situation;
use super::plan::Character;
use crate::host::protocol::{Audience, MatchRounds};
use crate::net::{Joining, Lobby, SharedTable, WayBack};
use crate::player::client::{Client, Visitor};

/// Reopens the table that is kept, or else opens a new one.
pub fn host(
    character: Character,
    lobby: &mut Lobby,
    visitor: Visitor,
    around: &mut Surroundings,
) -> Joining {
    let now = around.world.now();
    let kept = lobby.ways_back().pop();
    let notes = &mut around.judge.notes;
    let rule = "Coming back: a table is offered again if, and only if, it was not closed";
    notes.check(kept.is_some() == around.judge.is_table_kept, rule, String::new);
    if let Some(way) = kept.filter(|_| around.act != Act::Trouble || !around.dice.one_in(4)) {
        around.judge.see_reopening(now);
        return lobby.go_back(&way, visitor).unwrap();
    }

    let Surroundings { plan, dice, judge, invitation, .. } = around;
    let rounds = match invitation {
        None => plan.rounds,
        Some(_) => dice.pick(&[None, Some(MatchRounds::of(2)), Some(MatchRounds::of(4))]),
    };
    let mut table = SharedTable::new(plan.new_table(rounds, dice), false);
    table.sharing.clock = plan.sharing.clock;
    judge.notes.count(Situation::SecondTable, invitation.is_some());
    judge.see_new_table(rounds.is_some());
    lobby.host(table, character.name.parse().unwrap(), visitor).unwrap()
}

/// Everyone is sent the invitation once.
pub fn pass_on_invitation(host: &Client, around: &mut Surroundings) {
    let Some(invite) = host.invitation() else { return };
    let shown = invite.text.parse().unwrap();
    let is_the_same =
        *around.invitation.get_or_insert_with(|| invite.text.parse().unwrap()) == shown;
    let rule = "Coming back: one invitation lasts the whole evening";
    around.judge.notes.check(is_the_same, rule, String::new);
}

/// Rejoins, or else pastes the invitation. `None` until there is one.
pub fn join(
    character: Character,
    lobby: &mut Lobby,
    visitor: Visitor,
    around: &mut Surroundings,
) -> Option<Joining> {
    let name = character.name;
    let way = lobby.ways_back().pop();
    let should_have_way = around.judge.has_sat_down(name) && visitor.audience != Audience::Program;
    let has_way = matches!(way, Some(WayBack::Rejoin(_)));
    around.judge.notes.check(
        has_way == should_have_way,
        "Coming back: nobody pastes twice",
        || name.into(),
    );
    around.judge.notes.tell(format!("{name} calls{}.", if has_way { ", by Rejoin" } else { "" }));
    match way {
        Some(way) => lobby.go_back(&way, visitor).ok(),
        None => Some(lobby.join(around.invitation.clone()?, name.parse().ok(), visitor)),
    }
}
