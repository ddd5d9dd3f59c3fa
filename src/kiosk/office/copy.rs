//! Copies a folder to or from a stick: ordinary files only, within limits, and on the disk before it returns.

use crate::shell::atomic::{Disk, RealDisk};
use crate::shell::folder_scan::{DEEPEST, is_dotted};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

const MOST_BYTES: u64 = 4 << 30;
const MOST_FILES: usize = 200_000;
/// Windows puts these on every stick.
const SYSTEM_FOLDERS: [&str; 2] = ["System Volume Information", "$RECYCLE.BIN"];

pub fn is_ignored(entry: &fs::DirEntry) -> bool {
    is_dotted(&entry.file_name()) || SYSTEM_FOLDERS.iter().any(|name| entry.file_name() == *name)
}

/// The files under a folder, by their paths within it.
pub fn files_in(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut files, mut bytes, mut entries, mut waiting) = (Vec::new(), 0, 0, vec![PathBuf::new()]);
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(dir.join(&folder))? {
            let entry = entry?;
            let (path, data) = (folder.join(entry.file_name()), entry.metadata()?);
            entries += 1;
            match data {
                _ if is_ignored(&entry) => {}
                data if data.is_dir() && path.iter().count() <= DEEPEST + 1 => waiting.push(path),
                data if data.is_file() => {
                    bytes += data.len();
                    files.push(path);
                }
                _ => {
                    return Err(io::Error::new(
                        io::ErrorKind::InvalidInput,
                        format!("{} is no ordinary file, or lies too deep", path.display()),
                    ));
                }
            }
            if bytes > MOST_BYTES || entries > MOST_FILES {
                let cause = format!("it is over {} GB or {MOST_FILES} files", MOST_BYTES >> 30);
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
            }
        }
    }
    Ok(files)
}

/// Without its permissions, so that nothing from a stick is ever executable.
pub fn file(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))?;
    let mut copy = File::create(to)?;
    io::copy(&mut File::open(from)?, &mut copy)?;
    copy.sync_all()
}

pub fn folder(from: &Path, to: &Path) -> io::Result<()> {
    let files = files_in(from)?;
    fs::create_dir_all(to)?;
    files.iter().try_for_each(|path| file(&from.join(path), &to.join(path)))
}

/// Gives a finished folder the first free name of `stem`, `stem-2` and so on, and returns that.
pub fn name_folder(finished: &Path, stem: &str) -> io::Result<String> {
    let mut names = [stem.to_owned()].into_iter().chain((2u32..).map(|number| format!("{stem}-{number}")));
    let name = names.find(|name| !finished.with_file_name(name).exists()).unwrap_or_default();
    RealDisk.rename(finished, &finished.with_file_name(&name))?;
    // Windows cannot sync a folder.
    _ = File::open(finished.with_file_name("")).and_then(|folder| folder.sync_all());
    Ok(name)
}
