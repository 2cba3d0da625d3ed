//! The values of flags. Each error gives the values allowed.

use std::net::SocketAddr;

use crate::player::training::Drill;
use crate::strategy::simulation::{Betting, Ramp, Units};
use crate::table::notation::Named;
use crate::table::{Bounded, Credits, DoubleOn, HoleCard, Payout, Penetration, Seed};
use crate::ui::input::{hundredths, large_number, whole_number};
use crate::ui::words::grouped;
use crate::ui::words::training::drill_name;

const MOST_STARTING_CREDITS: u64 = 1_000_000_000_000;
const LARGEST_COUNT: u64 = 1_000_000_000_000;

pub fn bounded<const MIN: usize, const MAX: usize>(
    typed: &str,
) -> Result<Bounded<MIN, MAX>, String> {
    let number = whole_number(typed).ok().and_then(|number| usize::try_from(number).ok());
    number.and_then(Bounded::new).ok_or_else(|| allowed(MIN as u64, MAX as u64))
}

/// `75`, `75%` or `0.75`.
pub fn penetration(typed: &str) -> Result<Penetration, String> {
    let typed = typed.trim();
    if let Some(percent) = typed.strip_suffix('%') {
        return bounded(percent);
    }
    let with_zero = if typed.starts_with('.') { &format!("0{typed}") } else { typed };
    match hundredths(with_zero) {
        Ok(100) if typed.contains('.') => Err("that is ambiguous: give 1% or 100%".to_owned()),
        Ok(percent @ ..100) => Ok(Penetration::of(percent as usize)),
        _ => bounded(typed),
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
    payout.ok_or_else(|| one_of(Payout::ALL))
}

pub fn hole_card(typed: &str) -> Result<HoleCard, String> {
    HoleCard::named(typed.trim(), HoleCard::ALL).ok_or_else(|| one_of(HoleCard::ALL))
}

pub fn double_on(typed: &str) -> Result<DoubleOn, String> {
    let totals = typed.replace(' ', "").replace("to", "-").replace('–', "-");
    DoubleOn::named(&totals, DoubleOn::ALL).ok_or_else(|| one_of(DoubleOn::ALL))
}

/// `1,2,4,8,12`, or `1-12`.
pub fn betting(typed: &str) -> Result<Betting, String> {
    // In 1,000 the comma marks thousands, and no bet is written with a leading zero.
    let units = |typed: &str| Units::new(typed.trim().parse().ok()?);
    let typed = typed.replace("1,000", "1000");
    let betting = match typed.split_once(['-', '–']) {
        Some((least, most)) => units(least)
            .zip(units(most))
            .filter(|(least, most)| least.get() > 0 && least <= most)
            .map(|(least, most)| Betting::Spread { least, most }),
        None => typed
            .split(',')
            .map(units)
            .collect::<Option<_>>()
            .and_then(Ramp::new)
            .map(Betting::Ramp),
    };
    betting.ok_or_else(|| {
        format!(
            "give up to {} bets of 0 to 1,000 units, not all 0, as in 1,2,4,8,12; or a spread that \
             starts at 1 or more, as in 1-12",
            Ramp::LONGEST
        )
    })
}

pub fn drill(typed: &str) -> Result<Drill, String> {
    let is_meant = |&drill: &Drill| drill_name(drill).eq_ignore_ascii_case(typed.trim());
    Drill::ALL
        .into_iter()
        .find(is_meant)
        .ok_or_else(|| "give strategy, count or indices".to_owned())
}

fn one_of(all: [impl Named; 3]) -> String {
    let [first, second, third] = all.map(Named::name);
    format!("give {first}, {second} or {third}")
}

pub fn credits(typed: &str) -> Result<Credits, String> {
    match whole_number(typed) {
        Ok(credits @ 1..=MOST_STARTING_CREDITS) => Ok(Credits::whole(credits as i64)),
        _ => Err(allowed(1, MOST_STARTING_CREDITS)),
    }
}

pub fn large_count(typed: &str) -> Result<u64, String> {
    let rounds = large_number(typed).ok().filter(|rounds| (1..=LARGEST_COUNT).contains(rounds));
    rounds.ok_or_else(|| allowed(1, LARGEST_COUNT) + ", as in 50,000 or 10M")
}

pub fn address(typed: &str) -> Result<SocketAddr, String> {
    let address = typed.trim().replace("localhost", "127.0.0.1").parse();
    address.map_err(|_| "give an address and a port, as in 0.0.0.0:7021".to_owned())
}

pub fn seed(typed: &str) -> Result<Seed, String> {
    whole_number(typed).map(Seed).map_err(|_| allowed(0, u64::MAX))
}

fn allowed(least: u64, most: u64) -> String {
    format!("give a whole number from {least} to {}", grouped(most))
}
