//! The drills, as machines that ask and mark. `docs/training.md` gives the method.
//!
//! They touch no terminal and no clock. What is learnt goes into a [`Notebook`].

mod count;
mod flashcards;
mod learnt;
mod memory;
mod notebook;
mod quiz;
mod saved;

#[cfg(test)]
mod tests;

pub use count::{CardPace, CountDrill, CountStep, Exercise, Tray};
pub use flashcards::{QuizQuestion, Source};
pub use learnt::{Accuracy, Fact, Learnt, Note};
pub use memory::Mastery;
pub use notebook::Notebook;
pub use quiz::{Progress, Quiz, Topic};

use crate::strategy::{Book, IndexPlay, Indices, RowOdds};
use crate::table::{Move, Refusal, Rules, Seed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Strategy,
    Count,
    Indices,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Miss {
    pub choice: Move,
    /// The share of the bet that it gives up on average, if the book knows.
    pub cost: Option<f64>,
}

/// Every drill for one table's rules, and for one player.
pub struct Trainer {
    pub book: Book,
    pub index_plays: Vec<IndexPlay>,
    pub strategy: Quiz,
    pub indices: Quiz,
    pub count: CountDrill,
    pub notebook: Notebook,
}

impl Drill {
    pub const ALL: [Self; 3] = [Self::Strategy, Self::Count, Self::Indices];
}

impl Trainer {
    /// The same seed asks the same questions, for the same answers.
    pub fn new(rules: Rules, mut seed: Seed, notebook: Notebook) -> Self {
        let cells = RowOdds::all(rules);
        let book = Book::of(rules, &cells);
        let indices = Indices::new(&book);
        Self {
            index_plays: indices.plays().to_vec(),
            strategy: Quiz::new(flashcards::of_strategy(&book, &cells), seed.branch()),
            indices: Quiz::new(flashcards::of_indices(&rules, &indices), seed.branch()),
            count: CountDrill::new(rules.decks, seed.branch()),
            book,
            notebook,
        }
    }

    pub fn learnt(&self) -> &Learnt {
        self.notebook.learnt()
    }

    pub fn accuracy(&self, drill: Drill) -> Accuracy {
        match drill {
            Drill::Strategy => self.strategy.accuracy,
            Drill::Indices => self.indices.accuracy,
            Drill::Count => self.learnt().counts,
        }
    }

    /// A question about a move. `None` means that the drill has none on this topic.
    pub fn ask(&mut self, drill: Drill, topic: Topic) -> Option<QuizQuestion> {
        match drill {
            Drill::Strategy => self.strategy.ask(topic, self.notebook.learnt()),
            Drill::Indices => self.indices.ask(topic, self.notebook.learnt()),
            Drill::Count => None,
        }
    }

    /// Notes the answer, and returns the miss if it is one. A move that the rules forbid is no answer.
    pub fn mark(&mut self, question: &QuizQuestion, choice: Move) -> Result<Option<Miss>, Refusal> {
        let QuizQuestion { fact, decision, .. } = *question;
        if !decision.allows(choice) {
            let permitted = self.book.rules().permit(choice, decision.hand, decision.upcard);
            let why_not = permitted.err().filter(|_| !decision.is_about_insurance());
            return Err(why_not.unwrap_or(Refusal::InsuranceFirst));
        }
        let is_right = choice == fact.answer;
        let quiz = if fact.index.is_some() { &mut self.indices } else { &mut self.strategy };
        quiz.accuracy.count(is_right);
        self.notebook.write(Note::Answer { fact, is_right });
        Ok((!is_right).then(|| Miss { choice, cost: question.cost_of(choice) }))
    }
}
