//! Coming back when a file is gone, or cannot be written or removed.

use super::*;

#[test]
fn a_host_whose_keys_are_gone_reopens_in_their_own_seat_and_counts_only_who_is_connected() {
    let ([at_anas, _], mut ana, mut bo, _) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    press(&mut ana, "⎋k");
    drop((ana, bo));
    at_anas.0.file(Kind::Keys).unwrap().remove().unwrap();
    let mut ana = at_anas.start();
    press(&mut ana, "f\n");
    expect(&mut ana, "Here: Ana. Not back yet: Bo.");
    assert_shows(&press(&mut ana, "⎋"), &["Close the table? That ends the match."]);
}

#[test]
fn a_key_that_could_not_be_saved_on_joining_is_saved_later() {
    let (_machines, mut ana, _bo, invitation) = evening('2');
    let at_cys = Machine::new();
    let mut cy = at_cys.start();
    at_cys.0.jam(Kind::Keys);
    join(&mut cy, "Cy", &invitation);
    expect(&mut cy, "Not saving: disk jammed.");
    at_cys.0.mend();
    press(&mut ana, "\n");
    assert_lacks(&expect(&mut cy, "bets 10"), &["Not saving"]);

    let mut again = at_cys.start();
    press(&mut again, "f\n");
    expect(&mut again, "Enter Bet");
    expect(&mut cy, "your seat has gone there");
}

#[test]
fn a_table_that_cannot_be_removed_is_said_to_stay_and_its_room_shows_the_trouble() {
    let ([at_anas, _], mut ana, mut bo, _) = evening('1');
    at_anas.0.jam(Kind::SharedTable);
    press(&mut bo, "\n");
    assert_shows(&expect(&mut ana, "Not saving: disk jammed."), &["Waiting room"]);
    let menu = press(&mut ana, "⎋y").split_whitespace().collect::<Vec<_>>().join(" ");
    assert_shows(&menu, &["could not be removed", "invitation still works"]);
    assert_lacks(&menu, &["Your table is kept"]);
    expect(&mut bo, "The host has kept the table");
}

#[test]
fn a_table_whose_last_save_failed_can_still_be_kept() {
    let ([at_anas, _], mut ana, mut bo, _) = evening('1');
    at_anas.0.jam(Kind::SharedTable);
    deal_first_round(&mut ana, &mut bo);
    expect(&mut ana, "Not saving");
    at_anas.0.mend();
    assert_shows(&press(&mut ana, "⎋"), &["K Keep"]);
    press(&mut ana, "kf\n");
    expect(&mut ana, "Waiting room");
    assert_eq!(at_anas.matches_played(), 0);
}

#[test]
fn a_table_whose_file_is_behind_is_never_said_to_be_kept_without_that() {
    let ([at_anas, _], mut ana, mut bo, _) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    press(&mut bo, "⎋y");
    at_anas.0.jam(Kind::SharedTable);
    play_to_the_podium(&mut ana);
    ana.window.size = SMALLEST;
    let mut said = |keys| press(&mut ana, keys).split_whitespace().collect::<Vec<_>>().join(" ");
    let question = said("⎋");
    assert_shows(
        &question,
        &["Bo has yet to hear", "not saved: disk jammed.", "Mend that first", "K Keep"],
    );
    assert_lacks(&question, &["keeps it for them"]);
    assert_shows(
        &said("k"),
        &["kept only as last saved. The rest is lost. F to reopen the table."],
    );
    assert_shows(&said("m⎋"), &["kept only as last saved."]);
}

#[test]
fn the_menu_drops_its_warning_about_the_record_once_a_visit_has_saved_that() {
    let machine = Machine::new();
    let mut ana = machine.start();
    let mut bo = Machine::new().start();
    machine.0.jam(Kind::Player);
    press(&mut ana, &format!("f1{}\n", rename("Ana")));
    join(&mut bo, "Bo", &invitation_on(&mut ana));
    expect(&mut bo, "Enter Bet");
    expect(&mut ana, "Bo");
    machine.0.mend();
    deal_first_round(&mut ana, &mut bo);
    assert_lacks(&press(&mut ana, "⎋y"), &["Cannot save"]);
    assert_eq!(machine.matches_played(), 1);
}

#[test]
fn a_result_passes_to_the_next_table_even_if_the_last_could_not_save_it() {
    let ([at_anas, at_bos], mut ana, mut bo, invitation) = evening('1');
    deal_first_round(&mut ana, &mut bo);
    press(&mut bo, "⎋y");
    drop(bo);
    at_anas.0.jam(Kind::SharedTable);
    play_to_the_podium(&mut ana);
    press(&mut ana, "⎋yf2\n");
    assert_has_its_port(&mut ana, &invitation);
    expect(&mut ana, "They choose Rejoin");
    let mut bo = at_bos.start();
    press(&mut bo, "f\n");
    expect(&mut bo, "The match is over; this table is new");
    assert_eq!([at_anas.matches_played(), at_bos.matches_played()], [1, 1]);
}
