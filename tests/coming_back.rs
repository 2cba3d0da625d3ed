//! Getting back to a shared table, in plain mode. Every table here is on loopback and a free port.

use std::fs;

use crate::sharing::TWO_HANDS;
use crate::support::{Home, Server, assert_says, run, run_in, script};

fn from_the_menu(home: &Home, commands: &str) -> String {
    run_in(home.folder(), "", script(commands)).output
}

#[test]
fn rejoin_is_offered_however_one_left_and_the_menu_speaks_of_it_only_after_an_accident() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
    server.visit(&home, "--plain --name Bo", "quit");
    assert!(!from_the_menu(&home, "").contains("rejoin"));

    let said = from_the_menu(&home, "friends, rejoin");
    assert_says(&said, &[&format!("Rejoin {}: type rejoin", server.address()), "You are Bo"]);
    assert_says(&from_the_menu(&home, "f, , look"), &["Type friends to rejoin", "You are Bo"]);
}

#[test]
fn the_menu_itself_takes_rejoin_and_reopen() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
    server.visit(&home, "--plain --name Bo", "quit");
    assert_says(&from_the_menu(&home, "Rejoin"), &["You are Bo"]);
    assert_says(&from_the_menu(&home, "reopen"), &["There is no table to reopen.", "type rejoin"]);
}

#[test]
fn a_program_leaves_the_way_back_of_its_owner_alone() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
    server.visit(&home, "--plain --name Bo", "quit");
    server.visit(&home, "--json --name Bot", "quit");
    assert_says(&from_the_menu(&home, "friends, rejoin"), &["You are Bo,"]);
}

#[test]
fn rejoin_says_in_plain_words_that_nobody_answers_or_that_the_code_has_changed() {
    let home = Home::new();
    let server = Server::start(&Home::new(), "");
    server.visit(&home, "--plain", "quit");
    let keys = fs::read_to_string(home.data("keys.json")).unwrap();
    let other_code = format!("{}/AAAAA.AAAAA.AAAAA", server.address());
    fs::write(home.data("keys.json"), keys.replace(&server.invitation, &other_code)).unwrap();
    assert_says(&from_the_menu(&home, "friends, rejoin"), &["has a new one", "Enter to try again"]);

    drop(server);
    let said = from_the_menu(&home, "friends, rejoin, , quit");
    assert_eq!(said.matches("Nobody answers").count(), 2);
    assert!(!said.contains("error"));
}

#[test]
fn a_closed_window_leaves_the_hand_to_the_clock_and_its_owner_is_told_what_became_of_it() {
    let home = Home::new();
    let mut server = Server::start(&Home::new(), &format!("{TWO_HANDS} --computers 1 --clock 2"));
    server.visit(&home, "--plain --name Bo", "200");
    server.expect_log("Bo has lost the connection");
    let _onlooker = server.join(&Home::new(), "Cy");
    server.expect_log("Bo ran out of time");

    let said = from_the_menu(&home, "friends, rejoin, quit");
    let told =
        ["Your time ran out.", "You win 200.", "Since you last sat down, 1 round", "Bo: +200"];
    assert_says(&said, &told);
    assert!(!from_the_menu(&home, "friends, rejoin, quit").contains("0 rounds"));
}

#[test]
fn a_host_with_a_seat_reopens_in_the_waiting_room_and_goes_on_with_enter() {
    let home = Home::new();
    let host = |flags: &str, commands| {
        let flags = format!("host --listen 127.0.0.1:0 --save save --name Ana {flags}");
        run_in(home.folder(), &flags, commands).output
    };
    assert!(!host("--stack 'T 9 K 8'", "10\n").contains("Waiting room"));
    let said = host("", "stand\n");
    assert_says(&said, &["game join", "Waiting room. Here: Ana. Press Enter to go on."]);
    assert_says(&said, &["You win 10."]);
}

