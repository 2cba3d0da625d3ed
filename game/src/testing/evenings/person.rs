//! Someone who behaves as people do.

use std::time::{Duration, Instant};

use super::displays::{self, Deed, Demand, Display};
use super::evening::{Act, Surroundings};
use super::friends;
use super::home::{self, Happening, Overheard};
use super::judge::Judge;
use super::notes::Situation;
use super::plan::{Character, DisplayKind, Trouble, Venue};
use crate::host::protocol::{
    Audience, Farewell, JoinRequest, PlayedBy, PublicTable, SeatKey, Stage, WaitingRoom,
};
use crate::net::{Joining, Lobby};
use crate::player::client::{Client, Disconnection, LinkState, Visitor};
use crate::player::profile::Profile;
use crate::store::{Kind, SideFiles};
use crate::table::{Move, Moves};
use crate::testing::Disk;

const BETWEEN_TRIES: Duration = Duration::from_secs(20);
const LONGER_THAN_A_SEAT_IS_KEPT: Duration = Duration::from_secs(330);

pub struct Person {
    character: Character,
    disk: Disk,
    files: SideFiles,
    key: SeatKey,
    /// Of the game that they have running, if it has been to the Friends page.
    lobby: Option<Lobby>,
    whereabouts: Whereabouts,
    next_whim: Instant,
    overheard: Overheard,
    /// How the table at home was left.
    left_behind: Option<PublicTable>,
}

enum Whereabouts {
    Away,
    /// Every seat is in use, so there is no more to hope for.
    TurnedAway,
    GoneForGood,
    Calling(Box<Joining>),
    Seated(Box<dyn Display>),
}

