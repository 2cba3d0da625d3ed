//! A data folder in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::store::{Destination, Folder, Kind, Location, Medium, Trouble};

#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// This file can be neither written nor removed.
    jammed: Option<Kind>,
    has_refused: bool,
}

struct PretendFile {
    kind: Kind,
    location: Location,
    disk: Disk,
}

pub fn empty_folder() -> Destination {
    Disk::default().folder()
}

impl Disk {
    pub fn folder(&self) -> Destination {
        Destination::Folder(Rc::new(self.clone()))
    }

    pub fn jam(&self, kind: Kind) {
        self.contents().jammed = Some(kind);
    }

    pub fn mend(&self) {
        self.contents().jammed = None;
        self.forget_refusals();
    }

    pub fn forget_refusals(&self) {
        self.contents().has_refused = false;
    }

    pub fn refused_save(&self) -> Option<Kind> {
        let contents = self.contents();
        contents.jammed.filter(|_| contents.has_refused)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }
}

impl Folder for Disk {
    fn file(&self, kind: Kind) -> Option<Box<dyn Medium>> {
        let location = Location::InDataFolder(format!("{kind:?}").into());
        Some(Box::new(PretendFile { kind, location, disk: self.clone() }))
    }
}

impl PretendFile {
    fn check_is_writable(&self) -> io::Result<()> {
        let mut contents = self.disk.contents();
        if contents.jammed != Some(self.kind) {
            return Ok(());
        }
        contents.has_refused = true;
        Err(io::Error::other("disk jammed"))
    }
}

impl Medium for PretendFile {
    fn location(&self) -> &Location {
        &self.location
    }

    fn path(&self) -> PathBuf {
        self.location.path().to_owned()
    }

    fn exists(&self) -> bool {
        self.disk.contents().files.contains_key(&self.path())
    }

    fn claim(&mut self) -> Result<(), Trouble> {
        Ok(())
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.disk.contents().files.get(&self.path()).cloned().unwrap_or_default())
    }

    fn replace(&self, bytes: &[u8]) -> Result<(), Trouble> {
        let cannot_save =
            |error: io::Error| Trouble::CannotSave { path: self.path(), reason: error.to_string() };
        self.check_is_writable().map_err(cannot_save)?;
        self.disk.contents().files.insert(self.path(), bytes.to_owned());
        Ok(())
    }

    fn remove(&self) -> io::Result<()> {
        self.check_is_writable()?;
        self.disk.contents().files.remove(&self.path());
        Ok(())
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        panic!("the game has damaged its own {}", self.path().display())
    }
}
