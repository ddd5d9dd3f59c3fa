//! The waits that wrong PINs bring. They pass in running time, so neither the plug nor the clock shortens them.

use std::time::Duration;

const FREE_SLIPS: u32 = 2;
const FIRST_WAIT: Duration = Duration::from_secs(15);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
/// A power cut gives back at most this much of a wait.
const SAVED_EVERY: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct PinLock {
    pub failures: u32,
    pub left: Duration,
}

impl PinLock {
    pub fn new(failures: u32, left: Duration) -> PinLock {
        PinLock { failures, left: left.min(LONGEST_WAIT) }
    }

    pub fn after_wrong_guess(self) -> PinLock {
        let failures = self.failures.saturating_add(1);
        let doubled = |times: u32| FIRST_WAIT.saturating_mul(2u32.saturating_pow(times));
        PinLock::new(failures, failures.checked_sub(FREE_SLIPS + 1).map_or(Duration::ZERO, doubled))
    }

    pub fn is_waiting(self) -> bool {
        !self.left.is_zero()
    }

    /// How long until it is next worth saving.
    pub fn wake(self) -> Option<Duration> {
        let beyond = self.left.checked_sub(Duration::from_nanos(1))?.as_nanos() % SAVED_EVERY.as_nanos();
        Some(Duration::from_nanos(beyond as u64 + 1))
    }

    /// True if it is now worth saving.
    pub fn pass(&mut self, time: Duration) -> bool {
        let is_due = self.wake().is_some_and(|wake| wake <= time);
        self.left = self.left.saturating_sub(time);
        is_due
    }
}
