//! The table for programs: one JSON object at the start, and one in answer to each line.

mod chart;
mod hint;
mod last_rounds;
mod report;
mod state;

use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;

pub use chart::Chart;
pub use hint::OddsReport;
pub use report::SimulationReport;

use crate::host::protocol::{News, Rejection, Step, Ticket};
use crate::player::client::{Client, Intent, Remark, Report};
use crate::store::ToldNotices;
use crate::table::Command;
use crate::table::notation::NamedRules;
use crate::ui::common::turns::{self, Next};
use crate::ui::input::{BetError, LineFeed, Order, OrderError, Reading, order};
use crate::ui::process::failure::Failure;
use crate::ui::process::signals::Interrupts;
use crate::ui::process::warn;
use crate::ui::words::{Charset, company, round};
use hint::Hint;
use last_rounds::LastRounds;
use state::State;

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    state: State,
    shuffled: bool,
    #[serde(flatten)]
    reply: Reply,
}

/// What an answer says about the line itself.
#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Greeting { rules: NamedRules, max_bet: u64 },
    Done {},
    Refused { error: String, error_kind: ErrorKind },
    Hinted { hint: Hint },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ErrorKind {
    Refused,
    TooLate,
}

pub struct Conversation {
    lines: LineFeed,
    output: Box<dyn Write>,
    warnings: fn(&str),
    charset: Charset,
    /// The answer that is owed. No line is read until it is given.
    owed: Option<Reply>,
    has_shuffled: bool,
    notices: ToldNotices,
    last_rounds: LastRounds,
    /// The offer of the last answer, which is the one that the next line is for.
    ticket: Ticket,
    /// If the last answer had none, a bet only waits for the next.
    had_actions: bool,
}

/// A program expects a signal to end the game at once, so one is caught only if a save has failed.
pub fn run(client: &mut Client, charset: Charset) -> Result<(), Failure> {
    let output = Box::new(io::stdout());
    let mut conversation =
        Conversation::begin(client, LineFeed::from_stdin(), output, warn, charset);
    let mut interrupts = None;
    let mut interrupt = None;
    let talked = turns::until_done(|now| {
        let next = conversation.take_turn(client, now)?;
        if interrupts.is_none()
            && client.notices().iter().any(|notice| notice.trouble.stops_saving())
        {
            interrupts = Some(Interrupts::listen()?);
        }
        interrupt = interrupts.as_ref().and_then(Interrupts::take);
        Ok(if interrupt.is_some() { Next::Done } else { next })
    });
    if let Some(interrupt) = interrupt {
        return Err(Failure::Interrupted(interrupt));
    }
    // For a program, the end of its input or output is as good as `quit`.
    client.leave();
    Ok(talked?)
}

impl Conversation {
    pub fn begin(
        client: &Client,
        lines: LineFeed,
        output: Box<dyn Write>,
        warnings: fn(&str),
        charset: Charset,
    ) -> Self {
        let snapshot = client.snapshot();
        let greeting = Reply::Greeting {
            rules: NamedRules::of(&snapshot.table.rules),
            max_bet: snapshot.table.bet_limit().amount(),
        };
        let conversation = Self {
            lines,
            output,
            warnings,
            charset,
            owed: Some(greeting),
            has_shuffled: false,
            notices: ToldNotices::default(),
            last_rounds: LastRounds::default(),
            ticket: snapshot.offer.ticket,
            had_actions: true,
        };
        if snapshot.table.has_arranged_shoe() {
            conversation.warn(company::ARRANGED);
        }
        conversation
    }

    /// Gives any answer that is due, and then deals with one line if one has come.
    pub fn take_turn(&mut self, client: &mut Client, now: Instant) -> io::Result<Next> {
        self.catch_up(client, now)?;
        if !client.is_seated() {
            return Ok(Next::Done);
        }
        let reading = if self.owed.is_none() { self.lines.take()? } else { None };
        match reading {
            None => return Ok(Next::Wait(None)),
            Some(Reading::End) => return Ok(Next::Done),
            Some(Reading::Garbled(error)) => self.owed = Some(Reply::refusing(error)),
            Some(Reading::Line(line, _)) => self.obey(&line, client),
        }
        Ok(Next::Again)
    }

