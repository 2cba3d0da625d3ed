//! Every match ends in one true result, which each person in it is told once and has in their record.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Judge;
use crate::host::protocol::{Place, Presence, PublicTable, Scoreboard, Stage};
use crate::player::profile::Profile;
use crate::table::notation::json_number;
use crate::testing::evenings::notes::Situation;
use crate::ui::words::listed;

/// A host keeps no more results than this for the absent, and lets go of those that count for nothing.
const MOST_OWED: usize = 8;

pub struct Finish {
    /// From 1, at this table.
    number: u64,
    has_outlived_its_table: bool,
    places: Vec<Place>,
    /// The people who were in it.
    people: BTreeMap<String, Finisher>,
}

struct Finisher {
    place: usize,
    counts_as_played: bool,
    counts_in_full: bool,
    telling: Telling,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Telling {
    Owed,
    /// It may have been told in some way that the judge does not read.
    Excused,
    InSitting(usize),
}

impl Finish {
    fn is_told_by(&self, text: &str) -> bool {
        let winners = self.places.iter().filter(|place| place.place == 1);
        let verdict = match &winners.map(|place| place.name.to_string()).collect::<Vec<_>>()[..] {
            [only] => format!("{only} win"),
            several => format!("{} share", listed(several)),
        };
        let figures = || text.split([' ', ':', '▔']);
        let shows = |place: &Place| figures().any(|figure| figure == place.credits.to_string());
        let crowd =
            format!("{} players share", self.places.iter().filter(|it| it.place == 1).count());
        (text.contains(&verdict) || text.contains(&crowd))
            && self.places.iter().all(shows)
            && self.has_its_wins_in(text)
    }

    /// They tell apart two results that are otherwise alike.
    fn has_its_wins_in(&self, text: &str) -> bool {
        let Some((_, told)) = text.split_once("Wins: ") else {
            // In a small window, a crowded podium has no room for them.
            return self.number == 1 || (text.contains('▔') && self.places.len() > 3);
        };
        let mut winners: Vec<_> = self.places.iter().filter(|place| place.wins > 0).collect();
        winners.sort_by_key(|place| Reverse(place.wins));
        let counts: Vec<_> = winners.iter().map(|it| format!("{} {}", it.name, it.wins)).collect();
        self.number > 1 && told.starts_with(&(counts.join(", ") + "."))
    }

    fn is_listed_in(&self, places: &[Value]) -> bool {
        let listed =
            places.iter().map(|it| json!([it["place"], it["name"], it["credits"], it["wins"]]));
        listed.eq(self
            .places
            .iter()
            .map(|it| json!([it.place, it.name, json_number(it.credits), it.wins])))
    }

    fn is_owed_to(&self, name: &str) -> bool {
        self.people.get(name).is_some_and(|person| person.telling == Telling::Owed)
    }
}

impl Judge {
    pub(super) fn see_finish(&mut self, board: &Scoreboard, table: &PublicTable) {
        let places = board.places.iter().map(|it| format!("{}. {}", it.place, it.name));
        self.notes.tell(format!("The match ends: {}.", places.collect::<Vec<_>>().join(" ")));
        self.check_places(board, table);
        let is_quick_rematch =
            !self.finishes.is_empty() && board.played == 1 && !self.has_seen_move;
        self.notes.count(Situation::RematchEndsOnTheDeal, is_quick_rematch);
        self.notes.count(Situation::SharedWin, board.places[1].place == 1);

        for place in &board.places {
            let account = self.account(&place.name);
            account.wins += u64::from(place.place == 1);
            let is_counted = account.wins == place.wins;
            self.notes.check(is_counted, "Places: the table counts each win", String::new);
        }

        let mut people = BTreeMap::new();
        for place in board.places.iter().filter(|place| place.temperament.is_none()) {
            let part = self.account(&place.name).this_match;
            let counts_as_played = self.keeps_records && part.has_bet_by_hand;
            let counts_in_full = counts_as_played && !part.was_helped;
            let finisher = Finisher {
                place: place.place,
                counts_as_played,
                counts_in_full,
                telling: Telling::Owed,
            };
            people.insert(place.name.to_string(), finisher);
            let is_cut_off = table.player(place.seat).unwrap().presence == Presence::Dropped;
            self.notes.count(Situation::EndWhileCutOff, is_cut_off);
            self.notes.count(Situation::ComputerPlayedForSomeone, part.was_helped);
        }
        self.finishes.push(Finish {
            number: board.id.number,
            has_outlived_its_table: false,
            places: board.places.clone(),
            people,
        });
        if let Some(oldest) = self.finishes.len().checked_sub(MOST_OWED + 1) {
            let people = self.finishes[oldest].people.values_mut();
            for person in people.filter(|it| it.telling == Telling::Owed && !it.counts_as_played) {
                person.telling = Telling::Excused;
            }
        }
    }

    /// Those still in go by credits. Then come those who are out, the last to go first.
    fn check_places(&mut self, board: &Scoreboard, table: &PublicTable) {
        let mut known = Vec::new();
        for place in &board.places {
            let credits = table.player(place.seat).unwrap().credits;
            self.notes.check(
                place.credits == credits,
                "Money: the places show true credits",
                String::new,
            );
            let out_after = self.account(&place.name).this_match.out_after;
            // The judge is not shown when a rival went out, in rounds that were played at once.
            if out_after.is_some() || credits >= Scoreboard::MIN_BET.credits() {
                known.push((place.place, (out_after.unwrap_or(usize::MAX), credits)));
            }
        }
        for (place, merit) in &known {
            let is_in_order = known.iter().all(|(other, its)| place.cmp(other) == its.cmp(merit));
            self.notes.check(
                is_in_order,
                "Places: whoever lasted longer is placed higher",
                String::new,
            );
            let outlasted = |(_, its): &(_, (usize, _))| its.0 < merit.0 && merit.0 < usize::MAX;
            self.notes.count(Situation::OutInDifferentRounds, known.iter().any(outlasted));
        }
    }

