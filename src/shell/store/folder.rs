//! The files of the state folder, which several players may share.

use crate::formats::decode::decode;
use crate::player::record::{Change, Document, NewerFormat, SavedGame, finished_game};
use crate::shell::atomic::{self, Disk};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub const PROGRESS: &str = "progress.toml";
const LOCK: &str = ".lock";
pub const GAMES: &str = "games";

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Newer(#[from] NewerFormat),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct StateFolder {
    path: PathBuf,
    disk: Box<dyn Disk>,
    /// The file as this player last wrote it, which spares reading it as TOML again.
    written: Option<(Vec<u8>, Document)>,
}

impl StateFolder {
    pub fn new(path: PathBuf, disk: Box<dyn Disk>) -> StateFolder {
        StateFolder { path, disk, written: None }
    }

    pub fn state_file(&self) -> PathBuf {
        self.path.join(PROGRESS)
    }

    /// Keeps other players from writing until it is dropped, or this one dies.
    pub fn lock(&self, patience: Duration) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let file = File::options().create(true).append(true).read(true).open(self.path.join(LOCK))?;
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if started.elapsed() < patience => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                Err(TryLockError::WouldBlock) => return Err(io::Error::other("another player is saving")),
                // A folder on a network may have no locks, and is better saved without than never.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
    }

    pub fn clear_leftovers(&self) {
        atomic::clear_leftovers(&*self.disk, &self.path);
        atomic::clear_leftovers(&*self.disk, &self.path.join(GAMES));
    }

    /// Oldest first, as their names begin with the time.
    fn finished_games(&self) -> Vec<SavedGame> {
        let entries = fs::read_dir(self.path.join(GAMES)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| path.is_file() && path.extension().is_some_and(|extension| extension == "pgn"));
        paths.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
        paths.iter().filter_map(|path| finished_game(&decode(&fs::read(path).ok()?))).collect()
    }

    /// The file's bytes, and what they hold.
    pub fn read(&mut self) -> Result<(Vec<u8>, Document), Failure> {
        let bytes = match fs::read(self.state_file()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
            bytes => bytes?,
        };
        match self.written.take() {
            Some(written) if written.0 == bytes => Ok(written),
            _ => Ok((bytes.clone(), Document::read(decode(&bytes), || self.finished_games())?)),
        }
    }

    fn keep_copy(&self, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        atomic::keep_copy(&*self.disk, &self.path, stem, bytes)
    }

    /// Applies the changes to the file as it is now, migrated and mended. To be called under the lock.
    pub fn update(&mut self, changes: &[Change]) -> Result<(), Failure> {
        let (bytes, mut document) = self.read()?;
        if let Some(format) = document.older_format.take() {
            self.keep_copy(&format!("progress-format-{format}"), &bytes)?;
        }
        if let Some(first) = std::mem::take(&mut document.damage).first() {
            let (file, copy) = (self.state_file(), self.keep_copy("progress-damaged", &bytes)?);
            let (file, copy) = (file.display(), copy.display());
            log::warn!("{file}:{}: {}; that part is left out, and the file is kept as {copy}", first.line, first.cause);
        }
        document.apply(changes);
        let text = document.text().into_bytes();
        if text != bytes {
            atomic::write_on(&*self.disk, &self.state_file(), &text)?;
        }
        self.written = Some((text, document));
        Ok(())
    }

    /// To be called under the lock.
    pub fn add_game(&self, stem: &str, pgn: &str) -> io::Result<()> {
        let folder = self.path.join(GAMES);
        let path = atomic::numbered(&folder, stem, "pgn").find(|path| !path.exists()).unwrap_or_default();
        atomic::write_on(&*self.disk, &path, pgn.as_bytes())
    }
}
