//! Every way that the dealer can draw from one score.
//!
//! The same cards are as likely in one order as in another. So the orders are counted once, here,
//! and each shoe then costs one pass over some hundreds of hands, not over every order of them.

use std::array;
use std::collections::BTreeMap;
use std::ops::Range;

use cards::Score;

use crate::table::{DEALER_STANDS, Pile, Rank, Rules, TWENTY_ONE, is_bust};

const STANDING_TOTALS: usize = (TWENTY_ONE - DEALER_STANDS + 1) as usize;

/// The most cards that a dealer draws, the hole card included.
pub const MOST_DRAWS: u32 = 12;

/// A number for each total that the dealer stands on, from 17 to 21.
pub type Totals = [f64; STANDING_TOTALS];

/// For each standing total, the one rank that makes it from some score.
type Finishers = [Option<Rank>; STANDING_TOTALS];

/// Each hand that the dealer must draw to, after the hands that lead to it.
pub struct Paths {
    waypoints: Vec<Waypoint>,
    /// One way into each waypoint but the first.
    ways_in: Vec<WayIn>,
    /// Runs of waypoints that the same ranks finish.
    runs: Vec<(Finishers, Range<usize>)>,
}

struct Waypoint {
    /// In how many orders the dealer can come by these cards.
    orders: f64,
    /// How many of each finisher are among these cards.
    finishers_held: Totals,
}

/// A draw of `rank` at the waypoint `from`, where the dealer already `held` so many of it.
struct WayIn {
    from: usize,
    rank: Rank,
    held: f64,
    cards_drawn: usize,
}

impl Paths {
    pub fn starting_at(start: Score, rules: &Rules) -> Self {
        let mut paths = Self { waypoints: Vec::new(), ways_in: Vec::new(), runs: Vec::new() };
        // Fewest points first, so that a hand's orders are all counted before they are passed on.
        let key = |drawn: Pile, score: Score| (drawn.points(), score.is_soft(), drawn);
        let mut waiting = BTreeMap::from([(key(Pile::default(), start), (start, 1.0, None))]);

        while let Some(((.., drawn), (score, orders, way_in))) = waiting.pop_first() {
            let here = paths.waypoints.len();
            let mut finishers = Finishers::default();
            for rank in Rank::ALL {
                let next = rank.added_to(score);
                if rules.dealer_hits(next) {
                    let held = drawn.count(rank).into();
                    let cards_drawn = drawn.len() as usize + 1;
                    let unreached =
                        (next, 0.0, Some(WayIn { from: here, rank, held, cards_drawn }));
                    waiting.entry(key(drawn.with(rank), next)).or_insert(unreached).1 += orders;
                } else if !is_bust(next) {
                    finishers[(next.total() - DEALER_STANDS) as usize] = Some(rank);
                }
            }
            paths.ways_in.extend(way_in);
            paths.waypoints.push(Waypoint { orders, finishers_held: counts_in(drawn, finishers) });
            match paths.runs.last_mut() {
                Some((same, run)) if *same == finishers => run.end += 1,
                _ => paths.runs.push((finishers, here..here + 1)),
            }
        }
        paths
    }

    /// The chance of each standing total, from a pile that is large enough not to run out.
    pub fn totals(&self, pile: Pile) -> Totals {
        let counts = Rank::ALL.map(|rank| f64::from(pile.count(rank)));
        let one_card_after: [f64; MOST_DRAWS as usize] =
            array::from_fn(|drawn| 1.0 / f64::from(pile.len().saturating_sub(drawn as u32).max(1)));

        // For each waypoint, the chance of its cards in one order, and then of one given card more.
        let mut chances = vec![one_card_after[0]; self.waypoints.len()];
        for (here, way_in) in (1..).zip(&self.ways_in) {
            let left = counts[way_in.rank as usize] - way_in.held;
            chances[here] = chances[way_in.from] * left * one_card_after[way_in.cards_drawn];
        }

        let mut totals = Totals::default();
        for (finishers, run) in &self.runs {
            let in_pile = counts_in(pile, *finishers);
            for (waypoint, chance) in self.waypoints[run.clone()].iter().zip(&chances[run.clone()])
            {
                let in_any_order = chance * waypoint.orders;
                for (place, total) in totals.iter_mut().enumerate() {
                    *total += in_any_order * (in_pile[place] - waypoint.finishers_held[place]);
                }
            }
        }
        totals
    }
}

fn counts_in(pile: Pile, finishers: Finishers) -> Totals {
    array::from_fn(|total| finishers[total].map_or(0.0, |rank| pile.count(rank).into()))
}
