//! One file on disk: claimed by one game at a time, and only ever replaced whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::permissions::{self, Access};
use super::{Location, Medium, Trouble};

/// A real file is under 100 kB.
pub const LARGEST_FILE: usize = 1_000_000;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// On Windows, another program gets a second in all to let go of a file.
const TRIES_WHILE_HELD: usize = 50;
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

pub struct SafeFile {
    location: Location,
    access: Access,
    /// The system releases this however the process ends, so a lock is never stale.
    lock: Option<(PathBuf, File)>,
}

impl SafeFile {
    pub fn new(location: Location, access: Access) -> Self {
        // A file size limit should fail the write, as a full disk does, and not kill the game.
        #[cfg(unix)]
        {
            static CAUGHT: std::sync::Once = std::sync::Once::new();
            let catch =
                || signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
            CAUGHT.call_once(|| _ = catch());
        }
        Self { location, access, lock: None }
    }

    fn beside(&self, ending: &str) -> PathBuf {
        let mut name = self.path().into_os_string();
        name.push(format!(".{ending}"));
        name.into()
    }
}

impl Medium for SafeFile {
    fn location(&self) -> &Location {
        &self.location
    }

    /// Following links keeps them alive, even while their target is missing,
    /// and gives every name of a file the same lock.
    fn path(&self) -> PathBuf {
        let mut path = self.location.path().to_owned();
        for _ in 0..MOST_LINKS {
            let Ok(target) = path.read_link() else { break };
            path = folder_of(&path).join(target);
        }
        path
    }

    fn exists(&self) -> bool {
        self.location.path().exists()
    }

    /// Locks a file beside this one, which would itself lose its lock at each replacement.
    fn claim(&mut self) -> Result<(), Trouble> {
        let path = self.path();
        permissions::keep_private(&path, self.access);
        let lock_path = self.beside("lock");
        if self.lock.as_ref().is_some_and(|(held, lock)| *held == lock_path && is_at(lock, held)) {
            return Ok(());
        }
        self.lock = None;
        let folder = folder_of(&path);
        if let Location::InDataFolder(name) = &self.location {
            permissions::make_private_folder(folder_of(name)).map_err(cannot_save(folder))?;
        }
        fs::create_dir_all(folder).map_err(cannot_save(folder))?;

        let lock = File::options().create(true).truncate(false).write(true).open(&lock_path);
        let lock = lock.map_err(cannot_save(&lock_path))?;
        // Any other error means that this folder has no locks, which is no reason not to save.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Trouble::InUse(path));
        }
        self.lock = Some((lock_path, lock));
        Ok(())
    }

    /// The bytes of the file, up to one more than [`LARGEST_FILE`]. A missing file has none.
    fn read(&self) -> io::Result<Vec<u8>> {
        let path = self.path();
        let mut bytes = Vec::new();
        match path.metadata() {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => return Err(error),
            // A folder, a device or a pipe must be neither read nor renamed over.
            Ok(found) if !found.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            Ok(_) => {
                let file = retry_while_held(|| File::open(&path))?;
                file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
            }
        }
        Ok(bytes)
    }

    /// Writes a draft and renames it, so that the file is always the old one or the new one, whole.
    fn replace(&self, bytes: &[u8]) -> Result<(), Trouble> {
        let path = self.path();
        let draft = self.beside("draft");
        let old = path.metadata().ok().map(|found| found.permissions());
        if old.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(Trouble::ReadOnly(path));
        }
        // A killed game may have left one.
        let _ = fs::remove_file(&draft);
        let written = permissions::create(&draft, old, self.access).and_then(|mut file| {
            file.write_all(bytes)?;
            sync(&file)
        });
        if let Err(error) = written.and_then(|()| retry_while_held(|| fs::rename(&draft, &path))) {
            let _ = fs::remove_file(&draft);
            // The warning must point to something that is there.
            let at_fault = [&draft, &path].into_iter().find(|it| it.symlink_metadata().is_ok());
            return Err(cannot_save(at_fault.map_or(folder_of(&path), PathBuf::as_path))(error));
        }
        // The new name lasts through a power cut once the folder is synced, where it can be.
        let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Renames the file to the first name that is free, and returns that.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let mut names = (1..u32::MAX).map(|number| self.beside(&format!("damaged-{number}")));
        let free =
            names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        retry_while_held(|| fs::rename(self.path(), &free))?;
        Ok(free)
    }

    fn remove(&self) -> io::Result<()> {
        retry_while_held(|| fs::remove_file(self.path()))
    }
}

/// Turns an error into trouble with the file that is really at fault.
pub fn cannot_save(path: &Path) -> impl FnOnce(io::Error) -> Trouble {
    move |error| Trouble::CannotSave { path: path.to_owned(), reason: error.to_string() }
}

/// On Windows, a file that another program has open can be neither renamed over nor always read. A
/// virus scanner soon lets go.
fn retry_while_held<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    // "Access denied" and "sharing violation".
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32));
    for _ in 1..TRIES_WHILE_HELD {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(BETWEEN_TRIES),
            done => return done,
        }
    }
    attempt()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Some network folders cannot sync, and are saved to all the same.
fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| {
        let is_unsupported =
            matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput);
        // macOS has error codes of its own for this.
        #[cfg(unix)]
        let is_unsupported = is_unsupported || {
            use rustix::io::Errno;
            matches!(Errno::from_io_error(&error), Some(Errno::NOTSUP | Errno::NOTTY))
        };
        // So has Windows: "invalid function" and "not supported".
        let is_unsupported =
            is_unsupported || (cfg!(windows) && matches!(error.raw_os_error(), Some(1 | 50)));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

/// Whether an open file is still the one of that name, and has not been deleted from under us.
#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |found: io::Result<fs::Metadata>| found.ok().map(|it| (it.dev(), it.ino()));
    identity(file.metadata()) == identity(path.metadata())
}

#[cfg(not(unix))]
fn is_at(_file: &File, path: &Path) -> bool {
    path.exists()
}

#[cfg(all(test, windows))]
mod tests {
    use std::cell::RefCell;
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_another_program_holds_is_tried_again() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("save");
        let scanner = File::options().write(true).create_new(true).share_mode(0).open(&path);
        let scanner = RefCell::new(Some(scanner.unwrap()));
        let opened = retry_while_held(|| File::open(&path).inspect_err(|_| drop(scanner.take())));
        assert!(opened.is_ok() && scanner.take().is_none());
    }
}
