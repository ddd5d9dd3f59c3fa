//! Games and puzzles, as people save them, into the files of a disc.

mod change;
mod collection;
mod entry;
mod file_edits;
#[cfg(test)]
mod fuzz_tests;
mod games;
mod identity;
mod list;
mod lists;
mod of_game;
mod of_problem;
mod of_row;
mod order;
mod paths;
mod proof;
mod puzzle;
mod selection;
mod settings;
mod sorting;
mod tactic;
mod tally;
mod themes;

pub use change::{Change, Edit, Refusal};
pub use collection::{BadName, Collection};
pub use entry::Entry;
pub use file_edits::FileEdits;
pub use puzzle::LONGEST_TITLE;
pub use selection::Selection;
pub use sorting::entry_of;
pub use tally::{Origin, Report, Tally};
pub use themes::known_theme;
