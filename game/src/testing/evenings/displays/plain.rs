//! Someone at a keyboard, in plain mode.

use std::time::Instant;

use super::{Deed, Display, Pipes, until_it_rests};
use crate::host::protocol::Stage;
use crate::player::client::Client;
use crate::table::notation::Named;
use crate::testing::evenings::judge::Judge;
use crate::testing::evenings::notes::Notes;
use crate::testing::evenings::plan::Dice;
use crate::testing::world::Caller;
use crate::ui::common::turns::Next;
use crate::ui::plain::{Console, Sitting, Typist};
use crate::ui::process::signals::Interrupts;
use crate::ui::words::Charset;

pub struct Plain {
    name: Caller,
    client: Client,
    console: Console,
    sitting: Sitting,
    pipes: Pipes,
    next: Next,
    /// Whether a result has been told since the last rematch.
    has_heard_result: bool,
    will_say_yes: bool,
}

impl Plain {
    pub fn open(name: Caller, client: Client) -> Self {
        let (pipes, lines, output) = Pipes::new();
        let mut console =
            Console::new(lines, Typist::Person, output, Interrupts::never(), Charset::Unicode);
        let sitting = Sitting::begin(&client, &mut console).unwrap();
        let next = Next::Again;
        let has_heard_result = client.snapshot().table.stage() == Some(Stage::Over);
        Self { name, client, console, sitting, pipes, next, has_heard_result, will_say_yes: false }
    }

    fn take_turns(&mut self, now: Instant) {
        self.next =
            until_it_rests(|| self.sitting.take_turn(&mut self.client, &mut self.console, now));
    }
}

impl Display for Plain {
    fn client(&self) -> &Client {
        &self.client
    }

    fn client_mut(&mut self) -> &mut Client {
        &mut self.client
    }

    fn run(&mut self, now: Instant, _notes: &mut Notes) -> bool {
        self.take_turns(now);
        if self.next != Next::Done && self.client.question().is_some() {
            self.pipes.type_line(if self.will_say_yes { "yes" } else { "no" }, now);
            self.take_turns(now);
        }
        self.will_say_yes = false;
        self.next != Next::Done
    }

    fn deadline(&self) -> Option<Instant> {
        if let Next::Wait(deadline) = self.next { deadline } else { None }
    }

    fn read(&mut self, _now: Instant, judge: &mut Judge) {
        let output = self.pipes.take_output();
        let mut lines = output.lines().peekable();
        while let Some(line) = lines.next() {
            if line.ends_with(" the match!") {
                let mut podium = line.to_owned();
                let is_more =
                    |line: &&str| line.starts_with(char::is_numeric) || line.starts_with("Wins");
                while let Some(more) = lines.next_if(is_more) {
                    podium = format!("{podium} {more}");
                }
                judge.hear_person_told(self.name, &podium);
                self.has_heard_result = true;
            } else if line.starts_with("A rematch") {
                let is_in_order = std::mem::take(&mut self.has_heard_result);
                judge.notes.check(
                    is_in_order,
                    "Places: a result is told before its rematch",
                    || self.name.into(),
                );
            }
        }
    }

    fn perform(&mut self, deed: Deed, now: Instant, dice: &mut Dice) {
        self.will_say_yes |= matches!(deed, Deed::Quit | Deed::Reset);
        let line = match deed {
            Deed::Bet(amount) => &format!("bet {amount}"),
            Deed::Play(choice) => choice.name(),
            Deed::Rematch => dice.pick(&["", "rematch", "bet 10", "bet 500"]),
            Deed::Reset => "reset",
            Deed::Watch => dice.pick(&["watch", "watch 200"]),
            Deed::Quit => "quit",
            Deed::Hint => "hint",
            Deed::Talk => "say good luck",
            Deed::Resize | Deed::SeeResult => dice.pick(&["look", "stats"]),
            Deed::Nonsense => "eh?",
        };
        self.pipes.type_line(line, now);
    }
}
