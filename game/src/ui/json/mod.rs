//! The table for programs: one JSON object at the start, and one in answer to each line.

mod chart;
mod hint;
mod report;
mod state;

use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;

pub use chart::Chart;
pub use hint::Hint;
pub use report::SimulationReport;

use crate::host::protocol::{News, Ticket};
use crate::player::client::{Client, Intent, Remark, Report};
use crate::store::ToldNotices;
use crate::table::notation::NamedRules;
use crate::ui::failure::warn;
use crate::ui::input::{LineFeed, Order, Reading, order};
use crate::ui::turns::{self, Next};
use crate::ui::words::{Charset, company, round};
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
    Refused { error: String },
    Hinted { hint: Hint },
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
    /// The position of the last answer, which is the one that the next line is for.
    ticket: Ticket,
}

pub fn run(client: &mut Client, charset: Charset) -> io::Result<()> {
    let output = Box::new(io::stdout());
    let mut conversation =
        Conversation::begin(client, LineFeed::from_stdin(), output, warn, charset);
    turns::until_done(|now| conversation.take_turn(client, now))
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
            max_bet: snapshot.table.limits().1.amount(),
        };
        let conversation = Self {
            lines,
            output,
            warnings,
            charset,
            owed: Some(greeting),
            has_shuffled: false,
            notices: ToldNotices::default(),
            ticket: snapshot.offer.ticket,
        };
        if snapshot.table.sharing.is_some_and(|sharing| sharing.is_arranged) {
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
                Some(Report::Steps(steps)) => {
                    for step in steps {
                        self.has_shuffled |= step.news.is_shuffle();
                        if let News::SetupChanged { .. } = step.news {
                            self.warn(
                                round::news(&step, client.snapshot().own_seat).unwrap_or_default(),
                            );
                        }
                    }
                }
                Some(Report::Hint(advice, _)) => {
                    self.owed = Some(Reply::Hinted { hint: Hint::of(&advice) })
                }
                Some(Report::Remark(Remark::Refused(refusal))) => {
                    self.owed = self.owed.take().map(|_| Reply::refusing(refusal));
                }
                Some(Report::Remark(
                    remark @ (Remark::ConnectionLost
                    | Remark::ConnectionBack
                    | Remark::HowToKeep(_)),
                )) => self.warn(remark),
                Some(_) => {}
            }
            if !client.has_reports() {
                self.answer_if_due(client)?;
            }
        }
    }

    /// A refusal or a hint is answered at once. Anything else waits until the table needs the seat.
    fn answer_if_due(&mut self, client: &Client) -> io::Result<()> {
        let has_settled = !client.awaits_reply() && client.snapshot().awaits_own_seat();
        let is_due = |reply: &mut Reply| {
            has_settled || matches!(reply, Reply::Refused { .. } | Reply::Hinted { .. })
        };
        let Some(reply) = self.owed.take_if(is_due) else { return Ok(()) };
        for notice in self.notices.fresh(client.notices()) {
            self.warn(notice);
        }

        let snapshot = client.snapshot();
        let has_shuffled = std::mem::take(&mut self.has_shuffled);
        let shuffled = has_shuffled && !matches!(reply, Reply::Greeting { .. });
        self.ticket = snapshot.offer.ticket;
        let answer =
            serde_json::to_string(&Answer { state: State::of(snapshot), shuffled, reply })?;
        self.output.write_all(self.charset.fit_text(&(answer + "\n")).as_bytes())?;
        self.output.flush()
    }

    fn warn(&self, warning: impl ToString) {
        (self.warnings)(&self.charset.fit_text(&format!("warning: {}", warning.to_string())));
    }
}

impl Reply {
    fn refusing(reason: impl ToString) -> Self {
        Self::Refused { error: reason.to_string() }
    }
}
