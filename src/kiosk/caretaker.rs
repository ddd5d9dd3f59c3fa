//! A kiosk's rounds: the opening hours, the TV, and the disc folder.

use super::cec::{self, Manner};
use super::hours::{self, Hours};
use crate::disc::Disc;
use crate::shell::config::{Config, Mode};
use crate::shell::disc_source::DiscSource;
use chrono::Timelike;
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

const MINUTE: Duration = Duration::from_secs(60);

pub struct Caretaker {
    hours: Hours,
    /// As last told; None before the first round.
    is_open: Option<bool>,
    /// The wall clock is read afresh each minute, so it may jump as it likes. None outside a kiosk, which has no rounds.
    pub due: Option<Duration>,
    tv: Option<mpsc::Sender<Manner>>,
    source: DiscSource,
    source_due: Duration,
}

impl Caretaker {
    pub fn new(mode: Mode, config: &Config, source: DiscSource) -> Caretaker {
        let tv = (cfg!(target_os = "linux") && config.cec && mode != Mode::Window).then(cec::start);
        let due = (mode == Mode::Kiosk).then_some(Duration::ZERO);
        let caretaker = Caretaker { hours: config.hours.clone(), is_open: None, due, tv, source, source_due: MINUTE };
        if mode == Mode::Home {
            caretaker.announce(Manner::Polite);
        }
        caretaker
    }

    fn announce(&self, manner: Manner) {
        _ = self.tv.as_ref().map(|tv| tv.send(manner));
    }

    /// Whether the place is open, if that has changed.
    pub fn opening(&mut self, now: Duration) -> Option<bool> {
        self.due.filter(|&due| due <= now)?;
        let time = hours::local_time();
        self.due = Some(now + MINUTE - Duration::from_secs(time.map_or(0, |time| time.second().into())));
        let is_open = self.hours.is_open(time);
        (self.is_open.replace(is_open) != Some(is_open)).then(|| {
            log::debug!("{}", if is_open { "open" } else { "closed" });
            self.announce(if is_open { Manner::Insistent } else { Manner::Quiet });
            is_open
        })
    }

    /// To be asked between visits only.
    pub fn new_disc(&mut self, now: Duration) -> Option<Rc<Disc>> {
        (now >= self.source_due).then(|| self.source_due = now + MINUTE)?;
        self.source.changed().inspect(|_| log::debug!("the disc is reloaded"))
    }
}
