//! When to kill a game, so that the kills fall around its save on a fast disk and on a slow one.

use std::thread;
use std::time::Duration;

#[derive(Default)]
pub struct Aim {
    delay: Duration,
    pub kills_after_the_save: usize,
}

impl Aim {
    pub fn wait(&self) {
        thread::sleep(self.delay);
    }

    /// The next kill comes earlier if this one was after the save, and otherwise later.
    pub fn correct(&mut self, was_saved: bool) {
        if was_saved {
            self.kills_after_the_save += 1;
            self.delay = self.delay * 2 / 3;
        } else {
            self.delay = self.delay * 3 / 2 + Duration::from_micros(50);
        }
    }
}
