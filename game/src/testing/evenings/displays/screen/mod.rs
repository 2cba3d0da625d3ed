//! Someone at the full screen.

mod probes;

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

use super::{Deed, Demand, Display};
use crate::host::protocol::{Snapshot, Ticket, timing};
use crate::net::Lobby;
use crate::player::client::{Client, LinkState, Question};
use crate::store::Kind;
use crate::table::PlayingCard;
use crate::table::notation::key_of;
use crate::testing::evenings::judge::Judge;
use crate::testing::evenings::notes::{Notes, Situation};
use crate::testing::evenings::plan::Dice;
use crate::testing::world::Caller;
use crate::ui::Palette;
use crate::ui::screen::Animation;
use crate::ui::screen::tests::{App, Application, Key, Size, Window, key, text};
use probes::Probe;

const SIZES: [Size; 4] = [
    Size { width: 40, height: 12 },
    Size { width: 56, height: 17 },
    Size { width: 80, height: 24 },
    Size { width: 104, height: 32 },
];

/// Drawing every frame would take most of the time.
const BETWEEN_GLANCES: Duration = Duration::from_millis(900);

/// The game may be busy for so long before it looks at a key.
const LONGEST_KEY_DELAY: Duration = Duration::from_millis(100);

const LONGEST_STILLNESS: Duration = Duration::from_secs(1);

/// While one of these shows, something else fills the line that says whom the table waits for.
const OTHER_BUSINESS: [&str; 10] = [
    "does nothing here",
    "Take the seat back",
    "Enter Send",
    "Any key Skip",
    "See who won",
    "The match is over",
    "No, play on",
    "Enter Skip",
    "Enter Answer",
    "Esc Back",
];

pub struct Screen {
    name: Caller,
    window: Window<App<Box<Client>>>,
    keys: VecDeque<Press>,
    wants: Option<Deed>,
    /// As of the last run, to tell when the picture may have changed.
    snapshot: Snapshot,
    is_stale: bool,
    next_glance: Instant,
    /// What was last read off a podium that is still there.
    podium: Option<String>,
    /// As of the last glance.
    picture: String,
    changed_at: Instant,
    probe: Option<Probe>,
    has_tried_count: bool,
    /// None at first, when the rounds that one is told of were played without one.
    rounds_played: Option<u64>,
    /// The hands that one's rounds ended with, and when, until they have been on show.
    unseen: Vec<(Vec<Vec<PlayingCard>>, Instant)>,
}

struct Press {
    key: Key,
    pressed: Instant,
    arrives: Instant,
    /// The offer that its presser could have seen.
    ticket: Ticket,
}

impl Screen {
    pub fn open(
        name: Caller,
        client: Client,
        animation: Animation,
        dice: &mut Dice,
        now: Instant,
    ) -> Self {
        let snapshot = client.snapshot().clone();
        let is_at_menu = !client.snapshot().table.is_a_visit();
        let lobby = Lobby::on_local_network(client.visitor().files);
        let app = App::new(Box::new(client), lobby, Palette::Colour, animation, now);
        let mut window = Window::new(app, dice.pick(&SIZES));
        if is_at_menu {
            window.press(&key('1'), now);
        }
        Self {
            name,
            window,
            keys: VecDeque::new(),
            wants: None,
            snapshot,
            is_stale: true,
            next_glance: now,
            podium: None,
            picture: String::new(),
            changed_at: now,
            probe: None,
            has_tried_count: false,
            rounds_played: None,
            unseen: Vec::new(),
        }
    }

    fn glance(&mut self, now: Instant, judge: &mut Judge) {
        if !mem::take(&mut self.is_stale) {
            return;
        }
        let frame = self.window.draw();
        let screen = text(&frame);
        let is_page = screen.contains("Esc Back");
        judge
            .notes
            .check(is_page || !frame.has_spilled, "Screen: nothing overflows", || screen.clone());
        self.picture.clone_from(&screen);
        // Another's cards are moving, while one's own offer is as it was.
        let is_onlooker = self.client().snapshot().own().hands.is_empty();
        if is_onlooker && screen.contains("Next bet") {
            self.press_stray_keys(&['\n'], now, &mut judge.notes);
        }
        let is_podium = screen.trim_start().starts_with("The match is over");
        let podium = is_podium.then(|| screen.split_whitespace().collect::<Vec<_>>().join(" "));
        match (&self.podium, &podium) {
            (Some(before), Some(now)) if judge.is_same_result(self.name, before, now) => {}
            (_, Some(now)) => judge.hear_person_told(self.name, now),
            (_, None) => {}
        }
        self.podium = podium;
    }

