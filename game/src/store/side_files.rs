//! The small files of the data folder that several games may use at once: each is locked only for
//! the moment of a change.

use std::rc::Rc;
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::{
    DataFolder, Destination, IfSaved, Kind, Notice, OpenError, Store, Stored, Trouble, envelope,
};

const TRIES: usize = 200;
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct SideFiles {
    at: Destination,
    notices: Vec<Notice>,
}

impl SideFiles {
    pub fn in_data_folder() -> Self {
        Self::at(Destination::Folder(Rc::new(DataFolder)))
    }

    pub fn at(at: Destination) -> Self {
        Self { at, notices: Vec::new() }
    }

    /// For a file that is kept beside these.
    pub fn destination(&self) -> &Destination {
        &self.at
    }

    /// Nothing is loaded or saved.
    pub fn none() -> Self {
        Self::at(Destination::Nowhere)
    }

    pub fn has(&self, kind: Kind) -> bool {
        let Destination::Folder(folder) = &self.at else { return false };
        folder.file(kind).is_some_and(|file| file.exists())
    }

    pub fn load<T: Stored>(&mut self) -> Result<Option<T>, OpenError> {
        // Looking for a file that was never made should leave no lock behind.
        if !self.has(T::KIND) {
            return Ok(None);
        }
        // Reading a file does not mend a failure to write it.
        self.notices.retain(|notice| notice.kind != T::KIND || notice.trouble.stops_saving());
        let (store, saved) = self.open::<T>()?;
        self.notices.extend(store.notices());
        Ok(saved)
    }

    /// A look at a file that another game may be using. It takes no lock, and tells of no trouble.
    pub fn peek<T: Stored>(&self) -> Option<T> {
        let Destination::Folder(folder) = &self.at else { return None };
        envelope::open(&folder.file(T::KIND)?.read().ok()?).ok()?
    }

    /// Saves what `change` makes of the file as it is now. It is not called if that cannot be read.
    pub fn change<T: Stored, C: Serialize>(&mut self, change: impl FnOnce(Option<T>) -> C) {
        self.notices.retain(|notice| notice.kind != T::KIND);
        match self.open::<T>() {
            Ok((mut store, saved)) => {
                store.save(|| change(saved));
                self.notices.extend(store.notices());
            }
            Err(error) => self.notices.push(Notice { kind: T::KIND, trouble: error.into() }),
        }
    }

    /// Whether the last change to that file failed.
    pub fn is_behind(&self, kind: Kind) -> bool {
        self.notices.iter().any(|notice| notice.kind == kind && notice.trouble.stops_saving())
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn open<T: Stored>(&self) -> Result<(Store<T>, Option<T>), OpenError> {
        for _ in 1..TRIES {
            match Store::open(&self.at, IfSaved::Resume)? {
                (Store { trouble: Some(Trouble::InUse(_)), .. }, _) => thread::sleep(BETWEEN_TRIES),
                opened => return Ok(opened),
            }
        }
        Store::open(&self.at, IfSaved::Resume)
    }
}
