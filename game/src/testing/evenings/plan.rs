//! What a seed makes of an evening, before anything has happened.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::host::protocol::{ClockSeconds, MatchRounds, Scoreboard, Sharing};
use crate::host::{Contest, Host};
use crate::player::choice::Preset;
use crate::table::{Computers, Credits, Rules, Seed, Setup, Shoe};
use crate::testing::with_decks;
use crate::testing::world::Caller;

const NAMES: [Caller; 4] = ["Ana", "Al “Ace” Zoë", "Bo", "Cy"];

/// They come once the trouble is over, so that a table which everyone has left is tried again.
const LAST_COMERS: [Caller; 2] = ["Yan", "Zed"];

/// One evening in so many is a [marathon](Plan::marathon).
const MARATHONS: u64 = 200;

/// At an open table, so that people go broke.
const FEW_CREDITS: Credits = Credits::whole(10);

pub struct Dice(Xoshiro256PlusPlus);

pub struct Plan {
    pub venue: Venue,
    pub setup: Setup,
    /// `None` for an open table.
    pub rounds: Option<MatchRounds>,
    pub credits: Credits,
    pub sharing: Sharing,
    /// All at once would hide faults, so each evening has only some.
    pub troubles: Vec<Trouble>,
    pub calm_after: Duration,
    pub people: Vec<Character>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Home,
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Lag,
    Encoding,
    Stalls,
    Cuts,
    HostPauses,
    HostKills,
    Dithering,
    TypingAhead,
    Fidgeting,
    Watching,
    Quitting,
    ClosedWindows,
    /// For a moment, a host cannot save the table, or a guest the keys.
    JammedDisks,
    /// The second person is cut off for nearly as long as a link keeps trying.
    LongCut,
}

#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub name: Caller,
    pub display: DisplayKind,
    pub is_host: bool,
    /// Bets the most and hits too long, and so goes out.
    pub is_reckless: bool,
    pub usual_bets: &'static [u64],
    /// Has the coach ask for the count.
    pub counts_cards: bool,
    pub comes_after: Duration,
    pub longest_thought: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplayKind {
    Screen,
    StillScreen,
    Plain,
    Json,
}

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(seed.generator())
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.0.random_ratio(1, times)
    }

    pub fn between(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(..choices.len())]
    }

    pub fn up_to(&mut self, most: Duration) -> Duration {
        Duration::from_millis(self.0.random_range(1..=most.as_millis() as u64))
    }

    pub fn seconds(&mut self, choices: &[f64]) -> Duration {
        Duration::from_secs_f64(self.pick(choices))
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.random())
    }
}

impl Trouble {
    const USUAL: [Self; 13] = [
        Self::Lag,
        Self::Encoding,
        Self::Stalls,
        Self::Cuts,
        Self::HostPauses,
        Self::HostKills,
        Self::Dithering,
        Self::TypingAhead,
        Self::Fidgeting,
        Self::Watching,
        Self::Quitting,
        Self::ClosedWindows,
        Self::JammedDisks,
    ];

    /// An evening has it one time in so many.
    fn rarity(self) -> u32 {
        match self {
            Self::Cuts | Self::Fidgeting | Self::Quitting | Self::ClosedWindows => 2,
            Self::Encoding => 20,
            _ => 3,
        }
    }
}

impl Plan {
    pub fn new(seed: u64, dice: &mut Dice) -> Self {
        if seed % MARATHONS == 1 {
            return Self::marathon(dice);
        }
        let venue = if dice.one_in(6) { Venue::Home } else { Venue::Shared };
        let rules =
            dice.pick(&[Rules::default(), with_decks(6), with_decks(6), Preset::European.rules()]);
        let rounds = (!dice.one_in(5)).then(|| MatchRounds::of(dice.pick(&[1, 1, 2, 3, 4, 6])));
        let least_computers = usize::from(venue == Venue::Home && rounds.is_some());
        let computers = dice.between(least_computers..=2.min(rules.seat_count() - 1));
        let clock = ClockSeconds::of(dice.pick(&[3, 8, 30]));
        let mut plan = Self {
            venue,
            setup: Setup { rules, computers: Computers::of(computers) },
            rounds,
            credits: if rounds.is_none() && dice.one_in(2) {
                FEW_CREDITS
            } else {
                Scoreboard::CREDITS
            },
            sharing: Sharing { clock, is_arranged: dice.one_in(8), waiting_room: None },
            troubles: Trouble::USUAL.into_iter().filter(|it| dice.one_in(it.rarity())).collect(),
            calm_after: dice.seconds(&[30.0, 60.0, 90.0]),
            people: Vec::new(),
        };
        plan.invite(dice);
        plan
    }

