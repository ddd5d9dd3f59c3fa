//! The changes that wait to be stored. Each tab adds its own to the record as it is then, so none loses another's.

use crate::player::record::{Change, Document};

#[derive(Default)]
pub struct Storage {
    pub unsaved: Vec<Change>,
    /// How many of them the last merged record has.
    merged: usize,
}

impl Storage {
    /// None for a later release's record, which is left as it is.
    pub fn merged(&mut self, stored: String) -> Option<String> {
        self.merged = self.unsaved.len();
        let mut document =
            if stored.is_empty() { Document::default() } else { Document::read(stored, Vec::new).ok()? };
        document.apply(&self.unsaved);
        Some(document.text())
    }

    /// True if more have come meanwhile.
    pub fn note_stored(&mut self) -> bool {
        self.unsaved.drain(..std::mem::take(&mut self.merged));
        !self.unsaved.is_empty()
    }
}
