//! The trainer in lines of text.

mod count;
mod quiz;

use std::io;

use super::console::Console;
use crate::player::training::{Drill, Trainer};
use crate::ui::input::tidied;
use crate::ui::words::training::{drill_name, purpose, record};
use crate::ui::words::{quoted, rules};

/// A trainer, and the way to talk to its pupil.
struct Tutor<'a> {
    trainer: &'a mut Trainer,
    console: &'a mut Console,
}

/// One drill, or else the list of them until the player has had enough.
pub fn train(trainer: &mut Trainer, drill: Option<Drill>, console: &mut Console) -> io::Result<()> {
    console.say(format!("Training. {}", rules::sentences(trainer.book.rules())))?;
    let mut tutor = Tutor { trainer, console };
    if let Some(drill) = drill {
        return tutor.drill(drill);
    }
    while let Some(line) = tutor.ask(&list(tutor.trainer))? {
        let is_meant = |&(number, drill): &(u32, Drill)| {
            line == number.to_string() || line.eq_ignore_ascii_case(drill_name(drill))
        };
        match (1..).zip(Drill::ALL).find(is_meant) {
            Some((_, drill)) => tutor.drill(drill)?,
            None if line.is_empty() => {}
            None => tutor.console.say(format!("{} is not a drill.", quoted(&line)))?,
        }
    }
    Ok(())
}

impl Tutor<'_> {
    fn drill(&mut self, drill: Drill) -> io::Result<()> {
        match drill {
            Drill::Count => self.count(),
            Drill::Strategy | Drill::Indices => self.quiz(drill),
        }
    }

    /// The answer in lower case. `None` means `quit`, or the end of input.
    fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        self.console.say_notices(self.trainer.notebook.notices().to_vec())?;
        let line = self.console.ask(question)?.as_deref().map(tidied);
        Ok(line.filter(|line| !["quit", "q", "exit"].contains(&line.as_str())))
    }
}

fn list(trainer: &Trainer) -> String {
    let entry = |(number, drill)| {
        format!("{number}. {}: {} {}.\n", drill_name(drill), purpose(drill), record(drill, trainer))
    };
    format!(
        "\nDrills:\n{}Choose 1, 2 or 3, or quit.",
        (1..).zip(Drill::ALL).map(entry).collect::<String>()
    )
}
