//! The wall clock.

use chrono::{Datelike, NaiveDateTime};
use std::ops::Range;

/// A machine with no clock chip and no network starts in 1970, or in the year that its system was made.
const BELIEVABLE_YEARS: Range<i32> = 2026..2100;

/// The local time, or None where the clock has plainly never been set.
pub fn local_time() -> Option<NaiveDateTime> {
    // chrono panics at a clock before 1970.
    std::time::UNIX_EPOCH.elapsed().ok()?;
    Some(chrono::Local::now().naive_local()).filter(|now| BELIEVABLE_YEARS.contains(&now.year()))
}
