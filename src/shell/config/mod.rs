//! The config file. A mistake in it is named with its line, and only that key takes its default.

mod keys;
mod syntax;
#[cfg(test)]
mod tests;

use super::speech::{ESPEAK, Voices};
use crate::disc::{Problem, line_at};
use crate::input::bindings::Bindings;
use crate::kiosk::hours::Hours;
use crate::player::settings::{LOUDEST, Settings};
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FORMAT: i64 = 1;
const SYSTEM_FILE: &str = "/etc/shakki/config.toml";
const LARGEST_FILE: u64 = 64 << 10;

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
    pub disc: Option<PathBuf>,
    pub hide: Vec<String>,
    pub welcome: BTreeMap<String, String>,
    pub idle: Duration,
    pub stats: bool,
    /// Its volume is for `settings_in` to decide.
    settings: Settings,
    volume: Option<u8>,
    pub max_volume: u8,
    pub voices: Voices,
    pub hours: Hours,
    pub cec: bool,
    pub debounce: Duration,
    pub bindings: Bindings,
}

/// A config, and where it came from.
#[derive(Default)]
pub struct ConfigFile {
    pub config: Config,
    pub problems: Vec<Problem>,
    path: PathBuf,
    /// The line of each key, for the mistakes that only the disc can show.
    lines: BTreeMap<String, usize>,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            mode: None,
            language: None,
            disc: None,
            hide: Vec::new(),
            welcome: BTreeMap::new(),
            idle: Duration::from_secs(90),
            stats: false,
            settings: Settings::default(),
            volume: None,
            max_volume: LOUDEST,
            voices: [(String::new(), ESPEAK.map(String::from).into())].into(),
            hours: Hours::default(),
            cec: true,
            debounce: Duration::from_millis(80),
            bindings: Bindings::default(),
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

/// The user's own config, or else the machine's.
pub fn usual_path() -> Option<PathBuf> {
    let own = directories::ProjectDirs::from("", "", "shakki").map(|folders| folders.config_dir().join("config.toml"));
    own.into_iter().chain([SYSTEM_FILE.into()]).find(|path| path.exists())
}

impl ConfigFile {
    pub fn read(path: &Path) -> io::Result<ConfigFile> {
        let mut bytes = Vec::new();
        if std::fs::File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
            return Err(io::Error::other(format!("it is over {} kB, too long for a config", LARGEST_FILE >> 10)));
        }
        Ok(ConfigFile::parse(path, &bytes))
    }

    fn parse(path: &Path, bytes: &[u8]) -> ConfigFile {
        let mut file = ConfigFile { path: path.into(), ..ConfigFile::default() };
        let (text, mut mistakes) = syntax::sound_lines(bytes);
        let table = toml::de::DeTable::parse(&text).map(toml::Spanned::into_inner).unwrap_or_default();
        let (config, refused) = keys::read(&table);
        mistakes.extend(refused.into_iter().map(|(offset, cause)| (line_at(&text, offset), cause)));
        mistakes.sort();
        file.problems = mistakes.into_iter().map(|(line, cause)| file.problem(Some(line), cause)).collect();
        file.lines = table.keys().map(|key| (key.get_ref().to_string(), line_at(&text, key.span().start))).collect();
        let disc = config.disc.as_ref().map(|disc| path.parent().unwrap_or(path).join(disc));
        ConfigFile { config: Config { disc, ..config }, ..file }
    }

    fn problem(&self, line: Option<usize>, cause: String) -> Problem {
        Problem { line, ..Problem::in_file(self.path.display().to_string(), cause) }
    }

    /// Logs a mistake in this key's value.
    pub fn complain(&self, key: &str, cause: impl std::fmt::Display) {
        log::warn!("{}", self.problem(self.lines.get(key).copied(), format!("{key}: {cause}")));
    }
}
