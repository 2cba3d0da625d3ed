//! The strategy and index drills.

use std::io;

use super::Tutor;
use crate::player::training::{Drill, Mastery, QuizQuestion, Topic};
use crate::strategy::Row;
use crate::table::Rank;
use crate::table::notation::Named;
use crate::ui::plain::typed::short_move;
use crate::ui::words::chart::{INDICES_HEADING, in_hand_order, index_rule, row_name};
use crate::ui::words::training::{NO_MISSES, accuracy, correction, record, situation, topic_name};
use crate::ui::words::{RIGHT, capitalized, card_names, face_name, listed, quoted};

impl Tutor<'_> {
    pub(super) fn quiz(&mut self, drill: Drill) -> io::Result<()> {
        let topics: Vec<_> =
            Topic::of(drill).iter().map(|&it| topic_name(it).to_lowercase()).collect();
        let page =
            if drill == Drill::Indices { "list for the indices" } else { "map for what you know" };
        let help = format!(
            "Answer with a move or its letter: h, s, d, p (split), r (surrender), y or n. Type a topic \
             ({}), {page}, or quit.",
            topics.join(", ")
        );
        self.console.say(&help)?;
        let mut topic = Topic::Everything;
        let mut question = self.trainer.ask(drill, topic);

        while let Some(line) = self.ask(&question.as_ref().map_or(NO_MISSES.to_owned(), prompt))? {
            let new_topic =
                topics.iter().position(|name| *name == line).map(|it| Topic::of(drill)[it]);
            match (short_move(&line).zip(question.as_ref()), new_topic, line.as_str()) {
                (Some((choice, asked)), ..) => match self.trainer.mark(asked, choice) {
                    Err(refusal) => self.console.say(refusal)?,
                    Ok(miss) => {
                        let correction = miss.map(|it| correction(asked, it, &self.trainer.book));
                        self.console.say(correction.map_or(RIGHT.to_owned(), |it| it.join(" ")))?;
                        question = self.trainer.ask(drill, topic);
                    }
                },
                (_, Some(new), _) => {
                    topic = new;
                    question = self.trainer.ask(drill, topic);
                }
                (.., "map" | "m" | "list" | "stats") => self.page(drill)?,
                (.., "help" | "?" | "") => self.console.say(&help)?,
                _ => self.console.say(format!("{} is no answer. {help}", quoted(&line)))?,
            }
        }
        self.console.say(format!("{}.", accuracy(self.trainer.accuracy(drill))))
    }

    fn page(&mut self, drill: Drill) -> io::Result<()> {
        self.console.say(format!("{}.", record(drill, self.trainer)))?;
        if drill == Drill::Indices {
            self.console.say(INDICES_HEADING)?;
            return self
                .console
                .say_all(in_hand_order(&self.trainer.index_plays).iter().map(index_rule));
        }
        let quiz = &self.trainer.strategy;
        let learnt = self.trainer.learnt();
        let shaky_row = |row| {
            let is_shaky = |&upcard: &Rank| quiz.mastery(row, upcard, learnt) == Mastery::Shaky;
            let upcards =
                listed(Rank::ACE_LAST.into_iter().filter(is_shaky).map(|it| face_name(it.face())));
            (!upcards.is_empty())
                .then(|| format!("{}: shaky against {upcards}.", capitalized(&row_name(row))))
        };
        self.console.say_all(Row::charted().filter_map(shaky_row))
    }
}

fn prompt(question: &QuizQuestion) -> String {
    let mut moves: Vec<_> = question.decision.moves.iter().map(Named::name).collect();
    let last = moves.pop().unwrap_or_default();
    let cards = capitalized(&card_names(&question.cards));
    let moves = capitalized(&moves.join(", "));
    format!("{cards}. {}. {moves} or {last}?", situation(question))
}
