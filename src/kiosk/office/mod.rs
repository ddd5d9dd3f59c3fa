//! Runs the staff screen's errands: the config, the clock, and what comes from or goes to a stick.

mod backup;
mod copy;
mod errands;
mod intake;
mod keeper;
pub mod lock_file;
mod progress_file;
mod sticks;
mod troubles;

pub use errands::StaffOffice;
pub use keeper::Keeper;
pub use sticks::Sticks;
