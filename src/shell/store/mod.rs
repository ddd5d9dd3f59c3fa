//! The state folder: the record in `progress.toml`, and each finished game in `games/`.

mod folder;
mod queue;
#[cfg(test)]
mod tests;

pub use folder::{GAMES, PROGRESS};
pub use queue::Store;
