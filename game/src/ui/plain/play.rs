//! The table, one line at a time. It speaks as things happen, whether or not anything is typed.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::console::{Console, Heard};
use super::typed::{self, Typed};
use super::{narration, pages};
use crate::host::protocol::{Stage, pace};
use crate::mailbox;
use crate::player::client::{Client, Intent, Question, Remark, Report};
use crate::table::{Event, Phase};
use crate::ui::input::OrderError;
use crate::ui::seen::SeenPosition;
use crate::ui::signals::Interrupt;
use crate::ui::words::{coach, company, contest, counted, guide, remarks, rules};

/// With this much time left, a player is told so.
const LAST_CALL: Duration = Duration::from_secs(10);

struct Sitting<'a> {
    client: &'a mut Client,
    console: &'a mut Console,
    /// The prompt that stands. It is not repeated until something is typed.
    asked: Option<String>,
    last_call: Option<Instant>,
    seen: SeenPosition,
}

/// Plays until `quit`, the end of input, or the end of a shared table.
pub fn run(client: &mut Client, console: &mut Console) -> io::Result<()> {
    let mut sitting =
        Sitting { client, console, asked: None, last_call: None, seen: SeenPosition::default() };
    sitting.welcome()?;
    // At a keyboard, a line typed before the host has answered is a press repeated under lag.
    let is_scripted = !io::stdin().is_terminal();
    loop {
        sitting.tell_reports()?;
        if !sitting.client.is_seated() || sitting.is_interrupted() {
            return Ok(());
        }
        if sitting.client.computer_is_due() {
            sitting.client.let_computer_play();
            continue;
        }
        let is_busy = sitting.client.awaits_reply() || sitting.client.is_watching();
        if !is_busy {
            sitting.prompt()?;
        }
        match if is_busy && is_scripted { None } else { sitting.console.listen()? } {
            None => mailbox::wait(sitting.last_call.filter(|_| !is_busy)),
            Some(Heard::Ended) if sitting.console.interrupt().is_some() => {}
            Some(Heard::Ended) => return Ok(()),
            Some(Heard::Garble) => sitting.asked = None,
            Some(Heard::Line(line, _)) if typed::is_talk(&line) => {
                sitting.obey(typed::read(&line, sitting.client))?
            }
            Some(Heard::Line(..)) if sitting.client.is_watching() => {
                sitting.client.act(Intent::StopWatching);
            }
            Some(Heard::Line(line, typed_at)) => {
                sitting.asked = None;
                match typed::read(&line, sitting.client) {
                    Ok(Typed::Quit) if !sitting.client.snapshot().table.is_a_visit() => {
                        return Ok(());
                    }
                    Ok(Typed::Intent(Intent::Command(_) | Intent::Rematch))
                        if !is_scripted && !sitting.was_seen(typed_at) =>
                    {
                        sitting.console.say(remarks::TOO_EARLY)?;
                    }
                    typed => sitting.obey(typed)?,
                }
            }
        }
    }
}

pub fn tell_reports(client: &mut Client, console: &mut Console) -> io::Result<()> {
    while let Some(report) = client.next_report(Instant::now()) {
        match report {
            Report::Steps(steps) => {
                console.say_all(steps.iter().flat_map(narration::step))?;
                if steps.iter().any(|step| step.event() == Some(Event::ShuffledShoe)) {
                    console.say_all(client.final_count().map(coach::final_count))?;
                }
            }
            Report::Hint(advice, bet) => {
                console.say_all(coach::hint(&advice, bet).iter().filter(|it| !it.is_empty()))?;
            }
            Report::Remark(remark @ Remark::ConnectionBack) => {
                console.say(remark)?;
                if client.snapshot().table.phase != Phase::Bet {
                    console.say_all(narration::round_so_far(client.snapshot()))?;
                }
            }
            Report::Remark(remark) => console.say(remark)?,
            Report::MatchOver(board) => {
                console.say_all(narration::podium(&board, client.snapshot()))?
            }
            Report::Talk(talk) => console.say(format!(
                "Talk from {}: \"{}\"",
                company::speaker(&talk),
                talk.speech
            ))?,
            Report::YourTurnAtLast => console.ring_bell()?,
        }
    }
    console.say_notices(client.notices())
}

