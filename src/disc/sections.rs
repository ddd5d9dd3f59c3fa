//! The folders that mean something on every disc, since `import` files things in them.

use super::page_id::PageId;

pub const GAMES: &str = "games";
pub const PUZZLES: &str = "puzzles";
pub const PROFILES: &str = "profiles";
/// The collection that `import` and `add` fill when they are given no name.
pub const LOCAL: &str = "local";
/// The lists of mates, easiest first.
pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
/// In a collection, the folder of the lists of tactics.
const TACTICS: &str = "tactics";

/// The built-in page that a collection's list or folder of the same name takes its words from.
pub fn model_of(page: &PageId) -> Option<PageId> {
    let puzzles = PageId::from(PUZZLES);
    // Under this id it has its built-in words on any disc.
    let tactics = puzzles.child(TACTICS).displaced();
    match page.parts().collect::<Vec<_>>()[..] {
        [PUZZLES, .., level] if LEVELS.contains(&level) => Some(puzzles.child(level)),
        [PUZZLES, _, TACTICS] => Some(tactics),
        [PUZZLES, _, TACTICS, theme] => Some(tactics.child(theme)),
        _ => None,
    }
}