    /// A table that stands still says whom it is waiting for, and so does a page over it.
    fn check_that_it_says_why(&self, judge: &mut Judge) {
        let words = self.picture.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_busy = OTHER_BUSINESS.iter().any(|business| words.contains(business));
        if !is_busy || words.contains("The table waits for you") {
            judge.check_that_it_says_why(self.client().snapshot(), &words);
        }
    }

    fn advance(&mut self, now: Instant, notes: &mut Notes) {
        let was_connected = *self.client().connection() == LinkState::Up;
        self.window.advance(now);
        self.check_that_cards_are_seen(was_connected, now, notes);
    }

    /// A key may skip past them, and whoever was away or cut off may never catch up. A host sees them
    /// on leaving the waiting room, however late.
    fn check_that_cards_are_seen(&mut self, was_connected: bool, now: Instant, notes: &mut Notes) {
        let App { home: client, table, .. } = &self.window.app;
        let rounds = client.tally().rounds();
        let has_ended_one = self.rounds_played.replace(rounds).is_some_and(|it| it < rounds);
        if has_ended_one && was_connected && !client.snapshot().own().is_away {
            self.unseen.extend(client.journal().log().pop().map(|round| (round.hands, now)));
        }
        let own = client.snapshot().own();
        let has_seen_podium = client.last_result().is_some() && client.untold_results().is_empty();
        if client.hosts_waiting_room() && own.takings.is_some() && !has_seen_podium {
            self.unseen = vec![(own.hands.iter().map(|hand| hand.cards.clone()).collect(), now)];
        }
        let on_show = table.own_cards_on_show(client);
        self.unseen.retain(|(hands, _)| *hands != on_show);
        let is_overdue =
            self.unseen.iter().any(|&(_, ended)| now > ended + 2 * timing::LONGEST_BACKLOG);
        let rule = "Screen: one's own cards are seen before they go";
        notes.check(!is_overdue, rule, || self.name.into());
    }

    fn press(&mut self, press: &Press, now: Instant, notes: &mut Notes) {
        self.unseen.retain(|_| self.window.app.home.hosts_waiting_room());
        let was_free = !self.client().awaits_reply();
        self.window.press(&press.key, press.pressed);
        let client = self.client();
        let is_shared = client.snapshot().table.sharing.is_some();
        if is_shared && was_free && client.awaits_reply() {
            let is_meant = client.snapshot().offer.ticket == press.ticket;
            notes.check(is_meant, "A key is for the offer that was on show", || self.name.into());
        }
        if let Some(question) = client.question().filter(|it| !matches!(it, Question::Count(_))) {
            let asked_for = match question {
                Question::Watch(_) => Deed::Watch,
                Question::Reset | Question::GiveUp => Deed::Reset,
                _ => Deed::Quit,
            };
            let answer = match self.wants {
                Some(Deed::Keep) if question == Question::Leave && client.can_keep_table() => 'k',
                wants if wants == Some(asked_for) => 'y',
                _ => 'n',
            };
            self.window.press(&key(answer), now);
        }
        self.advance(now, notes);
        self.is_stale = true;
    }
}

impl Display for Screen {
    fn client(&self) -> &Client {
        &self.window.app.home
    }

    fn client_mut(&mut self) -> &mut Client {
        &mut self.window.app.home
    }

    fn run(&mut self, now: Instant, notes: &mut Notes) -> bool {
        self.is_stale |= self.window.deadline().is_some_and(|deadline| deadline <= now);
        self.advance(now, notes);
        if self.client().snapshot() != &self.snapshot {
            self.snapshot = self.client().snapshot().clone();
            self.changed_at = now;
            self.is_stale = true;
        }
        while self.keys.front().is_some_and(|press| press.arrives <= now) {
            let press = self.keys.pop_front().unwrap();
            self.press(&press, now, notes);
        }
        if !self.client().is_seated() {
            self.window.app.table.drop_draft();
            self.window.press(&Key::Back, now);
        }
        self.window.app.is_running()
    }

