//! The disc: a folder is a menu, a file is a page, and a page compiles when it is opened.
//!
//! Nothing is read before it is needed, so a large folder starts as quickly as a small one.

mod album;
mod annotated;
mod assessment;
mod biography;
mod cards;
pub mod check;
mod compile;
mod course;
mod cues;
mod days;
pub mod files;
mod game;
mod gamebook;
mod host;
mod host_schema;
mod lesson;
mod load;
mod loaded;
mod locales;
mod lookup;
mod menu;
mod meter;
mod namesakes;
mod page;
mod page_id;
mod phrases;
mod pictures;
mod problem;
mod puzzles;
mod reader;
mod recordings;
pub mod reel;
mod schema;
pub mod sections;
mod settings;
pub mod shot;
mod tasks;
pub mod teaching;
#[cfg(test)]
mod tests;
mod texts;
mod tree;
mod weekly;

pub use crate::text::slug;
pub use biography::{Biography, Dated, Happening, Match, When};
pub use compile::loose_game;
pub use course::Stage;
pub use game::reel_of_history;
pub use loaded::Disc;
pub use meter::{LONG_FILE, Meter};
pub use page::{Menu, Page, SHORT_MENU};
pub use page_id::PageId;
pub use problem::{Problem, SourceFile, line_at};
pub use puzzles::{Listing, Puzzle, PuzzleSet};
pub use schema::{FORMAT, GameKind, Personal};
