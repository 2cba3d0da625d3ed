//! The small files of the data folder that several games may use at once: each is locked only for
//! the moment of a change.

use std::rc::Rc;
use std::thread;
use std::time::Duration;

use serde::Serialize;

use super::{DataFolder, Folder, IfSaved, Kind, Notice, OpenError, Store, Stored, Trouble};

const TRIES: usize = 200;
const BETWEEN_TRIES: Duration = Duration::from_millis(10);

#[derive(Clone)]
pub struct SideFiles {
    /// `None` if nothing is loaded or saved.
    folder: Option<Rc<dyn Folder>>,
    notices: Vec<Notice>,
}

impl SideFiles {
    pub fn in_data_folder() -> Self {
        Self::in_folder(Rc::new(DataFolder))
    }

    pub fn in_folder(folder: Rc<dyn Folder>) -> Self {
        Self { folder: Some(folder), notices: Vec::new() }
    }

    pub fn none() -> Self {
        Self { folder: None, notices: Vec::new() }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.folder.as_ref().and_then(|folder| folder.file(kind)).is_some_and(|file| file.exists())
    }

    pub fn load<T: Stored>(&mut self) -> Result<Option<T>, OpenError> {
        // Looking for a file that was never made should leave no lock behind.
        if !self.has(T::KIND) {
            return Ok(None);
        }
        self.notices.retain(|notice| notice.kind != T::KIND);
        let (store, saved) = self.open::<T>()?;
        self.notices.extend(store.notices());
        Ok(saved)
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

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    fn open<T: Stored>(&self) -> Result<(Store<T>, Option<T>), OpenError> {
        let Some(folder) = self.folder.as_deref() else { return Ok((Store::nowhere(), None)) };
        for _ in 1..TRIES {
            match Store::open_in(folder, IfSaved::Resume)? {
                (Store { trouble: Some(Trouble::InUse(_)), .. }, _) => thread::sleep(BETWEEN_TRIES),
                opened => return Ok(opened),
            }
        }
        Store::open_in(folder, IfSaved::Resume)
    }
}
