//! The list of drills, each with how far the player has come.

use crate::player::training::{Drill, Trainer};
use crate::ui::paint::{Frame, Ink, Line, in_rows, key_rows, key_tip};
use crate::ui::screen::key::{Key, UnusedKey};
use crate::ui::screen::mark::Mark;
use crate::ui::screen::scenes::room;
use crate::ui::words::rules;
use crate::ui::words::training::{drill_name, purpose, record};

const NAME_WIDTH: usize = 9;

pub struct DrillList {
    mark: Mark,
}

impl DrillList {
    pub fn at(drill: Drill) -> Self {
        let place = Drill::ALL.iter().position(|&it| it == drill).unwrap_or(0);
        Self { mark: Mark { place, unnumbered: 0 } }
    }

    /// Returns the drill that the key opens, if it does more than move the mark.
    pub fn press(&mut self, key: &Key) -> Result<Option<Drill>, UnusedKey> {
        Ok(self.mark.press(key, Drill::ALL.len())?.map(|place| Drill::ALL[place]))
    }

    pub fn draw(&self, frame: &mut Frame, trainer: &Trainer) {
        let room = room(frame.size());
        let is_roomy = room.height >= 18 && room.width >= 50;
        let entry = |(place, drill)| {
            let name = self.mark.entry(place, drill_name(drill), NAME_WIDTH);
            let purpose =
                is_roomy.then(|| Line::new(format!("      {}", purpose(drill)), Ink::Felt));
            let record = Line::new(format!("      {}", record(drill, trainer)), Ink::FeltFaint);
            [Some(name), purpose, Some(record), is_roomy.then(Line::default)]
        };
        let entries: Vec<_> =
            Drill::ALL.into_iter().enumerate().flat_map(entry).flatten().collect();

        let table = rules::sentences(trainer.book.rules());
        let notices = trainer.notebook.notices().iter();
        let warnings = notices.map(|notice| (notice.to_string(), Ink::Warning));
        let words = in_rows(warnings.chain([(table, Ink::FeltFaint)]), room.width);

        let top = 1 + room.height.saturating_sub(entries.len() + words.len()) / 2;
        let width = entries.iter().map(Line::width).max().unwrap_or(0);
        frame.put_all(frame.left_to_centre(width), top, &entries);
        frame.centre(top + entries.len(), &words);
        frame.rail(0, &[Line::new("Training", Ink::RailGold)]);
        let keys = [key_tip("↑↓", "Choose"), key_tip("Enter", "Start"), key_tip("Esc", "Back")];
        frame.bottom_rail(&key_rows(&[&keys], frame.size().width));
    }
}