/// Bo reopens a table at which it is Ana's turn, and she is not back.
fn reopened_on_an_absent_guests_turn(commands: &str) -> String {
    let table = include_str!("samples/shared-table-v3-mid-round.json");
    let home = Home::holding(table.replace("7021", "0"));
    home.write_data("keys.json", include_str!("samples/keys-v2.json"));
    let flags = "host --listen 127.0.0.1:0 --save save --name Bo --clock 1";
    run_in(home.folder(), flags, commands).output
}

#[test]
fn the_waiting_room_is_not_announced_again_once_its_host_has_gone_on() {
    let said = reopened_on_an_absent_guests_turn("\nlook\n");
    assert_eq!(said.matches("Waiting room.").count(), 1, "{said}");
}

#[test]
fn a_host_who_lets_the_computer_play_goes_on_from_the_waiting_room() {
    assert_says(&reopened_on_an_absent_guests_turn("watch 1\n"), &["Ana ran out of time"]);
}

#[test]
fn a_table_and_keys_with_a_whole_code_keep_it_and_lead_back_to_the_seat() {
    let table = include_str!("samples/shared-table-v5-encrypted.json");
    let home = Home::holding(table.replace("\"port\": 7021", "\"port\": 0"));
    let server = Server::start(&home, "--save save");
    assert_says(&server.visit(&Home::new(), "--name Bo", "").errors, &["someone else's"]);
    for keys in
        [include_str!("samples/keys-v2-encrypted.json"), include_str!("samples/keys-v3.json")]
    {
        home.write_data("keys.json", keys.replace("127.0.0.1:7021", server.address()));
        let told = ["Type friends to rejoin", "Rejoin Ana's table", "You are Bo, in seat 2"];
        assert_says(&from_the_menu(&home, "friends, rejoin"), &told);
    }
}

#[test]
fn whoever_comes_back_with_everything_staked_and_loses_is_told_what_they_had() {
    let home = Home::new();
    let mut server = Server::start(&Home::new(), "--stack 'T T 6 9'");
    server.visit(&home, "--plain --name Bo", "1000");
    server.expect_log("Bo has lost the connection");
    let said = server.visit(&home, "--plain --name Bo", "stand").output;
    assert_says(&said, &["Your run lasted 1 round. It peaked at 1,000."]);

    let said = server.visit(&home, "--plain --name Bo", &script("look")).output;
    assert_says(&said, &["You are out of credits. Type x or reset"]);
}

#[test]
fn whoever_comes_back_to_find_everything_lost_is_told_what_they_had() {
    let home = Home::new();
    let mut server = Server::start(&Home::new(), "--stack 'T T 6 9' --clock 1");
    server.visit(&home, "--plain --name Bo", "1000");
    server.expect_log("Bo has lost the connection");
    let _onlooker = server.join(&Home::new(), "Cy");
    server.expect_log("Bo ran out of time");
    let said = server.visit(&home, "--plain --name Bo", "").output;
    assert_says(&said, &["Your run lasted 1 round. It peaked at 1,000."]);
}

#[test]
fn the_last_bet_repeats_for_a_guest_who_rejoins_and_a_host_who_reopens() {
    let home = Home::new();
    let mut server = Server::start(&Home::new(), "--stack 'T 9 K 8  T 9 K 8'");
    server.visit(&home, "--name Bo", "200");
    server.expect_log("Bo has lost the connection");
    assert_says(&server.visit(&home, "--name Bo", "stand").output, &["press Enter for 200."]);
    server.expect_log("Bo has lost the connection");
    server.visit(&Home::new(), "--name Cy", &script("10, stand"));
    for _after_leaving_too in 0..2 {
        assert_says(&server.visit(&home, "--name Bo", "quit").output, &["press Enter for 200."]);
    }

    let flags = "host --listen 127.0.0.1:0 --save save --name Ana";
    run_in(home.folder(), &format!("{flags} --stack 'T 9 K 8'"), "300");
    assert_says(&run_in(home.folder(), flags, "stand").output, &["press Enter for 300."]);
}

