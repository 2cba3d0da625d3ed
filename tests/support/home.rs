//! A folder for one test, in which the game is started with `--save save`.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Bot, Run, run_in, script};

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn holding(save: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        fs::write(home.path("save"), save).unwrap();
        home
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// A file of the data folder.
    pub fn data(&self, name: &str) -> PathBuf {
        let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { "" };
        self.path(folder).join("terminal-blackjack").join(name)
    }

    pub fn write_data(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.data("")).unwrap();
        fs::write(self.data(name), contents).unwrap();
    }

    pub fn run(&self, flags: &str, commands: &str) -> Run {
        run_in(self.folder(), &format!("--save save {flags}"), script(commands))
    }

    pub fn bot(&self, flags: &str) -> Bot {
        Bot::start(self.folder(), &format!("--save save {flags}"))
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }
}
