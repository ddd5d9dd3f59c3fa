//! Replaces a file so that, after a power cut, it is the old one or the new one and never a part of either.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const PREFIX: &str = ".tmp";
const RANDOM_LETTERS: usize = 6;

/// The steps that change a disk, so that a test can end a write after any of them.
pub trait Disk {
    /// Makes a new file, and waits until it is on the disk.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create_new(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        // On FAT the name points at the old contents, which are now free, until the file is synced once more.
        _ = File::open(to).and_then(|file| file.sync_all());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

pub struct RealDisk;

impl Disk for RealDisk {}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    write_on(&RealDisk, path, text.as_bytes())
}

/// After an error the file is as it was.
pub fn write_on(disk: &dyn Disk, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let letters: String = std::iter::repeat_with(fastrand::alphanumeric).take(RANDOM_LETTERS).collect();
    let temporary = folder.join(format!("{PREFIX}{letters}"));
    disk.create(&temporary, bytes)
        .and_then(|()| disk.rename(&temporary, path))
        .inspect_err(|_| _ = disk.remove(&temporary))?;
    // Windows, and some file systems elsewhere, cannot sync a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// `stem.extension`, then `stem-2.extension` and so on.
pub fn numbered<'a>(folder: &'a Path, stem: &'a str, extension: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
    let suffixes = std::iter::once(String::new()).chain((2..).map(|number: u32| format!("-{number}")));
    suffixes.map(move |suffix| folder.join(format!("{stem}{suffix}.{extension}")))
}

/// Writes a TOML file under a name that no other file has, unless that has been done already.
pub fn keep_copy(disk: &dyn Disk, folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let is_free_or_same = |path: &PathBuf| !path.exists() || fs::read(path).is_ok_and(|kept| kept == bytes);
    let path = numbered(folder, stem, "toml").find(is_free_or_same).unwrap_or_default();
    write_on(disk, &path, bytes).map(|()| path)
}

/// Removes what killed writes have left. A write that is under way fails, and must be tried again.
pub fn clear_leftovers(disk: &dyn Disk, folder: &Path) {
    let is_random = |rest: &str| rest.len() == RANDOM_LETTERS && rest.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().and_then(|name| name.strip_prefix(PREFIX)).is_some_and(is_random) {
            _ = disk.remove(&entry.path());
        }
    }
}

/// It is no error if there is none.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
