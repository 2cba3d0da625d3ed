//! `game host` and `game join`, as real processes on loopback.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Aim, Bot, Home, Server, assert_says, next_command, run};

/// The first seat has 20 and the second 19, against the dealer's 17.
pub const TWO_HANDS: &str = "--stack 'T T 9 K 9 8'";

/// Ana and Bo have each bet 10, and it is Ana's turn.
fn dealt(home: &Home, flags: &str) -> (Server, Bot, Bot) {
    let server = Server::start(home, &format!("{TWO_HANDS} {flags}"));
    let mut ana = server.join(home, "Ana");
    let mut bo = server.join(home, "Bo");
    bo.write("bet 10");
    assert_eq!(ana.send("bet 10")["phase"], "turn");
    (server, ana, bo)
}

#[test]
fn each_guest_is_answered_when_the_table_waits_for_them() {
    let home = Home::new();
    let (_server, mut ana, mut bo) = dealt(&home, "");
    assert_eq!(ana.send("hint")["hint"]["best"], "stand");
    ana.write("stand");
    assert!(bo.read());
    assert_eq!(json!([bo.state["seat"], bo.state["seats"][0]["name"]]), json!([2, "Ana"]));
    assert_eq!(bo.send("stand")["net"], 10);
    assert!(ana.read());
    assert_eq!(ana.state["seats"], bo.state["seats"]);
    assert!(!home.data("table.json").exists());
}

#[test]
fn the_turn_passes_when_its_player_leaves_and_their_key_finds_their_credits_again() {
    let home = Home::new();
    let (mut server, mut ana, mut bo) = dealt(&home, "");
    ana.write("quit");
    assert!(bo.read());
    bo.send("stand");
    server.expect_log("Ana has left");
    assert_eq!(server.join(&Home::new(), "Cy").state["credits"], 1000);
    assert_eq!(server.join(&home, "ana").state["credits"], 1010);
}

#[test]
fn a_host_is_told_when_the_shoe_is_too_small_for_seven() {
    Server::start(&Home::new(), "--decks 2").expect_log("This shoe seats only 5.");
}

#[test]
fn a_bet_for_the_next_round_is_not_hurried_by_someone_elses_clock() {
    let home = Home::new();
    let (server, _ana, _bo) = dealt(&home, "");
    let said = server.visit(&home, "--plain --name Cy", "").output;
    assert_says(&said, &["Bet for the next, or press Enter for 10.\n"]);
}

#[test]
fn the_turn_passes_by_the_clock_when_its_player_drops() {
    let (mut server, ana, mut bo) = dealt(&Home::new(), "--clock 2");
    drop(ana);
    server.expect_log("Ana ran out of time");
    assert!(bo.read());
    assert_eq!(bo.state["phase"], "turn");
}

#[test]
fn a_player_who_joins_again_takes_the_hand_over_and_the_old_connection_is_told() {
    let home = Home::new();
    let (server, mut old, _bo) = dealt(&home, "");
    let again = server.join(&home, "Ana");
    assert_eq!(json!([again.state["seat"], again.state["hands"]]), json!([1, old.state["hands"]]));
    assert!(!old.read());
    let (status, errors) = old.end();
    assert_eq!(status, Some(1));
    assert_says(&errors, &["joined from somewhere else"]);
}

#[test]
fn a_refused_join_says_why_and_learns_nothing_of_the_table() {
    let home = Home::new();
    let server = Server::start(&home, "--decks 1");
    let _seated = [server.join(&home, "Ana"), server.join(&home, "Bo")];
    let wrong_code = run(&format!("join {}/AAAAA.AAAAA.AAAAA", server.address()), "");
    let [name_taken, full] =
        ["ANA", "Cy"].map(|name| server.visit(&Home::new(), &format!("--name {name}"), ""));
    let invitation = server.invitation.clone();
    drop(server);
    let nobody = run(&format!("join {invitation}"), "");
    let causes = ["code is wrong", "someone else's", "table is full", "Nobody answers"];
    for (refused, cause) in [wrong_code, name_taken, full, nobody].into_iter().zip(causes) {
        assert_eq!((refused.status, refused.output.as_str()), (Some(1), ""));
        assert_says(&refused.errors, &[cause]);
    }
}

#[test]
fn a_malformed_invitation_or_name_is_a_usage_error() {
    let long_name = "join 127.0.0.1:1/AAAAA.AAAAA.AAAAA --name abcdefghijklmnopq";
    for (flags, cause) in [
        ("join nowhere", "HOST:PORT/CODE"),
        (long_name, "1 to 16"),
        ("host --decks 1 --computers 2", "seats only 2"),
    ] {
        let ended = run(flags, "");
        assert_eq!(ended.status, Some(2));
        assert_says(&ended.errors, &[cause]);
    }
}