    fn obey(&mut self, line: &str, client: &mut Client) {
        let snapshot = client.snapshot();
        self.owed = match order(line, snapshot) {
            Ok(Order::Table(Command::Bet(_))) | Err(OrderError::Bet(BetError::Refused(_)))
                if !self.had_actions =>
            {
                Some(Reply::Done {})
            }
            Err(OrderError::Bet(BetError::Refused(why))) => Some(self.rejecting(why, client)),
            Err(error) => Some(Reply::refusing(error)),
            Ok(Order::Hint) => {
                client.act(Intent::Hint);
                Some(Reply::Done {})
            }
            Ok(Order::Table(command)) => {
                client.send(self.ticket, command);
                Some(Reply::Done {})
            }
            Ok(Order::Quit) => return client.leave(),
        };
    }

    /// Takes in all that has come. It answers between updates, as soon as it can, so that the end
    /// of one round is never lost under the start of the next.
    fn catch_up(&mut self, client: &mut Client, now: Instant) -> io::Result<()> {
        loop {
            match client.next_report(now) {
                None => return self.answer_if_due(client),
                Some(Report::Steps(steps)) => self.take_steps(&steps, client),
                Some(Report::Hint(advice, _)) => {
                    self.owed = Some(Reply::Hinted { hint: Hint::of(&advice) })
                }
                Some(Report::Remark(Remark::Refused(why))) => {
                    self.owed = self.owed.take().map(|_| self.rejecting(why, client));
                }
                Some(Report::Remark(
                    remark @ (Remark::ConnectionLost | Remark::ConnectionBack),
                )) => self.warn(remark),
                Some(_) => {}
            }
            if !client.has_reports() {
                self.answer_if_due(client)?;
            }
        }
    }

    fn take_steps(&mut self, steps: &[Step], client: &Client) {
        let own_seat = client.snapshot().own_seat;
        for step in steps {
            self.has_shuffled |= step.news.is_shuffle();
            self.last_rounds.follow(step.seen_from(own_seat));
            if let News::SetupChanged { .. } = step.news {
                self.warn(round::news(step, own_seat).unwrap_or_default());
            }
        }
        self.last_rounds.follow(client.snapshot().view());
    }

    /// Whatever the table has against a command, the cause is lateness if it has moved on.
    fn rejecting(&self, why: Rejection, client: &Client) -> Reply {
        let was_withdrawn = why == Rejection::InWaitingRoom && self.had_actions;
        let has_moved_on = was_withdrawn || client.snapshot().offer.ticket != self.ticket;
        if why == Rejection::TooLate || has_moved_on {
            Reply::Refused { error: Rejection::TooLate.to_string(), error_kind: ErrorKind::TooLate }
        } else {
            Reply::refusing(why)
        }
    }

    /// A command that was carried out is answered when the table needs the seat, or has a result for
    /// it. Anything else is answered at once.
    fn answer_if_due(&mut self, client: &mut Client) -> io::Result<()> {
        let mut result = client.untold_results().first().cloned();
        let has_news = client.snapshot().is_free_to_play() || result.is_some();
        let has_settled = has_news && !client.awaits_reply();
        let is_due = |reply: &mut Reply| has_settled || !matches!(reply, Reply::Done {});
        let Some(reply) = self.owed.take_if(is_due) else { return Ok(()) };
        // A hint goes with the hand that it is about.
        result.take_if(|_| matches!(reply, Reply::Hinted { .. }));
        let state = match &result {
            Some(board) => self.last_rounds.state_with_result(board, client.snapshot()),
            None => self.last_rounds.state_of(client.snapshot()),
        };
        for notice in self.notices.fresh(client.notices()) {
            self.warn(notice);
        }

        let has_shuffled = std::mem::take(&mut self.has_shuffled);
        let shuffled = has_shuffled && !matches!(reply, Reply::Greeting { .. });
        self.ticket = client.snapshot().offer.ticket;
        self.had_actions = state.has_actions();
        let answer = serde_json::to_string(&Answer { state, shuffled, reply })?;
        self.output.write_all(self.charset.fit_json(&(answer + "\n")).as_bytes())?;
        self.output.flush()?;
        if let Some(board) = result {
            client.note_told(&board);
            self.last_rounds.forget_before(&board);
        }
        Ok(())
    }

    fn warn(&self, warning: impl ToString) {
        (self.warnings)(&self.charset.fit_text(&format!("warning: {}", warning.to_string())));
    }
}

impl Reply {
    fn refusing(reason: impl ToString) -> Self {
        Self::Refused { error: reason.to_string(), error_kind: ErrorKind::Refused }
    }
}
