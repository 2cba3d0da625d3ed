//! The table on the screen: what is moving there, and what there is to say.

mod aside;
mod bet_field;
mod captions;
mod chips;
mod company;
mod felt;
mod finale;
mod flourish;
mod header;
mod keys;
mod list;
mod messages;
mod mode;
mod notice_board;
mod picture;
mod playback;
mod podium;
mod press;
mod prompt;
mod ranking;
mod status;
mod talk;

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

pub use captions::ink_of;
pub use press::WayOut;

use super::Animation;
use super::text_field::TextField;
use crate::host::protocol::{News, Presence, Snapshot, Step, Ticket, View, timing};
use crate::player::client::{Client, Remark, Report};
use crate::strategy::Advice;
use crate::table::{Bet, Event, Outcome, Phase};
use crate::ui::Palette;
use crate::ui::common::seen::SeenOffer;
use crate::ui::paint::Line;
use crate::ui::words::company as company_words;
use bet_field::BetField;
use finale::{Finale, FinalePage, LastHand};
use flourish::Flourish;
use messages::Messages;
use mode::Picture;
use playback::Playback;
use talk::TableTalk;

/// How long the computer leaves a hand on show before its move, and a result before its next bet.
const WATCHED_MOVE: Duration = Duration::from_millis(900);
const WATCHED_RESULT: Duration = Duration::from_millis(1600);

pub struct TableScene {
    palette: Palette,
    animation: Animation,
    now: Instant,
    playback: Playback,
    flourish: Flourish,
    seen: SeenOffer,
    bet: BetField,
    /// The answer to the coach, so far.
    count: String,
    last_letter: Option<char>,
    /// The offer on which a rash hit was asked about.
    questioned_hit: Option<Ticket>,
    messages: Messages,
    hint: Option<(Advice, Bet)>,
    talk: TableTalk,
    /// The first is on show, or about to be.
    finales: VecDeque<Finale>,
    last_hand: Option<LastHand>,
    shows_invitation: bool,
    computers_next_move: Option<Instant>,
    rings_bell: bool,
}

impl TableScene {
    pub fn new(client: &Client, palette: Palette, animation: Animation, now: Instant) -> Self {
        let snapshot = client.snapshot();
        Self {
            palette,
            animation,
            now,
            playback: Playback::default(),
            flourish: Flourish::still(snapshot.view().own_credits()),
            seen: SeenOffer::default(),
            bet: BetField::Repeat,
            count: String::new(),
            last_letter: None,
            questioned_hit: None,
            messages: Messages::new(snapshot),
            hint: None,
            talk: TableTalk::default(),
            finales: VecDeque::new(),
            last_hand: None,
            shows_invitation: false,
            computers_next_move: None,
            rings_bell: false,
        }
    }

    pub fn announcements(&self) -> &[String] {
        &self.messages.announcements
    }

    pub fn announce(&mut self, remark: Option<Remark>) {
        self.messages.announcements = remark.as_ref().map(Remark::to_string).into_iter().collect();
    }

    pub fn draft(&self) -> Option<&TextField> {
        self.talk.draft.as_ref()
    }

    pub fn drop_draft(&mut self) {
        self.talk.draft = None;
    }

    pub fn talk_lines(&self, width: usize) -> Vec<Line> {
        self.talk.lines(width)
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
        Some(format!("The table waits for you: {}", company_words::clock(seconds)))
    }

    /// Takes in the client's reports and the passing of time.
    pub fn advance(&mut self, client: &mut Client, now: Instant) {
        self.now = now;
        if self.computers_next_move.take_if(|time| *time <= now).is_some()
            && client.computer_is_due()
        {
            self.hint = None;
            self.messages.clear_answers();
            client.let_computer_play();
        }
        while let Some(report) = client.next_report(now) {
            self.take_in(report, client.snapshot());
        }
        self.advance_finales(client.snapshot());
        self.playback.advance(now);
        self.flourish.advance(now);

        let credits = self.on_show(client).own_credits();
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
    }

    fn advance_finales(&mut self, snapshot: &Snapshot) {
        let Some(finale) = self.finales.front_mut() else { return };
        finale.advance(snapshot, self.now);
        if finale.gives_way(snapshot, self.now) {
            self.finales.pop_front();
            if let Some(next) = self.finales.front_mut() {
                next.begin_again(self.now);
            }
        }
    }

