//! One evening, from the first guest to the last result.

use std::time::{Duration, Instant};

use super::judge::Judge;
use super::notes::{Notes, Situation};
use super::person::Person;
use super::plan::{Dice, Plan, Trouble, Venue};
use crate::host::protocol::Stage;
use crate::net::Invitation;
use crate::table::{Phase, Seed};
use crate::testing::world::{SILENCE, World};

/// Ample for seats to be given up, and for the last matches.
const LONGEST_CALM: Duration = Duration::from_secs(20 * 60);

/// With no lag, a whole table that has typed `watch 200` plays those rounds in no time.
const MOST_TURNS_AT_ONE_TIME: usize = 10_000;

pub struct Evening {
    surroundings: Surroundings,
    people: Vec<Person>,
    start: Instant,
    next_mishap: Instant,
}

/// All that a person lives among.
pub struct Surroundings {
    pub plan: Plan,
    pub dice: Dice,
    pub world: World,
    pub judge: Judge,
    pub act: Act,
    /// As the host has sent it to everyone.
    pub invitation: Option<Invitation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Trouble,
    /// Nothing goes wrong any more, and nothing new is begun until everyone who is coming has come.
    Reunion,
    /// Everyone plays, until the judge has seen this many games end.
    Finale(usize),
    /// All that is on its way arrives.
    Close,
}

impl Surroundings {
    /// Whether that trouble strikes now, which it does one time in so many.
    pub fn strikes(&mut self, trouble: Trouble, one_in: u32) -> bool {
        self.act == Act::Trouble && self.plan.has(trouble) && self.dice.one_in(one_in)
    }

