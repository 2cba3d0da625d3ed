//! Keys that are pressed all at once, to see whether they do what the screen says and no more.

use std::time::Instant;

use super::Screen;
use crate::player::client::Fate;
use crate::table::notation::{Named, move_for_key};
use crate::testing::evenings::displays::{Deed, Display};
use crate::testing::evenings::notes::{Notes, Situation};
use crate::testing::evenings::plan::Dice;
use crate::ui::screen::tests::{Application, key, text};
use crate::ui::words::capitalized;

/// A tip, the keys that follow it, what must then show, and the way back. Half a bet comes first, so
/// that the others are tried while one is being typed.
const KEY_BAR: [(&str, &str, &str, &str); 7] = [
    ("Enter Bet", "⌫2", "2", ""),
    ("T Talk", "t", "Enter Send", "⎋"),
    ("Tab Standings", "\t", "Esc Back", "⎋"),
    ("?/F1 Help", "?", "Esc Back", "⎋"),
    ("X Give up", "x", "Yes, give it up", "n"),
    ("L Last hand", "l", "See who won", "\n"),
    ("↑↓ Change", "↑↓", "↑↓ Change", ""),
];

/// Each plays or changes the bet somewhere.
const STRAY_KEYS: [char; 20] = [
    'h', 'h', 's', 's', 'd', 'p', 'r', 'y', 'n', 'x', 'w', 'w', 'm', 'm', '5', '↑', '←', '⌫', '\n',
    '\n',
];

const WAYS_TO_A_PAGE: [&str; 6] = ["\t", "①", "l", "b", "⎋", ""];

pub enum Probe {
    KeyBar,
    StrayKeys(Vec<char>),
    /// After these keys, which open a page or a question.
    Talk(&'static str),
    CtrlC,
}

impl Probe {
    pub fn for_deed(deed: Deed, dice: &mut Dice) -> Option<Self> {
        match deed {
            Deed::Nonsense => Some(Self::KeyBar),
            Deed::Stray => Some(Self::StrayKeys((0..3).map(|_| dice.pick(&STRAY_KEYS)).collect())),
            Deed::TalkFromPage => Some(Self::Talk(dice.pick(&WAYS_TO_A_PAGE))),
            Deed::ThinkOfLeaving => Some(Self::CtrlC),
            _ => None,
        }
    }
}

impl Screen {
    pub(super) fn probe(&mut self, probe: Probe, now: Instant, notes: &mut Notes) {
        let is_shared = self.client().snapshot().table.sharing.is_some();
        let is_typing = self.window.app.text_field().is_some();
        match probe {
            Probe::KeyBar => self.try_the_key_bar(now, notes),
            Probe::StrayKeys(keys) => self.press_stray_keys(&keys, now, notes),
            Probe::Talk(way_in) if is_shared && !is_typing => self.talk_after(way_in, now, notes),
            Probe::Talk(_) => {}
            Probe::CtrlC => self.think_of_leaving(now, notes),
        }
        self.is_stale = true;
    }

    fn try_the_key_bar(&mut self, now: Instant, notes: &mut Notes) {
        for (tip, keys, effect, way_back) in KEY_BAR {
            if self.key_bar().contains(tip) {
                let shown = self.type_at_once(keys, now);
                let rule = "Keys: each one on the key bar does what it says";
                notes.check(shown.contains(effect), rule, || format!("{tip}\n{shown}"));
                self.type_at_once(way_back, now);
            }
        }
    }

