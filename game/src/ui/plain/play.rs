//! The table, one line at a time. It speaks as things happen, whether or not anything is typed.

use std::io;
use std::time::{Duration, Instant};

use super::console::{Console, Heard};
use super::typed::{self, Typed};
use super::{narration, pages};
use crate::host::protocol::{News, Snapshot, Stage, timing};
use crate::player::client::{Client, Countdown, Cue, Intent, Remark, Report};
use crate::table::{Event, Phase};
use crate::ui::common::seen::SeenOffer;
use crate::ui::common::turns::{self, Next};
use crate::ui::input::OrderError;
use crate::ui::process::signals::Interrupt;
use crate::ui::words::statistics::THIS_SITTING;
use crate::ui::words::{coach, company, contest, counted, guide, names, remarks, rules, standings};

/// With this much time left, a player is told so.
const LAST_CALL: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Sitting {
    /// The prompt that stands. It is not repeated until something is typed.
    asked: Option<String>,
    /// Whom the table was last said to wait for.
    waiting: Option<String>,
    last_call: Option<Instant>,
    seen: SeenOffer,
}

/// Plays until `quit`, the end of input, or the end of a shared table.
pub fn run(client: &mut Client, console: &mut Console) -> io::Result<()> {
    let mut sitting = Sitting::begin(client, console, Instant::now())?;
    turns::until_done(|now| sitting.take_turn(client, console, now))
}

impl Sitting {
    /// Any rounds that were missed are told before the one in play.
    pub fn begin(client: &mut Client, console: &mut Console, now: Instant) -> io::Result<Self> {
        console.say_all(welcome(client))?;
        tell_reports(client, console, now)?;
        console.say_all(narration::round_in_play(client.snapshot()))?;
        Ok(Self::default())
    }

    /// Tells what has happened, and deals with one line if one has come.
    pub fn take_turn(
        &mut self,
        client: &mut Client,
        console: &mut Console,
        now: Instant,
    ) -> io::Result<Next> {
        tell_reports(client, console, now)?;
        if client.invitation().is_some() {
            console.watch_over(client.guests())?;
        }
        self.seen.show(client.snapshot().offer.ticket, now);
        // A script is not asked, since its next line is meant for the table.
        let may_try_again = client.can_call_again() && console.has_reader();
        if !(client.is_seated() || may_try_again) || is_interrupted(client, console) {
            return Ok(Next::Done);
        }
        if client.computer_is_due() {
            client.let_computer_play();
            return Ok(Next::Again);
        }
        let is_busy =
            !may_try_again && (client.awaits_reply() || matches!(client.cue(), Cue::Watch));
        if !is_busy {
            self.prompt(client, console, now)?;
        }
        // A script's lines wait their turn. A person's, typed before the host has answered, is a
        // press repeated under lag.
        let heard = if is_busy && !console.has_reader() { None } else { console.listen()? };
        match heard {
            None => return Ok(Next::Wait(self.last_call.filter(|_| !is_busy))),
            Some(Heard::Ended) if console.interrupt().is_some() => {}
            Some(Heard::Ended) => return Ok(Next::Done),
            Some(Heard::Garble) => self.asked = None,
            Some(Heard::Line(line, typed_at)) => {
                return self.hear(&line, typed_at, client, console);
            }
        }
        Ok(Next::Again)
    }

    fn hear(
        &mut self,
        line: &str,
        typed_at: Instant,
        client: &mut Client,
        console: &mut Console,
    ) -> io::Result<Next> {
        if !typed::is_talk(line) {
            if let Cue::Watch = client.cue() {
                client.act(Intent::StopWatching);
                return Ok(Next::Again);
            }
            self.asked = None;
            self.waiting = None;
        }
        match typed::read(line, client) {
            Ok(Typed::Quit) if !client.snapshot().table.is_a_visit() || !client.is_seated() => {
                return Ok(Next::Done);
            }
            _ if client.can_call_again() => client.call_again(typed_at),
            Ok(Typed::Intent(Intent::Command(_) | Intent::Rematch))
                if console.has_reader() && !self.was_seen(client.snapshot(), typed_at) =>
            {
                console.say(remarks::TOO_EARLY)?;
            }
            typed => obey(typed, client, console)?,
        }
        Ok(Next::Again)
    }

    /// At a table of one's own nothing changes unasked, so lines may be typed ahead. A rematch
    /// always takes a moment's thought.
    fn was_seen(&self, snapshot: &Snapshot, typed_at: Instant) -> bool {
        let is_over = snapshot.table.stage() == Some(Stage::Over);
        let typed_at = if is_over {
            typed_at.checked_sub(timing::PODIUM).unwrap_or(typed_at)
        } else {
            typed_at
        };
        (snapshot.table.sharing.is_none() && !is_over)
            || self.seen.was_seen(snapshot.offer.ticket, typed_at)
    }

