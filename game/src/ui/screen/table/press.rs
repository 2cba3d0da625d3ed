//! What comes of a key at the table.

use std::mem;
use std::time::Instant;

use super::TableScene;
use super::bet_field::Unedited;
use super::finale::Finale;
use super::flourish::Flourish;
use super::keys::Action;
use super::mode::Mode;
use crate::host::protocol::{Snapshot, Speech};
use crate::player::client::{Client, Intent, LinkState, Question, Remark};
use crate::strategy::Row;
use crate::table::{Bet, Command, Move};
use crate::ui::input::{narrow, signed_number};
use crate::ui::screen::Animation;
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::scenes::Content;
use crate::ui::words::{chart, company, contest, remarks};

const LOWEST_RASH_HIT: u32 = 19;
const LONGEST_COUNT: usize = 4;

/// Where a key leads, away from the table.
pub enum WayOut {
    Menu,
    Friends,
    Page(Content),
}

#[derive(Clone, Copy)]
struct Press<'a> {
    key: &'a Key,
    /// The letter before it.
    previous: Option<char>,
    time: Instant,
}

impl TableScene {
    pub fn press(
        &mut self,
        key: &Key,
        client: &mut Client,
        pressed: Instant,
    ) -> Result<Option<WayOut>, UnusedKey> {
        // The key is for what was on show when it was pressed, and not for what it uncovers.
        let mode = self.mode(client);
        let action = Action::of(key, mode, client.snapshot());
        let is_caught_up = self.playback.current().is_none();
        if mode != Mode::Talk {
            self.talk.is_fresh = false;
            self.skip_ahead(client);
        }
        let action = action.ok_or(UnusedKey)?;
        if action.commits() && !self.was_seen(client.snapshot(), pressed) {
            self.messages.tell(remarks::TOO_EARLY);
            return Ok(None);
        }
        // What came with cards that were still moving has yet to be read.
        if is_caught_up {
            self.hint = None;
            self.shows_invitation = false;
            self.messages.clear_answers();
        }
        let previous = mem::replace(&mut self.last_letter, key.letter());
        self.act(action, Press { key, previous, time: pressed }, client)
    }

    /// Whether a key would open the talk field. A page that lies over the table passes that one on.
    pub fn opens_talk(&self, key: &Key, client: &Client) -> bool {
        matches!(Action::of(key, self.mode(client), client.snapshot()), Some(Action::Talk))
    }

    /// Any key finishes whatever is moving.
    fn skip_ahead(&mut self, client: &Client) {
        self.playback.skip();
        if let Some(finale) = self.finales.front_mut() {
            finale.begin_by(self.now);
        }
        self.flourish = Flourish::still(self.on_show(client).own_credits());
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
        press: Press,
        client: &mut Client,
    ) -> Result<Option<WayOut>, UnusedKey> {
        let Press { key, previous, time } = press;
        let now = self.now;
        let snapshot = client.snapshot();
        match action {
            Action::Intend(Intent::Command(Command::Play(Move::Hit)))
                if self.should_question_hit(snapshot, previous) =>
            {
                self.questioned_hit = Some(snapshot.offer.ticket);
                self.messages
                    .complain("That will very likely bust. Press H again to hit.", snapshot);
            }
            Action::Intend(intent) => client.act(intent),
            Action::Ask(question) => client.ask(question),
            Action::Deal => match self.read_bet(client) {
                Some(bet) if self.bet.is_all_in(bet, snapshot) => client.ask(Question::AllIn(bet)),
                Some(bet) => client.act(Intent::Command(Command::Bet(bet))),
                None => {}
            },
            Action::Watch if snapshot.offer.max_bet.is_ok() => {
                if let Some(bet) = self.read_bet(client) {
                    client.ask(Question::Watch(bet));
                }
            }
            Action::Watch => client.ask(Question::Watch(client.journal().last_bet)),
            Action::TellCount => {
                let told = signed_number(&mem::take(&mut self.count));
                client.act(told.map_or(Intent::Confirm(false), Intent::TellCount));
            }
            Action::EditCount => match key {
                Key::Symbol(symbol) if self.count.len() < LONGEST_COUNT => {
                    self.count.push(narrow(*symbol))
                }
                Key::Erase => {
                    self.count.pop();
                }
                _ => return Err(UnusedKey),
            },
            Action::Talk => self.talk.open_draft(),
            Action::EditTalk => self.edit_talk(key, client, time)?,
            Action::CallAgain => client.call_again(now),
            Action::ShowPodium => self.finale()?.leave_last_hand(time, now),
            Action::ShowLastHand => self.finale()?.show_last_hand()?,
            Action::Rematch => {
                let finale = self.finale()?;
                finale.press_enter(time, now);
                if finale.asks_for_rematch(snapshot) {
                    client.act(Intent::Rematch);
                }
            }
            Action::RefuseBet => {
                self.finale()?.note_typed_bet();
                self.messages.complain(contest::NO_MORE_BETS, snapshot);
            }
            Action::Explain(reason) => self.messages.complain(reason, snapshot),
            Action::Skip => {}
            Action::EditBet => self.edit_bet(key, previous, client),
            Action::GoBack if !client.is_seated() => return Ok(Some(WayOut::Menu)),
            // One stray Esc should not give up a seat, even if that would cost nothing.
            Action::GoBack if snapshot.table.sharing.is_some() => client.ask(Question::Leave),
            Action::GoBack if snapshot.table.is_a_visit() => client.act(Intent::Leave),
            Action::GoBack => return Ok(Some(WayOut::Menu)),
            Action::OpenFriends => return Ok(Some(WayOut::Friends)),
            Action::Open(content) => return Ok(Some(WayOut::Page(content))),
            Action::OpenChart => return Ok(Some(WayOut::Page(chart(client)))),
            Action::ShowInvitation => match client.invitation() {
                None => self.messages.tell(company::NOT_HOSTING),
                Some(_) if self.finales.is_empty() => self.shows_invitation = true,
                Some(invite) => self.messages.tell(company::join_command(invite)),
            },
        }
        Ok(None)
    }

