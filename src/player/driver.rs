//! Feeds a player its events and runs its jobs inline, so that one script always gives one result.

use super::events::{Effect, Event, Save};
use super::machine::Player;
use super::staff::errand::{Errand, Reply};
use crate::disc::PageId;
use std::collections::VecDeque;
use std::time::Duration;

pub struct Driver {
    pub player: Player,
    /// What the player has asked to save, for the caller to take.
    pub saves: Vec<Save>,
    /// The viewer has chosen Quit.
    pub has_quit: bool,
    /// The caller is to make the player again.
    pub wants_restart: bool,
    pub run_errand: Box<dyn FnMut(Errand) -> Option<Reply>>,
}

impl Driver {
    pub fn new(player: Player) -> Driver {
        Driver { player, saves: Vec::new(), has_quit: false, wants_restart: false, run_errand: Box::new(|_| None) }
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.player.update(event);
        self.carry_out(effects);
    }

    /// False if there is no such page.
    pub fn open(&mut self, page: &PageId) -> bool {
        self.player.open(page).map(|effects| self.carry_out(effects)).is_some()
    }

    /// A search or an utterance that starts on the way takes no time.
    pub fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let step = self.player.wake().map_or(time, |wake| wake.clamp(Duration::from_nanos(1), time));
            self.send(Event::Tick(step));
            time -= step;
        }
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        while let Some(effect) = effects.pop_front() {
            match effect {
                Effect::Think(Some(job)) => {
                    let answer = job.run(&Default::default());
                    #[cfg(test)]
                    super::tests::assert_a_worker_could_do(&job, &answer);
                    effects.extend(self.player.update(Event::Answered(job, answer)));
                }
                Effect::Speak(Some(utterance)) => effects.extend(self.player.update(Event::Spoken(utterance.id))),
                Effect::Save(save) => self.saves.push(save),
                Effect::Errand(errand) => {
                    let reply = (self.run_errand)(errand).map(|reply| Event::Replied(Box::new(reply)));
                    effects.extend(reply.into_iter().flat_map(|reply| self.player.update(reply)));
                }
                Effect::Restart => self.wants_restart = true,
                Effect::Quit => self.has_quit = true,
                Effect::Think(None) | Effect::Speak(None) | Effect::Sound(..) | Effect::Count(_) => {}
            }
        }
    }
}
