//! Keeps the config whole where it lies on FAT, which a power cut can spoil. The state folder has a journal.

use crate::shell::atomic::{self, Disk, RealDisk};
use crate::shell::config::{ConfigFile, Draft};
use std::path::{Path, PathBuf};
use std::{fs, io};

const LAST_GOOD: &str = "config-last-good.toml";
/// It is there for as long as the config itself is being written.
const SAVING: &str = "config-saving.toml";
const DAMAGED: &str = "config-damaged.toml";

#[derive(Clone)]
pub struct Keeper {
    pub path: PathBuf,
    /// What is read until there is a file at `path`: the machine's config, on a desktop.
    pub model: Option<PathBuf>,
    /// None where no copies are kept.
    pub journal: Option<PathBuf>,
}

/// What a power cut leaves of a file: nothing, or zeroes and other files' bytes.
fn is_damaged(bytes: &[u8]) -> bool {
    let is_utf_16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    bytes.trim_ascii().is_empty() || bytes.contains(&0) && !is_utf_16
}

impl Keeper {
    fn source(&self) -> &Path {
        self.model.as_deref().filter(|_| !self.path.exists()).unwrap_or(&self.path)
    }

    pub fn file(&self) -> ConfigFile {
        ConfigFile::read(self.source()).unwrap_or_default()
    }

    pub fn draft(&self) -> io::Result<Draft> {
        let mut draft = match fs::read(self.source()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Draft::of(b"format = 1\n"),
            bytes => Draft::of(&bytes?),
        };
        if let Some(disc) = self.file().config.disc.filter(|_| self.source() != self.path) {
            draft.put("disc", &*disc.to_string_lossy());
        }
        Ok(draft)
    }

    pub fn save(&self, draft: &Draft) -> io::Result<()> {
        self.save_on(&RealDisk, draft.text().as_bytes())
    }

    fn save_on(&self, disk: &dyn Disk, text: &[u8]) -> io::Result<()> {
        let Some(journal) = &self.journal else { return atomic::write_on(disk, &self.path, text) };
        atomic::write_on(disk, &journal.join(SAVING), text)?;
        atomic::write_on(disk, &self.path, text).inspect_err(|_| _ = disk.remove(&journal.join(SAVING)))?;
        disk.rename(&journal.join(SAVING), &journal.join(LAST_GOOD))
    }

    /// Finishes a save that was cut short, brings the last good config back for a damaged one, or notes a good one.
    pub fn mend(&self) -> io::Result<()> {
        let Some(journal) = &self.journal else { return Ok(()) };
        atomic::clear_leftovers(&RealDisk, journal);
        atomic::clear_leftovers(&RealDisk, self.path.parent().unwrap_or(journal));
        if let Ok(unsaved) = fs::read(journal.join(SAVING)) {
            return self.save_on(&RealDisk, &unsaved);
        }
        let (found, last_good) = (fs::read(&self.path).unwrap_or_default(), fs::read(journal.join(LAST_GOOD)).ok());
        match last_good {
            Some(good) if good == found => Ok(()),
            Some(good) if is_damaged(&found) => {
                log::warn!("{} was missing or damaged, and the last good one is used", self.path.display());
                atomic::write_on(&RealDisk, &journal.join(DAMAGED), &found)?;
                self.save_on(&RealDisk, &good)
            }
            _ if is_damaged(&found) || !self.file().problems.is_empty() => Ok(()),
            _ => atomic::write_on(&RealDisk, &journal.join(LAST_GOOD), &found),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// The power goes after some steps, and takes with it a config that was being written.
    struct FailingCard<'a>(Cell<u32>, &'a Path);

    impl FailingCard<'_> {
        fn step(&self, path: &Path, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
            match self.0.replace(self.0.get().saturating_sub(1)) {
                0 => Err(io::Error::other("off")),
                1 if path.parent() == self.1.parent() => fs::write(self.1, [0; 9]).and(Err(io::Error::other("cut"))),
                1 => Err(io::Error::other("cut")),
                _ => work(),
            }
        }
    }

    impl Disk for FailingCard<'_> {
        fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
            self.step(path, || RealDisk.create(path, bytes))
        }

        fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
            self.step(to, || RealDisk.rename(from, to))
        }

        fn remove(&self, path: &Path) -> io::Result<()> {
            self.step(path, || RealDisk.remove(path))
        }
    }

    fn keeper(root: &Path, config: &str) -> Keeper {
        let keeper = Keeper { path: root.join("fat/config.toml"), model: None, journal: Some(root.join("state")) };
        atomic::write(&keeper.path, config).unwrap();
        keeper.mend().unwrap();
        keeper
    }

    #[test]
    fn after_a_power_cut_at_any_step_the_config_is_the_old_or_the_new_one() {
        let mut idle = Vec::new();
        for steps in 1..=6 {
            let root = tempfile::tempdir().unwrap();
            let keeper = keeper(root.path(), "idle = 10");
            _ = keeper.save_on(&FailingCard(Cell::new(steps), &keeper.path), b"idle = 20");
            keeper.mend().unwrap();
            idle.push(keeper.file().config.idle.as_secs());
        }
        assert_eq!(idle, [10, 10, 20, 20, 20, 20]);
    }

    #[test]
    fn an_edit_on_the_card_is_kept_and_only_damage_is_undone() {
        let root = tempfile::tempdir().unwrap();
        let keeper = keeper(root.path(), "idle = 10");
        for (found, idle) in [("idle = 30", 30), ("idle = 40\nvolume = loud", 40), ("", 30), ("idle = 5\0\0", 30)] {
            fs::write(&keeper.path, found).unwrap();
            keeper.mend().unwrap();
            assert_eq!(keeper.file().config.idle.as_secs(), idle, "{found:?}");
        }
    }
}
