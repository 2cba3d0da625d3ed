//! All that is kept of a shared table.

use serde::{Deserialize, Serialize};

use super::invitation::Code;
use crate::host::protocol::{ClockSeconds, Sharing, WaitingRoom};
use crate::host::{Attendance, Host, Members, SavedContest, SavedMember, SavedTable, SharedHost};
use crate::store::{Damage, Kind, Stored, parse};

/// A shared table while it is not open.
pub struct SharedTable {
    pub host: Host,
    pub members: Members,
    pub code: Code,
    /// Where it last listened, so that its invitation still holds.
    pub port: Option<u16>,
    pub sharing: Sharing,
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
    /// The secret at the end of the invitation.
    code: Code,
    /// Where it last listened.
    port: u16,
    /// Whether the shoe was seeded or stacked.
    arranged: bool,
    /// The seconds for each decision. Missing before version 4.
    clock: Option<ClockSeconds>,
    /// Everyone who has sat here, each as a [`SavedMember`].
    members: Vec<SavedMember>,
    /// A [`SavedContest`], or `null` at an open table. Missing before version 3.
    #[serde(rename = "match")]
    contest: Option<SavedContest>,
}

impl SharedTable {
    pub fn new(host: Host, is_arranged: bool) -> Self {
        let waiting_room = host.contest().map(|_| WaitingRoom::New);
        let sharing = Sharing { clock: Sharing::USUAL_CLOCK, is_arranged, waiting_room };
        Self { host, members: Members::default(), code: Code::random(), port: None, sharing }
    }
}

impl SavedSharedTable {
    pub fn of(shared: &SharedHost, code: &Code, port: u16) -> Self {
        let sharing = SavedSharing {
            code: code.clone(),
            port,
            arranged: shared.sharing().is_arranged,
            clock: Some(shared.sharing().clock),
            members: shared.members().saved(shared.host()),
            contest: shared.host().contest().map(SavedContest::of),
        };
        Self { table: SavedTable::of(shared.host()), sharing }
    }
}

impl Stored for SharedTable {
    const KIND: Kind = Kind::SharedTable;
    const VERSION: u64 = 4;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let SavedSharing { code, port, arranged, clock, members, contest } = parse(text)?;
        let mut host = parse::<SavedTable>(text)?.restore(Attendance::CUT_OFF)?;
        let members = Members::restore(&members, &mut host).ok_or(Damage::Impossible("members"))?;
        if let Some(contest) = contest {
            host = contest.restore(host).ok_or(Damage::Impossible("match"))?;
        }
        let sharing = Sharing {
            clock: clock.unwrap_or(Sharing::USUAL_CLOCK),
            is_arranged: arranged,
            waiting_room: Some(WaitingRoom::Reopened),
        };
        Ok(Self { host, members, code, port: Some(port), sharing })
    }
}
