//! Keeps out the key presses that nobody meant: the repeats of a held key, and the pieces of an
//! arrow that a slow link has split into Esc, `[` and `D`. Time is handed to it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::ui::screen::key::Key;

/// A held key starts to repeat within this time,
const FIRST_REPEAT: Duration = Duration::from_millis(1000);
/// and then repeats faster than this, which is faster than anyone presses.
const NEXT_REPEAT: Duration = Duration::from_millis(110);

/// How long Esc waits to see whether it starts a sequence.
const ESCAPE_WAIT: Duration = Duration::from_millis(60);
/// The rest of a sequence may be this late. Its Esc has gone through by then.
const LATEST_PIECE: Duration = Duration::from_millis(2000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Ignored,
    Counted,
}

pub struct KeyFilter {
    pub repeats: Repeats,
    last: Option<(Key, Instant)>,
    state: State,
    /// Each with the time of its press.
    passed: VecDeque<(Key, Instant)>,
}

enum State {
    Open,
    /// The key passes at `until`, unless what comes first shows that it was no real press.
    Doubting {
        key: Key,
        pressed: Instant,
        until: Instant,
    },
    /// The last key is being held down.
    Held,
    InSequence,
}

impl KeyFilter {
    pub fn new(repeats: Repeats) -> Self {
        Self { repeats, last: None, state: State::Open, passed: VecDeque::new() }
    }

    pub fn put(&mut self, key: Key, now: Instant) {
        self.release_by(now);
        let last = self.last.replace((key.clone(), now));
        let follows = |earlier: &Key, gap: Duration| {
            last.as_ref().is_some_and(|(last, time)| last == earlier && now - *time < gap)
        };
        let is_recent = last.as_ref().is_some_and(|(_, time)| now - *time < LATEST_PIECE);
        let may_be_held = self.repeats == Repeats::Ignored && !is_for_editing(&key);

        self.state = match (std::mem::replace(&mut self.state, State::Open), &key) {
            (_, Key::Symbol('[' | 'O')) if follows(&Key::Back, LATEST_PIECE) => State::InSequence,
            (State::InSequence, Key::Symbol('0'..='?' | '[')) if is_recent => State::InSequence,
            (State::InSequence, Key::Symbol(_)) if is_recent => State::Open,
            (State::Held | State::Doubting { .. }, _)
                if may_be_held && follows(&key, NEXT_REPEAT) =>
            {
                State::Held
            }
            (earlier, _) => {
                if let State::Doubting { key, pressed, .. } = earlier {
                    self.passed.push_back((key, pressed));
                }
                if may_be_held && follows(&key, FIRST_REPEAT) {
                    State::Doubting { key, pressed: now, until: now + NEXT_REPEAT }
                } else if key == Key::Back {
                    State::Doubting { key, pressed: now, until: now + ESCAPE_WAIT }
                } else {
                    self.passed.push_back((key, now));
                    State::Open
                }
            }
        };
    }

    pub fn take(&mut self, now: Instant) -> Option<(Key, Instant)> {
        self.release_by(now);
        self.passed.pop_front()
    }

    /// When a key in doubt will pass.
    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            State::Doubting { until, .. } => Some(until),
            State::Open | State::Held | State::InSequence => None,
        }
    }

    fn release_by(&mut self, now: Instant) {
        if let State::Doubting { key, pressed, until } = &self.state
            && *until <= now
        {
            self.passed.push_back((key.clone(), *pressed));
            self.state = State::Open;
        }
    }
}

/// These may repeat: they commit the player to nothing.
fn is_for_editing(key: &Key) -> bool {
    matches!(
        key,
        Key::Up | Key::Down | Key::Left | Key::Right | Key::Erase | Key::PageUp | Key::PageDown
    ) || key.letter().is_some_and(|it| it.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What passes of keys that come at these milliseconds. `⎋` is Esc.
    fn passed(repeats: Repeats, presses: impl IntoIterator<Item = (char, u64)>) -> String {
        let mut filter = KeyFilter::new(repeats);
        let start = Instant::now();
        for (symbol, time) in presses {
            let key = if symbol == '⎋' { Key::Back } else { Key::Symbol(symbol) };
            filter.put(key, start + Duration::from_millis(time));
        }
        let keys = std::iter::from_fn(|| filter.take(start + Duration::from_secs(60)));
        keys.map(|(key, _)| key.letter().unwrap_or('⎋')).collect()
    }

    fn held(symbol: char, pause: u64, gap: u64) -> impl Iterator<Item = (char, u64)> {
        [0].into_iter().chain((0..20).map(move |n| pause + n * gap)).map(move |time| (symbol, time))
    }

    #[test]
    fn a_held_key_passes_once_at_any_usual_rate() {
        for (pause, gap) in [(250, 30), (500, 33), (660, 40), (500, 83)] {
            assert_eq!(passed(Repeats::Ignored, held('h', pause, gap)), "H");
        }
    }

    #[test]
    fn real_presses_all_pass_in_their_order() {
        assert_eq!(
            passed(Repeats::Ignored, [('h', 0), ('h', 150), ('h', 300), ('s', 310)]),
            "HHHS"
        );
        assert_eq!(passed(Repeats::Ignored, held('h', 250, 30).chain([('h', 1100)])), "HH");
    }

    #[test]
    fn a_key_that_was_held_back_keeps_the_time_of_its_press() {
        let mut filter = KeyFilter::new(Repeats::Ignored);
        let start = Instant::now();
        let times = [start, start + Duration::from_millis(150)];
        times.into_iter().for_each(|time| filter.put(Key::Symbol('h'), time));
        let later = start + Duration::from_secs(1);
        assert_eq!([(); 2].map(|()| filter.take(later).unwrap().1), times);
    }

    #[test]
    fn digits_repeat_and_so_does_every_key_if_asked() {
        assert_eq!(passed(Repeats::Ignored, held('0', 30, 30)).len(), 21);
        assert_eq!(passed(Repeats::Counted, held('h', 250, 30)).len(), 21);
    }

    #[test]
    fn the_pieces_of_a_split_sequence_never_pass() {
        for repeats in [Repeats::Ignored, Repeats::Counted] {
            for tail in ["[D", "OD", "[1;5D", "[15~"] {
                let split = |gap| [('⎋', 0)].into_iter().chain(tail.chars().map(move |c| (c, gap)));
                assert_eq!(passed(repeats, split(20).chain([('s', 900)])), "S");
                assert_eq!(passed(repeats, split(400)), "⎋");
            }
            assert_eq!(passed(repeats, [('⎋', 0), ('1', 10), ('d', 20)]), "⎋1D");
        }
    }
}
