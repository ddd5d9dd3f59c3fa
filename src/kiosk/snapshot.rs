//! A disc folder as it once was. Pages are read as they are opened, so without one a disc would break with its folder.

use crate::disc::files::{Entry, EntryKind, Files, is_text, join};
use crate::shell::folder::Folder;
use shakki_art::image::Image;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

/// The most text that is kept in memory, smallest files first. The rest is read from the folder.
const MOST_BYTES: u64 = 32 << 20;
const GONE: &str = "the disc folder is gone";

/// That of a folder which is not there is empty.
#[derive(Default)]
pub struct Snapshot {
    listings: HashMap<String, Vec<Entry>>,
    /// Every file that a disc reads, with its text if there was room.
    pub files: HashMap<String, Option<String>>,
}

/// Holds a snapshot for a disc, which may have started to play before it was taken.
#[derive(Clone)]
pub struct SharedSnapshot {
    dir: PathBuf,
    snapshot: Arc<OnceLock<Snapshot>>,
}

struct KeptFiles {
    shared: SharedSnapshot,
    folder: Option<Folder>,
}

impl Snapshot {
    pub fn of(folder: &Folder) -> Snapshot {
        Snapshot::within(MOST_BYTES, folder)
    }

    fn within(mut room: u64, folder: &Folder) -> Snapshot {
        let mut snapshot = Snapshot::default();
        let mut waiting = vec![String::new()];
        let mut sized = Vec::new();
        while let Some(parent) = waiting.pop() {
            let entries = folder.list(&parent);
            for entry in &entries {
                let path = join(&parent, &entry.name);
                match entry.kind {
                    EntryKind::Folder => waiting.push(path),
                    EntryKind::File if is_text(&entry.name) => sized.push((folder.size(&path), path)),
                    _ => {}
                }
            }
            snapshot.listings.insert(parent, entries);
        }
        sized.sort_unstable();
        for (size, path) in sized {
            let text = if size <= room { folder.read(&path).ok() } else { None };
            room = room.saturating_sub(size);
            snapshot.files.insert(path, text);
        }
        snapshot
    }
}

impl SharedSnapshot {
    pub fn new(dir: &Path) -> SharedSnapshot {
        SharedSnapshot { dir: dir.into(), snapshot: Arc::default() }
    }

    /// Only the first counts.
    pub fn keep(&self, snapshot: Snapshot) {
        _ = self.snapshot.set(snapshot);
    }

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.get()
    }

    /// The snapshot's files, and the folder's for whatever it lacks.
    pub fn files(&self, folder: Option<Folder>) -> Box<dyn Files + Send> {
        Box::new(KeptFiles { shared: self.clone(), folder })
    }
}

impl Files for KeptFiles {
    fn list(&self, folder: &str) -> Vec<Entry> {
        let kept = self.shared.snapshot().and_then(|snapshot| snapshot.listings.get(folder).cloned());
        kept.or_else(|| Some(self.folder.as_ref()?.list(folder))).unwrap_or_default()
    }

    fn read(&self, path: &str) -> Result<String, String> {
        match self.shared.snapshot().and_then(|snapshot| snapshot.files.get(path)?.clone()) {
            Some(text) => Ok(text),
            None => self.folder.as_ref().ok_or(GONE)?.read(path),
        }
    }

    fn name(&self, path: &str) -> String {
        self.shared.dir.join(path).display().to_string()
    }

    fn picture(&self, path: &str) -> Result<Image, String> {
        self.folder.as_ref().ok_or(GONE)?.picture(path)
    }

    fn recording(&self, path: &str) -> Result<PathBuf, String> {
        self.folder.as_ref().ok_or(GONE)?.recording(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_smallest_files_are_kept_and_the_others_are_read_from_the_folder() {
        let dir = tempfile::tempdir().unwrap();
        let write = |name: &str, text: &str| fs::write(dir.path().join(name), text).unwrap();
        write("large.pgn", "1. e4 e5 2. Nf3 *");
        write("small.pgn", "1. d4 *");
        let folder = Folder::open(dir.path()).unwrap();
        let shared = SharedSnapshot::new(dir.path());
        shared.keep(Snapshot::within(20, &folder));
        let files = shared.files(Some(folder));
        ["large.pgn", "small.pgn", "new.pgn"].into_iter().for_each(|name| write(name, "1. c4 *"));
        assert_eq!(files.read("small.pgn").unwrap(), "1. d4 *");
        assert_eq!(files.read("large.pgn").unwrap(), "1. c4 *");
        assert_eq!(files.list("").len(), 2);
    }
}