    pub fn owes_result_to(&self, name: &str) -> bool {
        self.finishes.iter().any(|finish| finish.is_owed_to(name))
    }

    /// The words at the end of a sitting may stand for a podium that had yet to show.
    pub fn note_parting_summary(&mut self, name: &str) {
        for person in self.finishes.iter_mut().filter_map(|it| it.people.get_mut(name)) {
            if person.telling == Telling::Owed {
                person.telling = Telling::Excused;
            }
        }
    }

    /// Another table always follows, and owes the guests what this one did. The host's results go
    /// straight into their record.
    pub(super) fn pass_on_results(&mut self) {
        self.finishes.iter_mut().for_each(|finish| finish.has_outlived_its_table = true);
        if let Some(host) = self.host {
            self.note_parting_summary(host);
        }
    }

    /// Whether a podium is still the same one. A later result that looks alike passes for told.
    pub fn is_same_result(&self, name: &str, before: &str, now: &str) -> bool {
        let mut shown =
            self.finishes.iter().filter(|it| it.is_told_by(before) && it.is_told_by(now));
        let is_owed = self.finishes.iter().any(|it| it.is_owed_to(name) && it.is_told_by(now));
        shown.next().is_some() && !is_owed
    }

    pub fn hear_person_told(&mut self, name: &str, text: &str) {
        let sitting = self.account(name).sittings;
        let fits: Vec<usize> =
            (0..self.finishes.len()).filter(|&it| self.finishes[it].is_told_by(text)).collect();
        let is_news = |&number: &usize| match self.finishes[number].people.get(name) {
            Some(Finisher { telling: Telling::InSitting(earlier), counts_as_played, .. }) => {
                // Whoever sits down during a podium sees it. And with nothing in their record, they
                // may hear a result again if the host never learnt that they had.
                *earlier != sitting && (number + 2 >= self.finishes.len() || !counts_as_played)
            }
            _ => true,
        };
        let is_fair = fits.is_empty() || fits.iter().any(is_news);
        self.notes
            .check(is_fair, "Places: nobody is told a result twice", || format!("{name}: {text}"));
        self.note_telling(name, &fits, text);
    }

    /// Each answer repeats the whole state, so a program may hear a result often.
    pub fn hear_program_told(&mut self, name: &str, places: &[Value]) {
        let fits: Vec<usize> =
            (0..self.finishes.len()).filter(|&it| self.finishes[it].is_listed_in(places)).collect();
        self.note_telling(name, &fits, &json!(places).to_string());
    }

    /// `fits` are the numbers of the results that what was told could be.
    fn note_telling(&mut self, name: &str, fits: &[usize], told: &str) {
        let details = || format!("{name}: {told}");
        self.notes.check(!fits.is_empty(), "Places: everyone is told the same result", details);
        let owed = fits.iter().find(|&&number| self.finishes[number].is_owed_to(name));
        let Some(&number) = owed.or(fits.last()) else { return };
        self.notes.tell(format!("{name} is told the result of match {}.", number + 1));
        if owed.is_some() {
            let has_skipped = self.finishes[..number].iter().any(|it| it.is_owed_to(name));
            self.notes.check(!has_skipped, "Places: results are told in order", details);
            let is_late = self.table().is_some_and(|table| table.stage() == Some(Stage::Running));
            self.notes.count(Situation::ResultHeardAfterRematch, is_late);
            let is_passed_on = self.finishes[number].has_outlived_its_table;
            self.notes.count(Situation::ResultFromAnEarlierTable, is_passed_on);
        }
        let sitting = self.account(name).sittings;
        if let Some(person) = self.finishes[number].people.get_mut(name) {
            person.telling = Telling::InSitting(sitting);
        }
    }

    /// Played, won, and the best finish.
    fn true_record(&mut self, name: &str) -> (u64, u64, Option<usize>) {
        let given_up = self.account(name).given_up;
        let own = || self.finishes.iter().filter_map(|finish| finish.people.get(name));
        let places = || own().filter(|it| it.counts_in_full).map(|it| it.place);
        let played = own().filter(|it| it.counts_as_played).count() as u64 + given_up;
        (played, places().filter(|&place| place == 1).count() as u64, places().min())
    }

    pub fn check_record(&mut self, name: &str, record: &Profile) {
        let truth = self.true_record(name);
        let is_true = (record.played, record.won, record.best_finish) == truth;
        let details = || format!("{name} has {record:?}, and should have {truth:?}");
        self.notes.check(is_true, "Records: each person's record is what the host saw", details);
    }

    /// For someone who has not been back to hear the rest.
    pub fn check_record_so_far(&mut self, name: &str, record: &Profile) {
        let (played, won, _) = self.true_record(name);
        let is_true = record.played <= played && record.won <= won;
        let details = || format!("{name} has {record:?}");
        self.notes.check(is_true, "Records: no record holds more than the host saw", details);
    }
}
