//! The count drill.

use std::io;
use std::time::{Duration, Instant};

use super::Tutor;
use crate::player::training::{CardPace, CountStep, Exercise, Note};
use crate::strategy::tag;
use crate::ui::input::{hundredths, signed_number};
use crate::ui::words::training::{
    self as words, HI_LO_AIM, HI_LO_TAGS, HI_LO_USE, step_name, step_task,
};
use crate::ui::words::{capitalized, face_names, quoted, signed_count};

const HELP: &str = "Answer with a number. Type a step (singles, pairs, tray, both, deck), pace 0.5 \
                    for the seconds between cards (0 gives them all at once), help, or quit.";

enum Next {
    Step(CountStep),
    /// Lets a person finish reading before cards go by.
    Pause,
    Exercise,
    Quit,
}

impl Tutor<'_> {
    pub(super) fn count(&mut self) -> io::Result<()> {
        self.explain_hi_lo()?;
        let mut step = CountStep::Singles;
        let mut next = Next::Step(CountStep::Singles);
        loop {
            next = match next {
                Next::Exercise => self.exercise(step)?,
                Next::Step(chosen) => {
                    step = chosen;
                    self.console.say(step_task(step))?;
                    Next::Pause
                }
                Next::Pause => self.pause()?,
                Next::Quit => return Ok(()),
            }
        }
    }

    fn explain_hi_lo(&mut self) -> io::Result<()> {
        let tags = HI_LO_TAGS.map(|(faces, tag)| format!("{faces}: {tag}."));
        self.console.say_all([HI_LO_AIM, &tags.join(" ")].iter().chain(&HI_LO_USE).chain([&HELP]))
    }

    fn pause(&mut self) -> io::Result<Next> {
        while self.console.has_reader() {
            let Some(line) = self.ask("Press Enter to go on.")? else { return Ok(Next::Quit) };
            if line.is_empty() {
                break;
            } else if let Some(step) = self.obey(&line)? {
                return Ok(Next::Step(step));
            }
        }
        Ok(Next::Exercise)
    }

    fn exercise(&mut self, step: CountStep) -> io::Result<Next> {
        let exercise = self.trainer.count.ask(step);
        let began = Instant::now();
        self.read_out(&exercise)?;
        while let Some(line) = self.ask(words::count_question(&exercise))? {
            if let Some(told) = signed_number(&line) {
                return self.mark(&exercise, told, began.elapsed());
            } else if let Some(step) = self.obey(&line)? {
                return Ok(Next::Step(step));
            }
        }
        Ok(Next::Quit)
    }

    /// Takes a line that is no count. Returns the step that it names, if any.
    fn obey(&mut self, line: &str) -> io::Result<Option<CountStep>> {
        let step = CountStep::ALL.into_iter().find(|&it| step_name(it).eq_ignore_ascii_case(line));
        match line.strip_prefix("pace") {
            Some(seconds) => self.set_pace(seconds)?,
            None if line == "help" || line == "?" => self.explain_hi_lo()?,
            None if line.is_empty() || step.is_some() => {}
            None => self.console.say(format!("{} is no answer here. {HELP}", quoted(line)))?,
        }
        Ok(step)
    }

    fn read_out(&mut self, exercise: &Exercise) -> io::Result<()> {
        self.console.say(words::start(exercise))?;
        let flashes: Vec<_> =
            exercise.flashes().map(|it| capitalized(&face_names(it)) + ".").collect();
        match self.trainer.learnt().pace.each().filter(|_| self.console.has_reader()) {
            None if flashes.is_empty() => {}
            None => self.console.say(flashes.join(" "))?,
            Some(pause) => {
                for flash in flashes {
                    self.console.pause(pause);
                    self.console.say(flash)?;
                }
            }
        }
        self.console.say_all(exercise.tray.map(words::tray))
    }

    fn mark(&mut self, exercise: &Exercise, told: i32, time: Duration) -> io::Result<Next> {
        let is_right = exercise.mark(told, time, &mut self.trainer.notebook);
        self.console.say(words::count_verdict(exercise, told, time))?;
        if is_right || exercise.cards.is_empty() {
            return Ok(if exercise.step == CountStep::TimedDeck {
                Next::Pause
            } else {
                Next::Exercise
            });
        }
        let cards = exercise.cards.iter();
        let tagged =
            cards.map(|&it| format!("{} is {}", face_names(&[it]), signed_count(tag(it.rank()))));
        self.console.say(capitalized(&tagged.collect::<Vec<_>>().join(", ")) + ".")?;
        Ok(Next::Pause)
    }

    fn set_pace(&mut self, seconds: &str) -> io::Result<()> {
        let each = hundredths(seconds).ok().map(|it| Duration::from_millis(it.saturating_mul(10)));
        let Some(pace) = each.and_then(CardPace::new) else {
            let slowest = words::pace(CardPace::SLOWEST);
            return self.console.say(format!("A pace is from 0 to {slowest}, as in pace 0.5."));
        };
        self.trainer.notebook.write(Note::Pace(pace));
        self.console.say(format!("Pace: {}.", words::pace(pace)))
    }
}
