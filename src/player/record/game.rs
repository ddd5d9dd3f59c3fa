//! A game as it is saved. These fields are a file format: add, but never change.

use crate::formats::pgn::Card;
use serde::{Deserialize, Serialize};
use shakmaty::Color;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(String);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGame {
    /// The page that it was started from, which says what kind of game it is.
    pub page: String,
    /// The id that it was first saved under, once it has been taken up.
    pub first_id: Option<GameId>,
    /// The first position, where the page gave one.
    pub fen: Option<String>,
    /// `white` or `black`; None when two people play.
    pub viewer: Option<String>,
    /// From 1. None for a finished game of which only the PGN was kept.
    pub level: Option<usize>,
    /// Of the ladder, above the level.
    pub step: Option<u8>,
    /// The piece that the stronger side plays without: `knight`, `rook` or `queen`.
    pub odds: Option<String>,
    /// The hints and the moves taken back.
    pub helps: Option<u32>,
    #[serde(default)]
    pub coach: bool,
    /// The coach points out threats and chances too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tips: bool,
    pub control: Option<String>,
    /// White's and Black's milliseconds.
    pub clocks: Option<[u64; 2]>,
    /// In UCI, with spaces between.
    pub moves: String,
    /// As in PGN; None while the game is unfinished.
    pub result: Option<String>,
    /// The day that it was last played, as `2026-12-27`, if the machine knew.
    pub date: Option<String>,
    /// The higher, the later.
    #[serde(default)]
    pub order: u32,
}

/// A saved game as one player last saw it. If another has played on since, it is not this one's to remove.
#[derive(Debug, Clone, PartialEq)]
pub struct Version {
    pub id: GameId,
    moves: String,
    result: Option<String>,
}

/// The viewer's name in the PGN of their own game.
pub const VIEWER: &str = "Player";

/// The viewer's side in a game that the player has written.
pub fn viewer_of(card: &Card) -> Option<Color> {
    Color::ALL.into_iter().find(|&side| card.players[side] == VIEWER)
}

impl SavedGame {
    /// Whether it is this game, as it is or played further.
    pub(super) fn has_come_from(&self, earlier: &SavedGame) -> bool {
        let is_same = self.moves == earlier.moves && (earlier.result.is_none() || self.result == earlier.result);
        is_same || earlier.result.is_none() && self.moves.starts_with(&earlier.moves)
    }
}

impl GameId {
    /// For a game that has gone another way, with these moves.
    pub(super) fn branch(&self, moves: &str) -> GameId {
        let sum = moves.bytes().fold(0u16, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        GameId(format!("{}-{sum:x}", self.0))
    }

    pub fn numbered(number: u64) -> GameId {
        GameId(format!("{number:012x}"))
    }
}

impl Version {
    pub fn of(id: &GameId, game: &SavedGame) -> Version {
        Version { id: id.clone(), moves: game.moves.clone(), result: game.result.clone() }
    }
}
