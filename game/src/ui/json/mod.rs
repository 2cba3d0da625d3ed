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
use crate::mailbox;
use crate::player::client::{Client, Intent, Remark, Report};
use crate::store::ToldNotices;
use crate::table::notation::NamedRules;
use crate::ui::failure::warn;
use crate::ui::input::{LineFeed, Order, Reading, order};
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

struct Conversation<'a> {
    client: &'a mut Client,
    charset: Charset,
    /// The answer that is owed. No line is read until it is given.
    owed: Option<Reply>,
    has_shuffled: bool,
    notices: ToldNotices,
    /// The position of the last answer, which is the one that the next line is for.
    ticket: Ticket,
}

pub fn run(client: &mut Client, charset: Charset) -> io::Result<()> {
    let (snapshot, lines) = (client.snapshot(), LineFeed::from_stdin());
    if snapshot.table.sharing.is_some_and(|sharing| sharing.is_arranged) {
        warn(&format!("warning: {}", company::ARRANGED));
    }
    let owed = Some(Reply::Greeting {
        rules: NamedRules::of(&snapshot.table.rules),
        max_bet: snapshot.table.limits().1.amount(),
    });
    let ticket = snapshot.offer.ticket;
    let mut talk = Conversation {
        client,
        charset,
        owed,
        has_shuffled: false,
        notices: ToldNotices::default(),
        ticket,
    };

    loop {
        talk.catch_up()?;
        if !talk.client.is_seated() {
            return Ok(());
        }
        let reading = if talk.owed.is_none() { lines.take()? } else { None };
        match reading {
            None => mailbox::wait(None),
            Some(Reading::End) => return Ok(()),
            Some(Reading::Garbled(error)) => talk.owed = Some(Reply::refusing(error)),
            Some(Reading::Line(line, _)) => talk.obey(&line),
        }
    }
}

impl Conversation<'_> {
    fn obey(&mut self, line: &str) {
        let snapshot = self.client.snapshot();
        self.owed = match order(line, snapshot) {
            Err(error) => Some(Reply::refusing(error)),
            Ok(Order::Hint) => {
                self.client.act(Intent::Hint);
                Some(Reply::Done {})
            }
            Ok(Order::Table(command)) => {
                self.client.send(self.ticket, command);
                Some(Reply::Done {})
            }
            Ok(Order::Quit) => return self.client.leave(),
        };
    }

    /// Takes in all that has come. It answers between updates, as soon as it can, so that the end
    /// of one round is never lost under the start of the next.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            match self.client.next_report(Instant::now()) {
                None => return self.answer_if_due(),
                Some(Report::Steps(steps)) => {
                    for step in steps {
                        self.has_shuffled |= step.news.is_shuffle();
                        if let News::SetupChanged { .. } = step.news {
                            self.warn(round::news(&step).unwrap_or_default());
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
            if !self.client.has_reports() {
                self.answer_if_due()?;
            }
        }
    }

    /// A refusal or a hint is answered at once. Anything else waits until the table needs the seat.
    fn answer_if_due(&mut self) -> io::Result<()> {
        let has_settled = !self.client.awaits_reply() && self.client.snapshot().awaits_own_seat();
        let is_due = |reply: &mut Reply| {
            has_settled || matches!(reply, Reply::Refused { .. } | Reply::Hinted { .. })
        };
        let Some(reply) = self.owed.take_if(is_due) else { return Ok(()) };
        for notice in self.notices.fresh(self.client.notices()) {
            self.warn(notice);
        }

        let snapshot = self.client.snapshot();
        let has_shuffled = std::mem::take(&mut self.has_shuffled);
        let shuffled = has_shuffled && !matches!(reply, Reply::Greeting { .. });
        self.ticket = snapshot.offer.ticket;
        let answer =
            serde_json::to_string(&Answer { state: State::of(snapshot), shuffled, reply })?;
        let mut output = io::stdout().lock();
        output.write_all(self.charset.fit_text(&(answer + "\n")).as_bytes())?;
        output.flush()
    }

    fn warn(&self, warning: impl ToString) {
        warn(&self.charset.fit_text(&format!("warning: {}", warning.to_string())));
    }
}

impl Reply {
    fn refusing(reason: impl ToString) -> Self {
        Self::Refused { error: reason.to_string() }
    }
}
