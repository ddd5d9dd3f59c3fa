//! The place where unattended running plugs into the loop.

use super::config::Hours;
use super::turn::Order;
use crate::scene::Button;
use std::sync::Arc;
use std::time::Duration;

/// Presses a button from any thread.
pub type Presser = Arc<dyn Fn(Button) + Send + Sync>;

/// Looks after a run in a person's stead. Times count from the loop's start.
pub trait Attendant {
    /// The loop is running, and takes presses.
    fn begin(&mut self, press: Presser);

    /// When `tend` next has something to do.
    fn due(&self) -> Option<Duration>;

    /// Does whatever has fallen due, and says what the session is to be told.
    fn tend(&mut self, now: Duration) -> Vec<Order>;

    /// The viewer has used something of this name.
    fn count(&mut self, name: &str, now: Duration);

    /// The disc has these opening hours.
    fn keep_hours(&mut self, hours: Hours);

    /// The screen is up to date, and the player is not stuck.
    fn note_life(&mut self, now: Duration);
}
