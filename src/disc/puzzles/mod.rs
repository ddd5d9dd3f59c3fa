//! Lists of mates and tactics. `check` proves them; opening a list does not.

mod list;
mod proof;
mod puzzle;
mod skim;

pub use list::{Listing, PuzzleSet, compile};
pub use puzzle::Puzzle;
pub use skim::skim;
