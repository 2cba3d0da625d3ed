use super::*;
use crate::player::client::Intent;
use crate::strategy::{Book, HiLo, Indices};
use crate::table::{Bet, Command, HoleCard, Soft17};
use crate::testing::with_decks;

#[test]
fn a_hint_charts_every_move_at_any_size_until_the_next_key() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("8 9 8 T");
        let app = &mut at_table(&mut client, size, Animation::Off);
        assert_lacks(&press(app, "\n"), &["Bust"]);
        let screen = press(app, "?");
        assert_shows(
            &screen,
            &[
                "Best: split.",
                "-5.00",
                "Bust on a hit: 59%",
                "Standing wins: 24%",
                "Dealer",
                "H Hit",
            ],
        );
        assert_eq!(screen.contains("■│"), size == USUAL);
        assert_lacks(&press(app, "s"), &["Bust"]);
    }
}

#[test]
fn a_hint_that_gives_credits_as_its_reason_is_whole_at_any_size() {
    for size in [USUAL, SMALLEST] {
        let mut client = client_at(Setup::alone(with_decks(6)), "4 T 4 6");
        let app = &mut at_table(&mut client, size, Animation::Off);
        let screen = press(app, "500\n?");
        let reason = ["Best: hit.", "says split.", "too few", "again."];
        assert_shows(&screen, &reason);
        assert_shows(&screen, &["-250.00", "Bust on a hit: 0%", "Dealer", "H Hit"]);
        assert_eq!(screen.contains("■│"), size == USUAL);
    }
}

#[test]
fn a_hint_moves_no_card_in_the_usual_window() {
    let mut client = client("T 9 6 7");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let left_side = |screen: String| {
        screen.lines().map(|row| row.chars().take(51).collect::<String>()).collect::<Vec<_>>()
    };
    assert_eq!(left_side(press(app, "\n")), left_side(press(app, "?")));
}

#[test]
fn a_hint_names_the_books_move_only_where_it_differs() {
    let mut client = client("4 9 5 T 4 3");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_lacks(&press(app, "\n?"), &["The book"]);
    assert_shows(&press(app, "hh?"), &["Best: stand.", "The book says hit."]);
}

#[test]
fn the_coach_shows_the_count_and_prices_mistakes_while_it_is_on() {
    let mut client = client("6 T 5 6 2");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_lacks(&press(app, "\n"), &["Count +"]);
    assert_shows(&press(app, "c"), &["Count +3, true +3.2"]);
    assert_shows(&press(app, "s"), &["on hard 11 against 6, the book says double", "cost 9.00"]);
    assert_lacks(&press(app, "c"), &["Count +"]);
}

