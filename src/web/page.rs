//! The player in a page: each turn lets time pass, takes one input, and draws.

use super::files::{Pictures, PublishedFiles};
use super::messages::{Act, Input, Outcome, Start, Task};
use super::storage::Storage;
use super::surface::Surface;
use crate::disc::files::{BuiltIn, Files};
use crate::disc::{Disc, Meter};
use crate::drive::Report;
use crate::formats::decode::{decode, with_plain_lines};
use crate::layout::Pointer;
use crate::player::record::{Document, Saved};
use crate::player::settings::Settings;
use crate::player::staff::errand::Errand;
use crate::player::venue::{LONGEST_IDLE, Venue};
use crate::player::{Effect, Event, FRAME, Player, Save};
use crate::render::Rotation;
use crate::scene::{Button, Device, Target};
use chrono::NaiveDate;
use engine::job::Job;
use engine::wire::{from_bytes, to_bytes};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

const PROGRESS_FILE: &str = "shakki-progress.toml";
/// The script reads no more of a file than this and a byte.
const LARGEST_FILE: usize = 64 << 20;

pub struct Begun {
    pub disc: Rc<Disc>,
    pub player: Player,
    pub effects: Vec<Effect>,
    pictures: Rc<RefCell<Pictures>>,
}

pub struct Page {
    disc: Rc<Disc>,
    player: Player,
    pictures: Rc<RefCell<Pictures>>,
    pub storage: Storage,
    surface: Surface,
    pointer: Pointer,
    /// For the end of the turn.
    waiting: Vec<Effect>,
    /// The latest, with its number.
    job: (u32, Option<Box<Job>>),
    now: Option<Duration>,
    is_kiosk: bool,
}

pub fn begin(start: Start, adapt: impl Fn(Venue) -> Venue) -> Result<Begun, String> {
    let pictures = Rc::<RefCell<Pictures>>::default();
    let own =
        start.disc.map(|disc| Box::new(PublishedFiles { disc, pictures: Rc::clone(&pictures) }) as Box<dyn Files>);
    let disc = Disc::load(Box::new(BuiltIn), own, &[], Meter::default(), start.today.parse().ok());
    let disc = Rc::new(disc.map_err(|problem| problem.to_string())?);
    let stored = start.stored.filter(|_| start.idle.is_none()).map(|text| Document::read(text, Vec::new));
    let is_newer = matches!(stored, Some(Err(_)));
    let saved = Saved { first_game_id: start.seed, ..stored.and_then(Result::ok).unwrap_or_default().saved };
    let browsers = start.browser_languages.iter().filter_map(|tag| tag.split('-').next());
    let languages = Venue::languages_with(&disc, browsers.clone().find_map(|code| disc.translations.find(code)));
    let mut codes = start.lang.as_deref().into_iter().chain(saved.lang.as_deref()).chain(browsers);
    let lang = codes.find_map(|code| disc.translations.find(code)).unwrap_or(disc.translations.home());
    let volume = if start.idle.is_some() { 0 } else { Settings::default().volume };
    // On a phone only the flat board has squares that a finger can hit.
    let usual =
        Settings { volume, reduced_motion: start.reduced_motion, flat_board: start.is_small, ..Settings::default() };
    let mut settings = saved.settings.unwrap_or(usual);
    settings.large_text |= start.large_text;
    let idle = start.idle.map(|seconds| Duration::from_secs(seconds.clamp(1, LONGEST_IDLE).into()));
    let venue = adapt(Venue { idle, settings, languages, can_quit: false, ..Venue::home(lang) });
    let mut player = Player::new(Rc::clone(&disc), venue, saved, start.seed);
    let mut effects =
        start.page.and_then(|page| player.open(&page.as_str().into())).unwrap_or_else(|| player.welcome(None));
    if is_newer {
        effects.extend(player.update(Event::NewerState));
    }
    Ok(Begun { disc, player, effects, pictures })
}

impl Page {
    pub fn new(start: Start) -> Result<Page, String> {
        let (is_kiosk, device) =
            (start.idle.is_some(), if start.is_touched { Device::Touch } else { Device::Keyboard });
        let Begun { disc, player, effects, pictures } = begin(start, |venue| venue)?;
        let (storage, surface) = (Storage::default(), Surface::new()?);
        let mut page = Page {
            disc,
            player,
            pictures,
            storage,
            surface,
            pointer: Pointer::default(),
            waiting: effects,
            job: (0, None),
            now: None,
            is_kiosk,
        };
        page.use_device(device);
        Ok(page)
    }

    fn use_device(&mut self, device: Device) {
        self.waiting.extend(self.player.update(Event::Using(device)));
    }

    pub fn report(&self) -> serde_json::Result<String> {
        let shown = self.surface.scene.as_ref().zip(self.surface.presenter.frame.as_ref());
        serde_json::to_string(&shown.map(|(scene, frame)| Report::new(scene, frame, Rotation::default())))
    }

