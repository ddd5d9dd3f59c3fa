//! The player with its files: the disc that it reads, and the state that it saves.

use super::disc_source::DiscSource;
use super::office::Office;
use super::store::Store;
use super::turn::{Order, Outcome, Request};
use super::{config, folder};
use crate::disc::files::Files;
use crate::disc::{Disc, Problem};
use crate::player::staff::errand::Errand;
use crate::player::{Effect, Event, Player};
use crate::scene::Button;
use std::path::Path;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

/// As much as a main thread has.
pub const STACK: usize = 8 << 20;
/// After this long the watchdog is left to starve.
const LONGEST_ERRAND: Duration = Duration::from_secs(30 * 60);

/// A player that is ready to run.
pub struct Setup {
    pub source: DiscSource,
    pub disc: Rc<Disc>,
    pub player: Player,
    /// Those of opening the first page.
    pub effects: Vec<Effect>,
    /// None in a kiosk, which saves no visit.
    pub store: Option<Store>,
    pub office: Box<dyn Office>,
}

pub struct Session {
    player: Player,
    /// The time since the start, up to which the player has been ticked.
    now: Duration,
    source: DiscSource,
    disc: Rc<Disc>,
    /// It waits for the visit to end.
    next_disc: Option<Rc<Disc>>,
    store: Option<Store>,
    office: Box<dyn Office>,
    /// Those of this turn.
    requests: Vec<Request>,
    /// The page as last logged, and whether that was between visits.
    logged: (String, bool),
}

impl Session {
    pub fn new(setup: Setup) -> Session {
        let Setup { source, disc, player, effects, store, office } = setup;
        let mut session = Session {
            player,
            now: Duration::ZERO,
            source,
            disc,
            next_disc: None,
            store,
            office,
            requests: Vec::new(),
            logged: Default::default(),
        };
        session.tell_hours();
        session.carry_out(effects);
        session
    }

    /// Lets the time pass, and then obeys the orders.
    pub fn turn(&mut self, passed: Duration, orders: Vec<Order>) -> Outcome {
        self.pass(passed);
        orders.into_iter().for_each(|order| self.obey(order));
        if self.player.is_between_visits() && self.next_disc.is_none() && self.disc.today != self.source.today() {
            self.next_disc = self.disc.on(self.source.today()).ok().map(Rc::new);
        }
        if let Some(disc) = self.next_disc.take_if(|_| self.player.is_between_visits()) {
            self.player.change_disc(Rc::clone(&disc));
            self.disc = disc;
            self.tell_hours();
            log::debug!("the disc is reloaded");
        }
        self.store.iter_mut().for_each(|store| store.tend(self.now));
        if self.store.as_mut().is_some_and(Store::take_news_of_newer_file) {
            self.send(Event::NewerState);
        }
        let scene = self.player.scene();
        if let Some(lang) = self.disc.translations.find(&scene.lang) {
            self.source.loading.set_language(self.disc.translations.words(lang));
        }
        Outcome {
            scene,
            requests: std::mem::take(&mut self.requests),
            wake: self.due().map(|due| due.saturating_sub(self.now)),
            is_waiting_for_anyone: self.player.is_waiting_for_anyone(),
            is_listening: self.player.is_listening(),
        }
    }

    fn tell_hours(&mut self) {
        let (hours, problems) = config::hours_of(&self.disc);
        problems.iter().for_each(Problem::log);
        self.requests.push(Request::Hours(Box::new(hours)));
    }

    /// When something next happens by itself.
    fn due(&self) -> Option<Duration> {
        let player = self.player.wake().map(|wake| self.now.saturating_add(wake));
        player.into_iter().chain(self.store.as_ref().and_then(Store::due)).min()
    }

    fn pass(&mut self, passed: Duration) {
        self.now += passed;
        self.send(Event::Tick(passed));
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Send(event) => self.send(event),
            // Such a player does nothing else with its first press.
            Order::Wake if self.player.is_waiting_for_anyone() => self.send(Event::Press(Button::Back)),
            Order::Wake => {}
            Order::Watch(file) => self.watch(&file),
            Order::ChangeDisc(files) => match self.source.load(files.map(|files| files as Box<dyn Files>)) {
                Ok(disc) => self.next_disc = Some(disc),
                Err(error) => log::warn!("{error:#}"),
            },
        }
    }

    fn send(&mut self, event: Event) {
        let effects = self.player.update(event);
        self.carry_out(effects);
    }

    fn watch(&mut self, file: &Path) {
        // The screen has no room for the folders, and whoever dropped the file knows them.
        let name = file.file_name().unwrap_or(file.as_os_str()).to_string_lossy();
        let effects = self.player.take_file(&name, folder::read_metered(file, &self.source.loading.meter));
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Think(job) => self.requests.push(Request::Think(job)),
                Effect::Speak(utterance) => self.requests.push(Request::Speak(utterance)),
                Effect::Sound(cue, volume) => self.requests.push(Request::Sound(cue, volume)),
                Effect::Save(save) => _ = self.store.as_mut().map(|store| store.save(save)),
                Effect::Count(name) => self.requests.push(Request::Count(name)),
                Effect::Errand(errand) => self.run_errand(errand),
                Effect::Restart => self.requests.push(Request::Restart),
                Effect::Quit => self.requests.push(Request::Quit),
            }
        }
        if log::log_enabled!(log::Level::Debug) {
            self.log_place();
        }
    }

    /// On a thread of its own, so that a slow stick is shown as loading and is not taken for a hang.
    fn run_errand(&mut self, errand: Errand) {
        let (is_setting, office, started) = (matches!(errand, Errand::Set(_)), &*self.office, Instant::now());
        let reply = thread::scope(|scope| {
            let work = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || office.run(errand)).ok()?;
            while !work.is_finished() && started.elapsed() < LONGEST_ERRAND {
                self.source.loading.meter.step();
                thread::sleep(Duration::from_millis(5));
            }
            work.join().ok()
        });
        self.requests.extend(is_setting.then(|| Request::Devices(Box::new(self.office.config()))));
        reply.into_iter().for_each(|reply| self.send(Event::Replied(Box::new(reply))));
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

/// However the run ends, the time on a game's clocks is kept.
impl Drop for Session {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.send(Event::Closing);
        }
    }
}
