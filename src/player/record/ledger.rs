//! The record as one player holds it, and the one door through which it changes.

use super::change::{Change, Entry};
use super::game::GameId;
use super::saved::{Profile, Saved, Stars};

pub struct Ledger {
    saved: Saved,
    next_game_id: u64,
    /// What the shell has not been given yet.
    unsaved: Vec<Change>,
}

impl Ledger {
    pub fn new(mut saved: Saved) -> Ledger {
        saved.profiles.entry(saved.profile_id().into()).or_default();
        Ledger { next_game_id: saved.first_game_id, saved, unsaved: Vec::new() }
    }

    /// That of whoever is playing.
    pub fn profile(&self) -> &Profile {
        &self.saved.profiles[self.saved.profile_id()]
    }

    pub fn change(&mut self, change: Change) {
        change.apply(&mut self.saved);
        self.unsaved.push(change);
    }

    pub fn enter(&mut self, entry: Entry) {
        self.change(Change::Profile(self.saved.profile_id().into(), entry));
    }

    /// Keeps a result that is better than the best so far.
    pub fn award(&mut self, key: &str, stars: Stars) {
        if self.profile().stars(key) < Some(stars) {
            self.enter(Entry::Result { key: key.into(), stars });
        }
    }

    pub fn new_game_id(&mut self) -> GameId {
        self.next_game_id += 1;
        GameId::numbered(self.next_game_id)
    }

    pub fn take_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }
}
