//! A decision to make, at this table or at another.

use cards::{BlackjackCard, Card, Score};

use super::odds::Stock;
use super::pile::Pile;
use crate::table::{Move, Phase, Rank, Refusal, Rules, TWENTY_ONE, View};

/// All that bears on the odds of one decision.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) first_card: Rank,
    pub(super) score: Score,
    pub(super) hand_count: usize,
    pub(super) upcard: Rank,
    pub(super) stock: Stock,
    /// The moves allowed. There is always more than one.
    pub(super) moves: Vec<Move>,
}

/// Why some cards are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    TooFewCards,
    Finished { total: u32 },
    NoHoleCard,
    OnlyNaturalsLeft,
}

impl Position {
    /// The decision that the table is waiting for.
    pub fn at_table(view: View) -> Result<Self, Refusal> {
        if view.phase() == Phase::Bet {
            return Err(Refusal::NoRound);
        }
        let hand = view.hand_in_play();
        let discards = Pile::of(view.discards().iter().copied());
        Ok(Self {
            rules: *view.rules(),
            first_card: Rank::of(hand.cards()[0]),
            score: hand.visible_score(),
            hand_count: view.hands().len(),
            upcard: view.upcard(),
            stock: Stock { unseen: unseen(view.rules(), view.seen_cards()), discards },
            moves: view.moves().collect(),
        })
    }

    /// An unsplit hand after the peek. The cards must all come from one shoe of the rules' decks.
    pub fn described(
        rules: Rules,
        hand: &[&'static dyn Card],
        upcard: &'static dyn Card,
        discards: &[&'static dyn Card],
    ) -> Result<Self, PositionError> {
        let [first_card, _, ..] = *hand else { return Err(PositionError::TooFewCards) };
        let cards = hand.iter().map(|&card| BlackjackCard::from(card));
        let score = cards.fold(Score::default(), Score::plus);
        let stock = Stock {
            unseen: unseen(&rules, [hand, &[upcard], discards].concat()),
            discards: Pile::of(discards.iter().copied()),
        };
        let upcard = Rank::of(upcard);
        if score.total() >= TWENTY_ONE {
            return Err(PositionError::Finished { total: score.total() });
        }
        if stock.unseen.len() == 0 {
            return Err(PositionError::NoHoleCard);
        }
        if stock.chance_of_natural(upcard) == 1.0 {
            return Err(PositionError::OnlyNaturalsLeft);
        }
        let moves = Move::ALL.into_iter().filter(|&choice| rules.permit(choice, hand, 1).is_ok());
        let (first_card, moves) = (Rank::of(first_card), moves.collect());
        Ok(Self { rules, first_card, score, hand_count: 1, upcard, stock, moves })
    }

    pub(super) fn allows(&self, choice: Move) -> bool {
        self.moves.contains(&choice)
    }
}

fn unseen(rules: &Rules, seen: impl IntoIterator<Item = &'static dyn Card>) -> Pile {
    seen.into_iter().map(Rank::of).fold(Pile::shoe(rules.decks), Pile::without)
}
