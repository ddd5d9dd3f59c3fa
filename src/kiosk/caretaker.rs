//! A kiosk's rounds: the opening hours, the TV, the disc folder, the counts and the watchdog.

use super::cec::{self, Manner};
use super::disc_watch::DiscWatch;
use super::hours::Doorkeeper;
use super::stats::Stats;
use super::watchdog::Watchdog;
use crate::player::Event;
use crate::shell::attendant::{Attendant, Presser};
use crate::shell::config::{Config, Hours, Mode};
use crate::shell::turn::Order;
use chrono::NaiveDate;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub struct Caretaker {
    /// Only a kiosk has hours, and only it changes its disc.
    doorkeeper: Option<Doorkeeper>,
    disc_watch: Option<DiscWatch>,
    /// None where the TV is left alone.
    manner: Option<Arc<Mutex<Manner>>>,
    stats: Option<Stats>,
    watchdog: Watchdog,
}

impl Caretaker {
    pub fn new(
        mode: Mode,
        config: &Config,
        state: Option<PathBuf>,
        disc_watch: Option<DiscWatch>,
        date: Option<NaiveDate>,
    ) -> Caretaker {
        let manner = if mode == Mode::Home { Manner::Polite } else { Manner::Quiet };
        Caretaker {
            doorkeeper: (mode == Mode::Kiosk).then(|| Doorkeeper::new(config.hours.clone(), date)),
            disc_watch,
            manner: (config.cec && mode != Mode::Window).then(|| Arc::new(Mutex::new(manner))),
            stats: state.filter(|_| config.stats).map(Stats::new),
            watchdog: Watchdog::new(),
        }
    }
}

impl Attendant for Caretaker {
    fn begin(&mut self, press: Presser) {
        if let Some(manner) = &self.manner {
            cec::start(Arc::downgrade(manner), press);
        }
    }

    fn due(&self) -> Option<Duration> {
        let hours = self.doorkeeper.as_ref().map(|doorkeeper| doorkeeper.due);
        let stats = self.stats.as_ref().and_then(|stats| stats.due);
        [hours, stats, self.watchdog.due()].into_iter().flatten().min()
    }

    fn tend(&mut self, now: Duration) -> Vec<Order> {
        let mut orders = Vec::new();
        if let Some(open) = self.doorkeeper.as_mut().and_then(|doorkeeper| doorkeeper.change(now)) {
            log::debug!("{}", if open { "open" } else { "closed" });
            if let Some(mut manner) = self.manner.as_ref().and_then(|manner| manner.lock().ok()) {
                *manner = if open { Manner::Insistent } else { Manner::Quiet };
            }
            orders.push(Order::Send(Event::Hours { open }));
        }
        orders.extend(self.disc_watch.as_ref().and_then(DiscWatch::change));
        if let Some(stats) = &mut self.stats {
            stats.tend(now);
        }
        orders
    }

    fn count(&mut self, name: &str, now: Duration) {
        if let Some(stats) = &mut self.stats {
            stats.count(name, now);
        }
    }

    fn keep_hours(&mut self, hours: Hours) {
        if let Some(doorkeeper) = &mut self.doorkeeper {
            doorkeeper.follow_disc(hours);
        }
    }

    fn note_life(&mut self, now: Duration) {
        self.watchdog.feed(now);
    }
}