#[test]
fn the_whole_pasted_line_is_an_invitation() {
    let server = Server::start(&Home::new(), "");
    let pasted = format!("join Join with: game join ({}). --json", server.invitation);
    assert_eq!(run(&pasted, "").last_answer()["seat"], 1);
}

#[test]
fn a_returning_guest_is_not_greeted_as_a_beginner() {
    let home = Home::new();
    let server = Server::start(&home, "");
    let is_taught = || server.visit(&home, "--plain", "").output.contains("Get nearer to 21");
    assert_eq!([is_taught(), is_taught()], [true, false]);
}

#[test]
fn a_port_in_use_gets_a_message_that_names_the_way_out() {
    let server = Server::start(&Home::new(), "");
    let second = run(&format!("host --listen {}", server.address()), "");
    assert_eq!(second.status, Some(1));
    assert_says(&second.errors, &["in use", "--listen 127.0.0.1:0"]);
}

#[test]
fn a_hundred_kills_lose_no_credit_and_repeat_no_move() {
    let home = Home::new();
    let table = "--decks 2 --computers 1 --penetration 100";
    let own =
        |state: &Value| json!(["credits", "hands", "dealer", "unseen", "net"].map(|it| &state[it]));
    let mut witness = Bot::start(home.folder(), &format!("{table} --seed 9"));
    let mut server = Server::start(&home, &format!("{table} --seed 9 --save room"));
    let mut guest = server.join(&home, "Ana");

    let mut aim = Aim::default();
    for kill in 0..100 {
        let shown = own(&witness.state);
        let command = next_command(&witness.state);
        let after = own(witness.send(command));
        let saved = home.read("room");
        guest.write(command);
        aim.wait();
        if kill % 2 == 0 {
            let invitation = server.invitation.clone();
            drop(server);
            aim.correct(home.read("room") != saved);
            server = Server::start(&home, "--save room");
            assert_eq!(server.invitation, invitation);
            assert!(guest.read(), "the guest comes back by itself");
        } else {
            drop(guest);
            guest = server.join(&home, "Ana");
            if own(&guest.state) == shown {
                guest.send(command);
            }
        }
        assert_eq!(own(&guest.state), after, "kill {kill}");
    }
    assert!(aim.kills_after_the_save >= 10);
}

#[test]
fn the_samples_of_a_shared_table_and_its_keys_open_whole() {
    for sample in
        [include_str!("samples/shared-table-v1.json"), include_str!("samples/shared-table-v2.json")]
    {
        let home = Home::holding(sample.replace("7021", "0"));
        home.write_data("keys.json", include_str!("samples/keys-v1.json"));
        let server = Server::start(&home, "--decks 2 --computers 1 --save save");
        assert_eq!(server.join(&home, "Ana").send("stand")["credits"], 1020);
        assert_eq!(server.join(&home, "Bo").state["credits"], 1010);
    }
}

