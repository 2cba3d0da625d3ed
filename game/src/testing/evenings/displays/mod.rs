//! The three displays, as a person or a program uses them: by what goes in and what comes out.

mod plain;
mod program;
mod screen;

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use super::judge::Judge;
use super::notes::Notes;
use super::plan::{Character, Dice, DisplayKind};
use crate::host::protocol::{Stage, WaitingRoom};
use crate::player::client::{Client, Cue, Intent};
use crate::store::Kind;
use crate::table::{Move, Moves};
use crate::ui::common::turns::Next;
use crate::ui::input::{LineFeed, Reading};
use crate::ui::screen::Animation;

pub trait Display {
    fn client(&self) -> &Client;

    fn client_mut(&mut self) -> &mut Client;

    /// Does all that is due, and says whether the game is still running.
    fn run(&mut self, now: Instant, notes: &mut Notes) -> bool;

    fn deadline(&self) -> Option<Instant>;

    /// Shows the judge what has come out.
    fn read(&mut self, now: Instant, judge: &mut Judge);

    fn demand(&mut self, _now: Instant, _judge: &mut Judge) -> Demand {
        Demand::of(self.client())
    }

    fn perform(&mut self, deed: Deed, now: Instant, dice: &mut Dice);

    /// Or once, if that ends the game.
    fn press_ctrl_c_twice(&mut self, _now: Instant) {}

    /// Called while that file could not be saved, and the disk is as it was.
    fn check_that_it_warns(&mut self, _kind: Kind, _notes: &mut Notes) {}

    /// For the story of an evening that does not end.
    fn last_sight(&self) -> String {
        String::new()
    }

    fn has_keys_on_the_way(&self) -> bool {
        false
    }

    /// The rule that would be broken if the evening ended now.
    fn loose_end(&self) -> Option<&'static str> {
        self.client().awaits_reply().then_some("Every command is answered")
    }
}

/// What a display is asking for.
#[derive(Clone, Copy)]
pub enum Demand {
    Bet {
        most: u64,
    },
    Move {
        moves: Moves,
        total: u32,
    },
    Begin(WaitingRoom),
    /// To go on from the last hand.
    Result,
    Rematch,
    Reset,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Bet(u64),
    Play(Move),
    SeeResult,
    Rematch,
    Reset,
    Watch,
    Begin,
    Quit,
    /// A host's way of leaving.
    Keep,
    Hint,
    Talk,
    Resize,
    Nonsense,
    /// Keys, whether they are on offer or not.
    Stray,
    TalkFromPage,
    /// Ctrl-C, and then no.
    ThinkOfLeaving,
}

/// Standard input and output, for the line displays.
struct Pipes {
    input: Sender<io::Result<Reading>>,
    output: Output,
}

#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

pub fn open(
    character: Character,
    mut client: Client,
    dice: &mut Dice,
    now: Instant,
) -> Box<dyn Display> {
    let name = character.name;
    let is_person = character.display != DisplayKind::Json;
    if is_person && character.counts_cards && !client.journal().coaching.asks_for_count() {
        client.act(Intent::ToggleGrading);
        client.act(Intent::ToggleCount);
    }
    match character.display {
        DisplayKind::Screen => {
            Box::new(screen::Screen::open(name, client, Animation::On, dice, now))
        }
        DisplayKind::StillScreen => {
            Box::new(screen::Screen::open(name, client, Animation::Off, dice, now))
        }
        DisplayKind::Plain => Box::new(plain::Plain::open(name, client, now)),
        DisplayKind::Json => Box::new(program::Program::open(name, client, dice)),
    }
}

impl Demand {
    fn of(client: &Client) -> Self {
        let snapshot = client.snapshot();
        if let (Cue::Begin, Some(room)) = (client.cue(), snapshot.table.waiting_room()) {
            return Self::Begin(room);
        }
        match (snapshot.decision(), snapshot.offer.max_bet) {
            (Some(decision), _) => {
                Self::Move { moves: decision.moves, total: decision.hand.score.total() }
            }
            _ if snapshot.table.stage() == Some(Stage::Over) => Self::Rematch,
            (_, Ok(most)) => Self::Bet { most: most.amount() },
            _ if client.is_broke() => Self::Reset,
            _ => Self::Nothing,
        }
    }
}

impl Deed {
    pub const FIDGETS: [Self; 10] = [
        Self::Hint,
        Self::Talk,
        Self::Resize,
        Self::Nonsense,
        Self::Bet(9999),
        Self::Stray,
        Self::Stray,
        Self::Stray,
        Self::TalkFromPage,
        Self::ThinkOfLeaving,
    ];
}

impl Pipes {
    fn new() -> (Self, LineFeed, Box<dyn Write>) {
        let (input, lines) = mpsc::channel();
        let output = Output::default();
        (Self { input, output: output.clone() }, LineFeed(lines), Box::new(output))
    }

    fn type_line(&self, line: &str, now: Instant) {
        self.input.send(Ok(Reading::Line(line.to_owned(), now))).unwrap();
    }

    fn output_so_far(&self) -> String {
        String::from_utf8(self.output.0.borrow().clone()).unwrap()
    }

    fn take_output(&self) -> String {
        String::from_utf8(self.output.0.take()).unwrap()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives a line display turns until it wants to wait, or is done.
fn until_it_rests(mut take_turn: impl FnMut() -> io::Result<Next>) -> Next {
    let rest = (0..10_000).map(|_| take_turn().unwrap()).find(|&next| next != Next::Again);
    rest.expect("a display never spins")
}
