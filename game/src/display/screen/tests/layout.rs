use proptest::prelude::*;

use super::*;
use crate::display::screen::paint::Ink;
use crate::table::{Move, Phase};
use crate::testing::{any_table, seeded, with_decks};
use crate::words::{Charset, Named, suit_symbol};

/// Every card whose face and suit can be read in its corner, row by row.
fn corners(screen: &str) -> Vec<String> {
    let rows = Vec::from_iter(screen.lines().map(|row| Vec::from_iter(row.chars())));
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
        let mut sitting = sitting("");
        let screen = press(&mut App::new(&mut sitting, size, Palette::Colour, Animation::Off), "2");
        let mut cards = corners(&screen);
        cards.sort();
        cards.dedup();
        assert_eq!(cards.len(), 52, "{screen}");
    }
}

#[test]
fn cards_are_white_with_red_or_black_faces_on_green() {
    let mut sitting = sitting("7♥ 2♣ 9♠ 6♦");
    let mut app = at_table(&mut sitting, USUAL, Animation::Off);
    press(&mut app, "\n");
    let cells = app.draw().rows().concat();
    let colours = |symbol| cells.iter().find(|cell| cell.symbol == symbol).unwrap().ink.colours();
    assert_eq!([colours('♥'), colours('♦'), colours('♠')], [(160, 231), (160, 231), (16, 231)]);
    assert!(cells.iter().filter(|cell| cell.ink == Ink::Felt).count() > cells.len() / 2);
}

#[test]
fn four_split_hands_are_readable() {
    let hands = "8♠ 8♥ 8♣ 8♦ 2♠ 3♠ 4♠ 2♥ 3♥ 5♥ 2♣ 7♣ 3♦ T♦";
    for size in [USUAL, SMALLEST] {
        let mut sitting = sitting("8♠ 9♠ 8♥ 9♦ 8♣ 8♦ 2♠ 3♠ 4♠ 2♥ 3♥ 5♥ 2♣ 7♣ 3♦ T♦");
        let screen = press(&mut at_table(&mut sitting, size, Animation::Off), "\nppphhshhshsd");
        assert_cards_readable(&screen, hands);
        assert_shows(&screen, &["Lose -10", "Push", "Win +20", "Dealer has 18"]);
    }
}

#[test]
fn a_hand_of_eleven_cards_is_readable() {
    for size in [USUAL, SMALLEST] {
        let mut sitting = sitting("2♠ 9♠ 2♥ 9♦ 2♣ 2♦ 3♠ 3♥ 3♣ A♠ A♥ A♣ A♦");
        let screen = press(&mut at_table(&mut sitting, size, Animation::Off), "\nhhhhhhhhh");
        assert_cards_readable(&screen, "2♠ 2♥ 2♣ 2♦ 3♠ 3♥ 3♣ A♠ A♥ A♣ A♦");
        assert_shows(&screen, &["21 · ", "Win +10"]);
    }
}

#[test]
fn the_longest_hands_wrap_in_the_smallest_window() {
    let stack = format!("A♥ 9♠ A♥ 9♦ {} 2♣ {}", "A♥ ".repeat(6) + "A♠ A♠", "A♦ ".repeat(8));
    let mut sitting = unsaved(stacked(with_decks(8), 1000, &stack));
    let screen = press(
        &mut at_table(&mut sitting, SMALLEST, Animation::Off),
        &format!("\n{}", "h".repeat(17)),
    );
    assert_eq!(screen.matches(['♥', '♠', '♣', '♦']).count(), 19 + 1, "{screen}");
}

#[test]
fn the_rules_in_force_are_named_at_any_size() {
    let mut sitting = unsaved(stacked(Rules { surrender: false, ..with_decks(6) }, 1000, ""));
    let mut app = at_table(&mut sitting, USUAL, Animation::Off);
    assert_shows(
        &press(&mut app, ""),
        &["6 decks", "stands on soft 17", "pays 3:2", "No surrender", "312"],
    );
    app.resize(SMALLEST);
    assert_shows(&press(&mut app, ""), &["6D S17 3:2", "312"]);
}

#[test]
fn a_window_too_small_asks_for_room_and_takes_no_bets() {
    let mut sitting = sitting("");
    let mut app = at_table(&mut sitting, USUAL, Animation::Off);
    app.resize(Size { width: 39, height: 12 });
    assert_shows(&press(&mut app, "\n"), &["More room"]);
    app.resize(USUAL);
    assert_shows(&press(&mut app, ""), &["Place your bet"]);
}

#[test]
fn the_hole_card_changes_no_frame_until_the_round_ends() {
    let frames = |stack| {
        let mut sitting = sitting(stack);
        let mut app = at_table(&mut sitting, USUAL, Animation::On);
        let mut frames = Vec::new();
        for symbol in "c\n?n?ph?".chars() {
            app.press(key(symbol));
            frames.push(app.draw());
            while app.pause().is_some() {
                app.tick();
                frames.push(app.draw());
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
    #![proptest_config(seeded())]

    #[test]
    fn any_keys_at_any_size_can_be_drawn_in_ascii(
        table in any_table(),
        sizes in [any_size(), any_size()],
        keys in "[\n\n\nhsdpryn0-9mxcw??\t⎋⌫↑↓←→①.é]{0,30}",
    ) {
        let mut sitting = unsaved(table);
        let mut app = at_table(&mut sitting, USUAL, Animation::On);
        for size in sizes {
            app.resize(size);
            for symbol in keys.chars() {
                let screen = press(&mut app, &symbol.to_string()).replace('é', "");
                let has_stand_in = |symbol| symbol == '?' || Charset::Ascii.fit(symbol) != '?';
                prop_assert!(screen.chars().all(has_stand_in), "{}", screen);
            }
        }
    }

    #[test]
    fn the_dealer_the_active_hand_the_credits_and_the_moves_always_show(
        table in any_table(),
        size in any_size(),
        keys in "(\n[np][hps]{0,3}){1,12}",
    ) {
        prop_assume!(size.holds(SMALLEST));
        let mut sitting = unsaved(table);
        let screen = press(&mut at_table(&mut sitting, size, Animation::Off), &keys);
        let view = sitting.view();
        assert_shows(&screen, &["Dealer", &format!("Credits {}", view.credits()), "F1 Help"]);
        if let Phase::Turn { hand } = view.phase() {
            let cards = view.hands()[hand].cards.cards().iter().chain(view.dealer_cards());
            for card in cards {
                let corner = format!("{}{}", card.face().name(), suit_symbol(card.suit()));
                assert_cards_readable(&screen, &corner);
            }
            assert_shows(&screen, &["►", "H Hit", "S Stand"]);
            prop_assert_eq!(screen.contains("R Surrender"), view.allows(Move::Surrender));
        }
    }
}
