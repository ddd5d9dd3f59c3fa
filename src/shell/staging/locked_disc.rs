//! Changes a disc folder all at once, and one import at a time.
//!
//! The new files are written under `.import-staging`. Renaming that to `.import-ready` decides the import; the files
//! are then moved into place, by the next run if this one is killed.

use crate::formats::decode::decode;
use crate::shell::atomic::remove_folder;
use anyhow::{Context, ensure};
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const STAGING: &str = ".import-staging";
const READY: &str = ".import-ready";
/// Inside those two: the files to move, and copies of the ones that they replace.
const NEW: &str = "new";
const OLD: &str = "old";
const MAX_PAGE_BYTES: u64 = 256 << 20;

pub struct LockedDisc {
    root: PathBuf,
    _lock: File,
}

/// A link is never followed, since it could lead out of the folder.
fn is_folder(path: &Path) -> bool {
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir())
}

fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

impl LockedDisc {
    /// Makes the folder if needed, waits for any other import, and clears up after one that was killed.
    pub fn lock(root: &Path) -> anyhow::Result<LockedDisc> {
        let locked = || {
            fs::create_dir_all(root)?;
            // Windows cannot lock a folder.
            let lock = if cfg!(unix) { File::open(root) } else { File::create(root.join(".import-lock")) }?;
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                eprintln!("waiting for another import into {}", root.display());
                lock.lock()?;
            }
            remove_folder(&root.join(STAGING))?;
            let folder = LockedDisc { root: root.into(), _lock: lock };
            folder.move_into_place().map(|()| folder)
        };
        locked().with_context(|| format!("cannot write to the folder {}", root.display()))
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn nameless_file(&self) -> anyhow::Result<File> {
        tempfile::tempfile_in(&self.root).with_context(|| format!("cannot write to the folder {}", self.root.display()))
    }

    /// The PGN and TOML files, by name.
    pub fn pages(&self) -> anyhow::Result<Vec<String>> {
        let (mut pages, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(self.path(&folder)).into_iter().flatten().flatten() {
                let Some(name) = entry.file_name().into_string().ok().filter(|it| !it.starts_with('.')) else {
                    continue;
                };
                if entry.file_type()?.is_dir() {
                    folders.push(format!("{folder}{name}/"));
                } else if [".pgn", ".toml"].iter().any(|end| name.to_lowercase().ends_with(end)) {
                    pages.push(format!("{folder}{name}"));
                }
            }
        }
        pages.sort_unstable();
        Ok(pages)
    }

    /// None if there is no such file. UTF-8 keeps its line ends, so that it can be written back as it was.
    pub fn read(&self, path: &str) -> anyhow::Result<Option<String>> {
        let file = self.reachable(path)?;
        let Ok(metadata) = file.metadata() else { return Ok(None) };
        ensure!(metadata.is_file() && metadata.len() <= MAX_PAGE_BYTES, "{} is no file of a disc", file.display());
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        let is_kept = |text: &&str| path.to_lowercase().ends_with(".toml") && !text.contains('\0');
        Ok(Some(str::from_utf8(&bytes).ok().filter(is_kept).map_or_else(|| decode(&bytes), String::from)))
    }

    fn reachable(&self, path: &str) -> anyhow::Result<PathBuf> {
        let mut reached = self.root.clone();
        for name in path.split('/') {
            ensure!(reached.is_dir() || is_free(&reached), "{} is in the way: it is no folder", reached.display());
            reached.push(name);
            ensure!(!reached.is_symlink(), "{} is a link, and a disc follows none", reached.display());
        }
        Ok(reached)
    }

    pub fn begin(&self) -> io::Result<Transaction<'_>> {
        fs::create_dir(self.path(STAGING)).map(|()| Transaction(self))
    }

    fn move_into_place(&self) -> io::Result<()> {
        let ready = self.path(READY);
        if is_folder(&ready) && is_folder(&ready.join(NEW)) {
            merge(&ready.join(NEW), &ready.join(OLD), &self.root)?;
        }
        remove_folder(&ready)
    }
}

/// Moves a whole folder where it can. A file replaces only the one that it was made from, never a later edit.
fn merge(new: &Path, old: &Path, target: &Path) -> io::Result<()> {
    let mut names = fs::read_dir(new)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    // So disc.toml comes after the folders that it names.
    names.sort_by_cached_key(|name| !is_folder(&new.join(name)));
    for name in names {
        let [new, old, target] = [new, old, target].map(|folder| folder.join(&name));
        let bytes =
            |path: &Path| path.symlink_metadata().ok().filter(|it| it.is_file()).and_then(|_| fs::read(path).ok());
        if is_folder(&new) && is_folder(&target) {
            merge(&new, &old, &target)?;
        } else if is_free(&target) || bytes(&old).is_some_and(|old| Some(old) == bytes(&target)) {
            fs::rename(new, target)?;
        } else {
            log::warn!("{} changed during an import and is kept as it is: run that import again", target.display());
        }
    }
    Ok(())
}

/// Dropped without `commit`, it leaves nothing behind.
pub struct Transaction<'a>(&'a LockedDisc);

impl Transaction<'_> {
    fn write(&self, side: &str, path: &str, bytes: &[u8]) -> io::Result<File> {
        let path = self.0.path(STAGING).join(side).join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(path)?;
        file.write_all(bytes).map(|()| file)
    }

    pub fn create(&self, path: &str, text: &str) -> anyhow::Result<()> {
        let target = self.0.reachable(path)?;
        ensure!(is_free(&target), "{} is in the way", target.display());
        self.write(NEW, path, text.as_bytes())?;
        Ok(())
    }

    /// Waits for the disk, since a power cut must not take the curator's own words with it.
    pub fn replace(&self, path: &str, text: &str) -> anyhow::Result<()> {
        let (target, file) = (self.0.reachable(path)?, self.write(NEW, path, text.as_bytes())?);
        if !is_free(&target) {
            self.write(OLD, path, &fs::read(&target)?)?;
            // Some file systems have no permissions to keep.
            file.set_permissions(target.metadata()?.permissions()).ok();
        }
        Ok(file.sync_all()?)
    }

    pub fn commit(self) -> anyhow::Result<()> {
        fs::rename(self.0.path(STAGING), self.0.path(READY))?;
        self.0.move_into_place().context("the next import into this folder will finish it")
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        // What cannot be removed now is hidden, and the next import tries again.
        remove_folder(&self.0.path(STAGING)).ok();
    }
}
