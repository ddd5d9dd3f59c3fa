//! Finds and reads a config file.

use super::hours::Hours;
use super::values::Config;
use super::{keys, syntax};
use crate::disc::{Disc, Problem, line_at};
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const SYSTEM_FILE: &str = "/etc/shakki/config.toml";
const LARGEST_FILE: u64 = 64 << 10;

/// A config, and where it came from.
#[derive(Default)]
pub struct ConfigFile {
    pub config: Config,
    pub problems: Vec<Problem>,
    path: PathBuf,
    /// The line of each key, for the mistakes that only the disc can show.
    lines: BTreeMap<String, usize>,
}

pub fn own_path() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "shakki").map(|folders| folders.config_dir().join("config.toml"))
}

/// The user's own config, or else the machine's.
pub fn usual_path() -> Option<PathBuf> {
    own_path().into_iter().chain([SYSTEM_FILE.into()]).find(|path| path.exists())
}

/// The opening hours in a disc's `disc.toml`, which are written as in a config.
pub fn hours_of(disc: &Disc) -> (Hours, Vec<Problem>) {
    let Some(file) = disc.settings_file().filter(|file| file.text.contains("hours")) else { return Default::default() };
    let table = toml::de::DeTable::parse_recoverable(&file.text).0.into_inner();
    let (config, mistakes) = keys::read(&table.into_iter().filter(|(key, _)| key.get_ref() == "hours").collect());
    (config.hours, mistakes.into_iter().map(|(offset, cause)| file.problem(offset..offset, cause)).collect())
}

impl ConfigFile {
    pub fn read(path: &Path) -> io::Result<ConfigFile> {
        let mut bytes = Vec::new();
        if std::fs::File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
            return Err(io::Error::other(format!("it is over {} kB, too long for a config", LARGEST_FILE >> 10)));
        }
        Ok(ConfigFile::parse(path, &bytes))
    }

    pub fn parse(path: &Path, bytes: &[u8]) -> ConfigFile {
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

    pub fn log_problems(&self) {
        self.problems.iter().for_each(|problem| log::warn!("{problem}"));
    }

    fn problem(&self, line: Option<usize>, cause: String) -> Problem {
        Problem { line, ..Problem::in_file(self.path.display().to_string(), cause) }
    }

    /// A mistake in this key's value.
    pub fn mistake(&self, key: &str, cause: impl std::fmt::Display) -> Problem {
        self.problem(self.lines.get(key).copied(), format!("{key}: {cause}"))
    }

    pub fn complain(&self, key: &str, cause: impl std::fmt::Display) {
        log::warn!("{}", self.mistake(key, cause));
    }
}
