//! Someone at a keyboard, in plain mode.

mod tests;

use std::time::Instant;

use super::{Deed, Display, Pipes, until_it_rests};
use crate::host::protocol::Stage;
use crate::player::client::{Client, Question};
use crate::store::Kind;
use crate::table::notation::Named;
use crate::testing::evenings::judge::Judge;
use crate::testing::evenings::notes::{Notes, Situation};
use crate::testing::evenings::plan::Dice;
use crate::testing::world::Caller;
use crate::ui::common::turns::Next;
use crate::ui::plain::{Console, Sitting, Typist};
use crate::ui::process::signals::Interrupts;
use crate::ui::words::{Charset, remarks};

pub struct Plain {
    name: Caller,
    client: Client,
    console: Console,
    sitting: Sitting,
    pipes: Pipes,
    next: Next,
    /// Whether a result has been told since the last rematch.
    has_heard_result: bool,
    /// To the next question.
    answer: &'static str,
    /// The latest line that said whom the table waits for.
    last_words: String,
    /// Whether it has said that it cannot save, since it last could.
    has_warned: bool,
}

impl Plain {
    pub fn open(name: Caller, mut client: Client, now: Instant) -> Self {
        let (pipes, lines, output) = Pipes::new();
        let mut console =
            Console::new(lines, Typist::Person, output, Interrupts::never(), Charset::Unicode);
        let has_heard_result = client.snapshot().table.stage() == Some(Stage::Over);
        let sitting = Sitting::begin(&mut client, &mut console, now).unwrap();
        let next = Next::Again;
        Self {
            name,
            client,
            console,
            sitting,
            pipes,
            next,
            has_heard_result,
            answer: "no",
            last_words: String::new(),
            has_warned: false,
        }
    }

    fn answer(&mut self, question: Question, now: Instant, notes: &mut Notes) {
        let said = self.pipes.output_so_far();
        let is_asked = said.contains(&remarks::question(question, &self.client));
        let rule = "Keys: a question shows its keys, and they answer it";
        notes.check(is_asked, rule, || said);
        if let Question::Count(_) = question {
            self.pipes.type_line("all", now);
            self.take_turns(now);
            let rule = "Keys: one that is not offered changes no bet, hand or credits";
            notes.check(self.client.question() == Some(question), rule, || self.name.into());
            self.pipes.type_line("0", now);
        } else {
            self.pipes.type_line(self.answer, now);
        }
        self.take_turns(now);
        notes.check(self.client.question() != Some(question), rule, || self.name.into());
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

    fn run(&mut self, now: Instant, notes: &mut Notes) -> bool {
        self.take_turns(now);
        // Nothing is asked or read until the host has answered.
        let is_free = self.next != Next::Done && !self.client.awaits_reply();
        if let Some(question) = self.client.question().filter(|_| is_free) {
            self.answer(question, now, notes);
        }
        self.answer = "no";
        self.next != Next::Done && self.client.is_seated()
    }

    fn deadline(&self) -> Option<Instant> {
        if let Next::Wait(deadline) = self.next { deadline } else { None }
    }

    fn read(&mut self, _now: Instant, judge: &mut Judge) {
        let output = self.pipes.take_output();
        self.has_warned &= !self.client.notices().is_empty();
        self.has_warned |= output.contains("Cannot save: disk jammed.");
        let last_wait = output.lines().rfind(|line| line.contains("Waiting for"));
        self.last_words = last_wait.unwrap_or(&self.last_words).to_owned();
        let is_busy = self.client.awaits_reply() || self.client.is_watching();
        if !is_busy && self.client.is_seated() {
            judge.check_that_it_says_why(self.client.snapshot(), &self.last_words);
        }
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

    /// That a question is put in just these words is checked whenever one is answered.
    fn check_that_it_warns(&mut self, kind: Kind, notes: &mut Notes) {
        if !self.client.is_seated() {
            return;
        }
        notes.count(Situation::TroubleWithSavingInPlainMode, true);
        notes.check(self.has_warned, "Plain: trouble with saving is told", || self.name.into());
        let question = remarks::question(Question::Leave, &self.client);
        let is_true = kind != Kind::SharedTable || question.contains("not saved: disk jammed.");
        notes.check(is_true, "Plain: the closing question says what is not saved", || question);
    }

    fn press_ctrl_c_twice(&mut self, now: Instant) {
        for _ in 0..2 {
            self.console.press_ctrl_c();
            self.take_turns(now);
        }
        assert_eq!(self.next, Next::Done);
    }

    fn perform(&mut self, deed: Deed, now: Instant, dice: &mut Dice) {
        match deed {
            Deed::Quit | Deed::Reset => self.answer = "yes",
            Deed::Keep => self.answer = "keep",
            _ => {}
        }
        let line = match deed {
            Deed::Bet(amount) => &format!("bet {amount}"),
            Deed::Play(choice) => choice.name(),
            Deed::Rematch => dice.pick(&["", "rematch", "bet 10", "bet 500"]),
            Deed::Reset => "reset",
            Deed::Watch => dice.pick(&["watch", "watch 200"]),
            Deed::Begin => "",
            Deed::Quit | Deed::Keep => "quit",
            Deed::Hint => "hint",
            Deed::Talk | Deed::TalkFromPage => "say good luck",
            Deed::Stray => dice.pick(&["m", "y", "h", "k1"]),
            // As Ctrl-C does for a host.
            Deed::ThinkOfLeaving if self.client.question().is_none() => {
                return self.client.ask(Question::Leave);
            }
            Deed::Resize | Deed::SeeResult => dice.pick(&["look", "stats"]),
            Deed::Nonsense | Deed::ThinkOfLeaving => "eh?",
        };
        self.pipes.type_line(line, now);
    }
}
