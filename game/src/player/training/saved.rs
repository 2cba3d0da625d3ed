//! The file that keeps what has been learnt.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::learnt::MOST_FACTS;
use super::memory::{Level, Memory};
use super::{Accuracy, CardPace, Fact, Learnt};
use crate::store::{Damage, Kind, Stored, parse};
use crate::strategy::Row;
use crate::table::notation::Named;
use crate::table::{Move, Rank};

/// `training.json`.
#[derive(Serialize, Deserialize)]
pub struct SavedLearnt {
    /// How many questions so far.
    answered: u64,
    /// At most [`MOST_FACTS`].
    facts: Vec<SavedFact>,
    /// This and the rest are the count drill's record and pace.
    counts_asked: u64,
    counts_right: u64,
    #[serde(deserialize_with = "Option::deserialize")]
    best_deck_ms: Option<u64>,
    pace_ms: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedFact {
    hand: String,
    dealer: String,
    /// Only an index play has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<i32>,
    answer: String,
    /// From 0, just after a miss, to 6.
    level: usize,
    /// It may be asked again once `answered` has come to this.
    due: u64,
}

impl SavedLearnt {
    pub fn of(learnt: &Learnt) -> Self {
        let saved = |(fact, memory): (&Fact, &Memory)| SavedFact {
            hand: hand_name(fact.row),
            dealer: fact.upcard.name().to_owned(),
            index: fact.index,
            answer: fact.answer.name().to_owned(),
            level: memory.level.get(),
            due: memory.due,
        };
        Self {
            answered: learnt.answered,
            facts: learnt.memories.iter().map(saved).collect(),
            counts_asked: learnt.counts.asked,
            counts_right: learnt.counts.right,
            best_deck_ms: learnt.best_deck.map(|time| time.as_millis() as u64),
            pace_ms: learnt.pace.each().map_or(0, |time| time.as_millis() as u64),
        }
    }
}

impl Stored for Learnt {
    const KIND: Kind = Kind::Training;
    const VERSION: u64 = 1;

    fn restore(_version: u64, text: &str) -> Result<Self, Damage> {
        let saved: SavedLearnt = parse(text)?;
        let rows = Row::all().map(Some).chain([None]);
        let rows: HashMap<_, _> = rows.map(|row| (hand_name(row), row)).collect();
        let read = |it: &SavedFact| {
            let fact = Fact {
                row: *rows.get(&it.hand)?,
                upcard: Rank::named(&it.dealer, Rank::ALL)?,
                index: it.index,
                answer: Move::named(&it.answer, Move::ALL)?,
            };
            let memory = Memory { level: Level::new(it.level)?, due: it.due };
            memory.is_possible(saved.answered).then_some((fact, memory))
        };
        let memories: Option<BTreeMap<_, _>> = saved.facts.iter().map(read).collect();
        let memories =
            memories.filter(|it| it.len() == saved.facts.len() && it.len() <= MOST_FACTS);
        if saved.counts_right > saved.counts_asked {
            return Err(Damage::Impossible("counts_right"));
        }
        Ok(Self {
            answered: saved.answered,
            memories: memories.ok_or(Damage::Impossible("facts"))?,
            counts: Accuracy { asked: saved.counts_asked, right: saved.counts_right },
            best_deck: saved.best_deck_ms.map(Duration::from_millis),
            pace: CardPace::new(Duration::from_millis(saved.pace_ms))
                .ok_or(Damage::Impossible("pace_ms"))?,
        })
    }
}

fn hand_name(row: Option<Row>) -> String {
    match row {
        None => "any".to_owned(),
        Some(Row::Hard(total)) => format!("hard {total}"),
        Some(Row::Soft(total)) => format!("soft {total}"),
        Some(Row::Pair(rank)) => format!("pair {}", rank.name()),
    }
}
