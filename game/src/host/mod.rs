//! Owns the table and the computer players: applies commands, and publishes what happened.
//!
//! It does no I/O and reads no clock. Whoever drives it saves it before passing its bulletins on.

mod attendance;
mod backlog;
mod bulletin;
mod comings;
mod computers;
mod contest;
mod occupant;
mod pace;
pub mod protocol;
mod saved;
mod shared;
mod waiting_room;

#[cfg(test)]
mod tests;

pub use attendance::Attendance;
pub use bulletin::Bulletin;
pub use comings::SeatsInUse;
pub use contest::{Contest, SavedContest, SavedInherited};
pub use saved::{SavedTable, SavedTableV1};

pub use shared::{ConnectionId, Debts, FromGuest, Members, SavedMember, SharedHost};

use std::mem;

use crate::table::{
    Bet, Command, Computers, Credits, Event, Move, Phase, Refusal, SeatNumber, Seed, Setup, Shoe,
    Table,
};
use contest::OwedResults;
use occupant::{Occupant, Occupants};
use pace::Pace;
use protocol::{Name, News, PlayedBy, Rejection, Sharing, Stage, Step, Ticket};

pub type FreshSeeds = Box<dyn FnMut() -> Seed + Send>;

pub struct Host {
    table: Table,
    occupants: Occupants,
    sharing: Option<Sharing>,
    /// At a shared table, where each deal gets a new seed for the shuffles to come.
    fresh_seeds: Option<FreshSeeds>,
    contest: Option<Contest>,
    owed: OwedResults,
    /// Of people who may come back for their credits or a result. No computer player takes one.
    reserved_names: Vec<Name>,
    /// What has happened since the last bulletin.
    steps: Vec<Step>,
    /// Those that are ready, and have yet to be handed over.
    bulletins: Vec<Bulletin>,
    round: Option<RoundLog>,
    /// An unfinished round from an earlier sitting may still be under another setup.
    wanted: Setup,
}

/// How the round on the felt came about. Playing it again gives the same table.
struct RoundLog {
    shoe_before: Shoe,
    stakes: Vec<Stake>,
    /// Of all the seats, in the order that they were made.
    moves: Vec<Move>,
}

struct Stake {
    seat: SeatNumber,
    credits_before: Credits,
    bet: Bet,
}

impl Host {
    /// A new table, at which only the computer players are seated.
    pub fn new(setup: Setup, shoe: Shoe, starting_credits: Credits) -> Self {
        let table = Table::new(setup.rules, shoe, starting_credits, setup.rules.seat_count());
        let mut host = Self::with_table(table, setup);
        host.seat_computers();
        host
    }

    fn with_table(table: Table, wanted: Setup) -> Self {
        Self {
            table,
            occupants: Occupants::default(),
            sharing: None,
            fresh_seeds: None,
            contest: None,
            owed: OwedResults::default(),
            reserved_names: Vec::new(),
            steps: Vec::new(),
            bulletins: Vec::new(),
            round: None,
            wanted,
        }
    }

