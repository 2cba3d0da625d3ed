//! The file itself: claimed by one game at a time, and only ever replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// A real save is under 20 kB.
pub const LARGEST_FILE: usize = 1_000_000;

pub fn usual_path() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(folders.data_dir().join("terminal-blackjack").join("table.json"))
}

pub struct SaveFile {
    path: PathBuf,
    /// The system releases this however the process ends, so a lock is never stale.
    lock: Option<File>,
}

pub enum Claim {
    Ours,
    Taken,
}

impl SaveFile {
    pub fn new(path: &Path) -> Self {
        // A file size limit should fail the write, as a full disk does, and not kill the game.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());

        // Following links keeps them alive, and gives every name of a file the same lock.
        Self { path: path.canonicalize().unwrap_or_else(|_| path.to_owned()), lock: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Locks a file beside the save. The save itself would lose its lock at each replacement.
    pub fn claim(&mut self) -> io::Result<Claim> {
        if self.lock.is_some() {
            return Ok(Claim::Ours);
        }
        self.check_is_file()?;
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock =
            File::options().create(true).truncate(false).write(true).open(self.beside("lock"))?;
        match lock.try_lock() {
            Ok(()) => self.lock = Some(lock),
            Err(TryLockError::WouldBlock) => return Ok(Claim::Taken),
            Err(TryLockError::Error(error)) => return Err(error),
        }
        Ok(Claim::Ours)
    }

    /// The bytes of the file, if there is one, up to one more than [`LARGEST_FILE`].
    pub fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.check_is_file()?;
        let file = match File::open(&self.path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            opened => opened?,
        };
        let mut bytes = Vec::new();
        file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    /// Writes a draft and renames it, so that the save is always the old one or the new one, whole.
    pub fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let draft = self.beside("draft");
        // A killed game may have left one.
        let _ = fs::remove_file(&draft);
        let replaced = write_to_disk(&draft, bytes).and_then(|()| fs::rename(&draft, &self.path));
        if replaced.is_err() {
            let _ = fs::remove_file(&draft);
        }
        replaced
    }

    /// Renames the file to the first name that is free, and returns that.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|number| self.beside(&format!("damaged-{number}")));
        let free =
            names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &free)?;
        Ok(free)
    }

    /// A folder, a device or a pipe must be neither read nor renamed over.
    fn check_is_file(&self) -> io::Result<()> {
        match self.path.metadata() {
            Ok(found) if !found.is_file() => Err(io::Error::other("it is not an ordinary file")),
            _ => Ok(()),
        }
    }

    fn beside(&self, ending: &str) -> PathBuf {
        let mut name = self.path.clone().into_os_string();
        name.push(format!(".{ending}"));
        name.into()
    }
}

fn write_to_disk(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}
