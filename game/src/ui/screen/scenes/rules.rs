//! The Rules page.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::page::room;
use crate::mailbox;
use crate::player::choice::Setting;
use crate::store::Notice;
use crate::strategy::house_edge;
use crate::table::Setup;
use crate::ui::paint::{Frame, Ink, Line, key_rows, key_tip, wrapped};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::mark::Mark;
use crate::ui::words::choice::{cost, explanation, label, value};
use crate::ui::words::saving;

const LABEL_WIDTH: usize = 18;
const VALUE_WIDTH: usize = 15;

pub struct RulesScene {
    setup: Setup,
    mark: Mark,
    worker: EdgeWorker,
}

/// Works out what tables cost on a thread of its own, so that no key waits for it.
struct EdgeWorker {
    questions: mpsc::Sender<Setup>,
    answers: Receiver<(Setup, f64)>,
    latest: Option<(Setup, f64)>,
}

impl RulesScene {
    pub fn new(setup: Setup) -> Self {
        let worker = EdgeWorker::new();
        worker.ask(setup);
        Self { setup, mark: Mark::default(), worker }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn press(&mut self, key: &Key) -> Result<(), UnusedKey> {
        let setting = Setting::ALL[self.mark.place];
        match key {
            Key::Left => self.change_to(setting.previous(self.setup)),
            Key::Right | Key::Symbol(' ') => self.change_to(setting.next(self.setup)),
            Key::Home | Key::PageUp => self.mark.place = 0,
            Key::End | Key::PageDown => self.mark.place = Setting::ALL.len() - 1,
            _ => self.mark.step(key, Setting::ALL.len())?,
        }
        Ok(())
    }

    pub fn take_cost(&mut self) {
        let answer = self.worker.answers.try_iter().last();
        self.worker.latest = answer.or(self.worker.latest);
    }

    pub fn draw(&self, frame: &mut Frame, notices: &[Notice]) {
        let room = room(frame.size());
        let rules = self.setup.rules;
        let is_roomy = room.height >= Setting::ALL.len() + 7;
        let gap: Vec<_> = is_roomy.then(Line::default).into_iter().collect();
        let cost = match self.worker.edge_of(self.setup) {
            Some(edge) => cost(edge),
            None => "Working out what this table costs you by the book...".to_owned(),
        };
        let mut words = [
            gap.clone(),
            wrapped(explanation(Setting::ALL[self.mark.place], &rules), Ink::Felt, room.width),
            gap,
            wrapped(&cost, Ink::Gold, room.width),
        ]
        .concat();
        words.extend(notices.iter().map(|it| Line::new(saving::brief(it), Ink::Warning)).take(1));

        let shown = room.height.saturating_sub(words.len()).clamp(1, Setting::ALL.len());
        let first = self.mark.place.saturating_sub(shown / 2).min(Setting::ALL.len() - shown);
        let top = 1 + room.height.saturating_sub(shown + words.len()) / 2;
        let rows = (first..first + shown).map(|place| {
            let mark = match place {
                _ if place == self.mark.place => ' ',
                _ if place == first && first > 0 => '↑',
                _ if place + 1 == first + shown && place + 1 < Setting::ALL.len() => '↓',
                _ => ' ',
            };
            self.row(place, mark)
        });
        frame.centre(top, &rows.chain(words).collect::<Vec<_>>());

        frame.rail(0, &[Line::new("Change the rules", Ink::RailGold)]);
        let keys = [
            key_tip("←→", "Change"),
            key_tip("Enter", "Keep"),
            key_tip("Esc", "Drop"),
            key_tip("↑↓", "Choose"),
        ];
        frame.bottom_rail(&key_rows(&[&keys], frame.size().width));
    }

    fn row(&self, place: usize, mark: char) -> Line {
        let setting = Setting::ALL[place];
        let label = label(setting);
        let value = value(setting, self.setup);
        if place == self.mark.place {
            Line::new(format!(" {label:LABEL_WIDTH$} ◄ {value:^VALUE_WIDTH$} ►"), Ink::Selected)
        } else {
            let label = Line::new(format!("{mark}{label:LABEL_WIDTH$}"), Ink::FeltFaint);
            label.and(format!("   {value:^VALUE_WIDTH$}  "), Ink::FeltStrong)
        }
    }

    fn change_to(&mut self, setup: Setup) {
        self.setup = setup;
        self.worker.ask(setup);
    }
}

impl EdgeWorker {
    fn new() -> Self {
        let (questions, asked) = mpsc::channel();
        let (answerer, answers) = mailbox::new(1);
        thread::spawn(move || {
            while let Ok(first) = asked.recv() {
                // Only the latest question is still of interest.
                let setup = asked.try_iter().last().unwrap_or(first);
                if answerer.send((setup, house_edge(setup))).is_err() {
                    break;
                }
            }
        });
        Self { questions, answers, latest: None }
    }

    fn ask(&self, setup: Setup) {
        let _ = self.questions.send(setup);
    }

    fn edge_of(&self, setup: Setup) -> Option<f64> {
        self.latest.filter(|&(known, _)| known == setup).map(|(_, edge)| edge)
    }
}
