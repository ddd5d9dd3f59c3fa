//! What is remembered of the viewers. It changes only by a `Change`, here and in the saved file alike.

mod change;
mod document;
mod format_1;
mod game;
mod ledger;
mod merge;
mod salvage;
mod saved;
mod skill;
#[cfg(test)]
mod tests;

pub use change::{Change, Entry};
pub use document::{Document, NewerFormat};
pub use format_1::finished_game;
pub use game::{GameId, SavedGame, VIEWER, Version, viewer_of};
pub use ledger::Ledger;
pub use saved::{OwnPosition, Place, Profile, Saved, Stars};
pub use skill::{Attempted, Skill};
