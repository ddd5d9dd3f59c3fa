//! The player: it routes each event, and then brings the job, the voice and the record in line with the screen.

use super::attract::Attract;
use super::events::{Effect, Event, Save};
use super::presence::{self, Presence};
use super::record::{Change, Ledger, Saved};
use super::screen::{Context, Input, Nav, Route, Screen, sooner};
use super::settings::Settings;
use super::staff::{Door, Gesture, Staff};
use super::venue::Venue;
use super::visit::{self, Visit};
use super::voice::Voice;
use super::{bar, screens};
use crate::disc::{Disc, PageId};
use crate::scene::{Action, Device, Scene};
use crate::text::Lang;
use engine::job::Job;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

pub struct Player {
    pub(super) disc: Rc<Disc>,
    pub(super) venue: Venue,
    rng: fastrand::Rng,
    pub(super) presence: Presence,
    pub(super) is_open: bool,
    pub(super) lang: Lang,
    pub(super) device: Device,
    pub(super) settings: Settings,
    pub(super) ledger: Ledger,
    pub(super) visit: Visit,
    /// While it is open, it has the screen in the visit's place.
    pub(super) staff: Staff,
    pub(super) gesture: Gesture,
    /// The highlighted action, while the highlight is in the bar.
    pub(super) bar: Option<Action>,
    /// The job whose answer is awaited; any other answer is stale.
    job: Option<Job>,
    voice: Voice,
    /// The language and the settings as the record last heard of them.
    noted: (Lang, Settings),
    /// What this visit has been counted for.
    counted: BTreeSet<String>,
}

impl Player {
    /// A kiosk ignores `saved`, and saves nothing.
    pub fn new(disc: Rc<Disc>, venue: Venue, saved: Saved, seed: u64) -> Player {
        let ledger = Ledger::new(if venue.is_kiosk() { Saved::default() } else { saved });
        let (lang, settings) = (venue.lang, venue.first_settings());
        Player {
            visit: Visit::new(&disc, &venue, &ledger),
            disc,
            venue,
            rng: fastrand::Rng::with_seed(seed),
            presence: Presence::ARRIVED,
            is_open: true,
            device: Device::default(),
            lang,
            settings,
            ledger,
            staff: Staff::new(Door::default()),
            gesture: Gesture::default(),
            bar: None,
            job: None,
            voice: Voice::default(),
            noted: (lang, settings),
            counted: BTreeSet::new(),
        }
    }

    pub fn with_door(self, door: Door) -> Player {
        Player { staff: Staff::new(door), ..self }
    }

    pub(super) fn top(&self) -> &dyn Screen {
        if self.staff.is_open() { &self.staff } else { self.visit.top() }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = Vec::new();
        let event = match event {
            Event::Signal(signal) => match self.staff.take_signal(*signal, &mut effects) {
                Some(button) => Event::Press(button),
                None => return self.settle(false, effects),
            },
            event => event,
        };
        let by_viewer = matches!(event, Event::Press(_) | Event::Tap(_) | Event::Drop(..));
        match (event, &self.presence) {
            (Event::Tick(time), _) => return self.tick(time),
            (Event::Answered(job, answer), _) if self.job.as_ref() == Some(&job) => {
                self.job = None;
                self.send(Input::Answered(answer), &mut effects);
            }
            (Event::Using(device), _) => self.device = device,
            (Event::Spoken(id), _) => self.voice.spoken(id),
            (Event::Closing, _) => {
                self.visit.put_aside(&mut self.ledger);
                self.staff.save_wait(&mut effects);
            }
            (Event::Replied(reply), _) if self.staff.is_open() => self.staff.hear(*reply),
            (Event::Replied(reply), _) => return self.tell_of_file(reply.findings),
            (Event::NewerState, _) => self.visit.overlay(screens::notice(self.visit.top(), "newer-state", None)),
            (Event::Hours { open }, _) => self.is_open = open,
            (Event::Tap(_), Presence::Gone(_)) if self.is_open => {
                self.presence = Presence::ARRIVED;
                screens::greeting(&self.disc).into_iter().for_each(|greeting| self.visit.overlay(greeting));
            }
            // The press that ends the countdown or the attract loop does nothing else.
            (Event::Press(_) | Event::Tap(_), Presence::Asked(_) | Presence::Gone(_)) => {
                self.presence = Presence::ARRIVED
            }
            (
                event @ (Event::Press(_) | Event::Tap(_) | Event::Hover(_) | Event::Drag(..) | Event::Drop(..)),
                Presence::Here(_),
            ) => {
                self.presence = Presence::ARRIVED;
                self.control(event, &mut effects);
            }
            (Event::Answered(..) | Event::Hover(_) | Event::Drag(..) | Event::Drop(..) | Event::Signal(_), _) => {}
        }
        if by_viewer && !self.staff.is_open() {
            self.count("visits".into(), &mut effects);
        }
        self.settle(by_viewer, effects)
    }

