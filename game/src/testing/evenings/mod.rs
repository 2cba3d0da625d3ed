//! Whole evenings, simulated. One seed decides who comes, what they do and what goes wrong. The real
//! host, links, clients and displays play it out in the pretend [`World`](super::World), and a judge
//! checks what must always hold.

mod displays;
mod evening;
mod friends;
mod home;
mod judge;
mod notes;
mod person;
mod plan;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

use evening::Evening;
use notes::{Notes, Situation};

fn play(seed: u64) -> Notes {
    let mut evening = Evening::new(seed);
    let has_crashed = panic::catch_unwind(AssertUnwindSafe(|| evening.play())).is_err();
    let mut notes = evening.into_notes();
    notes.check(!has_crashed, "Nothing panics", String::new);
    notes
}

fn assert_all_go_well(evenings: u64) {
    let next_seed = AtomicU64::new(0);
    let play_some = || {
        let seeds = std::iter::repeat_with(|| next_seed.fetch_add(1, Ordering::Relaxed));
        let seeds = seeds.take_while(|&seed| seed < evenings);
        seeds.map(|seed| (seed, play(seed).in_brief())).collect::<Vec<_>>()
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let all: BTreeMap<u64, Notes> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(play_some)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });

    let mut broken = BTreeMap::<&str, Vec<u64>>::new();
    for (&seed, notes) in &all {
        for rule in &notes.broken_rules {
            broken.entry(rule).or_default().push(seed);
        }
    }
    for (rule, seeds) in &broken {
        let first: Vec<_> = seeds.iter().take(10).collect();
        println!("{} evenings break this, and the first are {first:?}: {rule}.", seeds.len());
    }
    if let Some(seed) = broken.values().map(|seeds| seeds[0]).min() {
        panic!(
            "{}\nTo play it again: EVENING={seed} cargo test one_evening -- --ignored",
            play(seed)
        );
    }

    for situation in Situation::ALL {
        let count = all.values().filter(|notes| notes.situations.contains(situation)).count();
        println!("{count:>6} of {evenings}: {situation:?}");
        assert!(count > 0, "no evening came to {situation:?}");
    }
}

#[test]
fn two_hundred_evenings_go_well() {
    assert_all_go_well(200);
}

#[test]
#[ignore = "takes some minutes"]
fn ten_thousand_evenings_go_well() {
    assert_all_go_well(10_000);
}

#[test]
#[ignore = "tells the story of the seed in EVENING"]
fn one_evening() {
    let notes = play(env::var("EVENING").map_or(0, |seed| seed.parse().unwrap()));
    println!("{notes}");
    assert!(notes.broken_rules.is_empty());
}
