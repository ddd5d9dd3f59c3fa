//! What the place sets for the viewer.

use super::settings::{LOUDEST, Settings};
use crate::disc::Disc;
use crate::text::Lang;
use std::collections::BTreeMap;
use std::time::Duration;

/// A kiosk's wait for a visitor, in seconds.
pub const LONGEST_IDLE: u32 = 86_400;
pub const PIN_DIGITS: std::ops::RangeInclusive<usize> = 4..=12;

#[derive(Debug, Clone)]
pub struct Venue {
    /// In a kiosk, how long the viewer may do nothing.
    pub idle: Option<Duration>,
    /// These two are how each visit starts.
    pub lang: Lang,
    pub settings: Settings,
    /// The toggle's languages by their codes, if they are not the disc's own.
    pub languages: Vec<String>,
    pub max_volume: u8,
    /// By language code; the empty code serves every language.
    pub welcome: BTreeMap<String, String>,
    /// The shell runs errands, so there is a staff screen.
    pub has_office: bool,
    /// The viewer has files of their own, to carry progress in.
    pub has_files: bool,
    pub can_quit: bool,
}

impl Venue {
    pub fn home(lang: Lang) -> Venue {
        Venue {
            idle: None,
            lang,
            settings: Settings::default(),
            languages: Vec::new(),
            max_volume: LOUDEST,
            welcome: BTreeMap::new(),
            has_office: false,
            has_files: true,
            can_quit: true,
        }
    }

    pub fn is_kiosk(&self) -> bool {
        self.idle.is_some()
    }

    /// Those of the toggle, in its order, and after them any of `more` that it lacks.
    pub fn langs(&self, disc: &Disc, more: impl IntoIterator<Item = Lang>) -> Vec<Lang> {
        let named = self.languages.iter().filter_map(|code| disc.translations.find(code));
        let own = disc.translations.langs().filter(|_| self.languages.is_empty());
        named.chain(own).chain([self.lang]).chain(more).fold(Vec::new(), |mut langs, lang| {
            langs.extend((!langs.contains(&lang)).then_some(lang));
            langs
        })
    }

    /// The disc's languages and the system's own, if that is one more.
    pub fn languages_with(disc: &Disc, system: Option<Lang>) -> Vec<String> {
        let translations = &disc.translations;
        match system.filter(|&lang| Some(lang) == translations.spare()) {
            Some(_) => translations.every_lang().map(|lang| translations.code(lang).into()).collect(),
            None => Vec::new(),
        }
    }

    /// The machine's own welcome wins over the disc's. One for all languages counts only if it `may_be_foreign`.
    pub fn welcome(&self, code: &str, disc: &Disc, may_be_foreign: bool) -> Option<String> {
        let mut lines = if self.welcome.is_empty() { disc.welcome() } else { self.welcome.clone() };
        lines.remove(code).or_else(|| lines.remove("").filter(|_| may_be_foreign))
    }

    pub fn first_settings(&self) -> Settings {
        Settings { volume: self.settings.volume.min(self.max_volume), ..self.settings }
    }
}
