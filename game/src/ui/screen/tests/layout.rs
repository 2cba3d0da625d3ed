use cards::Card;
use proptest::prelude::*;

use super::*;
use crate::table::Move;
use crate::table::notation::Named;
use crate::testing::{any_start, seeded, some_rules, with_decks};
use crate::ui::paint::Ink;
use crate::ui::words::Charset;

/// Every card whose face and suit can be read in its corner, row by row.
fn corners(screen: &str) -> Vec<String> {
    let rows: Vec<_> = screen.lines().map(|row| row.chars().collect::<Vec<_>>()).collect();
    let suit =
        |x: usize, y: usize| rows.get(y)?.get(x).copied().filter(|symbol| "♠♥♣♦".contains(*symbol));
    let places = rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (x, y)));
    let corner = |(x, y): (usize, usize)| {
        let face = Some(rows[y][x]).filter(|face| "A123456789JQK".contains(*face))?;
        let (face, length) = if face == '1' { ('T', 2) } else { (face, 1) };
        Some(format!("{face}{}", suit(x + length, y).or(suit(x, y + 1)).or(suit(x + 1, y + 1))?))
    };
    places.filter_map(corner).collect()
}

#[track_caller]
fn assert_cards_readable(screen: &str, cards: &str) {
    let corners = corners(screen);
    for card in cards.split_whitespace() {
        assert!(corners.contains(&card.to_owned()), "{card} cannot be read:\n{screen}");
    }
}

#[test]
fn the_whole_deck_fits_on_one_screen() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("");
        let screen = press(&mut at_menu(&mut client, size, Animation::Off), "2");
        let mut cards = corners(&screen);
        cards.sort();
        cards.dedup();
        assert_eq!(cards.len(), 52, "{screen}");
    }
}

#[test]
fn cards_are_white_with_red_or_black_faces_on_green() {
    let mut client = client("7♥ 2♣ 9♠ 6♦");
    let mut app = at_table(&mut client, USUAL, Animation::Off);
    press(&mut app, "\n");
    let cells = app.window.draw().rows().concat();
    let colours =
        |symbol| cells.iter().find(|cell| cell.text().as_str() == symbol).unwrap().ink.colours();
    assert_eq!([colours("♥"), colours("♦"), colours("♠")], [(160, 231), (160, 231), (16, 231)]);
    assert!(cells.iter().filter(|cell| cell.ink == Ink::Felt).count() > cells.len() / 2);
}

#[test]
fn four_split_hands_are_readable() {
    let hands = "8♠ 8♥ 8♣ 8♦ 2♠ 3♠ 4♠ 2♥ 3♥ 5♥ 2♣ 7♣ 3♦ T♦";
    for size in [USUAL, SMALLEST] {
        let mut client = client("8♠ 9♠ 8♥ 9♦ 8♣ 8♦ 2♠ 3♠ 4♠ 2♥ 3♥ 5♥ 2♣ 7♣ 3♦ T♦");
        let screen = press(&mut at_table(&mut client, size, Animation::Off), "\nppphhshhshsd");
        assert_cards_readable(&screen, hands);
        assert_shows(&screen, &["Lose -10", "Push", "Win +20", "Dealer has 18"]);
    }
}

#[test]
fn a_hand_of_eleven_cards_is_readable() {
    for size in [USUAL, SMALLEST] {
        let mut client = client("2♠ 9♠ 2♥ 9♦ 2♣ 2♦ 3♠ 3♥ 3♣ A♠ A♥ A♣ A♦");
        let screen = press(&mut at_table(&mut client, size, Animation::Off), "\nhhhhhhhhhhh");
        assert_cards_readable(&screen, "2♠ 2♥ 2♣ 2♦ 3♠ 3♥ 3♣ A♠ A♥ A♣ A♦");
        assert_shows(&screen, &["You · 21", "Win +10"]);
    }
}

#[test]
fn the_longest_hands_wrap_in_the_smallest_window() {
    let stack = format!("A♥ 9♠ A♥ 9♦ {} 2♣ {}", "A♥ ".repeat(6) + "A♠ A♠", "A♦ ".repeat(8));
    let mut client = client_at(Setup::alone(with_decks(8)), &stack);
    let screen = press(
        &mut at_table(&mut client, SMALLEST, Animation::Off),
        &format!("\n{}", "h".repeat(19)),
    );
    assert_eq!(screen.matches(['♥', '♠', '♣', '♦']).count(), 19 + 1, "{screen}");
}

