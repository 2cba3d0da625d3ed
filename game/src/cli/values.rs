//! The values of flags. Each error gives the values allowed.

use crate::input::{hundredths, large_number, whole_number};
use crate::table::{Credits, Payout, Penetration, Seed, Within};
use crate::words::{Named, grouped};

const MOST_STARTING_CREDITS: u64 = 1_000_000_000_000;
const MOST_ROUNDS: u64 = 1_000_000_000_000;

pub fn within<const MIN: usize, const MAX: usize>(typed: &str) -> Result<Within<MIN, MAX>, String> {
    let number = whole_number(typed).ok().and_then(|number| usize::try_from(number).ok());
    number.and_then(Within::new).ok_or_else(|| allowed(MIN as u64, MAX as u64))
}

/// `75`, `75%` or `0.75`.
pub fn penetration(typed: &str) -> Result<Penetration, String> {
    let typed = typed.trim();
    if let Some(percent) = typed.strip_suffix('%') {
        return within(percent);
    }
    let with_zero = if typed.starts_with('.') { &format!("0{typed}") } else { typed };
    match hundredths(with_zero) {
        Ok(100) if typed.contains('.') => Err("that is ambiguous: give 1% or 100%".to_owned()),
        Ok(percent @ ..100) => Ok(Penetration::nearest(percent as usize)),
        _ => within(typed),
    }
}

/// `3:2`, `3/2`, `3 to 2` or `1.5`.
pub fn payout(typed: &str) -> Result<Payout, String> {
    let ratio = typed.to_ascii_lowercase().replace("to", ":").replace('/', ":").replace(' ', "");
    let is_meant = |payout: &Payout| {
        let on_100 = payout.on(Credits::whole(100)).tenths() / 10;
        payout.name() == ratio || hundredths(typed) == Ok(on_100 as u64)
    };
    let payout = Payout::ALL.into_iter().find(is_meant);
    payout.ok_or_else(|| format!("give {}", Payout::ALL.map(Payout::name).join(" or ")))
}

pub fn credits(typed: &str) -> Result<Credits, String> {
    match whole_number(typed) {
        Ok(credits @ 1..=MOST_STARTING_CREDITS) => Ok(Credits::whole(credits as i64)),
        _ => Err(allowed(1, MOST_STARTING_CREDITS)),
    }
}

pub fn rounds(typed: &str) -> Result<u64, String> {
    let rounds = large_number(typed).ok().filter(|rounds| (1..=MOST_ROUNDS).contains(rounds));
    rounds.ok_or_else(|| allowed(1, MOST_ROUNDS) + ", as in 50,000 or 10M")
}

pub fn seed(typed: &str) -> Result<Seed, String> {
    whole_number(typed).map(Seed).map_err(|_| allowed(0, u64::MAX))
}

fn allowed(least: u64, most: u64) -> String {
    format!("give a whole number from {least} to {}", grouped(most))
}