impl Person {
    pub fn new(character: Character, start: Instant) -> Self {
        let disk = Disk::default();
        Self {
            character,
            files: SideFiles::at(disk.folder()),
            disk,
            key: SeatKey::random(),
            lobby: None,
            whereabouts: Whereabouts::Away,
            next_whim: start + character.comes_after,
            overheard: Overheard::default(),
            left_behind: None,
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        match &self.whereabouts {
            Whereabouts::Away => Some(self.next_whim),
            Whereabouts::Seated(display) => {
                display.deadline().into_iter().chain([self.next_whim]).min()
            }
            _ => None,
        }
    }

    pub fn has_settled(&self) -> bool {
        match &self.whereabouts {
            Whereabouts::Away | Whereabouts::Calling(_) => false,
            Whereabouts::TurnedAway | Whereabouts::GoneForGood => true,
            Whereabouts::Seated(display) => *display.client().connection() == LinkState::Up,
        }
    }

    pub fn live(&mut self, around: &mut Surroundings) {
        let now = around.world.now();
        if let Whereabouts::Calling(joining) = &mut self.whereabouts {
            match joining.poll(now) {
                Some(Ok(client)) => self.sit_down(client, around),
                Some(Err(reason)) => self.lose_seat(&reason, around),
                None => {}
            }
        }
        self.run_display(around);
        if self.next_whim > now {
            return;
        }
        self.next_whim = now + around.dice.up_to(self.character.longest_thought);
        self.disk.mend();
        if self.character.is_host {
            around.world.catch_up_on_saving();
        }
        match self.whereabouts {
            Whereabouts::Away => self.come(around),
            Whereabouts::Seated(_) => self.follow_whim(around),
            _ => {}
        }
    }

    fn come(&mut self, around: &mut Surroundings) {
        let Character { name, display, is_host, .. } = self.character;
        around.judge.note_call(name);
        let audience = match display {
            DisplayKind::Screen => Audience::Viewer,
            DisplayKind::StillScreen | DisplayKind::Plain => Audience::Reader,
            DisplayKind::Json => Audience::Program,
        };
        if around.plan.venue == Venue::Home {
            // A program has no data folder at home.
            let files =
                if display == DisplayKind::Json { SideFiles::none() } else { self.files.clone() };
            let visitor = Visitor::new(files, audience);
            let client = home::sit_down(&around.plan, visitor, &mut around.dice, &self.overheard);
            let left_behind = self.left_behind.take().filter(|_| display != DisplayKind::Json);
            around.judge.see_home(left_behind, &client.snapshot().table);
            return self.sit_down(client, around);
        }

        if around.plan.host().is_some() {
            if around.strikes(Trouble::JammedDisks, 2) {
                around.judge.notes.tell(format!("{name}'s keys cannot be saved."));
                self.disk.jam(Kind::Keys);
            }
            let visitor = Visitor::new(self.files.clone(), audience);
            let new_lobby = || Lobby::new(around.world.seen_from(name), self.files.clone());
            let lobby = self.lobby.get_or_insert_with(new_lobby);
            let joining = if is_host {
                Some(friends::host(self.character, lobby, visitor, around))
            } else {
                friends::join(self.character, lobby, visitor, around)
            };
            self.whereabouts =
                joining.map(Box::new).map_or(Whereabouts::Away, Whereabouts::Calling);
            return;
        }

        let is_held =
            around.judge.holds_seat_for(name) && !around.world.network().has_call_from(name);
        let has_default_name = is_held && around.dice.one_in(2);
        let typed = if has_default_name { "login" } else { name };
        around.judge.notes.tell(format!("{name} calls, as {typed}."));
        around.judge.notes.count(Situation::SeatFoundByKeyAlone, has_default_name);
        let request = JoinRequest::new(typed.parse().unwrap(), self.key, audience);
        let request = JoinRequest { has_default_name, ..request };
        let joining = around.world.call(name, request, Visitor::new(self.files.clone(), audience));
        self.whereabouts = Whereabouts::Calling(Box::new(joining));
    }

    fn sit_down(&mut self, client: Client, around: &mut Surroundings) {
        let name = self.character.name;
        let given = client.snapshot().own().name.to_string();
        around.judge.notes.check(
            given == name,
            "Doors: the key alone finds a seat that is held",
            || given.clone(),
        );
        let is_guest = self.lobby.is_some() && !self.character.is_host;
        let has_rejoined = is_guest
            && self.character.display != DisplayKind::Json
            && around.judge.has_sat_down(name);
        around.judge.notes.count(Situation::BackByRejoin, has_rejoined);
        // Their keys may by now be just as the file has them.
        if around.judge.has_sat_down(name) {
            self.disk.forget_refusals();
        }
        friends::pass_on_invitation(&client, around);
        around.judge.note_sitting(name, self.character.display);
        let display = displays::open(self.character, client, &mut around.dice, around.world.now());
        self.whereabouts = Whereabouts::Seated(display);
    }

    fn lose_seat(&mut self, reason: &Disconnection, around: &mut Surroundings) {
        let now = around.world.now();
        let is_full = *reason == Disconnection::Told(Farewell::TableFull);
        let is_true =
            |&farewell: &Farewell| around.judge.has_table_done(farewell, self.character.name);
        let is_fair = is_full
            || matches!(reason, Disconnection::Told(farewell) if is_true(farewell))
            || *reason == Disconnection::NoAnswer;
        around.judge.notes.tell(format!("{} is told: {reason}", self.character.name));
        around.judge.notes.check(is_fair, "Doors: nobody is thrown out", String::new);
        around.judge.notes.count(Situation::TableFull, is_full);
        let is_hopeless =
            is_full && around.act != Act::Trouble && around.judge.is_every_seat_in_use();
        self.whereabouts = if is_hopeless { Whereabouts::TurnedAway } else { Whereabouts::Away };
        self.next_whim = now + around.dice.up_to(BETWEEN_TRIES);
    }

    fn run_display(&mut self, around: &mut Surroundings) {
        let Whereabouts::Seated(display) = &mut self.whereabouts else { return };
        let now = around.world.now();
        let is_running = display.run(now, &mut around.judge.notes);
        for happening in self.overheard.take() {
            match happening {
                Happening::Step(step) => around.judge.see(*step, now),
                Happening::GivingUp => around.judge.see_giving_up(self.character.name),
            }
        }
        display.read(now, &mut around.judge);
        if let Some(kind) = self.disk.refused_save() {
            display.check_that_it_warns(kind, &mut around.judge.notes);
        }
        if is_running {
            return;
        }
        display.client_mut().end_sitting();
        self.disk.mend();
        if self.character.display != DisplayKind::Json {
            around.judge.note_parting_summary(self.character.name);
        }
        match display.client().connection().to_owned() {
            LinkState::Ended(reason) => self.lose_seat(&reason, around),
            _ => self.go_away(around),
        }
    }

    fn go_away(&mut self, around: &mut Surroundings) {
        let is_home = around.plan.venue == Venue::Home;
        if let Whereabouts::Seated(display) = &self.whereabouts {
            self.left_behind = Some(display.client().snapshot().table.clone());
        }
        let is_for_good = !is_home && !self.character.is_host && around.dice.one_in(4);
        self.whereabouts = if is_for_good { Whereabouts::GoneForGood } else { Whereabouts::Away };
        let absences: &[f64] = if is_home {
            &[1.0]
        } else if self.character.is_host {
            &[0.1, 3.0, 3.0, 70.0]
        } else {
            &[0.1, 0.1, 5.0, 5.0, 40.0, 330.0]
        };
        self.next_whim = around.world.now() + around.dice.seconds(absences);
    }

    fn follow_whim(&mut self, around: &mut Surroundings) {
        let Character { name, is_host, is_reckless, usual_bets, .. } = self.character;
        let Whereabouts::Seated(display) = &mut self.whereabouts else { return };
        let now = around.world.now();
        let demand = display.demand(now, &mut around.judge);
        if around.strikes(Trouble::ClosedWindows, 20) {
            self.lobby = None;
            around.judge.notes.tell(format!("{name} closes the window."));
            if around.dice.one_in(2) {
                display.client_mut().end_sitting();
            }
            return self.go_away(around);
        }
        if is_host && around.strikes(Trouble::Quitting, 30) {
            self.lobby = None;
            around.judge.see_interruption();
            display.press_ctrl_c_twice(now);
            display.client_mut().end_sitting();
            return self.go_away(around);
        }
        if is_host && around.strikes(Trouble::JammedDisks, 4) {
            around.judge.notes.tell(format!("{name}'s table cannot be saved."));
            around.world.saves_each_change = true;
            return self.disk.jam(Kind::SharedTable);
        }
        if around.strikes(Trouble::Dithering, 10) {
            around.judge.notes.tell(format!("{name} dithers."));
            self.next_whim += around.dice.up_to(3 * around.plan.clock());
            return;
        }
        let is_free = !display.client().awaits_reply() && !display.client().is_watching();
        let deed = match demand {
            _ if display.has_keys_on_the_way() => return,
            _ if around.strikes(Trouble::Quitting, 25) => Deed::Quit,
            _ if is_host && around.strikes(Trouble::Quitting, 12) => Deed::Keep,
            _ if display.client().can_give_up() && around.strikes(Trouble::Quitting, 15) => {
                Deed::Reset
            }
            _ if is_free && around.strikes(Trouble::Watching, 8) => Deed::Watch,
            _ if around.strikes(Trouble::Fidgeting, 3) => around.dice.pick(&Deed::FIDGETS),
            _ if display.client().is_watching() && around.act != Act::Trouble => Deed::Nonsense,
            _ if display.client().is_watching() && around.dice.one_in(3) => Deed::ThinkOfLeaving,
            _ if display.client().is_watching() => return,
            Demand::Move { moves, total } => Deed::Play(choose(moves, total, is_reckless, around)),
            Demand::Result => Deed::SeeResult,
            Demand::Begin(WaitingRoom::Reopened) if around.strikes(Trouble::Dithering, 3) => {
                self.next_whim += LONGER_THAN_A_SEAT_IS_KEPT;
                return;
            }
            Demand::Begin(room) if room == WaitingRoom::Reopened || around.is_for_playing() => {
                Deed::Begin
            }
            _ if !around.is_for_playing() && around.judge.owes_result_to(name) => Deed::Hint,
            _ if !around.is_for_playing() => return,
            Demand::Bet { most } if is_reckless => Deed::Bet(most),
            Demand::Bet { most } => Deed::Bet(most.min(around.dice.pick(usual_bets))),
            Demand::Rematch => Deed::Rematch,
            Demand::Reset => Deed::Reset,
            Demand::Nothing | Demand::Begin(_) => return,
        };
        if is_free {
            let player = if deed == Deed::Watch { PlayedBy::Computer } else { PlayedBy::Person };
            around.judge.note_player(name, player);
        }
        if is_host {
            around.judge.note_hosts_deed();
        }
        if matches!(deed, Deed::Quit | Deed::Keep | Deed::Watch) {
            around.judge.notes.tell(format!("{name}: {deed:?}."));
        }
        // The judge must know who is playing.
        let is_by_hand = deed != Deed::Watch && !display.client().is_watching();
        display.perform(deed, now, &mut around.dice);
        if is_by_hand && around.strikes(Trouble::TypingAhead, 3) {
            display.perform(
                around.dice.pick(&[deed, Deed::Play(Move::Hit), Deed::Bet(10), Deed::Stray]),
                now,
                &mut around.dice,
            );
        }
        self.run_display(around);
    }

    /// What they are still owed, at the close.
    pub fn loose_end(&self, judge: &Judge) -> Option<&'static str> {
        let Whereabouts::Seated(display) = &self.whereabouts else { return None };
        let is_in_play = display.client().snapshot().table.stage() == Some(Stage::Running);
        match display.loose_end() {
            None if judge.owes_result_to(self.character.name) => {
                Some("Places: everyone in a match is told its result")
            }
            None if is_in_play => Some("Every display catches up"),
            loose_end => loose_end,
        }
    }

    pub fn last_sight(&self) -> String {
        let Whereabouts::Seated(display) = &self.whereabouts else { return String::new() };
        format!("\n{} is seated.\n{}", self.character.name, display.last_sight())
    }

    pub fn give_account(&mut self, around: &mut Surroundings) {
        let name = self.character.name;
        let record = Profile::load(&mut self.files);
        match &self.whereabouts {
            Whereabouts::Seated(display) => {
                around.judge.check_record(name, &record);
                around.judge.check_history(name, display.client());
            }
            _ => around.judge.check_record_so_far(name, &record),
        }
    }
}

fn choose(moves: Moves, total: u32, is_reckless: bool, around: &mut Surroundings) -> Move {
    let any = around.dice.pick(&moves.iter().collect::<Vec<_>>());
    match total {
        _ if moves == Moves::INSURANCE || around.dice.one_in(4) => any,
        ..17 if is_reckless && moves.contains(Move::Double) => Move::Double,
        ..13 if moves.contains(Move::Hit) => Move::Hit,
        _ => Move::Stand,
    }
}
