use super::*;

#[test]
fn a_hint_charts_every_move_at_any_size_until_the_next_key() {
    for size in [USUAL, SMALLEST] {
        let mut sitting = sitting("8 9 8 T");
        let app = &mut at_table(&mut sitting, size, Animation::Off);
        assert_lacks(&press(app, "\n"), &["Bust"]);
        let screen = press(app, "?");
        assert_shows(
            &screen,
            &["► Split", "  Surrender -50.0%", "■│", "Bust on a hit: 59%", "Dealer", "H Hit"],
        );
        assert_lacks(&press(app, "s"), &["Bust"]);
    }
}

#[test]
fn a_hint_moves_no_card_in_the_usual_window() {
    let mut sitting = sitting("8 9 8 7");
    let app = &mut at_table(&mut sitting, USUAL, Animation::Off);
    let left_side = |screen: String| {
        Vec::from_iter(screen.lines().map(|row| String::from_iter(row.chars().take(51))))
    };
    assert_eq!(left_side(press(app, "\n")), left_side(press(app, "?")));
}

#[test]
fn a_hint_names_the_books_move_only_where_it_differs() {
    let mut sitting = sitting("4 9 5 T 4 3");
    let app = &mut at_table(&mut sitting, USUAL, Animation::Off);
    assert_lacks(&press(app, "\n?"), &["The book"]);
    assert_shows(&press(app, "hh?"), &["Best: stand.", "The book says hit."]);
}

#[test]
fn the_coach_shows_the_count_and_prices_mistakes_while_it_is_on() {
    let mut sitting = sitting("6 T 5 6 2");
    let app = &mut at_table(&mut sitting, USUAL, Animation::Off);
    assert_lacks(&press(app, "\n"), &["Count"]);
    assert_shows(&press(app, "c"), &["Count +3, true +3.2"]);
    assert_shows(&press(app, "s"), &["better to double. Your move cost 9.00 credits"]);
    assert_lacks(&press(app, "c"), &["Count"]);
}

#[test]
fn the_computer_plays_on_until_a_key_takes_the_seat_back_and_plays_nothing() {
    let mut sitting = sitting("6 T 5 6 T 2  T 9 2 8");
    let app = &mut at_table(&mut sitting, USUAL, Animation::Off);
    assert_shows(&press(app, "25w"), &["The computer bets 25.", "Take the seat back"]);
    assert!(app.pause().is_some());
    app.tick();
    assert_shows(&press(app, ""), &["The computer doubles.", "You win 50."]);
    app.tick();
    assert_shows(&press(app, "h"), &["12 · bet 25", "The seat is yours again."]);
    assert_eq!(app.pause(), None);
}
