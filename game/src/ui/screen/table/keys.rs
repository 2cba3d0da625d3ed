//! What each key means at the table, in each mode. A key that a mode does not list does nothing.

use super::bet_field::Typing;
use super::mode::Mode;
use crate::host::protocol::{Rejection, Snapshot};
use crate::player::client::{Intent, Question};
use crate::table::Command;
use crate::table::notation::move_for_key;
use crate::ui::input::starts_amount;
use crate::ui::screen::key::Key;
use crate::ui::screen::scenes::Content;

pub enum Action {
    Intend(Intent),
    Ask(Question),
    /// Bets what the field holds.
    Deal,
    Watch,
    /// Enter, in answer to the coach.
    TellCount,
    EditCount,
    EditBet,
    GoBack,
    Open(Content),
    OpenChart,
    OpenFriends,
    ShowInvitation,
    Talk,
    EditTalk,
    CallAgain,
    ShowPodium,
    ShowLastHand,
    /// Enter, on the podium.
    Rematch,
    /// The start of a bet, when the match is over.
    RefuseBet,
    /// Says why a key that plays at other times does not play now.
    Explain(Rejection),
    /// Ends whatever is moving, as every key does, and no more.
    Skip,
}

/// What some keys mean. For any other it is `None`.
type Keys = fn(&Key, &Snapshot) -> Option<Action>;

impl Action {
    pub fn of(key: &Key, mode: Mode, snapshot: &Snapshot) -> Option<Self> {
        let keys: &[Keys] = match mode {
            // Any other key may have been meant for the table.
            Mode::Closed => &[escape, friends, any_to_skip],
            Mode::Unanswered => &[escape, friends, call_again, any_to_skip],
            Mode::Talk => &[any_as_talk],
            Mode::YesOrNo(_) => &[talk, answers],
            Mode::CloseOrKeep => &[talk, answers, keep],
            Mode::Watching => &[talk, any_to_stop_watching],
            Mode::Dealing => &[talk, hint_to_skip, pages, any_to_skip],
            Mode::Finishing(Typing::Idle) => &[talk, bet_field, pages, any_to_skip],
            Mode::Finishing(Typing::Midway) => &[talk, amount, bet_field, pages, any_to_skip],
            Mode::Count(_) => &[talk, count, pages],
            Mode::LastHand => &[talk, last_hand, late_bet, pages],
            Mode::Podium => &[talk, podium, late_bet, pages],
            Mode::WaitingRoom => &[talk, start, pages],
            Mode::Out => &[talk, pages, untimely],
            Mode::Moves => &[talk, moves, seat, pages, untimely],
            Mode::Broke => &[talk, start_again, pages, untimely],
            Mode::Bet(Typing::Idle) => &[talk, deal, bet_field, seat, pages, untimely],
            Mode::Bet(Typing::Midway) => &[talk, deal, amount, bet_field, seat, pages],
            Mode::NextBet(Typing::Idle) => &[talk, bet_field, seat, pages, untimely],
            Mode::NextBet(Typing::Midway) => &[talk, amount, bet_field, seat, pages, untimely],
            Mode::BetIsDown => &[talk, seat, pages, untimely],
        };
        keys.iter().find_map(|meaning| meaning(key, snapshot))
    }

    /// Whether it puts credits or a hand at stake.
    pub fn commits(&self) -> bool {
        matches!(self, Self::Deal | Self::TellCount | Self::Intend(Intent::Command(_)))
    }
}

fn escape(key: &Key, _: &Snapshot) -> Option<Action> {
    (*key == Key::Back).then_some(Action::GoBack)
}

fn friends(key: &Key, _: &Snapshot) -> Option<Action> {
    (key.letter() == Some('F')).then_some(Action::OpenFriends)
}

fn call_again(key: &Key, _: &Snapshot) -> Option<Action> {
    (*key == Key::Confirm).then_some(Action::CallAgain)
}

fn any_to_skip(_: &Key, _: &Snapshot) -> Option<Action> {
    Some(Action::Skip)
}

fn any_as_talk(_: &Key, _: &Snapshot) -> Option<Action> {
    Some(Action::EditTalk)
}

fn any_to_stop_watching(_: &Key, _: &Snapshot) -> Option<Action> {
    Some(Action::Intend(Intent::StopWatching))
}

/// It is meant for the hand that is coming, and not for the help.
fn hint_to_skip(key: &Key, _: &Snapshot) -> Option<Action> {
    (key.letter() == Some('?')).then_some(Action::Skip)
}

