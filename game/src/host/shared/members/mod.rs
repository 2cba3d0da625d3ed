//! Everyone who has sat at the table: whose each name is, and what those who left took with them.

mod debts;
mod saved;

pub use debts::Debts;
pub use saved::SavedMember;

use crate::host::comings::Purse;
use crate::host::protocol::{Attempt, Departed, JoinRequest, Name, SeatKey};
use crate::host::{ConnectionId, Host};

/// Past this, whoever left longest ago is forgotten, starting with those who never played.
const MOST_MEMBERS: usize = 100;

#[derive(Default)]
pub struct Members {
    /// Those who left are in the order that they did.
    all: Vec<Member>,
    /// Who last came in by the host's door.
    pub host: Option<Name>,
}

#[derive(Clone)]
struct Member {
    name: Name,
    key: SeatKey,
    /// The key was for a code that has been replaced, so whoever first comes by this name gets it.
    key_has_lapsed: bool,
    /// `None` while they have a seat.
    purse: Option<Purse>,
    /// How they last came in.
    arrival: Option<(Attempt, ConnectionId)>,
}

impl Members {
    pub(super) fn key_of(&self, name: &Name) -> Option<SeatKey> {
        self.all.iter().find(|member| member.name.is_like(name)).map(|member| member.key)
    }

    pub(super) fn is_unclaimed(&self, name: &Name) -> bool {
        self.all.iter().any(|member| member.name.is_like(name) && member.key_has_lapsed)
    }

    pub(super) fn reserve_names(&self, table: &mut Host) {
        table.reserved_names = self.all.iter().map(|member| member.name.clone()).collect();
    }

    pub fn let_keys_lapse(&mut self) {
        for member in &mut self.all {
            member.key_has_lapsed = true;
        }
    }

    pub fn has_lapsed_keys(&self) -> bool {
        self.all.iter().any(|member| member.key_has_lapsed)
    }

    /// Whether they have sat at this very table, and not only at an earlier one.
    pub(super) fn has_seated(&self, JoinRequest { name, key, .. }: &JoinRequest) -> bool {
        let has_sat = |member: &&Member| !member.purse.is_some_and(Purse::is_untouched);
        self.all
            .iter()
            .filter(has_sat)
            .any(|member| member.name.is_like(name) && member.key == *key)
    }

    /// Whether anyone but the host has come with the present code.
    pub fn has_guests(&self) -> bool {
        self.all.iter().filter(|member| !member.key_has_lapsed).count() > 1
    }

    /// The first seated person with one of the host's keys. If those are lost too, it is the first whom
    /// `could_be` allows, since a host sits down before anyone else.
    pub fn likeliest_host(
        &self,
        table: &Host,
        is_hosts: impl Fn(SeatKey) -> bool,
        could_be: impl Fn(&Name) -> bool,
    ) -> Option<Name> {
        let seated = || table.occupants.people().map(|person| &person.name);
        let with_key = seated().find(|name| self.key_of(name).is_some_and(&is_hosts));
        with_key.or_else(|| seated().find(|name| could_be(name))).cloned()
    }

    /// The host's door proves who they are, so their name goes with whatever key they now hold. They
    /// may still choose to be someone else.
    pub(super) fn name_of_host(&self, request: &JoinRequest) -> Option<Name> {
        let is_wanted = |host: &Name| request.has_default_name || host.is_like(&request.name);
        self.host.clone().filter(|host| is_wanted(host) && self.key_of(host).is_some())
    }

    /// Those who have stood up, and whose key this is.
    pub(super) fn departed_with(&self, key: SeatKey) -> impl Iterator<Item = &Name> {
        self.all.iter().filter(move |it| it.key == key && it.purse.is_some()).map(|it| &it.name)
    }

    /// Whether they have come in since they made this attempt. Between two sittings, the order of the
    /// connections tells.
    pub(super) fn has_overtaken(&self, name: &Name, attempt: Attempt, id: ConnectionId) -> bool {
        match self.all.iter().find(|member| member.name.is_like(name)).and_then(|it| it.arrival) {
            Some((last, _)) if last.sitting == attempt.sitting => last.number > attempt.number,
            Some((_, last_id)) => last_id > id,
            None => false,
        }
    }

    /// From now on, the name goes with the key that they came with.
    pub(super) fn note_arrival(&mut self, name: &Name, request: &JoinRequest, id: ConnectionId) {
        if let Some(member) = self.all.iter_mut().find(|member| member.name.is_like(name)) {
            member.key = request.key;
            member.key_has_lapsed = false;
            member.arrival = Some((request.attempt, id));
        }
    }

    /// Returns what they left with, if they have been here before.
    pub(super) fn sit_down(&mut self, name: &Name, key: SeatKey) -> Option<Purse> {
        let purse = self.take(name).and_then(|member| member.purse);
        let gone = self
            .all
            .iter()
            .enumerate()
            .filter_map(|(place, it)| Some((it.purse?.has_played, place)));
        if self.all.len() >= MOST_MEMBERS
            && let Some((_, longest_gone)) = gone.min()
        {
            self.all.remove(longest_gone);
        }
        let name = name.clone();
        self.all.push(Member { name, key, key_has_lapsed: false, purse: None, arrival: None });
        purse
    }

    pub(super) fn stand_up(&mut self, name: &Name, purse: Purse) {
        let member = self.take(name);
        self.all.extend(member.map(|member| Member { purse: Some(purse), ..member }));
    }

    /// Those who have played here, and gone.
    pub(super) fn departed(&self, host: &Host) -> Vec<Departed> {
        let departed = |member: &Member| {
            let Purse { winnings, seat, .. } = member.purse.filter(|purse| purse.has_played)?;
            let wins = host.contest().map_or(0, |it| it.wins_of(&member.name));
            Some(Departed { name: member.name.clone(), seat, winnings, wins })
        };
        self.all.iter().filter_map(departed).collect()
    }

    fn take(&mut self, name: &Name) -> Option<Member> {
        let place = self.all.iter().position(|member| member.name.is_like(name))?;
        Some(self.all.remove(place))
    }
}
