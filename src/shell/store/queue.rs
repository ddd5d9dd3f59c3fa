//! What a player has asked to save. It waits here until it is on the disk.

use super::folder::{Failure, StateFolder};
use crate::formats::pgn::write_game;
use crate::player::Save;
use crate::player::record::{Change, Saved};
use crate::shell::atomic::{Disk, RealDisk};
use crate::shell::clock::local_time;
use std::path::PathBuf;
use std::time::Duration;

const RETRY: Duration = Duration::from_secs(5);
/// How long another player's save is waited for: between frames, and at the very end.
const PATIENCE: Duration = Duration::from_millis(100);
const LAST_PATIENCE: Duration = Duration::from_secs(5);
/// Leaves room to count on from any first id within twelve hexadecimal digits.
const GAME_IDS: std::ops::Range<u64> = 1 << 32..1 << 47;

pub struct Store {
    folder: StateFolder,
    changes: Vec<Change>,
    /// Each one's file name and text.
    games: Vec<(String, String)>,
    /// After a failure, when to try again.
    due: Option<Duration>,
    is_failing: bool,
    is_newer: bool,
    has_told_of_newer: bool,
    patience: Duration,
}

fn dated(form: &str) -> Option<String> {
    local_time().map(|now| now.format(form).to_string())
}

impl Store {
    /// The user's own state folder.
    pub fn default_folder() -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "shakki")?;
        Some(folders.state_dir().unwrap_or(folders.data_local_dir()).into())
    }

    /// Never fails: what cannot be read is kept, and the viewer plays on without it.
    pub fn open(path: PathBuf) -> (Store, Saved) {
        Store::open_on(path, Box::new(RealDisk), PATIENCE)
    }

    pub(super) fn open_on(path: PathBuf, disk: Box<dyn Disk>, patience: Duration) -> (Store, Saved) {
        let is_there = path.is_dir();
        let mut store = Store {
            folder: StateFolder::new(path, disk),
            changes: Vec::new(),
            games: Vec::new(),
            due: None,
            is_failing: false,
            is_newer: false,
            has_told_of_newer: false,
            patience,
        };
        let lock = is_there.then(|| store.folder.lock(patience).ok()).flatten();
        if lock.is_some() {
            store.folder.clear_leftovers();
        }
        let document = store.folder.read().map(|(_, document)| document).inspect_err(|failure| store.report(failure));
        let document = document.unwrap_or_default();
        if lock.is_some() && (document.older_format.is_some() || !document.damage.is_empty()) {
            store.folder.update(&[]).unwrap_or_else(|failure| store.report(&failure));
        }
        (store, Saved { first_game_id: fastrand::u64(GAME_IDS), ..document.saved })
    }

    /// It is written by the next `tend` or `flush`.
    pub fn save(&mut self, save: Save) {
        match save {
            Save::Change(mut change) => {
                change.set_day(local_time().map(|now| now.date()));
                self.changes.push(change);
            }
            Save::Pgn(game) => {
                let pgn = write_game(&game.0, &dated("%Y.%m.%d").unwrap_or("????.??.??".into()), &game.1);
                self.games.push((dated("%Y-%m-%d-%H%M").unwrap_or("undated".into()), pgn));
            }
        }
    }

    /// When `tend` has something to do.
    pub fn due(&self) -> Option<Duration> {
        self.due
    }

    pub fn tend(&mut self, now: Duration) {
        if self.due.is_none_or(|due| due <= now) {
            self.due = (!self.flush()).then_some(now + RETRY);
        }
    }

    /// True once, when the file has been found to be a later release's.
    pub fn take_news_of_newer_file(&mut self) -> bool {
        self.is_newer && !std::mem::replace(&mut self.has_told_of_newer, true)
    }

    /// False if something is left to be tried again.
    pub fn flush(&mut self) -> bool {
        if self.changes.is_empty() && self.games.is_empty() {
            return true;
        }
        let written = self.write();
        if let Err(failure) = &written
            && !self.is_failing
        {
            self.report(failure);
        }
        self.is_failing = written.is_err();
        written.is_ok()
    }

    fn write(&mut self) -> Result<(), Failure> {
        let _lock = self.folder.lock(self.patience)?;
        match self.folder.update(&self.changes) {
            Err(newer @ Failure::Newer(_)) => self.report(&newer),
            updated => updated?,
        }
        self.changes.clear();
        while let Some((stem, pgn)) = self.games.first() {
            self.folder.add_game(stem, pgn)?;
            self.games.remove(0);
        }
        Ok(())
    }

    fn report(&mut self, failure: &Failure) {
        let file = self.folder.state_file();
        match failure {
            Failure::Newer(_) if std::mem::replace(&mut self.is_newer, true) => {}
            Failure::Newer(_) => {
                log::warn!("{}: {failure}; it is left as it is, and progress is not saved", file.display())
            }
            Failure::Io(_) => log::warn!("{}: {failure}; saving will be tried again", file.display()),
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.patience.is_zero() {
            self.patience = LAST_PATIENCE;
        }
        self.flush();
    }
}