    fn prompt(&mut self, client: &Client, console: &mut Console, now: Instant) -> io::Result<()> {
        let snapshot = client.snapshot();
        let seconds = |clock: Countdown| counted(clock.seconds_left(now), "second");
        let with_time = |line: &String, clock: Option<Countdown>| match clock {
            Some(clock) => format!("{line} {}.", seconds(clock)),
            None => line.clone(),
        };
        let own_clock = client.countdown().filter(|_| snapshot.awaits_own_seat());
        let waiting = company::waiting(snapshot)
            .filter(|_| client.is_seated() && client.question().is_none());
        let prompt = narration::prompt(client);
        let has_wait_ended = self.waiting.is_some() && waiting.is_none();
        if self.asked != prompt || has_wait_ended {
            console.say_all(prompt.as_ref().map(|line| with_time(line, own_clock)))?;
            self.asked = prompt;
        } else if self.last_call.is_some_and(|time| time <= now) {
            console.say_all(own_clock.map(|clock| format!("{} left.", seconds(clock))))?;
        }
        if self.waiting != waiting {
            console.say_all(waiting.as_ref().map(|line| with_time(line, client.countdown())))?;
            self.waiting = waiting;
        }
        let last_call = own_clock.and_then(|clock| clock.deadline.checked_sub(LAST_CALL));
        self.last_call = last_call.filter(|&time| time > now);
        Ok(())
    }
}

fn welcome(client: &Client) -> Vec<String> {
    let snapshot = client.snapshot();
    let mut lines: Vec<_> = client.invitation().into_iter().flat_map(company::invitation).collect();
    if let Some(sharing) = snapshot.table.sharing {
        lines.push(format!("You are {}, in seat {}.", snapshot.own().name, snapshot.own_seat));
        lines.push("Type say and your words to talk.".to_owned());
        lines.extend(sharing.is_arranged.then(|| company::ARRANGED.to_owned()));
    }
    lines.push(rules::sentences(&snapshot.table.rules));
    lines.extend(snapshot.table.scoreboard.iter().flat_map(contest::introduction));
    if client.invitation().is_some() && snapshot.table.stage() == Some(Stage::Gathering) {
        lines.push(contest::LATE_COMERS_WATCH.to_owned());
    }
    if client.is_newcomer() {
        lines.push(guide::AIM.to_owned());
    }
    lines.push("Type help for the rules and commands, or quit to leave the table.".to_owned());
    if snapshot.table.phase == Phase::Bet {
        lines.extend(narration::company(snapshot));
    }
    lines
}

pub fn tell_reports(client: &mut Client, console: &mut Console, now: Instant) -> io::Result<()> {
    while let Some(report) = client.next_report(now) {
        match report {
            Report::Steps(mut steps) => {
                // Nobody is left to care how the rounds after that went.
                if let Some(last) = steps.iter().position(|step| step.news == News::PlayedOut) {
                    steps.truncate(last + 1);
                }
                let own_seat = client.snapshot().own_seat;
                console.say_all(steps.iter().flat_map(|step| narration::step(step, own_seat)))?;
                if steps.iter().any(|step| step.event() == Some(Event::ShuffledShoe)) {
                    console.say_all(client.final_count().map(coach::final_count))?;
                }
            }
            Report::Hint(advice, bet) => {
                console.say_all(coach::hint(&advice, bet).iter().filter(|it| !it.is_empty()))?;
            }
            Report::Remark(remark @ Remark::ConnectionBack) => {
                console.say(remark)?;
                console.say_all(narration::round_in_play(client.snapshot()))?;
            }
            Report::Remark(remark) => console.say(remark)?,
            Report::MatchOver(board) => {
                console.say_all(narration::podium(&board, client.snapshot()))?;
                client.note_told(&board);
            }
            Report::MatchStillOver(_) => {}
            Report::Talk(talk) => {
                console.say(format!("Talk from {}: \"{}\"", names::speaker(&talk), talk.speech))?
            }
            Report::YourTurnAtLast => console.ring_bell()?,
        }
    }
    console.say_notices(client.notices())
}

/// A host's first Ctrl-C only asks, if leaving would cost anyone anything.
fn is_interrupted(client: &mut Client, console: &mut Console) -> bool {
    let may_ask = console.interrupt() == Some(Interrupt::CtrlC) && client.invitation().is_some();
    if may_ask && client.asks_before_quitting() {
        console.overrule_interrupt();
    }
    console.interrupt().is_some()
}

fn obey(
    typed: Result<Typed, OrderError>,
    client: &mut Client,
    console: &mut Console,
) -> io::Result<()> {
    let snapshot = client.snapshot();
    let journal = client.journal();
    let lines = match typed {
        Ok(Typed::Intent(intent)) => act(intent, client),
        Ok(Typed::Quit) => act(Intent::Leave, client),
        Ok(Typed::Rules) if snapshot.table.is_a_visit() || snapshot.own().is_playing() => {
            vec![rules::sentences(&snapshot.table.rules)]
        }
        Ok(Typed::Rules) => return super::rules::run(client, console),
        Ok(Typed::Help) => pages::help(client),
        Ok(Typed::Look) => narration::look(snapshot),
        Ok(Typed::History) => pages::history(&journal.log()),
        Ok(Typed::Chart(row)) => pages::chart(row, client),
        Ok(Typed::Statistics) => {
            let standings = snapshot.table.has_company().then(|| standings::in_lines(client));
            let heading =
                Vec::from_iter(snapshot.table.sharing.map(|_| format!("{THIS_SITTING}:")));
            [heading, pages::statistics(&journal.statistics), standings.unwrap_or_default()]
                .concat()
        }
        Ok(Typed::Invitation) => match client.invitation() {
            Some(invite) => company::invitation(invite),
            None => vec![company::NOT_HOSTING.to_owned()],
        },
        Err(error @ OrderError::Unknown(_)) => vec![format!("{error} Type help for a list.")],
        Err(error) => vec![error.to_string()],
    };
    console.say_all(lines)
}

/// What comes of it is told with the next reports.
fn act(intent: Intent, client: &mut Client) -> Vec<String> {
    client.act(intent);
    Vec::new()
}
