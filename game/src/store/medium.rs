//! Where the bytes of a file lie: on disk, or for a test in memory.

use std::io;
use std::path::PathBuf;

use super::{Kind, Location, SafeFile, Trouble};

/// One file.
pub trait Medium: Send {
    fn location(&self) -> &Location;

    /// Where its name leads.
    fn path(&self) -> PathBuf;

    fn exists(&self) -> bool;

    /// Keeps other games from it, for as long as this lasts.
    fn claim(&mut self) -> Result<(), Trouble>;

    /// A missing file has no bytes.
    fn read(&self) -> io::Result<Vec<u8>>;

    /// Whatever happens, the file is the old one or the new one, whole.
    fn replace(&self, bytes: &[u8]) -> Result<(), Trouble>;

    /// Gives the file another name, and returns that.
    fn set_aside(&self) -> io::Result<PathBuf>;

    fn remove(&self) -> io::Result<()>;
}

/// A player's files, one of each kind.
pub trait Folder {
    /// `None` if the system has no such folder.
    fn file(&self, kind: Kind) -> Option<Box<dyn Medium>>;
}

pub struct DataFolder;

impl Folder for DataFolder {
    fn file(&self, kind: Kind) -> Option<Box<dyn Medium>> {
        Some(Box::new(SafeFile::new(kind.in_data_folder()?, kind.access())))
    }
}
