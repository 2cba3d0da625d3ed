use super::*;
use crate::table::Computers;
use crate::testing::with_decks;

const NAMES: [&str; 6] = ["Bolt", "Chip", "Dot", "Echo", "Flux", "Gizmo"];

/// Everyone has 20 but the second and the last seat, which split their eights.
fn full_table() -> Client {
    let setup = Setup { rules: with_decks(6), computers: Computers::MOST };
    client_at(setup, "KS 8 K K K K 8  T  QS 8 Q Q Q Q 8  7  8 J J J  J J")
}

#[test]
fn seven_seats_with_splits_show_every_name_and_total_at_any_size() {
    for size in [SMALLEST, USUAL, Size { width: 120, height: 40 }] {
        let mut client = full_table();
        let app = &mut at_table(&mut client, size, Animation::Off);
        let screen = press(app, "\nz");
        assert_shows(&screen, &NAMES);
        assert_shows(&screen, &["► You · 20", "Your turn"]);
        assert_shows(&press(app, "s"), &["Win +10", "+30", "+20"]);
    }
}

#[test]
fn at_the_usual_size_one_keeps_large_cards_and_the_others_show_theirs() {
    let mut client = full_table();
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    let screen = press(app, "\ns");
    assert_shows(&screen, &["█▄█▄█"]);
    assert_eq!(screen.matches(" 18").count(), 5, "{screen}");
}

#[test]
fn whose_turn_it_is_shows_while_the_computers_play_and_a_key_skips_ahead() {
    let mut client = full_table();
    let app = &mut at_table(&mut client, USUAL, Animation::On);
    press(app, "\n");
    app.settle();
    assert_shows(&press(app, "s"), &["► Gizmo", "Gizmo splits.", "Any key Skip"]);
    assert_shows(&press(app, "\n"), &["Win +10"]);
}

#[test]
fn the_count_takes_in_every_seat_and_the_statistics_only_ones_own() {
    let mut client = full_table();
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "\nk"), &["Count -10"]);
    press(app, "s");
    assert_eq!((client.tally().rounds(), client.tally().net), (1, Credits::whole(10)));
}

#[test]
fn the_rules_page_changes_the_table_once_the_hand_is_over() {
    let mut client = client("T 9 K 8");
    let app = &mut at_table(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "\n⎋r"), &["classic 1-deck", "this table costs you"]);
    assert_shows(&press(app, "→→"), &["European", "9-11"]);
    assert_shows(&press(app, "↑→→"), &["They play the book"]);
    assert_shows(&press(app, "\n"), &["after the hand that is waiting"]);
    assert_shows(&press(app, "1s"), &["Win +10", "No hole card", "2 computer players", "Bolt"]);
}

#[test]
fn the_dealers_cards_keep_their_size_and_the_other_seats_shrink_alike() {
    let setup = Setup { rules: with_decks(6), computers: Computers::of(3) };
    for size in [USUAL, Size { width: 120, height: 40 }] {
        let mut client = client_at(setup, "T T T 2  4  T 6 T 3  K  2 3 7  K");
        let screen = press(&mut at_table(&mut client, size, Animation::Off), "\ns");
        assert_shows(&screen, &["Dealer busts with 24", "surrender"]);
        assert!(screen.matches('█').count() > 10, "the dealer's kings have no crowns:\n{screen}");
        let rows: Vec<&str> = screen.lines().collect();
        let corner = |name: &str| {
            let y = rows.iter().position(|row| row.contains(name)).unwrap();
            let x = rows[y].split_once(name).unwrap().0.chars().count();
            rows[y + 1].chars().skip(x).take(4).any(|it| "♠♥♣♦".contains(it))
        };
        assert_eq!([corner("Dot"), corner("Chip")], [corner("Bolt"); 2], "{screen}");
    }
}

#[test]
fn esc_drops_changes_to_the_rules_and_says_so() {
    let mut client = client("");
    let app = &mut at_menu(&mut client, USUAL, Animation::Off);
    assert_shows(&press(app, "r→→⎋"), &["Play Blackjack", "were dropped"]);
    assert_shows(&press(app, "r"), &["classic 1-deck"]);
}
