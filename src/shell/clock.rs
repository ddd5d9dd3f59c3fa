//! The wall clock, and whether it is to be believed.

use super::{atomic, machine};
use chrono::{Datelike, NaiveDate, NaiveDateTime};
use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A machine with no clock chip and no network starts in 1970, or in the year that its system was made.
const BELIEVABLE_YEARS: Range<i32> = 2026..2100;
/// A chip that Windows has set keeps local time.
const CHIP_TOLERANCE_SECONDS: u64 = 15 * 3600;
const LAST_DAY: &str = "last-day";

/// The local time, or None where it is not known.
pub fn local_time() -> Option<NaiveDateTime> {
    static IS_VOUCHED_FOR: AtomicBool = AtomicBool::new(false);
    // chrono panics at a clock before 1970.
    let seconds = std::time::UNIX_EPOCH.elapsed().ok()?.as_secs();
    if !IS_VOUCHED_FOR.load(Relaxed) && machine::folder().is_some_and(|run| !has_source(&run, seconds)) {
        return None;
    }
    IS_VOUCHED_FOR.store(true, Relaxed);
    Some(chrono::Local::now().naive_local()).filter(|now| BELIEVABLE_YEARS.contains(&now.year()))
}

/// Whether the staff, a network or a clock chip have given the time. Otherwise systemd has only guessed it.
fn has_source(run: &Path, seconds: u64) -> bool {
    let chip = || fs::read_to_string("/sys/class/rtc/rtc0/since_epoch").ok()?.trim().parse::<u64>().ok();
    run.join("time-is-set").exists()
        || run.with_file_name("systemd").join("timesync/synchronized").exists()
        || is_disciplined()
        || chip().is_some_and(|chip| chip.abs_diff(seconds) < CHIP_TOLERANCE_SECONDS)
}

/// As the kernel is told by chrony or ntpd.
#[cfg(target_os = "linux")]
fn is_disciplined() -> bool {
    // SAFETY: all zeroes are a valid `timex`, and with no mode bits the call only fills it in.
    let state = unsafe { libc::adjtimex(&mut std::mem::zeroed()) };
    (0..libc::TIME_ERROR).contains(&state)
}

#[cfg(not(target_os = "linux"))]
fn is_disciplined() -> bool {
    false
}

/// Today, or while that is unknown the last day that was known, so that dated pages hold still.
pub fn day_to_show(today: Option<NaiveDate>, state: &Path) -> Option<NaiveDate> {
    let path = state.join(LAST_DAY);
    let last = fs::read_to_string(&path).ok().and_then(|day| day.trim().parse().ok());
    if let Some(today) = today.filter(|_| today != last) {
        _ = atomic::write(&path, &format!("{today}\n"));
    }
    today.or(last)
}

/// The local time, on a day that is taken for today in place of the clock's.
pub fn local_time_on(date: Option<NaiveDate>) -> Option<NaiveDateTime> {
    local_time().map(|time| date.unwrap_or(time.date()).and_time(time.time()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_clock_the_last_known_day_holds() {
        let (state, day) = (tempfile::tempdir().unwrap(), NaiveDate::from_ymd_opt(2027, 3, 1));
        let shown = [None, day, None].map(|today| day_to_show(today, state.path()));
        assert_eq!(shown, [None, day, day]);
    }
}