    fn invite(&mut self, dice: &mut Dice) {
        if self.venue == Venue::Home {
            return self.people.push(Character::new("You", dice));
        }
        for name in &NAMES[..dice.between(1..=NAMES.len())] {
            let mut character = Character::new(name, dice);
            character.is_host =
                self.people.is_empty() && character.display != DisplayKind::Json && dice.one_in(2);
            self.sharing.is_arranged &= !character.is_host;
            if !character.is_host && dice.one_in(3) {
                character.comes_after = dice.up_to(self.calm_after);
            }
            self.people.push(character);
        }
        let wanted = if self.setup.computers == Computers::LEAST { 2 } else { 1 };
        for name in &LAST_COMERS[..wanted] {
            self.people
                .push(Character { comes_after: self.calm_after, ..Character::new(name, dice) });
        }
    }

    /// At a full table, a quick program plays over a hundred rounds that a person misses.
    fn marathon(dice: &mut Dice) -> Self {
        let quick = |character, display| Character {
            display,
            is_reckless: false,
            usual_bets: &[10],
            longest_thought: Duration::from_millis(120),
            ..character
        };
        Self {
            venue: Venue::Shared,
            setup: Setup { rules: with_decks(6), computers: Computers::of(5) },
            rounds: Some(MatchRounds::of(140)),
            credits: Scoreboard::CREDITS,
            sharing: Sharing {
                clock: Sharing::USUAL_CLOCK,
                is_arranged: false,
                waiting_room: None,
            },
            troubles: vec![Trouble::LongCut],
            calm_after: Duration::from_secs(58),
            people: vec![
                quick(Character::new("Ana", dice), DisplayKind::Json),
                quick(Character::new("Bo", dice), DisplayKind::Plain),
            ],
        }
    }

    /// Who opens the table from the menu, and sits at it. With nobody, it runs by itself.
    pub fn host(&self) -> Option<Caller> {
        self.people.iter().find(|person| person.is_host).map(|host| host.name)
    }

    /// With a match of so many rounds, or else an open one.
    pub fn new_table(&self, rounds: Option<MatchRounds>, dice: &mut Dice) -> Host {
        let shoe = Shoe::new(self.setup.rules.decks, dice.seed(), &[]);
        let Some(rounds) = rounds else { return Host::new(self.setup, shoe, self.credits) };
        Host::new(self.setup, shoe, Scoreboard::CREDITS)
            .with_match(Contest::new(rounds, dice.seed()))
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        self.troubles.contains(&trouble)
    }

    pub fn clock(&self) -> Duration {
        Duration::from_secs(self.sharing.clock.get() as u64)
    }
}

impl Character {
    fn new(name: Caller, dice: &mut Dice) -> Self {
        use DisplayKind::*;
        Self {
            name,
            display: dice.pick(&[Screen, StillScreen, Plain, Plain, Json, Json]),
            is_host: false,
            is_reckless: dice.one_in(2),
            usual_bets: &[10, 10, 25, 200],
            counts_cards: dice.one_in(2),
            comes_after: Duration::ZERO,
            longest_thought: dice.seconds(&[2.0, 4.0]),
        }
    }
}

impl Display for Plan {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { venue, setup, sharing, troubles, .. } = self;
        let game = self.rounds.map_or("an open table".to_owned(), |it| format!("a match of {it}"));
        write!(f, "{venue:?}: {game}, {} seats, ", setup.rules.seat_count())?;
        write!(f, "{} computers, a clock of {}. {troubles:?}.", setup.computers, sharing.clock)?;
        write!(f, " The host is {:?}.", self.host())?;
        self.people.iter().try_for_each(|it| write!(f, " {} uses {:?}.", it.name, it.display))
    }
}
