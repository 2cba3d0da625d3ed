//! The map in `game/docs/architecture.md` stays true.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 8] = ["table", "strategy", "store", "host", "player", "net", "ui", "cli"];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_room_uses_only_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (place, room) in ROOMS.iter().enumerate() {
        let files = files_under(&source.join(room));
        assert!(files.len() > 1, "{room} is no room");
        for file in files.iter().filter(|file| !file.ends_with("tests.rs")) {
            let code = fs::read_to_string(file).unwrap();
            let later =
                ROOMS[place + 1..].iter().find(|it| code.contains(&format!("crate::{it}::")));
            assert_eq!(later, None, "in {}", file.display());
        }
    }
}
