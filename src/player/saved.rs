//! What is remembered at home from one run to the next. These fields are a file format: add, but never change.

use super::progress::Progress;
use super::settings::Settings;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    pub progress: Progress,
    /// These two are there once the viewer has changed them.
    pub lang: Option<String>,
    pub settings: Option<Settings>,
    pub game: Option<SavedGame>,
}

/// An unfinished game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGame {
    /// The page that it was started from, which says what kind of game it is.
    pub page: String,
    /// `white` or `black`; None when two people play.
    pub viewer: Option<String>,
    /// From 1.
    pub level: usize,
    pub coach: bool,
    pub control: Option<String>,
    /// White's and Black's milliseconds after the last move.
    pub clocks: Option<[u64; 2]>,
    /// In UCI, with spaces between.
    pub moves: String,
}