#[test]
fn no_computer_player_takes_the_name_of_a_guest_who_left_with_credits() {
    let home = Home::new();
    let mut server = Server::start(&home, "--save save --stack 'T 9 K 8'");
    server.visit(&home, "--name Chip", &script("200, stand, quit"));
    server.expect_log("Chip has left");
    drop(server);
    let back = Server::start(&home, "--save save --computers 2").join(&home, "Chip").state.clone();
    assert_eq!((&back["credits"], &back["seats"][1]["name"]), (&1200.into(), &"Chip2".into()));
}

#[test]
fn a_lone_hosts_enter_is_refused_and_so_is_their_bet() {
    let said = run("host --listen 127.0.0.1:0 --match 3", "\n10\nwatch 1\nlook\n").output;
    assert_eq!(said.matches("A match needs two players.").count(), 3, "{said}");
    assert_says(&said, &["Waiting for someone to join.", "Credits 1,000."]);
}

#[test]
fn a_host_who_goes_on_is_told_how_their_last_hand_ended() {
    let home = Home::new();
    let flags = "host --listen 127.0.0.1:0 --save save --name Ana";
    run_in(home.folder(), &format!("{flags} --stack 'T 9 K 8'"), script("10, stand"));
    assert_says(&run_in(home.folder(), flags, "\n").output, &["You win 10."]);
}

#[test]
fn an_invitation_can_be_pasted_at_the_friends_page_and_after_a_failed_rejoin() {
    let home = Home::new();
    let first = Server::start(&Home::new(), "");
    let said = from_the_menu(&home, &format!("friends, game join {}, Bo, quit", first.invitation));
    assert_says(&said, &["You are Bo,"]);
    drop(first);

    let second = Server::start(&Home::new(), "");
    let said = from_the_menu(&home, &format!("friends, rejoin, {}, quit", second.invitation));
    assert_says(&said, &["Nobody answers", "paste a new invitation", "You are Bo,"]);
}

