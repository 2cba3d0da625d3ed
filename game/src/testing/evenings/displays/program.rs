//! A bot, which knows only what `--json` has told it.

use std::time::Instant;

use serde_json::Value;

use super::{Deed, Demand, Display, Pipes, until_it_rests};
use crate::player::client::Client;
use crate::table::notation::Named;
use crate::table::{Move, Moves};
use crate::testing::evenings::judge::Judge;
use crate::testing::evenings::notes::{Notes, Situation};
use crate::testing::evenings::plan::Dice;
use crate::testing::world::Caller;
use crate::ui::common::turns::Next;
use crate::ui::json::Conversation;
use crate::ui::words::Charset;

pub struct Program {
    name: Caller,
    client: Client,
    conversation: Conversation,
    pipes: Pipes,
    /// The last answer.
    state: Value,
    /// For each line that has yet to be answered, whether it was a fair thing to send.
    unanswered: Vec<bool>,
    /// Whether it has seen a hand of its own in this match.
    has_played: bool,
}

impl Program {
    pub fn open(name: Caller, client: Client, dice: &mut Dice) -> Self {
        let (pipes, lines, output) = Pipes::new();
        let charset = dice.pick(&[Charset::Unicode, Charset::Ascii]);
        let conversation = Conversation::begin(&client, lines, output, |_| {}, charset);
        Self {
            name,
            client,
            conversation,
            pipes,
            state: Value::Null,
            unanswered: vec![true],
            has_played: false,
        }
    }

    fn allows(&self, action: &str) -> bool {
        self.state["actions"].as_array().is_some_and(|all| all.iter().any(|it| it == action))
    }

    fn take_answer(&mut self, line: &str, judge: &mut Judge) {
        let quoted = || format!("{} is told {line}", self.name);
        let notes = &mut judge.notes;
        notes.check(!self.unanswered.is_empty(), "Programs: no line gets two answers", quoted);
        let was_fair = !self.unanswered.is_empty() && self.unanswered.remove(0);
        let Ok(answer) = serde_json::from_str::<Value>(line) else {
            return notes.check(false, "Programs: every answer is JSON", quoted);
        };
        if answer.get("error").is_some() {
            let is_too_late = answer["error_kind"] == "too_late";
            notes.count(Situation::ProgramTooLate, is_too_late);
            let is_explained = is_too_late || (answer["error_kind"] == "refused" && !was_fair);
            notes.check(
                is_explained,
                "Programs: a fair command fails only by coming too late",
                quoted,
            );
        }

        notes.check(is_of_one_round(&answer), "Programs: an answer is of one round", quoted);

        let has_hand = answer["hands"][0].is_object();
        if let Some(places) = answer["match"]["places"].as_array() {
            let own = places.iter().find(|place| place["name"] == self.name);
            let own_place = own.map_or(&Value::Null, |own| &own["place"]);
            notes.check(
                answer["match"].get("place") == Some(own_place),
                "Programs: `place` is one's own",
                quoted,
            );
            if answer["match"]["over"] == true {
                let is_out = own.is_some_and(|own| own["credits"].as_f64() < Some(10.0));
                let hides_hand = is_out && self.has_played && !has_hand && !judge.has_seen_kill();
                judge.notes.check(
                    !hides_hand,
                    "Programs: a seat that goes out is shown its last hand",
                    quoted,
                );
                judge.hear_program_told(self.name, places);
            }
        }
        self.has_played = answer["match"]["over"] == false && (self.has_played || has_hand);
        self.state = answer;
    }
}

/// Whether each hand has won or pushed as its score and the dealer's would have it, and one's own seat
/// is listed with one's own hands.
fn is_of_one_round(answer: &Value) -> bool {
    let dealer = answer["dealer"]["score"].as_u64().unwrap();
    let fits = |hand: &Value| match (hand["outcome"].as_str(), hand["score"].as_u64().unwrap()) {
        (Some("win"), score) => score > dealer || dealer > 21,
        (Some("push"), score) => score == dealer,
        _ => true,
    };
    let seats = answer["seats"].as_array().into_iter().flatten();
    let mut own = seats.clone().filter(|seat| seat["seat"] == answer["seat"]);
    seats.flat_map(|seat| seat["hands"].as_array().unwrap()).all(fits)
        && own.all(|seat| seat["hands"] == answer["hands"] && seat["net"] == answer["net"])
}

impl Display for Program {
    fn client(&self) -> &Client {
        &self.client
    }

    fn client_mut(&mut self) -> &mut Client {
        &mut self.client
    }

    fn run(&mut self, now: Instant, _notes: &mut Notes) -> bool {
        until_it_rests(|| self.conversation.take_turn(&mut self.client, now)) != Next::Done
    }

    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn read(&mut self, _now: Instant, judge: &mut Judge) {
        let output = self.pipes.take_output();
        let is_greeted = !self.state.is_null() || !output.is_empty();
        judge
            .notes
            .check(is_greeted, "Programs: the first line comes at once", || self.name.into());
        for line in output.lines() {
            self.take_answer(line, judge);
        }
    }

    fn demand(&mut self, _now: Instant, _judge: &mut Judge) -> Demand {
        let moves: Moves = Move::ALL.into_iter().filter(|it| self.allows(it.name())).collect();
        let active = self.state["active"].as_u64().unwrap_or(0) as usize;
        let total = self.state["hands"][active]["score"].as_u64().unwrap_or(0) as u32;
        let credits = self.state["credits"].as_f64().unwrap_or(0.0) as u64;
        match moves {
            _ if !self.unanswered.is_empty() => Demand::Nothing,
            Moves::NONE if self.allows("reset") && !self.allows("bet") => Demand::Reset,
            Moves::NONE if self.state["match"]["over"] == true => Demand::Bet { most: 500 },
            Moves::NONE => Demand::Bet { most: credits.clamp(1, 500) },
            moves => Demand::Move { moves, total },
        }
    }

    fn perform(&mut self, deed: Deed, now: Instant, dice: &mut Dice) {
        let demand = self.state["credits"].as_f64().unwrap_or(0.0).min(500.0);
        let is_over = self.state["match"]["over"] == true;
        let can_move = self.allows("stand") || self.allows("decline");
        let (line, is_fair) = match deed {
            Deed::Bet(amount) => {
                let is_payable = amount as f64 <= demand || (is_over && amount <= 500);
                (&*format!("bet {amount}"), !can_move && is_payable)
            }
            Deed::Play(choice) => (choice.name(), self.allows(choice.name())),
            Deed::Reset => ("reset", true),
            Deed::Hint => ("hint", can_move),
            Deed::Quit => return self.pipes.type_line("quit", now),
            _ => (dice.pick(&["", "say hello"]), false),
        };
        self.unanswered.push(is_fair && self.unanswered.is_empty());
        self.pipes.type_line(line, now);
    }

    fn loose_end(&self) -> Option<&'static str> {
        (!self.unanswered.is_empty()).then_some("Programs: every line gets an answer")
    }
}