    pub(super) fn press_stray_keys(&mut self, keys: &[char], now: Instant, notes: &mut Notes) {
        let was_watching = self.client().is_watching();
        for &symbol in keys {
            let key_bar = self.key_bar();
            if key_bar.contains("M Match") {
                self.type_at_once("1", now);
                return;
            }
            if symbol == 'y' && key_bar.contains("No, play on") {
                continue;
            }
            let bet = self.bet_in_field();
            let was_free = !self.client().awaits_reply();
            let could_be_played = move_for_key(symbol)
                .is_none_or(|choice| self.client().snapshot().offer.moves.contains(choice))
                && !key_bar.contains("Waiting for someone to join");
            self.type_at_once(&symbol.to_string(), now);

            let has_played = was_free && could_be_played && self.client().awaits_reply();
            let shows_bet = key_bar.contains("Bet  ") || key_bar.contains("Next bet  ");
            let is_fair = (!has_played || offers(&key_bar, symbol))
                && (bet == self.bet_in_field() || shows_bet);
            let rule = "Keys: one that is not offered changes no bet, hand or credits";
            notes.check(is_fair, rule, || format!("{symbol:?} at\n{key_bar}"));
            notes.count(Situation::StrayKeyAtTheCount, key_bar.contains("Count  "));

            // The judge must know who is playing, and what is staked, before any more is pressed.
            if was_watching || self.client().awaits_reply() {
                break;
            }
        }
        self.say_no(now);
    }

    fn say_no(&mut self, now: Instant) {
        if self.key_bar().contains("No, play on") {
            self.type_at_once("n", now);
        }
    }

    fn talk_after(&mut self, way_in: &str, now: Instant, notes: &mut Notes) {
        let was_free = !self.client().awaits_reply();
        let was_on_podium = self.key_bar().contains("L Last hand");
        let page = self.type_at_once(way_in, now);
        let bet = self.bet_in_field();
        let shown = self.type_at_once("thello", now);
        let has_played = was_free && self.client().awaits_reply();
        let is_in_field = shown.contains("hello") && shown.contains("Enter Send");
        let is_talk = is_in_field && !has_played && bet == self.bet_in_field();
        notes.check(is_talk, "Keys: T opens the talk on any page", || format!("{page}\n{shown}"));
        notes.count(Situation::TalkBegunFromAPage, page.contains("Esc Back"));
        self.type_at_once("⎋", now);
        self.say_no(now);
        if was_on_podium && page.contains("See who won") {
            self.type_at_once("\n", now);
        }
    }

    /// Ctrl-C, where that asks first.
    fn think_of_leaving(&mut self, now: Instant, notes: &mut Notes) {
        let client = self.client();
        if !client.snapshot().is_in_running_match() || client.fate() == Fate::IsKept {
            return;
        }
        notes.count(Situation::QuestionWhileWatching, client.is_watching());
        self.window.app.asks_before_quitting();
        let asked = text(&self.window.draw());
        let was_watching = self.client().is_watching();
        self.type_at_once("n", now);
        let is_answered = asked.contains("match")
            && asked.contains("No, play on")
            && self.client().question().is_none()
            && self.client().is_watching() == was_watching;
        notes.check(is_answered, "Keys: a question shows its keys, and they answer it", || asked);
    }

    fn key_bar(&mut self) -> String {
        // A note may cover some of it.
        self.window.note = None;
        let screen = text(&self.window.draw());
        screen.lines().skip(self.window.size.height - 2).collect::<Vec<_>>().join("\n")
    }

    fn bet_in_field(&self) -> Option<String> {
        self.window.app.table.bet_in_field(self.client())
    }

    fn type_at_once(&mut self, keys: &str, now: Instant) -> String {
        self.unseen.clear();
        keys.chars().for_each(|it| self.window.press(&key(it), now));
        text(&self.window.draw())
    }
}

fn offers(key_bar: &str, symbol: char) -> bool {
    let letter = symbol.to_ascii_uppercase();
    match move_for_key(symbol) {
        Some(choice) => key_bar.contains(&format!("{letter} {}", capitalized(choice.name()))),
        None if symbol == '\n' => ["Enter Deal", "Enter Bet", "Enter Start", "Enter Go on"]
            .iter()
            .any(|it| key_bar.contains(it)),
        None => false,
    }
}
