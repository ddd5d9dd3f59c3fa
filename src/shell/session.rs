//! The player on a machine: its effects are carried out here, and their results are fed back.

use super::heap;
use super::mailbox::{Mailbox, Message};
use super::main_loop::Setup;
use super::sound::{Clip, Sound, Track, cues};
use super::speech::Speaker;
use super::store::Store;
use crate::disc::Disc;
use crate::kiosk::caretaker::Caretaker;
use crate::kiosk::stats::Stats;
use crate::player::{Cue, Effect, Event, Player};
use std::path::Path;
use std::rc::Rc;
use std::thread;
use std::time::Duration;

pub struct Session {
    pub player: Player,
    /// The time since the start, up to which the player has been ticked. Every `due` is on this clock.
    pub now: Duration,
    pub has_quit: bool,
    disc: Rc<Disc>,
    mailbox: Mailbox,
    store: Option<Store>,
    stats: Option<Stats>,
    caretaker: Caretaker,
    sound: Sound,
    /// With its volume, until the picture that it goes with is drawn.
    cue: Option<(Cue, u8)>,
    speaker: Speaker,
    /// The utterance under way, and when it ends, once that is known.
    speaking: Option<(u64, Option<Duration>)>,
    /// The page as last logged, and whether that was between visits.
    logged: (String, bool),
}

impl Session {
    pub fn new(sdl: &sdl2::Sdl, setup: Setup, mailbox: Mailbox) -> Session {
        let Setup { mode, config, source, disc, player, effects, state, store } = setup;
        let voice_mailbox = mailbox.clone();
        let mut session = Session {
            player,
            now: Duration::ZERO,
            has_quit: false,
            disc,
            mailbox,
            store,
            stats: state.filter(|_| config.stats).map(Stats::new),
            caretaker: Caretaker::new(mode, &config, source),
            sound: Sound::new(sdl.clone()),
            speaker: Speaker::new(config.voices, move |id, clip| voice_mailbox.send(Message::Voice(id, clip))),
            cue: None,
            speaking: None,
            logged: Default::default(),
        };
        session.carry_out(effects);
        session
    }

    /// When something next happens by itself.
    pub fn due(&self) -> Option<Duration> {
        let player = self.player.wake().map(|wake| self.now.saturating_add(wake));
        let (speech, stats) = (self.speaking.and_then(|(_, end)| end), self.stats.as_ref().and_then(|stats| stats.due));
        [player, speech, stats, self.sound.due(), self.caretaker.due].into_iter().flatten().min()
    }

    pub fn advance_to(&mut self, now: Duration) {
        let passed = now - std::mem::replace(&mut self.now, now);
        let was_visited = !self.player.is_between_visits();
        self.send(Event::Tick(passed));
        if was_visited && self.player.is_between_visits() {
            heap::return_free_pages();
        }
    }

    /// Does whatever has fallen due.
    pub fn tend(&mut self) {
        let now = self.now;
        if let Some((id, _)) = self.speaking.take_if(|(_, end)| end.is_some_and(|end| end <= now)) {
            self.send(Event::Spoken(id));
        }
        if let Some(open) = self.caretaker.opening(now) {
            self.send(Event::Hours { open });
        }
        if self.player.is_between_visits()
            && let Some(disc) = self.caretaker.new_disc(now)
        {
            self.player.change_disc(Rc::clone(&disc));
            self.disc = disc;
        }
        self.sound.tend(now);
        self.stats.iter_mut().for_each(|stats| stats.tend(now));
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.player.update(event);
        self.carry_out(effects);
    }

    /// To be called after drawing, since a sound card can be slow to open.
    pub fn play_cue(&mut self) {
        if let Some((cue, volume)) = self.cue.take() {
            self.sound.play(Track::Cue, cues::clip(cue).at_volume(volume), self.now);
        }
    }

    pub fn voice_ready(&mut self, id: u64, clip: Option<Clip>) {
        if let Some((_, end)) = self.speaking.as_mut().filter(|(wanted, _)| *wanted == id) {
            *end = Some(clip.map_or(self.now, |clip| self.sound.play(Track::Speech, clip, self.now)));
        }
    }

    /// Plays the first game of a PGN file, or tells why none plays.
    pub fn watch(&mut self, file: &Path) {
        let effects = match super::folder::dropped(file, &self.disc.translations) {
            Ok(game) => self.player.watch(game),
            Err(error) => {
                log::warn!("{error:#}");
                self.player.refuse(&format!("{error:#}"))
            }
        };
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                // A job is limited by nodes, so one that is no longer wanted ends by itself, and the player drops its answer.
                Effect::Think(Some(job)) => {
                    let mailbox = self.mailbox.clone();
                    thread::spawn(move || {
                        let answer = job.run(&Default::default());
                        mailbox.send(Message::Answer(Event::Answered(job, answer)));
                    });
                }
                Effect::Think(None) => {}
                Effect::Speak(utterance) => {
                    self.sound.stop(Track::Speech, self.now);
                    self.speaking = utterance.as_ref().map(|utterance| (utterance.id, None));
                    self.speaker.say(utterance);
                }
                Effect::Sound(_, 0) => {}
                Effect::Sound(cue, volume) => self.cue = Some((cue, volume)),
                Effect::Save(record) => self.store.iter().for_each(|store| store.save(&record)),
                Effect::Count(name) => self.stats.iter_mut().for_each(|stats| stats.count(&name, self.now)),
                Effect::Quit => self.has_quit = true,
            }
        }
        if log::log_enabled!(log::Level::Debug) {
            self.log_place();
        }
    }

    fn log_place(&mut self) {
        let place = (self.player.scene().page, self.player.is_between_visits());
        if place.1 != self.logged.1 {
            log::debug!("{}", if place.1 { "visit ended" } else { "visit began" });
        }
        if place.0 != self.logged.0 {
            log::debug!("page {}", place.0);
        }
        self.logged = place;
    }
}