    /// A new table for one person, who has the first seat.
    pub fn for_one(setup: Setup, shoe: Shoe, credits: Credits) -> Self {
        let mut host = Self::new(setup, shoe, credits);
        host.seat(Occupant::new(SeatNumber::FIRST, own_name(), Attendance::AT_HOME), credits);
        host
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn setup(&self) -> Setup {
        let computers = Computers::clamped(self.occupants.computers_seats().len());
        Setup { rules: *self.table.rules(), computers }
    }

    /// Asks for other rules or company, which come in once no round is being played.
    pub fn choose(&mut self, setup: Setup) {
        self.wanted = setup;
    }

    /// The same, but a finished round leaves the felt, since it would mislead beside other rules.
    pub fn choose_and_sweep(&mut self, setup: Setup) {
        self.choose(setup);
        if self.table.phase() == Phase::Bet && self.setup() != setup {
            self.sweep();
        }
    }

    /// Carries out a person's command, if it bears their seat's current ticket.
    pub fn command(
        &mut self,
        seat: SeatNumber,
        ticket: Ticket,
        command: Command,
        by: PlayedBy,
    ) -> Result<(), Rejection> {
        let occupant = &mut self.occupants[seat];
        occupant.attendance.attend();
        if ticket != occupant.ticket {
            return Err(Rejection::TooLate);
        }
        occupant.backlog.forget_up_to(ticket);
        self.going_on_with(seat, |host| host.carry_out(seat, command, by))?;
        self.occupants[seat].note_command(ticket, command);
        // At a shared table, the shoe and the felt are other people's too.
        if command == Command::Reset && self.sharing.is_none() {
            self.sweep();
            self.observing(Table::shuffle);
        }
        Ok(())
    }

    fn carry_out(
        &mut self,
        seat: SeatNumber,
        command: Command,
        by: PlayedBy,
    ) -> Result<(), Rejection> {
        let is_paused = self.waiting_room().is_some();
        match (command, &mut self.contest) {
            (Command::Bet(bet), Some(_)) => self.bet_in_secret(seat, bet, by)?,
            (Command::Reset, Some(_)) => return Err(Rejection::NoResetInAMatch),
            (Command::Play(_), _) if is_paused => return Err(Rejection::InWaitingRoom),
            (Command::Play(choice), Some(contest)) if self.table.moves(seat).contains(choice) => {
                // This comes first, since the move may be the last of the match.
                contest.note_move(seat, by);
                self.apply(seat, command)?;
            }
            _ => self.apply(seat, command)?,
        }
        Ok(())
    }

    /// Does all that needs no person, and tells what has happened since it was last called.
    pub fn advance(&mut self) -> Vec<Bulletin> {
        loop {
            self.adopt_setup();
            match self.pace() {
                Pace::Idle(_) | Pace::AwaitMove(..) | Pace::AwaitBets(_) => break,
                Pace::MoveFor(seat, choice) => self.move_for(seat, choice),
                Pace::Deal => {
                    self.publish_any_result();
                    self.deal();
                }
                Pace::PlayOut => {
                    self.publish_any_result();
                    self.play_out();
                }
            }
        }
        self.publish();
        mem::take(&mut self.bulletins)
    }

    fn move_for(&mut self, seat: SeatNumber, choice: Move) {
        self.apply(seat, Command::Play(choice))
            .expect("the pace names only a move that is allowed");
    }

    /// Moves for computer players and the absent, until the round is over or needs a person.
    fn finish_unattended_turns(&mut self) {
        while let Pace::MoveFor(seat, choice) = self.pace_for_onlooker() {
            self.move_for(seat, choice);
        }
    }

    /// Nobody is told of the rounds on the way, but only of the last shuffle and the last result.
    fn play_out(&mut self) {
        self.announce(News::PlayedOut);
        let earlier = mem::take(&mut self.steps);
        while self.pace_for_onlooker() == Pace::PlayOut {
            self.deal();
            self.finish_unattended_turns();
        }
        let untold = mem::replace(&mut self.steps, earlier);
        let last_shuffle = untold.iter().rposition(|step| step.news.is_shuffle());
        let last_result = untold.iter().rposition(Step::is_result);
        for (place, step) in untold.into_iter().enumerate() {
            if [last_shuffle, last_result].contains(&Some(place)) {
                self.steps.push(step);
            }
        }
    }

    fn apply(&mut self, seat: SeatNumber, command: Command) -> Result<(), Refusal> {
        self.observing(|table, observer| table.apply(seat, command, observer))?;
        if let (Command::Play(choice), Some(round)) = (command, &mut self.round) {
            round.moves.push(choice);
        }
        Ok(())
    }

    fn max_bet(&self, seat: SeatNumber) -> Result<Bet, Rejection> {
        match &self.contest {
            Some(contest) => contest.max_bet(seat, &self.table),
            None => Ok(self.table.max_bet(seat)?),
        }
    }

    fn deal(&mut self) {
        if self.contest.is_some() {
            self.pass_over_the_absent();
            self.place_match_bets();
        } else {
            self.bet_for_computers();
        }
        // Otherwise, whoever worked out one shuffle's seed would know every shuffle after it.
        if let Some(fresh_seed) = &mut self.fresh_seeds {
            self.table.reseed(fresh_seed());
        }
        let table = &self.table;
        let stakes = table.seat_numbers().filter_map(|seat| {
            let bet = table.seat(seat).next_bet?;
            Some(Stake { seat, credits_before: table.seat(seat).credits + bet.credits(), bet })
        });
        let shoe_before = self.table.shoe().clone();
        self.round = Some(RoundLog { shoe_before, stakes: stakes.collect(), moves: Vec::new() });
        self.observing(Table::deal);
    }

    fn adopt_setup(&mut self) {
        let from = self.setup();
        let is_match_on = matches!(self.stage(), Some(Stage::Running | Stage::Over));
        if self.table.phase() != Phase::Bet || is_match_on || from == self.wanted {
            return;
        }
        self.unseat_computers();
        let has_new_rules = from.rules != self.wanted.rules;
        if has_new_rules {
            self.table.change_rules(self.wanted.rules);
            // The last round cannot be played again from the new shoe.
            self.round = None;
        }
        self.seat_computers();
        self.announce(News::SetupChanged { from });
        if has_new_rules {
            self.announce(News::Table(Event::ShuffledShoe));
        }
    }

    fn sweep(&mut self) {
        self.table.sweep();
        self.round = None;
    }

    fn seat(&mut self, occupant: Occupant, credits: Credits) {
        self.table.take_seat(occupant.seat, credits);
        self.occupants.admit(occupant);
    }

    /// Frees a seat that is not playing. Returns who had it, and their credits with any waiting bet.
    fn unseat(&mut self, number: SeatNumber) -> (Occupant, Credits) {
        let seat = self.table.seat(number);
        let credits = seat.credits + seat.next_bet.map_or(Credits::ZERO, Bet::credits);
        self.table.take_seat(number, Credits::ZERO);
        if let Some(contest) = &mut self.contest {
            contest.withdraw(number);
        }
        (self.occupants.dismiss(number), credits)
    }
}

/// What the one person at a table of their own is called.
fn own_name() -> Name {
    Name::from_any("You")
}
