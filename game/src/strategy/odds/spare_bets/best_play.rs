//! A search for the best play of a split, in which each hand sees the cards before it and makes the
//! move that is best for the hands together. It is far too slow for a hint, but can check one.

use cards::Score;

use super::*;
use crate::strategy::Budget;
use crate::strategy::odds::{Siblings, passes_peek};
use crate::table::{HandSummary, Move, PlayerHand, Rank, TWENTY_ONE};

/// With more cards than this unseen, the search takes it that the shoe lasts.
pub const MAY_RUN_OUT: u32 = 16;

/// With more than this, it follows only the first hand card by card. The later ones get the odds of
/// the cards that it really leaves.
const SEARCHED_WHOLE: u32 = 24;

/// After the first move, it tries no hit or double on a hard total above these.
const HIGHEST_HIT: u32 = 17;
const HIGHEST_DOUBLE: u32 = 12;

/// The bets that stand on each total. Those under 17 all count as 16, and bust ones as 22.
type Standing = [u8; 23];

/// All of a seat's hands but the one being played.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Others {
    hand_count: u8,
    waiting: usize,
    spare_bets: usize,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Question {
    HitOrStand(Score),
    NextHand,
    OddsOfTheRest,
}

struct Search {
    hands: HandSolver,
    start: Position,
    known: Memo<(Question, Others, Stock), f64>,
}

/// What a move gains for the hand being played and those that wait. If the shoe may run out, the
/// `finished` ones count too.
pub fn gain(choice: Move, position: &Position, finished: &[PlayerHand]) -> f64 {
    let Position { rules, decision, stock, budget } = *position;
    let hands = HandSolver::new(rules, decision.upcard);
    let mut search = Search { hands, start: *position, known: Memo::default() };
    let mut others = Others {
        hand_count: decision.hand.hand_count,
        waiting: budget.waiting_hands,
        spare_bets: budget.spare_bets.min(Budget::ENOUGH),
        standing: Standing::default(),
    };
    for held in finished.iter().filter(|_| stock.unseen.len() <= MAY_RUN_OUT) {
        others.standing[place_of(held.hand.score())] += held.stake.to_f64() as u8;
    }
    search.after(choice, decision.hand.score, others, stock) / passes_peek(position, stock)
}

impl Search {
    fn after(&mut self, choice: Move, score: Score, others: Others, stock: Stock) -> f64 {
        let paid = Others { spare_bets: others.spare_bets.saturating_sub(1), ..others };
        match choice {
            Move::Stand => self.stood(score, 1, others, stock),
            Move::Hit => {
                stock.average(|rank, rest| self.drawn_to(rank.added_to(score), others, rest))
            }
            Move::Double => {
                stock.average(|rank, rest| self.stood(rank.added_to(score), 2, paid, rest))
            }
            Move::Split => {
                let split =
                    Others { hand_count: paid.hand_count + 1, waiting: paid.waiting + 2, ..paid };
                self.next_hand(split, stock)
            }
            Move::Surrender => -0.5 * passes_peek(&self.start, stock),
            Move::Insure | Move::Decline => unreachable!("insurance is not searched"),
        }
    }

    /// While the shoe lasts, later draws change nothing on average for a hand that has stood.
    fn stood(&mut self, score: Score, bets: u8, mut others: Others, stock: Stock) -> f64 {
        let unseen = self.start.stock.unseen.len();
        if unseen <= MAY_RUN_OUT {
            others.standing[place_of(score.total())] += bets;
            return self.next_hand(others, stock);
        }
        let later = if unseen <= SEARCHED_WHOLE {
            self.next_hand(others, stock)
        } else {
            self.odds_of_the_rest(others, stock)
        };
        self.paid_on(score, bets, stock) + later
    }

    fn paid_on(&mut self, score: Score, bets: u8, stock: Stock) -> f64 {
        self.hands.stand(score, bets.into(), Siblings::default(), stock)
    }

    fn next_hand(&mut self, others: Others, stock: Stock) -> f64 {
        if others.waiting == 0 {
            let totals = (0..).zip(others.standing).filter(|&(_, bets)| bets > 0);
            return totals.map(|(total, bets)| self.paid_on(hard(total), bets, stock)).sum();
        }
        self.remembered((Question::NextHand, others, stock), |search| {
            let others = Others { waiting: others.waiting - 1, ..others };
            stock.average(|second, rest| search.on_two_cards(second, others, rest))
        })
    }

    fn odds_of_the_rest(&mut self, others: Others, stock: Stock) -> f64 {
        self.remembered((Question::OddsOfTheRest, others, stock), |search| {
            let mut position = Position { stock, ..search.start };
            position.decision.hand.hand_count = others.hand_count;
            position.budget.waiting_hands = others.waiting;
            position.budget.spare_bets = others.spare_bets;
            let mut odds = SpareBets::new(&mut search.hands, &position);
            odds.gain(odds.waiting, stock)
        })
    }

    fn on_two_cards(&mut self, second: Rank, others: Others, stock: Stock) -> f64 {
        let Position { rules, decision, .. } = self.start;
        let hand = HandSummary::new(decision.hand.first_card, others.hand_count).with(second);
        let is_tried = |choice: &Move| match choice {
            Move::Hit => may_draw(hand.score, HIGHEST_HIT),
            Move::Double => others.spare_bets > 0 && may_draw(hand.score, HIGHEST_DOUBLE),
            Move::Split => others.spare_bets > 0,
            _ => true,
        };
        let moves = rules.decision(hand, decision.upcard).moves.iter().filter(is_tried);
        moves.map(|choice| self.after(choice, hand.score, others, stock)).fold(f64::MIN, f64::max)
    }

    fn drawn_to(&mut self, score: Score, others: Others, stock: Stock) -> f64 {
        if !may_draw(score, HIGHEST_HIT) {
            return self.stood(score, 1, others, stock);
        }
        self.remembered((Question::HitOrStand(score), others, stock), |search| {
            search.stood(score, 1, others, stock).max(search.after(Move::Hit, score, others, stock))
        })
    }

    fn remembered(
        &mut self,
        question: (Question, Others, Stock),
        work_out: impl FnOnce(&mut Self) -> f64,
    ) -> f64 {
        if let Some(&gain) = self.known.get(&question) {
            return gain;
        }
        let gain = work_out(self);
        self.known.insert(question, gain);
        gain
    }
}

fn may_draw(score: Score, highest_hard: u32) -> bool {
    score.total() < TWENTY_ONE && (score.is_soft() || score.total() <= highest_hard)
}

fn place_of(total: u32) -> usize {
    total.clamp(16, 22) as usize
}

fn hard(total: u32) -> Score {
    let first = if total % 2 == 1 { Rank::Three } else { Rank::Two };
    (1..total / 2).fold(first.score(), |score, _| Rank::Two.added_to(score))
}
