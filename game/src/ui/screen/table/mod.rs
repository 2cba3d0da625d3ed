//! The table on the screen: what is moving there, and what there is to say.

mod aside;
mod bet_field;
mod captions;
mod chips;
mod company;
mod felt;
mod flourish;
mod header;
mod keys;
mod list;
mod picture;
mod playback;
mod prompt;
mod status;

use std::mem;
use std::time::{Duration, Instant};

pub use captions::ink_of;

use super::Animation;
use super::key::Key;
use super::scenes::Content;
use super::window::UnusedKey;
use crate::host::protocol::{News, Presence, Snapshot, Step, Ticket, pace};
use crate::player::client::{Client, Intent, Remark, Report};
use crate::strategy::{Advice, Row};
use crate::table::{Bet, Command, Event, Move, Outcome, Phase, Refusal};
use crate::ui::Palette;
use crate::ui::input::{narrow, signed_number};
use crate::ui::seen::SeenPosition;
use crate::ui::words::{company as company_words, remarks, round};
use bet_field::{BetField, Unedited};
use flourish::Flourish;
use keys::{Action, Reference};
use playback::Playback;

/// How long the computer leaves a hand on show before its move, and a result before its next bet.
const WATCHED_MOVE: Duration = Duration::from_millis(900);
const WATCHED_RESULT: Duration = Duration::from_millis(1600);

const LOWEST_RASH_HIT: u32 = 19;

const MOST_NEWS: usize = 3;
const LONGEST_COUNT: usize = 4;

pub struct TableScene {
    palette: Palette,
    animation: Animation,
    now: Instant,
    playback: Playback,
    flourish: Flourish,
    seen: SeenPosition,
    bet: BetField,
    /// The answer to the coach, so far.
    count: String,
    last_letter: Option<char>,
    /// The position in which a rash hit was asked about.
    questioned_hit: Option<Ticket>,
    /// That the table has changed. It stands until the next bet.
    announcements: Vec<String>,
    /// What has happened lately, beyond the cards.
    news: Vec<String>,
    /// What the coach and the client have said. It stands until the next key or the next deal.
    remarks: Vec<String>,
    /// Why the last key did nothing. It goes with the position that it was about.
    complaint: Option<(String, Ticket)>,
    hint: Option<(Advice, Bet)>,
    shows_invitation: bool,
    /// Until the first bet of the sitting, and again after they change.
    shows_rules: bool,
    computers_next_move: Option<Instant>,
    rings_bell: bool,
}

/// Where a key leads, away from the table.
pub enum Departure {
    ToMenu,
    ToPage(Content),
}

impl TableScene {
    pub fn new(client: &Client, palette: Palette, animation: Animation, now: Instant) -> Self {
        let snapshot = client.snapshot();
        let is_arranged = snapshot.table.sharing.is_some_and(|sharing| sharing.is_arranged);
        Self {
            palette,
            animation,
            now,
            playback: Playback::default(),
            flourish: Flourish::still(snapshot.own().credits),
            seen: SeenPosition::default(),
            bet: BetField::Repeat,
            count: String::new(),
            last_letter: None,
            questioned_hit: None,
            announcements: is_arranged
                .then(|| company_words::ARRANGED.to_owned())
                .into_iter()
                .collect(),
            news: Vec::new(),
            remarks: Vec::new(),
            complaint: None,
            hint: None,
            shows_invitation: false,
            shows_rules: !snapshot.own().is_playing(),
            computers_next_move: None,
            rings_bell: false,
        }
    }

    pub fn announcements(&self) -> &[String] {
        &self.announcements
    }

    pub fn announce(&mut self, remark: Option<Remark>) {
        self.announcements = remark.as_ref().map(Remark::to_string).into_iter().collect();
    }

    pub fn take_bell(&mut self) -> bool {
        self.playback.current().is_none() && mem::take(&mut self.rings_bell)
    }

    /// For someone who is reading a page while a shared table waits for them.
    pub fn call_to_play(&self, client: &Client) -> Option<String> {
        let seconds = client
            .countdown()
            .map(|it| it.seconds_left(self.now))
            .filter(|_| client.snapshot().awaits_own_seat())?;
        Some(format!(" The table waits for you: {} ", company_words::clock(seconds)))
    }

    /// Takes in the client's reports and the passing of time. Says whether the picture may differ.
    pub fn advance(&mut self, client: &mut Client, now: Instant) -> bool {
        let before = mem::replace(&mut self.now, now);
        let mut has_changed = client.countdown().map(|it| it.seconds_left(before))
            != client.countdown().map(|it| it.seconds_left(now));
        if self.computers_next_move.take_if(|time| *time <= now).is_some()
            && client.computer_is_due()
        {
            self.clear_messages();
            client.let_computer_play();
        }
        while let Some(report) = client.next_report() {
            self.take_in(report, client.snapshot());
            has_changed = true;
        }
        has_changed |= self.playback.advance(now) | self.flourish.advance(now);
        if self.playback.current().is_none() {
            self.seen.show(client.snapshot().offer.ticket, now);
        }

        let credits = self.on_show(client).own().credits;
        match self.animation {
            Animation::On => self.flourish.roll_to(credits, now),
            Animation::Off => self.flourish = Flourish::still(credits),
        }
        if client.computer_is_due() {
            let has_result = client.snapshot().table.phase == Phase::Bet;
            let pause = if has_result { WATCHED_RESULT } else { WATCHED_MOVE };
            self.computers_next_move.get_or_insert(self.playback.end(now) + pause);
        } else {
            self.computers_next_move = None;
        }
        has_changed
    }

