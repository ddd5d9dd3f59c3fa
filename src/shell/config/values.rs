//! What a config can say, and its defaults.

use super::hours::Hours;
use crate::input::bindings::Bindings;
use crate::player::settings::{LOUDEST, Settings};
use crate::render::Rotation;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

/// Argument lists by language code; "" is for all other languages.
pub type Voices = BTreeMap<String, Vec<String>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Window,
    /// Full screen, with the TV's remote; it never resets.
    Home,
    Kiosk,
}

/// None stands for "auto".
#[derive(Debug, Clone, PartialEq)]
pub struct Config {
    pub mode: Option<Mode>,
    pub language: Option<String>,
    pub languages: Vec<String>,
    pub disc: Option<PathBuf>,
    pub hide: Vec<String>,
    pub welcome: BTreeMap<String, String>,
    pub idle: Duration,
    pub stats: bool,
    /// Its volume is for `settings_in` to decide.
    pub(super) settings: Settings,
    pub(super) volume: Option<u8>,
    pub max_volume: u8,
    pub voices: Voices,
    pub hours: Hours,
    pub cec: bool,
    pub debounce: Duration,
    pub bindings: Bindings,
    pub staff_pin: Option<String>,
    pub rotation: Rotation,
    pub sound: Option<String>,
    pub first_start: bool,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            mode: None,
            language: None,
            languages: Vec::new(),
            disc: None,
            hide: Vec::new(),
            welcome: BTreeMap::new(),
            idle: Duration::from_secs(90),
            stats: false,
            settings: Settings::default(),
            volume: None,
            max_volume: LOUDEST,
            voices: Voices::new(),
            hours: Hours::default(),
            cec: true,
            debounce: Duration::from_millis(80),
            bindings: Bindings::default(),
            staff_pin: None,
            rotation: Rotation::default(),
            sound: None,
            first_start: false,
        }
    }
}

impl Config {
    /// How a visit starts. A kiosk is silent unless it is given a volume or told to speak.
    pub fn settings_in(&self, mode: Mode) -> Settings {
        let usual = if mode == Mode::Kiosk && !self.settings.speech { 0 } else { self.settings.volume };
        Settings { volume: self.volume.unwrap_or(usual), ..self.settings }
    }
}