    /// Goes to the start of a page, asking nothing. None if there is no such page.
    pub fn open(&mut self, page: &PageId) -> Option<Vec<Effect>> {
        if self.staff.is_named(page, self.disc.has(page)) {
            let mut effects = Vec::new();
            return self.open_staff(&mut effects).then(|| self.settle(true, effects));
        }
        self.disc.open(page).filter(|_| !self.venue.is_kiosk() || self.disc.profiles_page().as_ref() != Some(page))?;
        Some(self.jump(|visit, context| visit.go_to(page, context)))
    }

    /// Starts as the profile with this name. With none, it asks who is playing, unless there is only one.
    pub fn welcome(&mut self, name: Option<&str>) -> Vec<Effect> {
        match (name, self.disc.profiles_page()) {
            _ if self.venue.is_kiosk() => Vec::new(),
            (Some(name), _) => {
                self.ledger.play_as(name);
                self.visit = Visit::new(&self.disc, &self.venue, &self.ledger);
                self.settle(false, Vec::new())
            }
            (None, Some(page)) if !self.ledger.is_alone() => {
                self.jump(|visit, context| visit.push(Route::Page(page), context))
            }
            (None, _) => Vec::new(),
        }
    }

    /// Asks the questions of a first start.
    pub fn set_up(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        let (_, staff, mut context) = self.lend(&mut effects);
        staff.open_first_start(&mut context);
        self.settle(false, effects)
    }

    /// False where there is no staff screen.
    pub(super) fn open_staff(&mut self, effects: &mut Vec<Effect>) -> bool {
        let (_, staff, mut context) = self.lend(effects);
        let has_opened = context.venue.has_office && staff.open(&mut context);
        if has_opened {
            (self.bar, self.presence) = (None, Presence::ARRIVED);
        }
        has_opened
    }

    pub fn is_with_staff(&self) -> bool {
        self.staff.is_open()
    }

    /// Whether presses are to come as signals.
    pub fn is_listening(&self) -> bool {
        self.staff.is_listening()
    }

    pub(super) fn jump(&mut self, go: impl FnOnce(&mut Visit, &mut Context)) -> Vec<Effect> {
        let mut effects = Vec::new();
        (self.bar, self.presence) = (None, Presence::ARRIVED);
        let (visit, staff, mut context) = self.lend(&mut effects);
        staff.close();
        go(visit, &mut context);
        self.settle(true, effects)
    }

    /// How many times Back leads somewhere.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code))]
    pub fn depth(&self) -> usize {
        self.visit.depth()
    }

    pub fn is_between_visits(&self) -> bool {
        matches!(self.presence, Presence::Gone(_))
    }

    /// In the countdown and between visits, where a press does nothing but end them.
    pub fn is_waiting_for_anyone(&self) -> bool {
        !matches!(self.presence, Presence::Here(_))
    }

    /// Ends the visit, if there is one.
    pub fn change_disc(&mut self, disc: Rc<Disc>) {
        self.venue.lang =
            disc.translations.find(self.disc.translations.code(self.venue.lang)).unwrap_or(disc.translations.home());
        self.disc = disc;
        self.start_afresh();
    }

    /// How long until something changes by itself.
    pub fn wake(&self) -> Option<Duration> {
        let own = match self.presence {
            Presence::Here(_) => sooner(self.top().wake(), self.presence.wake(self.patience())),
            Presence::Gone(_) if !self.is_open => None,
            _ => self.presence.wake(None),
        };
        sooner(own, self.staff.door.lock.wake())
    }

    fn patience(&self) -> Option<Duration> {
        presence::patience(self.venue.idle, self.top().attention())
    }

    pub(super) fn start_afresh(&mut self) {
        self.lang = self.venue.lang;
        self.settings = self.venue.first_settings();
        self.ledger = Ledger::new(Saved::default());
        self.visit = Visit::new(&self.disc, &self.venue, &self.ledger);
        self.bar = None;
        self.counted.clear();
    }

