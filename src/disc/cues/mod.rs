//! Performs a lesson's cues. Whatever a cue claims is proved by the rules on the way.

mod board;
mod perform;
mod props;

pub use board::LessonBoard;
