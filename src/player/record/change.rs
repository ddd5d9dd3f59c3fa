//! Each thing that can happen to the saved state. A change names only what it touches, so it can be applied to a file
//! that another player has written meanwhile.

use super::game::{GameId, SavedGame, Version};
use super::merge::merge;
use super::saved::{OwnPosition, Place, Profile, Saved, Stars};
use super::skill::{Attempted, RETURNS_AFTER};
use crate::player::settings::Settings;

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Language(String),
    Settings {
        from: Settings,
        to: Settings,
    },
    /// For the profile with this id.
    Profile(String, Entry),
    /// This profile is the one that plays.
    Playing(String),
    /// A deleted profile goes for good.
    Erase(String),
    /// The profiles of a file that the viewer has loaded.
    Merge(Box<Saved>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    /// It counts if it is the best so far.
    Result {
        key: String,
        stars: Stars,
    },
    /// The viewer has asked for these results to go.
    Clear(Vec<String>),
    Puzzle(Attempted),
    /// It comes back as a puzzle: soon, or after some others if it has been solved already.
    Position {
        position: OwnPosition,
        is_solved: bool,
    },
    Game(GameId, Box<SavedGame>),
    DropGame(Version),
    /// None when the lesson has been finished.
    Place(String, Option<Place>),
    Revisit(String, bool),
    Name(Option<String>),
    Picture(String),
    Deleted(bool),
}

impl Change {
    /// A game is saved with the day, which only a shell knows.
    pub fn set_day(&mut self, today: Option<chrono::NaiveDate>) {
        if let Change::Profile(_, Entry::Game(_, game)) = self {
            game.date = today.map(|day| day.to_string());
        }
    }

    pub fn apply(&self, saved: &mut Saved) {
        match self {
            Change::Language(code) => saved.lang = Some(code.clone()),
            Change::Settings { from, to } => saved.settings = Some(saved.settings.unwrap_or(*from).changed(from, to)),
            Change::Profile(id, entry) => entry.apply(saved.profiles.entry(id.clone()).or_default()),
            Change::Merge(other) => merge(saved, other),
            Change::Playing(id) => saved.profile = Some(id.clone()),
            Change::Erase(id) => saved.profiles.retain(|own, profile| own != id || !profile.deleted),
        }
    }
}

impl Entry {
    fn apply(&self, profile: &mut Profile) {
        match self {
            Entry::Result { key, stars } => {
                let best = profile.results.entry(key.clone()).or_default();
                best.stars = best.stars.max(*stars);
            }
            Entry::Clear(keys) => keys.iter().for_each(|key| _ = profile.results.remove(key)),
            Entry::Puzzle(attempted) => {
                profile.skill.get_or_insert_default().note(attempted);
                profile.drop_settled_positions();
            }
            Entry::Position { position, is_solved } => {
                let key = format!("game#{}", position.fen);
                profile.skill.get_or_insert_default().miss(&key, if *is_solved { RETURNS_AFTER } else { 0 });
                profile.positions.insert(key, position.clone());
                profile.drop_settled_positions();
            }
            Entry::Game(id, game) => {
                let others = profile.games.iter().filter(|(other, _)| *other != id);
                let order = others.map(|(_, other)| other.order.saturating_add(1)).max().unwrap_or(1);
                profile.games.insert(id.clone(), SavedGame { order, ..SavedGame::clone(game) });
            }
            Entry::Place(page, Some(place)) => _ = profile.places.insert(page.clone(), place.clone()),
            Entry::Place(page, None) => _ = profile.places.remove(page),
            Entry::Revisit(page, true) => _ = profile.revisit.insert(page.clone()),
            Entry::Revisit(page, false) => _ = profile.revisit.remove(page),
            Entry::Name(name) => profile.name = name.clone(),
            Entry::Picture(picture) => profile.picture = Some(picture.clone()),
            Entry::Deleted(deleted) => profile.deleted = *deleted,
            Entry::DropGame(version) => {
                profile.games.retain(|id, game| *id != version.id || Version::of(id, game) != *version)
            }
        }
    }
}
