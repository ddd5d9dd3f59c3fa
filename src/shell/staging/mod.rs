//! Brings games and puzzles into a disc folder on the machine, all at once or not at all.

mod intake;
mod locked_disc;
mod progress;

pub use intake::Intake;
pub use progress::ImportProgress;
