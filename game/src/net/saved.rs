//! All that is kept of a shared table.

use serde::{Deserialize, Serialize};

use super::{Code, Keys, OLD_CODE_LENGTH};
use crate::host::protocol::{ClockSeconds, Name, Sharing, WaitingRoom};
use crate::host::{
    Attendance, Debts, Host, Members, SavedContest, SavedInherited, SavedMember, SavedTable,
    SharedHost,
};
use crate::player::client::Familiarity;
use crate::store::{Damage, Kind, Stored, parse};

/// A shared table while it is not open.
pub struct SharedTable {
    pub host: Host,
    pub members: Members,
    pub code: Code,
    /// Where it last listened, so that its invitation still holds.
    pub port: Option<u16>,
    pub familiarity: Familiarity,
    pub sharing: Sharing,
}

/// What a table leaves to the next under its invitation.
#[derive(Clone)]
pub struct Legacy {
    pub code: Code,
    port: Option<u16>,
    familiarity: Familiarity,
    debts: Debts,
}

/// `shared-table.json`, or the file of `host --save`.
#[derive(Serialize)]
pub struct SavedSharedTable {
    #[serde(flatten)]
    table: SavedTable,
    #[serde(flatten)]
    sharing: SavedSharing,
}

#[derive(Serialize, Deserialize)]
struct SavedSharing {
    /// The secret at the end of the invitation. One of the old length is replaced as the file is opened.
    code: String,
    /// Where it last listened.
    port: u16,
    /// Whether the shoe was seeded or stacked.
    arranged: bool,
    /// The seconds for each decision. Missing before version 4.
    clock: Option<ClockSeconds>,
    /// Everyone who has sat here, each as a [`SavedMember`].
    members: Vec<SavedMember>,
    /// The name of the one who hosts. `null` if nobody has, and missing before version 5.
    host: Option<Name>,
    /// Each is a [`SavedInherited`]. Missing before version 5.
    #[serde(default)]
    inherited: Vec<SavedInherited>,
    /// A [`SavedContest`], or `null` at an open table. Missing before version 3.
    #[serde(rename = "match")]
    contest: Option<SavedContest>,
}

impl SharedTable {
    pub fn new(host: Host, is_arranged: bool) -> Self {
        let waiting_room = host.contest().map(|_| WaitingRoom::New);
        let sharing = Sharing { clock: Sharing::USUAL_CLOCK, is_arranged, waiting_room };
        Self {
            host,
            members: Members::default(),
            code: Code::random(),
            port: None,
            familiarity: Familiarity::New,
            sharing,
        }
    }

    pub fn legacy(&self) -> Legacy {
        Legacy::new(&self.members, &self.host, self.sharing, &self.code, self.port)
    }

    /// Settles who hosts a table whose file does not say.
    pub fn presume_host(&mut self, keys: &Keys, could_be: impl Fn(&Name) -> bool) {
        if self.members.host.is_none() {
            let ring = keys.ring();
            let is_hosts = |key| ring.holds(key);
            self.members.host = self.members.likeliest_host(&self.host, is_hosts, could_be);
        }
    }

    /// Gives a new table the invitation of an earlier one, and the results that it still owed.
    pub fn inherit(&mut self, Legacy { code, port, familiarity, debts }: Legacy) {
        self.code = code;
        self.port = port;
        self.familiarity = familiarity;
        self.members.take_over(debts, &mut self.host);
    }
}

impl Legacy {
    pub fn of(shared: &SharedHost, code: &Code, port: u16) -> Self {
        Self::new(shared.members(), shared.host(), shared.sharing(), code, Some(port))
    }

    fn new(
        members: &Members,
        host: &Host,
        sharing: Sharing,
        code: &Code,
        port: Option<u16>,
    ) -> Self {
        let debts = members.debts(host, sharing);
        Self { code: code.clone(), port, familiarity: familiarity_to(members), debts }
    }
}

impl SavedSharedTable {
    pub fn of(shared: &SharedHost, code: &Code, port: u16) -> Self {
        let sharing = SavedSharing {
            code: code.as_str().to_owned(),
            port,
            arranged: shared.sharing().is_arranged,
            clock: Some(shared.sharing().clock),
            members: shared.members().saved(shared.host()),
            host: shared.members().host.clone(),
            inherited: SavedInherited::all_of(shared.host()),
            contest: SavedContest::of(shared.host()),
        };
        Self { table: SavedTable::of(shared.host()), sharing }
    }
}

impl Stored for SharedTable {
    const KIND: Kind = Kind::SharedTable;
    const VERSION: u64 = 6;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let saved: SavedSharing = parse(text)?;
        let mut host = parse::<SavedTable>(text)?.restore(Attendance::CUT_OFF)?;
        let mut members =
            Members::restore(&saved.members, &mut host).ok_or(Damage::Impossible("members"))?;
        members.host = saved.host;
        if let Some(contest) = saved.contest {
            host = contest.restore(host).ok_or(Damage::Impossible("match"))?;
        }
        let host = SavedInherited::restore(&saved.inherited, host)
            .ok_or(Damage::Impossible("inherited"))?;
        let sharing = Sharing {
            clock: saved.clock.unwrap_or(Sharing::USUAL_CLOCK),
            is_arranged: saved.arranged,
            waiting_room: Some(WaitingRoom::Reopened),
        };
        let (code, familiarity) = if saved.code.len() == OLD_CODE_LENGTH {
            members.let_keys_lapse();
            (Code::random(), Familiarity::Replacement)
        } else {
            let code = Code::exactly(&saved.code).ok_or(Damage::Impossible("code"))?;
            (code, familiarity_to(&members))
        };
        Ok(Self { host, members, code, port: Some(saved.port), familiarity, sharing })
    }
}

fn familiarity_to(members: &Members) -> Familiarity {
    if members.has_guests() {
        Familiarity::Known
    } else if members.has_lapsed_keys() {
        Familiarity::Replacement
    } else {
        Familiarity::New
    }
}
