//! What has been learnt, kept in step with its file.

use super::saved::SavedLearnt;
use super::{Learnt, Note};
use crate::store::{Kind, Notice, OpenError, SideFiles};

/// A table and a drill may be open at once, so each note is added to the file as it then is.
#[derive(Clone)]
pub struct Notebook {
    learnt: Learnt,
    /// The notes that the file lacks, because saving has failed.
    unsaved: Vec<Note>,
    files: SideFiles,
}

impl Notebook {
    pub fn new(files: SideFiles) -> Self {
        Self { learnt: Learnt::default(), unsaved: Vec::new(), files }
    }

    pub fn learnt(&self) -> &Learnt {
        &self.learnt
    }

    pub fn notices(&self) -> &[Notice] {
        self.files.notices()
    }

    /// Reads the file. If that fails the notebook works on without it, and warns at the first note.
    pub fn open(&mut self) -> Result<(), OpenError> {
        if let Some(saved) = self.files.load()? {
            self.learnt = with_notes(saved, &self.unsaved);
        }
        Ok(())
    }

    pub fn write(&mut self, note: Note) {
        self.learnt.take(note);
        self.unsaved.push(note);
        self.save();
    }

    pub fn take_unsaved_from(&mut self, other: &mut Self) {
        other.unsaved.drain(..).for_each(|note| self.write(note));
    }

    /// Tries again, if there is anything that could not be saved.
    pub fn save(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        self.files.change(|saved| {
            if let Some(saved) = saved {
                self.learnt = with_notes(saved, &self.unsaved);
            }
            SavedLearnt::of(&self.learnt)
        });
        if !self.files.is_behind(Kind::Training) {
            self.unsaved.clear();
        }
    }
}

fn with_notes(mut learnt: Learnt, notes: &[Note]) -> Learnt {
    for &note in notes {
        learnt.take(note);
    }
    learnt
}