#[test]
fn the_computer_plays_on_until_a_key_takes_the_seat_back_and_plays_nothing() {
    let mut client = client("6 T 5 6 T 2  T 9 2 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "25w"), &["gamble your credits, at 25 a round?", "Credits 1,000"]);
    assert_lacks(&press(app, "\n"), &["bet 25"]);
    assert_shows(&press(app, "wy"), &["11 · bet 25", "Take the seat back"]);
    app.tick();
    assert_shows(&press(app, ""), &["The computer doubles.", "Win +50"]);
    app.tick();
    assert_shows(&press(app, "h"), &["12 · bet 25", "The seat is yours again."]);
    assert_eq!(app.tick(), None);
    assert_eq!(client.journal().statistics.records.biggest_win, Credits::ZERO);
}

#[test]
fn a_right_move_gets_a_tick_and_a_move_after_a_hint_no_grade() {
    let mut client = client("T 9 K 8  T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "c\ns"), &["✓"]);
    assert_lacks(&press(app, "\n?r"), &["✓", "Coach:"]);
    assert_eq!(client.journal().statistics.grades.moves, 1);
}

#[test]
fn with_the_count_hidden_the_coach_asks_for_it_before_a_shuffle() {
    let rules = Rules { penetration: crate::table::Penetration::of(10), ..Rules::default() };
    let mut client = client_at(Setup::alone(rules), "T 9 K 8  T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_lacks(&press(app, "ck\ns"), &["running count", "Count -"]);
    assert_shows(&press(app, "\ns"), &["what was the running count"]);
    assert_shows(&press(app, "-3\n"), &["It was -4, not -3."]);
    assert_shows(&press(app, "k"), &["That shoe ended at -4"]);
}

#[test]
fn the_history_lists_cards_moves_and_results_with_mistakes_marked() {
    let mut client = client("TS 9C KH 8D  6S 9H 5S 8H");
    let screen = press(&mut at_table(&mut client, USUAL, Animation::Off), "c\ns\nsl");
    assert_shows(&screen, &["+10", "10♠", "K♥", "-10", "× stand (mistake: double was better)"]);
    assert_eq!(screen.matches('×').count(), 1);
}

#[test]
fn a_mistake_in_the_history_is_whole_in_the_smallest_window() {
    let mut client = client_at(Setup::alone(with_decks(6)), "T T 6 T");
    let screen = press(&mut at_table(&mut client, SMALLEST, Animation::Off), "c\nsl");
    assert_shows(&screen, &["surrender", "better)"]);
}

#[test]
fn with_the_coach_off_the_log_marks_no_mistakes() {
    let mut client = client("6 9 5 8  6 9 5 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_lacks(&press(app, "\nsc\nscl"), &["mistake"]);
    assert_eq!(press(app, "qcl").matches("mistake").count(), 1);
}

#[test]
fn a_counter_is_told_the_index_play_and_anyone_else_is_not() {
    let mut client = client_at(Setup::alone(with_decks(6)), "T 9 5 T 6");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "b"), &["Never take insurance."]);
    assert_lacks(&press(app, "q\n?"), &["Index"]);
    assert_shows(&press(app, "k?"), &["Index: hit below 0."]);
    assert_shows(&press(app, "b"), &["Hard 15 against 10: surrender at a true count of 0 or more"]);
    assert_shows(&press(app, "qhb"), &["insure at a true count of +3 or more"]);
}

#[test]
fn an_index_play_gets_a_tick_and_missing_one_a_note() {
    for (key, said) in [("h", "The index play: hit below 0."), ("r", "Note: on hard 15 against 10")]
    {
        let mut client = client_at(Setup::alone(with_decks(6)), "T 9 5 T 6");
        let app = &mut at_table(&mut client, USUAL, Animation::Off);
        assert_shows(&press(app, &format!("c\n{key}")), &["✓", said]);
        assert_eq!(client.journal().statistics.grades.mistakes, 0);
    }
}

#[test]
fn a_player_who_follows_the_indices_is_never_told_of_a_mistake() {
    let hits_soft_17 = Rules { soft_17: Soft17::Hit, ..with_decks(6) };
    let european = Rules { hole_card: HoleCard::None, surrender: false, ..with_decks(2) };
    for rules in [Rules::default(), hits_soft_17, european] {
        let indices = Indices::new(&Book::new(rules));
        let host = Host::for_one(Setup::alone(rules), stacked(rules, ""), Credits::whole(100_000));
        let mut client = unsaved(host);
        let mut departures = 0;
        client.act(Intent::ToggleGrading);
        while client.tally().rounds() < 500 {
            let count = HiLo::with_unseen(client.snapshot().table.unseen()).floored();
            let command = client.snapshot().decision().map_or(Command::Bet(Bet::OPENING), |it| {
                departures += u32::from(indices.choose(it, count) != indices.book().choose(it));
                Command::Play(indices.choose(it, count))
            });
            client.act(Intent::Command(command));
            while client.next_report(Instant::now()).is_some() {}
        }
        let grades = &client.journal().statistics.grades;
        assert!(departures > 10 && grades.moves > 500, "{departures} in {grades:?}");
        assert_eq!(grades.mistakes, 0, "{rules:?}");
    }
}
