//! The values of flags. Each error gives the values allowed.

use crate::input::{large_number, whole_number};
use crate::table::{Credits, Payout, Seed, Within};
use crate::words::{Named, grouped};

const MOST_STARTING_CREDITS: u64 = 1_000_000_000_000;
const MOST_ROUNDS: u64 = 1_000_000_000_000;

pub fn within<const MIN: usize, const MAX: usize>(typed: &str) -> Result<Within<MIN, MAX>, String> {
    let number = whole_number(typed).ok().and_then(|number| usize::try_from(number).ok());
    number.and_then(Within::new).ok_or_else(|| allowed(MIN as u64, MAX as u64))
}

pub fn payout(typed: &str) -> Result<Payout, String> {
    Payout::named(typed.trim(), Payout::ALL)
        .ok_or_else(|| format!("give {}", Payout::ALL.map(Payout::name).join(" or ")))
}

pub fn credits(typed: &str) -> Result<Credits, String> {
    match whole_number(typed) {
        Ok(credits @ 1..=MOST_STARTING_CREDITS) => Ok(Credits::whole(credits as i64)),
        _ => Err(allowed(1, MOST_STARTING_CREDITS)),
    }
}

pub fn rounds(typed: &str) -> Result<u64, String> {
    let rounds = large_number(typed).filter(|rounds| (1..=MOST_ROUNDS).contains(rounds));
    rounds.ok_or_else(|| allowed(1, MOST_ROUNDS) + ", as in 50,000 or 10M")
}

pub fn seed(typed: &str) -> Result<Seed, String> {
    whole_number(typed).map(Seed).map_err(|_| allowed(0, u64::MAX))
}

fn allowed(least: u64, most: u64) -> String {
    format!("give a whole number from {least} to {}", grouped(most))
}
