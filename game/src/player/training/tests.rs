use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::seq::IndexedRandom;

use super::*;
use crate::store::SideFiles;
use crate::strategy::{Row, tag};
use crate::table::{Decks, HoleCard, Rank, Soft17, score_of};
use crate::testing::with_decks;

fn trainer(rules: Rules, seed: u64) -> Trainer {
    Trainer::new(rules, Seed(seed), Notebook::new(SideFiles::none()))
}

fn answer(trainer: &mut Trainer, question: &QuizQuestion, is_right: bool) -> Option<Miss> {
    let mut moves = question.decision.moves.iter();
    let choice = moves.find(|&it| (it == question.fact.answer) == is_right).unwrap();
    trainer.mark(question, choice).unwrap()
}

/// So many questions, each answered rightly.
fn drilled(trainer: &mut Trainer, drill: Drill, topic: Topic, count: usize) -> Vec<QuizQuestion> {
    let mut next = || {
        let question = trainer.ask(drill, topic).unwrap();
        assert_eq!(answer(trainer, &question, true), None);
        question
    };
    (0..count).map(|_| next()).collect()
}

/// Has some cells wrong, and mends each after seeing it corrected twice.
struct Learner(BTreeMap<(Option<Row>, Rank), u8>);

impl Learner {
    fn knows(&mut self, cell: (Option<Row>, Rank)) -> bool {
        let Some(corrections) = self.0.get_mut(&cell) else { return true };
        *corrections += 1;
        self.0.retain(|_, corrections| *corrections < 2);
        false
    }

    fn questions_to_clear(mut self, mut ask: impl FnMut(&mut Self)) -> usize {
        std::iter::from_fn(|| (!self.0.is_empty()).then(|| ask(&mut self))).count()
    }
}

#[test]
fn thirty_wrong_cells_are_cleared_in_under_half_the_questions_of_random_asking() {
    let cells: Vec<_> =
        Row::charted().flat_map(|row| Rank::ALL.map(|it| (Some(row), it))).collect();
    for seed in 0..5 {
        let random = &mut Seed(seed).generator();
        let wrong: BTreeMap<_, _> = cells.sample(random, 30).map(|&cell| (cell, 0)).collect();
        let trainer = &mut trainer(with_decks(6), seed);
        let trained = Learner(wrong.clone()).questions_to_clear(|learner| {
            let question = trainer.ask(Drill::Strategy, Topic::Everything).unwrap();
            answer(trainer, &question, learner.knows((question.fact.row, question.fact.upcard)));
        });
        let uniform =
            Learner(wrong).questions_to_clear(|it| _ = it.knows(*cells.choose(random).unwrap()));
        println!("seed {seed}: {trained} questions against {uniform}");
        assert!(2 * trained <= uniform);
    }
}

#[test]
fn a_miss_returns_within_a_few_questions_and_again_later_and_what_is_known_fades_out() {
    let trainer = &mut trainer(Rules::default(), 1);
    let missed = trainer.ask(Drill::Strategy, Topic::Everything).unwrap();
    assert!(answer(trainer, &missed, false).unwrap().cost.unwrap() > 0.0);
    let later = drilled(trainer, Drill::Strategy, Topic::Everything, 100);
    let returns: Vec<_> = (0..100).filter(|&place| later[place].fact == missed.fact).collect();
    assert_eq!(returns, [2, 13, 44]);
    assert_eq!(later.iter().map(|it| it.fact).collect::<BTreeSet<_>>().len(), 98);
    assert_eq!(trainer.learnt().mastery(missed.fact), Mastery::Known);
}

#[test]
fn common_hands_come_first_and_every_cell_in_the_end() {
    let trainer = &mut trainer(Rules::default(), 2);
    let count = trainer.strategy.facts().count();
    let asked = drilled(trainer, Drill::Strategy, Topic::Everything, count);
    // A ten is four times as common as any other upcard.
    let tens = |some: &[QuizQuestion]| some.iter().filter(|it| it.fact.upcard == Rank::Ten).count();
    let first = tens(&asked[..100]);
    let last = tens(&asked[count - 100..]);
    assert!(first > 2 * last, "{first} and {last}");
    assert_eq!(trainer.strategy.progress_by_cell(trainer.learnt()).of(Mastery::Known), 340);
    assert!(asked.iter().any(|it| it.cards.len() == 3 && !it.decision.allows(Move::Double)));
    assert!(asked.iter().all(|it| score_of(&it.cards) == it.decision.hand.score));
}