fn talk(key: &Key, snapshot: &Snapshot) -> Option<Action> {
    (key.letter() == Some('T') && snapshot.table.sharing.is_some()).then_some(Action::Talk)
}

/// Enter is no, since it may come in the rhythm of play.
fn answers(key: &Key, _: &Snapshot) -> Option<Action> {
    let is_yes = key.letter() == Some('Y');
    let is_no = key.letter() == Some('N') || *key == Key::Confirm || key.goes_back();
    (is_yes || is_no).then_some(Action::Intend(Intent::Confirm(is_yes)))
}

fn keep(key: &Key, _: &Snapshot) -> Option<Action> {
    (key.letter() == Some('K')).then_some(Action::Intend(Intent::KeepTable))
}

fn count(key: &Key, _: &Snapshot) -> Option<Action> {
    match (key, key.letter()) {
        (Key::Confirm, _) => Some(Action::TellCount),
        (Key::Erase, _) | (_, Some('0'..='9' | '+' | '-')) => Some(Action::EditCount),
        _ => None,
    }
}

fn last_hand(key: &Key, _: &Snapshot) -> Option<Action> {
    (*key == Key::Confirm).then_some(Action::ShowPodium)
}

fn podium(key: &Key, _: &Snapshot) -> Option<Action> {
    match (key, key.letter()) {
        (Key::Confirm, _) => Some(Action::Rematch),
        (_, Some('L')) => Some(Action::ShowLastHand),
        _ => None,
    }
}

fn late_bet(key: &Key, _: &Snapshot) -> Option<Action> {
    key.letter().filter(|&letter| starts_amount(letter) || letter == 'M').map(|_| Action::RefuseBet)
}

fn start(key: &Key, _: &Snapshot) -> Option<Action> {
    (*key == Key::Confirm).then_some(Action::Intend(Intent::Begin))
}

/// The table refuses a move that it has not offered, and says why.
fn moves(key: &Key, _: &Snapshot) -> Option<Action> {
    let intent = match key.letter()? {
        '?' => Intent::Hint,
        letter => Intent::Command(Command::Play(move_for_key(letter)?)),
    };
    Some(Action::Intend(intent))
}

fn start_again(key: &Key, _: &Snapshot) -> Option<Action> {
    match (key, key.letter()) {
        (Key::Confirm, _) => Some(Action::Intend(Intent::Command(Command::Reset))),
        (_, Some('X')) => Some(Action::Ask(Question::Reset)),
        _ => None,
    }
}

fn deal(key: &Key, _: &Snapshot) -> Option<Action> {
    (*key == Key::Confirm).then_some(Action::Deal)
}

/// `A` goes on with `max`, `half` or `all`.
fn bet_field(key: &Key, _: &Snapshot) -> Option<Action> {
    let is_for_bet = match key.letter() {
        Some(letter) => starts_amount(letter) || matches!(letter, 'M' | 'A'),
        None => {
            matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Erase | Key::Paste(_))
        }
    };
    is_for_bet.then_some(Action::EditBet)
}

/// Letters go into an amount that is being typed, so that "1e3" cannot turn into 13.
fn amount(key: &Key, _: &Snapshot) -> Option<Action> {
    key.letter().filter(|letter| !matches!(letter, 'W' | '?' | 'Q')).map(|_| Action::EditBet)
}

/// Each of these asks first.
fn seat(key: &Key, _: &Snapshot) -> Option<Action> {
    match key.letter()? {
        'X' => Some(Action::Intend(Intent::Command(Command::Reset))),
        'W' => Some(Action::Watch),
        _ => None,
    }
}

fn pages(key: &Key, _: &Snapshot) -> Option<Action> {
    if key.goes_back() {
        return Some(Action::GoBack);
    }
    if key.asks_for_help() {
        return Some(Action::Open(Content::Help));
    }
    match (key, key.letter()) {
        (Key::Tab, _) => Some(Action::Open(Content::Statistics)),
        (_, Some('B')) => Some(Action::OpenChart),
        (_, Some('L')) => Some(Action::Open(Content::History)),
        (_, Some('C')) => Some(Action::Intend(Intent::ToggleGrading)),
        (_, Some('K')) => Some(Action::Intend(Intent::ToggleCount)),
        (_, Some('V')) => Some(Action::ShowInvitation),
        _ => None,
    }
}

fn untimely(key: &Key, snapshot: &Snapshot) -> Option<Action> {
    if *key == Key::Confirm {
        return snapshot.offer.max_bet.err().map(Action::Explain);
    }
    move_for_key(key.letter()?)?;
    Some(Action::Explain(snapshot.why_no_decision()))
}