    fn take(&mut self, input: Input, bytes: &[u8]) -> Option<Vec<Effect>> {
        let event = match input {
            Input::Press { button, device } => {
                device.into_iter().for_each(|device| self.use_device(device));
                Event::Press(Button::named(&button)?)
            }
            Input::Point { act, x, y } => {
                if act == Act::Down {
                    self.use_device(Device::Touch);
                }
                let act = match act {
                    Act::Down => Pointer::press,
                    Act::Hover => Pointer::move_to,
                    Act::Drag => Pointer::drag_to,
                    Act::Up => Pointer::release,
                };
                act(&mut self.pointer, self.surface.presenter.frame.as_ref()?, (x, y))?.into()
            }
            Input::Choose { index } => {
                let own = self.surface.scene.as_ref()?.body.list().map_or(0, |list| list.items.len());
                Event::Tap(index.checked_sub(own).map_or(Target::Item(index), Target::Action))
            }
            Input::Spoken { id } => Event::Spoken(id),
            Input::Closing => Event::Closing,
            Input::Answer { id } => Event::Answered(self.job.1.take_if(|_| self.job.0 == id)?, from_bytes(bytes)?),
            Input::Open { page } => return self.player.open(&page.as_str().into()),
            Input::StorageRefused => return Some(self.player.tell("storage-refused", None)),
            Input::File { .. } if self.is_kiosk => return None,
            Input::File { name } => {
                let text = (bytes.len() <= LARGEST_FILE).then(|| with_plain_lines(decode(bytes)));
                let too_large = || format!("this file is over {} MB, the most that one may be", LARGEST_FILE >> 20);
                return Some(self.player.take_file(&name, text.ok_or_else(too_large)));
            }
            Input::Picture { address } => {
                self.pictures.borrow_mut().fetched.insert(address, Some(bytes.into()));
                self.disc.forget_pictures();
                return None;
            }
        };
        Some(self.player.update(event))
    }

    fn carry_out(&mut self, effect: Effect, today: Option<NaiveDate>) -> Option<Task> {
        Some(match effect {
            Effect::Think(job) => {
                self.job = (self.job.0.wrapping_add(1), job);
                Task::Think { id: self.job.0, job: self.job.1.as_ref().map(to_bytes) }
            }
            Effect::Speak(Some(it)) => {
                let recording = it.recording.map(|address| address.to_string_lossy().into());
                Task::Speak { id: it.id, lang: it.lang, text: it.text, recording, volume: it.volume }
            }
            Effect::Speak(None) => Task::Hush,
            Effect::Sound(cue, volume) => Task::Sound { cue: format!("{cue:?}"), volume },
            Effect::Save(Save::Change(mut change)) => {
                change.set_day(today);
                self.storage.unsaved.push(change);
                return None;
            }
            Effect::Errand(Errand::SaveProgress(text)) => Task::Download { name: PROGRESS_FILE, text },
            Effect::Errand(Errand::LoadProgress) => Task::PickFile,
            Effect::Save(Save::Pgn(_)) | Effect::Errand(_) | Effect::Count(_) | Effect::Restart | Effect::Quit => {
                return None;
            }
        })
    }

    pub fn turn(
        &mut self,
        milliseconds: f64,
        today: &str,
        size: (u32, u32),
        input: Option<Input>,
        bytes: &[u8],
    ) -> Outcome {
        let (now, today) = (Duration::from_secs_f64(milliseconds.max(0.0) / 1000.0), today.parse().ok());
        let passed = now.saturating_sub(self.now.replace(now).unwrap_or(now));
        self.waiting.extend(self.player.update(Event::Tick(passed)));
        let taken = input.and_then(|input| self.take(input, bytes)).unwrap_or_default();
        let effects = [std::mem::take(&mut self.waiting), taken].concat();
        if let Some(Ok(disc)) =
            (self.player.is_between_visits() && self.disc.today != today).then(|| self.disc.on(today))
        {
            self.disc = Rc::new(disc);
            self.player.change_disc(Rc::clone(&self.disc));
        }
        let mut tasks: Vec<Task> = effects.into_iter().filter_map(|effect| self.carry_out(effect, today)).collect();
        let scene = self.player.scene();
        tasks.extend(self.pictures.borrow_mut().wanted.drain(..).map(|address| Task::Fetch { address }));
        let lang = self.disc.translations.find(&scene.lang).unwrap_or(self.disc.translations.home());
        let (page, has_news) = (scene.page.clone(), self.surface.scene.as_ref() != Some(&scene));
        let damage = self.surface.update(scene, size, now);
        let wake = self.player.wake().into_iter().chain(self.surface.presenter.is_changing().then_some(FRAME)).min();
        Outcome {
            tasks,
            pixels: self.surface.shown.bytes.as_ptr() as usize,
            damage,
            wake: wake.map(|wake| wake.as_secs_f64() * 1000.0),
            has_unsaved: !self.storage.unsaved.is_empty(),
            depth: self.player.depth(),
            has_news,
            page,
            full_screen: self.disc.translations.words(lang).get("browser.full-screen"),
        }
    }
}