#[test]
fn the_rules_show_before_the_first_round_and_then_only_in_the_help() {
    for size in [USUAL, SMALLEST] {
        let mut client =
            client_at(Setup::alone(Rules { surrender: false, ..with_decks(6) }), "2 9 3 9");
        let app = &mut at_table(&mut client, size, Animation::Off);
        let words = |screen: String| screen.split_whitespace().collect::<Vec<_>>().join(" ");
        assert_shows(&words(press(app, "")), &["6 decks", "soft 17", "3:2", "No surrender"]);
        assert_lacks(&press(app, "\n"), &["decks", "3:2"]);
        assert_shows(&words(press(app, &format!("i{}", "↓".repeat(99)))), &["No surrender"]);
    }
}

#[test]
fn the_key_bar_is_short_and_the_help_opens_on_the_other_keys() {
    let tools = ["Chart", "Coach", "Count", "Watch", "Log", "Reset"];
    for size in [USUAL, SMALLEST] {
        let mut client = client("2 9 3 9");
        let app = &mut at_table(&mut client, size, Animation::Off);
        assert_lacks(&(press(app, "") + &press(app, "\n")), &tools);
        assert_shows(&press(app, "i"), &tools);
    }
    let mut client = client("");
    assert_shows(
        &press(&mut at_table(&mut client, USUAL, Animation::Off), "c"),
        &["C Coach off", "K Hide count"],
    );
}

#[test]
fn a_window_too_small_asks_for_room_and_takes_no_bets() {
    let mut client = client("");
    let mut app = at_table(&mut client, USUAL, Animation::Off);
    app.window.size = Size { width: 39, height: 12 };
    assert_shows(&press(&mut app, "\n"), &["More room"]);
    app.window.size = USUAL;
    assert_shows(&press(&mut app, ""), &["Press Enter to deal"]);
}

#[test]
fn the_hole_card_changes_no_frame_until_the_round_ends() {
    let frames = |stack| {
        let mut client = client(stack);
        let mut app = at_table(&mut client, USUAL, Animation::On);
        let mut frames = Vec::new();
        for symbol in "c\n?n?ph?".chars() {
            app.press_key(key(symbol));
            frames.push(app.window.draw());
            while app.tick().is_some() {
                frames.push(app.window.draw());
            }
        }
        frames
    };
    assert!(frames("8S 9H 8D AC 2S 3S") == frames("8S 4D 8D AC 2S 3S"));
}

fn any_size() -> impl Strategy<Value = Size> {
    let sides = prop_oneof![
        8 => (40..=90usize, 12..=26usize),
        1 => (0..=45usize, 0..=14usize),
        1 => (0..=500usize, 0..=200usize),
    ];
    sides.prop_map(|(width, height)| Size { width, height })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn any_keys_at_any_size_can_be_drawn_in_ascii(
        (setup, shoe, credits) in any_start(some_rules()),
        sizes in [any_size(), any_size()],
        keys in "[\n\n\nhsdpryn0-9mxcwkbl??\t⎋⌫↑↓←→①.é]{0,30}",
    ) {
        let mut client = unsaved(Host::for_one(setup, shoe, credits));
        let mut app = at_table(&mut client, USUAL, Animation::On);
        for size in sizes {
            app.window.size = size;
            for symbol in keys.chars() {
                let screen = press(&mut app, &symbol.to_string()).replace('é', "");
                let has_stand_in = |symbol| symbol == '?' || Charset::Ascii.fit(symbol) != '?';
                prop_assert!(screen.chars().all(has_stand_in), "{}", screen);
            }
        }
    }

    #[test]
    fn the_dealer_the_active_hand_the_credits_and_the_moves_always_show(
        (setup, shoe, credits) in any_start(some_rules()),
        size in any_size(),
        keys in "(\n[np][hps]{0,3}){1,12}",
    ) {
        prop_assume!(size.holds(SMALLEST));
        let mut client = unsaved(Host::for_one(setup, shoe, credits));
        let screen = press(&mut at_table(&mut client, size, Animation::Off), &keys);
        let snapshot = client.snapshot();
        assert_shows(&screen, &[&format!("Credits {}", snapshot.own().credits), "F1 Help"]);
        if let Some(hand) = snapshot.table.phase.active_hand(snapshot.own_seat) {
            for card in snapshot.own().hands[hand].cards.iter().chain(&snapshot.table.dealer.cards) {
                let corner = format!("{}{}", card.face().name(), card.suit());
                assert_cards_readable(&screen, &corner);
            }
            assert_shows(&screen, &["Dealer", "►", "S Stand"]);
            prop_assert_eq!(screen.contains("R Surrender"), snapshot.offer.moves.contains(Move::Surrender));
        }
    }
}