impl Sitting<'_> {
    fn welcome(&mut self) -> io::Result<()> {
        let snapshot = self.client.snapshot();
        let mut lines: Vec<_> =
            self.client.invitation().into_iter().flat_map(company::invitation).collect();
        if let Some(sharing) = snapshot.table.sharing {
            lines.push(format!("You are {}, in seat {}.", snapshot.own().name, snapshot.own_seat));
            lines.push("Type say and your words to talk.".to_owned());
            lines.extend(sharing.is_arranged.then(|| company::ARRANGED.to_owned()));
        }
        lines.push(rules::sentences(&snapshot.table.rules));
        lines.extend(snapshot.table.scoreboard.iter().flat_map(contest::introduction));
        if self.client.is_newcomer() {
            lines.push(guide::AIM.to_owned());
        }
        lines.push("Type help for the rules and commands, or quit to leave the table.".to_owned());
        if snapshot.own().is_playing() || snapshot.table.has_company() {
            lines.extend(narration::round_so_far(snapshot));
        }
        self.console.say_all(lines)
    }

    fn tell_reports(&mut self) -> io::Result<()> {
        let began = Instant::now();
        tell_reports(self.client, self.console)?;
        if self.client.invitation().is_some() {
            self.console.watch_over(self.client.guests())?;
        }
        self.seen.show(self.client.snapshot().offer.ticket, began);
        Ok(())
    }

    /// At a table of one's own nothing changes unasked, so lines may be typed ahead. A rematch
    /// always takes a moment's thought.
    fn was_seen(&self, typed_at: Instant) -> bool {
        let snapshot = self.client.snapshot();
        let is_over = snapshot.table.stage() == Some(Stage::Over);
        let typed_at =
            if is_over { typed_at.checked_sub(pace::PODIUM).unwrap_or(typed_at) } else { typed_at };
        (snapshot.table.sharing.is_none() && !is_over)
            || self.seen.was_seen(snapshot.offer.ticket, typed_at)
    }

    /// A host's first Ctrl-C only asks, if guests would lose their seats.
    fn is_interrupted(&mut self) -> bool {
        if self.console.interrupt() == Some(Interrupt::CtrlC) && self.client.invitation().is_some()
        {
            self.client.act(Intent::Leave);
            if let Some(Question::CloseTable { .. }) = self.client.question() {
                self.console.overrule_interrupt();
            }
        }
        self.console.interrupt().is_some()
    }

    fn prompt(&mut self) -> io::Result<()> {
        let (prompt, now) = (narration::prompt(self.client), Instant::now());
        let own_deadline = self
            .client
            .countdown()
            .map(|it| it.deadline)
            .filter(|_| self.client.snapshot().awaits_own_seat());
        // A bet for the next round has no clock, whoever else's is running.
        let is_early_bet = own_deadline.is_none() && self.client.repeat_bet().is_ok();
        let seconds =
            self.client.countdown().map(|it| it.seconds_left(now)).filter(|_| !is_early_bet);
        let seconds = seconds.map(|left| counted(left, "second"));
        if self.asked.as_ref() != Some(&prompt) {
            let clock = seconds.map(|seconds| format!(" {seconds}.")).unwrap_or_default();
            self.console.say(format!("{prompt}{clock}"))?;
            self.asked = Some(prompt);
        } else if own_deadline.is_some() && self.last_call.is_some_and(|time| time <= now) {
            self.console.say_all(seconds.map(|seconds| format!("{seconds} left.")))?;
        }
        let last_call = own_deadline.and_then(|deadline| deadline.checked_sub(LAST_CALL));
        self.last_call = last_call.filter(|&time| time > now);
        Ok(())
    }

    fn act(&mut self, intent: Intent) -> io::Result<()> {
        self.client.act(intent);
        Ok(())
    }

    fn obey(&mut self, typed: Result<Typed, OrderError>) -> io::Result<()> {
        let (snapshot, journal) = (self.client.snapshot(), self.client.journal());
        let lines = match typed {
            Ok(Typed::Intent(intent)) => return self.act(intent),
            Ok(Typed::Quit) => return self.act(Intent::Leave),
            Ok(Typed::Rules) if snapshot.table.is_a_visit() || snapshot.own().is_playing() => {
                vec![rules::sentences(&snapshot.table.rules)]
            }
            Ok(Typed::Rules) => return super::rules::run(self.client, self.console),
            Ok(Typed::Help) => pages::help(&snapshot.table),
            Ok(Typed::Look) => narration::look(snapshot),
            Ok(Typed::History) => pages::history(&journal.log()),
            Ok(Typed::Chart(row)) => pages::chart(row, self.client),
            Ok(Typed::Statistics) => {
                let standings =
                    snapshot.table.has_company().then(|| company::standings_in_lines(self.client));
                [pages::statistics(&journal.statistics), standings.unwrap_or_default()].concat()
            }
            Ok(Typed::Invitation) => match self.client.invitation() {
                Some(invite) => company::invitation(invite),
                None => vec![company::NOT_HOSTING.to_owned()],
            },
            Err(error @ OrderError::Unknown(_)) => vec![format!("{error} Type help for a list.")],
            Err(error) => vec![error.to_string()],
        };
        self.console.say_all(lines)
    }
}
