//! Feeds a player its events and runs its jobs inline, so that one script always gives one result.

use super::{Effect, Event, Player, Record};
use crate::chess::job::Job;
use std::time::Duration;

pub struct Driver {
    pub player: Player,
    /// What the player has asked to save, for the caller to take.
    pub records: Vec<Record>,
}

impl Driver {
    pub fn new(player: Player) -> Driver {
        Driver { player, records: Vec::new() }
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.player.update(event);
        self.carry_out(effects);
    }

    /// False if there is no such page.
    pub fn open(&mut self, page: &str) -> bool {
        self.player.open(page).map(|effects| self.carry_out(effects)).is_some()
    }

    /// A search that starts on the way takes no time.
    pub fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let step = self.player.wake().map_or(time, |wake| wake.clamp(Duration::from_nanos(1), time));
            self.send(Event::Tick(step));
            time -= step;
        }
    }

    pub fn carry_out(&mut self, mut effects: Vec<Effect>) {
        loop {
            let mut job: Option<Box<Job>> = None;
            for effect in effects {
                match effect {
                    Effect::Think(wanted) => job = wanted,
                    Effect::Save(record) => self.records.push(record),
                }
            }
            let Some(job) = job else { return };
            let answer = job.run();
            effects = self.player.update(Event::Answered(job, answer));
        }
    }
}
