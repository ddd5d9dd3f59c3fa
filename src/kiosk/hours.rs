//! Opens and closes the kiosk by the wall clock.

use crate::shell::clock::local_time_on;
use crate::shell::config::Hours;
use chrono::{NaiveDate, Timelike};
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);

pub struct Doorkeeper {
    /// The config's, and those over the disc's.
    own: Hours,
    hours: Hours,
    /// Taken for today, in place of the clock's.
    date: Option<NaiveDate>,
    /// As last told; None before the first look at the clock.
    is_open: Option<bool>,
    /// The wall clock is read afresh each minute, so it may jump as it likes.
    pub due: Duration,
}

impl Doorkeeper {
    pub fn new(hours: Hours, date: Option<NaiveDate>) -> Doorkeeper {
        Doorkeeper { own: hours.clone(), hours, date, is_open: None, due: Duration::ZERO }
    }

    pub fn follow_disc(&mut self, hours: Hours) {
        (self.hours, self.due) = (self.own.clone().over(hours), Duration::ZERO);
    }

    /// Whether the place is open, if that has changed.
    pub fn change(&mut self, now: Duration) -> Option<bool> {
        if now < self.due {
            return None;
        }
        let time = local_time_on(self.date);
        self.due = now + MINUTE - Duration::from_secs(time.map_or(0, |time| time.second().into()));
        let is_open = self.hours.is_open(time);
        (self.is_open.replace(is_open) != Some(is_open)).then_some(is_open)
    }
}
