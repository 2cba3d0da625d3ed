mod advice;
mod book;
mod dry_shoe;
mod edge;
mod every_order;
mod few_credits;

use super::*;
use crate::table::*;
use crate::testing::{FIRST, position_at, unseen};

fn advice(table: &Table) -> Advice {
    Advice::on(&position_at(table), &[])
}

fn gain(advice: &Advice, choice: Move) -> f64 {
    advice.gains.iter().find(|(one, _)| *one == choice).unwrap().1
}

fn deal(table: &mut Table, bet: Bet) {
    table.apply(FIRST, Command::Bet(bet), &mut |_, _| {}).unwrap();
    table.deal(&mut |_, _| {});
}

fn play(table: &mut Table, choice: Move) {
    table.apply(FIRST, Command::Play(choice), &mut |_, _| {}).unwrap();
}
