//! One player's life, matches and milestones, and the links to their games.

mod screen;
mod sheets;

pub use screen::Facts;