    pub fn deadline(&self, client: &Client) -> Option<Instant> {
        let next_second =
            client.countdown().map(|it| it.deadline).filter(|&end| end > self.now).map(|end| {
                self.now + Duration::from_nanos((end - self.now).subsec_nanos().max(1).into())
            });
        let moving = [self.playback.deadline(), self.flourish.deadline(self.now)];
        moving.into_iter().chain([self.computers_next_move, next_second]).flatten().min()
    }

    pub fn press(
        &mut self,
        key: &Key,
        client: &mut Client,
        pressed: Instant,
    ) -> Result<Option<Departure>, UnusedKey> {
        let was_dealing = self.playback.current().is_some();
        let has_unseen_cards = was_dealing && self.on_show(client).own().is_playing();
        self.playback.skip();
        self.flourish = Flourish::still(client.snapshot().own().credits);

        let action = Action::of(key, client, self.bet.is_being_typed());
        // Nobody plays on cards that they have not yet seen.
        if action.commits() && (has_unseen_cards || !self.was_seen(client.snapshot(), pressed)) {
            if !was_dealing {
                self.tell(remarks::TOO_EARLY);
            }
            return Ok(None);
        }
        if !was_dealing {
            self.shows_invitation = false;
            self.clear_messages();
        }
        let previous = mem::replace(&mut self.last_letter, key.letter());
        match self.act(action, key, previous, client) {
            Err(UnusedKey) if was_dealing => Ok(None),
            acted => acted,
        }
    }

    /// With no animation at a table of one's own, nothing changes unasked, so keys may be typed ahead.
    fn was_seen(&self, snapshot: &Snapshot, pressed: Instant) -> bool {
        let takes_keys_ahead = self.animation == Animation::Off && snapshot.table.sharing.is_none();
        takes_keys_ahead || self.seen.was_seen(snapshot.offer.ticket, pressed)
    }

    fn should_question_hit(&self, snapshot: &Snapshot, previous: Option<char>) -> bool {
        let is_rash = snapshot.decision().is_some_and(|decision| {
            let score = decision.hand.score;
            decision.allows(Move::Hit) && !score.is_soft() && score.total() >= LOWEST_RASH_HIT
        });
        is_rash && !(previous == Some('H') && self.questioned_hit == Some(snapshot.offer.ticket))
    }

    fn act(
        &mut self,
        action: Action,
        key: &Key,
        previous: Option<char>,
        client: &mut Client,
    ) -> Result<Option<Departure>, UnusedKey> {
        match action {
            Action::Intend(Intent::Command(Command::Play(Move::Hit)))
                if self.should_question_hit(client.snapshot(), previous) =>
            {
                self.questioned_hit = Some(client.snapshot().offer.ticket);
                self.complain(
                    "That will very likely bust. Press H again to hit.",
                    client.snapshot(),
                );
            }
            Action::Intend(intent) => client.act(intent),
            Action::Watch
                if client.snapshot().own().is_playing()
                    || client.snapshot().own().next_bet.is_some() =>
            {
                client.ask_to_watch(client.journal().last_bet)
            }
            Action::Deal | Action::Watch => match self.bet.read(client) {
                Ok(bet) if matches!(action, Action::Watch) => client.ask_to_watch(bet),
                Ok(bet) => client.act(Intent::Command(Command::Bet(bet))),
                Err(reason) => self.complain(reason, client.snapshot()),
            },
            Action::TellCount => {
                let told = signed_number(&mem::take(&mut self.count));
                client.act(told.map_or(Intent::Confirm(false), Intent::TellCount));
            }
            Action::EditCount => match key {
                Key::Symbol(symbol) if self.count.len() < LONGEST_COUNT => {
                    self.count.push(narrow(*symbol))
                }
                Key::Erase => _ = self.count.pop(),
                _ => return Err(UnusedKey),
            },
            Action::EditBet => match self.bet.edit(key, previous, client) {
                Ok(()) => {
                    self.complaint =
                        key.needs_shift().map(|advice| (advice, client.snapshot().offer.ticket))
                }
                Err(Unedited::NotForBets) => return Err(UnusedKey),
                Err(Unedited::TooLong) => self.tell("That is too long for a bet."),
                Err(Unedited::BadPaste) => {
                    self.tell("The paste was ignored. Only a bet can be pasted.");
                }
            },
            Action::GoBack if client.snapshot().table.sharing.is_some() => client.ask_to_leave(),
            Action::GoBack => return Ok(Some(Departure::ToMenu)),
            Action::Open(reference) => {
                return Ok(Some(Departure::ToPage(content(reference, client))));
            }
            Action::ShowInvitation if client.invitation().is_some() => self.shows_invitation = true,
            Action::ShowInvitation => self.tell(company_words::NOT_HOSTING),
        }
        Ok(None)
    }

