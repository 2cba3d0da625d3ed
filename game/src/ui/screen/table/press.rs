//! What comes of a key at the table.

use std::mem;
use std::time::Instant;

use super::TableScene;
use super::bet_field::Unedited;
use super::flourish::Flourish;
use super::keys::{Action, Reference};
use crate::host::protocol::{Snapshot, Speech};
use crate::player::client::{Client, Intent};
use crate::strategy::Row;
use crate::table::{Bet, Command, Move};
use crate::ui::input::{narrow, signed_number, starts_amount};
use crate::ui::screen::Animation;
use crate::ui::screen::key::Key;
use crate::ui::screen::scenes::Content;
use crate::ui::screen::text_field::TextField;
use crate::ui::screen::window::UnusedKey;
use crate::ui::words::{company, contest, remarks};

const LOWEST_RASH_HIT: u32 = 19;
const LONGEST_COUNT: usize = 4;

/// Where a key leads, away from the table.
pub enum Departure {
    ToMenu,
    ToPage(Content),
}

impl TableScene {
    pub fn press(
        &mut self,
        key: &Key,
        client: &mut Client,
        pressed: Instant,
    ) -> Result<Option<Departure>, UnusedKey> {
        if self.draft().is_some() {
            return self.edit_talk(key, client).map(|()| None);
        }
        self.talk.is_fresh = false;
        let was_dealing = self.playback.current().is_some();
        let has_unseen_cards = was_dealing && self.on_show(client).own().is_playing();
        self.playback.skip();
        self.flourish = Flourish::still(client.snapshot().own().credits);

        let action = Action::of(key, client, self.bet.is_being_typed());
        if let Some(podium) = self.podiums.front_mut()
            && client.question().is_none()
        {
            let was_shown = podium.shows(self.now);
            let is_current = podium.is_current(client.snapshot());
            match action {
                Action::Deal if podium.press_enter(pressed, self.now) && is_current => {
                    client.act(Intent::Rematch);
                }
                Action::EditBet
                    if key.letter().is_some_and(starts_amount) || key.letter() == Some('M') =>
                {
                    podium.note_typed_bet();
                    self.messages.complain(contest::NO_MORE_BETS, client.snapshot());
                }
                _ => {}
            }
            if !was_shown {
                podium.hold_off(self.now);
            }
            if action.commits() || matches!(action, Action::EditBet | Action::Watch) {
                return Ok(None);
            }
        }
        // Nobody plays on cards that they have not yet seen.
        if action.commits() && (has_unseen_cards || !self.was_seen(client.snapshot(), pressed)) {
            if !was_dealing {
                self.messages.tell(remarks::TOO_EARLY);
            }
            return Ok(None);
        }
        if !was_dealing {
            (self.hint, self.shows_invitation) = (None, false);
            self.messages.clear_answers();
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
            Action::Deal => {
                if let Some(bet) = self.read_bet(client) {
                    client.act(Intent::Command(Command::Bet(bet)));
                }
            }
            Action::Watch if snapshot.offer.max_bet.is_ok() || client.is_broke() => {
                if let Some(bet) = self.read_bet(client) {
                    client.ask_to_watch(bet);
                }
            }
            Action::Watch => client.ask_to_watch(client.journal().last_bet),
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
            Action::Talk => self.talk.draft = Some(TextField::default()),
            Action::EditBet => self.edit_bet(key, previous, client)?,
            Action::GoBack if snapshot.table.sharing.is_some() => client.ask_to_leave(),
            Action::GoBack if snapshot.table.is_a_visit() => client.act(Intent::Leave),
            Action::GoBack => return Ok(Some(Departure::ToMenu)),
            Action::Open(reference) => {
                return Ok(Some(Departure::ToPage(content(reference, client))));
            }
            Action::ShowInvitation if client.invitation().is_some() => self.shows_invitation = true,
            Action::ShowInvitation => self.messages.tell(company::NOT_HOSTING),
        }
        Ok(None)
    }

    /// A line that is refused stays, to be mended.
    fn edit_talk(&mut self, key: &Key, client: &mut Client) -> Result<(), UnusedKey> {
        let Some(draft) = &mut self.talk.draft else { return Ok(()) };
        self.messages.clear_answers();
        match (key, draft.text().parse::<Speech>()) {
            (Key::Confirm, Ok(speech)) => client.act(Intent::Say(speech)),
            (Key::Confirm, Err(reason)) if !draft.text().trim().is_empty() => {
                self.messages.tell(reason);
                return Ok(());
            }
            (Key::Confirm | Key::Back, _) => {}
            _ => return draft.press(key),
        }
        self.talk.draft = None;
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

    fn edit_bet(
        &mut self,
        key: &Key,
        previous: Option<char>,
        client: &Client,
    ) -> Result<(), UnusedKey> {
        let complaint = match self.bet.edit(key, previous, client) {
            Ok(()) => key.needs_shift(),
            Err(Unedited::NotForBets) => return Err(UnusedKey),
            Err(Unedited::TooLong) => Some("That is too long for a bet.".to_owned()),
            Err(Unedited::BadPaste) => {
                Some("The paste was ignored. Only a bet can be pasted.".to_owned())
            }
        };
        if let Some(complaint) = complaint {
            self.messages.complain(complaint, client.snapshot());
        }
        Ok(())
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
            Content::Chart(client.consult_book(), marked, client.index_plays())
        }
    }
}