    /// No page lies over the table, so an offer that it shows has been seen, and a result told.
    pub fn note_on_show(&mut self, client: &mut Client) {
        if self.picture(client) == Picture::Felt && self.finales.is_empty() {
            self.seen.show(client.snapshot().offer.ticket, self.now);
        }
        if let Some(finale) = self.finales.front_mut()
            && client.is_seated()
            && finale.note_seen(self.now)
        {
            client.note_told(&finale.board);
        }
    }

    pub fn deadline(&self, client: &Client) -> Option<Instant> {
        let next_second =
            client.countdown().map(|it| it.deadline).filter(|&end| end > self.now).map(|end| {
                self.now + Duration::from_nanos((end - self.now).subsec_nanos().max(1).into())
            });
        let finale = self.finales.front().and_then(|finale| finale.deadline(self.now));
        let moving = [finale, self.playback.deadline(), self.flourish.deadline(self.now)];
        moving.into_iter().chain([self.computers_next_move, next_second]).flatten().min()
    }

    fn take_in(&mut self, report: Report, snapshot: &Snapshot) {
        match report {
            Report::Steps(steps) => self.take_steps(steps, snapshot),
            Report::Hint(advice, bet) => self.hint = Some((advice, bet)),
            Report::Remark(remark) => {
                match remark {
                    Remark::Refused(_) => self.bet.select(),
                    Remark::TalkedTooFast | Remark::ConnectionLost => self.talk.note_failure(),
                    _ => {}
                }
                self.messages.take_remark(&remark, snapshot);
            }
            Report::MatchOver(board) => {
                let is_current = snapshot.table.is_at(board.id);
                let on_the_felt = || snapshot.own().takings.map(|_| LastHand::of(snapshot.view()));
                let last_hand = self.last_hand.take().or_else(on_the_felt);
                let mut finale = Finale::new(board, last_hand, self.playback.end(self.now));
                if !is_current {
                    finale.show_podium(self.now);
                }
                self.finales.push_back(finale);
                self.bet = BetField::Repeat;
            }
            Report::MatchStillOver(board) => {
                self.finales.push_back(Finale::new(board, None, self.now));
            }
            Report::Talk(talk) => self.talk.hear(talk, snapshot.own_seat),
            Report::YourTurnAtLast => self.rings_bell = true,
        }
    }

    fn take_steps(&mut self, steps: Vec<Step>, snapshot: &Snapshot) {
        self.messages.take_steps(&steps, snapshot);
        self.hint.take_if(|(advice, _)| snapshot.decision() != Some(advice.decision));
        let is_move = |step: &Step| matches!(step.event(), Some(Event::Played { .. }));
        if steps.iter().any(|step| step.is_deed_of(snapshot.own_seat) && !is_move(step)) {
            self.bet = BetField::Repeat;
            self.count.clear();
        }

        let shown = steps.iter().take_while(|step| step.news != News::PlayedOut);
        if let Some(step) =
            shown.filter(|it| it.is_result() && it.table.scoreboard.is_some()).last()
        {
            self.last_hand = Some(LastHand::of(step.seen_from(snapshot.own_seat)));
        }

        let is_paid = steps.iter().any(Step::is_result);
        let pauses = match self.animation {
            Animation::On => timing::pauses(&steps, snapshot.own_seat),
            Animation::Off => vec![Duration::ZERO; steps.len()],
        };
        self.playback.add(steps, pauses, snapshot.own_seat, self.now);
        if is_paid {
            let settled = snapshot.own().hands.first().and_then(|hand| hand.settlement);
            let is_blackjack = settled.is_some_and(|it| it.outcome == Outcome::Blackjack);
            self.flourish.pay_out(self.playback.end(self.now), is_blackjack);
        }
    }

    /// The table as it is drawn, which may be some steps behind.
    fn on_show<'a>(&'a self, client: &'a Client) -> View<'a> {
        let finale =
            self.finales.front().filter(|it| it.page(self.now) == Some(FinalePage::LastHand));
        let last_hand = finale.and_then(Finale::last_hand);
        last_hand.or(self.playback.view()).unwrap_or(client.snapshot().view())
    }

    /// The host of an open table sees the invitation until someone joins. Any host does who asks.
    fn shows_invitation(&self, snapshot: &Snapshot) -> bool {
        let is_alone = snapshot.others().all(|player| player.presence == Presence::Computer);
        self.shows_invitation || (is_alone && snapshot.table.scoreboard.is_none())
    }
}