    fn take_in(&mut self, report: Report, snapshot: &Snapshot) {
        match report {
            Report::Steps(steps) => {
                for step in &steps {
                    self.note(step);
                }
                // A round that ended while the connection was lost may have left the felt.
                if snapshot.own().takings.is_none()
                    && let Some(settled) = steps.iter().rfind(|it| {
                        it.event() == Some(Event::Settled) && it.snapshot.own().takings.is_some()
                    })
                {
                    self.announcements.extend(
                        round::result(settled.snapshot.own())
                            .map(|it| format!("Your last round: {it}")),
                    );
                }
                let is_paid = steps.iter().any(|step| step.event() == Some(Event::Settled));
                let pauses = match self.animation {
                    Animation::On => pace::pauses(&steps),
                    Animation::Off => vec![Duration::ZERO; steps.len()],
                };
                self.playback.add(steps, pauses, self.now);
                if is_paid {
                    let settled = snapshot.own().hands.first().and_then(|hand| hand.settlement);
                    let is_blackjack = settled.is_some_and(|it| it.outcome == Outcome::Blackjack);
                    self.flourish.pay_out(self.playback.end(self.now), is_blackjack);
                }
                self.complaint.take_if(|(_, ticket)| *ticket != snapshot.offer.ticket);
                self.hint.take_if(|(advice, _)| snapshot.decision() != Some(advice.decision));
            }
            Report::Hint(advice, bet) => self.hint = Some((advice, bet)),
            Report::Remark(remark @ Remark::HowToKeep(_)) => {
                self.announcements.push(remark.to_string())
            }
            Report::Remark(remark @ Remark::Refused(Refusal::TooLate)) => self.tell(remark),
            Report::Remark(remark @ (Remark::Refused(_) | Remark::Unanswered)) => {
                self.complain(remark, snapshot)
            }
            // It shows as a warning, for as long as it is true.
            Report::Remark(Remark::ConnectionLost) => self.remarks.clear(),
            Report::Remark(remark) => self.tell(remark),
            Report::YourTurnAtLast => self.rings_bell = true,
        }
    }

    fn note(&mut self, step: &Step) {
        let own = step.snapshot.own();
        // What the table does for someone who is away is no sign that they have read anything.
        let is_own_deed = |seat| seat == own.seat && !own.is_away;
        match step.news {
            News::Table(Event::Bet { seat, .. } | Event::Reset { seat }) if is_own_deed(seat) => {
                self.shows_rules = false;
                self.bet = BetField::Repeat;
                self.count.clear();
                self.announcements.clear();
                self.news.clear();
            }
            News::Table(Event::Played { seat, .. }) if is_own_deed(seat) => {
                self.announcements.clear();
                self.news.clear();
            }
            News::Table(Event::DealtToDealer(_)) if step.snapshot.table.phase == Phase::Dealing => {
                self.remarks.clear();
                // One who sits a round out is still told only of that round.
                if own.bet.is_none() || own.is_away {
                    self.news.clear();
                }
            }
            News::SetupChanged { .. } => self.shows_rules = true,
            _ => {}
        }
        if matches!(step.news, News::SetupChanged { .. })
            || step.news == News::RanOutOfTime(own.seat)
        {
            self.announcements = round::news(step).into_iter().collect();
        } else {
            self.news.extend(round::news(step));
        }
        self.news.drain(..self.news.len().saturating_sub(MOST_NEWS));
    }

    /// The table as it is drawn, which may be some steps behind.
    fn on_show<'a>(&'a self, client: &'a Client) -> &'a Snapshot {
        self.playback.current().map_or(client.snapshot(), |step| &step.snapshot)
    }

    /// A host sees the invitation until someone joins, and whenever they ask.
    fn shows_invitation(&self, snapshot: &Snapshot) -> bool {
        self.shows_invitation
            || snapshot.others().all(|player| player.presence == Presence::Computer)
    }

    fn clear_messages(&mut self) {
        (self.hint, self.complaint) = (None, None);
        self.remarks.clear();
    }

    fn complain(&mut self, reason: impl ToString, snapshot: &Snapshot) {
        self.bet.select();
        self.complaint = Some((reason.to_string(), snapshot.offer.ticket));
    }

    fn tell(&mut self, remark: impl ToString) {
        self.bet.select();
        self.remarks.push(remark.to_string());
        self.remarks.drain(..self.remarks.len().saturating_sub(MOST_NEWS));
    }
}

fn content(reference: Reference, client: &mut Client) -> Content {
    match reference {
        Reference::Help => Content::Help,
        Reference::Statistics => Content::Statistics,
        Reference::History => Content::History,
        Reference::Chart => {
            let turn = client.snapshot().decision().filter(|it| !it.is_about_insurance());
            let marked = turn.map(|decision| (Row::of(decision), decision.upcard));
            Content::Chart(Box::new(client.consult_book().clone()), marked)
        }
    }
}
