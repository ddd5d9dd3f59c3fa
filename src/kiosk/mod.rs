//! Unattended running alone: opening hours, the TV, the watchdog, the counts, and a disc folder that changes.

mod caretaker;
mod cec;
mod disc_watch;
mod fingerprint;
mod hours;
mod snapshot;
pub mod stats;
mod watchdog;
mod wholeness;

pub use caretaker::Caretaker;
pub use disc_watch::DiscWatch;
pub use snapshot::SharedSnapshot;
