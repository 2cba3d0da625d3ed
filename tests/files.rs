//! The game replaces no file that it did not load, and keeps what the user set on those it did.

use std::fs;

use crate::support::{Bot, Home, assert_says, run_in};

const SAMPLE: &str = include_str!("samples/save-v1.json");

#[test]
fn a_save_that_turns_up_after_the_start_is_left_alone() {
    let home = Home::new();
    fs::write(home.path("usb"), "not a folder yet").unwrap();
    let mut game = Bot::start(home.folder(), "--save usb/t.json");
    fs::remove_file(home.path("usb")).unwrap();
    fs::create_dir(home.path("usb")).unwrap();
    fs::write(home.path("usb/t.json"), SAMPLE).unwrap();
    game.send("bet 10");
    assert_eq!(home.read("usb/t.json"), SAMPLE.as_bytes());
}

#[test]
fn a_file_that_never_was_a_save_is_left_alone_with_nothing_beside_it() {
    for notes in ["Buy milk.", r#"{"version": 1, "name": "notes"}"#, "[1, 2]", "\u{0}\u{1}"] {
        let home = Home::holding(notes);
        let played = home.run("--json", "bet 10");
        assert_says(&played.errors, &["not a saved game", "The last state was not saved."]);
        assert_eq!((played.status, home.read("save")), (Some(0), notes.into()));
        assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 1);
    }
}

#[test]
fn an_empty_file_is_a_new_table() {
    let home = Home::holding("");
    assert_eq!(home.run("--json --stack 'T 9 K 8'", "bet 10, stand").errors, "");
    assert_eq!(home.run("--json", "").last_answer()["credits"], 1010);
}

#[test]
fn a_read_only_save_opens_and_is_not_written() {
    let home = Home::holding(SAMPLE);
    let mut permissions = fs::metadata(home.path("save")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("save"), permissions).unwrap();
    let played = home.run("--json", "stand, stand");
    assert_says(&played.errors, &["read-only"]);
    assert_eq!((&played.last_answer()["net"], home.read("save")), (&40.into(), SAMPLE.into()));
}

#[test]
fn a_warning_names_the_lock_when_that_is_at_fault() {
    let home = Home::new();
    fs::create_dir(home.path("save.lock")).unwrap();
    assert_says(&home.run("--json", "").errors, &["Cannot save", "save.lock"]);
}

#[test]
fn a_save_that_would_be_refused_is_never_written() {
    let home = Home::holding(SAMPLE.replace("\"net\": 5.5,", "\"net\": 100000000000000,"));
    assert_says(&home.run("--json", "stand, stand").errors, &["would not open again"]);
    assert_eq!(home.run("--json", "").errors, "");
}

#[test]
fn anything_unreadable_in_the_data_folder_is_set_aside() {
    let home = Home::new();
    run_in(home.folder(), "", "");
    fs::write(home.data("table.json"), [0; 100]).unwrap();
    assert_says(&run_in(home.folder(), "", "").output, &["set aside"]);
    assert_eq!(fs::read(home.data("table.json.damaged-1")).unwrap(), [0; 100]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;

    use super::*;
    use crate::support::pty::Window;
    use crate::support::{GAME, eventually};

    fn mode(path: &Path) -> Option<u32> {
        Some(fs::metadata(path).ok()?.permissions().mode() & 0o777)
    }

    #[test]
    fn a_link_whose_target_is_missing_is_followed() {
        let home = Home::new();
        symlink("target.json", home.path("save")).unwrap();
        home.run("--json", "bet 10");
        assert!(home.path("save").is_symlink() && home.path("target.json").is_file());
    }

    #[test]
    fn a_save_keeps_its_permissions() {
        let home = Home::holding(SAMPLE);
        fs::set_permissions(home.path("save"), fs::Permissions::from_mode(0o640)).unwrap();
        home.run("--json", "stand");
        assert_ne!(home.read("save"), SAMPLE.as_bytes());
        assert_eq!(mode(&home.path("save")), Some(0o640));
    }

    #[test]
    fn the_data_folder_is_private_and_is_made_again_if_it_vanishes() {
        let mut window = Window::at_table("--no-animation");
        let folder = window.home.data("");
        assert_eq!(mode(&folder), Some(0o700));
        fs::remove_dir_all(&folder).unwrap();
        window.press("\r");
        assert!(eventually(|| folder.join("table.json").exists()));
        assert_eq!(mode(&folder), Some(0o700));
    }

    #[test]
    fn a_data_folder_that_is_already_there_keeps_its_permissions() {
        let home = Home::new();
        fs::create_dir_all(home.data("")).unwrap();
        fs::set_permissions(home.data(""), fs::Permissions::from_mode(0o750)).unwrap();
        run_in(home.folder(), "", "");
        assert_eq!(mode(&home.data("")), Some(0o750));
        assert_eq!(mode(&home.data("table.json")), Some(0o600));
    }

    #[test]
    fn a_notice_about_a_wide_path_keeps_its_reason_and_its_end() {
        let home = Home::new();
        let path = home.path(&format!("{}.end", "保存".repeat(30)));
        fs::write(&path, "notes").unwrap();
        let mut window = Window::open(GAME, &format!("--save '{}'", path.display()), &[]);
        window.expect("not a saved game").expect(".end");
        assert_eq!(window.screen().matches('保').count(), 30);
        window.resize(40, 12).expect("not a saved game");
    }
}