    /// Whether people bet, or ask for a rematch. They always finish a match.
    pub fn is_for_playing(&self) -> bool {
        let is_under_way = self.judge.table().is_some_and(|table| {
            let has_bets = table.players.iter().any(|player| player.has_secret_bet);
            has_bets || table.stage() == Some(Stage::Running)
        });
        is_under_way || matches!(self.act, Act::Trouble | Act::Finale(_))
    }
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(Seed(seed));
        let plan = Plan::new(seed, &mut dice);
        let world = World::empty(plan.sharing, dice.seed());
        let start = world.now();
        let people = plan.people.iter().map(|&character| Person::new(character, start)).collect();
        let mut judge = Judge::new(&plan, start);
        judge.notes.tell(&plan);
        let surroundings =
            Surroundings { plan, dice, world, judge, act: Act::Trouble, invitation: None };
        Self { surroundings, people, start, next_mishap: start + Duration::from_secs(1) }
    }

    pub fn into_notes(self) -> Notes {
        self.surroundings.judge.notes
    }

    pub fn play(&mut self) {
        if self.surroundings.plan.venue == Venue::Shared {
            self.open_table();
        }
        let end = self.start + self.surroundings.plan.calm_after + LONGEST_CALM;
        let mut turns_at_this_time = 0;
        loop {
            let now = self.surroundings.world.now();
            self.take_turn(now);
            let loose_ends = self.loose_ends();
            if loose_ends.is_empty() || now >= end {
                return self.finish(&loose_ends);
            }
            let next = self.deadline().max(now);
            turns_at_this_time = if next == now { turns_at_this_time + 1 } else { 0 };
            assert!(turns_at_this_time < MOST_TURNS_AT_ONE_TIME, "time stands still");
            self.surroundings.world.network().now = next;
        }
    }

    fn open_table(&mut self) {
        let Surroundings { plan, dice, world, .. } = &mut self.surroundings;
        if plan.host().is_none() {
            world.open_table(plan.new_table(plan.rounds, dice));
        }
        world.network().encodes_everything = plan.has(Trouble::Encoding);
        if plan.has(Trouble::Lag) {
            world.network().longest_lag = dice.seconds(&[0.05, 0.3, 1.0]);
        }
    }

    fn take_turn(&mut self, now: Instant) {
        self.surroundings.judge.notes.time = now - self.start;
        if self.next_mishap <= now {
            self.next_mishap = now + self.surroundings.dice.up_to(Duration::from_secs(6));
            self.have_mishap(now);
        }
        self.surroundings.world.serve_opened_table();
        self.surroundings.world.run_host();
        for step in self.surroundings.world.steps.drain(..) {
            self.surroundings.judge.see(step, now);
        }
        let Surroundings { world, judge, .. } = &mut self.surroundings;
        if let Some((table, awaited, has_clock)) = world.published() {
            judge.check_waiting(table, awaited, has_clock, now);
        }
        judge.check_clock_on_show(world.clock_error);
        for person in &mut self.people {
            person.live(&mut self.surroundings);
            if let Some(parting) = self.surroundings.world.take_parting() {
                self.surroundings.judge.see_parting(parting, now);
            }
        }
        if let Some(act) = self.next_act(now) {
            self.surroundings.act = act;
            self.surroundings.judge.notes.tell(format!("-- {act:?} --"));
        }
    }

    fn next_act(&self, now: Instant) -> Option<Act> {
        let Surroundings { plan, judge, act, world, .. } = &self.surroundings;
        let is_host_back = plan.venue == Venue::Home || world.has_host();
        match *act {
            Act::Trouble if now >= self.start + plan.calm_after => Some(Act::Reunion),
            Act::Reunion if is_host_back && self.people.iter().all(Person::has_settled) => {
                Some(Act::Finale(judge.games_ended() + 1))
            }
            Act::Finale(games) if judge.games_ended() >= games => Some(Act::Close),
            _ => None,
        }
    }

    fn have_mishap(&mut self, now: Instant) {
        let around = &mut self.surroundings;
        if around.plan.venue == Venue::Home {
            return;
        }
        let victim = around.dice.pick(&around.plan.people).name;
        // A host who has a seat makes their own trouble, and is never cut off from their own machine.
        let is_unmanned = around.plan.host().is_none();
        if around.plan.host() == Some(victim) {
            return;
        }
        if is_unmanned && !around.world.has_host() {
            around.judge.notes.tell("The host reopens the table.");
            around.world.reopen_table();
            around.judge.note_pause(now);
        } else if is_unmanned && around.strikes(Trouble::HostKills, 8) {
            let is_in_round = around.judge.table().is_some_and(|table| table.phase != Phase::Bet);
            around.judge.notes.count(Situation::HostKilledInMidRound, is_in_round);
            around.judge.notes.tell("The host is killed.");
            around.judge.lose_host(now);
            around.world.kill_host();
            self.next_mishap = now + around.dice.seconds(&[0.1, 3.0, 20.0, 70.0]);
        } else if is_unmanned && around.strikes(Trouble::HostPauses, 8) {
            let length = around.dice.seconds(&[2.0, 8.0, 25.0]);
            around.judge.notes.tell(format!("The host pauses for {length:?}."));
            around.world.pause_host(length);
            around.judge.note_pause(now + length);
            self.next_mishap += length;
        } else if around.strikes(Trouble::Cuts, 3) {
            let length = around.dice.seconds(&[0.1, 0.1, 4.0, 20.0, 45.0, 80.0]);
            let doubt = around.dice.pick(&[Duration::ZERO, SILENCE]);
            around.judge.notes.tell(format!("{victim} is cut off for {length:?}."));
            around.world.network().cut(victim, length, doubt);
        } else if around.strikes(Trouble::Stalls, 2) {
            let length = around.dice.up_to(SILENCE);
            around.judge.notes.tell(format!("{victim}'s link stalls for {length:?}."));
            around.world.network().stall(victim, length);
        } else if around.strikes(Trouble::LongCut, 1) {
            let victim = around.plan.people[1].name;
            around.world.network().cut(victim, Duration::from_secs(55), Duration::ZERO);
            self.next_mishap = now + around.plan.calm_after;
        }
    }

    fn deadline(&self) -> Instant {
        let deadlines = self.people.iter().filter_map(Person::deadline);
        deadlines.chain(self.surroundings.world.deadline()).fold(self.next_mishap, Instant::min)
    }

    /// What keeps the evening from being over.
    fn loose_ends(&self) -> Vec<&'static str> {
        let around = &self.surroundings;
        match around.act {
            Act::Trouble | Act::Reunion => {
                vec!["Doors: whoever keeps trying gets a seat that nobody uses"]
            }
            Act::Close if !around.is_for_playing() => {
                let is_quiet = around.world.network().next_arrival().is_none();
                let traffic = (!is_quiet).then_some("The network falls quiet");
                self.people
                    .iter()
                    .filter_map(|it| it.loose_end(&around.judge))
                    .chain(traffic)
                    .collect()
            }
            Act::Finale(_) | Act::Close => vec!["Once the trouble stops, play comes to its end"],
        }
    }

    fn finish(&mut self, loose_ends: &[&'static str]) {
        let around = &mut self.surroundings;
        for rule in loose_ends {
            around
                .judge
                .notes
                .check(false, rule, || self.people.iter().map(Person::last_sight).collect());
        }
        if loose_ends.is_empty() {
            for person in &mut self.people {
                person.give_account(around);
            }
        }
    }
}
