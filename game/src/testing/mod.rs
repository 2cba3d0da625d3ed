//! What the unit tests share.

mod evenings;
mod world;

pub use world::{CLOCK, Disk, World, empty_folder, seat};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::host::Host;
use crate::host::protocol::Audience;
use crate::player::client::{Client, OwnTable};
use crate::store::{IfSaved, SideFiles};
use crate::strategy::{Budget, Position};
use crate::table::*;
use crate::table::{Computers, Setup};
use crate::ui::input::TypedCards;

pub const FIRST: SeatNumber = SeatNumber::FIRST;

/// Property tests try the same cases on every run.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() }
}

/// A shoe that deals `stack` first. Alone, that goes: player, hole card, player, upcard.
pub fn stacked(rules: Rules, stack: &str) -> Shoe {
    let stack = stack.parse::<TypedCards>().unwrap().pick(rules.decks).unwrap();
    Shoe::new(rules.decks, Seed(1), &stack)
}

/// A table whose seats are all taken.
pub fn seated(rules: Rules, shoe: Shoe, credits: i64, seats: usize) -> Table {
    let mut table = Table::new(rules, shoe, Credits::whole(credits), seats);
    SeatNumber::up_to(seats).for_each(|seat| table.take_seat(seat, Credits::whole(credits)));
    table
}

/// The cards that a table's players have not seen.
pub fn unseen(table: &Table) -> Pile {
    let hole_card = table.dealer().len() - table.dealer().visible_cards().len();
    let hidden = PlayingCard::copies(&table.dealer().cards()[..hole_card]);
    table.shoe().cards().chain(hidden).map(PlayingCard::rank).collect()
}

/// What the seat whose turn it is knows, and can pay for.
pub fn position_at(table: &Table) -> Position {
    let (seat, decision) = table.decision().unwrap();
    let seat = table.seat(seat);
    let discards = table.shoe().discards().map(PlayingCard::rank).collect();
    let waiting_hands = seat.hands.iter().filter(|held| held.hand.len() == 1).count();
    let budget = Budget::new(seat.credits, seat.bet.unwrap(), waiting_hands);
    Position::new(*table.rules(), decision, unseen(table), discards).within(budget)
}

pub fn unsaved(host: Host) -> Client {
    at_home(host, SideFiles::none(), Audience::Viewer)
}

/// At the table in those files, or else at `host`.
pub fn at_home(host: Host, files: SideFiles, audience: Audience) -> Client {
    let setup = host.setup();
    let table = OwnTable::open(files.destination(), IfSaved::Resume).unwrap();
    table.sit_down(host, setup, files, audience)
}

pub fn with_decks(decks: usize) -> Rules {
    Rules { decks: Decks::new(decks).unwrap(), ..Rules::default() }
}

prop_compose! {
    /// Leans to few decks dealt to the end, where the rare cases are.
    pub fn any_rules()(
        decks in prop_oneof![2 => Just(1), 2 => 2..=3usize, 1 => 1..=8usize],
        penetration in prop_oneof![Just(100), 0..=100usize],
        max_hands in 2..=4usize,
        [pays, hole_card, double_on] in [0..3usize, 0..3usize, 0..3usize],
        [h17, double_after_split, surrender, resplit_aces, hit_split_aces] in any::<[bool; 5]>(),
    ) -> Rules {
        Rules {
            decks: Decks::of(decks),
            soft_17: if h17 { Soft17::Hit } else { Soft17::Stand },
            natural_pays: Payout::ALL[pays],
            hole_card: HoleCard::ALL[hole_card],
            double_on: DoubleOn::ALL[double_on],
            double_after_split,
            max_hands: MaxHands::of(max_hands),
            resplit_aces,
            hit_split_aces,
            surrender,
            penetration: Penetration::of(penetration),
        }
    }
}

/// Four tables that differ in every rule. Each table needs a book worked out, so these are much
/// quicker than [`any_rules`] where a test is not about the rules.
pub fn some_rules() -> impl Strategy<Value = Rules> {
    let stingy = Rules {
        soft_17: Soft17::Hit,
        natural_pays: Payout::SixToFive,
        double_on: DoubleOn::TenToEleven,
        double_after_split: false,
        surrender: false,
        ..with_decks(8)
    };
    let generous = Rules { resplit_aces: true, hit_split_aces: true, ..with_decks(2) };
    let european = Rules {
        hole_card: HoleCard::None,
        max_hands: MaxHands::LEAST,
        penetration: Penetration::MOST,
        ..with_decks(1)
    };
    prop::sample::select(vec![Rules::default(), stingy, generous, european])
}

prop_compose! {
    /// A setup, with a shoe for it and the starting credits. It leans to few credits.
    pub fn any_start(rules: impl Strategy<Value = Rules>)(
        rules in rules,
        others in prop_oneof![Just(0), 0..=6usize],
        credits in prop_oneof![1..60i64, Just(1000)],
        seed in any::<u64>(),
    ) -> (Setup, Shoe, Credits) {
        let computers = Computers::of(others.min(rules.seat_count() - 1));
        (Setup { rules, computers }, Shoe::new(rules.decks, Seed(seed), &[]), Credits::whole(credits))
    }
}

/// One to seven seats.
pub fn any_table() -> impl Strategy<Value = Table> {
    any_start(any_rules()).prop_map(|(setup, shoe, credits)| {
        seated(setup.rules, shoe, credits.tenths() / 10, 1 + setup.computers.get())
    })
}

/// Picks one of whatever commands are allowed at the time.
#[derive(Clone, Copy, Debug)]
pub struct Whim(pub usize);

impl Whim {
    pub fn command(self, moves: Moves, max_bet: Result<Bet, impl Sized>) -> Command {
        let allowed: Vec<_> = moves.iter().collect();
        match max_bet {
            Ok(most) if self.0 > 0 => {
                Command::Bet(most.min(Bet::new(self.0 as u64 % 25 + 1).unwrap()))
            }
            _ if allowed.is_empty() => Command::Reset,
            _ if moves.contains(Move::Split) && self.0 > 20 => Command::Play(Move::Split),
            _ => Command::Play(allowed[self.0 % allowed.len()]),
        }
    }

    /// Makes the move that the table waits for, or has most seats bet and deals.
    pub fn play_on(self, table: &mut Table) {
        if let Some((seat, decision)) = table.decision() {
            let command = self.command(decision.moves, table.max_bet(seat));
            return table.apply(seat, command, &mut |_, _| {}).unwrap();
        }
        for seat in table.seat_numbers() {
            if table.max_bet(seat).is_err() {
                table.take_seat(seat, table.starting_credits());
            }
            if seat == FIRST || !(self.0 + seat.get()).is_multiple_of(5) {
                let bet = Self(self.0 + seat.get()).command(Moves::NONE, table.max_bet(seat));
                table.apply(seat, bet, &mut |_, _| {}).unwrap();
            }
        }
        table.deal(&mut |_, _| {});
    }
}

pub fn any_whims() -> impl Strategy<Value = Vec<Whim>> {
    prop::collection::vec((0..100usize).prop_map(Whim), 0..120)
}
