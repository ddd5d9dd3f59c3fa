//! Unattended running: opening hours, the TV, the watchdog and the counts.

pub mod caretaker;
mod cec;
pub mod hours;
pub mod stats;
pub mod watchdog;