    pub(super) fn lend<'a>(&'a mut self, effects: &'a mut Vec<Effect>) -> (&'a mut Visit, &'a mut Staff, Context<'a>) {
        let Player { disc, venue, settings, ledger, rng, visit, staff, lang, .. } = self;
        (visit, staff, Context { disc, venue, lang: *lang, settings, ledger, rng, effects })
    }

    pub(super) fn send(&mut self, input: Input, effects: &mut Vec<Effect>) {
        let (visit, staff, mut context) = self.lend(effects);
        let moved = match staff.is_open().then(|| staff.update(&input, &mut context)) {
            None => visit.update(input, &mut context),
            Some(Nav::ToBar) => visit::Moved::ToBar,
            Some(Nav::Language(lang)) => visit::Moved::ToLanguage(lang),
            Some(_) if staff.is_open() => visit::Moved::Nowhere,
            Some(_) => visit::Moved::ToScreen,
        };
        match moved {
            visit::Moved::ToBar => self.bar = bar::entrance(&self.actions()),
            visit::Moved::ToScreen => self.bar = None,
            visit::Moved::ToLanguage(lang) => self.lang = lang,
            visit::Moved::ToStaff => _ = self.open_staff(effects),
            visit::Moved::Nowhere => {}
        }
    }

    /// Time passes from one change to the next, so that one long tick equals many short ones.
    fn tick(&mut self, mut time: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        while !time.is_zero() {
            let step = self.wake().map_or(time, |wake| wake.clamp(Duration::from_nanos(1), time));
            let patience = self.patience();
            self.gesture.pass(step);
            self.staff.pass(step, &mut effects);
            match &mut self.presence {
                Presence::Here(_) => self.send(Input::Tick(step), &mut effects),
                Presence::Gone(attract) if self.is_open => attract.pass(step, &self.disc, &mut self.rng),
                _ => {}
            }
            if self.presence.pass(step, patience) {
                self.start_afresh();
                self.presence = Presence::Gone(Box::new(Attract::new(0, &self.disc, &mut self.rng)));
            }
            time -= step;
        }
        self.settle(false, effects)
    }

    /// Brings the bar, the job, the voice and the saved state in line with the screen.
    pub(super) fn settle(&mut self, by_viewer: bool, mut effects: Vec<Effect>) -> Vec<Effect> {
        self.bar = self.bar.and_then(|action| bar::successor(&self.actions(), action));
        let wanted = self.top().job();
        if wanted != self.job {
            effects.push(Effect::Think(wanted.clone().map(Box::new)));
            self.job = wanted;
        }
        if self.settings.volume == 0 || self.is_between_visits() {
            self.voice.hush(&mut effects);
        } else {
            let (scene, words) = (self.scene(), self.disc.translations.words(self.lang));
            let step = self.top().narrated_step().filter(|_| !self.is_waiting_for_anyone());
            let recording = step.and_then(|step| self.disc.recording(words.code(), self.visit.top().page(), &step));
            self.voice.spells = self.settings.speech && self.teaches_signs();
            self.voice.follow(&scene, recording, by_viewer, &self.settings, words, &mut effects);
        }
        self.visit.top_mut().adapt(self.settings.pace, self.voice.is_speaking());
        self.note_choices();
        effects.extend(self.ledger.take_unsaved().into_iter().map(|change| Effect::Save(Save::Change(change))));
        if self.venue.is_kiosk() {
            effects.retain(|effect| !matches!(effect, Effect::Save(_)));
        }
        if let Some(page) = by_viewer.then(|| self.top().counts_as()).flatten() {
            self.count(format!("page/{page}"), &mut effects);
            self.count(format!("lang/{}", self.disc.translations.code(self.lang)), &mut effects);
        }
        effects.extend(self.staff.take_change().then_some(Effect::Restart));
        effects
    }

    fn teaches_signs(&self) -> bool {
        self.disc.notation_lesson() == Some(self.top().page())
    }

    /// With speech on, what the voice is given on arriving at this scene.
    pub fn spoken(&self, scene: &Scene) -> Option<String> {
        let words = self.disc.translations.words(self.lang);
        self.settings.speech.then(|| super::voice::on_arrival(scene, self.teaches_signs(), words))
    }

    /// Each name counts once a visit.
    fn count(&mut self, name: String, effects: &mut Vec<Effect>) {
        if self.counted.insert(name.clone()) {
            effects.push(Effect::Count(name));
        }
    }

    fn note_choices(&mut self) {
        let (lang, from) = std::mem::replace(&mut self.noted, (self.lang, self.settings));
        if lang != self.lang {
            self.ledger.change(Change::Language(self.disc.translations.code(self.lang).into()));
        }
        if from != self.settings {
            self.ledger.change(Change::Settings { from, to: self.settings });
        }
    }
}