#[test]
fn a_way_back_that_a_damaged_or_newer_file_takes_away_is_explained() {
    for (file, kind) in [("shared-table.json", "shared-table"), ("keys.json", "keys")] {
        let home = Home::new();
        home.write_data(file, "{");
        assert_says(&from_the_menu(&home, "friends"), &["is damaged", file, "A damaged"]);
        home.write_data(file, format!(r#"{{"version":99,"kind":"{kind}"}}"#));
        assert_says(&from_the_menu(&home, "friends"), &["newer version", file, "a newer game"]);
    }
}

#[cfg(unix)]
#[test]
fn guests_of_a_table_whose_file_stays_are_told_that_it_is_kept() {
    use rustix::process::{Pid, Signal, kill_process};

    for (flags, told) in [("--save save", "has kept the table"), ("", "has closed the table")] {
        let home = Home::new();
        let server = Server::start(&home, flags);
        let mut bo = server.join(&home, "Bo");
        kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
        assert_says(&bo.end().1, &[told]);
    }
}

#[test]
fn a_guests_summary_counts_a_stake_that_is_still_on_the_table() {
    let server = Server::start(&Home::new(), "--stack 'T 9 T 8  T 9 6 8'");
    let said = server.visit(&Home::new(), "--plain", &script("10, stand, 500")).output;
    assert_says(&said, &["Net +10. Credits 1,010, with 500 of them staked."]);
}

#[test]
fn a_host_without_keys_gets_their_seat_at_a_table_from_before_hosts_were_named() {
    let home = Home::holding(include_str!("samples/shared-table-v4.json").replace("7021", "0"));
    let flags = "host --listen 127.0.0.1:0 --save save --name Ana";
    assert_says(&run_in(home.folder(), flags, "").output, &["You are Ana, in seat 1"]);
}

#[cfg(unix)]
mod in_a_terminal {
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::support::GAME;
    use crate::support::pty::Window;

    fn window_at(home: &Home, flags: &str) -> Window {
        let folder = home.folder().to_str().unwrap();
        Window::open(GAME, flags, &[("HOME", folder), ("XDG_DATA_HOME", folder)])
    }

    #[test]
    fn a_plain_hosts_first_ctrl_c_ends_no_match_even_if_no_guest_is_connected() {
        let flags = "host --listen 127.0.0.1:0 --plain --match 5 --computers 1 --seed 1";
        let mut host = Window::open(GAME, flags, &[]);
        host.expect("Waiting room").press("10\n").expect("Dealer shows");
        host.press("\x03").expect("That ends the match.");
    }

    #[test]
    fn a_key_that_cannot_be_saved_leads_back_from_a_game_that_began_at_the_table() {
        let home = Home::new();
        let server = Server::start(&home, "--save save");
        fs::create_dir_all(home.data("keys.json")).unwrap();
        let mut guest = window_at(&home, &format!("join {}", server.invitation));
        guest.expect("Enter Bet");
        kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
        guest.expect("has kept the table").press("f").expect("Rejoin 127.0.0.1");
    }

    #[test]
    fn every_signal_that_ends_a_guest_on_any_display_first_saves_their_key() {
        let server = Server::start(&Home::new(), "");
        for (display, ready) in
            [("--plain", "Cannot save"), ("--json", "Cannot save"), ("", "Not saving")]
        {
            for signal in [Signal::HUP, Signal::TERM, Signal::INT] {
                let home = Home::new();
                let name = format!("--name N{}{}", signal.as_raw(), display.len());
                fs::create_dir_all(home.data("keys.json")).unwrap();
                let mut guest =
                    window_at(&home, &format!("join {} {name} {display}", server.invitation));
                guest.expect(ready);
                if display == "--json" {
                    guest.press("hint\n").expect("refused");
                }
                fs::remove_dir(home.data("keys.json")).unwrap();
                guest.signal(signal).wait();
                assert_says(&server.visit(&home, &name, "quit").output, &["You are N"]);
            }
        }
    }

    #[test]
    fn a_mistake_at_a_match_that_could_not_be_saved_is_saved_on_leaving_the_menu() {
        let home = Home::new();
        home.write_data("match.json", include_str!("samples/match-v1.json"));
        fs::create_dir_all(home.data("training.json")).unwrap();
        let mut window = window_at(&home, "--plain");
        window.expect("Menu").press("match\n").expect("match goes on").press("stand\n");
        window
            .expect("Cannot save")
            .press("quit\n")
            .expect("The match, after")
            .press("help\n")
            .expect("To bet, type");
        fs::remove_dir(home.data("training.json")).unwrap();
        window.press("3\n").wait();
        assert!(home.data("training.json").is_file());
    }

    #[test]
    fn what_a_drill_could_not_save_is_saved_as_the_window_closes() {
        for (flags, start, mistake) in [
            ("train strategy --plain", "?", "h\ns\n"),
            ("--plain", "Menu", "train\nstrategy\nh\ns\n"),
            ("--no-animation", "Exit", "t1hs"),
        ] {
            let home = Home::new();
            let mut window = window_at(&home, flags);
            window.expect(start);
            fs::create_dir_all(home.data("training.json")).unwrap();
            window.press(mistake).expect(if flags.contains("plain") {
                "Cannot save"
            } else {
                "Not saving"
            });
            fs::remove_dir(home.data("training.json")).unwrap();
            window.signal(Signal::HUP).wait();
            assert!(home.data("training.json").is_file(), "{flags}");
        }
    }

    #[test]
    fn a_game_with_no_menu_sets_no_damaged_table_aside_unseen() {
        let home = Home::new();
        home.write_data("shared-table.json", "{");
        window_at(&home, "--match 3").expect("Round 1 of 3");
        assert!(home.data("shared-table.json").exists());
    }
}