    fn finale(&mut self) -> Result<&mut Finale, UnusedKey> {
        self.finales.front_mut().ok_or(UnusedKey)
    }

    /// A line that is refused, or cannot be sent, stays in its field.
    fn edit_talk(&mut self, key: &Key, client: &mut Client, now: Instant) -> Result<(), UnusedKey> {
        let draft = self.talk.draft.as_mut().ok_or(UnusedKey)?;
        match (key, draft.text().parse::<Speech>()) {
            (Key::Back, _) => self.talk.draft = None,
            (Key::Confirm, _) if draft.text().trim().is_empty() || !client.is_seated() => {
                self.talk.draft = None
            }
            (Key::Confirm, Err(reason)) => self.messages.tell(reason),
            (Key::Confirm, Ok(_)) if *client.connection() == LinkState::Lost => {
                self.messages.tell(Remark::NobodyHears);
            }
            (Key::Confirm, Ok(speech)) if self.talk.airtime.take(now) => {
                self.talk.note_sent(&speech);
                client.act(Intent::Say(speech));
            }
            (Key::Confirm, Ok(_)) => self.messages.tell(Remark::TalkedTooFast),
            _ => draft.press(key)?,
        }
        Ok(())
    }

    /// The bet in the field, or else a word on why it is none.
    fn read_bet(&mut self, client: &Client) -> Option<Bet> {
        let read = self.bet.read(client);
        if let Err(reason) = &read {
            self.bet.select();
            self.messages.complain(reason, client.snapshot());
        }
        read.ok()
    }

    fn edit_bet(&mut self, key: &Key, previous: Option<char>, client: &Client) {
        let complaint = match self.bet.edit(key, previous, client) {
            Ok(()) => key.needs_shift(),
            Err(Unedited::TooLong) => Some("That is too long for a bet.".to_owned()),
            Err(Unedited::BadPaste) => {
                Some("The paste was ignored. Only a bet can be pasted.".to_owned())
            }
        };
        if let Some(complaint) = complaint {
            self.messages.complain(complaint, client.snapshot());
        }
    }
}

fn chart(client: &mut Client) -> Content {
    let turn = client.snapshot().decision().filter(|decision| !decision.is_about_insurance());
    let marked = turn.map(|turn| (Row::of(turn), turn.upcard));
    let book = client.consult_book();
    let rules = chart::advice(&book, client);
    Content::Chart(book, marked, rules)
}
