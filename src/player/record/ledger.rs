//! The record as one player holds it, and the one door through which it changes.

use super::change::{Change, Entry};
use super::document::Document;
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
        // Another player may have deleted the one that played last.
        if saved.profiles.get(saved.profile_id()).is_none_or(|profile| profile.deleted) {
            let other = saved.profiles.iter().find(|(_, profile)| !profile.deleted).map(|(id, _)| id.clone());
            saved.profile = other.or(saved.profile);
        }
        saved.profiles.entry(saved.profile_id().into()).or_default().deleted = false;
        Ledger { next_game_id: saved.first_game_id, saved, unsaved: Vec::new() }
    }

    /// That of whoever is playing.
    pub fn profile(&self) -> &Profile {
        &self.saved.profiles[self.saved.profile_id()]
    }

    pub fn profile_id(&self) -> &str {
        self.saved.profile_id()
    }

    /// The deleted ones too.
    pub fn profiles(&self) -> impl Iterator<Item = (&String, &Profile)> {
        self.saved.profiles.iter()
    }

    pub fn is_alone(&self) -> bool {
        self.profiles().filter(|(_, profile)| !profile.deleted).count() < 2
    }

    /// Later ones sort later, and two players never draw the same.
    pub fn new_profile_id(&mut self) -> String {
        self.next_game_id += 1;
        let numbers =
            self.saved.profiles.keys().filter_map(|id| id.strip_prefix('p')?.split('-').next()?.parse::<u16>().ok());
        format!("p{:03}-{:x}", numbers.max().map_or(1, |last| last.saturating_add(1)), self.next_game_id)
    }

    /// Plays as the profile with this name, which is made or brought back if need be.
    pub fn play_as(&mut self, name: &str) {
        let is_named =
            |profile: &Profile| profile.name.as_ref().is_some_and(|own| own.to_lowercase() == name.to_lowercase());
        let known = self.profiles().filter(|(_, profile)| is_named(profile)).min_by_key(|(_, profile)| profile.deleted);
        let (id, entry) = match known {
            Some((id, _)) => (id.clone(), Entry::Deleted(false)),
            None => (self.new_profile_id(), Entry::Name(Some(name.into()))),
        };
        // The first profile is only in memory until something has been done with it.
        self.saved.profiles.retain(|_, profile| !profile.is_blank());
        self.change(Change::Profile(id.clone(), entry));
        self.change(Change::Playing(id));
    }

    /// Every profile, as the text of a file that `load` takes.
    pub fn as_file(&self) -> String {
        let mut document = Document::default();
        document.apply(&[Change::Merge(Box::new(self.saved.clone()))]);
        document.text()
    }

    /// An error has the line, where there is one, and the cause.
    pub fn load(&mut self, text: String) -> Result<(), String> {
        let document = Document::read(text, Vec::new).map_err(|newer| format!(" {newer}"))?;
        if let Some(damage) = document.damage.first() {
            return Err(format!("{}: {}", damage.line, damage.cause));
        }
        if document.saved.profiles.is_empty() {
            return Err(" it has no player's progress".into());
        }
        self.change(Change::Merge(Box::new(document.saved)));
        let loaded =
            self.profiles().find(|(_, profile)| !profile.deleted && !profile.is_blank()).map(|(id, _)| id.clone());
        if let Some(id) = loaded.filter(|_| self.profile().is_blank()) {
            self.saved.profiles.retain(|_, profile| !profile.is_blank());
            self.change(Change::Playing(id));
        }
        Ok(())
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
