//! The state folder: solved puzzles, settings and an unfinished game in `progress.toml`, and finished games in `games/`.

use super::atomic;
use crate::disc::line_at;
use crate::formats::pgn::write_game;
use crate::player::Record;
use crate::player::saved::Saved;
use serde::{Deserialize, Serialize};

use std::path::{Path, PathBuf};
use std::{fs, io, iter};

const FORMAT: u32 = 1;
const STATE: &str = "progress.toml";

#[derive(Serialize, Deserialize)]
struct StateFile {
    format: u32,
    #[serde(flatten)]
    saved: Saved,
}

pub struct Store {
    folder: PathBuf,
    /// False while a file that could be neither read nor set aside is in the way.
    may_replace_state: bool,
}

fn read_state(bytes: &[u8]) -> Result<Saved, String> {
    let text = std::str::from_utf8(bytes).map_err(|_| "it is not UTF-8 text")?;
    let file: StateFile = toml::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        format!("line {line}: {}", error.message())
    })?;
    match file.format {
        FORMAT => Ok(file.saved),
        other => Err(format!("it is in format {other}, and this shakki reads format {FORMAT}")),
    }
}

/// `stem.extension`, then `stem-2.extension` and so on.
fn numbered<'a>(folder: &'a Path, stem: &'a str, extension: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
    let suffixes = iter::once(String::new()).chain((2..).map(|number: u32| format!("-{number}")));
    suffixes.map(move |suffix| folder.join(format!("{stem}{suffix}.{extension}"))).filter(|path| !path.exists())
}

impl Store {
    /// The user's own state folder.
    pub fn default_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "shakki")?;
        Some(folders.state_dir().unwrap_or(folders.data_local_dir()).into())
    }

    /// Never fails: a file that cannot be understood is set aside, and the viewer starts afresh.
    pub fn open(folder: PathBuf) -> (Store, Saved) {
        let path = folder.join(STATE);
        let cause = match fs::read(&path).map(|bytes| read_state(&bytes)) {
            Ok(Ok(saved)) => return (Store { folder, may_replace_state: true }, saved),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return (Store { folder, may_replace_state: true }, Saved::default());
            }
            Ok(Err(cause)) => cause,
            Err(error) => error.to_string(),
        };
        let aside =
            numbered(&folder, "progress-damaged", "toml").next().filter(|aside| fs::rename(&path, aside).is_ok());
        match &aside {
            Some(aside) => log::warn!("{}: {cause}; it is kept as {}", path.display(), aside.display()),
            None => log::warn!("{}: {cause}; progress will not be saved", path.display()),
        }
        (Store { may_replace_state: aside.is_some(), folder }, Saved::default())
    }

    /// A failure is logged, and the player carries on.
    pub fn save(&self, record: &Record) {
        let (path, text) = match record {
            Record::State(_) if !self.may_replace_state => return,
            Record::State(saved) => {
                let file = StateFile { format: FORMAT, saved: (**saved).clone() };
                (Some(self.folder.join(STATE)), toml::to_string_pretty(&file).ok())
            }
            Record::Game(game) => {
                let now = super::clock::local_time();
                let dated = |form, unknown: &str| now.map_or(unknown.into(), |now| now.format(form).to_string());
                let (games, stem) = (self.folder.join("games"), dated("%Y-%m-%d-%H%M", "undated"));
                let path = numbered(&games, &stem, "pgn").next();
                (path, Some(write_game(&game.0, &dated("%Y.%m.%d", "????.??.??"), &game.1)))
            }
        };
        if let (Some(path), Some(text)) = (path, text)
            && let Err(error) = atomic::write(&path, &text)
        {
            log::warn!("cannot save {}: {error}", path.display());
        }
    }
}
