//! What one seat may see, and the messages that cross a link.
//!
//! No type here has a field that could hold the hole card, the order of the shoe or a seed.

mod check;
mod joining;
mod messages;
mod name;
mod packing;
mod player;
mod public;
mod rejection;
mod scoreboard;
mod talk;
mod text;
pub mod timing;

use serde::{Deserialize, Serialize};

pub use joining::{Attempt, JoinRequest, Role, SeatKey};
pub use messages::{
    Audience, Farewell, MOST_RESULTS, News, PlayedBy, Request, Step, ToGuest, Update,
};
pub use name::{Name, NameError};
pub use player::{Departed, Hand, Player, Presence};
pub use public::{ClockSeconds, Dealer, PublicTable, Sharing, WaitingRoom};
pub use rejection::Rejection;
pub use scoreboard::{MatchId, MatchRounds, Part, Place, Scoreboard, Stage, Temperament};
pub use talk::{Airtime, Speech, SpeechError, Talk};
pub use text::is_stray_mark;

use crate::table::{Bet, Credits, Decision, HandSummary, Moves, Phase, Refusal, SeatNumber};

/// The table as it is now, and what one seat may do there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub table: PublicTable,
    /// The seats whose bet or move the table waits for, whether or not a clock runs.
    pub awaited: Vec<SeatNumber>,
    pub own_seat: SeatNumber,
    pub offer: Offer,
}

/// What one's own seat may do now.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub ticket: Ticket,
    /// The ticket of the seat's last command that was carried out.
    pub last_command: Option<Ticket>,
    pub moves: Moves,
    pub max_bet: Result<Bet, Rejection>,
}

/// Numbers the offers that a seat has had. A command bears the ticket of the one that its sender
/// saw, and is carried out only while that offer stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(pub u64);

/// A table, and which of its seats is one's own.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a PublicTable,
    pub own_seat: SeatNumber,
}

impl<'a> View<'a> {
    pub fn own(self) -> &'a Player {
        self.table.player(self.own_seat).expect("a table is only ever shown to a taken seat")
    }

    /// In a match they are the scoreboard's, which go by finished rounds and so include any stake.
    pub fn credits_of(self, player: &Player) -> Credits {
        let place = self.table.scoreboard.as_ref().and_then(|it| it.place_named(&player.name));
        place.map_or(player.credits, |place| place.credits)
    }

    pub fn own_credits(self) -> Credits {
        self.credits_of(self.own())
    }

    pub fn others(self) -> impl Iterator<Item = &'a Player> {
        self.table.players.iter().filter(move |player| player.seat != self.own_seat)
    }
}

impl Snapshot {
    pub fn view(&self) -> View<'_> {
        View { table: &self.table, own_seat: self.own_seat }
    }

    pub fn own(&self) -> &Player {
        self.view().own()
    }

    pub fn others(&self) -> impl Iterator<Item = &Player> {
        self.view().others()
    }

    /// What one's own seat is being asked, if it has the turn.
    pub fn decision(&self) -> Option<Decision> {
        let moves = Some(self.offer.moves).filter(|&moves| moves != Moves::NONE)?;
        let hands = &self.own().hands;
        let cards = &hands.get(self.table.phase.active_hand(self.own_seat).unwrap_or(0))?.cards;
        let hand = HandSummary::of(cards.iter().map(|card| card.rank()), hands.len() as u8)?;
        Some(Decision { hand, upcard: self.table.dealer.cards.first()?.rank(), moves })
    }

    /// Why there is no [`decision`](Self::decision).
    pub fn why_no_decision(&self) -> Rejection {
        if !self.own().is_playing() {
            Refusal::NoRound.into()
        } else if self.table.waiting_room().is_some() {
            Rejection::InWaitingRoom
        } else {
            Refusal::NotYourTurn.into()
        }
    }

    /// The price of insurance, while one's own seat is being offered it.
    pub fn insurance_offer(&self) -> Option<Credits> {
        self.own().bet.filter(|_| self.offer.moves == Moves::INSURANCE).map(Bet::insurance)
    }

    pub fn awaits_own_seat(&self) -> bool {
        self.awaited.contains(&self.own_seat)
    }

    /// Whether one's own seat has its turn, or is between rounds and may still bet or reset. The table
    /// does not wait for that if the seat is away or broke.
    pub fn is_free_to_play(&self) -> bool {
        let can_start_round = self.offer.max_bet.is_ok() || self.check_reset().is_ok();
        let is_between_rounds =
            self.table.phase == Phase::Bet && self.table.waiting_room().is_none();
        self.decision().is_some() || (is_between_rounds && can_start_round)
    }

    pub fn is_in_running_match(&self) -> bool {
        self.table.stage() == Some(Stage::Running) && !self.table.is_out(self.own_seat)
    }

    /// Whether the seat may reset, and if not, why.
    pub fn check_reset(&self) -> Result<(), Rejection> {
        match self.offer.max_bet {
            _ if self.table.scoreboard.is_some() => Err(Rejection::NoResetInAMatch),
            Ok(_) | Err(Rejection::ByTable(Refusal::Broke)) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }
}