#[test]
fn a_topic_asks_only_its_own_and_misses_run_out_as_they_are_mended() {
    let trainer = &mut trainer(Rules::default(), 3);
    let soft = drilled(trainer, Drill::Strategy, Topic::Soft, 200);
    assert!(soft.iter().all(|it| score_of(&it.cards).is_soft()));
    assert!(trainer.ask(Drill::Strategy, Topic::Misses).is_none());
    answer(trainer, &soft[0], false);
    assert!(
        drilled(trainer, Drill::Strategy, Topic::Misses, 3)
            .iter()
            .all(|it| it.fact == soft[0].fact)
    );
    assert!(trainer.ask(Drill::Strategy, Topic::Misses).is_none());
}

#[test]
fn a_forbidden_move_is_refused_and_is_no_miss() {
    let trainer = &mut trainer(Rules { surrender: false, ..Rules::default() }, 1);
    let question = trainer.ask(Drill::Strategy, Topic::Hard).unwrap();
    assert_eq!(trainer.mark(&question, Move::Surrender), Err(Refusal::NoSurrender));
    assert_eq!(*trainer.learnt(), Learnt::default());
}

#[test]
fn what_is_learnt_carries_over_to_other_rules_where_the_answer_is_the_same() {
    let first = &mut trainer(with_decks(6), 1);
    drilled(first, Drill::Strategy, Topic::Hard, 250);
    let rules = Rules { soft_17: Soft17::Hit, surrender: false, ..with_decks(6) };
    let second = Trainer::new(rules, Seed(1), first.notebook.clone());
    let mastery =
        |total, upcard| second.strategy.mastery(Row::Hard(total), upcard, second.learnt());
    assert_eq!(mastery(12, Rank::Four), Mastery::Known);
    // Known only as a hit on three cards, which says nothing of the double on two.
    assert_eq!(mastery(11, Rank::Ace), Mastery::Unseen);
}

#[test]
fn every_index_is_asked_on_both_sides() {
    for rules in
        [Rules::default(), with_decks(6), Rules { hole_card: HoleCard::None, ..with_decks(8) }]
    {
        let trainer = &mut trainer(rules, 1);
        let asked =
            drilled(trainer, Drill::Indices, Topic::Everything, 2 * trainer.index_plays.len());
        for play in &trainer.index_plays {
            let own =
                asked.iter().filter(|it| matches!(it.source, Source::Index(of) if of == *play));
            let sides: BTreeSet<_> =
                own.map(|it| (it.true_count >= Some(play.index), it.fact.answer)).collect();
            assert_eq!(sides, [(true, play.play), (false, play.otherwise)].into(), "{play:?}");
        }
    }
}

#[test]
fn a_count_is_the_sum_of_the_tags_and_a_true_count_is_rounded_down() {
    let trainer = &mut trainer(with_decks(6), 1);
    for step in CountStep::ALL.repeat(50) {
        let exercise = trainer.count.ask(step);
        let running =
            exercise.flashes().flatten().fold(exercise.start, |sum, it| sum + tag(it.rank()));
        let halves_left = exercise.tray.map_or(2, |tray| 12 - tray.filled as i32);
        assert_eq!(exercise.answer(), (2 * running).div_euclid(halves_left));
        assert!(exercise.answer().abs() < 10);
    }
    let tray = Tray { decks: Decks::LEAST, filled: 1 };
    assert_eq!(
        Exercise { step: CountStep::Tray, start: -2, cards: vec![], tray: Some(tray) }.answer(),
        -3
    );
}

#[test]
fn only_a_deck_that_is_counted_rightly_sets_a_best_time() {
    let trainer = &mut trainer(Rules::default(), 1);
    for (error, seconds) in [(0, 40), (1, 10), (0, 30), (0, 35)] {
        let deck = trainer.count.ask(CountStep::TimedDeck);
        deck.mark(deck.answer() + error, Duration::from_secs(seconds), &mut trainer.notebook);
    }
    assert_eq!(trainer.learnt().best_deck, Some(Duration::from_secs(30)));
    assert_eq!(trainer.learnt().counts, Accuracy { asked: 4, right: 3 });
}