#[test]
fn a_table_of_ones_own_and_a_shared_one_leave_each_others_files_alone() {
    let sample = include_str!("samples/shared-table-v1.json");
    let home = Home::holding(sample);
    assert_says(&home.run("--json", "bet 1").errors, &["not a saved game"]);
    assert_eq!(home.read("save"), sample.as_bytes());

    let sample = include_str!("samples/save-v1.json");
    let home = Home::holding(sample);
    Server::start(&home, "--save save").expect_log("not a saved shared table");
    assert_eq!(home.read("save"), sample.as_bytes());
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    use super::*;
    use crate::support::pty::Window;
    use crate::support::{GAME, eventually};

    fn hosting(flags: &str) -> (Window, String) {
        let mut host =
            Window::open(GAME, &format!("host --listen 127.0.0.1:0 --name Ana {flags}"), &[]);
        let invitation = invitation_in(&mut host);
        (host, invitation)
    }

    fn invitation_in(host: &mut Window) -> String {
        let screen = host.expect("Only this machine can join. Host with --lan").screen();
        screen.split_once("game join ").unwrap().1.split_whitespace().next().unwrap().to_owned()
    }

    #[test]
    fn files_that_hold_a_code_or_a_key_are_the_owners_alone() {
        let home = Home::holding("");
        fs::set_permissions(home.path("save"), fs::Permissions::from_mode(0o644)).unwrap();
        Server::start(&home, "--save save").join(&home, "Ana");
        for file in [home.path("save"), home.data("keys.json")] {
            assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn such_files_are_made_private_again_even_if_nothing_in_them_changes() {
        let home = Home::new();
        let table = include_str!("samples/shared-table-v5.json");
        let files =
            [("keys.json", include_str!("samples/keys-v2.json")), ("shared-table.json", table)];
        for (name, contents) in files {
            home.write_data(name, contents);
            fs::set_permissions(home.data(name), fs::Permissions::from_mode(0o644)).unwrap();
            crate::support::run_in(home.folder(), "", "");
            assert_eq!(fs::metadata(home.data(name)).unwrap().permissions().mode() & 0o777, 0o600);
        }
    }

    #[test]
    fn plain_mode_speaks_while_it_waits_and_a_host_is_asked_before_closing_on_it() {
        let (mut host, invitation) = hosting(&format!("--no-animation {TWO_HANDS}"));
        let mut guest = Window::open(GAME, &format!("join {invitation} --plain --name Bo"), &[]);
        guest.expect("seeded or stacked").expect("press Enter for 10").press("20\n");
        assert!(!host.expect("bets 20").screen().contains("game join"));
        guest
            .press("say ho\x1b[2J\n")
            .expect("not sent")
            .press("say hello   all\n")
            .expect("Talk from Bo: \"hello all\"");
        host.expect("Bo: “hello all”");
        host.press("v").expect(&invitation).press("\r").expect("H Hit");
        guest.expect("Dealer shows 8.").expect("Waiting for Ana to play");
        host.press("s").expect("Waiting for Bo to play");
        guest.expect("19 against dealer's 8").press("s\n").expect("You win 20.");

        host.expect("Win +10").press("\x03").expect("Close the table on 1 guest?").press("y");
        guest.expect("The host has closed the table.").expect("1. Bo: +20").expect("2. Ana: +10");
        assert!(host.wait().success() && guest.wait().success());
    }

    #[test]
    fn a_plain_host_is_asked_before_closing_even_while_the_computer_plays() {
        let mut host = Window::open(GAME, "host --listen 127.0.0.1:0 --plain --clock 600", &[]);
        let invitation = invitation_in(&mut host);
        let home = Home::new();
        let mut guest = Bot::start(home.folder(), &format!("join {invitation} --name Bo"));
        host.expect("Bo sits down").press("watch 5\n").expect("The computer bets");
        host.press("\x03").expect("Close the table on 1 guest? Type yes").press("yes\n");
        assert_says(&guest.end().1, &["The host has closed the table."]);
    }

    #[test]
    fn a_table_that_is_running_is_not_offered_to_reopen_in_another_window() {
        let home = Home::new();
        let menu = || crate::support::run_in(home.folder(), "", "").output;
        let server =
            Server::start(&home, &format!("--save '{}'", home.data("shared-table.json").display()));
        assert!(!menu().contains("reopen"));
        drop(server);
        assert_says(&menu(), &["Type friends to reopen it."]);
    }

    #[test]
    fn a_host_whose_terminal_closes_closes_the_table() {
        for flags in ["--plain", "--no-seat"] {
            let mut host = Window::open(GAME, &format!("host --listen 127.0.0.1:0 {flags}"), &[]);
            let invitation = invitation_in(&mut host);
            let home = Home::new();
            let mut guest = Bot::start(home.folder(), &format!("join {invitation} --name Bo"));
            host.expect("Bo sits down").close();
            assert_says(&guest.end().1, &["The host has closed the table."]);
        }
    }

    #[test]
    fn a_host_that_ignores_hang_ups_runs_on_until_it_is_told_to_stop() {
        let command =
            r#"-c 'trap "" HUP; exec "$GAME" host --no-seat --listen 127.0.0.1:0 > log 2>&1'"#;
        let mut host = Window::open("sh", command, &[]);
        let log = host.home.path("log");
        let log = || fs::read_to_string(&log).unwrap_or_default();
        assert!(eventually(|| log().contains("Only this machine")));
        host.signal(Signal::HUP).close();

        let home = Home::new();
        let printed = log();
        let join = printed.lines().find_map(|line| line.strip_prefix("game ")).unwrap();
        assert_eq!(Bot::start(home.folder(), join).send("reset")["credits"], 1000);
        // A host that had heeded the hang-up would die of that, however late.
        assert_eq!(host.signal(Signal::TERM).wait().signal(), Some(Signal::TERM.as_raw()));
    }

    #[test]
    fn a_host_with_guests_is_warned_before_suspending() {
        let (mut host, invitation) = hosting("");
        let home = Home::new();
        let _guest = Bot::start(home.folder(), &format!("join {invitation} --name Bo"));
        host.expect("Bo sits down").press("\x1a").expect("Ctrl-Z freezes 1 guest.");
    }
}
