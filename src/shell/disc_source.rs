//! Where the disc comes from, and whether it has changed since it was loaded.

use super::{folder, folder_scan};
use crate::disc::{Disc, PageId};
use std::path::PathBuf;
use std::rc::Rc;

pub struct DiscSource {
    dir: Option<PathBuf>,
    hidden: Vec<String>,
    /// That of the folder at the last look.
    fingerprint: Option<u64>,
}

impl DiscSource {
    pub fn new(dir: Option<PathBuf>, hidden: Vec<String>) -> DiscSource {
        DiscSource { dir, hidden, fingerprint: None }
    }

    /// Notes how the folder is now; true if that differs from the last time. Coming before the loading, it makes a
    /// file that arrives meanwhile count as a change.
    pub fn look(&mut self) -> bool {
        let now = self.dir.as_deref().map(folder_scan::fingerprint);
        std::mem::replace(&mut self.fingerprint, now) != now
    }

    /// Logs the disc's mistakes; the pages that have them are left out.
    pub fn load(&self) -> anyhow::Result<Rc<Disc>> {
        let disc = folder::load(self.dir.as_deref(), &self.hidden)?;
        disc.problems.iter().for_each(|problem| log::warn!("{problem}"));
        Ok(Rc::new(disc))
    }

    pub fn built_in(&self) -> anyhow::Result<Rc<Disc>> {
        folder::load(None, &self.hidden).map(Rc::new)
    }

    /// The hidden pages that are not there to be hidden.
    pub fn misnamed(&self) -> Vec<&str> {
        let mut pages: Vec<&str> = self.hidden.iter().map(String::as_str).collect();
        // The built-in disc nearly always has them all, and then the folder is not read twice.
        for dir in [None, self.dir.as_deref()] {
            if !pages.is_empty()
                && let Ok(whole) = folder::load(dir, &[])
            {
                pages.retain(|page| !whole.has(&PageId::of_path(page)));
            }
        }
        pages
    }

    /// The disc to change to. None if the folder is as it was, or cannot be loaded.
    pub fn changed(&mut self) -> Option<Rc<Disc>> {
        if !self.look() {
            return None;
        }
        let loaded = self.load().inspect_err(|error| log::warn!("{error:#}")).ok();
        // The old disc reads its pages as they are opened, so it cannot outlast its folder.
        let is_gone = self.dir.as_ref().is_some_and(|dir| !dir.exists());
        loaded.or_else(|| is_gone.then(|| self.built_in().ok()).flatten())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn it_follows_a_folder_that_comes_breaks_and_goes() {
        let root = tempfile::tempdir().unwrap();
        let dir = root.path().join("disc");
        let mut source = DiscSource::new(Some(dir.clone()), Vec::new());
        source.look();
        assert!(source.load().is_err());
        let mut has_game = || source.changed().map(|disc| disc.open(&"games/club".into()).is_some());
        assert_eq!(has_game(), None);
        fs::create_dir_all(dir.join("games")).unwrap();
        fs::write(dir.join("games/club.pgn"), "[White \"A\"]\n[Black \"B\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n").unwrap();
        assert_eq!((has_game(), has_game()), (Some(true), None));
        fs::write(dir.join("disc.toml"), "format = 99").unwrap();
        assert_eq!(has_game(), None);
        fs::remove_dir_all(&dir).unwrap();
        assert_eq!((has_game(), has_game()), (Some(false), None));
    }
}
