//! A data folder in memory.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use crate::store::{Destination, Folder, Kind, Location, Medium, Trouble};

type Contents = Arc<Mutex<BTreeMap<PathBuf, Vec<u8>>>>;

struct PretendFolder(Contents);

struct PretendFile {
    location: Location,
    folder: Contents,
}

pub fn empty_folder() -> Destination {
    Destination::Folder(Rc::new(PretendFolder(Contents::default())))
}

impl Folder for PretendFolder {
    fn file(&self, kind: Kind) -> Option<Box<dyn Medium>> {
        let location = Location::InDataFolder(format!("{kind:?}").into());
        Some(Box::new(PretendFile { location, folder: Arc::clone(&self.0) }))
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
        self.folder.lock().unwrap().contains_key(&self.path())
    }

    fn claim(&mut self) -> Result<(), Trouble> {
        Ok(())
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.folder.lock().unwrap().get(&self.path()).cloned().unwrap_or_default())
    }

    fn replace(&self, bytes: &[u8]) -> Result<(), Trouble> {
        self.folder.lock().unwrap().insert(self.path(), bytes.to_owned());
        Ok(())
    }

    fn remove(&self) -> io::Result<()> {
        self.folder.lock().unwrap().remove(&self.path());
        Ok(())
    }

    fn set_aside(&self) -> io::Result<PathBuf> {
        panic!("the game has damaged its own {}", self.path().display())
    }
}
