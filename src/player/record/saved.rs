//! The saved state. These fields are a file format: add, but never change.

use super::game::{GameId, SavedGame};
use super::skill::Skill;
use crate::disc::PuzzleSet;
use crate::player::settings::Settings;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The profile of someone who has never been asked who they are.
const FIRST_PROFILE: &str = "1";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    /// These two are there once the viewer has changed them.
    pub lang: Option<String>,
    pub settings: Option<Settings>,
    /// The id of the profile that played last.
    pub profile: Option<String>,
    pub profiles: BTreeMap<String, Profile>,
    /// The id of this run's first game. A shell draws it by lot, so that two players never write the same game.
    #[serde(skip)]
    pub first_game_id: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<String>,
    pub picture: Option<String>,
    /// It can be brought back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
    /// Where each unfinished lesson was left.
    pub places: BTreeMap<String, Place>,
    /// The lessons that a test has sent the viewer back to.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub revisit: BTreeSet<String>,
    /// A page goes by its id, a puzzle by its list and its own id, and a page's exercise by `page#step`.
    pub results: BTreeMap<String, Best>,
    pub games: BTreeMap<GameId, SavedGame>,
    pub skill: Option<Skill>,
    /// From games that were gone over. Each waits among the skill's missed puzzles, under the same key.
    pub positions: BTreeMap<String, OwnPosition>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnPosition {
    pub fen: String,
    /// In UCI: the game's move, and the better line with spaces between.
    pub played: String,
    pub better: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    pub step: String,
    /// In a test, whether each step that has been tried was right at the first try.
    pub marks: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub stars: Stars,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stars(u8);

impl Stars {
    /// Tried, but not finished without seeing the solution.
    pub const NONE: Stars = Stars(0);
    pub const ONE: Stars = Stars(1);
    pub const TWO: Stars = Stars(2);
    pub const THREE: Stars = Stars(3);

    pub fn count(self) -> u8 {
        self.0.min(3)
    }

    /// A slip is a wrong move or a hint.
    pub fn after(slips: u32) -> Stars {
        match slips {
            0 => Stars::THREE,
            1 => Stars::TWO,
            _ => Stars::ONE,
        }
    }
}

impl Saved {
    pub fn profile_id(&self) -> &str {
        self.profile.as_deref().unwrap_or(FIRST_PROFILE)
    }
}

impl Profile {
    /// Nothing has been done with it.
    pub(super) fn is_blank(&self) -> bool {
        *self == Profile::default()
    }

    /// None for what has never been tried.
    pub fn stars(&self, key: &str) -> Option<Stars> {
        self.results.get(key).map(|best| best.stars)
    }

    pub fn has_done(&self, key: &str) -> bool {
        self.stars(key) > Some(Stars::NONE)
    }

    /// The keys of a list's solved puzzles.
    pub fn done_in<'a>(&'a self, set: &'a PuzzleSet) -> impl Iterator<Item = &'a String> {
        self.results
            .iter()
            .filter(|(key, best)| best.stars > Stars::NONE && set.find(key).is_some())
            .map(|(key, _)| key)
    }

    pub(super) fn drop_settled_positions(&mut self) {
        let missed = self.skill.as_ref().map(|skill| &skill.missed);
        self.positions.retain(|key, _| missed.is_some_and(|missed| missed.contains_key(key)));
    }

    /// How many pages and puzzles are finished.
    pub fn done(&self) -> usize {
        self.results.iter().filter(|(key, best)| best.stars > Stars::NONE && !key.contains('#')).count()
    }

    /// The latest first.
    pub fn games_by_age(&self) -> Vec<(&GameId, &SavedGame)> {
        let mut games: Vec<_> = self.games.iter().collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.order));
        games
    }
}