    fn deadline(&self) -> Option<Instant> {
        let next_key = self.keys.front().map(|press| press.arrives);
        [self.window.deadline(), next_key, self.is_stale.then_some(self.next_glance)]
            .into_iter()
            .flatten()
            .min()
    }

    fn read(&mut self, now: Instant, judge: &mut Judge) {
        if self.is_stale && self.next_glance <= now {
            self.next_glance = now + BETWEEN_GLANCES;
            self.glance(now, judge);
        }
        if self.client().is_seated() && !self.is_stale && now >= self.changed_at + LONGEST_STILLNESS
        {
            self.check_that_it_says_why(judge);
        }
        if let Some(probe) = self.probe.take_if(|_| self.keys.is_empty()) {
            self.probe(probe, now, &mut judge.notes);
            self.advance(now, &mut judge.notes);
        }
    }

    fn demand(&mut self, now: Instant, judge: &mut Judge) -> Demand {
        self.glance(now, judge);
        match self.podium {
            Some(_) => Demand::Rematch,
            None if self.picture.contains("See who won") => Demand::Result,
            None => Demand::of(self.client()),
        }
    }

    fn last_sight(&self) -> String {
        text(&self.window.draw())
    }

    fn press_ctrl_c_twice(&mut self, _now: Instant) {
        let app = &mut self.window.app;
        assert!(!app.asks_before_quitting() || !app.asks_before_quitting());
    }

    fn check_that_it_warns(&mut self, _kind: Kind, notes: &mut Notes) {
        let screen = text(&self.window.draw());
        let is_covered = ["Esc Back", "No, play on"].iter().any(|keys| screen.contains(keys));
        let has_warning = screen.contains("Not saving: disk jammed.");
        notes.count(Situation::TroubleWithSavingOnShow, has_warning);
        let is_fair = has_warning || is_covered || !self.client().is_seated();
        notes.check(is_fair, "Screen: trouble with saving is on show", || screen);
    }

    fn has_keys_on_the_way(&self) -> bool {
        !self.keys.is_empty()
    }

    fn perform(&mut self, deed: Deed, now: Instant, dice: &mut Dice) {
        // The count is seldom asked for, so it is always tried.
        let is_at_count = self.picture.contains("Enter Skip") && self.keys.is_empty();
        let is_count_untried = !mem::replace(&mut self.has_tried_count, is_at_count);
        let deed =
            if is_at_count && is_count_untried && deed != Deed::Watch { Deed::Stray } else { deed };
        self.probe = Probe::for_deed(deed, dice);
        let table = &self.client().snapshot().table;
        let keys = match deed {
            Deed::Bet(amount) => &format!("{amount}\n"),
            Deed::Play(choice) => &key_of(choice).to_string(),
            Deed::Begin | Deed::Rematch | Deed::SeeResult => "\n",
            Deed::Reset => "x",
            Deed::Watch => "w",
            Deed::Quit | Deed::Keep if table.is_a_visit() => "⎋",
            Deed::Hint if self.client().snapshot().decision().is_some() => "?",
            Deed::Talk if table.sharing.is_some() => "tgood luck\n",
            Deed::Resize => {
                self.window.size = dice.pick(&SIZES);
                "\t⎋"
            }
            Deed::Stray | Deed::TalkFromPage | Deed::ThinkOfLeaving => "",
            _ => "/",
        };
        let ticket = self.client().snapshot().offer.ticket;
        let arrives = now + dice.up_to(LONGEST_KEY_DELAY);
        // A line that could not be sent is still in its field.
        let has_draft = self.window.app.text_field().is_some() && self.keys.is_empty();
        let keys = if has_draft { &format!("⎋{keys}") } else { keys };
        self.keys.extend(keys.chars().map(|it| Press {
            key: key(it),
            // Before anything else that happens at this same instant.
            pressed: now - Duration::from_nanos(1),
            arrives,
            ticket,
        }));
        self.wants = Some(deed);
    }
}
