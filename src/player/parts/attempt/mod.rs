//! The viewer's attempt at an exercise: ask, judge, reply and hint. Every screen that sets one uses this.

mod films;
mod hints;
mod machine;
mod manner;
mod view;

pub use films::refuted;
pub use machine::{Attempt, News};
pub use manner::Manner;
