//! Unattended running alone: opening hours, the TV, the watchdog, the counts, a disc folder that changes,
//! and the errands of the staff.

mod caretaker;
mod cec;
mod disc_watch;
mod fingerprint;
mod hours;
pub mod office;
mod snapshot;
pub mod stats;
pub mod tables;
mod watchdog;
mod wholeness;

pub use caretaker::Caretaker;
pub use disc_watch::DiscWatch;
pub use snapshot::SharedSnapshot;
